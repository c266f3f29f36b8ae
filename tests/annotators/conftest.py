import pytest


@pytest.fixture(autouse=True)
def _use_temporary_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("CROSSREE_CACHE", str(tmp_path / "cache"))
