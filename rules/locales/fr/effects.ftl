## Effets

what-effect = effet
what-effect-on = type de jet
what-effect-track = jauge
what-effect-modifier = Modificateur
what-effect-rounds = Nombre de tours
effect-on-all = tout
effect-on-attack = attaque
    .after = en attaque
effect-on-defence = défense
    .after = en défense
effect-on-checks = tests
    .after = aux tests
effect-on-damage = dégâts
    .after = aux dégâts
effect-with-notes = { $what } ({ $notes })
effect-rounds-left = encore { $count } { $count ->
        [one] tour
       *[other] tours
    }
effect-for-the-fight = le temps du combat
effect-hidden = effet caché
effect-stuns = pas d’action
effect-each-round = { $track } { $amount } par tour
effect-two-modifiers = Le nom « { $name } » porte déjà un modificateur, qui n’est pas { $modifier }. N’en donnez qu’un.
effect-needs-modifier = `sur` indique à quels jets s’applique un modificateur. Ajoutez un `modificateur`, ou laissez `sur` vide.
effect-no-damage = Ce jeu n’accepte pas de modificateur aux dégâts. Appliquez-le plutôt à l’`attaque`.
effect-change-invalid = « { $typed } » : il faut une jauge, un signe et une quantité, comme « { $example } +1 » ou « { $example } -1d4 ».
effect-duration-invalid = « { $typed } » n’est pas une durée. Essayez `30 secondes`, `1 minute`, `4h30`, `3 jours` ou `combat`.
effect-limit = { $target } porte déjà { $limit } effets, et c’est la limite. Retirez-en un d’abord.
effect-none = { $target } ne porte aucun effet.
actor-stunned = { $actor } ne peut pas agir ce tour-ci ({ $effect }).
term-plus = + { $name } { $value }
term-minus = − { $name } { $value }
effects-counted = { $actor }, compté dans le jet : { $terms }
effect-working = { $track } { $amount }{ $values }
effect-total = { $amount } en { $count } tours
effect-values = {" "}: { $before } → { $after }
event-effect = 🌀 { $target } : { $effect }
event-effect-borne = 🌀 « { $effect } » n’ajoute rien : { $target } porte déjà cet effet au vu de tous
event-effect-no-room = 🌀 { $target } porte déjà trop d’effets : « { $effect } » ne prend pas
event-effect-acts = 🌀 { $target } ressent l’effet « { $effect } » : { $state }
event-effect-fells = 🌀 L’effet « { $effect } » a raison de { $target }
event-effect-ends = 🌀 { $target } n’est plus sous l’effet « { $effect } »
event-seen-out = ❔ { $target } n’est plus dans le combat ({ $state })
event-stunned = 💫 { $actor } perd son action ({ $effect })
event-no-action = 💫 { $actor } ne parvient pas à agir
event-hidden-modifiers = 🌀 Compté pour { $target }, sans figurer dans le calcul : { $effects }

## Objets qui en donnent un

property-gives = donne
    .about = Le nom de l’effet donné, s’il diffère de celui de l’objet
property-modifier = modificateur
    .about = Ce que son effet ajoute aux jets : +2, -20
property-on = sur
    .about = Les jets concernés : tout, attaque, défense, tests ou dégâts
property-rounds = tours
    .about = Le nombre de tours que dure son effet, à partir du suivant
property-duration = durée
    .about = Le temps que dure son effet dans l’histoire : 1 heure, ou combat
property-each-round = par tour
    .about = Ce que son effet change à la fin de chaque tour : une jauge, un signe et une quantité
property-stuns = étourdit
    .about = Son effet fait perdre l’action
property-hidden = caché
    .about = Seuls les MJ connaissent son effet
property-targets = cibles
    .about = Le nombre de cibles qu’il peut toucher à la fois

## Cibles multiples et protection

targets-too-many = { $limit ->
        [1] Il faut une seule cible, et non { $count }.
       *[other] Il faut { $limit } cibles au plus, et non { $count }.
    }
action-protect = Protéger
protect-dead = Il est trop tard pour protéger { $target }.
protect-formula = { $actor } reçoit les attaques qui visent { $target }
event-protect = 🛡️ { $actor } protège { $target }
event-in-place-of = { $outcome } (au lieu de { ET($allies) })

## Compteurs et dons

counter-value = { $name } { $value }
counter-of = { $name } { $value }/{ $maximum }
counter-invalid = « { $typed } » n’est pas une valeur de compteur. Tapez `30`, `+5`, `-3`, ou `3/10` avec un maximum.
counter-short = { $name } : { $target } n’en a que { $value }, et non { $count }.
counter-over = { $name } : { $target } en aurait { $value }, pour un maximum de { $maximum }.
counter-unknown = { $target } n’a pas de compteur « { $name } ».
counter-limit = { $target } a déjà { $limit } compteurs, et c’est la limite. Retirez-en un d’abord.
what-to-give = équipement ou compteur
what-give-count = Quantité
give-self = { $actor } ne peut pas se faire un don. Choisissez quelqu’un d’autre.
give-short = { $name } : { $actor } n’en a que { $held }, et non { $count }.
give-bag-full = { $target } ne peut pas porter autant d’équipement.
give-unclear = { $actor } a un objet et un compteur qui s’appellent tous deux « { $name } ». Renommez l’un des deux.
give-differs = { $target } a déjà un autre objet nommé « { $name } ». Renommez l’un des deux, pour n’en perdre aucun.

## Tests

opposed-self = { $actor } ne peut pas être son propre adversaire.
event-opposed = ⚖️ { $winner } l’emporte sur { $loser }
event-opposed-tie = ⚖️ { $one } et { $other } font jeu égal
check-tally = { $passed } { $passed ->
        [one] réussite
       *[other] réussites
    } sur { $count }
