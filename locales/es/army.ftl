## Un kind de enemigo es force, random o strongest.

army-enemy = { $kind ->
    [force] { $enemy }
    [random] ejércitos al azar
   *[strongest] las listas más fuertes
}
army-title = Las mejores listas de { $points } puntos contra { army-enemy }
army-take = Lleva { $force }. Es la mejor lista encontrada, y gana el { $wins } contra { army-enemy }.
army-unconfirmed = La mejor lista hasta ahora es { $force }. Ninguna se ha confirmado con dados nuevos, así que estos porcentajes están inflados: deja que termine la búsqueda.
army-none = No se ha encontrado ninguna lista legal. Revisa los mínimos y máximos de las tropas, o da más puntos.
army-too-close = Las dos primeras listas están demasiado igualadas para decidir, así que lleva aquella para la que tengas miniaturas.
army-against-random = Contra ejércitos al azar de los mismos puntos, estas listas logran hasta el { $score }.
army-too-cheap = { army-against-random } Por encima del { $limit }, algo en una lista es demasiado barato: «balazos price --gear» dice qué.
    .page = { army-against-random } Por encima del { $limit }, algo en una lista es demasiado barato: pregunta cuánto debería costar cada tropa.
army-force-to-beat = la fuerza a batir

## Cómo se ha medido.

army-method-search = La búsqueda parte de listas con todas las miniaturas posibles de una tropa, sin equipo o con todo él, de esas mismas con una tropa de apoyo y de listas al azar. Cambia las mejores poco a poco y puede llegar a cualquier lista legal, pero quizá pase por alto una mejor. Las que se muestran lucharon después con dados nuevos, { $skilled ->
    [yes] entre jugadores hábiles
   *[no] con todas las miniaturas llevadas por el procedimiento de PNJ
}.
army-method-force = Los intervalos cubren los dados, en estas disposiciones del terreno.
army-method-random = Un ejército al azar es legal, tiene de dos a cuatro tropas con opciones al azar y se acerca a los puntos todo lo que permiten las miniaturas enteras. Los intervalos cubren los dados y la elección de esos ejércitos.
army-method-strongest = Las listas más fuertes son la mejor de cada facción contra ejércitos al azar, y las mejores contra esas. Una lista puede enfrentarse a sí misma. El resultado contra ejércitos al azar son las victorias más la mitad de los empates.

## Tablas y gráficos.

army-bar = Lista { $rank }
army-bar-of-faction = Lista { $rank } ({ $faction })
army-chart-caption = Victorias contra { army-enemy }, con intervalos del 95%. Las listas van numeradas en el orden de la tabla.
army-enemies-title = Las listas más fuertes, a las que se enfrentaron
army-headline = Victorias de la mejor lista
army-random-column = Contra el azar
army-even = igualado
army-chart-title = Las mejores listas encontradas
