"""Choosing the action that accounts best for some clauses, and saying whether it accounts for all of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rules.action import ATTACK, SKILL, Aim, Other
from rules.common import legality
from rules.reading import aiming
from rules.reading.clauses import PREPOSITIONS, Clause
from rules.reading.glossary import LEANING, SUGGESTED, Choice, Glossary, Term
from rules.reading.phrases import Role
from rules.state import Declaration, Slot

GUESSES = 4
_CHOICES_WEIGHED = 12
_ANY_BLOW = Choice(ATTACK)
_CHECK = Choice(SKILL)


@dataclass(frozen=True)
class Reading:
    """One choice, set against some clauses."""

    choice: Choice
    glossary: Glossary
    clauses: Sequence[Clause]
    mentions: aiming.Mentions
    cues: Sequence[Term]

    @cached_property
    def draft(self) -> Declaration:
        """The declaration, with no target yet."""
        return Declaration(self.glossary.actor, self.choice.action, using=self.choice.using)

    @cached_property
    def is_hostile(self) -> bool:
        """Whether it is meant for an enemy."""
        outlook = self.glossary.outlook
        return legality.is_hostile(outlook.system, outlook.state, self.draft)

    @cached_property
    def aim(self) -> Aim:
        """Whether it takes a target."""
        outlook = self.glossary.outlook
        aim = outlook.system.action(self.choice.action).takes_target(outlook.state, self.draft)
        return Aim.REQUIRED if self.is_hostile else aim

    @cached_property
    def evidence(self) -> int:
        """How much the words say for it."""
        return sum(map(self._weight, self.cues))

    @cached_property
    def score(self) -> int:
        """The evidence, and how well those who are named fit it."""
        named = [term for term in self.mentions.first if term.people != (self.glossary.actor,)]
        if self.aim is not Aim.NONE and any(map(self.fits, named)):
            fit = 2 if self.is_hostile else 1
        elif self.aim is Aim.NONE:
            fit = -any(not self._is_enemy(term.people[0]) for term in named)
        else:
            fit = -(bool(named) or (self.aim is Aim.REQUIRED and not self.is_hostile))
        return self.evidence + fit

    def _weight(self, term: Term) -> int:
        general = term.cues.get(Choice(self.choice.action), 0)
        if not general and _ANY_BLOW in term.cues and self.is_hostile:
            general = LEANING  # "Shoot a fireball"
        return general + (term.cues.get(self.choice, 0) if self.choice.using else 0)

    def _is_enemy(self, one: str) -> bool:
        cast = self.glossary.outlook.state.cast
        return cast[one].side != cast[self.glossary.actor].side

    def fits(self, term: Term) -> bool:
        """Say whether someone is on the side that it is meant for."""
        if self.choice.action in (SKILL, Other.key):
            return term.people != (self.glossary.actor,)
        return any(self._is_enemy(one) == self.is_hostile for one in term.people)

    @cached_property
    def named(self) -> list[Term]:
        """The terms for its targets. Someone who is only walked up to counts if there is nobody else."""
        if self.aim is Aim.NONE:
            return []
        others = [term for term in self.mentions.first if term.people != (self.glossary.actor,)]
        direct = [term for term in others if Role.WHERE not in term.roles]
        return [*filter(self.fits, direct)] or [*filter(self.fits, others)] or direct

    def declarations(self, hinted: Sequence[Term] = ()) -> Iterator[Declaration]:
        """Yield it at each target that may be meant, the likeliest first. `hinted` are named elsewhere."""
        outlook, draft = self.glossary.outlook, self._completed()
        named = aiming.ids(self.named)
        fitting = [term for term in self.named if self.fits(term)]
        if named and (fitting or self.is_sure) and self._takes(named):
            yield replace(draft.aimed_at(named), fallback=self._fallback(named))
            return
        if self.aim is Aim.NONE or (self.aim is Aim.OPTIONAL and not fitting):
            likely = (
                aiming.ids(filter(self.fits, hinted))
                if self.aim is Aim.OPTIONAL and self.choice.action != SKILL
                else []
            )
            is_for_self = any(term.has(Role.MYSELF) for clause in self.clauses for term in clause.terms)
            yield draft
            yield from (draft.aimed_at([one]) for one in likely[:1] if not is_for_self and not self.is_sure)
            return
        near = aiming.ids(filter(self.fits, hinted))
        pool = sorted(aiming.ids(fitting), key=lambda one: one not in near[:1]) or [
            *dict.fromkeys([*near, *self._side])
        ]
        aimed = (replace(draft.aimed_at([one]), fallback=self._fallback([one])) for one in pool)
        legal = (one for one in aimed if not legality.target_is_gone(outlook.system, outlook.state, one))
        yield next(legal, draft)
        yield from legal

    @cached_property
    def _side(self) -> list[str]:
        """Those that it could be meant for, if it names nobody."""
        outlook, actor = self.glossary.outlook, self.glossary.actor
        standing = (
            one for one in outlook.state.cast if legality.standing(outlook.system, outlook.state, one)
        )
        return [one for one in standing if self._is_enemy(one) == self.is_hostile and one != actor]

    def _takes(self, named: Sequence[str]) -> bool:
        outlook = self.glossary.outlook
        most = outlook.system.action(self.choice.action).most_targets(outlook.state, self.draft)
        return all(term.means_all for term in self.named) and len(named) <= most

    def _fallbacks(self, targets: Sequence[str]) -> list[str]:
        return [one for one in aiming.ids(filter(self.fits, self.mentions.second)) if one not in targets]

    def _fallback(self, targets: Sequence[str]) -> str:
        return next(iter(self._fallbacks(targets)), "")

    def _completed(self) -> Declaration:
        """Add the place aimed at, the amount that it needs, or a skill that is not on the sheet."""
        action = self.glossary.outlook.system.action(self.choice.action)
        terms = [term for clause in self.clauses for term in clause.terms]
        if action.aims and any(term.has(Role.AIM) for term in terms):
            return replace(self.draft, detail=next((term.aim for term in terms if term.aim), ""))
        if Slot.DETAIL in action.needs:
            return replace(self.draft, detail=next((str(t.count.value) for t in terms if t.count), ""))
        return replace(self.draft, using=self.choice.using or " ".join(t.text for t in self._free_skill))

    @cached_property
    def _free_skill(self) -> list[Term]:
        """The words for a skill that the sheet lacks: "Persuasion check", "jet de crochetage"."""
        if self.choice != _CHECK or Slot.USING not in self.glossary.outlook.system.action(SKILL).free_text:
            return []
        for terms in (clause.terms for clause in self.clauses if clause.is_done):
            for at in (at for at, term in enumerate(terms) if _CHECK in term.cues):
                after = terms[at + 1 + any(term.has(Role.OF) for term in terms[at + 1 : at + 2]) :]
                run = next((n for n, term in enumerate(after) if not term.is_unknown), len(after))
                if found := after[:run] or [term for term in terms[:at] if term.is_unknown]:
                    return found if len(found) <= 2 else []
        return []

    @cached_property
    def is_sure(self) -> bool:
        """Whether the words say it plainly, and it leaves none of them unaccounted for."""
        outlook = self.glossary.outlook
        needs = outlook.system.action(self.choice.action).needs
        return (
            (self.evidence >= SUGGESTED or bool(self._free_skill))
            and all(getattr(self._completed(), slot) for slot in needs)
            and self._has_its_targets()
            and not any(map(self._leaves_over, self.clauses))
        )

    def _has_its_targets(self) -> bool:
        named, condition = aiming.ids(self.named), self.mentions.condition
        is_plain = not any(term.is_unknown for clause in self.clauses for term in clause.terms)
        if condition and not (self.mentions.is_fallback and len(self._fallbacks(named)) == 1):
            return False
        if not named:
            friends = [
                t
                for t in self.mentions.first
                if not self._is_enemy(t.people[0]) and Role.WHERE not in t.roles
            ]
            is_alone = all(term.people == (self.glossary.actor,) for term in friends)
            return is_alone and (self.aim is not Aim.REQUIRED or (is_plain and len(self._side) == 1))
        return self._takes(named) and (is_plain or all(map(self.fits, self.named)))

    def _leaves_over(self, clause: Clause) -> bool:
        """Say whether a clause has a word that may change what is meant, or be something else to do."""
        if not clause.is_done:
            return False
        has_cue = any(map(self._weight, clause.terms))
        is_comment = has_nothing(clause)
        is_fallback = clause in self.mentions.condition
        is_open, is_purpose, expects = is_fallback or is_comment, False, None
        seen_cue = False
        for term in clause.terms:
            if term.is_unknown:
                if term not in self._free_skill and (not is_open or expects):
                    return True
            elif term.cues and max(term.cues.values()) > LEANING and not self._weight(term):
                is_at_hand = term.item and not self.is_hostile and (has_cue or len(clause.terms) == 1)
                if not (is_at_hand or is_purpose):
                    return True
            if term.people and not self.fits(term) and not has_cue and self.aim is not Aim.NONE:
                if not (
                    Role.WHERE in term.roles
                    or term.people == (self.glossary.actor,)
                    or is_fallback
                    or term in self.named
                ):
                    return True
            seen_cue = seen_cue or bool(self._weight(term))
            if term.has(*PREPOSITIONS, Role.AIM) and seen_cue:
                is_open = is_open or Role.OF not in term.roles
                is_purpose = is_purpose or term.has(Role.FOR, Role.TO)
                is_for_someone = (
                    term.has(Role.AT)
                    and not self.named
                    and self.aim is Aim.OPTIONAL
                    and self.choice.action != SKILL
                )
                expects = is_for_someone or (term.has(Role.WITH) and self.choice == _ANY_BLOW)
            elif (
                term.people
                or term.roles == {Role.GO}
                or (
                    self.choice.action == SKILL
                    and term.has(Role.THE)
                    and seen_cue
                    and bool(self.choice.using)
                )
            ):
                is_open = is_open or term.people != (self.glossary.actor,)
            elif term.has(Role.ALL):
                expects = False
        return False


def has_nothing(clause: Clause) -> bool:
    """Say whether a clause is only a comment on another: it is not joined by "and", and leads nowhere."""
    return Role.AND not in clause.opener and not any(
        term.people or term.cues or term.has(Role.TO, Role.WHERE, Role.MOVE, Role.GIVE)
        for term in clause.terms
    )


def weigh(clauses: Sequence[Clause], glossary: Glossary) -> list[Reading]:
    """Return the readings that some words speak for, the best first."""
    mentions = aiming.mentions(clauses)
    cues = [term for clause in clauses if clause.is_done for term in clause.terms if term.cues]
    totals: dict[Choice, int] = {}
    for term in cues:
        for choice, weight in term.cues.items():
            totals[choice] = totals.get(choice, 0) + weight
    system = glossary.outlook.system
    choices = sorted((one for one in totals if one.action), key=lambda one: -totals[one])[:_CHOICES_WEIGHED]
    if mentions.first and _ANY_BLOW not in choices:
        choices.append(_ANY_BLOW)
    order = {action.key: rank for rank, action in enumerate(system.all_actions)}
    readings = [Reading(choice, glossary, clauses, mentions, cues) for choice in choices]
    return sorted(
        (one for one in readings if one.score > 0), key=lambda one: (-one.score, order[one.choice.action])
    )
