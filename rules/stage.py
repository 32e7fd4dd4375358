"""The working copy of a scene while the rules play something out on it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from rules.character import Character, Effect
from rules.dice.amount import Amount, roll_amount
from rules.dice.source import Band, Dice, Draw
from rules.events import Event
from rules.state import Declaration, Fight, State
from rules.text import Phrase, Text, Wording, mentions

DRAW_LIMIT = 25_000
"""The dice that one record lists. Any others follow from its seed and their labels all the same."""


@dataclass(frozen=True, slots=True)
class Roll:
    """Dice on the table."""

    sides: int
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        """The sum of the faces."""
        return sum(self.faces)

    @property
    def text(self) -> Text:
        """The roll with each die shown: `2d6 (3, 4)`."""
        return Text("roll", count=len(self.faces), sides=self.sides, faces=Phrase(self.faces))


@dataclass(frozen=True, slots=True, order=True)
class Merit:
    """How well a test went. In an opposed check the greater wins."""

    passed: bool
    grade: int = 0
    """Above 0 for a critical success or a waived roll, and under 0 for a fumble."""
    margin: int = 0
    """How far it beat what it needed."""


WAIVED = Merit(passed=True, grade=2)


class Stage:
    """Takes a state and dice, and collects a new state and events. The state it was given never changes."""

    def __init__(self, state: State, dice: Dice, secret_dice: Dice | None = None, number: int = 0) -> None:
        self.house = state.house
        self.cast = dict(state.cast)
        self.fight: Fight | None = state.fight
        self.frozen = state
        """The state when the acting group began: it says who can act, and what their wounds cost them."""
        self.plans: Mapping[str, Declaration] = {}
        """Everyone's action this round, standing orders included."""
        self.memory: dict[Any, Any] = {}
        """The system's own notes, such as defences used. They last for the round."""
        self.official = True
        """False for a check that a player made unasked."""
        self.opposed = False
        """True for a check against someone else's, which is rolled even if it would need no roll."""
        self.protectors: Mapping[str, str] = {}
        """Whom each protector covers this round."""
        self.coming: list[tuple[str, Effect]] | None = None
        """In a round, the effects that take hold at its end, each with its bearer."""
        self.verdict: Wording = ""
        self.merit: Merit | None = None
        """How the last test went, which a system says before it settles."""
        self.faces: dict[str, int] = {}
        """The dice rolled, by label, the secret ones too."""
        self.rolled = 0
        self.halted = False
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        """The dice drawn in the open, for the round's record."""
        self.settled_at: list[int] = []
        """How many of those had been drawn at each verdict."""
        self._dice = dice
        self._secret_dice = secret_dice or dice
        self._number = number
        self._drawn: dict[str, int] = {}
        self._privy: tuple[str, ...] | None = None

    def __getitem__(self, character: str) -> Character:
        return self.cast[character]

    @property
    def state(self) -> State:
        """The scene as it now stands."""
        return State(self.house, dict(self.cast), self.fight)

    @property
    def in_secret(self) -> bool:
        """Whether what is told now is kept from the table."""
        return self._privy is not None

    def put(self, character: Character) -> None:
        """Replace a character with its new self."""
        self.cast[character.id] = character

    def mark(self, character: str, tracks: Mapping[str, int]) -> None:
        """Set some of a character's tracks."""
        self.put(self[character].with_tracks(tracks))

    def take_out(self, character: str, how: Text) -> None:
        """Take a character out of the fight. `how` is the word that the board shows."""
        if self.fight:
            self.fight = replace(self.fight, out={**self.fight.out, character: how})

    def halt(self) -> None:
        """End the round here: nobody else acts in it."""
        self.halted = True

    def roll(self, actor: str, purpose: str, count: int, sides: int, band: Band | None = None) -> Roll:
        """Roll for a character. What follows may depend on the total alone, or on its band if given one."""
        stem = f"{self._number}/{actor}/{purpose}"
        start = self._drawn.get(stem, 0)
        self._drawn[stem] = start + count
        labels = [f"{stem}/{index}" for index in range(start, start + count)]
        secret = self.in_secret or self[actor].hidden
        faces = (self._secret_dice if secret else self._dice).roll(labels, sides, band)
        self.rolled += count
        if len(self.faces) < DRAW_LIMIT:
            self.faces.update(zip(labels, faces, strict=True))
        if not secret and len(self.draws) < DRAW_LIMIT:
            self.draws += [Draw(label, sides, face) for label, face in zip(labels, faces, strict=True)]
        return Roll(sides, faces)

    def roll_amount(self, actor: str, purpose: str, formula: str) -> Amount:
        """Roll a number or dice that come from a table or from the narrator: `3`, `1d8+1`."""
        return roll_amount(formula, lambda sides: self.roll(actor, purpose, 1, sides).total)

    def tell(self, outcome: Wording, *details: Wording) -> None:
        """Report something. If it names a hidden character, only the narrators hear of it."""
        hidden = {character.id for character in self.cast.values() if character.hidden}
        privy = () if hidden and not hidden.isdisjoint(mentions(Phrase((outcome, *details)))) else self._privy
        self.events.append(Event(outcome, details, privy))

    def reword(self, index: int, change: Callable[[Wording], Wording]) -> None:
        """Change the outcome of an event already told."""
        self.events[index] = replace(self.events[index], outcome=change(self.events[index].outcome))

    def settle(self, verdict: Wording, amount: int | None = None) -> None:
        """Say how the action turned out, as soon as that is known, with its damage if it has a mean.

        In play this is only noted. When odds are worked out, the branch ends here.
        """
        self.verdict = verdict
        self.settled_at.append(len(self.draws))

    def replay(self) -> "Stage":
        """Return a throwaway copy, which will be dealt the faces that this stage goes on to roll."""
        twin = copy(self)
        twin.cast, twin.memory, twin._drawn = dict(self.cast), dict(self.memory), dict(self._drawn)
        twin.events, twin.draws, twin.settled_at, twin.coming, twin.faces = [], [], [], [], {}
        twin._dice = twin._secret_dice = _RolledDice(self.faces)
        return twin

    @contextmanager
    def secretly(self, *privy: str) -> Iterator[None]:
        """Keep the events to these characters and the narrators, and draw from the unrevealed seed."""
        previous, self._privy = self._privy, privy
        try:
            yield
        finally:
            self._privy = previous


@dataclass(frozen=True, slots=True)
class _RolledDice:
    """The faces that were rolled under each label, and 1 for a die that never was."""

    faces: Mapping[str, int]

    def roll(self, labels: Sequence[str], sides: int, band: Band | None = None) -> tuple[int, ...]:
        return tuple(min(self.faces.get(label, 1), sides) for label in labels)
