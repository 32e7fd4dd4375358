import json

import pytest
import typer
from typer.testing import CliRunner

from bot.host.cli.files import sheets
from tests.bot.formats.test_sheets import CASES


def run(file, system="forum"):
    app = typer.Typer()
    app.command()(sheets)
    return CliRunner().invoke(app, [str(file), "--system", system])


def test_sheets_go_to_stdout_and_what_was_ignored_to_stderr():
    result = run(CASES / "french-excel.csv")
    assert json.loads(result.stdout) == json.loads((CASES / "export.json").read_bytes())
    assert result.stderr == "Ignored: Personnages de la campagne\n"


@pytest.mark.parametrize(
    ("file", "system", "key"),
    [("absent.csv", "forum", "file-unopened"), ("clean.csv", "chess", "name-unknown")],
)
def test_bad_arguments_are_refused(file, system, key):
    assert run(CASES / file, system).exception.text.key == key
