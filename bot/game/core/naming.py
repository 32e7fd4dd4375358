"""From what a user typed to the characters they mean, among those that exist for them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.game.core import rights, viewer
from bot.game.core.context import CampaignContext
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import CharacterRow, MemberRow, Status
from rules.character import FOES, HEROES, PARTY
from rules.language.catalog import Voice
from rules.language.folding import fold
from rules.language.names import Option, find, fragment, is_named, narrow, pick
from rules.sheet import Sheet
from rules.text import Refusal, Text, Wording
from rules.typed.lists import check_count, split_list

GROUP = "*"
TYPED = "*"
"""Among the options filled in, what has been typed in the one being completed."""
THE_PARTY = Option(PARTY, Text("party-name"), ("party", "groupe"))
"""Only commands about goods know of it. A character or a side that has one of its names keeps that name."""
_NUMBERED = re.compile(r"(.+) (\d{1,9})")
_AND = re.compile(r"( (?:and|et) | ?& ?)", re.IGNORECASE)
_LONGEST_NAME = 4
"""In pieces between "and"s."""
_KEY = re.compile(r"\*?[0-9a-f]{10}")
_SIDES = (
    Option(HEROES, Text("side-heroes"), ("hero", "héros", "les héros", "allies", "alliés", "PC", "PJ")),
    Option(FOES, Text("side-foes"), ("foe", "enemy", "enemies", "ennemi", "ennemis", "adversaires")),
)


def stem(name: str) -> tuple[str, int | None]:
    """Split "Garde 3" into its stem and its number."""
    found = _NUMBERED.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, None)


def options(ctx: CampaignContext, rows: Iterable[CharacterRow]) -> list[Option]:
    """Return the characters that the caller can see, each with its visible state."""
    house, view = ctx.campaign.house, viewer.of(ctx)
    seen = _labelled([*map(view.seen, view.among(rows))])
    return [Option(row.id, label, note=ctx.system.condition(row.character, house)) for row, label in seen]


def likeliest(ctx: CampaignContext, typed: str, rows: Sequence[CharacterRow]) -> list[Option]:
    """Return the options of the few characters that autocomplete will show, however many there are."""
    wanted = fragment(typed)
    alike = [row for row in rows if wanted in fold(row.name)]
    shown = narrow(typed, _names(ctx, alike), ctx.catalog)[:CHOICES_LIMIT]
    return options(ctx, ctx.characters([option.key for option in shown]))


def _names(ctx: CampaignContext, rows: Iterable[CharacterRow]) -> list[Option]:
    return [Option(row.id, label) for row, label in _labelled(viewer.of(ctx).among(rows))]


def _labelled(rows: Sequence[CharacterRow]) -> Iterator[tuple[CharacterRow, Wording]]:
    """Tell a sheet that waits for approval from the NPC whose name it has."""
    for row in rows:
        shares = row.status == Status.PENDING and any(o.npc and fold(o.name) == fold(row.name) for o in rows)
        yield row, Text("name-waiting", name=row.name) if shares else row.name


def groups(ctx: CampaignContext, rows: Iterable[CharacterRow]) -> dict[Option, list[CharacterRow]]:
    """Return the numbered NPCs by stem, for a narrator who speaks to all the "Garde" at once."""
    return _groups(ctx, rows) if ctx.member.narrator else {}


def _groups(ctx: CampaignContext, rows: Iterable[CharacterRow]) -> dict[Option, list[CharacterRow]]:
    by_stem: dict[str, list[CharacterRow]] = {}
    for row in viewer.of(ctx).among(row for row in rows if row.npc and stem(row.name)[1] is not None):
        by_stem.setdefault(stem(row.name)[0], []).append(row)
    return {
        Option(GROUP + alike[0].id, name, (f"{name}s", f"{name} ×{len(alike)}"), f"×{len(alike)}"): alike
        for name, alike in by_stem.items()
    }


def side_label(side: str) -> Wording:
    """Put a side into words."""
    return next((option.label for option in _SIDES if option.key == side), side)


def side_options(rows: Iterable[CharacterRow]) -> list[Option]:
    """Return the two usual sides, and the others that these characters are on."""
    others = dict.fromkeys(row.side for row in rows if row.side not in (HEROES, FOES))
    return [*_SIDES, *(Option(side, side) for side in others)]


def side_named(ctx: CampaignContext, typed: str, rows: Iterable[CharacterRow]) -> str | None:
    """Return the side of exactly that name."""
    return next((side.key for side in side_options(rows) if is_named(typed, side, ctx.catalog)), None)


def crowds(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> list[Option]:
    """Return the sides and the groups that stand for more than one of these characters."""
    shown = [row for row in rows if not row.hidden]
    sizes = {side: sum(row.side == side.key for row in shown) for side in side_options(shown)}
    return [
        *(side for side, size in sizes.items() if size > 1),
        *(group for group, alike in _groups(ctx, rows).items() if len(alike) > 1),
    ]


def one(
    ctx: CampaignContext, typed: str, rows: Sequence[CharacterRow], *, or_party: bool = False
) -> CharacterRow:
    """Return the character named, among some."""
    if or_party and _is_the_party(ctx, typed, rows):
        return party(ctx)
    chosen = _pick(ctx, typed, _names(ctx, rows))
    return next(row for row in rows if row.id == chosen.key)


def _pick(ctx: CampaignContext, typed: str, known: Sequence[Option]) -> Option:
    """A menu or a suggestion sends an id, which its user has never seen and a refusal must not quote."""
    if _KEY.fullmatch(typed) and not find(typed, known, ctx.catalog):
        raise Refusal("character-not-here")
    return pick(typed, known, ctx.catalog, Text("what-character"))


def anywhere(ctx: CampaignContext, typed: str) -> CharacterRow:
    """Return the character named, in the whole campaign."""
    return one(ctx, typed, ctx.roster())


def party(ctx: CampaignContext) -> CharacterRow:
    """Return the holder of the common goods. A new one is kept if the command succeeds and writes."""
    row = ctx.party or ctx.add(CharacterRow(ctx.campaign.id, PARTY, 0, "", Sheet()))
    row.name = Voice(ctx.catalog, ctx.campaign.language)(THE_PARTY.label)
    return row


def _is_the_party(ctx: CampaignContext, typed: str, rows: Sequence[CharacterRow]) -> bool:
    """Say whether a name stands for the party, and for none of some characters."""
    if not is_named(typed, THE_PARTY, ctx.catalog):
        return False
    return not any(fold(row.name) == fold(typed) for row in viewer.of(ctx).among(rows))


def several(
    ctx: CampaignContext,
    typed: str,
    rows: Sequence[CharacterRow],
    *,
    everywhere: bool = False,
    or_party: bool = False,
) -> list[CharacterRow]:
    """Return the characters named: one, a group, a side, or a list of these."""
    named = parts(ctx, typed, rows, everywhere, or_party)
    return list({row.id: row for part in named for row in part}.values())


def for_narrator(ctx: CampaignContext, typed: str, *, or_party: bool = False) -> list[CharacterRow]:
    """Return the characters that a narrator means to change, wherever they are. Refuse anyone else."""
    rights.require_narrator(ctx)
    rows = several(ctx, typed, ctx.roster(), or_party=or_party)
    for row in rows:
        rights.require_in_view(ctx, row)
    return rows


def parts(
    ctx: CampaignContext,
    typed: str,
    rows: Sequence[CharacterRow],
    everywhere: bool = False,
    or_party: bool = False,
) -> list[list[CharacterRow]]:
    """Return the characters that each name in a list stands for. A side may be sought `everywhere`."""
    singles = _names(ctx, rows)
    taken = {fold(str(option.label)) for option in singles}
    here = ctx.scene_here and ctx.scene_here.id
    bands = _groups(ctx, rows) | _groups(ctx, (row for row in rows if row.scene_id == here))
    if chosen_band := {option.key: alike for option, alike in bands.items()}.get(typed):
        return [chosen_band]
    by_label = {option.label: option for option in bands if fold(str(option.label)) not in taken}
    members = {option.key: alike for option, alike in bands.items()} | {row.id: [row] for row in rows}
    known = [*singles, *by_label.values()]
    taken |= {fold(name) for option in bands for name in (str(option.label), *option.aliases)}

    def side(name: str) -> list[CharacterRow]:
        if fold(name) in taken:
            return []
        found = _side(ctx, name, rows, everywhere)
        return found or ([party(ctx)] if or_party and _is_the_party(ctx, name, rows) else [])

    def is_name(name: str) -> bool:
        return bool(side(name) or find(name, known, ctx.catalog))

    named = [typed] if is_name(typed) else _listed_names(typed, is_name) or [typed]
    return [side(name) or members[_pick(ctx, name, known).key] for name in named]


def _listed_names(typed: str, is_name: Callable[[str], bool]) -> list[str]:
    """Cut a list at its commas, and at each "and" that is no part of a name. `Guard 1 and 2` works too."""
    names: list[str] = []
    for item in split_list(typed):
        pieces = _AND.split(item)  # Each "and" is kept, between the two pieces that it joins.
        check_count(len(pieces) // 2)
        while pieces:
            joins = range(min(len(pieces), 2 * _LONGEST_NAME - 1), 1, -2)
            size = next((size for size in joins if is_name("".join(pieces[:size]))), 1)
            name, pieces = "".join(pieces[:size]), pieces[size + 1 :]
            if name.isdecimal() and names and (kind := stem(names[-1]))[1] is not None:
                numbered = f"{kind[0]} {name}"
                name = numbered if name != item or is_name(numbered) else name
            names += [name] if name else []
    return names


def _side(
    ctx: CampaignContext, typed: str, rows: Sequence[CharacterRow], everywhere: bool
) -> list[CharacterRow]:
    """Return a side's members in this scene or, if it has none, wherever they are. The hidden stay apart."""
    shown = viewer.of(ctx).among(row for row in rows if row.status == Status.ACTIVE and not row.hidden)
    side = side_named(ctx, typed, shown)
    members = [row for row in shown if row.side == side]
    here = [row for row in members if ctx.scene_here and row.scene_id == ctx.scene_here.id]
    return members if everywhere else here or members


def own(ctx: CampaignContext) -> CharacterRow | None:
    """Return the caller's character: the one they play in this scene, or else the one they chose last."""
    return _single([row for row in _at_hand(ctx) if not only_minds(ctx.member, row)])


def only_minds(member: MemberRow, row: CharacterRow) -> bool:
    """Say whether a character is lent to a narrator, who has not chosen it and so goes on narrating."""
    return member.narrator and row.borrower == member.id and row.id != member.playing


def _at_hand(ctx: CampaignContext) -> list[CharacterRow]:
    member = ctx.member
    here = [row for row in ctx.cast(ctx.scene_here) if member.id in (row.owner, row.borrower)]
    mine = here or [row for row in ctx.owned(member) if row.status != Status.RETIRED]
    return [row for row in mine if row.id == member.playing] or mine


def _single(chosen: Sequence[CharacterRow]) -> CharacterRow | None:
    if len(chosen) > 1:
        raise Refusal("which-character", candidates=", ".join(row.name for row in chosen))
    return chosen[0] if chosen else None


def named_or_own(ctx: CampaignContext, typed: str | None, *, or_party: bool = False) -> CharacterRow:
    """Return the character named, or else the caller's own."""
    if typed:
        return one(ctx, typed, ctx.roster(), or_party=or_party)
    if row := own(ctx) or _single(_at_hand(ctx)):
        return row
    raise Refusal("no-character-narrator" if ctx.member.narrator else "no-character")


def editable(ctx: CampaignContext, typed: str | None) -> CharacterRow:
    """Return the character meant, if the caller may change it."""
    row = named_or_own(ctx, typed)
    rights.require_ownership(ctx, row)
    return row


def _present(ctx: CampaignContext, typed: str) -> list[CharacterRow]:
    """Return who in this scene has exactly that key or name. Names are unique, so the roster can wait."""
    cast = viewer.of(ctx).among(ctx.cast(ctx.scene_here))
    bands = {option.key: alike for option, alike in groups(ctx, cast).items()}
    return bands.get(typed) or [row for row in cast if typed in (row.id, row.name)][:1]


def actors(ctx: CampaignContext, typed: str | None, *, or_party: bool = False) -> list[CharacterRow]:
    """Return the characters that the caller means to act for, and may."""
    if typed:
        rows = _present(ctx, typed) or several(ctx, typed, ctx.roster(), or_party=or_party)
    else:
        rows = [named_or_own(ctx, None)]
    for row in rows:
        rights.require_control(ctx, agent(ctx, row))
    return rows


def agent(ctx: CampaignContext, row: CharacterRow) -> CharacterRow:
    """Return who handles a holder's goods. A player handles the party's through their own character."""
    return named_or_own(ctx, None) if row.is_party and not ctx.member.narrator else row
