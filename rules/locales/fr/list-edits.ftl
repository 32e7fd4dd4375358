## Les refus de `+Compétence` et de `-Compétence`

list-mixed = « { $signed } » a un signe et « { $first } » n’en a pas. Pour modifier la liste, commencez par un signe. Pour la remplacer, n’en mettez aucun.
list-sign-alone = Tapez un nom après chaque signe, par exemple `+Escalade, -Natation`.
list-sign-unclear = Dans « { $sign }{ $typed } », le nombre peut être une quantité ou faire partie du nom. Une quantité se met à la fin : `+épée ×1`. Un nom se met entre guillemets droits : `+"+1 épée"`.
list-lacks = Impossible de retirer « { $typed } » : { $count ->
        [0] cette liste est vide.
       *[other] cette liste ne contient que { $entries }.
    }
list-short = { $name } : cette liste n’en compte que { $held }, et non { $count }.
list-short-of-money = { $name } : l’équipement n’en compte que { $held }, et non { $count }. L’argent d’un compteur se dépense avec `/compteur`.
list-count-too-high = Une ligne compte jusqu’à { $limit }.
