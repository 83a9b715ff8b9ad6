app-name = Parlor
default-title = Стол: { $name }
close = Закрыть
cancel = Отмена
copy = Копировать
copied = В буфере
level-easy = лёгкий
level-normal = средний
level-hard = сильный
value-off = Выкл
value-on = Вкл
value-yes = Да
value-no = Нет
value-clock = { $minutes } мин + { $seconds } с
house-rules = свои правила
rule-timer = Время на ход
rule-timer-15 = 15 с
rule-timer-30 = 30 с
rule-timer-60 = 60 с
place = { $place }-е

## Home

your-name-hint = Нажмите, чтобы сменить имя
rooms-heading = Комнаты в вашей сети
rooms-empty = Комнат пока нет
rooms-empty-hint = Когда кто-то из друзей в этой сети создаст игру, она появится здесь сама. Или создайте свою ниже: на свободные места можно посадить ботов.
host-heading = Создать комнату
game-players = { $max ->
    [2] 2 игрока
    [few] 2–{ $max } игрока
   *[many] 2–{ $max } игроков
}
room-seats = занято { $players } из { $seats }
room-playing = идёт игра
room-locked = пароль
room-host-must-update = { $name }: нужно обновить Parlor
room-you-must-update = Чтобы войти, обновите Parlor
join = Войти
nearby-heading = РЯДОМ
nearby-empty = В этой сети Parlor пока открыт только у вас.
nearby-free = В сети
nearby-busy = В комнате
nearby-hosting = Хост: { $game }
nearby-playing = Играет: { $game }
nearby-watching = Смотрит: { $game }
address-heading = Войти по адресу
address-hint = Адрес виден у хоста на экране комнаты.
address-placeholder = 192.168.1.20
address-invalid = Это не адрес. Нужно так: 192.168.1.20 или 192.168.1.20:47474.
password-heading = Комната защищена паролем
password-hint = Спросите у хоста.
password-placeholder = Пароль
joining = Входим…

## Being turned away

join-not-found = Такой комнаты в сети нет.
join-no-answer = Адрес { $address } не отвечает. Проверьте его и убедитесь, что вы с хостом в одной сети.
join-blocked = Комната найдена, но недоступна. Возможно, хост только что вышел или в его брандмауэре закрыт UDP-порт { $port }.
join-host-must-update = У хоста старая версия Parlor, ему нужно обновиться.
rejected-no-room = Parlor там запущен, но комната не создана.
rejected-full = Комната заполнена.
rejected-wrong-password = Пароль не подходит.
rejected-kicked = Хост исключил вас из комнаты.
rejected-unknown-game = В вашей версии Parlor нет игры или правила этой комнаты. Обновитесь.
rejected-replaced = Вы вошли в эту комнату из другого места.
rejected-closed = Хост закрыл комнату.
rejected-malformed = Соединение закрыто: ошибка обмена данными с хостом.
rejected-adjourned = Хост отложил партию. Продолжить её можно с этого экрана.
rejected-too-many-tries = Слишком много неверных паролей. Подождите несколько секунд.
warning-newer = Файл { $path } записан более новой версией Parlor. Он останется как есть, а партии сохраняться не будут.
no-discovery = Поиск комнат в этой сети не работает ({ $cause }). Но можно войти по адресу.
warning-set-aside = Повреждённый файл профиля сохранён как { $path }, вместо него создан новый.
warning-bad-rule = { $path }, строка { $line }: { $cause }. Эта настройка пропущена.
warning-not-saved = Не удалось сохранить { $path }: { $cause }

## The room

leave = ‹ Выйти
rules = Правила
resign = Сдаться
ping = { $ms } мс
round-number = партия { $number }
rules-heading = Правила
your-colour = Ваш цвет
room-heading = Комната
room-title = Название
room-password = Пароль
room-password-none = Нет: вход свободный
room-password-set = Задан; можно ввести новый
room-password-clear = Убрать
room-address = Адрес
room-address-hint = Если друзья не видят комнату в списке, они могут войти по адресу.
seat-empty = Свободно
seat-sit = Сесть
seat-add-bot = Добавить бота
seat-remove = Убрать
tag-you = вы
tag-host = хост
tag-companion = второй гонщик
tag-ready = готов
tag-not-ready = не готов
tag-auto-play = автоигра
auto-play = Автоигра
auto-play-off = Играть самому
auto-play-on = За вас играет бот
seconds-left = { $seconds } с
tag-away = офлайн, { $seconds } с
tag-absent = офлайн
tag-stood-in = офлайн, играет бот
tag-left = вне игры, играет бот
ready = Готов
start = Начать
unready = Подождите меня
rematch = Реванш
back-to-room = В комнату
waiting-for-players = { $count ->
    [one] Ждём ещё { $count } игрока
   *[other] Ждём ещё { $count } игроков
}
waiting-for = Ждём: { $names }
waiting-for-you = Ждём только вас
waiting-for-table = Ждём других игроков
chat-placeholder = Сообщение…
your-turn = Ваш ход
their-turn = Ходит { $name }
their-turn-away = Ждём, когда вернётся { $name } · через { $seconds } с вступит бот
result-you-win = Вы победили!
result-winner = Побеждает { $name }
result-draw = Ничья
result-match-yours = Вы выиграли матч!
result-match = { $name } выигрывает матч
result-you-placed = Побеждает { $name } · у вас { $place } место
verdict-verified = { $game ->
    [battleship] Флоты проверены
   *[cards] Раздача проверена
}
verdict-unverified = { $game ->
    [battleship] Флоты не проверены
   *[cards] Раздача не проверена
}
verdict-unverified-hint = партия началась без вас
verdict-verified-hint = { $game ->
    [battleship] Приложение проверило, что корабли не двигали и все ответы были правдой.
   *[cards] Приложение проверило, что карты никто не подбирал и потом не подменял.
}
verdict-failed = Внимание: партия не прошла проверку. То, что показал хост, не совпадает с тем, что он зафиксировал заранее.
result-resigned = { $name } сдаётся
result-out-of-time = { $name }: время вышло
confirm-resign = Сдать партию?
confirm-resign-hint = Вам засчитают поражение.
confirm-resign-yes = Да, сдаюсь
confirm-leave = Выйти посреди партии?
confirm-leave-resigns = Вы проиграете эту партию.
confirm-leave-bot = За вас доиграет бот.
confirm-leave-host = Хостом станет кто-то другой. А можно сохранить партию и доиграть потом тем же составом.
confirm-leave-save = А можно сохранить партию и доиграть потом.
confirm-hand-over = Новый хост — { $name }?
confirm-hand-over-hint = Вы останетесь в комнате, игра продолжится.
confirm-rules = Сыграть смогут не все
confirm-rules-hint = Этим гостям нужно сначала обновить Parlor: { $names }. Если изменить сейчас, они покинут комнату и смогут вернуться после обновления.
confirm-rules-yes = Всё равно изменить
confirm-kick = { $name }: исключить?
confirm-kick-hint = Этот игрок больше не сможет сюда войти.
confirm-leave-yes = Выйти
rules-in-this-room = В этой комнате

## Handing a room over, and saving it for later

save-and-leave = Сохранить и выйти
make-host = Отдать хост
saved-resume = Доиграть
saved-discard = Удалить

## The log

log-arrived = { $name } заходит
log-left = { $name } уходит
log-kicked = { $name } покидает комнату по решению хоста
log-away = { $name } теряет связь
log-back = { $name } снова здесь
log-stood-in = { $name }: на замену выходит бот
log-renamed = { $from } теперь { $to }
log-started = Партия { $round } началась
log-won = { $name } выигрывает партию { $round }
log-drawn = Партия { $round } не выявила победителя
log-won-match = { $name } выигрывает матч
log-rules = Хост настроил игру: { $game }
log-hosts = { $name } теперь хост
log-played = { $name }: { $what }
log-rewound = Возврат к ходу { $n }

## Refusals

refused-late = Поздно: игра уже ушла вперёд.
refused-no-round = Партия сейчас не идёт.
refused-not-your-seat = Это не ваше место.
refused-host-only = Это может только хост.
refused-round-in-progress = Дождитесь конца партии.
refused-seat-taken = На этом месте уже сидит { $name }.
refused-no-free-seat = Все места заняты, вы в очереди.
refused-no-such-seat = Такого места нет.
refused-no-such-player = Этого игрока нет в комнате.
refused-waiting = Придётся подождать, пока игроки снова соберутся.
refused-too-fast = Не так быстро. Попробуйте чуть позже.
refused-round-over = Партия окончена.
refused-not-playing = Вы не участвуете в этой партии.
refused-wrong-game = Это ход из другой игры.
refused-not-your-turn = Сейчас не ваш ход.

## When the node has ended

stopped = Parlor перестал работать
stopped-hint = Часть Parlor, которая связывается с другими компьютерами, остановилась, поэтому продолжить нельзя. Закройте Parlor и запустите его снова.
stopped-quit = Закрыть Parlor
