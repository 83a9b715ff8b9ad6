# The rules pages. A figure has a title, and a caption whose id ends in "-caption".

rules-aim = Mục tiêu
rules-playing = Cách chơi
rules-scoring = Tính điểm
rules-controls = Chuột và phím

## All card games

cards-rules-trick = Một vòng đánh
cards-rules-combinations = Các bộ
cards-rules-contests = Bài nào chặn bài nào
cards-rules-reading = Muốn chặn một bộ, phải ra bộ lớn hơn, cùng loại và cùng số lá. Trong mỗi hình, bài bên phải chặn bài bên trái.
cards-rules-beats = { $answer } chặn được { $table }.
cards-rules-fails = { $answer } không chặn được { $table }.
cards-rules-ranks = Thứ tự bài
cards-rules-ranks-caption = Từ nhỏ đến lớn. Con 2 lớn hơn át (A).
cards-rules-winner-leads = Người về nhất ván trước đi trước. Ở ván đầu, ai có lá nhỏ nhất thì đi trước, và nước đầu phải có lá đó.
cards-rules-lowest-leads = Ai được chia lá nhỏ nhất thì đi trước, và nước đầu phải có lá đó.
cards-rules-pair = Đôi
cards-rules-pair-caption = Hai lá cùng số.
cards-rules-longer = Dài hơn không chặn được
cards-rules-longer-caption = Bộ chặn phải có đúng số lá như bộ bị chặn.
cards-rules-mouse = Bấm một lá để chọn; các lá còn lại của bộ chặn sẽ được chọn theo. Muốn chọn một dãy liên tiếp, bấm hai đầu dãy. Kéo chuột dọc tay bài để lấy bộ tốt nhất trong các lá vừa lướt qua; bấm lên mặt bàn để bỏ chọn. Bấm đúp, bấm chuột phải hoặc kéo bài ra bàn để đánh.
cards-rules-arranging = Kéo ngang các lá đã chọn để đổi chỗ tùy ý. Nút Xếp bộ gom bài thành từng bộ. Nút Gợi ý chọn một nước hay và cho biết lý do.
cards-rules-automatic = Lượt nào chỉ có một cách đi thì máy đi hộ.
cards-rules-automatic-pass = Máy chờ lúc nhanh lúc chậm rồi mới bỏ lượt để không lộ bài; có thể tắt trong phần cài đặt.
cards-rules-keys = ← và → di chuyển giữa các lá, Space để chọn, dấu phẩy và dấu chấm để dời lá. Enter đánh, P bỏ lượt, H gợi ý, A xếp bộ, S đổi thứ tự, L xem vòng trước, Esc bỏ chọn. T chuyển sang khung chat.

## Tiến lên

cards-rules-tien-len-aim = Đánh hết 13 lá trước mọi người.
cards-rules-suits = Chất
cards-rules-suits-caption = Cùng số thì so chất, từ nhỏ đến lớn như trong hình. Vậy 3♠ nhỏ nhất, 2♥ lớn nhất.
cards-rules-tien-len-trick = Một người mở vòng bằng bộ nào cũng được. Những người khác lần lượt chặn, tức là ra bài lớn hơn bài vừa đánh, hoặc bỏ lượt. Cứ thế đến khi không còn ai chặn là hết một vòng. Đã bỏ lượt thì phải chờ vòng sau. Người đánh sau cùng mở vòng mới; nếu người đó đã hết bài thì người kế tiếp mở thay (hưởng sái).
cards-rules-clockwise = Đánh theo chiều kim đồng hồ.
cards-rules-counter-clockwise = Đánh ngược chiều kim đồng hồ.
cards-rules-triple = Sám cô
cards-rules-triple-caption = Ba lá cùng số.
cards-rules-quad = Tứ quý
cards-rules-quad-caption = Đủ bốn lá cùng số.
cards-rules-quad-chops-two = Tứ quý chặt con 2
cards-rules-quad-chops-two-caption = Tứ quý nào cũng chặn được một con 2, dù khác loại.
cards-rules-quad-chops-twos = Tứ quý chặt đôi 2
cards-rules-quad-chops-twos-caption = Tứ quý nào cũng chặn được đôi 2.
cards-rules-places = Mỗi người về (hết bài) sau bạn thì bạn được 1 điểm, mỗi người về trước thì bạn mất 1 điểm. Xin thua thì nhận hạng thấp nhất còn trống.
cards-rules-out-on-two = Nếu nước cuối của bạn có con 2, bạn nhận hạng thấp nhất còn trống.
cards-rules-chop-pays = Người bị chặt sau cùng phải trả cho mọi thứ bị chặt trong vòng đó, trừ khi đã hết bài.
cards-rules-leftovers = Người về bét còn những lá tính điểm ấy trên tay thì bị thối, phải trả cho người về ngay trước mình.
cards-rules-frozen = Khi có người về nhất mà ai chưa đánh được lá nào thì bị cóng: cùng xếp bét, và trả người về nhất 2 điểm nhân với số đối thủ, cộng điểm phạt thối.
cards-rules-feeding = Đền bài: nhà sau còn một lá, bạn đánh lẻ, và họ chặn lá đó để về nhất. Nếu bạn có thể đánh lá lớn hơn mà họ không chặn được, bạn phải bù cho những người khác mọi khoản họ trả người về nhất, trừ điểm bị chặt. Đánh lá lớn nhất có thể đánh, bỏ lượt hoặc đánh bộ nhiều lá thì không bao giờ phải đền.

## Northern Tiến lên

cards-rules-north-single = Lá lẻ
cards-rules-north-single-caption = Một lá. Chặn bằng lá lớn hơn cùng chất.
cards-rules-north-pair = Đôi
cards-rules-north-pair-caption = Hai lá cùng số, cùng màu. Chặn bằng đôi lớn hơn cùng màu đó.
cards-rules-north-triple = Sám cô
cards-rules-north-triple-caption = Ba lá cùng số. Chặn bằng sám cô lớn hơn có đúng ba chất ấy.
cards-rules-north-run = Sảnh
cards-rules-north-run-caption = Từ ba lá liên tiếp đồng chất, cao nhất đến A. Chặn bằng sảnh lớn hơn cùng chất.
cards-rules-north-run-to-two = Sảnh tới 2
cards-rules-north-run-to-two-caption = Ở phòng này, sảnh được kéo qua A.
cards-rules-north-other-suit = Khác chất không chặn được
cards-rules-north-other-suit-caption = K lớn hơn, nhưng cơ không chặn được tép.
cards-rules-north-other-colour = Khác màu không chặn được
cards-rules-north-other-colour-caption = Đôi đen không chặn được đôi đỏ.
cards-rules-north-any-two = Con 2 chặn mọi chất
cards-rules-north-any-two-caption = Con 2 nào cũng chặn được mọi lá lẻ khác. Giữa các con 2 thì so chất.
cards-rules-north-two-twos = Đôi 2 chặn mọi đôi
cards-rules-north-two-twos-caption = Không cần xét màu. Đôi 2 chỉ thua hai con 2 còn lại nếu trong đó có 2♥.
cards-rules-north-three-twos = Ba con 2 chặn mọi sám cô
cards-rules-north-three-twos-caption = Ở phòng này không cần xét chất.
cards-rules-north-values = Một số lá có điểm phạt: con 2 đen tính 1 điểm, con 2 đỏ 2 điểm, tứ quý 4 điểm.

## Southern Tiến lên

cards-rules-south-single = Lá lẻ (rác)
cards-rules-south-single-caption = Một lá. Cùng số thì chất lớn hơn thắng.
cards-rules-south-run = Sảnh
cards-rules-south-run-caption = Từ ba lá liên tiếp, chất nào cũng được, không có 2. So lá lớn nhất.
cards-rules-south-pairs = Đôi thông
cards-rules-south-pairs-caption = Từ ba đôi có số liên tiếp, không có 2.
cards-rules-chops = Chặt
cards-rules-chop = Vài bộ mạnh, gọi là hàng, chặn được heo (con 2) và chặn được nhau dù khác loại. Đó là chặt, và chặt thì được điểm.
cards-rules-pairs-chop-two = Ba đôi thông chặt heo
cards-rules-pairs-chop-two-caption = Ba đôi thông nào cũng chặt được một heo.
cards-rules-quad-chops-pairs = Tứ quý chặt ba đôi thông
cards-rules-quad-chops-pairs-caption = Không cần so số.
cards-rules-four-pairs-chop = Bốn đôi thông chặt tất cả
cards-rules-four-pairs-chop-caption = Bốn đôi thông trở lên chặt được một heo, đôi heo, ba đôi thông hoặc tứ quý.
cards-rules-chop-after-pass = Bốn đôi thông trở lên được chặt cả khi đã bỏ lượt. Vì thế ai còn từ tám lá vẫn được hỏi lại.
cards-rules-instant-wins = Tới trắng
cards-rules-instant-win = Được chia một trong các bộ sau là bạn thắng ngay không cần đánh, và mỗi người còn lại trả bạn 6 điểm. Các bộ xếp từ mạnh đến yếu.
cards-rules-instant-win-counted = Được chia một trong các bộ sau là bạn thắng ngay không cần đánh, và mỗi người còn lại trả bạn 26 điểm. Các bộ xếp từ mạnh đến yếu.
cards-rules-every-rank = Sảnh rồng
cards-rules-every-rank-caption = Đủ từ 3 đến A, chất nào cũng được.
cards-rules-four-twos = Tứ quý heo
cards-rules-four-twos-caption = Bốn lá lớn nhất.
cards-rules-five-pairs = Năm đôi thông
cards-rules-five-pairs-caption = Năm đôi có số liên tiếp.
cards-rules-six-pairs = Sáu đôi
cards-rules-six-pairs-caption = Số nào cũng được.
cards-rules-card-count = Có người hết bài là xong ván. Những người khác trả 1 điểm cho mỗi lá còn lại, cộng điểm phạt cho các lá nêu dưới đây. Ai chưa đánh được lá nào thì bị cóng, phải trả 26 điểm.
cards-rules-south-values = Một số lá có điểm phạt: heo đen tính 1 điểm, heo đỏ 2, ba đôi thông 3, tứ quý 4, bốn đôi thông trở lên 6.

## Pao De Kuai

cards-rules-pao-de-kuai-aim = Đánh hết bài trước mọi người. Chỉ so số, không so chất.
cards-rules-deck-16 = Mỗi người 16 lá. Bộ bài chỉ có ba lá A và một con 2.
cards-rules-deck-15 = Mỗi người 15 lá. Bộ bài chỉ có ba lá K, một lá A và một con 2.
cards-rules-pao-de-kuai-trick = Một người mở vòng bằng bộ nào cũng được. Theo chiều kim đồng hồ, những người khác chặn, tức là ra bài lớn hơn bài vừa đánh, hoặc bỏ lượt. Cứ thế đến khi những người khác đều bỏ lượt là hết một vòng. Người đánh sau cùng mở vòng mới.
cards-rules-back-after-pass = Bỏ lượt rồi vẫn được đánh tiếp trong cùng vòng.
cards-rules-must-beat = Chặn được thì phải chặn, kể cả phải ra bom. Không chặn được mới được bỏ lượt.
cards-rules-may-pass = Bạn được bỏ lượt dù có bài chặn.
cards-rules-pao-de-kuai-lead = Người thắng ván trước đi trước. Ở ván đầu là người có 3♠; không ai có thì xét lá nhỏ nhất. Người đó mở vòng bằng bài nào cũng được.
cards-rules-last-card = Khi nhà sau chỉ còn một lá, nếu đánh lẻ thì bạn phải ra lá lớn nhất của mình, và gặp lá lẻ chặn được thì phải chặn.
cards-rules-single = Lá lẻ
cards-rules-single-caption = Một lá bất kỳ.
cards-rules-pairs = Đôi thông
cards-rules-pairs-caption = Từ hai đôi có số liên tiếp.
cards-rules-straight = Sảnh
cards-rules-straight-caption = Từ năm lá liên tiếp, không có 2.
cards-rules-triple-with-two = Sám cô kèm hai lá
cards-rules-triple-with-two-caption = Ba lá cùng số và hai lá bất kỳ, gọi là lá kèm (màu xám trong hình). Lá kèm không được tính khi so bài, nên hãy kèm những lá xấu nhất.
cards-rules-triple-with-one = Sám cô kèm một lá
cards-rules-triple-with-one-caption = Ở phòng này, mỗi sám cô kèm một lá cũng được. Người chặn phải kèm đúng số lá như trên bàn.
cards-rules-airplane = Máy bay
cards-rules-airplane-caption = Từ hai sám cô liên tiếp, mỗi bộ kèm hai lá.
cards-rules-four-with = Tứ quý kèm lá
cards-rules-four-with-caption = Bốn lá cùng số, kèm hai hoặc ba lá. Đánh như vậy thì không còn là bom.
cards-rules-bomb = Bom
cards-rules-bomb-caption = Đủ bốn lá cùng số.
cards-rules-short-play = Nếu không còn đủ bài để kèm, nước cuối cùng của bạn được phép thiếu lá kèm.
cards-rules-short-lead = Nếu không còn đủ bài để kèm, nước cuối cùng của bạn được phép thiếu lá kèm, nhưng chỉ khi bạn mở vòng.
cards-rules-whole-bombs = Không được xé bom: các lá của bom chỉ được đánh cùng nhau và không bao giờ làm lá kèm. Khi nhà sau còn một lá, đánh lẻ thì phải ra lá lớn nhất không nằm trong bom.
cards-rules-aces-no-bomb = Ba lá A chỉ là sám cô thường, không phải bom.
cards-rules-other-kind = Khác loại không chặn được
cards-rules-other-kind-caption = Đôi dù lớn đến đâu cũng không chặn được lá lẻ.
cards-rules-bomb-beats-all = Bom chặn tất cả
cards-rules-bomb-beats-all-caption = Bom chặn được mọi loại bộ và chỉ thua bom lớn hơn.
cards-rules-three-aces = Ba lá A là bom
cards-rules-three-aces-caption = Ở phòng này, ba lá A đánh riêng là bom lớn nhất.
cards-rules-pao-de-kuai-score = Có người hết bài là xong ván. Mỗi người thua trả người thắng 1 điểm cho mỗi lá còn lại; chỉ còn một lá thì không phải trả, chưa đánh được lá nào (cháy bài) thì trả gấp đôi. Ai xin thua thì trả theo số lá đang cầm.
cards-rules-bomb-score = Bom không bị chặn ăn của mỗi đối thủ 10 điểm, bất kể ai thắng ván.
cards-rules-ten-of-hearts = Ai được chia lá 10 cơ thì ăn hoặc trả gấp đôi số điểm tính theo các lá còn lại.

## Gomoku

gomoku-rules-aim = Ai xếp được năm quân liền nhau trước, theo hàng ngang, dọc hoặc chéo, thì thắng.
gomoku-rules-freestyle = Ở phòng này, hàng dài hơn năm quân cũng thắng.
gomoku-rules-standard = Ở phòng này, hàng phải có đúng năm quân.
gomoku-rules-caro = Theo luật Ca-rô, hàng phải có đúng năm quân và không bị đối thủ chặn cả hai đầu.
gomoku-rules-renju = Theo luật Renju, trắng thắng với năm quân trở lên, còn đen phải có đúng năm quân.
gomoku-rules-five = Năm quân liền
gomoku-rules-five-caption = Đen đã thắng.
gomoku-rules-six-wins = Sáu quân liền
gomoku-rules-six-wins-caption = Thế này cũng thắng.
gomoku-rules-six-fails = Sáu quân liền
gomoku-rules-six-fails-caption = Chưa thắng, ván cờ tiếp tục.
gomoku-rules-closed-five = Năm quân bị chặn hai đầu
gomoku-rules-closed-five-caption = Chưa thắng. Mép bàn cờ không tính là chặn.
gomoku-rules-playing = Đen đi trước. Hai bên lần lượt đặt một quân vào giao điểm còn trống. Quân đã đặt không di chuyển và không bị ăn. Kín bàn thì hòa. Muốn đi lại hay xin hòa phải được đối thủ đồng ý.
gomoku-rules-swap2 = Người khai cuộc đặt ba quân: đen, trắng, đen. Người kia chọn một màu, hoặc đặt thêm một quân trắng, một quân đen rồi nhường người khai cuộc chọn. Sau đó trắng đi.
gomoku-rules-threats = Các thế dọa thắng
gomoku-rules-four = Hàng bốn
gomoku-rules-four-caption = Thêm một quân là thành năm, nên trắng phải chặn ngay.
gomoku-rules-open-three = Hàng ba mở
gomoku-rules-open-three-caption = Trắng phải chặn một đầu. Nếu không, nó thành hàng bốn trống cả hai đầu, hết đường chặn.
gomoku-rules-fork = Nước đôi
gomoku-rules-fork-caption = Đen đi vào vòng tròn là có cùng lúc hàng bốn và hàng ba mở. Trắng chỉ chặn được một, nên đây là cách để thắng.
gomoku-rules-fouls = Các điểm cấm của đen
gomoku-rules-foul = Vì có lợi thế đi trước, đen không được đi vào những điểm như sau, trừ khi nước đó cũng tạo thành đúng năm quân. Các điểm cấm được đánh dấu sẵn trên bàn cờ. Trắng đi đâu cũng được.
gomoku-rules-double-three = Hai hàng ba mở
gomoku-rules-double-three-caption = Một quân tạo ra cả hai hàng.
gomoku-rules-double-four = Hai hàng bốn
gomoku-rules-double-four-caption = Một quân tạo ra cả hai hàng. Một hàng bốn với một hàng ba mở thì được.
gomoku-rules-overline = Sáu quân trở lên
gomoku-rules-overline-caption = Đi vào đây thì hàng quá dài.
gomoku-rules-score = Thắng được 1 điểm; mỗi ván mới lại đổi người đi trước.
gomoku-rules-clock = Ai hết giờ cả ván thì thua.
gomoku-rules-keys = Bấm vào giao điểm để đặt quân. Phím mũi tên dời con trỏ, Enter hoặc Space đặt quân tại đó. M hiện số thứ tự nước đi, H gợi ý khi chơi với máy, U xin đi lại, D xin hòa; trả lời bằng Y và N. Trong Swap2, B cầm đen, W cầm trắng, A thêm hai quân. T chuyển sang khung chat, Esc để quay lại.

## Battleship

battleship-rules-aim = Giấu hạm đội trên lưới của mình, rồi đánh chìm hết tàu đối phương trước khi tàu mình chìm hết. Thắng được 1 điểm.
battleship-rules-fleet = Hạm đội
battleship-rules-placing = Hai bên xếp tàu cùng lúc, tàu nằm ngang hoặc dọc. Ai xếp xong trước được bắn trước.
battleship-rules-russian-fleet = Mười tàu
battleship-rules-russian-fleet-caption = Một tàu 4 ô, hai tàu 3 ô, ba tàu 2 ô và bốn tàu 1 ô.
battleship-rules-apart = Tàu không được chạm nhau
battleship-rules-apart-caption = Chạm ở góc như hai tàu này cũng không được.
battleship-rules-hasbro-fleet = Năm tàu
battleship-rules-hasbro-fleet-caption = Tàu sân bay 5 ô, thiết giáp hạm 4 ô, tàu tuần dương và tàu ngầm 3 ô, tàu khu trục 2 ô.
battleship-rules-touching = Tàu được nằm sát nhau
battleship-rules-touching-caption = Nên hai phát trúng cạnh nhau có thể thuộc hai tàu khác nhau.
battleship-rules-firing = Bắn
battleship-rules-russian = Bắn vào một ô trên lưới đối phương. Trúng thì được bắn tiếp, trượt thì đến lượt bên kia.
battleship-rules-hasbro = Hai bên lần lượt bắn vào một ô trên lưới đối phương. Trúng tàu nào sẽ báo tên tàu đó.
battleship-rules-salvo = Mỗi lượt, bạn còn bao nhiêu tàu thì bắn bấy nhiêu phát, bắn hết loạt mới biết kết quả. Trúng tàu nào sẽ báo tên tàu đó.
battleship-rules-miss = Trượt
battleship-rules-miss-caption = Ô đó không có tàu.
battleship-rules-hit = Trúng
battleship-rules-hit-caption = Phần còn lại của tàu nằm ở trên, dưới hoặc hai bên ô đó.
battleship-rules-sunk = Chìm
battleship-rules-sunk-caption = Mọi ô của tàu đều đã trúng đạn.
battleship-rules-sunk-ring = Chìm
battleship-rules-sunk-ring-caption = Mọi ô của tàu đều đã trúng đạn. Vùng gạch chéo xung quanh không thể có tàu khác.
battleship-rules-keys = Kéo để dời tàu, bấm để xoay tàu. Bấm vào một ô để bắn. Cũng có thể ngắm bằng phím mũi tên, bắn bằng Enter hoặc Space.
battleship-rules-salvo-keys = Bấm chuột hoặc Space để đánh dấu ô cho loạt bắn; đánh dấu đủ rồi thì nhấn Enter để bắn.

## Tron

tron-rules-aim = Trụ lại đến cuối cùng. Mọi xe chạy cùng lúc, không bao giờ dừng và để lại một vệt phía sau.
tron-rules-trail = Vệt xe là tường
tron-rules-trail-caption = Đâm vào vệt nào cũng bị loại, kể cả vệt của mình. Mép sân cũng vậy.
tron-rules-head-on = Đâm trực diện
tron-rules-head-on-caption = Hai xe đâm nhau hoặc cùng vào một ô thì cả hai bị loại.
tron-rules-cut-off = Tạt đầu
tron-rules-cut-off-caption = Nhốt đối thủ vào vùng hẹp hơn của bạn, họ sẽ hết đường trước.
tron-rules-steering = Xe rẽ trái, rẽ phải được nhưng không đi lùi được. Trò chơi nhớ tối đa ba lệnh rẽ bấm liền nhau, nên bấm nhanh hai lần là quay đầu.
tron-rules-trails-stay = Vệt của xe bị loại vẫn ở lại cản đường mọi người.
tron-rules-trails-vanish = Vệt của xe bị loại sẽ biến mất, trả lại chỗ trống.
tron-rules-boost = Nhấn Space để tăng tốc gấp đôi trong nửa giây, mỗi ván ba lần.
tron-rules-score = Mỗi đối thủ bị loại trước bạn đem lại cho bạn 1 điểm. Các ván nối tiếp nhau đến khi hết trận. Ai vào muộn sẽ đua từ ván sau. Khi chỉ còn máy đua với nhau, phần còn lại của ván được tua nhanh.
tron-rules-keys = Lái bằng phím mũi tên. Muốn dùng WASD, nhấn W, S hoặc D khi đang đua rồi nhấn Enter. Bạn có thể tự đặt phím khác ở màn hình phòng; tại đó cũng có thể thêm tay đua phụ có tên riêng, lái bằng IJKL.
tron-rules-pausing = P tạm dừng cho cả phòng, mỗi ván tối đa hai lần, mỗi lần không quá một phút; ai cũng có thể cho chạy tiếp. Để bỏ cuộc ván đang đua, giữ A đến khi thanh đầy, hoặc chọn Xin thua trong menu. F3 hiện số ghế và vị trí.
