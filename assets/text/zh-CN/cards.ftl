game-tien-len = 越南跑得快
game-tien-len-north = 越南跑得快（北）
game-tien-len-south = 越南跑得快（南）
game-pao-de-kuai = 跑得快
cards-summary = { $count }张

## Options

rule-quad-chops = 四条可炸
rule-quad-chops-nothing = 不能炸
rule-quad-chops-one-two = 单张2
rule-quad-chops-two-twos = 单张2或对2
rule-first-lead = 谁先出
rule-first-lead-opening-card = 每局最小牌先出
rule-first-lead-winner = 上局赢家
rule-out-on-two = 最后一手出2
rule-out-on-two-allowed = 允许
rule-out-on-two-penalised = 罚为末名
rule-two-in-runs = 顺子可连到2
rule-sets-of-twos = 对2与三张2
rule-sets-of-twos-strict = 限花色
rule-sets-of-twos-loose = 不限花色
rule-scoring = 计分
rule-scoring-places = 按名次
rule-scoring-cards = 按剩牌张数
rule-instant-wins = 天牌直接获胜
rule-quad-chops-pair = 四条可炸对2
rule-chop-after-pass = 过牌后可出四连对
rule-cards = 每人张数
rule-must-beat = 有牌必出
rule-three-aces = 三张A
rule-three-aces-triple = 普通三张
rule-three-aces-bomb = 最大的炸弹
rule-four-with-kickers = 四带二、四带三
rule-short-last-play = 最后一手可少带
rule-short-last-play-lead-or-answer = 出完或接完
rule-short-last-play-lead = 仅限出完
rule-ten-of-hearts = 红桃10翻倍
rule-penalties = 留牌与关门罚分
rule-pay-for-feeding = 放走包赔
rule-split-bombs = 炸弹可拆
rule-one-kicker = 三带一
rule-card-counter = 记牌器

## Combinations

cards-single = { $card }
cards-ranks = { $rank }
cards-southern-twos = 2
cards-pair = 对{ $ranks }
cards-red-pair = 红对{ $ranks }
cards-black-pair = 黑对{ $ranks }
cards-triple = 三张{ $ranks }
cards-quad = 四条{ $ranks }
cards-run = 顺子{ $low }–{ $rank }
cards-straight = 顺子{ $low }–{ $rank }
cards-pair-run = { $count }连对{ $low }–{ $rank }
cards-triple-with = { $count ->
    [1] 三带一
   *[other] 三带二
} { $ranks }
cards-airplane = 飞机 { $low }–{ $rank }
cards-bomb = 炸弹{ $ranks }
cards-four-with = { $count ->
    [2] 四带二
   *[other] 四带三
} { $ranks }

## What it takes to beat a play

cards-needs-suit = 要出比{ $rank }大的{ $suits }，或任意一张2
cards-needs-red-pair = 要出比{ $rank }大的红色对子，或对2
cards-needs-black-pair = 要出比{ $rank }大的黑色对子，或对2
cards-needs-suited-triple = 要出比{ $rank }大的三张，花色为{ $suits }
cards-needs-suited-run = 要出{ $count }张的{ $suits }顺子，顶张大于{ $rank }
cards-needs-single = 要出比{ $top }大的单张
cards-needs-pair = 要出比{ $top }大的对子
cards-needs-triple = 要出比{ $rank }大的三张
cards-needs-quad = 要出比{ $rank }大的四条
cards-needs-run = 要出{ $count }张的顺子，顶张大于{ $top }
cards-needs-pair-run = 要出{ $count }连对，顶张大于{ $top }
cards-needs-triple-with = 要出比{ $rank }大的三带二
cards-needs-airplane = 要出比{ $rank }大的{ $count }连飞机，每组带两张
cards-needs-bomb = 要出比{ $rank }大的炸弹
cards-needs-four-with = 要出比{ $rank }大的四张，另带{ $count }张
cards-or-chop = { $needs }，或者炸掉
cards-or-bomb = { $needs }，或者出炸弹
cards-only-chop = 这手牌只能炸
cards-only-bomb = 只有炸弹管得上
cards-unbeatable = 这手牌最大，管不上

## Refusals

cards-none = 请先选牌
cards-repeated = { $card }重复了
cards-not-in-hand = 你手里没有{ $card }
cards-no-combination = 不符合牌型
cards-mixed-colours = 对子必须同颜色
cards-mixed-suits = 顺子必须同花色
cards-two-in-run = 顺子里不能有2
cards-short-straight = 顺子至少要五张
cards-needs-kickers = { $triples ->
    [1] 三张必须带两张
   *[other] 每组三张都要带两张
}
cards-must-include = 第一手必须带上{ $card }
cards-must-play-highest = 下家已报单，出单张必须出最大的{ $rank }
cards-locked = 过牌后只能出四连对
cards-must-lead = 该你先出，不能不出
cards-must-beat = 有牌必出，管得上就得管
cards-splits-bomb = 炸弹不可拆
cards-needs-one-or-two-kickers = 三张要每组都带一张，或每组都带两张
cards-needs-one-kicker = 要出更大的三带一，或炸弹
cards-needs-one-kicker-each = 要出同样长且更大的飞机，每组带一张，或炸弹

## The table

cards-play = 出{ $what }
cards-chop-with = 炸：{ $what }
cards-play-idle = 出牌
cards-pass = 不出
cards-pass-forced = 要不起
cards-pass-in-advance = 提前不出
cards-will-pass = ✓ 将不出
cards-passing = 不出…
cards-only-play = 只能这样出，自动替你出
cards-cannot-beat = 要不起
cards-no-passing = 有牌必出
cards-hint = 提示
cards-hint-pass = 建议不出。{ $why }
cards-arrange = 理牌
cards-sort = 排序
cards-let-go = 松手选{ $what }
cards-left-over = 剩牌
cards-next-deal = 再来一局
cards-counter = 记牌器
cards-count = { $count }张
cards-last-trick = 上一轮
cards-your-lead = 该你先出
cards-your-opening = 你先出，须带上{ $card }
cards-took-trick = 本轮最大
cards-passed = 不出
cards-passed-forced = 要不起
cards-last-card = 报单！
cards-place = 第{ $place }名
cards-place-last = 末位
cards-out = 出完，{ $place }
cards-sunk = 已出局
cards-frozen = 被关门
cards-gave-up = 认输
cards-one-left = 只剩一张不扣分
cards-log-passed = { $name }：过
cards-shout-chop = 炸！
cards-shout-bomb = 炸弹！
cards-shout-airplane = 飞机！
cards-shout-out = { $place ->
    [1] 头游！
    [2] 二游！
   *[other] 三游！
}
cards-shout-ran-out = 跑了！
cards-shout-out-on-two = 末手出2！
cards-shout-frozen = 关门！
cards-shout-shut-out = 春天！
cards-shout-pays-for-all = 包赔！
cards-shout-instant-win = 天牌！
cards-reason-place = 名次
cards-reason-instant-win = 天牌
cards-reason-cards = 剩牌
cards-reason-frozen = 关门
cards-reason-shut-out = 关门
cards-reason-ten-of-hearts = 红桃10
cards-reason-leftovers = 留牌罚分
cards-reason-chop = 被炸
cards-gain-chop = 炸牌
cards-gain-cards = 别家剩牌
cards-gain-frozen = 关别家
cards-gain-shut-out = 春天
cards-gain-leftovers = 别家留牌
cards-reason-bomb = 炸弹
cards-reason-feeding = 包赔
cards-gain-feeding = 获赔
cards-instant-six-pairs = 天牌：六对
cards-instant-five-pairs = 天牌：五连对
cards-instant-four-twos = 天牌：四张2
cards-instant-every-rank = 天牌：3到A一条龙

## parlor moves

moves-bad-cards = "{ $field }" 必须是形如 "3s Td 2h" 的牌，且不能重复
moves-not-in-deck = 本游戏的牌里没有 { $cards }
moves-too-many = 手牌最多{ $count }张
moves-shared = { $cards } 不能既在手里又在桌上
moves-bad-table = 桌上的牌不是可以接的牌型
moves-unknown-game = "{ $game }" 不支持规则查询

## For a screen reader
cards-spoken = { $suit ->
     [spades] 黑桃 { $rank }
     [clubs] 梅花 { $rank }
     [diamonds] 方块 { $rank }
    *[hearts] 红桃 { $rank }
}
