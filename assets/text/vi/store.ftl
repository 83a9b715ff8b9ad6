loss-journals = Một phòng đã lưu bị hỏng nên không thể chơi tiếp. Dữ liệu của phòng được giữ ở { $path }.
loss-rounds = Các ván bị hỏng đã được gỡ khỏi lịch sử và giữ ở { $path }.
loss-records = Một số ván không xem lại được nữa. Các nước đi bị hỏng được giữ ở { $path }.
loss-standings = Một số điểm xếp hạng bị hỏng và đã được tính lại từ lịch sử. Bản cũ được giữ ở { $path }.
loss-stale-journal = Phòng gần nhất không lưu được trong lúc bạn chơi. Parlor không mở lại phòng đó, vì làm vậy sẽ mất các nước đã đi.
cli-damaged-rounds = Số ván bị hỏng đã bỏ qua: { $count }.
loss-shared-identity = Một bản sao hồ sơ của bạn đang chạy ở nơi khác, nên hồ sơ này giờ là một người chơi riêng. Lịch sử, điểm xếp hạng và cài đặt vẫn được giữ. Các phòng chưa chơi xong thuộc về bản kia.
warning-unread-settings = Không đọc được { $path }: { $cause }. Parlor dùng cài đặt mặc định và giữ nguyên tệp.
