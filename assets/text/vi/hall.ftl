standings-points = Điểm
standings-opponents-points = Đối thủ
standings-sonneborn-berger = Đã hạ
standings-head-to-head = Đối đầu
standings-wins = Thắng
standings-withdrawn = đã rút lui
