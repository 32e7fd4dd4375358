"""Reading a game's formulas: the dice notation, with names whose values come later, and conditions."""

import re
from dataclasses import replace

from rules.dice.notation import Parser
from rules.dice.tree import Chain, Group, Match, Name, Node, Pool, VariablePool, has_dice, walk
from rules.dice.vocabulary import Vocabulary

_JOINING = {"or": re.compile(r"\s*(?:or|ou)\b"), "and": re.compile(r"\s*(?:and|et)\b")}
_UNEQUAL = re.compile(r"\s*(?:!=|<>|≠)")
_COMPARES = re.compile(r"\s*[<>=≥≤⩾⩽]")
_MORE_WORDS = re.compile(
    r" +(?!(?:and|or|et|ou|x|plus|minus|moins|times|fois|div\w+|multi\w+)\b|x?d?[0-9])\w"
)
_TESTS = frozenset(("or", "and", "=", "≠", "<", ">", "<=", ">="))
# The number of dice is not known yet, so keeping or dropping is read as if there were this many.
_ANY_COUNT = 100


class FormulaParser(Parser):
    """Reads a number. Nothing is compared here, so a comparison after dice counts them: `5d10>=8`."""

    def __init__(self, typed: str, vocabulary: Vocabulary) -> None:
        super().__init__(typed)
        self.vocabulary = vocabulary

    def read_all(self) -> Node:
        """Read the whole text."""
        node = self.read_inside()
        if self.next:
            raise self.refuse("dice-formula-compares" if self.sees(_COMPARES) else "dice-formula-stray")
        return node

    def dash_opens_comment(self) -> bool:
        return False

    def is_constant(self, node: Node) -> bool:
        return not any(isinstance(part, Pool | Name) or _is_test(part) for part in walk(node))

    def resolve(self, name: str, start: int) -> Node:
        if self.vocabulary and self.sees(_MORE_WORDS):
            self.move(start)
            raise self.vocabulary.refuse_unknown(self)
        return Name(name)

    def read_counted_dice(self, count: Node) -> Node:
        before = self.dice
        pool = self.read_dice(_ANY_COUNT)
        assert pool
        self.dice = before + 1
        return VariablePool(Group(count), None, pool)

    def read_term(self) -> Node:
        term = super().read_term()
        return self.read_threshold(term) if isinstance(term, Pool | VariablePool) else term

    def read_threshold(self, dice: Pool | VariablePool) -> Node:
        """Read the face that each die must reach to be counted, if one comes next."""
        start, pool = self.at, dice if isinstance(dice, Pool) else dice.inner
        comparison = None if pool.counting or pool.penalty else self.take_comparison()
        if not comparison:
            return dice
        # A term that is not in brackets could itself have a threshold, and so on without limit.
        self.enter(start)
        threshold = self.read_signed()
        self.depth -= 1
        if has_dice(threshold):
            raise self.refuse("dice-formula-compares", start)
        match = Match(comparison, threshold if isinstance(threshold, int) else 0)
        if isinstance(threshold, int) and not (pool.compound or match.among(pool.values)):
            raise self.refuse("dice-formula-compares", start)
        pool = pool._replace(counting=match)
        if isinstance(dice, VariablePool):
            return replace(dice, threshold=threshold, inner=pool)
        return pool if isinstance(threshold, int) else VariablePool(pool.size, threshold, pool)


class ConditionParser(FormulaParser):
    """Reads comparisons, joined by `and` and `or`."""

    def read_all(self) -> Node:
        return self._require_test(super().read_all(), 0)

    def read_threshold(self, dice: Pool | VariablePool) -> Node:
        return dice

    def read_inside(self) -> Node:
        return self._read_joined("or")

    def _read_joined(self, word: str) -> Node:
        parts: list[tuple[Node, int]] = []
        while not parts or self.take(_JOINING[word]):
            start = self.at
            parts.append((self._read_joined("and") if word == "or" else self._read_comparisons(), start))
        return parts[0][0] if len(parts) == 1 else _join(word, [self._require_test(*part) for part in parts])

    def _read_comparisons(self) -> Node:
        """Read `a < b`, or `a < b < c`, which is `a < b and b < c`."""
        left = self.read_sum()
        tests: list[Node] = []
        while sign := "≠" if self.take(_UNEQUAL) else self.take_comparison():
            # The middle term is used twice: its dice would be too, and nested tests would double each time.
            if tests and any(isinstance(part, Pool | VariablePool) or _is_test(part) for part in walk(left)):
                raise self.refuse("dice-condition")
            right = self.read_sum()
            tests.append(Chain(left, ((sign, right),)))
            left = right
        return _join("and", tests) if tests else left

    def _require_test(self, node: Node, start: int) -> Node:
        if not _is_test(node):
            raise self.refuse("dice-condition", start)
        return node


def _join(word: str, tests: list[Node]) -> Node:
    return Chain(tests[0], tuple((word, test) for test in tests[1:])) if tests[1:] else tests[0]


def _is_test(node: Node) -> bool:
    if isinstance(node, Group):
        return _is_test(node.inner)
    return isinstance(node, Chain) and node.rest[0][0] in _TESTS
