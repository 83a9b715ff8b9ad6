# The rules pages. A figure has a title, and a caption whose id ends in "-caption".

rules-aim = 目标
rules-playing = 怎么玩
rules-scoring = 计分
rules-controls = 鼠标与按键

## All card games

cards-rules-trick = 一轮出牌
cards-rules-combinations = 牌型
cards-rules-contests = 什么压什么
cards-rules-reading = 压牌要用牌型相同、张数相同而且更大的牌。每幅图都是用右边的牌去压左边的牌。
cards-rules-beats = { $answer } 能压 { $table }。
cards-rules-fails = { $answer } 不能压 { $table }。
cards-rules-ranks = 点数
cards-rules-ranks-caption = 从小到大排列。2比A大。
cards-rules-winner-leads = 上局赢家先出。首局由拿到最小一张牌的人先出，第一手必须带上这张牌。
cards-rules-lowest-leads = 拿到最小一张牌的人先出，第一手必须带上这张牌。
cards-rules-pair = 对子
cards-rules-pair-caption = 两张同点数的牌。
cards-rules-longer = 更长也不能压
cards-rules-longer-caption = 压牌时，张数必须相同。
cards-rules-mouse = 点一张牌，能压过上家的整手牌会一起选中。选连牌只需点两头。按住鼠标划过手牌，会从中挑出最好的一手；点桌面则取消选牌。双击、右键或把牌拖到桌上即可出牌。
cards-rules-arranging = 横向拖动选中的牌可任意调整顺序。“理牌”会把手牌按牌型分组。“提示”会选出一手好牌，并说明理由。
cards-rules-automatic = 只有一种出法时会自动出。
cards-rules-automatic-pass = 自动不出的等待时间有长有短，以免暴露手牌；可在设置中关闭。
cards-rules-keys = ← 和 → 在手牌间移动，空格选牌，逗号和句号挪动该牌。Enter 出牌，P 不出，H 提示，A 理牌，S 排序，L 查看上一轮，Esc 取消选牌。按 T 聊天。

## Tiến lên

cards-rules-tien-len-aim = 最先出完13张手牌的人获胜。
cards-rules-suits = 花色
cards-rules-suits-caption = 点数相同时比花色，图中从小到大排列。所以3♠最小，2♥最大。
cards-rules-tien-len-trick = 一人先出，牌型任选。其他人依次用更大的牌压过上一手，或者过牌（不出），直到没人再压，这叫一轮。一旦过牌，本轮就不能再出。下一轮由最后出牌的人先出；如果此人已出完，则由下家先出（接风）。
cards-rules-clockwise = 按顺时针出牌。
cards-rules-counter-clockwise = 按逆时针出牌。
cards-rules-triple = 三张
cards-rules-triple-caption = 三张同点数的牌。
cards-rules-quad = 四条
cards-rules-quad-caption = 四张同点数的牌。
cards-rules-quad-chops-two = 四条炸单张2
cards-rules-quad-chops-two-caption = 虽然牌型不同，任何四条都能压单张2。
cards-rules-quad-chops-twos = 四条炸对2
cards-rules-quad-chops-twos-caption = 任何四条都能压对2。
cards-rules-places = 每有一人比你晚出完，你得1分；每有一人比你早出完，你扣1分。认输的人排在剩余名次的最后。
cards-rules-out-on-two = 最后一手里有2，就排在剩余名次的最后。
cards-rules-chop-pays = 一轮里最后被炸的人，要为本轮所有被炸的牌付分，已出完的人不用付。
cards-rules-leftovers = 末名手里若还留着这些带分的牌，要按分值赔给前一名（thối）。
cards-rules-frozen = 有人最先出完时，一张没出的人算被关门（cóng）：并列末名，按对手人数每人2分赔给赢家，另加留牌罚分。
cards-rules-feeding = 放走包赔（đền bài）：下家只剩一张牌，你出单张，下家压住它并最先出完。如果你本可以出一张更大且下家压不住的单张，其他人输给赢家的分都由你赔还，炸牌的分除外。出能出的最大单张、过牌或出多张的牌型，都不用包赔。

## Northern Tiến lên

cards-rules-north-single = 单张
cards-rules-north-single-caption = 一张牌。要用同花色更大的牌来压。
cards-rules-north-pair = 对子
cards-rules-north-pair-caption = 两张同点数、同颜色的牌。要用同颜色更大的对子来压。
cards-rules-north-triple = 三张
cards-rules-north-triple-caption = 三张同点数的牌。要用三种花色都相同、点数更大的三张来压。
cards-rules-north-run = 顺子
cards-rules-north-run-caption = 至少三张同花色的连牌，最大到A。要用同花色更大的顺子来压。
cards-rules-north-run-to-two = 连到2的顺子
cards-rules-north-run-to-two-caption = 本房间的顺子可以越过A。
cards-rules-north-other-suit = 花色不同不能压
cards-rules-north-other-suit-caption = K虽然更大，但红桃不能压梅花。
cards-rules-north-other-colour = 颜色不同不能压
cards-rules-north-other-colour-caption = 黑色对子不能压红色对子。
cards-rules-north-any-two = 2能压任何花色
cards-rules-north-any-two-caption = 任意一张2都能压其他单张。2和2之间比花色。
cards-rules-north-two-twos = 对2能压任何对子
cards-rules-north-two-twos-caption = 不限颜色。对2只能用另外两张2来压，且其中要有2♥。
cards-rules-north-three-twos = 三张2能压任何三张
cards-rules-north-three-twos-caption = 在本房间不限花色。
cards-rules-north-values = 有些牌带罚分：黑2算1分，红2算2分，四条4分。

## Southern Tiến lên

cards-rules-south-single = 单张
cards-rules-south-single-caption = 一张牌。点数相同时比花色。
cards-rules-south-run = 顺子
cards-rules-south-run-caption = 至少三张连牌，花色不限，不能有2。比最大的那张。
cards-rules-south-pairs = 连对
cards-rules-south-pairs-caption = 至少三个点数相连的对子，不能有2。
cards-rules-chops = 炸牌（chặt）
cards-rules-chop = 有几种大牌不受牌型限制，能压2，也能互相压。这叫“炸”，炸了还能得分。
cards-rules-pairs-chop-two = 三连对炸单张2
cards-rules-pairs-chop-two-caption = 任何三连对都能压单张2。
cards-rules-quad-chops-pairs = 四条炸三连对
cards-rules-quad-chops-pairs-caption = 不论点数大小。
cards-rules-four-pairs-chop = 四连对通炸
cards-rules-four-pairs-chop-caption = 四连对及更长的连对能压单张2、对2、三连对或四条。
cards-rules-chop-after-pass = 四连对及更长的连对在过牌后也能炸，所以手里还有八张或以上的人，过牌后仍会被询问。
cards-rules-instant-wins = 天牌（tới trắng）
cards-rules-instant-win = 起手拿到以下任何一种，不用出牌就获胜，其他每人付给你6分。从大到小排列。
cards-rules-instant-win-counted = 起手拿到以下任何一种，不用出牌就获胜，其他每人付给你26分。从大到小排列。
cards-rules-every-rank = 一条龙
cards-rules-every-rank-caption = 3到A各一张，花色不限。
cards-rules-four-twos = 四张2
cards-rules-four-twos-caption = 最大的四张牌。
cards-rules-five-pairs = 五连对
cards-rules-five-pairs-caption = 五个点数相连的对子。
cards-rules-six-pairs = 六对
cards-rules-six-pairs-caption = 点数不限。
cards-rules-card-count = 有人出完，本局即结束。其他人每剩一张付1分，留着下面这些牌还要另加罚分。一张没出的人算被关门（cóng），要付26分。
cards-rules-south-values = 有些牌带罚分：黑2算1分，红2算2分，三连对3分，四条4分，更长的连对6分。

## Pao De Kuai

cards-rules-pao-de-kuai-aim = 最先出完手牌的人获胜。只比点数，不比花色。
cards-rules-deck-16 = 每人16张。整副牌只留三张A和一张2。
cards-rules-deck-15 = 每人15张。整副牌只留三张K、一张A和一张2。
cards-rules-pao-de-kuai-trick = 一人先出，牌型任选。其他人按顺时针用更大的牌压过上一手，或者过牌，直到其他人都不出，这叫一轮。下一轮由最后出牌的人先出。
cards-rules-back-after-pass = 过牌之后，同一轮里仍可再出。
cards-rules-must-beat = 有牌必出：管得上就必须管，哪怕要出炸弹。要不起才能过。
cards-rules-may-pass = 即使管得上，也可以不出。
cards-rules-pao-de-kuai-lead = 上局赢家先出。首局由拿到3♠的人先出，没人拿到则看谁的牌最小。先出的人出什么牌都可以。
cards-rules-last-card = 下家报单（只剩一张牌）时，你出单张必须出手里最大的；桌上的单张管得上就必须管。
cards-rules-single = 单张
cards-rules-single-caption = 任意一张牌。
cards-rules-pairs = 连对
cards-rules-pairs-caption = 至少两个点数相连的对子。
cards-rules-straight = 顺子
cards-rules-straight-caption = 至少五张连牌，不含2。
cards-rules-triple-with-two = 三带二
cards-rules-triple-with-two-caption = 三张同点数的牌，再任意带两张。带的牌在图中是灰色的，不比大小，所以挑最没用的带。
cards-rules-triple-with-one = 三带一
cards-rules-triple-with-one-caption = 本房间每组三张也可以只带一张。压牌时，带的张数须与桌上的相同。
cards-rules-airplane = 飞机
cards-rules-airplane-caption = 至少两组点数相连的三张，每组带两张。
cards-rules-four-with = 四带二、四带三
cards-rules-four-with-caption = 四张同点数的牌，带两张或三张。这样出不算炸弹。
cards-rules-bomb = 炸弹
cards-rules-bomb-caption = 四张同点数的牌。
cards-rules-short-play = 剩下的牌不够带时，最后一手可以少带或不带。
cards-rules-short-lead = 剩下的牌不够带时，最后一手可以少带或不带，但仅限自己先出时。
cards-rules-whole-bombs = 炸弹不可拆：炸弹里的牌只能一起出，也不能被别的牌带。下家报单时，出单张必须出炸弹以外最大的一张。
cards-rules-aces-no-bomb = 三张A只是普通的三张，不算炸弹。
cards-rules-other-kind = 牌型不同不能压
cards-rules-other-kind-caption = 对子再大，也不能压单张。
cards-rules-bomb-beats-all = 炸弹通吃
cards-rules-bomb-beats-all-caption = 能压任何牌型，只有更大的炸弹管得上。
cards-rules-three-aces = 三张A算炸弹
cards-rules-three-aces-caption = 不带牌时，是本房间最大的炸弹。
cards-rules-pao-de-kuai-score = 有人出完，本局即结束。其他人每剩一张付给赢家1分；只剩一张不扣分，一张没出算被关门，扣分翻倍。认输的人按手里的张数扣分。
cards-rules-bomb-score = 炸弹没被压住，可向每位对手收10分，不论本局谁赢。
cards-rules-ten-of-hearts = 拿到红桃10的人，按剩牌赢得或付出的分数都翻倍。

## Gomoku

gomoku-rules-aim = 先在横、竖或斜线上连成五子的一方获胜。
gomoku-rules-freestyle = 在本房间，超过五子也算赢。
gomoku-rules-standard = 在本房间，必须正好五子。
gomoku-rules-caro = 越式（Caro）必须正好五子，且两端不能都被对方堵住。
gomoku-rules-renju = 连珠规则下，白棋连成五子或更多即胜，黑棋必须正好五子。
gomoku-rules-five = 五子连珠
gomoku-rules-five-caption = 黑棋获胜。
gomoku-rules-six-wins = 六子相连
gomoku-rules-six-wins-caption = 这样也算赢。
gomoku-rules-six-fails = 六子相连
gomoku-rules-six-fails-caption = 不算赢，对局继续。
gomoku-rules-closed-five = 两端被堵的五子
gomoku-rules-closed-five-caption = 不算赢。棋盘边缘不算堵。
gomoku-rules-playing = 黑棋先行，双方轮流在空的交叉点上落一子。棋子落下后不能移动，也不会被吃掉。棋盘下满则为和棋。悔棋与和棋都要对方同意。
gomoku-rules-swap2 = 开局方依次摆下黑、白、黑三子。另一方可以选择执黑或执白，也可以再摆一白一黑，让开局方来选。之后轮到白棋走。
gomoku-rules-threats = 进攻棋形
gomoku-rules-four = 冲四
gomoku-rules-four-caption = 再下一子就成五，白棋必须马上挡。
gomoku-rules-open-three = 活三
gomoku-rules-open-three-caption = 白棋必须挡住一端，否则它会变成两端都空的活四，就挡不住了。
gomoku-rules-fork = 一子双杀
gomoku-rules-fork-caption = 黑棋下在圆圈处，同时形成冲四和活三。白棋只能挡一边，赢棋靠的就是这一招。
gomoku-rules-fouls = 黑棋的禁手
gomoku-rules-foul = 为抵消先行的优势，黑棋不能下在这类点上，同时正好成五的除外。禁手点会在棋盘上标出。白棋没有禁手。
gomoku-rules-double-three = 三三
gomoku-rules-double-three-caption = 一子同时形成两个活三。
gomoku-rules-double-four = 四四
gomoku-rules-double-four-caption = 一子同时形成两个四。一个四加一个活三则不算禁手。
gomoku-rules-overline = 长连
gomoku-rules-overline-caption = 一子落下，连成六子或更多。
gomoku-rules-score = 赢一局得1分，每局交换开局方。
gomoku-rules-clock = 局时用完判负。
gomoku-rules-keys = 点击交叉点落子。也可用方向键移动光标，Enter 或空格落子。M 显示手数，H 提示（仅限人机对局），U 悔棋，D 求和，Y 同意，N 拒绝。Swap2 开局时，B 执黑，W 执白，A 再摆两子。按 T 聊天，按 Esc 返回。

## Battleship

battleship-rules-aim = 把舰队藏在自己的棋盘上，抢先击沉对方所有军舰。赢一局得1分。
battleship-rules-fleet = 舰队
battleship-rules-placing = 双方同时布阵，军舰只能横放或竖放。谁先准备好，谁先开火。
battleship-rules-russian-fleet = 十艘军舰
battleship-rules-russian-fleet-caption = 4格的一艘，3格的两艘，2格的三艘，1格的四艘。
battleship-rules-apart = 军舰不能相邻
battleship-rules-apart-caption = 像这两艘斜角相接也不行。
battleship-rules-hasbro-fleet = 五艘军舰
battleship-rules-hasbro-fleet-caption = 航空母舰5格，战列舰4格，巡洋舰和潜艇各3格，驱逐舰2格。
battleship-rules-touching = 军舰可以相邻
battleship-rules-touching-caption = 所以挨着的两处命中，可能属于不同的军舰。
battleship-rules-firing = 开火
battleship-rules-russian = 向对方棋盘的一格开火。命中可以接着打，未中则轮到对方。
battleship-rules-hasbro = 双方轮流向对方棋盘的一格开火。命中时会报出舰名。
battleship-rules-salvo = 双方轮流开火，自己还剩几艘军舰就打几炮，全部打完才公布结果。命中时会报出舰名。
battleship-rules-miss = 未中
battleship-rules-miss-caption = 这一格没有军舰。
battleship-rules-hit = 命中
battleship-rules-hit-caption = 军舰的其余部分就在这一格的上下或左右。
battleship-rules-sunk = 击沉
battleship-rules-sunk-caption = 军舰的每一格都被命中了。
battleship-rules-sunk-ring = 击沉
battleship-rules-sunk-ring-caption = 军舰的每一格都被命中了。周围带斜线的水域不可能有别的军舰。
battleship-rules-keys = 拖动军舰可移动，点击可旋转。点击格子即可开火。也可用方向键瞄准，Enter 或空格开火。
battleship-rules-salvo-keys = 齐射时，点击或按空格标记格子，标满后按 Enter 开火。

## Tron

tron-rules-aim = 坚持到最后就是赢家。所有车手同时前进，不能停车，身后会留下光轨。
tron-rules-trail = 光轨就是墙
tron-rules-trail-caption = 撞上任何光轨都会出局，自己的也不例外。撞上场地边缘也一样。
tron-rules-head-on = 迎头相撞
tron-rules-head-on-caption = 两人相撞或驶入同一格，则双双出局。
tron-rules-cut-off = 截杀
tron-rules-cut-off-caption = 把对手围进比你小的空间，对手就会先无路可走。
tron-rules-steering = 可以左转或右转，但不能倒车。快速连按的转向最多记住三次，所以连按两下就能掉头。
tron-rules-trails-stay = 车手撞毁后，光轨留在场上继续挡路。
tron-rules-trails-vanish = 车手撞毁后，光轨随之消失，腾出空间。
tron-rules-boost = 按空格加速，可让速度翻倍半秒，每局三次。
tron-rules-score = 每有一位车手比你先出局，你得1分。一局接一局，直到比赛结束。中途加入的人从下一局开始上场。场上只剩电脑时，本局会快进到结束。
tron-rules-keys = 用方向键转向。想用 WASD，就在比赛中按 W、S 或 D，再按回车键。也可以在房间界面自定键位，或添加一位用 IJKL 操作的二号车手，并为其起名。
tron-rules-pausing = 按 P 全场暂停，每局最多两次，每次最长一分钟，任何人都可以恢复。长按 A 直到进度条走满即可放弃本局，也可以在菜单里点“认输”。F3 显示座位和位置。
