"""Putting another game in a campaign's place. What that does to the sheets is shown first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.game.characters import sheets
from bot.game.core import boards, drafts, journal, rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import File, Panel, Reply, first_of, say
from bot.game.rulebook.reading import FILE_NAME, game_of
from bot.game.turns import queue
from bot.store import queries
from bot.store.documents import Button, SavedNpc, Snapshot, Tone
from bot.store.rows import CharacterRow, Kind, SceneRow, Status
from rules.character import Character
from rules.language.catalog import LANGUAGES
from rules.language.names import pick
from rules.sheet import Section
from rules.text import Refusal, Text, Wording, listed
from rules.written import Place, WrittenSystem

DRAFT = "game"
EDITED, REPLACED = "edited", "replaced"
_first = partial(first_of, limit=30, more="game-more")
_DOUBTS_SHOWN = 5


def editable(ctx: CampaignContext) -> WrittenSystem:
    """Return the campaign's game, if the caller may change it."""
    game = game_of(ctx)
    rights.require_narrator(ctx)
    return game


def use(ctx: CampaignContext, starter: str) -> Reply:
    """Play a starter, in the campaign's language."""
    game = editable(ctx)
    key = pick(starter, game.starters, ctx.catalog, Text("what-starter")).key
    return propose(ctx, game.starter(key, ctx.campaign.language), REPLACED)


def propose(ctx: CampaignContext, text: str, how: str, base: str = "") -> Reply:
    """Take a file that has been read: at once if no sheet changes, and otherwise on a confirming tap.

    `base` is the mark of the game that it was made from, if it is an edit.
    """
    old, new = editable(ctx), _with_file(ctx, text)
    _require_same(old, base)
    if text == old.text:
        return say(Text("game-unchanged", game=old.label), *_doubts(old, new, how))
    panels = [panel for panel in _consequences(ctx, old, new) if panel.lines]
    if not panels:
        return _adopt(ctx, old, new, how)
    token = drafts.keep(ctx, DRAFT, text.encode())
    buttons = [Button(Text("game-button-apply"), "game-apply", (token, how, mark(old)), Tone.MAIN)]
    buttons += [Button(Text("game-button-resume"), "game-resume", (token, mark(old)))] * (how == EDITED)
    lines = [Text("game-preview"), *(new.losses(old) if how == EDITED or new.label == old.label else ())]
    return Reply([*lines, *_doubts(old, new, how)], new.label, panels, buttons)


def confirm(ctx: CampaignContext, token: str, how: str, base: str) -> Reply:
    """Take the file that was shown."""
    old, text = editable(ctx), drafts.take(ctx, DRAFT, token).decode()
    _require_same(old, base)
    return _adopt(ctx, old, _with_file(ctx, text), how)


def mark(game: WrittenSystem) -> str:
    """Return what tells later whether a game is still the same."""
    return sheets.fingerprint(game.text)


def part_at(game: WrittenSystem) -> Place:
    """Place a line by the part that holds it, since a form has no numbers but its own."""

    def place(line: int) -> Wording:
        offset = sum(map(len, game.text.splitlines(keepends=True)[: line - 1]))
        parts = (one for part in game.parts() for one in (part, *part.entries))
        names = [part.name for part in parts if part.start <= offset < part.end]
        return Text("game-in-part", part=listed(names, " › ") if names else Text("game-whole"))

    return place


def _doubts(old: WrittenSystem, new: WrittenSystem, how: str) -> list[Wording]:
    """Warn of what counts for nothing. After an edit, what it has brought comes first."""
    found = new.doubts()
    if how == EDITED and found:
        found = sorted(new.doubts(part_at(new)), key=old.doubts(part_at(old)).__contains__)
    return first_of((Text("sheet-warning", note=doubt) for doubt in found), _DOUBTS_SHOWN, "game-more")


def _require_same(game: WrittenSystem, base: str) -> None:
    if base not in ("", mark(game)):
        raise Refusal("game-stale")


def _with_file(ctx: CampaignContext, text: str) -> WrittenSystem:
    game = game_of(ctx).for_house(replace(ctx.campaign.house, game=text))
    return game.for_house(game.refit_house(ctx.campaign.house))


def _everyone(ctx: CampaignContext) -> list[CharacterRow]:
    return ctx.characters(queries.character_ids(ctx.session, ctx.campaign.id))


def _saved(npc: SavedNpc) -> Character:
    return Character("", npc.name, npc.sheet, npc=True)


def _consequences(ctx: CampaignContext, old: WrittenSystem, new: WrittenSystem) -> Iterator[Panel]:
    rows, house = _everyone(ctx), ctx.campaign.house
    rows.sort(key=lambda row: (row.status == Status.RETIRED, row.npc))
    alike: dict[Wording, list[Wording]] = {}
    for character in (*(row.character for row in rows), *map(_saved, ctx.campaign.bestiary.values())):
        if changes := new.compare(old, character):
            alike.setdefault(listed(changes, " · "), []).append(character.name)
    if ctx.party and (changes := new.compare(old, ctx.party.character)):
        alike.setdefault(listed(changes, " · "), []).append(Text("party-name"))
    lines = [Text("game-line", name=listed(_first(names)), what=what) for what, names in alike.items()]
    yield Panel(Text("game-preview-sheets"), _first(lines))

    labels = {setting.key: setting.label for kind in old.item_kinds for setting in kind.properties}
    kept, lines = new.refit_house(house).items, []
    for key, item in house.items.items():
        if lost := [labels[one] for one in item.properties if one not in kept[key].properties]:
            lines.append(Text("game-line", name=item.name, what=listed(lost)))
    yield Panel(Text("game-preview-items"), _first(lines))

    names = {row.id: row.name for row in rows}
    declared = (line.declaration for scene in ctx.scenes() for line in scene.queue if line.declaration)
    lines = [
        Text("game-line", name=names[one.actor], what=old.action(one.action).label)
        for one in declared
        if not new.has_action(one.action)
    ]
    yield Panel(Text("game-preview-actions"), _first(lines))


def _adopt(ctx: CampaignContext, old: WrittenSystem, new: WrittenSystem, how: str) -> Reply:
    campaign, rows = ctx.campaign, _everyone(ctx)
    for row in rows:
        _refit(row, old, new)
    if ctx.party:
        ctx.party.sheet = new.refit(old, ctx.party.character).sheet
    campaign.bestiary = {
        key: replace(npc, sheet=new.refit(old, _saved(npc)).sheet) for key, npc in campaign.bestiary.items()
    }
    if prep := ctx.prep:
        npcs = (SavedNpc(key, sheet) for key, sheet in prep.adventure.sheets.items())
        refitted = {npc.name: new.refit(old, _saved(npc)).sheet for npc in npcs}
        prep.adventure = replace(prep.adventure, sheets=refitted)
    campaign.house, ctx.system = new.refit_house(campaign.house), new
    for scene in ctx.scenes():
        _refit_last_round(ctx, scene, old, new)
        boards.redraw(scene)
        queue.recheck(ctx, scene)
    if news := _news(old, new):
        journal.announce(ctx, news, kind=Kind.NOTICE)
    if how == EDITED:
        again = Button(Text("game-button-again"), "game-edit")
        return say(Text("game-edited"), *_doubts(old, new, how), controls=[again])
    starters = (old.starter(one.key, language) for one in old.starters for language in LANGUAGES)
    files = [] if old.text in starters else [File(f"previous-{FILE_NAME}", old.text.encode())]
    lines = [Text("game-replaced", game=new.label), Text("game-previous") if files else ""]
    return Reply([*lines, *_doubts(old, new, how), "" if rows else Text("campaign-next")], files=files)


def _refit(row: CharacterRow, old: WrittenSystem, new: WrittenSystem) -> None:
    before = row.character
    row.absorb(after := new.refit(old, before))
    row.orders = after.orders
    for section in Section:  # What was learned in a closed place stays there under its new name.
        for entry in (one for one in before.sheet.entries(section) if one.key in row.concealed):
            alone = replace(before, sheet=before.sheet.with_entries(section, (entry,)))
            [heir] = new.refit(old, alone).sheet.entries(section)
            row.concealed = {heir.key: row.concealed[entry.key], **row.concealed}
    past = (
        (one, new.refit(old, replace(before, sheet=one.sheet).with_play(one.play))) for one in row.sightings
    )
    row.sightings = tuple(replace(one, sheet=then.sheet, play=then.play) for one, then in past)
    if row.proposed:
        wanted = new.refit(old, replace(before, sheet=row.proposed.applied_to(before.sheet)))
        row.proposed = sheets.difference(row.sheet, wanted.sheet) or None
    if row.last_action and not new.has_action(row.last_action.action):
        row.last_action = None
    if row.orders.action and not new.has_action(row.orders.action):
        row.orders = replace(row.orders, action="", target="")


def _refit_last_round(ctx: CampaignContext, scene: SceneRow, old: WrittenSystem, new: WrittenSystem) -> None:
    """Keep it fit to be corrected or reopened, which reads its sheets by the new rules."""

    def refitted(snapshot: Snapshot) -> Snapshot:
        return replace(snapshot, cast={key: new.refit(old, one) for key, one in snapshot.cast.items()})

    report = ctx.entry(scene.last_report)
    if report and (image := report.image):
        report.image = replace(image, before=refitted(image.before), after=refitted(image.after))


def _news(old: WrittenSystem, new: WrittenSystem) -> Wording:
    """Tell the table what it could read in `/game show`, and so nothing of a new foe."""
    if new.label != old.label:
        return Text("game-news-replaced", game=new.label)
    before, after = old.chapters(), new.chapters()
    changed = [heading for heading in {**after, **before} if before.get(heading) != after.get(heading)]
    return Text("game-news-edited", chapters=listed(changed)) if changed else ""
