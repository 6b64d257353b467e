## Luchadores y su equipo.

input-not-armour = { $name } no es una armadura
input-not-armour-help = va en weapons; un cestus puesto ahí protege además su mano
input-no-flank = { $name } no tiene izquierda ni derecha
input-worn-twice = { $fighter } no puede llevar { $piece } sobre { $worn }
input-worn-twice-help = un luchador lleva un casco, y una de cada otra pieza en cada extremidad o en el cuerpo
input-beast-armed = { $name } es una bestia, y no tiene manos
input-beast-armed-help = dale armas naturales, como claw y bite
input-too-few-hands = { $name } necesitaría { $hands } manos para { $held }
input-too-few-hands-help = pon en weapons lo que quepa en dos manos, y lo demás en spare
input-too-many-natural = { $name } tiene más de { $limit } armas naturales
input-too-many-spares = { $name } tiene más de { $limit } armas de repuesto
input-not-a-spare = { $name } no puede llevar { $weapon } de repuesto
input-wanted-skill = una de las competencias CSA, AF, AC, AA y A2M, más ARR si el arma es arrojadiza
input-natural-durability = { $name } es un arma natural, y por tanto no tiene Res (durability)
input-natural-damage = { $name } es un arma natural, y por tanto necesita daño (damage)
input-shield-durability = { $name } es un escudo, y necesita Res (durability) para detener
input-wanted-damage = algo como D10, D6+2 o 2D6, con { $limit } dados de 100 caras como mucho

## Los bandos y la arena.

input-arena-player = en la arena no hay bando del jugador
input-arena-player-help = un mismo procedimiento mueve a todos los luchadores; cambia cómo lucha uno con su estilo (style)
input-arena-expert = en la arena no hay juego experto
input-arena-expert-help = quítalo; el procedimiento de la arena cuenta como hábil
input-hex-taken = en { $hex } ya hay un pozo u otro luchador
input-too-many-fighters = { $name } tiene { $count } luchadores; el límite es { $limit }
input-arena-full = { $name } tiene que desplegar { $unplaced } luchadores, y en su mitad de la arena caben { $room }
input-arena-full-help = sube table.radius
    .page = usa una arena más grande
input-floor-full = hay más de { $limit } objetos en el suelo, que es el límite
input-hex-twice = { $key } tiene { $hex } dos veces
input-wanted-heap = algo como {"{"} at = [0, 0], gear = ["gladius"] {"}"}
input-heap-in-pit = { $hex } es un pozo, de donde nadie lo recogería
input-not-loose = { $weapon } no se puede recoger del suelo
input-wanted-hex = hexágonos escritos [q, r], donde [0, 0] es el centro
input-hex-outside = { $hex } queda fuera de una arena de radio { $radius }
input-hex-outside-help = q, r y q + r deben estar entre -{ $radius } y { $radius }

## Reglas de la casa y tablas.

input-fists = fists debe seguir siendo un arma natural
input-fists-help = todo luchador desarmado recurre a los puños
input-order-twice = order nombra algo dos veces
input-no-torso = { $key } necesita una fila para el torso
input-fumble-blow = { $effect } modifica un golpe, y una pifia no acierta ninguno
input-no-roll = esta fila no tiene tirada (roll)
input-no-roll-help = escribe, por ejemplo, roll = [1, 20]
input-wanted-roll = un número o un intervalo creciente, como [11, 14]
input-rolls-help = cada tirada, de 1 a la más alta, corresponde a una sola fila
input-roll-missing = { $key } no tiene fila para el { $roll }
input-roll-twice = { $key } tiene dos filas para el { $roll }
input-no-rows = { $key } no tiene filas

## Armas y armaduras en su lista.

input-effect = { $effect ->
    [impale] empalar
    [push] empujar
    [hold] presa
    [strangle] estrangular
   *[knock-down] derribo
}
input-effect-bleed = desangro
input-effect-defence = +{ $count } defensa
input-effect-absorbs = absorbe { $count }
input-part = { $part ->
    [head] cabeza
    [face] cara
    [neck] cuello
    [chest] pecho
    [abdomen] abdomen
    [groin] entrepierna
    [forearm] antebrazo
    [hand] mano
    [thigh] muslo
    [shin] pierna
    [foot] pie
   *[upper-arm] brazo
}
input-part-partly = { $part } (1 de cada 3)
input-armour-kind = { $kind ->
    [helmet] casco
    [limb] extremidad
   *[body] cuerpo
}
