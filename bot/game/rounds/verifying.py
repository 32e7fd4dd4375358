"""Checking a round's dice against the seed that was committed to."""

from bot.formats.record import check_record, write_record
from bot.game.core.context import CampaignContext
from bot.game.core.reply import File, Later, Reply
from bot.game.rounds import working
from bot.game.rounds.resolving import title
from bot.store import history
from bot.store.documents import RoundRecord
from rules.text import Refusal, Text


def verify(ctx: CampaignContext, round_number: int | None = None) -> Later:
    """Check a round of this scene, by default the last, and attach its record."""
    scene = ctx.scene_here
    entry = scene and history.report(ctx.session, ctx.campaign.id, scene.id, round_number or scene.round)
    record = entry.record if entry else None
    if record is None or (round_number and round_number > record.last):
        raise Refusal("verify-nothing")
    return _checking(record)


def verify_by_button(ctx: CampaignContext, number: str) -> Later:
    """Check the very report that Dice showed, even if its round was played again."""
    record = working.readable(ctx, number).record
    if record is None:
        raise Refusal("verify-nothing")
    return _checking(record)


def _checking(record: RoundRecord) -> Later:
    def check() -> Reply:
        data = write_record(record)
        file = File(f"round-{record.first}.json", data)
        return Reply([*check_record(data).lines, Text("verify-how")], title(record), files=[file])

    return check
