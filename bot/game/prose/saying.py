"""Prose sent with /say or Write. It is posted whole, and what it leaves to ask is asked in private."""

from dataclasses import replace

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.prose.playing import Playing
from bot.game.prose.reading import Reading
from bot.game.story import writing
from bot.game.turns import asks
from bot.store.documents import Played
from bot.store.rows import CharacterRow
from rules.reading.asides import story_of


def speak(
    ctx: CampaignContext, character: str | None = None, webp: bytes | None = None, *, text: str | None = None
) -> Reply:
    """Post prose under a character's name, and play it."""
    reply = writing.speak(ctx, character, webp, text=text)
    if reply.form or writing.is_narration(ctx, character):
        return reply
    played = play(ctx, writing.speaker(ctx, character), journal.clean_prose(text))
    return replace(reply, lines=[*reply.lines, *played.lines], controls=played.controls or reply.controls)


def play(ctx: CampaignContext, row: CharacterRow, prose: str, former: str = "") -> Reply:
    """Play a character's prose, but for what the `former` prose that it replaces already said."""
    scene = journal.scene_here(ctx)

    def read(text: str) -> Reading:
        return Reading(ctx, scene, text, story_of(text), [row], in_public=False)

    before = Played(read=(*old.own,), done=old.at_once()) if former and (old := read(former)) else Played()
    playing = Playing(ctx, scene, read(prose), before)
    playing.play()
    receipts = [line for receipt in playing.receipts for line in receipt.lines]
    questions = [event.outcome for ask in playing.asks for event in ask.events]
    afterthoughts = next((receipt.controls for receipt in playing.receipts if receipt.controls), ())
    return Reply([*receipts, *questions], controls=asks.buttons(playing.asks) or afterthoughts)
