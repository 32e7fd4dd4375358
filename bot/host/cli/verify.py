"""`narratrice verify`: check a round's dice without Discord."""

from pathlib import Path
from typing import Annotated

import typer

from bot.formats.record import RECORD_LIMIT, check_record
from bot.host.terminal import say
from rules.text import Refusal


def verify(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file from /round verify.")],
) -> None:
    """Check that a round's dice come from its seed."""
    try:
        with file.open("rb") as content:
            verdict = check_record(content.read(RECORD_LIMIT + 1))
    except OSError as error:
        raise Refusal("file-unopened", file=str(file), reason=error.strerror or "") from None
    for line in verdict.lines:
        say(line)
    raise typer.Exit(0 if verdict.ok else 1)
