## A player who vanishes

absence-begins = 💤 Two deadlines have passed without { $names }. Rounds go on without waiting, until their player's next post.
absence-button-away = ★ Away
absence-button-lend = ★ Lend
absence-button-retire = ★ Retire
absence-loan-over = 👋 **{ $name }**'s player is back, so the loan is over.
absence-was-retired = 👋 Welcome back. { $names } { $count ->
        [one] was
       *[other] were
    } retired meanwhile, so your posts are not in the story. Ask to come back, or use `/character create`.
absence-button-unretire = Bring back { $name }
