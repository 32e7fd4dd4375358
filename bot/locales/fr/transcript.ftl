## Ce que seul Discord sait afficher, tel que le récit le dit

transcript-the-narrator = MJ
transcript-some-people = certaines personnes
transcript-some-day = un jour
transcript-moment = { $date } à { $hour } h { $minute } UTC

## Le livre

transcript-emoji = ({ $name })
transcript-full = Avec les dés et les comptes
transcript-chapter = Chapitre { $number }
transcript-sequel = { $title } (suite)
transcript-prologue = Prologue
transcript-interlude = Autour de la table
transcript-died = y a laissé la vie
transcript-left = a quitté l’histoire
transcript-day = Jour { $number }
transcript-next-day = Le lendemain
transcript-later = { $span } plus tard
transcript-night-passes = La nuit passe.
transcript-time-passes = Le temps passe : { $span }.
transcript-likewise = De même pour { $names }.
transcript-end = Fin
retire-done-story = { $name } quitte l’histoire.
ban-retired-story = { ET($names) } { $count ->
        [one] quitte
       *[other] quittent
    } l’histoire.
npc-appears-story = { ET($names) } { $count ->
        [one] apparaît
       *[other] apparaissent
    }.
