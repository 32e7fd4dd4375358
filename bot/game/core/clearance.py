"""What one reader may be told of the journal. It needs no database, so it can go to a thread."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from bot.store.documents import Post
from bot.store.rows import EntryRow, Kind
from rules.events import Event
from rules.text import Wording, is_veiled, unveil

_NOT_PLAYED = (Kind.NOTE, Kind.LETTER, Kind.WHISPER)


@dataclass(frozen=True, slots=True)
class Clearance:
    """The one filter between the journal and a reader. By default, the reader is anyone at the table."""

    member: str | None = None
    secrets: bool = False
    """They read what narrators do."""
    closed: frozenset[str] = frozenset()
    """The scenes that they may not read."""
    open: frozenset[str] | None = frozenset()
    """What the veils that they see through are about. None is every veil."""
    left_out: frozenset[str] = frozenset()
    """The scenes that were taken out of the story. Their notes and letters are still read."""

    def allows(self, kind: str, readers: Collection[str] | None, scene: str | None) -> bool:
        """Say whether they may read an entry."""
        if kind == Kind.AUDIT or (scene in self.left_out and kind not in _NOT_PLAYED):
            return False
        is_theirs = self.member in (readers or ())
        if scene in self.closed:  # Narrators are sent every secret, whether or not they can view its place.
            return is_theirs and not (self.secrets and kind == Kind.LETTER)
        return is_theirs or readers is None or self.secrets

    def entry(self, entry: EntryRow) -> EntryRow | None:
        """Return an entry as they may read it, if they may."""
        if not self.allows(entry.kind, entry.readers, entry.scene_id):
            return None
        post = self.post(entry.post)
        return entry if post == entry.post else replace(entry, post=post)

    def post(self, post: Post) -> Post:
        """Return a post with the events that they may know of."""
        return replace(post, events=self.events(post.events), changes=self.events(post.changes))

    def events(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """Return those of some events that they may know of."""
        return tuple(self.event(event) for event in events if event.is_public or self.secrets)

    def event(self, event: Event) -> Event:
        """Lift an event's veils."""
        if self.open == frozenset():
            return event
        return replace(
            event, outcome=self.disclose(event.outcome), details=(*map(self.disclose, event.details),)
        )

    def disclose(self, wording: Wording) -> Wording:
        """Lift the veils that hide nothing from them. A voice gives the public side of the others."""
        return unveil(wording, self) if is_veiled(wording) else wording

    def __contains__(self, about: object) -> bool:
        """Say whether a veil about something stays, for `unveil`."""
        return self.open is not None and about not in self.open
