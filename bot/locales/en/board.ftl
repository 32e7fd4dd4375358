## The board

board-name = { $mark } **{ $name }**
board-place = 📍 __{ $place }__
board-due = due <t:{ $at }:R>
board-was-due = was due <t:{ $at }:R>
board-your-move = { $users }, your move.
board-all-in = ✅ Everyone is in
board-all-in-auto = ✅ Everyone is in. The round resolves itself <t:{ $at }:R>
board-time-up = ⏰ Time is up
board-waiting = 💤 All is quiet. I go on when someone plays or votes
posts-hint-way = ✍️ Just write your turn here: **[{ $way }]**
posts-hint = ✍️ Just write your turn here: `[I attack the second guard]`

## More…

button-check = 🎲 Check
button-sheet = 📜 Sheet
button-recap = 📖 Recap
button-away = 💤 Away
button-help = ❔ Help
field-away = Until when?
field-away-hint = 3 days, Friday, or empty until you say you are back

## More…, for a narrator

direct-question = ★ What happens next?
button-act-for = 🎭 Act for…
button-tell = ✍️ Narrate
button-end-fight = 🕊️ End the fight
button-sheets = 👥 Characters
field-who = Who?
answer-no = No
answer-yes = Yes

## Pings

button-pings-off = 🔕 Mute pings
button-pings-on = 🔔 Ping me again
pings-off = 🔕 I will not ping you in this campaign. `/todo` says what waits on you.
pings-on = 🔔 I can ping you in this campaign.

## The sheet

sheet-list = **{ $name }:** { $entries }
sheet-counters = Counters
sheet-effect = 🌀 { $effect }
sheet-ignored = -# No effect in the rules: { $entries }
sheet-button-explain = How it counts
sheet-button-back = Back to the sheet

## Help

help-board = The board is all you need: **Write** to tell your turn, **More…** for the rest.
help-handful = `/recap` catches you up
    `/todo` lists what waits on you
    `/say` speaks as your character
    `/roll` rolls any dice
    `/character show` is your sheet
help-narrating = The board is all you need: **Write** to narrate, **★ Review** to see the odds and resolve, **More…** for the rest.
help-narrator-commands = `/todo` lists what waits on you
    `/say` gives a voice to anyone
    `/note add` keeps clues and plans
    `/round correct` mends the last round
    `/campaign settings` sets rules and pace
    `/campaign transcript` makes a book of it
help-own-game = `/game edit` changes the rules
button-rules = 📘 The rules in brief
