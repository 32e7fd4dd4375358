"""The lines of gear that are part of a creature, and that looting leaves on it."""

from rules.language.lexicon import Lexicon

_ENGLISH = (
    "bite, beak, claws, fangs, jaws, stinger, talons, tentacles, tusks, hide, scaly hide, thick hide, scales"
)
_FRENCH = (
    "morsure, bec, griffes, crocs, mâchoires, aiguillon, serres, tentacules, défenses, "
    "peau écailleuse, peau épaisse, écailles"
)
_PARTS = Lexicon((name, True) for name in f"{_ENGLISH}, {_FRENCH}".split(", "))


def names_a_part(name: str) -> bool:
    """Say whether a line is just a part of a body. `Bear claws` are somebody's trophy, and are not."""
    return bool(_PARTS.named(name))
