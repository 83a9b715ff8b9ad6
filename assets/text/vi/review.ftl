review = Phân tích
review-working = Đang phân tích ván…
review-percent = Xong { $percent }%
review-no-moves = Ván này không có nước đi nào để phân tích.
review-no-notes = Không có nước nào nổi bật.
review-notes = CÁC NƯỚC QUAN TRỌNG
review-show-why = Xem lý do
review-retry = Thử lại
review-closed = Phần phân tích đã đóng vì ván của bạn đã bắt đầu.
review-blunder = lỗi nặng
review-mistake = lỗi nhẹ
review-good = hay
review-faultless = không lỗi
review-blunders = { $count } lỗi nặng
review-mistakes = { $count } lỗi nhẹ
review-or = { $first } hoặc { $last }
practice-from = Thử lại từ nước { $n }
practice-restart = Làm lại
practice-back = Về phần phân tích

## Gomoku. $side is one of the next two, and $points is one point or a choice of several.

gomoku-side-black = Đen
gomoku-side-white = Trắng
gomoku-review-graph = BÊN NÀO ƯU THẾ
gomoku-review-level = Thế cờ khá cân bằng.
gomoku-review-ahead = { $side } đang ưu thế.
gomoku-review-winning = { $side } đang có thế thắng.
gomoku-review-lost = { $n }. { $point } làm thua ván
gomoku-review-risked = { $n }. { $point } suýt làm thua ván
gomoku-review-overlooked = { $n }. { $point } bỏ sót mối đe dọa
gomoku-review-missed = { $n }. { $point } bỏ lỡ đường thắng
gomoku-review-found = { $n }. { $point } tìm ra đường thắng
gomoku-review-weak = { $n }. { $point } là nước yếu
gomoku-review-holds = Đi { $points } thì đã đỡ được.
gomoku-review-longer = Nếu đối thủ đi chuẩn thì đã thua sẵn, nhưng { $points } cầm cự được lâu hơn nhiều.
gomoku-review-wins = Đi { $points } thì đã thắng.
gomoku-review-better = Đi { $points } thì tốt hơn.
gomoku-reason-allowed = { $start ->
    [five] { $side } đã có hàng bốn.
    [open-four] { $side } đã có hàng ba mở.
    [fork] Sau nước này, { $side } có thể đi nước đôi ở { $point }.
    [trap] Sau nước này, { $side } có thể đi { $point }, tạo hàng bốn mà chỗ chặn là điểm cấm.
   *[threats] Sau nước này, { $side } có thể ép thắng trong { $moves } nước, bắt đầu từ { $point }.
}
gomoku-reason-missed = { $start ->
    [five] Lẽ ra { $side } đã nối được thành năm.
    [open-four] Lẽ ra { $side } đã tạo được hàng bốn mở.
    [fork] Lẽ ra { $side } đã đi được nước đôi.
    [trap] Lẽ ra { $side } đã tạo được hàng bốn mà chỗ chặn là điểm cấm.
   *[threats] Lẽ ra { $side } đã ép thắng được trong { $moves } nước.
}
gomoku-reason-found = Từ đây { $side } ép thắng trong { $moves } nước.
gomoku-reason-lost = Sau nước này, mọi cách đỡ đã thử đều thua.
gomoku-reason-weak = Nước này để đối thủ lấn lên nhiều.

## Battleship. $chance and $best are percentages.

battleship-review-title = Xác suất có tàu ở mỗi ô (%), theo những gì { $name } biết lúc đó
battleship-review-graph = SỐ PHÁT TRÚNG
battleship-review-thin-line = Nét mảnh: số trúng kỳ vọng
battleship-review-gunner = ngắm { $skill }% · may { $luck } { $count ->
   *[other] phát
}
battleship-review-chance = Xác suất trúng ở đó là { $chance }%. Ô cao nhất có { $best }%.
battleship-review-better = Bắn { $cells } thì tốt hơn.
battleship-reason-no-room = Không tàu nào chưa chìm nằm vừa chỗ đó.
battleship-reason-left-wounded = Có tàu đã trúng mà chưa chìm. Phát này có { $chance }% khả năng trúng, còn bắn cạnh ô đã trúng thì có { $best }%.
battleship-reason-unlikely = Phát này có { $chance }% khả năng trúng, còn ô cao nhất có { $best }%.

## Cards. $what is some cards, or the word for a pass.

cards-review-graph = KHẢ NĂNG VỀ NHẤT
cards-review-to-beat = Bài trên bàn, của { $name }
cards-review-lead = { $name } mở vòng
cards-review-played = Đã đi
cards-review-instead = Nên đi
cards-review-hand = Bài của { $name } lúc đó. Chưa biết bài các nhà khác.
cards-review-best = Không tìm thấy nước nào tốt hơn.
cards-review-fine = Không có nước nào tốt hơn hẳn.
cards-review-slightly = Có nước tốt hơn một chút: { $what }.
cards-review-forced = Không có lựa chọn khác.
cards-review-better = Tốt hơn: { $what }.
cards-review-chances = Khả năng về nhất là { $chance }% sau nước này, và { $best }% sau nước hay hơn.
cards-review-points = Nước này làm thiệt trung bình { $points } điểm.
cards-flaw-missed-way-out = Đã có cách chắc chắn về nhất.
cards-flaw-stranded-twos = Để con 2 lại sau cùng thì bị phạt.
cards-flaw-let-through = Bỏ lượt đã để lọt người còn một lá.
cards-flaw-fed = Nước này mở đường cho người còn một lá.
cards-flaw-missed-points = Nước này bỏ lỡ điểm bom hoặc điểm chặt.
cards-flaw-risked-freezing = Đi vậy dễ hết ván mà chưa ra được lá nào, bị phạt thêm.
cards-flaw-broke = Nước này xé mất một bộ.
cards-flaw-spent-high = Nước này ra bài lớn quá sớm.
cards-flaw-passed-cheap = Bỏ lượt làm lỡ dịp đẩy bài mà không tốn mấy.
cards-flaw-played-kicker = Nước này tốn một lượt cho bài vốn có thể kèm theo sám cô.
cards-flaw-more-plays = Sau đó phải đánh { $plays } lần mới hết bài, thay vì { $best }.
cards-flaw-gave-up-lead = Nước này bỏ lỡ cơ hội tốt để giành quyền mở vòng.
cards-flaw-fewer-cards = Lẽ ra đẩy được nhiều lá hơn.
cards-flaw-too-soon = Những lá này để dành về sau có lợi hơn.
cards-flaw-kept-lower = Nước này giữ lại lá nhỏ hơn, về sau khó đẩy đi hơn.
cards-flaw-easier-to-beat = Nước này dễ chặn hơn, nên người kế tiếp đẩy được bài nhỏ hơn.

## Tron. $way is one of the next four, as on the screen.

tron-review-up = lên
tron-review-right = sang phải
tron-review-down = xuống
tron-review-left = sang trái
tron-review-graph = LÃNH THỔ
tron-review-time = Sau { $seconds } giây
tron-review-shading = Mỗi ô mang màu của xe có thể tới đó trước.
tron-review-leader = { $name } có nhiều ô nhất: { $cells }.
tron-review-lost = Đi { $way } khiến { $name } thua ván
tron-review-costly = Đi { $way } khiến { $name } thiệt nhất
tron-review-better = Nếu đi { $way } thì còn { $cells } ô để chạy, so với { $theirs } ô của { $name }.
tron-reason-head-on = Xe đâm trực diện vào xe khác.
tron-reason-crashed = Xe đâm vào vật cản dù vẫn còn lối khác.
tron-reason-closing-walls = Xe mất quá nhiều chỗ vì tường khép lại.
tron-reason-smaller-space = Hướng này dẫn vào vùng nhỏ hơn. Còn { $cells } ô để chạy.
tron-reason-wasted-space = Hướng này bỏ phí một phần vùng của mình. Còn { $cells } ô để chạy.
tron-reason-cut-off = Hướng này khiến xe bị tạt đầu. Còn { $cells } ô để chạy.
tron-reason-gave-ground = Hướng này nhường đất cho đối thủ. Còn { $cells } ô để chạy.
