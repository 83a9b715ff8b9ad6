game-gomoku = Гомоку
rule-variant = Вариант
rule-gomoku-variant-freestyle = Фристайл
rule-gomoku-variant-standard = Ровно пять
rule-gomoku-variant-renju = Рэндзю
rule-gomoku-variant-caro = Каро
rule-size = Доска
rule-size-15 = 15×15
rule-size-19 = 19×19
rule-size-20 = 20×20
rule-opening = Дебют
rule-opening-free = Любой
rule-opening-swap2 = Swap2
rule-clock = Часы
gomoku-summary = { $variant } { $size }×{ $size }
gomoku-black = чёрные
gomoku-white = белые
gomoku-five = Пять в ряд, от { $from } до { $to }
gomoku-full-board = Ходить больше некуда
gomoku-agreed = Ничья по соглашению
gomoku-numbers = Номера
gomoku-hint = Совет

gomoku-opening-stone = Swap2: поставьте камень { $number } из { $count } ({ $colour })
gomoku-choose = Выберите цвет; следующий ход белых
gomoku-take-black = Взять чёрные
gomoku-take-white = Взять белые
gomoku-add-two = Ещё два камня
gomoku-log-black = { $name } играет чёрными
gomoku-log-white = { $name } играет белыми
gomoku-log-add-two = { $name } ставит ещё два камня
gomoku-log-draw = { $name } соглашается на ничью

gomoku-takeback = Вернуть ход
gomoku-draw = Ничья?
gomoku-asks-takeback = { $name } просит вернуть ход
gomoku-asks-draw = { $name } предлагает ничью
gomoku-asked = Ждём, что ответит { $name }
gomoku-declined = { $name } отказывается
gomoku-accept = Принять
gomoku-decline = Отклонить

gomoku-off-board = Такого пункта на доске нет.
gomoku-occupied = Пункт { $point } уже занят.
gomoku-forbidden = { $point } — фол для чёрных: { $foul }.
gomoku-overline = длинный ряд, шесть и более камней
gomoku-double-four = вилка 4×4
gomoku-double-three = вилка 3×3
gomoku-choose-first = Сначала выберите цвет.
gomoku-no-such-choice = Сейчас такой выбор недоступен.
gomoku-already-asked = Это уже предлагали. Дождитесь следующего хода.
gomoku-nothing-to-take-back = У вас нет хода, который можно вернуть.
gomoku-no-offer = Предложений не было.

rules-gomoku =
    # Цель
    Первым построить непрерывный ряд из пяти своих камней: по горизонтали, вертикали или диагонали.
    # Ход игры
    Начинают чёрные. Игроки по очереди ставят по камню на любое свободное пересечение. Камни не двигают и не снимают. Если доска заполнена — ничья. Вернуть ход или закончить вничью можно с согласия соперника.
    # Варианты
    Фристайл: побеждает ряд из пяти и более камней. Ровно пять: длинный ряд не считается. Каро: ровно пять, если соперник не закрыл ряд с обоих концов.
    Рэндзю: белым для победы нужно пять и более камней, чёрным — ровно пять. Для чёрных есть фолы: длинный ряд (6+), вилка из двух четвёрок (4·4) или двух открытых троек (3·3). Такой ход разрешён, только если он заодно строит пятёрку. Пункты с фолами отмечены на доске.
    # Swap2
    Начинающий ставит три камня: чёрный, белый, чёрный. Соперник выбирает цвет либо добавляет белый и чёрный камни и уступает выбор начинающему. Затем ходят белые.
    # Очки и время
    За победу — 1 очко; в каждом реванше начинает другой игрок. У кого кончилось время на часах, тот проиграл. Если истекло время на ход, ход делается автоматически.
    # Клавиши
    Стрелки двигают курсор, Enter или пробел ставит камень. M — номера ходов, H — совет в игре с ботом, U — попросить вернуть ход, D — предложить ничью, Y и N — ответить. В Swap2: B — взять чёрные, W — белые, A — добавить два камня. T — перейти в чат, Esc — обратно.

## On a phone
gomoku-board = Доска
gomoku-aim = Коснитесь пункта
gomoku-place = Поставить на { $point }
gomoku-last-stone = последний камень
