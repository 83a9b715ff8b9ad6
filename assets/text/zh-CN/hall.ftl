standings-points = 积分
standings-opponents-points = 对手分
standings-sonneborn-berger = 所胜分
standings-head-to-head = 相互
standings-wins = 胜场
standings-withdrawn = 已退赛
