## Ratings

rating-shown = рейтинг { $rating }
rating-shown-with-change = рейтинг { $rating } ({ $change })

## Past rounds

duel-won = Победа
duel-lost = Поражение
duel-drawn = Ничья
history-left = Выход
history-unrated = без рейтинга
history-all = Все игры
history-nothing = Партий пока нет. Здесь будут все, которые вы доиграете.
history-tonight = Сегодня
history-earlier = Раньше
history-tally = партий: { $rounds }, побед: { $wins }
history-ratings = ВАШИ РЕЙТИНГИ
history-no-ratings = Рейтинг появится после партии с людьми, без ботов за столом.
history-provisional = Рейтинг со знаком вопроса — предварительный. Он устоится после { $rounds } рейтинговых партий.
