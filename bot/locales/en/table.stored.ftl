## Scenes and story time

resume-notice = The story goes on here, at round { $round }. What was declared still stands, and the dice are new.
places-map = 🗺️ Map
restore-notice = ⏪ The game was restored from a backup. It goes on from round { $round }, with fresh dice
scene-opens = The table is open, playing { $system }.
table-opens = The table is open.
scene-untitled = A new scene
scene-begins = 🎬 The scene changes
adventure-begins = 🎬 A new adventure begins
enters = 🚪 { $names } { $count ->
        [one] enters
       *[other] enter
    } the scene
leaves = 🚪 { $names } { $count ->
        [one] leaves
       *[other] leave
    } the scene
time-passes = ⏳ Time passes: { $span }
night-passes = 🌙 A night goes by
rest-passes = ⏳ { $name }: { $span }
rest-night = 🌙 { $name }: a night goes by
button-join = Join

## Narration, notes and whispers

note-title = 📜 { $title }
note-by = from { $name }
note-button-read = Read it
note-given = 📜 You were given a note: **{ $title }**.
whisper-to = 🤫 Whispered to { $name }
whisper-from = 🤫 { $name } whispers
whisper-button-reply = Reply
narration-title = Narration
inbox-answer-there = To answer, use `/recap` in the campaign's channel.

## Settings

privacy-no-adventure = The adventure stops here: whoever brought it has erased their data. A narrator can load another with `/adventure load`.
privacy-no-narrator = This campaign has no narrator any more. Someone with Manage Server can name one with `/campaign narrator`.
rule-turn_ping = Turn pings
    .about = Ping people when something starts to wait on them
game-news-replaced = 📖 The table now plays **{ $game }**: `/game show`
game-news-edited = 📖 The rules have changed ({ $chapters }): `/game show`
rule-posts = Ordinary posts
    .about = What players write in Discord's own box goes into the story, and [attack Guard 1] declares
posts-on =
    What you write in this campaign's channels now goes into its story, if you are at the table. So does a thread, once someone has played there by a command. Start with `((` or `//` to stay out of it. `/privacy` has the details.
    Write what you do in square brackets, in your own words: `[I attack the second guard]`, `[I move behind the well]`, `[2d6+3]`.
posts-off = I no longer read what you write here. Play with the board's buttons.
setting-changed = ⚙️ { $label }: **{ $value }**
rule-language = Language
    .about = The language of public posts
rule-joining = Joining
    .about = Whether a newcomer waits for the narrator
rule-npc_scores = NPC scores shown
    .about = Players see the scores and totals of NPCs
rule-deadline = Deadline
    .about = The time that every round is given, such as 24h
rule-auto_resolve = Self-resolution
    .about = When a round resolves without the narrator
rule-paused = Pause
    .about = No deadline, reminder, ping or self-resolution
choice-en = English
choice-fr = French
choice-open = open
choice-approval = on approval
choice-off = never
choice-all_in = when all are in
choice-deadline = at the deadline
choice-both = at either

## Delivery

delivery-blocked = My posts are not getting through
delivery-gone = The channel <#{ $channel }> no longer exists. Its characters are safe: bring them into another of the campaign’s channels with `/scene add`.
delivery-no-access = I cannot see <#{ $channel }>. Give me **View Channel** there. If it is a private thread, mention me in it.
delivery-no-permission = I may not post in <#{ $channel }>. Give me **Send Messages**, **Send Messages in Threads**, **Embed Links**, **Attach Files** and **Read Message History** there.
delivery-locked = The thread <#{ $channel }> is locked. Unlock it, or bring its characters into another channel with `/scene add`.
delivery-refused = Discord refuses my posts in <#{ $channel }> (error { $code }). `/campaign show` lists the permissions that I lack there.
delivery-kept = Nothing is lost. The posts are waiting, and go out in order as soon as they can. `/recap` shows them meanwhile.
delivery-no-picture = 🖼️ Discord refused your picture, so your post went out in <#{ $channel }> without it. Its filter may have caught the picture, or I may not attach files there.
delivery-no-portrait = 🖼️ Discord refused the portrait, so your post went out in <#{ $channel }> without it. Try another picture, or have me allowed to **Attach Files** there.
