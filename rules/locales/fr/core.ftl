## Noms, nombres et listes

name-empty = Un nom doit compter au moins un caractère visible.
name-too-long = Ce nom compte { $length } caractères, pour une limite de { $limit }. Raccourcissez-le.
name-none = Je ne trouve pas de { $what } qui corresponde à « { $typed } » : il n’y a aucun choix possible ici.
name-unknown = Je ne trouve pas de { $what } qui corresponde à « { $typed } ». Au choix : { $candidates }.
name-near = Je ne trouve pas de { $what } qui corresponde à « { $typed } ». Vouliez-vous dire **{ $candidates }** ?
name-unclear = « { $typed } » peut désigner : { $candidates }. Précisez.
list-too-long = Une liste compte { $limit } éléments au plus.
list-repeats = { $name } figure deux fois. Supprimez le doublon.
text-too-long = Ce texte compte { $length } caractères, pour une limite de { $limit }. Raccourcissez-le.
number-invalid = { $what } : il faut un nombre entier de { $low } à { $high }, et non « { $typed } ».
flag-invalid = { $what } : il faut `oui` ou `non`, et non « { $typed } ».
stat-without-score = « { $typed } » : il faut un nom puis un nombre, comme « { $example } 7 ».
what-stat = caractéristique
value-on = oui
value-off = non
value-none = aucun
rule-pvp = Joueur contre joueur
    .about = Les personnages des joueurs peuvent s’attaquer ou se nuire entre eux

## Actions

action-attack = Attaquer
action-defend = Se défendre
action-skill = Utiliser une compétence
action-cast = Lancer un sort
action-other = Autre chose
action-pass = Passer
action-flee = Fuir
action-surrender = Se rendre
action-first-aid = Premiers soins
slot-using = avec
slot-stat = caractéristique
slot-detail = précision
slot-difficulty = difficulté
slot-missing = « { $action } » demande l’option `{ $slot }`.
needs-fight = « { $action } » n’a de sens qu’en combat, et la scène est calme.
actor-down = { $actor } ne peut pas agir ({ $state }).
actor-out = { $actor } ne prend plus part à ce combat ({ $state }). Le MJ peut l’y ramener avec `/scène ajouter`.
target-missing = « { $action } » demande une `cible`.
target-unwanted = « { $action } » ne prend pas de cible ici. Laissez `cible` vide.
target-absent = Cette cible n’est plus dans la scène. Choisissez-en une autre.
target-self = { $actor } ne peut pas se prendre pour cible.
target-down = { $target } est déjà hors de combat. Choisissez une autre cible.
target-player = { $target } est le personnage d’un joueur. Le MJ peut l’autoriser avec le réglage « Joueur contre joueur » (`pvp`).
out-fled = en fuite
out-surrendered = a rendu les armes

## Événements. Pas de point final, pour qu’une mention puisse suivre.

roll = { $count }d{ $sides } ({ $faces })
their-target = sa cible
event-standing-order = { $outcome } (consigne)
event-standing-order-of = { $outcome } (consigne de { $actor })
event-move = 👣 { $actor } se déplace : { $to }
event-other = ✋ { $actor } agit ; le MJ dira ce qu’il en advient
event-other-detail = ✋ { $actor } : { $detail }
event-pass = ⏸️ { $actor } attend
event-flee = 🏃 { $actor } prend la fuite
event-surrender = 🏳️ { $actor } rend les armes
event-revealed = 👁️ { $actor } apparaît
event-too-late = ⌛ { $actor } est hors de combat avant d’avoir pu agir
event-target-fallen = 💨 { $actor } arrive trop tard : { $target } est déjà à terre
event-target-left = 💨 { $actor } arrive trop tard : { $target } n’est plus là
event-impossible = 🚫 { $actor } doit renoncer à son action ({ $action })
event-unseen = ❔ Quelque chose atteint { $target }, venu on ne sait d’où : { $state }
event-fight-starts = ⚔️ Un combat éclate
event-fight-ends = 🕊️ Le combat est terminé
