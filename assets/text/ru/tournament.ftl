tournament-default-title = Турнир: { $name }
tournament-format-swiss = Швейцарская система
tournament-format-round-robin = Круговая система
tournament-format-knockout = На выбывание
tournament-games-night = Вечер игр
tournament-has-bye = { $name }: без соперника
tournament-has-forfeited = { $name } (неявка)
tournament-unfinished = Окончание неизвестно
tournament-paused = Турнир на паузе. Часы остановлены.
tournament-unpaused = Турнир продолжается.
tournament-corrected = Организатор исправил результат тура { $stage }: { $result }
tournament-organiser-changed = Теперь турнир ведёт { $name }.
tournament-organiser-lost = Ищем организатора: { $name }. Результаты не пропадут.
tournament-alone = Нет связи ни с одним участником. Проверьте сеть; поражения за неявку пока не засчитываются.
tournament-called-off = Организатор отменил турнир.

tie-breaks = При равенстве очков по порядку решают: { $list }.
tie-breaks-knockout = При ничьей играют ещё, до трёх раз. Затем проходит тот, кто записался раньше.
tie-break-opponents-points = очки соперников
tie-break-sonneborn-berger = очки побеждённых
tie-break-head-to-head = личные встречи
tie-break-wins = число побед

tournament-not-found = Такого турнира в сети нет.
tournament-ambiguous = Так называются несколько турниров. Укажите один из адресов: { $addresses }
tournament-blocked = Турнир найден, но недоступен. Возможно, организатор только что вышел, или в его брандмауэре нужно открыть UDP-порт { $port }.
tournament-refused-no-tournament = Там запущен Parlor, но турнира нет.
tournament-refused-full = Мест нет: участников не больше { $most }. Турнир можно смотреть.
tournament-refused-too-many-watchers = Мест для зрителей больше нет.
tournament-refused-wrong-password = Это не пароль этого турнира.
tournament-refused-too-many-tries = Слишком много неверных паролей. Подождите несколько секунд.
tournament-refused-must-update = В этом турнире есть игра или правило, которых нет в вашем Parlor. Обновитесь.
tournament-refused-already-entered = Вы уже в этом турнире из другого приложения.
tournament-refused-entry-closed = Записаться уже нельзя, поэтому вы смотрите турнир.
tournament-refused-removed = Организатор убрал вас из списка. Турнир можно смотреть.
tournament-refused-organiser-only = Это может только организатор.
tournament-refused-too-few-entrants = Для тура нужны хотя бы два играющих участника.
tournament-refused-no-sitting-out = В турнире на выбывание нельзя пропустить тур.
tournament-refused-bad-result = У каждого игрока должно быть место, а в игре на выбывание не бывает ничьих.
tournament-refused-already-advanced = Это изменит состав следующего тура, а он уже начался.
tournament-refused-too-late = Турнир уже ушёл вперёд.
tournament-refused-too-fast = Слишком много изменений сразу.
tournament-refused-no-organiser = Сейчас нет связи с организатором.
tournament-refused-malformed = Турнир не читается. Возможно, он повреждён или нужен более новый Parlor.

cli-nothing-found = Комнаты и турниры не найдены.
cli-no-tournaments = В этом профиле ещё нет турниров.
cli-tournament = { $title }: турнир, организатор { $name }, участников: { $entrants }, адрес { $address }
cli-tournament-joined = Вы в турнире { $title }, организатор { $name }.
cli-tournament-entrant =
    { $status ->
        [sitting-out] { $name } пропускает следующий тур.
        [withdrawn] { $name } выходит из турнира.
       *[playing] { $name } играет.
    }
cli-tournament-stage = Тур { $stage }: { $game }
cli-tournament-standings = Таблица после тура { $stage }:
cli-tournament-finished = Турнир окончен. Итоговая таблица:
cli-tournament-announced = Организатор сообщает: { $text }
cli-tournament-needs-password = Турнир защищён паролем. Укажите его в --password.
cli-tournament-no-rounds = --rounds нужен для комнаты. В турнире число туров задаёт --stages, а число партий за столом — --match.
cli-tournament-too-many-games = В турнире не больше { $most } игр.
cli-tournament-not-in-history = В истории этого профиля нет турнира { $title }.
