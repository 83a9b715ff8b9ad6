## Ratings

rating-shown = rating { $rating }
rating-shown-with-change = rating { $rating } ({ $change })
