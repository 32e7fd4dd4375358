"""Telling a proxy bot's copies by their text. Each is a piece of the original, less the tag that called it.

People choose their own tags, such as `[text]`, `mae: text` or `text -M`, so only their shape is known.
"""

import re
from collections.abc import Iterator

from rules.reading.asides import apart, story_of

_LINK = r"discord(?:app)?\.com/channels/"
# A webhook cannot reply, so Tupperbox begins with a link to the message and a line of it.
_REPLY_HEADING = re.compile(rf"\A(?:> .*{_LINK}.*\n(?:> .*\n)?|(?:> .*\n)+@.*{_LINK}.*\n)")
_QUOTATION = re.compile(r"\A(?:> .*\n)+")
# A proxy bot may move or add a mention, and put a link between angle brackets.
_RETOUCHED = re.compile(r" ?\(<@!?\d+>\)|<@!?\d+> ?|<(https?://[^\s<>]+)>")
_SPACES = re.compile(r"[^\S\n]+")
_PREFIX = re.compile(r"(?:\S{0,31}[^\w\s]|[^\n]{1,31}[:>]|\S{1,3} )? ?")
_SUFFIX = re.compile(r" ?(?:[^\w\s\[(]{1,8}[^\W\d]{0,16}|<a?:\w+:\d+>)?")
_TAGGED = re.compile(r"\[(.+)\]|\{(.+)\}|\w{1,32} ?[:>](?!//)(.+)", re.DOTALL)
_LONGEST_TAG = 32
_BEYOND_CHANCE = 20
"""A copy this long is no coincidence, so the tag before it may have any shape."""


def without_heading(copy: str) -> str:
    """Return what the author wrote of a copy."""
    return _REPLY_HEADING.sub("", copy)


def is_tagged_aside(text: str) -> bool:
    """Say whether a message is all aside once its tag is off. It is heard before any copy of it is."""
    tagged = _TAGGED.fullmatch(text)
    inside = tagged[tagged.lastindex or 0].strip() if tagged else ""
    story, asides = apart(inside)
    is_marked = bool(asides) and inside not in asides  # What only sounds like table talk may be a turn.
    return is_marked and not story


def after_copy(original: str, copy: str) -> str | None:
    """Return what is left of a text after a copy of its start, or None if the copy is no such thing."""
    original = _levelled(original)
    for start, piece in _finds(original, copy):
        suffix, _, prefix = original[:start].rpartition("\n")  # The last copy's tag ends, and its own begins.
        if is_used_up(suffix.rstrip()) and _is_prefix(prefix, piece):
            return original[start + len(piece) :]
    return None


def is_used_up(rest: str) -> bool:
    """Say whether what is left of an original is no more than a tag."""
    return bool(_SUFFIX.fullmatch(rest))


def has_piece(original: str, copy: str) -> bool:
    """Say whether a copy starts one of a text's lines, as each speaker's part does."""
    original = _levelled(original)
    return any(_is_prefix(original[:at].rpartition("\n")[2], piece) for at, piece in _finds(original, copy))


def _finds(original: str, copy: str) -> Iterator[tuple[int, str]]:
    """Yield each place where a copy may be. An original that is known from the story has lost its asides."""
    for piece in filter(None, map(_levelled, (copy, _QUOTATION.sub("", copy), story_of(copy)))):
        yield from ((found.start(), piece) for found in re.finditer(re.escape(piece), original))


def _is_prefix(words: str, piece: str) -> bool:
    return bool(_PREFIX.fullmatch(words)) or (len(piece) >= _BEYOND_CHANCE and len(words) <= _LONGEST_TAG)


def _levelled(text: str) -> str:
    return _SPACES.sub(" ", _RETOUCHED.sub(r"\1", text)).rstrip().lstrip(" ")
