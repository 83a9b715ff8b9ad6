## Ratings

rating-shown = hệ số { $rating }
rating-shown-with-change = hệ số { $rating } ({ $change })

## Past rounds

duel-won = Thắng
duel-lost = Thua
duel-drawn = Hòa
history-left = Bỏ ván
history-unrated = không tính
history-all = Tất cả
history-nothing = Chưa có ván nào. Ván nào chơi xong cũng được lưu ở đây.
history-tonight = Tối nay
history-earlier = Trước đó
history-tally = { $rounds } ván, thắng { $wins }
history-ratings = HỆ SỐ CỦA BẠN
history-no-ratings = Hãy chơi một ván với người khác, không có máy trong bàn, để có hệ số.
history-provisional = Hệ số có dấu hỏi là tạm thời, và sẽ ổn định sau { $rounds } ván được tính.
