## A character's post

turn-void = ⏪ Take { $take }, undone
turn-empty = The form was empty, so nothing was posted.
turn-needs-action = You chose a target or something to use, but no action.
turn-still-awaited = ⏳ The round still waits for an action from { $name }.
prose-removed = ✍️ { $name }: your prose is removed.
secret-prose-kept = 🔒 The prose that you wrote in secret is kept, and is not posted. Tap **Add prose** to post it.
field-text-secret = 🔒 Your prose, in secret
field-text-public = Your prose, which everyone will now read

archive-pictures-left-out = It had no room for { $count ->
        [one] one picture
       *[other] the { $count } oldest pictures
    }.

## Voices

say-for-whom = Say who speaks: `character` for someone with a sheet, `as` for any other name. `/narrate` is for your own voice.
voice-narrator-only = Only a narrator can speak under any name. Leave `as` empty to speak as your character.
voice-or-character = Use `character` or `as`, not both.
voice-portrait = That picture is now the portrait of { $name }.

## Editing and deleting a post

form-edit-post = Edit post
post-edited = ✍️ The post is edited.
post-edited-in-story = ✍️ The recap and the transcript have the new text. Only its author can edit the message itself.
post-deleted = 🗑️ The post is deleted.
post-deleted-in-story = 🗑️ The post is out of the recap and the transcript. The message itself is not mine to delete.
post-deleted-text = Its text, in case you want it back
post-declaration-stands = What it declared stands.
post-not-in-story = That message is not in the story.
post-not-prose = Only someone's prose can be edited or deleted. If a long post took two messages, use the first.
post-is-report = A report never changes, since it seals the next round's dice. Add to it with `/narrate`, or mend the round with `/round correct`.
post-not-yours = Only its author or a narrator can change that post.

## Commands

opt-say-voice = as
    .about = ★ Any name, with no sheet. The campaign remembers it
opt-say-image = image
    .about = A picture for this post. With “as”, that name's portrait
opt-narrate-image = image
    .about = A picture for this post
cmd-edit-post = Edit post
cmd-delete-post = Delete post
