"""What each spell does once it has worked. One that takes no target has its caster for one."""

from collections.abc import Callable, Mapping
from functools import partial

from rules.character import On
from rules.effects import modifiers, unseen
from rules.systems.loup_ardent import spells, tracks
from rules.systems.loup_ardent.casting import WORKS, Casting
from rules.systems.loup_ardent.death import fall
from rules.systems.loup_ardent.health import change_pv, immune, max_pv, set_pv
from rules.systems.loup_ardent.rolls import modified, roll_line
from rules.systems.loup_ardent.settings import Effect
from rules.systems.shared import alive
from rules.text import Text


def _story(casting: Casting) -> None:
    casting.stage.settle(WORKS)
    is_seen = casting.spell.gives and not casting.spell.gives.hidden
    casting.tell("loup-ardent-spell-gives" if is_seen else "loup-ardent-spell-works")


def _lay(track: str, key: str, casting: Casting) -> None:
    """Lay a spell on its target for the scene. Two do not add up: the stronger holds."""
    target, amount = casting.target, casting.spell.amount
    casting.stage.settle(WORKS)
    casting.stage.mark(target.id, {track: max(amount, target.track(track))})
    casting.tell(key, amount=amount)


def _damage(casting: Casting) -> None:
    extra, base = modifiers(casting.caster, On.DAMAGE), casting.spell.amount
    damage = max(0, base + extra.total)
    casting.stage.settle(WORKS, damage)
    change_pv(casting.stage, casting.target.id, -damage)
    if extra.named:
        working, total = modified(base, extra), max(0, base + extra.shown)
        line = Text("loup-ardent-damage-line", actor=casting.caster.who, working=working, total=total)
        casting.lines.append(unseen(line, total != damage))
    casting.tell("loup-ardent-blasted", amount=damage, left="")
    if not alive(casting.target):
        fall(casting.stage, casting.target.id)


def _poison(casting: Casting) -> None:
    # The die is rolled even at the immune, or its absence would give the immunity away.
    deadly = casting.declaration.waived or _roll_poison(casting)
    if deadly and not immune(casting.target):
        casting.stage.settle(Text("loup-ardent-verdict-kills"))
        set_pv(casting.stage, casting.target.id, 0)
        casting.tell("loup-ardent-poisoned")
        fall(casting.stage, casting.target.id)
    else:
        casting.stage.settle(Text("loup-ardent-verdict-resisted"))
        casting.tell("loup-ardent-poison-resisted")


def _roll_poison(casting: Casting) -> bool:
    roll = casting.stage.roll(casting.caster.id, "poison", 1, 6)
    working = Text("loup-ardent-poison-working", roll=roll.text, amount=casting.spell.amount)
    casting.lines.append(roll_line(casting.caster, Text("loup-ardent-effect-poison"), roll, working))
    return roll.total <= casting.spell.amount


def _paralyse(casting: Casting) -> None:
    _take_out("loup-ardent-paralysed", casting)
    spells.paralyse(casting.stage, casting.target.id, str(casting.spell.label))


def _take_out(key: str, casting: Casting) -> None:
    casting.stage.settle(WORKS)
    casting.stage.take_out(casting.target.id, Text(f"{key}.state"))
    casting.tell(key)


def _rewind(casting: Casting) -> None:
    stage = casting.stage
    stage.settle(WORKS)
    for character in list(stage.cast.values()):
        if not character.track(tracks.LONG_DEAD):
            lost = character.track(tracks.OPENING_DAMAGE) + character.track(tracks.TRADED)
            set_pv(stage, character.id, max(1, max_pv(character) - lost))
    traded = any(character.track(tracks.TRADED) for character in stage.cast.values() if not character.hidden)
    casting.tell("loup-ardent-rewinds-traded" if traded else "loup-ardent-rewinds")


EFFECTS: Mapping[Effect, Callable[[Casting], None]] = {
    Effect.STORY: _story,
    Effect.WARD: partial(_lay, tracks.WARD, "loup-ardent-warded"),
    Effect.DAMAGE: _damage,
    Effect.POISON: _poison,
    Effect.VANISH: partial(_take_out, "loup-ardent-vanishes"),
    Effect.PARALYSE: _paralyse,
    Effect.RETURN: partial(_take_out, "loup-ardent-returns"),
    Effect.REWIND: _rewind,
    Effect.WEAKEN: partial(_lay, tracks.WEAKENED, "loup-ardent-weakened-by"),
}
"""Resurrection is not here: it takes no turn, and has an action of its own."""
