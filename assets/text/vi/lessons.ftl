# The guided rounds. A step's words must fit three lines over the table: about 250 letters.

lesson = Ván hướng dẫn
lesson-offer = Lần đầu chơi { $game }?
lesson-offer-short = Chơi một ván hướng dẫn, hai phút là biết.
lesson-offer-long = Ván hướng dẫn chỉ cho bạn từng bước, mất chừng hai phút. Xong là vào ván của bạn.
lesson-accept = Học chơi
lesson-decline = Biết rồi
lesson-step = { $number }/{ $count }
lesson-skip = Bỏ qua
lesson-next = Tiếp
lesson-finish = Hoàn tất
lesson-read-first = Hãy đọc hướng dẫn ở trên rồi bấm Tiếp.
lesson-other-move = Vào ván thật thì tùy bạn chọn. Lần này hãy đi theo hướng dẫn ở trên.
lesson-ended-early = Ván đua đã kết thúc khi chưa hướng dẫn xong. Hãy rẽ sớm một chút trước khi tới tường hay vệt xe.
lesson-closed = Ván hướng dẫn đã đóng vì ván của bạn đã bắt đầu.

lesson-pao-de-kuai-aim = Đây là 16 lá của bạn; đánh hết trước là thắng. Bài xếp từ nhỏ đến lớn: 3 nhỏ nhất, rồi 4, cứ thế lên đến át (A). Con 2 duy nhất trong bộ bài là lá lớn nhất. Trò này không so chất.
lesson-pao-de-kuai-single = Máy mở vòng bằng một lá lẻ, con 3. Hễ có bài cùng loại mà lớn hơn bài vừa đánh thì bạn phải ra, gọi là chặn. Hãy dùng lá rác nhỏ nhất và giữ lại bài lớn. Bấm lá 5 của bạn, rồi bấm Đánh.
lesson-pao-de-kuai-bomb = Con 2 là lá lẻ lớn nhất. Nhưng bốn lá cùng số là bom, chặn được mọi loại bộ khác và đem lại cho bạn 10 điểm. Bấm một lá 4, ba lá kia sẽ tự được chọn. Rồi bấm Đánh.
lesson-pao-de-kuai-kickers = Máy bỏ lượt nên bạn mở vòng, bằng bộ nào cũng được; nên đánh bài nhỏ và càng nhiều lá càng tốt. Ba lá cùng số là sám cô, đi cùng hai lá kèm bất kỳ. Lá kèm không được tính khi so bài, nên hãy kèm lá xấu nhất. Đánh ba lá 7 kèm lá 3 và lá 6.
lesson-pao-de-kuai-pass = Ba lá Q chặn được ba lá 7. Bạn không có sám cô lớn hơn nên phải bỏ lượt. Thế là hết một vòng, và máy mở vòng mới. Trong ván thật, khi chỉ có một cách đi thì máy đi hộ bạn. Hãy bấm Bỏ lượt.
lesson-pao-de-kuai-pair = Hai lá cùng số là một đôi, phải có đôi lớn hơn mới chặn được. Lá A của bạn lớn hơn nhưng chỉ là lá lẻ. Bấm Bỏ lượt lần nữa.
lesson-pao-de-kuai-straight = Từ năm lá liên tiếp trở lên là sảnh. Muốn chặn phải có sảnh lớn hơn và cùng số lá, mà bạn thì đang có. Bấm lá 10 để chọn cả sảnh, rồi bấm Đánh.
lesson-pao-de-kuai-lead = Bài lớn dùng để làm việc đó: giành lại quyền mở vòng, rồi lá nhỏ cũng đi được. Hãy đánh lá 8.
lesson-pao-de-kuai-score = Bạn đã hết bài trước. Người thua trả bạn 1 điểm cho mỗi lá còn lại, ở đây là 2 điểm. Quả bom cho bạn thêm 10 điểm. Ai chỉ còn một lá thì không phải trả.
lesson-pao-de-kuai-end = Bạn còn có thể đánh các đôi liên tiếp (đôi thông) và các sám cô liên tiếp (máy bay). Khi nhà sau chỉ còn một lá, đánh lẻ thì phải ra lá lớn nhất. Bấm Luật để xem hình minh họa, bấm Gợi ý để được mách nước.

lesson-tien-len-aim = Đây là 13 lá của bạn; đánh hết trước là thắng. Bài xếp từ nhỏ đến lớn: 3 nhỏ nhất, rồi 4, cứ thế lên đến át (A). Con 2 lớn hơn tất cả.
lesson-tien-len-open = Ai có lá nhỏ nhất thì đi trước và phải đánh lá đó. Bấm lá 3♠ của bạn, rồi bấm Đánh.
lesson-south-suit = Muốn chặn một lá lẻ, hãy ra lá lớn hơn. Cùng số thì so chất, từ nhỏ đến lớn: ♠ ♣ ♦ ♥. Vậy 9♥ của bạn chặn được 9♠. Hãy đánh lá đó.
lesson-south-chop = Con 2 (heo) rất khó chặn bằng một lá. Nhưng ba đôi liên tiếp, tức ba đôi thông, cũng chặn được nó. Đó gọi là chặt, và chặt thì được điểm. Hãy đánh cùng lúc đôi 10, đôi J và đôi Q.
lesson-south-run = Máy bỏ lượt nên bạn mở vòng, bằng bộ nào cũng được. Từ ba lá liên tiếp trở lên là sảnh, không cần đồng chất. Hãy đánh 5, 6, 7.
lesson-south-pass = Phải có sảnh ba lá lớn hơn mới chặn được, mà bạn không có. Hãy bấm Bỏ lượt. Bạn muốn bỏ lượt lúc nào cũng được, nhưng đã bỏ thì phải chờ đến khi có người mở vòng mới.
lesson-south-pair = Hai lá cùng số là một đôi, và đôi lớn hơn thì chặn được. Hãy đánh đôi át.
lesson-south-end = Bạn đã về nhất. Đừng ôm heo quá lâu: về bét mà còn heo trên tay là bị phạt (thối), chưa đánh được lá nào (cóng) thì phạt nặng hơn. Bấm Luật để xem hình mọi bộ, bấm Gợi ý để được mách nước.
lesson-north-suit = Muốn chặn một lá lẻ, phải ra lá lớn hơn cùng chất. Hãy đánh 9♠.
lesson-north-two = Bạn không có lá bích nào lớn hơn. Nhưng con 2 chặn được lá lẻ thuộc mọi chất. Hãy đánh 2♥.
lesson-north-pair = Máy bỏ lượt nên bạn mở vòng, bằng bộ nào cũng được. Đôi là hai lá cùng số và cùng màu. Hãy đánh đôi 5 đỏ.
lesson-north-pass = Phải có đôi đỏ lớn hơn mới chặn được, mà đôi Q của bạn màu đen. Hãy bấm Bỏ lượt. Bạn muốn bỏ lượt lúc nào cũng được, nhưng đã bỏ thì phải chờ đến khi có người mở vòng mới.
lesson-north-colour = Đôi này màu đen, nên giờ đôi Q của bạn chặn được. Đánh thôi.
lesson-north-run = Từ ba lá liên tiếp đồng chất trở lên là sảnh. Hãy đánh các lá tép (♣) từ 6 đến J.
lesson-north-end = Bạn đã về nhất: mỗi người về sau cho bạn 1 điểm. Bạn còn có thể đánh ba lá cùng số (sám cô) hoặc bốn lá cùng số (tứ quý). Bấm Luật để xem hình mọi bộ, bấm Gợi ý để được mách nước.

lesson-gomoku-aim = Bạn cầm quân đen. Xếp được năm quân liền nhau theo hàng ngang, dọc hoặc chéo là thắng. Quân đặt ở chỗ các đường kẻ cắt nhau. Hãy bấm vào vòng tròn xanh ở giữa.
lesson-gomoku-two = Hai bên lần lượt đi, quân đã đặt thì không di chuyển. Nên giữ các quân của mình gần nhau. Hãy đặt một quân cạnh quân đầu tiên.
lesson-gomoku-three = Giờ hãy xếp ba quân liền nhau, hai đầu còn trống. Đó là hàng ba mở, và đối thủ buộc phải chặn.
lesson-gomoku-build = Trắng đã chặn một đầu, nên riêng hàng đó không thắng được nữa. Hãy mở hàng thứ hai ở gần, để sau này hai hàng hỗ trợ nhau.
lesson-gomoku-block-three = Giờ trắng có hàng ba mở. Để yên thì nó thành hàng bốn trống cả hai đầu, mà bạn chỉ chặn được một. Hãy chặn ngay.
lesson-gomoku-block-four = Trắng có bốn quân liền, thêm một quân là thắng. Gặp hàng bốn thì luôn phải chặn ngay.
lesson-gomoku-fork = Muốn thắng, hãy đi nước đôi: một quân dọa hai đường cùng lúc. Nước này tạo hàng bốn nằm ngang và hàng ba mở nằm dọc. Trắng không thể chặn cả hai.
lesson-gomoku-open-four = Trắng buộc phải chặn hàng bốn. Giờ hãy nối hàng ba mở của bạn thành hàng bốn trống cả hai đầu.
lesson-gomoku-five = Trắng chỉ chặn được một đầu. Hãy nối thành năm.
lesson-gomoku-end = Trước mỗi nước, hãy xem đối thủ có hàng ba mở hay hàng bốn không. Sau đó tìm điểm mà hai hàng của bạn cắt nhau. Khi chơi với máy, nút Gợi ý sẽ mách nước và cho biết lý do.

lesson-battleship-place = Trước hết hãy giấu hạm đội. Kéo để dời tàu, bấm để xoay tàu. Các tàu không được chạm nhau, kể cả ở góc. Xếp vừa ý rồi thì bấm Xong.
lesson-battleship-fire = Hạm đội của máy nấp trong lưới lớn. Đánh chìm hết trước là bạn thắng. Hãy bấm vào ô F5 đã đánh dấu để bắn.
lesson-battleship-miss = Vòng tròn đó là phát trượt, mà trượt thì hết lượt. Lưới nhỏ cho thấy máy đã bắn bạn ở đâu. Giờ hãy bắn C4.
lesson-battleship-hit = Trúng rồi, bạn được bắn tiếp. Tàu luôn nằm thẳng, nên phần còn lại ở trên, dưới hoặc hai bên ô vừa trúng. Hãy thử C5.
lesson-battleship-line = Hai phát trúng cho biết tàu nằm theo hướng nào. Cứ theo đường đó, hãy bắn C3.
lesson-battleship-sunk = Chìm! Vì các tàu không chạm nhau, vùng quanh xác tàu được gạch chéo: bạn không cần bắn vào đó. Hàng bên dưới lưới cho biết những tàu nào chưa chìm.
lesson-battleship-finish = Ta tua nhanh một đoạn. Chỉ còn một tàu ba ô, và bạn đã bắn trúng nó một phát ở J5. Hãy tự đánh chìm nó.
lesson-battleship-end = Hãy bắn rải ra, vào những chỗ còn vừa con tàu dài nhất chưa chìm; đã trúng tàu nào thì bắn cho chìm hẳn. Có phòng chơi năm tàu, mỗi lượt một phát: bấm Luật để biết.

lesson-tron-aim = Xe của bạn có vòng tròn bao quanh. Xe không bao giờ dừng, ai trụ lại cuối cùng thì thắng. Hết đếm ngược, hãy lái bằng phím mũi tên.
lesson-tron-turn = Nhấn một phím mũi tên để rẽ.
lesson-tron-turn-again = Giờ rẽ lần nữa.
lesson-tron-trail = Mỗi xe để lại một vệt. Đâm vào vệt nào cũng bị loại, kể cả vệt của mình; đâm vào mép sân cũng vậy. Xe không đi lùi được, nhưng rẽ nhanh hai lần là quay đầu.
lesson-tron-room = Vậy đây là cuộc giành đất. Hãy tạt đầu đối thủ để nhốt họ vào phần sân nhỏ hơn. Sau đó chạy men theo tường để phần của bạn lâu hết chỗ.
lesson-tron-ride = Hãy trụ lâu hơn máy.
lesson-tron-end = Đó là một ván, và mỗi trận có nhiều ván. Mỗi đối thủ bị loại trước bạn cho bạn 1 điểm. Ván thật thường nhanh gấp hơn hai lần, nên hãy nhìn xa phía trước.

## Why Hint suggests a move in Gomoku

gomoku-why-five = { $point } tạo thành năm quân.
gomoku-why-blocks-four = { $point } chặn một hàng bốn sắp thành năm.
gomoku-why-open-four = { $point } dọa thành năm ở hai điểm, đối thủ chỉ chặn được một.
gomoku-why-four-and-three = { $point } tạo cùng lúc hàng bốn và hàng ba mở.
gomoku-why-four = { $point } tạo hàng bốn buộc đối thủ chặn, nên bạn giữ thế công.
gomoku-why-blocks-three = { $point } ngăn trước một hàng bốn mà để sau sẽ không chặn nổi.
gomoku-why-two-threes = { $point } tạo cùng lúc hai hàng ba mở.
gomoku-why-three = { $point } tạo hàng ba mở, buộc đối thủ phải đỡ.
gomoku-why-spoils-fork = { $point } là điểm đối thủ có thể đi nước đôi.
gomoku-why-hinders = { $point } cản các hàng của đối thủ.
gomoku-why-builds = { $point } gây thế để tấn công về sau.

## What speaks for a play or a pass at cards. Hint and the review both say these, after naming it.

cards-why-goes-out = Đánh xong là hết bài.
cards-why-only-choice = Luật không cho đi cách khác.
cards-why-sure = Sau nước này là chắc chắn hết bài, không ai cản được.
cards-why-collects = Ăn { $points } điểm nếu không bị chặn.
cards-why-stops-last-card = Có người còn một lá, đi thế này họ ít cơ hội nhất.
cards-why-two-in-time = Ra con 2 kịp lúc, vì không được về bằng 2.
cards-why-avoids-freezing = Để ra được bài. Không đánh được lá nào sẽ bị phạt thêm.
cards-why-keeps-lead = Những lá chưa lộ không chặn được nước này, nên sẽ được mở vòng sau.
cards-why-highest = Không ai có bộ cùng loại lớn hơn, nên nhiều khả năng được mở vòng sau.
cards-why-sheds-many = Đi được nhiều lá một lúc.
cards-why-loose-card = Đẩy được một lá rác nhỏ không vào bộ nào.
cards-why-keeps-kickers = Lá này không vào bộ nào, còn lá nhỏ hơn thì để kèm sám cô.
cards-why-cheapest = Đây là bài nhỏ nhất chặn được, nên giữ lại được bài lớn.
cards-why-breaks-nothing = Không phải xé bộ nào khác.
cards-why-keeps-combinations = Chặn cách nào cũng phải xé bộ.
cards-why-saves-high-cards = Để dành bài lớn cho lúc cần.
cards-why-tried = Nước này tốt nhất khi thử với nhiều tay bài mà đối thủ có thể cầm.
