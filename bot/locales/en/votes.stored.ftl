vote-title = 🗳️ { $question }
vote-line = { $count ->
        [0] ▫️ { $choice }
       *[other] 🔹 **{ $choice }** · { $count } · { $voters }
    }
vote-voter = <@{ $id }>
vote-needs = { $count ->
        [one] One vote decides
       *[other] { $count } votes decide
    }
vote-stuck = All have voted, and no choice has a majority. Change your vote, or the narrator closes it.
vote-button-close = ★ Close
vote-result = 🗳️ { $question } → **{ $choice }**
vote-tally = { $count ->
        [one] 1 vote
       *[other] { $count } votes
    } for { $choice }
vote-tie-broken = the narrator broke the tie
vote-tie-drawn = the tie was drawn by lot
vote-lot = a tie is drawn by lot
vote-out-of-reach = ✖️ { $choice }: you cannot pay that
