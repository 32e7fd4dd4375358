## Le réglage

rule-posts = Messages ordinaires
    .about = Ce que les joueurs écrivent dans Discord entre dans le récit, et [attaque Garde 1] déclare
posts-on =
    Si vous êtes à cette table, ce que vous écrivez dans ses salons et ses fils entre désormais dans le récit. Commencez par `((` ou `//` pour parler hors jeu. Les détails sont dans `/confidentialité`.
    Jouez entre crochets : `[attaque Garde 1]`, `[va derrière le puits]`, `[test Escalade]`, `[2d6+3]`.
posts-off = Je ne lis plus ce que vous écrivez ici. Jouez avec les boutons du tableau.
posts-unavailable = Je ne peux pas lire les messages ordinaires chez cet hébergeur. Il doit d’abord définir `READ_MESSAGES=true`.
posts-unread = Discord ne m’a pas encore transmis ce qui s’est écrit ici en mon absence : rien n’a été fait. Réessayez dans un instant.
setting-read-messages = true ou false
discord-intent = Discord a refusé l’intent Message Content, que demande READ_MESSAGES. Ouvrez https://discord.com/developers/applications, choisissez votre application, activez « Message Content Intent » sous « Privileged Gateway Intents » dans sa page « Bot », puis relancez le bot. Ou retirez READ_MESSAGES : tout le reste fonctionne sans.

## Les réponses

bracket-refused = ⚠️ **[{ $bracket }]** { $reason }
bracket-secret-reason = C’est impossible pour l’instant.
bracket-button-why = Pourquoi ?
bracket-not-yours = Seuls l’auteur du message et les MJ peuvent savoir pourquoi.
bracket-mend = Corrigez votre message, et cette réponse disparaîtra.
bracket-too-many = Un message ne peut pas jouer plus de { $limit } crochets.
bracket-no-character = Les crochets font agir votre propre personnage. Pour un PNJ, ou un héros confié au MJ, utilisez `/agir`.
bracket-pending = { $name } attend l’accord du MJ : rien n’est donc joué pour l’instant. Votre message reste dans le récit.
bracket-elsewhere = { $name } a déjà fort à faire dans une autre scène.
bracket-skill = Ce n’est pas sur la fiche. Vouliez-vous dire **{ $skills }** ? Sinon, utilisez `/test`.

## Les mots admis entre crochets, dans toute campagne, en plus des noms des actions du jeu

bracket-move = va, vais, je vais, aller, bouge, bouger, déplacement, se déplace, me déplace, je me déplace, déplacer
bracket-check = test, tester, test de, jet de
bracket-roll = jet, lance, lancer
bracket-on = sur, contre
bracket-with = avec
bracket-action-attack = attaque, attaquer, j’attaque, frappe, je frappe
bracket-action-cast = lance, lancer, je lance
bracket-action-defend = défense, défend, se défend, me défends, je me défends, pare
bracket-action-protect = protège, protéger, je protège

## /confidentialité

privacy-posts = Vos messages ordinaires dans ses salons entrent dans son récit, tant que vous ne les supprimez pas.
