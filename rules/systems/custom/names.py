"""The names that a game's formulas can use.

Inside a formula a name is `kind.key`, after `target.` if it is the target's: `target.value.guard`.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rules.dice.formula import GameFormula, Value, parse_condition, parse_formula
from rules.dice.vocabulary import Vocabulary
from rules.language.names import NAME_LIMIT, Option, fold
from rules.systems.custom.document import Scalar, mistake
from rules.systems.custom.shapes import nearest
from rules.text import Refusal, Text


class Kind(StrEnum):
    """What a name stands for."""

    STAT = "stat"
    POOL = "pool"
    MAX = "max"
    VALUE = "value"
    SKILL = "skill"
    GEAR = "gear"
    USING = "using"
    CHOSEN = "chosen"
    ROLLED = "rolled"
    EFFECT = "effect"


STAT, SKILL, DIFFICULTY = "chosen.stat", "chosen.skill", "chosen.difficulty"
ROLL, AGAINST, MARGIN, NATURAL = "rolled.roll", "rolled.against", "rolled.margin", "rolled.natural"
TARGET = "target."
FORMULAS_LIMIT = 10_000
"""In characters, for a whole file."""

ON_THE_SHEET = frozenset((Kind.STAT, Kind.POOL, Kind.MAX, Kind.VALUE, Kind.SKILL, Kind.GEAR))

_OWN_KINDS = (Kind.STAT, Kind.POOL, Kind.VALUE, Kind.SKILL)
_TARGET_WORDS = ("target", "cible")
_GIVEN = {
    STAT: ("stat", "carac", "caractéristique"),
    SKILL: ("skill", "compétence"),
    DIFFICULTY: ("difficulty", "difficulté"),
    ROLL: ("roll", "jet"),
    AGAINST: ("against", "contre"),
    MARGIN: ("margin", "marge"),
    NATURAL: ("natural", "naturel"),
}
_PATTERNS = {
    Kind.MAX: ("{}.max",),
    Kind.GEAR: ("gear.{}", "équipement.{}"),
    Kind.USING: ("using.{}", "avec.{}"),
    Kind.EFFECT: (),
}


class Parts(NamedTuple):
    """A name, taken apart."""

    of_target: bool
    kind: str
    key: str


def split(name: str) -> Parts:
    """Take apart a name that a formula holds."""
    kind, _, key = name.removeprefix(TARGET).partition(".")
    return Parts(name.startswith(TARGET), kind, key)


@dataclass(frozen=True, slots=True)
class Formula(GameFormula):
    """A formula, with how and where it was written."""

    typed: str
    line: int

    def value(self, values: Mapping[str, Value]) -> int:
        return _value(self, tuple([(name, values.get(name, 0)) for name in self.names]))


@lru_cache(maxsize=8192)
def _value(formula: Formula, values: tuple[tuple[str, Value], ...]) -> int:
    """A round asks many times for the same few numbers, such as whether a character stands."""
    return GameFormula.value(formula, dict(values))


class Names:
    """All that a game has named, by kind and key."""

    def __init__(self, declared: Mapping[Kind, Sequence[Scalar]]) -> None:
        self.labels = {kind: {fold(name): str(name) for name in declared.get(kind, ())} for kind in Kind}
        self.labels[Kind.MAX], self.labels[Kind.GEAR] = self.labels[Kind.POOL], self.labels[Kind.USING]
        self.pools = [Option(key, label) for key, label in self.labels[Kind.POOL].items()]
        own = dict(self._spellings())
        # A game may call a stat Skill. The word then means that stat.
        taken = set(map(fold, own))
        given = {word: name for name, words in _GIVEN.items() for word in words if fold(word) not in taken}
        self._spelled = {name: word for word, name in [*given.items(), *own.items()][::-1]}
        self._vocabulary = Vocabulary(aliases=given | own)
        self._room = FORMULAS_LIMIT
        self._check(declared)

    def key(self, kind: Kind, typed: str) -> str:
        """Return the key of something that the game has named, or refuse with the nearest name."""
        if fold(typed) in self.labels[kind]:
            return fold(typed)
        what, close = Text(f"custom-what-{kind}"), nearest(typed, self.labels[kind].values())
        key = "custom-name-near" if close else "custom-name-none"
        raise Refusal(key, name=typed[:NAME_LIMIT], what=what, nearest=close)

    def spelling(self, name: str) -> str:
        """Return how a formula's name is written."""
        return self._spelled[name]

    def formula(
        self, typed: str, line: int, kinds: Collection[str], *, dice: bool, test: bool = False
    ) -> Formula:
        """Read a formula that may hold names of some kinds. `TARGET` among them allows the target's."""
        read = (parse_condition if test else parse_formula)(typed, self._vocabulary)
        for name in sorted(read.names):
            of_target, kind, _ = split(name)
            if kind not in kinds or (of_target and TARGET not in kinds):
                raise Refusal("custom-name-misplaced", name=self.spelling(name))
        if read.has_dice and not dice:
            raise Refusal("custom-no-dice")
        return Formula(read.tree, read.names, read.has_dice, str(typed), line)

    def in_file(self, typed: Scalar, kinds: Collection[str], *, dice: bool, test: bool = False) -> Formula:
        """Read one of the file's own formulas. Their length is bounded, since a restart reads them again."""
        self._room -= len(typed)
        if self._room < 0:
            raise Refusal("custom-formulas-too-long", limit=FORMULAS_LIMIT)
        return self.formula(typed, typed.line, kinds, dice=dice, test=test)

    def _spellings(self) -> Iterator[tuple[str, str]]:
        for kind, labels in self.labels.items():
            for key, label in labels.items():
                for word in (pattern.format(label) for pattern in _PATTERNS.get(kind, ("{}",))):
                    yield word, f"{kind}.{key}"
                    if kind in ON_THE_SHEET:
                        yield from ((f"{whose}.{word}", f"{TARGET}{kind}.{key}") for whose in _TARGET_WORDS)

    def _check(self, declared: Mapping[Kind, Sequence[Scalar]]) -> None:
        """Refuse a name given to two things, or that a formula would read as something else."""
        own = [(kind, name) for kind in _OWN_KINDS for name in declared.get(kind, ())]
        seen: dict[str, int] = {}
        for _, name in own:
            if fold(name) in seen:
                raise mistake(name.line, "custom-repeated", name=str(name), first=seen[fold(name)])
            seen[fold(name)] = name.line
        for kind, name in own:
            # A skill need not be in any formula.
            readable = kind is Kind.SKILL or self._reads_as(name, f"{kind}.{fold(name)}")
            if not (readable and name[0].isalpha()):
                raise mistake(name.line, "custom-name-unfit", name=str(name))
        for name in declared.get(Kind.USING, ()):
            if not self._reads_as(f"using.{name}", f"{Kind.USING}.{fold(name)}") or set(name) & set(",;()"):
                raise mistake(name.line, "custom-name-unfit", name=str(name))

    def _reads_as(self, typed: str, name: str) -> bool:
        try:
            return parse_formula(typed, self._vocabulary).names == {name}
        except Refusal:
            return False
