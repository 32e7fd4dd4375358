link = [{ $label }](https://discord.com/channels/{ $path })
# The unseen character keeps a bar at the end of the line from joining those that close it.
spoiler = ||{ $line }{ "\u200B" }||
spoiler-alert = 🙈 Un spoiler

page-number = Page { $page } sur { $count }
page-letters = 📬 { $count ->
        [one] Un message vous attend plus loin
       *[other] { $count } messages vous attendent plus loin
    }
page-previous = ◀ Précédente
page-next = Suivante ▶
page-expired = Je n’ai plus les autres pages de cette réponse. Redemandez-la.

form-too-late = J’étais trop occupée pour ouvrir le formulaire à temps.
form-blank = Le formulaire était vide : rien n’a été fait.
form-next = Il reste une chose à préciser.
draft-open = Ouvrir le formulaire
draft-reopen = Reprendre ma saisie
draft-title = Votre texte
draft-overflow = La fin, qui dépasse la limite
draft-unchanged = Comme vous l’avez choisi
draft-expired = Je n’ai plus ce formulaire. Copiez votre texte dans ma réponse, puis recommencez.

## Quand Discord ou la base de données fait défaut

delivery-stub = Discord a refusé ce message. Vous pouvez le lire avec `/résumé`.
delivery-stopping = Je redémarre : rien n’a été fait. Réessayez dans une minute.
delivery-storage = Ma base de données ne répond pas : elle est peut-être occupée, pleine ou injoignable. Réessayez dans un instant ; si cela se répète, donnez ce numéro à l’hébergeur du bot : `{ $id }`.
delivery-no-upload = Discord a refusé l’image ou le fichier qui accompagne cette réponse.
