## Any command

refused = ⚠️ { $reason }
incident = Something went wrong on my side. Try again; if it keeps happening, give the bot's host this incident id: `{ $id }`.
too-fast = That is more than { $limit } commands in 10 seconds. Wait a moment.
command-outdated = Your Discord has an old version of this command. Restart the app, then try again.
button-unknown = That button no longer does anything. `/help` says what you can do here.
form-late = I was too busy to open the form in time. Please ask again.
your-text = Your text, so that it is not lost
server-only = A campaign lives in a server's channel. Here, you can use `/roll` and `/odds`.
no-campaign = There is no campaign here. Go to your game's channel, or start one with `/campaign create`.
system-missing = This campaign plays “{ $system }”, which this bot does not have. Tell its host.
narrator-only = Only a narrator can do that. `/campaign show` says who they are.
steward-only = Only a narrator, or someone with Manage Server, can do that.
not-yours = { $name } is not your character.
character-out-of-view = { $name } is in a place that you cannot view.
character-is-pending = { $name } is waiting for the narrator's approval (`/character approve`).
character-is-retired = { $name } has left the campaign.
no-character = You have no character here yet. Make one with `/character create`.
no-character-narrator = Say for whom, with the `character` option.
which-character = You play { $candidates }. Say which with the `character` option, or choose with `/character use`.
what-character = character
what-action = action
what-system = game
what-rule = setting
what-using = skill, weapon, spell or item
what-detail = detail
what-difficulty = difficulty
side-heroes = heroes
side-foes = foes
with-note = { $text } ({ $note })
mention-user = <@{ $id }>
mention-channel = <#{ $id }>

## Campaigns

campaign-created = **{ $name }** is ready, playing { $system }. You are its narrator.
campaign-next = Next: your players tap **Join** or use `/character create`, and you bring on their foes with `/npc add`.
button-turn-on = Turn on: { $rule }
place-taken = **{ $name }** is already played here. Use another channel, or a thread.
place-inside = That place belongs to **{ $name }**. Taking it needs that campaign's narrator, or Manage Server.
place-in-use = Characters are playing in <#{ $channel }>. Move them first, with `/scene add` somewhere else.
place-bound = <#{ $channel }> is already bound to a campaign.
place-closed = You cannot post in <#{ $channel }>, so you cannot bind it.
place-not-ours = <#{ $channel }> is not bound to this campaign.
place-last = That is the campaign's only place. Bind another first.
place-added = <#{ $channel }> is now part of this campaign, with its threads and posts.
place-unbound = <#{ $channel }> is no longer part of this campaign.
narrator-added = <@{ $user }> is now a narrator.
narrator-removed = <@{ $user }> is not a narrator any more.
narrator-bot = A bot cannot narrate. Choose a person.
last-narrator = A campaign needs a narrator. Add another first.
overview-system = 🎲 { $system }
overview-narrators = 🎙️ Narrated by { $users }
overview-places = 📍 Played in { $places }
overview-scenes = Scenes
overview-scene = { $place }, round { $round }: { $names }
overview-nobody = Nobody is on stage yet.
overview-rules = House rules
overview-no-rule = None: the rules as written.
overview-problems = To fix
overview-missing = ⚠️ Here, the bot needs: { $permissions }.
overview-blocked = ⚠️ Posts are waiting, because Discord refuses them in <#{ $channel }>.
permission-view_channel = View Channel
permission-send_messages = Send Messages
permission-send_messages_in_threads = Send Messages in Threads
permission-embed_links = Embed Links
permission-attach_files = Attach Files
permission-read_message_history = Read Message History

## Settings

settings-title = Settings
settings-how = Change one with `/campaign settings rule: value:`.
setting-heading = { $label }: { $value }
setting-about = { $about } ({ $key })
setting-which = Say which setting, with the `rule` option.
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

## Scenes and story time

scene-opens = The table is open, playing { $system }.
scene-untitled = A new scene
scene-begins = 🎬 The scene changes
adventure-begins = 🎬 A new adventure begins
scene-begun = The scene is set. Bring NPCs on with `/npc add` or `/scene add`.
scene-empty = Nobody is in this scene yet. Use `/character create`, `/npc add` or `/scene add`.
cast-full = A scene holds { $limit } characters at most. Take some out with `/scene remove`.
in-a-fight = { $name } is in a fight in <#{ $channel }>, and cannot just walk away. Flee, or ask the narrator.
already-here = Already in this scene: { $names }.
enters = 🚪 { $names } { $count ->
        [one] enters
       *[other] enter
    } the scene
leaves = 🚪 { $names } { $count ->
        [one] leaves
       *[other] leave
    } the scene
kept-hidden = Players are told nothing of the hidden.
time-passes = ⏳ Time passes: { $span }
night-passes = 🌙 A night goes by
time-before-actions = An action is already declared for { $names }, and would be played after this time. To play it first, use `/round resolve`.
consumable-which = Which one? { $name } has { $choices }.
time-in-fight = There is a fight in <#{ $channel }>. End it with `/fight end` before time passes.
fight-started-by = ⚔️ { $name } starts a fight
fight-started = The fight is on. Set the order with `/fight order`.
fight-already = A fight is already on here.
fight-none = There is no fight here. Start one with `/fight start`.
fight-ended = The fight is over.
fight-order = 📋 The order is now: { $names }

## Prose and dice

narration-title = Narration
posted = Posted.
form-say = { $name }
speaker-private = { $name } is known only in a private place. Speak there, or use `/scene add` here first.
speaker-hidden = { $name } is hidden. Use `/npc reveal` first, or `/narrate`.
story-added = That post is now in the recap and the transcript.
story-already = That post is already in the story.
story-empty = Only a person's post with some text can go into the story.
check-title = { $number ->
        [0] Check
       *[other] Check · roll no. { $number }
    }
check-in-fight = In a fight, a test takes your action: use `/act action:skill`.
check-is-an-action = In a fight, a test takes your action: use `/act action:skill` (“{ $action }”).
check-needs-turn = Magic takes your action: use `/act action:cast`.
check-called = 🎲 The narrator calls for a check from { $name }: { $test }
check-call-sent = Called for: { $name }. To roll in their place or to call it off, tap **Roll** yourself.
check-answered = That check has been rolled, or is no longer called for.
call-npc = { $name } has no player to call on. Roll it without `call`.
kept-secret = 🔒 Only you and the narrators know. Find it again with `/recap secrets:True`.
roll-title = { $number ->
        [0] Roll
       *[other] Roll no. { $number }
    }
roll-comment = 💬 { $comment }
roll-number = 📖 { $title }
roll-number-secret = 🔒 { $title }, known to you and the narrators
button-roll = 🎲 Roll
button-join = Join

## Help and recap

help-title = Narratrice
help-nowhere = I run play-by-post games: players declare when they can, and the narrator resolves the round.
    No campaign is played here. Start one in a server's channel with `/campaign create`. The games: { $systems }.
    `/roll` and `/odds` work anywhere.
next-create = 👉 Join the game with `/character create`.
next-approval = 👉 Your character is waiting for the narrator's approval.
next-declare = 👉 Round { $round } is waiting for { $names } in <#{ $channel }>: use the board's buttons, or `/act`.
next-dead = 👉 Your character is dead. You can play another with `/character create`.
next-wait = 👉 Nothing is awaited of you for now.
next-away = 👉 You are away. Come back with `/away`.
next-approve = 👉 Waiting for your `/character approve`: { $names }.
next-players = 👉 Have your players use `/character create` here. You can play one too.
next-npc = 👉 Set the scene with `/narrate`, and bring on NPCs with `/npc add`.
next-first-round = 👉 Players declare with the board's buttons, or `/act`. Then **★ Review**, or `/round resolve`, resolves the round.
next-resolve = 👉 When the players have posted, tap **★ Review** on the board to resolve the round.
inbox-count = { $count ->
        [0] 📭 Nothing is waiting for you.
        [one] 📬 One message is waiting for you.
       *[other] 📬 { $count } messages are waiting for you.
    }
inbox-dm-on = You also get such messages by DM.
inbox-answer-there = To answer, use `/recap` in the campaign's channel.
inbox-dm-off = Private messages are shown at your next command. `/inbox dm:True` sends them by DM too.
