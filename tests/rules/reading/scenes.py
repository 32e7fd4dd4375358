"""The three fights in which the sample posts are written. A character's id is its name."""

from functools import cache

from rules.character import FOES, HEROES, Character
from rules.house import House, Item
from rules.language.folding import fold
from rules.reading.intents import Outlook
from rules.sheet import Sheet
from rules.state import Fight, State
from rules.systems import built_in
from rules.typed.entries import read_entries

SYSTEMS = built_in()
# The game, the heroes, the foes, the places, and the first hero's skills, gear and spells.
SCENES = {
    ("bridge", "en"): (
        "forum",
        "Maëlle, Bran, Orsin",
        "Guard 1, Guard 2, Guard 3, Morvan",
        "the bridge, the tower, the bank",
        "Sword, Archery, Athletics, Medicine, Magic, Stealth",
        "sword, bow, dagger, potion",
        "Fireball, Heal",
    ),
    ("bridge", "fr"): (
        "forum",
        "Maëlle, Bran, Orsin",
        "Garde 1, Garde 2, Garde 3, Morvan",
        "le pont, la tour, la berge",
        "Épée, Tir à l'arc, Athlétisme, Médecine, Magie, Discrétion",
        "épée, arc, dague, potion",
        "Boule de feu, Soin",
    ),
    ("crypt", "en"): (
        "basic-conan",
        "Hadrec the Mercenary, Nahiri the Thief, Torvald the Hunter",
        "Wolf 1, Wolf 2, Giant snake, Thoth-Kar",
        "the altar, the stairs, the pit",
        "Brawl 60, Spot 55, Ride 55, Persuade 45, Listen 50, Climb 55, Swim 50, Stealth 40, Jump 40",
        "broadsword, dagger, longbow, shield",
        "",
    ),
    ("crypt", "fr"): (
        "basic-conan",
        "Hadrec le mercenaire, Nahiri la voleuse, Torvald le chasseur",
        "Loup 1, Loup 2, Serpent géant, Thoth-Kar",
        "l'autel, l'escalier, la fosse",
        "Bagarre 60, Vigilance 55, Équitation 55, Persuasion 45, Écouter 50, Escalade 55, Natation 50, "
        "Discrétion 40, Saut 40",
        "épée large, dague, arc long, bouclier",
        "",
    ),
    ("marsh", "en"): (
        "loup-ardent",
        "Sarn of the Moors, Brenna Ironside, Ilo the Lucky",
        "Brigand 1, Brigand 2, Marsh sorcerer, Barrow skeleton",
        "the causeway, the hut, the reeds",
        "",
        "spear, bow",
        "Fireball, Poison Dart, Paralysis, Armour, Invisibility",
    ),
    ("marsh", "fr"): (
        "loup-ardent",
        "Sarn des Landes, Brenna Flanc-de-Fer, Ilo la Veine",
        "Brigand 1, Brigand 2, Sorcier des marais, Squelette des tertres",
        "la chaussée, la hutte, les roseaux",
        "",
        "lance, arc",
        "Boule de Feu, Dard empoisonné, Paralysie, Armure, Invisibilité",
    ),
}


@cache
def outlook(scene="bridge", language="en"):
    """Return a fight as its first hero's player sees it."""
    game, heroes, foes, places, *lists = SCENES[scene, language]
    system = SYSTEMS[game]
    sheet = Sheet(system.pregens[0].sheets[language].stats, *map(read_entries, lists))
    cast = {name: Character(name, name, sheet, HEROES) for name in heroes.split(", ")}
    cast |= {name: Character(name, name, sheet, FOES, npc=True) for name in foes.split(", ")}
    state = State(House(items=three_targets(system, sheet) if game == "forum" else {}), cast, Fight())
    return Outlook(system, state, language, next(iter(cast)), places=places.split(", "))


def three_targets(system, sheet):
    """Define the first spell as an attack on up to three."""
    [kind] = [kind for kind in system.item_kinds if kind.key == "spell"]
    name, known = sheet.spells[0].name, {one.key: one for one in kind.properties}
    properties = {"effect": known["effect"].read("attack"), "targets": known["targets"].read("3")}
    return {fold(name): Item(name, kind.key, properties)}
