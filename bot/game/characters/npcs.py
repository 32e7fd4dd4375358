"""The narrator's characters: adding, saving, revealing and removing them."""

from collections.abc import Sequence

from bot.game.characters import approving, ownership, sheets, templates
from bot.game.characters.roster import Roster, read_side
from bot.game.characters.sheets import TypedSheet
from bot.game.core import boards, journal, naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.scenes import cast, directing
from bot.store.documents import Button, Role, SavedNpc
from bot.store.limits import CAST_LIMIT
from bot.store.rows import CharacterRow
from rules.character import FOES
from rules.language.folding import fold
from rules.language.names import clean_name, find, key_for
from rules.sheet import Sheet
from rules.text import Refusal, Text, Wording, listed

BESTIARY_LIMIT = 500


def add(
    ctx: CampaignContext,
    name: str,
    typed: TypedSheet,
    count: int | None = None,
    template: str | None = None,
    side: str | None = None,
    hidden: bool = False,
) -> Reply:
    """Bring one NPC into this scene, or several alike."""
    rights.require_narrator(ctx)
    if count is not None and not 1 <= count <= CAST_LIMIT:
        raise Refusal("npc-count", limit=CAST_LIMIT)
    roster, name = Roster(ctx), clean_name(name)
    model, sheet = _model(ctx, roster, name, template) if template or not typed.stats else ("", Sheet())
    sheet = sheets.read(ctx, typed).applied_to(sheet)
    side = read_side(ctx, side, roster.rows) if side else FOES
    rows = bring_on(ctx, roster, SavedNpc(name, sheet), count, side, hidden=hidden)
    lines = [*directing.announce_arrival(ctx, rows).lines]
    lines += [Text("npc-modelled", model=model)] if model else []
    lines += sheets.warnings(ctx, sheet)
    if journal.scene_here(ctx).round == 1 and sum(row.npc for row in ctx.roster()) == len(rows):
        lines.append(Text("next-first-round"))
    return Reply(lines, name, sheets.explain(ctx, rows[0].character))


def bring_on(
    ctx: CampaignContext, roster: Roster, npc: SavedNpc, count: int | None, side: str, *, hidden: bool
) -> list[CharacterRow]:
    """Make some NPCs in this scene, without a word."""
    sheets.check(ctx, npc.sheet)
    if _is_alone(roster, npc.name, count, hidden):
        rows = [roster.enrol_first(npc.name, npc.sheet) if count else roster.enrol(npc.name, npc.sheet)]
    else:
        rows = roster.enrol_numbered(npc.name, count or 1, npc.sheet, hidden=hidden)
    for row in rows:
        row.side, row.npc = side, True
        row.change_play(hidden=hidden)
        cast.enter(ctx, journal.scene_here(ctx), row)
    return rows


def _is_alone(roster: Roster, name: str, count: int | None, hidden: bool) -> bool:
    """Number a group, and a latecomer to one. Whoever has exactly this name is numbered only if asked."""
    alike = [fold(row.name) for row in roster.alike(name, hidden=hidden)]
    return (not alike and count == 1) if count else (not alike or fold(name) in alike)


def _model(ctx: CampaignContext, roster: Roster, name: str, template: str | None) -> tuple[Wording, Sheet]:
    """Return the template named or, failing one, the NPC or template that has the newcomer's name."""
    shelf, stem = templates.bestiary(ctx), naming.stem(name)[0]
    if template:
        option, sheet = templates.take(ctx, shelf, template, Text("what-template"))
        return option.label, sheet
    if alike := viewer.of(ctx).among(row for row in roster.alike(stem) if row.npc):
        return alike[-1].who, alike[-1].sheet
    if found := find(stem, list(shelf), ctx.catalog):
        return found.label, shelf[found]
    known = listed(option.label for option in list(shelf)[:20])
    raise Refusal("npc-needs-sheet", name=name, example=sheets.example(ctx, "stats"), templates=known)


def in_campaign(ctx: CampaignContext) -> list[CharacterRow]:
    """Return the campaign's NPCs, for a narrator."""
    rights.require_narrator(ctx)
    return viewer.of(ctx).among(row for row in ctx.roster() if row.npc)


def save(ctx: CampaignContext, character: str, name: str | None = None) -> Reply:
    """Keep an NPC's sheet in the campaign's bestiary."""
    row = naming.several(ctx, character, in_campaign(ctx))[0]
    saved = SavedNpc(clean_name(name or naming.stem(row.name)[0]), row.sheet)
    bestiary = ctx.campaign.bestiary
    key = key_for(saved.name, bestiary)
    if key not in bestiary and len(bestiary) >= BESTIARY_LIMIT:
        raise Refusal("npc-bestiary-full", limit=BESTIARY_LIMIT)
    ctx.campaign.bestiary = {**bestiary, key: saved}
    undo = Button(Text("npc-button-forget"), "forget-npc", (sheets.fingerprint(key),))
    return say(Text("npc-saved-again" if key in bestiary else "npc-saved", name=saved.name), controls=[undo])


def forget(ctx: CampaignContext, mark: str) -> Reply:
    """Take an entry out of the campaign's bestiary."""
    rights.require_narrator(ctx)
    bestiary = dict(ctx.campaign.bestiary)
    key = next((key for key in bestiary if sheets.fingerprint(key) == mark), None)
    if key is None:
        raise Refusal("npc-already-forgotten")
    forgotten, ctx.campaign.bestiary = bestiary.pop(key), bestiary
    return say(Text("npc-forgotten", name=forgotten.name))


def reveal(ctx: CampaignContext, character: str, scores: bool | None) -> Reply:
    """Show hidden NPCs to the players, and open or close their scores."""
    rows = naming.several(ctx, character, in_campaign(ctx))
    hidden = [row for row in rows if row.hidden]
    turned = [row for row in rows if scores is not None and row.open_scores != scores]
    if not (hidden or turned):
        raise Refusal("npc-nothing-to-reveal", names=listed(row.who for row in rows))
    Roster(ctx).renumber(hidden)
    for row in rows:
        row.change_play(hidden=False)
        row.open_scores = row.open_scores if scores is None else scores
    lines = _tell_their_scenes(ctx, hidden, "npc-appears", Role.ARRIVAL)
    lines += _tell_their_scenes(ctx, turned, "npc-scores-open" if scores else "npc-scores-closed")
    approving.recheck(ctx, *hidden)
    return say(*lines)


def remove(ctx: CampaignContext, character: str) -> Reply:
    """Take NPCs out of the campaign."""
    rows = naming.several(ctx, character, in_campaign(ctx))
    _tell_their_scenes(ctx, [row for row in rows if not row.hidden], "leaves")
    for row in rows:
        ownership.take_out_of_play(ctx, row)
    return say(Text("npc-removed", names=listed(row.who for row in rows)))


def _tell_their_scenes(
    ctx: CampaignContext, rows: Sequence[CharacterRow], key: str, role: Role = Role.NONE
) -> list[Text]:
    """Tell each scene about those who are in it, and return the same news of them all."""

    def news(some: Sequence[CharacterRow]) -> Text:
        return Text(key, names=listed(row.who for row in some), count=len(some))

    for scene in dict.fromkeys(row.scene_id for row in rows if row.scene_id):
        present = [row for row in rows if row.scene_id == scene]
        boards.tell(ctx, news(present), ctx.scene_by_id(scene), role=role)
    return [news(rows)] if rows else []
