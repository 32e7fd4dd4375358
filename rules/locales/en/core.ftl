## Names, numbers and lists

name-empty = A name needs at least one visible character.
name-too-long = That name has { $length } characters, and the limit is { $limit }. Shorten it.
name-none = “{ $typed }” matches no { $what }: there is none to choose from here.
name-unknown = “{ $typed }” matches no { $what }. Choose from: { $candidates }.
name-near = “{ $typed }” matches no { $what }. Did you mean **{ $candidates }**?
name-unclear = “{ $typed }” could mean: { $candidates }. Say which.
list-too-long = A list holds { $limit } entries at most.
list-repeats = { $name } is given twice. Keep one.
text-too-long = That text has { $length } characters, and the limit is { $limit }. Shorten it.
number-invalid = { $what } takes a whole number from { $low } to { $high }, not “{ $typed }”.
flag-invalid = { $what } takes `on` or `off`, not “{ $typed }”.
stat-without-score = “{ $typed }” needs a name, then a number, as in “{ $example } 7”.
what-stat = stat
value-on = on
value-off = off
value-none = none
rule-pvp = Player against player
    .about = Players' characters may attack or harm each other

## Actions

action-attack = Attack
action-defend = Defend
action-skill = Use a skill
action-cast = Cast a spell
action-other = Something else
action-pass = Pass
action-flee = Flee
action-surrender = Surrender
action-first-aid = First aid
slot-using = using
slot-stat = stat
slot-detail = detail
slot-difficulty = difficulty
slot-missing = “{ $action }” needs the `{ $slot }` option.
needs-fight = “{ $action }” is for fights, and this scene is calm.
actor-down = { $actor } cannot act ({ $state }).
actor-out = { $actor } is out of this fight ({ $state }). The narrator can bring them back with `/scene add`.
target-missing = “{ $action }” needs a `target`.
target-unwanted = “{ $action }” takes no target here. Leave `target` empty.
target-absent = That target is no longer in the scene. Choose another.
target-self = { $actor } cannot be their own target.
target-down = { $target } is already out of the fight. Choose another target.
target-player = { $target } is a player's character. The narrator can allow that with the `pvp` setting.
out-fled = fled
out-surrendered = surrendered

## Events. An outcome has no full stop, so that a note can follow it.

roll = { $count }d{ $sides } ({ $faces })
their-target = their target
event-standing-order = { $outcome } (standing order)
event-standing-order-of = { $outcome } ({ $actor }'s standing order)
event-move = 👣 { $actor } moves: { $to }
event-other = ✋ { $actor } acts, and the narrator will tell how it goes
event-other-detail = ✋ { $actor }: { $detail }
event-pass = ⏸️ { $actor } waits
event-flee = 🏃 { $actor } flees
event-surrender = 🏳️ { $actor } surrenders
event-revealed = 👁️ { $actor } appears
event-too-late = ⌛ { $actor } is out of the fight before they can act
event-target-fallen = 💨 { $actor } is too late: { $target } has already fallen
event-target-left = 💨 { $actor } is too late: { $target } has left
event-impossible = 🚫 { $actor } can no longer do this: { $action }
event-unseen = ❔ Something unseen befalls { $target }: { $state }
event-fight-starts = ⚔️ A fight breaks out
event-fight-ends = 🕊️ The fight is over
