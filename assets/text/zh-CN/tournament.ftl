tournament-default-title = { $name }的比赛
tournament-format-swiss = 瑞士制
tournament-format-round-robin = 循环赛
tournament-format-knockout = 淘汰赛
tournament-games-night = 游戏之夜
tournament-has-bye = { $name }轮空
tournament-has-forfeited = { $name }（弃权）
tournament-unfinished = 未看到结束
tournament-paused = 比赛已暂停，计时也已停止。
tournament-unpaused = 比赛继续。
tournament-corrected = 组织者更正了第{ $stage }轮的一个结果：{ $result }
tournament-organiser-changed = 现在由{ $name }组织比赛。
tournament-organiser-lost = 正在寻找组织者{ $name }。成绩不会丢失。
tournament-alone = 联系不上任何选手。请检查网络，期间不会判任何人弃权。
tournament-called-off = 组织者取消了比赛。

tie-breaks = 积分相同时依次比较：{ $list }。
tie-breaks-knockout = 平局加赛，最多三次；仍不分胜负则先报名者晋级。
tie-break-opponents-points = 对手积分
tie-break-sonneborn-berger = 所胜对手的积分
tie-break-head-to-head = 相互战绩
tie-break-wins = 胜场数

tournament-not-found = 网络里找不到这个比赛。
tournament-ambiguous = 有多个比赛同名，请使用其中一个地址：{ $addresses }
tournament-blocked = 找到了比赛，但无法连接。组织者可能刚刚退出，或其防火墙需要放行 UDP 端口 { $port }。
tournament-refused-no-tournament = 那里运行着 Parlor，但没有举办比赛。
tournament-refused-full = 比赛已满员（最多{ $most }人）。你仍然可以观战。
tournament-refused-too-many-watchers = 比赛的观众已满。
tournament-refused-wrong-password = 比赛密码不对。
tournament-refused-too-many-tries = 密码错误次数太多，请稍等几秒。
tournament-refused-must-update = 这个比赛用到了你的 Parlor 没有的游戏或规则，请更新。
tournament-refused-already-entered = 你已经从另一个应用参加了这个比赛。
tournament-refused-entry-closed = 报名已截止，你正在观战。
tournament-refused-removed = 组织者已将你移出名单。你仍然可以观战。
tournament-refused-organiser-only = 只有组织者可以这样做。
tournament-refused-too-few-entrants = 每轮至少需要两名选手。
tournament-refused-no-sitting-out = 淘汰赛不能休息一轮。
tournament-refused-bad-result = 每位选手都需要名次，淘汰赛不能以平局结束。
tournament-refused-already-advanced = 这会改变晋级名单，而下一轮已经开始。
tournament-refused-too-late = 比赛已经进入下一步了。
tournament-refused-too-fast = 改动太频繁了。
tournament-refused-no-organiser = 暂时联系不上组织者。
tournament-refused-malformed = 无法读取比赛。数据可能已损坏，或需要更新的 Parlor。

cli-nothing-found = 没有找到房间或比赛。
cli-no-tournaments = 这个档案还没有参加过比赛。
cli-tournament = { $title }：{ $name }组织的比赛，{ $entrants }人报名，地址 { $address }
cli-tournament-joined = 已进入比赛{ $title }，组织者是{ $name }。
cli-tournament-entrant =
    { $status ->
        [sitting-out] { $name }下一轮休息。
        [withdrawn] { $name }已退赛。
       *[playing] { $name }参赛。
    }
cli-tournament-stage = 第{ $stage }轮：{ $game }
cli-tournament-standings = 第{ $stage }轮后的排名：
cli-tournament-finished = 比赛结束。最终排名：
cli-tournament-announced = 组织者通知：{ $text }
cli-tournament-needs-password = 这个比赛需要密码，请用 --password 提供。
cli-tournament-no-rounds = --rounds 只用于房间。比赛中请用 --stages 设置轮数，用 --match 设置每桌局数。
cli-tournament-too-many-games = 一个比赛最多有{ $most }个游戏。
cli-tournament-not-in-history = 这个档案的历史里没有名为{ $title }的比赛。
