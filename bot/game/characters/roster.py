"""The campaign's list of characters: free names, room for more, and sides."""

import itertools
from collections import defaultdict
from collections.abc import Iterable

from bot.game.core import journal, naming, viewer
from bot.game.core.context import CampaignContext, new_id
from bot.store.documents import Post
from bot.store.limits import CHARACTER_LIMIT
from bot.store.rows import CharacterRow, Kind, Status
from rules.events import Event
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT, clean_name
from rules.sheet import Sheet
from rules.text import Refusal, Text, Who, listed

LIVING_LIMIT = 20
UNPLAYED_LIMIT = 100
"""Retired and refused sheets are kept, so a player cannot go on making them for ever."""


class Roster:
    """Reads the roster once, so that a whole file of characters can be enrolled."""

    def __init__(self, ctx: CampaignContext) -> None:
        self._ctx = ctx
        self.rows = ctx.roster()
        # A sheet that waits for approval may share its name with an NPC that its player cannot see.
        self._named: defaultdict[str, dict[str, CharacterRow]] = defaultdict(dict)
        for row in self.rows:
            self._named[fold(row.name)][row.id] = row
        self._own = [row for row in ctx.owned(ctx.member) if row.owner == ctx.member.id]
        # This counts the caller's retired characters too, since a new one must come after them.
        self._number = max((row.number for row in ctx.characters_read()), default=0)

    def require_room(self, count: int, *, returning: bool = False) -> None:
        """Refuse more characters than a campaign holds, or than a player may have."""
        if len(self.rows) + count > CHARACTER_LIMIT:
            raise Refusal("character-campaign-full", limit=CHARACTER_LIMIT)
        if self._ctx.member.narrator or not count:
            return
        kept = [row for row in self._own if row.status != Status.RETIRED]
        if sum(self._ctx.system.alive(row.character) for row in kept) + count > LIVING_LIMIT:
            raise Refusal("quota-living", limit=LIVING_LIMIT)
        unplayed = sum(row.status == Status.RETIRED and not row.played for row in self._own)
        if unplayed >= UNPLAYED_LIMIT and not returning:
            raise Refusal("quota-unplayed", limit=UNPLAYED_LIMIT)

    def free_name(self, typed: str, keeper: CharacterRow | None = None) -> str:
        """Return a name that no hero has, nor any NPC that the caller knows, or refuse it."""
        name = clean_name(typed)
        holders = self._named[fold(name)]
        for holder in () if keeper and keeper.id in holders else holders.values():
            if not holder.npc or viewer.of(self._ctx).has_met(holder):
                raise Refusal("character-name-taken", name=holder.name)
        return name

    def alike(self, name: str, *, hidden: bool = True) -> list[CharacterRow]:
        """Return the characters of that name, numbered or not: all, or those that this scene knows of."""
        rows = [row for row in self.rows if fold(name) in (fold(row.name), fold(naming.stem(row.name)[0]))]
        return rows if hidden else [row for row in rows if not row.npc or viewer.at(self._ctx).has_met(row)]

    def numbered(self, name: str, count: int, *, hidden: bool) -> list[str]:
        """Return names that carry on from the highest "Garde" there is.

        Those who arrive in plain sight follow on from those in sight, since a gap would betray the others.
        """
        numbers = (naming.stem(fold(row.name))[1] for row in self.alike(name, hidden=hidden))
        last = max((number or 1 for number in numbers), default=0)
        return [clean_name(f"{name} {last + step}") for step in range(1, count + 1)]

    def enrol(self, name: str, sheet: Sheet) -> CharacterRow:
        """Add a character, which is in no scene yet."""
        return self._add(self.free_name(name), sheet)

    def enrol_first(self, name: str, sheet: Sheet) -> CharacterRow:
        """Add the first of its kind that this scene knows of. An unseen namesake gives way, as to a group."""
        return self._add(clean_name(name), sheet)

    def enrol_numbered(self, name: str, count: int, sheet: Sheet, *, hidden: bool) -> list[CharacterRow]:
        """Add several alike."""
        return [self._add(one, sheet) for one in self.numbered(name, count, hidden=hidden)]

    def rename(self, row: CharacterRow, typed: str) -> None:
        """Name a character."""
        self._call(row, self.free_name(typed, row))
        if row.status == Status.ACTIVE:
            self.claim_name(row)

    def claim_name(self, row: CharacterRow) -> None:
        """Have an NPC give way to a namesake who is in play. To refuse the name would have betrayed it."""
        for npc in self._displace(row, row.name):
            self._tell_renamed(npc, row.name)

    def names_in_sight(self, rows: Iterable[CharacterRow]) -> dict[str, str]:
        """Return, by id, the names that NPCs about to be revealed must take so as to betray no others.

        They follow on from those in sight. The first of its kind has no number if it comes alone.
        One that the table met in a round that was undone keeps its name.
        """
        groups: dict[str, list[CharacterRow]] = {}
        for row in sorted(rows, key=lambda row: naming.stem(row.name)[1] or 0):
            if not viewer.at(self._ctx).has_met(row):
                groups.setdefault(naming.stem(row.name)[0], []).append(row)
        names: dict[str, str] = {}
        for stem, group in groups.items():
            in_sight = self.alike(stem, hidden=False)
            if len(self.alike(stem)) > len(in_sight) + 1:
                numbered = self.numbered(stem, len(group), hidden=False)
                names |= dict(zip((row.id for row in group), numbered, strict=True))
                if group[0].name == stem or (len(group) == 1 and not in_sight):
                    names[group[0].id] = stem
        return {row.id: names[row.id] for row in self.rows if names.get(row.id, row.name) != row.name}

    def renumber(self, rows: Iterable[CharacterRow]) -> None:
        """Give NPCs that are about to be revealed their `names_in_sight`, and say who else is renamed."""
        names, before = self.names_in_sight(rows), [(row, row.name) for row in self.rows]
        appearing = [row for row in self.rows if row.id in names]
        for row in appearing:
            self._call(row, names[row.id])
        for row in appearing:
            self._displace(row, row.name)
            first = f"{row.name} 1"  # One with no number counts as the first, so none may stay hidden as 1.
            if all(other.hidden for other in self._named[fold(first)].values()):
                self._displace(row, first)
        moved = [(row, old) for row, old in before if row.name != old and row.id not in names]
        for row, old in moved:
            if not row.hidden:
                self._tell_renamed(row, old)
        if hiding := [
            Text("npc-now", old=Who(row.id, old), name=row.who) for row, old in moved if row.hidden
        ]:
            news = Text("npc-renumbered", changes=listed(hiding))
            journal.send_letter(self._ctx, self._ctx.narrators, Post(events=(Event(news),)))

    def _add(self, name: str, sheet: Sheet) -> CharacterRow:
        self.require_room(1)
        self._number += 1
        row = CharacterRow(self._ctx.campaign.id, new_id(), self._number, "", sheet)
        row.home = journal.scene_here(self._ctx, quietly=True).id
        self._call(row, name)
        if self._ctx.member.narrator:  # A player's character claims its name when it is admitted.
            self.claim_name(row)
        self.rows.append(self._ctx.add(row))
        return row

    def _call(self, row: CharacterRow, name: str) -> None:
        self._named[fold(row.name)].pop(row.id, None)
        row.name, self._named[fold(name)][row.id] = name, row

    def _displace(self, keeper: CharacterRow, name: str) -> list[CharacterRow]:
        """Give the next free number to any other NPC of that name, and return them."""
        others = [row for row in self._named[fold(name)].values() if row.npc and row is not keeper]
        for npc in others:
            stem, number = naming.stem(npc.name)
            stem, first = stem[: NAME_LIMIT - 5].strip(), (number or 1) % CHARACTER_LIMIT + 1
            names = (f"{stem} {each}" for each in itertools.count(first))
            self._call(npc, next(free for free in names if not self._named[fold(free)]))
        return others

    def _tell_renamed(self, npc: CharacterRow, old: str) -> None:
        news = Text("character-npc-renamed", old=Who(npc.id, old), name=npc.who)
        if npc.scene_id and not npc.hidden:
            journal.announce(self._ctx, news, kind=Kind.NOTICE, scene=self._ctx.scene_by_id(npc.scene_id))
        else:
            journal.send_letter(self._ctx, self._ctx.narrators, Post(events=(Event(news),)))


def read_side(ctx: CampaignContext, typed: str, rows: Iterable[CharacterRow]) -> str:
    """Return the side of exactly that name, which is a new one if there is none."""
    return naming.side_named(ctx, typed, rows) or clean_name(typed)
