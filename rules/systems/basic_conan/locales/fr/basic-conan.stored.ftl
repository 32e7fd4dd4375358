## The game

basic-conan-name = BaSIC Conan

## Characteristics and gauges

basic-conan-stat-for = FOR
basic-conan-stat-con = CON
basic-conan-stat-tai = TAI
basic-conan-stat-dex = DEX
basic-conan-stat-int = INT
basic-conan-stat-pou = POU
basic-conan-stat-app = APP
basic-conan-gauge-pv = PV
basic-conan-gauge-pm = PM
basic-conan-gauge-unconscious = Heures d’inconscience
basic-conan-gauge-structure = Structure : { $item }
basic-conan-gauge-protection = Protection : { $item }
basic-conan-state-pv = PV { $left }/{ $full }
basic-conan-state-unhurt = indemne
basic-conan-state-hurt = blessures légères
basic-conan-state-badly-hurt = blessures graves
basic-conan-state-unconscious = sans connaissance
basic-conan-state-dying = à l’agonie
basic-conan-state-dead = sans vie

## Creation

basic-conan-rolled = 🎲 Les dés façonnent { $actor }
basic-conan-stat-roll = { $stat } : { $roll } + 6 = **{ $total }**
basic-conan-objection-stat = { $stat } vaut { $value }, alors qu’un héros a de { $low } à { $high }.
basic-conan-objection-cap = À la création, une compétence ne dépasse pas { $cap }. À revoir : { $skills }.
basic-conan-objection-points = Les compétences coûtent { $spent } points au-delà de leurs bases, pour un budget de { $budget }.
basic-conan-objection-natural = Réservé aux bêtes : { $items }.
basic-conan-objection-figures = C’est au MJ d’accorder des dégâts ou une protection hors du barème : { $items }.

## House rules and item properties

basic-conan-setting-defence-penalty = Malus de défense
    .about = Points retirés à chaque nouvelle parade, ou esquive, du tour
basic-conan-setting-armour-wear = Usure des armures
    .about = Un coup critique ôte 1 point de protection à l’armure
basic-conan-setting-damage = dégâts
    .about = Un nombre ou des dés, comme 1d8+1
basic-conan-setting-structure = structure
    .about = Nombre de critiques parés avant de casser
basic-conan-setting-base = base
    .about = Le score sans entraînement
basic-conan-setting-two-handed = deux mains
    .about = Exclut le bouclier
basic-conan-setting-missile = tir
    .about = Arme de tir ou de jet, à demi-bonus aux dégâts
basic-conan-setting-natural = naturelle
    .about = Propre à une bête : ne pare pas, ne s’use pas
basic-conan-setting-protection = protection
    .about = Points retirés à chaque coup
basic-conan-setting-penalty = malus
    .about = Points retirés aux compétences physiques
basic-conan-setting-score = score
    .about = Le score du sort, si la fiche n’en donne pas
basic-conan-setting-cost = coût
    .about = PM dépensés, que le sort réussisse ou non
basic-conan-setting-healing = soins
    .about = PV rendus : un nombre ou des dés
basic-conan-setting-resisted = résistance
    .about = Il faut vaincre le POU de la cible
basic-conan-setting-physical = physique
    .about = Les armures lourdes la gênent
basic-conan-kind-weapon = Arme
basic-conan-kind-shield = Bouclier
basic-conan-kind-armour = Armure
basic-conan-kind-spell = Sort
basic-conan-kind-skill = Compétence

## Gear

basic-conan-fists = Poings
basic-conan-row-dagger = Dague
basic-conan-row-short-sword = Épée courte
basic-conan-row-scimitar = Sabre courbe
basic-conan-row-broadsword = Épée large
basic-conan-row-short-sabre = Sabre court
basic-conan-row-club = Gourdin
basic-conan-row-staff = Bâton
basic-conan-row-battle-axe = Hache de guerre
basic-conan-row-war-hammer = Marteau de guerre
basic-conan-row-spear = Lance
basic-conan-row-pike = Pique
basic-conan-row-trident = Trident
basic-conan-row-two-handed-sword = Épée à deux mains
basic-conan-row-longbow = Arc long
basic-conan-row-fangs = Crocs
basic-conan-row-claws = Griffes
basic-conan-row-shield = Bouclier
basic-conan-row-large-shield = Grand bouclier
basic-conan-row-soft-leather = Cuir souple
basic-conan-row-hard-leather = Cuir rigide
basic-conan-row-studded-leather = Cuir clouté
basic-conan-row-leather-and-metal = Cuir et métal
basic-conan-row-cuirass = Cuirasse
basic-conan-row-chain-mail = Cotte de mailles
basic-conan-row-plate-armour = Armure de plaques
basic-conan-row-thick-hide = Peau épaisse
basic-conan-row-scaly-hide = Peau écailleuse

## Skills

basic-conan-row-dodge = Esquive
basic-conan-row-climb = Escalade
basic-conan-row-first-aid = Premiers soins
basic-conan-row-brawl = Bagarre
basic-conan-row-spot = Vigilance
basic-conan-row-listen = Écouter
basic-conan-row-jump = Saut
basic-conan-row-swim = Natation
basic-conan-row-throw = Lancer
basic-conan-row-persuade = Persuasion
basic-conan-row-hide = Se cacher
basic-conan-row-stealth = Discrétion
basic-conan-row-track = Pistage
basic-conan-row-ride = Équitation
basic-conan-row-sword = Épée

## Scores and tests

basic-conan-easy = Facile
    .about = score doublé
basic-conan-normal = Normale
basic-conan-difficult = Difficile
    .about = score divisé par deux
basic-conan-grade-critical = critique
basic-conan-grade-success = réussite
basic-conan-grade-failure = échec
basic-conan-grade-fumble = maladresse
basic-conan-score = { $total } %
basic-conan-score-worked = { $total } % ({ $steps })
basic-conan-step-easy = × 2
basic-conan-step-difficult = ÷ 2
basic-conan-step-plus = + { $points } { $why }
basic-conan-step-minus = − { $points } { $why }
basic-conan-step-stat = { $value } × 5
basic-conan-step-resistance = { $active } contre { $passive }
basic-conan-why-armour = armure
basic-conan-why-modifier = modificateur
basic-conan-why-parries = pour la { $number }e parade
basic-conan-why-dodges = pour la { $number }e esquive
basic-conan-test-seen = { $actor }, { $skill } : { $roll }
basic-conan-test-full = { $seen } contre { $score } → { $grade }
basic-conan-always-fails = { $grade }, car 96 et plus échoue toujours
basic-conan-test-waived = { $actor }, { $skill } : sans jet
basic-conan-check-critical = 🌟 { $actor } réussit avec éclat son jet de { $skill }
basic-conan-check-success = ✅ { $actor } réussit son jet de { $skill }
basic-conan-check-failure = ❌ { $actor } rate son jet de { $skill }
basic-conan-check-fumble = 🤦 { $actor } commet une maladresse sur son jet de { $skill } ; le MJ va la décrire
basic-conan-difficulty-unknown = « { $typed } » n’est pas une difficulté. Indiquez `facile`, `difficile`, ou un score passif à vaincre, de 0 à 999.
basic-conan-passive-needs-stat = Seule une caractéristique, comme FOR, s’oppose à un score passif. Testez-en une, ou choisissez `facile` ou `difficile`.
basic-conan-skill-is-spell = { $spell } est un sort. Lancez-le avec `/agir`.

## Experience

basic-conan-experience-none = 📖 { $actor } n’apprend rien de neuf en { $skill }
basic-conan-experience-gain = 📈 { $actor } progresse en { $skill }
basic-conan-experience-scores = { $outcome }, { $before } → **{ $after }**
basic-conan-experience-roll = { $seen }, pour dépasser { $score }
basic-conan-experience-die = { $actor }, gain : { $roll }

## Stances and locations

basic-conan-stance-best = Meilleure défense
    .about = celle qui a le plus haut score
basic-conan-stance-weapon = Parade à l’arme
    .about = un critique offre une riposte
basic-conan-stance-shield = Parade au bouclier
    .about = toute réussite offre une riposte
basic-conan-stance-dodge = Esquive
    .about = ménage l’équipement ; un critique offre une riposte
basic-conan-location-head = tête
    .at = à la tête
basic-conan-location-left-arm = bras gauche
    .at = au bras gauche
basic-conan-location-right-arm = bras droit
    .at = au bras droit
basic-conan-location-trunk = tronc
    .at = au tronc
basic-conan-location-left-leg = jambe gauche
    .at = à la jambe gauche
basic-conan-location-right-leg = jambe droite
    .at = à la jambe droite
basic-conan-location-vitals = organe vital
    .at = dans un organe vital

## Declaring

basic-conan-location-unknown = « { $typed } » n’est pas une zone à viser. Au choix : { $places }.
basic-conan-weapon-missing = { $actor } n’a pas d’arme nommée « { $item } ». Choisissez-en une autre, ou n’en nommez aucune.
basic-conan-weapon-broken = { LE($item) } est hors d’usage. Choisissez une autre arme, ou n’en nommez aucune.
basic-conan-left-out = les dégâts, les ripostes

## Outcomes

basic-conan-defence-fumble = 🤦 { $actor } commet une maladresse en se défendant ; le MJ va la décrire
basic-conan-dented = 🔨 Le choc ébrèche { LE($item) } de { $actor }
basic-conan-breaks = 💔 Le choc brise { LE($item) } de { $actor }
basic-conan-armour-torn = 🔨 Le coup entame { LE($item) } de { $actor }
basic-conan-defends = 🛡️ { $actor } se défend

## Arithmetic

basic-conan-no-defence = { $actor } n’a plus de défense
basic-conan-location-detail = { $actor }, localisation : { $roll }
basic-conan-damage-seen = { $actor }, dégâts : { $dice }
basic-conan-damage-full = { $actor }, dégâts : { $working } = { $total }
basic-conan-doubled = { $working } × 2
basic-conan-doubled-sum = ({ $working }) × 2
basic-conan-reaction = ↳ { $test }
basic-conan-bonus = { $sign } { $dice }
basic-conan-bonus-halved = { $sign } { $dice } ÷ 2
basic-conan-armour-detail = { $actor }, armure : { $rolled } − { $protection } → { $damage }
basic-conan-structure-left = { $actor }, { $item } : structure { $left }/{ $full }

## Wounds and rest

basic-conan-pv-lost = { $outcome } : **−{ $amount } PV**
basic-conan-pv-gained = { $outcome } : **+{ $amount } PV**
basic-conan-falls = 🥀 { $actor } s’effondre, à l’agonie
basic-conan-faints = 😵 { $actor } perd connaissance
basic-conan-faints-for = { $actor }, heures d’inconscience : { $roll }
basic-conan-dies = 💀 { $actor } rend son dernier souffle
basic-conan-dies-short = { $actor } reste à { $pv } PV, et il lui en fallait au moins 1 pour survivre
basic-conan-wakes = 👀 { $actor } reprend connaissance
basic-conan-rests = 🛏️ { $actor } se rétablit peu à peu
basic-conan-rest-dice = { $actor }, repos : { $roll }
basic-conan-healing-seen = { $actor }, soins : { $dice }
basic-conan-healing-full = { $actor }, soins : { $working } = { $total }

## First aid

basic-conan-aid-formula = { $test }, pour 1d3 PV
basic-conan-own-wound = sa propre blessure
basic-conan-aid-success = 🩹 { $actor } soigne { $wound }
basic-conan-aid-failure = ❌ { $actor } ne parvient pas à soigner { $wound }
basic-conan-aid-fumble = 🤦 { $actor } commet une maladresse en soignant { $wound } ; le MJ va la décrire
basic-conan-aid-needless = 🩹 { $actor } constate que { $target } n’a plus de blessure à panser
basic-conan-patient-dead = Aucun soin ne peut plus rien pour { $target }. Choisissez une autre cible.
basic-conan-no-open-wound = { $target } n’a aucune blessure à panser. Chacune ne se soigne qu’une fois ; le repos fait le reste.

## Magic

basic-conan-spell-cost = { $cost } PM
basic-conan-spell-damage = dégâts { $dice }
basic-conan-spell-healing = soins { $dice }
basic-conan-spell-resisted = POU contre POU
basic-conan-spell-missing = { $actor } ne connaît pas le sort « { $spell } ». Choisissez-en un sur la fiche.
basic-conan-spell-undefined = Le sort { $spell } n’a pas encore de règles. Le MJ peut lui en donner avec `/objet définir`.
basic-conan-pm-short = { $spell } coûte { $cost } PM, et il n’en reste que { $left }. Une nuit de sommeil les rendra.
basic-conan-casts = { $actor } lance { $spell }
basic-conan-casts-on = { $actor } lance { $spell } sur { $target }
basic-conan-cast-success = ✨ { $opening }
basic-conan-cast-critical = 🌟 { $opening }, à la perfection
basic-conan-cast-resisted = 🧿 { $opening }, qui résiste
basic-conan-cast-failure = 💨 { $opening }, mais le sort échoue
basic-conan-cast-fumble = 🤦 { $opening } et commet une maladresse, que le MJ va décrire
basic-conan-spell-hurts = 🔥 Le sort frappe { $actor }
basic-conan-spell-spares = 🔔 Le sort laisse { $actor } indemne
basic-conan-spell-heals = 💚 Le sort soigne { $actor }
basic-conan-pm-cost = { $actor } dépense { $cost } PM
basic-conan-pm-spent = { $actor } dépense { $cost } PM ; il lui en reste { $left }
basic-conan-drained = 😵 { $actor } perd connaissance, à bout de magie
basic-conan-pm-restored = 🌙 { $actor } retrouve tous ses PM

## A blow's line in the report. A message with `-several` is the same, said of several attackers.

basic-conan-blow-miss = 💨 { $actor } manque { $target }
basic-conan-blow-miss-several = 💨 { $actor } manquent { $target }
basic-conan-blow-fumble = 🤦 { $actor } commet une **maladresse** contre { $target }
basic-conan-blow-weapon = ⚔️ { $target } pare le coup de { $actor }
basic-conan-blow-weapon-several = ⚔️ { $target } pare les coups de { $actor }
basic-conan-blow-shield = 🛡️ { $target } bloque le coup de { $actor }
basic-conan-blow-shield-several = 🛡️ { $target } bloque les coups de { $actor }
basic-conan-blow-dodge = 🤸 { $target } esquive le coup de { $actor }
basic-conan-blow-dodge-several = 🤸 { $target } esquive les coups de { $actor }
basic-conan-blow-hit = 🩸 { $actor } touche { $target } { $where }
basic-conan-blow-critical = 💥 { $actor } touche { $target } { $where }, coup **critique**
basic-conan-blow-harmless = 🔔 { $actor } touche { $target }, sans dommage
basic-conan-riposte = ↳ riposte : { $outcome }
basic-conan-defends-several = 🛡️ { $actor } se défendent
basic-conan-dies-several = 💀 { $actor } rendent leur dernier souffle
