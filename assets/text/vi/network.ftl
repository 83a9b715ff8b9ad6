## When nothing is found

lonely = Chưa tìm thấy ai
lonely-hint = Wi-Fi khách, VPN hoặc tường lửa có thể khiến các máy không thấy nhau. Khi có phòng, phòng vẫn sẽ tự hiện ở đây.
play-bots = Chơi với máy
doctor = Không thấy bạn bè?

## The network check

doctor-checking = Đang kiểm tra mạng…
doctor-again = Kiểm tra lại
doctor-ok = Ổn
doctor-note = Lưu ý
doctor-problem = Sự cố
doctor-connected = Đã kết nối qua { $interface }, địa chỉ { $address }.
doctor-this-computer = Parlor chỉ chạy trong máy này do có --loopback.
doctor-this-computer-advice = Hãy mở lại mà không kèm tùy chọn đó để thấy mạng.
doctor-no-network = Máy này chưa nối mạng.
doctor-no-network-advice = Hãy vào cùng Wi-Fi với bạn bè hoặc cắm dây mạng. Không có mạng vẫn chơi được với máy hoặc với cửa sổ thứ hai.
doctor-vpn = VPN đang bật ({ $interface }).
doctor-vpn-advice = Nếu không thấy bạn bè, hãy cho phép mạng nội bộ trong cài đặt VPN, hoặc tắt VPN.
doctor-multicast = Multicast hoạt động trên { $interface }.
doctor-no-multicast = Máy này chặn multicast trên { $interface } nên không dò được phòng.
doctor-no-multicast-advice = Hãy mở cổng UDP 5353 trong tường lửa, hoặc vào bằng địa chỉ.
doctor-port = Cổng UDP { $port } đang trống, dùng để chơi được.
doctor-port-taken = Chương trình hoặc cửa sổ khác đang giữ cổng UDP { $usual } nên Parlor dùng cổng ngẫu nhiên.
doctor-port-taken-advice = Việc này chỉ ảnh hưởng khi có tường lửa. Khi đó, hãy đóng chương trình kia rồi mở lại Parlor.
doctor-no-port = Không mở được cổng UDP nào: { $cause }
doctor-no-port-advice = Hãy cho phép Parlor dùng mạng trong phần mềm bảo mật.
doctor-firewall = Tường lửa đang bật ({ $name }).
doctor-firewall-advice = Nếu bạn bè không vào được, hãy chạy:
doctor-reached = Đã thấy { $name } và kết nối được.
doctor-unreachable = Đã thấy { $name } nhưng không kết nối được.
doctor-unreachable-advice = Tường lửa bên đó cần mở cổng UDP { $port }.
doctor-nobody = Không thấy máy nào khác chạy Parlor.
doctor-nobody-advice = Nếu bạn bè đã mở Parlor, hãy xem mọi người có cùng mạng không. Wi-Fi khách thường cách ly các thiết bị: hãy vào bằng địa chỉ trên màn hình của chủ phòng, hoặc phát Wi-Fi từ điện thoại.
doctor-windows = Tường lửa Windows Defender sẽ chặn Parlor nếu bạn từng bấm Hủy khi được hỏi.
doctor-windows-advice = Nếu bạn bè không thấy hoặc không vào được, hãy mở Command Prompt hoặc PowerShell bằng quyền quản trị và chạy cả hai dòng:
doctor-windows-cmd-advice = Nếu bạn bè không thấy hoặc không vào được, hãy mở Command Prompt (không dùng PowerShell) bằng quyền quản trị và chạy cả hai dòng:
doctor-macos = macOS cần cho phép Parlor dùng mạng cục bộ và đi qua tường lửa.
doctor-local-network-advice = Trong Cài đặt hệ thống > Quyền riêng tư & Bảo mật > Mạng cục bộ, hãy bật Parlor hoặc ứng dụng dòng lệnh dùng để mở nó.
doctor-macos-advice = Nếu tường lửa đang bật (Cài đặt hệ thống > Mạng > Tường lửa), hãy chạy thêm:
doctor-own-profile-shared = Một bản sao hồ sơ của bạn đang chạy trên máy khác: { $computers }.
doctor-profile-shared = Các máy này đang chạy bản sao của cùng một hồ sơ: { $computers }.
doctor-profile-shared-advice = Các bản sao chỉ chơi được với nhau khi một bản nhận danh tính mới. Việc này tự diễn ra khi một máy mở Parlor bản mới và không đang chơi. Lịch sử vẫn được giữ.

## Joining

join-ambiguous = Có nhiều phòng trùng tên này. Hãy vào bằng địa chỉ của một phòng:
join-unknown-computer = Không tìm thấy máy nào có tên đó. Hãy thử địa chỉ trên màn hình của chủ phòng.
