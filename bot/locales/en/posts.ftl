## The setting

posts-unavailable = I cannot read ordinary posts on this host. Whoever runs the bot must set `READ_MESSAGES=true` first.
posts-unread = Discord has not yet given me what was posted here while I was away, so nothing was done. Try again in a moment.
setting-read-messages = true or false
discord-intent = Discord refused the Message Content intent, which READ_MESSAGES asks for. Open https://discord.com/developers/applications, pick your application, turn on Message Content Intent under Privileged Gateway Intents on its Bot page, and start again. Or unset READ_MESSAGES: everything else works without it.

## Replies

asked-not-yours = That is for the post's author and the narrators.
asked-not-your-ballot = Only its author can make a vote of that post.
asked-over = That question has been answered, or its round is over.
asked-dropped = All right: that is not played.

## For the narrators

review-unheard = ✍️ **wrote without declaring**
wrote-undeclared = ✍️ { $names } wrote without declaring. The review has my guess, if I have one.

## /privacy

privacy-posts = Your ordinary posts in its channels go into its story, until you delete them.
