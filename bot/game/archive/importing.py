"""Importing a campaign. It is built in limbo a page at a time, then given its place in one short step."""

import secrets
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Connection

from bot.formats.campaign.packing import unpacked_size
from bot.formats.campaign.past import Page
from bot.formats.campaign.reading import Host, Reader
from bot.game.archive import resuming
from bot.game.campaigns import capacity, setup
from bot.game.core import journal
from bot.game.core.context import Caller, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import Reply, say
from bot.game.core.settings import CAMPAIGN_SETTINGS, LANGUAGE, POSTS
from bot.game.run.game import Answer, Game
from bot.store import bulk, removal
from bot.store.database import Database
from bot.store.rows import PlaceRow
from rules.text import Refusal, Text, listed

_TIME_ALLOWED = timedelta(hours=1)
"""After this long, the purge takes an import for one that a crash cut short."""


async def check_place(game: Game, caller: Caller) -> None:
    """Refuse a place that the caller may not have, before anything is downloaded."""
    await game.read(caller, setup.claim_place)
    await game.read(caller, capacity.require_space)


async def import_campaign(game: Game, caller: Caller, data: bytes) -> Answer:
    """Make a new campaign from a file, in the caller's place. If anything is refused, nothing is left."""
    services, campaign = game.services, secrets.randbits(62)
    host = Host(
        services.systems, services.catalog, [r for r in CAMPAIGN_SETTINGS if r not in (LANGUAGE, POSTS)]
    )
    size = await in_turn(caller, unpacked_size, data)
    await game.read(caller, partial(capacity.require_space, more=size))
    reader = await in_turn(caller, Reader, data, campaign, host)
    try:
        await _build(game.database, caller, reader, services.clock())
        await game.read(caller, partial(capacity.require_space, arriving=campaign))
        return await game.answer(caller, partial(_install, reader), writes="campaign import")
    except Exception:
        await removal.destroy(game.database, campaign)
        raise


async def _build(database: Database, caller: Caller, reader: Reader, now: datetime) -> None:
    present = reader.present
    campaign = replace(present.campaign, removed_at=now + _TIME_ALLOWED - removal.KEPT_FOR)
    await _add_rows(database, [campaign, *present.characters, *filter(None, [present.prep])])
    while page := await in_turn(caller, reader.next_page):
        await database.write(partial(_add_page, page=page))
    for scene in present.scenes:
        scene.read_in = None if scene.private else caller.channel_id
    await _add_rows(database, [*present.members, *present.scenes])  # The history has now completed these.


async def _add_rows(database: Database, rows: list[object]) -> None:
    for start in range(0, len(rows), bulk.PAGE):
        await database.write(partial(bulk.add_rows, rows=rows[start : start + bulk.PAGE]))


def _add_page(connection: Connection, page: Page) -> None:
    bulk.add_portraits(connection, page.portraits)
    bulk.add_entries(connection, page.entries)
    bulk.add_rows(connection, page.others)


def _install(reader: Reader, transaction: Transaction) -> Reply:
    guild = setup.claim_place(transaction)
    ctx = transaction.context_here = transaction.context_of(reader.present.campaign.id)
    if ctx is None:
        raise Refusal("archive-too-slow")
    ctx.campaign.guild_id, ctx.campaign.removed_at = guild, None
    transaction.session.add(PlaceRow(transaction.caller.channel_id, ctx.campaign.id))
    ctx.member.narrator, ctx.member.seat_kept, ctx.member.banned = True, False, False
    if reader.scene and resuming.fits_here(ctx, ctx.scene_by_id(reader.scene)):
        resuming.settle(ctx, ctx.scene_by_id(reader.scene))
    here = journal.scene_here(ctx)
    others = [
        Text("archive-user", user=m.user_id)
        for m in ctx.members.values()
        if m.may_narrate and m.user_id and m is not ctx.member
    ]
    waiting = len(reader.present.casts().keys() - {None, here.id})
    return say(
        Text("archive-imported", name=ctx.campaign.name, system=ctx.system.label),
        Text("archive-players-keep"),
        Text("campaign-ended") if ctx.campaign.ending else "",
        Text("archive-other-narrators", users=listed(others)) if others else "",
        Text("archive-scenes-waiting", count=waiting) if waiting else "",
        Text("archive-history-partial", count=reader.past.omitted) if reader.past.omitted else "",
    )
