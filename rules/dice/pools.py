"""Reading one pool of dice and its modifiers: `4d6ro1kh3`."""

import re

from rules.dice.cursor import LETTER, WORD_END, Cursor
from rules.dice.tree import Keep, Match, Pool

MAX_SIDES = 1_000_000

_DICE = re.compile(r"\s*(?:([0-9]+)\s*)?d\s*(?:([0-9]+)|(%)|(f))")
_MODIFIER = re.compile(
    rf"(\s*)(!|(?:ro|rr|r|kh|kl|k|dh|dl|d|cs)(?:{WORD_END}|(?=(?:x|cs)(?!{LETTER})|xd[0-9])))"
)
_COUNT = re.compile(r"\s*([0-9]+)")
_VALUE = re.compile(r"\s*([-+]?)\s*([0-9]+)")
_RANKS = {"r": 1, "!": 2, "k": 3, "d": 3, "c": 4}


def read_pool(cursor: Cursor) -> Pool | None:
    """Read dice, if they come next."""
    found = cursor.take(_DICE)
    if not found:
        return None
    count = cursor.number(found, 1) if found[1] else 1
    sides = cursor.number(found, 2) if found[2] else 100 if found[3] else 3
    if not count:
        raise cursor.refuse("dice-none", found.start())
    if not 1 <= sides <= MAX_SIDES:
        raise cursor.refuse("dice-sides", found.start(), limit=MAX_SIDES)
    pool = _read_modifiers(cursor, Pool(count, sides, bool(found[4])))
    if _never_ends(pool):
        raise cursor.refuse("dice-endless", found.start())
    return pool


def _read_modifiers(cursor: Cursor, pool: Pool) -> Pool:
    rank = 0
    while cursor.next in _RANKS and (found := cursor.take(_MODIFIER)):
        # Bots disagree on what another order means, so none is guessed at.
        if _RANKS[found[2][0]] <= rank:
            raise cursor.refuse("dice-modifier-order", found.start())
        rank = _RANKS[found[2][0]]
        pool = _modify(cursor, pool, found)
    return pool


def _modify(cursor: Cursor, pool: Pool, found: re.Match[str]) -> Pool:
    match found[2]:
        case "r":
            raise cursor.refuse("dice-bare-reroll", found.start())
        case "ro" | "rr":
            return pool._replace(reroll=_read_match(cursor, found), once=found[2] == "ro")
        case "!" if cursor.text.startswith("=", cursor.at):
            raise cursor.refuse("dice-not-equal", found.start())
        case "!":
            return pool._replace(explode=True)
        case "cs":
            return pool._replace(counting=_read_match(cursor, found))
    return pool._replace(keep=_read_keep(cursor, pool, found))


def _read_match(cursor: Cursor, modifier: re.Match[str]) -> Match:
    comparison = cursor.take_comparison()
    found = cursor.take(_VALUE)
    # `2d6ro+1` has lost its face. After a comparison, a sign is the value's own, as Fate dice need.
    if not found or (found[1] and not comparison):
        raise cursor.refuse("dice-faces-missing", modifier.start())
    value = cursor.number(found, 2)
    return Match(comparison or "=", -value if found[1] == "-" else value)


def _read_keep(cursor: Cursor, pool: Pool, modifier: re.Match[str]) -> Keep:
    kind, found = modifier[2], cursor.take(_COUNT)
    if not found and len(kind) == 1:
        raise cursor.refuse("dice-keep-missing", modifier.start())
    keep = Keep({"k": "kh", "d": "dl"}.get(kind, kind), cursor.number(found, 1) if found else 1)
    # `8d6 d4` is as likely a die that lost its plus sign. Nobody rolls a d1.
    if kind == "d" and modifier[1] and keep.count > 1:
        raise cursor.refuse("dice-drop-or-die", modifier.start())
    if not 1 <= keep.among(pool.size) <= pool.size:
        raise cursor.refuse("dice-keep-range", modifier.start(), count=pool.size)
    return keep


def _never_ends(pool: Pool) -> bool:
    """Say whether every face calls for another die."""
    if not (pool.explode or pool.reroll):
        return False
    final = pool.values[:-1] if pool.explode else pool.values
    if not final or not pool.reroll or pool.once:
        return not final
    # The faces that match are a run, so its two ends speak for all of it.
    return pool.reroll(final[0]) and pool.reroll(final[-1])
