"""Reading a post: what it asks for, and how sure that is. See docs/reading.md for the steps."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from rules.reading import aiming, asides, certainty, dice, marked, marks, unmarked
from rules.reading.actors import Actors
from rules.reading.guessing import GUESSES
from rules.reading.intents import INTENT_LIMIT, Act, Deed, Instant, Intent, Outlook
from rules.reading.marked import Marked
from rules.reading.marks import Force
from rules.reading.passages import Parser
from rules.reading.phrases import Role

_MARKS_READ = 30
_LONGEST_REMARK = 300


class Aimed(NamedTuple):
    """Some targets, and whom to go for if the first has fallen."""

    targets: tuple[str, ...]
    fallback: str = ""


def read(post: str, outlook: Outlook) -> list[Intent]:
    """Return all that a post asks for: what is done at once, in order, and then each character's turn."""
    return list(islice(_Post(post, outlook).intents(), INTENT_LIMIT + 1))


def read_targets(typed: str, outlook: Outlook) -> Aimed | None:
    """Read words that only name targets, such as "guards 1 and 3", or "Guard 1, or 2 if he is down"."""
    clauses = Parser(outlook, typed).read(typed[:_LONGEST_REMARK]).clauses
    named = aiming.mentions(clauses)
    targets = aiming.ids(named.first)
    others = [one for one in aiming.ids(named.second) if one not in targets]
    main = [term for clause in clauses if clause not in named.condition for term in clause.terms]
    is_clear = all(term.means_all and not term.is_slip for term in named.first)
    if (
        not (targets and is_clear)
        or any(term.is_unknown for term in main)
        or len(others) != bool(named.condition)
    ):
        return None
    return Aimed(tuple(targets), next(iter(others), ""))


class _Post:
    def __init__(self, post: str, outlook: Outlook) -> None:
        story, self._asides = asides.apart(post)
        prose, found = marks.apart(story)
        self._outlook, self._parser, self._marks = outlook, Parser(outlook, post), found[:_MARKS_READ]
        self._actors = Actors(self._parser, prose)
        self._prose = cache(lambda actor: self._parser.read(prose, actor, is_prose=True))
        self._turns = defaultdict[str, list[Marked]](list)

    def intents(self) -> Iterator[Intent]:
        orphans, has_acted = list[marks.Mark](), False
        for mark in self._marks:
            actors, text = self._actors.of_mark(mark)
            if roll := dice.found_in(mark, self._outlook.saved_rolls):
                actor = actors[0] if len(actors) == 1 else ""
                yield from filter(None, [dice.intent(self._parser, mark, roll, actor)])
                continue
            orphans += [mark] if not actors and mark.force is not Force.FAINT else []
            for actor in actors:
                for intent in self._at_once(Marked(mark, self._parser.read(text, actor))):
                    has_acted = True
                    yield intent
        teller = self._actors.of_post()[:1] if self._outlook.speaker else ()
        for actor in dict.fromkeys([*self._turns, *teller]):
            is_told = actor in teller and (self._outlook.state.fight or not has_acted)
            yield from self._turn(actor, is_told=bool(is_told))
        yield from self._for_anyone(orphans)

    def _at_once(self, one: Marked) -> Iterator[Intent]:
        """Yield a mark's gifts and checks. What is left of it goes towards its character's turn."""
        mark, passage = one
        if not marked.counts(one):
            return
        is_sure = mark.force is not Force.FAINT and certainty.is_stated(passage) and not passage.terms
        for gift in passage.gifts:
            yield Intent(passage.actor, [gift], is_sure or self._is_apart(one), mark.text)
        alone = marked.turn([one])
        if len(alone) == 1 and isinstance(alone[0].guesses[0], Instant):
            yield alone[0]
        else:
            self._turns[passage.actor].append(one)

    def _is_apart(self, one: Marked) -> bool:
        """Say whether what a gift leaves of a firm mark is a sure turn."""
        return one.mark.force is not Force.FAINT and any(intent.is_sure for intent in marked.turn([one]))

    def _turn(self, actor: str, *, is_told: bool) -> list[Intent]:
        """Return a character's turn. If the prose `is_told` of them, it can stand in for their marks."""
        own = self._turns[actor]
        intents = marked.turn(own)
        if not is_told:
            return intents
        if not intents:
            return [Intent(actor, guesses)] if (guesses := self._unmarked(actor, only_blows=False)) else []
        if not intents[-1].is_sure:
            return marked.turn(own, unmarked.nearest(self._prose(actor), own[0].mark.at))
        return [*intents[:-1], self._with_the_rest(intents[-1], own)]

    def _with_the_rest(self, intent: Intent, own: Sequence[Marked]) -> Intent:
        """Ask if the prose has a blow or a move that the marks lack, or goes back on them."""
        [act], prose = intent.guesses, self._prose(intent.actor)
        after = [term for term in prose.terms if term.start >= own[-1].mark.at]
        if isinstance(act, Act) and act.action and any(Role.MENDING in term.roles for term in after):
            others = [
                one
                for one in aiming.ids(term for term in after if term.means_all)
                if one not in act.action.targets
            ]
            if act.action.target and others:
                return replace(
                    intent, guesses=[Act(act.action.aimed_at(others[-1:]), act.move), act], is_sure=False
                )
        if (
            not isinstance(act, Act)
            or (act.action and act.move)
            or any(one.passage.has(Role.STAY) for one in own)
        ):
            return intent
        told = next(iter(self._unmarked(intent.actor, only_blows=True)), None)
        whole = Act(act.action or told.action, act.move or told.move) if isinstance(told, Act) else act
        return intent if whole == act else replace(intent, guesses=[whole, act], is_sure=False)

    def _unmarked(self, actor: str, *, only_blows: bool) -> list[Deed]:
        prose = self._prose(actor)
        faint = [mark.text for mark in self._marks if mark.force is Force.FAINT and not only_blows]
        for remark in (*self._asides[:GUESSES], *faint[-GUESSES:]):
            if guesses := unmarked.in_remark(self._parser.read(remark[:_LONGEST_REMARK], actor), prose):
                return guesses
        return unmarked.in_prose(prose, only_blows=only_blows or not self._outlook.state.fight)

    def _for_anyone(self, orphans: Sequence[marks.Mark]) -> Iterator[Intent]:
        """Offer the marks that name no actor to the first few characters that they could be for."""
        found = [
            intent
            for actor in self._actors.own[:GUESSES]
            for intent in marked.turn(
                [Marked(mark, self._parser.read(mark.text, actor)) for mark in orphans]
            )[:1]
        ]
        if found:
            yield Intent("", [intent.guesses[0] for intent in found], words=found[0].words)
