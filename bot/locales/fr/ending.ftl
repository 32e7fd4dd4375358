cmd-campaign-end = terminer
    .about = ★ Terminer la campagne : arrêter délais et mentions, et publier son livre
opt-campaign-end-text = texte
    .about = Les derniers mots du récit, jusqu’à 4 000 caractères
opt-campaign-end-undo = annuler
    .about = Revenir sur la fin, et reprendre la partie

button-end = 🏁 Terminer la campagne
field-end-text = Les derniers mots, si vous voulez
    .note = Délais et mentions s’arrêtent, et le livre est publié ici. Vous pourrez annuler

ending-done = 🏁 La campagne est terminée, et son livre arrive ici. Je ne mentionnerai plus personne, et les messages ordinaires n’entrent plus dans le récit.
ending-button-undo = ↩️ Reprendre la partie
ending-words = Vos derniers mots, pour les réutiliser
ending-none = La campagne n’est pas terminée.
ending-text-or-undo = Donnez `texte` pour terminer la campagne, ou `annuler` pour la reprendre, mais pas les deux.
