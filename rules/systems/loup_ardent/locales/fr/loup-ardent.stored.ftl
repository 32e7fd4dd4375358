loup-ardent-name = Loup\*Ardent
loup-ardent-trial = Tenter une épreuve
loup-ardent-protected = { $actor }, protection : { $force } − { $protection } → { $damage }
loup-ardent-taken = { $actor }, dégâts subis : { $damage } sur { $force }
loup-ardent-by-margin = { $working }, marge { $margin }

action-trade = Échanger des PV
action-resurrection = Résurrection

## Caractéristiques et jauges

loup-ardent-force = Force
loup-ardent-rapidite = Rapidité
loup-ardent-endurance = Endurance
loup-ardent-courage = Courage
loup-ardent-chance = Chance
loup-ardent-magnetisme = Magnétisme
loup-ardent-seduction = Séduction
loup-ardent-habilete = Habileté
loup-ardent-pv = PV
loup-ardent-pouvoir = Pouvoir
loup-ardent-blows = Coups portés
loup-ardent-rest = Tours de repos
loup-ardent-ward = Protection magique
loup-ardent-weakened = Affaiblissement
loup-ardent-chance-tried = Seconde vie tentée
loup-ardent-immune = Immunité au poison
loup-ardent-mood = Humeur
    .unrolled = à tirer
    .willing = favorable
    .unwilling = hostile
loup-ardent-health = PV { $pv }/{ $max }
    .unhurt = indemne
    .hurt = quelques blessures
    .failing = mal en point
loup-ardent-dead = sans vie
loup-ardent-resting = au repos
loup-ardent-use =
    { $use ->
        [1] sort épuisé pour cette scène
       *[2] sort épuisé pour cette aventure
    }
    .ready = disponible
    .scene = sort épuisé pour la scène
    .adventure = sort épuisé pour l’aventure

## Règles maison et objets

loup-ardent-setting-equal-succeeds = Réussite sur égalité
    .about = Une épreuve réussit quand 2d6 × 8 égale la caractéristique
loup-ardent-setting-hit-floor = Seuil minimal pour toucher
    .about = Un coup demande toujours au moins ce total à 2d6 ; 0 pour aucun minimum
loup-ardent-setting-spell-target = Seuil des sorts
    .about = Un sort agit à partir de ce total à 2d6
loup-ardent-setting-night-heals = Guérison par nuit
    .about = Le pourcentage des PV maximaux que rend une nuit
loup-ardent-setting-bonus = Bonus
    .about = Dégâts ajoutés à chaque coup qui porte
loup-ardent-setting-drains = Absorbe
    .about = Donne à qui la manie les PV qu’elle ôte
loup-ardent-setting-protection = Protection
    .about = Dégâts retirés à chaque coup
loup-ardent-setting-with-armour = Avec armure
    .about = La protection du bouclier quand on porte aussi une armure
loup-ardent-setting-cost = Coût
    .about = Pouvoir dépensé, que le sort agisse ou non
loup-ardent-setting-effect = Effet
    .about = Ce que fait le sort quand il agit
loup-ardent-setting-amount = Valeur
    .about = Le nombre lié à l’effet, ses dégâts par exemple
loup-ardent-setting-once = Unique
    .about = Une seule fois par aventure
loup-ardent-kind-weapon = Arme
    .counts = arme, +{ $value }{ $drains ->
        [0] { "" }
       *[1] , absorbe les PV
    }
loup-ardent-kind-armour = Armure
    .counts = armure, protection { $value }
loup-ardent-kind-shield = Bouclier
    .counts = bouclier, protection { $value } ({ $beside } avec une armure)
loup-ardent-kind-spell = Sort
loup-ardent-fists = mains nues
loup-ardent-effect-story = récit
    .about = le MJ en raconte l’effet
loup-ardent-effect-ward = protection
    .about = { $amount } points de dégâts en moins par coup reçu, pour la scène
loup-ardent-effect-damage = dégâts
    .about = { $amount } points de dégâts, quelle que soit la protection
loup-ardent-effect-poison = poison
    .about = tue sur { $amount } ou moins à 1d6
loup-ardent-effect-vanish = disparition
    .about = permet de quitter le combat à l’insu de tous
loup-ardent-effect-paralyse = paralysie
    .about = met un adversaire hors de combat
loup-ardent-effect-resurrect = résurrection
    .about = ramène à la vie dans un nouveau corps, avec { $amount } points de Force en moins à chaque fois
loup-ardent-effect-return = retour
    .about = ramène à une scène antérieure
loup-ardent-effect-rewind = temps
    .about = chacun retrouve ses PV du début de la scène
loup-ardent-effect-weaken = affaiblissement
    .about = les coups d’un adversaire font { $amount } points de dégâts en moins, pour la scène
loup-ardent-spell-cost = { $cost } de Pouvoir
loup-ardent-spell-spent = sort épuisé
loup-ardent-stock = Pouvoir restant : { $pouvoir }
loup-ardent-trade-offer = −{ $amount } PV, +{ $amount } de Pouvoir
loup-ardent-trade-stock = Il reste { $pv } PV et { $pouvoir } de Pouvoir. L’échange est immédiat et définitif.
loup-ardent-spell-summary = { $cost } de Pouvoir · { $does }{ $once ->
        [0] { "" }
       *[1] , une fois par aventure
    }

## Fiches

loup-ardent-no-pv = Cette fiche n’a aucun PV. Donnez-lui des caractéristiques, ou directement ses PV : `Force 48, PV 120`.
loup-ardent-objection-stats = 2d6 × 8 donne un multiple de 8, de 16 à 96. À vérifier : { $stats }.
loup-ardent-objection-habilete = L’Habileté commence à 0.
loup-ardent-objection-pv = Les PV d’un héros sont la somme de ses caractéristiques : ils ne se choisissent pas.
loup-ardent-objection-gear = Un objet doté de sa propre valeur est magique, et c’est au MJ de l’accorder : { $gear }.

loup-ardent-objection-pouvoir = Un héros commence avec { $pouvoir } points de Pouvoir.

## Refus

loup-ardent-weapon-missing = { $actor } n’a pas d’arme nommée « { $weapon } ». N’en nommez aucune pour prendre la meilleure.
loup-ardent-must-rest = { $actor } doit encore souffler { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }. Passez, ou attendez la résolution.
loup-ardent-trial-unknown = « { $typed } » n’est pas une caractéristique, et ce jeu ne teste rien d’autre. Au choix : { $stats }.
loup-ardent-spell-unknown = { $actor } ne connaît pas de sort nommé « { $spell } ». Prenez-en un sur la fiche, ou demandez au MJ de le créer avec `/objet définir`.
loup-ardent-unwilling = { $actor } refuse toute magie jusqu’à ce que le MJ ouvre une scène avec `/scène nouvelle`.
loup-ardent-spell-used = { $actor } a déjà lancé { $spell } dans cette { $use ->
        [1] scène
       *[2] aventure
    }. Choisissez un autre sort.
loup-ardent-pouvoir-short = { $spell } coûte { $cost } points de Pouvoir, et il n’en reste que { $left }. Gagnez-en avec `/agir action:Échanger des PV`.
loup-ardent-nothing-to-trade = { $actor } n’a rien à échanger : il faut garder 1 PV, et le Pouvoir s’arrête à { $limit }.
loup-ardent-not-dead = { $actor } est en vie. La Résurrection est proposée à la mort d’un héros qui a gardé assez de Pouvoir.
loup-ardent-cannot-rise = { $actor } ne peut pas revenir. Il faut un héros qui connaisse Résurrection, en ait le Pouvoir et l’humeur, ait péri dans cette scène et ne l’y ait pas déjà tentée. Tirez une nouvelle incarnation avec `/personnage créer`.

## Formules et issues

loup-ardent-2d6 = 2d6
loup-ardent-margin = marge
loup-ardent-plus = + { $number }
loup-ardent-minus = − { $number }
loup-ardent-swing = { $margin } × 10 + bonus de Force { $strength }{ $bonus ->
        [0] { "" }
       *[other] { " " }+ { $weapon } { $bonus }
    }
loup-ardent-attack-formula = { $roll }, seuil { $needed } ; dégâts : { $damage }
loup-ardent-attack-formula-resting = à bout de souffle : ce tour sera un repos
loup-ardent-trial-formula = 2d6 × 8 { $equal ->
        [0] sous
       *[1] sans dépasser
    } { $stat } { $score }
loup-ardent-spell-formula = { $mood ->
        [0] { "" }
       *[1] humeur (2d6, seuil 4), puis{ " " }
    }{ $roll }, seuil { $needed } ; { $summary }

## Calculs

loup-ardent-roll-line = { $actor }, { $what } : { $working }
loup-ardent-waived = { $actor } : le MJ dispense du jet
loup-ardent-blow = coup
loup-ardent-order-roll = ordre
loup-ardent-order-tie = départage
loup-ardent-against = { $roll } = { $total }, seuil { $needed }
loup-ardent-order-working = { $roll } + { $bonus } = { $total }
loup-ardent-trial-working = { $roll } × 8 = { $total }, { $equal ->
        [0] il faut moins de
       *[1] il faut au plus
    } { $score }
loup-ardent-poison-working = { $roll }, mortel sur { $amount } ou moins
loup-ardent-stat-roll = { $stat } : { $roll } × 8 = { $score }
loup-ardent-damage-line = { $actor }, dégâts : { $working } = { $total }
loup-ardent-pouvoir-left = { $actor }, Pouvoir restant : { $pouvoir }

## Résultats

loup-ardent-stats-rolled = 🎲 Les dés donnent corps à { $actor }
loup-ardent-order = 🎲 Ordre du combat : { $order }
loup-ardent-trial-passed = ✅ { $actor } réussit l’épreuve de { $stat }
loup-ardent-trial-failed = ❌ { $actor } échoue à l’épreuve de { $stat }
loup-ardent-flight-failed = 🚧 { $actor } tente de fuir, en vain
loup-ardent-misses = 💨 { $actor } manque { $target }
loup-ardent-hits =
    { $damage ->
        [0] 🛡️ { $actor } touche { $target }, sans lui faire de mal
       *[other] ⚔️ { $actor } touche { $target } : **{ $damage }** { $damage ->
            [one] point
           *[other] points
        } de dégâts
    }
loup-ardent-drains = { LE($weapon) } lui rend { $pv } PV
loup-ardent-tires = 😮‍💨 { $actor }, hors d’haleine, doit souffler deux tours
loup-ardent-rests = 💤 { $actor } reprend son souffle
loup-ardent-falls = 💀 { $target } **s’effondre**
loup-ardent-chance-passed = 🍀 La Chance sourit à { $actor }, qui se relève indemne
loup-ardent-chance-failed = 🕯️ La Chance abandonne { $actor }
loup-ardent-chance-spent = 🕯️ { $actor } a déjà tenté sa Chance dans ce combat
loup-ardent-restart = 🔄 **Le combat recommence**, et les deux camps retrouvent tous leurs PV
loup-ardent-may-rise = ✨ { $actor } peut encore tenter `/agir action:Résurrection`, ou céder la place à une nouvelle incarnation avec `/personnage créer`
loup-ardent-new-incarnation = ⚰️ Pour { $actor }, l’histoire s’achève, sauf si le récit en décide autrement : tirez une nouvelle incarnation avec `/personnage créer`
loup-ardent-learns = 📈 { $actor } gagne 1 en Habileté (désormais { $habilete }) et 1 PV
    .public = 📈 { $actor } tire la leçon du combat
loup-ardent-recovers = 🌙 { $actor } récupère { $pv } PV
    .public = 🌙 { $actor } reprend des forces
loup-ardent-sets-out = 📖 { $actor } part avec { $pouvoir } points de Pouvoir et tous ses sorts
loup-ardent-trades = 🩸 { $actor } échange { $amount } PV, et porte son Pouvoir à **{ $pouvoir }**
    .public = 🩸 { $actor } échange son sang contre du Pouvoir
loup-ardent-balks = 😤 { $actor } ne veut pas entendre parler de magie dans cette scène
loup-ardent-spell-fails = 🌫️ { $actor } lance { $spell }, en pure perte
loup-ardent-spell-works = ✨ { $actor } lance { $spell } ; le MJ dira ce qu’il en advient
loup-ardent-spell-gives = ✨ { $actor } lance { $spell }
loup-ardent-warded = 🛡️ { $actor } lance { $spell } : les coups reçus feront { $amount } points de dégâts en moins
loup-ardent-weakened-by = 😨 { $actor } lance { $spell } : les coups de { $target } feront { $amount } points de dégâts en moins
loup-ardent-blasted = 🔥 { $actor } lance { $spell } sur { $target } : **{ $amount }** points de dégâts{ $left }
loup-ardent-poisoned = ☠️ { $actor } lance { $spell }, et le poison foudroie { $target }
loup-ardent-poison-resisted = 🎯 { $actor } lance { $spell }, mais { $target } résiste au poison
loup-ardent-vanishes = 👻 { $actor } lance { $spell } et s’éclipse
    .state = invisible
loup-ardent-paralysed = 🧊 { $actor } lance { $spell } : { $target } se fige
    .state = immobile
loup-ardent-returns = ⏪ { $actor } lance { $spell } et regagne une scène antérieure : le MJ la désigne avec `/scène nouvelle`
    .state = dans le passé
loup-ardent-rewinds = ⏳ { $actor } lance { $spell } : chacun retrouve ses PV du début de la scène
loup-ardent-rewinds-traded = ⏳ { $actor } lance { $spell } : chacun retrouve ses PV du début de la scène, hormis ceux échangés contre du Pouvoir
loup-ardent-rises = 🌅 { $actor } lance { $spell } et **revient à la vie**
loup-ardent-toll = 🕯️ La mort prend { $toll } points de Force à { $actor }, qui en garde { $force }
    .public = 🕯️ La mort prend un peu de Force à { $actor }

## A message with `-several` is the same outcome, said of several characters.

loup-ardent-misses-several = 💨 { $actor } manquent { $target }
loup-ardent-rests-several = 💤 { $actor } reprennent leur souffle
