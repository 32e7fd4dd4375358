## Effects

cmd-effect = effet
    .about = Ce qui dure sur un personnage : une bénédiction, un poison, un couvert
cmd-effect-add = ajouter
    .about = ★ Poser un effet sur quelqu’un. Sous le même nom, il remplace l’ancien
opt-effect-add-character = personnage
    .about = Un personnage, un groupe, un camp ou une liste
opt-effect-add-name = nom
    .about = Son nom à la table : Bénédiction, Poison, Couvert
opt-effect-add-on = sur
    .about = Les jets où compte le modificateur. Tous par défaut, sauf les dégâts
opt-effect-add-rounds = tours
    .about = Sa durée en tours, celui en cours compris
opt-effect-add-duration = durée
    .about = Sa durée dans l’histoire, par exemple 1 heure, ou combat
opt-effect-add-each_round = chaque_tour
    .about = Ce qu’il change à la fin de chaque tour : une jauge, un signe et une quantité
opt-effect-add-stuns = étourdit
    .about = Il fait perdre l’action
opt-effect-add-hidden = caché
    .about = Seul le MJ en a connaissance
cmd-effect-remove = retirer
    .about = ★ Mettre fin à un effet
opt-effect-remove-character = personnage
    .about = Un personnage, un groupe, un camp ou une liste
opt-effect-remove-name = nom
    .about = L’effet
effect-endless = Il dure jusqu’à `/effet retirer`.
effect-minus-heals = ❓ Cet effet **soigne** à chaque tour. Pour qu’il fasse du mal, redonnez-le avec « { $track } { $harm } ».
effect-harms = fait du mal
effect-heals = soigne
time-would-hurt = Des effets vont faire du mal pendant ce temps. Pour épargner quelqu’un, levez d’abord les siens avec `/effet retirer`.
    { $dangers }
time-danger = 🌀 { $name } : { $effect } agira { $count } fois
time-confirm = Laisser passer le temps
time-effects-wait = 🌀 { $effects } : sans `tours` ni `durée`, { $count ->
        [one] cet effet n’a pas agi pendant ce temps. Il n’agit
       *[other] ces effets n’ont pas agi pendant ce temps. Ils n’agissent
    } qu’aux tours joués.

## Counters

cmd-counter = compteur
    .about = Tenir le compte de l’argent, de l’expérience ou des flèches
opt-counter-character = personnage
    .about = Le vôtre, ou « groupe ». Le MJ peut nommer n’importe qui, un camp ou une liste
opt-counter-name = nom
    .about = Ce que l’on compte : Or, XP, Flèches
opt-counter-value = valeur
    .about = 30, +5, -3, +2d6, 3/10 avec un maximum, ou « supprimer »
opt-counter-reason = raison
    .about = Pourquoi : la table le saura
what-counter = compteur
counter-gauge-ask = Le jeu tient déjà le compte de « { $name } », que l’on règle avec `/ajuster`. Un compteur de ce nom n’aurait aucun effet en jeu.
counter-gauge-confirm = Créer le compteur
counter-only-spend = Un joueur ne peut que dépenser, par exemple `-3`. Pour créer un compteur ou l’augmenter, demandez au MJ.

## Giving

cmd-give = donner
    .about = Remettre un objet, ou une partie d’un compteur
opt-give-to = à
    .about = Qui le reçoit, ou « groupe ». Si vous en nommez plusieurs, chacun en reçoit autant
opt-give-what = quoi
    .about = Un objet, un compteur, ou « tout »
opt-give-count = nombre
    .about = Combien : un seul par défaut
opt-give-character = personnage
    .about = Qui donne : le vôtre par défaut, ou « groupe ». Le MJ peut nommer un adversaire à dépouiller
give-nothing-left = Il ne reste rien sur { ET($names) } pour { $target }.
give-not-for-all = Il ne resterait rien sur { ET($names) } pour { $target } : rien n’a donc changé de mains. Donnez à une personne à la fois.
give-everything-counted = « Tout » ne prend pas de `nombre`. Laissez-le vide, ou nommez une seule chose.

## The forecast

cmd-fight-forecast = pronostic
    .about = ★ Jouer le combat de nombreuses fois, à blanc, pour voir les chances de chaque camp
forecast-title = 🔮 Pronostic

## Boutons et formulaires

button-effect = 🌀 Effet
button-counter = 🧮 Compteur
button-loot = 💰 Butin
button-give = 🎁 Donner
button-spend = 🧮 Dépenser
field-effect-name = Nom
field-effect-name-hint = Bénédiction, Poison, Couvert
field-effect-does = Que fait-il ?
field-effect-amount = De combien ?
field-effect-amount-note = Pour les jets : +2 ou -2. Pour un mal ou un soin : 1 ou 1d4
field-effect-lasts = Pour combien de temps ?
field-effect-lasts-note = 3 pour trois tours, une durée (1 heure) ou combat. Vide : jusqu’à ce que vous le leviez
effect-does-modifier = Modifie les jets : { $on }
effect-does-change = Fait du mal à chaque tour : { $track }
effect-does-healing = Soigne à chaque tour : { $track }
effect-does-stun = Fait perdre l’action
effect-does-nothing = Rien : c’est un pense-bête
effect-amount-unwanted = Ce genre d’effet ne prend pas de valeur. Videz la case, ou choisissez-en un autre.
effect-amount-unsigned = Indiquez combien il inflige ou soigne à chaque tour : `1`, `1d4`.
effect-end-menu = Lever un effet…
effect-gone = Cet effet a déjà pris fin.
field-counter = Compteur
field-how-many = Combien ?
field-receiver = Pour qui ?
field-gift = Quoi ?
field-loot-hint = Tout
loot-none = Il n’y a plus rien à prendre sur les PNJ à terre.
loot-short = Il n’y a que { $held } × { $name } à prendre, et non { $count }.
targets-several = Plusieurs…
field-targets = Cibles : { $limit } au plus
field-targets-note = Des noms séparés par des virgules, un groupe ou un camp

## Agir dans une autre scène

elsewhere-confirm = Annuler là-bas et venir ici
outside-confirm = Le dire là-bas
side-confirm = Le montrer
roll-confirm = Lancer ici
question-expired = Cette question a déjà sa réponse, ou a expiré. Ce bouton n’a rien fait.
