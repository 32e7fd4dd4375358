vote-title = 🗳️ { $question }
vote-line = **{ $choice }** · { $count } · { $voters }
vote-voter = <@{ $id }>
vote-needs = { $count ->
        [one] One vote decides
       *[other] { $count } votes decide
    }
vote-stuck = All have voted, and no choice has a majority. Change your vote, or the narrator closes it.
vote-button-close = ★ Close
vote-result = 🗳️ { $question } → **{ $choice }**
vote-tally = { $choice }: { $count }
vote-tie-broken = the narrator broke the tie
