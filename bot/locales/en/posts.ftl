## The setting

rule-posts = Ordinary posts
    .about = What players write in Discord's own box goes into the story, and [attack Guard 1] declares
posts-on =
    What you write in this campaign's channels and threads now goes into its story, if you are at the table. Start with `((` or `//` to stay out of it. `/privacy` has the details.
    Play in square brackets: `[attack Guard 1]`, `[move behind the well]`, `[check Climbing]`, `[2d6+3]`.
posts-off = I no longer read what you write here. Play with the board's buttons.
posts-unavailable = I cannot read ordinary posts on this host. Whoever runs the bot must set `READ_MESSAGES=true` first.
posts-unread = Discord has not yet given me what was posted here while I was away, so nothing was done. Try again in a moment.
setting-read-messages = true or false
discord-intent = Discord refused the Message Content intent, which READ_MESSAGES asks for. Open https://discord.com/developers/applications, pick your application, turn on Message Content Intent under Privileged Gateway Intents on its Bot page, and start again. Or unset READ_MESSAGES: everything else works without it.

## Replies

bracket-refused = ⚠️ **[{ $bracket }]** { $reason }
bracket-secret-reason = That cannot be done right now.
bracket-button-why = Why?
bracket-not-yours = Only the post's author and the narrators are told why.
bracket-mend = Edit your post, and this reply goes away.
bracket-too-many = A post can play { $limit } brackets at most.
bracket-no-character = Brackets act for your own character. For an NPC, or a hero who is lent to a narrator, use `/act`.
bracket-pending = { $name } is waiting for the narrator's approval, so nothing is played yet. Your post is kept in the story.
bracket-elsewhere = { $name } is busy in another scene.
bracket-skill = That is not on the sheet. Did you mean **{ $skills }**? If not, roll it with `/check`.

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
