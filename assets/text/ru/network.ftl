## When nothing is found

lonely = Никого не нашлось
lonely-hint = Гостевой Wi-Fi, VPN или брандмауэр могут мешать друзьям видеть друг друга. Поиск продолжается: комнаты появятся здесь сами.
play-bots = Играть с ботами
doctor = Не видите друзей?

## The network check

doctor-checking = Проверяем сеть…
doctor-again = Повторить
doctor-ok = ОК
doctor-note = Важно
doctor-problem = Проблема
doctor-connected = Подключение через { $interface }, адрес { $address }.
doctor-this-computer = Из-за --loopback Parlor работает только на этом компьютере.
doctor-this-computer-advice = Чтобы видеть сеть, запустите его без этого флага.
doctor-no-network = Компьютер не подключён к сети.
doctor-no-network-advice = Подключитесь к тому же Wi-Fi, что и друзья, или вставьте кабель. С ботами и во втором окне можно играть и без сети.
doctor-vpn = Включён VPN ({ $interface }).
doctor-vpn-advice = Если друзей не видно, разрешите в его настройках локальную сеть или выключите его.
doctor-multicast = Мультикаст на { $interface } работает.
doctor-no-multicast = Компьютер блокирует мультикаст на { $interface }, поэтому список комнат недоступен.
doctor-no-multicast-advice = Откройте в брандмауэре UDP-порт 5353 или войдите по адресу.
doctor-port = UDP-порт { $port } свободен для игр.
doctor-port-taken = UDP-порт { $usual } занят другой программой или окном, поэтому Parlor выбирает случайный.
doctor-port-taken-advice = Это мешает, только если включён брандмауэр. Тогда закройте ту программу и перезапустите Parlor.
doctor-no-port = Не удаётся открыть ни один UDP-порт: { $cause }
doctor-no-port-advice = Разрешите Parlor доступ к сети в антивирусе или другой защитной программе.
doctor-firewall = Включён брандмауэр ({ $name }).
doctor-firewall-advice = Если друзья не могут к вам войти, выполните: { $command }
doctor-reached = { $name }: есть в сети, связь работает.
doctor-unreachable = { $name }: есть в сети, но связи нет.
doctor-unreachable-advice = На том компьютере нужно открыть в брандмауэре UDP-порт { $port }.
doctor-nobody = Других Parlor в сети не найдено.
doctor-nobody-advice = Если у друзей он запущен, проверьте, что вы все в одной сети. Гостевой Wi-Fi часто изолирует устройства: войдите по адресу с экрана комнаты у хоста или раздайте Wi-Fi с телефона.
