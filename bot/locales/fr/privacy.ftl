privacy-backups =
    { $days ->
        [0] Ce qui est effacé reste dans les sauvegardes que l’hébergeur du bot conserve.
        [one] Ce qui est effacé reste un jour dans la sauvegarde quotidienne du bot, ainsi que dans celles que son hébergeur conserve.
       *[other] Ce qui est effacé reste { $days } jours dans les sauvegardes quotidiennes du bot, ainsi que dans celles que son hébergeur conserve.
    }
