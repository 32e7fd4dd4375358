## Le jeu

forum-brief =
    • **Test :** 2d6 + un potentiel avec la compétence, 1d6 sans. Il faut atteindre 10, 12, 16 ou 18.
    Avec la compétence et sans menace, on réussit sans jet.
    • **Tour :** une action et un déplacement par personnage, tout se résout en même temps.
    • **Attaque** (arme +2) contre une **défense** (armure +2), l’armure seule, ou 0. Se défendre prend l’action.
    • **Marge :** 1 contusion, 7 légère (−1), 11 modérée (−2), 15 grave (−4), 19 coma.
    Une blessure qui ne dépasse pas la vôtre l’aggrave d’un cran.
    • **Guérison :** un niveau par mois, ou par semaine de soins ; plus vite avec un médecin, une potion ou un sort.
    • **Magie :** autant de sorts par jour que de points en Mental.
forum-suggestion = Selon les règles d’origine, qui attaque ne se défend pas, et un seul coup suffit souvent à finir un combat. Avec la défense gratuite, quiconque peut agir lance aussi sa défense : les combats durent plus longtemps et les comas sont rares.
forum-stats-example = Physique 7, Action 7, Sensoriel 6, Mental 6
forum-skills-example = Escrime, Athlétisme, Médecine, Danse des lames (combat)
forum-gear-example = Épée, Armure de cuir, Potion de soin ×2, Croc-de-lune (arme)
forum-spells-example = Trait de feu (attaque), Guérison (soin), Lumière

## Fiches

forum-is-fighting = compétence de combat, pour attaquer et se défendre
forum-is-athletics = athlétisme, pour se défendre
forum-is-medicine = médecine, pour les premiers soins
forum-is-surgery = chirurgie et premiers soins
forum-is-herbalism = herboristerie, pour préparer des potions
forum-is-magic = magie, pour lancer des sorts
forum-is-skill = tests seulement, avec { $stat }
forum-is-weapon = arme, +{ $bonus }
forum-is-armour = armure, +{ $bonus }
forum-is-potion = potion, niveaux guéris : { $levels }
forum-is-nothing = sans effet, sauf mention `(arme)`, `(armure)` ou `(potion)`
forum-is-attack = sort d’attaque
forum-is-healing = sort de soin, difficulté { $threshold }
forum-is-spell = difficulté { $threshold } ; sans la mention `(attaque)` ou `(soin)`, le MJ en décrit l’effet
forum-is-without-magic = lancé avec 1d6 faute de compétence de magie
forum-is-scoreless = son nombre est ignoré
forum-remark-attack = Attaque : { $roll }
forum-remark-defence = Défense : { $roll }
forum-remark-mending = La blessure baisse d’un cran dans { $time }
forum-remark-first-aid = Temps restant pour les premiers soins : { $time }
forum-remark-waking = Reprend connaissance dans { $time }
forum-remark-drained = Plus de magie avant une nuit de sommeil

forum-budget-stats = { $points } points à répartir, de { $low } à { $high } par potentiel.
forum-budget-skills = { $limit } compétences au plus.
forum-unspent = 👉 Points à répartir : encore **{ $left }** sur { $points }. Touchez **Modifier la fiche** pour augmenter vos potentiels.
forum-is-rolled-with = se lance avec { $stat }
