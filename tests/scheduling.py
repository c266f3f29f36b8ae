"""A pytest plugin for `make test`: with `--dist loadgroup`, no model is trained by two workers."""

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays on one worker, and the files that use the session's trained models share one."""
    sharing = {item.path for item in items if "trained" in item.fixturenames}
    for item in items:
        group = "trained" if item.path in sharing else item.nodeid.partition("::")[0]
        item.add_marker(pytest.mark.xdist_group(group))
