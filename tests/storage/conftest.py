import pytest

from cardgui.storage import files


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(files, "LOCK_PATIENCE_SECONDS", 0.02)
