"""Journal entries in words, for every format. They come with only what their reader may know."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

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
_TURNS_OF_THE_STORY = (Role.ARRIVAL, Role.TIME_PASSING, Role.DECISION, Role.ENDING)
_SUBTEXT = re.compile(r"^(> )?-# ", re.MULTILINE)
_MARKUP = re.compile(r"[\\`*~|]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True, slots=True)
class Outcome:
    """Something that happened, and the dice behind it."""

    text: Sentence
    dice: tuple[Sentence, ...]
    secret: bool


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


class Teller:
    """Tells entries to the players or, with their secrets, to a narrator."""

    def __init__(self, catalog: Catalog, language: str, secrets: bool) -> None:
        self.language, self.secrets = language, secrets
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
        prose = self._in_words(without_asides(entry))
        if not (prose or post.illustrated or outcomes or changes or entry.kind == Kind.SCENE):
            return None
        title = self.say.plain(_title(post))
        passage = Passage(entry.kind, title, post.speaker, prose, outcomes, changes, secret)
        return replace(passage, illustrated=post.illustrated, is_undone=post.void)

    def introduce(self, row: CharacterRow, secret: bool) -> Passage:
        """Return a character's background."""
        return Passage(Kind.PROSE, speaker=row.who, prose=self._in_words(row.background), secret=secret)

    def _in_words(self, prose: str) -> str:
        return self.say.typed(_SUBTEXT.sub(r"\1", prose), lambda name: _MARKUP.sub(r"\\\g<0>", name))

    def _outcomes(self, events: Sequence[Event], marked: bool) -> tuple[Outcome, ...]:
        told = []
        for event in events:
            dice = tuple(filter(None, map(self.say, event.details)))
            told.append(Outcome(self.say(event.outcome), dice, not event.is_public and not marked))
        return tuple(outcome for outcome in told if outcome.text or outcome.dice)


def is_bookkeeping(entry: EntryRow) -> bool:
    """Say whether an entry only keeps the accounts: dice, gear, counters, effects, a bare declaration."""
    if entry.prose or entry.post.illustrated:
        return False
    return entry.kind not in (Kind.SCENE, Kind.REPORT) and entry.post.role not in _TURNS_OF_THE_STORY


def without_asides(entry: EntryRow) -> str:
    """Return what the story tells of an entry's prose. What the bot posts for someone, it posts whole."""
    is_whole = entry.post.keeps_asides or entry.kind in (Kind.NOTE, Kind.WHISPER, Kind.LETTER)
    return entry.prose if is_whole else story_of(entry.prose)


def arrivals(entry: EntryRow) -> list[str]:
    """Return the characters that an entry brings into its scene."""
    told = entry.post.events if entry.post.role is Role.ARRIVAL else ()
    return [one for event in told if event.is_public for one in mentions(event.outcome)]


def _title(post: Post) -> Wording:
    if post.rounds:  # A round is told once, so its title need not say that it was mended.
        return post.rounds.title
    if post.void:
        return Text("turn-void", take=post.take)
    # A secret passage is marked as such, so its title need not say so too.
    return Text("line-action") if post.role is Role.SECRET else post.title
