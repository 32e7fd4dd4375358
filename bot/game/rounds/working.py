"""What a report keeps behind its buttons: Dice has its whole working, and Verify its seed and its seals."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.formats.record import check_record, write_record
from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import File, Later, Panel, Reply
from bot.game.rounds.report_lines import ABRIDGED
from bot.store import history
from bot.store.documents import Button, Post, RoundRecord, Tone
from bot.store.rows import EntryRow, Kind
from rules.events import Event
from rules.text import Refusal, Text, Wording, public_side

ACTIONS_SHOWN = 150
"""A long batch has thousands, and putting them all into words at once would hold up other tables."""


def buttons(entry: EntryRow) -> list[Button]:
    """Return an entry's Dice button, if it has a working or a seal. The seal rides in the button's id."""
    seal = entry.post.seal.hash if entry.post.seal else ""
    has_dice = entry.kind == Kind.REPORT or seal
    return [Button(Text("button-dice"), "dice", (str(entry.number), seal))] if has_dice else []


def show(ctx: CampaignContext, number: str, seal: str = "", start: str = "0") -> Reply:
    """Show anyone the working of a report, or the seal of a post that has no more. Narrators see it all."""
    entry = _readable(ctx, number)
    if seal and not (entry.post.seal and entry.post.seal.hash == seal):
        raise Refusal("button-unknown")
    if entry.kind != Kind.REPORT:
        return Reply([Text("seal-explained"), *_seal(entry.post)], Text("button-dice"))
    events = [event for event in (*entry.post.events, *entry.post.changes) if event != ABRIDGED]
    first = journal.entry_number(start)
    after = first + ACTIONS_SHOWN
    lines = list(_working(events[first:after]))
    controls = [Button(Text("button-verify"), "verify", (number,))]
    if events[after:]:
        controls.insert(0, Button(Text("button-later-actions"), "dice", (number, "", str(after)), Tone.MAIN))
    return Reply(lines, Text("dice-title", title=entry.post.title), controls=controls)


def verify(ctx: CampaignContext, round_number: int | None = None) -> Later:
    """Check a round of this scene, by default the last, and attach its record."""
    scene = ctx.scene_here
    entry = scene and history.report(ctx.session, ctx.campaign.id, scene.id, round_number or scene.round)
    if not (entry and entry.record) or (round_number or 0) > entry.record.last:
        raise Refusal("verify-nothing")
    return partial(_checked, entry.post, entry.record)


def verify_by_button(ctx: CampaignContext, number: str) -> Later:
    """Check the very report that Dice showed, even if its round was played again."""
    entry = _readable(ctx, number)
    if entry.record is None:
        raise Refusal("verify-nothing")
    return partial(_checked, entry.post, entry.record)


def _readable(ctx: CampaignContext, number: str) -> EntryRow:
    """Return the entry that a Dice button was made for, as the caller may read it, or refuse."""
    entry = ctx.entry(journal.entry_number(number))
    told = entry and viewer.of(ctx).entry(entry)
    if told is None or not buttons(told):
        raise Refusal("button-unknown")
    return told


def _working(events: Sequence[Event]) -> Iterator[Wording]:
    for event in events:
        seen = [line for line in map(public_side, (event.outcome, *event.details)) if line != ""]
        yield from (line if event.is_public else Text("dice-secret", line=line) for line in seen[:1])
        yield from (Text("dice-step", line=line) for line in seen[1:])


def _checked(report: Post, record: RoundRecord) -> Reply:
    file = File(f"round-{record.first}.json", write_record(record))
    lines = [*check_record(file.data).lines, Text("verify-how")]
    seed = Text("seal-seed", round=record.first, seed=record.seed)
    return Reply(lines, report.title, [Panel(Text("dice-seals"), [seed, *_seal(report)])], files=[file])


def _seal(post: Post) -> list[Text]:
    return [Text("seal-next", round=post.seal.round, hash=post.seal.hash)] if post.seal else []
