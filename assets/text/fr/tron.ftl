game-tron = Tron
tron-summary = { $speed } cases par seconde
rule-speed = Cases par seconde
rule-speed-4 = 4, classique
rule-arena = Arène
rule-arena-open = Vide
rule-arena-pillars = Piliers
rule-arena-spokes = Rayons
rule-arena-keep = Donjon
rule-dead-trails = Traces des éliminés
rule-dead-trails-stay = Fixes
rule-dead-trails-vanish = Effacées
rule-boost = Trois turbos par course
rule-closing-walls = Les murs avancent après 30 s
rule-target = Objectif
rule-target-auto = 5 par adversaire

tron-you = Vous
tron-go = GO
tron-paused = Mis en pause par { $name }
tron-paused-hint = P pour reprendre. La course repart d’elle-même au bout d’une minute.
tron-riding = en course
tron-crashed = crash
tron-abandoned = abandon
tron-boosts = { $count ->
    [one] { $count } turbo
   *[other] { $count } turbos
}
tron-hint-arrows = Flèches : tourner
tron-hint-keys = Flèches ou { $keys } : tourner
tron-hint-second = { $keys } pour { $name }
tron-hint-boost = { $key } : turbo
tron-hint-pause = P : pause
tron-hint-abandon = maintenir A : abandon
tron-hint-crashed = Vous êtes hors course
tron-hint-next = Vous ferez la prochaine course
tron-abandoning = Maintenez A pour abandonner, ou relâchez
tron-wasd-offer = Garder WASD (ZQSD) pour tourner ? Appuyez sur Entrée
tron-wasd-on = WASD (ZQSD) dirige aussi votre moto. Pour abandonner, passez par le menu.
tron-details = Pas { $tick } · { $width }×{ $height }
tron-details-rider = Place { $seat } : { $name } en { $x }, { $y }
tron-hurried = Il ne reste que des bots. Avance rapide…
tron-cut-off = { $name } coupe la route à { $other }
tron-log-wall = { $name } percute un mur
tron-log-own = { $name } percute sa propre trace
tron-log-trail = { $name } percute la trace laissée par { $other }
tron-log-head-on = { $name } et { $other } se percutent de plein fouet
tron-reversal = Pas de marche arrière.
tron-too-many-turns = Trois virages sont déjà en attente.
tron-no-boosts = Vous n’avez pas de turbo.
tron-no-pauses = Vous n’avez plus de pause pour cette course.

keys-heading = Vos touches
keys-first = Vous (flèches toujours actives)
keys-second = Second pilote
keys-second-name = Son nom
keys-second-rename = Renommer
keys-second-add = Ajouter sur ce clavier
keys-second-remove = Retirer
keys-press = Quelle touche ?
keys-reset = Réinitialiser
keys-boost = Turbo

## On a phone
tron-hint-touch = Balayez, ou touchez les flèches
tron-pause = Pause
tron-resume = Reprendre
