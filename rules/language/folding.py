"""Reducing a name, or a text, to what survives any keyboard, in any script."""

import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse
from typing import Literal

# Unicode's default ignorable characters, which `unicodedata` does not list, and other blank signs.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U00013441\U00013442\U00016fe4\U0001d159\U000e0000-\U000e0fff]"
)
# The flags of England, Scotland and Wales differ only by the tags that follow them.
_FLAG = re.compile("(\U0001f3f4[\U000e0061-\U000e007a]+)")
# Accents, and the vowel points of Hebrew, Arabic and Syriac. In other scripts, a mark makes another word.
_OPTIONAL_MARK = re.compile(
    "[\u0300-\u074a\u08ca-\u08ff\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufb1e\ufe20-\ufe2f]"
)
_OWN_LETTERS = "йїўѓќӂӑӓӗӛӝӟӣӥӧӫӯӱӳӵӹ"
"""Cyrillic letters that Unicode writes with an accent, and that their alphabets count apart."""
_LATIN_VARIANT = re.compile(
    r"(?:NEGATIVE \w+ |PARENTHESIZED )?LATIN (?:SMALL |CAPITAL )?LETTER "
    r"(?:SMALL CAPITAL |DOTLESS )?([A-Z])(?: WITH (?!SMALL LETTER|MIDDLE DOT).+)?"
)
_LATIN = {"œ": "oe", "æ": "ae", "þ": "th", "ð": "d", "ʼ": "'", "_": " ", "\u2800": " "}
_HEBREW_PUNCTUATION = {"\u05f3": "'", "\u05f4": '"', "\u05be": "-"}
# The stretching stroke, and letters that Arabic and Persian keyboards type differently.
_ARABIC = {"\u0640": "", "\u0671": "\u0627", "\u06cc": "\u064a", "\u0649": "\u064a", "\u06a9": "\u0643"}
_SPELLINGS = str.maketrans(_LATIN | _HEBREW_PUNCTUATION | _ARABIC)
_SEPARATORS = re.compile(r"[\s\-‐-―'’‘`\".,:;!?*()\[\]«»“”„・·、。「」،]+")
_ASCII = bytes(range(128))
_STRAIGHT = str.maketrans("’‘´‐‑–—“”„«»", "'''----     ")

_LEGACY_SPELLINGS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ʼ": "'", "´": "'", "_": " "})
_LEGACY_SEPARATORS = re.compile(r"[\s\-‐-―'’‘`\".,:;!?*()\[\]«»]+")


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """Reduce a name to what survives any keyboard: no case, style, accents or punctuation."""
    bare = "".join(part if _FLAG.fullmatch(part) else _letters(part) for part in _FLAG.split(name))
    return _SEPARATORS.sub(" ", bare).strip() or bare.strip()


@lru_cache(maxsize=8192)
def legacy_key(name: str) -> str:
    """Fold a name as release 1.0 did. Keys made this way are stored, so it must never change."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LEGACY_SPELLINGS))
    bare = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return _LEGACY_SEPARATORS.sub(" ", bare).strip() or bare.strip()


def _letters(text: str) -> str:
    kept = ""
    # Twice, since a styled letter may stand for one that has a plain form of its own.
    for sign in _plain(_plain(_UNSEEN.sub("", text))).translate(_SPELLINGS):
        if _counts(sign, kept[-1:]):
            kept += sign
    return kept


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKD", "".join(map(_unstyled, text))).casefold()


def _unstyled(sign: str) -> str:
    """Return the plain form of what Unicode's normal forms leave alone, such as ł, ı, ᴍ, 🅼 or ٣."""
    if sign.isascii():
        return sign
    if sign.isdecimal():
        return str(int(sign))
    variant = _LATIN_VARIANT.fullmatch(unicodedata.name(sign, ""))
    return variant[1] if variant else sign


def _counts(sign: str, previous: str) -> bool:
    """Say whether a sign tells one name from another."""
    category = unicodedata.category(sign)
    if not category.startswith("M"):
        return category != "Cf"
    if not previous.strip():
        return False
    if category != "Mn":
        return True
    if _OPTIONAL_MARK.match(sign):
        return unicodedata.normalize("NFC", previous + sign) in _OWN_LETTERS
    return not previous.isascii()


def unaccented(text: str, form: Literal["NFD", "NFKD"] = "NFKD") -> str:
    """Drop accents, and keep case and punctuation. Unlike `NFD`, `NFKD` also makes `1ᵉʳ` into `1er`."""
    return "".join(filterfalse(unicodedata.combining, unicodedata.normalize(form, text)))


def fold_prose(text: str) -> str:
    """Fold a text for a search: no case, accents, ligatures or curly marks. Other punctuation is kept.

    A text has few different signs beyond ASCII, so this goes through megabytes where `fold` could not.
    """
    if not text.isascii():
        for sign in set(text.encode(errors="replace").translate(None, _ASCII).decode()):
            text = text.replace(sign, _folded_sign(sign))
    return text.lower()


@lru_cache(maxsize=8192)
def _folded_sign(sign: str) -> str:
    return _letters(sign.translate(_STRAIGHT))
