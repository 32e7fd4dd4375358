"""The journal around a round that is mended: what is undone with a take, and what waits for the next round.

Each entry keeps the number of the round that it belongs to, so the story is in the order of those numbers.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.game.turns import queue
from bot.store import history
from bot.store.documents import Role, RoundRecord, Turn
from bot.store.limits import TEXT_LIMIT
from bot.store.rows import EntryRow, Kind, SceneRow


def since(ctx: CampaignContext, scene: SceneRow, record: RoundRecord) -> list[EntryRow]:
    """Return the report of the last round's latest take, and all that its scene has had since."""
    return _from_report(history.from_round(ctx.session, scene, record.first))


def narrations(entries: Sequence[EntryRow]) -> list[str]:
    """Return what the narrators have told among some entries, with a report or apart."""
    return [entry.prose for entry in entries if entry.prose and _is_told(entry)]


def undo(ctx: CampaignContext, scene: SceneRow, record: RoundRecord) -> None:
    """Mark a take's report and narration as undone, and file what came after it."""
    entries = history.from_round(ctx.session, scene, record.first)
    # The prose of someone who came out of hiding was posted with the report, and will be with the next.
    unposted = {(line.actor, queue.prose_of(ctx, line)) for line in record.lines if not line.posted}
    own = [entry for entry in entries if entry.round == record.first]
    for entry in own:
        speaker = entry.post.speaker
        if entry.kind == Kind.PROSE and entry.prose and speaker and (speaker.id, entry.prose) in unposted:
            _void(ctx, entry, record)
    for entry in _from_report(entries):
        if _is_told(entry):
            _void(ctx, entry, record)
        else:  # A gift or an arrival holds during the next take, so it comes before it.
            _file(ctx, entry, record.first if entry.kind == Kind.EVENT else record.first + 1)
    scene.turns = _turns(ctx, scene, own)


def resume(ctx: CampaignContext, scene: SceneRow, record: RoundRecord) -> None:
    """Give the round that is now open what was written for it, before the last one was mended."""
    ahead = history.from_round(ctx.session, scene, record.first + 1)
    for entry in ahead:
        _file(ctx, entry, scene.round)
    scene.turns = _turns(ctx, scene, ahead) | dict(scene.turns)


def undone_narration(ctx: CampaignContext, scene: SceneRow, round_number: int) -> str:
    """Return the narration of a round's undone take, as much as one post holds, unless it is told anew."""
    entries = history.from_round(ctx.session, scene, round_number)
    if narrations(_from_report(entries)):
        return ""
    undone = [entry for entry in entries if entry.post.void and narrations([entry])]
    text = ""
    for prose in narrations([entry for entry in undone if entry.post.take == undone[-1].post.take]):
        if len(longer := f"{text}\n\n{prose}".strip()) <= TEXT_LIMIT:
            text = longer
    return text


def _is_told(entry: EntryRow) -> bool:
    return entry.kind == Kind.REPORT or entry.post.role is Role.NARRATION


def _from_report(entries: Sequence[EntryRow]) -> list[EntryRow]:
    start = max((entry.number for entry in entries if entry.post.role is Role.REOPENING), default=0)
    first = min((e.number for e in entries if e.kind == Kind.REPORT and e.number > start), default=None)
    return [entry for entry in entries if first and entry.number >= first]


def _void(ctx: CampaignContext, copy: EntryRow, record: RoundRecord) -> None:
    entry = ctx.entry(copy.number)
    if entry is None or entry.post.void:
        return
    entry.round, post = record.first, replace(entry.post, void=True, take=record.take)
    if entry.kind == Kind.REPORT or post.retracted:  # A report's message has a seal, so it is never edited.
        entry.post = post
    else:
        journal.revise(ctx, entry, post, entry.prose)


def _file(ctx: CampaignContext, copy: EntryRow, round_number: int) -> None:
    if copy.round != round_number and (entry := ctx.entry(copy.number)):
        entry.round = round_number


def _turns(ctx: CampaignContext, scene: SceneRow, entries: Sequence[EntryRow]) -> dict[str, Turn]:
    """Work out from a round's entries what each character has written in it."""
    cast, turns = {row.id: row for row in ctx.cast(scene)}, dict[str, Turn]()
    for entry in entries:
        post = entry.post
        if entry.kind == Kind.SCENE:
            turns.clear()
        if post.void or post.retracted or not (post.speaker and (row := cast.get(post.speaker.id))):
            continue
        turn, declares = turns.get(row.id, Turn()), entry.kind == Kind.DECLARATION
        if declares:
            turn = replace(turn, entries=(*turn.entries, entry.number))
        if entry.readers is None and (entry.prose if declares else entry.kind == Kind.PROSE and not row.npc):
            turn = replace(turn, posts=(*turn.posts, entry.number))
        turns[row.id] = turn
    return turns
