cli-progress = { $percent }% done…
file-unopened = Cannot open { $file } ({ $reason }). Check its name and permissions.

## Settings

setting-invalid = { $name } must be { $wanted }. Correct it in the environment or in .env.
setting-file-encoding = Cannot read { $file }. Save it again as UTF-8.
setting-line = Line { $line } of { $file } cannot be read. Write it as { $name }=value, with both quotes or none, or start it with # to make it a comment.
setting-misspelt = { $name } is not a setting: did you mean { $meant }? Correct it in the environment or in .env. If it is another program’s, set { $meant } too.
setting-twice = { $name } has two values in .env, on lines { $first } and { $second }. Keep one.
setting-garbled = { $name } would be misread: it holds an unseen character, or a backslash between quotes. Type it again in .env, without quotes.
setting-variable-unset = { $name } uses the variable { $variable }, which is not set. Write its value in full in .env.
setting-path-variable = { $name } uses a variable or a ~ that stands for nothing here. Write the path in full.
setting-path-invalid = { $name } does not give a path that this machine can have. Correct it in the environment or in .env.
setting-path-twofold = { $name } means { $meant }, but { $typed } exists and may hold your games. Move that one to the first place, or remove it.
setting-backup-days = a whole number of days, or 0 for no automatic backup
setting-discord-token = the bot’s token alone, with no space or accent in it
setting-database-url = a database URL
setting-data-dir = a folder
setting-discord-api-url = an http:// or https:// address that includes /api/v10
setting-discord-gateway-url = a ws:// or wss:// address
setting-shard-count = a whole number, 1 or more
setting-shard-ids = a list such as 0,1 whose numbers are all below SHARD_COUNT, which must be set too
setting-command-rate-limit = a whole number of commands per 10 seconds, or 0 for no limit
setting-health-port = a port number, from 1 to 65535
setting-log-level = DEBUG, INFO, WARNING or ERROR

## Discord

token-how = To get one, open https://discord.com/developers/applications, create or pick your application, and press Reset Token on its Bot page. Then put the line DISCORD_TOKEN=your-token in a file named .env in this folder.
token-missing = DISCORD_TOKEN is not set: the bot needs a token. { token-how } To try it without one, run `narratrice demo`.
token-refused = Discord refused the token in DISCORD_TOKEN: the bot needs a new one. { token-how }
token-without-id = DISCORD_TOKEN does not look like a bot’s token. { token-how }
discord-unreachable = Cannot reach Discord ({ $reason }). Check the network, and DISCORD_API_URL if it is set, then start again.
discord-shards = Discord refused these shards (code { $code }). Check SHARD_COUNT and SHARD_IDS, or leave both unset.
discord-closed = Discord closed the connection (code { $code }). Nothing is lost: start the bot again.

## The database

database-url-invalid = That database URL cannot be used. Write DATABASE_URL, or the URL to transfer to, as sqlite:///path/to/narratrice.db or postgresql://user:password@host/name. In a password, write @ as %40.
database-no-driver = PostgreSQL needs the `postgres` extra. In Narratrice’s folder, run `pip install ".{ "[" }postgres{ "]" }"`.
database-unreachable = Cannot connect to the database { $database } ({ $reason }). Check that the server is running, and the URL’s host, name and password.
database-absent = There is no Narratrice database at { $database }. Check the path, or DATABASE_URL.
database-in-use = The database { $database } is already in use by another process. Stop the bot that is running on it, then try again.
database-url-timeout = In DATABASE_URL, or the URL to transfer to, connect_timeout must be a whole number of seconds.
database-unmet = The PostgreSQL driver cannot enforce this part of DATABASE_URL, and goes without it: { $names }. To have the server’s identity checked, use sslmode=verify-full and sslrootcert=system, or your provider’s certificate.
shard-in-use = Shard { $shard } of { $database } is already in use by another process. Stop that one, or give each process the same SHARD_COUNT and its own SHARD_IDS.
shards-other-count = { $database } is already in use by another process, whose SHARD_COUNT is { $count }. Give them all the same, and stop them all to change it.
database-locked = The database { $database } is locked by another program. Close that program, then try again.
database-damaged = { $database } is damaged, or is not a database ({ $reason }). It was left as it is. Bring back a sound backup with `narratrice restore FILE`.
database-failed = Cannot use the database { $database } ({ $reason }). Check its path, its permissions and the free disk space.
database-foreign = { $database } holds another program’s tables, and was left as it is. Narratrice needs a database of its own.
database-newer = The database { $database } comes from a newer version of Narratrice (revision { $revision }), and was left as it is. Upgrade Narratrice, or restore a backup made by this version (on PostgreSQL, into an empty database).
database-orphans = Some rows of { $database } would be left without their parent, so nothing was changed. Restore a backup, or report this as a bug.

## Backups and transfers

backup-exists = { $file } already exists, and a backup never overwrites. Choose another name.
backup-no-room = The disk of { $folder } is too full for another backup. Free some space, or lower BACKUP_DAYS and delete the oldest.
backup-done = Saved { $database } as { $file }.
restore-done = Restored { $database } from { $file }.
restore-kept = What it replaced is kept as { $file }.
transfer-same = { $database } is the database in use. Give the URL of an empty one.
transfer-not-empty = { $database } already holds campaigns, and was left as it is. Give the URL of an empty database.
transfer-differs = The copy of the table { $table } differs from the original, so it was undone. Check that the new database uses UTF-8 and has no triggers.
transfer-done = Rows copied to { $database } and checked: { $rows }. Set DATABASE_URL to its URL, then start the bot.

## Health

health-no-port = HEALTH_PORT is not set. Give the same free port to the bot and to this command.
health-port-taken = Port { $port } is taken. Set HEALTH_PORT to a free one: each process needs its own.
health-ok = Healthy: the bot is connected to Discord, and its database answers.
health-gateway = Unhealthy: the bot is not connected to Discord. See its log.
health-database = Unhealthy: the bot’s database does not answer. See its log.
health-silent = Unhealthy: no bot answers on port { $port }.

## A round's record

record-rounds =
    { $count ->
        [1] Round { $first }
       *[other] Rounds { $first } to { $last }
    }{ $take ->
        [1] { "" }
       *[other] , take { $take }
    }
record-passes =
    { "**" }{ $rounds }: verified.** The seed matches its seal, and { $count ->
        [0] no die was rolled in the open
        [one] the one die matches the seed
       *[other] all { $count } dice match the seed
    }.
record-compare = Check that this seal is the one posted before the round: `{ $hash }`
record-unannounced = **The seal had not been posted when these dice were drawn**, so nothing shows that they were fixed in advance: `{ $hash }`
record-scope = This covers the faces of open dice, not the scores added to them. It does not stop a host who reads the database.
record-fails = **{ $rounds }: verification failed.**
record-wrong-seed = The seed does not match the seal.
record-wrong-face = Die { $label } is recorded as { $recorded }, but the seed gives { $derived }.
record-wrong-round = Die { $label } belongs to another round.
record-repeated = Die { $label } is listed more than once.
record-more = Other faults: { $count }.
record-too-big = This file is over { $limit } MB, which no round’s record is. Use the file that `/round verify` attaches.
record-not-json = This file is not valid JSON (line { $line }). Download the file that `/round verify` attaches again.
record-foreign = This file is not a round’s record. Use the file that `/round verify` attaches.
record-newer = This record is in format { $version }, from a newer version of Narratrice. Upgrade to check it.
record-field = The record’s field { $field } is missing, repeated or invalid. Download the file that `/round verify` attaches again.
