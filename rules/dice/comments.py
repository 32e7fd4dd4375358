"""Reading what follows the dice: a comment, unless it looks like something that was meant to count."""

import re
import unicodedata

from rules.dice.cursor import LETTER, WORD_END, Cursor

_DECIMAL = re.compile(r"(?<=[0-9])[.,][0-9]")
_GAP = re.compile(r"[,:]?\s+|(?=#)")
_ADVANTAGE = re.compile(r"(?:adv|dis)\s*$")
_OPENS_LIKE_NOTATION = re.compile(
    rf"""[/!%^;)\[\]]
    | \W* (?: \d | {LETTER}{{1,2}}\d | (?:k[hl]?|d[hlf]?|r[or]?|cs|x){WORD_END} )""",
    re.VERBOSE,
)
_ARITHMETIC = re.compile(
    r"""[-+±‒—―×<>=≥≤⩾⩽] [\s(]* [.,]? \d
    | (?<!\d) / \s* \d
    | \bx \s* \d
    | \b \d* d (?: \d | % | f\b )
    | \b \d+ \s* d \s* \d""",
    re.VERBOSE,
)


def read_comment(cursor: Cursor) -> str | None:
    """Read all that is left."""
    if cursor.at == len(cursor.text):
        return None
    if _DECIMAL.match(cursor.text, cursor.at):
        raise cursor.refuse("dice-decimal")
    if not cursor.take(_GAP):
        raise cursor.refuse("dice-stray")
    unmarked = cursor.text[cursor.at :].partition("#")[0]
    if unmarked:
        _check_unmarked(cursor, unmarked)
    return cursor.typed[cursor.at :].removeprefix("#").strip() or None


def _check_unmarked(cursor: Cursor, words: str) -> None:
    plain = "".join(map(_simplify, words))
    if _OPENS_LIKE_NOTATION.match(plain) or unicodedata.category(plain[0]) in ("Sm", "Pd"):
        raise cursor.refuse("dice-stray")
    if _ADVANTAGE.match(plain):
        raise cursor.refuse("dice-advantage")
    if found := _ARITHMETIC.search(plain):
        raise cursor.refuse("dice-in-comment", cursor.at + found.start())


def _simplify(character: str) -> str:
    """Return the everyday look-alike of a character such as `＋`, `²` or `½`."""
    if character in "➕➖✖➗":
        return "+"
    if unicodedata.category(character) in ("Cf", "Cc"):
        return " "
    return unicodedata.normalize("NFKC", character)[0].lower()[0]
