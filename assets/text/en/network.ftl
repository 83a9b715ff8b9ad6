## When nothing is found

lonely = Nobody has been found
lonely-hint = Guest Wi-Fi, a VPN or a firewall can hide friends from each other. Rooms will still appear here by themselves.
play-bots = Play against bots
doctor = Can't see your friends?

## The network check

doctor-checking = Checking the network…
doctor-again = Check again
doctor-ok = OK
doctor-note = Note
doctor-problem = Problem
doctor-connected = Connected through { $interface }, as { $address }.
doctor-this-computer = Parlor is confined to this computer by --loopback.
doctor-this-computer-advice = Start it without that flag to see the network.
doctor-no-network = This computer is not on a network.
doctor-no-network-advice = Join the same Wi-Fi as your friends, or plug in a cable. Bots and a second window work without one.
doctor-vpn = A VPN is on ({ $interface }).
doctor-vpn-advice = If friends are missing, allow the local network in its settings, or turn it off.
doctor-multicast = Multicast works on { $interface }.
doctor-no-multicast = This computer blocks multicast on { $interface }, so rooms cannot be listed.
doctor-no-multicast-advice = Allow UDP port 5353 in its firewall, or join by address.
doctor-port = UDP port { $port } is available for games.
doctor-port-taken = Another program or window has UDP port { $usual }, so Parlor takes a random one.
doctor-port-taken-advice = That matters only behind a firewall. Then close the other program, and start Parlor again.
doctor-no-port = No UDP port can be opened: { $cause }
doctor-no-port-advice = Allow Parlor to use the network in your security software.
doctor-firewall = A firewall is on ({ $name }).
doctor-firewall-advice = If friends cannot join you, run:
doctor-reached = { $name } was found, and can be reached.
doctor-unreachable = { $name } was found, but cannot be reached.
doctor-unreachable-advice = Their firewall must allow UDP port { $port }.
doctor-nobody = No other Parlor was heard.
doctor-nobody-advice = If friends have it open, check that you are all on the same network. Guest Wi-Fi often keeps devices apart: join by the address on the host's room screen, or use a phone's hotspot.
doctor-windows = Windows Defender Firewall blocks Parlor if its prompt was ever cancelled.
doctor-windows-advice = If friends cannot see or join you, open Command Prompt or PowerShell as administrator, and run both lines:
doctor-windows-cmd-advice = If friends cannot see or join you, open Command Prompt (not PowerShell) as administrator, and run both lines:
doctor-macos = macOS must allow Parlor on the local network, and through its firewall.
doctor-local-network-advice = In System Settings > Privacy & Security > Local Network, turn on Parlor, or the terminal that starts it.
doctor-macos-advice = If the firewall is on (System Settings > Network > Firewall), also run:
doctor-own-profile-shared = A copy of your profile is running on another computer: { $computers }.
doctor-profile-shared = These computers are running copies of one profile: { $computers }.
doctor-profile-shared-advice = Copies cannot play each other until one takes a new identity. That happens by itself once an up-to-date Parlor is open on one of them, outside a game. The history is kept.

## Joining

join-ambiguous = Several rooms have that title. Join one by its address:
join-unknown-computer = No computer of that name was found. Try the address on the host's room screen.
