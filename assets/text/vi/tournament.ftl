tournament-default-title = Giải đấu của { $name }
tournament-format-swiss = Hệ Thụy Sĩ
tournament-format-round-robin = Vòng tròn
tournament-format-knockout = Loại trực tiếp
tournament-games-night = Đêm nhiều trò
tournament-has-bye = { $name } được miễn đấu
tournament-has-forfeited = { $name } (bỏ cuộc)
tournament-unfinished = Chưa xem đến hết
tournament-paused = Giải đang tạm dừng. Đồng hồ cũng dừng.
tournament-unpaused = Giải tiếp tục.
tournament-corrected = Người tổ chức đã sửa một kết quả của vòng { $stage }: { $result }
tournament-organiser-changed = Bây giờ { $name } tổ chức giải.
tournament-organiser-lost = Đang tìm { $name }, người tổ chức giải. Không kết quả nào bị mất.
tournament-alone = Không liên lạc được với người chơi nào. Hãy kiểm tra mạng; trong lúc này không ai bị xử thua.
tournament-called-off = Người tổ chức đã hủy giải.

tie-breaks = Bằng điểm thì xét lần lượt: { $list }.
tie-breaks-knockout = Hòa thì đấu lại, tối đa ba lần. Sau đó người đăng ký trước đi tiếp.
tie-break-opponents-points = điểm của các đối thủ
tie-break-sonneborn-berger = điểm của những người bạn đã thắng
tie-break-head-to-head = đối đầu trực tiếp
tie-break-wins = số trận thắng

tournament-not-found = Không thấy giải đó trong mạng.
tournament-ambiguous = Có nhiều giải cùng tên đó. Hãy dùng một trong các địa chỉ: { $addresses }
tournament-blocked = Đã thấy giải nhưng không kết nối được. Có thể người tổ chức vừa thoát, hoặc tường lửa của họ phải mở cổng UDP { $port }.
tournament-refused-no-tournament = Parlor đang chạy ở đó nhưng không tổ chức giải nào.
tournament-refused-full = Giải đã đủ { $most } người chơi. Bạn vẫn có thể xem.
tournament-refused-too-many-watchers = Giải không còn chỗ cho khán giả.
tournament-refused-wrong-password = Đó không phải mật khẩu của giải này.
tournament-refused-too-many-tries = Sai mật khẩu quá nhiều lần. Hãy chờ vài giây.
tournament-refused-must-update = Giải này dùng trò chơi hoặc luật mà Parlor của bạn chưa có. Bạn cần cập nhật.
tournament-refused-already-entered = Bạn đã ở trong giải này từ một ứng dụng khác.
tournament-refused-entry-closed = Đã quá muộn để tham gia giải, nên bạn đang xem.
tournament-refused-removed = Người tổ chức đã gạch tên bạn. Bạn vẫn có thể xem.
tournament-refused-organiser-only = Chỉ người tổ chức mới làm được việc đó.
tournament-refused-too-few-entrants = Mỗi vòng cần ít nhất hai người chơi.
tournament-refused-no-sitting-out = Không thể nghỉ một vòng khi đấu loại trực tiếp.
tournament-refused-bad-result = Mỗi người cần một thứ hạng, và đấu loại trực tiếp không thể hòa.
tournament-refused-already-advanced = Việc đó làm thay đổi người đi tiếp, mà vòng sau đã bắt đầu.
tournament-refused-too-late = Giải đã sang giai đoạn khác rồi.
tournament-refused-too-fast = Quá nhiều thay đổi cùng lúc.
tournament-refused-no-organiser = Hiện không liên lạc được với người tổ chức.
tournament-refused-malformed = Không đọc được giải đấu. Có thể dữ liệu bị hỏng, hoặc cần Parlor mới hơn.

cli-nothing-found = Không thấy phòng hay giải nào.
cli-no-tournaments = Hồ sơ này chưa tham gia giải nào.
cli-tournament = { $title }: giải do { $name } tổ chức, { $entrants } người chơi, tại { $address }
cli-tournament-joined = Đang ở giải { $title } do { $name } tổ chức.
cli-tournament-entrant =
    { $status ->
        [sitting-out] { $name } nghỉ vòng sau.
        [withdrawn] { $name } đã rút lui.
       *[playing] { $name } tham gia.
    }
cli-tournament-stage = Vòng { $stage }: { $game }
cli-tournament-standings = Bảng xếp hạng sau vòng { $stage }:
cli-tournament-finished = Giải đã kết thúc. Xếp hạng chung cuộc:
cli-tournament-announced = Người tổ chức thông báo: { $text }
cli-tournament-needs-password = Giải này có mật khẩu. Hãy nhập bằng --password.
cli-tournament-no-rounds = --rounds dành cho phòng. Trong giải, --stages đặt số vòng và --match đặt số ván mỗi bàn.
cli-tournament-too-many-games = Một giải có tối đa { $most } trò chơi.
cli-tournament-not-in-history = Lịch sử của hồ sơ này không có giải nào tên { $title }.
