"""What only Discord can show, in words: mentions, custom emoji, times and commands."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from rules.text import Text, Wording

_TOKEN = re.compile(
    r"""<(?: (?P<sigil>@&|@|\#) !? (?P<id>\d+)
          | a? :(?P<emoji>\w+): \d+
          | (?P<command>/[\w' -]+) :\d+
          | t: (?P<time>-?\d+) (?::[a-zA-Z])? )>""",
    re.VERBOSE,
)


class Sigil(StrEnum):
    """What a mention is of."""

    USER = "@"
    ROLE = "@&"
    CHANNEL = "#"


class Mention(NamedTuple):
    """A user, a role or a channel, by its id on Discord."""

    sigil: Sigil
    id: int


_UNNAMED = {
    Sigil.USER: Text("transcript-someone"),
    Sigil.ROLE: Text("transcript-some-people"),
    Sigil.CHANNEL: Text("transcript-somewhere"),
}


def found_in(text: str) -> set[Mention]:
    """Return those that a text mentions."""
    return {_mention(token) for token in _TOKEN.finditer(text) if token["sigil"]}


def spelt_out(text: str, names: Mapping[Mention, Wording], say: Callable[[Wording], str]) -> str:
    """Return a text with words for each of them. One with no name is told by its kind, never by its id."""

    def words(token: re.Match[str]) -> Wording:
        if token["sigil"]:
            return names.get(mention := _mention(token)) or _UNNAMED[mention.sigil]
        if token["emoji"]:
            return Text("transcript-emoji", name=token["emoji"].replace("_", " ").strip())
        return token["command"] or _moment(int(token["time"]))

    return _TOKEN.sub(lambda token: say(words(token)), text)


def date(moment: datetime) -> Text:
    """Return a day in full."""
    return Text("transcript-date", day=moment.day, month=moment.month, year=moment.year)


def _mention(token: re.Match[str]) -> Mention:
    return Mention(Sigil(token["sigil"]), int(token["id"]))


def _moment(seconds: int) -> Text:
    """The file is for the whole table, so it takes nobody's time zone."""
    try:
        moment = datetime.fromtimestamp(seconds, UTC)
    except (OverflowError, OSError, ValueError):
        return Text("transcript-some-day")
    return Text("transcript-moment", date=date(moment), hour=f"{moment:%H}", minute=f"{moment:%M}")
