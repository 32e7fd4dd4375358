"""Taking one member's words out of stored values, and leaving everyone else's."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.game.rounds.working import is_seal
from bot.store.documents import Line, Origin, Post, Snapshot
from bot.store.rows import EntryRow, Kind
from rules.character import HEROES, Character
from rules.events import Event
from rules.sheet import Sheet
from rules.state import Declaration, Fight
from rules.system import System
from rules.text import Phrase, Who, Wording, mentions, rewrite

ERASED = "…"
_ARITHMETIC = re.compile(r"(?:[-+−×·=/%(), d]|\d{1,3}(?!\d)){0,7}")
_SHARED = (Kind.REPORT, Kind.SCENE)
"""Entries that tell what everyone did, whoever's command made them."""


@dataclass
class Redactor:
    """Knows a member's traces. Whatever names one of their characters loses its typed text."""

    member: str
    user_id: int
    characters: Collection[str]
    alias: str
    system: System
    words: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """What they declared for each character, which may be an NPC or a borrowed one."""

    def learn(self, entry: EntryRow) -> None:
        """Note the words of one of their declarations, which reports and later versions repeat."""
        if entry.member_id == self.member and (speaker := entry.post.speaker):
            found = self.words[speaker.id]
            for event in entry.post.events:
                rewrite(event.outcome, partial(_collect, found))
            _collect(found, entry.prose)

    def concerns(self, stored: Iterable[object]) -> bool:
        """Say whether a stored row could hold a trace, which is quicker than decoding it."""
        text = " ".join(value for value in stored if isinstance(value, str))
        return any(key in text for key in (self.member, str(self.user_id), *self.characters, *self.words))

    def entry(self, entry: EntryRow) -> EntryRow:
        """Return an entry without them."""
        post, authored = entry.post, entry.member_id == self.member
        if entry.kind in (Kind.LETTER, Kind.WHISPER) and entry.readers == (self.member,):
            return EntryRow(entry.campaign_id, entry.number, entry.kind, entry.at, Post(), readers=())
        new = replace(entry, post=self._post(post, authored and entry.kind not in _SHARED, entry.kind))
        if authored or (post.speaker and entry.prose in self.words.get(post.speaker.id, ())):
            new.prose = entry.prose and ERASED
        if authored:
            new.interaction_id = None
            new.post = replace(new.post, illustrated=False, origin=post.origin and Origin(), reply_to=None)
            new.message_id = None if entry.kind == Kind.PROSE else entry.message_id
        if image := entry.image:
            new.image = replace(image, before=self._snapshot(image.before), after=self._snapshot(image.after))
        if record := entry.record:
            new.record = replace(record, lines=self.lines(record.lines))
        return new

    def character(self, character: Character) -> Character:
        """Return one of their characters as bare numbers, or anyone else's without their words."""
        if character.id in self.characters:
            return Character(character.id, self.alias, Sheet(character.sheet.stats), HEROES)
        return replace(character, position=self._word(character.id, character.position))

    def lines(self, lines: Iterable[Line]) -> tuple[Line, ...]:
        """Return a queue without their characters' lines, or their words in the others."""
        kept = (line for line in lines if line.actor not in self.characters)
        return tuple(
            replace(
                line,
                to=self._word(line.actor, line.to),
                declaration=line.declaration and self.declaration(line.declaration),
            )
            for line in kept
        )

    def declaration(self, declaration: Declaration) -> Declaration:
        """Return someone else's action without the free text that they typed for it."""
        slots = self.system.action(declaration.action).free_text
        typed = {str(slot): self._word(declaration.actor, getattr(declaration, slot)) for slot in slots}
        return replace(declaration, **typed)  # type: ignore[arg-type]

    def fight(self, fight: Fight | None) -> Fight | None:
        """Return a fight that no longer remembers their blows."""
        if fight is None:
            return None
        blows = {one: self.declaration(b) for one, b in fight.attacks.items() if one not in self.characters}
        return replace(fight, attacks=blows)

    def _word(self, character: str, text: str) -> str:
        return ERASED if text in self.words.get(character, ()) else text

    def _snapshot(self, snapshot: Snapshot) -> Snapshot:
        return Snapshot(
            {one: self.character(c) for one, c in snapshot.cast.items()}, self.fight(snapshot.fight)
        )

    def _post(self, post: Post, theirs: bool, kind: str) -> Post:
        subjects = {*mentions(post.title), *([post.speaker.id] if post.speaker else ())}
        clean = self._cleaner(theirs, subjects)
        is_command_name = kind == Kind.AUDIT and isinstance(post.title, str)
        return replace(
            post,
            title=post.title if is_command_name else clean(post.title),
            speaker=post.speaker and self._renamed(post.speaker),
            events=tuple(self._event(event, theirs, subjects) for event in post.events),
            changes=tuple(self._event(event, theirs, subjects) for event in post.changes),
            # The others still need a round's seed and its commitment.
            notes=tuple(note if is_seal(note) else clean(note) for note in post.notes),
            pings=tuple(member for member in post.pings if member != self.member),
            buttons=tuple(
                b for b in post.buttons if b.label == self._cleaner(theirs, set(mentions(b.label)))(b.label)
            ),
            called=None if theirs or (post.called and post.called.actor in self.characters) else post.called,
        )

    def _event(self, event: Event, theirs: bool, subjects: set[str]) -> Event:
        named = {*subjects, *mentions(Phrase((event.outcome, *event.details))), *(event.privy or ())}
        clean = self._cleaner(theirs, named)
        return Event(clean(event.outcome), tuple(map(clean, event.details)), event.privy)

    def _cleaner(self, theirs: bool, named: set[str]) -> Callable[[Wording], Wording]:
        everything = theirs or not named.isdisjoint(self.characters)
        words = [self.words[one] for one in named if one in self.words]

        def clean(node: Wording) -> Wording:
            if isinstance(node, Who):
                return self._renamed(node)
            if node in (self.user_id, str(self.user_id)):
                return 0
            typed = isinstance(node, str) and not _ARITHMETIC.fullmatch(node)
            return ERASED if typed and (everything or any(node in some for some in words)) else node

        return partial(rewrite, change=clean)

    def _renamed(self, who: Who) -> Who:
        return Who(who.id, self.alias) if who.id in self.characters else who


def _collect(found: set[str], node: Wording) -> Wording:
    if isinstance(node, str) and not _ARITHMETIC.fullmatch(node):
        found.add(node)
    return node
