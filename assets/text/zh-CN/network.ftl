## When nothing is found

lonely = 还没找到其他人
lonely-hint = 访客 Wi-Fi、VPN 或防火墙可能让大家互相看不到。一旦发现房间，仍会自动显示在这里。
play-bots = 人机对战
doctor = 看不到朋友？

## The network check

doctor-checking = 正在检查网络…
doctor-again = 重新检查
doctor-ok = 正常
doctor-note = 注意
doctor-problem = 异常
doctor-connected = 已通过 { $interface } 联网，地址为 { $address }。
doctor-this-computer = 由于使用了 --loopback，Parlor 只能在本机内通信。
doctor-this-computer-advice = 去掉这个参数重新启动，即可访问局域网。
doctor-no-network = 本机没有连接网络。
doctor-no-network-advice = 请和朋友连同一个 Wi-Fi，或插上网线。没有网络也能人机对战，或再开一个窗口来玩。
doctor-vpn = VPN 已开启（{ $interface }）。
doctor-vpn-advice = 如果看不到朋友，请在 VPN 设置里允许访问局域网，或关闭 VPN。
doctor-multicast = { $interface } 上的组播正常。
doctor-no-multicast = 本机拦截了 { $interface } 上的组播，无法列出房间。
doctor-no-multicast-advice = 请在防火墙中放行 UDP 端口 5353，或通过地址加入。
doctor-port = UDP 端口 { $port } 可用于游戏。
doctor-port-taken = UDP 端口 { $usual } 已被其他程序或窗口占用，Parlor 改用随机端口。
doctor-port-taken-advice = 只有开着防火墙时才有影响。届时请关闭那个程序，再重启 Parlor。
doctor-no-port = 无法打开任何 UDP 端口：{ $cause }
doctor-no-port-advice = 请在安全软件里允许 Parlor 联网。
doctor-firewall = 防火墙已开启（{ $name }）。
doctor-firewall-advice = 如果朋友进不了你的房间，请运行：
doctor-reached = 已找到{ $name }，连接正常。
doctor-unreachable = 已找到{ $name }，但连不上。
doctor-unreachable-advice = 对方的防火墙需要放行 UDP 端口 { $port }。
doctor-nobody = 没有发现其他 Parlor。
doctor-nobody-advice = 如果朋友已经打开 Parlor，请确认大家在同一网络。访客 Wi-Fi 常会隔离设备：可以用房主房间界面上的地址加入，或改用手机热点。
doctor-windows = 如果曾在提示中点过“取消”，Windows Defender 防火墙会阻止 Parlor。
doctor-windows-advice = 如果朋友看不到或进不了你的房间，请以管理员身份打开命令提示符或 PowerShell，运行这两行：
doctor-windows-cmd-advice = 如果朋友看不到或进不了你的房间，请以管理员身份打开命令提示符（不要用 PowerShell），运行这两行：
doctor-macos = macOS 需要允许 Parlor 访问本地网络并通过防火墙。
doctor-local-network-advice = 请在“系统设置 > 隐私与安全性 > 本地网络”中打开 Parlor，或启动它的终端。
doctor-macos-advice = 如果防火墙已开启（系统设置 > 网络 > 防火墙），还需运行：
doctor-own-profile-shared = 你的档案有一份副本正在另一台电脑上运行：{ $computers }。
doctor-profile-shared = 这些电脑在运行同一份档案的副本：{ $computers }。
doctor-profile-shared-advice = 其中一份换用新身份后，它们才能对局。只要其中一台开着新版 Parlor 且不在对局中，就会自动更换，战绩不会丢失。

## Joining

join-ambiguous = 有多个房间叫这个名字，请通过地址加入其中一个：
join-unknown-computer = 找不到这个名字的电脑。请试试房主房间界面上的地址。
