"""Showing a Discord channel in a terminal."""

import re
import shutil
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime

import discord
import typer
from babel.dates import format_timedelta

from bot.courier.messages import parts_of
from rules.language.catalog import Voice
from rules.text import Text, Wording

_WIDEST = 100
_MARKUP = re.compile(
    r"\\(?P<kept>[^\w\s]|_)|<(?P<command>/[\w -]+):\d+>|<@(?P<user>\d+)>|<t:(?P<time>\d+):R>"
    r"|\*\*|`|\u200b|^-?#+ "
)
_STRUCK = re.compile(r"(?<!\\)~~(.+?)~~")


class TerminalView:
    """Prints messages under captions, each once."""

    def __init__(self, say: Voice, names: Mapping[int, str], clock: Callable[[], datetime]) -> None:
        self._say, self._names, self._clock = say, names, clock
        self._seen: set[int] = set()
        self._width = min(shutil.get_terminal_size().columns, _WIDEST)

    def tell(self, wording: Wording) -> None:
        """Print a word from the demo itself. Its lines are not wrapped, so that a link stays whole."""
        _echo(f"\n{self._say(wording)}")

    def skip(self, messages: Iterable[discord.Message]) -> None:
        """Never print these messages."""
        self._seen.update(message.id for message in messages)

    def show(self, caption: Wording, messages: Iterable[discord.Message]) -> None:
        """Print a caption, then the messages not printed yet."""
        _echo("\n" + typer.style(textwrap.fill(self._say(caption), self._width), fg="cyan", bold=True))
        for message in messages:
            if message.id not in self._seen:
                self._seen.add(message.id)
                self._show(message)

    def _show(self, message: discord.Message) -> None:
        private = message.flags.ephemeral
        source = self._say(Text("demo-private")) if private else message.author.name
        _echo(typer.style(f"  ┌ {source}", dim=True))
        for line in _lines(message):
            for piece in textwrap.wrap(self._plain(line), self._width - 4) or [""]:
                styled = typer.style(piece, bold=line.startswith("#"), dim=private or line.startswith("-#"))
                _echo(f"  {typer.style('│', dim=True)} {styled}")

    def _plain(self, markdown: str) -> str:
        def replace(found: re.Match[str]) -> str:
            if found["user"]:
                return f"@{self._names.get(int(found['user']), '')}"
            if found["time"]:
                left = datetime.fromtimestamp(int(found["time"]), UTC) - self._clock()
                return format_timedelta(left, add_direction=True, locale=self._say.language)
            return found["kept"] or found["command"] or ""

        return _MARKUP.sub(replace, _STRUCK.sub(r"(\1)", markdown))


def _lines(message: discord.Message) -> Iterator[str]:
    yield from message.content.splitlines()
    for part in parts_of(message):
        if isinstance(part, discord.TextDisplay):
            yield from part.content.splitlines()
        elif isinstance(part, discord.ActionRow):
            labels = (getattr(one, "label", "") or getattr(one, "placeholder", "") for one in part.children)
            yield "-# " + " ".join(f"[{label}]" for label in labels)
    yield from (str(reaction.emoji) for reaction in message.reactions)


def _echo(line: str) -> None:
    """Print what the terminal's encoding allows."""
    encoding = getattr(typer.get_text_stream("stdout"), "encoding", None) or "utf-8"
    typer.echo(line.encode(encoding, "replace").decode(encoding))
