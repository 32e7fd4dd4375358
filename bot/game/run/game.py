"""Runs a use case in one transaction, and sees to what follows from it."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from itertools import chain
from typing import TypeAlias, TypeVar

from sqlalchemy import Connection
from sqlalchemy.orm import Session

from bot.game.adventures import autopilot
from bot.game.campaigns import absences, setup, threads
from bot.game.core import boards, closed_places, journal, viewer
from bot.game.core.closed_places import Edits
from bot.game.core.context import Caller, CampaignContext, StepRefused, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import Later, Reply
from bot.game.core.services import Services
from bot.game.core.sight import Blind, Lookup, Sight
from bot.game.core.workload import SlowWork
from bot.game.run.delivery import DeliveryBatch, hand_over
from bot.game.story import votes
from bot.game.turns import asks, attendance, schedule
from bot.store import history, queries, sessions
from bot.store.database import Database
from bot.store.documents import BeforeAfter, Post, Snapshot
from bot.store.pending_work import Route
from bot.store.rows import CharacterRow, EntryRow, Kind, OutboxRow, SceneRow
from rules.text import Refusal, Text

T = TypeVar("T")
UseCase: TypeAlias = Callable[[Transaction], Reply | Later]

_TRIES = 4
"""For a write whose slow work is outdated each time that it comes back."""
_REQUESTS_AT_ONCE = 5


@dataclass(slots=True)
class Answer:
    """A reply, with what the table has for this caller besides."""

    reply: Reply = field(default_factory=Reply)
    privileged: bool = False
    entries: Sequence[EntryRow] = ()
    letters: tuple[int, ...] = ()
    """The entries that come from the inbox, to be cleared once shown."""
    campaign_language: str | None = None


@dataclass(frozen=True, slots=True)
class Effects:
    """What a committed transaction leaves for the courier and the clock."""

    routes: Mapping[Route, DeliveryBatch | None]
    """Each with all that it has to deliver, if the transaction knows that."""
    due: datetime | None


class Game:
    """The way in to every use case."""

    def __init__(self, database: Database, services: Services) -> None:
        self.database = database
        self.services = services
        self.listeners: list[Callable[[Effects], None]] = []
        self.own_sight: Callable[[], Sight] = Blind
        """Compares places for what the bot does unasked. The client sets it."""

    async def read(self, caller: Caller, work: Callable[[Transaction], T]) -> T:
        """Run work that changes nothing."""
        caller = self._sighted(caller)

        def run(connection: Connection) -> T:
            with sessions.open_session(connection) as session:
                return work(Transaction(session, self.services, caller, writing=False))

        return await _to_the_end(partial(self.database.read, run))

    async def write(self, caller: Caller, work: Callable[[Transaction], T], name: str = "") -> T:
        """Run work, and commit all that it changed or, if it raises, nothing. `name` is for the journal."""
        caller, refused = self._sighted(caller), dict[Hashable, Refusal]()

        def run(slow_work: SlowWork | None, connection: Connection) -> tuple[T, Effects]:
            with sessions.open_session(connection) as session:
                transaction = Transaction(
                    session, self.services, caller, writing=True, slow_work=slow_work, refused=refused
                )
                return work(transaction), _conclude(transaction, name)

        slow_work = None
        for _ in range(_TRIES):
            try:
                result, _effects = await _to_the_end(
                    partial(self.database.write, partial(run, slow_work), lambda done: self.notify(done[1]))
                )
            except SlowWork as wanted:
                slow_work = await in_turn(caller, wanted.run)
            else:
                return result
        raise Refusal("kept-changing")

    def _sighted(self, caller: Caller) -> Caller:
        return replace(caller, sight=self.own_sight()) if isinstance(caller.sight, Blind) else caller

    def notify(self, effects: Effects) -> None:
        """Tell the courier and the clock that there is work."""
        for listener in self.listeners:
            listener(effects)

    async def answer(self, caller: Caller, use_case: UseCase, *, writes: str = "") -> Answer:
        """Run a use case for a user, as the write named `writes` if that is given."""
        work = partial(_serve, use_case)
        reply, answer = await (self.write(caller, work, writes) if writes else self.read(caller, work))
        answer.reply = await in_turn(caller, reply) if callable(reply) else reply
        return answer

    async def with_inbox(self, caller: Caller, reply: Reply) -> Answer:
        """Return a reply that is already made, with the caller's letters if they are at a table."""

        def open_campaign(transaction: Transaction) -> Reply:
            _ = transaction.context_here
            return reply

        return await self.answer(caller, open_campaign)

    async def clear_letters(self, caller: Caller, shown: tuple[int, ...]) -> None:
        """Take letters out of the caller's inbox, now that they have been shown."""

        def clear(transaction: Transaction) -> None:
            if ctx := transaction.context_here:
                ctx.member.inbox = tuple(number for number in ctx.member.inbox if number not in shown)

        await self.write(caller, clear)


async def _to_the_end(transaction: Callable[[], Awaitable[T]]) -> T:
    """Run a transaction again as long as a step is refused, or Discord must be asked about a place."""
    while True:
        try:
            return await transaction()
        except StepRefused:
            continue
        except Lookup as lookup:
            for start in range(0, len(lookup.requests), _REQUESTS_AT_ONCE):
                await asyncio.gather(*(ask() for ask in lookup.requests[start : start + _REQUESTS_AT_ONCE]))


def _serve(use_case: UseCase, transaction: Transaction) -> tuple[Reply | Later, Answer]:
    try:
        reply = use_case(transaction)
    except Refusal as refusal:
        for ctx in transaction.contexts[:1]:
            refusal.disclose(viewer.of(ctx).disclose)
        raise
    if not transaction.contexts or transaction.contexts[0] is not transaction.context_here:
        return reply, Answer()
    ctx = transaction.contexts[0]
    view = viewer.of(ctx)
    answer = Answer(
        privileged=view.secrets, letters=ctx.member.inbox, campaign_language=ctx.campaign.language
    )
    wanted = {*answer.letters}
    if not callable(reply):
        if ctx.caller.bot_muted and _posts_here(transaction):
            reply = replace(reply, lines=[*reply.lines, Text("post-held")])
        if ctx.has_opened_thread and setup.reads_posts(ctx):
            controls = [*reply.controls, threads.keep_earlier(ctx)]
            reply = replace(reply, lines=[*reply.lines, Text("thread-opened")], controls=controls)
        reply = reply.reworded(view.disclose)
        wanted.update(reply.entries)
    if wanted:
        fresh = (e for e in sessions.added(ctx.session, EntryRow) if e.number in wanted)
        found = {e.number: e for e in (*history.entries(ctx.session, ctx.campaign.id, wanted), *fresh)}
        clearance = view.clearance(entry.scene_id for entry in found.values())
        answer.entries = [*filter(None, (clearance.entry(found[number]) for number in sorted(found)))]
    return reply, answer


def _posts_here(transaction: Transaction) -> bool:
    posts = sessions.added(transaction.session, OutboxRow)
    return any(row.address == transaction.caller.channel_id for row in posts)


def _conclude(transaction: Transaction, name: str) -> Effects:
    """See to what follows from some work, and write it all."""
    session, caller, contexts = transaction.session, transaction.caller, transaction.contexts
    for ctx in contexts:
        if attendance.note_play(ctx) and ctx.member.absence:
            absences.come_back(ctx)
    edits = _edits(session)
    for ctx in contexts:
        if autopilot.follow(ctx, _touched(ctx, edits)):
            edits = _edits(session)
    scenes = [scene for ctx in contexts for scene in _follow_scenes(ctx, edits)]
    for ctx in contexts:
        closed_places.follow(ctx, edits)
    if name and contexts:
        _log_command(contexts[0], name, edits)
    routes = {Route(scene.campaign_id, scene.channel_id) for scene in scenes if scene.channel_id}
    routes.update(map(Route.of, sessions.added(session, OutboxRow)))
    if caller.muted and any(route.address == caller.channel_id for route in routes):
        raise Refusal("cannot-post")
    added = list(session.new)
    sessions.flush(session)
    due = min((scene.due_at for scene in scenes if scene.due_at), default=None)
    return Effects({route: hand_over(contexts[0], route, added) for route in routes}, due)


def _edits(session: Session) -> Edits:
    return [(row.as_stored(), row) for row in sessions.modified(session, CharacterRow)]


def _touched(ctx: CampaignContext, edits: Edits) -> list[SceneRow]:
    """Return each scene that changed, or whose cast did."""
    session, campaign = ctx.session, ctx.campaign.id
    changed = sessions.added(session, SceneRow) + sessions.modified(session, SceneRow)
    cast = [*sessions.added(session, CharacterRow), *chain.from_iterable(edits)]
    touched = {row.id for row in changed if row.campaign_id == campaign}
    touched |= {row.scene_id for row in cast if row.campaign_id == campaign and row.scene_id}
    return [ctx.scene_by_id(scene) for scene in touched]


def _follow_scenes(ctx: CampaignContext, edits: Edits) -> list[SceneRow]:
    """Redraw and reschedule those scenes."""
    scenes = _touched(ctx, edits)
    for scene in scenes:
        boards.redraw(scene)
        asks.follow(ctx, scene)
        votes.follow(ctx, scene)
        schedule.follow(ctx, scene)
    cast = [*sessions.added(ctx.session, CharacterRow), *(row for _, row in edits)]
    if any(row is ctx.party for row in cast):  # Its goods are on the board wherever there is a hero.
        with_heroes = queries.scenes_with_heroes(ctx.session, ctx.campaign.id)
        for other in filter(None, with_heroes - {scene.id for scene in scenes}):
            scenes.append(ctx.scene_by_id(other))
            boards.redraw(scenes[-1])
    return scenes


def _log_command(ctx: CampaignContext, name: str, edits: Edits) -> None:
    """Make sure that the journal has this command: its interaction id, and what it did to characters."""
    new = sessions.added(ctx.session, EntryRow)
    entry = new[-1] if new else journal.record(ctx, Kind.AUDIT, Post(name), readers=())
    entry.interaction_id = ctx.caller.interaction_id
    pairs = [(old.character, row.character) for old, row in edits if old.character != row.character]
    if pairs and not any(row.image for row in new):
        entry.image = BeforeAfter(
            Snapshot({c.id: c for c, _ in pairs}), Snapshot({c.id: c for _, c in pairs})
        )
