game-battleship = Морской бой
rule-battleship-variant-russian = Русские правила
rule-battleship-variant-hasbro = Правила Hasbro
rule-battleship-variant-salvo = Залпы

battleship-your-fleet = Ваш флот
battleship-their-waters = Поле: { $name }
battleship-their-fleet = Флот: { $name }
battleship-place = Расставьте корабли
battleship-place-hint = Перетащите корабль, чтобы сдвинуть, или щёлкните, чтобы повернуть. Кто готов раньше, стреляет первым.
battleship-place-margin = Корабли не должны соприкасаться, поэтому на штриховку их ставить нельзя.
battleship-place-keys = Клавиши: пробел — выбрать корабль, стрелки — сдвинуть, R — повернуть, S — случайно, Enter — готово.
battleship-placing = { $name } расставляет корабли
battleship-other-ready = { $name } уже ждёт и выстрелит раньше вас.
battleship-random = Случайно
battleship-rotate = Повернуть
battleship-ready = Готово
battleship-fire = Ваш ход: огонь!
battleship-hit-again = Ранен! Стреляйте ещё
battleship-sunk-again = Убит! Стреляйте ещё
battleship-aim = Ваш залп: выбрано { $aimed } из { $count }
battleship-fire-salvo = Огонь
battleship-all-sunk = { $name } теряет весь флот
battleship-shout-sunk = { $ship } тонет!
battleship-your-shooting = Ваша стрельба
battleship-their-shooting = Стрельба: { $name }
battleship-accuracy = { $hits } из { $shots } в цель · { $percent }%
battleship-no-shots = Выстрелов не было
battleship-log = { $name } стреляет: { $shots }
battleship-miss = { $cell }: мимо
battleship-hit = { $cell }: ранен
battleship-sunk = { $cell }: убит
battleship-hit-ship = { $cell }: ранен ({ $ship })
battleship-sunk-ship = { $cell }: убит ({ $ship })
battleship-ship = { $number ->
    [0] авианосец
    [1] линкор
    [2] крейсер
    [3] подлодка
    [4] эсминец
   *[5] катер
}

battleship-already-placed = Ваши корабли уже расставлены.
battleship-not-placed = Сначала оба игрока должны расставить корабли.
battleship-ship-off-grid = Корабль на { $ship } выходит за край поля.
battleship-bent = Корабль на { $ship } должен стоять по горизонтали или по вертикали.
battleship-wrong-ships = Нужны корабли такой длины: { $lengths }.
battleship-overlapping = Корабли на { $a } и { $b } пересекаются.
battleship-touching = Корабли на { $a } и { $b } касаются друг друга.
battleship-shot-off-grid = Такой клетки на поле нет.
battleship-known = Клетка { $cell } уже открыта.
battleship-shots-due = { $count ->
    [one] Сделайте ровно { $count } выстрел.
    [few] Сделайте ровно { $count } выстрела.
   *[many] Сделайте ровно { $count } выстрелов.
}

## On a phone
battleship-place-touch = Перетащите корабль, чтобы передвинуть. Коснитесь, чтобы выбрать, и ещё раз, чтобы повернуть.
battleship-afloat = Длины кораблей на плаву: { $lengths }
battleship-cell-ship = корабль длиной { $length }
battleship-cell-picked = выбран
battleship-cell-margin = слишком близко к кораблю
battleship-cell-empty = пусто
battleship-cell-miss = мимо
battleship-cell-hit = ранен
battleship-cell-sunk = потоплен
