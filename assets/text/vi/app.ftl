app-name = Parlor
default-title = Bàn của { $name }
close = Đóng
cancel = Hủy
copy = Chép
copied = Đã chép
level-easy = dễ
level-normal = vừa
level-hard = khó
value-off = Tắt
value-on = Bật
value-yes = Có
value-no = Không
value-clock = { $minutes } phút + { $seconds } s
house-rules = luật riêng
rule-timer = Giờ mỗi lượt
rule-timer-15 = 15 s
rule-timer-30 = 30 s
rule-timer-60 = 60 s
place = hạng { $place }

## Home

your-name-hint = Bấm để đổi tên
rooms-heading = Phòng trong mạng của bạn
rooms-empty = Chưa có phòng
rooms-empty-hint = Hễ có người cùng mạng mở phòng là phòng tự hiện ở đây. Bạn cũng có thể tạo phòng bên dưới: thiếu người thì chơi với máy.
host-heading = Tạo phòng
game-players = { $max ->
    [2] 2 người
   *[other] 2–{ $max } người
}
room-seats = { $players }/{ $seats } ghế
room-playing = đang chơi
room-locked = mật khẩu
room-host-must-update = { $name } cần cập nhật Parlor
room-you-must-update = Cần cập nhật Parlor để vào
join = Vào
nearby-heading = CÙNG MẠNG
nearby-empty = Chưa có ai khác trong mạng này mở Parlor.
nearby-free = Rảnh
nearby-busy = Trong phòng
nearby-hosting = Mở phòng { $game }
nearby-playing = Đang chơi { $game }
nearby-watching = Đang xem { $game }
address-heading = Vào bằng địa chỉ
address-hint = Xem địa chỉ trên màn hình của chủ phòng.
address-placeholder = 192.168.1.20
address-invalid = Địa chỉ không hợp lệ. Ví dụ đúng: 192.168.1.20 hoặc 192.168.1.20:47474.
password-heading = Phòng này có mật khẩu
password-hint = Hãy hỏi chủ phòng.
password-placeholder = Mật khẩu
joining = Đang vào…

## Being turned away

join-not-found = Không thấy phòng đó trong mạng.
join-no-answer = { $address } không phản hồi. Hãy kiểm tra địa chỉ và xem hai máy có cùng mạng không.
join-blocked = Đã thấy phòng nhưng không kết nối được. Có thể chủ phòng vừa thoát, hoặc tường lửa bên đó cần mở cổng UDP { $port }.
join-host-must-update = Chủ phòng đang dùng Parlor bản cũ, cần cập nhật.
rejected-no-room = Máy đó đang chạy Parlor nhưng chưa mở phòng.
rejected-full = Phòng đã đầy.
rejected-wrong-password = Sai mật khẩu phòng.
rejected-kicked = Chủ phòng đã mời bạn ra khỏi phòng.
rejected-unknown-game = Bản Parlor của bạn chưa có trò chơi hoặc luật mà phòng này dùng. Hãy cập nhật.
rejected-replaced = Bạn đã vào phòng này từ nơi khác.
rejected-closed = Chủ phòng đã đóng phòng.
rejected-malformed = Máy bạn và máy chủ phòng không hiểu dữ liệu của nhau nên đã ngắt kết nối.
rejected-adjourned = Chủ phòng đã lưu ván để hôm khác chơi. Bạn có thể chơi tiếp từ màn hình này.
rejected-too-many-tries = Sai mật khẩu quá nhiều lần. Hãy đợi vài giây.
warning-newer = { $path } do bản Parlor mới hơn tạo ra. Tệp được giữ nguyên và các ván chơi sẽ không được lưu.
no-discovery = Không dò được phòng trong mạng này ({ $cause }). Bạn vẫn có thể vào bằng địa chỉ.
warning-set-aside = Hồ sơ của bạn có một tệp bị hỏng. Parlor đã giữ lại tệp đó ở { $path } và tạo tệp mới.
warning-bad-rule = { $path }, dòng { $line }: { $cause }. Đã bỏ qua cài đặt này.
warning-not-saved = Không lưu được { $path }: { $cause }

## The room

leave = ‹ Thoát
rules = Luật
resign = Xin thua
ping = { $ms } ms
round-number = ván { $number }
rules-heading = Luật
your-colour = Màu của bạn
room-heading = Phòng
room-title = Tên
room-password = Mật khẩu
room-password-none = Không đặt: ai cũng vào được
room-password-set = Đã đặt; gõ để đổi
room-password-clear = Xóa
room-address = Địa chỉ
room-address-hint = Ai không thấy phòng này trong danh sách có thể vào bằng địa chỉ.
seat-empty = Ghế trống
seat-sit = Ngồi đây
seat-add-bot = Thêm máy
seat-remove = Mời ra
tag-you = bạn
tag-host = chủ
tag-companion = tay đua phụ
tag-ready = sẵn sàng
tag-not-ready = chưa sẵn sàng
tag-auto-play = máy chơi hộ
auto-play = Nhờ máy chơi
auto-play-off = Tự chơi
auto-play-on = Máy đang chơi hộ bạn
seconds-left = { $seconds } s
tag-away = vắng, { $seconds } s
tag-absent = vắng
tag-stood-in = vắng, máy chơi hộ
tag-left = đã rời, máy chơi hộ
ready = Sẵn sàng
start = Bắt đầu
unready = Khoan đã
rematch = Ván mới
back-to-room = Về phòng
waiting-for-players = Chờ thêm { $count } người
waiting-for = Đang chờ { $names }
waiting-for-you = Chỉ còn chờ bạn
waiting-for-table = Đang chờ thêm người
chat-placeholder = Nhắn tin…
your-turn = Lượt của bạn
their-turn = Lượt của { $name }
their-turn-away = Đang chờ { $name } quay lại · máy chơi hộ sau { $seconds } giây
result-you-win = Bạn thắng!
result-winner = { $name } thắng
result-draw = Hòa
result-match-yours = Bạn thắng chung cuộc!
result-match = { $name } thắng chung cuộc
result-you-placed = { $name } thắng · bạn xếp { $place }
verdict-verified = { $game ->
    [battleship] Đã xác minh hạm đội
   *[cards] Đã xác minh bài
}
verdict-unverified = { $game ->
    [battleship] Chưa xác minh hạm đội
   *[cards] Chưa xác minh bài
}
verdict-unverified-hint = bạn không có mặt từ đầu ván
verdict-verified-hint = { $game ->
    [battleship] Ứng dụng đã kiểm tra: không tàu nào bị dời và mọi câu trả lời đều đúng.
   *[cards] Ứng dụng đã kiểm tra: không ai chọn bài hay tráo bài sau khi chia.
}
verdict-failed = Cảnh báo: ván này không qua được bước xác minh. Dữ liệu chủ phòng công bố không khớp với cam kết ban đầu.
result-resigned = { $name } xin thua
result-out-of-time = { $name } hết giờ
confirm-resign = Xin thua ván này?
confirm-resign-hint = Bạn sẽ bị tính một ván thua.
confirm-resign-yes = Xin thua
confirm-leave = Thoát giữa ván?
confirm-leave-resigns = Bạn sẽ bị xử thua ván này.
confirm-leave-bot = Máy sẽ chơi nốt ván này hộ bạn.
confirm-leave-host = Người khác sẽ lên làm chủ phòng. Hoặc lưu ván lại để hôm khác cả nhóm chơi tiếp.
confirm-leave-save = Hoặc lưu ván lại để hôm khác chơi tiếp.
confirm-hand-over = Cho { $name } làm chủ phòng?
confirm-hand-over-hint = Bạn vẫn ở trong phòng và ván vẫn tiếp tục.
confirm-rules = Không phải ai cũng chơi được
confirm-rules-hint = Những người này cần cập nhật Parlor trước: { $names }. Nếu đổi ngay, họ sẽ phải rời phòng và có thể vào lại sau khi cập nhật.
confirm-rules-yes = Vẫn đổi
confirm-kick = Mời { $name } ra?
confirm-kick-hint = Người này sẽ không vào lại phòng được nữa.
confirm-leave-yes = Thoát
rules-in-this-room = Ở phòng này

## Handing a room over, and saving it for later

save-and-leave = Lưu và thoát
make-host = Cho làm chủ
saved-resume = Tiếp tục
saved-discard = Bỏ

## The log

log-arrived = { $name } vào phòng
log-left = { $name } rời phòng
log-kicked = { $name } bị chủ phòng mời ra
log-away = { $name } mất kết nối
log-back = { $name } đã quay lại
log-stood-in = Máy chơi hộ { $name }
log-renamed = { $from } đổi tên thành { $to }
log-started = Ván { $round } bắt đầu
log-won = { $name } thắng ván { $round }
log-drawn = Ván { $round } bất phân thắng bại
log-won-match = { $name } thắng chung cuộc
log-rules = Chủ phòng đã thiết lập { $game }
log-hosts = { $name } lên làm chủ phòng
log-played = { $name } đánh { $what }
log-rewound = Đã lùi về nước { $n }

## Refusals

refused-late = Chậm mất rồi: ván đã đi tiếp.
refused-no-round = Hiện không có ván nào đang chơi.
refused-not-your-seat = Đó không phải ghế của bạn.
refused-host-only = Chỉ chủ phòng mới làm được việc này.
refused-round-in-progress = Phải chờ hết ván đã.
refused-seat-taken = { $name } đã ngồi ghế đó trước.
refused-no-free-seat = Đã hết ghế nên bạn vào hàng chờ.
refused-no-such-seat = Không có ghế đó.
refused-no-such-player = Người đó không ở trong phòng.
refused-waiting = Phải chờ mọi người kết nối lại đã.
refused-too-fast = Nhanh quá. Đợi một chút rồi thử lại.
refused-round-over = Ván đã kết thúc.
refused-not-playing = Bạn không chơi ván này.
refused-wrong-game = Nước đi đó thuộc về trò chơi khác.
refused-not-your-turn = Chưa đến lượt bạn.

## When the node has ended

stopped = Parlor đã ngừng hoạt động
stopped-hint = Phần liên lạc với các máy khác của Parlor đã dừng, nên cửa sổ này không thể tiếp tục. Hãy thoát rồi mở lại Parlor.
stopped-quit = Thoát
