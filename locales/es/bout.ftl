## Un combate de Ludi Gladiatorum, dado a dado. Casi todo va tras el nombre de un luchador, y recibe un punto final.

bout-round = Turno { $number }
bout-points = { $count } PA
bout-free = gratis
bout-enter = entra por { $at }, mirando al { $facing }
bout-initiative = saca { $die } + { $bonus } = { $total } de iniciativa
bout-activate = actúa con { $count } { $count ->
    [one] punto
   *[other] puntos
} de acción ({ $state })
bout-keep-back = se reserva { $points }
bout-status = resistencia { $left }/{ $full }
bout-status-bleeding = desangrándose
bout-status-lost = { $limb } inútil
bout-endurance = Resistencia: { $left } de { $full }

## Movimiento.

bout-facing-east = este
bout-facing-south-east = sureste
bout-facing-south-west = suroeste
bout-facing-west = oeste
bout-facing-north-west = noroeste
bout-facing-north-east = noreste
bout-turn = se encara al { $facing } en { $at } ({ $cost })
bout-advance = avanza { $hexes } { $hexes ->
    [one] hexágono
   *[other] hexágonos
} hasta { $to } ({ $cost })
bout-errand = se desplaza { $hexes } { $hexes ->
    [one] hexágono
   *[other] hexágonos
} hasta { $to }, a por equipo del suelo ({ $cost })
bout-withdraw = retrocede hasta { $to }, fuera del alcance ({ $cost })
bout-slip-away = se escabulle hasta { $to }
bout-climb = sale del pozo por { $to } ({ $cost })
bout-stand = se levanta ({ $cost })

## Armas y armaduras.

bout-pick-up = recoge { $weapon } ({ $cost })
bout-draw = saca su { $weapon } ({ $cost })
bout-don = recoge { $armour } ({ $take }) y se pone la pieza ({ $don })
bout-drop = suelta su { $weapon }
bout-break = ve cómo se rompe su { $weapon }
bout-wear = pone a prueba su { $weapon } contra { $by }: { $roll }, y su Res { $before } { $holds ->
    [yes] aguanta
   *[no] baja a { $left }
}
bout-disarmed = pierde el arma: D6 saca { $die }. { $whereabouts }
bout-weapon-lands = El arma ({ $weapon }) cae en { $at }
bout-weapon-in-hand = El arma ({ $weapon }) vuelve a la mano de su dueño

## Tiradas.

bout-roll-succeeds = saca { $die } en { $test } (margen { $margin })
bout-roll-fails = saca { $die } en { $test } ({ $fumble ->
    [yes] pifia
   *[no] falla
})
bout-opposed = { $own }, y su rival { $other }
bout-dice = { $dice } saca { $sum }
bout-for-wounds = por heridas
bout-halved = a la mitad

## Ataques, defensas y su resultado.

bout-strike = ataca a { $enemy } con su { $weapon }
bout-aim = ataca a { $enemy } con su { $weapon }, eligiendo { $location }
bout-throw = arroja su { $weapon } contra { $enemy }
bout-grab = intenta hacer presa en { $enemy }
bout-strangle = intenta estrangular a { $enemy }
bout-throw-down = intenta derribar a { $enemy }
bout-disarm = intenta desarmar a { $enemy } con su { $weapon }
bout-slam = intenta golpear a { $enemy } contra el suelo
bout-wrest = intenta arrancarle el arma a { $enemy } ({ $cost })
bout-parry = detiene con su { $weapon } ({ $cost }): { $roll }
bout-dodge = esquiva ({ $cost }): { $roll }
bout-no-defence = no se defiende
bout-no-defence-held = está en una presa y no puede defenderse
bout-no-defence-unseen = no lo ve venir y no puede defenderse
bout-no-defence-spent = no tiene puntos de acción para defenderse
bout-miss = Falla
bout-defended = Ataque { $parried ->
    [yes] detenido
   *[no] esquivado
}
bout-works = Lo consigue
bout-special = { $critical ->
    [yes] Crítico
   *[no] Éxito especial
}
bout-needs-special = Con { $weapon } hace falta un éxito especial
bout-hit = Impacta

## Críticos y pifias.

bout-table-roll = saca { $die } en la tabla de { $fumble ->
    [yes] pifias
   *[no] críticos
}: { $result }
bout-table = obtiene { $fumble ->
    [yes] una pifia
   *[no] un crítico
}: { $result }
bout-nothing-more = nada más
bout-mishap-ignore-armour = ignora la armadura
bout-mishap-max-damage = daño máximo
bout-mishap-double-damage = daño doble
bout-mishap-hurt-self = se hiere
bout-mishap-drop-weapon = arma al suelo
bout-mishap-break-weapon = arma rota
bout-mishap-lose-points = pérdida de puntos de acción
bout-mishap-fall = caída
bout-mishap-bleed = desangro
bout-mishap-out = fuera de combate

## Heridas.

bout-wound = sufre { $loss } de daño en { $place }: { $sum }. { $endurance }
bout-reroll = La localización { $die } ({ $location }) no se puede alcanzar, y se repite.
bout-maximum = daño máximo { $damage }
bout-doubled = doblado a { $damage }
bout-ignoring-armour = ignorando la armadura
bout-armour = { $absorbed ->
    [0] sin armadura
   *[other] menos { $absorbed } de armadura
}
bout-partly-covered = cubre en parte, con { $least }+: D{ $faces } saca { $die }
bout-no-harm = { $location }: sin daño
bout-maim = { $severed ->
    [yes] sufre una amputación
   *[no] pierde el uso de un miembro
}: { $limb }
bout-start-bleeding = se desangra: pierde { $loss } por turno
bout-bleed = pierde { $loss } por desangro. { $endurance }
bout-out = queda fuera de combate por { $cause }

## Efectos.

bout-impale = sufre un empalamiento: el arma ({ $weapon }) se queda clavada
bout-pull = intenta desempalar { $weapon } de { $victim } ({ $cost })
bout-pull-own = intenta desempalar { $weapon } de su propia herida ({ $cost })
bout-comes-out = Sale.
bout-push = cae por el empujón: D3 saca { $die }, y recorre { $hexes } { $hexes ->
    [one] hexágono
   *[other] hexágonos
} hasta { $to }
bout-pit = cae al pozo: { $roll }. { $endurance }
bout-knock-down = cae al suelo
bout-held = sufre { $strangled ->
    [yes] el estrangulamiento
   *[no] la presa
} de { $by }
bout-held-with = sufre { $strangled ->
    [yes] el estrangulamiento
   *[no] la presa
} de { $by }, con su { $weapon }
bout-struggle = intenta librarse de la presa ({ $cost })
bout-release = se libra de la presa
bout-choke = se asfixia: { $least } + D10 saca { $die }, y su constitución queda en { $left }

## El final.

bout-end = El combate ha terminado. En pie: { $names }.
bout-end-nobody = No queda nadie: empate.
bout-end-time = Se acaba el tiempo: empate.
