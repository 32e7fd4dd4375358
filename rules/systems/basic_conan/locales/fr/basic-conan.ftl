## The game

basic-conan-brief =
    Lancez 1d100 sans dépasser votre compétence. Un cinquième du score ou moins donne un critique ; à partir de 96, c’est un échec.
    La plus haute DEX agit d’abord ; à égalité, les coups sont simultanés.
    Parade et esquive sont gratuites et suivent vos `/consignes`. Chaque nouvel essai du tour est plus dur, sauf si votre action est de vous défendre.
    Une parade au bouclier ou une défense critique offre une riposte, qu’on ne peut qu’esquiver.
    Un coup critique double les dés de l’arme. L’armure se retranche des dégâts.
    À 1 ou 2 PV, vous perdez connaissance. À 0, c’est la mort à la fin du tour.
    Les premiers soins rendent 1d3 PV par blessure, et le repos 1d3 par semaine.
basic-conan-stats-example = FOR 15, CON 14, TAI 13, DEX 13, INT 11, POU 10, APP 12
basic-conan-skills-example = Épée large 70, Bouclier 60, Esquive 55, Premiers soins 50
basic-conan-gear-example = épée large, bouclier, cuir clouté, dague
basic-conan-spells-example = Regard du serpent 50

## Creation

basic-conan-kit = épée large, bouclier, cuir rigide, dague
basic-conan-advice = 👉 Points de compétence à répartir : **{ $left }**. Touchez **Modifier la fiche** et donnez leur score à vos compétences, { $cap } au plus : `{ $example }`. L’équipement s’y change aussi. Une fois en jeu, toute modification attend l’accord du MJ.
basic-conan-budget-stats = De { $low } à { $high } chacune.
basic-conan-budget-skills = { $budget } points à ajouter aux bases, sans dépasser { $cap }.

## Sheets from other editions

basic-conan-note-no-app = L’APP n’est pas indiquée : elle vaut 0.
basic-conan-note-weapon-skills = Ces scores, notés avec l’équipement, deviennent des compétences : { $skills }.
basic-conan-warning-percentile = { $stats } : ici, un humain a de 3 à 18, et cette fiche donne { $pv } PV. Si ces scores sont sur 100, divisez-les par 5.
basic-conan-warning-added = « { $entry } » se compte à partir de la base de { $base }, ce qui donne { $score }.
basic-conan-warning-wields-nothing = Aucune arme de la fiche n’utilise la compétence { $skill }. Inscrivez l’arme dans l’équipement, sous le même nom.
basic-conan-warning-gear-number = Dans « { $entry } », le nombre est sans effet. Un score se note dans les compétences, et des dégâts entre parenthèses : `(1d8+1)`.

## What a line counts as

basic-conan-is-nothing = sans effet dans les règles
basic-conan-is-undefined = sans effet tant que le MJ ne l’a pas créé avec `/objet définir`
basic-conan-is-repeat = sans effet : même compétence que { $skill }
basic-conan-is-skill = base { $base }
basic-conan-is-own-skill = pour les tests seulement, base { $base }
basic-conan-is-unscored = faute de score, la base s’applique
basic-conan-is-physical = physique
basic-conan-is-wielding = sert pour : { $weapons }
basic-conan-is-broken = hors d’usage
basic-conan-is-weapon = { $kind } à { $score } %, dégâts { $damage }
basic-conan-is-shield = { $kind }, pare à { $score } %
basic-conan-is-structure = structure { $left }/{ $full }
basic-conan-is-missile = arme de tir
basic-conan-is-two-handed = exclut le bouclier
basic-conan-is-armour = { $kind }, protection { $protection }
basic-conan-is-heavy = −{ $penalty } aux compétences physiques
basic-conan-is-spare-armour = sans effet : seule compte la meilleure armure ({ $worn })
basic-conan-remark-bonus = Bonus aux dégâts : { $bonus }
basic-conan-remark-no-bonus = Pas de bonus aux dégâts
basic-conan-remark-weapon = Arme par défaut : { $weapon }, { $score } %
basic-conan-remark-dodge = Esquive : { $score }
basic-conan-remark-wounds = Blessures à panser, en PV : { $wounds }
basic-conan-remark-rest = Le repos rendra 1d3 PV dans { $days ->
        [one] un jour
       *[other] { $days } jours
    }
basic-conan-remark-points-left = Points de compétence répartis : { $spent } sur { $budget }, il en reste { $left }

## Scores and tests

basic-conan-formula = 1d100 sous { $skill } { $score }

## Declaring

basic-conan-attack-formula = { $test }, dégâts { $damage }
basic-conan-verdict-miss = manqué
basic-conan-verdict-stopped = arrêté
basic-conan-verdict-riposte = arrêté, avec riposte
basic-conan-verdict-hit = touché
basic-conan-verdict-critical = coup critique

## Magic

basic-conan-spell-formula = { $test }, { $summary }
basic-conan-verdict-spell-success = réussi
basic-conan-verdict-spell-resisted = repoussé
basic-conan-verdict-spell-failure = raté
basic-conan-pm-stock = PM restants : { $left }
