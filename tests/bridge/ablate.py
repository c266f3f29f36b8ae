"""Checks that each fix is still needed: `python -m tests.bridge.ablate` runs its tests without it.

Run this after raising a library's version. A fix whose tests then pass can be deleted.
"""

import importlib
import os
import sys
from pathlib import Path

import pytest

from crossree_allennlp.bridge.hook import FIXES
from crossree_allennlp.bridge.patching import Fix


def run_fix_tests(fix: Fix, applied: bool) -> bool:
    directory = Path(__file__).parent
    [file] = (
        path for path in directory.glob("test_*.py") if f"def test_{fix.name}" in path.read_text("utf-8")
    )
    if os.fork() == 0:
        if not applied:
            FIXES.remove(fix)
        null_device = os.open(os.devnull, os.O_WRONLY)
        os.dup2(null_device, 1)
        os.dup2(null_device, 2)
        os._exit(pytest.main([str(file), "-x", "-k", f"test_{fix.name}", f"--confcutdir={directory}"]))
    return os.wait()[1] == 0


def main() -> None:
    # The slow imports are made once; each fork then imports AllenNLP afresh.
    for library in ("spacy", "nltk", "cached_path", "transformers.models.bert.modeling_bert"):
        importlib.import_module(library)
    if broken := [fix.name for fix in FIXES if not run_fix_tests(fix, applied=True)]:
        sys.exit(f"Tests fail even with: {', '.join(broken)}")
    unneeded = [fix.name for fix in FIXES if run_fix_tests(fix, applied=False)]
    print(f"{len(FIXES) - len(unneeded)} of {len(FIXES)} fixes are needed.")
    sys.exit(f"Tests pass without: {', '.join(unneeded)}" if unneeded else None)


if __name__ == "__main__":
    main()
