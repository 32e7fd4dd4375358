## The board and /todo

board-silent = dernières nouvelles <t:{ $at }:R>
todo-vanished = { $names } : sans nouvelles depuis deux échéances. Absence, prêt ou retrait ?
next-vanished = 👉 Vous avez manqué deux échéances, et on ne vous attend plus. Votre prochain message vous remet en jeu.

## The narrator's offer

absence-excused = 💤 L’absence de <@{ $user }> est notée jusqu’à son prochain message : plus aucune mention, même pour un combat. Les consignes de { $names } s’appliquent.
absence-lend-ask = Qui prend le relais en attendant ? Pour quelqu’un d’autre, utilisez `/personnage prêter`.
absence-lend-changed = Rien n’a été prêté : la situation a changé entre-temps.
absence-lend-menu = Prêter { $name } à…
absence-taker = La personne qui joue { $names }
absence-taker-me = Moi
absence-loan-lasts = Le prêt prendra fin de lui-même à son retour.
absence-retire-ask = Retirer { $names } de l’histoire ? La fiche est conservée, et vous pourrez revenir sur ce choix.
absence-retire-confirm = Retirer
absence-over = <@{ $user }> est de retour : il n’y a plus rien à décider.
absence-own = <@{ $user }> a depuis signalé son absence. Il vous reste `/personnage prêter` et `/personnage retirer`.
absence-gone = Cette personne a quitté la campagne.
absence-lent = { $names } { $count ->
        [one] est
       *[other] sont
    } déjà en prêt. Pour changer cela, utilisez `/personnage prêter` ou `/personnage retirer`.
absence-no-hero = <@{ $user }> n’a plus de personnage dans les scènes que vous pouvez voir.
absence-only-borrowed = Cette personne avait seulement emprunté { $names }. Choisissez **Prêter** pour passer le relais.
