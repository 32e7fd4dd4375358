"""The working copy of a scene while the rules play something out on it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from rules.character import Character
from rules.dice.amount import Amount, roll_amount
from rules.dice.source import Band, Dice, Draw
from rules.events import Event
from rules.state import Declaration, Fight, State
from rules.text import Phrase, Text, Wording, mentions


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
        self.halted = False
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        """The dice drawn in the open, for the round's record."""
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
        if self._privy is not None or self[actor].hidden:
            return Roll(sides, self._secret_dice.roll(labels, sides, band))
        faces = self._dice.roll(labels, sides, band)
        self.draws += [Draw(label, sides, face) for label, face in zip(labels, faces, strict=True)]
        return Roll(sides, faces)

    def roll_amount(self, actor: str, purpose: str, formula: str) -> Amount:
        """Roll a number or dice that come from a table or from the narrator: `3`, `1d8+1`."""
        return roll_amount(formula, lambda sides: self.roll(actor, purpose, 1, sides).total)

    def tell(self, outcome: Wording, *details: Wording) -> None:
        """Report something. If it names a hidden character, only the narrators hear of it."""
        named = (self.cast.get(one) for one in mentions(Phrase((outcome, *details))))
        privy = () if any(character and character.hidden for character in named) else self._privy
        self.events.append(Event(outcome, details, privy))

    def settle(self, verdict: Text, amount: int | None = None) -> None:
        """Say how the action turned out, as soon as that is known, with its damage if it has a mean.

        In play this does nothing. When odds are worked out, the branch ends here.
        """

    @contextmanager
    def secretly(self, *privy: str) -> Iterator[None]:
        """Keep the events to these characters and the narrators, and draw from the unrevealed seed."""
        previous, self._privy = self._privy, privy
        try:
            yield
        finally:
            self._privy = previous
