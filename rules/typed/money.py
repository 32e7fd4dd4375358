"""Money as people name it: `20 gold`, `Gold 20`, `20 gp` and `20 pièces d'or` are the same."""

import re

from rules.language.folding import fold
from rules.sheet import Entry

FIGURE = r"\d{1,3}(?:[ ,.'’]\d{3}){1,2}|\d{1,9}"
"""A whole number, perhaps with its thousands marked. Money has no decimals to mistake them for."""
ANY_COIN = "money"

_METALS = {
    "gold": "gold, gp, or, po, piece d or, pieces d or",
    "silver": "silver, sp, pa, piece d argent, pieces d argent",
    "copper": "copper, cp, cuivre, pc, piece de cuivre, pieces de cuivre",
    "platinum": "platinum, pp, platine, piece de platine, pieces de platine",
}
# Some are in the plural only: one crown is worn, and one écu is a shield.
_OTHERS = (
    "money, cash, coin, coins, argent, monnaie, piece, pieces",
    "crowns, couronnes",
    "ecus",
    "penny, pennies, pence",
    *(
        f"{coin}, {coin}s"
        for coin in ("credit", "denier", "dollar", "ducat", "euro", "florin", "shilling", "sou")
    ),
)
_COINS = {
    name: names.partition(",")[0] for names in (*_METALS.values(), *_OTHERS) for name in names.split(", ")
}
_COINS |= {f"{metal} {word}": metal for metal in _METALS for word in ("coin", "coins", "piece", "pieces")}
_SUM = re.compile(rf"({FIGURE}) ?(\D+)")


def read_figure(figure: str) -> int:
    """Return the number that a `FIGURE` stands for."""
    return int(re.sub(r"\D", "", figure))


def coin_of(name: str) -> str:
    """Return the kind of money that a name stands for, or "" if it is no money."""
    return _COINS.get(fold(name), "")


def as_money(line: Entry) -> Entry | None:
    """Return a line of gear as a coin and a count, if it is money and no more: not `Gold (cursed)`."""
    found = _SUM.fullmatch(line.name) if line.score is None else None
    name, each = (found[2], read_figure(found[1])) if found else (line.name, line.score)
    if not coin_of(name) or line.tags or line.sign:
        return None
    return Entry(name, count=line.count * (1 if each is None else each))
