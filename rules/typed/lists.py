"""Cutting a typed list into its items, through a post's markup and around quoted names.

Here and in `entries`, patterns run on text whose spaces are collapsed, and their repeats are bounded or stop
at the next opening mark, so that time grows in step with length.
"""

import re

from rules.language.names import one_line
from rules.text import Refusal

QUOTED = re.compile(r'"(?:[^"\n]|""){1,200}+"')
BULLET = re.compile(r"(?:[-–—+*>]|\d{1,2}[.)]) |[•◦▪●►→·] ?|[-–—+](?=[^\W\d])")
_BBCODE = re.compile(
    r"\[/?(?:[bius]|h[1-6r]|color|size|font|url|center|left|right|justify|list|[uo]l|li|quote|spoiler|code)"
    r"(?:[= ][^\[\]]{0,200})?\]",
    re.IGNORECASE,
)
_MARKDOWN = re.compile(r"\*\*++|__++|`|(?<![\w*])[*_](?=[^\W\d])|(?<=[^\s*_])[*_](?![\w*])")

ENTRY_LIMIT = 100
LENGTH_LIMIT = 30_000
"""Room for the longest list that can be written, and less than a spreadsheet's cell holds."""
TRAIL = " :=.…-–—→"
_NOTHING = re.compile(r"[-–—/∅.]*|(?:aucune?s?|rien|n[ée]ant|none|nothing|n/a)\.?", re.IGNORECASE)
_ITEM = re.compile(rf"(?: *+(?:- )?{QUOTED.pattern})?(?:\([^()]*+\)|(?<=\d),(?=\d)|[^,;\n])*+")
_PAUSE = r"\([^()]*+\)|(?P<cut> / |(?<=[\d%])/(?=[^\W\d])|(?<=%\)) (?!x ?\d)(?=[^\W\d])|[|•]| · "
_PAUSE += r"|(?:(?<=[%)])|(?<=[ dD+]\d)|(?<=[ dD+]\d\d)|(?<=\d{3}))\. (?=[^\W\d])"  # Not the 1 of `1. Épée`.
_PAUSES, _PAUSES_IN_BULLETS = re.compile(_PAUSE + ")"), re.compile(_PAUSE + r"| [-*] (?!\d+ ?%?(?:$| [-*])))")
_LEAD = re.compile(rf"(?:{BULLET.pattern}|et |and |& )*+")


def strip_markup(typed: str) -> str:
    """Put text on one line, without its BBCode and Markdown."""
    return one_line(_MARKDOWN.sub("", _BBCODE.sub("", typed.replace("[*]", " • "))))


def quote(name: str) -> str:
    """Write a name so that it is read to the letter."""
    return '"' + name.replace('"', '""') + '"'


def unquote(quoted: str) -> str:
    """Undo `quote`."""
    return quoted[1:-1].replace('""', '"')


def means_nothing(typed: str) -> bool:
    """Say whether a text stands for an empty list or cell: `aucun`, `none`, `-`."""
    return bool(_NOTHING.fullmatch(typed.strip()))


def split_list(typed: str) -> list[str]:
    """Cut a list at commas, semicolons, bullets and line ends, but not in brackets, quotes or numbers."""
    if len(typed) > LENGTH_LIMIT:
        raise Refusal("text-too-long", length=len(typed), limit=LENGTH_LIMIT)
    items = [item for item in cut(typed) if not means_nothing(item)]
    check_count(len(items))
    return items


def check_count(count: int) -> None:
    """Refuse a list of too many items."""
    if count > ENTRY_LIMIT:
        raise Refusal("list-too-long", limit=ENTRY_LIMIT)


def cut(typed: str) -> list[str]:
    """Cut a list into its items, with no limit on their number."""
    lines = "\n".join(one_line(line) for line in typed.splitlines())
    return [item for found in _ITEM.findall(lines) if found for item in _split_item(found.strip())]


def drop_lead(piece: str) -> str:
    """Drop the bullet or the "and" that an item begins with."""
    return _LEAD.sub("", piece.strip(), count=1).strip()


def _split_item(item: str) -> list[str]:
    if QUOTED.match(item.removeprefix("- ")):
        return [item.removeprefix("- ")]
    item = strip_markup(item).replace("[", "(").replace("]", ")")
    pauses = _PAUSES_IN_BULLETS if item.startswith(("- ", "* ")) else _PAUSES
    pieces = pauses.sub(lambda found: "\n" if found["cut"] else found[0], item).split("\n")
    return [bare for piece in pieces if (bare := drop_lead(piece))]
