"""The narrator puts effects on characters, and ends them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.game.characters import adjusting, sheets
from bot.game.characters.telling import tell_scenes
from bot.game.core import naming, rights, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.store.rows import CharacterRow
from rules import lasting
from rules.character import Effect, Gauge
from rules.common.harm import rise_harms
from rules.effect_text import TypedEffect, read_effect
from rules.events import Told
from rules.language.catalog import Voice
from rules.language.names import Option, pick
from rules.text import Refusal, Text, Wording, listed


@dataclass(frozen=True, slots=True)
class Step:
    """One way that an effect can move a gauge, and the sign that does it in this game."""

    gauge: Gauge
    harms: bool
    sign: str


def add(ctx: CampaignContext, character: str, typed: TypedEffect) -> Reply:
    """Put an effect on one character or several. Of a side or a group, the dead are left out."""
    named = naming.for_narrator(ctx, character)
    rows = [row for row in named if ctx.system.alive(row.character)] or named
    with staging.staged(ctx, None, rows) as stage:
        for row in rows:
            rights.require_active(row)
            effect = read_effect(ctx.system, stage.house, row.character, typed)
            lasting.add_effect(ctx.system, stage, row.id, effect)
    endless = Text("effect-endless") if effect.endless else ""
    return say(*_tell(ctx, rows, stage.events), _heals_by_its_minus(ctx, rows[-1], effect), endless)


def _heals_by_its_minus(ctx: CampaignContext, row: CharacterRow, effect: Effect) -> Wording:
    """Point out that `Wound -1` heals, since a minus reads as harm."""
    house, change = ctx.campaign.house, effect.each_round
    if not (change and change.lowers and rise_harms(ctx.system, house, row.character, change.gauge)):
        return ""
    track = adjusting.find_gauge(ctx, row, change.gauge).label
    return Text("effect-minus-heals", track=track, harm=replace(change, lowers=False).signed)


def steps(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> list[Step]:
    """Return the harm, then the healing, that an effect can do to each gauge on some characters' sheets."""
    house = ctx.campaign.house
    gauges = {g.key: (g, row) for row in rows for g in ctx.system.gauges(row.character, house) if g.shown}
    rising = {key: rise_harms(ctx.system, house, row.character, key) for key, (_, row) in gauges.items()}
    return [
        Step(gauge, harms, "+" if harms == rising[key] else "-")
        for harms in (True, False)
        for key, (gauge, _) in gauges.items()
    ]


def suggest_changes(ctx: CampaignContext, filled: Mapping[str, str]) -> list[Option]:
    """Offer a step each way for each of the chosen characters' gauges, and say which way harms."""
    voice, options = Voice(ctx.catalog, ctx.caller.language), []
    for step in steps(ctx, naming.for_narrator(ctx, filled.get("character") or "")):
        typed = f"{voice(step.gauge.label)} {step.sign}1"
        options.append(Option(typed, typed, note=Text("effect-harms" if step.harms else "effect-heals")))
    return options


def remove(ctx: CampaignContext, character: str, name: str) -> Reply:
    """End an effect, for those of the characters named who bear it."""
    named = naming.for_narrator(ctx, character)
    if not (known := borne(ctx, named)):
        raise Refusal("effect-none", target=listed(row.who for row in named))
    meant = pick(name, known, ctx.catalog, Text("what-effect")).key
    return _end(ctx, _bearers(ctx, named)[meant], meant)


def endings(
    ctx: CampaignContext, cast: Sequence[CharacterRow]
) -> dict[Option, tuple[list[CharacterRow], str]]:
    """Return the ways to end an effect in a scene: for all who bear it, and for each of them."""
    found = {}
    for name, rows in _bearers(ctx, cast).items():
        for some in (rows, *([row] for row in rows)):
            key = sheets.fingerprint(repr((name, [row.id for row in some])))
            found[Option(key, listed((name, listed(row.who for row in some)), " · "))] = some, name
    return found


def end_chosen(ctx: CampaignContext, key: str) -> Reply:
    """End an effect in one of the ways that `endings` offered."""
    rights.require_narrator(ctx)
    for option, (rows, name) in endings(ctx, ctx.cast(ctx.scene_here)).items():
        if option.key == key:
            return _end(ctx, rows, name)
    raise Refusal("effect-gone")


def _end(ctx: CampaignContext, rows: Sequence[CharacterRow], name: str) -> Reply:
    with staging.staged(ctx, None, rows) as stage:
        for row in rows:
            lasting.remove_effect(ctx.system, stage, row.id, name)
    return say(*_tell(ctx, rows, stage.events))


def _bearers(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> dict[str, list[CharacterRow]]:
    """Return who bears each effect that the caller knows of, by its name."""
    found: dict[str, list[CharacterRow]] = {}
    for row in rows:
        for name in dict.fromkeys(effect.name for effect in viewer.of(ctx).seen(row).play.effects):
            found.setdefault(name, []).append(row)
    return found


def borne(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> list[Option]:
    """Return each effect that some characters bear, with who bears it."""
    bearers = _bearers(ctx, rows)
    return [Option(name, name, note=listed(row.who for row in some)) for name, some in bearers.items()]


def _tell(ctx: CampaignContext, rows: Sequence[CharacterRow], events: Sequence[Told]) -> list[Wording]:
    """Tell each character's event, with those that say the same of several as one. Return the lines."""
    alike: dict[tuple[str | None, Told], list[CharacterRow]] = {}
    for row, event in zip(rows, events, strict=False):
        alike.setdefault((row.scene_id, _about(event, [])), []).append(row)
    news = [(some[0], _about(event, some)) for (_, event), some in alike.items()]
    tell_scenes(ctx, news, on_board=True)
    return [event.outcome for _, event in news]


def _about(event: Told, rows: Sequence[CharacterRow]) -> Told:
    line, named = event.outcome, tuple(row.who for row in rows)
    assert isinstance(line, Text)
    return replace(event, outcome=Text(line.key, **line.args | {"target": listed(named)}), named=named)
