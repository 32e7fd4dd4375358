"""Taking one member's words out of stored values, and leaving everyone else's."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeGuard

from bot.game.core.journal import ERASED
from bot.game.story import authorship
from bot.store.documents import Line, Origin, Post, Snapshot
from bot.store.rows import EntryRow, Kind
from rules.character import HEROES, Character
from rules.events import Event
from rules.sheet import Sheet
from rules.state import Declaration, Fight, Ruling
from rules.system import System
from rules.text import Phrase, Text, Who, Wording, mentions, nodes, rewrite

_ARITHMETIC = re.compile(r"(?:[-+−×·=/%(), d]|\d{1,3}(?!\d)){0,7}")
_SHARED = (Kind.REPORT, Kind.SCENE)
"""Entries that tell what everyone did, whoever's command made them."""
_READ_NOTE = "note"
"""The verb of the button on a letter that announces a note."""


@dataclass
class Redactor:
    """Knows a member's traces. Whatever names one of their characters loses its typed text."""

    member: str
    user_id: int
    characters: Collection[str]
    alias: str
    system: System
    note_key: Callable[[str], str]
    """Gives the key that a note of theirs has, from its title."""
    words: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """What they typed for each character, which may be an NPC, or one that is borrowed or lent."""
    titles: set[str] = field(default_factory=set)
    """Those of their adventures' scenes that were opened."""
    tables: dict[str, set[str]] = field(default_factory=dict)
    """The rows of their adventure's tables, by name. Any narrator may have rolled on them."""

    def learn(self, entry: EntryRow) -> None:
        """Note the words of one of their entries, which reports, verdicts and later versions repeat."""
        post = entry.post
        if _opens_a_prepared_scene(entry):
            self.titles |= _typed_in(post.title)
        elif entry.kind != Kind.NOTICE and post.speaker:
            self.words[post.speaker.id] |= _typed_in(entry.prose, *(event.outcome for event in post.events))
        elif entry.kind == Kind.NOTICE and post.buttons:  # A request, which the verdict repeats.
            for event, named in _with_subjects(post.events, entry.kind):
                for character in named:
                    self.words[character] |= _typed_in(event.outcome)

    def concerns(self, stored: Iterable[object]) -> bool:
        """Say whether a stored row could hold a trace, which is quicker than decoding it."""
        text = " ".join(value for value in stored if isinstance(value, str))
        marks = (self.member, str(self.user_id), *self.characters, *self.words, f'"{_READ_NOTE}"')
        return bool(self.titles or self.tables) or any(mark in text for mark in marks)

    def entry(self, entry: EntryRow) -> EntryRow:
        """Return an entry without them."""
        post, authored = entry.post, entry.member_id == self.member
        if entry.kind in (Kind.LETTER, Kind.WHISPER) and entry.readers == (self.member,):
            return EntryRow(entry.campaign_id, entry.number, entry.kind, entry.at, Post(), readers=())
        theirs = (authored and entry.kind not in _SHARED) or self._announces_their_note(post)
        new = replace(entry, post=self._post(post, theirs, entry.kind))
        # A notice with a seal tells where an imported scene goes on, under that scene's title.
        has_title = (authored and _opens_a_prepared_scene(entry)) or (entry.kind == Kind.NOTICE and post.seal)
        if has_title and isinstance(post.title, str) and post.title in self.titles:
            new.post = replace(new.post, title=ERASED)
        if self.tables and entry.kind in (Kind.ROLL, Kind.LETTER):
            new.post = replace(new.post, events=tuple(map(self._without_row, new.post.events)))
        if authored or (post.speaker and entry.prose in self.words.get(post.speaker.id, ())):
            new.prose = entry.prose and ERASED
        if authored:
            new.interaction_id = None
            new.post = replace(new.post, illustrated=False, origin=post.origin and Origin(), reply_to=None)
            new.message_id = None if entry.kind == Kind.PROSE else entry.message_id
        if self.member in dict(post.written_by) or (authored and post.written_by):
            self._leave_the_others_words(entry, new)
        if image := entry.image:
            new.image = replace(image, before=self._snapshot(image.before), after=self._snapshot(image.after))
        if record := entry.record:
            new.record = replace(record, lines=self.lines(record.lines), rulings=self.rulings(record.rulings))
        return new

    def character(self, character: Character) -> Character:
        """Return one of their characters as bare numbers, or anyone else's without their words."""
        if character.id in self.characters:
            return Character(character.id, self.alias, Sheet(character.sheet.stats), HEROES)
        return replace(character, position=self._word(character.id, character.position))

    def rulings(self, rulings: Iterable[Ruling]) -> tuple[Ruling, ...]:
        """Return the rulings but for those on their characters, which name what they used."""
        return tuple(ruling for ruling in rulings if ruling.actor not in self.characters)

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

    def _leave_the_others_words(self, note: EntryRow, new: EntryRow) -> None:
        """A note that others have written in outlives its author, under a title that nobody typed."""
        new.prose, runs = authorship.without(note, self.member)
        new.post = replace(new.post, written_by=runs)
        if note.member_id == self.member and new.prose.replace(ERASED, "").strip():
            title = f"{ERASED} {self.note_key(str(note.number))[:4]}"
            new.post = replace(new.post, title=Text("note-title", title=title))

    def _announces_their_note(self, post: Post) -> bool:
        """A narrator may have shared it, and it may have been removed since."""
        keys = {key for button in post.buttons if button.verb == _READ_NOTE for key in button.args}
        said = (node for event in post.events for node in nodes(event.outcome) if isinstance(node, str))
        return bool(keys) and any(self.note_key(title) in keys for title in said)

    def _without_row(self, event: Event) -> Event:
        said = _typed_in(event.outcome)
        words = {word for name in said for row in said & self.tables.get(name, set()) for word in (name, row)}
        erased = rewrite(event.outcome, lambda node: ERASED if _is_typed(node) and node in words else node)
        return replace(event, outcome=erased)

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
            events=self._events(post.events, theirs, subjects, kind),
            changes=self._events(post.changes, theirs, subjects, kind),
            notes=tuple(map(clean, post.notes)),
            pings=tuple(member for member in post.pings if member != self.member),
            buttons=tuple(
                b for b in post.buttons if b.label == self._cleaner(theirs, set(mentions(b.label)))(b.label)
            ),
        )

    def _events(
        self, events: Iterable[Event], theirs: bool, subjects: set[str], kind: str
    ) -> tuple[Event, ...]:
        cleaners = ((e, self._cleaner(theirs, subjects | named)) for e, named in _with_subjects(events, kind))
        return tuple(
            replace(event, outcome=clean(event.outcome), details=tuple(map(clean, event.details)))
            for event, clean in cleaners
        )

    def _cleaner(self, theirs: bool, named: set[str]) -> Callable[[Wording], Wording]:
        everything = theirs or not named.isdisjoint(self.characters)
        words = [self.words[one] for one in named if one in self.words]

        def clean(node: Wording) -> Wording:
            if isinstance(node, Who):
                return self._renamed(node)
            if node in (self.user_id, str(self.user_id)):
                return 0
            return ERASED if _is_typed(node) and (everything or any(node in some for some in words)) else node

        return partial(rewrite, change=clean)

    def _renamed(self, who: Who) -> Who:
        return Who(who.id, self.alias) if who.id in self.characters else who


def _opens_a_prepared_scene(entry: EntryRow) -> bool:
    """An audit entry may be an earlier version of that post. Other scenes' titles are the table's."""
    return entry.kind in (Kind.SCENE, Kind.AUDIT) and entry.post.keeps_asides and not entry.post.speaker


def _with_subjects(events: Iterable[Event], kind: str) -> Iterator[tuple[Event, set[str]]]:
    """Say whom each event is about. A line such as "gains a rope" goes on from the one before it."""
    last: set[str] = set()
    for event in events:
        named = {*mentions(Phrase((event.outcome, *event.details))), *(event.privy or ())}
        stands_alone = kind in _SHARED or isinstance(event.outcome, str)
        last = named if named or stands_alone else last
        yield event, last


def _typed_in(*wordings: Wording) -> set[str]:
    return {node for node in nodes(Phrase(wordings)) if _is_typed(node)}


def _is_typed(node: Wording) -> TypeGuard[str]:
    return isinstance(node, str) and not _ARITHMETIC.fullmatch(node)
