## The big screen

big-screen = 大屏幕
big-close = 关闭大屏幕（Esc）
big-join-at = 打开 Parlor，或输入地址
big-join-locked = 凭密码加入
big-enter-heading = 快来参赛
big-enter-how = 在本网络中打开 Parlor，点击“{ $title }”。
big-enter-address = 列表里没有？请输入地址：
big-enter-password = 请向组织者询问密码。
big-entered = 已报名：{ $count }
big-stage = 第{ $stage }轮，共{ $count }轮
big-up-next = 接下来：{ $stage }
big-next-stage-in = 距下一轮
big-no-pairings = 下一轮的对阵尚未确定。
big-final-standings = 最终排名
big-table = 第{ $number }桌
big-table-over = 第{ $number }桌已结束
big-next-in-line = 下一位：{ $name }
big-then = 然后是{ $names }
big-room-lost = 暂时连不上房间，正在重试…

## The bracket

bracket-final = 决赛
bracket-semi-finals = 半决赛
bracket-quarter-finals = 四分之一决赛
bracket-stage = 第{ $stage }轮
bracket-bye = 轮空

## Past tournaments

history-tournaments = 比赛
history-all-tournaments = 显示全部{ $count }场
history-place-of = { $place }，共{ $count }人
history-not-entered = 你没有参赛
history-results = 赛果
history-corrected = 组织者已更正
history-your-games = 你的对局
history-no-games = 你在这场比赛中没有对局。
history-export = 导出为 CSV
dialog-spreadsheets = 电子表格
