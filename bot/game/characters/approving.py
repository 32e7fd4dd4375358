"""Sheets and changes that wait for a narrator, and why they do. Only a narrator creates wealth."""

from collections import Counter
from collections.abc import Sequence

from bot.game.characters import sheets, templates
from bot.game.characters.roster import Roster
from bot.game.core import boards, journal, naming, pings, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Menu, Reply, say
from bot.game.core.settings import APPROVAL, JOINING
from bot.game.scenes import cast
from bot.game.turns import queue, slots
from bot.store.documents import Button, Post, Role, Tone
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import CharacterRow, Kind, MemberRow, SceneRow, Status
from rules.common.counters import loose_money
from rules.events import Event
from rules.language.folding import fold
from rules.sheet import Entry, Sheet
from rules.text import Refusal, Text, Wording
from rules.typed.entries import write_entries
from rules.typed.money import as_money, coin_of

STACK_LIMIT = 20
"""Of one thing, on a new sheet: a quiver, and not a treasure."""


def must_knock(ctx: CampaignContext, member: MemberRow) -> bool:
    """Say whether a member is a newcomer, in a campaign where those wait for the narrator."""
    if member.narrator or ctx.campaign.house.value(JOINING) != APPROVAL:
        return False
    return not any(row.status == Status.ACTIVE or row.played for row in ctx.owned(member))


def objections(
    ctx: CampaignContext, sheet: Sheet, *, typed_stats: bool, had: Sheet | None = None
) -> list[Text]:
    """Say how a player's sheet is outside the creation rules. `had` is the one that is in play."""
    typed = [Text("approval-typed")] if typed_stats and ctx.system.rolls_stats else []
    successor = [] if had and had.gear == sheet.gear else _succession(ctx, sheet)
    return [
        *typed,
        *successor,
        *ctx.system.objections(sheet, ctx.campaign.house),
        *(_hoard(ctx, sheet, had) or _piles(sheet, had)),
    ]


def is_waiting(row: CharacterRow) -> bool:
    """Say whether a character, or a change to it, waits for a narrator."""
    return row.status == Status.PENDING or bool(row.proposed)


def waiting(ctx: CampaignContext) -> list[CharacterRow]:
    """Return those who wait, of the characters that the caller knows."""
    return viewer.of(ctx).among(filter(is_waiting, ctx.roster()))


def asked_for(row: CharacterRow) -> Sheet:
    """Return a character's sheet as it would be once approved."""
    return row.proposed.applied_to(row.sheet) if row.proposed else row.sheet


def proposal(ctx: CampaignContext, row: CharacterRow, scene: SceneRow | None = None) -> list[Text]:
    """Say what a character's waiting change would do to its sheet: to the caller, or to a scene's readers."""
    if not row.proposed:
        return []
    unseen = viewer.at(ctx, scene).unseen(row) if scene else ()
    return list(sheets.changes(ctx, row.sheet, asked_for(row), unseen))


def buttons(row: CharacterRow) -> tuple[Button, ...]:
    """Return the narrator's two answers. They hold only for the sheet that they were shown with."""
    args = (row.id, _version(row))
    return (
        Button(Text("approval-button-yes"), "approve", args, Tone.MAIN),
        Button(Text("approval-button-no"), "refuse", args),
    )


def ask(ctx: CampaignContext, row: CharacterRow, reasons: Sequence[Wording]) -> None:
    """Tell the table that something waits for a narrator, and why."""
    request = tuple(map(Event, (_headline(row), *proposal(ctx, row, journal.scene_to_tell(ctx)), *reasons)))
    look = Button(Text("sheet-button-show"), "sheet", (row.id,))
    narrators = pings.for_turn(ctx, (member.id for member in ctx.narrators))
    post = Post(events=request, pings=narrators, buttons=(*buttons(row), look))
    journal.publish(ctx, journal.scene_to_tell(ctx), Kind.NOTICE, post)


def admit(ctx: CampaignContext, row: CharacterRow) -> None:
    """Put a character in play, in the caller's scene or else in the closed one that it was made in."""
    row.status, scene = Status.ACTIVE, _scene_for(ctx, row)
    Roster(ctx).claim_name(row)
    cast.enter(ctx, scene, row)
    boards.tell(ctx, Text("character-joins", name=row.who), scene, role=Role.ARRIVAL)


def _scene_for(ctx: CampaignContext, row: CharacterRow) -> SceneRow:
    is_known = viewer.at(ctx).knows(row)
    return ctx.scene_by_id(row.home) if row.home and not is_known else journal.scene_to_tell(ctx)


def recheck(ctx: CampaignContext, *rows: CharacterRow) -> None:
    """Send back the lines that a change to some characters has made illegal."""
    for scene in dict.fromkeys(row.scene_id for row in rows if row.scene_id):
        queue.recheck(ctx, ctx.scene_by_id(scene))


def decide(
    ctx: CampaignContext, character: str | None = None, refuse: bool = False, note: str | None = None
) -> Reply:
    """Approve or refuse what waits for a character. With no character, list what waits."""
    rights.require_narrator(ctx)
    rows = waiting(ctx)
    if character:
        row = naming.anywhere(ctx, character)
        if not is_waiting(row):  # The name alone means the NPC, where a sheet that waits has it too.
            row = next((other for other in rows if fold(other.name) == fold(row.name)), row)
        return _decide(ctx, row, refuse, slots.free_text(note or ""))
    if not rows:
        return say(Text("approval-none"))
    menu = Menu(Text("approval-menu"), "sheet", (), naming.options(ctx, rows[:CHOICES_LIMIT]))
    return say(*map(_headline, rows), controls=[menu])


def decide_by_button(ctx: CampaignContext, character: str, version: str, *, refuse: bool = False) -> Reply:
    """Approve or refuse, unless the sheet has changed since the button was shown."""
    rights.require_narrator(ctx)
    row = ctx.character(character)
    if row is None or row.status == Status.RETIRED:
        raise Refusal("approval-gone")
    if is_waiting(row) and version != _version(row):
        lines = [Text("approval-stale", name=row.who), *proposal(ctx, row)]
        return Reply(lines, row.name, sheets.explain(ctx, row.character), buttons(row))
    return _decide(ctx, row, refuse, "")


def _decide(ctx: CampaignContext, row: CharacterRow, refuse: bool, note: str) -> Reply:
    if not is_waiting(row):
        raise Refusal("approval-nothing", name=row.who)
    what = "sheet" if row.status == Status.PENDING else "change"
    verdict = Text(f"approval-{what}-{'refused' if refuse else 'granted'}", name=row.who)
    scene = _scene_for(ctx, row)
    lines: list[Wording] = [verdict, *proposal(ctx, row, scene), note]
    said = tuple(Event(line) for line in lines if line)
    journal.publish(ctx, scene, Kind.NOTICE, Post(events=said, pings=pings.for_turn(ctx, [row.owner])))
    if not refuse:
        _grant(ctx, row)
    elif player := ctx.members.get(row.owner or ""):
        journal.send_letter(ctx, [player], Post(events=said))
    if refuse and row.status == Status.PENDING:
        row.status = Status.RETIRED
    row.proposed = None
    return say(verdict)


def _grant(ctx: CampaignContext, row: CharacterRow) -> None:
    row.sheet = asked_for(row)
    sheets.check(ctx, row.sheet)
    if row.status == Status.PENDING:
        admit(ctx, row)
    recheck(ctx, row)


def _headline(row: CharacterRow) -> Text:
    return Text("approval-sheet" if row.status == Status.PENDING else "approval-change", name=row.who)


def _version(row: CharacterRow) -> str:
    versions = (row.sheet, asked_for(row))
    return sheets.fingerprint(repr([(sorted(s.stats.items()), s.skills, s.gear, s.spells) for s in versions]))


def _succession(ctx: CampaignContext, sheet: Sheet) -> list[Text]:
    """Hold back new potions or money from a player who has retired a living hero: that has no end."""
    mine = (row for row in ctx.owned(ctx.member) if row.owner == ctx.member.id and row.played)
    gone = [row.who for row in mine if row.status == Status.RETIRED and ctx.system.alive(row.character)]
    brings = _stock(ctx, sheet) or loose_money(sheet)
    return [Text("approval-successor", name=gone[-1])] if gone and brings else []


def _hoard(ctx: CampaignContext, sheet: Sheet, had: Sheet | None) -> list[Text]:
    """A player brings no more to use up than a ready-made hero does."""

    def count(some: Sheet) -> int:
        return sum(entry.count for entry in _stock(ctx, some))

    usual = max(map(count, templates.pregens(ctx).values()), default=0)
    if count(sheet) <= usual or (had and all(entry.count <= had.held(entry) for entry in _stock(ctx, sheet))):
        return []
    return [Text("approval-hoard", count=count(sheet), usual=usual)]


def _piles(sheet: Sheet, had: Sheet | None) -> list[Text]:
    now, before = _amounts(sheet), _amounts(had or Sheet())
    piles = [line for line in sheet.gear if now[_pile(line).key] > max(STACK_LIMIT, before[_pile(line).key])]
    return [Text("approval-pile", entries=write_entries(piles), limit=STACK_LIMIT)] if piles else []


def _amounts(sheet: Sheet) -> Counter[str]:
    return sum((Counter({pile.key: pile.count}) for pile in map(_pile, sheet.gear)), Counter())


def _pile(line: Entry) -> Entry:
    """Money is one pile, however it is written: `500 gp`, `Gold 500`."""
    cash = as_money(line)
    return Entry(coin_of(cash.name), count=cash.count) if cash else line


def _stock(ctx: CampaignContext, sheet: Sheet) -> list[Entry]:
    return [entry for entry in sheet.gear if ctx.system.is_consumable(entry, ctx.campaign.house)]
