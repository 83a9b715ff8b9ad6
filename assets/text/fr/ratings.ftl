## Ratings

rating-shown = cote { $rating }
rating-shown-with-change = cote { $rating } ({ $change })

## Past rounds

duel-won = Victoire
duel-lost = Défaite
duel-drawn = Nulle
history-left = Abandon
history-unrated = non classée
history-all = Tous les jeux
history-nothing = Aucune manche pour l’instant. Celles que vous terminez sont conservées ici.
history-tonight = Ce soir
history-earlier = Auparavant
history-tally = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}, { $wins ->
    [one] { $wins } gagnée
   *[other] { $wins } gagnées
}
history-ratings = VOS COTES
history-no-ratings = Pour avoir une cote, jouez une manche contre d’autres personnes, sans bot à la table.
history-provisional = Une cote suivie d’un point d’interrogation est provisoire. Elle se stabilise après { $rounds } manches classées.
