## The big screen

big-screen = Màn hình lớn
big-close = Đóng màn hình lớn (Esc)
big-join-at = Mở Parlor, hoặc vào theo địa chỉ
big-join-locked = Có mật khẩu thì vào tại
big-enter-heading = Vào chơi nào
big-enter-how = Mở Parlor trong mạng này rồi bấm “{ $title }”.
big-enter-address = Không thấy trong danh sách? Vào theo địa chỉ:
big-enter-password = Hãy hỏi người tổ chức để biết mật khẩu.
big-entered = Đã ghi danh: { $count }
big-stage = vòng { $stage }/{ $count }
big-up-next = Tiếp theo: { $stage }
big-next-stage-in = Vòng sau bắt đầu sau
big-no-pairings = Chưa xếp bàn cho vòng sau.
big-final-standings = xếp hạng chung cuộc
big-table = Bàn { $number }
big-table-over = Bàn { $number } đã xong
big-next-in-line = Tiếp theo: { $name }
big-then = sau đó là { $names }
big-room-lost = Tạm thời không kết nối được với phòng. Đang thử lại…

## The bracket

bracket-final = Chung kết
bracket-semi-finals = Bán kết
bracket-quarter-finals = Tứ kết
bracket-stage = Vòng { $stage }
bracket-bye = miễn đấu

## Past tournaments

history-tournaments = Giải đấu
history-all-tournaments = Xem cả { $count } giải
history-place-of = { $place } trong { $count } người
history-not-entered = Bạn không thi đấu
history-results = Kết quả
history-corrected = người tổ chức đã sửa
history-your-games = CÁC VÁN CỦA BẠN
history-no-games = Bạn không chơi ván nào trong giải này.
history-export = Xuất ra CSV
dialog-spreadsheets = Bảng tính
