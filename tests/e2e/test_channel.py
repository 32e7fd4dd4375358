"""How much of the page the bot takes."""

import re

import pytest

from rules.systems import built_in
from tests.e2e.table import controls, words
from tests.rules.systems.custom.table import as_created
from tests.sampling import sampled

HEROES = ["Maëlle", "Orsin", "Bran", "Ysolde", "Corentin"]
PROSE = "“Then come and collect it.” I let my pack drop."
NARRATION = "Boots skid on the wet planks."


def own_lines(message):
    """Return the lines that the bot wrote, as they are read. A message's buttons make one line."""
    lines = re.sub(r"<@\d+>", "@somebody", words(message)).splitlines()
    if buttons := len(controls(message)):
        lines[-buttons:] = [" ".join(lines[-buttons:])]
    return [line for line in lines if line not in (PROSE, NARRATION)]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("system", sampled(built_in().values()), ids=built_in())
async def test_a_round_of_five_against_seven_leaves_the_page_to_the_story(table, system, language):
    system = as_created(system, language)
    narrator, foe = table.narrator, system.bestiary[0].names[language]
    await narrator.do("campaign create", name="The Toll Bridge", system=system.key, language=language)
    players = [table.user(hero) for hero in HEROES]
    for number, (player, hero) in enumerate(zip(players, HEROES, strict=True)):
        await player.do(
            "character create", name=hero, pregen=system.pregens[number % len(system.pregens)].key
        )
    await narrator.do("npc add", name=foe, count=7)
    before = {message.id for message in table.posts()}

    for number, player in enumerate(players, 1):
        await player.act("attack", target=f"{foe} {number}", text=PROSE)
    await players[0].do("move", to="the parapet")
    await players[1].do("move", to="behind the well")
    for number in range(7):
        await narrator.act("attack", character=f"{foe} {number + 1}", target=HEROES[number % len(HEROES)])
    await narrator.resolve(narration=NARRATION, force=False)

    left = [message for message in table.posts() if message.id not in before]
    lines = [line for message in left for line in own_lines(message)]
    page = "\n".join(lines)
    assert (table.public().count(PROSE), table.public().count(NARRATION)) == (5, 1)
    assert len(left) <= 7, page
    assert len(lines) <= 45, page
    assert sum(map(len, lines)) <= 1300, page
    assert not re.search("[0-9a-f]{8}", page)
