## Standings

standings-points = Điểm
standings-opponents-points = Đối thủ
standings-sonneborn-berger = Đã hạ
standings-head-to-head = Đối đầu
standings-wins = Thắng
standings-withdrawn = đã rút lui
standings-scoring = Mỗi bàn cho tối đa 1 điểm, theo tỉ lệ đối thủ bạn thắng. Hòa tính một nửa.

## The first screen

entry-enter = Tham gia
entry-entered = { $count } người
entry-organising = Đang tổ chức giải
entry-taking-part = Đang dự giải
entry-saved = Giải chưa xong: { $title }
entry-password-heading = Giải này có mật khẩu
entry-password-hint = Hãy hỏi người tổ chức.
entry-nothing-there = Parlor đang chạy ở đó nhưng không mở phòng hay giải nào.

## Setting a tournament up

setup-heading = Tổ chức giải
setup-create = Tạo giải
setup-options = Tùy chọn khác
setup-play = Tôi cũng chơi
setup-only-organise = Tôi chỉ tổ chức
setup-one-game = Một trò
setup-night-hint = Bấm các trò theo thứ tự chơi. Mỗi trò một vòng.
setup-last-game = Hãy thêm trò khác trước khi bỏ trò này.
setup-about-swiss = Ai cũng chơi mọi vòng, gặp người có điểm gần mình. Hợp với mọi số người.
setup-about-round-robin = Ai cũng gặp tất cả. Công bằng nhất và lâu nhất.
setup-about-knockout = Thắng đi tiếp, thua ngồi xem, cho tới trận chung kết.
setup-stages = Số vòng
setup-stages-hint = Một vòng là một lượt các bàn chơi cùng lúc.
setup-stages-usual = Tự động
setup-rounds = Số ván mỗi bàn
setup-rounds-hint = Điểm các ván được cộng lại. Riêng Tron chơi tới điểm đích.
setup-table-size = Số người mỗi bàn
setup-table-size-hint = Tối đa, trong giới hạn của từng trò.
setup-bots = Máy ngồi vào ghế trống
setup-bots-hint = Máy chơi cho đủ bàn và không được xếp hạng.
setup-password-hint = Cần để tham gia hoặc xem.
setup-estimate = Khoảng { $time } cho { $count } người
setup-stage-count = { $count } vòng
rough-minutes = { $minutes } phút
rough-hours = { $hours } giờ
rough-hours-minutes = { $hours } giờ { $minutes } phút

## The hall

hall-programme = CHƯƠNG TRÌNH
hall-rounds = { $count } ván mỗi bàn
hall-table-size = Mỗi bàn tối đa { $count } người
hall-stage = Vòng { $stage }
hall-stage-of = Vòng { $stage }/{ $stages }
hall-time-left = còn khoảng { $time }
hall-table = Bàn { $number }
hall-table-bye = Miễn đấu
hall-watch = Xem
hall-bracket = Nhánh đấu
hall-standings = Xếp hạng
hall-tag-organiser = người tổ chức
hall-tag-sits-out = nghỉ vòng sau
hall-tag-corrected = người tổ chức quyết
hall-tag-unfinished = chưa xong
hall-winner = { $name } vô địch
hall-you-win = Bạn vô địch!

## What happens next

hall-awaits-entrants = Đang chờ người tham gia
hall-entered-count = Đã có { $count } người
hall-start-hint = Giải đã hiện trên màn hình đầu của mọi người. Đủ người thì bắt đầu.
hall-you-are-in = Bạn đã đăng ký
hall-you-watch = Bạn đang xem
hall-awaits-start = Khi { $name } bắt đầu, người chơi sẽ được gọi vào bàn.
hall-starts-at = Đủ { $count } người là bắt đầu.
hall-stage-on = Đang đấu vòng { $stage }
hall-stage-over = Vòng { $stage } đã xong
hall-you-withdrew = Bạn đã rút lui
hall-you-are-out = Bạn đã bị loại
hall-you-sit-out = Bạn nghỉ vòng sau
hall-next-bye = Vòng sau có lẽ bạn được miễn đấu
hall-next-opponents = Có lẽ sẽ gặp: { $names }
hall-bye = Bạn được miễn đấu và được một điểm
hall-no-table = Vòng này bạn không có bàn
hall-finding-table = Đang đưa bạn tới bàn…
hall-your-turn = Đến lượt bạn
hall-your-table-is-on = Bàn của bạn đang đấu
hall-next-stage-in = Vòng { $stage }, { $game }, sau { $seconds } giây
hall-next-stage-waits = Vòng sau đang tạm hoãn
hall-tables-left = Còn { $count } bàn đang đấu
hall-your-place = bạn xếp thứ { $place }/{ $count }
hall-back-to-table = Về bàn
hall-sit-out = Nghỉ vòng sau
hall-sit-in = Chơi vòng sau
hall-withdraw = Rút lui
hall-take-over = Nhận tổ chức
hall-confirm-take-over = Nhận tổ chức giải?
hall-take-over-hint = Chỉ làm vậy khi { $name } sẽ không quay lại, và chỉ cần một người. Mọi kết quả vẫn giữ, và bạn vẫn chơi tiếp.
hall-take-over-yes = Nhận

## The organiser

hall-start-now = Bắt đầu ngay
hall-pause = Tạm dừng
hall-go-on = Tiếp tục
hall-announce = Thông báo
hall-announce-hint = Thông báo hiện ở sảnh và ở mọi bàn.
hall-announce-example = Hết vòng này nghỉ ăn nhé
hall-announce-yes = Gửi mọi người
hall-take-down = Gỡ thông báo cũ
hall-remove = Loại người chơi
hall-remove-hint = Họ bị xử thua ở bàn đang đấu và không được xếp cặp nữa. Kết quả cũ vẫn giữ.
hall-remove-early-hint = Họ bị gạch khỏi danh sách nhưng vẫn xem được.
hall-correct = Sửa
hall-decide = Phân xử
hall-correct-hint = Hãy chọn kết quả. Mọi người sẽ thấy là bạn đã sửa.
hall-decide-hint = Bàn này đang đấu. Kết quả bạn chọn sẽ kết thúc bàn ngay, và mọi người sẽ thấy là do bạn quyết.
hall-correct-yes = Lưu kết quả
hall-end = Kết thúc sớm
hall-confirm-end = Kết thúc giải ngay?
hall-end-hint = Bảng xếp hạng hiện tại là chung cuộc. Các bàn đang đấu dừng lại và không được tính.
hall-end-yes = Kết thúc giải

## Leaving

hall-confirm-leave = Rời giải?
hall-leave-yes = Rời giải
hall-confirm-withdraw = Rút lui và ở lại xem?
hall-withdraw-yes = Rút lui
hall-leave-forfeits = Bạn bị xử thua ở bàn đang đấu.
hall-leave-unlisted = Bạn bị gạch khỏi danh sách.
hall-leave-may-return = Bạn không được xếp cặp nữa, trừ khi tham gia lại lúc giải còn vòng. Kết quả của bạn vẫn giữ.
hall-leave-for-good = Bạn sẽ không đấu giải này nữa. Kết quả của bạn vẫn giữ.
hall-leave-calls-off = Giải chưa bắt đầu nên sẽ bị hủy với mọi người.
hall-leave-organiser = Sẽ không có vòng mới cho tới khi một người chơi nhận tổ chức, hoặc bạn tiếp tục từ màn hình đầu. Không kết quả nào bị mất.
hall-leave-untold = Chưa phải ai cũng nhận được bảng xếp hạng cuối. Chỉ mất vài giây nữa.

## At a table

table-heading = TẠI BÀN NÀY
table-standings = Xếp hạng
table-standings-in = Xếp hạng sau { $seconds } giây
table-back = ‹ Xếp hạng
table-you-meet = Bạn gặp { $names }
table-starts-in = Bắt đầu sau { $seconds } giây
table-starts-soon = Sắp bắt đầu
table-held = Đang tạm dừng
table-awaits = Đang chờ { $name }, sẽ bị xử thua sau { $seconds } giây
table-wait = Đồng hồ đã dừng. Sau { $time } bàn sẽ tiếp tục, ai còn vắng bị xử thua.
table-tag-away = xử thua sau { $seconds } giây
table-tag-forfeit = bỏ cuộc
table-log-forfeit = { $name } không quay lại kịp
table-play-off = đấu phụ
table-play-off-called = Hòa! Ván phụ sẽ quyết định ai đi tiếp.
table-play-off-in = Hòa. Đấu phụ sau { $seconds } giây
table-you-won = Bạn thắng bàn này
table-you-lost = Bạn thua bàn này
table-you-placed = Bạn về { $place } ở bàn mình
table-you-forfeited = Bạn bị xử thua bàn này
table-walkover = Bạn thắng vì đối thủ bỏ cuộc
table-winner = { $name } thắng bàn này
table-shared = Bàn này hòa
table-void = Không ai đấu nên bàn này không có điểm
