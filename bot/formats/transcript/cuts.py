"""Cutting marks out of a post, so that what is left reads as if they had never been there."""

import re
from collections.abc import Iterable

from rules.reading.marks import Mark

_CUT = "\0"
"""No stored prose has it."""
_STYLES = ("||", "~~", "**", "__", "*")
_LEADS_INTO = re.compile(
    r"(?:\b(?:and|then|but|to|I|s?he|they|we|et|puis|mais|pour|de|je|il|elle|on|nous) |\b[djl]['’])\Z",
    re.IGNORECASE,
)
_DICE = re.compile(r"\dd\d|\bd\d", re.IGNORECASE)
_GOES_ON = re.compile(r"(?<=[.!?…]) +(?=(?:[^\s:]+ ){5}[^:]*\Z)")
"""After a line such as `Action:`, a whole sentence more is the story again."""
_MENDS = [
    (re.compile(pattern.replace("¤", _CUT), re.MULTILINE), mended)
    for pattern, mended in (
        (r"¤(?:[ ,;+&/·]*¤)+", _CUT),  # Several in a row are one.
        (r"([*_~|]{1,5})¤([*_~|]{1,5})", lambda found: _CUT if found[1] == found[2][::-1] else found[0]),
        (r"[(\[]¤[)\]]", _CUT),
        (r"^[-#>*_•\d.) ]*(?:\w+(?: \d+)?[*_]*\s?:[*_ ]*)?¤[ .*_]*$\n?", ""),  # Only its label is left.
        (r"\s*\n¤(?=[*_~|]+$)", ""),  # Or only what closes the style of the line above.
        (r"((?:^|(?<=\s))[*_~|]*)(?<! )¤[ .,;]*", r"\1"),  # It opened a line, or some emphasis.
        (r"(?<=[.!?…,;]) *¤[.,;](?!\.)", ""),
        (r" +¤(?=[^\w«“\"(]|$)", ""),
        (r"(?<=\S)¤(?=\w)", " "),
        (r"¤", ""),
        (r"\n{3,}", "\n\n"),
        (r"\n\s*[-—━_*]{3,}\s*\Z", ""),  # The rule that set them apart.
    )
]


def without(prose: str, marks: Iterable[Mark]) -> str:
    """Return some prose without some of its marks, given in order."""
    kept, done = "", 0
    for mark in marks:
        kept, written = kept + prose[done : mark.at], prose[mark.at : mark.end]
        if not written.startswith("["):
            written = _GOES_ON.split(written)[0]
        done = mark.at + len(written)
        if written.startswith("[") and _LEADS_INTO.search(kept[-8:]) and not _DICE.search(written):
            kept += written.strip("[]")  # The sentence would not stand without its words.
        else:
            kept += _CUT + _unpaired(written)
    if not done:
        return prose
    kept += prose[done:]
    for pattern, mended in _MENDS:
        kept = pattern.sub(mended, kept)
    return kept.strip()


def _unpaired(written: str) -> str:
    """Return the styles that a mark closes for the text around it. A spoiler left open would be shown."""
    left, written = "", written.removeprefix("* ")
    for style in _STYLES:
        left += style * (written.count(style) % 2)
        written = written.replace(style, "")
    return left[::-1]
