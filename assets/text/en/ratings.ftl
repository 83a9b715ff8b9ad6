## Ratings

rating-shown = rating { $rating }
rating-shown-with-change = rating { $rating } ({ $change })

## Past rounds

duel-won = Won
duel-lost = Lost
duel-drawn = Draw
history-left = Left
history-unrated = unrated
history-all = All games
history-nothing = No rounds yet. Each one that you finish is kept here.
history-tonight = Tonight
history-earlier = Earlier
history-tally = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}, { $wins } won
history-ratings = YOUR RATINGS
history-no-ratings = You get a rating by playing a round against people, with no bot at the table.
history-provisional = A rating with a question mark is provisional. It settles after { $rounds } rated rounds.
