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
cards-short-straight = Sảnh phải có ít nhất năm lá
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
cards-only-play = Chỉ có nước này, máy đánh hộ bạn
cards-cannot-beat = Bạn không chặn được
cards-no-passing = Bắt buộc chặn
cards-hint = Gợi ý
cards-hint-pass = Nên bỏ lượt. { $why }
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
cards-one-left = còn một lá thì không bị trừ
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

## For a screen reader
cards-spoken = { $suit ->
     [spades] { $rank } bích
     [clubs] { $rank } tép
     [diamonds] { $rank } rô
    *[hearts] { $rank } cơ
}
