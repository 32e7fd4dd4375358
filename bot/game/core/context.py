"""One transaction's view of the game: who is asking, from where, and the campaign that they find there."""

import secrets
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from sqlalchemy.orm import Session

from bot.game.core.services import Services
from bot.game.core.settings import AUTOPILOT
from bot.game.core.sight import Blind, Sight
from bot.game.core.workload import SlowWork
from bot.store import queries, sessions
from bot.store.rows import AdventureRow, CharacterRow, EntryRow, MemberRow, SceneRow, Status
from rules.character import PARTY
from rules.round import fight
from rules.state import State
from rules.text import Refusal, Text, Wording

T = TypeVar("T")
_REFUSALS_LIMIT = 200
"""For one write, which runs again after each."""


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is asking, and from where."""

    user_id: int
    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    """The channel or forum above a thread."""
    language: str = "en"
    manages_server: bool = False
    interaction_id: int | None = None
    in_private_thread: bool = False
    confirmed: frozenset[str] = frozenset()
    """The keys of the `Question`s that this work has raised, and that they have answered yes to."""
    muted: bool = False
    """They can tap buttons here, but not send messages."""
    bot_muted: bool = False
    """The bot can answer here, but not post."""
    campaign: int | None = None
    """The campaign, for the bot itself, which does not know the channel above a thread."""
    sight: Sight = field(default_factory=Blind, compare=False)
    """Which places they can view."""
    thread_name: str = ""
    is_unasked: bool = False
    """The bot is narrating after their command, so no `Question` is for them."""


class Question(Refusal):
    """A refusal that one tap overrules: the same work then runs again, and asks it no more."""

    def __init__(self, key: str, yes: Text, /, **args: Wording) -> None:
        super().__init__(key, **args)
        self.yes = yes

    def put_to(self, caller: Caller) -> None:
        """Stop the work to ask, unless the caller has said yes to this very question."""
        if not (self.text.key in caller.confirmed or caller.is_unasked):
            raise self


class StepRefused(Exception):
    """One step of some work was refused, so the work starts again without it: see `attempt`."""


def new_id() -> str:
    """Return an id that says nothing about what it names."""
    return secrets.token_hex(5)


class Transaction:
    """One command's work, wherever its caller is. The bot itself is the caller with user id 0."""

    def __init__(
        self,
        session: Session,
        services: Services,
        caller: Caller,
        *,
        writing: bool,
        slow_work: SlowWork | None = None,
        refused: dict[Hashable, Refusal] | None = None,
    ) -> None:
        self.session = session
        self.services = services
        self.caller = caller
        self.writing = writing
        self.slow_work = slow_work
        self.refused = {} if refused is None else refused
        """The steps that were refused in earlier runs of this work."""
        self.now = services.clock()
        self.contexts: list[CampaignContext] = []

    @cached_property
    def _found_here(self) -> queries.Located | None:
        caller = self.caller
        place = caller.channel_id, caller.parent_id
        found = queries.locate(self.session, *place, campaign=caller.campaign, lock=self.writing)
        return found if found and found.campaign.guild_id == caller.guild_id else None

    @cached_property
    def context_here(self) -> "CampaignContext | None":
        """The campaign that covers the caller's place, unless that is a thread which it has left out."""
        found = self._found_here
        return None if found and found.scene and found.scene.left_out else self.context_around()

    def context_around(self) -> "CampaignContext | None":
        """Return the campaign that the caller's place belongs to. Someone whom it has banned is refused."""
        if self._found_here is None:
            return None
        ctx, caller = self.open_context(self._found_here), self.caller
        if ctx.is_banned(caller.user_id) and not caller.manages_server:
            raise Refusal("banned")
        return ctx

    def context(self) -> "CampaignContext":
        """Return the campaign that covers the caller's place, or refuse."""
        if self.context_here is None:
            raise Refusal("thread-left-out" if self._found_here else "no-campaign")
        return self.context_here

    def context_of(self, campaign: int) -> "CampaignContext | None":
        """Return a campaign by its id."""
        found = queries.locate(self.session, self.caller.channel_id, campaign=campaign, lock=self.writing)
        return self.open_context(found) if found else None

    def open_context(self, found: queries.Located) -> "CampaignContext":
        """Open a campaign in this transaction, once."""
        for ctx in self.contexts:
            if ctx.campaign is found.campaign:
                return ctx
        self.contexts.append(CampaignContext(self, found))
        return self.contexts[-1]


class CampaignContext:
    """A campaign, read as it is needed. Use cases change its rows, and the changes are written at the end.

    Until then the database does not show them, so its lists are drawn from the rows that it holds.
    """

    def __init__(self, transaction: Transaction, found: queries.Located) -> None:
        self.services, self.session = transaction.services, transaction.session
        self.caller, self.now = transaction.caller, transaction.now
        self.slow_work, self._refused = transaction.slow_work, transaction.refused
        self.campaign, self.scene_here, members, cast, self.last_entry, self.has_backlog, self.bound = found
        self.catalog = self.services.catalog
        self.members = {row.id: row for row in members}
        self._scenes = {found.scene.id: found.scene} if found.scene else {}
        self._characters: dict[str, CharacterRow] = {}
        self._hold(cast)
        self._casts_read = set(self._scenes)
        self.system = self.services.system_of(self.campaign)
        self.gathered: dict[int, EntryRow] | None = None
        """See `journal.gathering`."""
        self.has_opened_thread = False
        """This work has made a scene of a thread that was only talk."""

    def for_the_bot(self) -> "CampaignContext":
        """Return the campaign as the bot itself would now find it here, without reading it again."""
        bot = Transaction(self.session, self.services, Caller(0, None, self.caller.channel_id), writing=False)
        members, cast = self.members.values(), filter(None, [*self.cast(self.scene_here), self.party])
        found = queries.Located(self.campaign, self.scene_here, members, cast, bound=self.bound)
        return CampaignContext(bot, found)

    @contextmanager
    def as_narrator(self, scene: SceneRow) -> Iterator[None]:
        """Have the bot narrate in a scene. The caller is still not pinged for what follows from their act."""
        kept = self.caller, self.member, self.scene_here
        place, language = scene.channel_id or 0, self.campaign.language
        self.caller = replace(self.caller, channel_id=place, language=language, is_unasked=True)
        self.member, self.scene_here = self._the_bot(), scene
        try:
            yield
        finally:
            self.caller, self.member, self.scene_here = kept

    def _the_bot(self) -> MemberRow:
        return MemberRow(self.campaign.id, "", None, narrator=True)

    def attempt(self, step: Hashable, work: Callable[[], T]) -> T | Refusal:
        """Do a step of a write that goes on if it is refused. `step` tells it from the others.

        A refusal may come half-way, so the write is rolled back and run again, and then given the refusal.
        So `step` holds no id that this write may have made: it would be another each time, for ever.
        """
        if step in self._refused:
            return self._refused[step]
        try:
            return work()
        except Refusal as refusal:
            if len(self._refused) >= _REFUSALS_LIMIT:
                raise
            self._refused[step] = refusal
            raise StepRefused from refusal

    def add(self, row: sessions.R) -> sessions.R:
        """Take in a new row."""
        self.session.add(row)
        match row:
            case MemberRow():
                self.members[row.id] = row
            case SceneRow():
                self._scenes[row.id] = row
            case CharacterRow():
                self._hold([row])
        return row

    def new_entries(self) -> list[EntryRow]:
        """Return what this work has added to the journal."""
        return [one for one in sessions.added(self.session, EntryRow) if one.campaign_id == self.campaign.id]

    def entry(self, number: int | None) -> EntryRow | None:
        """Return a whole entry of the journal, which can be changed."""
        if not number:
            return None
        return sessions.get(self.session, EntryRow, campaign_id=self.campaign.id, number=number)

    @property
    def is_on_autopilot(self) -> bool:
        """Whether the bot narrates, so that nothing may wait on a narrator."""
        return self.campaign.house.on(AUTOPILOT)

    @cached_property
    def prep(self) -> AdventureRow | None:
        """The campaign's adventure, and how far it has been played. No player may be shown it."""
        return sessions.get(self.session, AdventureRow, campaign_id=self.campaign.id)

    # Members

    @property
    def narrators(self) -> list[MemberRow]:
        """The narrators."""
        return [member for member in self.members.values() if member.narrator]

    @property
    def narrators_on_duty(self) -> list[MemberRow]:
        """Those who are called when the table waits on a narrator. On autopilot it never does."""
        return [] if self.is_on_autopilot else self.narrators

    @cached_property
    def member(self) -> MemberRow:
        """The caller. A newcomer's row is kept only if their command succeeds and writes."""
        if not self.caller.user_id:
            return self._the_bot()
        member = self.member_for(self.caller.user_id)
        member.unseen = False
        return member

    def member_for(self, user_id: int) -> MemberRow:
        """Return a user's seat, making it if need be."""
        seated = next((member for member in self.members.values() if member.user_id == user_id), None)
        return seated or self.add(MemberRow(self.campaign.id, new_id(), user_id))

    def is_banned(self, user_id: int) -> bool:
        """Say whether a user is kept out of the campaign."""
        return any(member.banned and member.user_id == user_id for member in self.members.values())

    def is_away(self, member: str | None) -> bool:
        """Say whether a member is not to be awaited: they are excused, or have vanished."""
        row = self.members.get(member or "")
        return bool(row and row.absence) or self.is_excused(member)

    def is_excused(self, member: str | None) -> bool:
        """Say whether a member is known to be away, and so is not to be pinged either."""
        if (row := self.members.get(member or "")) is None:
            return False
        is_on_leave = row.away_until is not None and row.away_until > self.now
        return row.banned or is_on_leave or bool(row.absence and row.absence.is_excused)

    # Scenes

    def scene_by_id(self, scene: str) -> SceneRow:
        """Return one of the campaign's scenes."""
        if scene not in self._scenes:
            self._scenes[scene] = self.session.get_one(SceneRow, (self.campaign.id, scene))
        return self._scenes[scene]

    def scenes(self) -> list[SceneRow]:
        """Return all the campaign's scenes."""
        self._scenes |= {row.id: row for row in queries.scenes(self.session, self.campaign.id)}
        return list(self._scenes.values())

    def place_of(self, scene: str) -> int | None:
        """Return the channel whose permissions say who may read a scene."""
        return self._scenes[scene].place if scene in self._scenes else self.scene_places.get(scene)

    @cached_property
    def scene_places(self) -> dict[str, int | None]:
        """Each stored scene's place. A long campaign has hundreds of scenes, and they are large."""
        return queries.scene_places(self.session, self.campaign.id)

    @cached_property
    def scenes_left_out(self) -> frozenset[str]:
        """The scenes whose threads were taken out of the story."""
        return queries.scenes_left_out(self.session, self.campaign.id)

    def stored_state(self, scene: SceneRow) -> State:
        """Return a scene for the rules, as it is stored."""
        return State(self.campaign.house, {row.id: row.character for row in self.cast(scene)}, scene.fight)

    def state(self, scene: SceneRow) -> State:
        """Return a scene for the rules, with the fight that a blow in its queue has started."""
        declared = (line.declaration for line in scene.queue if line.declaration)
        return fight.with_declared_fight(self.system, self.stored_state(scene), declared)

    # Characters

    def cast(self, scene: SceneRow | None) -> list[CharacterRow]:
        """Return a scene's characters, in order of creation."""
        if scene is None:
            return []
        if scene.id not in self._casts_read:
            self._casts_read.add(scene.id)
            self._hold(queries.cast(self.session, self.campaign.id, scene.id))
        return [row for row in self.characters_read() if row.scene_id == scene.id]

    def roster(self) -> list[CharacterRow]:
        """Return every character that is not retired."""
        self._hold(queries.roster(self.session, self.campaign.id))
        return [row for row in self.characters_read() if row.status != Status.RETIRED and not row.is_party]

    @property
    def party(self) -> CharacterRow | None:
        """The holder of the common goods, once it has been named. It is read with the campaign."""
        return self._characters.get(PARTY)

    def owned(self, member: MemberRow) -> list[CharacterRow]:
        """Return the characters that a member owns or borrows, retired ones too."""
        self._hold(queries.owned(self.session, self.campaign.id, member.id))
        return [row for row in self.characters_read() if member.id in (row.owner, row.borrower)]

    def character(self, character: str) -> CharacterRow | None:
        """Return a character by its id."""
        return next(iter(self.characters([character])), None)

    def characters(self, ids: Sequence[str]) -> list[CharacterRow]:
        """Return some characters by their ids, in that order."""
        if unread := [one for one in ids if one not in self._characters]:
            self._hold(queries.characters(self.session, self.campaign.id, unread))
        return [self._characters[one] for one in ids if one in self._characters]

    def characters_read(self) -> list[CharacterRow]:
        """Return the characters that this transaction has read so far, in order of creation."""
        return list(self._characters.values())

    def _hold(self, rows: Iterable[CharacterRow]) -> None:
        held = sorted([*self._characters.values(), *rows], key=attrgetter("number"))
        self._characters = {row.id: row for row in held}
