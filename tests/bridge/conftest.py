import pytest

from tests.tiny_encoder import build_tiny_encoder


@pytest.fixture(scope="session")
def encoder(tmp_path_factory) -> str:
    """An encoder that splits every word into characters, with a window of 16 subwords."""
    return str(build_tiny_encoder(tmp_path_factory.mktemp("encoder"), max_length=16))
