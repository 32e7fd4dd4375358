vote-title = 🗳️ { $question }
vote-line = { $count ->
        [0] ▫️ { $choice }
       *[other] 🔹 **{ $choice }** · { $count } · { $voters }
    }
vote-voter = <@{ $id }>
vote-needs = { $count ->
        [one] Une voix suffit
       *[other] Majorité à { $count } voix
    }
vote-stuck = Tout le monde a voté, sans majorité. Changez d’avis, ou le MJ tranchera.
vote-button-close = ★ Clore
vote-result = 🗳️ { $question } → **{ $choice }**
vote-tally = { $count } voix pour { $choice }
vote-tie-broken = le MJ a tranché
vote-tie-drawn = le sort a tranché
vote-lot = en cas d’égalité, le sort tranche
vote-out-of-reach = ✖️ { $choice } : vous n’avez pas de quoi payer
