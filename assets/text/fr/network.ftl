## When nothing is found

lonely = Personne en vue
lonely-hint = Un Wi-Fi invité, un VPN ou un pare-feu peut vous cacher vos amis. La recherche continue : les salons apparaîtront ici d’eux-mêmes.
play-bots = Jouer contre des bots
doctor = Vos amis sont introuvables ?

## The network check

doctor-checking = Diagnostic du réseau…
doctor-again = Relancer
doctor-ok = OK
doctor-note = Note
doctor-problem = Problème
doctor-connected = Connecté par { $interface }, avec l’adresse { $address }.
doctor-this-computer = L’option --loopback limite Parlor à cet ordinateur.
doctor-this-computer-advice = Relancez-le sans cette option pour voir le réseau.
doctor-no-network = Cet ordinateur n’est relié à aucun réseau.
doctor-no-network-advice = Connectez-vous au même Wi-Fi que vos amis, ou branchez un câble. Les bots et une seconde fenêtre fonctionnent sans réseau.
doctor-vpn = Un VPN est actif ({ $interface }).
doctor-vpn-advice = S’il manque des amis, autorisez le réseau local dans ses réglages, ou désactivez-le.
doctor-multicast = Le multicast fonctionne sur { $interface }.
doctor-no-multicast = Cet ordinateur bloque le multicast sur { $interface } : impossible de lister les salons.
doctor-no-multicast-advice = Autorisez le port UDP 5353 dans son pare-feu, ou entrez par adresse.
doctor-port = Le port UDP { $port } est libre pour jouer.
doctor-port-taken = Le port UDP { $usual } est pris par un autre programme ou une autre fenêtre : Parlor en choisit un au hasard.
doctor-port-taken-advice = Ce n’est gênant que derrière un pare-feu. Dans ce cas, fermez l’autre programme et relancez Parlor.
doctor-no-port = Impossible d’ouvrir un port UDP : { $cause }
doctor-no-port-advice = Dans votre logiciel de sécurité, autorisez Parlor à accéder au réseau.
doctor-firewall = Un pare-feu est actif ({ $name }).
doctor-firewall-advice = Si vos amis n’arrivent pas à vous rejoindre, exécutez :
doctor-reached = { $name } est visible et joignable.
doctor-unreachable = { $name } est visible, mais injoignable.
doctor-unreachable-advice = Son pare-feu doit autoriser le port UDP { $port }.
doctor-nobody = Aucun autre Parlor n’a été détecté.
doctor-nobody-advice = Si vos amis l’ont ouvert, vérifiez que vous êtes tous sur le même réseau. Un Wi-Fi invité isole souvent les appareils : entrez par l’adresse affichée dans le salon de l’hôte, ou utilisez le partage de connexion d’un téléphone.
doctor-windows = Le pare-feu Windows Defender bloque Parlor si sa demande a un jour été annulée.
doctor-windows-advice = Si vos amis ne vous voient pas ou ne peuvent pas entrer, ouvrez l’invite de commandes ou PowerShell en tant qu’administrateur, et exécutez les deux lignes :
doctor-windows-cmd-advice = Si vos amis ne vous voient pas ou ne peuvent pas entrer, ouvrez l’invite de commandes (pas PowerShell) en tant qu’administrateur, et exécutez les deux lignes :
doctor-macos = macOS doit autoriser Parlor sur le réseau local et dans son coupe-feu.
doctor-local-network-advice = Dans Réglages Système > Confidentialité et sécurité > Réseau local, activez Parlor, ou le terminal qui le lance.
doctor-macos-advice = Si le coupe-feu est actif (Réglages Système > Réseau > Coupe-feu), exécutez aussi :
doctor-own-profile-shared = Une copie de votre profil est ouverte sur un autre ordinateur : { $computers }.
doctor-profile-shared = Ces ordinateurs utilisent des copies d’un même profil : { $computers }.
doctor-profile-shared-advice = Deux copies ne peuvent jouer ensemble que si l’une change d’identité. Cela se fait tout seul dès qu’un Parlor à jour est ouvert sur l’un d’eux, hors partie. L’historique est conservé.

## Joining

join-ambiguous = Plusieurs salons portent ce titre. Entrez dans l’un d’eux par son adresse :
join-unknown-computer = Aucun ordinateur ne porte ce nom. Essayez l’adresse affichée dans le salon de l’hôte.
