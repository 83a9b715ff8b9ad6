game-battleship = Bắn tàu
rule-battleship-variant-russian = Luật Nga
rule-battleship-variant-hasbro = Luật Hasbro
rule-battleship-variant-salvo = Salvo

battleship-your-fleet = Hạm đội ta
battleship-their-waters = Vùng biển của { $name }
battleship-their-fleet = Hạm đội của { $name }
battleship-place = Xếp tàu của bạn
battleship-place-hint = Kéo để dời tàu, bấm để xoay tàu. Ai xếp xong trước được bắn trước.
battleship-place-margin = Các tàu không được chạm nhau, nên không đặt tàu vào vùng gạch chéo.
battleship-place-keys = Phím: Space chọn tàu, mũi tên dời tàu, R xoay, S xếp ngẫu nhiên, Enter báo xong.
battleship-placing = { $name } đang xếp tàu
battleship-other-ready = { $name } đã xếp xong và sẽ bắn trước.
battleship-random = Xáo lại
battleship-rotate = Xoay
battleship-ready = Xong
battleship-fire = Đến lượt bạn bắn
battleship-hit-again = Trúng! Bắn tiếp
battleship-sunk-again = Chìm! Bắn tiếp
battleship-aim = Loạt bắn: đã ngắm { $aimed }/{ $count }
battleship-fire-salvo = Bắn
battleship-all-sunk = Hạm đội của { $name } đã chìm hết
battleship-shout-sunk = Chìm { $ship }!
battleship-your-shooting = Bạn bắn
battleship-their-shooting = { $name } bắn
battleship-accuracy = Trúng { $hits }/{ $shots } · { $percent }%
battleship-no-shots = Chưa bắn phát nào
battleship-log = { $name } bắn { $shots }
battleship-miss = { $cell }: trượt
battleship-hit = { $cell }: trúng
battleship-sunk = { $cell }: chìm
battleship-hit-ship = { $cell }: trúng { $ship }
battleship-sunk-ship = { $cell }: chìm { $ship }
battleship-ship = { $number ->
    [0] tàu sân bay
    [1] thiết giáp hạm
    [2] tàu tuần dương
    [3] tàu ngầm
    [4] tàu khu trục
   *[5] xuồng tuần tra
}

battleship-already-placed = Bạn đã xếp tàu rồi.
battleship-not-placed = Hai bên phải xếp tàu xong đã.
battleship-ship-off-grid = Tàu ở { $ship } lấn ra ngoài lưới.
battleship-bent = Tàu ở { $ship } phải nằm ngang hoặc dọc.
battleship-wrong-ships = Các tàu phải có độ dài { $lengths }.
battleship-overlapping = Tàu ở { $a } và { $b } chồng lên nhau.
battleship-touching = Tàu ở { $a } và { $b } chạm nhau.
battleship-shot-off-grid = Ô đó nằm ngoài lưới.
battleship-known = Bạn đã biết ô { $cell } có gì rồi.
battleship-shots-due = Phải bắn đúng { $count } phát.

## On a phone
battleship-place-touch = Kéo tàu để di chuyển. Chạm để chọn, chạm lần nữa để xoay.
battleship-afloat = Độ dài các tàu còn lại: { $lengths }
battleship-cell-ship = tàu dài { $length }
battleship-cell-picked = đã chọn
battleship-cell-margin = quá sát tàu
battleship-cell-empty = trống
battleship-cell-miss = trượt
battleship-cell-hit = trúng
battleship-cell-sunk = chìm
