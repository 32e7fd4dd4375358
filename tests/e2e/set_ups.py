"""The campaigns that many tests start from. Each is typed once a run, and its table is then copied."""

from tests.e2e.own_game.steps import as_file
from tests.e2e.steps import STRONG_STATS
from tests.rules.systems.custom.table import MIST


async def forum(table):
    stats = STRONG_STATS
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    await table.alice.do(
        "character create",
        name="Aëlis",
        stats=stats,
        skills="Épée, Magie",
        gear="épée, armure",
        spells="Trait de feu (attaque)",
    )
    await table.bob.do("character create", name="Bran", stats=stats, skills="Hache, Athlétisme", gear="hache")
    await table.narrator.do("npc add", name="Garde", count=2, stats=stats, skills="Lance", gear="lance")
    await table.narrator.do("orders", character="Garde", action="defend")


async def mist(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Fog", system="custom")
    await narrator.do("game import", file=as_file(MIST))
    await table.alice.do("character create", name="Ana", stats="Might 4, Agility 3, Wits -1", gear="Sword")
    await narrator.do("npc add", name="Bandit", stats="Might 1, Agility 1, Wits 0", gear="Sword")
    await narrator.do("adjust", character="Ana", track="Health", value="12")


BY_FIXTURE = {"forum": forum, "mist": mist}
