import os

import torch
import wandb

from tests.bridge.test_pytorch import build_trainer


def test_generate_wandb_run_id(tmp_path, monkeypatch):
    environment = {"WANDB_MODE": "offline", "WANDB_ERROR_REPORTING": "false", "WANDB_CONSOLE": "off"}
    environment |= {f"WANDB_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "CACHE", "DATA")}
    for name in [name for name in os.environ if name.startswith("WANDB_")]:
        monkeypatch.delenv(name)
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    (tmp_path / "config.json").write_text("{}")
    try:
        for epoch_count in (1, 2):  # the second trainer recovers from the first one's checkpoint
            build_trainer(tmp_path, callbacks=[{"type": "wandb"}], num_epochs=epoch_count).train()
    finally:
        wandb.teardown()
    state = torch.load(tmp_path / "training_state_e1_b0.th")
    (run_id,) = (callback["run_id"] for callback in state["callbacks"] if "run_id" in callback)
    assert {path.name for path in tmp_path.glob("wandb/offline-run-*/*.wandb")} == {f"run-{run_id}.wandb"}
