## `check`

check-ok = { $warnings ->
    [0] Correcto: { $summary }.
    [one] Correcto, con 1 aviso: { $summary }.
   *[other] Correcto, con { $warnings } avisos: { $summary }.
}
check-force = una fuerza para { $game }
check-roster = { $amounts } para { $game }, que se usan con --include
    .page = { $amounts } para { $game }
check-troops = { $count } { $count ->
    [one] tropa
   *[other] tropas
}
check-gear = { $count } { $count ->
    [one] pieza
   *[other] piezas
} de equipo
check-traits = { $count } { $count ->
    [one] regla
   *[other] reglas
}
check-lists = { $count } { $count ->
    [one] lista
   *[other] listas
}
check-list-title = La lista
check-troops-title = Las tropas, tal como lucharán
check-side = bando
check-figures = miniaturas
check-points = puntos
check-legal = legal
check-force-heading = fuerza
check-trial-side = la hoja de tropas

## Su dibujo de la mesa.

check-table = { $layouts ->
    [one] La mesa
   *[other] La mesa, en la primera de sus { $layouts } disposiciones
}
check-table-key = x crece hacia la derecha e y hacia abajo; . despejado, ~ abrupto, o obstáculo, # macizo
check-arena = La arena
check-arena-key = r crece hacia abajo y q hacia la derecha, desde [0, 0] en el centro; . arena, # pozo
check-zone = { $side }: { $zone } es su zona
check-zone-and-placed = { $side }: { $zone } es su zona, y { $placed } una miniatura colocada con `at`
check-swaps = Los bandos cambian de zona en batallas alternas.
check-target-placed = T es el objetivo, { $name }
check-target-unplaced = El objetivo, { $name }, empieza en algún lugar de la zona de su bando
check-mirrored = Las salidas y los marcadores se reflejan cuando los bandos cambian de zona.

## `list`

listing-section = { $owner }: { $section ->
    [troops] tropas
    [weapons] armas
    [armour] armaduras
    [traits] reglas
   *[options] opciones
}
listing-traits = Reglas especiales, que no están en ningún reglamento
listing-shelf = { $topic ->
    [scenarios] Escenarios incluidos
    [campaigns] Campañas incluidas
   *[rosters] Hojas de tropas incluidas
}
listing-name = nombre
listing-rules = juego
listing-description = descripción
listing-unknown = no hay ninguna lista de "{ $what }"
listing-troops = Tropas
