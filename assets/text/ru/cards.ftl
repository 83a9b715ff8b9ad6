game-tien-len = Тьен лен
game-tien-len-north = Северный тьен лен
game-tien-len-south = Южный тьен лен
game-pao-de-kuai = Пао дэ куай
cards-summary = по { $count } карт

## Options

rule-quad-chops = Каре рубит
rule-quad-chops-nothing = Не рубит
rule-quad-chops-one-two = Одну двойку
rule-quad-chops-two-twos = Двойку или две
rule-first-lead = Первый ход
rule-first-lead-opening-card = Всегда с младшей карты
rule-first-lead-winner = У победителя
rule-out-on-two = Выход на двойке
rule-out-on-two-allowed = Разрешён
rule-out-on-two-penalised = Даёт худшее место
rule-two-in-runs = Двойка в конце стрита
rule-sets-of-twos = Наборы двоек
rule-sets-of-twos-strict = Строго
rule-sets-of-twos-loose = Любые масти
rule-scoring = Подсчёт
rule-scoring-places = По местам
rule-scoring-cards = По картам (đếm lá)
rule-instant-wins = Победа с раздачи (tới trắng)
rule-quad-chops-pair = Каре рубит пару двоек
rule-chop-after-pass = Четыре пары после паса
rule-cards = Карт на руки
rule-must-beat = Обязан бить (有牌必出)
rule-three-aces = Три туза
rule-three-aces-triple = Тройка
rule-three-aces-bomb = Старшая бомба
rule-four-with-kickers = Каре с 2–3 кикерами
rule-short-last-play = Выход с нехваткой кикеров
rule-short-last-play-lead-or-answer = Заход или ответ
rule-short-last-play-lead = Только заход
rule-ten-of-hearts = Десятка червей удваивает
rule-penalties = Штрафы (thối, cóng)
rule-pay-for-feeding = Плата за подыгрыш (đền bài)
rule-split-bombs = Бомбы можно разбивать
rule-one-kicker = Тройка с одним кикером (三带一)
rule-card-counter = Счётчик карт

## Combinations

cards-single = { $card }
cards-ranks = { $rank ->
    [J] валетов
    [Q] дам
    [K] королей
    [A] тузов
   *[other] { $rank }
}
cards-southern-twos = двоек
cards-pair = пара { $ranks }
cards-red-pair = красная пара { $ranks }
cards-black-pair = чёрная пара { $ranks }
cards-triple = сет { $ranks }
cards-quad = каре { $ranks }
cards-run = стрит { $low }–{ $rank }
cards-straight = стрит { $low }–{ $rank }
cards-pair-run = { $count ->
    [few] { $count } пары
   *[many] { $count } пар
} { $low }–{ $rank }
cards-triple-with = сет { $ranks } + { $count ->
    [one] 1 карта
   *[other] { $count } карты
}
cards-airplane = самолёт { $low }–{ $rank }
cards-bomb = бомба из { $ranks }
cards-four-with = каре { $ranks } + { $count } карты

## What it takes to beat a play

cards-needs-suit = Нужна карта { $suits } старше { $rank } или двойка
cards-needs-red-pair = Нужна красная пара старше { $rank } или две двойки
cards-needs-black-pair = Нужна чёрная пара старше { $rank } или две двойки
cards-needs-suited-triple = Нужен сет { $suits } старше { $rank }
cards-needs-suited-run = Нужен стрит { $suits } из { $count } карт старше { $rank }
cards-needs-single = Нужна карта старше { $top }
cards-needs-pair = Нужна пара старше { $top }
cards-needs-triple = Нужен сет старше { $rank }
cards-needs-quad = Нужно каре старше { $rank }
cards-needs-run = Нужен стрит из { $count } карт с верхней старше { $top }
cards-needs-pair-run = Нужно { $count ->
    [few] { $count } пары
   *[many] { $count } пар
} подряд старше { $top }
cards-needs-triple-with = Нужен сет старше { $rank } с двумя кикерами
cards-needs-airplane = Нужно { $count ->
    [few] { $count } сета
   *[many] { $count } сетов
} подряд старше { $rank }, с двумя кикерами каждый
cards-needs-bomb = Нужна бомба старше { $rank }
cards-needs-four-with = Нужно каре старше { $rank } с { $count } кикерами
cards-or-chop = { $needs }, либо рубите
cards-or-bomb = { $needs } или бомба
cards-only-chop = Это можно только срубить
cards-only-bomb = Это бьёт только бомба
cards-unbeatable = Это ничем не побить

## Refusals

cards-none = Выберите карты
cards-repeated = Карта { $card } указана дважды
cards-not-in-hand = У вас нет { $card }
cards-no-combination = Это не комбинация
cards-mixed-colours = Пара должна быть одного цвета
cards-mixed-suits = Стрит должен быть одной масти
cards-two-in-run = Двойка в стрит не идёт
cards-short-straight = В стрите не меньше пяти карт
cards-needs-kickers = { $triples ->
    [one] К сету нужны ещё две карты
   *[other] К каждому сету нужны ещё две карты
}
cards-must-include = В первом ходе должна быть карта { $card }
cards-must-play-highest = У следующего игрока одна карта: из одиночных можно класть только { $rank }
cards-locked = После паса — только четыре пары подряд
cards-must-lead = Ваш заход, пасовать нельзя
cards-must-beat = Есть чем бить — надо бить
cards-splits-bomb = Бомбу разбивать нельзя
cards-needs-one-or-two-kickers = К сетам нужно по одной карте или по две
cards-needs-one-kicker = Нужен старший сет с одним кикером или бомба
cards-needs-one-kicker-each = Нужно столько же старших сетов подряд, с одним кикером каждый, или бомба

## The table

cards-play = Ход: { $what }
cards-chop-with = Рубить: { $what }
cards-play-idle = Ходить
cards-pass = Пас
cards-pass-forced = Пас
cards-pass-in-advance = Пас заранее
cards-will-pass = ✓ Будет пас
cards-passing = Пасуем…
cards-only-play = Единственный ход делается сам
cards-cannot-beat = Вам нечем бить
cards-no-passing = Надо бить
cards-hint = Совет
cards-hint-pass = Лучше спасовать. { $why }
cards-arrange = Собрать
cards-sort = Порядок
cards-let-go = Отпустите: { $what }
cards-left-over = Осталось на руках
cards-next-deal = Ещё партию
cards-counter = Карты, которых вы не видели
cards-count = { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
cards-last-trick = Прошлый круг
cards-your-lead = Ваш заход
cards-your-opening = Ваш заход, с { $card }
cards-took-trick = Забирает круг
cards-passed = Пас
cards-passed-forced = Нечем бить
cards-last-card = Одна карта!
cards-place = { $place }-е место
cards-place-last = Последнее место
cards-out = { $place }
cards-sunk = Вне игры
cards-frozen = Заморозка
cards-gave-up = сдаётся
cards-one-left = за одну карту не платят
cards-log-passed = { $name }: пас
cards-shout-chop = Рубка!
cards-shout-bomb = Бомба!
cards-shout-airplane = Самолёт!
cards-shout-out = { $place }-е место!
cards-shout-ran-out = Всё!
cards-shout-out-on-two = Выход с двойки!
cards-shout-frozen = Заморозка!
cards-shout-shut-out = Всухую!
cards-shout-pays-for-all = Платит за всех!
cards-shout-instant-win = С раздачи!
cards-reason-place = место
cards-reason-instant-win = победа с раздачи
cards-reason-cards = карты на руках
cards-reason-frozen = заморозка
cards-reason-shut-out = всухую
cards-reason-ten-of-hearts = десятка червей
cards-reason-leftovers = остатки
cards-reason-chop = срублен
cards-gain-chop = рубка
cards-gain-cards = чужие карты
cards-gain-frozen = чужая заморозка
cards-gain-shut-out = победа всухую
cards-gain-leftovers = чужие остатки
cards-reason-bomb = бомба
cards-reason-feeding = плата за всех
cards-gain-feeding = возмещено
cards-instant-six-pairs = Победа с раздачи: шесть пар
cards-instant-five-pairs = Победа с раздачи: пять пар подряд
cards-instant-four-twos = Победа с раздачи: четыре двойки
cards-instant-every-rank = Победа с раздачи: стрит от 3 до A

## parlor moves

moves-bad-cards = В "{ $field }" нужны карты вида "3s Td 2h", без повторов
moves-not-in-deck = В колоде этой игры нет { $cards }
moves-too-many = На руках не может быть больше { $count } карт
moves-shared = Одни и те же карты и на руках, и на столе: { $cards }
moves-bad-table = На столе не комбинация, на которую можно ответить
moves-unknown-game = Для "{ $game }" запросов о правилах нет

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } пик
     [clubs] { $rank } треф
     [diamonds] { $rank } бубен
    *[hearts] { $rank } червей
}
