## Reglas.

input-key-needs = { $key } no significa nada sin { $needed }
input-key-needs-help = añade { $needed } = { $needed ->
    [critical] "sin salvación" o "impacto extra"
    [friends] 3, que dice cuántos
   *[other] 6, en pulgadas
}
input-face-help = es una cara de un dado de seis
input-no-damage-help = o escribe 0, para un ataque que no hace daño
input-empty-range = ningún disparo es a la vez a menos de { $within }" y a { $beyond }" o más
input-empty-range-help = haz within mayor que beyond, o escribe dos reglas
input-takes-no-condition = { $key } no admite condición ni aura
input-takes-no-condition-help = ponlo en una regla aparte
input-number-needed = obligatorio, como en { $example }
input-trait-is-key = { $key } es una clave de la tropa, y va en su propia línea
input-unknown-trait-help = defínela en [traits.NOMBRE]; `balazos list traits` muestra las que hay
    .page = defínela, o usa una de las incluidas
input-circular-trait = traits es circular: { $chain } -> { $name }
input-circular-trait-help = una regla no puede incluirse a sí misma, ni a otra que la incluya
input-trait-too-deep = esto se compone de más reglas que el límite de { $limit }
input-trait-has-own = { $name } ya tiene su { $key }, y no puede recibir otro
input-trait-has-own-help = escribe aquí sus efectos, en lugar de incluirla
input-no-effect = la regla { $name } no tiene ningún efecto
input-no-effect-help = dale uno, como melee = 1 o ward = 5; una condición o un aura solo dicen cuándo y a quién
input-unused-default = { $name } tiene un valor por defecto para un número que no usa
input-unused-default-help = escribe "X" en uno de sus valores, o quita x
input-takes-no-number = { $name } no lleva número
input-takes-no-number-help = quita el número, o define una regla con "X" en un valor
input-needs-number = { $name } necesita su número
input-needs-number-help = ponlo solo, tras el nombre, como en { $name }(2)
input-too-many-traits = una miniatura tiene más reglas que el límite de { $limit }
input-too-many-traits-help = las reglas de sus armas también cuentan
input-own-trait = { $label } del arma
input-to-hit = { $modifier } al impactar
input-piercing = Perforación { $value }
input-damage = Daño { $value }
input-helps-save = +{ $bonus } a la salvación del blanco

## Tropas y armas.

input-not-western = en 6 Balazos no hay { $what ->
    [hero] héroes
    [psyker] psíquicos
    [assault] cargas, y por tanto tampoco la doctrina assault
    [bike] motocicletas
    [jump-pack] retropropulsores
   *[other] { $what }
}
input-not-western-help = quítalo, o juega a 60.000 Balazos con rules = "60000-balazos"
    .page = quítalo, o elige 60.000 Balazos
input-gun-without-shooting = aquí falta el disparo, pero hace falta para usar { $gun }
input-gun-without-shooting-help = pon un valor, de +0 a +4 según el reglamento
input-trait-as-weapon = { $name } es una regla, no un arma
input-trait-as-weapon-help = va en traits; o define un arma con ese nombre
input-not-weapon = { $name } no es un arma
input-goes-under = va en { $key }
input-too-many-weapons = una miniatura tiene { $count } armas; el límite es { $limit }
input-keep-best = quédate con las mejores
input-two-mounts = una miniatura tiene una montura como mucho
input-movement-help = el movimiento no es una distancia, sino un valor de +0 a +4 según el reglamento: se camina un dado más ese valor, así que { $inches }" viene a ser { $bonus }
input-roll-help = { $text } equivale aquí a { $bonus }: un dado más ese valor debe llegar a { $target }, y cuanto más alto, mejor
input-melee-capped = El { $sum } en cuerpo a cuerpo de { $is_troop ->
    [yes] las armas de { $name }
   *[no] { $name }
} se juega como { $played }, lo máximo que suman entre todas las armas; el valor propio de una tropa no tiene ese límite.
input-heavy-as-written = { $name } lleva un arma pesada ({ $weapon }) y se juega tal cual; según el reglamento tendría el perfil de { $heavy }.
input-heavy-as-written-unnamed = { $name } lleva un arma pesada ({ $weapon }) y se juega tal cual; según el reglamento tendría el perfil de su versión pesada.
input-idle-melee = En 6 Balazos no hay cuerpo a cuerpo, así que ese valor de { $troop } no tiene efecto.

## Bandos.

input-two-players = los dos bandos tienen player = true
input-two-players-help = solo un bando puede ser el del jugador; elígelo con --player 1 o --player 2
    .page = solo un bando puede ser el del jugador
input-wanted-cells = una lista de casillas [x, y], como [[24, 33]]
input-wanted-arrival = algo como {"{"} turn = 4, on = 5 {"}"}
input-only-allies = el bando del jugador solo tiene aliados
input-only-allies-help = necesita al menos un PJ
input-ally-leads = un aliado no puede ser el líder
input-ally-leads-help = el líder es un PJ
input-two-leaders = un bando tiene un líder como mucho
input-player-only = { $key } es solo para el bando del jugador
input-player-only-help = añade player = true a ese bando (o usa --player), o player = false para que se ignore
    .page = haz que ese bando sea el del jugador, o añádele player = false
input-not-player = { $side } no es el bando del jugador, así que su { $key } no tiene efecto.
input-orders-set-aside = { $side } juega con play = "{ $play }", que no atiende a { $orders }; con play = "procedure" sí lo haría.
input-wanted-tactics = algo como {"{"} charge = "never", move = "hold" {"}"}

## La mesa y el despliegue.

input-map-has-zones = El mapa marca sus propias zonas, así que zone_depth y gap no tienen efecto.
input-zone-full = en la zona { $zone ->
    [top] de arriba
    [bottom] de abajo
   *[other] { $zone }
} caben { $room } miniaturas, pero { $side } despliega { $figures }
input-zone-marked-help = marca más casillas del mapa con A y B, o usa menos miniaturas
input-zone-rows-help = sube deployment.zone_depth o table.width, o usa menos miniaturas
    .page = usa una mesa más ancha o zonas más profundas, o menos miniaturas
input-cell-off-table = la casilla { $cell } queda fuera de la mesa de { $size }
input-cell-solid = la casilla { $cell } es maciza
input-cell-twice = la casilla { $cell } aparece dos veces
input-cell-help = una casilla es [x, y], contando desde 0 arriba a la izquierda
input-zones-overlap = dos zonas de { $zone_depth } { $gap ->
    [0] filas
   *[other] filas y una separación de { $gap }
} no caben en una mesa de { $depth } de fondo
input-zones-overlap-help = baja deployment.zone_depth o deployment.gap, da más fondo a la mesa, o coloca cada miniatura con at
    .page = usa una mesa con más fondo, o zonas menos profundas o menos separadas
input-map-and-key = un mapa dibujado no usa { $key }
input-map-and-key-help = deja map, o bien width, depth y terrain; ajustar table.terrain sustituye el mapa
input-table-too-large = una mesa de { $width }x{ $depth } es demasiado grande
input-table-too-large-help = el límite es de { $cells } casillas, y { $side } por lado
input-map-empty = el mapa está vacío
input-map-row-length = la fila { $row } del mapa tiene { $cells } casillas, pero la primera tiene { $width }
input-map-row-length-help = haz todas las filas igual de largas
input-map-symbol = la fila { $row } del mapa tiene { $symbol } en su casilla { $cell }
input-map-symbol-help = dibuja con . (despejado), ~ (abrupto), o (obstáculo), # (macizo), y A y B (las zonas)

## Misiones.

input-wanted-mission = una tabla, como {"{"} kind = "escape", side = 1 {"}"}
input-mission-key = una misión { $kind } no lleva { $key }
input-mission-key-help = quítalo, o cambia kind: es para { $kinds }
input-mission-turns = La misión dura { $turns } turnos, así que max_turns no tiene efecto; eso se cambia con mission.turns.
input-too-many-escape = no pueden escapar más de las que tiene { $side }
input-target-number-help = un número cuenta entre las miniaturas del enemigo, en el orden en que están escritas
input-no-target = el enemigo, { $enemy }, no tiene ningún { $name } que sea el objetivo
input-no-target-help = { $remedy } (mission.side es el bando de los asesinos)
input-too-many-places = at tiene más casillas que el límite de { $limit }
