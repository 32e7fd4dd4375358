"""`narratrice sheets`: check a file of character sheets without Discord."""

from pathlib import Path
from typing import Annotated

import typer

from bot.formats.sheets import FILE_LIMIT, read_sheets
from bot.formats.sheets.document import write_json
from rules.house import House
from rules.language.catalog import Catalog, Voice
from rules.language.names import Option, pick
from rules.system import System
from rules.systems import built_in
from rules.text import Refusal, Text


def sheets(
    file: Annotated[Path, typer.Argument(help="A text, CSV, XLSX, ODS, XLS or JSON file.", metavar="FILE")],
    system: Annotated[str, typer.Option(help="The rule system that the sheets are for.")],
) -> None:
    """Print the sheets in a file as normalised JSON, or what is wrong and where."""
    game = _find_system(system)
    reading = read_sheets(_load(file), file.name, game, House())
    say = Voice(Catalog(["bot", game.package, "rules"]), "en")
    for text in reading.ignored:
        typer.echo(say(Text("sheet-file-ignored", text=text)), err=True)
    for note in reading.notes:
        typer.echo(say(note), err=True)
    # As bytes, since JSON is UTF-8 whatever the terminal's encoding.
    typer.echo(write_json(reading.records, game).encode(), nl=False)


def _find_system(typed: str) -> System:
    systems = built_in()
    options = [Option(key, key) for key in systems]
    return systems[pick(typed, options, Catalog(["rules"]), Text("sheet-file-system")).key]


def _load(file: Path) -> bytes:
    """Read just enough to know whether the file is past the limit."""
    try:
        with file.open("rb") as content:
            return content.read(FILE_LIMIT + 1)
    except OSError as error:
        raise Refusal("sheet-file-unopened", file=str(file), reason=error.strerror or "") from None
