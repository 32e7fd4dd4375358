"""Loup*Ardent, played through commands and buttons in each language."""

from tests.e2e.bilingual import begin, expect, in_each_language

pytestmark = in_each_language
AVERAGE = [3, 4] * 7
"""56 in every stat: 392 PV, six blows between rests, and 7 damage from Force."""
ORDER = [3, 4, 3, 4]
MISS, WORKS = [1, 1], [3, 3]


async def solo(table, language):
    """The narrator plays Wolf, who has Exterminator."""
    game = await begin(table, language, "loup-ardent")
    await game.narrator.do("character create", name="Wolf", dice=AVERAGE)
    return game


async def add_ogre(game, name="Ogre", stats="Strength 80, PV 100|Force 80, PV 100", gear="club|gourdin"):
    """An ogre deals 18, and 10 for each point over 7."""
    await game.narrator.do("npc add", name=name, stats=stats, gear=gear)


async def test_a_gamebook_alone(table, language):
    game = await solo(table, language)
    reader = game.narrator
    expect(await reader.sheet(), "392/392", "Exterminator", "Xenophobia|Xénophobie", "Power 50|Pouvoir 50")
    expect(await reader.posting("check", skill="Luck|Chance", dice=[3, 3]), "✅", "× 8 = 48")
    assert "❌" in await reader.posting("check", skill="Luck|Chance", dice=[3, 4])
    await game.rule("equal_succeeds", "on|oui")
    assert "✅" in await reader.posting("check", skill="Luck|Chance", dice=[3, 4])

    await add_ogre(game, stats="Strength 80, Stamina 15, PV 100|Force 80, Endurance 15, PV 100")
    await reader.taps("⚔️")
    # 7/12 to hit, for 917/36.
    expect(await reader.do("round review"), "58.3%|58,3 %", "25.47|25,47")
    await reader.taps("★ Rev", "⏩", dice=[*ORDER, 3, 4, 4, 4, *MISS, *MISS, 4, 4, 6, 6])
    assert "Wolf, Ogre" in await reader.working()
    expect(
        game.last_post,
        "1 to 4|1 à 4",
        "27",
        "28",
        "😮‍💨 Ogre",
        "37",
        "28 PV",
        "💤 Ogre",
        "💀 Ogre",
        "📈",
    )
    assert "73/100" in game.last_post  # Nothing is kept from a narrator who plays alone.
    assert "393/393" in game.board

    # Habileté 20 needs 5, and Chance 72 one less. A shield counts 5 with armour.
    await reader.do("scene new", title="§ 42")
    assert "Ogre" not in game.board
    await game.adjust("Wolf", "Skill|Habileté", 20)
    knight = "Strength 16, Luck 72, Skill 70, PV 385|Force 16, Chance 72, Habileté 70, PV 385"
    await add_ogre(game, "Knight", knight, "armour, shield|armure, bouclier")
    await reader.do("fight start", first="Knight")
    await reader.act("attack", target="Knight", using="bare hands|mains nues")
    expect(await reader.resolve(dice=[3, 4, *MISS, 4, 6]), "32", "40")
    expect(await reader.working(), "Knight, Wolf", "5 × 10")
    await game.rule("hit_floor", "3")
    assert "💨 Knight" in await reader.resolve(dice=[*MISS, *MISS])

    await game.adjust("Wolf", "Blows struck|Coups portés", 5)
    assert "😮‍💨 Wolf" in await reader.resolve(dice=[*MISS, *MISS])
    await reader.refusal("act", action="cast", using="Armour|Armure")
    await reader.refusal("act", action="flee|fuir")
    for _ in range(2):
        await reader.taps("★ Rev", "★ Resolve|★ Résoudre", "anyway|quand même", dice=MISS)
        assert "💤 Wolf" in game.last_post
    await reader.act("flee|fuir")
    assert "🚧 Wolf" in await reader.resolve(dice=[*MISS, 4, 4])
    await reader.taps("🔁")
    expect(await reader.resolve(dice=[*MISS, 3, 3]), "🏃 Wolf", "🕊️", "21")

    await game.adjust("Wolf", "PV", 100)
    assert "103 PV" in await reader.posting("time night")
    await game.rule("night_heals", "100")
    await reader.do("time pass", duration="1 day|1 jour")
    assert "413/413" in game.board


async def test_a_hero_dies_in_every_way(table, language):
    game = await solo(table, language)
    reader = game.narrator
    await add_ogre(game)
    await reader.taps("Trade|Échanger", "30")
    expect(game.last_post, "30 PV", "80", "362/392")
    await reader.refusal("act", action="trade", detail="362")
    await reader.act("trade", detail="361")
    await game.adjust("Wolf", "Power|Pouvoir", 80)
    await game.adjust("Wolf", "Skill|Habileté", 5)

    await reader.act("cast", using="Fireball|Boule de Feu", target="Ogre")
    report = await reader.resolve(repeat=50, dice=[*ORDER, *WORKS, *WORKS, 6, 6, 3, 3])
    expect(report, "🔥 Wolf", "💀 Wolf", "🍀", "🔄")
    assert "397/397" in game.board and "Ogre ·" not in game.board
    await reader.refusal("act", action="cast", using="Fireball|Boule de Feu", target="Ogre")

    # The order is rolled again, and Chance is not.
    await game.adjust("Wolf", "PV", 1)
    report = await reader.resolve(dice=[*ORDER, 3, 4, 6, 6])
    expect(report, "💀 Wolf", "✨ Wolf")
    assert "🍀" not in report and "📈" not in report
    await reader.taps("Resurrection|Résurrection", dice=[*WORKS, 4, 4, *AVERAGE[2:]])
    assert "🌅 Wolf" in game.public
    expect(
        await reader.sheet(), "395/395", "Strength 54|Force 54", "Power 10 · Skill 5|Pouvoir 10 · Habileté 5"
    )
    assert "73/100" in await reader.sheet(character="Ogre")

    # A second Résurrection waits for another scene, and costs 20 of Force.
    await reader.do("scene new")
    await game.adjust("Wolf", "Power|Pouvoir", 55)
    await game.adjust("Wolf", "PV", 0)
    await reader.taps("Resurrection|Résurrection", dice=[*WORKS, *WORKS, *AVERAGE])
    assert "Strength 36|Force 36" in await reader.sheet()

    await reader.do("scene add", character="Ogre")
    await game.adjust("Wolf", "PV", 1)
    await reader.taps("⚔️")
    expect(await reader.resolve(dice=[*ORDER, *MISS, 6, 6, 3, 4]), "🕯️", "⚰️")
    assert "Resurrection|Résurrection" not in game.board
    assert "Exterminator" in await reader.do("character create", name="Wolf", dice=AVERAGE)
    assert "dead|sans vie" not in game.board and "392/392" in await reader.sheet()
    assert "Wolf" in await reader.taps("⚔️")


async def test_a_failed_resurrection_spends_its_power_and_ends_the_story(table, language):
    game = await solo(table, language)
    reader = game.narrator
    await game.adjust("Wolf", "Power|Pouvoir", 200)
    await game.adjust("Wolf", "PV", 0)
    await reader.taps("Resurrection|Résurrection", dice=[*WORKS, *MISS])
    assert "⚰️" in game.last_post and "🌅" not in game.public
    expect(await reader.sheet(), "0/392", "Power 145|Pouvoir 145")
    assert "Resurrection|Résurrection" not in game.board
    await reader.refusal("act", action="resurrection")


async def test_the_spells(table, language):
    game = await solo(table, language)
    reader = game.narrator

    async def cast(spell, dice, **options):
        await reader.act("cast|lancer", using=spell, **options)
        return await reader.resolve(dice=dice)

    await reader.taps("More|Plus", "🎭", "Cast|Lancer", "Armour|Armure")
    # A scene's first spell works 143 times in 216.
    assert "66.2%|66,2 %" in await reader.do("round review")
    assert "😤 Wolf" in await reader.resolve(dice=[1, 2])
    await reader.refusal("act", action="cast", using="Armour|Armure", place=await table.thread())
    await reader.do("scene new")
    assert "🌫️ Wolf" in await cast("Armour|Armure", [2, 2, 2, 3])
    assert "left: 25|restant : 25" in await reader.working()
    await reader.refusal("act", action="cast", using="Armour|Armure")
    assert "30" in await reader.refusal("act", action="cast", using="Invisibility|Invisibilité")

    await reader.do("scene new")
    await game.adjust("Wolf", "Power|Pouvoir", 500)
    await add_ogre(game, gear="club, armour|gourdin, armure")
    await cast("Armour|Armure", [*WORKS, *WORKS])
    # 28, less 5 for the fear and 10 for the ward.
    expect(
        await cast("Xenophobia|Xénophobie", [*ORDER, *WORKS, 4, 4], target="Ogre"), "😨", "13", "PV 379/392"
    )
    await cast("Fireball|Boule de Feu", [*WORKS, *MISS], target="Ogre")
    assert "50/100" in await reader.sheet(character="Ogre")
    await cast("Time Regained|Temps retrouvé", [*WORKS, *MISS])
    assert "392/392" in await reader.sheet()
    assert "100/100" in await reader.sheet(character="Ogre")
    await game.adjust("Ogre", "immune|immunité", "on|oui")
    assert "🎯" in await cast("Poison Dart|Dard empoisonné", [*WORKS, 1, *MISS], target="Ogre")
    expect(await cast("Paralysis|Paralysie", WORKS, target="Ogre"), "🧊", "🕊️")
    assert "left: 370|restant : 370" in await reader.working()

    await reader.do("scene new")
    await reader.do("scene add", character="Ogre")
    assert "Deals 5 less|Inflige 5" not in await reader.sheet(character="Ogre")
    assert "adventure|aventure" in await reader.refusal(
        "act", action="cast", using="Paralysis|Paralysie", target="Ogre"
    )
    await reader.do("fight start")
    expect(await cast("Invisibility|Invisibilité", [*ORDER, *WORKS, *WORKS]), "👻", "🕊️")
    await game.adjust("Ogre", "immune|immunité", "off|non")
    expect(await cast("Poison Dart|Dard empoisonné", [*ORDER, *WORKS, 3], target="Ogre"), "☠️", "💀 Ogre")
    assert "⏪" in await cast("Retrace|Retour en arrière", WORKS)

    assert "50 Power|50 points de Pouvoir" in await reader.posting("scene new", adventure=True)
    await game.rule("spell_target", "8")
    assert "🌫️" in await cast("Invisibility|Invisibilité", [*WORKS, 3, 4])
    await reader.do(
        "item define", name="Fireball|Boule de Feu", kind="spell|sort", properties="amount 70|valeur 70"
    )
    await add_ogre(game)
    assert "70" in await cast("Fireball|Boule de Feu", [*ORDER, 4, 4, *MISS], target="Ogre")


async def test_a_party(table, language):
    game = await begin(table, language, "loup-ardent")
    narrator, alice, bob = game.narrator, game.alice, game.bob
    assert "Exterminator" in await alice.do("character create", name="Wolf", dice=AVERAGE)
    assert "Sword|Épée" in await bob.do("character create", name="Fox", dice=AVERAGE)
    await narrator.do("check", skill="Courage", character="Fox", modifier=8, call=True, secret=True)
    letter = await bob.do("help")
    table.script.faces = [3, 4]
    assert "✅ Fox" in await letter.tap("🎲")
    assert "✅ Fox" not in game.public

    armoury = (
        "dagger, flail, club, sword, arrow, halberd, javelin, spear, mace, axe, cuirass, shield, chain mail"
    )
    armurerie = "poignard, fléau, gourdin, épée, flèche, hallebarde, javelot, lance, masse d'armes, hache"
    gear = f"{armoury}|{armurerie}, cuirasse, bouclier, cotte de mailles"
    rack = await narrator.do("npc add", name="Rack", stats="PV 1", gear=gear)
    expect(
        rack,
        *(f"+{n}\n" for n in (5, 7, 8, 10, 10, 12, 12, 12, 14, 15)),
        *(f"protection {n}" for n in (5, 7, 8)),
    )
    await narrator.do("npc remove", character="Rack")

    await narrator.do("item define", name="Aegis", kind="shield|bouclier", properties="protection 9")
    await narrator.do("item give", character="Fox", item="Aegis")
    await add_ogre(game, stats="Strength 80, PV 999|Force 80, PV 999")
    await narrator.act("attack", character="Ogre", target="Fox")
    assert "In a fight|En combat" in await bob.refusal("check", skill="Courage")
    await alice.do("orders", action="pass|passer")
    await game.adjust("Fox", "PV", 9)
    # The heroes tie, and roll again. Fox falls to 18 − 9, and comes back alone since Wolf stands.
    report = await narrator.resolve(dice=[*ORDER, 3, 4, 1, 1, 6, 6, 3, 4, 3, 4, 3, 3])
    expect(report, "17", "⏸️ Wolf", "💀 Fox", "🍀")
    working = await bob.working()
    expect(working, "Fox, Wolf, Ogre", "18 − 9 → 9")
    assert "/999" not in working and "bonus 10|Force 10" not in working
    assert "🔄" not in report and "392/392" in await bob.sheet()
    assert "982/999" in await narrator.sheet(character="Ogre") and "999" not in game.public

    await game.adjust("Fox", "PV", 1)
    assert "⚰️" in await narrator.resolve(dice=[*MISS, 6, 6])
    await bob.do("character create", name="Lynx", dice=AVERAGE)
    assert "Lynx" in await bob.taps("⚔️")
    assert "Fox" not in game.board
