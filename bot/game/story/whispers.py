"""What stays between one player and the narrators."""

from bot.game.core import journal, naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.story import audiences, writing
from bot.game.story.audiences import NARRATORS
from bot.store.documents import Button, Post
from bot.store.rows import CharacterRow, Kind
from rules.language.names import Option, is_named
from rules.text import Refusal, Text, listed


def recipients(ctx: CampaignContext) -> list[Option]:
    """Offer those whom the caller can whisper to."""
    return audiences.options(ctx) if ctx.member.narrator else [NARRATORS]


def whisper(ctx: CampaignContext, to: str, *, text: str) -> Reply:
    """Whisper to the narrators or, as a narrator, to some characters. None learns of the others."""
    speaker = audiences.signatory(ctx)
    if is_named(to, NARRATORS, ctx.catalog) != bool(speaker):
        raise Refusal("whisper-to-narrators" if speaker else "whisper-to-players")
    if not (prose := journal.clean_prose(text)):
        raise Refusal("whisper-empty")
    if speaker:
        post = Post(Text("whisper-from", name=speaker.who), buttons=(_reply_button(speaker.id),))
        journal.send_letter(ctx, [ctx.member, *ctx.narrators], post, prose, Kind.WHISPER, ping=True)
        return say(Text("whisper-sent-narrators"))
    rows = naming.several(ctx, to, audiences.heroes(ctx), everywhere=True)
    for row in rows:
        _whisper_to(ctx, row, prose)
    return say(Text("whisper-sent", names=listed(row.who for row in rows)))


def reply_form(ctx: CampaignContext, to: str) -> Reply:
    """Ask for the answer to a whisper. Whichever whisper a player taps, theirs goes to the narrators."""
    return writing.prose_form(Text("whisper-form"), "whisper", to if ctx.member.narrator else NARRATORS.key)


def _whisper_to(ctx: CampaignContext, row: CharacterRow, prose: str) -> None:
    post = Post(Text("whisper-to", name=row.who), buttons=(_reply_button(row.id),))
    journal.send_letter(ctx, [ctx.members[row.player or ""]], post, prose, Kind.WHISPER, ping=True)


def _reply_button(character: str) -> Button:
    return Button(Text("whisper-button-reply"), "whisper-reply", (character,))
