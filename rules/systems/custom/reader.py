"""From a game file's text to its rules. Every mistake is refused here, with its line, and none in play."""

from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any

from pydantic import Field

from rules.action import ATTACK, SKILL
from rules.character import Character
from rules.house import House
from rules.language.folding import fold
from rules.sheet import Entry, Sheet
from rules.state import Declaration, State
from rules.systems.custom.attempt import prepare
from rules.systems.custom.costs import Costs, stat_range
from rules.systems.custom.document import Node, Scalar, Table, at, mistake, read_document
from rules.systems.custom.model import FORMAT, PROPERTY_LIMIT, ActionRule, Format, Game
from rules.systems.custom.names import Kind, Names, split
from rules.systems.custom.odds import Weighing
from rules.systems.custom.rulebook import Rulebook, action_key
from rules.systems.custom.shapes import LABEL_LIMIT, Shape, named
from rules.text import Refusal, listed

_ALWAYS_THERE = {
    *("other", "pass", "flee", "surrender", "protect", "move", "withdraw", "own defend"),
    *("autre", "autre chose", "passer", "fuir", "se rendre", "proteger", "deplacement", "retirer"),
}
_NAME_LIMIT = 300

_Things = Annotated[Any, named(_NAME_LIMIT)]


class _Action(Shape):
    partial = True

    using: _Things = Field(default_factory=dict)


class _Outline(Shape):
    """What a file names, which must be known before any formula is read."""

    partial = True

    format: Format = FORMAT
    stats: _Things = Field(default_factory=dict)
    skills: _Things = Field(default_factory=dict)
    pools: _Things = Field(default_factory=dict)
    values: _Things = Field(default_factory=dict)
    items: _Things = Field(default_factory=dict)
    effects: _Things = Field(default_factory=dict)
    actions: _Things = Field(default_factory=dict)


def read_rulebook(text: str) -> Rulebook:
    """Read a file, and check all but what its formulas cost."""
    document = read_document(text)
    if not isinstance(document, Table):
        raise mistake(document.line, "custom-empty")
    names = _gather_names(document)
    book = Rulebook(text, Game.model_validate(document, context=names), names)
    _check_cycles(book)
    _check_actions(book)
    for properties in (*book.game.items.values(), *(rule.using for rule in book.game.actions.values())):
        for key, formula in properties.items():
            if formula.has_dice and key in book.diceless_properties:
                raise mistake(formula.line, "custom-property-dice", name=book.properties[key])
    return book


def _gather_names(document: Node) -> Names:
    outline = _Outline.model_validate(document)
    holders = [*outline.items.values(), *(_Action.model_validate(a).using for a in outline.actions.values())]
    properties: dict[str, Scalar] = {}
    for name in (name for holder in holders if isinstance(holder, dict) for name in holder):
        properties.setdefault(fold(name), name)
        if len(properties) > PROPERTY_LIMIT:
            raise mistake(name.line, "custom-too-many-properties", limit=PROPERTY_LIMIT)
    declared = {
        Kind.STAT: list(outline.stats),
        Kind.SKILL: list(outline.skills),
        Kind.POOL: list(outline.pools),
        Kind.VALUE: list(outline.values),
        Kind.EFFECT: list(outline.effects),
        Kind.USING: list(properties.values()),
    }
    for name in (name for names in declared.values() for name in names):
        if not fold(name):
            raise mistake(name.line, "name-empty")
        if len(name) > LABEL_LIMIT:
            raise mistake(name.line, "name-too-long", length=len(name), limit=LABEL_LIMIT)
    return Names(declared)


def _check_cycles(book: Rulebook) -> None:
    formulas = dict(book.game.sheet_formulas())
    needs = {name: sorted(formula.names) for name, formula in formulas.items()}
    needs |= {f"{Kind.POOL}.{key}": [f"{Kind.MAX}.{key}"] for key in book.pools}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = [name for name in error.args[1][::-1] if name in formulas]
        names = listed(dict.fromkeys(map(book.names.spelling, circle)))
        raise mistake(min(formulas[name].line for name in circle), "custom-circle", names=names) from None


def _check_actions(book: Rulebook) -> None:
    seen: dict[str, int] = {}
    for name, rule in book.game.actions.items():
        key = action_key(name, rule)
        if fold(name) in _ALWAYS_THERE:
            raise mistake(rule.line, "custom-action-taken", name=name)
        if key in seen:
            raise mistake(rule.line, "custom-repeated", name=name, first=seen[key])
        seen[key] = rule.line
        if (key == SKILL and rule.hostile) or (key == ATTACK and rule.hostile is False):
            raise mistake(rule.line, "custom-hostile-fixed", name=name)
        _check_using(book, rule)


def _check_using(book: Rulebook, rule: ActionRule) -> None:
    for formula in rule.formulas:
        for name in sorted(formula.names):
            if split(name).kind == Kind.USING and split(name).key not in rule.using:
                raise mistake(formula.line, "custom-not-in-using", name=book.properties[split(name).key])


def dry_run(book: Rulebook) -> None:
    """Refuse a new game too costly for exact odds, as played by a hero with the best of everything."""
    costs = Costs(book)
    costs.check_sheet()
    stats = {key: stat_range(stat.rule)[1] for key, stat in book.stats.items()}
    for key, (name, rule) in book.actions.items():
        costs.check_action(rule)
        usable = [
            item.name for item in book.items.values() if rule.using and rule.using.keys() <= item.rule.keys()
        ]
        hero = Character("hero", "", Sheet(stats, gear=tuple(map(Entry, usable))))
        declaration = Declaration(hero.id, key, difficulty="" if book.difficulties else "0")
        unspent = rule.model_copy(update={"consumes": False})
        attempt = prepare(book, unspent, State(House(), {hero.id: hero}), declaration, key == ATTACK)
        weighing = Weighing(attempt)
        try:
            weighing.chances(waived=False)
        except Refusal:
            raise mistake(rule.line, "custom-action-costly", name=name) from None
        with at(rule.line):
            costs.spend(weighing.budget.spent)
