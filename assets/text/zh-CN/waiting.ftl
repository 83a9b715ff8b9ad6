## 房间无法继续时

wait-for = { $count ->
    [0] 正在等待其他玩家…
   *[other] 正在等待{ $names }…
}
wait-electing = 正在选出新房主…
wait-electing-hint = 房主已离开。进度不会丢失，游戏马上继续。
wait-then-together = 计时已暂停。如果 { $time } 后人数仍然不够，你将和{ $names }继续，缺席的人由电脑代打。
wait-then-go-on = { $time } 后房间将继续。缺席的人随时可以回来。
wait-then-choose = 计时已暂停。请也检查一下你自己的网络。如果 { $time } 后还没有人回来，你可以不等他们，自己继续。
wait-is-over = 还没有人回来。你可以一直等下去，他们回来后游戏会自动继续。
wait-bots-hint = 让电脑打完时，比分会保留。只存在房主那里的手牌和舰队将重新发牌、布阵。回来的人会被带到你这里。
wait-bots = 让电脑打完
wait-go-on = 不等了，继续
wait-keep = 继续等待
wait-end = 结束游戏
wait-choices = 选项

## 两边都已继续时

side-larger = { $count ->
    [1] { $host }已在另一个房间“{ $title }”继续游戏。
   *[other] 有 { $count } 人已在另一个房间“{ $title }”继续游戏，房主是{ $host }。
}加入后以那边的比分为准。
side-smaller = { $count ->
    [1] { $host }已在另一个房间“{ $title }”继续游戏，可以过来加入你们。
   *[other] 有 { $count } 人已在另一个房间“{ $title }”继续游戏，房主是{ $host }。他们可以过来加入你们。
}
side-join = 加入他们
side-join-all = 带大家过去
cli-joining-side = 正在加入“{ $title }”，其他人已在那里继续游戏。
