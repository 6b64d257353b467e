## `sweep`: cómo cambia el resultado con un ajuste.

sweep-title = { $name }: el resultado según { $settings }
sweep-context = { $context } (con { $settings }; varía con el barrido)
sweep-flat = Las victorias de { $side } se quedan en el { $wins }.
sweep-unclear = Las victorias de { $side } están entre el { $worst } y el { $best }, sin diferencia clara.
sweep-range = Las victorias de { $side } van del { $worst } al { $best }.
sweep-ends = Las victorias de { $side } tuvieron su mínimo con { $low }, y su máximo con { $high }.
sweep-between = entre { $low } y { $high }
sweep-flips = El favorito cambia con { $setting } { $ranges }.
sweep-idle = ninguna batalla cambió con ningún valor. Comprueba que el ajuste afecta a estas fuerzas.
sweep-many-layouts = este estudio es grande: prepara { $layouts } disposiciones, lo que puede llevar horas. Ctrl-C lo detiene; prueba menos valores o baja table.layouts.
    .page = este estudio es grande: prepara { $layouts } disposiciones, lo que puede llevar horas. Prueba menos valores o usa menos disposiciones.

sweep-step = Respecto a la fila anterior
sweep-fairest = Los combates más igualados según { $setting }, con los resultados para { $side }
sweep-chart = El resultado según { $setting }
sweep-chart-caption = Victorias de cada bando sobre todas las batallas, con bandas del 95%.
sweep-map = Victorias de { $side }, según dos ajustes
sweep-map-caption = Victorias sobre todas las batallas. La línea marca dónde pasan del 50%.

sweep-twice = `{ $path }` se varía dos veces
sweep-twice-help = indica todos sus valores en un solo --vary, como en 1,2,5..8
    .page = indica todos sus valores juntos, como en 1,2,5..8
sweep-too-large = este barrido es demasiado grande: { $count } combinaciones, y el límite es { $limit }
sweep-too-many-values = este barrido es demasiado grande: `{ $text }` tiene más de { $limit } valores
sweep-too-large-help = acorta un rango o dale un paso, como en 10..100:5
sweep-bad-count = un barrido varía uno o dos ajustes
sweep-bad-count-help = usa --vary una vez para una curva o dos para un mapa de calor, y fija el resto con --set
    .page = varía uno para una curva, o dos para un mapa de calor
sweep-no-values = `{ $text }` no da ningún valor
sweep-bad-range = `{ $item }` no es un rango de números enteros
sweep-forms = escribe RUTA=10..30, RUTA=10..30:5 (de 5 en 5) o RUTA=a,b,c
    .page = escribe 10..30, 10..30:5 (de 5 en 5) o a,b,c
sweep-empty-range = el rango `{ $item }` está vacío
sweep-empty-range-help = pon primero el extremo menor: { $range }
