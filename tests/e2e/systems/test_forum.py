"""The forum system, played through commands and buttons in each language."""

from tests.e2e.bilingual import begin, expect, in_each_language
from tests.e2e.table import controls, words

pytestmark = in_each_language
STATS = "Physique 7, Action 7, Sensoriel 6, Mental 6"


async def party(table, language):
    """Alice plays Ana, a fencer and doctor. Bob plays Orso, a mage with three spells a day."""
    game = await begin(table, language, "forum")
    await game.alice.do(
        "character create",
        name="Ana",
        stats=STATS,
        skills="Fencing, Climbing, Medicine, Surgery, Herbalism"
        "|Escrime, Escalade, Médecine, Chirurgie, Herboristerie",
        gear="Sword, Shield|Épée, Bouclier",
    )
    await game.bob.do(
        "character create",
        name="Orso",
        stats="Physique 5, Action 5, Sensoriel 6, Mental 3",
        skills="Magic|Magie",
        spells="Spark (attack), Mend (heal), Light|Étincelle (attaque), Baume (soin), Lumière",
    )
    return game


async def add_foe(game, name="Rolf", **options):
    await game.narrator.do(
        "npc add",
        name=name,
        stats=STATS,
        skills="Swordplay|Escrime",
        gear="Spear, Mail|Lance, Armure",
        **options,
    )
    await game.narrator.do("orders", character=name, action="defend")


async def wound(game, name):
    return (await game.tracks(name)).get("wound", 0)


async def test_sheets_and_checks(table, language):
    game = await party(table, language)
    narrator, alice, bob = game.narrator, game.alice, game.bob
    await alice.do(
        "character edit", gear="Moonfang (weapon), Shield, Rope|Croc-de-lune (arme), Bouclier, Corde"
    )
    expect(await alice.explained(), "weapon, +2|arme, +2", "armour, +2|armure, +2", "no effect|sans effet")

    expect(await alice.posting("check", skill="Climbing|Escalade"), "✅ Ana", "no roll|sans jet")
    for difficulty, dice, mark in (
        ("Easy|Facile", [1, 2], "✅"),
        ("Moderate|Modérée", [2, 2], "❌"),
        ("Hard|Difficile", [4, 5], "✅"),
        ("Exceptional|Exceptionnelle", [5, 5], "❌"),
        ("19", [6, 6], "✅"),
    ):
        roll = await alice.posting(
            "check", skill="Climbing|Escalade", stat="Action", difficulty=difficulty, dice=dice
        )
        expect(roll, f"{mark} Ana", f"+ Action 7 = {sum(dice) + 7}")
    expect(
        await alice.posting("check", skill="Juggling|Jonglerie", dice=[5]), "✅", "1d6 (5) + Action 7 = 12"
    )
    await game.rule("unskilled_potential", "off|non")
    expect(await alice.posting("check", skill="Juggling|Jonglerie", dice=[6]), "❌", "1d6 (6) = 6")
    await game.rule("unskilled_potential", "on|oui")

    before = game.public
    expect(await alice.do("check", skill="Lying|Mensonge", secret=True, dice=[1]), "🔒", "❌ Ana")
    assert game.public == before
    assert "Lying|Mensonge" in await narrator.do("help")
    assert "Lying|Mensonge" not in await bob.do("recap")

    await game.adjust("Ana", "wound|blessure", "serious|grave")
    await narrator.do(
        "check", skill="Climbing|Escalade", stat="Mental", difficulty="10", character="Ana", call=True
    )
    card = next(m for m in reversed(table.posts()) if game.word("🎲 Roll|🎲 Lancer") in words(m))
    assert (await bob.tap(card, "🎲")).refused
    expect(
        await alice.taps("🎲", dice=[4, 4]),
        "✅ Ana",
        "+ Mental 6 − wound 4 = 10|+ Mental 6 − blessure 4 = 10",
    )
    assert (await alice.forge(controls(card)[0]["custom_id"])).refused

    assert "Magic takes your action|La magie prend" in await bob.refusal("check", skill="Magic|Magie")
    await add_foe(game)
    await narrator.do("fight start")
    assert "In a fight|En combat" in await alice.refusal("check", skill="Climbing|Escalade")
    foe = await narrator.posting("check", skill="Swordplay|Escrime", character="Rolf", dice=[2, 3])
    assert "✅ Rolf" in foe and "2d6 (2, 3)" in foe and "Physique" not in foe
    await alice.act("skill", using="Climbing|Escalade", stat="Action")
    assert "❌ Ana" in await narrator.resolve(dice=[4, 4])
    expect(await alice.working(), "= 11 against 12|= 11 contre 12")

    cy = type(alice)(game, table.user("cy"))
    strong = "Physique 11, Action 7, Sensoriel 6, Mental 3"
    expect(
        await cy.do("character create", name="Titan", stats=strong, skills="A, B, C, D, E, F, G"),
        "27",
        "11",
        "7",
    )
    assert "Titan" not in game.board
    await game.rule("points", "30")
    await game.rule("potentials", "Social")
    await cy.do("character edit", stats="Physique 10, Social 4", skills="A")
    assert "Titan" in game.board
    assert "Social 4 = 10" in await narrator.do("check", skill="Social", character="Titan", dice=[6])


async def test_a_fight(table, language):
    game = await party(table, language)
    narrator, alice, bob = game.narrator, game.alice, game.bob
    await add_foe(game)
    expect(await alice.taps("⚔️"), "Rolf", "2d6 + Physique 7 + weapon 2|2d6 + Physique 7 + arme 2")
    # Of 1296 against an equal defence: 721, 540 and 35. Of 36 against armour alone: 3, 18, 14 and 1.
    expect(await narrator.do("round review"), "Ana", "55.6%|55,6 %", "41.7%|41,7 %", "2.7%|2,7 %")
    await narrator.do("orders", character="Rolf", action="default")
    await narrator.act("attack", character="Rolf", target="Ana")
    expect(await narrator.taps("★ Rev"), "8.3%|8,3 %", "50.0%|50,0 %", "38.9%|38,9 %", "2.8%|2,8 %")

    # Both roll from the round's start: 2 + 9 − 2 = 9, and 12 + 9 − 2 = 19.
    report = await narrator.resolve(dice=[1, 1, 6, 6])
    expect(report, "Rolf", "light wound|blessure légère", "🎲 1 1", "💥 Rolf", "Ana", "coma", "🎲 6 6")
    working = await alice.working()
    expect(working, "2d6 (1, 1)", "2d6 (6, 6)")
    assert "= 21" not in working and "= 19" not in working and "= 9" not in working
    assert "coma" in await alice.refusal("act", action="defend")
    await game.adjust("Ana", "wound|blessure", 0)
    await game.adjust("Rolf", "wound|blessure", 0)

    # One defence of 3 + 9 meets both blows: 13 is a contusion, and 21 a light wound in its place.
    await add_foe(game, "Sven")
    await alice.taps("🛡️")
    await narrator.act("attack", character="Sven", target="Ana")
    await narrator.resolve(dice=[2, 2, 1, 2, 6, 6])
    assert await wound(game, "Ana") == 2
    # In the other order, the contusion makes the light wound moderate.
    await narrator.do("fight order", order="Sven")
    expect(await narrator.posting("round correct"), "🎲 6 6", "worsening to|s’aggrave", "🎲 2 2")
    assert await wound(game, "Ana") == 3

    await narrator.do("npc remove", character="Sven")
    await narrator.do("orders", character="Rolf", action="pass|passer")
    await alice.do("orders", action="attack|attaquer", target="Rolf")
    await bob.do("move", to="behind the well|derrière le puits")
    await game.welcome.tap(game.word("Free defence|Activer"))
    # Rolf only waits, and still rolls: 7 + 9 − 2 against 5 + 9 is no wound.
    report = await narrator.resolve(dice=[3, 4, 2, 3])
    expect(report, "💨 Ana", "standing order)|(consigne")
    expect(await alice.working(), "− wound 2|− blessure 2", "= 14", "2d6 (2, 3)")
    await game.rule("free_defence", "off|non")

    await narrator.do("item define", name="Durandal", kind="weapon|arme", properties="bonus 5")
    await narrator.do("item give", character="Ana", item="Durandal")
    await narrator.do("item take", character="Rolf", item="Mail|Armure")
    expect(await narrator.resolve(dice=[4, 5]), "💥 Ana", "coma", "🕊️")
    assert "= 19" in await alice.working()
    assert "dead" not in await game.tracks("Rolf")
    await game.adjust("Rolf", "dead|mort", "on|oui")
    expect(await narrator.do("character list"), "Rolf: dead|Rolf : sans vie")
    assert "Rolf" not in game.board

    # A defence of 1 − 4 + 2 is raised to the armour alone.
    await add_foe(game, "Ulf")
    await narrator.do("item give", character="Orso", item="Shield|Bouclier")
    await game.rule("unskilled_potential", "off|non")
    await game.adjust("Orso", "wound|blessure", "serious|grave")
    await alice.act("pass")
    await narrator.act("attack", character="Ulf", target="Orso")
    await narrator.resolve(dice=[1, 1, 1])
    assert "= -1, raised to 2|= -1, relevé à 2" in await bob.working()
    await game.adjust("Ulf", "wound|blessure", "serious|grave")
    await game.adjust("Ana", "wound|blessure", "serious|grave")
    await narrator.act("attack", character="Ulf", target="Ana")
    expect(await narrator.resolve(dice=[3, 3, 3, 3]), "💥 Ulf", "💥 Ana")


async def test_healing_in_story_time(table, language):
    game = await party(table, language)
    narrator, alice, bob = game.narrator, game.alice, game.bob

    async def after(duration):
        await narrator.do("time pass", duration=duration)
        return await wound(game, "Orso")

    await game.adjust("Orso", "wound|blessure", "coma")
    assert await after("29 days|29 jours") == 5
    assert "in 1 day|dans 1 jour" in await bob.sheet()
    expect(await narrator.posting("time pass", duration="1d|1 j"), "🌱 Orso", "coma →", "serious|grave")
    # Half a month, then half a week under care, make one level.
    assert await after("15 days|15 jours") == 4
    await game.adjust("Orso", "care|soins", "on|oui")
    assert await after("83h") == 4
    assert await after("1h") == 3
    assert await after("6 days|6 jours") == 3
    await game.adjust("Orso", "wound|blessure", "+1")
    assert await after("6 days|6 jours") == 4

    assert (await alice.refusal("act", action="first aid|premiers soins", target="Orso")).private
    await bob.refusal("act", action="surgery|chirurgie")
    await alice.taps("More|Plus", "Surgery|Opér")
    expect(await narrator.resolve(), "🪡 Ana", "Orso", "moderate wound|blessure modérée")
    assert "already|déjà" in await alice.refusal("act", action="surgery|chirurgie", target="Orso")
    assert await after("1 week|1 semaine") == 2
    assert "surgery|opération" in await alice.refusal("act", action="first-aid", target="Orso")
    assert "💚 Orso" in await narrator.posting("time pass", duration="2 weeks|2 semaines")

    await add_foe(game)
    await narrator.act("attack", character="Rolf", target="Orso")
    await narrator.resolve(dice=[4, 4, 4])  # 17 against 1d6 + 5 = 9.
    assert "fight|combat" in await alice.refusal("act", action="first-aid", target="Orso")
    await narrator.refusal("time pass", duration="1h")
    await narrator.do("fight end")
    assert await after("4h") == 2
    await alice.act("first-aid", target="Orso")
    expect(await narrator.resolve(), "🩹 Ana", "unhurt|indemne")
    await game.adjust("Orso", "wound|blessure", "contusion")
    await after("4h01")
    assert "4 h" in await alice.refusal("act", action="first-aid", target="Orso")

    await narrator.do(
        "item define",
        name="Elixir",
        kind="potion",
        properties="levels 1d3, side effect hiccups, doses 2|niveaux 1d3, effet secondaire hoquet, doses 2",
    )
    await alice.taps("More|Plus", "Brew|Préparer")
    assert "Elixir ×2" in await narrator.resolve()
    await game.adjust("Orso", "wound|blessure", "coma")
    await alice.act("drink", target="Orso")
    expect(await narrator.resolve(dice=[3]), "🧪 Ana", "light wound|blessure légère", "hiccups|hoquet")
    await alice.act("potion", target="Orso")
    await narrator.resolve(dice=[2])
    assert await wound(game, "Orso") == 0
    assert "Elixir" not in await alice.sheet()


async def test_magic(table, language):
    game = await party(table, language)
    narrator, bob = game.narrator, game.bob
    await add_foe(game)
    await bob.refusal("act", action="cast", using="Meteor")
    await bob.act("cast", using="Light|Lumière")
    await bob.act("withdraw|annuler")
    await narrator.resolve()
    assert "3/3" in await bob.sheet()

    await bob.taps("More|Plus", "Cast|Lancer", "Light|Lumière", "No target|Sans cible")
    form = await narrator.taps("★ Rev", "Orso", "Edit|Modifier")
    expect(await form.submit(difficulty="11", stat="Sensoriel"), "Sensoriel 6", "83.3%|83,3 %")
    assert "🌫️ Orso" in await narrator.resolve(dice=[2, 2])
    await bob.act("cast", using="Spark|Étincelle", target="Rolf")
    expect(await narrator.resolve(dice=[6, 6, 1, 1]), "🩸 Orso", "contusion")
    assert "2d6 (6, 6) + Mental 3 = 15" in await bob.working()
    await narrator.do("fight end")
    await game.adjust("Ana", "wound|blessure", "light|légère")
    await bob.act("cast", using="Mend|Baume", target="Ana")
    assert "💫" not in await narrator.resolve()
    assert await wound(game, "Ana") == 0
    assert "no spells left|épuisé ses sorts" in await bob.refusal("act", action="cast", using="Light|Lumière")
    await table.wait(hours=48)
    await narrator.do("time pass", duration="23h59")
    assert "0/3" in await bob.sheet()
    assert "3 spells|3 sorts" in await narrator.posting("time pass", duration="1 day|1 jour")

    await game.adjust("Ana", "wound|blessure", "coma")
    await bob.act("cast", using="Mend|Baume", target="Ana")
    expect(await narrator.resolve(), "✨ Orso", "💫 Orso")
    assert await wound(game, "Ana") == await wound(game, "Orso") == 0
    await narrator.do("time pass", duration="59 min")
    await bob.refusal("act", action="pass")
    assert "👁️ Orso" in await narrator.posting("time pass", duration="1 min")
    await narrator.do("time pass", duration="20h")
    assert "/time night" in await bob.refusal("act", action="cast", using="Light|Lumière")
    assert "3 spells|3 sorts" in await narrator.posting("time night")

    await narrator.do("item define", name="Nova", kind="spell|sort", properties="difficulty 15|difficulté 15")
    await narrator.do("item give", character="Orso", item="Nova")
    await narrator.do("fight start")
    assert "against 15|contre 15" in await bob.act("cast", using="Nova")
    assert "✨ Orso" in await narrator.resolve(dice=[6, 6])
