privacy-backups =
    { $days ->
        [0] Erased data stays in any backup that the bot’s host keeps.
        [one] Erased data stays in the bot’s daily backup for a day, and in any other that its host keeps.
       *[other] Erased data stays in the bot’s daily backups for { $days } days, and in any other that its host keeps.
    }
