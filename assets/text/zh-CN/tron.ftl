game-tron = 光轮摩托
tron-summary = 每秒{ $speed }格
rule-speed = 每秒格数
rule-speed-4 = 4（经典）
rule-arena = 场地
rule-arena-open = 空地
rule-arena-pillars = 立柱
rule-arena-spokes = 轮辐
rule-arena-keep = 堡垒
rule-dead-trails = 出局者的光轨
rule-dead-trails-stay = 保留
rule-dead-trails-vanish = 消失
rule-boost = 每局三次加速
rule-closing-walls = 30秒后围墙收缩
rule-target = 目标分
rule-target-auto = 对手数×5

tron-you = 你
tron-go = 出发
tron-paused = { $name }暂停了游戏
tron-paused-hint = 按 P 继续，一分钟后也会自动继续。
tron-riding = 行驶中
tron-crashed = 已撞毁
tron-abandoned = 已弃赛
tron-boosts = { $count }次加速
tron-hint-arrows = 方向键转向
tron-hint-keys = 方向键或 { $keys } 转向
tron-hint-second = { $name }用 { $keys }
tron-hint-boost = { $key } 加速
tron-hint-pause = P 暂停
tron-hint-abandon = 长按 A 弃赛
tron-hint-crashed = 你本局已出局
tron-hint-next = 你将在下一局上场
tron-abandoning = 继续按住 A 即可弃赛，松开则取消
tron-wasd-offer = 以后都用 WASD 转向？按回车键
tron-wasd-on = 现在也可以用 WASD 转向了。要弃赛，请在菜单里认输。
tron-details = 第{ $tick }步 · { $width }×{ $height }
tron-details-rider = { $seat }号位：{ $name }，位置 { $x }，{ $y }
tron-hurried = 只剩电脑了，快进中…
tron-cut-off = { $name }截杀了{ $other }
tron-log-wall = { $name }撞墙了
tron-log-own = { $name }撞上了自己的光轨
tron-log-trail = { $name }撞上了{ $other }的光轨
tron-log-head-on = { $name }与{ $other }迎头相撞
tron-reversal = 不能倒车。
tron-too-many-turns = 已有三次转向在排队。
tron-no-boosts = 你没有可用的加速。
tron-no-pauses = 你本局的暂停次数已用完。

keys-heading = 你的键位
keys-first = 你（方向键始终可用）
keys-second = 二号车手
keys-second-name = 名字
keys-second-rename = 改名
keys-second-add = 添加，共用键盘
keys-second-remove = 移除
keys-press = 请按一个键…
keys-reset = 重置键位
keys-boost = 加速

# A line that begins with "#" is a heading.
rules-tron =
    # 目标
    坚持到最后就是赢家。所有车手同时前进，不能停车，身后会留下光轨。撞上墙、光轨或场地边缘即出局。两人驶入同一格或迎头相撞，则双双出局。
    # 转向
    用方向键转向。想用 WASD，就在比赛中按 W、S 或 D，再按回车键。也可以在房间界面自定键位，或添加一位用 IJKL 操作的二号车手，并为其起名。快速连按的转向最多记住三次，所以连按两下就能掉头。不能倒车。
    # 计分
    每有一位车手比你先出局，你得1分。比赛一局接一局，直到比赛结束。中途加入的人从下一局开始上场。场上只剩电脑时，本局会快进到结束。
    # 暂停与弃赛
    按 P 全场暂停，每局最多两次，每次最长一分钟，任何人都可以恢复。长按 A 直到进度条走满即可放弃本局，也可以在菜单里认输。F3 显示座位和位置。
    # 加速
    房间开启加速后，按空格可让速度翻倍半秒，每局三次。

## On a phone
tron-hint-touch = 滑动屏幕或按方向键
tron-pause = 暂停
tron-resume = 继续
