"""`narratrice game`: check a game file without Discord."""

from pathlib import Path
from typing import Annotated

import typer

from bot.formats.game_file import read_game
from bot.host.terminal import say
from rules.systems import built_in
from rules.text import Refusal, Text, listed
from rules.written import GAME_SIZE_LIMIT, WrittenSystem


def game(file: Annotated[Path, typer.Argument(metavar="FILE", help="A game file, in YAML.")]) -> None:
    """Print the rules in a game file as the bot reads them, or what is wrong and where."""
    try:
        with file.open("rb") as content:
            data = content.read(GAME_SIZE_LIMIT + 1)
    except OSError as error:
        raise Refusal("file-unopened", file=str(file), reason=error.strerror or "") from None
    system = read_game(data, next(one for one in built_in().values() if isinstance(one, WrittenSystem)))
    say(system.label)
    shelves = {Text("game-heroes"): system.pregens, Text("game-foes"): system.bestiary}
    ready = {
        heading: [listed(one.names["en"] for one in shelf)] for heading, shelf in shelves.items() if shelf
    }
    for heading, lines in (*system.chapters().items(), *ready.items()):
        say(listed([heading, *lines], "\n  "))
