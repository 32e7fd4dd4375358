"""Erasing a user from every campaign, in short steps.

Their seat is let go last, so an erasure that is cut short can simply be asked for again.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from sqlalchemy import Connection

from bot.game.adventures import opening, taking_back
from bot.game.characters import editing
from bot.game.core import journal
from bot.game.core.context import Caller, CampaignContext, Transaction, new_id
from bot.game.core.fairness import in_turn
from bot.game.core.reply import say
from bot.game.privacy import summary
from bot.game.privacy.redacting import Redactor
from bot.game.rolls import calls
from bot.game.run.game import Answer, Game
from bot.game.scenes import cast
from bot.game.story import notes, votes
from bot.game.turns import asks, queue
from bot.store import bulk, pictures, queries, removal, users
from bot.store.database import Database
from bot.store.rows import Kind, MemberRow, Status
from rules.character import Orders
from rules.language.catalog import Voice
from rules.text import Refusal, Text

T = TypeVar("T")
_THE_BOT = Caller(0, None, 0)
_PAST_THE_END = 2**31 - 1


async def erase(game: Game, caller: Caller, user: str) -> Answer:
    """Erase the caller, who has confirmed it."""
    if user != str(caller.user_id):
        raise Refusal("button-unknown")
    seats = await game.database.read(partial(users.campaigns_of, user=caller.user_id))
    for campaign in seats:
        await _erase_from(game, campaign, caller)
    await game.database.scrub()
    bans = await game.database.read(partial(users.campaigns_of, user=caller.user_id))
    done = Text("privacy-erased") if seats else Text("privacy-nothing")
    return Answer(say(done, Text("ban-outlives-erasure") if bans else ""))


async def _erase_from(game: Game, campaign: int, caller: Caller) -> None:
    async def step(work: Callable[[CampaignContext, MemberRow], T]) -> T | None:
        def seated(transaction: Transaction) -> T | None:
            ctx = transaction.context_of(campaign)
            member = ctx and next((m for m in ctx.members.values() if m.user_id == caller.user_id), None)
            return work(ctx, member) if ctx and member else None

        return await game.write(_THE_BOT, seated)

    if await step(_condemn_if_alone):
        await removal.destroy(game.database, campaign)
    elif redactor := await step(_withdraw):
        await _learn(game.database, caller, campaign, redactor)
        await step(partial(_redact_present, redactor))
        await _redact_past(game.database, caller, campaign, redactor)
        await step(_unseat)


def _condemn_if_alone(ctx: CampaignContext, member: MemberRow) -> bool:
    if alone := member.may_narrate and not summary.successors(ctx, member):
        removal.condemn(ctx.session.connection(), ctx.campaign.id, ctx.now)
    return alone


def _withdraw(ctx: CampaignContext, member: MemberRow) -> Redactor:
    """Take their characters out of play. One that is on loan stays with whoever plays it."""
    alias = Voice(ctx.catalog, ctx.campaign.language)(Text("privacy-alias"))
    for row in ctx.owned(member):
        if row.borrower == member.id:
            row.borrower = None
        if row.owner == member.id and not row.npc:
            editing.drop_portrait(ctx, row)
            row.background, row.proposed = "", None
        if row.owner == member.id and (row.borrower or row.npc):
            row.owner, row.borrower = row.borrower, None
    for scene in ctx.scenes():  # Anyone's question may name their characters.
        asks.clear(ctx, scene)
        votes.forget(ctx, scene, member.id)
    theirs = summary.own_characters(ctx, member)
    ids, note_key = {row.id for row in theirs}, partial(notes.key_for, member.id)
    redactor = Redactor(member.id, member.user_id or 0, ids, alias, ctx.system, note_key)
    if prep := summary.own_adventure(ctx, member):
        redactor.tables = {one.name: {text for _, text in one.rows} for one in prep.adventure.all_tables}
        _stop_adventure(ctx)
    for row in theirs:
        row.name, row.sightings = alias, ()
        cast.leave(ctx, row)
        bare = redactor.character(row.character)
        row.absorb(bare)
        row.status, row.side, row.orders, row.last_action = Status.RETIRED, bare.side, Orders(), None
    return redactor


def _stop_adventure(ctx: CampaignContext) -> None:
    """Take every scene out of the adventure. Its NPCs and places stay, like those of any narrator."""
    for scene in (one for one in ctx.scenes() if one.bookmark):
        opening.withdraw_vote(ctx, scene)
        scene.bookmark = None
        journal.announce(ctx, Text("privacy-no-adventure"), kind=Kind.NOTICE, scene=scene)


async def _learn(database: Database, caller: Caller, campaign: int, redactor: Redactor) -> None:
    def learn(page: list[bulk.Stored]) -> None:
        for row in page:
            if row["member_id"] == redactor.member:
                redactor.learn(bulk.decode(row))

    kinds = Kind.DECLARATION, Kind.AUDIT, Kind.NOTICE, Kind.SCENE
    async for page in bulk.Search(campaign, kinds).onward(database):
        await in_turn(caller, learn, page)


def _redact_present(redactor: Redactor, ctx: CampaignContext, member: MemberRow) -> None:
    for row in filter(None, map(ctx.character, redactor.words)):
        row.play = redactor.character(row.character).play
        row.last_action = row.last_action and redactor.declaration(row.last_action)
    for scene in ctx.scenes():
        scene.bulletin = replace(scene.bulletin, news=())
        scene.title = "" if scene.title in redactor.titles else scene.title
        if member.may_narrate:
            scene.narration = ""
            calls.end_all(ctx, scene)
        scene.fight, scene.held = redactor.fight(scene.fight), redactor.lines(scene.held)
        scene.rulings, scene.held_rulings = map(redactor.rulings, (scene.rulings, scene.held_rulings))
        if (lines := redactor.lines(scene.queue)) != scene.queue:
            scene.queue = lines
            queue.recheck(ctx, scene)


async def _redact_past(database: Database, caller: Caller, campaign: int, redactor: Redactor) -> None:
    """Newest first, so that a second attempt can still learn the words that the reports repeat."""
    search, before = bulk.Search(campaign, without=()), _PAST_THE_END
    while page := await database.read(partial(search.page, numbers=before > bulk.NUMBER, newest=True)):
        changes = await in_turn(caller, _redacted, redactor, page)
        # If someone amended an entry in the meantime, the page is read again.
        if not changes or await database.write(partial(_store, changes=changes)):
            before = page[-1]["number"]


def _redacted(redactor: Redactor, page: list[bulk.Stored]) -> list[tuple[bulk.Stored, bulk.Stored]]:
    entries = ((row, bulk.decode(row)) for row in page if redactor.concerns(row.values()))
    return [(row, bulk.encode(new)) for row, old in entries if (new := redactor.entry(old)) != old]


def _store(connection: Connection, changes: list[tuple[bulk.Stored, bulk.Stored]]) -> bool:
    return all(bulk.replace_entry(connection, old, new) for old, new in changes)


def _unseat(ctx: CampaignContext, member: MemberRow) -> None:
    if prep := summary.own_adventure(ctx, member):
        _stop_adventure(ctx)  # A narrator may have opened a scene in the meantime.
        ctx.session.delete(prep)
        ctx.prep = None
    for other in ctx.members.values():
        draft = queries.draft(ctx.session, ctx.campaign.id, other.id)
        if draft and (other is member or taking_back.is_kept_in(draft)):  # That would bring a title back.
            ctx.session.delete(draft)
    users.drop_direct_messages(ctx.session.connection(), ctx.campaign.id, member.user_id or 0)
    pictures.drop_illustrations(ctx.session.connection(), ctx.campaign.id, member.id)
    was_narrator = member.may_narrate
    if member.banned:  # The ban moves to a seat with no history.
        ctx.add(MemberRow(member.campaign_id, new_id(), member.user_id, banned=True))
    for name, blank in MemberRow(member.campaign_id, member.id, None).values().items():
        setattr(member, name, blank)
    if was_narrator and not summary.narrators(ctx):
        placed = [scene for scene in ctx.scenes() if scene.channel_id]
        for scene in [scene for scene in placed if ctx.cast(scene)] or placed[:1]:
            journal.announce(ctx, Text("privacy-no-narrator"), kind=Kind.NOTICE, scene=scene)
