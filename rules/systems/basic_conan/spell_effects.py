"""What a spell does once it works."""

from rules import lasting
from rules.character import On
from rules.effects import Modifiers, modifiers
from rules.events import capped
from rules.stage import Stage
from rules.systems.basic_conan import health
from rules.systems.basic_conan.amounts import throw
from rules.systems.basic_conan.spells import Spell
from rules.systems.basic_conan.vocabulary import say
from rules.text import Wording, listed, open_to_either


def take_effect(stage: Stage, spell: Spell, caster: str, target: str) -> None:
    """Wound or heal the target. A spell that does both is a drain, and heals its caster."""
    if spell.damage:
        _hurt(stage, spell, caster, target)
    if spell.healing:
        _mend(stage, spell, caster, caster if spell.damage else target)
    lasting.give(stage, target, spell.gives)


def _hurt(stage: Stage, spell: Spell, caster: str, target: str) -> None:
    extra = modifiers(stage[caster], On.DAMAGE)
    damage, detail = _roll_effect(stage, caster, target, "damage", spell.damage, extra)
    outcome = say("spell-hurts" if damage else "spell-spares", actor=stage[target].who)
    stage.tell(health.with_change(outcome, stage[target], -damage) if damage else outcome, detail)
    health.wound(stage, target, damage)


def _mend(stage: Stage, spell: Spell, caster: str, target: str) -> None:
    rolled, detail = _roll_effect(stage, caster, target, "healing", spell.healing, Modifiers())
    patient = stage[target]
    gain = min(rolled, patient.track(health.DAMAGE))
    outcome = health.with_change(say("spell-heals", actor=patient.who), patient, gain)
    stage.tell(outcome, detail, *capped(patient, rolled, gain))
    health.heal(stage, target, gain)


def _roll_effect(
    stage: Stage, caster: str, target: str, effect: str, formula: str, extra: Modifiers
) -> tuple[int, Wording]:
    rolled, who = throw(stage, caster, f"spell-{effect}", formula), stage[caster].who
    working = listed((rolled.working, extra.working), " ")
    full = say(f"{effect}-full", actor=who, working=working, total=max(0, rolled.total + extra.shown))
    seen = say(f"{effect}-seen", actor=who, dice=rolled.dice)
    return max(0, rolled.total + extra.total), open_to_either(caster, target, full, seen)
