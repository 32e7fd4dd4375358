"""Creating a campaign, and setting its rules, narrators and places."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from bot.game import journal, pacing, queue, rights
from bot.game.reply import Panel, Reply, say
from bot.game.table import Table, Visit
from bot.game.table_rules import DEADLINE, LANGUAGE, PAUSED, TABLE_RULES
from bot.store import queries
from bot.store.documents import Button, Tone
from bot.store.rows import CampaignRow, Kind, PlaceRow
from rules.house import Setting, Value
from rules.names import Option, clean_name, pick
from rules.text import Refusal, Text, Wording


def systems(visit: Visit) -> list[Option]:
    """Return the games that can be played."""
    return [Option(key, system.label) for key, system in visit.services.systems.items()]


def create(visit: Visit, name: str, system: str, language: str | None = None) -> Reply:
    """Create a campaign in the caller's place, with the caller as its narrator."""
    catalog = visit.services.catalog
    game = visit.services.systems[pick(system, systems(visit), catalog, Text("what-system")).key]
    tongue = pick(language or visit.caller.language, LANGUAGE.choices, catalog, LANGUAGE.label).key
    table = found(visit, clean_name(name), game.key, tongue)
    journal.scene_here(table)
    lines: list[Wording] = [
        Text("campaign-created", name=table.campaign.name, system=game.label),
        Text("campaign-next"),
    ]
    if game.suggested_rule is None:
        return say(*lines)
    offer = Button(
        Text("button-turn-on", rule=game.suggested_rule.label),
        "setting",
        (game.suggested_rule.key, "on"),
        Tone.MAIN,
    )
    return say(*lines, Text(f"{game.key}-suggestion"), controls=[offer])


def found(visit: Visit, name: str, system: str, language: str) -> Table:
    """Bind an empty campaign to the caller's place, if they may have it, and seat them as narrator."""
    guild = claim_place(visit)
    campaign = visit.ledger.add(CampaignRow(secrets.randbits(62), guild, name, system, language, visit.now))
    visit.ledger.add(PlaceRow(visit.caller.channel_id, campaign.id))
    table = visit.table_here = visit.sit_at(queries.Context(campaign, None, 0))
    table.member.narrator = True
    return table


def claim_place(visit: Visit) -> int:
    """Refuse a place where the caller may not put a new campaign. Return its server."""
    caller = visit.caller
    if caller.guild_id is None:
        raise Refusal("server-only")
    if outer := visit.table_here:
        if queries.place(visit.ledger, caller.channel_id):
            raise Refusal("place-taken", name=outer.campaign.name)
        _claim_from(outer)
        visit.tables.remove(outer)
    return caller.guild_id


def _claim_from(outer: Table) -> None:
    """Refuse to take a thread from the campaign around it without leave, or from under its players."""
    if not (outer.member.narrator or outer.caller.manages_server):
        raise Refusal("place-inside", name=outer.campaign.name)
    if outer.cast(outer.scene_here):
        raise Refusal("place-in-use", channel=outer.caller.channel_id)


def rules_of(table: Table) -> Sequence[Setting]:
    """Return everything that can be set, the game's own house rules first."""
    return (*table.system.house_rules, *TABLE_RULES)


def value_of(table: Table, rule: Setting) -> Value:
    """Return a setting's value in this campaign."""
    return table.campaign.language if rule is LANGUAGE else table.campaign.house.value(rule)


def rule_named(table: Table, typed: str) -> Setting:
    """Return the setting meant."""
    chosen = pick(typed, rules_of(table), table.catalog, Text("what-rule"))
    return next(rule for rule in rules_of(table) if rule is chosen)


def settings(table: Table, rule: str | None = None, value: str | None = None) -> Reply:
    """List the settings, show one, or change one."""
    rights.require_narrator(table)
    if rule is None and value is not None:
        raise Refusal("setting-which")
    shown = [rule_named(table, rule)] if rule else rules_of(table)
    if value is None:
        panels = [
            Panel(
                Text("setting-heading", label=r.label, value=r.show(value_of(table, r))),
                [Text("setting-about", key=r.key, about=r.note)],
            )
            for r in shown
        ]
        return Reply([Text("settings-how")], Text("settings-title"), panels)
    [setting] = shown
    typed = pick(value, setting.choices, table.catalog, setting.label).key if setting.choices else value
    _set(table, setting, setting.read(typed))
    line = Text("setting-changed", label=setting.label, value=setting.show(value_of(table, setting)))
    journal.announce(table, line, kind=Kind.NOTICE)
    return say(line)


def _set(table: Table, setting: Setting, value: Value) -> None:
    campaign, changed = table.campaign, value != value_of(table, setting)
    if setting is LANGUAGE:
        campaign.language = str(value)
    else:
        rules = {key: kept for key, kept in campaign.house.rules.items() if key != setting.key}
        campaign.house = replace(
            campaign.house, rules=rules | ({setting.key: value} if value != setting.default else {})
        )
    for scene in table.scenes() if changed else ():
        scene.revision += 1
        if setting is DEADLINE or (setting is PAUSED and not value):
            pacing.restart_clock(table, scene)
        queue.recheck(table, scene)


def set_narrator(table: Table, user_id: int, remove: bool = False) -> Reply:
    """Make someone a narrator, or no longer one."""
    rights.require_steward(table)
    member = table.member_for(user_id)
    if remove and table.narrators == [member]:
        raise Refusal("last-narrator")
    member.narrator = not remove
    return say(Text("narrator-removed" if remove else "narrator-added", user=user_id))


def bind(table: Table, channel: int, parent: int | None, remove: bool = False) -> Reply:
    """Bind another place to the caller's campaign, or let one go."""
    rights.require_steward(table)
    bound = queries.place(table.ledger, channel)
    if remove:
        _unbind(table, bound, channel)
        return say(Text("place-unbound", channel=channel))
    if bound:
        raise Refusal("place-bound", channel=channel)
    around = queries.context_at(table.ledger, channel, parent, lock=False)
    if around and around.campaign is not table.campaign:
        _claim_from(Table(Visit(table.ledger, table.services, table.caller, writing=False), around))
    table.ledger.add(PlaceRow(channel, table.campaign.id))
    return say(Text("place-added", channel=channel))


def _unbind(table: Table, bound: PlaceRow | None, channel: int) -> None:
    if bound is None or bound.campaign_id != table.campaign.id:
        raise Refusal("place-not-ours", channel=channel)
    if len(queries.places_of(table.ledger, table.campaign.id)) == 1:
        raise Refusal("place-last")
    if any(scene.channel_id == channel and table.cast(scene) for scene in table.scenes()):
        raise Refusal("place-in-use", channel=channel)
    table.ledger.delete(bound)
