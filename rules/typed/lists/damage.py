"""Recognising the dice that a weapon is listed with: `1d6+1`, `damage 1D8 + DB`, `dégâts : 2d6`."""

import re

_DIE = r"\d{0,3}d\d{1,3}"
_BONUS = r"(?:(?:½|1/2|half) ?)?(?:d\.?b|b\.?d|dm|damage bonus|bonus aux? d[ée]g[âa]ts|impact|imp)\b"
DAMAGE = re.compile(
    rf"(?:(?P<label>damage|dmg|d[ée]g[âa]ts?|dommages?)\.? ?:? ?)?"
    rf"(?P<dice>{_DIE}(?: ?[+−-] ?(?:{_DIE}|\d{{1,3}}(?![/\d]))){{0,5}})(?P<bonus> ?\+ ?{_BONUS})?"
    rf"(?P<after> (?:damage|de d[ée]g[âa]ts))?",
    re.IGNORECASE,
)
