standings-points = Points
standings-opponents-points = Adv.
standings-sonneborn-berger = Battus
standings-head-to-head = Direct
standings-wins = Vict.
standings-withdrawn = abandon
