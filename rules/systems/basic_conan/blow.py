"""A blow, and the harm it does when it lands."""

from dataclasses import dataclass

from rules import lasting
from rules.character import On
from rules.effects import Modifiers, modifiers
from rules.sheet import Sheet
from rules.stage import Stage
from rules.systems.basic_conan import health
from rules.systems.basic_conan.amounts import throw
from rules.systems.basic_conan.gear import Piece, wear_down, worn_armour
from rules.systems.basic_conan.percentile import Score
from rules.systems.basic_conan.settings import ARMOUR_WEAR
from rules.systems.basic_conan.stats import damage_bonus, halve
from rules.systems.basic_conan.tables import BY_DIE
from rules.systems.basic_conan.vocabulary import say
from rules.text import Text, Veiled, Wording, listed, open_to_either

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
    details = [*details, *location_detail, damage_detail]
    if protection:
        rolled, through = max(0, total), max(0, total - protection)
        soak = say("armour-detail", actor=target.who, rolled=rolled, protection=protection, damage=through)
        details.append(Veiled((blow.target,), soak))
    key = "harmless" if not damage else "critical" if critical else "hit"
    outcome = blow.outcome(stage, key, where=say(f"location-{location}.at"))
    stage.tell(health.with_change(outcome, target, -damage) if damage else outcome, *details)
    if critical and armour and protection and not armour.row.natural and stage.house.on(ARMOUR_WEAR):
        wear_down(stage, blow.target, armour)
        stage.tell(say("armour-torn", actor=target.who, item=armour.label))
    health.wound(stage, blow.target, damage)
    if damage:
        lasting.give(stage, blow.target, blow.weapon.row.gives)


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
