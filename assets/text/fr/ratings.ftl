## Ratings

rating-shown = cote { $rating }
rating-shown-with-change = cote { $rating } ({ $change })
