moment-unreadable = Je ne suis pas sûre de comprendre « { $typed } ». Donnez une durée comme `3 jours`, ou un moment comme `demain 20h`, `lundi` ou `14 mars 18h Paris`.
moment-which-half = { $hour } h ou { $later } h ? Écrivez `{ $hour }h` ou `{ $later }h`.
moment-which-month = Dans { $first }/{ $second }, je ne distingue pas le jour du mois. Nommez le mois, comme dans `14 mars`.
moment-wrong-weekday = Cette date ne tombe pas ce jour de la semaine. Donnez l’un ou l’autre.
moment-as-length = J’ai compris une durée, à compter de maintenant. Pour une heure de la journée, écrivez `à { $hour }h{ $minute }`.
moment-hour-assumed = Faute d’heure précise, j’ai retenu { $hour }.
moment-zone = Soit { $hour } dans le fuseau { $zone }.
deadline-out-of-range = Cela donne le <t:{ $at }:f> (<t:{ $at }:R>), or une échéance se fixe entre 10 minutes et 90 jours à l’avance. { $notes }
deadline-round-over = Cette échéance valait pour le tour { $round }, qui n’est plus le tour en cours. Fixez-en une nouvelle avec `/tour échéance`.

## Fuseaux horaires

zone-which = 🕗 Quel est votre fuseau horaire ?
zone-which-for = 🕗 « { $typed } », dans quel fuseau horaire ? Choisissez le vôtre, je m’en souviendrai.
zone-option = { $zone } · { $hour }
zone-menu = D’autres villes
zone-other = Autre…
zone-form = Votre fuseau horaire
zone-field = Une grande ville à votre heure, ou un pays
zone-field-hint = Lisbonne, Maroc, Nouméa, UTC+2
zone-change = Changer de fuseau horaire
zone-kept = Je retiens votre fuseau horaire : { $zone }, où il est { $hour }.
zone-yours = Votre fuseau horaire : { $zone }, où il est { $hour }.
zone-unknown = Je ne connais aucun fuseau horaire du nom de « { $typed } ». Donnez une capitale ou une grande ville à votre heure, ou un décalage comme `UTC+2`.
zone-doubtful = « { $typed } » désigne plusieurs fuseaux horaires. Donnez plutôt une ville : { $cities }.
zone-country = Ce pays a plusieurs fuseaux horaires. Donnez la ville qui est à votre heure : { $cities }.
zone-no-seat = Vous n’êtes dans aucune campagne : je ne retiens donc pas de fuseau horaire pour vous.
