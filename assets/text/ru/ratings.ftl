## Ratings

rating-shown = рейтинг { $rating }
rating-shown-with-change = рейтинг { $rating } ({ $change })
