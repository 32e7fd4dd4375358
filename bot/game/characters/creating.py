"""Making a player's character: from a pregen, typed, rolled, or in a few taps from the Join button."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter

from bot.game.characters import approving, editing, ownership, sheets, templates
from bot.game.characters.roster import Roster
from bot.game.characters.sheets import TypedSheet
from bot.game.core import drafts, journal, rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Form, Menu, Panel, Reply, say
from bot.game.scenes import cast
from bot.store.documents import Button, Tone
from bot.store.limits import LABEL_LIMIT
from bot.store.rows import CharacterRow, Status
from rules.language.folding import fold
from rules.language.names import Option
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import State
from rules.text import Text, listed

_DRAFT = "create"
_HEROES_OFFERED = 5
_NO_DRAFT = "-"


@dataclass(frozen=True, slots=True)
class Request:
    """What a user has said of the character they want."""

    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str = ""
    typed: TypedSheet = field(default_factory=TypedSheet)
    pregen: str | None = None
    portrait: bytes | None = None


_REQUEST = TypeAdapter(Request)


def offer(ctx: CampaignContext) -> Reply:
    """Offer the pregens, and a character of one's own."""
    own = Text("join-button-roll" if ctx.system.rolls_stats else "join-button-guide")
    controls: list[Button | Menu] = [Button(own, "guide", (_NO_DRAFT,), Tone.MAIN)]
    controls.append(Button(Text("import-button-paste"), "paste-sheet"))
    if pregens := [_described(option, sheet) for option, sheet in templates.pregens(ctx).items()]:
        controls.insert(0, Menu(Text("join-menu"), "pregen", (), pregens))
    playing = [row for row in ctx.owned(ctx.member) if row.status != Status.RETIRED]
    playing = [row for row in playing if ctx.system.alive(row.character)]
    already = Text("join-already", names=listed(row.who for row in playing)) if playing else ""
    here = ctx.cast(ctx.scene_here)
    elsewhere = [row for row in playing if not (row.npc or row in here) and rights.controls(ctx, row)]
    controls[:0] = (
        Button(Text("join-button-come", name=row.who), "come", (row.id,), Tone.MAIN)
        for row in elsewhere[:_HEROES_OFFERED]
    )
    invitation = Text("join-offer" if pregens else "join-offer-own", system=ctx.system.label)
    return say(invitation, already, controls=controls)


def ask_name(ctx: CampaignContext, pregen: str) -> Reply:
    """Ask what a pregen is to be called."""
    option, _ = templates.take(ctx, templates.pregens(ctx), pregen, Text("what-pregen"))
    box = sheets.name_box(str(option.label))
    return Reply(form=Form(Text("character-form-title"), "adopt", (option.key,), [box]))


def adopt(ctx: CampaignContext, pregen: str, *, name: str) -> Reply:
    """Make a character from a pregen."""
    return create(ctx, Request(name, pregen=pregen))


def _described(option: Option, sheet: Sheet) -> Option:
    return replace(option, note=listed(entry.name for entry in (*sheet.skills, *sheet.gear)[:4]))


def create(ctx: CampaignContext, request: Request) -> Reply:
    """Make a character. With no stats and no dice to roll them, open the form instead."""
    if request.pregen or request.typed.stats or ctx.system.rolls_stats:
        return _make(ctx, request)
    check_newcomer(ctx, request.name)
    if request.portrait:  # A form must open within seconds, which the download may have used up.
        token = drafts.keep(ctx, _DRAFT, _REQUEST.dump_json(request))
        fill_in = Button(Text("character-button-form"), "guide", (token,), Tone.MAIN)
        return say(Text("character-portrait-kept"), controls=[fill_in])
    return _form(ctx, request, _NO_DRAFT)


def open_form(ctx: CampaignContext, token: str = _NO_DRAFT, lists_read: str = "") -> Reply:
    """Open the guided form, with what the caller's draft holds. Lists too long for it are shown first."""
    lists = sheets.catalogue(ctx, new_hero=True)
    if not lists_read and any(len(", ".join(names)) > LABEL_LIMIT for names in lists.values()):
        panels = [
            Panel(Text(f"sheet-{section}"), [listed(names)]) for section, names in lists.items() if names
        ]
        fill_in = Button(Text("character-button-form"), "guide", (token, "read"), Tone.MAIN)
        return Reply([Text("character-catalogue")], panels=panels, controls=[fill_in])
    return _form(ctx, _drafted(ctx, token), token)


def submit_form(
    ctx: CampaignContext,
    token: str,
    *,
    name: str,
    stats: str = "",
    skills: str = "",
    gear: str = "",
    spells: str = "",
) -> Reply:
    """Make a character from the form."""
    request = replace(_drafted(ctx, token), name=name, typed=TypedSheet(stats, skills, gear, spells))
    if token != _NO_DRAFT:
        drafts.take(ctx, _DRAFT, token)
    return _make(ctx, request)


def check_newcomer(ctx: CampaignContext, name: str) -> None:
    """Refuse a new character for which there is no room, or that could not have this name."""
    roster = Roster(ctx)
    roster.require_room(1)
    roster.free_name(name, _dead_namesake(ctx, name))


def reasons_to_wait(ctx: CampaignContext, sheet: Sheet, *, typed_stats: bool) -> list[Text]:
    """Say why the caller's new character must wait for a narrator, if it must."""
    if ctx.member.narrator:
        return []
    newcomer = [Text("approval-newcomer")] if approving.must_knock(ctx, ctx.member) else []
    return [*newcomer, *approving.objections(ctx, sheet, typed_stats=typed_stats)]


def hand_over(ctx: CampaignContext, row: CharacterRow, reasons: Sequence[Text]) -> None:
    """Make a new character the caller's, and put it in play unless it has reasons to wait."""
    row.owner, ctx.member.playing = ctx.member.id, row.id
    if reasons:
        row.status = Status.PENDING
        approving.ask(ctx, row, reasons)
    else:
        approving.admit(ctx, row)


def _draw_up(ctx: CampaignContext, request: Request) -> Sheet:
    """Return the sheet asked for, which has no stats if they are to be rolled."""
    check_newcomer(ctx, request.name)
    sheet = Sheet()
    if request.pregen:
        _, sheet = templates.take(ctx, templates.pregens(ctx), request.pregen, Text("what-pregen"))
    sheet = sheets.read(ctx, request.typed).applied_to(sheet)
    if sheet.stats or not ctx.system.rolls_stats:
        sheets.check(ctx, sheet)
    return sheet


def _make(ctx: CampaignContext, request: Request) -> Reply:
    sheet = _draw_up(ctx, request)
    _succeed_the_dead(ctx, request.name)
    roster = Roster(ctx)
    if not request.pregen:
        first = not any(not row.npc and ctx.system.alive(row.character) for row in roster.rows)
        sheet = ctx.system.outfit(sheet, ctx.campaign.language, first)
    row = roster.enrol(request.name, sheet)
    reasons = _roll(ctx, row) if ctx.system.rolls_stats and not sheet.stats else []
    typed_stats = bool(sheet.stats and request.typed.stats)
    reasons += reasons_to_wait(ctx, row.sheet, typed_stats=typed_stats)
    if request.portrait:
        editing.set_portrait(ctx, row, request.portrait)
    hand_over(ctx, row, reasons)
    advice = [] if request.pregen else ctx.system.advice(row.sheet, ctx.campaign.house)
    return _receipt(ctx, row, reasons, advice)


def _own_dead(ctx: CampaignContext) -> list[CharacterRow]:
    mine = (row for row in ctx.owned(ctx.member) if row.owner == ctx.member.id)
    return [row for row in mine if row.status == Status.ACTIVE and not ctx.system.alive(row.character)]


def _dead_namesake(ctx: CampaignContext, name: str) -> CharacterRow | None:
    return next((row for row in _own_dead(ctx) if fold(row.name) == fold(name)), None)


def _succeed_the_dead(ctx: CampaignContext, name: str) -> None:
    """Take the caller's dead off the board. One whose name lives on in the newcomer is retired."""
    for row in _own_dead(ctx):
        cast.leave(ctx, row)
    if namesake := _dead_namesake(ctx, name):
        ownership.take_out_of_play(ctx, namesake)


def _roll(ctx: CampaignContext, row: CharacterRow) -> list[Text]:
    """Roll a character's stats in public, and say if its player is shopping for better dice."""
    stage = Stage(State(ctx.campaign.house, {row.id: row.character}), ctx.services.fresh_dice)
    row.sheet = replace(row.sheet, stats=ctx.system.roll_stats(stage, row.id))
    journal.tell(ctx, stage.events)
    earlier = [other for other in ctx.owned(ctx.member) if other.owner == ctx.member.id]
    if earlier and ctx.system.alive(earlier[-1].character) and not ctx.member.narrator:
        return [Text("approval-rolled-again", name=earlier[-1].who)]
    return []


def _receipt(
    ctx: CampaignContext, row: CharacterRow, reasons: Sequence[Text], advice: Sequence[Text]
) -> Reply:
    lines = [Text("character-waits", name=row.who), *reasons] if reasons else [Text("character-ready")]
    if not (row.sheet.skills or row.sheet.gear):
        lines.append(Text("character-bare"))
    lines += [*sheets.warnings(ctx, row.sheet), *advice]
    edit = Button(Text("sheet-button-edit"), "edit", (row.id,))
    return Reply(lines, row.name, sheets.explain(ctx, row.character), [edit])


def _form(ctx: CampaignContext, request: Request, token: str) -> Reply:
    boxes = sheets.boxes(ctx, request.typed, new_hero=True)
    if ctx.system.rolls_stats:
        boxes[0] = replace(boxes[0], label=Text("sheet-stats-or-dice"))
    fields = [sheets.name_box(request.name), *boxes]
    return Reply(form=Form(Text("character-form-title"), "create", (token,), fields))


def _drafted(ctx: CampaignContext, token: str) -> Request:
    return Request() if token == _NO_DRAFT else _REQUEST.validate_json(drafts.find(ctx, _DRAFT, token).data)
