"""Creating a campaign, and setting its rules and places."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.game.campaigns import capacity, threads
from bot.game.core import boards, journal, rights
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Menu, Panel, Reply, say
from bot.game.core.settings import AUTOPILOT, CAMPAIGN_SETTINGS, DEADLINE, LANGUAGE, PAUSED, POSTS
from bot.game.turns import queue, schedule
from bot.store import queries
from bot.store.documents import Button, Tone
from bot.store.rows import CampaignRow, Kind, PlaceRow
from rules.house import Setting, Value
from rules.language.names import Option, clean_name, pick
from rules.system import System
from rules.text import Refusal, Text
from rules.written import WrittenSystem


def systems(transaction: Transaction) -> list[Option]:
    """Return the games that can be played."""
    return [Option(key, system.label) for key, system in transaction.services.systems.items()]


def create(transaction: Transaction, name: str, system: str, language: str | None = None) -> Reply:
    """Create a campaign in the caller's place, with the caller as its narrator."""
    catalog = transaction.services.catalog
    game = transaction.services.systems[pick(system, systems(transaction), catalog, Text("what-system")).key]
    tongue = pick(language or transaction.caller.language, LANGUAGE.choices, catalog, LANGUAGE.label).key
    ctx = found(transaction, clean_name(name), game.key, tongue)
    if isinstance(game, WrittenSystem):
        # The file itself is stored, so that a later release cannot change the table's rules.
        ctx.system = first = game.first_game(tongue)
        ctx.campaign.house = replace(ctx.campaign.house, game=first.text)
    journal.scene_here(ctx)
    offers = list(_offers(ctx, game))
    created = Text("campaign-created", name=ctx.campaign.name, system=ctx.system.label)
    lines, controls = [line for line, _ in offers], [control for _, control in offers]
    return say(created, *lines, Text("campaign-next"), controls=controls)


def _offers(ctx: CampaignContext, game: System) -> Iterator[tuple[Text, Button | Menu]]:
    """Yield what a new campaign's narrator may want at once, each with the control that gives it."""
    if isinstance(game, WrittenSystem):
        yield Text("game-first"), Menu(Text("game-menu-starters"), "game-use", (), game.starters)
    elif game.suggested_rule:
        yield Text(f"{game.key}-suggestion"), _turn_on(game.suggested_rule)
    if ctx.services.reads_messages:
        yield Text("campaign-posts"), _turn_on(POSTS)


def _turn_on(rule: Setting) -> Button:
    return Button(Text("button-turn-on", rule=rule.label), "setting", (rule.key, "on"), Tone.MAIN)


def found(transaction: Transaction, name: str, system: str, language: str) -> CampaignContext:
    """Bind an empty campaign to the caller's place, if they may have it, and seat them as narrator."""
    guild = claim_place(transaction)
    campaign = CampaignRow(secrets.randbits(62), guild, name, system, language, transaction.now)
    transaction.session.add_all([campaign, PlaceRow(transaction.caller.channel_id, campaign.id)])
    ctx = transaction.context_here = transaction.open_context(queries.Located(campaign))
    ctx.member.narrator = True
    return ctx


def claim_place(transaction: Transaction) -> int:
    """Refuse a place where the caller may not put a new campaign. Return its server."""
    caller = transaction.caller
    if caller.guild_id is None:
        raise Refusal("server-only")
    if outer := transaction.context_around():
        if queries.place(transaction.session, caller.channel_id):
            raise Refusal("place-taken", name=outer.campaign.name)
        _claim_from(outer)
        transaction.contexts.remove(outer)
    capacity.require_campaign_room(transaction, caller.guild_id)
    return caller.guild_id


def _claim_from(outer: CampaignContext) -> None:
    """Refuse to take a thread from the campaign around it without leave, or from under its players."""
    if not (outer.member.narrator or outer.caller.manages_server):
        raise Refusal("place-inside", name=outer.campaign.name)
    if outer.cast(outer.scene_here):
        raise Refusal("place-in-use", channel=outer.caller.channel_id)


def rules_of(ctx: CampaignContext) -> Sequence[Setting]:
    """Return everything that can be set, the game's own house rules first."""
    return (*ctx.system.house_rules, *CAMPAIGN_SETTINGS)


def _value_of(ctx: CampaignContext, rule: Setting) -> Value:
    """Return a setting's value in this campaign."""
    if rule is POSTS:
        return ctx.campaign.posts_since is not None
    return ctx.campaign.language if rule is LANGUAGE else ctx.campaign.house.value(rule)


def reads_posts(ctx: CampaignContext) -> bool:
    """Say whether ordinary posts are read. The host may have stopped that since a narrator turned them on."""
    return ctx.services.reads_messages and ctx.campaign.posts_since is not None


def heading(ctx: CampaignContext, rule: Setting) -> Text:
    """Name a setting, with its value."""
    return Text("setting-heading", label=rule.label, value=rule.show(_value_of(ctx, rule)))


def rule_named(ctx: CampaignContext, typed: str) -> Setting:
    """Return the setting meant."""
    return pick(typed, rules_of(ctx), ctx.catalog, Text("what-rule"))


def settings(ctx: CampaignContext, rule: str | None = None, value: str | None = None) -> Reply:
    """List the settings, show one, or change one."""
    if not ctx.member.seat_kept:  # The settings give no secret away.
        rights.require_narrator(ctx)
    if rule is None and value is not None:
        raise Refusal("setting-which")
    shown = [rule_named(ctx, rule)] if rule else rules_of(ctx)
    if value is None:
        panels = [Panel(heading(ctx, r), [Text("setting-about", key=r.key, about=r.note)]) for r in shown]
        return Reply([Text("settings-how")], Text("settings-title"), panels)
    [setting] = shown
    typed = pick(value, setting.choices, ctx.catalog, setting.label).key if setting.choices else value
    change(ctx, setting, setting.read(typed))
    line = Text("setting-changed", label=setting.label, value=setting.show(_value_of(ctx, setting)))
    told = [Text("posts-on" if ctx.campaign.posts_since else "posts-off")] if setting is POSTS else []
    journal.announce(ctx, line, *told, kind=Kind.NOTICE)
    if setting is AUTOPILOT and ctx.is_on_autopilot and not ctx.campaign.house.value(DEADLINE):
        day = Button(Text("autopilot-button-deadline"), "setting", (DEADLINE.key, "24h"))
        return say(line, Text("autopilot-no-deadline"), controls=[day])
    return say(line)


def change(ctx: CampaignContext, setting: Setting, value: Value) -> None:
    """Give a setting a value, without a word."""
    campaign, changed = ctx.campaign, value != _value_of(ctx, setting)
    if setting is LANGUAGE:
        campaign.language = str(value)
    elif setting is POSTS:
        if value and not ctx.services.reads_messages:
            raise Refusal("posts-unavailable")
        campaign.posts_since = (campaign.posts_since or ctx.caller.interaction_id) if value else None
    else:
        rules = {key: kept for key, kept in campaign.house.rules.items() if key != setting.key}
        if value != setting.default:
            rules[setting.key] = value
        campaign.house = replace(campaign.house, rules=rules)
    if setting is AUTOPILOT and ctx.prep:
        ctx.prep.progress = replace(ctx.prep.progress, waits=False)
    if setting is AUTOPILOT and not value and ctx.member.seat_kept:
        ctx.member.narrator, ctx.member.seat_kept = True, False
    for scene in ctx.scenes() if changed else ():
        boards.redraw(scene)
        if (
            setting is DEADLINE
            or (setting is PAUSED and not value)
            or (setting is AUTOPILOT and scene.pace.lapsed)
        ):
            schedule.restart_clock(ctx, scene)
        queue.recheck(ctx, scene)


def bind(transaction: Transaction, channel: int, parent: int | None, remove: bool = False) -> Reply:
    """Bind another place to the caller's campaign, or let one go. It works in a thread that is left out."""
    ctx = transaction.context_around() or transaction.context()
    rights.require_steward(ctx)
    bound = queries.place(ctx.session, channel)
    around = queries.locate(ctx.session, channel, parent, lock=False)
    is_ours = around is not None and around.campaign is ctx.campaign
    if remove:
        if not is_ours:
            raise Refusal("place-not-ours", channel=channel)
        return _let_go(ctx, bound, channel, parent)
    if bound:
        raise Refusal("place-bound", channel=channel)
    if (scene := threads.scene_in(ctx, channel)) and scene.left_out:
        back = threads.bring_back(ctx, scene)
        if is_ours:
            return back
    if around and not is_ours:
        aside = Transaction(ctx.session, ctx.services, ctx.caller, writing=False)
        _claim_from(CampaignContext(aside, around))
    ctx.add(PlaceRow(channel, ctx.campaign.id))
    if ctx.campaign.posts_since:  # What was said there until now is none of the campaign's.
        ctx.campaign.posts_since = ctx.caller.interaction_id
    return say(Text("place-added", channel=channel))


def _let_go(ctx: CampaignContext, bound: PlaceRow | None, channel: int, parent: int | None) -> Reply:
    if bound:
        if len(ctx.bound) == 1:
            raise Refusal("place-last")
        ctx.session.delete(bound)
    if parent:
        return threads.leave_out(ctx, channel, parent)
    if ctx.cast(threads.scene_in(ctx, channel)):
        raise Refusal("place-in-use", channel=channel)
    return say(Text("place-unbound", channel=channel))
