"""What the bot keeps about the caller."""

from collections.abc import Iterator

from bot.game.clock import time_zones
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Panel, Reply, say
from bot.store import removal, users
from bot.store.documents import Button, Tone
from bot.store.rows import AdventureRow, CharacterRow, MemberRow
from rules.text import Text, Wording, listed


def tables(transaction: Transaction) -> list[CampaignContext]:
    """Return every campaign where the caller has a seat."""
    seats = users.campaigns_of(transaction.session.connection(), transaction.caller.user_id)
    return [ctx for campaign in seats if (ctx := transaction.context_of(campaign))]


def own_characters(ctx: CampaignContext, member: MemberRow) -> list[CharacterRow]:
    """Return the characters that are a member's own. NPCs are the campaign's."""
    return [row for row in ctx.owned(member) if row.owner == member.id and not row.npc]


def own_adventure(ctx: CampaignContext, member: MemberRow) -> AdventureRow | None:
    """Return the campaign's adventure, if that member brought it."""
    return ctx.prep if ctx.prep and ctx.prep.member_id == member.id else None


def narrators(ctx: CampaignContext) -> list[MemberRow]:
    """Return those who narrate, or have only left the seat to play."""
    return [member for member in ctx.members.values() if member.user_id and member.may_narrate]


def successors(ctx: CampaignContext, member: MemberRow) -> list[MemberRow]:
    """Return the others who still have a seat."""
    return [other for other in ctx.members.values() if other.user_id and other is not member]


def see(transaction: Transaction) -> Reply:
    """List the caller's data by campaign, and offer to export or erase it."""
    policy = [Text("privacy-policy"), Text("privacy-retention", days=removal.KEPT_FOR.days)]
    policy.append(Text("privacy-backups", days=transaction.services.backup_days))
    if not (seated := tables(transaction)):
        return Reply([*policy, Text("privacy-nothing")], Text("privacy-title"))
    panels = [Panel(ctx.campaign.name, list(_holdings(ctx))) for ctx in seated]
    export = Button(Text("privacy-export"), "privacy-export")
    erase = Button(Text("privacy-erase"), "privacy-ask", tone=Tone.DANGER)
    zone = time_zones.describe(transaction)
    controls = [export, erase, *([time_zones.change(time_zones.Request())] if zone else [])]
    return Reply([*policy, *zone], Text("privacy-title"), panels, controls)


def _holdings(ctx: CampaignContext) -> Iterator[Wording]:
    member = ctx.member
    yield Text("privacy-narrator" if member.may_narrate else "privacy-player")
    if ctx.campaign.posts_since:
        yield Text("privacy-posts")
    if rows := own_characters(ctx, member):
        yield Text("privacy-characters", names=listed(row.who for row in rows))
    if prep := own_adventure(ctx, member):
        yield Text("privacy-adventure", title=prep.adventure.title)
    yield Text(
        "privacy-entries", count=users.entry_count(ctx.session.connection(), ctx.campaign.id, member.id)
    )


def ask_erasure(transaction: Transaction) -> Reply:
    """Say what erasing would do, campaign by campaign, and ask for a confirming tap."""
    if not (seated := tables(transaction)):
        return say(Text("privacy-nothing"))
    warnings = [warning for ctx in seated for warning in _warnings(ctx)]
    confirm = Button(
        Text("privacy-confirm"), "privacy-erase", (str(transaction.caller.user_id),), Tone.DANGER
    )
    backups = Text("privacy-backups", days=transaction.services.backup_days)
    return say(Text("privacy-ask"), Text("privacy-ask-kept"), backups, *warnings, controls=[confirm])


def _warnings(ctx: CampaignContext) -> Iterator[Text]:
    member, name = ctx.member, ctx.campaign.name
    if member.may_narrate and not successors(ctx, member):
        yield Text("privacy-ask-alone", name=name)
        return
    if narrators(ctx) == [member]:
        yield Text("privacy-ask-last-narrator", name=name)
    if prep := own_adventure(ctx, member):
        yield Text("privacy-ask-adventure", name=name, title=prep.adventure.title)
    if lent := [row.who for row in own_characters(ctx, member) if row.borrower]:
        yield Text("privacy-ask-lent", names=listed(lent), count=len(lent))
