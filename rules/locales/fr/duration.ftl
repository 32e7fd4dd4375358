duration-invalid = « { $typed } » n’est pas une durée. Essayez `90 min`, `4h30`, `3 jours` ou `2 semaines`.
duration-unclear = « { $typed } » peut se lire de plusieurs façons. Écrivez chaque unité, comme dans `30 min`, `4 heures` ou `3 mois`.
duration-disordered = Dans « { $typed } », donnez chaque unité une seule fois, la plus grande d’abord, comme dans `1 jour 4 heures`.
duration-not-positive = « { $typed } » ne dépasse pas zéro. Indiquez par exemple `1 min`.
duration-too-fine = « { $typed } » ne fait pas un nombre entier de minutes. Arrondissez.
duration-too-long = « { $typed } » dépasse la limite de { $limit } ans. Indiquez une durée plus courte.

duration-years = { $count } { $count ->
        [one] an
       *[other] ans
    }
duration-months = { $count } mois
duration-weeks = { $count } { $count ->
        [one] semaine
       *[other] semaines
    }
duration-days = { $count } { $count ->
        [one] jour
       *[other] jours
    }
duration-hours = { $count } { $count ->
        [one] heure
       *[other] heures
    }
duration-minutes = { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-seconds = { $count } { $count ->
        [one] seconde
       *[other] secondes
    }
