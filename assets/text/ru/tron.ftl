game-tron = Трон
tron-summary = скорость { $speed }
rule-speed = Шагов в секунду
rule-speed-4 = 4, классика
rule-arena = Арена
rule-arena-open = Пустая
rule-arena-pillars = Колонны
rule-arena-spokes = Лучи
rule-arena-keep = Крепость
rule-dead-trails = Следы выбывших
rule-dead-trails-stay = Есть
rule-dead-trails-vanish = Исчезают
rule-boost = Три рывка за заезд
rule-closing-walls = Стены сжимаются через 30 с
rule-target = Игра до
rule-target-auto = 5 на соперника

tron-you = Вы
tron-go = СТАРТ
tron-paused = Пауза: { $name }
tron-paused-hint = P — продолжить. Через минуту заезд возобновится сам.
tron-riding = в гонке
tron-crashed = авария
tron-abandoned = сход
tron-boosts = { $count ->
    [one] { $count } рывок
    [few] { $count } рывка
   *[many] { $count } рывков
}
tron-hint-arrows = Стрелки — руль
tron-hint-keys = Стрелки или { $keys } — руль
tron-hint-second = { $keys } — { $name }
tron-hint-boost = { $key } — рывок
tron-hint-pause = P — пауза
tron-hint-abandon = зажать A — сойти
tron-hint-crashed = Вы выбыли из заезда
tron-hint-next = Вы стартуете в следующем заезде
tron-abandoning = Держите A, чтобы сойти, или отпустите
tron-wasd-offer = Всегда рулить на WASD? Нажмите Enter
tron-wasd-on = Теперь можно рулить и на WASD. Сойти с заезда можно через меню.
tron-details = Такт { $tick } · { $width }×{ $height }
tron-details-rider = Место { $seat }: { $name } в точке { $x }, { $y }
tron-hurried = Остались только боты. Перемотка…
tron-cut-off = { $name } подрезает соперника: { $other }
tron-log-wall = { $name } врезается в стену
tron-log-own = { $name } врезается в свой след
tron-log-trail = { $name } врезается в чужой след ({ $other })
tron-log-head-on = { $name } и { $other } сталкиваются лоб в лоб
tron-reversal = Заднего хода нет.
tron-too-many-turns = В очереди уже три поворота.
tron-no-boosts = Рывков нет.
tron-no-pauses = Ваши паузы в этом заезде закончились.

keys-heading = Управление
keys-first = Вы (стрелки работают всегда)
keys-second = Второй гонщик
keys-second-name = Имя
keys-second-rename = Переименовать
keys-second-add = Добавить за этой клавиатурой
keys-second-remove = Убрать
keys-press = Нажмите клавишу…
keys-reset = Сбросить
keys-boost = Рывок

## On a phone
tron-hint-touch = Смахивайте или нажимайте стрелки
tron-pause = Пауза
tron-resume = Дальше
