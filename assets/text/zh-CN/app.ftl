app-name = Parlor
default-title = { $name }的房间
close = 关闭
cancel = 取消
copy = 复制
copied = 已复制
level-easy = 简单
level-normal = 普通
level-hard = 困难
value-off = 关
value-on = 开
value-yes = 是
value-no = 否
value-clock = { $minutes }分 + { $seconds }秒
house-rules = 自定规则
rule-timer = 每步限时
rule-timer-15 = 15秒
rule-timer-30 = 30秒
rule-timer-60 = 60秒
place = 第{ $place }名

## Home

your-name-hint = 点击修改昵称
rooms-heading = 局域网内的房间
rooms-empty = 暂无房间
rooms-empty-hint = 同一网络里的朋友开了房间，就会自动出现在这里。你也可以在下方创建房间，人不够就让电脑来凑。
host-heading = 创建房间
game-players = { $max ->
    [2] 2人
   *[other] 2–{ $max }人
}
room-seats = { $players }/{ $seats }人
room-playing = 游戏中
room-locked = 有密码
room-host-must-update = { $name }需要更新 Parlor
room-you-must-update = 更新 Parlor 后才能加入
join = 加入
nearby-heading = 附近的人
nearby-empty = 这个网络里还没有其他人打开 Parlor。
nearby-free = 空闲
nearby-busy = 在房间里
nearby-hosting = 开了{ $game }房间
nearby-playing = 正在玩{ $game }
nearby-watching = 正在观看{ $game }
address-heading = 通过地址加入
address-hint = 地址显示在房主的房间界面上。
address-placeholder = 192.168.1.20
address-invalid = 地址格式不对，应类似 192.168.1.20 或 192.168.1.20:47474。
password-heading = 这个房间需要密码
password-hint = 请向房主索取。
password-placeholder = 密码
joining = 正在加入…

## Being turned away

join-not-found = 网络里找不到这个房间。
join-no-answer = { $address } 没有响应。请检查地址，并确认双方在同一网络。
join-blocked = 找到了房间，但连不上。可能房主刚刚退出，或者对方的防火墙需要放行 UDP 端口 { $port }。
join-host-must-update = 房主的 Parlor 版本太旧，需要更新。
rejected-no-room = 对方开着 Parlor，但没有创建房间。
rejected-full = 房间已满。
rejected-wrong-password = 房间密码不对。
rejected-kicked = 你已被房主请出房间。
rejected-unknown-game = 你的 Parlor 还没有这个房间用的游戏或规则，请先更新。
rejected-replaced = 你已在别处加入这个房间。
rejected-closed = 房主已解散房间。
rejected-malformed = 与房主之间的数据无法识别，连接已断开。
rejected-adjourned = 房主已保存对局，改天再战。到时可在此界面继续。
rejected-too-many-tries = 密码输错次数太多，请过几秒再试。
warning-newer = { $path } 由较新版本的 Parlor 写入。该文件保持原样，对局将不会保存。
no-discovery = 无法在这个网络里搜索房间（{ $cause }）。你仍可通过地址加入。
warning-set-aside = 你的档案里有文件损坏，已另存为 { $path }，并新建了一份。
warning-bad-rule = { $path } 第{ $line }行：{ $cause }。已忽略这项设置。
warning-not-saved = 无法保存 { $path }：{ $cause }

## The room

leave = ‹ 离开
rules = 规则
resign = 认输
ping = { $ms } ms
round-number = 第{ $number }局
rules-heading = 规则
your-colour = 你的颜色
room-heading = 房间
room-title = 名称
room-password = 密码
room-password-none = 未设置，谁都能加入
room-password-set = 已设置，输入即可修改
room-password-clear = 清除
room-address = 地址
room-address-hint = 朋友在列表里看不到这个房间时，可以通过地址加入。
seat-empty = 空位
seat-sit = 坐下
seat-add-bot = 添加电脑
seat-remove = 移除
tag-you = 你
tag-host = 房主
tag-companion = 二号车手
tag-ready = 已准备
tag-not-ready = 未准备
tag-auto-play = 托管中
auto-play = 托管
auto-play-off = 取消托管
auto-play-on = 电脑正在替你玩
seconds-left = { $seconds }秒
tag-away = 掉线，{ $seconds }秒
tag-absent = 掉线
tag-stood-in = 掉线，已托管
tag-left = 离开，已托管
ready = 准备
start = 开始
unready = 取消准备
rematch = 再来一局
back-to-room = 返回房间
waiting-for-players = 还差{ $count }人
waiting-for = 等待{ $names }
waiting-for-you = 大家都准备好了，就等你了
waiting-for-table = 等待更多玩家
chat-placeholder = 说点什么…
your-turn = 轮到你了
their-turn = 轮到{ $name }
their-turn-away = 等待{ $name }重连 · { $seconds }秒后由电脑托管
result-you-win = 你赢了！
result-winner = { $name }获胜
result-draw = 平局
result-match-yours = 你赢得了整场比赛！
result-match = { $name }赢得整场比赛
result-you-placed = { $name }获胜 · 你是{ $place }
verdict-verified = { $game ->
    [battleship] 布阵已验证
   *[cards] 发牌已验证
}
verdict-unverified = { $game ->
    [battleship] 布阵未验证
   *[cards] 发牌未验证
}
verdict-unverified-hint = 开局时你不在场
verdict-verified-hint = { $game ->
    [battleship] 应用已核对：没有船被挪动，每次回答都属实。
   *[cards] 应用已核对：没有人挑牌，也没有人事后换牌。
}
verdict-failed = 警告：本局未通过验证。房主公开的内容与事先承诺的不一致。
result-resigned = { $name }认输
result-out-of-time = { $name }超时
confirm-resign = 本局要认输吗？
confirm-resign-hint = 认输会记一次失败。
confirm-resign-yes = 确定认输
confirm-leave = 要中途离开吗？
confirm-leave-resigns = 本局将判你输。
confirm-leave-bot = 电脑会替你打完本局。
confirm-leave-host = 房主将由其他人接任。你也可以保存对局，改天原班人马接着玩。
confirm-leave-save = 你也可以保存对局，改天接着玩。
confirm-hand-over = 把房主转让给{ $name }？
confirm-hand-over-hint = 你仍留在房间里，游戏照常进行。
confirm-rules = 有人还不能玩
confirm-rules-hint = 这些玩家需要先更新 Parlor：{ $names }。如果现在更改，他们会离开房间，更新后可以重新加入。
confirm-rules-yes = 仍然更改
confirm-kick = 把{ $name }请出房间？
confirm-kick-hint = 对方将无法再进入这个房间。
confirm-leave-yes = 离开
rules-in-this-room = 本房间规则

## Handing a room over, and saving it for later

save-and-leave = 保存并离开
make-host = 设为房主
saved-resume = 继续
saved-discard = 放弃

## The log

log-arrived = { $name }进入了房间
log-left = { $name }离开了房间
log-kicked = { $name }被房主请出了房间
log-away = { $name }掉线了
log-back = { $name }回来了
log-stood-in = { $name }已由电脑托管
log-renamed = { $from }改名为{ $to }
log-started = 第{ $round }局开始
log-won = { $name }赢了第{ $round }局
log-drawn = 第{ $round }局未分胜负
log-won-match = { $name }赢得了整场比赛
log-rules = 房主设置了{ $game }
log-hosts = { $name }成为房主
log-played = { $name }：{ $what }
log-rewound = 已退回到第{ $n }手

## Refusals

refused-late = 晚了一步，局面已经变了。
refused-no-round = 现在没有进行中的对局。
refused-not-your-seat = 这不是你的座位。
refused-host-only = 只有房主才能这样做。
refused-round-in-progress = 请等本局结束后再操作。
refused-seat-taken = 这个座位被{ $name }抢先了。
refused-no-free-seat = 座位已满，你已排进队里。
refused-no-such-seat = 没有这个座位。
refused-no-such-player = 这位玩家不在房间里。
refused-waiting = 要等大家重新连上才能继续。
refused-too-fast = 操作太快了，请稍后再试。
refused-round-over = 本局已结束。
refused-not-playing = 你没有参加本局。
refused-wrong-game = 这不是当前游戏的操作。
refused-not-your-turn = 还没轮到你。

## When the node has ended

stopped = Parlor 已停止运行
stopped-hint = Parlor 与其他电脑通信的部分已停止，此窗口无法继续。请退出后重新启动 Parlor。
stopped-quit = 退出
