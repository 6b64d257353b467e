## `even`: cuántas miniaturas igualan el combate.

even-title = Cuántas miniaturas de { $troop } contra { $opponent }
even-found = Para { $goal }, pon { $force }.
even-unsure = Para { $goal }, prueba con { $force }.
even-between = Ningún número entero da del todo { $goal }: lo más cercano es { $force }.
even-unreachable = Ningún número de miniaturas de { $troop } entre 1 y { $most } da { $goal }: lo más cercano es { $count }.
even-entry = Eso es solo la entrada { $entry } del bando { $side }: deja igual el resto de ese bando.
    .page = Eso es solo la fila { $entry } del bando { $side }: deja igual sus otras filas.
even-odds = Da un { $wins } de victorias y un { $losses } de derrotas para { $side }.
even-next-battles = Con más batallas se sabría cuánto se acerca.
even-next-tune = «balazos tune» puede afinarlo con un cambio de perfil o de equipo.
    .page = Un cambio de perfil o de equipo puede afinarlo.
even-next-draws = Los empates lo impiden: sube max_turns o baja --target.
    .page = Los empates lo impiden: permite más turnos o busca menos victorias.
even-next-weaken = Debilita al otro bando, o usa una mesa y una zona de despliegue mayores.
even-next-strengthen = Refuerza al otro bando, o ponle a él el «?».
    .page = Refuerza al otro bando, o busca el número de sus miniaturas.
even-all-draws = Ningún número de miniaturas de { $troop } da { $goal }: todas las batallas acaban en empate. «balazos check» dice si los bandos pueden alcanzarse y herirse.
    .page = Ningún número de miniaturas de { $troop } da { $goal }: todas las batallas acaban en empate. Comprueba que los bandos pueden alcanzarse y herirse.

even-whole-side = El bando { $side } queda así: { $force }.
even-crosses-again = Aquí más no siempre es mejor: el resultado vuelve a cruzarse en { $counts }. Las multitudes se tapan los disparos y son pasto de las explosiones.
even-mission = Una misión también se ajusta con su duración, como en «balazos sweep --vary mission.turns=6..16».
    .page = Una misión también se ajusta con su número de turnos.
even-method = Un tanteo de todos los números busca dónde pasa el resultado por la meta. Esos números se juegan después con dados nuevos, y solo sus resultados están en la tabla.
even-method-expert = El tanteo se hizo con juego hábil. Solo los números de la tabla los jugó un experto.
even-method-exact = Interpolando entre números enteros, la meta se alcanza en { $count }.
even-method-exact-across = En cualquier disposición, se alcanza en { $count }.

even-break-even = número de equilibrio
even-wins-at = victorias con { $count }
even-count = Miniaturas de { $troop }
even-chart-found = Lo más cercano a { $goal } es { $force }
even-chart-none = No se encontró un número de miniaturas de { $troop } que dé { $goal }
even-chart-caption = Victorias sobre todas las batallas, con bandas del 95%.
even-chart-rough = Tanteo
even-chart-confirmed = Confirmado con dados nuevos

even-two-counts = solo se puede buscar un número cada vez
even-two-counts-help = usa un solo `?`, como en "5 marine" "? cultist", o bien --troop
    .page = deja un solo número por buscar
