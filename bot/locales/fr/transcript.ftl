## Ce que seul Discord sait afficher, tel que le récit le dit

transcript-the-narrator = MJ
transcript-some-people = certaines personnes
transcript-some-day = un jour
transcript-moment = { $date } à { $hour } h { $minute } UTC
