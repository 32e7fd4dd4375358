ending-title = 🏁 Fin
ending-notice = 🏁 La campagne est terminée.
ending-undone = L’histoire reprend.
ending-button-book = 📖 Le livre
campaign-ended = Cette campagne est terminée. Un MJ peut la reprendre avec `/campagne terminer` et son option `annuler`.
