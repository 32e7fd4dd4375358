"""An adventure as plain data, and where a table stands in it. Their field names are a stored format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from rules.sheet import Sheet

ALL = "all"
"""As an amount: all that there is, or as far as a gauge goes."""


class Outcome(StrEnum):
    """How a scene's fight stands."""

    NONE = ""
    PENDING = "pending"
    WON = "won"
    LOST = "lost"
    FLED = "fled"


class Part(StrEnum):
    """What some NPCs are in a scene."""

    FOE = "foe"
    HIDDEN = "hidden"
    ALLY = "ally"


@dataclass(frozen=True, slots=True)
class Thing:
    """Gear, a counter or a gauge. Which it is depends on the game, and on who has it."""

    name: str
    """With its score and tags, if it has any: `Rune sword 18`."""
    amount: str = "1"
    """A number, some dice, or `ALL`."""


@dataclass(frozen=True, slots=True)
class Extras:
    """One NPC, or several alike."""

    name: str
    sheet: str
    """Its key in the adventure's `sheets`."""
    part: Part = Part.FOE
    count: int = 1
    per_hero: bool = False


@dataclass(frozen=True, slots=True)
class Way:
    """A way on. Scenes go by their keys."""

    label: str
    """What the table is offered. It is empty if the file gives no words but `Won` or `Lost`."""
    to: str
    after: Outcome = Outcome.NONE
    cost: tuple[Thing, ...] = ()
    needs: tuple[Thing, ...] = ()
    skill: str = ""
    difficulty: str = ""
    otherwise: str = ""
    """Where it leads if its check fails, or if what it costs or needs is lacking."""


@dataclass(frozen=True, slots=True)
class Handout:
    """A note for the table."""

    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Table:
    """A table to roll on. Each row has the highest total that gives it, from the lowest up."""

    name: str
    dice: str
    rows: tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True)
class Prepared:
    """A scene, as it is prepared."""

    key: str
    """It comes from the heading, so it outlasts changes to the rest of the file."""
    title: str
    narration: tuple[str, ...] = ()
    """What is read aloud, in pieces that each fit a post."""
    notes: str = ""
    places: tuple[str, ...] = ()
    cast: tuple[Extras, ...] = ()
    gain: tuple[Thing, ...] = ()
    lose: tuple[Thing, ...] = ()
    loot: tuple[Thing, ...] = ()
    time: str = ""
    """As `/time pass` takes it, or `night`."""
    ways: tuple[Way, ...] = ()
    handouts: tuple[Handout, ...] = ()
    tables: tuple[Table, ...] = ()


@dataclass(frozen=True)
class Adventure:
    """A narrator's file. It has one scene at least."""

    title: str
    scenes: tuple[Prepared, ...]
    pitch: str = ""
    """The quotation under its title. Only a ready-made adventure shows it."""
    notes: str = ""
    tables: tuple[Table, ...] = ()
    """Those that are in no scene."""
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    shows_titles: bool = True
    """False for a file that was not written for the bot: its headings may give its secrets away."""
    is_gamebook: bool = False
    reads_prose: bool = False
    """Its plain prose is read aloud too, as a gamebook's is."""

    @cached_property
    def by_key(self) -> Mapping[str, Prepared]:
        """Its scenes."""
        return {scene.key: scene for scene in self.scenes}

    @property
    def first(self) -> Prepared:
        """The scene that it opens on. It passes over a heading such as "To do"."""
        return next((one for one in self.scenes if one.narration or one.cast or one.ways), self.scenes[0])

    @property
    def is_linked(self) -> bool:
        """Whether any scene has a way on. If none has, they simply follow each other."""
        return any(scene.ways for scene in self.scenes)

    @property
    def all_tables(self) -> list[Table]:
        """Its tables, wherever they are."""
        return [*self.tables, *(table for scene in self.scenes for table in scene.tables)]


@dataclass(frozen=True, slots=True)
class Progress:
    """What happens only once, by the keys of its scenes."""

    visited: tuple[str, ...] = ()
    won: tuple[str, ...] = ()
    shared: tuple[tuple[str, str], ...] = ()
    """The handouts that the table has had, each as its scene's key and its title."""
    waits: bool = False
    """It was loaded on autopilot, which must not post it before its narrator has read it over."""


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a place stands in the adventure."""

    scene: str
    visit: str
    """Tells this opening from any other, for its buttons."""
    came_from: str = ""
    extras: tuple[str, ...] = ()
    """The NPCs that it brought on."""
    outcome: Outcome = Outcome.NONE
    fought: bool = False
    """Its fight was played in this visit."""
    unaided: int = 0
    """The steps that the bot has taken since a player last chose or declared anything."""
    failed: tuple[str, ...] = ()
    """The labels of the ways whose check has failed."""
    vote: str = ""
    """The id of the vote on its ways."""
    chosen: str = ""
    """What that vote decided, until it is done."""
    is_halted: bool = False
    """A step was refused, so the bot goes no further until someone taps."""
    is_over: bool = False
