PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
WORKERS ?= 2
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

# For Linux, pip's default build brings several GB of CUDA; docs/install.md says how to get another.
TORCH ?= torch==2.16.0

.PHONY: install train test lint

install: $(INSTALLED)

train: $(INSTALLED)
	. $(BIN)/activate && allennlp train training_config/gate_cccar_en_ar.jsonnet --include-package crossree_allennlp

test: $(INSTALLED)
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -p tests.scheduling --numprocesses $(WORKERS) --dist loadgroup

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# AllenNLP comes last and without its pins, which no current Python can meet; setup.py has its real needs.
$(INSTALLED): .python-version setup.py crossree_allennlp.pth
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	@$(BIN)/python -c 'import sys; sys.exit("$(VENV) has a Python before 3.14: delete it, and run make again" if sys.version_info < (3, 14) else 0)'
	$(BIN)/pip install --no-deps $(TORCH)
	$(BIN)/pip install --no-warn-conflicts --editable '.[dev]'
	$(BIN)/pip install --no-deps allennlp==2.10.1 allennlp-models==2.10.1 cached-path==1.8.10
	touch $@
