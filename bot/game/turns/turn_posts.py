"""A character's one post of the round: its prose, with its action and its move.

What the table may know is in a public entry, which is posted if it has prose. The rest is in a private one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext
from bot.game.turns import authors, slots
from bot.store.documents import Line, Post, Role, Turn
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow
from rules.action import DEFEND
from rules.common import legality
from rules.events import Event
from rules.state import State
from rules.text import Text, Wording, listed


class TurnPost:
    """Make it before a character's lines change, so that it knows the entries of those that go."""

    def __init__(self, ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> None:
        self._ctx, self._scene, self._row = ctx, scene, row
        numbers = {*self._turn.entries, *(line.entry for line in self._lines() if line.entry)}
        found = map(ctx.entry, sorted(numbers))
        self._entries = [entry for entry in found if entry and entry.kind == Kind.DECLARATION]
        self._public = _main(entry for entry in self._entries if entry.readers is None)
        self._private = _main(
            entry for entry in self._entries if entry.readers is not None and viewer.of(ctx).entry(entry)
        )

    @property
    def public_prose(self) -> str:
        """What the table has been given to read."""
        return self._public.prose if self._public else ""

    @property
    def private_prose(self) -> str:
        """What was written out of the table's sight, if the caller may read it."""
        return self._private.prose if self._private else ""

    @property
    def is_secret(self) -> bool:
        """Whether the action is secret or, with no action, the prose that one left behind."""
        if action := next((line for line in self._lines() if line.declaration), None):
            return action.secret
        return bool(self._secret_prose)

    @property
    def was_sent_back(self) -> bool:
        """Whether the public prose was written for a line that was sent back."""
        return bool(self._public and self._public.prose and self._public.post.role is Role.SENT_BACK)

    @property
    def prose(self) -> str:
        """The prose to go on from, which `write` replaces."""
        if self._is_private:
            return self.private_prose or self.public_prose
        return self.public_prose or self.private_prose

    def write(self, prose: str | None = None, mark: Wording = "") -> None:
        """File the character's lines as they now stand. None keeps the prose, and "" removes it."""
        row, lines = self._row, self._lines()
        public, private = self._placed(prose)
        is_rewritten = prose is not None and not self._is_private
        aside = self._public if self.was_sent_back and public and not is_rewritten else None
        others = [entry for entry in self._entries if entry.readers is None and entry is not aside]
        shown, public = (_main(others), "") if aside else (self._public, public)
        # An NPC's action is a surprise, unless its narrator writes about it.
        told = [line for line in lines if not (row.hidden or line.secret) and (public or not row.npc)]
        # A line that is already private stays its author's, even if the character has been lent since.
        elsewhere = {e.number for e in self._entries if e.readers is not None and e is not self._private}
        untold = [line for line in lines if line not in told and line.entry not in elsewhere]
        opened = self._save(shown, self._post(told, mark), public, None)
        rest = self._post(untold)
        if self.is_secret or (private and private == self._secret_prose):
            rest = replace(rest, title=Text("line-secret"), role=Role.SECRET)
        closed = self._save(self._private, rest, private, self._readers(rest))
        filed = {line: replace(line, entry=opened, posted=True) for line in told}
        filed |= {line: replace(line, entry=closed, posted=False) for line in untold}
        self._scene.queue = tuple(filed.get(line, line) for line in self._scene.queue)
        for entry in others:  # A turn has one post, though a line sent back had made it two.
            if entry is not shown:
                journal.retract(self._ctx, entry)
        posts = [number for number in self._turn.posts if not self._public or number != self._public.number]
        entries = (aside.number if aside else None, opened, closed)
        self._note(filter(None, entries), [*posts, *([opened] if opened and public else [])])

    def mark_sent_back(self, line: Line) -> None:
        """Mark the post of a line that was dropped, so that its prose is not read with the next action."""
        entry = None if self.was_sent_back else self._public
        if entry and entry.prose and entry.number == line.entry and not entry.post.void:
            post = replace(entry.post, title=Text("turn-sent-back"), role=Role.SENT_BACK, events=())
            journal.revise(self._ctx, entry, post, entry.prose)
            self.write()

    def drop(self, line: Line) -> None:
        """Take a line that has left the queue out of its post. The prose stays."""
        ctx, scene = self._ctx, self._scene
        self._note((entry.number for entry in self._entries), self._turn.posts)
        entry = ctx.entry(line.entry)
        if entry is None or entry.readers is not None:
            return
        if not entry.prose:
            journal.retract(ctx, entry)
        elif self._is_undone(entry):
            self._void(entry)
        else:
            others = [other for other in (*scene.queue, *scene.held) if other.entry == entry.number]
            post = replace(entry.post, title="", role=Role.NONE, events=self._post(others).events)
            journal.amend(ctx, entry, post, entry.prose)

    @property
    def _is_private(self) -> bool:
        """Whether what is written now stays out of the table's sight."""
        return self._row.hidden or self.is_secret

    @property
    def _secret_prose(self) -> str:
        return self.private_prose if self._private and self._private.post.role is Role.SECRET else ""

    @property
    def _turn(self) -> Turn:
        return self._scene.turns.get(self._row.id, Turn())

    def _lines(self) -> list[Line]:
        return [line for line in self._scene.queue if line.actor == self._row.id]

    def _note(self, entries: Iterable[int], posts: Iterable[int]) -> None:
        self._scene.turns = {**self._scene.turns, self._row.id: Turn(tuple(entries), tuple(posts))}

    def _placed(self, prose: str | None) -> tuple[str, str]:
        """Return the public prose and the private prose, once `prose` has replaced what it goes on from."""
        public, private = self.public_prose, self.private_prose
        if prose is None:
            return public, private
        if not self._is_private:
            return prose, private if public else ""
        return (public, prose) if private or prose not in ("", public) else (prose, "")

    def _post(self, lines: Sequence[Line], title: Wording = "") -> Post:
        events = _events(self._ctx, self._ctx.stored_state(self._scene), lines)
        return Post(title, self._row.who, events, take=self._scene.take)

    def _readers(self, post: Post) -> tuple[str, ...]:
        ctx, row = self._ctx, self._row
        if not viewer.at(ctx, self._scene).may_hear(listed(event.outcome for event in post.events)):
            return ()
        if self._private and self._private.readers and self._private.prose:
            return self._private.readers
        author = ctx.member.id if ctx.member.id in (row.owner, row.borrower) else row.player
        return (author,) if author else ()

    def _save(
        self, old: EntryRow | None, post: Post, prose: str, readers: tuple[str, ...] | None
    ) -> int | None:
        """Return the entry that now holds this, if there is anything to hold."""
        ctx = self._ctx
        if old and not old.post.void and old.readers == readers and _says(old, post, prose):
            return old.number
        if old and old.readers is readers is None and not self._is_undone(old):
            authors.tell_of_change(ctx, old, prose)
        if old and old.prose and self._is_undone(old):
            self._void(old)
        elif old and old.prose and prose and old.readers == readers:
            journal.amend(ctx, old, post, prose)
            return old.number
        elif old and old.readers == readers:
            journal.retract(ctx, old)
        if prose and readers is None:
            return journal.publish(ctx, self._scene, Kind.DECLARATION, post, prose).number
        if prose or post.events:
            return journal.record(
                ctx, Kind.DECLARATION, post, prose, scene=self._scene, readers=readers
            ).number
        return None

    def _is_undone(self, entry: EntryRow) -> bool:
        return entry.round == self._scene.round and entry.post.take != self._scene.take

    def _void(self, entry: EntryRow) -> None:
        if not entry.post.void:
            journal.revise(self._ctx, entry, replace(entry.post, void=True), entry.prose)


def correct(ctx: CampaignContext, state: State, number: int, lines: Iterable[Line]) -> None:
    """Have a post of a round that is over say what its lines now are. The prose stays."""
    entry = ctx.entry(number)
    if entry is None or entry.post.retracted:
        return
    told = [line for line in lines if line.entry == number and not (line.secret and entry.readers is None)]
    events = _events(ctx, state, told)
    if entry.readers:
        events = tuple(event for event in events if viewer.at(ctx).may_hear(event.outcome))
    if events == entry.post.events:
        return
    if entry.prose and entry.readers is None:
        post = replace(entry.post, title=Text("turn-edited"), role=Role.NONE, events=events)
        journal.revise(ctx, entry, post, entry.prose)
    else:  # It has no message to edit.
        entry.post = replace(entry.post, events=events)


def _events(ctx: CampaignContext, state: State, lines: Iterable[Line]) -> tuple[Event, ...]:
    action_first = sorted(lines, key=lambda line: line.declaration is None)
    return tuple(Event(_summary(ctx, state, line)) for line in action_first)


def _main(entries: Iterable[EntryRow]) -> EntryRow | None:
    return max(entries, key=lambda entry: (bool(entry.prose), entry.number), default=None)


def _says(entry: EntryRow, post: Post, prose: str) -> bool:
    return (entry.post.role, entry.post.events, entry.prose) == (post.role, post.events, prose)


def _summary(ctx: CampaignContext, state: State, line: Line) -> Wording:
    if (action := line.declaration) is None:
        return Text("turn-move", to=line.to)
    summary = slots.summary(ctx, state, action)
    if legality.is_hostile(ctx.system, state, action):
        return Text("turn-attack", action=summary)
    return Text("turn-defence" if action.action == DEFEND else "turn-action", action=summary)
