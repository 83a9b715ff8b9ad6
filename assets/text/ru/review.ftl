review = Разбор
review-working = Разбираем партию…
review-percent = Готово { $percent }%
review-no-moves = В этой партии не было ходов, разбирать нечего.
review-no-notes = Примечательных ходов нет.
review-notes = КЛЮЧЕВЫЕ ХОДЫ
review-show-why = Почему?
review-retry = Переиграть
review-closed = Разбор закрыт: началась ваша партия.
review-blunder = зевок
review-mistake = ошибка
review-good = хорошо
review-faultless = без ошибок
review-blunders = { $count ->
    [one] { $count } зевок
    [few] { $count } зевка
   *[many] { $count } зевков
}
review-mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
review-or = { $first } или { $last }
practice-from = Переигрываем с хода { $n }
practice-restart = Заново
practice-back = Назад к разбору

## Gomoku. $side is one of the next two, and $points is one point or a choice of several.

gomoku-side-black = Чёрные
gomoku-side-white = Белые
gomoku-review-graph = У КОГО ПЕРЕВЕС
gomoku-review-level = Позиция примерно равна.
gomoku-review-ahead = { $side } стоят лучше.
gomoku-review-winning = { $side } выигрывают.
gomoku-review-lost = { $n }. { $point } проигрывает партию
gomoku-review-risked = { $n }. { $point } мог стоить партии
gomoku-review-overlooked = { $n }. { $point } — угроза не замечена
gomoku-review-missed = { $n }. { $point } упускает победу
gomoku-review-found = { $n }. { $point } ведёт к победе
gomoku-review-weak = { $n }. { $point } — ошибка
gomoku-review-holds = Спасал ход { $points }.
gomoku-review-longer = При точной игре соперника спасения уже не было, но ход { $points } держался намного дольше.
gomoku-review-wins = Выигрывал ход { $points }.
gomoku-review-better = Лучше было { $points }.
gomoku-reason-allowed = { $start ->
    [five] { $side } уже построили четвёрку.
    [open-four] { $side } уже построили открытую тройку.
    [fork] { $side } теперь могли создать две угрозы сразу ходом { $point }.
    [trap] { $side } теперь могли ходом { $point } построить четвёрку, которую не закрыть из-за фола.
   *[threats] { $side } теперь могли форсированно выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начав с { $point }.
}
gomoku-reason-missed = { $start ->
    [five] { $side } могли построить пять в ряд.
    [open-four] { $side } могли построить открытую четвёрку.
    [fork] { $side } могли создать две угрозы сразу.
    [trap] { $side } могли построить четвёрку, которую не закрыть из-за фола.
   *[threats] { $side } могли форсированно выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
}
gomoku-reason-found = { $side } теперь форсированно выигрывают за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}.
gomoku-reason-lost = После этого хода проигрывают все проверенные защиты.
gomoku-reason-weak = Этот ход позволил сопернику сильно улучшить позицию.

## Battleship. $chance and $best are percentages.

battleship-review-title = Вероятность корабля в каждой клетке, в процентах, судя по тому, что знает { $name }
battleship-review-graph = ПОПАДАНИЯ
battleship-review-thin-line = Тонкая: без учёта удачи
battleship-review-gunner = прицел { $skill }% · удача { $luck } { $count ->
    [one] клетка
    [few] клетки
   *[many] клеток
}
battleship-review-chance = Шанс попасть здесь был { $chance }%, а в лучшей клетке — { $best }%.
battleship-review-better = Лучше было стрелять в { $cells }.
battleship-reason-no-room = Там не помещался ни один из уцелевших кораблей.
battleship-reason-left-wounded = Раненый корабль не был добит. Шанс у этого выстрела был { $chance }%, а рядом с попаданием — { $best }%.
battleship-reason-unlikely = Шанс у этого выстрела был { $chance }%, а у лучшего — { $best }%.

## Cards. $what is some cards, or the word for a pass.

cards-review-graph = ШАНС ВЫЙТИ ПЕРВЫМ
cards-review-to-beat = На столе ({ $name })
cards-review-lead = Заходит { $name }
cards-review-played = Сыграно
cards-review-instead = Лучше
cards-review-hand = { $name }: карты на руках. Чужие были неизвестны.
cards-review-best = Ничего лучше не нашлось.
cards-review-fine = Явно лучшего выбора не было.
cards-review-slightly = Был выбор чуть лучше: { $what }.
cards-review-forced = Выбора не было.
cards-review-better = Лучше: { $what }.
cards-review-chances = Шанс выйти первым после этого хода — { $chance }%, после лучшего — { $best }%.
cards-review-points = Средняя потеря в очках: { $points }.
cards-flaw-missed-way-out = Был верный способ выйти первым.
cards-flaw-stranded-twos = Двойка осталась напоследок, а за это наказывают.
cards-flaw-let-through = Пас открыл дорогу игроку с одной картой.
cards-flaw-fed = Этот ход подыграл сопернику с одной картой.
cards-flaw-missed-points = Упущены очки за бомбу или рубку.
cards-flaw-risked-freezing = Был риск не сбросить ни одной карты, а это обходится дороже.
cards-flaw-broke = Этот ход разбил комбинацию.
cards-flaw-spent-high = Старшая карта потрачена слишком рано.
cards-flaw-passed-cheap = Из-за паса упущен случай дёшево сбросить карты.
cards-flaw-played-kicker = Ход потрачен на то, что могло уйти кикером с сетом.
cards-flaw-more-plays = Ходов до выхода осталось { $plays }, а могло быть { $best }.
cards-flaw-gave-up-lead = Упущен хороший шанс получить заход.
cards-flaw-fewer-cards = Можно было сбросить больше карт.
cards-flaw-too-soon = Эти карты больше пригодились бы позже.
cards-flaw-kept-lower = На руках осталась карта помельче, а её потом сбросить труднее.
cards-flaw-easier-to-beat = Такой ход легче побить, и следующий игрок мог сбросить карту помельче.

## Tron. $way is one of the next four, as on the screen.

tron-review-up = вверх
tron-review-right = вправо
tron-review-down = вниз
tron-review-left = влево
tron-review-graph = ТЕРРИТОРИЯ
tron-review-time = Через { $seconds } с
tron-review-shading = Каждая клетка окрашена в цвет гонщика, который успел бы к ней первым.
tron-review-leader = Больше всего клеток держит { $name }: { $cells }.
tron-review-lost = { $name } едет { $way } и проигрывает заезд
tron-review-costly = { $name } едет { $way } и совершает главную ошибку
tron-review-better = Путь { $way } оставлял { $cells ->
    [one] { $cells } клетку
    [few] { $cells } клетки
   *[many] { $cells } клеток
} против { $theirs } у соперника ({ $name }).
tron-reason-head-on = Это привело к столкновению лоб в лоб.
tron-reason-crashed = Авария, хотя другой путь был свободен.
tron-reason-closing-walls = Слишком много места отняли сжимающиеся стены.
tron-reason-smaller-space = Этот путь вёл в меньшую часть арены. Осталось клеток: { $cells }.
tron-reason-wasted-space = Часть своего места пропала зря. Осталось клеток: { $cells }.
tron-reason-cut-off = Гонщик дал себя подрезать. Осталось клеток: { $cells }.
tron-reason-gave-ground = Гонщик уступил территорию. Осталось клеток: { $cells }.
