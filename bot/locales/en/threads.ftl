## A thread becomes a scene

thread-offer = This thread is not a scene, so nothing was played. If it becomes one, your character comes here to act, and the story keeps the posts from this one on.
thread-button-play = Play here
thread-opened = -# This thread is now a scene. Its posts go into the story from here on.
thread-button-earlier = Keep the earlier posts too
thread-read = This thread is a scene, and those posts are in the story.
thread-not-at-table = That is for those who play in this campaign. Join with `/character create`.
thread-posts-off = Ordinary posts are no longer read in this campaign. Use `/say` or `/act`.
thread-offer-old = That post is over a day old. To play here, use `/say` or `/act`.
thread-moved-on = The scene has moved on since. To keep an earlier post, hold it down and choose **Apps**, then **Add to story**.

## A thread leaves the story

thread-out-ask = What was played in <#{ $channel }> will leave the recap and the transcript. Nothing is erased, and you can bring it back. { $fate }
thread-out-cast = Its characters leave it, and what they have declared is dropped.
thread-out-fight = Its fight ends, its characters leave it, and what they have declared is dropped.
thread-out-heroes = The heroes go to <#{ $channel }>.
thread-out-confirm = Take it out
thread-out = <#{ $channel }> is out of the story: nothing there is read or played. `/campaign channel` brings it back.
thread-already-out = <#{ $channel }> is already out of the story.
thread-out-of-view = You cannot view <#{ $channel }>, so you cannot take it out of the story.
thread-left-out = This thread was taken out of the story, so play elsewhere. A narrator can bring it back with `/campaign channel`.
thread-back = <#{ $channel }> is part of the story again, but for what was said there meanwhile.
