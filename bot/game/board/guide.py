"""Finding one's bearings: help, and the campaign at a glance."""

from bot.game.campaigns import ending, setup
from bot.game.characters import approving
from bot.game.core import viewer
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Panel, Reply
from bot.game.core.sight import sift
from bot.game.rulebook import reading
from bot.game.story import todo
from bot.game.turns import awaiting
from bot.store import queries
from bot.store.documents import Button
from bot.store.rows import CharacterRow, SceneRow, Status
from rules.text import Text, Wording, listed
from rules.written import WrittenSystem


def help_here(transaction: Transaction) -> Reply:
    """Say what this user can do next in this place."""
    ctx = transaction.context_here
    if ctx is None:
        games = listed(option.label for option in setup.systems(transaction))
        return Reply([Text("help-nowhere", systems=games)], Text("help-title"))
    if ctx.campaign.ending:
        undo = [ending.UNDO] if ctx.member.narrator else []
        return Reply([Text("campaign-ended")], Text("help-title"), controls=[ending.BOOK, *undo])
    if ctx.member.narrator:
        own_game = Text("help-own-game") if isinstance(ctx.system, WrittenSystem) else ""
        lines = [Text("help-narrating"), Text("help-narrator-commands"), own_game]
    else:
        lines = [
            Text("posts-hint") if setup.reads_posts(ctx) else "",
            Text("help-board"),
            Text("help-handful"),
        ]
    rules = Button(Text("button-rules"), "rules")
    return Reply([_next_step(ctx)], Text("help-title"), [Panel("", lines)], [rules])


def rules_in_brief(ctx: CampaignContext) -> Reply:
    """Sum up the campaign's game."""
    if isinstance(ctx.system, WrittenSystem):
        return reading.show(ctx)
    return Reply([Text(f"{ctx.system.key}-brief")], ctx.system.label)


def _next_step(ctx: CampaignContext) -> Wording:
    """Say what the table expects of the caller."""
    member, cast = ctx.member, ctx.cast(ctx.scene_here)
    mine = [row for row in ctx.owned(member) if row.status != Status.RETIRED and not row.npc]
    scenes = [ctx.scene_by_id(one) for one in dict.fromkeys(row.scene_id for row in mine) if one]
    for scene in viewer.of(ctx).scenes(scenes):
        if due := [row.who for row in awaiting.undeclared(ctx, scene) if row.player == member.id]:
            return Text("next-declare", names=listed(due), round=scene.round, channel=scene.channel_id or 0)
        for row in mine:
            if checks := awaiting.owed_checks(ctx, scene, row):
                return Text("next-roll", name=row.who, checks=checks, channel=scene.channel_id or 0)
    if member.narrator:
        if unapproved := [row.who for row in approving.waiting(ctx)]:
            return Text("next-approve", names=listed(unapproved))
        if all(row.npc for row in cast):
            has_heroes = any(not row.npc and row.status == Status.ACTIVE for row in ctx.roster())
            return Text("next-heroes" if has_heroes else "next-players")
        has_begun = (ctx.scene_here and ctx.scene_here.queue) or any(row.npc for row in cast)
        return Text("next-resolve" if has_begun else "next-npc")
    return todo.standing(ctx)


def overview(ctx: CampaignContext, missing_permissions: Wording) -> Reply:
    """Show the campaign: its narrators, places, scenes, house rules, and what the bot lacks here."""
    campaign, view = ctx.campaign, viewer.of(ctx)
    places = sift(queries.places_of(ctx.session, campaign.id), lambda place: view.views(place.channel_id))
    narrators = (Text("mention-user", id=member.user_id) for member in ctx.narrators if member.user_id)
    lines = [
        Text("ending-notice") if campaign.ending else "",
        Text("overview-system", system=ctx.system.label),
        Text("overview-narrators", users=listed(narrators)),
        Text("overview-places", places=listed(Text("mention-channel", id=one.channel_id) for one in places)),
    ]
    rules = [setup.heading(ctx, rule) for rule in setup.rules_of(ctx) if rule.key in campaign.house.rules]
    problems = [missing_permissions]
    seen = view.among(ctx.roster())
    played = {row.scene_id for row in seen}
    scenes = view.scenes(scene for scene in ctx.scenes() if scene.blocked or scene.id in played)
    problems += [Text("overview-blocked", channel=scene.channel_id or 0) for scene in scenes if scene.blocked]
    panels = [
        Panel(Text("overview-scenes"), _scene_lines(scenes, seen)),
        Panel(Text("overview-rules"), rules or [Text("overview-no-rule")]),
        Panel(Text("overview-problems"), problems),
    ]
    return Reply(lines, campaign.name, panels)


def _scene_lines(scenes: list[SceneRow], seen: list[CharacterRow]) -> list[Wording]:
    lines: list[Wording] = []
    for scene in scenes:
        if names := [row.who for row in seen if row.scene_id == scene.id]:
            channel = Text("mention-channel", id=scene.channel_id) if scene.channel_id else ""
            place = listed([channel, scene.title], " ")
            lines.append(Text("overview-scene", place=place, round=scene.round, names=listed(names)))
    return lines or [Text("overview-nobody")]
