"""The values inside a campaign file's records: the stored ones, each field held to a bound."""

import unicodedata
from dataclasses import MISSING, fields
from datetime import UTC, datetime
from enum import EnumType
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, get_type_hints

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    GetPydanticSchema,
    ValidationInfo,
    create_model,
)

from bot.formats.adventure.cast import NPC_NAME_LIMIT
from bot.formats.adventure.scenes import HANDOUTS_LIMIT, PIECES_LIMIT, WAYS_LIMIT
from bot.formats.adventure.tables import ROW_LIMIT, ROWS_LIMIT
from bot.formats.adventure.values import THINGS_LIMIT
from bot.store.adventures import Adventure, Bookmark, Extras, Handout, Prepared, Progress, Table, Thing, Way
from bot.store.documents import Absence, Call, Check, Edit, Line, Rounds, Seal, Sighting, Turn, Vote
from bot.store.limits import ADVENTURE_SIZE_LIMIT, CAST_LIMIT, PLACES_LIMIT, PREPARED_LIMIT, TEXT_LIMIT
from rules.character import Change, Counter, Effect, Orders, PlayState
from rules.common.counters import COUNTER_LIMIT, VALUE_LIMIT
from rules.dice.source import Draw
from rules.effect_items import TARGETS_LIMIT
from rules.effect_text import ROUNDS_LIMIT
from rules.events import Event
from rules.language.names import NAME_LIMIT, one_line
from rules.lasting import EFFECT_LIMIT
from rules.sheet import SCORE_LIMIT, Entry, Section, Sheet
from rules.state import Declaration, Fight, Ruling
from rules.text import Text, Wording
from rules.typed.choices import CHOICE_LIMIT, MOST_CHOICES, QUESTION_LIMIT
from rules.typed.entries import COUNT_LIMIT, TAGS_LIMIT
from rules.typed.lists import ENTRY_LIMIT

T = TypeVar("T")
_NO_BREAK_SPACES = str.maketrans("\xa0\u202f", "  ")


class Shape(BaseModel):
    """Takes nothing unknown, and converts nothing."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


def _short(text: str) -> str:
    """It may be a key, which a name was folded to: composing its letters again would make another."""
    line, composed = one_line(text), unicodedata.normalize("NFC", text)
    return text if line == composed.translate(_NO_BREAK_SPACES) else line


def _name(typed: str) -> str:
    name = one_line(typed)
    if len(name) > NAME_LIMIT or all(unicodedata.category(sign) in ("Mn", "Cf", "Zs") for sign in name):
        raise ValueError("Not a name")
    return name


def _wording(value: Any, info: ValidationInfo) -> Any:
    """The context is a `Wordings`, which checks it against the catalog."""
    assert info.context
    return info.context.read(value)


def _message(wording: Wording) -> Text:
    if not isinstance(wording, Text):
        raise ValueError("Not a message")
    return wording


@cache
def _bounded(stored: type) -> Any:
    """Return a type that reads a dataclass's fields as a `Shape`, each within its bound, then builds it."""
    hints, named, shape = get_type_hints(stored), _BOUNDS.get(stored, {}), dict[str, Any]()
    for field in fields(stored):
        hint = hints[field.name]
        bound = named.get(field.name) or (hint if isinstance(hint, EnumType) else _USUAL[hint])
        shape[field.name] = bound, ... if field.default is field.default_factory is MISSING else None

    def build(read: Shape) -> Any:
        return stored(**{name: getattr(read, name) for name in read.model_fields_set})

    return Annotated[create_model(stored.__name__, __base__=Shape, **shape), AfterValidator(build)]


def _between(low: int, high: int) -> Any:
    return Annotated[int, Field(ge=low, le=high)]


def _at_most(count: int, collection: Any) -> Any:
    return Annotated[collection, Field(max_length=count)]


Bounded: TypeAlias = Annotated[
    T, GetPydanticSchema(lambda stored, read: read.generate_schema(_bounded(stored)))
]
Many: TypeAlias = Annotated[tuple[T, ...], Field(fail_fast=True)]
Id: TypeAlias = Annotated[str, Field(pattern=r"^[0-9a-z]{1,16}$")]
Hex: TypeAlias = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
Name: TypeAlias = Annotated[str, Field(max_length=NAME_LIMIT), AfterValidator(_name)]
Short: TypeAlias = Annotated[str, Field(max_length=400), AfterValidator(_short)]
Prose: TypeAlias = Annotated[str, Field(max_length=TEXT_LIMIT, pattern=r"^[^\x00]*$")]
Count: TypeAlias = Annotated[int, Field(ge=0, le=10**9)]
Ordinal: TypeAlias = Annotated[int, Field(ge=1, le=10**9)]
Moment: TypeAlias = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC))
]
Settings: TypeAlias = Annotated[dict[Short, bool | int | Short], Field(max_length=100)]
Said: TypeAlias = Annotated[Any, AfterValidator(_wording)]

_MODIFIER = _between(-SCORE_LIMIT, SCORE_LIMIT)
_SCORES = _at_most(100, dict[Short, Annotated[int, Field(ge=-SCORE_LIMIT, le=10**9)]])
_Entries: TypeAlias = Annotated[Many[Bounded[Entry]], Field(max_length=2 * ENTRY_LIMIT)]
"""Play can add to a list that was full when it was typed."""
_Action: TypeAlias = Bounded[Declaration]
_Choice: TypeAlias = Annotated[Short, Field(min_length=1, max_length=CHOICE_LIMIT)]
_Key: TypeAlias = Annotated[Short, Field(min_length=1)]
_Told: TypeAlias = Annotated[Prose, Field(min_length=1)]
_Notes: TypeAlias = Annotated[str, Field(max_length=2 * ADVENTURE_SIZE_LIMIT, pattern=r"^[^\x00]*$")]
"""Ways that found no room are written there again."""
_Row: TypeAlias = tuple[
    Count, Annotated[str, Field(min_length=1, max_length=ROW_LIMIT, pattern=r"^[^\x00]*$")]
]
_THINGS = _at_most(THINGS_LIMIT, Many[Bounded[Thing]])
_ALL_WAYS = 3 * WAYS_LIMIT
"""As many again may follow a victory, and a defeat."""

_USUAL = {bool: bool, int: Count, str: Short}
"""The bound of a field that `_BOUNDS` does not name. One of any other type, an enum apart, must be named."""
_BOUNDS: dict[type, dict[str, Any]] = {
    Entry: {
        "name": Name,
        "score": _between(0, COUNT_LIMIT) | None,
        "tags": _at_most(TAGS_LIMIT, Many[Short]),
        "count": Ordinal,
        "sign": Literal["", "+", "-"],
    },
    Sheet: {"stats": _SCORES, "skills": _Entries, "gear": _Entries, "spells": _Entries},
    Edit: {"stats": _SCORES, "lists": dict[Section, _Entries], "base": dict[Section, _Entries]},
    Effect: {
        "name": Name,
        "modifier": _MODIFIER,
        "rounds": _between(1, ROUNDS_LIMIT) | None,
        "minutes": Ordinal | None,
        "each_round": Bounded[Change] | None,
        "seconds_gone": _between(0, 59),
    },
    Counter: {"name": Name, "value": _between(0, VALUE_LIMIT), "maximum": _between(0, VALUE_LIMIT) | None},
    PlayState: {
        "tracks": _at_most(2000, dict[Short, Annotated[int, Field(ge=-(10**12), le=10**12)]]),
        # Reopening a round can bring effects back to a character who has been given others since.
        "effects": _at_most(2 * EFFECT_LIMIT, Many[Bounded[Effect]]),
        "counters": _at_most(COUNTER_LIMIT, Many[Bounded[Counter]]),
    },
    Sighting: {"scene": Id | None, "sheet": Bounded[Sheet], "play": Bounded[PlayState]},
    Orders: {"target": Id | Literal[""], "reactions": _at_most(100, dict[Short, bool])},
    Declaration: {
        "actor": Id,
        "target": Id | Literal[""],
        "modifier": _MODIFIER,
        "more_targets": _at_most(TARGETS_LIMIT, Many[Id]),
        "fallback": Id | Literal[""],
        "options": _at_most(100, Many[Short]),
    },
    Ruling: {"actor": Id, "modifier": _MODIFIER},
    Check: {"declaration": _Action, "against": _Action | None},
    Call: {
        "id": Id,
        "owed": Annotated[Many[Bounded[Check]], Field(min_length=1)],
        "card": Ordinal | None,
        "passes": Many[bool],
    },
    Vote: {
        "id": Id,
        "author": Id | Literal[""],
        "out_of_reach": _at_most(MOST_CHOICES, Many[_Choice]),
        "question": Annotated[Short, Field(min_length=1, max_length=QUESTION_LIMIT)],
        "choices": Annotated[Many[_Choice], Field(min_length=1, max_length=MOST_CHOICES)],
        "voters": Many[Id],
        "ballots": dict[Id, Count],
        "card": Ordinal | None,
    },
    Line: {"actor": Id, "declaration": _Action | None, "entry": Ordinal | None},
    Absence: {"heroes": Many[Id]},
    Turn: {"entries": Many[Ordinal], "posts": Many[Ordinal]},
    Fight: {
        "first": Many[Id],
        "out": dict[Id, Annotated[Said, AfterValidator(_message)]],
        "attacks": dict[Id, _Action],
        "attackers": dict[Id, Id],
    },
    Event: {"outcome": Said, "details": Many[Said], "privy": Many[Id] | None},
    Rounds: {"first": Ordinal, "last": Ordinal},
    Seal: {"round": Ordinal, "hash": Hex},
    Draw: {"label": _at_most(400, Prose), "sides": Ordinal, "face": Ordinal},
    Adventure: {
        "title": Name,
        "scenes": Annotated[Many[Bounded[Prepared]], Field(min_length=1, max_length=PREPARED_LIMIT)],
        "pitch": Prose,
        "notes": _Notes,
        "tables": Many[Bounded[Table]],
        "sheets": dict[_Key, Bounded[Sheet]],
    },
    Prepared: {
        "key": _Key,
        "title": Name,
        "narration": _at_most(PIECES_LIMIT, Many[Prose]),
        "notes": _Notes,
        "places": _at_most(PLACES_LIMIT, Many[Name]),
        "cast": Many[Bounded[Extras]],
        "gain": _THINGS,
        "lose": _THINGS,
        "loot": _THINGS,
        "ways": _at_most(_ALL_WAYS, Many[Bounded[Way]]),
        "handouts": _at_most(HANDOUTS_LIMIT, Many[Bounded[Handout]]),
        "tables": Many[Bounded[Table]],
    },
    Thing: {"name": Prose},
    Extras: {"name": _at_most(NPC_NAME_LIMIT, Name), "count": _between(1, CAST_LIMIT)},
    Way: {"cost": Many[Bounded[Thing]], "needs": Many[Bounded[Thing]]},
    Handout: {"title": Name, "text": _Told},
    Table: {"name": Name, "rows": Annotated[Many[_Row], Field(min_length=1, max_length=ROWS_LIMIT)]},
    Progress: {"visited": Many[_Key], "won": Many[_Key], "shared": Many[tuple[_Key, Name]]},
    Bookmark: {"visit": Id, "extras": Many[Id], "failed": Many[Short], "vote": Id | Literal[""]},
}
