"""The procedure that every spell follows: the mood, the cost, then the roll."""

from dataclasses import dataclass, field

from rules.character import Character, On
from rules.effects import Modifiers, modifiers
from rules.stage import Roll, Stage
from rules.state import Declaration, State
from rules.systems.loup_ardent import tracks
from rules.systems.loup_ardent.health import pouvoir, set_pouvoir
from rules.systems.loup_ardent.rolls import modified, target_line, waived_line
from rules.systems.loup_ardent.settings import SPELL_TARGET
from rules.systems.loup_ardent.spells import Mood, Spell, Use
from rules.text import Text, Wording, for_owner

_MOOD_NEEDED = 4
WORKS = Text("loup-ardent-verdict-works")


@dataclass(slots=True)
class Casting:
    """One attempt at a spell, which gathers its detail lines until there is an outcome to tell."""

    stage: Stage
    declaration: Declaration
    spell: Spell
    lines: list[Wording] = field(default_factory=list)
    roll: Roll | None = None
    """The spell's own, which serves every target."""

    @property
    def caster(self) -> Character:
        """The caster, as they now stand."""
        return self.stage[self.declaration.actor]

    @property
    def target(self) -> Character:
        """The target as they now stand, which is the caster if there is none."""
        return self.stage[self.declaration.target or self.declaration.actor]

    def attempt(self) -> bool:
        """Say whether the spell works. A failure is settled and told here, a success by its effect."""
        if not self._willing():
            self.stage.settle(Text("loup-ardent-verdict-unwilling"))
            self.tell("loup-ardent-balks")
            return False
        works = self._works()
        self._pay()
        if not works:
            self.stage.settle(Text("loup-ardent-verdict-failure"))
            self.tell("loup-ardent-spell-fails")
        return works

    def tell(self, key: str, **args: Wording) -> None:
        """Tell the outcome, with the lines gathered."""
        names = {"actor": self.caster.who, "target": self.target.who}
        self.stage.tell(Text(key, spell=self.spell.label, **names, **args), *self.lines)

    def _willing(self) -> bool:
        if self.declaration.waived or not _needs_mood(self.caster):
            return True
        roll = self._roll("mood", _MOOD_NEEDED)
        self.lines.append(target_line(self.caster, Text("loup-ardent-mood"), roll, Modifiers(), _MOOD_NEEDED))
        willing = roll.total >= _MOOD_NEEDED
        # A willingness shown in secret is not kept, or the next spell's missing roll would betray this one.
        if not (willing and self.stage.in_secret):
            self.stage.mark(self.caster.id, {tracks.MOOD: Mood.WILLING if willing else Mood.UNWILLING})
        return willing

    def _works(self) -> bool:
        if self.declaration.waived:
            self.lines.append(waived_line(self.caster))
            return True
        needed = self.stage.house.number(SPELL_TARGET)
        found = _modifiers(self.caster, self.declaration, self.spell)
        roll = self.roll = self._roll("spell", needed - found.total)
        self.lines.append(target_line(self.caster, self.spell.label, roll, found, needed))
        return roll.total + found.total >= needed

    def _roll(self, purpose: str, lowest: int) -> Roll:
        return self.stage.roll(self.caster.id, purpose, 2, 6, lambda total: total >= lowest)

    def _pay(self) -> None:
        set_pouvoir(self.stage, self.caster.id, pouvoir(self.caster) - self.spell.cost)
        self.stage.mark(self.caster.id, {self.spell.track: Use.ADVENTURE if self.spell.once else Use.SCENE})
        left = Text("loup-ardent-pouvoir-left", actor=self.caster.who, pouvoir=pouvoir(self.caster))
        self.lines.append(for_owner(self.caster.id, left))


def spell_formula(state: State, declaration: Declaration, spell: Spell) -> Text:
    """Say what will be rolled for a spell, and what it does."""
    return Text(
        "loup-ardent-spell-formula",
        mood=int(_needs_mood(state.cast[declaration.actor])),
        roll=modified(Text("loup-ardent-2d6"), _modifiers(state.cast[declaration.actor], declaration, spell)),
        needed=state.house.number(SPELL_TARGET),
        summary=spell.summary,
    )


def _modifiers(caster: Character, declaration: Declaration, spell: Spell) -> Modifiers:
    return modifiers(caster, On.ATTACK if spell.hostile else On.CHECKS, declaration.modifier)


def _needs_mood(caster: Character) -> bool:
    """The distaste for magic is the heroes' own: an NPC never rolls for it."""
    return not caster.npc and caster.track(tracks.MOOD) == Mood.UNROLLED
