## Una batalla de 6 Balazos o 60.000 Balazos, dado a dado. $rules está vacío, o son nombres de reglas entre paréntesis.

narrate-deploy = { $name } se despliega en { $at }
narrate-turn = Turno { $turn }: { $side } (dado de activación { $die }{ $bonus ->
    [yes] {" "}+1 tras el turno de los PNJ;
   *[no] ;
} { $rolling } con { $target }+)
narrate-reinforcements = Refuerzos con { $name }: dado { $die }, necesita { $target }: { $result ->
    [arrive] llegan
    [crowded] no hay sitio, así que esperan
   *[later] todavía no
}
narrate-all-out-charge = ¡Carga demoledora! Este turno se repiten las tiradas de movimiento y de combate
narrate-activate = { $name } en { $at }
narrate-hero = { $name } es un héroe: una carga o un disparo adicional
narrate-standoff = Punto muerto: todos siguen el procedimiento de PNJ hasta que alguien ataque
narrate-watch = vigila en dirección a { $target }
narrate-cower = pierde la activación por el terror
narrate-idle = { $chooses ->
    [yes] se queda donde está
   *[no] no puede hacer nada
}
narrate-reload = recarga
narrate-recover-equipment = recupera el equipamiento de { $from }: ahora tiene { $attributes }

## Movimiento.

narrate-pace = dados de movimiento { $first } y { $second }, { $bonus } a cada uno{ $rules }: puede caminar { $walk }" o correr { $run }"
narrate-pace-and-charge = dados de movimiento { $first } y { $second }, { $bonus } a cada uno: puede caminar { $walk }", correr { $run }" o cargar { $charge }"{ $rules }
narrate-walk = camina { $cells } { $cells ->
    [one] casilla
   *[other] casillas
} hasta { $to }
narrate-run = corre { $cells } { $cells ->
    [one] casilla
   *[other] casillas
} hasta { $to }
narrate-charge = carga { $cells } { $cells ->
    [one] casilla
   *[other] casillas
} hasta { $to }
narrate-get-round = no puede avanzar, y da un rodeo de { $cells } { $cells ->
    [one] casilla
   *[other] casillas
} hasta { $to }
narrate-escape = llega a una salida y escapa
narrate-nerve = alcanza a { $target }, pero con desventaja: dado { $die }, necesita 1 o 2: { $charges ->
    [yes] carga
   *[no] se contiene
}

## Por qué una miniatura hace lo que hace.

narrate-nearer-out-of-sight = { $name } está más cerca, pero no es visible
narrate-nearer-blocked = { $name } está más cerca, pero se interpone otro personaje
narrate-nearer-outside-arc = { $name } está más cerca, pero fuera del ángulo de visión
narrate-nearer-in-cover = { $name } está más cerca, pero a cubierto
narrate-nearer-better-in-melee = { $name } está más cerca, pero tiene ventaja en el combate
narrate-nearer-out-of-reach = { $name } está más cerca, pero fuera de su alcance
narrate-nearer-cannot-be-hit = { $name } está más cerca, pero es imposible acertarle
narrate-nearer-worth-less = { $name } está más cerca, pero no es el mejor objetivo
narrate-wants-safety = busca un sitio más seguro
narrate-wants-shot = busca un sitio desde el que disparar
narrate-wants-next-attack = prepara un ataque mejor para el turno siguiente
narrate-wants-closing-in = quiere acercarse
narrate-wants-mission = va a por la misión
narrate-wants-friends = quiere estar cerca de los suyos
narrate-no-better-place = no ve un sitio mejor
narrate-looking-ahead = ha calculado las jugadas, y esta es la mejor

## Un dado, y lo que se le suma.

narrate-die = dado { $die }
narrate-worse-of = el peor de { $dice }
narrate-better-of = el mejor de { $dice }
narrate-better-of-worse = el mejor entre los peores de cada pareja de { $dice }
narrate-rerolled = repetido tras un { $first }
narrate-by-rule = por { $rule }
narrate-threshold = dado { $die }, necesita { $needs } para { $rule }
narrate-for-aim = por apuntar
narrate-for-range = por distancia
narrate-for-nearness = por cercanía
narrate-for-cover = por cobertura
narrate-for-melee = combate

## Ataques.

narrate-shots = lanza { $dice } para saber cuántas veces dispara: { $count }
narrate-shot = { $aims ->
    [yes] apunta y dispara
   *[no] dispara
} con { $weapon } contra { $target }, a { $range }: { $roll }
narrate-watch-shot = { $name }, vigilando, dispara con { $weapon } contra { $target }, a { $range }: { $roll }
narrate-to-hit = { $roll }, necesita { $needs }: { $hit ->
    [yes] acierta
   *[no] falla
}
narrate-natural-hit = { $roll }, necesita { $needs }: un 6 en el dado acierta
narrate-blast = { $name } está en el área, a { $range }: { $roll }
narrate-ammunition = dado de munición { $die }: { $empty ->
    [yes] sale doble, y tendrá que recargar
   *[no] le quedan balas
}
narrate-critical-twice = impacto crítico{ $rules }: { $name } recibe dos { $no_save ->
    [yes] impactos, sin salvación
   *[no] impactos
}
narrate-critical-no-save = impacto crítico{ $rules }: { $name } no puede salvarse
narrate-overheat = el arma de { $name } se sobrecalienta{ $rules }
narrate-melee = combate: { $charger }, contra { $charged }: { $winner } { $why ->
    [six] gana (un 6 vence a un 1)
    [tie] gana (el empate es para quien carga)
   *[higher] gana
}
narrate-power = usa sus poderes psíquicos contra { $target }, a { $range }: { $roll }, necesita { $needs }: { $hit ->
    [yes] funcionan
   *[no] fallan
}

## Lo que sigue a un impacto.

narrate-save = { $name } tira para salvarse: { $roll }, necesita { $needs }: { $result }
narrate-saved = { $saved ->
    [yes] se salva
   *[no] no se salva
}
narrate-saved-by = se salva por { $rule }
narrate-natural-failure = un 1 en el dado siempre falla
narrate-damage = { $name } sufre { $points } de { $rolled ->
    [yes] daño, con { $dice }
   *[no] daño
}{ $rules }
narrate-ward = { $name } tira contra un punto de daño: { $roll }: { $cancelled ->
    [yes] lo anula
   *[no] falla
}
narrate-life-lost = { $name } pierde { $lost ->
    [one] una vida
   *[other] { $lost } vidas
}{ $rules }: le { $lives ->
    [one] queda
   *[other] quedan
} { $lives }
narrate-luck = { $name } tira Potra: dado { $die }: { $result }
narrate-luck-dead = muere como un héroe
narrate-luck-gravely-wounded = herida grave, queda inconsciente
narrate-luck-arm = herida en el brazo
narrate-luck-leg = herida en la pierna
narrate-luck-terrified = herida leve, pero se aterroriza
narrate-luck-scratch = rasguño sin importancia
narrate-out = { $name } queda fuera de { $friendly ->
    [yes] combate, por fuego amigo
   *[no] combate
}
narrate-gets-up = { $name } tira para levantarse: { $roll }: se levanta en { $at }
narrate-stays-down = { $name } tira para levantarse: { $roll }: { $passes ->
    [yes] no hay sitio, y sigue en el suelo
   *[no] sigue en el suelo
}
narrate-morale = { $name } tira moral: { $roll }, necesita { $needs }: { $flees ->
    [yes] huye
   *[no] aguanta
}
narrate-survival = { $name } tenía una herida grave: dado { $die }, necesita { $needs }: { $survives ->
    [yes] sobrevive
   *[no] muere
}

## El final.

narrate-victory = Victoria de { $side }: { $cause }
narrate-draw = Empate: { $cause }
narrate-ended-early = Nada podía cambiar en los turnos que quedaban
narrate-marker = { $own } contra { $theirs } en { $at }
narrate-end-wiped-out = no queda ningún enemigo
narrate-end-leader-killed = el líder enemigo ha muerto
narrate-end-stalemate = ya nada puede cambiar
narrate-end-turn-limit = se han acabado los turnos
narrate-end-survived = ha resistido hasta el último turno
narrate-end-escaped = han escapado suficientes
narrate-end-too-few-left = no quedan bastantes enemigos para escapar
narrate-end-target-out = el objetivo ha caído
narrate-end-out-of-time = al enemigo se le ha acabado el tiempo
narrate-end-markers = { $won ->
    [yes] controla más marcadores
   *[no] ningún bando controla más marcadores
}

## Junto al nombre de una miniatura.

narrate-role-leader = líder
narrate-role-ally = PNJ aliado
narrate-role-target = el objetivo
narrate-unarmed = sin armas
narrate-status-lives = vidas: { $lives }
narrate-status-revived = de nuevo en pie
narrate-status-arm = herida en el brazo
narrate-status-leg = herida en la pierna
narrate-status-terrified = aterrorizado
narrate-status-empty = sin munición
narrate-status-watching = vigilando
