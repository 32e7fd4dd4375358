"""A formula written back: in its usual spelling, or with each die shown."""

from collections.abc import Callable, Sequence

from rules.dice.rolling import Die, Rolled, Status
from rules.dice.tree import Chain, Formula, Group, Match, Negative, Node, Pool
from rules.text import Phrase, Wording

_SIGNS = {">=": "≥", "<=": "≤"}
_MARKS = {Status.DROPPED: "✗", Status.REROLLED: "↻"}


def spell(formula: Formula) -> str:
    """Return a formula's usual spelling, which parses to the same formula: `4d6kh3+2>=12`."""
    spelling = str(_write(formula.expression, _spell_pool, ""))
    if not formula.comparison:
        return spelling
    # Without the space, this would be the `!=` that the notation refuses.
    gap = " " if spelling.endswith("!") and formula.comparison == "=" else ""
    return f"{spelling}{gap}{formula.comparison}{_write(formula.target, _spell_pool, '')}"


def mark_discarded(face: str, status: Status) -> str:
    """Mark a die that does not count, with no markup and no word."""
    return face + _MARKS[status]


def show_working(rolled: Rolled, discard: Callable[[str, Status], Wording] = mark_discarded) -> Wording:
    """Return a formula with each die shown: `2d6 (3, 4) + 7`. It is a string if `discard` gives strings."""
    throws, formula = iter(rolled.throws), rolled.formula

    def show_pool(pool: Pool) -> Wording:
        dice = _join([_show_die(pool, die, discard) for die in next(throws)], ", ")
        return _join((f"{_spell_pool(pool)} (", dice, ")"), "")

    working = _write(formula.expression, show_pool, " ")
    if not formula.comparison:
        return working
    sign = _SIGNS.get(formula.comparison, formula.comparison)
    return _join((working, sign, _write(formula.target, show_pool, " ")), " ")


def _write(node: Node, write_pool: Callable[[Pool], Wording], gap: str) -> Wording:
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return write_pool(node)
    if isinstance(node, Chain):
        parts = [_write(node.first, write_pool, gap)]
        for sign, term in node.rest:
            parts += sign, _write(term, write_pool, gap)
        return _join(parts, gap)
    inner = _write(node.inner, write_pool, gap)
    if isinstance(node, Negative):
        return _join(("-", inner), "")
    if isinstance(node, Group):
        return _join(("(", inner, ")"), "")
    return _join((inner, f"[{node.label}]"), gap)


def _join(parts: Sequence[Wording], glue: str) -> Wording:
    """Join wordings. Neighbouring strings become one, which is far quicker to put into words."""
    try:
        return glue.join(parts)  # type: ignore[arg-type]
    except TypeError:
        merged: list[Wording] = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(last := merged[-1], str):
            merged[-1] = last + glue + part
        else:
            merged.append(part)
    return Phrase(tuple(merged), glue)


def _spell_pool(pool: Pool) -> str:
    spelling = f"{pool.size}d{'F' if pool.fate else pool.sides}"
    if pool.reroll:
        spelling += ("ro" if pool.once else "rr") + _spell_match(pool.reroll)
    if pool.explode:
        spelling += "!"
    if pool.keep:
        spelling += f"{pool.keep.kind}{pool.keep.count}"
    if pool.counting:
        spelling += "cs" + _spell_match(pool.counting)
    return spelling


def _spell_match(match: Match) -> str:
    bare = match.comparison == "=" and match.value >= 0
    return str(match.value) if bare else f"{match.comparison}{match.value}"


def _show_die(pool: Pool, die: Die, discard: Callable[[str, Status], Wording]) -> Wording:
    value, status = die
    face = "+1" if pool.fate and value > 0 else str(value)
    if pool.explode and value == pool.values[-1] and status is not Status.REROLLED:
        face += "!"
    if status is not Status.KEPT:
        return discard(face, status)
    return face + "✓" if pool.counting and pool.counting(value) else face
