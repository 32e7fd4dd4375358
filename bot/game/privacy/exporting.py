"""A copy of the caller's data, as JSON. It tells a player nothing that they could not read in play."""

import gzip
from base64 import b64encode
from collections.abc import AsyncIterator
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pydantic_core import to_json

from bot.formats.transcript.spans import Speaker
from bot.game.adventures import taking_back
from bot.game.core.clearance import Clearance
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import File, Reply
from bot.game.privacy import summary
from bot.game.run.game import Answer, Game
from bot.game.story import authorship
from bot.store import bulk, pictures, queries
from bot.store.database import Database
from bot.store.limits import FILE_LIMIT, MEGABYTE
from bot.store.rows import CharacterRow, EntryRow, Kind, MemberRow
from rules.effects import visible
from rules.text import Refusal, Text

FORMAT, VERSION = "narratrice-personal-data", 1
_PICTURES_LIMIT = 2 * MEGABYTE
"""For each campaign."""
_SEAT = (
    "narrator",
    "seat_kept",
    "time_zone",
    "away_until",
    "absence",
    "attendance",
    "wants_dm",
    "muted",
    "banned",
    "saved_rolls",
)
_CHARACTER = ("name", "status", "side", "sheet", "orders", "proposed", "background")


async def export(game: Game, caller: Caller) -> Answer:
    """Give the caller their seats, characters, adventures, uploads, writings and letters."""
    seats = await game.read(caller, _seats)
    for member, data in seats:
        speaker = Speaker(game.services.catalog, caller.language, member.narrator)
        async for page in bulk.Search(member.campaign_id).onward(game.database):
            data["journal"] += await in_turn(caller, _theirs, page, member, speaker)
        data["pictures"] = [picture async for picture in _pictures(game.database, member)]
    document = {"format": FORMAT, "version": VERSION, "user_id": str(caller.user_id)}
    file = await in_turn(caller, _pack, document | {"campaigns": [data for _, data in seats]})
    return Answer(Reply([Text("privacy-exported")], files=[file]))


async def _pictures(database: Database, member: MemberRow) -> AsyncIterator[bytes]:
    """Yield the latest pictures that a member posted. They leave room in the file for all their writings."""
    campaign, room = member.campaign_id, _PICTURES_LIMIT
    for number in await database.read(partial(pictures.illustrated, campaign=campaign, member=member.id)):
        row = await database.read(partial(pictures.illustration, campaign=campaign, entry=number))
        if row is None or (room := room - len(row.webp)) < 0:
            return
        yield b64encode(row.webp)


def _seats(transaction: Transaction) -> list[tuple[MemberRow, dict[str, Any]]]:
    return [(ctx.member, _describe(ctx, ctx.member)) for ctx in summary.tables(transaction)]


def _describe(ctx: CampaignContext, member: MemberRow) -> dict[str, Any]:
    draft = queries.draft(ctx.session, ctx.campaign.id, member.id)
    prep = summary.own_adventure(ctx, member)
    return {
        "name": ctx.campaign.name,
        "server_id": str(ctx.campaign.guild_id),
        **{name: getattr(member, name) for name in _SEAT},
        "characters": [_character(ctx, row) for row in summary.own_characters(ctx, member)],
        "open_votes": [
            {"question": vote.question, "choice": vote.choices[vote.ballots[member.id]]}
            for scene in ctx.scenes()
            for vote in scene.votes
            if member.id in vote.ballots
        ],
        "adventure": prep and prep.adventure,
        "unconfirmed_upload": b64encode(draft.data) if draft and not taking_back.is_kept_in(draft) else None,
        "pictures": [],
        "journal": [],
    }


def _character(ctx: CampaignContext, row: CharacterRow) -> dict[str, Any]:
    portrait = queries.portrait(ctx.session, ctx.campaign.id, row.id) if row.has_portrait else None
    play = row.play if ctx.member.narrator else replace(row.play, effects=tuple(visible(row.play.effects)))
    described = {name: getattr(row, name) for name in _CHARACTER} | asdict(play)
    return described | {"portrait": portrait and b64encode(portrait.png)}


def _theirs(page: list[bulk.Stored], member: MemberRow, speaker: Speaker) -> list[dict[str, Any]]:
    rows = (
        row
        for row in page
        if row["member_id"] == member.id
        or row["kind"] == Kind.NOTE
        or f'"{member.id}"' in (row["readers"] or "")
    )
    return [
        _entry(entry, member, speaker)
        for entry in map(bulk.decode, rows)
        if member.id in (entry.member_id, *(entry.readers or ()), *dict(entry.post.written_by))
    ]


def _entry(entry: EntryRow, member: MemberRow, speaker: Speaker) -> dict[str, Any]:
    post, authored = entry.post, entry.member_id == member.id
    told: dict[str, Any] = {
        "at": entry.at,
        "kind": entry.kind,
        "prose": authorship.words_of(entry, member.id),
    }
    # An audit entry names one of their commands, or keeps an earlier version of one of their posts.
    clearance = Clearance(member.id, member.narrator)
    if clearance.entry(entry) or (authored and entry.kind == Kind.AUDIT):
        events = clearance.events((*post.events, *post.changes))
        lines = (speaker.plain(line) for event in events for line in (event.outcome, *event.details))
        told |= {"title": speaker.plain(post.title), "speaker": post.speaker and post.speaker.name}
        told["lines"] = [line for line in lines if line]
    return {name: value for name, value in told.items() if value}


def _pack(document: dict[str, Any]) -> File:
    if len(data := to_json(document, indent=1)) <= FILE_LIMIT:
        return File("narratrice-data.json", data)
    if len(data := gzip.compress(data, 6)) <= FILE_LIMIT:
        return File("narratrice-data.json.gz", data)
    raise Refusal("privacy-too-big", limit=FILE_LIMIT // MEGABYTE)
