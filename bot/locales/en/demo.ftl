demo-what-system = rule system
demo-what-language = language
demo-extra-missing = The demo needs the `demo` extra. In Narratrice’s folder, run `make demo`, or `pip install ".{ "[" }demo{ "]" }"`.
demo-unserved = Cannot open the table to a browser ({ $reason }). If the port is taken, give another with --port, or leave that option out.

demo-narrator = Narrator
demo-player = Player { $number }
demo-channel = toll-bridge
demo-channel-adventure = adventure
demo-campaign = The Toll Bridge
demo-opening = Dusk, and rain on the river. Two shapes bar the only bridge for ten leagues. “The toll has gone up,” says one. “It is everything you carry.”
demo-prose =
    { $number ->
        [1] “Then come and collect it.” I let my pack drop and go straight for the one who spoke.
       *[other] I slip along the parapet, and strike before the other can reach the alarm bell.
    }
demo-narration = Boots skid on the wet planks. Across the water, a lantern is lit.

demo-story = The story, as #{ $channel } reads
demo-odds = Before resolving, the narrator saw the exact odds of each blow, with /round review
demo-forecast = …and how the whole fight was likely to end, with /fight forecast
demo-proof = The dice were sealed before anyone declared, and any player can check them with /round verify
demo-private = private reply
demo-invitation =
    The table is yours. Open this link in a browser:

    { $url }

    { $how }
    Ctrl+C ends the demo; nothing is kept.
demo-how-adventure = You play { $hero }, and the bot narrates. { $other } follows you, and fights by standing order.
demo-how-gamebook = You play { $hero }, alone in a gamebook, and the bot narrates.
demo-how-ways =
    { $who }
    Write in the message box, with what you do in square brackets: [{ $way }], or in a fight [I attack].
    The buttons work too, and the bot asks when in doubt.
    For the narrator's seat, choose Narrator under “Viewing as”: /adventure show has her notes.
demo-how-fight =
    You are Player 1, and “Viewing as” changes that.
    As a player, write your turn in the message box, with what you do in square brackets: [I attack { $foe }].
    A ✅ says that it is declared, and the bot asks when in doubt. The board's buttons work too.
    As the narrator, tap ★ Review to resolve, or type /round correct to mend the last round with the same dice.
