loss-journals = Un salon enregistré est endommagé et ne peut pas être repris. Il a été conservé dans { $path }.
loss-rounds = Des manches endommagées ont été retirées de votre historique et conservées dans { $path }.
loss-records = Certaines manches ne peuvent plus être revues. Leurs coups endommagés ont été conservés dans { $path }.
loss-standings = Des classements endommagés ont été recalculés à partir de votre historique. Les anciens ont été conservés dans { $path }.
loss-stale-journal = Votre dernier salon n’a pas pu être enregistré pendant la partie. Il n’est pas repris, car cela annulerait des coups.
cli-damaged-rounds = Manches endommagées omises : { $count }.
loss-shared-identity = Une copie de votre profil est ouverte ailleurs : celui-ci devient donc un joueur distinct. Votre historique, vos classements et vos réglages sont conservés. Les salons en cours restent à l’autre copie.
warning-unread-settings = Impossible de lire { $path } : { $cause }. Les réglages par défaut s’appliquent et le fichier reste intact.
