doctor-summary =
    { $count ->
        [0] No fault found.
        [one] One fault to mend. This report holds no token, so you can send it to us.
       *[other] { $count } faults to mend. This report holds no token, so you can send it to us.
    }
doctor-database = Database: { $database } is sound and up to date. Campaigns: { $count }.
doctor-database-new = Database: { $database } will be made when the bot first starts.
doctor-database-unwritable = Database: { $database } cannot be made, since { $folder } is not a folder that this user may write in. Mend that, or change DATABASE_URL.
doctor-files = Files: no file mode lets other users open .env, the database or its backups.
doctor-files-exposed = Files: other users of this machine can open some of yours. Start the bot, which closes those that it owns, or run: chmod go= { $paths }
doctor-backups = Backups: the last was made at { $last } UTC, in { $folder }. Days kept: { $days }.
doctor-backups-due = Backups: there is no recent one in { $folder }. The bot makes one when it starts; if it is running, see its log.
doctor-backups-off = Backups: none is made, since BACKUP_DAYS is 0.
doctor-token = Token: accepted, for { $name }.

## The developer portal

doctor-intent-unneeded = Intents: none of the privileged ones is needed, since READ_MESSAGES is off.
doctor-intent-on = Intents: Message Content is on, as READ_MESSAGES needs.
doctor-intent-off = Intents: READ_MESSAGES needs Message Content. Turn it on under Privileged Gateway Intents on the portal’s Bot page, or unset READ_MESSAGES.
doctor-public = Public Bot is on: anyone can add it to their server. To keep it to yours, set Install Link to None on the portal’s Installation page, then turn Public Bot off on its Bot page.
doctor-private = Public Bot is off: only you can add it to a server.
doctor-code-grant = Requires OAuth2 Code Grant is on, so the invite cannot work. Turn it off on the portal’s Bot page.
doctor-endpoint = An Interactions Endpoint URL is set, so commands never reach the bot. Empty it on the portal’s General Information page.
doctor-install = Installation: nothing adds the commands to a server without the bot.
doctor-no-guild-install = Installation: the bot cannot be added to a server. Tick Guild Install on the portal’s Installation page.
doctor-install-no-bot = Installation: Add App would install the commands without the bot. On the portal’s Installation page, add the scope `bot` under Guild Install, with the permissions that the hosting page lists.
doctor-install-permissions = Installation: on the portal’s Installation page, add these permissions under Guild Install: { $permissions }.
doctor-install-reactions = Installation: for the bot to tick the posts that it has understood, add Add Reactions under Guild Install, on the portal’s Installation page. It works without.
doctor-no-user-install = Installation: to let people use /roll and /odds anywhere, tick User Install on the portal’s Installation page, then restart the bot.
doctor-commands = Commands: Discord has all { $count }.
doctor-commands-differ = Commands: Discord lacks these, or has old ones: { $names }. Start the bot, which sends them.

## Servers and campaigns

doctor-invited = Servers: the bot has been invited.
doctor-not-invited = Servers: the bot is on none. Invite it: { $url }
doctor-campaign = { $name }: the bot has its permissions in every place.
doctor-server-left = { $name }: the bot is not on its server ({ $server }). Invite it again before the campaign is deleted: { $url }
doctor-place-gone = { $name }: the channel { $channel } no longer exists. Its story is kept.
doctor-place-unseen = { $name }: the bot cannot see the channel { $channel }. Give it View Channel there, or mention it if that is a private thread.
doctor-place-lacks = { $name }: in #{ $channel }, give the bot: { $permissions }.
doctor-place-reactions = { $name }: in #{ $channel }, give the bot Add Reactions, so that it ticks the posts that it has understood. Until then, the board alone shows them.
doctor-place-locked = { $name }: the thread { $channel } is locked. Unlock it to play there.

## Samples

doctor-sample = Sample of { $layout }: sent, read back, edited and deleted.
doctor-sample-blocked = Sample of { $layout }: Discord would not { $step } it ({ $reason }). Check the channel’s id, and the bot’s permissions there.
doctor-sample-rejected = Sample of { $layout }: Discord would not { $step } it ({ $reason }). Unless AutoMod blocked it, this is a fault of Narratrice: please send us this report.
doctor-sample-unread = Sample of { $layout }: it was sent, but the channel’s history does not show it. Give the bot Read Message History there.
doctor-sample-unmarked = Sample of { $layout }: Discord did not keep its unseen mark, so a crash could double a post. This is a fault of Narratrice: please send us this report.
doctor-sample-prose = A sample from narratrice doctor. It is deleted in a moment.
doctor-layout-plain = a plain answer
doctor-layout-post = a post with a portrait
doctor-layout-board = a board with buttons and a menu
doctor-layout-chart = a chart
doctor-layout-file = a file
doctor-layout-largest = the largest message
doctor-step-send = send
doctor-step-read = read
doctor-step-edit = edit
doctor-step-delete = delete
