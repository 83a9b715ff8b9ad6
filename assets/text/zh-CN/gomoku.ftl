game-gomoku = 五子棋
rule-variant = 玩法
rule-gomoku-variant-freestyle = 无禁手
rule-gomoku-variant-standard = 长连不胜
rule-gomoku-variant-renju = 连珠
rule-gomoku-variant-caro = 越式
rule-size = 棋盘
rule-size-15 = 15×15
rule-size-19 = 19×19
rule-size-20 = 20×20
rule-opening = 开局
rule-opening-free = 自由
rule-opening-swap2 = Swap2
rule-clock = 局时
gomoku-summary = { $variant } { $size }×{ $size }
gomoku-black = 黑棋
gomoku-white = 白棋
gomoku-five = 五子连珠，{ $from } 至 { $to }
gomoku-full-board = 已无处落子
gomoku-agreed = 双方同意和棋
gomoku-numbers = 手数
gomoku-hint = 提示

gomoku-opening-stone = Swap2：请摆一颗{ $colour }（{ $number }/{ $count }）
gomoku-choose = 请选择执黑或执白，接下来白棋走
gomoku-take-black = 执黑
gomoku-take-white = 执白
gomoku-add-two = 再摆两子
gomoku-log-black = { $name }选择执黑
gomoku-log-white = { $name }选择执白
gomoku-log-add-two = { $name }选择再摆两子
gomoku-log-draw = { $name }同意和棋

gomoku-takeback = 悔棋
gomoku-draw = 求和
gomoku-asks-takeback = { $name }请求悔棋
gomoku-asks-draw = { $name }请求和棋
gomoku-asked = 等待{ $name }答复
gomoku-declined = { $name }拒绝了
gomoku-accept = 同意
gomoku-decline = 拒绝

gomoku-off-board = 这个点不在棋盘上。
gomoku-occupied = { $point } 已经有棋子了。
gomoku-forbidden = { $point } 是黑棋的禁手：{ $foul }。
gomoku-overline = 形成长连
gomoku-double-four = 形成四四
gomoku-double-three = 形成三三
gomoku-choose-first = 请先选择执黑或执白。
gomoku-no-such-choice = 现在不能这样选。
gomoku-already-asked = 已经请求过了，请等下一手。
gomoku-nothing-to-take-back = 你没有可悔的棋。
gomoku-no-offer = 没有待答复的请求。

# A line that begins with "#" is a heading.
rules-gomoku =
    # 目标
    先在横、竖或斜线上连成五子的一方获胜。
    # 下法
    黑棋先行，双方轮流在空的交叉点上落一子。棋子落下后不能移动，也不会被吃掉。棋盘下满则为和棋。悔棋与和棋都要对方同意。
    # 玩法
    无禁手：连成五子或更多即胜。长连不胜：必须正好五子。越式（Caro）：必须正好五子，且两端不能都被对方堵住。
    连珠：白棋连成五子或更多即胜。黑棋必须正好五子，且一子落下不得形成长连（6+）、四四（4·4）或三三（3·3），同时成五的除外。禁手点会在棋盘上标出。
    # Swap2
    开局方依次摆下黑、白、黑三子。另一方可以选择执黑或执白，也可以再摆一白一黑，让开局方来选。之后轮到白棋走。
    # 计分与计时
    赢一局得1分，每局交换开局方。局时用完判负。单步超时则由系统代下一手。
    # 按键
    方向键移动光标，Enter 或空格落子。M 显示手数，H 提示（仅限人机对局），U 悔棋，D 求和，Y 同意，N 拒绝。Swap2 开局时，B 执黑，W 执白，A 再摆两子。按 T 聊天，按 Esc 返回。

## On a phone
gomoku-board = 棋盘
gomoku-aim = 点一个交叉点
gomoku-place = 落子 { $point }
gomoku-last-stone = 最后一子
