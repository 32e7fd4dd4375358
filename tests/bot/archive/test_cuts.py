"""A post without its turns and rolls, where nothing records what it played."""

from datetime import UTC, datetime

import pytest

from bot.game.archive.unmarking import Unmarker
from bot.store.documents import Line, Origin, Post
from bot.store.rows import EntryRow, Kind
from rules.character import Character
from rules.events import Event
from rules.house import House
from rules.systems import built_in
from rules.text import Who
from tests.rules.systems.custom.table import as_created

ANA = Who("a", "Ana")


def unmarked(prose, speaker=ANA, origin=None, game="forum"):
    system = as_created(built_in()[game], "en")
    unmark = Unmarker(system, House(), "en", [Character("a", "Ana", system.pregens[0].sheets["en"])])
    for post in (Post(events=(Event(Who("g", "Guard 1")),)), Post(speaker=speaker, origin=origin)):
        told = unmark(EntryRow(1, 1, Kind.PROSE, datetime.now(UTC), post), prose)
    return told


CUT = {
    "She lunges. [I attack the guard] He parries.": "She lunges. He parries.",
    "[defend] She waits.": "She waits.",
    "She lunges [attack Guard 1], and slips.": "She lunges, and slips.",
    "Elle frappe [2d6+3] !": "Elle frappe !",
    "She lunges. [attack Guard 1].": "She lunges.",
    "She lunges. [attack] [Guard 1] [2d6]": "She lunges.",
    "One.\n\n**[attack Guard 1]**\n\nTwo.": "One.\n\nTwo.",
    "One.\n- [defend]\n-# [2d6]\nTwo.": "One.\nTwo.",
    "*She lunges. [attack Guard 1]*": "*She lunges.*",
    "*[defend] She waits.*": "*She waits.*",
    "*One.* [defend] *Two.*": "*One.* *Two.*",
    "She waits. ||[2d6]||": "She waits.",
    "||She lyes [sic].\nAction: attack Guard 1||": "||She lyes [sic].||",
    "Il court.\n---\n**Action :** je soulève la dalle\nMouvement : derrière le puits": "Il court.",
    "He runs.\nAction: [defend]": "He runs.",
    "Action: defend. The rain runs down the back of her neck.": "The rain runs down the back of her neck.",
    "She draws and [attacks Guard 1] with a cry.": "She draws and attacks Guard 1 with a cry.",
    "“Run [sic]!” [flee] [in Elvish]": "“Run [sic]!” [in Elvish]",
    "[I attack the guard]": "",
}
KEPT = [
    "Teh [sic] end.  [Cour du fort] [D10 was his ship] [time passes]",
    "[she strikes a match]",
    "[A sword hangs on the wall]",
    "See [attack](https://example.org/attack), or `[attack]`.",
    "« Je crie [attaque] », dit-il.",
    "Orders: hold the bridge until dawn.",
    "Bref : il pleut.",
    "Elle regarde la porte (elle attend)",
]


def test_marks_go_and_leave_no_trace():
    assert {typed: unmarked(typed) for typed in CUT} == CUT


def test_prose_in_brackets_stays():
    assert [unmarked(typed) for typed in KEPT] == KEPT


@pytest.mark.parametrize("game", built_in())
def test_a_narrator_s_brackets_go_only_if_they_play(game):
    typed = "Dusk. [Guard 1: attack] [the guards attack at dawn] [1d6]"
    assert unmarked(typed, None, game=game) == "Dusk. [the guards attack at dawn]"


def test_what_the_last_release_declared_goes_though_it_no_longer_reads():
    typed = "She sings. [Old Lullaby]"
    assert unmarked(typed) == typed
    assert unmarked(typed, origin=Origin(declared={"Old Lullaby": Line("a")})) == "She sings."
