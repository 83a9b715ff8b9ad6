game-tron = Tron
tron-summary = { $speed } bước/giây
rule-speed = Bước mỗi giây
rule-speed-4 = 4, cổ điển
rule-arena = Sân đua
rule-arena-open = Trống
rule-arena-pillars = Cột trụ
rule-arena-spokes = Nan hoa
rule-arena-keep = Pháo đài
rule-dead-trails = Vệt của xe bị loại
rule-dead-trails-stay = Giữ
rule-dead-trails-vanish = Biến mất
rule-boost = Mỗi ván 3 lần tăng tốc
rule-closing-walls = Tường khép lại sau 30 giây
rule-target = Điểm thắng
rule-target-auto = 5 × số đối thủ

tron-you = Bạn
tron-go = ĐUA
tron-paused = { $name } đã tạm dừng
tron-paused-hint = Nhấn P để tiếp tục. Sau một phút, ván đua sẽ tự chạy tiếp.
tron-riding = đang đua
tron-crashed = đã đâm
tron-abandoned = bỏ cuộc
tron-boosts = tăng tốc ×{ $count }
tron-hint-arrows = Lái bằng phím mũi tên
tron-hint-keys = Lái bằng mũi tên hoặc { $keys }
tron-hint-second = { $name } dùng { $keys }
tron-hint-boost = { $key } tăng tốc
tron-hint-pause = P tạm dừng
tron-hint-abandon = giữ A để bỏ cuộc
tron-hint-crashed = Bạn đã bị loại ở ván này
tron-hint-next = Ván sau bạn sẽ vào đua
tron-abandoning = Giữ tiếp A để bỏ cuộc, hoặc thả ra
tron-wasd-offer = Dùng luôn WASD để lái? Nhấn Enter
tron-wasd-on = Giờ bạn lái được cả bằng WASD. Muốn bỏ cuộc, hãy mở menu.
tron-details = Nhịp { $tick } · { $width }×{ $height }
tron-details-rider = Ghế { $seat }: { $name } ở { $x }, { $y }
tron-hurried = Chỉ còn máy đua với nhau. Tua nhanh…
tron-cut-off = { $name } tạt đầu { $other }
tron-log-wall = { $name } đâm vào tường
tron-log-own = { $name } đâm vào vệt của chính mình
tron-log-trail = { $name } đâm vào vệt của { $other }
tron-log-head-on = { $name } và { $other } đâm trực diện
tron-reversal = Xe không đi lùi được.
tron-too-many-turns = Đã có ba lệnh rẽ đang chờ.
tron-no-boosts = Không có lượt tăng tốc.
tron-no-pauses = Bạn đã hết lượt tạm dừng trong ván này.

keys-heading = Phím của bạn
keys-first = Bạn (mũi tên luôn lái được)
keys-second = Tay đua phụ
keys-second-name = Tên
keys-second-rename = Đổi tên
keys-second-add = Thêm vào bàn phím này
keys-second-remove = Bỏ
keys-press = Nhấn một phím…
keys-reset = Đặt lại phím
keys-boost = Tăng tốc

# A line that begins with "#" is a heading.
rules-tron =
    # Mục tiêu
    Trụ lại đến cuối cùng. Mọi xe chạy cùng lúc, không bao giờ dừng và để lại một vệt phía sau. Đâm vào tường, vệt xe hay mép sân là bị loại. Hai xe cùng vào một ô hoặc đâm trực diện thì cả hai bị loại.
    # Lái xe
    Dùng phím mũi tên. Muốn dùng WASD, nhấn W, S hoặc D khi đang đua rồi nhấn Enter. Bạn có thể tự đặt phím khác ở màn hình phòng; tại đó cũng có thể thêm tay đua phụ có tên riêng, lái bằng IJKL. Trò chơi nhớ tối đa ba lệnh rẽ bấm liền nhau, nên bấm nhanh hai lần là quay đầu. Xe không đi lùi được.
    # Tính điểm
    Mỗi đối thủ bị loại trước bạn đem lại cho bạn 1 điểm. Các ván nối tiếp nhau đến khi hết trận. Ai vào muộn sẽ đua từ ván sau. Khi chỉ còn máy đua với nhau, phần còn lại của ván được tua nhanh.
    # Tạm dừng và bỏ cuộc
    P tạm dừng cho cả phòng, mỗi ván tối đa hai lần, mỗi lần không quá một phút; ai cũng có thể cho chạy tiếp. Để bỏ cuộc ván đang đua, giữ A đến khi thanh đầy, hoặc xin thua trong menu. F3 hiện số ghế và vị trí.
    # Tăng tốc
    Nếu phòng bật tăng tốc, nhấn Space để chạy nhanh gấp đôi trong nửa giây, mỗi ván ba lần.

## On a phone
tron-hint-touch = Vuốt, hoặc bấm các mũi tên
tron-pause = Tạm dừng
tron-resume = Tiếp tục
