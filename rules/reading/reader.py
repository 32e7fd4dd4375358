"""Reading a post: what it asks for, and how sure that is. See docs/reading.md for the steps."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from typing import NamedTuple

from rules.reading import aiming, asides, dice, marked, marks, unmarked
from rules.reading.actors import Actors
from rules.reading.guessing import GUESSES
from rules.reading.intents import INTENT_LIMIT, Act, Deed, Intent, Outlook
from rules.reading.marked import Marked
from rules.reading.marks import Force, Mark
from rules.reading.passages import Parser
from rules.reading.phrases import Role

_ASIDE_WORDS, _UNOWNED_WORDS = 60, 12


class Aimed(NamedTuple):
    """Some targets, and whom to go for if the first has fallen."""

    targets: tuple[str, ...]
    fallback: str = ""


def read(post: str, outlook: Outlook) -> list[Intent]:
    """Return all that a post asks for: what is done at once, in order, and then each character's turn."""
    return list(islice(_Post(post, outlook).intents(), INTENT_LIMIT + 1))


def read_targets(typed: str, outlook: Outlook) -> Aimed | None:
    """Read words that only name targets, such as "guards 1 and 3", or "Guard 1, or 2 if he is down"."""
    clauses = Parser(outlook, typed).read(typed).clauses
    named = aiming.mentions(clauses)
    targets = aiming.ids(named.first)
    others = [one for one in aiming.ids(named.second) if one not in targets]
    main = (term for clause in clauses if clause not in named.condition for term in clause.terms)
    is_plain = all((term.means_all and not term.is_slip) or term.has(Role.THE, Role.AT) for term in main)
    if not (targets and is_plain) or named.has_exception or len(others) != bool(named.condition):
        return None
    return Aimed(tuple(targets), next(iter(others), ""))


class _Post:
    def __init__(self, post: str, outlook: Outlook) -> None:
        story, self._asides = asides.apart(post)
        prose, found = marks.apart(story)
        self._marks, self._is_read_whole = marks.within_limits(found)
        self._outlook, self._parser = outlook, Parser(outlook, post)
        self._actors = Actors(self._parser, prose)
        self._prose = cache(lambda actor: self._parser.read(prose, actor, is_prose=True))
        self._turns = defaultdict[str, list[Marked]](list)
        self._unowned: list[Mark] = []

    def intents(self) -> Iterator[Intent]:
        at_once = [intent for mark in self._marks for intent in self._take(mark)]
        # In a calm scene, the prose around a check or a gift only tells of it.
        teller = self._actors.teller() if self._outlook.state.fight or not at_once else ()
        actors = islice(dict.fromkeys([*self._turns, *teller]), INTENT_LIMIT + 1)
        turns = (intent for actor in actors for intent in self._turn(actor, is_teller=actor in teller))
        for intent in chain(at_once, turns, self._for_anyone()):
            yield intent if self._is_read_whole else replace(intent, is_sure=False)

    def _take(self, mark: Mark) -> Iterator[Intent]:
        """Yield a mark's dice, gifts and checks. What is left of it goes towards its character's turn."""
        actors, text, is_guessed = self._actors.of_mark(mark)
        if roll := dice.found_in(mark, self._outlook.saved_rolls):
            roller = actors[0] if len(actors) == 1 and not is_guessed else ""
            yield from filter(None, [dice.intent(self._parser, mark, roll, roller)])
            return
        if not actors and mark.force is not Force.FAINT:
            self._unowned.append(mark)
        for actor in actors:
            if actor not in self._turns and len(self._turns) > INTENT_LIMIT:
                return
            one = Marked(mark, self._parser.read(text, actor))
            instants = marked.instants(one)
            self._turns[actor] += [] if instants else [one]
            for intent in (*marked.gifts(one), *instants):
                yield replace(intent, is_sure=False) if is_guessed else intent

    def _turn(self, actor: str, *, is_teller: bool) -> list[Intent]:
        """Return a character's turn. The teller's prose can stand in for their marks, or add to them."""
        own = self._turns[actor]
        if not is_teller:
            return marked.turn(own)
        prose = self._prose(actor)
        intents = marked.turn(own, unmarked.nearest(prose, own[0].mark.at)) if own else []
        if not intents:
            return [Intent(actor, guesses)] if (guesses := self._unmarked(actor, only_blows=False)) else []
        if intents[-1].is_sure and isinstance(act := intents[-1].guesses[0], Act):
            is_whole = (act.action and act.move) or any(one.passage.has(Role.STAY) for one in own)
            told = [] if is_whole else self._unmarked(actor, only_blows=True)
            if (meant := unmarked.amended(act, prose, own[-1].mark.at, told)) != act:
                intents[-1] = replace(intents[-1], guesses=[meant, act], is_sure=False)
        return intents

    def _unmarked(self, actor: str, *, only_blows: bool) -> list[Deed]:
        """Guess from the asides, then from what was set apart but said too much, then from the prose."""
        prose = self._prose(actor)
        faint = (
            one.passage for one in self._turns[actor] if one.mark.force is Force.FAINT and not only_blows
        )
        said = self._parser.read("\n".join(self._asides), actor, most_words=_ASIDE_WORDS)
        found = (unmarked.in_remark(remark, prose) for remark in chain([said], faint))
        only_blows = only_blows or not self._outlook.state.fight
        return next(filter(None, found), None) or unmarked.in_prose(prose, only_blows=only_blows)

    def _for_anyone(self) -> Iterator[Intent]:
        """Offer the last marks that name no actor to the first few characters that they could be for."""
        found: list[Intent] = []
        for actor in self._actors.own[:GUESSES]:
            read = partial(self._parser.read, actor=actor, most_words=_UNOWNED_WORDS)
            found += marked.turn([Marked(mark, read(mark.text)) for mark in self._unowned[-2:]])[:1]
        if found:
            yield Intent("", [intent.guesses[0] for intent in found], words=found[0].words)
