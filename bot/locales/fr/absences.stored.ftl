## A player who vanishes

absence-begins = 💤 Deux échéances sont passées sans nouvelles de { $names }. On continue sans attendre, jusqu’à son prochain message.
absence-button-away = ★ Absence
absence-button-lend = ★ Prêter
absence-button-retire = ★ Retirer
absence-loan-over = 👋 La personne qui joue **{ $name }** est de retour : le prêt prend fin.
absence-was-retired = 👋 Bon retour ! Entre-temps, { $names } { $count ->
        [one] a quitté
       *[other] ont quitté
    } l’histoire : vos messages n’entrent donc pas dans le récit. Demandez à revenir, ou utilisez `/personnage créer`.
absence-button-unretire = Faire revenir { $name }
