from dataclasses import dataclass

import pytest

from bot.host.cli import main
from bot.host.settings import Settings


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The one line that bad input gets."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


@pytest.fixture(autouse=True)
def bare_host(tmp_path, monkeypatch):
    """Hide the developer's own settings, token and database."""
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def narratrice(capfd, monkeypatch):
    """Run a command in this process. Keywords are environment variables."""

    def run(*words, **environment):
        with monkeypatch.context() as context, pytest.raises(SystemExit) as ending:
            for name, value in environment.items():
                context.setenv(name, value)
            main([str(word) for word in words])
        return Outcome(ending.value.code, *capfd.readouterr())

    return run
