cmd-adventure = adventure
    .about = Play what was prepared
cmd-adventure-load = load
    .about = ★ Take an adventure: your Markdown file, or a ready-made one
opt-adventure-load-file = file
    .about = A Markdown or text file, of up to 1 MB
opt-adventure-load-ready = ready
    .about = One of those that come with the bot
cmd-adventure-open = open
    .about = ★ Open a prepared scene here
opt-adventure-open-scene = scene
    .about = By default, the first
cmd-adventure-show = show
    .about = ★ The open scene's notes, handouts, tables and ways on

## Loading

what-adventure = adventure
what-prepared = scene
adventure-none = This campaign has no adventure. Give it one with `/adventure load`.
adventure-load-what = Attach your prep with `/adventure load`: a Markdown file, with a `##` heading for each scene and what you read aloud as a `>` quotation.
adventure-file-or-ready = Give a `file` or a `ready` adventure, but not both.
adventure-offer = 🎲 Nothing prepared? Tap an adventure, and I narrate it.
adventure-offered = -# **{ $title }** · { $system } · { $solo ->
        [1] for one reader
       *[0] for one player or several
    }
adventure-button-play = ▶️ { $title }
adventure-under-way = The adventure is set. It opens as soon as someone taps a hero.
adventure-begun-again = The adventure begins again.
adventure-seat = Take a hero too, and I keep its secrets from you. **More…** on the board gives you the narrator's seat back.
adventure-hero-taken = You play **{ $name }**. Tap **Write** to tell what you do or say.
adventure-other-game = That adventure is for { $system }, and this campaign plays { $ours }. Use `/campaign create` in another channel or thread.
adventure-game-ask = That adventure is for { $system }, which would replace this campaign's own rules. `/game export` keeps them.
adventure-game-confirm = Change the game
adventure-replace-ask = The table is in the middle of **{ $title }**. With another adventure, its place there is lost.
adventure-replace-confirm = Replace it
adventure-place-kept = 🔖 The table keeps its place. What its scene has already posted and brought on stays as it is.
adventure-waits = 🤖 The autopilot goes on from the first scene that you open. Nothing is posted until then.
adventure-place-lost = 🔖 The scene that was open is no longer in the file. The game stands as it was: open the next with `/adventure open`.
adventure-warnings = ⚠️ To check
adventure-scenes = Scenes
adventure-more-scenes = And { $count } more, which `/adventure open` finds by name.
adventure-notes = Your notes
adventure-button-preview = 👁️ What the table will see
preview-title = What the table will see
preview-cut = It is too long to show whole, so this stops before **{ $title }**.

## The narrator's view

button-adventure = ★ Adventure
adventure-button-open = 🎬 { $title }
adventure-button-vote = 🗳️ Let them choose
adventure-button-share = 📜 Share: { $title }
adventure-button-reveal = 👁️ Reveal the hidden
adventure-button-loot = 💰 Give the loot
adventure-button-take-back = ↩️ Take back
adventure-button-autopilot-on = 🤖 Hand over to the bot
adventure-button-autopilot-off = ✋ Stop the autopilot
adventure-menu-scenes = Open a scene
adventure-menu-tables = Roll on a table, in secret
prepared-hidden = 🔒 Hidden: { $names }
prepared-loot = 💰 Loot: { $things }
prepared-no-hero = ⚠️ No hero is here. Bring them with `/scene add`.
prepared-ways = Ways on
prepared-table = 🎲 { $name } ({ $dice })
prepared-row = { $totals } · { $text }
way-line = ▫️ { $way }
way-after-won = 🏆 Won: { $label }
way-after-lost = 🏳️ Lost: { $label }
way-to = → { $title }
way-cost = costs { $things }
way-needs = needs { $things }
way-check = check: { $test }
way-else = else → { $title }
way-lacking = **they lack { $things }**
way-failed = **failed**
way-ask = The heroes lack { $things }. If they go anyway, they pay what they have.
way-confirm = Go anyway
ways-put = The table has the vote. The way that it chooses opens by itself.
handout-shared = 📜 The table now has **{ $title }**.
handout-had = The table already has that.
loot-given = 💰 They have the loot.
taken-back = ↩️ The scene is taken back, and its posts are deleted. Whoever was here may have read them, and what it cancelled must be declared again.
take-back-gone = That can no longer be taken back. `/adventure open` goes to any scene.
take-back-played = A round has been played in this scene, so it cannot be taken back. `/adventure open` goes to any other.
take-back-changed = { $name } has changed since the scene opened, so it cannot be taken back. `/adventure open` goes to any other.
adventure-moved-on = The adventure has moved on since that button was made.
adventure-scene-gone = That scene is no longer in the adventure.

## For the table

way-question = { $count ->
        [one] When you are ready
       *[other] What do you do?
    }
way-on = Go on
way-back = Turn back
way-stop = End the adventure here
button-ways = 🧭 Choose
fight-on-not-alone = That is for a player who fights alone, while the bot narrates.
adventure-resumed = I try again.

## The narrator's seat

button-seat = ★ Narrator's seat
seat-ask = That is for the narrator, and you left that seat to play. If you go on, you may see the adventure's secrets. Changing anything gives you the seat back.
seat-confirm = Go on as narrator
seat-taken = You are a narrator again, and keep your hero.
button-seat-leave = 🎭 Only play
seat-left = You are a player again. **More…** gives you the narrator's seat back.
seat-needed = The autopilot is off, so the table needs its narrator.
autopilot-no-deadline = There is no deadline, so one silent player can hold everyone up.
autopilot-button-deadline = ⏰ Give each round 24 hours
