## The board and /todo

board-silent = last seen <t:{ $at }:R>
todo-vanished = { $names }: no news for two deadlines. Away, lend or retire?
next-vanished = 👉 You missed two deadlines, so rounds no longer wait for you. Your next post brings you back.

## The narrator's offer

absence-excused = 💤 <@{ $user }> is away until their next post, and not even a fight will ping them. Standing orders apply to { $names }.
absence-lend-ask = Who takes over in the meantime? For anyone else, use `/character lend`.
absence-lend-changed = Nothing was lent, since things have changed at the table.
absence-lend-menu = Lend { $name } to…
absence-taker = The player of { $names }
absence-taker-me = Me
absence-loan-lasts = The loan ends by itself when the player is back.
absence-retire-ask = Take { $names } out of the story? The sheet is kept, and this can be undone.
absence-retire-confirm = Retire
absence-over = <@{ $user }> is back, so there is nothing left to decide.
absence-own = <@{ $user }> has since used `/away`. You can still use `/character lend` or `/character retire`.
absence-gone = That player has left the campaign.
absence-lent = { $names } { $count ->
        [one] is
       *[other] are
    } already on loan. To change that, use `/character lend` or `/character retire`.
absence-no-hero = <@{ $user }> has no hero left in the scenes that you can view.
absence-only-borrowed = That player had only borrowed { $names }. Choose **Lend** to find another.
