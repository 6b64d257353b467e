## Ludi Gladiatorum: la arena y sus avisos.

arena-house-notice = las reglas caseras y las tácticas son nuestras, no del reglamento
arena-table = arena de radio { $pits ->
    [0] { $radius }
    [one] { $radius } con un pozo
   *[other] { $radius } con { $pits } pozos
}
arena-unskilled = { $name } no tiene competencia con ninguna de las armas que lleva.
arena-in-enemy-zone = { $name } empieza en { $at }, dentro de la zona de despliegue del enemigo; `balazos check` dibuja las zonas.
    .page = { $name } empieza en { $at }, dentro de la zona de despliegue del enemigo.
arena-cut-off = Los pozos separan a los dos bandos, así que casi todos los combates acabarán en empate.

## La ficha de un luchador.

arena-profile = resistencia { $endurance }, { $tactics }; { $skills }; { $kit }
arena-unarmed = sin armas
arena-spare = { $weapon } de repuesto
arena-piece = { $armour } { $right ->
    [yes] (dcha.)
   *[no] (izda.)
}
arena-endurance = Resistencia
arena-stat-strength = Fuerza
arena-stat-constitution = Constitución
arena-stat-size = Tamaño
arena-stat-dexterity = Destreza
arena-stat-agility = Agilidad
arena-stat-intelligence = Inteligencia
arena-stat-brawl = Pelea
arena-stat-blade = Filo
arena-stat-blunt = Contundente
arena-stat-polearm = Asta
arena-stat-two-handed = Dos manos
arena-stat-throw = Arrojar
arena-stat-parry = Detención
arena-stat-dodge = Esquiva
arena-style-aggressive = agresivo
arena-style-balanced = equilibrado
arena-style-defensive = defensivo
arena-style-adaptive = adaptable
arena-rushes = se lanza al ataque
arena-never-aims = nunca elige localización
arena-always-aims = siempre elige localización

## Lo que modifica una tirada.

arena-modifier-from-behind = por la espalda
arena-modifier-called-shot = por elegir localización
arena-modifier-extra-action = acción extra
arena-modifier-prone = derribado
arena-modifier-impaled = empalado
arena-modifier-held = apresado

## Localizaciones.

arena-location-head = cabeza
arena-location-face = cara
arena-location-neck = cuello
arena-location-chest = pecho
arena-location-abdomen = abdomen
arena-location-groin = entrepierna
arena-location-torso = torso
arena-location-upper-arm = brazo { $right ->
    [yes] derecho
   *[no] izquierdo
}
arena-location-forearm = antebrazo { $right ->
    [yes] derecho
   *[no] izquierdo
}
arena-location-hand = mano { $right ->
    [yes] derecha
   *[no] izquierda
}
arena-location-thigh = muslo { $right ->
    [yes] derecho
   *[no] izquierdo
}
arena-location-shin = pierna { $right ->
    [yes] derecha
   *[no] izquierda
}
arena-location-foot = pie { $right ->
    [yes] derecho
   *[no] izquierdo
}
arena-location-arm = brazo { $right ->
    [yes] derecho
   *[no] izquierdo
}
arena-location-leg = pierna { $right ->
    [yes] derecha
   *[no] izquierda
}

## Lo que deja a un luchador fuera de combate.

arena-cause-wounds = heridas
arena-cause-bleeding = desangro
arena-cause-strangling = asfixia
arena-cause-pit = caída a un pozo
arena-cause-mishap = crítico o pifia

## Lo que hace o sufre un luchador, en una tabla.

arena-happening-turns = se encara
arena-happening-steps = se desplaza
arena-happening-stands-up = se levanta
arena-happening-picks-up-a-weapon = recoge un arma
arena-happening-draws-a-spare = saca un arma de repuesto
arena-happening-puts-on-armour = se equipa armadura
arena-happening-climbs-out-of-a-pit = sale de un pozo
arena-happening-attacks = ataca
arena-happening-attacks-two-handed = ataca a dos manos
arena-happening-strikes-from-two-hexes = ataca a dos hexágonos
arena-happening-throws = arroja un arma
arena-happening-calls-a-shot = elige la localización
arena-happening-attacks-from-behind = ataca por la espalda
arena-happening-attacks-with-the-extra-action = ataca con la acción extra
arena-happening-parries-for-points = detiene gastando puntos de acción
arena-happening-parries-free-with-a-shield = detiene gratis con el escudo
arena-happening-parries-with-the-extra-action = detiene con la acción extra
arena-happening-dodges = esquiva
arena-happening-tries-to-break-a-hold = intenta librarse de una presa
arena-happening-tries-to-pull-a-weapon-out = intenta desempalar
arena-happening-tries-to-disarm-from-a-hold = intenta desarmar desde una presa
arena-happening-tries-a-slam = intenta un golpe contra el suelo
arena-happening-lands-a-special = logra un especial
arena-happening-lands-a-critical = logra un crítico
arena-happening-fumbles = pifia
arena-happening-is-impaled = sufre un empalamiento
arena-happening-is-pushed = sufre un empujón
arena-happening-falls-in-a-pit = cae a un pozo
arena-happening-is-held = sufre una presa
arena-happening-is-caught-in-a-net-or-chain = cae en una red o una cadena
arena-happening-is-choked-for-a-turn = sufre un turno de estrangulamiento
arena-happening-is-knocked-down = sufre un derribo
arena-happening-starts-to-bleed = empieza a desangrarse
arena-happening-is-disarmed = sufre un desarme
arena-happening-has-a-weapon-or-shield-broken = rompe su arma o su escudo
arena-happening-has-a-limb-severed = pierde un miembro
arena-happening-has-a-limb-crippled = queda con un miembro inútil
arena-happening-is-hit-in-the-groin = recibe un golpe en el «ejem» (Reputación a la mitad)
