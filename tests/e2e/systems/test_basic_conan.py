"""BaSIC Conan, played through commands and buttons in each language.

A blow's dice come in this order: attack, defence, location, damage, bonus.
"""

from tests.e2e.bilingual import begin, expect, in_each_language

pytestmark = in_each_language


async def arena(table, language):
    """Alice plays Conan: 14 PV, 12 PM, no damage bonus, and 4 points of armour."""
    game = await begin(table, language, "basic-conan")
    await game.alice.do(
        "character create",
        name="Conan",
        stats="STR 12, CON 16, SIZ 12, DEX 18, INT 10, POW 12, APP 10"
        "|FOR 12, CON 16, TAI 12, DEX 18, INT 10, POU 12, APP 10",
        skills="Broadsword 85, Shield 70, Dodge 60|Épée large 85, Bouclier 70, Esquive 60",
        gear="broadsword, shield, studded leather|épée large, bouclier, cuir clouté",
    )
    await game.narrator.taps("Approve|Valider")
    return game


async def add_thug(game, name="Thug", dex=10, gear="club|gourdin", **options):
    """A thug has 10 PV and 50 with a club."""
    stats = f"FOR 10, CON 10, TAI 10, DEX {dex}, INT 10, POU 10, APP 10"
    await game.narrator.do(
        "npc add", name=name, stats=stats, skills="Club 50|Gourdin 50", gear=gear, **options
    )


async def test_a_rolled_hero_from_creation_to_the_next_adventure(table, language):
    game = await begin(table, language, "basic-conan")
    narrator, alice = game.narrator, game.alice
    made = await alice.do("character create", name="Valeria", dice=[4, 5, 4, 4, 3, 4, 3, 4, 2, 3, 2, 2, 3, 3])
    expect(made, "450", "70", "2d6 + 1d4", "protection 2")
    assert "2d6 (4, 5) + 6 = 15" in game.public
    form = await made.tap(game.word("Edit the sheet|Modifier la fiche"))
    await form.submit(skills=game.word("Track 60, Spot 70|Pistage 60, Vigilance 70"))
    expect(await alice.sheet(), "14/14", "10/10", "+1d4", "26", "95 of 450|95 sur 450")
    assert "70" in await alice.do("character edit", skills="Track 71|Pistage 71")
    await narrator.taps("Refuse")

    for face, mark in ((12, "🌟"), (13, "✅"), (60, "✅"), (61, "❌"), (98, "❌"), (99, "🤦")):
        assert f"{mark} Valeria" in await alice.posting("check", skill="Track|Pistage", dice=[face])
    easy = await alice.posting("check", skill="Track|Pistage", difficulty="easy|facile", dice=[96])
    expect(easy, "❌", "120", "always|toujours")
    expect(
        await alice.posting("check", skill="Swim|Natation", difficulty="difficult|difficile", dice=[13]),
        "✅",
        "25 ÷ 2",
    )
    expect(await alice.posting("check", skill="STR|FOR", dice=[75]), "✅", "15 × 5")
    expect(await alice.posting("check", skill="STR|FOR", difficulty="17", dice=[41]), "❌", "40")
    expect(await alice.posting("check", skill="Heraldry", modifier=-5, dice=[1]), "❌", "0")
    assert "🔒" in await alice.do("check", skill="Listen|Écouter", secret=True, dice=[20])
    assert "Listen|Écouter" not in game.public

    await narrator.do("item give", character="Valeria", item="plate armour|armure de plaques")
    await narrator.do("check", skill="Climb|Escalade", character="Valeria", call=True)
    expect(await alice.taps("🎲", dice=[30]), "✅", "40 − 10")
    await alice.act("skill", using="Spot|Vigilance")
    await narrator.resolve(dice=[50])
    await add_thug(game)
    await narrator.do("fight start")
    assert "In a fight|En combat" in await alice.refusal("check", skill="Track|Pistage")
    await narrator.do("fight end")

    # Tracking was only rolled unasked. The adventure begins in a thread where nobody stands yet.
    thread = await table.thread()
    gains = await narrator.posting("scene new", adventure=True, place=thread, dice=[41, 4, 70])
    expect(gains, "Climb, 40 → 44|Escalade, 40 → 44", "📖 Valeria")
    assert "Climb 44|Escalade 44" in await alice.sheet()
    assert "Valeria" not in await narrator.posting("scene new", adventure=True)


async def test_a_duel(table, language):
    game = await arena(table, language)
    narrator, alice = game.narrator, game.alice
    await add_thug(game, gear="club, studded leather|gourdin, cuir clouté")
    await alice.taps("⚔️")
    odds = ("8.5%|8,5 %", "34.0%|34,0 %")
    expect(await narrator.do("round review"), "Conan", *odds, "15.0%|15,0 %", "Thug")
    assert "85" in await narrator.taps("★ Rev", "Conan")

    # The club parries a critical. It is then swung, dodged critically, and the riposte cannot be parried.
    await alice.do("orders", stance="dodge|esquive")
    await narrator.act("attack", character="Thug", target="Conan")
    report = await narrator.resolve(dice=[17, 50, 50, 12, 60, 21, 2, 3, 4])
    expect(report, "⚔️ Thug", "🔨 Thug|de Thug", "🤸 Conan", "ripost", "left arm|bras gauche")
    working = await alice.working()
    assert "1d100 (21)" in working
    assert "50%|50 %" not in working and "7/10" not in working and "/5" not in working
    assert "Thug · wounded|Thug · blessures" in game.board
    expect(await narrator.sheet(character="Thug"), "7/10", "4/5")

    # Five ripostes in a row, each dodged critically, end the chain. Then the thug fumbles.
    await game.rule("defence_penalty", "0")
    await alice.taps("🔁")
    report = await narrator.resolve(dice=[60, 10, 50, 12, 60, 4, 50, 12, 60, 4, 50, 12, 98])
    assert report.count("ripost") == 5 and "🤦 Thug" in report

    await game.rule("armour_wear", "on|oui")
    assert "65" in await alice.act("attack", target="Thug", detail="head|tête")
    report = await narrator.resolve(dice=[13, 51, 2, 2, 51])
    expect(report, "💥 Conan", "head|tête", "🔨 Thug|de Thug")
    assert "× 2 = 8" in await alice.working()
    expect(await narrator.sheet(character="Thug"), "3/10", "3/4")
    await alice.act("attack", target="Thug")
    await narrator.act("attack", character="Thug", target="Conan")
    expect(await narrator.resolve(dice=[60, 51, 4, 3, 3]), "🥀 Thug", "⌛ Thug", "💀 Thug", "🕊️")

    # An arrow is dodged at half and earns no riposte. A bow adds half the bonus: 8 + 1 + 4 / 2 − 4.
    archer = "FOR 15, CON 10, TAI 12, DEX 18, INT 10, POU 10, APP 10"
    await narrator.do(
        "npc add", name="Archer", stats=archer, skills="Longbow 60|Arc long 60", gear="longbow|arc long"
    )
    await narrator.act("attack", character="Archer", target="Conan")
    await alice.do("orders", stance="shield|bouclier")
    assert "ripost" not in await narrator.resolve(dice=[50, 5])
    await alice.do("orders", stance="dodge|esquive")
    expect(await narrator.resolve(dice=[50, 31, 4, 8, 4]), "−7")
    assert "60 ÷ 2" in await alice.working()
    # At equal DEX both blows land.
    await alice.act("attack", target="Archer")
    report = await narrator.resolve(dice=[50, 31, 4, 8, 4, 60, 90, 4, 6, 6])
    assert "💀 Archer and Conan|💀 Archer et Conan" in report


async def test_eight_guards_break_a_shield_and_its_bearer_recovers(table, language):
    game = await arena(table, language)
    narrator, alice, bob = game.narrator, game.alice, game.bob
    await add_thug(game, "Guard", count=8)
    await game.adjust("Conan", "shield|bouclier", 2)
    await alice.do("orders", stance="shield|bouclier", action="pass|passer")
    await narrator.taps("⚔️", "Guard · ×8")
    blows = (
        [5, 70, 90],  # The shield is dented, and the riposte misses.
        [5, 40, 60, 90, 4, 6, 6],  # It breaks at 70 − 30, and the riposte fells the guard.
        [30, 60],  # Dodge 60 now beats the sword's 85 − 60.
        [30, 31, 1, 6],  # The second dodge is at 30.
        [30, 25],  # The third parry is the sword's.
        [5, 4, 6],  # Nothing is left to defend with: 6 × 2 − 4.
        [30, 5, 6, 3],  # At 2 PV Conan passes out, for three hours.
        [30, 6, 4],  # The last blow falls at the same time as the others.
    )
    report = await narrator.resolve(dice=[face for blow in blows for face in blow])
    expect(
        report,
        "🔨 Conan|ébrèche le bouclier de Conan",
        "💔 Conan|brise le bouclier de Conan",
        "🥀 Guard 2",
        "🤸 Conan dodges Guard 3|🤸 Conan esquive le coup de Guard 3",
        "−2",
        "parries Guard 5|pare le coup de Guard 5",
        "−8",
        "😵 Conan",
    )
    expect(report, "😵 Conan", "🔔 Guard 8", "💀 Guard 2")
    expect(await alice.working(), "70 − 30", "60 − 30", "85 − 60")
    expect(await alice.sheet(), "2/14", "0/12", "8, 2, 2")
    assert "broken|hors d’usage" in await alice.explained()

    await narrator.do("scene new")
    await narrator.do("time pass", duration="2h59")
    await alice.refusal("act", action="pass")
    assert "👀 Conan" in await narrator.posting("time pass", duration="1 min")
    await bob.do("character create", name="Maëra", pregen="healer")
    for die, gain in ((3, 3), (3, 2), (1, 1)):
        await bob.taps("More|Plus", "First aid|Premiers soins")
        assert f"+{gain}" in await narrator.resolve(dice=[70, die])
    await bob.refusal("act", action="first-aid", target="Conan")
    await narrator.do("time pass", duration="6 days|6 jours")
    assert "+5" in await narrator.posting("time pass", duration="8 days|8 jours", dice=[2, 3])
    assert "13/14" in game.board

    # Defending waives the penalty, and a new shield is whole.
    await narrator.do("item take", character="Conan", item="shield|bouclier")
    assert "12/12" in await narrator.do("item give", character="Conan", item="shield|bouclier")
    await narrator.do("scene add", character="Guard 3, Guard 4")
    await narrator.act("attack", character="Guard", target="Conan")
    await alice.taps("🛡️")
    assert (await narrator.resolve(dice=[30, 70, 90, 30, 70, 90])).count("ripost") == 2


async def test_the_narrators_own_spells_and_gear(table, language):
    game = await arena(table, language)
    narrator, alice = game.narrator, game.alice
    await add_thug(game)
    await narrator.do("item give", character="Conan", item="Venom", section="spells|sorts")
    assert "/item define" in await alice.refusal("act", action="cast", using="Venom")
    for name, kind, properties in (
        (
            "Venom",
            "spell|sort",
            "score 60, cost 5, damage 1d6, resisted|score 60, coût 5, dégâts 1d6, résistance",
        ),
        ("Balm", "spell|sort", "cost 2, healing 1d4|coût 2, soins 1d4"),
        ("Maul", "weapon|arme", "damage 3d6, base 40, two-handed|dégâts 3d6, base 40, deux mains"),
    ):
        await narrator.do("item define", name=name, kind=kind, properties=properties)
    await narrator.do("item give", character="Conan", item="Balm")
    expect(await narrator.do("item give", character="Conan", item="Maul"), "40", "3d6")

    # 60 % to cast, then 60 % for POU 12 against 10.
    await narrator.do("orders", character="Thug", action="pass|passer")
    await alice.taps("More|Plus", "Cast|Lancer", "Venom")
    expect(await narrator.do("round review"), "36.0%|36,0 %", "24.0%|24,0 %", "40.0%|40,0 %")
    report = await narrator.resolve(dice=[60, 61])
    assert "🧿 Conan" in report and "12 vs 10|12 contre 10" not in await alice.working()
    await alice.taps("🔁")
    await narrator.resolve(dice=[60, 60, 4])
    assert "6/10" in await narrator.sheet(character="Thug")
    await alice.refusal("act", action="cast", using="Venom", target="Thug")
    await game.adjust("Conan", "HP|PV", -6)
    await alice.act("cast", using="Balm")
    expect(await narrator.resolve(dice=[25, 4]), "+4", "😵 Conan")
    expect(await narrator.posting("time night"), "🌙 Conan", "👀 Conan")

    # The maul leaves no hand for the shield, and bare hands parry no weapon.
    await alice.do("orders", stance="shield|bouclier")
    await add_thug(game, "Brawler", gear="none|aucun")
    await narrator.do("orders", character="Brawler", action="defend")
    await narrator.act("attack", character="Thug", target="Conan")
    await alice.act("attack", target="Brawler", using="Maul")
    report = await narrator.resolve(dice=[40, 20, 30, 60])
    expect(report, "🤸 Brawler", "🤸 Conan")


WEAPONS = {
    "dagger|dague": ("1d4", 15),
    "short sword|épée courte": ("1d6", 15),
    "scimitar|sabre courbe": ("1d10", 15),
    "broadsword|épée large": ("2d6", 20),
    "club|gourdin": ("1d6", 5),
    "staff|bâton": ("1d6", 5),
    "battle axe|hache de guerre": ("2d6", 15),
    "war hammer|marteau de guerre": ("2d6", 15),
    "spear|lance": ("1d6", 10),
    "short sabre|sabre court": ("1d6", 10),
    "pike|pique": ("1d10", 12),
    "trident": ("1d10", 15),
    "two-handed sword|épée à deux mains": ("2d8", 20),
    "longbow|arc long": ("1d8+1", 10),
}
ARMOURS = {
    "soft leather|cuir souple": "protection 1",
    "hard leather|cuir rigide": "protection 2",
    "studded leather|cuir clouté": "protection 4",
    "leather and metal|cuir et métal": "protection 5",
    "cuirass|cuirasse": "protection 6",
    "chain mail|cotte de mailles": "protection 7, −5",
    "plate armour|armure de plaques": "protection 8, −10",
    "large shield|grand bouclier": "structure 16/16",
}


async def test_the_tables_of_gear(table, language):
    game = await begin(table, language, "basic-conan")
    await add_thug(game, gear=", ".join(map(game.word, WEAPONS)))
    lines = (f"{damage}, structure {full}/{full}" for damage, full in WEAPONS.values())
    expect(await game.narrator.explained(character="Thug"), *lines)
    for armour, figures in ARMOURS.items():
        assert figures in await game.narrator.do("item give", character="Thug", item=armour)
