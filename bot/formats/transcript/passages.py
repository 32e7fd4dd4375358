"""Journal entries in words, for every format. They come with only what their reader may know."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.formats.transcript import gist
from bot.formats.transcript.spans import Sentence, Speaker
from bot.store.documents import Post, Role
from bot.store.rows import CharacterRow, EntryRow, Kind
from rules.events import Event
from rules.language.catalog import Catalog
from rules.reading.asides import story_of
from rules.text import Text, Who, Wording, mentions

STORY = (
    Kind.SCENE,
    Kind.DECLARATION,
    Kind.REPORT,
    Kind.PROSE,
    Kind.ROLL,
    Kind.EVENT,
    Kind.NOTE,
    Kind.WHISPER,
)
_DOCUMENTS = (Kind.NOTE, Kind.WHISPER)
_TURNS_OF_THE_STORY = (Role.ARRIVAL, Role.TIME_PASSING, Role.DECISION, Role.ENDING)
_DEPARTURES = ("leaves", "retire-done", "ban-retired")
_ICON = re.compile(r"\A[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f?\s")
_TWO_STOPS = re.compile(r"(?<=[.!?…])\.\Z")
_SUBTEXT = re.compile(r"^(> )?-# ", re.MULTILINE)
_MARKUP = re.compile(r"[\\`*~|]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True, slots=True)
class Outcome:
    """Something that happened, and the dice behind it."""

    text: Sentence
    dice: tuple[Sentence, ...]
    secret: bool


class Remark(NamedTuple):
    """A sentence that tells an outcome in the story alone."""

    text: str
    secret: bool = False
    spoiler: bool = False


@dataclass(frozen=True, slots=True)
class Passage:
    """An entry, in words."""

    kind: str
    title: str = ""
    speaker: Who | None = None
    prose: str = ""
    outcomes: tuple[Outcome, ...] = ()
    changes: tuple[Outcome, ...] = ()
    secret: bool = False
    earlier: tuple["Passage", ...] = ()
    """The takes of a round that were corrected or undone, to be folded away."""
    illustrated: bool = False
    picture: bytes | None = None
    """Only for a format that can show it."""
    is_undone: bool = False
    sequel: tuple["Passage", ...] = ()
    """What was narrated after an undone report, to be folded with it."""
    story: str = ""
    """Its prose without the marks that played."""
    remarks: tuple[Remark, ...] = ()
    """What the story alone has in place of its outcomes."""
    spoiler: bool = False
    """Its outcomes were asked for in a spoiler."""

    @property
    def is_written(self) -> bool:
        """Whether it brings someone's words or picture to the story alone."""
        return bool(self.story or self.illustrated) and not self.is_undone

    @property
    def is_document(self) -> bool:
        """Whether it is a note or a whisper, whose title belongs to the story."""
        return self.kind in _DOCUMENTS


class Teller:
    """Tells entries to the players or, with their secrets, to a narrator."""

    def __init__(
        self, catalog: Catalog, language: str, secrets: bool, unmark: Callable[[EntryRow, str], str]
    ) -> None:
        """`unmark` takes the marks that played out of an entry's prose. It is given each entry in turn."""
        self.language, self.secrets = language, secrets
        self._catalog, self._unmark = catalog, unmark
        self.say = Speaker(catalog, language, secrets)

    def label(self, key: str, **args: int | str) -> str:
        """Return one of the transcript's own words."""
        return self.say.plain(Text(f"transcript-{key}", **args))

    def tell(self, entry: EntryRow) -> Passage | None:
        """Return an entry in words, if it has anything to tell."""
        secret, post = entry.readers is not None, entry.post
        if entry.kind not in STORY or post.retracted:
            return None
        events = post.events[1:] if post.role is Role.CURTAIN else post.events  # A heading stands for it.
        outcomes, changes = self._outcomes(events, secret), self._outcomes(post.changes, secret)
        written = without_asides(entry)
        prose, story = self._in_words(written), self._in_words(self._unmark(entry, written))
        is_a_bound = entry.kind == Kind.SCENE or post.role is Role.ENDING
        if not (prose or post.illustrated or outcomes or changes or is_a_bound):
            return None
        title = self.say.plain(_title(post))
        title = _ICON.sub("", title) if entry.kind in _DOCUMENTS else title
        passage = Passage(entry.kind, title, post.speaker, prose, outcomes, changes, secret, story=story)
        remarks = () if is_bookkeeping(entry, self._catalog) else tuple(dict.fromkeys(self._remarks(entry)))
        return replace(
            passage, illustrated=post.illustrated, is_undone=post.void, remarks=remarks, spoiler=post.spoiler
        )

    def introduce(self, row: CharacterRow, secret: bool) -> Passage:
        """Return a character's background."""
        prose = self._in_words(row.background)
        return Passage(Kind.PROSE, speaker=row.who, prose=prose, secret=secret, story=prose)

    def _remarks(self, entry: EntryRow) -> Iterator[Remark]:
        post = entry.post
        # A round says last that it has begun a fight.
        for event in sorted(post.events, key=lambda event: event.outcome != Text("event-fight-starts")):
            told: list[Wording] = [*gist.of(event.outcome, self._catalog)]
            for sentence in told or ([event.outcome] if post.role is Role.DECISION else []):
                text = _TWO_STOPS.sub("", _ICON.sub("", self.say.plain(sentence)))
                yield Remark(text, entry.readers is not None or not event.is_public, post.spoiler)

    def _in_words(self, prose: str) -> str:
        return self.say.typed(_SUBTEXT.sub(r"\1", prose), lambda name: _MARKUP.sub(r"\\\g<0>", name))

    def _outcomes(self, events: Sequence[Event], marked: bool) -> tuple[Outcome, ...]:
        told = []
        for event in events:
            dice = tuple(filter(None, map(self.say, event.details)))
            told.append(Outcome(self.say(event.outcome), dice, not event.is_public and not marked))
        return tuple(outcome for outcome in told if outcome.text or outcome.dice)


def is_bookkeeping(entry: EntryRow, catalog: Catalog) -> bool:
    """Say whether an entry only keeps the accounts: dice, gear, counters, effects, a bare declaration.

    How a check went is story, and so is a death, a farewell or the end of a fight.
    """
    post = entry.post
    if entry.kind in (Kind.SCENE, Kind.REPORT) or post.role in _TURNS_OF_THE_STORY:
        return False
    if post.illustrated or without_asides(entry):
        return False
    return not any(any(gist.of(event.outcome, catalog)) for event in post.events)


def without_asides(entry: EntryRow) -> str:
    """Return what the story tells of an entry's prose. What the bot posts for someone, it posts whole."""
    is_whole = entry.post.keeps_asides or entry.kind in (Kind.NOTE, Kind.WHISPER, Kind.LETTER)
    return entry.prose if is_whole else story_of(entry.prose)


def arrivals(entry: EntryRow) -> list[str]:
    """Return the characters that an entry brings into its scene."""
    told = entry.post.events if entry.post.role is Role.ARRIVAL else ()
    return [one for event in told if event.is_public for one in mentions(event.outcome)]


def departures(entry: EntryRow) -> list[str]:
    """Return the characters that an entry takes out of its scene, or out of the story."""
    lines = (event.outcome for event in entry.post.events)
    told = (line for line in lines if isinstance(line, Text) and line.key in _DEPARTURES)
    return [one for line in told for one in mentions(line)]


def new_title(entry: EntryRow) -> str | None:
    """Return the title of the scene that an entry begins, if it begins one. It may be empty.

    A place's first post, with its seal and the campaign's name, begins none: it can follow much prose.
    """
    if entry.kind != Kind.SCENE or entry.post.seal:
        return None
    return entry.post.title if isinstance(entry.post.title, str) else ""


def _title(post: Post) -> Wording:
    if post.rounds:  # A round is told once, so its title need not say that it was mended.
        return post.rounds.title
    if post.role is Role.ENDING:  # The book says so itself, if nothing follows.
        return ""
    if post.void:
        return Text("turn-void", take=post.take)
    # A secret passage is marked as such, so its title need not say so too.
    return Text("line-action") if post.role is Role.SECRET else post.title
