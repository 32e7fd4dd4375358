cmd-vote = vote
    .about = Soumettre une question à la table
opt-vote-question = question
    .about = Ce qu’il faut décider
opt-vote-choices = choix
    .about = Séparés par des virgules : le col, la rivière, la mine

button-vote = 🗳️ Vote
field-vote-question = La question
field-vote-choices = Les choix

question-empty = La question est vide.
question-too-long = Cette question compte { $length } caractères, pour une limite de { $limit }. Raccourcissez-la.
choices-count = Un vote demande de 2 à { $limit } choix, séparés par des virgules : `le col, la rivière`.
choice-too-long = « { $start }… » compte { $length } caractères, et un choix peut en avoir { $limit }. Raccourcissez-le.

vote-not-playing = Il faut être MJ ou jouer un personnage pour lancer un vote.
vote-limit = Cette scène a déjà { $limit } votes ouverts. Il faut d’abord en clore un.
vote-no-voter = Personne ne pourrait voter : aucun joueur n’a encore de personnage.
vote-not-yours = Ce vote est réservé à ceux qui jouent un personnage dans cette scène.
vote-over = Ce vote est terminé.
vote-close-refused = Seul un MJ peut clore un vote. Il se clôt de lui-même à la majorité.

vote-called = Le vote est ouvert.
vote-cast = Vous votez pour **{ $choice }**. Touchez un autre choix pour changer d’avis.
vote-carried = Vous votez pour **{ $choice }**, et cela fait une majorité.
vote-chosen = Votre choix : **{ $choice }**.
vote-tied = Vous votez pour **{ $choice }**. Faute de majorité, je tranche.
vote-closing = { $leaders ->
        [0] Annuler ce vote ? Le récit n’en gardera rien.
        [1] Vous pouvez clore le vote sur le choix en tête, ou l’annuler.
       *[other] Il y a égalité. Tranchez, ou annulez le vote.
    }
vote-button-choose = ✅ { $choice }
vote-button-off = Annuler le vote
vote-overtaken = **{ $choice }** n’est plus en tête.
vote-settled = Le vote est clos : **{ $choice }**.
vote-called-off = Le vote est annulé. C’était : { $question } ({ $choices })

todo-vote = Voter : { $question }
todo-vote-stuck = Clore le vote : { $question }
