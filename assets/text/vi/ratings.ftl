## Ratings

rating-shown = hệ số { $rating }
rating-shown-with-change = hệ số { $rating } ({ $change })
