"""Changing a character. Its tracks are never touched."""

from dataclasses import asdict, dataclass

from bot.game.characters import approving, backgrounds, sheets
from bot.game.characters.roster import Roster, read_side
from bot.game.characters.sheets import TypedSheet
from bot.game.core import closed_places, journal, naming, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Form, Reply
from bot.store import queries
from bot.store.documents import Button, Edit
from bot.store.rows import CharacterRow, Kind, PortraitRow, Status
from rules.sheet import Sheet
from rules.text import Refusal, Text, Wording


@dataclass(frozen=True, slots=True)
class Change:
    """What a user asks to change."""

    typed: TypedSheet
    name: str | None = None
    side: str | None = None
    portrait: bytes | None = None
    remove_portrait: bool = False
    background: str | None = None


def edit(ctx: CampaignContext, character: str | None, change: Change) -> Reply:
    """Change a character. With nothing to change, open its form."""
    if change == Change(TypedSheet()):
        return open_form(ctx, character)
    row = naming.editable(ctx, character)
    if change.background is not None and change == Change(TypedSheet(), background=change.background):
        return backgrounds.change(ctx, row, change.background)
    if change.name not in (None, row.name) or change.side or change.portrait or change.background:
        closed_places.ask_before_renaming(ctx, row)
    lines = [*_rename(ctx, row, change.name), *_change_side(ctx, row, change.side)]
    if change.portrait:
        set_portrait(ctx, row, change.portrait)
        lines.append(Text("edit-portrait"))
    elif change.remove_portrait and row.has_portrait:
        drop_portrait(ctx, row)
        lines.append(Text("edit-portrait-removed"))
    if change.background is not None:
        lines.append(backgrounds.put(row, change.background))
    lines += change_sheet(ctx, row, sheets.read(ctx, change.typed, _wanted(ctx, row)))
    approving.recheck(ctx, row)
    again = Button(Text("sheet-button-edit"), "edit", (row.id,))
    panels = sheets.explain(ctx, viewer.of(ctx).seen(row).character)
    return Reply(lines or [Text("edit-nothing")], row.name, panels, [again])


def open_form(ctx: CampaignContext, character: str | None) -> Reply:
    """Open a character's sheet as a form."""
    row = naming.editable(ctx, character)
    typed = sheets.as_typed(ctx, _wanted(ctx, row))
    fields = [sheets.name_box(row.name), *sheets.boxes(ctx, typed, new_hero=not (row.played or row.npc))]
    marks = "".join(sheets.fingerprint(f"{field.name} {field.value}") for field in fields)
    return Reply(form=Form(Text("edit-form-title"), "rewrite", (row.id, marks), fields))


def submit_form(ctx: CampaignContext, character: str, marks: str, **boxes: str) -> Reply:
    """Apply the boxes that were touched. The others may be stale: play goes on while a form is open."""
    touched = {box: text for box, text in boxes.items() if sheets.fingerprint(f"{box} {text}") not in marks}
    name = touched.pop("name", naming.editable(ctx, character).name)
    return edit(ctx, character, Change(TypedSheet(*map(touched.get, asdict(TypedSheet()))), name))


def _wanted(ctx: CampaignContext, row: CharacterRow) -> Sheet:
    """Return the sheet that the caller's change starts from: a player builds on what they have asked for."""
    return viewer.of(ctx).seen(row).sheet if ctx.member.narrator else approving.asked_for(row)


def _rename(ctx: CampaignContext, row: CharacterRow, name: str | None) -> list[Wording]:
    old = row.name
    if name is not None:
        Roster(ctx).rename(row, name)
    return [] if row.name == old else [_announce(ctx, row, Text("edit-renamed", old=old, name=row.who))]


def _change_side(ctx: CampaignContext, row: CharacterRow, side: str | None) -> list[Wording]:
    if side is None:
        return []
    if not ctx.member.narrator:
        raise Refusal("edit-side-narrator")
    old, row.side = row.side, read_side(ctx, side, ctx.roster())
    news = Text("edit-side", name=row.who, side=naming.side_label(row.side))
    return [] if row.side == old else [_announce(ctx, row, news)]


def change_sheet(ctx: CampaignContext, row: CharacterRow, edit: Edit) -> list[Wording]:
    """Change a sheet or, for a player, ask to. Return what came of it, the verdict first."""
    journal.scene_here(ctx, quietly=True)  # What is typed in a closed place is kept to its scene.
    before = _wanted(ctx, row)
    after = edit.applied_to(before)
    if after == before:
        return []
    sheets.check(ctx, after)
    changes = list(sheets.changes(ctx, viewer.of(ctx).seen(row).sheet, after))
    notes = sheets.warnings(ctx, after, before)
    if not (row.played or row.npc):
        notes += ctx.system.advice(after, ctx.campaign.house)
    if not ctx.member.narrator:
        return [*_ask_for(ctx, row, after), *changes, *notes]
    if before != row.sheet:  # What was gained in a place closed to her stays.
        after = sheets.difference(before, after).applied_to(row.sheet)
        sheets.check(ctx, after)
    if not row.npc:
        told = sheets.changes(ctx, row.sheet, after, viewer.at(ctx, staging.scene_of(ctx, row)).unseen(row))
        _announce(ctx, row, Text("edit-by-narrator", name=row.who), *told)
    row.sheet = after
    return [Text("edit-done"), *changes, *notes]


def _ask_for(ctx: CampaignContext, row: CharacterRow, sheet: Sheet) -> list[Text]:
    """Make a player's change, or have it wait for a narrator."""
    if row.status == Status.PENDING and not row.played:
        return _mend(ctx, row, sheet)
    if sheet != row.sheet and (reasons := _reasons_to_wait(ctx, row, sheet)):
        row.proposed = sheets.difference(row.sheet, sheet)
        approving.ask(ctx, row, reasons)
        return [Text("edit-waits"), *reasons]
    row.sheet, row.proposed = sheet, None
    return [Text("edit-done")]


def _reasons_to_wait(ctx: CampaignContext, row: CharacterRow, sheet: Sheet) -> list[Text]:
    if row.played:
        return [Text("approval-played", name=row.who)]
    return approving.objections(ctx, sheet, typed_stats=sheet.stats != row.sheet.stats, had=row.sheet)


def _mend(ctx: CampaignContext, row: CharacterRow, sheet: Sheet) -> list[Text]:
    """Change a sheet that waits. Where nothing is rolled, one that is now within the rules joins the game."""
    reasons = approving.objections(ctx, sheet, typed_stats=sheet.stats != row.sheet.stats)
    row.sheet = sheet
    if reasons or ctx.system.rolls_stats or approving.must_knock(ctx, ctx.member):
        approving.ask(ctx, row, reasons)
        return [Text("character-waits", name=row.who), *reasons]
    approving.admit(ctx, row)
    return [Text("character-ready")]


def _announce(ctx: CampaignContext, row: CharacterRow, news: Text, *details: Wording) -> Text:
    if scene := staging.scene_of(ctx, row):
        journal.announce(ctx, news, *details, kind=Kind.NOTICE, scene=scene)
    return news


def set_portrait(ctx: CampaignContext, row: CharacterRow, png: bytes) -> None:
    """Give a character a portrait, in place of any other."""
    stored = queries.portrait(ctx.session, ctx.campaign.id, row.id)
    (stored or ctx.add(PortraitRow(ctx.campaign.id, row.id, png))).png = png
    row.has_portrait = True


def drop_portrait(ctx: CampaignContext, row: CharacterRow) -> None:
    """Delete a character's portrait, if it has one."""
    if stored := queries.portrait(ctx.session, ctx.campaign.id, row.id):
        ctx.session.delete(stored)
    row.has_portrait = False
