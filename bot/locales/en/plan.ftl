## The review

review-appears = { $name } (comes out of hiding)
review-appears-as = { $name } (comes out of hiding as { $new })
review-too-late = 💨 Too late: { $names } will have left the fight

## What a round waits on

check-owed = 🎲 to roll: { $checks }
still-to-roll = 🎲 { $names } { $count ->
        [one] has
       *[other] have
    } yet to roll: { $checks }.
ask-resolve-anyway = Resolve anyway?
next-roll = 👉 { $name } has a check to roll in <#{ $channel }>: { $checks }. Tap **Roll** on its card.

## Declaring

targets-others = Someone else…
orders-hidden = 🔒 The hidden follow no orders until they are revealed: { $names }.

## A line sent back

sent-back-unread = Read this first: the narrator has sent back what { $name } declared. Nothing new is declared yet.
sent-back-confirm = Declare it
sent-back-prose-kept = ✍️ Your earlier prose stays in the channel, marked as sent back, and does not go with this action. Tap **Add prose** to rewrite it or to use it as it is.
turn-sent-back = ↩️ Sent back
