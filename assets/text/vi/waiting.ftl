## Khi phòng không thể tiếp tục

wait-for = { $count ->
    [0] Đang chờ những người khác…
   *[other] Đang chờ { $names }…
}
wait-electing = Đang chọn chủ phòng mới…
wait-electing-hint = Chủ phòng đã rời đi. Ván vẫn còn nguyên và sẽ tiếp tục ngay.
wait-then-together = Đồng hồ đã dừng. Nếu sau { $time } vẫn chưa đủ người, bạn sẽ chơi tiếp với { $names }, và máy chơi thay người vắng.
wait-then-go-on = Sau { $time } phòng sẽ tiếp tục. Người vắng có thể quay lại bất cứ lúc nào.
wait-then-choose = Đồng hồ đã dừng. Hãy kiểm tra cả kết nối của bạn. Nếu sau { $time } chưa ai quay lại, bạn có thể chơi tiếp mà không cần họ.
wait-is-over = Chưa ai quay lại. Bạn có thể chờ bao lâu tùy ý; khi họ về, ván sẽ tự tiếp tục.
wait-bots-hint = Nếu để máy chơi nốt, điểm được giữ nguyên. Bài úp và hạm đội mà chỉ chủ phòng biết sẽ được chia, xếp lại. Ai quay lại sẽ được đưa đến phòng bạn.
wait-bots = Để máy chơi nốt
wait-go-on = Không chờ nữa
wait-keep = Chờ tiếp
wait-end = Kết thúc ván
wait-choices = Lựa chọn

## Khi cả hai bên đều đã chơi tiếp

side-larger = { $count ->
    [1] { $host } đã chơi tiếp ở phòng khác, “{ $title }”.
   *[other] { $count } người đã chơi tiếp ở phòng khác, “{ $title }”, do { $host } làm chủ.
} Nếu sang đó, bạn sẽ dùng điểm của phòng ấy.
side-smaller = { $count ->
    [1] { $host } đã chơi tiếp ở phòng khác, “{ $title }”, và có thể sang đây.
   *[other] { $count } người đã chơi tiếp ở phòng khác, “{ $title }”, do { $host } làm chủ. Họ có thể sang đây.
}
side-join = Sang phòng đó
side-join-all = Đưa cả phòng sang
cli-joining-side = Đang sang “{ $title }”, nơi những người khác đã chơi tiếp.
