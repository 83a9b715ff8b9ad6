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

## Combinations

cards-single = { $card }
cards-pair = пара { $rank }
cards-red-pair = красная пара { $rank }
cards-black-pair = чёрная пара { $rank }
cards-triple = тройка { $rank }
cards-quad = каре { $rank }
cards-run = стрит { $low }–{ $rank }
cards-straight = стрит { $low }–{ $rank }
cards-pair-run = { $count ->
    [few] { $count } пары
   *[many] { $count } пар
} { $low }–{ $rank }
cards-triple-with = тройка { $rank } с кикерами
cards-airplane = самолёт до { $rank }
cards-bomb = бомба из { $rank }
cards-four-with = каре { $rank } с кикерами

## What it takes to beat a play

cards-needs-suit = Нужна карта { $suits } старше { $rank } или двойка
cards-needs-red-pair = Нужна красная пара старше { $rank } или две двойки
cards-needs-black-pair = Нужна чёрная пара старше { $rank } или две двойки
cards-needs-suited-triple = Нужна тройка { $suits } старше { $rank }
cards-needs-suited-run = Нужен стрит { $suits } из { $count } карт старше { $rank }
cards-needs-single = Нужна карта старше { $top }
cards-needs-pair = Нужна пара старше { $top }
cards-needs-triple = Нужна тройка старше { $rank }
cards-needs-quad = Нужно каре старше { $rank }
cards-needs-run = Нужен стрит из { $count } карт старше { $top }
cards-needs-pair-run = Нужно { $count ->
    [few] { $count } пары
   *[many] { $count } пар
} подряд старше { $top }
cards-needs-triple-with = Нужна тройка старше { $rank } с двумя кикерами
cards-needs-airplane = Нужно { $count ->
    [few] { $count } тройки
   *[many] { $count } троек
} подряд старше { $rank }, с двумя кикерами каждая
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
cards-needs-kickers = { $triples ->
    [one] К тройке нужны ещё две карты
   *[other] К каждой тройке нужны ещё две карты
}
cards-must-include = В первом ходе должна быть карта { $card }
cards-must-play-highest = У следующего игрока одна карта: из одиночных можно класть только { $rank }
cards-locked = После паса — только четыре пары подряд
cards-must-lead = Ваш заход, пасовать нельзя
cards-must-beat = Есть чем бить — надо бить

## The table

cards-play = Ход: { $what }
cards-play-idle = Ходить
cards-pass = Пас
cards-cannot-beat = Вам нечем бить
cards-hint = Совет
cards-hint-pass = Здесь лучше спасовать. Нажмите «Совет» ещё раз, чтобы увидеть возможные ходы.
cards-sort-by-rank = По рангу
cards-sort-by-suit = По масти
cards-last-trick = Прошлый круг
cards-last-play = Последний ход
cards-your-lead = Ваш заход
cards-your-opening = Ваш заход, с { $card }
cards-seat = { $name } · { $count ->
    [one] { $count } карта
    [few] { $count } карты
   *[many] { $count } карт
}
cards-by = { $name }: { $what }
cards-took-trick = { $name } забирает круг
cards-passed = пас
cards-last-card = одна карта!
cards-out = { $place } место
cards-sunk = вне игры
cards-frozen = заморозка
cards-log-passed = { $name }: пас
cards-reason-place = место
cards-reason-instant-win = победа с раздачи
cards-reason-cards = карты на руках
cards-reason-frozen = заморозка
cards-reason-shut-out = всухую
cards-reason-ten-of-hearts = десятка червей
cards-reason-leftovers = остатки
cards-reason-chop = рубка
cards-reason-bomb = бомба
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

## Rules pages. A line that begins with "#" is a heading.

-cards-keys =
    # Мышь и клавиши
    Выбирайте карты щелчком или проводя по ним с нажатой кнопкой. Правый щелчок — сделать ход.
    ← и → — переход по картам, пробел — выбрать карту. Enter — ход, P — пас, H — совет, S — сортировка, L — прошлый круг, Esc — снять выбор. T — перейти в чат.
-tien-len-basics =
    # Цель
    Первым сбросить все 13 карт. Старшинство карт: 3 4 5 6 7 8 9 10 J Q K A 2, мастей: ♠ ♣ ♦ ♥. Самая младшая карта — 3♠, самая старшая — 2♥.
    # Круг
    Заходить можно с любой комбинации. Остальные по очереди бьют её или пасуют. Кто спасовал, пропускает круг до конца. Когда отвечать больше некому, заходит тот, кто положил карты последним, а если он уже вышел — следующий за ним.
-place-points = Вы получаете по очку за каждого, кто вышел позже вас, и теряете по очку за каждого, кто вышел раньше. Сдавшийся занимает худшее из свободных мест.

rules-tien-len-north =
    { -tien-len-basics }
    Играют по часовой стрелке. Первым заходит тот, у кого младшая из розданных карт, и она должна войти в этот ход.
    # Комбинации
    Одиночную карту бьёт старшая той же масти или любая двойка. Двойку бьёт только старшая двойка.
    Пара должна быть одного цвета. Её бьёт старшая пара того же цвета или любые две двойки. Две двойки можно побить двумя другими, если среди них есть 2♥.
    Тройку бьёт старшая тройка тех же трёх мастей, каре — старшее каре.
    Стрит — это три и более карты одной масти подряд, без двойки. Его бьёт старший стрит той же масти и длины.
    # Очки
    { -place-points }
    { -cards-keys }

rules-tien-len-south =
    { -tien-len-basics }
    Играют против часовой стрелки. Заходит победитель прошлой партии, а в первой — тот, у кого младшая карта, и она должна войти в этот ход.
    # Комбинации
    Одиночная карта, пара, тройка, каре, стрит от трёх карт, три и более пары подряд. Масти могут быть разными; двойки в последовательности не идут. Бить нужно комбинацией того же вида и длины, у которой старшая карта выше.
    # Рубка (chặt)
    Три пары подряд рубят одну двойку. Каре рубит одну двойку, две двойки или три пары. Четыре пары и более рубят всё это и каре, причём даже после паса: поэтому игрока, у которого не меньше восьми карт, спрашивают ещё раз.
    # Победа с раздачи (tới trắng)
    По убыванию силы: стрит от 3 до A, четыре двойки, пять пар подряд, любые шесть пар. Каждый соперник платит 6 очков.
    # Очки
    { -place-points }
    Чёрная двойка стоит 1, красная — 2, три пары — 3, каре — 4, четыре пары и более — 6. Тот, кого срубили в круге последним, платит за всё срубленное в нём. Если что-то из этого осталось на руках у занявшего последнее место, он платит предпоследнему (thối).
    Кто не сбросил ни одной карты к выходу первого игрока, тот заморожен (cóng). Такие игроки делят последнее место и платят победителю по 2 очка за каждого соперника, а также за свои остатки.
    При подсчёте по картам партия идёт до первого вышедшего: он получает по очку за каждую несброшенную карту и плату за остатки. Заморозка или чужая победа с раздачи обходится в 26 очков.
    { -cards-keys }

rules-pao-de-kuai =
    # Цель
    Первым сбросить все карты. В колоде одна двойка и три туза. Старшинство: 3 4 5 6 7 8 9 10 J Q K A 2, масти роли не играют.
    # Круг
    Заходит победитель прошлой партии, а в первой — тот, у кого 3♠ или, если её ни у кого нет, младшая карта. Дальше по часовой стрелке: кто может побить, обязан бить, остальные пасуют. Когда все спасовали, заходит тот, кто положил карты последним.
    Пока у следующего игрока одна карта (报单), одиночной можно ходить только со своей старшей.
    # Комбинации
    Одиночная карта; пара; две и более пары подряд; стрит от пяти карт, без двойки; тройка с любыми двумя кикерами; самолёт — тройки подряд, с двумя кикерами каждая. Бить нужно старшей комбинацией того же вида и длины. Кикеры на старшинство не влияют.
    В самом последнем ходе кикеров может не хватать. Четыре карты одного достоинства — бомба: она бьёт всё, кроме старшей бомбы.
    # Очки
    Каждый проигравший платит победителю по очку за оставшуюся карту. Если карта всего одна, он не платит ничего, а если не сбросил ни одной — платит вдвое (关门). Непобитая бомба приносит по 10 очков с каждого соперника. Сдавшийся платит за карты на руках.
    { -cards-keys }
