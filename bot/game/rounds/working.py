"""What the Dice button shows: a report's whole working, action by action, and the seals."""

from collections.abc import Iterator, Sequence

from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Panel, Reply
from bot.game.rounds.report_lines import ABRIDGED
from bot.store import history
from bot.store.documents import Button, Post, Tone
from bot.store.rows import EntryRow, Kind
from rules.dice.source import commitment
from rules.events import Event
from rules.text import Refusal, Text, Wording, key_of, public_side

ACTIONS_SHOWN = 150
"""A long batch has thousands, and putting them all into words at once would hold up other tables."""


def buttons(entry: EntryRow) -> list[Button]:
    """Return an entry's Dice button, if it has a working or a seal. The seal rides in the button's id."""
    seal = seal_of(entry.post)
    has_dice = entry.kind == Kind.REPORT or seal
    return [Button(Text("button-dice"), "dice", (str(entry.number), seal))] if has_dice else []


def is_seal(note: Wording) -> bool:
    """Say whether a post's note is a seed or a seal, which only Dice shows."""
    return key_of(note).startswith("seal-")


def seal_of(post: Post) -> str:
    """Return the seal that a post commits to, if any."""
    sealing = (note for note in post.notes if isinstance(note, Text) and note.key == "seal-next")
    return next((str(note.args["hash"]) for note in sealing), "")


def show(ctx: CampaignContext, number: str, seal: str = "", start: str = "0") -> Reply:
    """Show anyone the working of a report, or the seal of a post that has no more. Narrators see it all."""
    entry = readable(ctx, number)
    if seal not in ("", seal_of(entry.post)):
        raise Refusal("button-unknown")
    if entry.kind != Kind.REPORT:
        return Reply([Text("seal-explained"), *_seals(entry)], Text("button-dice"))
    events = [event for event in (*entry.post.events, *entry.post.changes) if event != ABRIDGED]
    first = journal.entry_number(start)
    after = first + ACTIONS_SHOWN
    lines = list(_working(events[first:after]))
    controls = [Button(Text("button-verify"), "verify", (number,))]
    if events[after:]:
        controls.insert(0, Button(Text("button-later-actions"), "dice", (number, "", str(after)), Tone.MAIN))
    seals = Panel(Text("dice-seals"), list(_seals(entry)))
    return Reply(lines, Text("dice-title", title=entry.post.title), [seals], controls)


def readable(ctx: CampaignContext, number: str) -> EntryRow:
    """Return the entry that a Dice button was made for, as the caller may read it, or refuse."""
    entry = history.entry(ctx.session, ctx.campaign.id, journal.entry_number(number))
    told = entry and viewer.of(ctx).entry(entry)
    if told is None or not buttons(told):
        raise Refusal("button-unknown")
    return told


def _working(events: Sequence[Event]) -> Iterator[Wording]:
    for event in events:
        # A batch of release 1.0 has each round's heading among its details too.
        said = [event.outcome, *(detail for detail in event.details if detail != event.outcome)]
        seen = [line for line in map(public_side, said) if line != ""]
        yield from (line if event.is_public else Text("dice-secret", line=line) for line in seen[:1])
        yield from (Text("dice-step", line=line) for line in seen[1:])


def _seals(entry: EntryRow) -> Iterator[Wording]:
    if record := entry.record:
        yield Text("seal-next", round=record.first, hash=commitment(record.seed))
    yield from filter(is_seal, entry.post.notes)
