import json

import pytest
import typer
from typer.testing import CliRunner

from bot.host.cli import dice

app = typer.Typer()
for command in (dice.roll, dice.odds):
    app.command(context_settings=dice.CONTEXT_SETTINGS)(command)


def run(*words):
    return CliRunner().invoke(app, words)


def test_a_roll_as_json():
    assert json.loads(run("roll", "2D6 + 7 esquive", "--faces", "3,4", "--json").stdout) == {
        "rolls": [{"formula": "2d6+7", "total": 14, "success": None, "working": "2d6 (3, 4) + 7"}],
        "comment": "esquive",
    }


def test_the_terminal_gets_no_markdown_but_the_users_own():
    printed = run("roll", "4d6k3>=9 # **for**", "--faces", "1,5,3,6").stdout
    assert printed == "**for**\n14, success · 4d6kh3 (1 dropped, 5, 3, 6) ≥ 9\n"
    assert run("odds", "d2>1").stdout.splitlines()[::3] == ["Odds of 1d2>1", "Chance of success: 50.0%"]


def test_a_formula_may_begin_with_a_minus_sign():
    assert run("roll", "-1d6+8", "--faces", "3").stdout == "5 · -1d6 (3) + 8\n"


def test_without_faces_the_dice_are_fresh():
    rolls = json.loads(run("roll", "50#1d2", "--json").stdout)["rolls"]
    assert {one["total"] for one in rolls} == {1, 2}


@pytest.mark.parametrize(
    ("faces", "cause"), [("3", "few"), ("", "few"), ("3,4,5", "many"), ("3,7", "off"), ("3,a", "invalid")]
)
def test_faces_must_fit_the_roll(faces, cause):
    assert run("roll", "2d6", "--faces", faces).exception.text.key == f"dice-faces-{cause}"


def test_odds_as_json():
    printed = json.loads(run("odds", "2d2>=3", "--json").stdout)
    assert (printed["mean"], printed["success"]) == ("3", "3/4")
    assert printed["distribution"] == {"2": "1/4", "3": "1/2", "4": "1/4"}
