"""Names in French sentences."""

import pytest

from rules.language.catalog import Catalog, Voice
from rules.language.french import fit_names
from rules.systems import built_in
from rules.text import Text, Who, listed


@pytest.mark.parametrize(
    ("message", "name", "sentence"),
    [
        ("sourit à {}", "Le Loup", "sourit au Loup"),
        ("sourit à {}", "La Sorcière", "sourit à la Sorcière"),
        ("sourit à {}", "L'Ombre", "sourit à l'Ombre"),
        ("sourit à {}", "les Pictes", "sourit aux Pictes"),
        ("sourit à {}", "Léa", "sourit à Léa"),
        ("À {} de jouer", "Le Loup", "Au Loup de jouer"),
        ("jusqu’à {}", "Le Pont", "jusqu’au Pont"),
        ("la fiche de **{}**", "Le Loup", "la fiche du **Loup**"),
        ("la fiche de {}", "Les Jumeaux", "la fiche des Jumeaux"),
        ("la fiche de {}", "Orsin", "la fiche d’Orsin"),
        ("la fiche de {}", "Éowyn", "la fiche d’Éowyn"),
        ("la fiche de {}", "Yvain", "la fiche d’Yvain"),
        ("la fiche de {}", "Yann", "la fiche de Yann"),
        ("la fiche de {}", "Hadrec", "la fiche de Hadrec"),
        ("la fiche de {}", "Un garde", "la fiche d’un garde"),
        ("le garde {}", "Orsin", "le garde Orsin"),
        ("voit que {} dort", "Aëlis", "voit qu’Aëlis dort"),
        ("touche {}", "Le Loup", "touche le Loup"),
        ("la campagne **{}**", "Les Marches", "la campagne **Les Marches**"),
        ("🩸 {} tombe", "la Sorcière", "🩸 La Sorcière tombe"),
        ("{} dort.", "l’ogre", "L’ogre dort."),
        ("« {} » est pris.", "le loup", "« le loup » est pris."),
        ("dit : {}", "Le prix de Orsin à Le Mans", "dit : Le prix de Orsin à Le Mans"),
    ],
)
def test_a_name_fits_its_sentence(message, name, sentence):
    assert fit_names(message.format(f"\u2068{name}")).replace("\u2068", "") == sentence


@pytest.mark.parametrize(
    ("names", "sentence"),
    [
        (["Le Loup"], "du Loup"),
        (["Thulsa, le Stygien"], "de Thulsa, le Stygien"),
        (["Le Loup", "Aëlis"], "du Loup et d’Aëlis"),
        (["Garde 2", "La Sorcière", "Les Pictes"], "de Garde 2, de la Sorcière et des Pictes"),
    ],
)
def test_a_list_ends_with_et_and_repeats_its_preposition(names, sentence):
    opened = Text("npc-scores-open", names=listed(Who(name, name) for name in names))
    assert Voice(Catalog(["bot"]), "fr")(opened).endswith(f" les scores {sentence}")


def test_messages_fit_names_in_french_alone():
    lucky, catalog = (
        Text("loup-ardent-chance-passed", actor=Who("1", "Le Loup")),
        built_in()["loup-ardent"].catalog,
    )
    assert "La Chance sourit au Loup, qui" in Voice(catalog, "fr")(lucky)
    assert " Le Loup" in Voice(catalog, "en")(lucky)


@pytest.mark.parametrize(
    ("game", "key", "item", "sentence"),
    [
        ("basic-conan", "dented", "Bouclier", "Le choc ébrèche le bouclier d’Orsin"),
        ("basic-conan", "breaks", "hache de guerre", "Le choc brise la hache de guerre d’Orsin"),
        ("basic-conan", "weapon-broken", "épée large", "L’épée large est hors d’usage."),
        ("basic-conan", "weapon-broken", "Croc-de-lune", "Croc-de-lune est hors d’usage."),
        ("forum", "drinks", "Potion de soin", "Orsin boit une potion de soin"),
    ],
)
def test_common_gear_takes_its_article(game, key, item, sentence):
    text = Text(f"{game}-{key}", actor=Who("1", "Orsin"), item=item, potion=item, wound="")
    assert sentence in Voice(built_in()[game].catalog, "fr")(text)
