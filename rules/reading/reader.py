"""Reading a post: what it asks for, and how sure that is."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice

from rules.action import ATTACK, SKILL, Aim, Other
from rules.language.folding import fold
from rules.reading import aiming, asides, clauses, errands, marks, people, weighing
from rules.reading.aiming import Aimed
from rules.reading.clauses import Clause
from rules.reading.errands import Move
from rules.reading.glossary import LEANING, NAMED, SUGGESTED, Choice, Glossary, Names, Term
from rules.reading.intents import INTENT_LIMIT, Act, Deed, Gift, Instant, Intent, Outlook, Roll
from rules.reading.marks import Force, Mark
from rules.reading.phrases import Role, language_of
from rules.reading.weighing import GUESSES, Reading
from rules.reading.words import DICE, plain
from rules.state import Declaration

_MARKS_READ = 30
_LONGEST_REMARK = 300
_LONGEST_DETAIL = 200
_ROLL = re.compile(
    rf"(?:(?:roll|jet|lance|lancer)\s+)?(?P<roll>[\d\s(+#-]*d\s?(?:\d+|%|f\b)\S*(?:\s*[-+*/<>=]+\s*\S+)*(?P<comment>.*))",
    re.IGNORECASE | re.DOTALL,
)
_A_DIE_S_NAME = re.compile(r"d\d+\s+[^\W\d]", re.IGNORECASE)


def read(post: str, outlook: Outlook) -> list[Intent]:
    """Return all that a post asks for: what is done at once, in order, and then each character's turn."""
    return list(islice(_Post(post, outlook).intents(), INTENT_LIMIT + 1))


def read_targets(typed: str, outlook: Outlook) -> Aimed | None:
    """Read words that only name targets, such as "guards 1 and 3", or "Guard 1, or 2 if he is down"."""
    glossary = Glossary(outlook, Names(outlook), "", language_of(plain(typed), outlook.language))
    found = clauses.cut(people.resolve(glossary.terms(typed[:_LONGEST_REMARK], closely=True), glossary))
    for clause in found:
        clause.is_done = not any(term.has(Role.NOT) for term in clause.terms)
    named = aiming.mentions(found)
    targets = aiming.ids(named.first)
    others = [one for one in aiming.ids(named.second) if one not in targets]
    main = [term for clause in found if clause not in named.condition for term in clause.terms]
    if not targets or any(term.is_unknown for term in main) or len(others) != bool(named.condition):
        return None
    if any(term.is_slip for term in (*named.first, *named.second)):
        return None
    return Aimed(tuple(targets), next(iter(others), ""))


@dataclass(frozen=True)
class _Passage:
    """Some text, as read for one character."""

    clauses: Sequence[Clause]
    moves: Sequence[Move]
    gifts: Sequence[Gift]

    @property
    def terms(self) -> list[Term]:
        return [term for clause in self.clauses for term in clause.terms]

    def __add__(self, other: "_Passage") -> "_Passage":
        return _Passage(
            [*self.clauses, *other.clauses], [*self.moves, *other.moves], [*self.gifts, *other.gifts]
        )


_NOTHING = _Passage((), (), ())


class _Post:
    def __init__(self, post: str, outlook: Outlook) -> None:
        self.outlook, self.names = outlook, Names(outlook)
        story, self.asides = asides.apart(post)
        self.prose, self.marks = marks.apart(story)
        self.language = language_of(plain(post[:600]), outlook.language)
        self.own = [one for one in (outlook.speaker, *outlook.others) if one in outlook.state.cast]
        self.glossary = cache(lambda actor, language: Glossary(outlook, self.names, actor, language))
        self.prose_passage = cache(lambda actor: self.passage(self.prose, actor, closely=False))

    def intents(self) -> Iterator[Intent]:
        turns: dict[str, list[tuple[Mark, _Passage]]] = {}
        actors: Sequence[str] = ()
        for mark in self.marks[:_MARKS_READ]:
            actors, text = self._actors(mark, actors)
            if dice := self._dice(mark):
                if intent := self._roll(mark, dice, actors):
                    yield intent
                continue
            for actor in actors[: INTENT_LIMIT + 1]:
                passage = self.passage(text, actor)
                if mark.force is Force.FAINT and not self._is_all_turn(passage, actor):
                    continue
                if passage.gifts:
                    is_sure = mark.force is not Force.FAINT and not any(t.is_slip for t in passage.terms)
                    is_sure = is_sure and not any(
                        one.is_asked or Role.IF in one.opener for one in passage.clauses
                    )
                    yield from (Intent(actor, [gift], is_sure, mark.text) for gift in passage.gifts)
                    passage = replace(passage, gifts=())
                alone = self._turn(actor, [(mark, passage)])
                if alone and isinstance(alone.guesses[0], Instant) and not passage.moves:
                    yield replace(alone, is_spoiler=mark.is_spoiler)
                    turns.setdefault(actor, [])
                else:
                    turns.setdefault(actor, []).append((mark, passage))
        speaker = self._subjects(len(self.prose))[:1] if self.outlook.speaker else []
        for actor in turns or speaker:
            marked = self._turn(actor, turns.get(actor, []))
            is_told = (
                self.outlook.speaker
                and actor in speaker
                and (marked or self.outlook.state.fight or not turns)
            )
            if intent := self._with_unmarked(actor, marked) if is_told else marked:
                yield from self._split(intent)
        if not turns and not self.outlook.speaker:
            yield from self._for_nobody()

    # Whose it is

    def _subjects(self, until: int) -> list[str]:
        """Return whom the prose is about by some point: the last of one's own that it names as doing."""
        if self.outlook.others:
            for clause in reversed(self.prose_passage("").clauses):
                if clause.terms[0].start < until and (named := self._own_subject(clause)):
                    return named
            said = self.prose[:until].rpartition("\n")[2]
            if named := self._heading(said):
                return named
        return [self.outlook.speaker] if self.outlook.speaker in self.own else []

    def _own_subject(self, clause: Clause) -> list[str]:
        lead = next((term for term in clause.terms if term.people), None)
        is_own = (
            lead and lead.means_all and clause.subject == lead.people[0] and {*lead.people} <= {*self.own}
        )
        return [*lead.people] if lead and is_own else []

    def _heading(self, text: str) -> list[str]:
        name, colon, _ = text.partition(":")
        aimed = read_targets(name.strip(" *_"), self.outlook) if colon and len(name) < 80 else None
        return [*aimed.targets] if aimed and {*aimed.targets} <= {*self.own} else []

    def _actors(self, mark: Mark, before: Sequence[str]) -> tuple[Sequence[str], str]:
        """Return whom a mark is for, and its text without a `Name:`."""
        if named := self._heading(mark.text):
            return named, mark.text.partition(":")[2]
        if self.outlook.others and (found := self.passage(mark.text, "").clauses):
            if named := self._own_subject(found[0]):
                lead = next(term for term in found[0].terms if term.people)
                return named, mark.text[lead.end :]
        is_run_on = before and not self.prose[: mark.at].rpartition("\n")[2].strip(". ")
        return before if is_run_on else self._subjects(mark.at), mark.text

    def _for_nobody(self) -> Iterator[Intent]:
        """Offer a mark that names no actor to each character that it could be for."""
        firm = [
            mark
            for mark in self.marks[:_MARKS_READ]
            if mark.force is not Force.FAINT and not self._dice(mark)
        ]
        found = (
            self._turn(one, [(mark, self.passage(mark.text, one)) for mark in firm])
            for one in self.own[:GUESSES]
        )
        if intents := [one for one in found if one and one.guesses]:
            yield Intent("", [one.guesses[0] for one in intents], words=intents[0].words)

    # Passages

    def passage(self, text: str, actor: str, *, closely: bool = True) -> _Passage:
        language = language_of(plain(text), self.language) if closely else self.language
        glossary = self.glossary(actor, language)
        found = clauses.cut(people.resolve(glossary.terms(text, closely=closely), glossary))
        clauses.attribute(found, actor, self.outlook.state.cast)
        done = [clause for clause in found if clause.is_done and actor]
        gifts = [gift for clause in done if (gift := errands.take_gift(clause, actor))]
        moves = [move for clause in done if (move := errands.take_move(clause, text))]
        return _Passage([clause for clause in found if clause.terms], moves, gifts)

    def _readings(self, passage: _Passage, actor: str) -> list[Reading]:
        return weighing.weigh(passage.clauses, self.glossary(actor, self.language))

    def _is_all_turn(self, passage: _Passage, actor: str) -> bool:
        """Say whether a faint mark is a turn or part of one, rather than prose."""
        readings = self._readings(passage, actor)
        if readings and readings[0].is_sure:
            return True
        says = passage.moves or passage.gifts or any(term.people or term.cues for term in passage.terms)
        main = [one for one in passage.clauses if not one.opener & {Role.IF}]
        return (
            bool(says)
            and not any(term.is_unknown for one in main for term in one.terms)
            and all(one.is_done for one in main[:1])
        )

    # Dice

    def _dice(self, mark: Mark) -> tuple[str, str] | None:
        """Return the roll that a mark is, and its comment."""
        if mark.force is not Force.FIRM:
            return None
        for name in self.outlook.saved_rolls:
            if fold(mark.text) in (fold(f"{verb} {name}") for verb in ("", "roll", "jet", "jet de")):
                return name, name if fold(mark.text) == fold(name) else ""
        found = _ROLL.fullmatch(mark.text)
        return (found["roll"], found["comment"]) if found else None

    def _roll(self, mark: Mark, dice: tuple[str, str], actors: Sequence[str]) -> Intent | None:
        """Dice that come with a blow or, in a fight, with any action, may be meant to declare it."""
        (roll, comment), actor = dice, actors[0] if len(actors) == 1 else ""
        passage = self.passage(comment, actor)
        if _A_DIE_S_NAME.match(mark.text) and any(term.is_unknown for term in passage.terms):
            return None  # "[D10 was his ship]"
        readings = self._readings(passage, actor) if actor else []
        if (
            readings
            and readings[0].evidence >= SUGGESTED
            and (self.outlook.state.fight or (readings[0].is_hostile and readings[0].named))
        ):
            turn = self._turn(actor, [(mark, passage)])
            return Intent(
                actor,
                [*(turn.guesses if turn else ())[: GUESSES - 1], Roll(roll)],
                False,
                mark.text,
                mark.is_spoiler,
            )
        return Intent(actor, [Roll(roll)], True, mark.text, mark.is_spoiler)

    # Turns

    def _turn(self, actor: str, marked: Sequence[tuple[Mark, _Passage]]) -> Intent | None:
        """Read a character's marks as one turn."""
        speaking = [(mark, passage) for mark, passage in marked if _speaks(mark, passage)]
        if not speaking:
            return None
        whole = sum((passage for _, passage in speaking), _NOTHING)
        words = " · ".join(mark.text for mark, _ in speaking)
        readings = self._readings(whole, actor)
        is_labelled = any(mark.force is Force.ACTION for mark, _ in speaking)
        least = LEANING if self.outlook.state.fight else SUGGESTED
        readings = [
            one
            for one in readings
            if one.evidence >= least
            or one.is_sure
            or (self.outlook.state.fight and not whole.moves and self._is_object(whole))
        ]
        is_clear = (
            len(whole.moves) <= 1
            and not any(term.is_slip for term in whole.terms)
            and not any(one.is_asked or any(t.has(Role.MAYBE) for t in one.terms) for one in whole.clauses)
            and not self._has_stray(marked, speaking)
        )
        if readings and not (
            whole.moves and readings[0].evidence == LEANING and readings[0].choice.action != SKILL
        ):
            best = readings[0]
            is_alone = all(
                one.score < best.score or one.choice.action == best.choice.action for one in readings[1:]
            )
            is_sure = is_clear and best.is_sure and is_alone
            hinted = [] if is_sure else self._hinted(actor, speaking[0][0].at)
            guesses = self._guesses(readings[:1] if is_sure else readings, whole.moves, hinted)
            return Intent(actor, guesses[:1] if is_sure else guesses, is_sure, words)
        other = [
            Declaration(actor, Other.key, detail=mark.text[:_LONGEST_DETAIL])
            for mark, one in speaking
            if mark.force is Force.ACTION and not one.moves and any(t.is_unknown for t in one.terms)
        ]
        other = other if self.outlook.system.has_action(Other.key) else []
        if whole.moves:
            is_sure = (
                is_clear
                and whole.moves[-1].is_plain
                and not other
                and not any(map(_is_left_over, whole.clauses))
            )
            return Intent(actor, [Act(next(iter(other), None), whole.moves[-1].to)], is_sure, words)
        return Intent(actor, [Act(other[0])], words=words) if is_labelled and other else None

    def _is_object(self, passage: _Passage) -> bool:
        return any(term.people for clause in passage.clauses if clause.is_done for term in clause.terms)

    def _has_stray(
        self, marked: Sequence[tuple[Mark, _Passage]], speaking: Sequence[tuple[Mark, _Passage]]
    ) -> bool:
        """Say whether a mark that was not understood looks like the rest of the turn."""
        return any(
            mark.force is Force.FIRM
            and (passage.terms[0].has(Role.I) or any(abs(mark.at - one.at) <= 3 for one, _ in speaking))
            for mark, passage in marked
            if (mark, passage) not in speaking
            and any(term.is_unknown for term in passage.terms)
            and not passage.terms[0].has(Role.WHERE, Role.TO, Role.AT)
        )

    def _hinted(self, actor: str, near: int) -> list[Term]:
        """Return those whom the prose names, the nearest first."""
        named = (term for term in self.prose_passage(actor).terms if term.people and term.means_all)
        return sorted(named, key=lambda term: abs(term.start - near))

    def _guesses(
        self, readings: Sequence[Reading], moves: Sequence[Move], hinted: Sequence[Term]
    ) -> list[Deed]:
        """Give each action its likeliest target before giving the best one any others."""
        by_action: dict[str, Reading] = {}
        for reading in readings:
            if (
                reading.evidence >= min(SUGGESTED, readings[0].evidence)
                and reading.score >= readings[0].score - NAMED
            ):
                by_action.setdefault(
                    reading.choice.action
                    if reading.choice.action != SKILL or not reading.choice.using
                    else reading.choice.using,
                    reading,
                )
        rows = [
            list(islice(one.declarations(hinted), GUESSES)) for one in islice(by_action.values(), GUESSES)
        ]
        ranked = (
            [rows[0][0], *(row[0] for row in rows[1:]), *rows[0][1:]]
            if len(rows[0]) == 1
            else [*rows[0], *(row[0] for row in rows[1:])]
        )
        return [self._deed(one, moves) for one in ranked[:GUESSES]]

    def _deed(self, declaration: Declaration, moves: Sequence[Move]) -> Deed:
        kept = [one for one in moves if not (one.toward and {*one.toward.people} & {*declaration.targets})]
        if not kept and self._is_instant(declaration):
            return Instant(declaration)
        return Act(declaration, kept[-1].to if kept else "")

    def _is_instant(self, declaration: Declaration) -> bool:
        outlook = self.outlook
        action = outlook.system.action(declaration.action)
        if action.key != SKILL or not declaration.using:
            return action.instant
        is_called = fold(declaration.using) in map(fold, outlook.called.get(declaration.actor, ()))
        return is_called or not (outlook.state.fight or action.needs_turn(outlook.state, declaration))

    def _split(self, intent: Intent) -> Iterator[Intent]:
        """A move that comes with a check is a turn by itself, since the check takes none."""
        act = intent.guesses[0] if intent.guesses else None
        if intent.is_sure and isinstance(act, Act) and act.action and self._is_instant(act.action):
            yield replace(intent, guesses=[Instant(act.action)])
            yield replace(intent, guesses=[Act(None, act.move)])
        else:
            yield intent

    def _with_unmarked(self, actor: str, marked: Intent | None) -> Intent | None:
        """Guess at a turn in an aside or in the prose, if the marks have none, or lack a part that it has."""
        act = marked.guesses[0] if marked else None
        if marked and not (marked.is_sure and isinstance(act, Act) and not (act.action and act.move)):
            return marked
        guesses = self._unmarked(actor, is_extra=bool(marked))
        if not (marked and isinstance(act, Act)):
            return Intent(actor, guesses) if guesses else None
        told = guesses[0] if guesses else None
        if not isinstance(told, Act):
            return marked
        stays = any(
            term.has(Role.STAY)
            for mark in self.marks[:_MARKS_READ]
            for term in self.passage(mark.text, actor).terms
        )
        move = told.move if told.move in self.outlook.places else ""
        whole = Act(act.action or told.action, act.move or move)
        return marked if stays or whole == act else replace(marked, guesses=[whole, act], is_sure=False)

    def _unmarked(self, actor: str, is_extra: bool) -> list[Deed]:
        remarks = [
            *self.asides[:GUESSES],
            *(mark.text for mark in self.marks[:GUESSES] if mark.force is Force.FAINT and not is_extra),
        ]
        for remark in remarks:
            passage = self.passage(remark[:_LONGEST_REMARK], actor)
            passage = replace(passage, clauses=[one for one in passage.clauses if not one.is_asked])
            readings = self._readings(passage, actor)
            if readings and readings[0].evidence >= SUGGESTED:
                return self._guesses(readings, passage.moves, self._hinted(actor, len(self.prose)))
            if passage.gifts or any(move.is_named for move in passage.moves):
                return [*passage.gifts] or [Act(None, passage.moves[-1].to)]
        return self._from_prose(actor, is_extra)

    def _from_prose(self, actor: str, is_extra: bool) -> list[Deed]:
        passage = self.prose_passage(actor)
        done = [one for one in passage.clauses if not one.is_asked]
        moves = [move for move in passage.moves if move.is_named]
        readings = [one for one in self._readings(replace(passage, clauses=done), actor) if one.evidence]
        is_plain = (
            bool(readings)
            and readings[0].evidence >= NAMED
            and readings[0].is_hostile
            and any(map(readings[0].fits, readings[0].named))
        )
        if is_extra or not self.outlook.state.fight:
            readings = readings if is_plain else []
        if not readings or (moves and readings[0].score <= LEANING and readings[0].choice.action != SKILL):
            return [Act(None, moves[-1].to)] if moves else [*passage.gifts[:1]]
        best = readings[0]
        strongest = max(reversed(best.cues), key=best._weight)
        return self._guesses(readings, moves, self._hinted(actor, strongest.end))


def _speaks(mark: Mark, passage: _Passage) -> bool:
    """Say whether a mark has anything of a turn."""
    if mark.force is Force.ACTION or passage.moves:
        return bool(passage.terms)
    return any(term.cues or term.people for term in passage.terms)


def _is_left_over(clause: Clause) -> bool:
    """Say whether a clause may be an action, in a turn that was read as a move alone."""
    if not clause.is_done:
        return Role.IF in clause.opener
    if any(term.roles == {Role.GO} for term in clause.terms):
        return clause.terms[0].is_unknown
    return any(
        term.is_unknown or term.cues or term.people for term in clause.terms
    ) and not weighing.has_nothing(clause)
