"""Notation in plain English or French: `drop lowest`, `avec avantage`. Patterns here see no accents."""

import difflib
import re

from rules.dice.cursor import LETTER, Cursor
from rules.dice.tree import Keep, Pool

_COUNTING = (
    "one two three four five six seven eight nine ten",
    "un deux trois quatre cinq six sept huit neuf dix",
)
_NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split(), 1)} | {"une": 1}
_SPELLED = "|".join(_NUMBERS)
_NUMBER = rf"(?:[0-9]{{1,4}}|{_SPELLED})\b"
_END = rf"(?![\w'’]|-{LETTER}{{2}})"
_NO_WORD_FOLLOWS = rf"(?!\s*{LETTER})"

ADDING = r"plus|minus|moins"
MULTIPLYING = r"times|fois|multiplied\s+by|multiplie\s+par|divided\s+by|divise\s+par"

_KEEP = r"keep(?:ing|s)?|gard(?:e[rz]?|ant)|conserv(?:e[rz]?|ant)"
_TAKE = r"take|taking|pick|choose|use|prend(?:s|re)?|prenez|prenant|choisi[sr]"
_SUM = r"only|just|sum(?:\s+of)?|somme\s+des|additionne[rz]?|seulement"
_DROP = r"drop(?:ping|s)?|discard(?:ing)?|(?:retir|enlev|ecart|ignor|elimin)(?:e[rz]?|ant)|remove"
_DISCARD = r"""lose|ditch|toss|omit(?:ting)?|exclud(?:e|ing)|throw\s+(?:away|out)|leave\s+out
    |ignoring|removing|jette|(?:jet|supprim|ot|vir)(?:e[rz]?|ant)"""
_WITHOUT = r"without|w/o|no|minus|less|except|sans|sauf|moins"
_HIGH = rf"""highest|higher|best|largest|biggest|(?:high|top)(?={_NO_WORD_FOLLOWS}|\s+{_NUMBER})
    |meilleure?s?|plus\s+(?:haut|grand|fort|eleve|gro)e?s?"""
_LOW = rf"""lowest|lower|worst|smallest|(?:low|bottom)(?={_NO_WORD_FOLLOWS}|\s+{_NUMBER})
    |pires?|moins\s+bons?|plus\s+(?:bas|petit|faible|mauvais)e?s?"""
_DICE = r"(?:\s+(?:dice|die|rolls?|results?|resultats?|jets?|des?(?!\s+(?!plus|les\b)\w)))?"
_WHICH = rf"""(?:(?:the|les?|la)\s+)? (?:(?P<before>{_NUMBER}){_DICE}\s+(?:les\s+)?|des?\s+les?\s+)?
    (?P<rank>(?P<high>{_HIGH})|{_LOW}){_END} (?:\s+(?P<after>{_NUMBER})(?!\s*d[0-9]))? {_DICE}{_END}"""
_VERB = rf"""(?:(?P<keep>{_KEEP})|(?P<take>{_TAKE}|{_SUM})|(?P<drop>{_DROP}|{_DISCARD}|{_WITHOUT}))
    [\s-]*(?:only\s+|que\s+)?"""
_OF_THE_TWO = r"(?P<pair>\s+(?:of\s+(?:the\s+)?(?:two|both)|des\s+deux)\s*$)?"

_ADVANTAGE = r"advantaged?|avantage|adv|avt"
_DISADVANTAGE = r"disadvantaged?|desavantage|disadv?|desav|dis"
_EXPLODING = r"explod(?:e|es|ing)|explosi(?:fs?|ve)|explos(?:e|ent|ants?)"


def _phrase(pattern: str) -> re.Pattern[str]:
    """Let a phrase follow a comma, a dash or a small word, or stand in parentheses."""
    opening = r"(?:\s*[,:]|\s+-(?=\s))?\s*(?P<open>\(\s*)?(?:(?:with|w/|at|avec|and|et|en|on)\s+)?"
    return re.compile(rf"{opening}(?:{pattern})(?(open)\s*\))", re.VERBOSE)


_RANKED = _phrase(rf"(?:{_VERB})?{_WHICH}{_OF_THE_TWO}")
_SUBTRACTED = re.compile(
    rf"""\s*-\s*(?:(?P<letter>[lh])(?!\s*{LETTER}|[\w'’.-])|{_WHICH}{_NO_WORD_FOLLOWS})""", re.VERBOSE
)
_COUNTED = _phrase(rf"(?:(?P<keep>{_KEEP})|{_DROP})\s+(?:en\s+)?(?P<count>{_NUMBER}){_DICE}{_END}")
_ADVANTAGED = _phrase(rf"(?:l['’]|le\s+|un\s+)?(?:(?P<high>{_ADVANTAGE})|{_DISADVANTAGE}){_END}(?!\s+of\b)")
_EXPLODES = _phrase(rf"(?:des?\s+)?(?:{_EXPLODING}){_DICE}{_END}(?!\s*(?!{_KEEP}|{_DROP}|and\b|et\b)\w)")
_WORD = re.compile(rf"\s*(?!(?:{ADDING}|{MULTIPLYING}|x)\s*d?[0-9]){LETTER}")
_OPENS_PHRASE = re.compile(rf"[\s,:(-]*(?:{LETTER}|[0-9]+\s+{LETTER})")

_ARTICLE = "".join(
    rf"(?<!\b{word})"
    for word in ("the ", "an ", "his ", "her ", "my ", "our ", "their ", "l'", "l’", "son ", "mon ", "leur ")
)
# Notation in the middle of a comment, or that has no single meaning.
_MISPLACED = {
    "dice-advantage": rf"""{_ARTICLE}\b(?:{_ADVANTAGE}|disadvantage|desavantage|disadv)\d*{_END}(?!\s+of\b)
        |\bdis\d|(?<!\bje\s)(?<!\btu\s)\bdis\W*$""",
    "dice-keep-words": rf"""\b(?:{_KEEP}|{_DROP}){_END}[\s-]+(?:(?:the|les?|la)\s+)?(?:{_NUMBER}\s+)?
        (?:{_HIGH}|{_LOW}){_END} | \b(?:best|highest|lowest|worst|meilleur)\s+(?:of|de|sur)\s+{_NUMBER}
        | \b(?:keep|drop)\s*[0-9]+\W*$ | \b{_NUMBER}\s+(?:best|highest|lowest|worst|meilleurs|pires)\W*$""",
    "dice-bare-reroll": r"""\b(?:re-?roll(?:ing|s)?|relanc(?:e[rz]?|ant))\s*
        (?:(?:the|all|any|on|les|sur|des|tous\s+les)\s+)?(?:[0-9<>]|(?:ones|twos|lowest|once)\b)""",
    "dice-explode-which": rf"\b(?:{_EXPLODING})\s*(?:(?:on|sur|les)\s+)?(?:an?\s+|un\s+)?(?:[0-9]|sixes)",
    "dice-count-words": r"""\b(?:count(?:ing)?|compte[rz]?)\s+(?:the\s+|les\s+)?
        (?:succes|reussites|hits|[0-9])
        |\b(?:success(?:es)?|succes|reussites?|hits)\s+
        (?:(?:on|at|sur|a|a\s+partir\s+de)\s+[0-9]+|[0-9]+\+)\W*$""",
    "dice-limit-words": r"\b(?:min|max)(?:imum)?\s*(?:of\s+|de\s+)?[0-9]+\W*$",
    "dice-rounding": r"\bround(?:ed|ing)?\s+up\W*$|\barrondi\w*\s+(?:au\s+|a\s+l.entier\s+)?sup",
    "dice-in-comment": rf"""^(?:bonus|malus|mod|modifier|and|et)\s+[0-9]+\W*$
        |\b(?:{ADDING}|{MULTIPLYING}|add|subtract|ajoute[rz]?)\s*\(?[0-9]
        |\b(?:{ADDING}|{MULTIPLYING})\s+(?:{_SPELLED})\W*$
        |\b(?:k[hl]|d[hl]|r[or]|i[er]|cs|m[ia]|p[hl])[0-9]+\b | \bk[hl]\W*$""",
}
_MISPLACED_PATTERNS = {key: re.compile(pattern, re.VERBOSE) for key, pattern in _MISPLACED.items()}
_REPEATED = re.compile(rf"(?:twice|thrice|doubled|halved?|half|moitie|(?:{_SPELLED})\s+(?:times|fois))\W*$")
# In capitals, these are more likely a room or a square.
_LETTER_AND_NUMBER = re.compile(r"\b[tfker][0-9]+\b|^(?:max|min)$")
_OFTEN_MISTYPED = (
    *("advantage", "disadvantage", "avantage", "desavantage"),
    *("drop lowest", "drop highest", "keep lowest", "keep highest"),
)
_WORDS_ALIKE = re.compile(r"d'?avantage|vantage|\w+(?:ages|ager|ageux|ageous)|keep (?:high|low)\b")


def sees_advantage(cursor: Cursor) -> bool:
    """Say whether advantage or disadvantage comes next."""
    return bool(cursor.sees(_ADVANTAGED))


def sees_words(cursor: Cursor) -> bool:
    """Say whether anything comes next that could be a phrase. Most formulas have none."""
    return bool(cursor.next and cursor.sees(_OPENS_PHRASE))


def read_words(cursor: Cursor, pool: Pool) -> Pool:
    """Apply to some dice the phrases that come next."""
    while changed := _read_advantage(cursor, pool) or _read_keep(cursor, pool) or _read_explode(cursor, pool):
        pool = changed
    return pool


def _read_advantage(cursor: Cursor, pool: Pool) -> Pool | None:
    found = cursor.sees(_ADVANTAGED)
    if not found:
        return None
    keep = Keep("kh" if found["high"] else "kl", 1)
    # Games disagree on advantage with several dice, and with a d100, where lower is usually better.
    alone = pool.size == 1 or (pool.size, pool.sides) == (2, 20)
    if not alone or pool.sides == 100 or pool.keep not in (None, keep):
        raise cursor.refuse("dice-advantage")
    cursor.move(found.end())
    return pool._replace(size=2, keep=keep)


def _read_keep(cursor: Cursor, pool: Pool) -> Pool | None:
    if found := cursor.sees(_SUBTRACTED):
        kind = "dh" if found["high"] or found["letter"] == "h" else "dl"
        keep: Keep | None = Keep(kind, _read_number(found["before"] or found["after"] or "1"))
    elif found := cursor.sees(_RANKED):
        keep = _read_ranked(cursor, pool, found)
    elif found := cursor.sees(_COUNTED):
        keep = _read_counted(cursor, pool, found)
    if not found or not keep:
        return None
    if pool.keep:
        raise cursor.refuse("dice-modifier-order")
    if not 1 <= keep.among(pool.size) <= pool.size:
        raise cursor.refuse("dice-keep-range", count=pool.size)
    cursor.move(found.end())
    return pool._replace(keep=keep)


def _read_ranked(cursor: Cursor, pool: Pool, found: re.Match[str]) -> Keep | None:
    count = found["before"] or found["after"]
    has_verb = found["keep"] or found["take"] or found["drop"]
    if not (has_verb or count) and (pool.size == 1 or found["rank"] in ("top", "bottom")):
        return None
    if found["pair"] and pool.size != 2:
        raise cursor.refuse("dice-keep-words")
    # What is chosen in `take the best route` or `garde le meilleur rôle` is no die.
    if _WORD.match(cursor.plain, found.end()) and not found["open"]:
        plainly = (found["keep"] or found["drop"]) and (count or found["rank"] in ("highest", "lowest"))
        if not (plainly or found["after"]):
            return None
    if not count and re.search(r"\bles\b", found[0]):
        raise cursor.refuse("dice-keep-missing")
    kind = ("d" if found["drop"] else "k") + ("h" if found["high"] else "l")
    return Keep(kind, _read_number(count) if count else 1)


def _read_counted(cursor: Cursor, pool: Pool, found: re.Match[str]) -> Keep | None:
    count = _read_number(found["count"])
    doubtful = found["keep"] == "garde" or _WORD.match(cursor.plain, found.end())
    if not doubtful:
        return Keep("kh" if found["keep"] else "dl", count)
    # `Garde 2` is a guard, and `drop 2 coins` a story. Where the dice allow the other reading, ask.
    if count < pool.size and "Garde" not in cursor.typed[found.start() : found.end()]:
        raise cursor.refuse("dice-keep-words")
    return None


def _read_number(word: str) -> int:
    return _NUMBERS.get(word) or int(word)


def _read_explode(cursor: Cursor, pool: Pool) -> Pool | None:
    found = cursor.sees(_EXPLODES)
    if not found:
        return None
    cursor.move(found.end())
    return pool._replace(explode=True)


def is_notation(words: str) -> bool:
    """Say whether some words would have changed the dice, had they stood after them."""
    return any(phrase.fullmatch(words) for phrase in (_RANKED, _COUNTED, _ADVANTAGED, _EXPLODES))


def refuse_words(cursor: Cursor, start: int, end: int) -> None:
    """Refuse a comment that holds notation in words, which would not count there."""
    words = cursor.plain[start:end]
    for key, pattern in _MISPLACED_PATTERNS.items():
        if found := pattern.search(words):
            raise cursor.refuse(key, start + found.start())
    if words.strip() in _NUMBERS and cursor.plain[:start].rstrip().endswith("-"):
        raise cursor.refuse("dice-in-comment", start)
    if _REPEATED.match(words):
        raise cursor.refuse("dice-repeat-words", start)
    if found := _LETTER_AND_NUMBER.search(cursor.typed[start:end].rstrip()):
        raise cursor.refuse("dice-in-comment", start + found.start())
    if meant := _find_mistyped(words):
        raise cursor.refuse("dice-mistyped", start, meant=meant.replace("desa", "désa"))


def _find_mistyped(words: str) -> str | None:
    """Return the notation that a comment's first word or two nearly spell."""
    for count in (1, 2):
        opening = " ".join(words.split()[:count])
        known = [one for one in _OFTEN_MISTYPED if one.count(" ") == count - 1]
        close = difflib.get_close_matches(opening, known, 1, 0.86)
        if close and opening not in known and not _WORDS_ALIKE.match(opening):
            return close[0]
    return None
