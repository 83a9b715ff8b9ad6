## The big screen

big-screen = Большой экран
big-close = Закрыть большой экран (Esc)
big-join-at = Откройте Parlor или введите адрес
big-join-locked = С паролем можно войти по адресу
big-enter-heading = Присоединяйтесь
big-enter-how = Откройте Parlor в этой сети и нажмите «{ $title }».
big-enter-address = Нет в списке? Войдите по адресу:
big-enter-password = Пароль знает организатор.
big-entered = Уже записались: { $count }
big-stage = тур { $stage } из { $count }
big-up-next = Далее: { $stage }
big-next-stage-in = До следующего тура
big-no-pairings = Следующие пары ещё не известны.
big-final-standings = итоговая таблица
big-table = Стол { $number }
big-table-over = Стол { $number } доиграл
big-next-in-line = На очереди: { $name }
big-then = затем { $names }
big-room-lost = Связи с комнатой пока нет. Пробуем снова…

## The bracket

bracket-final = Финал
bracket-semi-finals = Полуфинал
bracket-quarter-finals = Четвертьфинал
bracket-stage = Тур { $stage }
bracket-bye = без соперника

## Past tournaments

history-tournaments = Турниры
history-all-tournaments = Показать все ({ $count })
history-place-of = { $place } из { $count }
history-not-entered = Вы не играли
history-results = Результаты
history-corrected = исправлено организатором
history-your-games = ВАШИ ПАРТИИ
history-no-games = В этом турнире у вас нет партий.
history-export = Экспорт в CSV
dialog-spreadsheets = Электронные таблицы
