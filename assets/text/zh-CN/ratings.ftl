## Ratings

rating-shown = 等级分 { $rating }
rating-shown-with-change = 等级分 { $rating }（{ $change }）
