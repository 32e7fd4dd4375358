"""Reading marks as a choice among the ways on that are put to the vote."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.action import PASS
from rules.common import legality
from rules.language.folding import fold
from rules.reading.intents import Act, Ballot, Deed, Intent, Outlook
from rules.reading.marks import Force, Mark
from rules.reading.phrases import Kin, Role, Verb, language_of, phrases, ways_lists
from rules.reading.words import plain, split, stems

_TERMS = re.compile(r"\s\([^()]*\)$")
_DENIALS = {Role.NOT, Role.NOT_AFTER}
_DOUBTS = {Role.MAYBE, Role.IF, Role.OR, Role.AND, Role.QUESTION, Role.MENDING, Role.NOT_YET}


class _Words(NamedTuple):
    """The stems that carry a text's meaning, in order, its words' roles, and the deeds that they suggest."""

    stems: list[str]
    roles: set[Role]
    senses: set[str]


def bare(choice: str) -> str:
    """Return a choice without its price or its check."""
    return _TERMS.sub("", choice)


def among(
    marks: Sequence[Mark], outlook: Outlook, read_alone: Callable[[Mark], list[Intent]]
) -> tuple[list[Intent], list[Mark]]:
    """Return a post's ballot, if it has one, and the marks that are left to be read as something else."""
    ways = _Ways(outlook)
    found = {mark: one for mark in marks if (one := ways.intent(mark, read_alone(mark)))}
    every = [*found.values()]
    is_sure = all(one.is_sure and one.guesses[0] == every[0].guesses[0] for one in every)
    last = ([one for one in every if not one.is_vague] or every)[-1:]
    return [replace(one, is_sure=is_sure) for one in last], [one for one in marks if one not in found]


def _is_a_pass(deed: Deed) -> bool:
    return isinstance(deed, Act) and bool(deed.action and deed.action.action == PASS)


class _Ways:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._language = outlook, language_of(" ".join(outlook.ways), outlook.language)
        self._lists = ways_lists(self._language)
        own = outlook.state.cast.get(outlook.speaker)
        self._subjects = {*self._lists.we, *(plain(own.name)[:1] if own else ())}
        self._labels = [self._words(bare(one)) for one in outlook.ways]
        self._hinted = [self._words(one) for one in outlook.ways]

    def intent(self, mark: Mark, otherwise: Sequence[Intent]) -> Intent | None:
        """Return what a mark is to the vote. `otherwise` is what it would be with no vote."""
        said, words = self._words(mark.text), plain(mark.text)
        fits = [self._fit(rank, said) for rank in range(len(self._labels))]
        best, *rest = sorted(range(len(fits)), key=fits.__getitem__, reverse=True)
        label = self._labels[best]
        is_onward = tuple(word for word in words if word not in self._subjects) in self._lists.onward
        is_named = self._names(best, mark.text) and all(fits[one][:2] < fits[best][:2] for one in rest)
        is_denied = said.roles.isdisjoint(_DENIALS) != label.roles.isdisjoint(_DENIALS)
        is_plain = is_named or (is_onward and not rest)
        is_sure = is_plain and not (is_denied or (said.roles - label.roles) & _DOUBTS)

        marked = [one for one in otherwise if one.words]
        others = [one for one in marked if not self._hits_nobody(one.guesses[0], said)]
        real = [one for one in others if not self._leaves_the_scene(one.guesses[0])]
        is_meant = is_onward or marked or not self._subjects.isdisjoint(words[:1])
        is_lost = is_meant and not (real or self._outlook.state.fight)
        is_other = any(one.is_sure and not _is_a_pass(one.guesses[0]) for one in real)
        is_near = fits[best][0] and (fits[best][1] == 1 or not is_other)
        if not (is_sure or (mark.force is not Force.FAINT and (is_named or is_near or is_lost))):
            return None
        ranks = [*rest, best] if is_denied else [best, *rest]
        guesses = [*(Ballot(self._outlook.vote, one) for one in ranks), *(o.guesses[0] for o in others[:1])]
        is_vague = not is_sure and (is_denied or not fits[best][0])
        return Intent("", guesses, is_sure, mark.text, mark.is_spoiler, is_vague)

    def _fit(self, rank: int, said: _Words) -> tuple[int, float, bool]:
        """Return how many of a choice's words and hints a mark has, their share, and if they are akin."""
        label, hinted = {*self._labels[rank].stems}, self._hinted[rank]
        share = len(label & {*said.stems}) / (len(label) or 1)
        return len({*hinted.stems} & {*said.stems}), share, bool(hinted.senses & said.senses)

    def _names(self, rank: int, text: str) -> bool:
        """Say whether a mark has enough of a choice's words, and no other but for how it is done."""
        said, label, known = self._words(text), self._labels[rank].stems, {*self._hinted[rank].stems}
        if {*said.stems} - known:
            words = plain(text.split(",")[0])
            end = next((n for n, word in enumerate(words) if n and word in self._lists.manner), None)
            rivals = {stem for one in self._labels for stem in one.stems} - known
            main = {*self._words(" ".join(words[:end])).stems}
            says_more = rivals & {*said.stems} or said.senses - self._hinted[rank].senses
            return bool(label) and {*label} <= main <= known and not says_more
        # "[I pay]" will do, where "[I run]" and "[I drink]" have senses of their own.
        is_verb_alone = len(label) <= 2 and self._stems(plain(text))[-1:] == label[:1]
        is_verb_alone = is_verb_alone and not (said.senses or Role.GO in said.roles)
        return bool({*said.stems} & {*label}) and (len({*said.stems}) >= len({*label[:2]}) or is_verb_alone)

    def _hits_nobody(self, deed: Deed, said: _Words) -> bool:
        """With no foe on stage, a blow is for someone in the story, unless it names a character."""
        system, state = self._outlook.system, self._outlook.state
        if not (isinstance(deed, Act) and deed.action and legality.is_hostile(system, state, deed.action)):
            return False
        actor = state.cast[deed.action.actor]
        return not any(
            one.side != actor.side or {*self._words(one.name).stems} & {*said.stems}
            for one in state.cast.values()
            if one is not actor
        )

    def _leaves_the_scene(self, deed: Deed) -> bool:
        """Any words make a place, so "[I go to the chapel]" reads as a move even where there is none."""
        if not isinstance(deed, Act) or deed.action or self._outlook.state.fight:
            return False
        return fold(deed.move) not in map(fold, self._outlook.places)

    def _words(self, text: str) -> _Words:
        lists, every = phrases(self._language), [word.plain for word in split(text)]
        found = [*lists.exact.within(every), *lists.stemmed.within(stems(every, self._language))]
        idle = self._lists.filler | self._subjects
        return _Words(
            self._stems([word for word in every if word[0].isalnum() and word not in idle]),
            {one for one in found if isinstance(one, Role)},
            {one[0] for one in found if isinstance(one, Verb | Kin)},
        )

    def _stems(self, words: Sequence[str]) -> list[str]:
        if self._language == "fr":  # The stemmer leaves the -ons of "payons".
            words = [re.sub(r"(?<=...)e?ons$", "er", word) for word in words]
        return [self._lists.forms.get(stem, stem) for stem in stems(words, self._language)]
