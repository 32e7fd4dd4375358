## A thread becomes a scene

thread-offer = Ce fil n’est pas une scène : rien n’a été joué. S’il en devient une, votre personnage vient y agir, et le récit garde les messages à partir de celui-ci.
thread-button-play = Jouer ici
thread-opened = -# Ce fil est désormais une scène. Ses prochains messages entreront dans le récit.
thread-button-earlier = Garder aussi les précédents
thread-read = Ce fil est une scène, et ces messages font partie du récit.
thread-not-at-table = Il faut jouer dans cette campagne pour cela. Rejoignez-la avec `/personnage créer`.
thread-posts-off = Les messages ordinaires ne sont plus lus dans cette campagne. Utilisez `/dire` ou `/agir`.
thread-offer-old = Ce message date de plus d’un jour. Pour jouer ici, utilisez `/dire` ou `/agir`.
thread-moved-on = La scène a avancé depuis. Pour garder un message plus ancien, faites un appui long dessus, puis **Applications** et **Ajouter au récit**.

## A thread leaves the story

thread-out-ask = Ce qui s’est joué dans <#{ $channel }> ne figurera plus dans le résumé ni dans le récit. Rien n’est effacé, et vous pourrez l’y remettre. { $fate }
thread-out-cast = Ses personnages le quittent, et leurs déclarations sont annulées.
thread-out-fight = Son combat prend fin, ses personnages le quittent, et leurs déclarations sont annulées.
thread-out-heroes = Les héros rejoignent <#{ $channel }>.
thread-out-confirm = Retirer ce fil
thread-out = <#{ $channel }> ne fait plus partie du récit : rien n’y est lu ni joué. `/campagne salon` l’y remet.
thread-already-out = <#{ $channel }> est déjà hors du récit.
thread-out-of-view = Vous n’avez pas accès à <#{ $channel }>, et ne pouvez donc pas le retirer du récit.
thread-left-out = Ce fil a été retiré du récit : jouez ailleurs. Un MJ peut l’y remettre avec `/campagne salon`.
thread-back = <#{ $channel }> fait de nouveau partie du récit, sauf ce qui s’y est dit entre-temps.
