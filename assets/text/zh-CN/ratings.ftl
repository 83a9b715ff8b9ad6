## Ratings

rating-shown = 等级分 { $rating }
rating-shown-with-change = 等级分 { $rating }（{ $change }）

## Past rounds

duel-won = 胜
duel-lost = 负
duel-drawn = 和
history-left = 中途离开
history-unrated = 不计分
history-all = 全部游戏
history-nothing = 还没有战绩。每完成一局都会记在这里。
history-tonight = 今晚
history-earlier = 更早
history-tally = 共{ $rounds }局，胜{ $wins }局
history-ratings = 你的等级分
history-no-ratings = 与真人对局一次（桌上没有电脑玩家）即可获得等级分。
history-provisional = 带问号的等级分是暂定的，计分对局满{ $rounds }局后转为正式。
