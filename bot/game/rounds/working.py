"""What the Dice button shows: a report's whole working, action by action, and the seals."""

from collections.abc import Callable, Iterator, Sequence

from bot.game import journal, rights
from bot.game.context import CampaignContext
from bot.game.reply import Panel, Reply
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
    told = [event for event in (*entry.post.events, *entry.post.changes) if event != ABRIDGED]
    events = [event for event in told if ctx.member.narrator or event.privy is None]
    first = journal.entry_number(start)
    after = first + ACTIONS_SHOWN
    lines = list(_working(events[first:after], _as_read(ctx)))
    controls = [Button(Text("button-verify"), "verify", (number,))]
    if events[after:]:
        controls.insert(0, Button(Text("button-later-actions"), "dice", (number, "", str(after)), Tone.MAIN))
    seals = Panel(Text("dice-seals"), list(_seals(entry)))
    return Reply(lines, Text("dice-title", title=entry.post.title), [seals], controls)


def readable(ctx: CampaignContext, number: str) -> EntryRow:
    """Return the entry that a Dice button was made for, or refuse."""
    entry = history.entry(ctx.session, ctx.campaign.id, journal.entry_number(number))
    if entry is None or not buttons(entry) or entry.scene_id in rights.closed_scenes(ctx):
        raise Refusal("button-unknown")
    return entry


def _as_read(ctx: CampaignContext) -> Callable[[Wording], Wording]:
    """Return what lifts the veils that the caller may see through, and drops the rest."""
    if ctx.member.narrator:
        return lambda line: line
    ctx.owned(ctx.member)  # Only the characters that have been read can be known to be theirs.
    disclose = rights.guarded(ctx, [ctx.member.id]).disclose
    return lambda line: public_side(disclose(line))


def _working(events: Sequence[Event], read: Callable[[Wording], Wording]) -> Iterator[Wording]:
    for event in events:
        # A batch of release 1.0 has each round's heading among its details too.
        said = [event.outcome, *(detail for detail in event.details if detail != event.outcome)]
        seen = [line for line in map(read, said) if line != ""]
        yield from (line if event.privy is None else Text("dice-secret", line=line) for line in seen[:1])
        yield from (Text("dice-step", line=line) for line in seen[1:])


def _seals(entry: EntryRow) -> Iterator[Wording]:
    if record := entry.record:
        yield Text("seal-next", round=record.first, hash=commitment(record.seed))
    yield from filter(is_seal, entry.post.notes)
