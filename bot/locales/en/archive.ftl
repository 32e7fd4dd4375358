## Commands

cmd-campaign-export = export
    .about = ★ Get the whole campaign as one file, to keep or to move
cmd-campaign-import = import
    .about = Go on here with an exported campaign
opt-campaign-import-file = file
    .about = The file that /campaign export gave you
cmd-campaign-transcript = transcript
    .about = Get the story so far, to read or to print
opt-campaign-transcript-format = format
    .about = A web page, by default, or Markdown
opt-campaign-transcript-secrets = secrets
    .about = ★ Include the secrets
cmd-campaign-delete = delete
    .about = ★ Delete the campaign, after an offer to export it
cmd-scene-resume = resume
    .about = ★ Go on here with a scene of an imported campaign
opt-scene-resume-scene = scene
    .about = Which scene, if several are waiting
cmd-privacy = privacy
    .about = See, export or erase your data

## Exporting and importing

archive-exported = Here is **{ $name }**. To go on with it elsewhere, use `/campaign import` in a place with no campaign.
archive-keep-private = 🔒 The file holds your secrets and the players' Discord ids. Keep it to yourself.
archive-old-left-out = To fit in { $limit } MB, it leaves out the oldest history ({ $count ->
        [one] one entry
       *[other] { $count } entries
    }). The transcript and the host's backups keep it all.
archive-portraits-left-out = It had no room for { $count ->
        [one] one portrait
       *[other] { $count } portraits
    }.
archive-export-too-big = The sheets and scenes alone are more than a campaign file holds ({ $limit } MB unpacked). Ask the bot's host for a backup.
archive-imported = **{ $name }** ({ $system }) goes on here, and you are its narrator.
archive-players-keep = Players keep their characters. Nobody is pinged until they have played here.
archive-user = <@{ $user }>
archive-other-narrators = The file also names as narrators: { $users }. You can change that with `/campaign narrator`.
archive-scenes-waiting = { $count ->
        [one] One other scene is waiting for a place
       *[other] { $count } other scenes are waiting for a place
    }: use `/scene resume` in a thread, or in a channel added with `/campaign channel`.
archive-history-partial = The export had left out the oldest history ({ $count ->
        [one] one entry
       *[other] { $count } entries
    }).
archive-too-big = A campaign file is { $limit } MB at most, and this one is bigger. Send the file just as `/campaign export` gave it.
archive-unpacks-too-big = A campaign file unpacks to { $limit } MB at most, and this one unpacks to more. Export the campaign again.
archive-present-too-big = A campaign's sheets and scenes take { $limit } MB at most, and this file has more. Export the campaign again.
archive-too-many = This file has more than { $limit } { $what ->
        [0] characters
        [1] characters in one scene
        [2] members
       *[3] scenes
    }, which is the limit. Nothing was imported.
archive-other-format = This is not a campaign file. Send the one that `/campaign export` gave you; sheets go to `/character import`.
archive-newer = This file is { $format } version { $found }, and this bot reads up to version { $version }. Ask its host to update it.
archive-damaged = This file is damaged or cut short, so nothing was imported. Download or export it again.
archive-system = This campaign is played with “{ $found }”, which this bot does not have. It has: { $systems }.
archive-invalid = This file holds something that no campaign can ({ $where }), so nothing was imported. Export the campaign again.
archive-invalid-line = Line { $line } of this file cannot be read ({ $where }), so nothing was imported. Export the campaign again.
archive-download-failed = Discord did not hand the file over. Try again.
archive-too-slow = The import took too long, and was dropped. Try again.
archive-mend-imported = The last round was resolved before the campaign was imported, so it cannot be corrected or reopened. Use `/adjust` instead.

## Scenes that wait for a place

resume-round = round { $round }
resume-what = waiting scene
resume-which = Which scene goes on here?
resume-nothing = No scene is waiting for a place. Only an imported campaign has such scenes.
resume-occupied = This place has a cast of its own. Use `/scene resume` in a new thread, or in a channel added with `/campaign channel`.
resume-private = **{ $scene }** was played in a private thread or channel. If it goes on here, all who can see this place can read its past. To avoid that, bring its characters with `/scene add`.
resume-confirm = Go on here
archive-closed = The file would hold what was played in { $places }, which you cannot see. Ask to be let in, or have a narrator who can see it export the campaign.
resume-done = **{ $scene }** goes on here.
resume-before-time = A scene that has had no place since the import is in a fight. Give it one with `/scene resume`, and end the fight first.

## Deleting

delete-ask = Delete **{ $name }** for good, with all its characters and its whole history? This cannot be undone. What is already posted on Discord stays there.
delete-export-first = Export it first if you might want it back.
delete-export-is-narrators = An export holds the campaign's secrets, so only a narrator can make one. Ask one first, or become one with `/campaign narrator`.
delete-export = Export first
delete-confirm = Delete for good
delete-stale = That button was for another campaign. Use `/campaign delete` again.
delete-done = **{ $name }** is deleted.

## The transcript

transcript-web = Web page
transcript-markdown = Markdown
transcript-what = format
transcript-ready = Here is the story of **{ $name }**. Download it to read it.
transcript-has-closed = It includes scenes that not everyone here can see.
transcript-to-share = Copy without them
transcript-has-secrets = 🔒 This version has the secrets. Keep it to yourself.
transcript-continues = The story is too long for one file, and goes on in the next volume.
transcript-secrets-refused = Only a narrator can have the secrets. Leave `secrets` empty for the players' version.
transcript-volume = Volume { $number }
transcript-with-secrets = The narrator's copy, with the secrets
transcript-contents = Contents
transcript-changes = After the round
transcript-secret = Secret
transcript-dice = Show the dice
transcript-someone = someone
transcript-somewhere = another place
transcript-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Privacy

privacy-title = Your data
privacy-policy = To run your games, the bot keeps your Discord id, your characters, and what you declare, write and roll through it. It keeps an ordinary post only if it is added to the story, or if you play in a campaign whose `posts` setting is on.
privacy-retention = All of it goes when you erase it, when the campaign is deleted, or { $days } days after the bot is removed from the server.
privacy-nothing = The bot keeps nothing about you.
privacy-narrator = You are a narrator.
privacy-player = You have a seat at the table.
privacy-characters = Characters: { $names }
privacy-adventure = The adventure that you brought: { $title }
privacy-entries = Journal entries by you: { $count }
privacy-export = Export my data
privacy-exported = Here is what the bot keeps about you.
privacy-too-big = Your data is more than the { $limit } MB that Discord lets the bot send. Ask the bot's host for a copy.
privacy-erase = Erase my data…
privacy-confirm = Erase for good
privacy-ask = Erase your data from **every** campaign? Your characters leave play and lose their names, lists and portraits. Your prose, your letters and your Discord id are deleted. This cannot be undone.
privacy-ask-kept = The others keep their game: the dice and outcomes, what they wrote, what you gave them, and the NPCs, items and titles of the campaign. What is already posted on Discord stays there.
privacy-ask-alone = Nobody else plays in **{ $name }**, so it will be deleted.
privacy-ask-last-narrator = You are the only narrator of **{ $name }**. Name another first with `/campaign narrator`, or it will wait for someone with Manage Server to do so.
privacy-ask-adventure = You brought **{ $title }** to **{ $name }**. It will be deleted, with its scenes' titles, narration and handouts, and the table cannot go on with it.
privacy-ask-lent = On loan, and so left to whoever plays { $count ->
        [one] it
       *[other] them
    }: { $names }. End the loan first with `/character lend` if that is not what you want.
privacy-erased = Your data is erased.
privacy-alias = Anonymous

privacy-backups =
    { $days ->
        [0] Erased data stays in any backup that the bot’s host keeps.
        [one] Erased data stays in the bot’s daily backup for a day, and in any other that its host keeps.
       *[other] Erased data stays in the bot’s daily backups for { $days } days, and in any other that its host keeps.
    }
