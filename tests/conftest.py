import os

import pytest
from hypothesis import settings

pytest_plugins = ["tests.gui.fixtures"]

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Keep each test away from the user's own profile, layout and samples."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("EXAMINER_HOME", str(folder))
    return folder
