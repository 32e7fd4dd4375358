## Keeping someone out

cmd-campaign-ban = ban
    .about = ★ Keep someone out of the campaign
opt-campaign-ban-user = user
    .about = Who
opt-campaign-ban-undo = undo
    .about = Let them back in instead
ban-done = <@{ $user }> is banned from this campaign.
ban-lifted = <@{ $user }> can play here again.
ban-characters = Still in the story: { $names }.
ban-button-retire =
    { $count ->
        [one] Retire this character
       *[other] Retire these { $count } characters
    }
ban-nothing-to-retire = There is nobody left to retire, or the ban has been lifted.
ban-narrator = You cannot ban yourself or a narrator. To take the role from <@{ $user }>, use `/campaign narrator`.
ban-manager = <@{ $user }> has Manage Server, so a ban would not hold. Take that permission away first.
ban-not-banned = <@{ $user }> is not banned from this campaign.
ban-in-force = <@{ $user }> is banned from this campaign. A narrator can lift that with `/campaign ban`.
ban-outlives-erasure = A campaign that has banned you keeps your Discord id, and nothing else, for as long as the ban lasts.

## Where the bot cannot go

bot-not-invited = My commands were added to this server, but I was not, so I could post nothing. Someone with Manage Server must [invite me](<https://discord.com/oauth2/authorize?client_id={ $id }&scope=bot+applications.commands&permissions={ $permissions }>). Then try again.
bot-not-in-thread = I am not in the private thread <#{ $channel }>, so I could post nothing. Mention <@{ $bot }> in a message there, then try again.
cannot-post = You cannot send messages here, so I cannot post for you either.
post-held = ⚠️ I may not post here, so the table cannot see this yet. It is kept, and goes out once I am allowed to send messages.
too-many-waiting = { $limit } of your commands are still waiting their turn. Let them finish, then try again.

## Limits

quota-campaigns = This server already has { $limit } { $limit ->
        [one] campaign
       *[other] campaigns
    }, which is its limit. Delete one with `/campaign delete`, or ask the bot's host for more.
quota-space = That would take this server's campaigns past their { $limit } MB. Play goes on, but to add a campaign or a picture, delete an old one with `/campaign delete`, or ask the bot's host for more.
quota-living = A player can have { $limit } living characters in a campaign. Retire one with `/character retire` first.
quota-unplayed = { $limit } of your characters were retired or refused before they played, which is the limit. Ask a narrator to make the next one and give it to you.
archive-characters-left-out =
    { $count ->
        [one] One character's sheet did not fit in the file: { $names }.
       *[other] { $count } characters' sheets did not fit in the file, retired ones first: { $names }.
    }

## For the host

setting-server-campaign-limit = a whole number of campaigns, or 0 for no limit
setting-server-storage-mb = a whole number of megabytes, or 0 for no limit
database-older = The database { $database } comes from an earlier version of Narratrice. Start the bot once, which upgrades it.
campaigns-unknown = No campaign has the id { $id }. `narratrice campaigns` lists them.
campaigns-deleted = Deleted { $name }.
kept-changing = The round kept changing while I worked on it, so nothing was done. Try again.
