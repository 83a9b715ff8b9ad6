## Standings

standings-points = 积分
standings-opponents-points = 对手分
standings-sonneborn-berger = 所胜分
standings-head-to-head = 相互
standings-wins = 胜场
standings-withdrawn = 已退赛
standings-scoring = 每桌最多得1分，按战胜的对手比例计算，平局算一半。

## The first screen

entry-enter = 报名
entry-entered = { $count }人报名
entry-organising = 正在组织比赛
entry-taking-part = 在比赛中
entry-saved = 未结束的比赛：{ $title }
entry-password-heading = 这个比赛设有密码
entry-password-hint = 请向组织者询问。
entry-nothing-there = 那里运行着 Parlor，但没有房间，也没有比赛。

## Setting a tournament up

setup-heading = 举办比赛
setup-create = 创建比赛
setup-options = 更多选项
setup-play = 我也参赛
setup-only-organise = 我只组织
setup-one-game = 单个游戏
setup-night-hint = 按顺序点选游戏，每轮一个。
setup-last-game = 请先添加别的游戏，再去掉这个。
setup-about-swiss = 每轮人人上场，对阵积分相近的人。人多人少都合适。
setup-about-round-robin = 每个人都与其他人交手。最公平，也最耗时。
setup-about-knockout = 胜者晋级，其余观战，直到决赛。
setup-stages = 轮数
setup-stages-hint = 一轮就是同时进行的一组对局。
setup-stages-usual = 自动
setup-rounds = 每桌局数
setup-rounds-hint = 各局得分累加。光轮则比到目标分。
setup-table-size = 每桌人数
setup-table-size-hint = 上限，且不超过各游戏允许的人数。
setup-bots = 电脑补空位
setup-bots-hint = 电脑只补空位，不计名次。
setup-password-hint = 报名和观战都需要。
setup-estimate = { $count }人约需{ $time }
setup-stage-count = 共{ $count }轮
rough-minutes = { $minutes }分钟
rough-hours = { $hours }小时
rough-hours-minutes = { $hours }小时{ $minutes }分钟

## The hall

hall-programme = 赛程
hall-rounds = 每桌{ $count }局
hall-table-size = 每桌最多{ $count }人
hall-stage = 第{ $stage }轮
hall-stage-of = 第{ $stage }轮，共{ $stages }轮
hall-time-left = 还需约{ $time }
hall-table = { $number }号桌
hall-table-bye = 轮空
hall-watch = 观战
hall-bracket = 对阵图
hall-standings = 排名
hall-tag-organiser = 组织者
hall-tag-sits-out = 下一轮休息
hall-tag-corrected = 组织者裁定
hall-tag-unfinished = 未结束
hall-winner = { $name }夺得冠军
hall-you-win = 你是冠军！

## What happens next

hall-awaits-entrants = 等待选手报名
hall-entered-count = 已有{ $count }人报名
hall-start-hint = 比赛已显示在大家的首页。人到齐就开始吧。
hall-you-are-in = 你已报名
hall-you-watch = 你正在观战
hall-awaits-start = { $name }开赛后，选手会被叫到各自的桌上。
hall-starts-at = 满{ $count }人即开赛。
hall-stage-on = 第{ $stage }轮进行中
hall-stage-over = 第{ $stage }轮已结束
hall-you-withdrew = 你已退赛
hall-you-are-out = 你已被淘汰
hall-you-sit-out = 你下一轮休息
hall-next-bye = 下一轮你可能轮空
hall-next-opponents = 下一轮预计对阵：{ $names }
hall-bye = 你本轮轮空，得一分
hall-no-table = 你本轮没有对局
hall-finding-table = 正在带你入座…
hall-your-turn = 轮到你了
hall-your-table-is-on = 你的对局正在进行
hall-next-stage-in = { $seconds }秒后开始第{ $stage }轮：{ $game }
hall-next-stage-waits = 下一轮暂缓开始
hall-tables-left = 还有{ $count }桌未结束
hall-your-place = 你在{ $count }人中排第{ $place }
hall-back-to-table = 回到对局
hall-sit-out = 下一轮休息
hall-sit-in = 参加下一轮
hall-withdraw = 退赛
hall-take-over = 接手组织
hall-confirm-take-over = 要接手组织比赛吗？
hall-take-over-hint = 仅在{ $name }不会回来时接手，一个人即可。所有成绩保留，你也继续参赛。
hall-take-over-yes = 确定接手

## The organiser

hall-start-now = 立即开始
hall-pause = 暂停
hall-go-on = 继续
hall-announce = 发公告
hall-announce-hint = 公告会显示在大厅和每一桌。
hall-announce-example = 这一轮结束后吃饭
hall-announce-yes = 通知所有人
hall-take-down = 撤下上一条
hall-remove = 移除选手
hall-remove-hint = 进行中的对局判弃权，之后不再配对。已有成绩保留。
hall-remove-early-hint = 将从名单中移除，但仍可观战。
hall-correct = 更正
hall-decide = 裁定
hall-correct-hint = 请选择结果。所有人都会看到这是你更正的。
hall-decide-hint = 这一桌还在进行。你的裁定会立即结束对局，所有人都会看到。
hall-correct-yes = 确定结果
hall-end = 提前结束
hall-confirm-end = 现在结束比赛？
hall-end-hint = 当前排名即为最终排名。进行中的对局将停止，不计成绩。
hall-end-yes = 结束比赛

## Leaving

hall-confirm-leave = 离开比赛？
hall-leave-yes = 离开比赛
hall-confirm-withdraw = 退赛并留下观战？
hall-withdraw-yes = 确定退赛
hall-leave-forfeits = 你正在进行的对局将判弃权。
hall-leave-unlisted = 你将从名单中移除。
hall-leave-may-return = 之后不再为你配对，除非你在还有轮次时重新报名。已有成绩保留。
hall-leave-for-good = 你将不再参加这个比赛。已有成绩保留。
hall-leave-calls-off = 比赛尚未开始，将对所有人取消。
hall-leave-organiser = 在有选手接手或你从首页继续之前，不会开始新一轮。成绩不会丢失。
hall-leave-untold = 还有人没收到最终排名，最多再等几秒。

## At a table

table-heading = 本桌
table-standings = 排名
table-standings-in = { $seconds }秒后看排名
table-back = ‹ 排名
table-you-meet = 你的对手：{ $names }
table-starts-in = { $seconds }秒后开始
table-starts-soon = 即将开始
table-held = 已暂停
table-awaits = 正在等{ $name }，{ $seconds }秒后判弃权
table-wait = 计时已停止。{ $time }后继续，仍未回来的人判弃权。
table-tag-away = { $seconds }秒后判弃权
table-tag-forfeit = 弃权
table-log-forfeit = { $name }未能及时回来
table-play-off = 加赛
table-play-off-called = 打平了！加赛决定谁晋级。
table-play-off-in = 打平，{ $seconds }秒后加赛
table-you-won = 你赢下了这一桌
table-you-lost = 这一桌你输了
table-you-placed = 你在本桌获得{ $place }
table-you-forfeited = 你这一桌被判弃权
table-walkover = 对手弃权，你获胜
table-winner = { $name }赢下了这一桌
table-shared = 这一桌打平
table-void = 无人参赛，这一桌不计分
