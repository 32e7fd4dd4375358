## The setting

posts-unavailable = I cannot read ordinary posts on this host. Whoever runs the bot must set `READ_MESSAGES=true` first.
posts-unread = Discord has not yet given me what was posted here while I was away, so nothing was done. Try again in a moment.
setting-read-messages = true or false
discord-intent = Discord refused the Message Content intent, which READ_MESSAGES asks for. Open https://discord.com/developers/applications, pick your application, turn on Message Content Intent under Privileged Gateway Intents on its Bot page, and start again. Or unset READ_MESSAGES: everything else works without it.

## Replies

bracket-not-yours = Only the post's author and the narrators are told why.

## The words that a bracket can hold, in any campaign, apart from the names of the game's actions

bracket-move = move, move to, go, go to
bracket-check = check, test
bracket-roll = roll
bracket-on = on, at
bracket-with = with, using
bracket-action-attack = attack, attacks, hit, strike
bracket-action-cast = cast, casts
bracket-action-defend = defend, defends, parry
bracket-action-protect = protect, protects

## /privacy

privacy-posts = Your ordinary posts in its channels go into its story, until you delete them.
