"""Any file is either refused with its line and cause, or plays twenty rounds with no error."""

import re
from collections import Counter
from random import Random

import pytest

from rules import lasting
from rules.character import FOES, HEROES, Character
from rules.house import House
from rules.language.catalog import LANGUAGES, Voice
from rules.odds.review import queue_odds
from rules.round.resolution import resolve
from rules.sheet import Entry, Section, Sheet
from rules.stage import Stage
from rules.state import State
from rules.systems.custom import SYSTEM
from rules.text import Refusal, listed
from rules.typed.duration import DAY
from tests.rules.games import dice_for, random_queue
from tests.rules.systems.custom.table import FILES
from tests.sampling import sampled

TRIES, ROUNDS = 150, 20
_WORD = re.compile(r"[\w.]+")
ODD = [
    "0",
    "-5",
    "999",
    "1d1",
    "4dF",
    "3d6!",
    "4d6kh3",
    "(0)d6",
    "1/0",
    "1/(1d2-1)",
    "min(1d4, 3)",
    "no",
    "all",
]
ODD += [
    "margin",
    "stat",
    "skill",
    "difficulty",
    "natural",
    "[",
    "{",
    "}",
    ":",
    "- ",
    "'",
    "@everyone",
    "é" * 70,
    "",
]


def mutate(text, rng):
    """Change a line or two: a word replaced, or a line lost, moved or shifted."""
    lines = [line for line in text.splitlines() if line and not line.lstrip().startswith("#")]
    for _ in range(rng.choice([1, 1, 2])):
        index, kind = rng.randrange(len(lines)), rng.random()
        line = lines[index]
        if kind < 0.7 and (words := list(_WORD.finditer(line, line.find(":") + 1 if kind < 0.6 else 0))):
            word, other = (
                rng.choice(words),
                rng.choice([rng.choice(ODD), rng.choice(_WORD.findall("\n".join(lines)))]),
            )
            lines[index] = line[: word.start()] + other + line[word.end() :]
        elif kind < 0.85:
            del lines[index]
        elif kind < 0.95:
            lines.insert(rng.randrange(len(lines)), lines.pop(index))
        else:
            lines[index] = rng.choice([" ", "  ", "\t"]) + line
    return "\n".join(lines)


def anyone(system, rng, id, npc):
    """Make a character with any scores, which the creation rules do not bind."""
    book = system.book
    stats = {s.key: rng.choice([-3, 0, 1, 2, 4, 15, 60]) for s in system.stats(House()) if s.required}
    gear = [Entry(name, count=2) for name in book.game.items if rng.random() < 0.5]
    skills = [Entry(name, rng.choice([None, 3, 50])) for name in (*book.game.skills, *book.game.actions)]
    return Character(id, id, Sheet(stats, tuple(skills), tuple(gear)), FOES if npc else HEROES, npc)


def play(system, rng):
    """Play, rest and put it all into words. A fallen cast is replaced, so that every round has actions."""
    state, said = None, []
    for number in range(1, ROUNDS + 1):
        if state is None or sum(map(system.can_act, state.cast.values())) < 2:
            state = State(House(), {id: anyone(system, rng, id, id != "a") for id in "ab"})
        queue = random_queue(system, state, rng)
        said += [system.action(one.action).formula(state, one) for one in queue.actions]
        for odds in queue_odds(system, state, queue).values() if number % 5 == 1 else ():
            assert all(sum(each.verdicts.values()) == 1 for each in odds.by_target.values())
        result = resolve(system, state, queue, *dice_for(number), number)
        stage = Stage(result.state, *dice_for(number), -number)
        lasting.pass_time(system, stage, "a", rng.choice([0, 0, DAY, 40 * DAY]), False)
        state = stage.state
        said += [
            line for event in (*result.events, *stage.events) for line in (event.outcome, *event.details)
        ]
        assert all(0 <= g.value <= g.high for c in state.cast.values() for g in system.gauges(c, House()))
    for one in state.cast.values():
        said += [
            system.condition(one, House()),
            *system.remarks(one, House()),
            *system.objections(one.sheet, House()),
        ]
        said += [system.understand(one, s, entry, House()) for s in Section for entry in one.sheet.entries(s)]
    said += [line for lines in system.chapters().values() for line in lines]
    assert Voice(system.catalog, rng.choice(LANGUAGES), privileged=True)(listed(said))


def try_file(seed):
    """Return how one changed file fared."""
    rng = Random(seed)
    text = mutate(rng.choice(list(FILES.values())), rng)
    try:
        system = SYSTEM.read(text)
    except Refusal as refusal:
        assert 1 <= refusal.text.args["line"] <= text.count("\n") + 1, seed
        assert all(SYSTEM.catalog.spellings(refusal.text.args["cause"])), seed
        return "refused"
    play(system, rng)
    return "played"


@pytest.mark.parametrize("tries", sampled([20, TRIES]))
def test_a_file_is_refused_or_plays(tries):
    fared = Counter(map(try_file, range(tries)))
    assert min(fared["refused"], fared["played"]) > tries // 5
