"""The bot plays a game that exists in the tests alone, and names none of its own."""

import ast
import re
from pathlib import Path

import pytest

import bot
from rules.language.catalog import Catalog
from rules.systems import built_in
from tests.e2e.bilingual import begin, expect, in_each_language
from tests.e2e.snowball import SYSTEM
from tests.e2e.table import open_table
from tests.sampling import sampled


@pytest.fixture
async def table(tmp_path):
    async with open_table(f"sqlite:///{tmp_path / 'table.db'}", systems={"snowball": SYSTEM}) as table:
        yield table


@in_each_language
async def test_a_snowball_fight(table, language):
    game = await begin(table, language, "Snowball|Boule de neige")
    narrator, alice, bob = game.narrator, game.alice, game.bob
    await (await alice.taps("Join|Rejoindre", "Kid|Gamin")).submit(name="Lou")
    form = await bob.do("character create", name="Max")
    await form.submit(stats=game.word("Aim 1, Warmth 1|Adresse 1, Chaleur 1"))
    expect(await alice.sheet(), "Chill|Froid", "0/3", "Aim 4|Adresse 4")
    assert "for show|pour l’allure" in await alice.explained()
    assert "1d6" in await (await alice.do("help")).tap("📘")
    assert "Lou pulls it off|Lou y arrive" in await alice.posting("check", skill="Aim|Adresse", dice=[4])

    await narrator.do("npc add", name="Olaf", template="Snowman|Bonhomme de neige")
    await alice.taps("⚔️")
    await narrator.act("attack", character="Olaf", target="Max")
    await bob.act("pass")
    expect(await narrator.do("round review"), "Lou", "66.7%|66,7 %", "Olaf", "50.0%|50,0 %", "Max")
    report = await narrator.resolve(dice=[4, 3])
    expect(report, "Lou splatters|Lou éclabousse", "frozen|de glace", "⌛ Max")
    working = await alice.working()
    expect(working, "1d6 (4) under 4|1d6 (4) sous 4", "1d6 (3)")
    assert "under 3|sous 3" not in working

    await game.rule("Slush|Neige fondue", "2")
    assert "🕊️" in await narrator.posting("round correct")
    assert "cocoa|chocolat" not in game.board
    await game.adjust("Max", "Chill|Froid", 1)
    assert (await alice.taps("cocoa|chocolat")).refused
    await bob.taps("cocoa|chocolat")
    await table.restart()
    expect(game.board, "✖️ Olaf")
    assert "▱ 0/1" in await bob.sheet()
    expect(await narrator.posting("time night"), "Olaf", "frozen → dry|de glace → au sec")


def own_words(system):
    """Return the keys that belong to one system: its own, its house rules' and its special actions'."""
    core = Catalog(["rules"])
    actions = {action.key for action in system.actions if not core.has(f"action-{action.key}")}
    return {system.key, *actions, *(rule.key for rule in system.house_rules)}


@pytest.mark.parametrize("system", sampled(built_in().values()), ids=built_in())
def test_no_line_of_the_bot_names_a_system(system):
    """A forum is also a kind of Discord channel, so a one-word key is only sought in code and in keys."""
    titles = [title.replace("\\", "") for title in system.catalog.spellings(system.label)]
    compound = [system.key, system.package.rpartition(".")[2]] if "-" in system.key else []
    named = re.compile("|".join(map(re.escape, [*titles, *compound, system.package, f":{system.key}"])), re.I)
    files = [p for p in Path(bot.__file__).parent.rglob("*") if p.suffix in (".py", ".ftl", ".html", ".js")]
    assert len(files) > 100
    found, words = [], own_words(system)
    for path in files:
        text = path.read_text("utf-8")
        found += [(path.name, name) for name in named.findall(text.replace("\\", ""))]
        if path.suffix == ".py":
            strings = (n.value for n in ast.walk(ast.parse(text)) if isinstance(getattr(n, "value", 0), str))
            found += [(path.name, s) for s in strings if s in words or s.startswith(f"{system.key}-")]
    assert found == []
