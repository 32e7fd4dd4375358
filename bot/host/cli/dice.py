"""`narratrice roll` and `narratrice odds`."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated

import typer

from rules.dice import odds as exact
from rules.dice import rolling
from rules.dice.echo import show_working, spell
from rules.dice.notation import parse
from rules.dice.rolling import roll_faces
from rules.dice.source import FreshDice
from rules.dice.wording import odds_lines, percent, roll_lines, without_markup
from rules.language.catalog import Catalog, Voice
from rules.text import Wording, listed

CONTEXT_SETTINGS = {"ignore_unknown_options": True}
"""Register both commands with these, so that `-1d6+8` is read as a formula and not as an option."""

Formula = Annotated[str, typer.Argument(help="A formula, such as 2d6+7 or 4d6kh3.")]
Faces = Annotated[str | None, typer.Option(help="Faces read from real dice, such as 3,4.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_VOICE = Voice(Catalog(["rules"]), "en")


def roll(dice: Formula, faces: Faces = None, as_json: AsJson = False) -> None:
    """Roll dice."""
    request = parse(dice)
    outcome = rolling.roll(request, _draw) if faces is None else roll_faces(request, faces)
    if as_json:
        rolls = [_describe_roll(rolled) for rolled in outcome.rolls]
        typer.echo(json.dumps({"rolls": rolls, "comment": outcome.comment, **_describe_notes(outcome.notes)}))
    else:
        _print([outcome.comment] if outcome.comment else [])
        _print(roll_lines(outcome))


def odds(dice: Formula, as_json: AsJson = False) -> None:
    """Print the exact odds of a roll."""
    result = exact.odds(parse(dice))
    if as_json:
        typer.echo(json.dumps(_describe_odds(result)))
    else:
        _print(odds_lines(result))
        _print(_tabulate(result))


def _draw(sides: int) -> int:
    return FreshDice().roll(["roll"], sides)[0]


def _print(lines: Iterable[Wording]) -> None:
    for line in lines:
        # As bytes, since not every terminal's encoding has the signs that mark dice.
        typer.echo(_VOICE(without_markup(line)).encode(errors="replace"))


def _tabulate(result: exact.Odds) -> list[Wording]:
    """List each total with its chance, if they fit on a screen or two."""
    if len(result.weights) > 100:
        return []
    width = max(len(str(total)) for total in result.weights) + 2
    rows = result.distribution.items()
    return [listed((f"{total:>{width}}", percent(chance)), "  ") for total, chance in rows]


def _describe_roll(rolled: rolling.Rolled) -> dict[str, object]:
    return {
        "formula": spell(rolled.formula),
        "total": rolled.total,
        "success": rolled.success,
        "working": show_working(rolled),
    }


def _describe_odds(result: exact.Odds) -> dict[str, object]:
    return {
        "formula": spell(result.formula),
        "mean": str(result.mean),
        "success": None if result.success is None else str(result.success),
        "explosion_depth": result.depth,
        "distribution": {str(total): str(chance) for total, chance in result.distribution.items()},
        **_describe_notes(result.notes),
    }


def _describe_notes(notes: Sequence[Wording]) -> dict[str, list[str]]:
    return {"notes": list(map(_VOICE, notes))} if notes else {}
