game-battleship = 海战棋
rule-battleship-variant-russian = 俄式规则
rule-battleship-variant-hasbro = 孩之宝规则
rule-battleship-variant-salvo = 齐射

battleship-your-fleet = 我方舰队
battleship-their-waters = { $name }的海域
battleship-their-fleet = { $name }的舰队
battleship-place = 布置你的舰队
battleship-place-hint = 拖动军舰可移动，点击可旋转。谁先准备好，谁先开火。
battleship-place-margin = 军舰不能相邻，所以不能放在带斜线的水域。
battleship-place-keys = 按键：空格选择军舰，方向键移动，R 旋转，S 随机布阵，Enter 准备。
battleship-placing = { $name }正在布阵
battleship-other-ready = { $name }已准备好，将先开火。
battleship-random = 随机
battleship-rotate = 旋转
battleship-ready = 准备
battleship-fire = 轮到你开火
battleship-hit-again = 命中！再来一炮
battleship-sunk-again = 击沉！再来一炮
battleship-aim = 齐射：已瞄准 { $aimed }/{ $count }
battleship-fire-salvo = 开火
battleship-all-sunk = { $name }的舰队全军覆没
battleship-shout-sunk = 击沉{ $ship }！
battleship-your-shooting = 你的炮击
battleship-their-shooting = { $name }的炮击
battleship-accuracy = { $shots }发{ $hits }中 · { $percent }%
battleship-no-shots = 还未开炮
battleship-log = { $name }炮击 { $shots }
battleship-miss = { $cell }：未中
battleship-hit = { $cell }：命中
battleship-sunk = { $cell }：击沉
battleship-hit-ship = { $cell }：命中{ $ship }
battleship-sunk-ship = { $cell }：击沉{ $ship }
battleship-ship = { $number ->
    [0] 航空母舰
    [1] 战列舰
    [2] 巡洋舰
    [3] 潜艇
    [4] 驱逐舰
   *[5] 巡逻艇
}

battleship-already-placed = 你已经布好阵了。
battleship-not-placed = 要等双方都布好阵。
battleship-ship-off-grid = { $ship } 处的军舰超出了棋盘。
battleship-bent = { $ship } 处的军舰必须横放或竖放。
battleship-wrong-ships = 各舰的长度必须是 { $lengths }。
battleship-overlapping = { $a } 和 { $b } 处的军舰重叠了。
battleship-touching = { $a } 和 { $b } 处的军舰挨在一起了。
battleship-shot-off-grid = 这一格不在棋盘上。
battleship-known = { $cell } 已经探明了。
battleship-shots-due = 必须正好打{ $count }炮。

## On a phone
battleship-place-touch = 拖动可移动军舰。点一下选中，再点一下旋转。
battleship-afloat = 剩余军舰的长度：{ $lengths }
battleship-cell-ship = 长度为 { $length } 的军舰
battleship-cell-picked = 已选中
battleship-cell-margin = 离军舰太近
battleship-cell-empty = 空
battleship-cell-miss = 未命中
battleship-cell-hit = 命中
battleship-cell-sunk = 击沉
