"""A blow: the weapon that strikes it, and the harm it does when it lands."""

from dataclasses import dataclass
from functools import partial

from rules import lasting
from rules.action import ATTACK
from rules.character import Character, On
from rules.effects import Modifiers, modifiers, unseen
from rules.house import House
from rules.sheet import Sheet
from rules.stage import Stage
from rules.systems.basic_conan import gauges, health
from rules.systems.basic_conan.gear import FISTS, Piece, usable, weapons, wear_down, worn_armour
from rules.systems.basic_conan.rolls import Score, mean, throw
from rules.systems.basic_conan.settings import ARMOUR_WEAR
from rules.systems.basic_conan.skills import weapon_skill
from rules.systems.basic_conan.stats import damage_bonus, halve
from rules.systems.basic_conan.tables import BY_DIE, SHIELD
from rules.systems.basic_conan.vocabulary import say
from rules.text import Text, Veiled, Wording, listed, open_to_either, public_side

_STOPPED = ("weapon", "shield", "dodge")


@dataclass(frozen=True, slots=True)
class Blow:
    """An attack, or one of the ripostes that follow it."""

    striker: str
    target: str
    weapon: Piece
    score: Score
    aim: str = ""
    waived: bool = False
    link: int = 0
    """0 for the attack, then the riposte's rank in the chain."""

    def purpose(self, what: str) -> str:
        """Name a roll after whoever opened the exchange, so that no other exchange can shift it."""
        opener = self.target if self.link % 2 else self.striker
        return f"{what}:{opener}:{self.link}"

    def outcome(self, stage: Stage, result: str, **more: Wording) -> Text:
        """Say how it ends."""
        actor, target = stage[self.striker].who, stage[self.target].who
        if result in _STOPPED:  # A report takes the first one named for the subject of the sentence.
            told = say(f"blow-{result}", target=target, actor=actor)
        else:
            told = say(f"blow-{result}", actor=actor, target=target, **more)
        return say("riposte", outcome=told) if self.link else told


def land(stage: Stage, blow: Blow, critical: bool, details: list[Wording]) -> None:
    """Roll a hit's location and damage, tell it, and wound the target."""
    target = stage[blow.target]
    location, location_detail = _locate(stage, blow)
    extra = modifiers(stage[blow.striker], On.DAMAGE)
    total, damage_detail = _roll_damage(stage, blow, critical, extra)
    armour = worn_armour(target, stage.house)
    protection = armour.left if armour else 0
    damage = max(0, total + extra.hidden - protection)
    soak = _soak(stage, blow, max(0, total), protection, damage)
    details = [*details, *location_detail, damage_detail, soak]
    key = "harmless" if not damage else "critical" if critical else "hit"
    outcome = blow.outcome(stage, key, where=say(f"location-{location}.at"))
    stage.tell(health.with_change(outcome, target, -damage) if damage else outcome, *details)
    health.wound(stage, blow.target, damage)
    if critical and armour and protection and not armour.row.natural and stage.house.on(ARMOUR_WEAR):
        wear_down(stage, blow.target, armour)
        stage.tell(say("armour-torn", actor=target.who, item=armour.label))
    if damage:
        lasting.give(stage, blow.target, blow.weapon.row.gives)


def _soak(stage: Stage, blow: Blow, rolled: int, protection: int, damage: int) -> Wording:
    """Lead from the damage rolled to the report's figure or, for those who may not know it, to its state."""
    target, through = stage[blow.target], max(0, rolled - protection)
    line = partial(say, "armour-detail", actor=target.who, rolled=rolled)
    full = unseen(line(protection=protection, damage=through) if protection else "", through != damage)
    hurt = target.with_tracks({health.DAMAGE: target.track(health.DAMAGE) + damage})
    seen = line(protection="?", damage=public_side(gauges.condition(hurt, stage.house)) if damage else 0)
    return Veiled((target.id,), full, Veiled((blow.striker,), unseen(seen, bool(damage) and not rolled)))


def damage_formula(sheet: Sheet, weapon: Piece) -> Wording:
    """Return a weapon's dice with its wielder's bonus."""
    sign, dice = damage_bonus(sheet)
    return listed((weapon.row.damage, _bonus_text(sign, dice, weapon) if sign else ""), " ")


def _locate(stage: Stage, blow: Blow) -> tuple[str, list[Wording]]:
    if blow.aim:
        return blow.aim, []
    roll = stage.roll(blow.striker, blow.purpose("location"), 1, 6)
    return BY_DIE[roll.total - 1], [say("location-detail", actor=stage[blow.striker].who, roll=roll.text)]


def _roll_damage(stage: Stage, blow: Blow, critical: bool, extra: Modifiers) -> tuple[int, Wording]:
    striker = stage[blow.striker]
    weapon = throw(stage, blow.striker, blow.purpose("damage"), blow.weapon.row.damage)
    total = weapon.total * (2 if critical else 1)
    doubled = "doubled" if blow.weapon.row.damage.isalnum() else "doubled-sum"
    steps: list[Wording] = [say(doubled, working=weapon.working) if critical else weapon.working]
    dice = [weapon.dice]
    sign, bonus_dice = damage_bonus(striker.sheet)
    if sign:
        bonus = throw(stage, blow.striker, blow.purpose("bonus"), bonus_dice)
        total += sign * (halve(bonus.total) if blow.weapon.row.missile else bonus.total)
        steps.append(_bonus_text(sign, bonus.working, blow.weapon))
        dice.append(bonus.dice)
    if extra.named:
        total += extra.shown
        steps.append(extra.working)
    full = say("damage-full", actor=striker.who, working=listed(steps, " "), total=max(0, total))
    seen = say("damage-seen", actor=striker.who, dice=listed(dice))
    return total, open_to_either(blow.striker, blow.target, full, seen)


def _bonus_text(sign: int, dice: str, weapon: Piece) -> Text:
    return say("bonus-halved" if weapon.row.missile else "bonus", sign="+" if sign > 0 else "−", dice=dice)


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
