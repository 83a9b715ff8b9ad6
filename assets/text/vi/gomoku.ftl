game-gomoku = Cờ ca-rô
rule-variant = Kiểu chơi
rule-gomoku-variant-freestyle = Tự do
rule-gomoku-variant-standard = Đúng năm quân
rule-gomoku-variant-renju = Renju
rule-gomoku-variant-caro = Ca-rô
rule-size = Bàn cờ
rule-size-15 = 15×15
rule-size-19 = 19×19
rule-size-20 = 20×20
rule-opening = Khai cuộc
rule-opening-free = Tự do
rule-opening-swap2 = Swap2
rule-clock = Giờ cả ván
gomoku-summary = { $variant } { $size }×{ $size }
gomoku-black = đen
gomoku-white = trắng
gomoku-five = Năm quân liền, từ { $from } đến { $to }
gomoku-full-board = Hết chỗ để đi
gomoku-agreed = Hai bên đồng ý hòa
gomoku-numbers = Số nước
gomoku-hint = Gợi ý

gomoku-opening-stone = Swap2: đặt một quân { $colour }, { $number }/{ $count }
gomoku-choose = Hãy chọn màu quân; trắng đi tiếp
gomoku-take-black = Cầm đen
gomoku-take-white = Cầm trắng
gomoku-add-two = Thêm hai quân
gomoku-log-black = { $name } cầm đen
gomoku-log-white = { $name } cầm trắng
gomoku-log-add-two = { $name } đặt thêm hai quân
gomoku-log-draw = { $name } đồng ý hòa

gomoku-takeback = Xin đi lại
gomoku-draw = Xin hòa
gomoku-asks-takeback = { $name } xin đi lại
gomoku-asks-draw = { $name } xin hòa
gomoku-asked = Đang chờ { $name } trả lời
gomoku-declined = { $name } không đồng ý
gomoku-accept = Đồng ý
gomoku-decline = Từ chối

gomoku-off-board = Điểm đó nằm ngoài bàn cờ.
gomoku-occupied = { $point } đã có quân.
gomoku-forbidden = Đen bị cấm đi { $point }: { $foul }.
gomoku-overline = tạo hàng từ sáu quân trở lên
gomoku-double-four = tạo nước đôi 4-4
gomoku-double-three = tạo nước đôi 3-3
gomoku-choose-first = Hãy chọn màu quân trước.
gomoku-no-such-choice = Lúc này không chọn như vậy được.
gomoku-already-asked = Đã xin rồi. Hãy chờ nước sau.
gomoku-nothing-to-take-back = Bạn chưa có nước nào để đi lại.
gomoku-no-offer = Chưa có đề nghị nào.

# A line that begins with "#" is a heading.
rules-gomoku =
    # Mục tiêu
    Ai xếp được năm quân liền nhau trước, theo hàng ngang, dọc hoặc chéo, thì thắng.
    # Cách chơi
    Đen đi trước. Hai bên lần lượt đặt một quân vào giao điểm còn trống. Quân đã đặt không di chuyển và không bị ăn. Kín bàn thì hòa. Muốn đi lại hay xin hòa phải được đối thủ đồng ý.
    # Các kiểu chơi
    Tự do: từ năm quân trở lên là thắng. Đúng năm quân: hàng dài hơn không tính. Ca-rô: đúng năm quân và không bị chặn hai đầu.
    Renju: trắng thắng với năm quân trở lên. Đen phải có đúng năm quân, và không được đi nước tạo ra hàng từ sáu quân (6+), hai hàng bốn (4·4) hay hai hàng ba mở (3·3), trừ khi nước đó cũng tạo thành năm. Các điểm cấm được đánh dấu sẵn.
    # Swap2
    Người khai cuộc đặt ba quân: đen, trắng, đen. Người kia chọn một màu, hoặc đặt thêm một quân trắng, một quân đen rồi nhường người khai cuộc chọn. Sau đó trắng đi.
    # Điểm và thời gian
    Thắng được 1 điểm; mỗi ván mới lại đổi người đi trước. Ai hết giờ cả ván thì thua. Hết giờ của một lượt thì máy đi hộ một nước.
    # Phím
    Phím mũi tên dời con trỏ, Enter hoặc Space đặt quân. M hiện số thứ tự nước đi, H gợi ý khi chơi với máy, U xin đi lại, D xin hòa; trả lời bằng Y và N. Trong Swap2, B cầm đen, W cầm trắng, A thêm hai quân. T chuyển sang khung chat, Esc để quay lại.

## On a phone
gomoku-board = Bàn cờ
gomoku-aim = Chạm vào một điểm
gomoku-place = Đặt vào { $point }
gomoku-last-stone = quân vừa đặt
