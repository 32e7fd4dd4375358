## Effects

cmd-effect = effect
    .about = What lasts on a character: a blessing, a poison, cover
cmd-effect-add = add
    .about = ★ Put an effect on someone. The same name again replaces it
opt-effect-add-character = character
    .about = A character, a group, a side or a list
opt-effect-add-name = name
    .about = What the table calls it: Blessed, Poison, Cover
opt-effect-add-on = on
    .about = The rolls that the modifier counts for. All of them by default, but not damage
opt-effect-add-rounds = rounds
    .about = How many rounds it lasts, the open one included
opt-effect-add-duration = duration
    .about = How much story time it lasts, such as 1 hour, or fight
opt-effect-add-each_round = each_round
    .about = What it changes at each round's end: a track, a sign and an amount
opt-effect-add-stuns = stuns
    .about = It takes the action away
opt-effect-add-hidden = hidden
    .about = Only narrators know of it
cmd-effect-remove = remove
    .about = ★ End an effect
opt-effect-remove-character = character
    .about = A character, a group, a side or a list
opt-effect-remove-name = name
    .about = The effect
effect-endless = It lasts until `/effect remove`.
effect-minus-heals = ❓ That **heals** each round. For harm, give it again with “{ $track } { $harm }”.
effect-harms = harms
effect-heals = heals
time-would-hurt = Effects will do harm in that time. To spare someone, end theirs first with `/effect remove`.
    { $dangers }
time-danger = 🌀 { $name }: { $effect } acts { $count ->
        [one] once
       *[other] { $count } times
    }
time-confirm = Let the time pass
time-effects-wait = 🌀 { $effects } did not act in that time: with no `rounds` or `duration`, { $count ->
        [one] it acts
       *[other] they act
    } only in rounds that are played.

## Counters

cmd-counter = counter
    .about = Keep count of money, experience or arrows
opt-counter-character = character
    .about = Yours, or party. A narrator can name anyone, a side or a list
opt-counter-name = name
    .about = What is counted: Gold, XP, Arrows
opt-counter-value = value
    .about = 30, +5, -3, +2d6, 3/10 with a maximum, or "remove"
opt-counter-reason = reason
    .about = Why: the table is told
what-counter = counter
counter-gauge-ask = The game already tracks { $name }, which `/adjust` sets. A counter of that name would count for nothing in play.
counter-gauge-confirm = Make the counter
counter-only-spend = A player can only spend a counter, as in `-3`. Ask the narrator to make one or to add to it.

## Giving

cmd-give = give
    .about = Hand over gear, or part of a counter
opt-give-to = to
    .about = Who gets it, or party. If you name several, each does
opt-give-what = what
    .about = Gear, a counter, or "everything"
opt-give-count = count
    .about = How many: one by default
opt-give-character = character
    .about = Who gives: yours by default, or party. A narrator can name a foe to loot
give-nothing-left = There is nothing left on { $names } for { $target }.
give-not-for-all = That would leave nothing on { $names } for { $target }, so nothing has changed hands. Give to one person at a time.
give-everything-counted = “Everything” takes no `count`. Leave it empty, or name one thing.

## The forecast

cmd-fight-forecast = forecast
    .about = ★ Play the fight out many times on throwaway dice, and see each side's chance
forecast-title = 🔮 Forecast

## Buttons and forms

button-effect = 🌀 Effect
button-counter = 🧮 Counter
button-loot = 💰 Loot
button-give = 🎁 Give
button-spend = 🧮 Spend
field-effect-name = Name
field-effect-name-hint = Blessed, Poison, Cover
field-effect-does = What does it do?
field-effect-amount = By how much?
field-effect-amount-note = For rolls: +2 or -2. For harm or healing: 1 or 1d4
field-effect-lasts = For how long?
field-effect-lasts-note = 3 for three rounds, a time such as 1 hour, or fight. Empty: until you end it
effect-does-modifier = Modifies rolls: { $on }
effect-does-change = Harms each round: { $track }
effect-does-healing = Heals each round: { $track }
effect-does-stun = Takes the action away
effect-does-nothing = Nothing: it is only a reminder
effect-amount-unwanted = That kind of effect takes no amount. Empty the box, or choose another kind.
effect-amount-unsigned = Say how much it harms or heals each round: `1`, `1d4`.
effect-end-menu = End an effect…
effect-gone = That effect has already ended.
field-counter = Counter
field-how-many = How many?
field-receiver = Who gets it?
field-gift = What?
field-loot-hint = All of it
loot-none = No fallen NPC here has anything left.
loot-short = The fallen have only { $held } × { $name }, not { $count }.
targets-several = Several…
field-targets = Targets: { $limit } at most
field-targets-note = Names with commas between them, a group or a side

## Acting in another scene

elsewhere-confirm = Cancel it and come here
outside-confirm = Tell it there
side-confirm = Show it
roll-confirm = Roll here
question-expired = That question is already answered, or has expired. This tap did nothing.
