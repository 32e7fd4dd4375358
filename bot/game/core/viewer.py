"""Who may know what. Every scene, character and journal entry passes through a viewer on its way out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext
from bot.game.core.settings import NPC_SCORES
from bot.game.core.sight import sift
from bot.store.documents import Sighting
from bot.store.rows import CharacterRow, EntryRow, MemberRow, SceneRow
from rules.character import Character, PlayState
from rules.effects import visible
from rules.events import Event, Role, Told
from rules.language.folding import fold
from rules.sheet import Section
from rules.text import Wording, listed, mentions, owner_mark, veiled_about


def of(ctx: CampaignContext) -> "Viewer":
    """Return the view of whoever is asking."""
    return Viewer(ctx, ctx.member, ctx.scene_here.id if ctx.scene_here else None, ctx.caller.channel_id)


def at(ctx: CampaignContext, scene: SceneRow | None = None) -> "Viewer":
    """Return the view that all who read a scene have in common, by default in the caller's place."""
    if scene := scene or ctx.scene_here:
        return Viewer(ctx, None, scene.id, scene.place)
    return Viewer(ctx, None, None, ctx.caller.channel_id)


@dataclass(frozen=True, slots=True)
class Viewer:
    """One member or, with none, everyone who reads a place."""

    ctx: CampaignContext
    member: MemberRow | None
    scene: str | None
    place: int | None

    @property
    def secrets(self) -> bool:
        """Whether they know what narrators do, wherever they may read."""
        return bool(self.member and self.member.narrator)

    # Places

    def views(self, place: int | None) -> bool:
        """Say whether they can view a place on Discord. One that is gone or unknown is left to narrators."""
        if place is None:
            return self.secrets
        if place == self.place:
            return True
        sight, guild = self.ctx.caller.sight, self.ctx.campaign.guild_id
        if self.member is None:
            return self.place is not None and sight.is_within(guild, self.place, place)
        answer = sight.views(guild, place)
        return self.secrets if answer is None else answer

    def opens(self, scene: str | None) -> bool:
        """Say whether they may read a scene. What belongs to none is for everyone."""
        return scene in (None, self.scene) or self.views(self.ctx.place_of(scene or ""))

    def scenes(self, some: Iterable[SceneRow]) -> list[SceneRow]:
        """Return those of some scenes that they may read."""
        return sift(some, lambda scene: self.opens(scene.id))

    # Characters

    def plays(self, row: CharacterRow) -> bool:
        """Say whether they own or borrow a character."""
        return self.member is not None and self.member.id in (row.owner, row.borrower)

    def knows(self, row: CharacterRow) -> bool:
        """Say whether a character exists for them: it has been seen somewhere that they may read."""
        if row.hidden and not self.secrets:
            return False
        return self.plays(row) or self.opens(row.home) or self._last_sighting(row) is not None

    def has_met(self, row: CharacterRow) -> bool:
        """Say whether they know a character, or saw it before a mended round put it back in hiding."""
        return self.knows(row) or any(not one.play.hidden and self.opens(one.scene) for one in row.sightings)

    def among(self, rows: Iterable[CharacterRow]) -> list[CharacterRow]:
        """Return those of some characters that exist for them."""
        return sift(rows, self.knows)

    def sees_scores(self, row: CharacterRow) -> bool:
        """Say whether they may know a character's scores."""
        return self.knows(row) and (self.secrets or has_open_scores(self.ctx, self.seen(row)))

    def seen(self, row: CharacterRow) -> CharacterRow:
        """Return a character that they know as they last saw it, to be read and not changed.

        Its scores, tracks and stock are left in, behind their veils. `sheet` takes them out.
        """
        sheet, play, open_scores = row.sheet, row.play, row.open_scores
        if not self.opens(row.home):
            if not self.plays(row) and (last := self._last_sighting(row)):
                sheet, play, open_scores = last.sheet, last.play, False
            play = replace(play, position="")
        unseen = () if self.plays(row) else self.unseen(row)
        for section in Section if unseen else ():
            sheet = sheet.with_entries(
                section, tuple(e for e in sheet.entries(section) if e.key not in unseen)
            )
        borne = play.effects if self.secrets else visible(play.effects)
        effects = tuple(effect for effect in borne if fold(effect.name) not in unseen)
        play = play if effects == play.effects else replace(play, effects=effects)
        if sheet is row.sheet and play is row.play:
            return row
        return replace(row, sheet=sheet, play=play, open_scores=open_scores)

    def sheet(self, row: CharacterRow) -> Character:
        """Return a character for its sheet. Other players get nothing that a secret action can spend."""
        character = self.seen(row).character
        if self.secrets or self.plays(row):
            return character
        sheet, house = character.sheet, self.ctx.campaign.house
        gear = tuple(entry for entry in sheet.gear if not self.ctx.system.is_consumable(entry, house))
        return replace(character.with_play(PlayState()), sheet=sheet.with_entries(Section.GEAR, gear))

    def _last_sighting(self, row: CharacterRow) -> Sighting | None:
        return next((sighting for sighting in row.sightings if self.opens(sighting.scene)), None)

    def unseen(self, row: CharacterRow) -> set[str]:
        """Return the names of what a character gained in places closed to them, and has not shown since."""
        return {name for name, scenes in row.concealed.items() if not any(map(self.opens, scenes))}

    # Words

    def may_hear(self, wording: Wording) -> bool:
        """Say whether a line is about nobody that they have yet to see."""
        return all(map(self.knows, self.ctx.characters([*mentions(wording)])))

    def may_learn(self, event: Event) -> bool:
        """Say whether an event is about nobody, and ends no effect, that they have yet to see."""
        if isinstance(event, Told) and event.role is Role.EFFECT_ENDS and event.effect:
            bearers = self.ctx.characters([*event.about])
            if any(fold(event.effect.name) in self.unseen(row) for row in bearers):
                return False
        return self.may_hear(listed((event.outcome, *event.details)))

    def screened(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """Return some events, with those that they may not learn of left to the narrators."""
        return tuple(event if self.may_learn(event) else replace(event, privy=()) for event in events)

    def events(self, events: Iterable[Event]) -> tuple[Event, ...]:
        """Return those of some fresh events that they may know of."""
        return Clearance(secrets=self.secrets).events(events)

    def disclose(self, wording: Wording) -> Wording:
        """Lift the veils that hide nothing from them."""
        if not (about := veiled_about(wording)):
            return wording
        if self.secrets or self._is_alone():
            return Clearance(open=None).disclose(wording)
        rows = filter(self.sees_scores, self.ctx.characters([*about]))
        return settled(self.ctx, rows, [self.member.id] if self.member else ()).disclose(wording)

    def clearance(self, scenes: Iterable[str | None] = ()) -> Clearance:
        """Return what they may be told of the journal, in some scenes. What was open is already unveiled."""
        asked = {*filter(None, scenes)}
        closed = frozenset(sift(asked, lambda scene: not self.opens(scene)))
        left_out = self.ctx.scenes_left_out if asked - {self.scene} else frozenset()
        if self.member is None:
            return Clearance(closed=closed, open=None if self._is_alone() else frozenset(), left_out=left_out)
        if self.secrets:
            return Clearance(self.member.id, True, closed, None, left_out)
        own = settled(self.ctx, self.ctx.owned(self.member), [self.member.id])
        return Clearance(self.member.id, False, closed, own.open, left_out)

    def on_board(self, cast: Sequence[CharacterRow]) -> Clearance:
        """Return what lifts the veils of their own scene's cast, with nothing more to read or look up."""
        return (
            Clearance(open=frozenset(row.id for row in cast)) if self._is_alone() else settled(self.ctx, cast)
        )

    def entry(self, entry: EntryRow) -> EntryRow | None:
        """Return an entry as they may read it, if they may."""
        return self.clearance([entry.scene_id]).entry(entry)

    def _is_alone(self) -> bool:
        """A narrator who is the whole table, and plays a hero here, reads the scores as she plays.

        They are stored veiled all the same, for the players who may come later.
        """
        ctx = self.ctx
        if len(ctx.members) > 1 or self.scene is None:
            return False
        return any(not row.npc and row.owner in ctx.members for row in ctx.cast(ctx.scene_by_id(self.scene)))


def has_open_scores(ctx: CampaignContext, row: CharacterRow) -> bool:
    """Say whether all who know a character may know its scores."""
    return not row.npc or (not row.hidden and (row.open_scores or ctx.campaign.house.on(NPC_SCORES)))


def settled(ctx: CampaignContext, rows: Iterable[CharacterRow], readers: Sequence[str] = ()) -> Clearance:
    """Return what lifts some characters' veils for good: for any reader, or for some who play them."""
    known = [row for row in rows if has_open_scores(ctx, row)]
    theirs = [row for row in known if readers and {*readers} <= {row.owner, row.borrower}]
    return Clearance(open=frozenset([*(row.id for row in known), *(owner_mark(row.id) for row in theirs)]))
