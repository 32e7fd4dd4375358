"""Finding the marks of a stored post that were play, so that the story can do without them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.formats.transcript import cuts
from bot.game.prose.reading import mark_of
from bot.store.documents import Origin
from bot.store.rows import EntryRow, Kind
from rules.character import FOES, Character
from rules.house import House
from rules.reading import marks
from rules.reading.intents import INTENT_LIMIT, Intent, Outlook
from rules.reading.marks import Force, Mark
from rules.reading.passages import Parser
from rules.reading.reader import read
from rules.sheet import Sheet
from rules.state import State
from rules.system import System
from rules.text import Who, Wording, listed, nodes

_ACTION_LINE = re.compile(r"\W*(?:\w+ )?actions?\b", re.IGNORECASE)
"""Other labels of a turn, such as `Orders:`, can open a line of the story."""
_TO_THE_NARRATOR = re.compile(r"\A\W*(?:I\b|[Jj]e\b|[Jj]['’])|(?<!\w)[-+−]\d")
"""A bracket in the first person, or with a signed figure, was meant as play even if nothing came of it."""
_ANY_SCORE, _NAMES_KEPT = 10, 30


class Unmarker:
    """Only an ordinary post records what it played, and not in a campaign file. So the rest are read again.

    Their scenes are long gone. They are read against the heroes' sheets and the names met last, as in a calm
    scene, where the reader is slowest to take a bracket for a turn.
    """

    def __init__(self, system: System, house: House, language: str, heroes: Sequence[Character]) -> None:
        self._outlook = Outlook(system, State(house, {}), language)
        self._heroes = {hero.id: hero for hero in heroes}
        self._blank = Sheet({stat.key: _ANY_SCORE for stat in system.stats(house)})
        self._met: dict[str, Who] = {}

    def __call__(self, entry: EntryRow, prose: str) -> str:
        """Return an entry's prose without its turns, rolls and gifts."""
        post = entry.post
        self._meet(listed([*(event.outcome for event in post.events), post.speaker or ""]))
        if entry.kind in (Kind.NOTE, Kind.WHISPER) or not (found := list(marks.in_place(prose))):
            return prose
        gone = {mark.text for mark in found if post.origin and _was_played(mark, post.origin)}
        # What is set apart as prose also can be goes only on that evidence.
        firm = [mark for mark in found if mark.force is not Force.FAINT][-INTENT_LIMIT:]
        written = {mark.text: prose[mark.at : mark.end].strip() for mark in firm}
        gone |= {text for text, typed in written.items() if "[" in typed and _TO_THE_NARRATOR.search(text)}
        if post.speaker:
            gone |= {m.text for m in firm if m.force is Force.ACTION and _ACTION_LINE.match(written[m.text])}
        # Some marks make a turn only together, and others only without the prose beside them.
        for some in dict.fromkeys([tuple(written), *((text,) for text in written)]):
            if not gone.issuperset(some):
                gone |= {*self._play_in("\n".join(written[text] for text in some), post.speaker)}
        return cuts.without(prose, (mark for mark in found if mark.text in gone))

    def _meet(self, said: Wording) -> None:
        for who in (node for node in nodes(said) if isinstance(node, Who)):
            self._met.pop(who.id, None)
            self._met[who.id] = who
        for forgotten in list(self._met)[:-_NAMES_KEPT]:
            del self._met[forgotten]

    def _play_in(self, marked: str, speaker: Who | None) -> Iterator[str]:
        """Yield the words of the marks that read as play."""
        cast = {
            one: self._heroes.get(one) or Character(one, who.name, self._blank, FOES, npc=True)
            for one, who in sorted(self._met.items())  # The reader keeps its index of the same names.
        }
        others = [] if speaker else [one.id for one in cast.values() if one.npc]
        state = replace(self._outlook.state, cast=cast)
        outlook = replace(self._outlook, state=state, speaker=speaker.id if speaker else "", others=others)
        for intent in read(marked, outlook):
            if intent.words and (intent.is_sure or _is_plain(intent, outlook)):
                yield from intent.words.split(" · ")


def _was_played(mark: Mark, origin: Origin) -> bool:
    """Release 1.1 kept a post's lines under their brackets' words."""
    played, key = origin.played, mark_of(mark.text)
    if played and (key in played.done or any(line.startswith(f"{key} ") for line in played.declared)):
        return True
    return " ".join(mark.text.split()) in {*origin.declared, *(played.declared if played else ())}


def _is_plain(intent: Intent, outlook: Outlook) -> bool:
    """Say whether a doubtful turn names someone, or says nothing else. `[she strikes a match]` is prose."""
    if not intent.actor:
        return False
    terms = Parser(outlook, intent.words).read(intent.words, intent.actor).terms
    names_another = any({*term.people} - {intent.actor} for term in terms)
    return names_another or not any(term.is_unknown for term in terms)
