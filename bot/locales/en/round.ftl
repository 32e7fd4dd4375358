## Declaring

action-withdraw = Withdraw
summary-target = { $action } → { $target }
declared = ✅ { $name }: { $action }
declared-again = 🔁 { $name }, instead: { $action }
declared-secret = 🔒 { $name }, in secret: { $action }
declared-reveals = 👁️ This brings { $name } out of hiding when the round resolves. Use `secret` to avoid that.
done-at-once = ✅ Done at once: { $action }
moved = 👣 { $names } → { $to }
move-empty = Say where to, in a few words.
withdrawn-action = ↩️ { $name }: action withdrawn.
withdrawn-move = ↩️ { $name }: move withdrawn.
prose-former = The text that this replaces
secret-over-ask = You wrote this in secret, but { $name } no longer has a secret action. Everyone would read it.
secret-over-confirm = Post it for everyone
prose-added = ✍️ { $name }: your prose is added.
nothing-declared = Nothing like that is declared for { $name }.
nothing-to-repeat = { $name } has no earlier action to repeat.
again-narrator = That button is for players. In a fight, NPCs repeat their last attack by themselves.
nothing-to-choose = There is nothing on this sheet for “{ $action }”.
no-one-else = “{ $action }” needs someone else in the scene.
no-enemy = There is no enemy to strike here. To attack someone else, name them in `/act`.
no-target-fits = { $reasons }
ask-aim = Where does { $name } aim?
button-aim = 🎯 Aim
button-no-aim = Anywhere
doubt-skill = ❓ “{ $typed }” is not on the sheet. Did you mean **{ $skills }**?
doubt-action = ❓ A plain test heals nobody. That takes an action: **{ $actions }**.
no-target = No target, or oneself
slot-unwanted = “{ $action }” does not use the `{ $slot }` option. Leave it empty.
instant-not-secret = “{ $action }” happens at once, in plain sight. It cannot be secret.
round-over = That round is over. Use the latest board, or bring it back with `/round status`.
line-action = Action
line-move = Move
line-secret = Secret action
line-changed = { $title } (changed)
line-edited = { $title } (changed by the narrator)
line-edited-letter = ✏️ The narrator has changed what { $name } does: { $action }
line-withdrawn = ↩️ Withdrawn
line-sent-back = ↩️ Sent back
sent-back-title = { $name }: your declaration was sent back
sent-back-note = The narrator says: { $note }
sent-back-plain = The narrator asks you to declare something else.
sent-back-elsewhere = { $name } has gone to another scene, so what was declared in the last one no longer counts.
sent-back-done = Sent back. Its player will be told.
ask-actor = Who acts?
ask-action = What does { $name } do?
ask-target = { $action }: whom?
choose = Choose
form-turn = { $name }'s turn
form-line = { $name }'s action
field-text = Your prose
field-action = Action
field-target = Target
field-using = Using
field-using-hint = A skill, weapon, spell or item. Empty for the best.
field-stat = Stat
field-detail = Detail, or how much
field-difficulty = Difficulty
field-modifier = Modifier
field-move = Move
field-move-hint = Where to, if anywhere
field-note = A note for the player
button-prose = ✍️ Add prose
button-withdraw = ↩️ Withdraw

## The board

board-fight = ⚔️ Round { $round }
board-calm = 🕯️ Round { $round }
board-at = 📍 { $place }
board-going = 👣 { $place }
board-more = … and { $count } more
board-paused = ⏸️ The game is paused
board-reposted = The board is on its way to the bottom of the channel.
button-attack = ⚔️ Attack
button-defend = 🛡️ Defend
button-again = 🔁 Again
button-more = More…
button-write = ✍️ Write
button-cast = Whole cast
button-review = ★ Review
button-resolve = ★ Resolve

## Reviewing

review-title = Review · { $title }
review-heading = { $rank }. { $name }
review-hidden = { $name } (hidden)
review-nothing = No action
review-move = 👣 { $to }
review-standing = standing order
review-secret = 🔒 secret
review-waived = no roll
review-problem = ⚠️ { $problem }
review-chance = ▫️ **{ $chance }** { $verdict }
review-mean = ▫️ mean damage { $mean }
review-pick = Change a line
review-stale = The round has changed since that review. Look again with `/round review`.
button-narrate = ✍️ Narrate and resolve
button-repeat = ⏩ Until someone falls
button-edit = Edit
button-waive = Waive the roll
button-unwaive = Roll after all
button-earlier = ⬆️ Earlier
button-later = ⬇️ Later
button-send-back = Send back
button-send-move-back = Send the move back
button-whole-queue = Back to the review

## Resolving and mending

repeat-range = `repeat` goes from 1 to { $limit } rounds.
still-awaited = ⏳ { $names } { $count ->
        [one] has
       *[other] have
    } not declared, and would follow standing orders. Resolve anyway?
still-awaited-calm = ⏳ { $names } { $count ->
        [one] has
       *[other] have
    } not declared. Resolve anyway?
queue-empty = Nothing is declared: only standing orders would apply.
narration-kept = Your narration is kept for this round's report, whenever you resolve it.
button-resolve-anyway = Resolve anyway
resolved = ✅ { $title }: the report is on its way.
button-whole-report = With the NPCs' scores
report-one = Round { $first }
report-many = Rounds { $first } to { $last }
report-heading = **Round { $round }**
report-quiet = 🍃 Nothing comes of it that anyone can see
report-dice = Dice
report-changes = Changes
with-take = { $title }, take { $take }
state-change = { $name }: { $before } → { $after }
secrets-title = In secret · { $title }
seal-seed = 🔑 Seed of round { $round }: { $seed }
seal-next = 🔏 Seal of round { $round }: { $hash }
verify-nothing = No such round has been resolved in this scene.
verify-how = Anyone can check this file offline, with `narratrice verify`.
correct-title = { $title }, corrected (same dice)
correct-since = Compared with the earlier report:
correct-same = Nobody's state is any different.
correct-whose = Say whose action to fix, with the `character` option.
reopen-ask = Undo **{ $title }** for all to see, and play again with fresh dice? Declarations made since are kept for the round after.
button-reopen = Reopen
reopened = ⏪ The narrator has reopened this round. Its declarations are back, and its dice will be fresh.
reopen-done = ⏪ { $title } is open. Change what you need, then `/round resolve`.
mend-nothing = There is no round to mend here: only a scene's last one can be. Use `/adjust` for older mistakes.
mend-left = { $name } has left the scene since that round. Bring them back with `/scene add`, or use `/adjust` instead.
mend-tracks = { $name }'s tracks have changed since that round (time, an adjustment or a check). Use `/adjust` instead.
mend-fight = A fight has started, ended or been rejoined since that round. Use `/adjust` instead.

## Pacing

deadline-range = A deadline is from 10 minutes to 90 days away, or `off`.
deadline-set = ⏰ Round { $round } is due <t:{ $at }:f> (<t:{ $at }:R>)
deadline-off = ⏰ This round has no deadline
deadline-paused = The game is paused, so nothing will come of it until you turn `paused` off.
button-every-round = Use for every round
reminder = ⏰ Round { $round } is due <t:{ $at }:R>, and is waiting for { $names }
all-in = ✅ Everyone is in for round { $round }
all-in-auto = ✅ Everyone is in for round { $round }. It resolves itself <t:{ $at }:R>, unless someone changes their mind
deadline-passed = ⏰ Round { $round } has reached its deadline
deadline-missed = ⏰ The deadline of round { $round } passed while I was offline, so I have left it to you
pacing-dormant = 💤 Nobody declared, so the clock waits for the next declaration
away-open = 💤 You are away until you use `/away` again. Nobody waits for you, and your standing orders apply.
away-until = 💤 You are away until <t:{ $at }:f>. Nobody waits for you, and your standing orders apply.
away-over = 👋 Welcome back. `/recap` tells you what you missed.
away-unreadable = I cannot be sure what “{ $typed }” means. Give a date such as `2027-03-14`, or a length such as `3 days`.
away-past = “{ $typed }” is not a day to come. Give a later date.
button-back = I'm back
