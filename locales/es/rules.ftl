## Las claves de tropas y armas. 6 Balazos es el del Oeste.

rules-key-movement = { $western ->
    [yes] Piernas
   *[no] Movimiento
}
rules-key-shooting = { $western ->
    [yes] Gatillo
   *[no] Disparo
}
rules-key-save = { $western ->
    [yes] Oraciones
   *[no] Salvación
}
rules-key-melee = Cuerpo a cuerpo
rules-key-lives = Vidas
rules-key-weapons = Armas
rules-key-mount = Montura
rules-key-hero = Héroe
rules-key-psyker = Psíquico
rules-key-fires_all = Dispara todas sus armas
rules-key-heavy_version = Versión pesada
rules-key-traits = Reglas especiales
rules-key-tags = Etiquetas
rules-key-ranged = A distancia
rules-key-heavy = Pesada
rules-key-max_range = Alcance
rules-key-range_step = -1 por cada
rules-key-blast = Explosión
rules-key-shots = Disparos
rules-key-fixed = Fija
rules-key-aims = Apunta
rules-key-reloads = Recarga
rules-key-ignores_cover = Ignora la cobertura
rules-key-blast_out_of_sight = Explosión sin visión
rules-flag-hero = héroe
rules-flag-psyker = psíquico
rules-flag-fires_all = dispara todas sus armas
rules-flag-heavy = pesada
rules-flag-fixed = fija
rules-flag-aims = no apunta
rules-flag-reloads = no recarga
rules-flag-ignores_cover = ignora la cobertura
rules-flag-blast_out_of_sight = explosión sin visión
rules-count-lives = { $count } vidas
rules-count-shots = { $count } disparos
rules-mount-horse = Caballo
rules-mount-bike = Motocicleta
rules-mount-jump-pack = Retropropulsores
rules-range-any = ilimitado
rules-range-under = menos de { $inches }"
rules-no-blast = no
rules-attributes = { rules-key-movement } { $movement }, { rules-key-shooting } { $shooting }, { rules-key-save } { $save }
rules-troop-with = { $troop } con { $gear }

## Qué hace una regla: sus condiciones, dos puntos y sus efectos.

rules-effect-movement = { $bonus } a cada dado de movimiento
rules-effect-shooting = { $bonus } al disparar
rules-effect-save = { $bonus } al salvarse
rules-effect-melee = { $bonus } en combate cuerpo a cuerpo
rules-effect-courage = { $bonus } a las tiradas de moral
rules-effect-evasion = quien le dispara tiene { $penalty }
rules-effect-piercing = { $penalty } a las tiradas para salvarse de sus disparos
rules-effect-no-damage = daño 0, que es inofensivo
rules-effect-damage = daño { $damage }: las vidas que pierde quien no se salva, o quien es Duro y pierde un combate
rules-effect-reroll-hit = repite { $ones ->
    [yes] los 1 al disparar
   *[no] los disparos fallados
}
rules-effect-reroll-save = repite { $ones ->
    [yes] los 1 al salvarse
   *[no] las tiradas fallidas para salvarse
}
rules-effect-reroll-melee = { $ones ->
    [yes] repite los 1
   *[no] toma el mejor de dos dados
} en combate cuerpo a cuerpo
rules-effect-no-save = nadie se salva de un disparo que acierte con { $roll } en el dado
rules-effect-extra-hit = un disparo que acierte con { $roll } en el dado cuenta doble
rules-effect-overheats = quien saca { $face ->
    [1] 1
   *[other] { $face } o menos
} en el dado al disparar pierde una vida
rules-effect-invulnerable = se salva con { $roll } en el dado, sean cuales sean los modificadores
rules-effect-ward = anula cada punto de daño con { $roll }
rules-effect-revives = la primera vez que cae, se levanta con una vida si saca { $roll }
rules-effect-tough = si pierde un combate, solo pierde tantas vidas como el daño del vencedor
rules-effect-picks-target = dispara contra el enemigo más valioso, no contra el más próximo
rules-effect-indirect = dispara sin visión ni línea despejada, y el objetivo que no ve está a cubierto
rules-effect-scouts = se despliega hasta { $inches }" por delante de su zona
rules-effect-uses = dispara { $count ->
    [one] una vez
   *[other] { $count } veces
} por batalla
rules-aura = para { $enemies ->
    [yes] los enemigos
   *[no] los demás aliados
} a { $inches }" o menos
rules-aura-only = para { $enemies ->
    [yes] los enemigos
   *[no] los demás aliados
} (solo { $tag }) a { $inches }" o menos
rules-when-charging = al cargar
rules-when-charged = al sufrir una carga
rules-when-aimed = en un disparo apuntado
rules-when-in-cover = a cubierto
rules-when-wounded = si tiene heridas
rules-when-beyond = a { $inches }" o más
rules-when-within = a menos de { $inches }"
rules-when-against = contra cualquier { $tag }
rules-when-friends = con { $count ->
    [one] otro aliado
   *[other] otros { $count } aliados
} a { $inches }" o menos
rules-tag = { $tag ->
    [vehicle] vehículo
    [monster] monstruo
   *[other] { $tag }
}
rules-tagged = Lleva la etiqueta { $tag }.

## Reglas caseras y misiones.

rules-homebrew-traits = reglas especiales
rules-homebrew-morale = moral { $needs }+
rules-homebrew-six-hits = un 6 siempre acierta
rules-homebrew-tactics = tácticas
rules-mission-turns = { $turns } { $turns ->
    [one] turno
   *[other] turnos
}
rules-mission-survive = el bando { $side } debe sobrevivir { rules-mission-turns }
rules-mission-escape = el bando { $side } debe llevar { $count } { $count ->
    [one] miniatura
   *[other] miniaturas
} a una salida en { rules-mission-turns }
rules-mission-assassinate = el bando { $side } debe eliminar a { $target } en { rules-mission-turns }
rules-mission-target = su objetivo
rules-mission-hold = { $markers ->
    [one] tener más miniaturas a { $radius }" o menos del marcador
   *[other] controlar más marcadores de los { $markers } que hay, desde { $radius }" o menos,
} tras { rules-mission-turns }

## Avisos.

rules-idle = { $rule } nunca puede aplicarse a { $owner }: { $reasons }
rules-idle-western = en 6 Balazos no hay cargas ni combate cuerpo a cuerpo
rules-idle-no-morale = nadie tira por moral si no das un valor a house_rules.morale
    .page = nadie tira por moral sin la regla casera de moral
rules-idle-not-in-charge = esa tirada no forma parte de una carga
rules-idle-not-a-shot = solo un disparo tiene distancia o se apunta
rules-idle-against-nobody = esa tirada no se hace contra nadie
rules-idle-no-gun = no tiene arma de disparo
rules-idle-does-not-shoot = el arma no dispara
rules-idle-not-for-melee = el arma no suma en combate cuerpo a cuerpo
rules-harmless = { $troop } nunca puede herir a nadie: { $why }
rules-harmless-no-damage = sus disparos hacen 0 de daño
rules-harmless-never-hits = hasta un 6 falla a cualquier distancia, así que sube su atributo de disparo o cambia su arma
rules-harmless-no-gun = no tiene arma de disparo y en 6 Balazos no hay combate cuerpo a cuerpo, así que dale una
rules-sides-cannot-meet = los bandos no pueden alcanzarse, así que todas las batallas pueden acabar en empate; abre un paso entre las casillas macizas (#)
rules-placed-among-enemy = { $troop } empieza en { $cell }, dentro de la zona donde se despliega el enemigo ({ $enemy }); la y se cuenta desde arriba, y `balazos check` dibuja las zonas
    .page = { $troop } empieza en { $cell }, dentro de la zona donde se despliega el enemigo ({ $enemy }); la y se cuenta desde arriba
rules-beyond-the-book = { $troop } tiene { $attributes }, fuera de los valores del reglamento, de +0 a +{ $best }; se suman a un dado y cuanto más, mejor, así que mover 6" viene a ser un +2, y una tirada de 5+ es un +2
