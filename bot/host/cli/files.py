"""`narratrice sheets`, `game`, `adventure` and `verify`: checking a file without Discord."""

from pathlib import Path
from typing import Annotated

import typer

from bot.formats.adventure import Game, outline, read_adventure, summary
from bot.formats.game_file import read_game
from bot.formats.record import RECORD_LIMIT, check_record
from bot.formats.sheets import FILE_LIMIT, read_sheets
from bot.formats.sheets.document import write_json
from bot.host.terminal import choose, in_words, say, warn
from bot.store.limits import ADVENTURE_SIZE_LIMIT
from rules.house import House
from rules.language.catalog import Catalog, Voice
from rules.systems import built_in
from rules.text import Refusal, Text, listed
from rules.written import GAME_SIZE_LIMIT, WrittenSystem


def sheets(
    file: Annotated[Path, typer.Argument(help="A text, CSV, XLSX, ODS, XLS or JSON file.", metavar="FILE")],
    system: Annotated[str, typer.Option(help="The rule system that the sheets are for.")],
) -> None:
    """Print the sheets in a file as normalised JSON, or what is wrong and where."""
    systems = built_in()
    game = systems[choose(system, systems, "sheet-file-system")]
    reading = read_sheets(_load(file, FILE_LIMIT), file.name, game, House())
    voice = Voice(Catalog(["bot", game.package, "rules"]), "en")
    for text in reading.ignored:
        typer.echo(voice(Text("sheet-file-ignored", text=text)), err=True)
    for note in reading.notes:
        typer.echo(voice(note), err=True)
    # As bytes, since JSON is UTF-8 whatever the terminal's encoding.
    typer.echo(write_json(reading.records, game).encode(), nl=False)


def game(file: Annotated[Path, typer.Argument(metavar="FILE", help="A game file, in YAML.")]) -> None:
    """Print the rules in a game file as the bot reads them, or what is wrong and where."""
    written = next(one for one in built_in().values() if isinstance(one, WrittenSystem))
    system = read_game(_load(file, GAME_SIZE_LIMIT), written)
    say(system.label)
    shelves = {Text("game-heroes"): system.pregens, Text("game-foes"): system.bestiary}
    ready = {
        heading: [listed(one.names["en"] for one in shelf)] for heading, shelf in shelves.items() if shelf
    }
    for heading, lines in (*system.chapters().items(), *ready.items()):
        say(listed([heading, *lines], "\n  "))
    for doubt in system.doubts():
        warn(Text("sheet-warning", note=doubt))


def adventure(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="An adventure, in Markdown or plain text.")],
    system: Annotated[str, typer.Option(help="The rule system. By default, the one that fits best.")] = "",
) -> None:
    """Print what an adventure holds and what the table will see, or what is wrong and where."""
    data, systems = _load(file, ADVENTURE_SIZE_LIMIT), built_in()
    refusals: list[tuple[int, Text, Text]] = []
    for key in [choose(system, systems, "sheet-file-system")] if system else systems:
        chosen = Text("adventure-file-system", game=systems[key].label, system=key)
        try:
            reading = read_adventure(data, file.name, Game(systems[key], House(), {}, "en"))
        except Refusal as refusal:
            if not isinstance(count := refusal.text.args.get("count"), int):
                raise  # The file as a whole is at fault, in any game.
            refusals.append((count, chosen, refusal.text))
            continue
        for line in ([] if system else [chosen]) + summary(reading.adventure) + outline(reading.adventure):
            say(line)
        for warning in reading.warnings:
            warn(Text("sheet-warning", note=warning))
        return
    _, chosen, mistakes = min(refusals, key=lambda one: one[0])
    if not system:
        warn(chosen)
    for line in in_words(mistakes).splitlines():
        warn(line)
    raise typer.Exit(2)


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file from /round verify.")],
) -> None:
    """Check that a round's dice come from its seed."""
    verdict = check_record(_load(file, RECORD_LIMIT))
    for line in verdict.lines:
        say(line)
    raise typer.Exit(0 if verdict.ok else 1)


def _load(file: Path, limit: int) -> bytes:
    """Read just enough to know whether the file is past the limit."""
    try:
        with file.open("rb") as content:
            return content.read(limit + 1)
    except OSError as error:
        raise Refusal("file-unopened", file=str(file), reason=error.strerror or "") from None
