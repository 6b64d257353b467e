## El veredicto. Un noun es troop, list o faction.

matrix-title-points = Quién gana a quién con unos { $points } puntos por bando
matrix-title-numbers = Quién gana a quién con { $figures } { $figures ->
    [one] miniatura
   *[other] miniaturas
} por bando
matrix-title-lists = Quién gana a quién, con las listas tal como están
matrix-too-strong = La facción { $name } es demasiado fuerte{ $skilled ->
    [yes] {" "}entre jugadores hábiles
   *[no] {""}
}: su mejor lista logra el { $score } contra las demás.
matrix-and-too-weak = La facción { $name } es demasiado débil, con el { $score }.
matrix-too-weak = La facción { $name } es demasiado débil{ $skilled ->
    [yes] {" "}entre jugadores hábiles
   *[no] {""}
}: su mejor lista logra el { $score } contra las demás.
matrix-balanced = Las facciones están equilibradas{ $skilled ->
    [yes] {" "}entre jugadores hábiles
   *[no] {""}
}.
matrix-balance-depends-on-play = Que las facciones estén equilibradas depende de cómo se juegue.
matrix-rules-left-out = No hay veredicto sobre el equilibrio de las facciones, porque algunas de sus reglas no se juegan.
matrix-unsettled = Ninguna facción es claramente demasiado fuerte o débil, pero estas batallas no prueban que estén equilibradas.
matrix-spread = Contra las demás logran del { $low } ({ $worst }) al { $high } ({ $best }).
matrix-both-scores = { $name }: { $own } con el procedimiento de PNJ y { $skilled } entre jugadores hábiles.
matrix-too-close = Ningún emparejamiento tiene un ganador claro.
matrix-one = { $noun ->
    [troop] tropa
    [list] lista
   *[faction] facción
}
matrix-many = { $noun ->
    [troop] tropas
    [list] listas
   *[faction] facciones
}
matrix-best-and-worst = La { matrix-one } { $best } gana a todas las demás, y { $worst } pierde con todas.
matrix-best = La { matrix-one } { $best } gana a todas las demás.
matrix-worst = Ninguna { matrix-one } gana claramente a todas las demás, pero { $worst } pierde con todas.
matrix-no-best = Ninguna { matrix-one } gana claramente a todas las demás.
matrix-too-few-whole = No hay veredicto, porque no hay dos { matrix-many } cuyas reglas se jueguen todas.
matrix-scores-depend-on-play = Por cuánto ganan o pierden depende de cómo se juegue.
matrix-ranking-depends-on-play = Quién gana a quién depende de cómo se juegue.
matrix-at-each-level = Con el procedimiento de PNJ: { $own } Entre jugadores hábiles: { $skilled }
matrix-some-left-out = Quedan fuera las { matrix-many } con reglas que no se juegan.

## El paso siguiente.

matrix-next-raise-troop = Sube el coste de { $troop }: sin esa tropa, la facción { $faction } pierde unos { $loss } puntos porcentuales. «balazos price» dice cuánto.
    .page = Sube el coste de { $troop }: sin esa tropa, la facción { $faction } pierde unos { $loss } puntos porcentuales. Pregunta cuánto debería costar.
matrix-next-raise = No se ve que { $faction } dependa de una sola tropa, así que sube todos sus costes: «balazos price» dice cuánto.
    .page = No se ve que { $faction } dependa de una sola tropa, así que sube todos sus costes: pregunta cuánto debería costar cada una.
matrix-next-lower-troop = Baja sus costes, empezando por { $troop }, que no entra en ninguna lista buena: «balazos price» dice cuánto.
    .page = Baja sus costes, empezando por { $troop }, que no entra en ninguna lista buena: pregunta cuánto debería costar cada tropa.
matrix-next-lower = Baja sus costes: «balazos price» dice cuánto.
    .page = Baja sus costes: pregunta cuánto debería costar cada tropa.
matrix-next-play = Fija los costes para los jugadores que esperas: «balazos price --play skilled» lo hace para los buenos.
    .page = Pregunta cuánto debería costar cada tropa, con el nivel de juego que esperas.
matrix-next-nothing = No hace falta cambiar nada para partidas de este tamaño.
matrix-next-rules = Define esas reglas y vuelve a preguntar.
matrix-next-battles = Con más batallas quizá se sabría: sube --battles.
    .page = Con más batallas quizá se sabría.
matrix-next-price = Para tener costes más justos, usa «balazos price».
    .page = Para tener costes más justos, pregunta cuánto debería costar cada tropa.
matrix-next-give-costs = Para igualar las batallas, «balazos price» da un coste a cada una.
    .page = Para igualar las batallas, pregunta cuánto debería costar cada tropa.
matrix-next-even = Para igualar dos de ellas, «balazos even» calcula cuántas miniaturas añadir.
    .page = Para igualar dos de ellas, pregunta cuántas miniaturas igualan la batalla.

## Observaciones, avisos y errores.

matrix-measured-without = Quedan sin veredicto, porque se han medido sin algunas reglas: { $names }.
matrix-more = { $count } más en la tabla
matrix-unpriced = Se compara con el mismo número de miniaturas, porque falta el coste de { $troops }.
matrix-in-every-list = Todas las listas buenas encontradas llevan { $troops }.
matrix-in-no-list = Ninguna de las listas buenas encontradas lleva { $troops }.
matrix-counter = La mayor sorpresa es { $name } contra { $enemy }: { $score }, cuando sus demás batallas predicen el { $forecast }.
matrix-unequal = en { $count } { $count ->
    [one] emparejamiento
   *[other] emparejamientos
} los ejércitos se llevan más de un 5% en puntos, porque las miniaturas van enteras; las cifras están en pairings.csv
matrix-unequal-lists = las listas no tienen los mismos puntos: cuestan de { $least } a { $most }
matrix-points-and-figures = los ejércitos no pueden ser iguales a la vez en puntos y en número
matrix-points-and-figures-help = indica --points o --figures, pero no ambas
    .page = indica los puntos o las miniaturas, pero no ambos
matrix-misfit = { $flag } no sirve para una matriz de { matrix-many }
matrix-misfit-help = quita esa opción, o elige otro --by
    .page = quita esa opción
matrix-figure-count = aquí caben de 1 a { $room } miniaturas por ejército, no { $figures }
matrix-figure-count-help = da menos --figures
    .page = da menos miniaturas
matrix-one-faction = hacen falta dos facciones o más, y solo hay una
matrix-no-list = no se ha encontrado ninguna lista legal de { $faction }
matrix-no-list-help = revisa los mínimos y máximos de sus tropas, o déjalas fuera con --without
    .page = revisa los mínimos y máximos de sus tropas
matrix-list-count = hacen falta de 2 a { $most } listas, y hay { $count }
matrix-list-count-help = ponles nombre bajo [armies] en un archivo, o da cada una con --army "NOMBRE: FUERZA"
    .page = añade un archivo con listas que tengan nombre
matrix-unnamed-list = la lista «{ $list }» no tiene un nombre propio
matrix-unnamed-list-help = escribe cada una como "NOMBRE: FUERZA", con nombres distintos

## Cómo se ha medido.

matrix-method-score = Un resultado son las victorias más la mitad de los empates, sobre todas las batallas, y del 45% al 55% es justo. Cada conclusión se apoya en el más ancho de sus dos intervalos del 95%: en estas disposiciones del terreno, y en cualquiera.
matrix-method-troops = Cada ejército es de una sola tropa, así que una tropa que falla aquí aún puede ganarse su sitio en un ejército mixto.
matrix-method-factions = Con otros dados, las facciones buscaron listas que respondan a las de las demás. Cuando unas listas contrarrestan a otras, los buenos jugadores las alternan: cada facción saca una lista buena cuyo resultado se acerca más al de esos jugadores, y su intervalo cubre también ese resultado. Una lista hecha para un solo enemigo puede rendir más, y los intervalos no cubren las listas que la búsqueda pasó por alto. Una lista es buena si no queda claramente más de 2 puntos porcentuales por detrás de la mejor de su facción.
matrix-fought = Cada emparejamiento libró { $count } batallas, y el { $draws } del total acabó en empate.
matrix-fought-range = Cada emparejamiento libró de { $fewest } a { $most } batallas, y el { $draws } del total acabó en empate.
matrix-method-skilled = Cada emparejamiento se libró con el procedimiento de PNJ, y de nuevo con ambos bandos hábiles: { $count } batallas más en total, con un { $draws } de empates. Entonces cada facción saca la mejor lista de una búsqueda menor, que parte de la del procedimiento. Solo se dice débil, fuerte o equilibrada cuando ambos coinciden. Las valoraciones, la mezcla de Nash, los ciclos y los gráficos son del procedimiento.
matrix-method-ratings = Las valoraciones son logits de Bradley-Terry con media 0: una ventaja de 1 predice un resultado del 73%. Un residuo es lo que un emparejamiento se aparta de esa predicción.
matrix-method-nash = La mezcla de Nash dice con qué frecuencia elegir cada { matrix-one } si ambos jugadores eligen en secreto. Una está superada si otra la vence y, salvo por el azar, no lo hace peor contra ningún enemigo.
matrix-mix = La mezcla más segura es, más o menos, { $shares }.
matrix-mix-includes = La mezcla más segura incluye { $names }, pero estas batallas no fijan las proporciones.
matrix-no-cycle = No se ha encontrado ningún ciclo en el que cada una gane claramente a la siguiente.

## Tablas y gráficos.

matrix-call-strong = demasiado fuerte
matrix-call-weak = demasiado débil
matrix-call-balanced = equilibrada
matrix-call-depends = según se juegue
matrix-call-unsettled = sin decidir
matrix-call-none = sin veredicto
matrix-headline-rating = Valoración de { $name }
matrix-headline-skilled = Resultado de { $name } entre jugadores hábiles
matrix-chart-title = Todas contra todas
matrix-ratings-axis = Valoración (logit contra un enemigo medio)
matrix-ratings-title = Por orden de fuerza
matrix-residuals-axis = Puntos porcentuales por encima de lo previsto
matrix-ratings-caption = Valoraciones de Bradley-Terry con intervalos del 95%. Una ventaja de 1 predice un resultado del 73%.
matrix-residuals-title = Némesis: lo que las valoraciones no explican
matrix-residuals-caption = Cada celda da el resultado de la fila contra la columna, menos lo que predicen sus valoraciones. Los paréntesis marcan lo que puede ser azar.
matrix-by-procedure = Con el procedimiento de PNJ
matrix-rating = Valoración
matrix-beats = Gana a
matrix-loses-to = Pierde con
matrix-nash = Mezcla de Nash
matrix-dominated-by = Superada por
matrix-dominators = Cuántas la superan
matrix-without-rules = Medida sin
matrix-against-others = Contra las demás
matrix-lists-title = Las listas que se enfrentaron
matrix-both-skilled = Entre hábiles
matrix-skilled-lists-title = Las listas que se enfrentaron con ambos bandos hábiles
matrix-uses-title = La mejor lista encontrada con cada tropa y sin ella, frente a la mejor de su facción, en puntos porcentuales
matrix-with-it = Con ella
matrix-without-it = Sin ella
matrix-in-none = En ninguna lista buena
matrix-in-all = En todas
matrix-cycles-title = Piedra, papel o tijera
matrix-cycle = Cada una gana a la siguiente
matrix-narrowest-win = Victoria más ajustada
