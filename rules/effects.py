"""The one path by which a roll gets its modifiers: the narrator's, and those of the effects that last."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.character import Character, Effect, On
from rules.text import Text, Veiled, Wording, listed


@dataclass(frozen=True, slots=True)
class Modifiers:
    """What is added to one roll. The result takes `total`; a working that players read takes `shown`."""

    narrator: int = 0
    named: tuple[tuple[str, int], ...] = ()
    """Each open effect's name and modifier."""
    hidden: int = 0

    @property
    def shown(self) -> int:
        """The sum of what players may know of."""
        return self.narrator + sum(value for _, value in self.named)

    @property
    def total(self) -> int:
        """The sum of everything."""
        return self.shown + self.hidden

    @property
    def working(self) -> Wording:
        """The open effects, to follow a sum: `+ Blessed 2 − Fear 1`."""
        terms = (Text("term-plus" if v > 0 else "term-minus", name=n, value=abs(v)) for n, v in self.named)
        return listed(terms, " ")

    def terms(self, narrators_label: Wording) -> list[tuple[Wording, int]]:
        """Return each part of `shown` with its label, for a system that writes them its own way."""
        return [*([(narrators_label, self.narrator)] if self.narrator else []), *self.named]

    def less(self, other: "Modifiers") -> "Modifiers":
        """Take another character's effects off these, such as a target's cover."""
        opposed = tuple((name, -value) for name, value in other.named)
        return Modifiers(self.narrator, (*self.named, *opposed), self.hidden - other.hidden)


def modifiers(character: Character, on: On, narrator: int = 0) -> Modifiers:
    """Gather the modifiers of a character's roll. `narrator` is the declaration's own modifier.

    An effect on `all` leaves damage alone, since a modifier to a roll is on another scale than damage.
    """
    kinds = (on,) if on is On.DAMAGE else (on, On.ALL)
    return _gather([effect for effect in character.effects if effect.on in kinds], narrator)


def cover(character: Character) -> Modifiers:
    """Gather what counts for a target who rolls no defence: the effects on `defence`, not those on `all`."""
    return _gather([effect for effect in character.effects if effect.on == On.DEFENCE], 0)


def unseen(line: Wording, differs: bool, *about: str) -> Wording:
    """Own up, with no name or amount, where a line written with `shown` does not give what the report tells.

    Only a reader who could notice must be told. `about` is whose scores it takes, beyond the line's own veil.
    """
    note = Text("working-unseen")
    return listed((line, Veiled(about, note) if about else note), " ") if differs else line


def stun(character: Character) -> Effect | None:
    """Return the effect that takes a character's action away, an open one before a hidden one."""
    return min((e for e in character.effects if e.stuns), key=lambda effect: effect.hidden, default=None)


def visible(effects: Iterable[Effect]) -> list[Effect]:
    """Return the effects that players may know of."""
    return [effect for effect in effects if not effect.hidden]


def _gather(effects: Sequence[Effect], narrator: int) -> Modifiers:
    named = tuple((effect.name, effect.modifier) for effect in visible(effects) if effect.modifier)
    return Modifiers(narrator, named, sum(effect.modifier for effect in effects if effect.hidden))
