"""Journal entries in words, for every format. They come with only what their reader may know."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.formats.transcript.spans import Sentence, Speaker
from bot.store.rows import CharacterRow, EntryRow, Kind
from rules.events import Event
from rules.language.catalog import Catalog
from rules.text import Text, Who, Wording, key_of, mentions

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
_CURTAINS = ("scene-opens", "scene-begins")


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
    title: str
    speaker: Who | None
    prose: str
    outcomes: tuple[Outcome, ...]
    changes: tuple[Outcome, ...]
    secret: bool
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
        outcomes, changes = self._outcomes(post.events, secret), self._outcomes(post.changes, secret)
        if not (entry.prose or post.illustrated or outcomes or changes or entry.kind == Kind.SCENE):
            return None
        # A secret passage is marked as such, so its title need not say so too.
        title = self.say.plain(Text("line-action") if post.title == Text("line-secret") else post.title)
        if post.void:
            title = self.say.plain(Text("turn-void", take=post.take))
        if entry.kind == Kind.REPORT:
            title = self.say.plain(_round_alone(post.title))
        passage = Passage(entry.kind, title, post.speaker, entry.prose, outcomes, changes, secret)
        return replace(passage, illustrated=post.illustrated, is_undone=post.void)

    def introduce(self, row: CharacterRow, secret: bool) -> Passage:
        """Return a character's background."""
        return Passage(Kind.PROSE, "", row.who, row.background, (), (), secret)

    def _outcomes(self, events: Sequence[Event], marked: bool) -> tuple[Outcome, ...]:
        told = []
        for event in events:
            if not _is_a_curtain(event):
                dice = tuple(
                    filter(None, (self.say(line) for line in event.details if line != event.outcome))
                )
                told.append(Outcome(self.say(event.outcome), dice, not event.is_public and not marked))
        return tuple(outcome for outcome in told if outcome.text or outcome.dice)


def corrects(entry: EntryRow) -> bool:
    """Say whether an entry tells its scene's last round again, with the same dice."""
    return key_of(entry.post.title) == "correct-title"


def reopens(entry: EntryRow) -> bool:
    """Say whether an entry undoes its scene's last round."""
    return any(event.outcome == Text("reopened") for event in entry.post.events)


def narrates(entry: EntryRow) -> bool:
    """Say whether an entry is a narrator's own telling."""
    return entry.kind == Kind.PROSE and key_of(entry.post.title) == "narration-title"


def arrivals(entry: EntryRow) -> list[str]:
    """Return the characters that an entry brings into its scene."""
    told = (event.outcome for event in entry.post.events if event.is_public)
    return [one for line in told if key_of(line) == "enters" for one in mentions(line)]


def _round_alone(title: Wording) -> Wording:
    """A round is told once, so its title need not say that it was mended."""
    while isinstance(title, Text) and title.key in ("correct-title", "with-take"):
        title = title.args["title"]
    return title


def _is_a_curtain(event: Event) -> bool:
    """Say whether an event only announces a scene, as the chapter's heading does."""
    return key_of(event.outcome) in _CURTAINS
