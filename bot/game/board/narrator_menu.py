"""What a narrator does most, in taps. Each form has the options of a command, and runs its use case."""

from bot.game.characters import npcs
from bot.game.characters.sheets import TypedSheet
from bot.game.core import naming, rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Field, Form, Reply
from bot.game.story import slips
from bot.game.turns.slots import Typed
from bot.store.documents import Button
from bot.store.limits import CAST_LIMIT
from bot.store.rows import SceneRow
from rules.action import SKILL
from rules.language.names import Option
from rules.text import Refusal, Text

_NO, _YES = "no", "yes"
_COUNTS = {str(count): count for count in range(1, CAST_LIMIT + 1)}


def buttons(ctx: CampaignContext, scene: SceneRow, ticket: str) -> list[Button]:
    """Return what a narrator can do in the scene as it is."""

    def opening(form: str) -> Button:
        return Button(Text(f"direct-{form}"), "direct", (form,))

    offered = [Button(Text("button-act-for"), "tap", (ticket,)), Button(Text("button-tell"), "narrate")]
    offered += [
        opening("npc"),
        *([opening("call")] if ctx.system.has_action(SKILL) else []),
        opening("adjust"),
    ]
    if ctx.state(scene).fight:
        offered.append(Button(Text("button-end-fight"), "end-fight"))
    else:
        offered += [opening("time"), opening("scene")]
    return [*offered, opening("deadline"), Button(Text("button-sheets"), "roster")]


def form(ctx: CampaignContext, name: str) -> Reply:
    """Open the form of one of those buttons."""
    rights.require_narrator(ctx)
    if not (boxes := _boxes(ctx, name)):
        raise Refusal("button-unknown")
    return Reply(form=Form(Text(f"direct-{name}"), f"direct-{name}", (), boxes))


def _boxes(ctx: CampaignContext, form: str) -> list[Field]:
    here = ctx.cast(ctx.scene_here)
    match form:
        case "npc":
            models = ", ".join(one.names[ctx.campaign.language] for one in ctx.system.bestiary)
            return [
                Field("name", Text("field-npc"), hint=models, required=True),
                Field("count", Text("field-npc-count"), hint="1"),
                Field("stats", Text("sheet-stats"), note=Text("field-npc-stats-note")),
                Field("hidden", Text("field-npc-hidden"), _NO, options=_no_or_yes(), required=True),
            ]
        case "call":
            heroes = [row for row in here if not row.npc] or here
            who = [*naming.crowds(ctx, heroes), *naming.options(ctx, heroes)]
            return [
                Field("character", Text("field-who"), options=who, required=True),
                Field("skill", Text("field-call"), required=True),
                Field("difficulty", Text("field-call-difficulty"), note=Text("opt-difficulty.about")),
            ]
        case "adjust":
            gauges = (gauge for row in here for gauge in ctx.system.gauges(row.character, ctx.campaign.house))
            tracks = {gauge.key: Option(gauge.key, gauge.label) for gauge in gauges}
            return [
                Field("character", Text("field-who"), options=naming.options(ctx, here), required=True),
                Field("track", Text("opt-adjust-track.about"), options=[*tracks.values()], required=True),
                Field("value", Text("field-value"), note=Text("opt-adjust-value.about"), required=True),
                Field("reason", Text("opt-adjust-reason.about")),
            ]
        case "time":
            return [
                Field(
                    "duration", Text("field-span"), note=Text("opt-time-pass-duration.about"), required=True
                )
            ]
        case "scene":
            return [Field("title", Text("opt-scene-new-title.about"), note=Text("field-scene-note"))]
        case "deadline":
            return [
                Field("when", Text("field-when"), note=Text("opt-round-deadline-when.about"), required=True)
            ]
    return []


def _no_or_yes() -> list[Option]:
    return [Option(_NO, Text("answer-no")), Option(_YES, Text("answer-yes"))]


def add_npcs(ctx: CampaignContext, *, name: str, count: str, stats: str, hidden: str) -> Reply:
    """Bring in the NPCs that the form describes."""
    count = count.strip()
    if count and count not in _COUNTS:
        raise Refusal("npc-count", limit=CAST_LIMIT)
    return npcs.add(ctx, name, TypedSheet(stats or None), _COUNTS.get(count), hidden=hidden == _YES)


def call_check(ctx: CampaignContext, *, character: str, skill: str, difficulty: str) -> Reply:
    """Call for the check that the form describes."""
    typed = Typed(using=skill, difficulty=difficulty or None)
    return slips.check(ctx, slips.Request(typed, character=character, call=True))
