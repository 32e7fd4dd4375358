## Le jeu

forum-name = Forum (2d6)
forum-physique = Physique
forum-action = Action
forum-sensoriel = Sensoriel
forum-mental = Mental
forum-band = Marge de { $low } à { $high } → { $wound }
forum-band-lowest = Marge de 0 ou moins → aucune blessure
forum-band-highest = Marge de { $low } ou plus → { $wound }
action-potion = Utiliser une potion
action-surgery = Opérer
action-brew = Préparer une potion

## Règles maison et objets

forum-rule-free-defence = Défense gratuite
    .about = Quiconque peut agir lance sa défense, quelle que soit son action
forum-rule-unskilled-potential = Potentiel sans compétence
    .about = Le potentiel s’ajoute au 1d6 d’un jet sans compétence
forum-rule-points = Points de création
    .about = Ce qu’un nouveau personnage répartit entre ses potentiels
forum-rule-potentials = Potentiels supplémentaires
    .about = Des noms séparés par des virgules, ou « aucun »
forum-rule-bonus = Bonus
    .about = Ce que l’objet ajoute au jet
forum-rule-levels = Niveaux
    .about = Niveaux de blessure guéris : un nombre ou des dés
forum-rule-side-effect = Effet secondaire
    .about = Annoncé quand la potion est bue
forum-rule-doses = Doses
    .about = Ce que donne une préparation, ou 0 si nul ne sait la préparer
forum-rule-difficulty = Difficulté
    .about = Le seuil à atteindre
forum-rule-effect = Effet
    .about = Attaque, soin ou autre
forum-effect-attack = attaque
forum-effect-healing = soin
forum-effect-other = autre
forum-kind-weapon = arme
forum-kind-armour = armure
forum-kind-potion = potion
forum-kind-spell = sort
forum-potential-taken = « { $name } » est déjà un potentiel. Ne citez que les nouveaux, une fois chacun.
forum-potential-name = « { $name } » ne peut pas nommer un potentiel. N’employez que des lettres, comme dans `Social, Chance`.

## Fiches

forum-over-budget = Les potentiels totalisent { $spent } points, pour une limite de { $limit }.
forum-out-of-range = { $stat } vaut { $score }, alors qu’un nouveau personnage a de { $low } à { $high }.
forum-too-many-skills = La fiche compte { $count } compétences, pour une limite de { $limit }.

## États

forum-wound-none = indemne
forum-wound-contusion = contusion
forum-wound-light = blessure légère
forum-wound-moderate = blessure modérée
forum-wound-serious = blessure grave
forum-wound-coma = coma
forum-state-dead = sans vie
forum-state-knocked-out = K.-O.
forum-state-care = soins suivis
forum-gauge-wound = Blessure
forum-gauge-spells = Sorts restants
forum-gauge-care = Soins suivis
forum-gauge-knocked-out = K.-O.
forum-gauge-operated = Opération subie
forum-gauge-dead = Mort

## Jets

forum-difficulty-easy = Facile
forum-difficulty-moderate = Modérée
forum-difficulty-hard = Difficile
forum-difficulty-exceptional = Exceptionnelle
forum-success = réussite
forum-failure = échec
forum-no-wound = aucune blessure
forum-unskilled = sans compétence
forum-bare-hands = mains nues
forum-term-wound = blessure
forum-term-modifier = modificateur
forum-plus = + { $label } { $value }
forum-minus = − { $label } { $value }
forum-formula = { $sum } ({ $means })
forum-working = { $sum } = { $total }
forum-against = { $roll } contre { $threshold }
forum-waived = sans jet, sur décision du MJ
forum-unthreatened = sans jet, avec la compétence et sans menace
forum-no-roll = pas de jet
forum-armour-alone = armure seule, { $value }
forum-raised = { $working }, relevé à { $value }
forum-formula-spell = { $roll } ; sorts restants ensuite : { $left }
forum-formula-exhausting = { $roll } ; guérir cette blessure met K.-O. et prive de magie jusqu’à une nuit de sommeil
forum-formula-potion = { $potion }, niveaux guéris : { $levels }
forum-formula-brew = { $roll } ; donne { $potion } ×{ $doses }
forum-detail = { $actor } : { $working }
forum-detail-attack = { $actor }, attaque : { $working }
forum-detail-defence = { $actor }, défense : { $working }
forum-detail-potion = { $actor }, niveaux guéris : { $levels }
forum-margin = Marge : { $attack } − { $defence } = { $margin }
forum-margin-widened = { $margin }, puis { $terms } = { $total }
forum-drinks-for-effect = 🧪 { $target } boit { $potion }
forum-spells-tally = { $actor }, sorts restants : { $left }

## Résultats

forum-on-target = { $what } sur { $target }
forum-with-spell = { $target } avec { $spell }
forum-with-note = { $what } ({ $note })
forum-defends = 🛡️ { $actor } se défend
forum-secret-defence = 🛡️ { $actor } attendait le coup
forum-misses = 💨 { $actor } manque { $target }
forum-hits = 🩸 { $actor } touche { $target } : **{ $wound }**
forum-fells = 💥 { $actor } terrasse { $target } : **{ $wound }**
forum-worsened = { $wound }, qui s’aggrave en { $borne }
forum-eased = { $before } → { $after }
forum-skill-succeeds = ✅ { $actor } réussit son test de { $what }
forum-skill-fails = ❌ { $actor } rate son test de { $what }
forum-spell-succeeds = ✨ { $actor } lance { $spell }
forum-spell-fails = 🌫️ { $actor } ne parvient pas à lancer { $spell }
forum-cures = ✨ { $actor } { $own ->
        [1] se guérit
       *[other] guérit { $target }
    } ({ $spell })
forum-collapses = 💫 { $actor } s’effondre sous l’effort : **K.-O.**
forum-collapses-why = Guérir plus qu’une blessure légère assomme le mage pour une heure, et le prive de magie jusqu’à une nuit de sommeil
forum-already-treated = 🤝 { $actor } ne peut rien faire de plus pour { $target }
forum-first-aid-heals = 🩹 { $actor } { $own ->
        [1] se soigne
       *[other] soigne { $target }
    } : { $before } → **{ $after }**
forum-first-aid-fails = ❌ { $actor } ne parvient pas à { $own ->
        [1] se soigner
       *[other] soigner { $target }
    }
forum-surgery-succeeds = 🪡 { $actor } { $own ->
        [1] s’opère
       *[other] opère { $target }
    } : il reste une **{ $wound }**
forum-surgery-fails = ❌ { $actor } { $own ->
        [1] s’opère
       *[other] opère { $target }
    } en vain : **{ $wound }**
forum-drinks = 🧪 { $actor } boit { UN($potion) } : **{ $wound }**
forum-gives-potion = 🧪 { $actor } fait boire { UN($potion) } à { $target } : **{ $wound }**
forum-side-effect = 🌀 { $target } ressent un effet secondaire : { $effect }
forum-brew-succeeds = 🌿 { $actor } prépare { $potion } ×{ $doses }
forum-brew-fails = ❌ { $actor } ne parvient pas à préparer { UN($potion) }
forum-mends = 🌱 { $actor } va mieux
forum-recovers = 💚 { $actor } a retrouvé la santé
forum-wakes = 👁️ { $actor } reprend connaissance
forum-spells-back = 🌙 { $actor } commence la journée avec { $count ->
        [one] { $count } sort
       *[other] { $count } sorts
    }

## Refus

forum-potential-unknown = « { $typed } » n’est pas un potentiel. Au choix : { $candidates }.
forum-difficulty-unknown = « { $typed } » n’est pas une difficulté. Indiquez Facile, Modérée, Difficile, Exceptionnelle ou un nombre.
forum-attack-with = { $actor } n’a ni arme ni compétence de combat du nom de « { $typed } ». N’en nommez aucune, ou ajoutez la mention `(arme)` ou `(combat)` par `/personnage modifier`.
forum-defend-with = { $actor } n’a ni style de combat ni athlétisme du nom de « { $typed } ». Ne précisez rien : l’armure compte d’elle-même.
forum-skill-is-spell = { $spell } est un sort. Lancez-le avec `/agir`.
forum-spell-unknown = { $actor } ne connaît pas le sort « { $typed } ». Ajoutez-le avec `/personnage modifier`.
forum-no-spells-left = { $actor } a épuisé ses sorts du jour. Ils reviennent après une nuit de sommeil, quand le MJ utilise `/temps nuit`.
forum-drained = { $actor } a laissé toute sa magie dans une guérison. Elle revient après une nuit de sommeil, quand le MJ utilise `/temps nuit`.
forum-not-in-fight = « { $action } » devra attendre la fin du combat.
forum-not-a-doctor = { $actor } ne connaît ni la médecine ni la chirurgie. Si l’une de ses compétences en tient lieu, ajoutez-lui la mention `(médecine)` par `/personnage modifier`.
forum-patient-dead = { $target } a perdu la vie : aucun soin n’y peut rien.
forum-patient-unhurt = { $target } n’a aucune blessure. Nommez quelqu’un à soigner.
forum-first-aid-too-grave = Les premiers soins s’arrêtent aux blessures légères. Pour { $target }, il faut une opération, une potion, un sort ou du temps.
forum-first-aid-operated = { $target } a subi une opération, et les premiers soins n’y ajoutent rien. Il faut une potion, un sort ou du temps.
forum-first-aid-too-late = Plus de 4 heures ont passé : il est trop tard pour les premiers soins. Pour { $target }, il faut une potion, un sort ou du temps.
forum-surgery-done = { $target } a déjà subi une opération pour cette blessure. Il faut maintenant une potion, un sort ou du temps.
forum-surgery-needless = On n’opère qu’à partir d’une blessure modérée. Pour { $target }, essayez les premiers soins.
forum-no-potion = { $actor } n’a aucune potion curative. Le MJ peut lui en remettre avec `/objet donner`.
forum-potion-unknown = { $actor } n’a pas de potion du nom de « { $typed } ». Choisissez-en une autre.
forum-no-recipe = Il n’y a pas de recette pour cette potion. Le MJ doit d’abord la décrire avec `/objet définir`.
forum-bag-full = { $actor } ne peut rien porter de plus. Le MJ peut faire de la place avec `/objet reprendre`.

## A message with `-several` is the same outcome, said of several characters.

forum-misses-several = 💨 { $actor } manquent { $target }
forum-defends-several = 🛡️ { $actor } se défendent
