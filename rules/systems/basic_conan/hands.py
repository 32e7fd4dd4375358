"""Which weapon a character fights with."""

from rules.action import ATTACK
from rules.character import Character
from rules.house import House
from rules.stage import Stage
from rules.systems.basic_conan.amounts import mean
from rules.systems.basic_conan.gear import FISTS, Piece, usable
from rules.systems.basic_conan.skills import weapon_skill
from rules.systems.basic_conan.tables import SHIELD, WEAPON


def weapons(character: Character, house: House) -> list[Piece]:
    """Return all that a character can strike with."""
    return [*usable(character, house, WEAPON), FISTS]


def choose_weapon(character: Character, house: House, wanted: str = "", melee: bool = False) -> Piece:
    """Return the weapon wanted if it is usable, or else the one that deals most for its chance to hit."""
    arms = [weapon for weapon in weapons(character, house) if not (melee and weapon.row.missile)]
    if named := next((weapon for weapon in arms if weapon.key == wanted), None):
        return named
    if character.orders.stance == SHIELD and usable(character, house, SHIELD):
        arms = [weapon for weapon in arms if not weapon.row.two_handed]
    if len(arms) == 1:
        return FISTS
    return max(arms, key=lambda weapon: _worth(character, weapon, house))


def in_hand(stage: Stage, character: str, melee: bool = False) -> Piece:
    """Return the weapon of this round's attack, or else of the last one."""
    attack = stage.plans.get(character)
    if attack is None or attack.action != ATTACK:
        attack = stage.fight.attacks.get(character) if stage.fight else None
    return choose_weapon(stage[character], stage.house, attack.using if attack else "", melee)


def _worth(character: Character, weapon: Piece, house: House) -> float:
    skill = weapon_skill(character.sheet, weapon, house)
    if weapon is FISTS and skill.entry is None:
        # Whoever carries a weapon and never learned to brawl means to use the weapon.
        return -1
    return skill.score * max(0, mean(weapon.row.damage))
