## Le message d’un personnage

turn-void = ⏪ Prise { $take }, annulée
turn-empty = Le formulaire était vide : rien n’a été publié.
turn-needs-action = Vous avez choisi une cible ou un moyen, mais aucune action.
turn-still-awaited = ⏳ Le tour attend toujours une action de { $name }.
prose-removed = ✍️ { $name } : votre texte est retiré.
secret-prose-kept = 🔒 Le texte écrit en secret est conservé, sans être publié. Pour le publier, touchez **Ajouter du texte**.
field-text-secret = 🔒 Votre texte, en secret
field-text-public = Votre texte, que tout le monde va lire

archive-pictures-left-out = La place a manqué pour { $count ->
        [one] une image
       *[other] les { $count } images les plus anciennes
    }.

## Les voix

say-for-whom = Dites qui parle : `personnage` s’il a une fiche, `voix` pour tout autre nom. Pour votre propre récit, utilisez `/narrer`.
voice-narrator-only = Seul un MJ peut parler sous n’importe quel nom. Laissez `voix` vide pour faire parler votre personnage.
voice-or-character = Choisissez `personnage` ou `voix`, pas les deux.
voice-portrait = Cette image est désormais le portrait de { $name }.

## Modifier et supprimer un message

form-edit-post = Modifier le texte
post-edited = ✍️ Le message est modifié.
post-edited-in-story = ✍️ Le résumé et le récit ont le nouveau texte. Quant au message, seul son auteur peut le modifier.
post-deleted = 🗑️ Le message est supprimé.
post-deleted-in-story = 🗑️ Ce texte ne figure plus dans le résumé ni dans le récit. Quant au message, ce n’est pas à moi de le supprimer.
post-deleted-text = Son texte, si vous voulez le reprendre
post-declaration-stands = Ce qu’il déclarait tient toujours.
post-not-in-story = Ce message ne fait pas partie de l’histoire.
post-not-prose = Seul le texte de quelqu’un peut être modifié ou supprimé. S’il tient sur deux messages, choisissez le premier.
post-is-report = Un compte rendu ne change jamais, car il scelle les dés du tour suivant. Complétez-le avec `/narrer`, ou reprenez le tour avec `/tour corriger`.
post-not-yours = Seul son auteur ou un MJ peut changer ce message.

## Commandes

opt-say-voice = voix
    .about = ★ N’importe quel nom, sans fiche. La campagne s’en souvient
opt-say-image = image
    .about = Une image pour ce message. Avec « voix », le portrait de ce nom
opt-narrate-image = image
    .about = Une image pour ce message
cmd-edit-post = Modifier le texte
cmd-delete-post = Supprimer le texte
