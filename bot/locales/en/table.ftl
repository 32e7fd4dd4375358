## Any command

incident = Something went wrong on my side. Try again; if it keeps happening, give the bot's host this incident id: `{ $id }`.
too-fast = That is more than { $limit } commands in 10 seconds. Wait a moment.
command-outdated = Your Discord has an old version of this command. Restart the app, then try again.
button-unknown = That button no longer does anything. `/help` says what you can do here.
your-text = Your text, so that it is not lost
server-only = A campaign lives in a server's channel. Here, you can use `/roll` and `/odds`.
steward-only = Only a narrator, or someone with Manage Server, can do that.
what-system = game
what-rule = setting
mention-user = <@{ $id }>

## Campaigns

campaign-created = **{ $name }** is ready, playing { $system }. You are its narrator.
campaign-next = Next: your players tap **Join** or use `/character create`, and you bring on their foes with `/npc add`.
campaign-posts = ✍️ With **ordinary posts**, players simply write their turns here. I then read what the table writes in this campaign, and keep it in its story.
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

## Scenes and story time

scene-begun = The scene is set. Bring NPCs on with `/npc add` or `/scene add`.
scene-new-in-fight = A fight is on here. A new scene would end it, and drop the blows that are declared.
scene-new-drops = The NPCs would leave, which drops what is declared for { $names }. To play it first, use `/round resolve`.
scene-new-confirm = Begin the new scene
scene-empty = Nobody is in this scene yet. Use `/character create`, `/npc add` or `/scene add`.
already-here = Already in this scene: { $names }.
kept-hidden = Players are told nothing of the hidden.
time-before-actions = An action is already declared for { $names }, and would be played after this time. To play it first, use `/round resolve`.
time-in-fight = There is a fight in <#{ $channel }>. End it with `/fight end` before time passes.
fight-started = The fight is on. Set the order with `/fight order`.
fight-already = A fight is already on here.
fight-none = There is no fight here. Start one with `/fight start`.
fight-ended = The fight is over.
fight-ended-dropping = The fight is over. What was declared for it is dropped: { $names }.

## Prose and dice

posted = Posted.
form-say = { $name }
speaker-private = { $name } is known only in a private place. Speak there, or use `/scene add` here first.
speaker-hidden = { $name } is hidden. Use `/npc reveal` first, or `/narrate`.
story-added = That post is now in the recap and the transcript.
story-already = That post is already in the story.
story-empty = Only a person's post with some text can go into the story.
check-call-sent = Called for: { $name }. To roll in their place or to call it off, tap **Roll** yourself.
check-answered = That check has been rolled, or is no longer called for.
kept-secret = 🔒 Only you and the narrators know. Find it again with `/recap secrets:True`.
roll-number = 📖 { $title }
roll-number-secret = 🔒 { $title }, known to you and the narrators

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
next-heroes = 👉 No hero is here. To play here, bring some in with `/scene add`.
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
inbox-dm-off = Private messages are shown at your next command. `/inbox dm:True` sends them by DM too.
