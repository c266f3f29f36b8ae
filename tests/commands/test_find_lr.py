import pytest

from tests.running import CONFIGS, run_allennlp


@pytest.mark.parametrize("config", ["triggers", "joint", "parser", "tree_lstm_en_es"])
def test_find_lr_accepts_the_shipped_configs(tmp_path, tiny_encoder, config):
    options = ["-s", tmp_path / "search", "--num-batches", 11, "--end-lr", 0.01]
    run_allennlp("find-lr", CONFIGS / f"{config}.jsonnet", *options, ENCODER=tiny_encoder)
    assert (tmp_path / "search" / "lr-losses.png").read_bytes().startswith(b"\x89PNG")


def test_force_replaces_only_the_outputs_of_an_earlier_search(tmp_path, tiny_encoder):
    def run_search(directory, *options):
        options = ["-s", directory, "--num-batches", 11, "--end-lr", 0.01, *options]
        run_allennlp("find-lr", CONFIGS / "triggers.jsonnet", *options, ENCODER=tiny_encoder)

    (tmp_path / "notes").touch()
    with pytest.raises(SystemExit, match="--force does not replace it"):
        run_search(tmp_path, "--force")
    (tmp_path / "lr-losses.png").touch()
    run_search(tmp_path, "--force")
    assert (tmp_path / "lr-losses.png").stat().st_size
    assert (tmp_path / "notes").exists()


def test_a_config_error_is_one_line(tmp_path):
    with pytest.raises(SystemExit, match=r'^error: [^\n]*unknown method "magic"[^\n]*$'):
        run_allennlp("find-lr", CONFIGS / "triggers.jsonnet", "-s", tmp_path, METHOD="magic")
