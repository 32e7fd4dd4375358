"""The game's weapons, protection and spells, with the names they go by in both languages."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.house import ItemKind, Value
from rules.systems.loup_ardent.settings import ARMOUR, SHIELD, SPELL, WEAPON, Effect


@dataclass(frozen=True, slots=True)
class Row:
    """A line of a table. It has the same properties as a campaign's item of its kind."""

    kind: str
    names: tuple[str, ...]
    """Its own name in French and in English, then the things that count as it."""
    properties: Mapping[str, Value]


def _row(kind: ItemKind, names: str, **properties: Value) -> Row:
    return Row(kind.key, tuple(names.split(", ")), properties)


GEAR = (
    _row(WEAPON, "poignard, dagger, dague, couteau, knife", bonus=5),
    _row(WEAPON, "fléau, flail", bonus=7),
    _row(WEAPON, "gourdin, club, massue, cudgel", bonus=8),
    _row(WEAPON, "épée, sword, longsword, broadsword, shortsword, sabre, glaive", bonus=10),
    _row(WEAPON, "flèche, arrow, arc, bow, longbow", bonus=10),
    _row(WEAPON, "hallebarde, halberd", bonus=12),
    _row(WEAPON, "javelot, javelin", bonus=12),
    _row(WEAPON, "lance, spear", bonus=12),
    _row(WEAPON, "masse d'armes, mace, masse", bonus=14),
    _row(WEAPON, "hache, axe, battleaxe", bonus=15),
    _row(WEAPON, "Exterminator", bonus=20, drains=True),
    _row(
        ARMOUR, "cuirasse, cuirass, breastplate, armure de cuir, leather armour, leather armor", protection=5
    ),
    _row(
        ARMOUR,
        "cotte de mailles, chain mail, chainmail, mail, armure de mailles, mail armour, mail armor",
        protection=8,
    ),
    _row(ARMOUR, "armure, armour, armor, plate mail, full plate", protection=12),
    _row(SHIELD, "bouclier, shield", protection=7, with_armour=5),
)

GEAR_TAGS = (_row(WEAPON, "arme, weapon"), _row(ARMOUR, "protection"))
"""What makes gear of any name, given its own number: `Griffes (arme) 8`."""

SPELLS = (
    _row(SPELL, "Armure, Armour, Armor", cost=25, effect=Effect.WARD, amount=10),
    _row(SPELL, "Boule de Feu, Fireball, Fire Ball", cost=15, effect=Effect.DAMAGE, amount=50),
    _row(SPELL, "Dard empoisonné, Poison Dart, Poison Needle", cost=25, effect=Effect.POISON, amount=3),
    _row(SPELL, "Invisibilité, Invisibility", cost=30, effect=Effect.VANISH, once=True),
    _row(SPELL, "Paralysie, Paralysis", cost=30, effect=Effect.PARALYSE, once=True),
    _row(SPELL, "Résurrection", cost=55, effect=Effect.RESURRECT, amount=10),
    _row(SPELL, "Retour en arrière, Retrace", cost=20, effect=Effect.RETURN),
    _row(SPELL, "Temps retrouvé, Time Regained, Timewarp", cost=15, effect=Effect.REWIND),
    _row(SPELL, "Xénophobie, Xenophobia", cost=20, effect=Effect.WEAKEN, amount=5),
)
