## Commands

cmd-item = item
    .about = The campaign's own weapons, armour, potions and spells
cmd-item-define = define
    .about = ★ Say what a weapon, an armour, a potion or a spell does
opt-item-define-name = name
    .about = Its name, as sheets will have it
opt-item-define-kind = kind
    .about = What kind of thing it is
opt-item-define-properties = properties
    .about = Names and values, with commas between them
opt-item-define-character = character
    .about = Who gets it at once, unless they have it
cmd-item-give = give
    .about = ★ Put something on a sheet
opt-item-give-character = character
    .about = A character, a group, a list, or party
opt-item-give-item = item
    .about = One thing or a list: Rope, Potion ×2, 20 gold
opt-item-give-count = count
    .about = How many
opt-item-give-section = section
    .about = The list it goes on, if that is not the gear
cmd-item-take = take
    .about = ★ Take something off a sheet
opt-item-take-character = character
    .about = A character, a group, a list, or party
opt-item-take-item = item
    .about = One thing or a list: Rope, Potion ×2, 20 gold
opt-item-take-count = count
    .about = How many: one by default
cmd-adjust = adjust
    .about = ★ Set a wound, life points or any other track, in public
opt-adjust-character = character
    .about = A character, a group or a list
opt-adjust-track = track
    .about = What to set
opt-adjust-value = value
    .about = A number, a level, on or off, or a step such as +3 or -3
opt-adjust-reason = reason
    .about = Why: the table is told

## Defining

what-item-kind = kind of item
what-item-value = value
item-defined = 📦 **{ $name }** is defined: { $kind }. Hand it out with `/item give`.
item-property = { $name }: **{ $value }**
item-sample = { $name }: { $value }
item-defaults = Left as usual: { $properties }.
item-property-about = **{ $name }**: { $about }
item-property-unknown =
    “{ $typed }” is no property of this kind ({ $kind }). Type a name, then its value, with commas between properties:
    { $properties }
item-takes-no-property = This kind ({ $kind }) takes no properties. Leave `properties` empty.
item-property-empty = Type a value after “{ $name }”. { $about }
item-limit = A campaign defines { $limit } items at most. To drop one, define it again and tap the button under the answer.
item-button-forget = Drop this definition
item-forgotten = The campaign no longer defines { $name }. Sheets that have it keep the line.
item-already-forgotten = That definition has already been dropped.

## Giving and taking

what-section = list
what-belonging = line on the sheet of { $name }
item-now-has = 🎁 **{ $name }** has { $item }: { $meaning }
item-count = A character can have from 1 to { $limit } of a thing.
item-count-of-list = `count` is for one thing. In a list, give each its own, as in `Rope, Potion ×2`. If a name has a comma, put it in double quotes.
item-now-holds = 🎁 **{ $name }** has { $item }
item-differs = { $name } already has { $item }, which is not quite the same. Take it first, or give this one another name.
item-known-once = A skill or a spell is on a sheet only once, and { $item } would be there twice.
item-too-few = { $name } has only { $count } of { $item }.

## Adjusting

what-track = track
what-level = level
