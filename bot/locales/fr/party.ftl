## Les biens communs

party-line = 🎒 { $things }
party-more = { $count ->
        [one] 1 autre
       *[other] { $count } autres
    }
party-empty = Le groupe n’a encore rien. Confiez-lui quelque chose avec `/donner à:groupe`.
party-counter = { $name } du groupe
party-confirm = Le faire quand même
party-gear-only = Le groupe ne détient que de l’équipement et des compteurs, et « { $item } » est une compétence ou un sort. Choisissez un personnage, ou l’équipement pour `liste`.
button-party = 🎒 Groupe
button-take = 🎁 Prendre
party-spend-ask = « { $counter } » : le groupe en dépenserait { $spent }, et il en resterait { $left }. Pour en dépenser { $left }, tapez `-{ $left }`.
party-spend-confirm = Dépenser autant
