## The big screen

big-screen = Grand écran
big-close = Fermer le grand écran (Échap)
big-join-at = Ouvrez Parlor, ou entrez l’adresse
big-join-locked = Avec le mot de passe, entrez à
big-enter-heading = Venez jouer
big-enter-how = Ouvrez Parlor sur ce réseau et cliquez sur « { $title } ».
big-enter-address = Absent de votre liste ? Voici l’adresse :
big-enter-password = Demandez le mot de passe à l’organisateur.
big-entered = Déjà inscrits : { $count }
big-stage = ronde { $stage } sur { $count }
big-up-next = À suivre : { $stage }
big-next-stage-in = Prochaine ronde dans
big-no-pairings = Les prochaines tables ne sont pas encore connues.
big-final-standings = classement final
big-table = Table { $number }
big-table-over = Table { $number } terminée
big-next-in-line = Ensuite : { $name }
big-then = puis { $names }
big-room-lost = Le salon est injoignable pour l’instant. Nouvel essai…

## The bracket

bracket-final = Finale
bracket-semi-finals = Demi-finales
bracket-quarter-finals = Quarts de finale
bracket-stage = Ronde { $stage }
bracket-bye = sans adversaire

## Past tournaments

history-tournaments = Tournois
history-all-tournaments = Voir les { $count }
history-place-of = { $place } sur { $count }
history-not-entered = Vous n’avez pas joué
history-results = Résultats
history-corrected = corrigé par l’organisateur
history-your-games = VOS PARTIES
history-no-games = Vous n’avez joué aucune partie dans ce tournoi.
history-export = Exporter en CSV
dialog-spreadsheets = Feuilles de calcul
