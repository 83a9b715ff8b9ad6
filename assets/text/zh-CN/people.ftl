## People and messages

tab-nearby = 附近
everyone = 所有人
write = 私聊
invite = 邀请
invited = 邀请已发出
not-invited = 邀请未能送达{ $name }。
nearby-here = 在本房间
nearby-gone = 不在列表中
write-to = 发消息给{ $name }…
write-to-everyone = 发消息给附近所有人…
thread-empty = 这里的消息只有{ $name }能看到。
thread-empty-everyone = 这个网络里所有开着 Parlor 的人都能看到这里的消息。
undelivered = 未送达{ $names }
mute = 屏蔽
unmute = 取消屏蔽
block = 拉黑
unblock = 取消拉黑
tag-muted = 已屏蔽
tag-blocked = 已拉黑
invitation = { $name }邀请你玩{ $game }
invitation-accept = 加入
invitation-accept-leaving = 退出本局并加入
invitation-decline = 不了，谢谢

## Finding a game

quick-match = 快速匹配
quick-match-hint = 加入有空位的房间，或开一间等下一位来匹配的玩家。
quick-match-waiting = 快速匹配：正在等待其他玩家…
filter-all-games = 全部游戏
filter-all-levels = 全部水平
rooms-filtered = 没有符合条件的房间
grade-label = 面向
grade-none = 不限
grade-novice = 新手
grade-regular = 熟手
grade-expert = 高手
grade-band = { $grade ->
    [novice] 新手，{ $most }及以下
    [regular] 熟手，{ $least }–{ $most }
   *[expert] 高手，{ $least }及以上
}
refused-outside-band = 你的等级分不在这个房间的范围内，只能观战。

## Profiles

profile = 档案
appear-offline = 隐身
appear-offline-hint = 别人的列表里不会显示你和你的房间。你仍可加入房间、发消息和邀请。
profiles-heading = 切换到
profile-unnamed = 档案{ $number }
profile-new = 新建档案
profile-sign-out = 退出登录
profile-guest = 你已退出登录，对局不会留下记录。

## History

history = 战绩
back = ‹ 返回
history-empty = 还没有{ $game }的战绩。每完成一局都会记在这里。
history-rating = 等级分
history-rounds = 局数
history-wins = 胜局
history-win-rate = 胜率
history-score = 总得分
history-bots = 人机对局（不计等级分）：共{ $rounds }局，胜{ $wins }局，得分 { $score }
history-board = 交过手的玩家
history-record = 交手战绩
history-head-to-head = { $won }胜 · { $level }平 · { $lost }负
history-recent = 最近对局
history-against = 对手：{ $names }
history-no-record = 这一局没有保存对局过程。
title-newcomer = 新人
title-beginner = 入门
title-amateur = 业余
title-club = 好手
title-expert = 高手
title-master = 大师
title-grandmaster = 特级大师

## Replays

replay = 回放
replay-open-placeholder = 输入记录文件的路径，或把文件拖到这里
replay-play = 播放
replay-pause = 暂停
replay-position = { $frame }/{ $last }
replay-save = 另存为
replay-saved = 已保存为 { $path }
replay-unnamed = 玩家{ $number }
replay-moves = 过程
cli-export-format = 导出的文件名必须以 .parlor、.psq、.sgf 或 .txt 结尾
cli-no-history = 还没有已完成的对局。
