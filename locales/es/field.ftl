## Las tropas que enfrentan matrix, price y army.

field-noun = { $noun ->
    [troop] Tropa
    [list] Lista
   *[faction] Facción
}
field-no-faction = sin facción
field-built-in-troops = tropas incluidas
field-matchup = { $army } contra { $enemy }
field-score-of-row = Resultado de la fila
field-cells-caption = Cada celda da las victorias y la mitad de los empates de la fila contra la columna. Los paréntesis marcan lo que está demasiado igualado para decidir.
field-many-draws = { $many } de { $all } emparejamientos { $many ->
    [one] empata
   *[other] empatan
} más del 5% de las batallas, y { $army } contra { $enemy } empata el { $draws }. Suele deberse a tropas que no pueden alcanzarse o herirse, o a un max_turns demasiado bajo. Un empate vale la mitad.
field-harmless = { $troops } nunca { $count ->
    [one] puede herir a nadie, o no vence
   *[other] pueden herir a nadie, o no vencen
} ni a una miniatura sola en una prueba
field-two-must-win = al menos dos tropas deben ser capaces de ganar una batalla
field-bad-points = --points no puede ser { $points }
    .page = un ejército no puede ser de { $points } puntos
field-bad-points-help = indica un número de puntos de 0,01 a 100.000
field-troop-count = hacen falta de { $fewest } a { $most } tropas, y hay { $count }
field-choose-troops = elígelas con --only y --without
    .page = añade tropas a la hoja, o quita alguna
field-player-side = las tropas se comparan en igualdad de condiciones, sin bando de PJs
field-player-side-help = quita --player; `balazos even` iguala un enfrentamiento con PJs
    .page = no des ningún bando a los PJs
field-one-level = las tropas se comparan en igualdad de condiciones, con el mismo nivel de juego en ambos bandos
field-one-level-help = indica el nivel con --play
    .page = elige el mismo nivel para los dos
field-one-sided-mission = las tropas se comparan en igualdad de condiciones, y esta misión es de un solo bando
field-one-sided-mission-help = quita [mission], o usa kind = "hold", que es igual para los dos; `balazos even` iguala una misión
    .page = quita la misión, o elige una de controlar marcadores
field-free-options = ninguna lista lleva { $options }, por falta de coste; `balazos price --gear` lo calcula
    .page = ninguna lista lleva { $options }, por falta de coste
field-option-count = para calcular el coste del equipo hacen falta de 1 a { $most } opciones entre todas las tropas, y hay { $count }
field-list-options = indica qué puede llevar cada tropa en una columna llamada opciones
field-list-options-or-choose = { field-list-options }, o elige tropas con --only
    .page = { field-list-options }
field-cannot-take = { $troop } no puede llevar { $option }: { $why }
field-too-many-options = { $troop } podría llevar { $count } opciones, y el límite es { $most }
field-too-many-in-lists = { $troop } supera el límite de { $most } opciones
field-fewer-lists = compara menos listas a la vez
field-list-too-large = { $name } tiene { $figures } miniaturas, y aquí caben como mucho { $room } por ejército
field-more-room = haz sitio con --set deployment.zone_depth=N
    .page = usa menos miniaturas, o una mesa más grande
field-no-costs = no se pueden comprar ejércitos: falta el coste de { $troops }
field-no-costs-help = `balazos price` escribe una copia de la hoja de tropas con costes
    .page = pregunta cuánto debería costar cada tropa, y usa la hoja con costes
field-no-room = { $points } puntos dan para más miniaturas de { $troop } que las { $room } que caben en un bando en esta mesa
field-no-room-help = da menos --points, deja fuera esa tropa o haz sitio con --set deployment.zone_depth=N
    .page = da menos puntos, o deja fuera esa tropa
field-no-legal-list = con { $points } puntos no se puede comprar ninguna lista legal
field-no-legal-list-help = da más --points, o revisa los mínimos y máximos de las tropas
    .page = da más puntos, o revisa los mínimos y máximos de las tropas
field-too-dear = en ninguna lista legal de { $points } puntos hay sitio para { $troops }
field-unknown-faction = ninguna facción llamada «{ $word }» puede formar una lista de { $points } puntos
field-add-factions = indica la facción de cada tropa en una columna llamada facción
field-illegal-selection = las tropas elegidas no forman ninguna lista legal: { $force } { $fault }
field-illegal-selection-help = elige también las tropas que necesita, o quita ese límite con --set
    .page = elige también las tropas que necesita, o quita ese límite

## Encabezados que comparten varias tablas.

field-faction = Facción
field-force = Lista
field-score = Resultado

## La tabla de todos los emparejamientos.

field-pairings = Todos los emparejamientos
field-enemy-figures = Miniaturas enemigas
field-residual = Por encima de lo previsto
