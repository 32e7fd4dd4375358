vote-title = 🗳️ { $question }
vote-line = **{ $choice }** · { $count } · { $voters }
vote-voter = <@{ $id }>
vote-needs = { $count ->
        [one] Une voix suffit
       *[other] Majorité à { $count } voix
    }
vote-stuck = Tout le monde a voté, sans majorité. Changez d’avis, ou le MJ clora le vote.
vote-button-close = ★ Clore
vote-result = 🗳️ { $question } → **{ $choice }**
vote-tally = { $choice } : { $count }
vote-tie-broken = le MJ a tranché
