## Le réglage

posts-unavailable = Je ne peux pas lire les messages ordinaires chez cet hébergeur. Il doit d’abord définir `READ_MESSAGES=true`.
posts-unread = Discord ne m’a pas encore transmis ce qui s’est écrit ici en mon absence : rien n’a été fait. Réessayez dans un instant.
setting-read-messages = true ou false
discord-intent = Discord a refusé l’intent Message Content, que demande READ_MESSAGES. Ouvrez https://discord.com/developers/applications, choisissez votre application, activez « Message Content Intent » sous « Privileged Gateway Intents » dans sa page « Bot », puis relancez le bot. Ou retirez READ_MESSAGES : tout le reste fonctionne sans.

## Les réponses

asked-not-yours = C’est réservé à l’auteur du message et aux MJ.
asked-not-your-ballot = Seule la personne qui a écrit ce message peut en faire un vote.
asked-over = Cette question a déjà sa réponse, ou son tour est terminé.
asked-dropped = Entendu : ce n’est pas joué.

## Pour les MJ

review-unheard = ✍️ **a écrit sans déclarer**
wrote-undeclared = ✍️ { ET($names) } { $count ->
        [one] a
       *[other] ont
    } écrit sans déclarer. Si j’ai deviné quelque chose, la revue le propose.

## /confidentialité

privacy-posts = Vos messages ordinaires dans ses salons entrent dans son récit, tant que vous ne les supprimez pas.
