## Una batalla, contada dado a dado.

replay-title = { $name }: batalla { $battle }
replay-provenance = { $context }; semilla { $seed }
replay-victory = Victoria de { $side } en { $length }, con { $survivors }.
replay-victory-by = Victoria de { $side } en { $length }, con { $survivors }: { $how }.
replay-draw = Empate, que cuenta como { $length }.
replay-draw-by = Empate tras { $length }: { $how }.
replay-survivors = { $count } { $count ->
    [one] superviviente
   *[other] supervivientes
}
replay-and-absent = { $survivors } en la mesa y { $absent } sin llegar
replay-and-escaped = { $survivors } ({ $escaped } fuera de la mesa)
replay-and-both = { $survivors } ({ $escaped } fuera de la mesa) y { $absent } sin llegar
replay-shortened = La batalla es demasiado larga para contarla entera, así que el relato salta al final.
replay-gap = Aquí se { $lines ->
    [one] omite { $lines } línea
   *[other] omiten { $lines } líneas
}. La batalla se libró hasta el final
replay-log = Relato
replay-map = Mesa: [x, y] desde arriba a la izquierda; # macizo, o obstáculo, ~ abrupto
replay-map-exit = , E salida
replay-map-marker = , M marcador, + dentro de su radio
replay-no-win = en { $count } { $count ->
    [one] batalla
   *[other] batallas
} no hubo ninguna victoria de { $side }
replay-no-draw = en { $count } { $count ->
    [one] batalla
   *[other] batallas
} no hubo ningún empate
replay-search-further = busca en más con --battles, o usa --find typical
    .page = mira mejor una batalla típica

## La página que la reproduce.

replay-pause = Pausa
replay-whole-table = Toda la mesa
replay-at = en
replay-to-come = por llegar
replay-escaped = ha escapado
replay-fled = ha huido
replay-play = Ver
replay-close-up = De cerca
replay-board = La mesa, tal como está en la línea marcada del relato
replay-tap = Toca una miniatura para ver su nombre.
replay-marker = marcador, y el terreno que cuenta para él
replay-blast = área de efecto
replay-flag = herido, aterrorizado, vigilando o sin munición
replay-power = poder psíquico
replay-facing = encaramiento
replay-endurance = resistencia que le queda
replay-floor = en el suelo
replay-acting = actúa
replay-move = movimiento
replay-hit = impacto
replay-miss = fallo
replay-out = fuera de combate
replay-previous-turn = Turno anterior (Mayús y flecha izquierda)
replay-back = Una línea atrás (flecha izquierda)
replay-play-or-pause = Ver o pausar (espacio)
replay-forward = Una línea adelante (flecha derecha)
replay-next-turn = Turno siguiente (Mayús y flecha derecha)
replay-line = Línea del relato
replay-speed = Velocidad
replay-slow = lenta
replay-normal = normal
replay-fast = rápida
