standings-points = Points
standings-opponents-points = Opp.
standings-sonneborn-berger = Beaten
standings-head-to-head = Direct
standings-wins = Wins
standings-withdrawn = withdrawn
