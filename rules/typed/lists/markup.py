"""Seeing through a post's markup, and quoting a name against being misread."""

import re

from rules.language.names import one_line

QUOTED = re.compile(r'"(?:[^"\n]|""){1,200}+"')
BULLET = re.compile(r"(?:[-–—+*>]|\d{1,2}[.)]) |[•◦▪●►→·] ?|[-–—](?=[^\W\d])")
_BBCODE = re.compile(
    r"\[/?(?:[bius]|h[1-6r]|color|size|font|url|center|left|right|justify|list|[uo]l|li|quote|spoiler|code)"
    r"(?:[= ][^\[\]]{0,200})?\]",
    re.IGNORECASE,
)
_MARKDOWN = re.compile(r"\*\*++|__++|`|(?<![\w*])[*_](?=[^\W\d])|(?<=[^\s*_])[*_](?![\w*])")


def strip_markup(typed: str) -> str:
    """Put text on one line, without its BBCode and Markdown."""
    return one_line(_MARKDOWN.sub("", _BBCODE.sub("", typed.replace("[*]", " • "))))


def quote(name: str) -> str:
    """Write a name so that it is read to the letter."""
    return '"' + name.replace('"', '""') + '"'


def unquote(quoted: str) -> str:
    """Undo `quote`."""
    return quoted[1:-1].replace('""', '"')
