standings-points = Очки
standings-opponents-points = Сопер.
standings-sonneborn-berger = Бергер
standings-head-to-head = Личн.
standings-wins = Побед
standings-withdrawn = вне турнира
