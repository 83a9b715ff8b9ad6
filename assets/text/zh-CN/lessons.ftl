# The guided rounds. A step's words must fit three lines over the table: about 130 characters.

lesson = 教学局
lesson-offer = 第一次玩{ $game }？
lesson-offer-short = 玩一局教学局，两分钟就能学会。
lesson-offer-long = 教学局会一步一步教你，大约两分钟。学完就开始你的对局。
lesson-accept = 教教我
lesson-decline = 我会玩
lesson-step = { $number }/{ $count }
lesson-skip = 跳过
lesson-next = 下一步
lesson-finish = 完成
lesson-read-first = 请先看上方的说明，再点“下一步”。
lesson-other-move = 正式对局里由你做主。这一次请照上方的说明来。
lesson-ended-early = 还没教完，这一局就结束了。快到墙或光轨时，要提前一点转向。
lesson-closed = 你的对局已经开始，教学局已关闭。

lesson-pao-de-kuai-aim = 这16张是你的手牌，最先出完就赢。牌已从小到大排好：3最小，然后是4，一直到A。整副牌只有一张2，它最大。花色不分大小。
lesson-pao-de-kuai-single = 电脑先出了一个单张3。只要有牌型相同、比上一手更大的牌，你就必须出牌压过它。用最小的散牌，把大牌留着。点你的5，再点“出牌”。
lesson-pao-de-kuai-bomb = 2是最大的单张。不过四张同点数的牌是炸弹，能压任何其他牌型，还能让你得10分。点一张4，其余三张会一起选中。再点“出牌”。
lesson-pao-de-kuai-kickers = 电脑要不起，轮到你先出，牌型任选，最好先出小牌，越多越好。三张同点数的牌要任意带两张，叫三带二。带的牌不比大小，所以挑最没用的带。出三张7，带上3和6。
lesson-pao-de-kuai-pass = 三张Q压过了你的三张7。你没有更大的三张，只能过。这一轮就此结束，下一轮由电脑先出。正式对局里，要不起或只有一种出法时会自动替你出。点“要不起”。
lesson-pao-de-kuai-pair = 两张同点数的牌是对子，要用更大的对子来压。你的A虽然更大，但只是单张。再点一次“要不起”。
lesson-pao-de-kuai-straight = 五张或更多点数相连的牌是顺子，要用张数相同且更大的顺子来压，你正好有。点10选中顺子，再点“出牌”。
lesson-pao-de-kuai-lead = 大牌就是这样用的：抢回先出的机会，小牌也就走得掉了。出你的8。
lesson-pao-de-kuai-score = 你最先出完了。输家每剩一张牌付给你1分，一共2分，你的炸弹再加10分。只剩一张牌的人不用付分。
lesson-pao-de-kuai-end = 你还可以出相连的对子（连对）和相连的三张（飞机）。下家只剩一张牌时，你出单张必须出最大的。“规则”里都有图解，“提示”会建议怎么出。

lesson-tien-len-aim = 这13张是你的手牌，最先出完就赢。牌已从小到大排好：3最小，然后是4，一直到A。2最大。
lesson-tien-len-open = 拿到最小一张牌的人先出，而且必须出这张。点你的3♠，再点“出牌”。
lesson-south-suit = 单张要用更大的单张来压。点数相同时比花色，从小到大是 ♠ ♣ ♦ ♥。所以你的9♥能压9♠，打出去吧。
lesson-south-chop = 2很难用单张压住，但三个相连的对子（三连对）也能压它。这叫“炸”，还能得分。把对10、对J、对Q一起打出去。
lesson-south-run = 电脑不出，轮到你先出，牌型任选。三张或更多点数相连的牌是顺子，花色不限。出5、6、7。
lesson-south-pass = 这手牌要用同样三张、点数更大的顺子来压，你没有。点“不出”。你随时可以不出，但之后要等到有人重新先出，才能再出牌。
lesson-south-pair = 两张同点数的牌是对子，要用更大的对子来压。出你的对A。
lesson-south-end = 你最先出完了。别把2一直攥在手里：末名手里留着2要罚分，一张没出的人罚得更多。“规则”里有每种牌型的图解，“提示”会建议怎么出。
lesson-north-suit = 单张要用同花色更大的牌来压。出你的9♠。
lesson-north-two = 你没有更大的黑桃了。不过2能压任何花色的单张。出你的2♥。
lesson-north-pair = 电脑不出，轮到你先出，牌型任选。对子是两张同点数、同颜色的牌。出你那对红色的5。
lesson-north-pass = 这手牌要用更大的红色对子来压，而你的对Q是黑色的。点“不出”。你随时可以不出，但之后要等到有人重新先出，才能再出牌。
lesson-north-colour = 这一对是黑色的，你的对Q能压了。打出去吧。
lesson-north-run = 三张或更多点数相连、花色相同的牌是顺子。把梅花6到J一起打出去。
lesson-north-end = 你最先出完了，每有一人排在你后面就得1分。你还可以出三张或四张同点数的牌。“规则”里有每种牌型的图解，“提示”会建议怎么出。

lesson-gomoku-aim = 你执黑。在横、竖或斜线上连成五子就赢。棋子要下在线的交叉点上。点一下中央的蓝色圆圈。
lesson-gomoku-two = 双方轮流落子，棋子落下就不再移动。自己的棋子要靠得近些。挨着第一颗再下一子。
lesson-gomoku-three = 现在连成三子，两端都留有空位。这叫活三，对方必须挡。
lesson-gomoku-build = 白棋挡住了一端，光靠这条线已经赢不了。在旁边另起一条线，以后两条线可以互相配合。
lesson-gomoku-block-three = 现在白棋有了活三。放着不管，它就会变成两端都空的活四，而你只能挡一端。快挡住它。
lesson-gomoku-block-four = 白棋连成了四子，再下一子就赢，这叫冲四。遇到冲四，必须马上挡。
lesson-gomoku-fork = 赢棋要靠一子同时造出两个威胁。这一手横向是冲四，竖向是活三，白棋没法两边都挡。
lesson-gomoku-open-four = 白棋只能去挡冲四。现在把你的活三连成两端都空的活四。
lesson-gomoku-five = 白棋只能挡住一端。连成五子吧。
lesson-gomoku-end = 每次落子前，先看对方有没有活三和冲四，再找自己两条线的交点。和电脑下时，“提示”会建议一手棋，并说明理由。

lesson-battleship-place = 先藏好你的舰队。拖动军舰可移动，点击可旋转。军舰不能相邻，斜角也不行。摆满意了就点“准备”。
lesson-battleship-fire = 电脑的舰队藏在大棋盘里，抢先把它们全部击沉就赢。点击标出的 F5，向它开火。
lesson-battleship-miss = 圆圈表示未中，未中就轮到对方。小棋盘显示电脑打了你哪些地方。现在打 C4。
lesson-battleship-hit = 命中了，可以再打一炮。军舰都是直的，所以其余部分就在这一格的上下或左右。试试 C5。
lesson-battleship-line = 两次命中就能看出军舰的方向。沿着这条线，打 C3。
lesson-battleship-sunk = 击沉！军舰互不相邻，所以沉船周围的水域画上了斜线，不用再打。棋盘下方的一排显示还剩哪些军舰。
lesson-battleship-finish = 我们快进了一段。现在只剩一艘三格的军舰，你已在 J5 命中过一次。自己来击沉它吧。
lesson-battleship-end = 炮要打得分散，专挑还放得下最长那艘剩余军舰的地方；一旦命中，就追着打沉。有的房间是五艘军舰、每回合一炮，看“规则”就知道。

lesson-tron-aim = 带圆圈的车手就是你。车不能停，坚持到最后的人获胜。倒计时结束后，用方向键转向。
lesson-tron-turn = 按一个方向键转向。
lesson-tron-turn-again = 再转一次。
lesson-tron-trail = 每位车手身后都会留下光轨。撞上任何光轨都会出局，自己的也不例外，撞上场地边缘也一样。不能倒车，但快速连转两次就能掉头。
lesson-tron-room = 所以比的是抢地盘。横切对手的去路，把对手围进较小的一边。然后贴着墙走，让自己的地盘用得更久。
lesson-tron-ride = 比电脑撑得更久吧。
lesson-tron-end = 这就是一局，一场比赛有很多局。每有一位车手比你先出局，你得1分。正式对局的速度通常是现在的两倍多，所以要看远一点。

## Why Hint suggests a move in Gomoku

gomoku-why-five = { $point } 连成五子。
gomoku-why-blocks-four = { $point } 挡住冲四，不让对方成五。
gomoku-why-open-four = { $point } 造出两个成五点，对方只能挡一个。
gomoku-why-four-and-three = { $point } 同时形成冲四和活三。
gomoku-why-four = { $point } 冲四，对方必须挡，你能保持先手。
gomoku-why-blocks-three = { $point } 提前防守，否则对方成四后就挡不住了。
gomoku-why-two-threes = { $point } 同时形成两个活三。
gomoku-why-three = { $point } 形成活三，对方必须应。
gomoku-why-spoils-fork = { $point } 是对方能一子双杀的要点。
gomoku-why-hinders = { $point } 能阻碍对方连线。
gomoku-why-builds = { $point } 做棋，为以后进攻做准备。

## What speaks for a play or a pass at cards. Hint and the review both say these, after naming it.

cards-why-goes-out = 这一手就能出完。
cards-why-only-choice = 按规则别无选择。
cards-why-sure = 这样出之后一定能出完，谁也拦不住。
cards-why-collects = 只要不被压住，就能得{ $points }分。
cards-why-stops-last-card = 有人只剩一张，这样最不容易放走对方。
cards-why-two-in-time = 趁早把2打掉，因为最后一手不能出2。
cards-why-avoids-freezing = 先把牌出了，一张没出要多罚分。
cards-why-keeps-lead = 没露面的牌都压不住这一手，下一轮可以先出。
cards-why-highest = 没人有更大的同型牌，下一轮多半可以先出。
cards-why-sheds-many = 一次能走掉很多张牌。
cards-why-loose-card = 走掉一张凑不成牌型的小牌。
cards-why-keeps-kickers = 这张牌凑不成牌型，更小的牌可以留给三张带走。
cards-why-cheapest = 这是压得住的最小一手，大牌可以留着。
cards-why-breaks-nothing = 不用拆其他牌型。
cards-why-keeps-combinations = 怎么压都得拆牌。
cards-why-saves-high-cards = 把大牌留到关键时候。
cards-why-tried = 模拟了别家多种可能的手牌，这样效果最好。
