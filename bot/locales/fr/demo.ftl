demo-what-system = jeu
demo-what-language = langue
demo-extra-missing = La démo demande l’option `demo`. Dans le dossier de Narratrice, lancez `make demo`, ou `pip install ".{ "[" }demo{ "]" }"`.
demo-unserved = Impossible d’ouvrir la table dans un navigateur ({ $reason }). Si le port est pris, indiquez-en un autre avec --port, ou retirez cette option.

demo-narrator = MJ
demo-player =
    { $number ->
        [1] Joueuse 1
       *[other] Joueur { $number }
    }
demo-channel = pont-du-péage
demo-channel-adventure = aventure
demo-campaign = Le Pont du péage
demo-opening = Le soir tombe, il pleut sur le fleuve. Deux silhouettes barrent le seul pont à dix lieues à la ronde. « Le péage a augmenté, dit l’une. Ce sera tout ce que vous portez. »
demo-prose =
    { $number ->
        [1] « Viens donc le chercher. » Je laisse tomber mon sac et je fonce sur celle qui a parlé.
       *[other] Je me glisse le long du parapet, et je frappe avant que l’autre n’atteigne la cloche d’alarme.
    }
demo-narration = Les bottes dérapent sur les planches trempées. Sur l’autre rive, une lanterne s’allume.

demo-story = L’histoire, telle qu’on la lit dans #{ $channel }
demo-odds = Avant de résoudre, le MJ a vu les chances exactes de chaque coup, avec /tour revue
demo-forecast = …et l’issue probable du combat, avec /combat pronostic
demo-proof = Les dés étaient scellés avant toute déclaration, et chacun peut les contrôler avec /tour vérifier
demo-private = réponse privée
demo-invitation =
    La table est à vous. Ouvrez ce lien dans un navigateur :

    { $url }

    { $how }
    Ctrl+C arrête la démo ; rien n’est conservé.
demo-how-adventure = Vous jouez { $hero }, et le bot raconte. { $other } vous suit, et se bat selon sa consigne.
demo-how-gamebook = Vous jouez { $hero }, en solitaire dans un livre-jeu, et le bot raconte.
demo-how-ways =
    { $who }
    Écrivez dans la zone de message, avec l’action entre crochets : [{ $way }], ou en combat [J’attaque].
    Les boutons marchent aussi ; dans le doute, le bot demande.
    Pour prendre la place du MJ, choisissez MJ sous « Viewing as » : ses notes sont dans /adventure show
    (le simulateur nomme les commandes en anglais).
demo-how-fight =
    Vous êtes Joueuse 1 ; « Viewing as » permet de changer de rôle.
    Pour jouer, écrivez votre tour dans la zone de message, avec l’action entre crochets : [J’attaque { $foe }].
    Un ✅ indique qu’il est déclaré ; dans le doute, le bot demande. Les boutons du tableau marchent aussi.
    En tant que MJ, touchez ★ Revue pour résoudre, ou tapez /round correct pour rectifier le dernier tour
    avec les mêmes dés : le simulateur nomme les commandes en anglais.
