import pytest

from crossree_allennlp.commands.train import read_config
from crossree_allennlp.utils.errors import InputError
from tests.running import CONFIGS, train

GENERAL_CONFIGS = ["entities", "triggers", "relations", "arguments", "joint"]


def get_embedder(config):
    return read_config(str(CONFIGS / f"{config}.jsonnet")).params["model"]["embedder"]


@pytest.mark.parametrize("config", GENERAL_CONFIGS)
def test_accurate_trains_all_layers_and_the_encoder_variable_outranks_it(config, monkeypatch):
    fast = get_embedder(config)
    monkeypatch.setenv("CROSSREE_PRESET", "accurate")
    accurate = get_embedder(config)
    assert fast["frozen"] > 0
    assert (accurate["depth"], accurate["frozen"]) == (1, 0)
    assert (accurate["model_name"] == fast["model_name"]) == (config == "triggers")
    monkeypatch.setenv("CROSSREE_ENCODER", "my/encoder")
    assert get_embedder(config) == accurate | {"model_name": "my/encoder"}


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, ([], 0)),
        ({"METHOD": "self_training"}, (["self_training"], 0)),
        ({"METHOD": "distillation"}, (["distillation"], 1)),
        ({"ENCODER": "my/encoder"}, ([], 1)),
        ({"PRESET": "accurate"}, ([], 1)),
    ],
)
def test_only_triggers_on_labse_alone_without_teachers_have_no_margin(variables, expected, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(f"CROSSREE_{name}", value)
    model = read_config(str(CONFIGS / "triggers.jsonnet")).params["model"]
    assert ([item["type"] for item in model["alignments"]], model["head"]["none_margin"]) == expected


@pytest.mark.parametrize(("config", "frozen"), [("entities", 0.5), ("relations", 0.5), ("triggers", 0.75)])
def test_a_student_differs_from_fast_only_in_the_layers_that_train(config, frozen, monkeypatch):
    fast = get_embedder(config)
    monkeypatch.setenv("CROSSREE_METHOD", "distillation")
    assert get_embedder(config) == fast | {"frozen": frozen}


@pytest.mark.parametrize("config", GENERAL_CONFIGS)
def test_only_the_pair_tasks_read_unlabelled_text_by_default(config):
    loader = read_config(str(CONFIGS / f"{config}.jsonnet")).params["data_loader"]
    assert ("target_data_path" in loader) == (config in ("relations", "arguments"))


@pytest.mark.parametrize(
    ("config", "expected"), [("crf_cccar_en_ar", 0.1), ("gate_cccar_en_ar", 0.03), ("relations", 1)]
)
def test_the_papers_configs_scale_the_class_alignment_down(config, expected, monkeypatch):
    monkeypatch.setenv("CROSSREE_METHOD", "cccar")
    alignments = read_config(str(CONFIGS / f"{config}.jsonnet")).params["model"]["alignments"]
    assert alignments[0] == {"type": "class", "scale": expected}


def test_an_unknown_preset_is_named(monkeypatch):
    monkeypatch.setenv("CROSSREE_PRESET", "best")
    with pytest.raises(InputError, match='CROSSREE_PRESET must be fast or accurate, not "best"'):
        get_embedder("relations")


@pytest.mark.parametrize("config", ["arguments", "joint"])
@pytest.mark.parametrize("preset", ["fast", "accurate"])
def test_only_accurate_logs_a_hint_on_a_cpu(config, preset, tiny_encoder, data, tmp_path):
    variables = {"ENCODER": tiny_encoder, "DATA": data, "EPOCHS": 1, "FRACTION": 0.1, "PRESET": preset}
    metrics = train(config, tmp_path / "run", {"trainer.cuda_device": -1}, **variables)
    assert metrics["preset"] == preset
    assert ("meant for a GPU" in (tmp_path / "run/out.log").read_text()) == (preset == "accurate")
