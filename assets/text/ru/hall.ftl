## Standings

standings-points = Очки
standings-opponents-points = Сопер.
standings-sonneborn-berger = Бергер
standings-head-to-head = Личн.
standings-wins = Побед
standings-withdrawn = вне турнира
standings-scoring = Стол даёт до 1 очка: долю соперников, которых вы обошли. Ничья считается за половину.

## The first screen

entry-enter = Участвовать
entry-entered = участников: { $count }
entry-organising = Ведёт турнир
entry-taking-part = На турнире
entry-saved = Неоконченный турнир: { $title }
entry-password-heading = У этого турнира есть пароль
entry-password-hint = Спросите у организатора.
entry-nothing-there = Там запущен Parlor, но нет ни комнаты, ни турнира.

## Setting a tournament up

setup-heading = Провести турнир
setup-create = Создать турнир
setup-options = Ещё настройки
setup-play = Я тоже играю
setup-only-organise = Я только веду
setup-one-game = Одна игра
setup-night-hint = Выберите игры по порядку: по одной на тур.
setup-last-game = Сначала добавьте другую игру.
setup-about-swiss = Все играют в каждом туре с теми, у кого близкий счёт. Для любой компании.
setup-about-round-robin = Каждый играет с каждым. Честнее всего и дольше всего.
setup-about-knockout = Победители идут дальше, остальные смотрят. В конце финал.
setup-stages = Туры
setup-stages-hint = В одном туре все столы играют одновременно.
setup-stages-usual = Сколько нужно
setup-rounds = Партий за столом
setup-rounds-hint = Очки складываются. В Трон играют до заданного счёта.
setup-table-size = Игроков за столом
setup-table-size-hint = Не больше этого и не больше, чем позволяет игра.
setup-bots = Боты на пустых местах
setup-bots-hint = Они занимают пустые места и не идут в зачёт.
setup-password-hint = Нужен и участникам, и зрителям.
setup-estimate = Около { $time }, если игроков { $count }
setup-stage-count = Туров: { $count }
rough-minutes = { $minutes } мин
rough-hours = { $hours } ч
rough-hours-minutes = { $hours } ч { $minutes } мин

## The hall

hall-programme = ПРОГРАММА
hall-rounds = Партий за столом: { $count }
hall-table-size = За столом до { $count } игроков
hall-stage = Тур { $stage }
hall-stage-of = Тур { $stage } из { $stages }
hall-time-left = ещё около { $time }
hall-table = Стол { $number }
hall-table-bye = Без соперника
hall-watch = Смотреть
hall-bracket = Сетка
hall-standings = Таблица
hall-tag-organiser = организатор
hall-tag-sits-out = пропустит тур
hall-tag-corrected = решил организатор
hall-tag-unfinished = не доиграно
hall-winner = Турнир выигрывает { $name }
hall-you-win = Вы выиграли турнир!

## What happens next

hall-awaits-entrants = Ждём участников
hall-entered-count = Участников: { $count }
hall-start-hint = Турнир виден всем на первом экране. Начинайте, когда все соберутся.
hall-you-are-in = Вы в списке
hall-you-watch = Вы зритель
hall-awaits-start = Турнир начнёт { $name }, и игроков позовут за столы.
hall-starts-at = Начнём, когда участников будет { $count }.
hall-stage-on = Идёт тур { $stage }
hall-stage-over = Тур { $stage } окончен
hall-you-withdrew = Вы вышли из турнира
hall-you-are-out = Вы выбыли
hall-you-sit-out = Вы пропускаете следующий тур
hall-next-bye = Дальше вы, похоже, без соперника
hall-next-opponents = Вероятно, дальше: { $names }
hall-bye = Вы без соперника и получаете очко
hall-no-table = В этом туре вы не играете
hall-finding-table = Идём к вашему столу…
hall-your-turn = Ваш ход
hall-your-table-is-on = За вашим столом идёт игра
hall-next-stage-in = Тур { $stage }, { $game }, через { $seconds } с
hall-next-stage-waits = Следующий тур отложен
hall-tables-left = Ещё играют столов: { $count }
hall-your-place = ваше место: { $place } из { $count }
hall-back-to-table = К моему столу
hall-sit-out = Пропустить тур
hall-sit-in = Не пропускать тур
hall-withdraw = Сняться
hall-take-over = Вести самому
hall-confirm-take-over = Вести турнир дальше?
hall-take-over-hint = Только если { $name } уже не вернётся. Достаточно одного из вас. Все результаты сохранятся, а вы продолжите играть.
hall-take-over-yes = Да, вести

## The organiser

hall-start-now = Начать сейчас
hall-pause = Пауза
hall-go-on = Продолжить
hall-announce = Объявление
hall-announce-hint = Его увидят в зале и за каждым столом.
hall-announce-example = После этого тура пицца
hall-announce-yes = Объявить
hall-take-down = Убрать прежнее
hall-remove = Убрать игрока
hall-remove-hint = Текущая игра засчитывается как неявка, новых не будет. Результаты останутся.
hall-remove-early-hint = Игрок пропадёт из списка, но сможет смотреть.
hall-correct = Исправить
hall-decide = Решить
hall-correct-hint = Выберите результат. Все увидят, что его задали вы.
hall-decide-hint = За этим столом ещё играют. Ваше решение сразу закончит игру, и все увидят, что оно ваше.
hall-correct-yes = Записать
hall-end = Завершить
hall-confirm-end = Завершить турнир сейчас?
hall-end-hint = Нынешняя таблица станет итоговой. Недоигранные столы не засчитываются.
hall-end-yes = Завершить турнир

## Leaving

hall-confirm-leave = Покинуть турнир?
hall-leave-yes = Покинуть турнир
hall-confirm-withdraw = Сняться и остаться зрителем?
hall-withdraw-yes = Да, сняться
hall-leave-forfeits = Текущая игра будет проиграна.
hall-leave-unlisted = Вас уберут из списка участников.
hall-leave-may-return = Новых игр не будет, если не записаться снова, пока остаются туры. Результаты сохранятся.
hall-leave-for-good = Больше вы в нём не сыграете. Результаты сохранятся.
hall-leave-calls-off = Он ещё не начался и будет отменён для всех.
hall-leave-organiser = Новых туров не будет, пока турнир не поведёт кто-то из участников или вы не продолжите его с первого экрана. Результаты не пропадут.
hall-leave-untold = Ещё не все получили итоговую таблицу. Это займёт несколько секунд.

## At a table

table-heading = ЗА ЭТИМ СТОЛОМ
table-standings = Турнир
table-standings-in = Таблица через { $seconds } с
table-back = ‹ Турнир
table-you-meet = Против вас: { $names }
table-starts-in = Начало через { $seconds } с
table-starts-soon = Сейчас начнём
table-held = Пауза
table-awaits = Ждём: { $name }. Неявка через { $seconds } с
table-wait = Часы остановлены. Через { $time } игра продолжится, а отсутствующим засчитают неявку.
table-tag-away = неявка через { $seconds } с
table-tag-forfeit = неявка
table-log-forfeit = { $name }: время ожидания вышло
table-play-off = переигровка
table-play-off-called = Ничья! Кто пройдёт дальше, решит переигровка.
table-play-off-in = Ничья. Переигровка через { $seconds } с
table-you-won = Вы выиграли за своим столом
table-you-lost = На этот раз поражение
table-you-placed = За столом у вас { $place } место
table-you-forfeited = Вам засчитана неявка
table-walkover = Победа: соперник не доиграл
table-winner = Стол выигрывает { $name }
table-shared = За столом ничья
table-void = Никто не сыграл, очков за стол нет
