## The reply to a post that was not played whole. It may quote any refusal of an action, a roll or a gift.

asked-marked = ❓ **[{ $words }]** is not played yet. Did you mean:
asked-prose = ❓ Is this what { $names } does?
asked-nothing = ❓ What does { $names } do this round?
asked-refused = ⚠️ **[{ $words }]** { $reason }
asked-objection = ⚠️ **[{ $words }]** is not played yet. { $reason } Did you mean:
asked-call = ❓ **[{ $words }]** calls for no check yet. Tap below, or use **Call a check** under **More…**
asked-rest = 💤 **[{ $words }]** The narrator can grant this rest to the whole scene:
asked-ways = 🧭 **[{ $words }]** I can only follow these ways:
asked-way-taken = ⌛ **[{ $words }]** replaces a choice that was already made, so it is not played.
asked-standing = *(So far: { $turn })*
asked-withdrawn = ↩️ The post no longer marks a turn for { $name }, so it is withdrawn.
asked-changed = 🎲 **[{ $words }]** replaces something that was already rolled or given, so it is not played.
asked-too-late = ⌛ Too late for **[{ $words }]**: that round is over.
asked-for-whom = Say who does it, with a name and a colon first.
asked-button-other = Other choices…
asked-button-choose = Choose…
asked-button-drop = Never mind
guess-for = { $name }: { $what }
guess-roll = 🎲 { $what }
guess-call = 🎲 { $test } → { $names }
guess-rest = 💤 { $name }
guess-gift = 🎁 { $what } → { $target }

## On the board

held-for-writers = ✍️ { $names } wrote without declaring, so I have left the round to the narrator

## Why a gift is refused, which the reply to a post may quote

give-hampers = { $name } would hamper { $target }, and `pvp` is off. The narrator can hand it over.
give-not-taken = { $target } cannot take that. Ask the narrator.
give-too-far = { $target } is not in the same scene as { $name }. A narrator can hand it over for you.
guess-withdraw = ↩️ Withdraw my turn
