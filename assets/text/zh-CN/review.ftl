review = 复盘
review-working = 正在复盘…
review-percent = 已完成{ $percent }%
review-no-moves = 本局没有人出手，无可复盘。
review-no-notes = 没有特别值得一提的一手。
review-notes = 关键几手
review-show-why = 查看原因
review-retry = 再试一次
review-closed = 你的对局已经开始，复盘已关闭。
review-blunder = 败着
review-mistake = 失误
review-good = 好手
review-faultless = 没有失误
review-blunders = { $count }次败着
review-mistakes = { $count }次失误
review-or = { $first } 或 { $last }
practice-from = 从第{ $n }手起再试
practice-restart = 重来
practice-back = 返回复盘

## Gomoku. $side is one of the next two, and $points is one point or a choice of several.

gomoku-side-black = 黑棋
gomoku-side-white = 白棋
gomoku-review-graph = 形势走向
gomoku-review-level = 双方大致均势。
gomoku-review-ahead = { $side }占优。
gomoku-review-winning = { $side }胜势。
gomoku-review-lost = { $n }. { $point } 导致输棋
gomoku-review-risked = { $n }. { $point } 险些输棋
gomoku-review-overlooked = { $n }. { $point } 漏看了威胁
gomoku-review-missed = { $n }. { $point } 错失胜机
gomoku-review-found = { $n }. { $point } 抓住胜机
gomoku-review-weak = { $n }. { $point } 是失误
gomoku-review-holds = 下 { $points } 就能守住。
gomoku-review-longer = 对手不出错的话已经输了，但下 { $points } 能多撑很久。
gomoku-review-wins = 下 { $points } 就能赢。
gomoku-review-better = 下 { $points } 更好。
gomoku-reason-allowed = { $start ->
    [five] { $side }已有冲四。
    [open-four] { $side }已有活三。
    [fork] { $side }接着可以在 { $point } 一子双杀。
    [trap] { $side }接着可以在 { $point } 冲四抓禁手，对方挡不了。
   *[threats] { $side }接着可以从 { $point } 起连续进攻，{ $moves }手必胜。
}
gomoku-reason-missed = { $start ->
    [five] { $side }本可以连成五子。
    [open-four] { $side }本可以形成活四。
    [fork] { $side }本可以一子双杀。
    [trap] { $side }本可以冲四抓禁手，让对方挡不了。
   *[threats] { $side }本可以连续进攻，{ $moves }手必胜。
}
gomoku-reason-found = 从这里起，{ $side }{ $moves }手必胜。
gomoku-reason-lost = 这手之后，试过的每种防法都会输。
gomoku-reason-weak = 这手让对方占了不少便宜。

## Battleship. $chance and $best are percentages.

battleship-review-title = 按{ $name }当时所知，每格有军舰的概率（%）
battleship-review-graph = 累计命中
battleship-review-thin-line = 细线：按瞄准应有的命中
battleship-review-gunner = 准头 { $skill }% · 运气 { $luck }{ $count ->
   *[other] 发
}
battleship-review-chance = 打这里的命中概率是{ $chance }%，最高的一格是{ $best }%。
battleship-review-better = 打 { $cells } 更好。
battleship-reason-no-room = 剩下的军舰没有一艘能放在那里。
battleship-reason-left-wounded = 有一艘军舰已被命中，还没击沉。这一炮的命中概率是{ $chance }%，挨着命中处打则有{ $best }%。
battleship-reason-unlikely = 这一炮的命中概率是{ $chance }%，而最高的一格有{ $best }%。

## Cards. $what is some cards, or the word for a pass.

cards-review-graph = 最先出完的概率
cards-review-to-beat = 桌上是{ $name }出的牌
cards-review-lead = { $name }先出
cards-review-played = 实战
cards-review-instead = 推荐
cards-review-hand = { $name }当时的手牌。别家的牌未知。
cards-review-best = 没有找到更好的选择。
cards-review-fine = 没有明显更好的选择。
cards-review-slightly = 有个选择略好一些：{ $what }。
cards-review-forced = 别无选择。
cards-review-better = 更好的选择：{ $what }。
cards-review-chances = 这样出之后，最先出完的概率是{ $chance }%；换成更好的出法是{ $best }%。
cards-review-points = 这一手平均损失{ $points }分。
cards-flaw-missed-way-out = 本来有办法稳稳地最先出完。
cards-flaw-stranded-twos = 把2留到了最后，会受罚。
cards-flaw-let-through = 这次不出，放走了只剩一张的人。
cards-flaw-fed = 给只剩一张的人送了机会。
cards-flaw-missed-points = 错过了炸弹或炸牌的分。
cards-flaw-risked-freezing = 有被关门的风险，一张没出要多罚分。
cards-flaw-broke = 拆散了一手牌型。
cards-flaw-spent-high = 大牌出得太早。
cards-flaw-passed-cheap = 这次不出，错过了顺手走牌的机会。
cards-flaw-played-kicker = 这些牌本可以让三张带走，白费了一手。
cards-flaw-more-plays = 剩下的牌要{ $plays }手才能出完，本来只要{ $best }手。
cards-flaw-gave-up-lead = 错过了拿到下一轮先出的好机会。
cards-flaw-fewer-cards = 本来可以走掉更多的牌。
cards-flaw-too-soon = 这些牌留到后面更有用。
cards-flaw-kept-lower = 留下了更小的牌，以后更难出掉。
cards-flaw-easier-to-beat = 这一手更容易被压，下家能顺走更小的牌。

## Tron. $way is one of the next four, as on the screen.

tron-review-up = 上
tron-review-right = 右
tron-review-down = 下
tron-review-left = 左
tron-review-graph = 地盘
tron-review-time = { $seconds }秒时
tron-review-shading = 每一格谁能最先到达，就显示谁的颜色。
tron-review-leader = { $name }的地盘最大：{ $cells }格。
tron-review-lost = 向{ $way }走让{ $name }输掉了本局
tron-review-costly = 向{ $way }走让{ $name }损失最大
tron-review-better = 如果向{ $way }走，还有{ $cells }格可走，而{ $name }有{ $theirs }格。
tron-reason-head-on = 与另一位车手迎头相撞。
tron-reason-crashed = 明明还有别的路，却撞毁了。
tron-reason-closing-walls = 被收缩的围墙吞掉了太多地盘。
tron-reason-smaller-space = 驶进了较小的空间，还剩{ $cells }格可走。
tron-reason-wasted-space = 浪费了自己的一部分空间，还剩{ $cells }格可走。
tron-reason-cut-off = 被对手截住了去路，还剩{ $cells }格可走。
tron-reason-gave-ground = 让出了地盘，还剩{ $cells }格可走。
