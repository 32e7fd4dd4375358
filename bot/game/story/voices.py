"""Names with no sheet that a narrator speaks under. The campaign remembers them, with their portraits."""

from sqlalchemy import select

from bot.game.core.context import CampaignContext, new_id
from bot.store.limits import VOICE_LIMIT
from bot.store.rows import VoiceRow
from rules.language.names import Option, clean_name, fold


def remembered(ctx: CampaignContext) -> list[VoiceRow]:
    """Return the campaign's voices, the last used first."""
    query = select(VoiceRow).filter_by(campaign_id=ctx.campaign.id).order_by(VoiceRow.used_at.desc())
    return list(ctx.session.scalars(query))


def suggestions(ctx: CampaignContext, _filled: dict[str, str]) -> list[Option]:
    """Offer a narrator the voices that have spoken."""
    return [Option(voice.name, voice.name) for voice in remembered(ctx)] if ctx.member.narrator else []


def named(ctx: CampaignContext, typed: str) -> VoiceRow:
    """Return a voice by its name or its id. A new one may take the place of the one longest silent."""
    name, known = clean_name(typed), remembered(ctx)
    if voice := next((one for one in known if one.id == typed or fold(one.name) == fold(name)), None):
        voice.used_at = ctx.now
        return voice
    for forgotten in known[VOICE_LIMIT - 1 :]:
        ctx.session.delete(forgotten)
    return ctx.add(VoiceRow(ctx.campaign.id, new_id(), name, ctx.now))
