## Le réglage

posts-unavailable = Je ne peux pas lire les messages ordinaires chez cet hébergeur. Il doit d’abord définir `READ_MESSAGES=true`.
posts-unread = Discord ne m’a pas encore transmis ce qui s’est écrit ici en mon absence : rien n’a été fait. Réessayez dans un instant.
setting-read-messages = true ou false
discord-intent = Discord a refusé l’intent Message Content, que demande READ_MESSAGES. Ouvrez https://discord.com/developers/applications, choisissez votre application, activez « Message Content Intent » sous « Privileged Gateway Intents » dans sa page « Bot », puis relancez le bot. Ou retirez READ_MESSAGES : tout le reste fonctionne sans.

## Les réponses

bracket-not-yours = Seuls l’auteur du message et les MJ peuvent savoir pourquoi.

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
