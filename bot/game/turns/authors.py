"""Telling people when a narrator changes what they wrote, since an edited message notifies nobody."""

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.store.documents import Post
from bot.store.rows import EntryRow
from rules.events import Event
from rules.text import Text


def tell_of_change(ctx: CampaignContext, entry: EntryRow, prose: str) -> None:
    """Call this before an entry gets new prose. The letter quotes none: only its author could erase that."""
    author = ctx.members.get(entry.member_id or "")
    if author and author is not ctx.member and ctx.member.narrator and entry.prose not in ("", prose):
        news = Text("prose-edited-letter" if prose else "prose-removed-letter", round=entry.round or 1)
        journal.send_letter(ctx, [author], Post(events=(Event(news),)))
