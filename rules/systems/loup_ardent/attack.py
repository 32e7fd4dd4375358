"""A blow: the number needed, the damage, and Exterminator's drain."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules import lasting
from rules.character import Character, On
from rules.effects import Modifiers, cover, modifiers, unseen
from rules.events import Role, capped
from rules.house import House
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems import shared
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.death import fall
from rules.systems.loup_ardent.gear import Gear, protection, weapons, wielded
from rules.systems.loup_ardent.health import change_pv, count_blow, resting
from rules.systems.loup_ardent.recovery import note_blow
from rules.systems.loup_ardent.rolls import modified, signed, target_line, waived_line
from rules.systems.loup_ardent.settings import HIT_FLOOR
from rules.systems.loup_ardent.stats import CHANCE, FORCE, HABILETE, STEP, score
from rules.systems.shared import alive
from rules.text import Text, Veiled, Wording

_BASE_NEEDED = 7
_LUCKY = 72
_DAMAGE_PER_POINT = 10


def number_needed(striker: Character, house: House) -> int:
    """Return what 2d6 must reach for a blow to land."""
    needed = _BASE_NEEDED - score(striker, HABILETE) // 10 - (score(striker, CHANCE) >= _LUCKY)
    floor = house.number(HIT_FLOOR)
    return max(needed, floor) if floor else needed


@dataclass(frozen=True, slots=True)
class Swing:
    """The striker's side of a blow."""

    striker: Character
    weapon: Gear

    @property
    def strength(self) -> int:
        """What Force adds."""
        return score(self.striker, FORCE) // STEP

    @property
    def extra(self) -> Modifiers:
        """What effects add to the damage."""
        return modifiers(self.striker, On.DAMAGE, -self.striker.track(tracks.WEAKENED))

    def force(self, margin: int) -> int:
        """Return the damage before protection, and without the hidden effects."""
        bonus = self.strength + self.weapon.value + self.extra.shown
        return margin * _DAMAGE_PER_POINT + bonus

    def working(self, margin: Wording) -> Wording:
        """Write out `force`."""
        armed = {"weapon": self.weapon.label, "bonus": self.weapon.value}
        sum_ = Text("loup-ardent-swing", margin=margin, strength=self.strength, **armed)
        return modified(sum_, self.extra)


class Attack(shared.Attack):
    """Strike a blow. While one must rest it is a rest, so that an attack can be repeated all fight long."""

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        held = weapons(actor, state.house) if slot is Slot.USING else ()
        return [replace(weapon, note=signed(weapon.value)) for weapon in held]

    def check(self, state: State, declaration: Declaration) -> None:
        _swing(state, declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        swing = _swing(state, declaration)
        if resting(swing.striker):
            return Text("loup-ardent-attack-formula-resting")
        return Text(
            "loup-ardent-attack-formula",
            roll=modified(Text("loup-ardent-2d6"), modifiers(swing.striker, On.ATTACK, declaration.modifier)),
            needed=number_needed(swing.striker, state.house),
            damage=swing.working(Text("loup-ardent-margin")),
        )

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        striker = stage[declaration.actor]
        if resting(striker):
            stage.settle(Text("loup-ardent-resting"), 0)
            stage.tell(Text("loup-ardent-rests", actor=striker.who))
            return
        _strike(stage, declaration)
        count_blow(stage, striker.id)
        note_blow(stage, declaration)
        if not alive(stage[declaration.target]):
            fall(stage, declaration.target)
        elif resting(stage[striker.id]):
            stage.tell(Text("loup-ardent-tires", actor=striker.who), role=Role.STATE)


def _swing(state: State, declaration: Declaration) -> Swing:
    striker = state.cast[declaration.actor]
    return Swing(striker, wielded(striker, state.house, declaration.using))


def _strike(stage: Stage, declaration: Declaration) -> None:
    swing, target = _swing(stage.state, declaration), stage[declaration.target]
    striker, needed = swing.striker, number_needed(swing.striker, stage.house)
    roll = None if declaration.waived else stage.roll(striker.id, "attack", 2, 6)
    found = modifiers(striker, On.ATTACK, declaration.modifier).less(cover(target))
    margin = roll.total + found.total - needed if roll else 0
    stopped = protection(target, stage.house) + target.track(tracks.WARD)
    damage = max(0, swing.force(margin) + swing.extra.hidden - stopped) if margin >= 0 else 0
    stage.settle(Text("loup-ardent-verdict-hit" if margin >= 0 else "loup-ardent-verdict-miss"), damage)
    what = Text("loup-ardent-blow")
    line = target_line(striker, what, roll, found, needed, margin=True) if roll else waived_line(striker)
    if margin < 0:
        stage.tell(Text("loup-ardent-misses", actor=striker.who, target=target.who), line)
    else:
        shown = max(0, margin - found.hidden) if roll else 0
        _wound(stage, swing, target, damage, [line, *_damage_lines(swing, shown, target, stopped, damage)])


def _damage_lines(swing: Swing, margin: int, target: Character, stopped: int, damage: int) -> list[Wording]:
    """Give each side a line of its own, so that a veil on one leaves the other readable."""
    striker, force = swing.striker, swing.force(margin)
    dealt = Text("loup-ardent-damage-line", actor=striker.who, working=swing.working(margin), total=force)
    shielded = _protected(target, force, stopped) if stopped else ""
    # Whoever knows one side's scores gets only what follows from them and from the report's figure.
    taken = Text("loup-ardent-taken", actor=target.who, damage=damage, force=force) if damage < force else ""
    struck = unseen(taken, damage > max(0, force))
    felt = _protected(target, damage + stopped, stopped) if damage else ""
    known = Veiled((target.id,), unseen(shielded, damage != max(0, force - stopped)), struck)
    return [Veiled((striker.id,), dealt), Veiled((striker.id,), known, Veiled((target.id,), felt))]


def _protected(target: Character, force: int, stopped: int) -> Text:
    left = max(0, force - stopped)
    return Text("loup-ardent-protected", actor=target.who, force=force, protection=stopped, damage=left)


def _wound(stage: Stage, swing: Swing, target: Character, damage: int, lines: list[Wording]) -> None:
    striker = swing.striker
    taken = change_pv(stage, target.id, -damage)
    hit = Text("loup-ardent-hits", actor=striker.who, target=target.who, damage=damage)
    stage.tell(hit, *lines)
    if swing.weapon.drains and (drained := change_pv(stage, striker.id, taken)):
        drain = Text("loup-ardent-drains", weapon=swing.weapon.label, pv=drained)
        stage.tell(Veiled((striker.id,), drain), *capped(striker, damage, drained))
    if damage and alive(stage[target.id]):
        lasting.give(stage, target.id, swing.weapon.gives)
