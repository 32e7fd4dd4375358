delivery-blocked = My posts are not getting through
delivery-gone = The channel <#{ $channel }> no longer exists. Its characters are safe: bring them into another of the campaign’s channels with `/scene add`.
delivery-no-access = I cannot see <#{ $channel }>. Give me **View Channel** there. If it is a private thread, mention me in it.
delivery-no-permission = I may not post in <#{ $channel }>. Give me **Send Messages**, **Send Messages in Threads**, **Embed Links**, **Attach Files** and **Read Message History** there.
delivery-locked = The thread <#{ $channel }> is locked. Unlock it, or bring its characters into another channel with `/scene add`.
delivery-refused = Discord refuses my posts in <#{ $channel }> (error { $code }). `/campaign show` lists the permissions that I lack there.
delivery-kept = Nothing is lost. The posts are waiting, and go out in order as soon as they can. `/recap` shows them meanwhile.
delivery-stub = Discord refused this post. `/recap` shows it.
