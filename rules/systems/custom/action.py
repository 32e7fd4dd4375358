"""One of a file's actions, as the round flow and the bot see it."""

from collections.abc import Sequence
from contextlib import suppress

from rules.action import ATTACK, DEFEND, SKILL, Action, Aim, Bearing, Chances
from rules.character import Character, On
from rules.common.legality import one_by_one
from rules.effects import modifiers
from rules.language.folding import fold
from rules.language.names import Option
from rules.stage import Stage
from rules.state import Declaration, Slot, State
from rules.systems.custom import choices, gear, playing, working
from rules.systems.custom.attempt import Attempt, prepare
from rules.systems.custom.names import DIFFICULTY, Kind, split
from rules.systems.custom.odds import Weighing
from rules.systems.custom.rulebook import Rulebook
from rules.systems.custom.scores import Scores
from rules.text import Refusal, Text, Wording, for_owner, listed


class WrittenAction(Action):
    """Roll a formula, set it against another, read the result, and change some pools."""

    has_own_odds = True

    def __init__(self, book: Rulebook, key: str) -> None:
        self.book, self.key = book, key
        self.name, self.rule = book.actions[key]
        self.is_hostile = key == ATTACK or bool(self.rule.hostile)
        self.aim = self._find_aim()
        tests = DIFFICULTY in self.rule.names
        self.needs = (Slot.USING,) * (key == SKILL) + (Slot.DIFFICULTY,) * (tests and not book.difficulties)
        self.free_text = (Slot.DETAIL,) + (Slot.DIFFICULTY,) * tests
        self.free_text += (Slot.USING,) * choices.takes_skill(key, self.rule)

    @property
    def label(self) -> Wording:
        return Text(f"action-{self.key}") if self.key in (ATTACK, SKILL, DEFEND) else self.name

    @property
    def aliases(self) -> tuple[str, ...]:
        return (*super().aliases, self.name, *self.rule.words)

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        return choices.options(Scores(self.book, state.house, actor), self.key, self.rule, slot)

    def most_targets(self, state: State, declaration: Declaration) -> int:
        return self.rule.targets

    def hostile(self, state: State, declaration: Declaration) -> bool:
        return self.is_hostile

    def bearing(self, state: State, declaration: Declaration) -> Bearing:
        """Any result counts, a mishap too. An action that says `hostile: no` is taken at its word."""
        results = self.rule.results
        gives = [self.book.effects[result.effect] for result in results if result.effect]
        if self.rule.using and state.house.items:
            with suppress(Refusal):
                scores = Scores(self.book, state.house, state.cast[declaration.actor])
                item = choices.item_and_subject(scores, self.rule, declaration)[0]
                gives += filter(None, [gear.effect_of(self.book, state.house, item)])
        meant = (result for result in results[:-1] or results if result.success is not False)
        by_mishap = any(result.effect for result in results) and not any(result.effect for result in meant)
        return Bearing(
            gives,
            hurts=self.rule.hurts,
            heals=any(result.target_gains for result in results),
            for_oneself=self.rule.consumes or by_mishap or any(result.actor_gains for result in results),
            peaceful=self.key in (SKILL, DEFEND) or self.rule.hostile is False,
        )

    def needs_turn(self, state: State, declaration: Declaration) -> bool:
        """A player who could roll it at will could heal or bless without end."""
        results = self.rule.results
        gives = any(r.target_gains or r.actor_gains or r.effect or r.actor_effect for r in results)
        return gives or (self.rule.hurts and bool(declaration.target))

    def check(self, state: State, declaration: Declaration) -> None:
        actor = state.cast[declaration.actor]
        scores = Scores(self.book, state.house, actor)
        if self.rule.learned and not scores.entry(fold(self.name)):
            raise Refusal("custom-not-learned", actor=actor.who, action=self.label)
        for pool, amount in self.attempt(state, declaration).cost.items():
            if (left := scores.get(Kind.POOL, pool)) < amount:
                figures = for_owner(actor.id, Text("custom-short-by", left=left, cost=amount))
                raise Refusal(
                    "custom-short", actor=actor.who, pool=self.book.pools[pool].name, figures=figures
                )

    def formula(self, state: State, declaration: Declaration) -> Wording:
        attempt, rule = self.attempt(state, declaration), self.rule
        rolled = {name for formula in (rule.roll, rule.against) if formula for name in formula.names}
        scores = [
            listed([working.label(attempt, name), str(attempt.values[name])], " ")
            for name in sorted(rolled, reverse=True)
            if not split(name).of_target
        ]
        unarmed = choices.NO_ITEM.label if rule.using else ""
        item = attempt.choices.item.name if attempt.choices.item else unarmed
        cost = [Text("custom-loss", pool=self.book.pools[p].name, amount=n) for p, n in attempt.cost.items()]
        own = modifiers(attempt.actor, On.ATTACK if self.is_hostile else On.CHECKS, declaration.modifier)
        added = [listed([name, f"{value:+}"], " ") for name, value in own.terms(Text("custom-modifier"))]
        notes = [note for note in (*scores, *added, item, *cost) if note]
        return listed([rule.test, listed(notes)], " · ") if rule.test or notes else ""

    def left_out(self, state: State, declaration: Declaration) -> Wording:
        reads_pools = any(split(name).kind == Kind.POOL for name in self.rule.names)
        return Text("custom-left-out") if reads_pools and self.book.game.order else ""

    def own_odds(self, state: State, declaration: Declaration) -> Chances | None:
        with suppress(Refusal):  # A foe's scores, far above any hero's, can make the dice too many to weigh.
            return Weighing(self.attempt(state, declaration)).chances(declaration.waived)
        return None

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        attempts = [self.attempt(stage.frozen, single) for single in one_by_one(declaration)]
        playing.play(stage, declaration, attempts)

    def fizzle(self, stage: Stage, declaration: Declaration) -> None:
        with suppress(Refusal):
            playing.pay(stage, self.attempt(stage.frozen, declaration.aimed_at([])))

    def attempt(self, state: State, declaration: Declaration) -> Attempt:
        """Gather a declaration's numbers, or refuse it."""
        return prepare(self.book, self.rule, state, declaration, self.is_hostile)

    def _find_aim(self) -> Aim:
        """An action that could be meant for oneself takes an optional target, and the actor by default."""
        if self.key == SKILL:
            return Aim.OPTIONAL
        against = self.rule.against.names if self.rule.against else ()
        if self.is_hostile or self.rule.hurts or any(split(name).of_target for name in against):
            return Aim.REQUIRED
        return Aim.OPTIONAL if self.rule.touches_target else Aim.NONE


class Absent(Action):
    """An action that the game does not have, or no longer has. An old round or button can still name it."""

    aim = Aim.OPTIONAL
    free_text = tuple(Slot)

    def __init__(self, key: str) -> None:
        self.key = key

    @property
    def label(self) -> Wording:
        return Text(f"action-{self.key}") if self.key in (ATTACK, SKILL, DEFEND) else self.key

    def most_targets(self, state: State, declaration: Declaration) -> int:
        return len(declaration.targets)

    def check(self, state: State, declaration: Declaration) -> None:
        raise Refusal("custom-no-such-action", action=self.label)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        stage.tell(Text("event-impossible", actor=stage[declaration.actor].who, action=self.label))
