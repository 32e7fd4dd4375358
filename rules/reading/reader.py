"""Reading a post: what it asks for, and how sure that is. See docs/reading.md for the steps."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from typing import NamedTuple

from rules.language.folding import fold
from rules.reading import aiming, asides, choices, dice, directions, marked, marks, switches, unmarked
from rules.reading.actors import Actors
from rules.reading.guessing import GUESSES
from rules.reading.intents import INTENT_LIMIT, Act, Gift, Intent, Outlook, Switch
from rules.reading.marked import Marked
from rules.reading.marks import Force, Mark
from rules.reading.passages import Parser, joined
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
        self._text, found = marks.apart(story)
        self._marks, self._is_read_whole = marks.within_limits(found)
        self._outlook, self._parser = outlook, Parser(outlook, post)
        self._actors = Actors(self._parser, self._text)
        self._prose = cache(lambda actor: self._parser.read(self._text, actor, is_prose=True))
        self._turns = defaultdict[str, list[Marked]](list)
        self._unowned: list[Mark] = []
        self._guessed: set[Marked] = set()

    def intents(self) -> Iterator[Intent]:
        at_once: list[Intent] = []
        left = self._marks
        if self._outlook.ways:
            at_once, left = choices.among(left, self._outlook, self._read_alone)
        parts = [part for mark in left for part in self._take(mark)]
        whole = marked.attached([part for part in parts if isinstance(part, Marked)])
        for part in parts:
            if isinstance(part, Intent):
                at_once.append(part)
            elif part in whole:
                at_once += self._at_once(whole[part], is_guessed=part in self._guessed)
        teller = self._actors.teller()
        done = [one.guesses for one in at_once]  # A faint mark is in the prose too.
        at_once += [one for one in self._told_switches(teller) if one.guesses not in done] if teller else []
        if teller and not any(isinstance(one.guesses[0], Gift) for one in at_once):
            at_once += [Intent(teller, [gift]) for gift in self._prose(teller).gifts]
        # In a calm scene, the prose around a check or a gift only tells of it.
        told = [teller] if teller and (self._outlook.state.fight or not at_once) else []
        actors = islice(dict.fromkeys([*self._turns, *told]), INTENT_LIMIT + 1)
        turns = (one for actor in actors for one in self._turn(actor, is_teller=actor in told))
        is_sure = self._is_read_whole and not (teller and self._is_in_doubt(teller))
        for intent in chain(at_once, turns, self._for_anyone()):
            yield intent if is_sure else replace(intent, is_sure=False)

    def _read_alone(self, mark: Mark) -> list[Intent]:
        return read(f"[{mark.text}]", replace(self._outlook, ways=()))

    def _told_switches(self, teller: str) -> list[Intent]:
        """Take out of the prose and the asides what turns a reaction on or off, and offer it."""
        system, state = self._outlook.system, self._outlook.state
        known = system.reactions(state.cast[teller], state.house)
        chosen, self._text = switches.out_of_prose(self._text, known, system.catalog)
        aside, said = switches.out_of_prose("\n".join(self._asides), known, system.catalog)
        self._asides = [said]
        return [Intent(teller, [Switch(key, on)]) for key, on in (chosen | aside).items()]

    def _is_in_doubt(self, teller: str) -> bool:
        firm = [mark for mark in self._marks if mark.force is not Force.FAINT] or self._marks
        return bool(firm) and unmarked.casts_doubt(self._prose(teller), self._text, firm[0], firm[-1])

    def _take(self, mark: Mark) -> Iterator[Intent | Marked]:
        """Yield a mark's dice, or what it is to each of its characters."""
        owners = self._actors.of_mark(mark)
        if roll := dice.found_in(mark, self._outlook):
            rollers = [one for owner in owners if not owner.is_guessed for one in owner.actors]
            roller = rollers[0] if len(rollers) == 1 else ""
            yield from filter(None, [dice.intent(self._parser, mark, roll, roller)])
            return
        yield from filter(None, [directions.rest(self._parser, mark)])
        if len(owners) == 1 and (owners[0].is_guessed or not owners[0].actors):
            may_be_an_npcs = bool(owners[0].actors)
            if call := directions.call(self._parser, mark, self._text, may_be_an_npcs=may_be_an_npcs):
                yield call
                return
        for actors, text, is_guessed in owners:
            if is_guessed and self._parser.read(text).has(Role.CHECK):
                continue  # A check is seldom for the NPC that a narration named last.
            if not actors and mark.force is not Force.FAINT:
                self._unowned.append(replace(mark, text=text))
            for actor in actors:
                if actor in self._turns or len(self._turns) <= INTENT_LIMIT:
                    yield from self._take_for(actor, mark, text, is_guessed=is_guessed)

    def _take_for(self, actor: str, mark: Mark, text: str, *, is_guessed: bool) -> Iterator[Intent | Marked]:
        chosen, text = self._switches(actor, mark, text)
        for key, on in chosen.items():
            yield Intent(actor, [Switch(key, on)], not is_guessed, mark.text, mark.is_spoiler)
        if text or not chosen:
            self._turns.setdefault(actor, [])
            yield (one := Marked(mark, self._parser.read(text, actor)))
            self._guessed |= {one} if is_guessed else set()

    def _at_once(self, one: Marked, *, is_guessed: bool) -> Iterator[Intent]:
        """Yield a mark's gifts and checks. What is left of it goes towards its character's turn."""
        instants = marked.instants(one)
        self._turns[one.passage.actor] += [] if instants else [one]
        for intent in (*marked.gifts(one), *instants):
            yield replace(intent, is_sure=False) if is_guessed else intent

    def _switches(self, actor: str, mark: Mark, text: str) -> tuple[dict[str, bool], str]:
        """Return the reactions that a mark turns on or off, and the rest of it."""
        system, state = self._outlook.system, self._outlook.state
        known = {one.key: one for one in system.reactions(state.cast[actor], state.house)}

        def is_free(key: str, has_verb: bool) -> bool:
            if mark.force is Force.FAINT:
                return False
            if has_verb:
                labels = (name for one in system.all_actions for name in system.catalog.spellings(one.label))
                return fold(key) not in map(fold, labels)
            return not any(one.is_sure for one in marked.turn([Marked(mark, self._parser.read(text, actor))]))

        chosen, rest = (
            switches.apart(text, [*known.values()], system.catalog, is_free) if known else ({}, text)
        )
        return ({}, text) if rest and mark.force is Force.FAINT else (chosen, rest)

    def _turn(self, actor: str, *, is_teller: bool) -> list[Intent]:
        """Return a character's turn. The teller's prose can stand in for their marks, or add to them."""
        own = self._turns[actor]
        if not is_teller:
            return marked.turn(own)
        prose = self._prose(actor)
        intents = marked.turn(own, unmarked.nearest(prose, own[0].mark.at)) if own else []
        if not intents:
            guess = self._unmarked(actor, only_blows=False)
            return [*filter(None, [self._with_lone_options(actor, guess) or guess])]
        if intents[-1].is_sure and isinstance(act := intents[-1].guesses[0], Act):
            is_whole = (act.action and act.move) or any(one.passage.has(Role.STAY) for one in own)
            told = None if is_whole else self._unmarked(actor, only_blows=True)
            if (meant := unmarked.amended(act, prose, own[-1].mark.at, told)) != act:
                intents[-1] = replace(intents[-1], guesses=[meant, act], is_sure=False)
        return intents

    def _with_lone_options(self, actor: str, told: Intent | None) -> Intent | None:
        """Offer options that are marked alone for what the prose tells, or else for what is declared."""
        lone, declared = (
            [*filter(marked.only_names_options, self._turns[actor])],
            self._outlook.declared.get(actor),
        )
        if not lone:
            return None
        passage = joined(one.passage for one in lone)
        is_told = told and not (told.is_vague and declared)
        guesses = [
            Act(action, act.move)
            for act in (told.guesses if told and is_told else [Act(declared)])
            if isinstance(act, Act) and act.action
            if (action := marked.with_options(act.action, passage)[0]) != act.action
        ]
        words = " · ".join(one.mark.text for one in lone)
        return Intent(actor, guesses, words=words, is_spoiler=lone[0].mark.is_spoiler) if guesses else None

    def _unmarked(self, actor: str, *, only_blows: bool) -> Intent | None:
        """Guess from the asides, then from what was set apart but said too much, then from the prose."""
        prose = self._prose(actor)
        faint = [one.passage for one in self._turns[actor] if one.mark.force is Force.FAINT]
        said = self._parser.read("\n".join(self._asides), actor, most_words=_ASIDE_WORDS)
        found = (unmarked.in_remark(remark, prose) for remark in (said, *(() if only_blows else faint)))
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
