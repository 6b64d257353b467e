match = Enfrentamiento
match-game = Juego
match-own = Los tuyos
match-from-links = De enlaces
match-built-in = Partir de un escenario
match-fresh-name = Mi enfrentamiento
match-versus = { $first } contra { $second }
match-hint = Cambia lo que quieras, y las probabilidades se actualizan.
match-name = Nombre del enfrentamiento
match-new = Nuevo
match-copy = Copiar
match-remove = Quitar
match-undo = Deshacer el último cambio
match-show-text = Ver el texto
match-show-file = Ver { $name }
match-text-and-dice = Como texto, y los dados
match-text-hint = Es el mismo enfrentamiento de arriba. Aquí también puedes dibujar un mapa, colocar miniaturas y poner reglas de la casa.
match-text = El enfrentamiento como texto
match-seed = Semilla
match-download = Descargar el escenario

side = Bando { $number }
side-name = Nombre del bando
side-force = Su fuerza, que no se puede leer
side-add = Añadir una tropa
side-figures = { $figures ->
    [one] 1 miniatura
   *[other] { $figures } miniaturas
}
side-points = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
side-unpriced = Aún sin coste: { $names }.
side-illegal = La lista no es legal, pero se puede jugar
side-player = Yo juego este bando (reglas de PJ)
side-level = Nivel de juego
level-procedure = Procedimiento de PNJ
level-skilled = Hábil
level-expert = Experto (lento)
side-doctrine = Doctrina
doctrine-advance = Avanzar
doctrine-hold = Aguantar y vigilar
doctrine-skirmish = Hostigar
doctrine-assault = Carga total
side-tactics = Tácticas
troops-own = Las tuyas
troops-built-in = De serie

entry-count = Cantidad: { $name }
entry-troop = Tropa
entry-own-profile = Perfil propio
entry-gear = + equipo
entry-add-gear = Añadir equipo a { $name }
gear-options = Sus opciones
gear-weapons = Armas
gear-armour = Armadura
gear-other = Otros
gear-traits = Reglas especiales
entry-more = Nombre, papel, llegada
entry-more-arena = Nombre y estilo
entry-name = Nombre
entry-movement = Movimiento
entry-shooting = Disparo
entry-save = Salvación
entry-leader = Es el líder del bando
entry-ally = Aliados, que luchan como PNJ
entry-reinforcement = Refuerzos, que llegan más tarde
entry-from-turn = Desde el turno
entry-arrives = Llegan
entry-roll = { $roll ->
    [1] Sin tirar
    [6] Con un 6
   *[other] Con { $roll } o más
}
entry-placed = Empiezan en casillas fijas.
entry-unplace = Desplegarlos en su zona
entry-unplaced = Hay más miniaturas que casillas fijas, así que todas se despliegan en su zona.
role-leader = líder
role-ally = aliados
role-target = el objetivo
role-arrives = { $on ->
    [1] en el turno { $turn }
   *[other] desde el turno { $turn }, con { $on }+
}

tactics-differ = Según la tropa
tactics-by-doctrine = La doctrina decide las que no se pueden cambiar.
tactic-move = Movimiento
tactic-move-advance = Avanzar
tactic-move-hold = No moverse
tactic-move-cover = Ponerse a cubierto
tactic-move-kite = Disparar y retirarse
tactic-move-rush = Correr
tactic-charge = Carga
tactic-charge-procedure = Según el libro
tactic-charge-never = Nunca
tactic-charge-advantage = Con ventaja
tactic-charge-always = Siempre
tactic-charge-all-out = Carga total
tactic-deploy = Despliegue
tactic-deploy-random = Al azar
tactic-deploy-front = Delante
tactic-deploy-back = Detrás
tactic-deploy-together = Juntos
tactic-deploy-spread = Dispersos
tactic-deploy-line = En línea
tactic-deploy-cover = A cubierto
tactic-deploy-behind = Tras los suyos
tactic-objective = Objetivo
tactic-objective-play = Ir a por él
tactic-objective-ignore = Solo luchar
tactic-style = Estilo
tactic-style-adaptive = Adaptable
tactic-style-aggressive = Agresivo
tactic-style-balanced = Equilibrado
tactic-style-defensive = Defensivo
tactic-approach = Avance
tactic-approach-wary = Cauto
tactic-approach-rush = A la carrera
tactic-aim = Golpes apuntados
tactic-aim-adaptive = Si compensan
tactic-aim-never = Nunca
tactic-aim-always = Siempre

table = Mesa y misión
table-terrain = Terreno
terrain-map = Su propio mapa
terrain-open = Despejado
terrain-light = Ligero
terrain-medium = Medio
terrain-dense = Denso
table-width = Ancho ″
table-depth = Fondo ″
table-radius = Radio
table-places-moved = Los objetivos y las miniaturas colocadas se han movido en proporción, para que sigan en la mesa.
mission = Misión
mission-kind-annihilate = Aniquilar al enemigo
mission-kind-hold = Controlar los objetivos
mission-kind-survive = Sobrevivir
mission-kind-escape = Escapar
mission-kind-assassinate = Asesinar
mission-about-hold = Al acabarse el tiempo gana quien tenga más miniaturas cerca de más objetivos. Cuentan los turnos de ambos bandos.
mission-about-survive = Ese bando gana si no ha perdido al acabarse el tiempo. Cuentan los turnos de ambos bandos.
mission-about-escape = Ese bando gana si llegan a tiempo a la salida suficientes miniaturas. Cuentan los turnos de ambos bandos.
mission-about-assassinate = Ese bando gana si elimina a tiempo al objetivo. Cuentan los turnos de ambos bandos.
mission-for = Para
mission-turns = Turnos
mission-radius = Radio ″
mission-figures = Deben huir
mission-target = Objetivo
mission-first-of = { $name }, la primera miniatura
mission-target-gone = El objetivo de la misión ya no está, así que pasa a serlo la primera miniatura de ese bando.

picture = La mesa, con sus zonas y objetivos
picture-rough = terreno abrupto
picture-obstacle = obstáculo
picture-solid = edificio
picture-pit = pozo
picture-exit = salida
picture-marker = objetivo
picture-layouts = Una de sus { $layouts } disposiciones.
picture-swaps = Los bandos cambian de zona en cada batalla.
