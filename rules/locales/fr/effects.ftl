## Effets

what-effect = effet
what-effect-modifier = Modificateur
what-effect-rounds = Nombre de tours
effect-two-modifiers = Le nom « { $name } » porte déjà un modificateur, qui n’est pas { $modifier }. N’en donnez qu’un.
effect-needs-modifier = `sur` indique à quels jets s’applique un modificateur. Ajoutez un `modificateur`, ou laissez `sur` vide.
effect-no-damage = Ce jeu n’accepte pas de modificateur aux dégâts. Appliquez-le plutôt à l’`attaque`.
effect-limit = { $target } porte déjà { $limit } effets, et c’est la limite. Retirez-en un d’abord.
effect-none = { $target } ne porte aucun effet.

## Compteurs et dons

counter-invalid = « { $typed } » n’est pas une valeur de compteur. Tapez `30`, `+5`, `-3`, `+2d6`, ou `3/10` avec un maximum.
counter-unit = Le compteur « { $name } » ne se tient pas en « { $unit } ». Tapez le nombre seul, ou nommez un autre compteur.
counter-short = { $name } : { $target } n’en a que { $value }, et non { $count }.
counter-unknown = { $target } n’a pas de compteur « { $name } ».
