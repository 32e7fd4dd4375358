"""From what people type to a formula: roll what was meant, or refuse with the place and an example."""

import re

from rules.dice.comments import read_comment
from rules.dice.cursor import LETTER, WORD_END, Cursor
from rules.dice.pools import read_pool
from rules.dice.rolling import evaluate
from rules.dice.tree import MAX_DICE, Chain, Formula, Group, Labelled, Negative, Node, Request, has_dice

MAX_NESTING = 20
MAX_ROLLS = 50

_REPEAT = re.compile(r"\s*([0-9]+)\s*#")
_SEMICOLON = re.compile(r"\s*;")
_ADD = re.compile(r"\s*([-+])")
# An `x` that opens a word, as in `2d6 xp`, belongs to the comment.
_MULTIPLY = re.compile(rf"\s*([×/]|x(?!{LETTER})|x(?=d\s*[0-9%f]))")
_SIGNS = re.compile(r"\s*[-+][-+\s]*")
_NUMBER = re.compile(rf"\s*([0-9]+)(\s*d{WORD_END})?")
_OPEN = re.compile(r"\s*\(")
_CLOSE = re.compile(r"\s*\)")
_LABEL = re.compile(r"\s*\[([^\[\]]*)(\]?)")


def parse(typed: str) -> Request:
    """Read one or more rolls and their comment, or refuse."""
    parser = Parser(typed)
    formulas = parser.read_rolls([])
    while parser.next and parser.take(_SEMICOLON):
        formulas = parser.read_rolls(formulas)
    return Request(tuple(formulas), read_comment(parser))


class Parser(Cursor):
    """Recursive descent, one method for each level of precedence."""

    __slots__ = ("depth", "dice")

    def __init__(self, typed: str) -> None:
        super().__init__(typed)
        self.depth = 0
        self.dice = 0

    def read_rolls(self, earlier: list[Formula]) -> list[Formula]:
        """Read a formula, perhaps repeated, and return it after the earlier ones."""
        start, before = self.at, self.dice
        repeat = self.take(_REPEAT)
        times = self.number(repeat, 1) if repeat else 1
        if not 1 <= times <= MAX_ROLLS - len(earlier):
            raise self.refuse("dice-rolls", start, limit=MAX_ROLLS)
        formula = self._read_formula()
        self._count((self.dice - before) * (times - 1), start)
        return earlier + [formula] * times

    def _read_formula(self) -> Formula:
        start, before = self.at, self.dice
        expression = self.read_sum()
        if self.dice == before:
            raise self.refuse("dice-none", start)
        comparison = self.take_comparison()
        return Formula(expression, comparison, self.read_sum() if comparison else 0)

    def read_sum(self) -> Node:
        """Read an expression."""
        first, rest = self._read_product(), []
        while self.next and (found := self.take(_ADD)):
            rest.append((found[1], self._read_product()))
        return Chain(first, tuple(rest)) if rest else first

    def _read_product(self) -> Node:
        first, rest = self._read_signed(), []
        while self.next in ("×", "x", "/") and (found := self.take(_MULTIPLY)):
            term, divides = self._read_signed(), found[1] == "/"
            if divides and not has_dice(term) and not evaluate(term, lambda pool: 0):
                raise self.refuse("dice-zero", found.start())
            rest.append(("/" if divides else "×", term))
        return Chain(first, tuple(rest)) if rest else first

    def _read_signed(self) -> Node:
        signs = self.next in ("+", "-") and self.take(_SIGNS)
        term = self._read_term()
        if self.next == "[" and (found := self.take(_LABEL)):
            label = " ".join(self.typed[found.start(1) : found.end(1)].split())
            if not label or not found[2]:
                raise self.refuse("dice-label", found.start(), example="1d8[bonus]+2")
            term = Labelled(term, label)
        return Negative(term) if signs and signs[0].count("-") % 2 else term

    def _read_term(self) -> Node:
        start = self.at
        if pool := read_pool(self):
            self._count(pool.size, start)
            return pool
        if found := self.take(_NUMBER):
            if found[2]:
                raise self.refuse("dice-sides-missing", start)
            return self.number(found, 1)
        if self.take(_OPEN):
            return self._read_group(start)
        raise self.refuse("dice-expected")

    def _read_group(self, start: int) -> Group:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.refuse("dice-nesting", start, limit=MAX_NESTING)
        inner = self.read_sum()
        if not self.take(_CLOSE):
            raise self.refuse("dice-unclosed")
        self.depth -= 1
        return Group(inner)

    def _count(self, dice: int, start: int) -> None:
        self.dice += dice
        if self.dice > MAX_DICE:
            raise self.refuse("dice-too-many", start, limit=MAX_DICE)
