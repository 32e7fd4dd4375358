"""Exporting a campaign: one consistent view of the present, then the history page by page."""

import re
from dataclasses import dataclass, replace
from functools import partial

from bot.formats.campaign.writing import Writer
from bot.game.core import closed_places, rights, viewer
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import File, Reply
from bot.game.core.sight import sift
from bot.game.run.game import Answer, Game
from bot.store import bulk, history, pictures
from bot.store.database import Database
from bot.store.limits import FILE_LIMIT, MEGABYTE
from bot.store.rows import EntryRow, Kind, SceneRow
from rules.language.names import fold
from rules.text import Refusal, Text, listed

_NOTES = (Kind.NOTE,)
_HISTORY = tuple(kind for kind in Kind if kind not in (Kind.AUDIT, Kind.NOTE))
_KINDS = (*_NOTES, *_HISTORY)
_PORTRAITS_A_PAGE = 20
_NAMED = 10


@dataclass(frozen=True, slots=True)
class _View:
    present: bulk.Present
    scene: str | None
    declarations: list[EntryRow]
    """The entries that hold the open rounds' prose and the maps. However old, they are never left out."""
    history: bulk.Search
    last_entry: int
    entries: int
    date: str


async def export(game: Game, caller: Caller) -> Answer:
    """Give a narrator the whole campaign as one file."""
    view = await game.read(caller, _look)
    writer = await in_turn(caller, Writer, view.present, view.scene)
    await in_turn(caller, writer.add_entries, view.declarations)
    portraits = await _add_portraits(game.database, caller, view, writer)
    for kinds in (_NOTES, _HISTORY):  # However old a note is, it is still in use.
        async for page in replace(view.history, kinds=kinds).backward(game.database, view.last_entry + 1):
            if not await in_turn(caller, _add_page, view, writer, page):
                break
    unseen = await _add_illustrations(game.database, caller, view, writer)
    old, faces = max(0, view.entries - writer.entries), portraits - writer.portraits
    name, limit = view.present.campaign.name, FILE_LIMIT // MEGABYTE
    lines = [Text("archive-exported", name=name), Text("archive-keep-private")]
    lines += [Text("archive-old-left-out", count=old, limit=limit)] if old else []
    lines += [Text("archive-portraits-left-out", count=faces)] if faces else []
    lines += [Text("archive-pictures-left-out", count=unseen)] if unseen else []
    if rows := writer.left_out:
        names = listed([*(row.name for row in rows[-_NAMED:]), "…" if len(rows) > _NAMED else ""])
        lines.append(Text("archive-characters-left-out", count=len(rows), names=names))
    file = File(f"{file_stem(name)}-{view.date}.jsonl.gz", writer.finish(old, faces))
    return Answer(Reply(lines, files=[file]))


def file_stem(name: str) -> str:
    """Reduce a campaign's name to what any file system takes."""
    return "-".join(re.findall(r"[a-z0-9]+", fold(name))) or "campaign"


def _look(transaction: Transaction) -> _View:
    ctx = transaction.context()
    rights.require_narrator(ctx)
    connection, search = ctx.session.connection(), bulk.Search(ctx.campaign.id, _KINDS, without=("image",))
    present = bulk.present(ctx.session, ctx.campaign)
    _mark_closed_scenes(ctx, present.scenes)
    numbers = {line.entry for scene in present.scenes for line in (*scene.queue, *scene.held) if line.entry}
    numbers |= {n for scene in present.scenes for turn in scene.turns.values() for n in turn.entries}
    numbers |= {scene.map_entry for scene in present.scenes if scene.map_entry}
    declarations = history.entries(ctx.session, ctx.campaign.id, numbers)
    scene, date = ctx.scene_here.id if ctx.scene_here else None, ctx.now.date().isoformat()
    return _View(present, scene, declarations, search, ctx.last_entry, search.count(connection), date)


def _mark_closed_scenes(ctx: CampaignContext, scenes: list[SceneRow]) -> None:
    """A file has no permissions, so it marks the scenes that were closed. It is for one who reads all."""
    view = viewer.of(ctx)
    if closed := sift(scenes, lambda scene: not view.opens(scene.id)):
        places = dict.fromkeys(Text("mention-channel", id=scene.place or 0) for scene in closed)
        raise Refusal("archive-closed", places=listed(places))
    apart = {scene.id for scene in sift(scenes, lambda scene: closed_places.is_apart(ctx, scene.place))}
    scenes[:] = [replace(scene, private=scene.private or scene.id in apart) for scene in scenes]


async def _add_portraits(database: Database, caller: Caller, view: _View, writer: Writer) -> int:
    """Add the players' portraits first, in case there is no room for all. Return how many there are."""
    rows = sorted(view.present.characters, key=lambda row: row.npc)
    ids, count = [row.id for row in rows if row.has_portrait], 0
    for start in range(0, len(ids), _PORTRAITS_A_PAGE):
        some = ids[start : start + _PORTRAITS_A_PAGE]
        found = await database.read(partial(bulk.portraits_of, campaign=view.history.campaign, some=some))
        await in_turn(caller, writer.add_portraits, found)
        count += len(found)
    voices = await database.read(partial(pictures.voices_of, campaign=view.history.campaign))
    await in_turn(caller, writer.add_voices, voices)
    return count + sum(voice.png is not None for voice in voices)


async def _add_illustrations(database: Database, caller: Caller, view: _View, writer: Writer) -> int:
    """Give the newest pictures the room that the story has left. Return how many have none."""
    campaign = view.history.campaign
    numbers = await database.read(partial(pictures.illustrated, campaign=campaign))
    left_out = len(numbers)
    for number in (number for number in numbers if number in writer.illustrated):
        row = await database.read(partial(pictures.illustration, campaign=campaign, entry=number))
        if row and not await in_turn(caller, writer.add_illustration, row):
            break
        left_out -= 1
    return left_out


def _add_page(view: _View, writer: Writer, page: list[bulk.Stored]) -> bool:
    written = {entry.number for entry in view.declarations}
    return writer.add_entries([bulk.decode(row) for row in page if row["number"] not in written])
