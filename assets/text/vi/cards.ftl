game-tien-len = Tiến lên
game-tien-len-north = Tiến lên miền Bắc
game-tien-len-south = Tiến lên miền Nam
game-pao-de-kuai = Pao De Kuai
cards-summary = { $count } lá

## Options

rule-quad-chops = Tứ quý chặt
rule-quad-chops-nothing = Không
rule-quad-chops-one-two = Một con 2
rule-quad-chops-two-twos = Con 2, đôi 2
rule-first-lead = Đi trước
rule-first-lead-opening-card = Luôn là lá nhỏ nhất
rule-first-lead-winner = Nhất ván trước
rule-out-on-two = Về bằng 2
rule-out-on-two-allowed = Được
rule-out-on-two-penalised = Bị xử về bét
rule-two-in-runs = Sảnh được tới 2
rule-sets-of-twos = Đôi, sám 2
rule-sets-of-twos-strict = Xét chất
rule-sets-of-twos-loose = Mọi chất
rule-scoring = Tính điểm
rule-scoring-places = Nhất bét
rule-scoring-cards = Đếm lá
rule-instant-wins = Tới trắng
rule-quad-chops-pair = Tứ quý chặt đôi heo
rule-chop-after-pass = 4 đôi thông không cần vòng
rule-cards = Số lá chia
rule-must-beat = Bắt buộc chặn
rule-three-aces = Ba lá A
rule-three-aces-triple = Sám cô
rule-three-aces-bomb = Bom lớn nhất
rule-four-with-kickers = Tứ quý kèm 2 hoặc 3 lá
rule-short-last-play = Nước cuối thiếu lá kèm
rule-short-last-play-lead-or-answer = Mở vòng hoặc chặn
rule-short-last-play-lead = Chỉ mở vòng
rule-ten-of-hearts = 10 cơ nhân đôi
rule-penalties = Phạt thối, cóng
rule-pay-for-feeding = Đền bài
rule-split-bombs = Được xé bom
rule-one-kicker = Sám cô kèm một lá
rule-card-counter = Bảng đếm bài

## Combinations

cards-single = { $card }
cards-ranks = { $rank ->
    [A] át
   *[other] { $rank }
}
cards-southern-twos = heo
cards-pair = đôi { $ranks }
cards-red-pair = đôi { $ranks } đỏ
cards-black-pair = đôi { $ranks } đen
cards-triple = sám cô { $ranks }
cards-quad = tứ quý { $ranks }
cards-run = sảnh { $low }–{ $rank }
cards-straight = sảnh { $low }–{ $rank }
cards-pair-run = { $count } đôi thông { $low }–{ $rank }
cards-triple-with = sám cô { $ranks } kèm { $count } lá
cards-airplane = máy bay { $low }–{ $rank }
cards-bomb = bom { $ranks }
cards-four-with = tứ quý { $ranks } kèm { $count } lá

## What it takes to beat a play

cards-needs-suit = Cần lá { $suits } lớn hơn { $rank }, hoặc con 2
cards-needs-red-pair = Cần đôi đỏ lớn hơn { $rank }, hoặc đôi 2
cards-needs-black-pair = Cần đôi đen lớn hơn { $rank }, hoặc đôi 2
cards-needs-suited-triple = Cần sám cô { $suits } lớn hơn { $rank }
cards-needs-suited-run = Cần sảnh { $count } lá chất { $suits }, lá cuối lớn hơn { $rank }
cards-needs-single = Cần lá lớn hơn { $top }
cards-needs-pair = Cần đôi lớn hơn { $top }
cards-needs-triple = Cần sám cô lớn hơn { $rank }
cards-needs-quad = Cần tứ quý lớn hơn { $rank }
cards-needs-run = Cần sảnh { $count } lá, lá cuối lớn hơn { $top }
cards-needs-pair-run = Cần { $count } đôi thông, lá cuối lớn hơn { $top }
cards-needs-triple-with = Cần sám cô lớn hơn { $rank } kèm hai lá
cards-needs-airplane = Cần { $count } sám cô liên tiếp lớn hơn { $rank }, mỗi bộ kèm hai lá
cards-needs-bomb = Cần bom lớn hơn { $rank }
cards-needs-four-with = Cần tứ quý lớn hơn { $rank } kèm { $count } lá
cards-or-chop = { $needs }, hoặc hàng để chặt
cards-or-bomb = { $needs }, hoặc bom
cards-only-chop = Phải có hàng mới chặt được
cards-only-bomb = Chỉ bom mới chặn được
cards-unbeatable = Không gì chặn được

## Refusals

cards-none = Hãy chọn bài
cards-repeated = Lá { $card } bị lặp hai lần
cards-not-in-hand = Bạn không có lá { $card }
cards-no-combination = Không thành bộ
cards-mixed-colours = Đôi phải cùng màu
cards-mixed-suits = Sảnh phải đồng chất
cards-two-in-run = Sảnh không được có 2
cards-needs-kickers = { $triples ->
    [1] Sám cô phải kèm hai lá
   *[other] Mỗi sám cô phải kèm hai lá
}
cards-must-include = Nước đầu phải có { $card }
cards-must-play-highest = Nhà sau còn một lá: đánh lẻ thì phải ra { $rank }
cards-locked = Đã bỏ lượt thì chỉ được ra bốn đôi thông
cards-must-lead = Bạn mở vòng nên không được bỏ lượt
cards-must-beat = Chặn được thì phải chặn
cards-splits-bomb = Không được xé bom
cards-needs-one-or-two-kickers = Các sám cô phải cùng kèm một lá, hoặc cùng kèm hai lá
cards-needs-one-kicker = Cần sám cô lớn hơn kèm một lá, hoặc bom
cards-needs-one-kicker-each = Cần máy bay lớn hơn, cùng độ dài, mỗi bộ kèm một lá, hoặc bom

## The table

cards-play = Đánh { $what }
cards-chop-with = Chặt bằng { $what }
cards-play-idle = Đánh
cards-pass = Bỏ lượt
cards-pass-forced = Bỏ lượt
cards-pass-in-advance = Bỏ lượt trước
cards-will-pass = ✓ Sẽ bỏ lượt
cards-passing = Đang bỏ lượt…
cards-only-play = Bạn chỉ có nước này
cards-cannot-beat = Bạn không chặn được
cards-hint = Gợi ý
cards-hint-pass = Nên bỏ lượt. Bấm Gợi ý lần nữa để xem bài đánh được
cards-arrange = Xếp bộ
cards-sort = Đổi thứ tự
cards-let-go = Thả ra để chọn { $what }
cards-left-over = Còn trên tay
cards-next-deal = Ván mới
cards-counter = Những lá chưa thấy
cards-count = { $count } lá
cards-last-trick = Vòng trước
cards-your-lead = Bạn mở vòng
cards-your-opening = Bạn đi trước, phải có { $card }
cards-took-trick = Ăn vòng này
cards-passed = Bỏ lượt
cards-passed-forced = Không chặn được
cards-last-card = Còn 1 lá!
cards-place = { $place ->
    [1] Nhất
    [2] Nhì
   *[other] Ba
}
cards-place-last = Bét
cards-out = Về { $place }
cards-sunk = Bị loại
cards-frozen = Cóng
cards-gave-up = bỏ ván
cards-log-passed = { $name } bỏ lượt
cards-shout-chop = Chặt!
cards-shout-bomb = Bom!
cards-shout-airplane = Máy bay!
cards-shout-out = { $place ->
    [1] Về Nhất!
    [2] Về Nhì!
   *[other] Về Ba!
}
cards-shout-ran-out = Hết bài!
cards-shout-out-on-two = Thối 2!
cards-shout-frozen = Cóng!
cards-shout-shut-out = Cháy bài!
cards-shout-pays-for-all = Đền bài!
cards-shout-instant-win = Tới trắng!
cards-reason-place = hạng
cards-reason-instant-win = tới trắng
cards-reason-cards = lá còn lại
cards-reason-frozen = cóng
cards-reason-shut-out = cháy bài
cards-reason-ten-of-hearts = 10 cơ
cards-reason-leftovers = thối
cards-reason-chop = bị chặt
cards-gain-chop = chặt
cards-gain-cards = bài nhà khác
cards-gain-frozen = bắt cóng
cards-gain-shut-out = nhà khác cháy
cards-gain-leftovers = nhà khác thối
cards-reason-bomb = bom
cards-reason-feeding = đền bài
cards-gain-feeding = được đền
cards-instant-six-pairs = Tới trắng: sáu đôi
cards-instant-five-pairs = Tới trắng: năm đôi thông
cards-instant-four-twos = Tới trắng: tứ quý heo
cards-instant-every-rank = Tới trắng: sảnh rồng

## parlor moves

moves-bad-cards = "{ $field }" phải là các lá bài dạng "3s Td 2h", mỗi lá chỉ ghi một lần
moves-not-in-deck = Bộ bài của trò này không có { $cards }
moves-too-many = Mỗi người cầm tối đa { $count } lá
moves-shared = { $cards } không thể vừa ở trên tay vừa ở trên bàn
moves-bad-table = Bài trên bàn không phải là một bộ để chặn
moves-unknown-game = Không hỗ trợ tra luật cho "{ $game }"

## Rules pages. A line that begins with "#" is a heading.

-cards-keys =
    # Chuột và phím
    Bấm một lá để chọn; các lá còn lại của bộ chặn sẽ được chọn theo. Muốn chọn sảnh, bấm hai đầu sảnh. Kéo chuột dọc tay bài để lấy bộ tốt nhất trong các lá vừa lướt qua; bấm lên mặt bàn để bỏ chọn. Bấm đúp, bấm chuột phải hoặc kéo bài ra bàn để đánh.
    Kéo ngang các lá đã chọn để đổi chỗ tùy ý. Xếp bộ gom bài thành từng bộ.
    Lượt nào chỉ có một cách đi thì máy đi hộ. Ở Tiến lên, máy chờ lúc nhanh lúc chậm rồi mới bỏ lượt để không lộ bài; có thể tắt trong phần cài đặt.
    ← và → di chuyển giữa các lá, Space để chọn, dấu phẩy và dấu chấm để dời lá. Enter đánh, P bỏ lượt (kể cả bỏ trước), H gợi ý, A xếp bộ, S đổi thứ tự, L xem vòng trước, Esc bỏ chọn. T chuyển sang khung chat.
-tien-len-basics =
    # Mục tiêu
    Đánh hết 13 lá trước mọi người. Thứ tự từ nhỏ đến lớn là 3 4 5 6 7 8 9 10 J Q K A 2, về chất là ♠ ♣ ♦ ♥, nên 3♠ nhỏ nhất và 2♥ lớn nhất.
    # Một vòng
    Người mở vòng đánh bộ nào cũng được. Những người khác lần lượt chặn hoặc bỏ lượt. Đã bỏ lượt thì phải chờ vòng sau. Khi không còn ai chặn, người đánh sau cùng mở vòng mới; nếu người đó đã hết bài thì người kế tiếp được hưởng sái.
-place-points = Mỗi người về sau bạn thì bạn được 1 điểm, mỗi người về trước thì bạn mất 1 điểm. Xin thua thì nhận hạng thấp nhất còn trống.
-feeding = Đền bài: nhà sau còn một lá, bạn đánh lẻ, và họ chặn lá đó để về nhất. Nếu bạn có thể đánh lá lớn hơn mà họ không chặn được, bạn phải bù cho những người khác mọi khoản họ trả người về nhất, trừ điểm bị chặt. Đánh lá lớn nhất có thể đánh, bỏ lượt hoặc đánh bộ thì không bao giờ phải đền.

rules-tien-len-north =
    { -tien-len-basics }
    Đánh theo chiều kim đồng hồ. Ai được chia lá nhỏ nhất thì đi trước, và nước đầu phải có lá đó.
    # Các bộ
    Chặn lá lẻ bằng lá lớn hơn cùng chất, hoặc bằng con 2 bất kỳ. Con 2 chỉ thua con 2 lớn hơn.
    Đôi phải cùng màu; muốn chặn phải có đôi lớn hơn cùng màu đó, hoặc hai con 2 bất kỳ. Đôi 2 chỉ thua hai con 2 còn lại nếu trong đó có 2♥.
    Chặn sám cô bằng sám cô lớn hơn có đúng ba chất ấy, chặn tứ quý bằng tứ quý lớn hơn.
    Sảnh gồm từ ba lá liên tiếp đồng chất, không có 2. Muốn chặn phải có sảnh lớn hơn, cùng chất và cùng số lá.
    # Tính điểm
    { -place-points }
    # Luật tùy chọn
    Phạt thối, cóng: con 2 đen tính 1 điểm, con 2 đỏ 2, tứ quý 4. Nếu tứ quý được chặt, người bị chặt sau cùng phải trả cho mọi thứ bị chặt trong vòng đó, trừ khi đã hết bài. Người về bét còn những lá này thì bị thối, phải trả cho người về ngay trước mình. Khi có người về nhất mà ai chưa đánh được lá nào thì bị cóng: cùng xếp bét, và trả người về nhất 2 điểm nhân với số đối thủ, cộng điểm phạt thối.
    { -feeding }
    { -cards-keys }

rules-tien-len-south =
    { -tien-len-basics }
    Đánh ngược chiều kim đồng hồ. Người về nhất ván trước đi trước. Ở ván đầu, ai có lá nhỏ nhất thì đi trước, và nước đầu phải có lá đó.
    # Các bộ
    Lá lẻ (rác), đôi, sám cô, tứ quý, sảnh từ ba lá và đôi thông từ ba đôi. Không cần đồng chất; heo (con 2) không được nằm trong sảnh hay đôi thông. Muốn chặn phải ra bộ cùng loại, cùng số lá và có lá cao nhất lớn hơn.
    # Chặt
    Ba đôi thông chặt được một heo. Tứ quý chặt được một heo, đôi heo hoặc ba đôi thông. Bốn đôi thông trở lên chặt được tất cả các bộ đó lẫn tứ quý, kể cả khi đã bỏ lượt: vì thế ai còn từ tám lá vẫn được hỏi lại.
    # Tới trắng
    Từ mạnh đến yếu: sảnh rồng (đủ từ 3 đến A), tứ quý heo, năm đôi thông, sáu đôi bất kỳ. Mỗi người còn lại trả 6 điểm.
    # Tính điểm
    { -place-points }
    Heo đen tính 1 điểm, heo đỏ 2, ba đôi thông 3, tứ quý 4, bốn đôi thông trở lên 6. Người bị chặt sau cùng phải đền mọi thứ bị chặt trong vòng đó. Người về bét còn heo hay hàng trên tay thì bị thối, phải trả cho người về ngay trước mình.
    Khi có người về nhất mà ai chưa đánh được lá nào thì bị cóng: cùng xếp bét, và trả người về nhất 2 điểm nhân với số đối thủ, cộng điểm phạt thối.
    Nếu chơi đếm lá, có người về nhất là hết ván; người đó ăn 1 điểm cho mỗi lá còn lại, cộng điểm phạt thối. Bị cóng hoặc thua tới trắng thì mất 26 điểm.
    # Luật tùy chọn
    { -feeding }
    { -cards-keys }

rules-pao-de-kuai =
    # Mục tiêu
    Đánh hết bài trước mọi người. Bộ bài chỉ có một con 2 và ba lá A. Thứ tự từ nhỏ đến lớn là 3 4 5 6 7 8 9 10 J Q K A 2, không so chất.
    # Một vòng
    Người thắng ván trước đi trước; ở ván đầu là người có 3♠, không ai có thì xét lá nhỏ nhất. Theo chiều kim đồng hồ, ai chặn được thì phải chặn, không thì bỏ lượt. Khi những người khác đều bỏ lượt, người đánh sau cùng mở vòng mới.
    Khi nhà sau chỉ còn một lá, nếu đánh lẻ thì bạn phải ra lá lớn nhất của mình.
    # Các bộ
    Lá lẻ; đôi; đôi thông từ hai đôi; sảnh từ năm lá, không có 2; sám cô kèm hai lá bất kỳ; máy bay gồm các sám cô liên tiếp, mỗi bộ kèm hai lá. Muốn chặn phải ra bộ lớn hơn, cùng loại và cùng độ dài. Không so các lá kèm.
    Nước cuối cùng để hết bài được phép thiếu lá kèm. Bốn lá cùng số là bom, chặn được mọi bộ trừ bom lớn hơn.
    # Tính điểm
    Người thua trả người thắng 1 điểm cho mỗi lá còn lại; chỉ còn một lá thì không phải trả, chưa đánh được lá nào (cháy bài) thì trả gấp đôi. Bom không bị chặn ăn của mỗi đối thủ 10 điểm. Ai xin thua thì trả theo số lá đang cầm.
    # Luật tùy chọn
    Nếu không được xé bom, các lá của bom chỉ được đánh cùng nhau: làm bom, hoặc kèm thêm lá khi các luật khác cho phép. Chúng không bao giờ được làm lá kèm. Khi bắt buộc chặn mà chỉ bom mới chặn được thì phải ra bom. Khi nhà sau còn một lá, đánh lẻ thì phải ra lá lớn nhất không nằm trong bom.
    Nếu được kèm một lá, sám cô hay máy bay kèm mỗi bộ một lá hoặc mỗi bộ hai lá. Người chặn phải kèm đúng số lá như trên bàn; chỉ nước cuối cùng mới được thiếu. Bốn lá cùng số đánh riêng vẫn là bom.
    { -cards-keys }

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } bích
     [clubs] { $rank } tép
     [diamonds] { $rank } rô
    *[hearts] { $rank } cơ
}
