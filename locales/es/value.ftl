## `value`: cuánto vale cada cambio en una tropa.

value-title = { $name }: cuánto vale cada cambio en { $troop }
value-best-step = El mejor cambio de atributo para { $troop } es { $name }.
value-best-step-unsure = El mejor cambio de atributo para { $troop } puede ser { $name }, pero no se descarta { $rivals }.
value-best-gear = En equipo y reglas, lo mejor es { $name }.
value-best-gear-unsure = En equipo y reglas, lo mejor puede ser { $name }, pero no se descarta { $rivals }.
value-others = ninguna de otras { $count } opciones
value-gain-enemies = Así el bando puede con { $count } miniaturas más de { $enemy }.
value-gain-all = Gana a todas las miniaturas de { $enemy } que caben.
value-gain-wins = Lleva las victorias del { $before } al { $after }.
value-no-gain = Ningún cambio en { $troop } es una mejora clara.
value-next = «balazos tune» elige los cambios que igualan el enfrentamiento.
    .page = Ahora puedes preguntar qué cambio iguala el enfrentamiento.

value-baseline = Sin cambios hay un { $wins } de victorias para { $side }.
value-in-enemies = El combate se iguala con { $count } miniaturas de { $enemy }, y el valor es a cuántas más puede enfrentarse el bando tras el cambio.
value-in-wins-few = El valor es el cambio en las victorias, en puntos porcentuales, porque un enemigo más o menos es un salto demasiado grande en este combate.
value-in-wins-fixed = El valor es el cambio en las victorias, en puntos porcentuales, porque el número de enemigos no puede variar en este escenario.
value-in-wins-battles = El valor es el cambio en las victorias, en puntos porcentuales, porque hubo muy pocas batallas para saber cuántos enemigos igualan el combate.
value-in-wins-none = El valor es el cambio en las victorias, en puntos porcentuales, porque no se encontró un número de enemigos que iguale el combate.
value-points = «Puntos» es lo que cuestan esos enemigos, repartido entre las miniaturas que cambian: un precio justo del cambio en este enfrentamiento.
value-backward = Aquí un perfil peor sale ganando ({ $changes }), así que es probable que la tropa se juegue mal, como si dispara cuando debería cargar. Busca mejores tácticas antes de fiarte de estos valores.
value-bargains = Gangas por sus puntos del reglamento: { $gear }.
value-overpriced = Sale caro por sus puntos del reglamento: { $gear }.
value-offer = { $name } (cuesta { $points }, vale { $worth })
value-own = { $name } de serie
value-pair-more = Las subidas { $first } y { $second } valen más juntas que por separado.
value-pair-less = Las subidas { $first } y { $second } valen menos juntas que por separado.
value-lopsided = el combate está muy desigualado, así que los cambios en las victorias dicen poco. El valor sigue siendo válido; para tener porcentajes útiles, repite la pregunta contra { $force }.
value-crosses-again = más de un número de miniaturas de { $enemy } iguala el combate, y el valor se mide desde el menor. «balazos even» muestra los demás.
    .page = más de un número de miniaturas de { $enemy } iguala el combate, y el valor se mide desde el menor.

value-method = Subir y bajar un atributo se miden por separado, porque las reglas están llenas de umbrales. Cada cambio se aplica a todas las miniaturas de la tropa a la vez. El cambio en las victorias se da en puntos porcentuales, contra el enemigo tal como se indicó.
value-method-enemy = El número de equilibrio es el de enemigos con el que las victorias igualan a las derrotas, interpolado entre números enteros: { $count } sin cambios. El valor es cuánto lo mueve un cambio. Las parejas de subidas se juegan contra { $force }.
value-method-rate = Un punto del reglamento compra aquí { $worth }: la mediana de todo el equipo probado. Algo es una ganga o sale caro si todo su intervalo queda a más de medio punto de su precio a ese cambio. Otros luchadores y rivales encontrarán otras gangas.
value-in-pairs = { $steps }, en la prueba por parejas

value-unusual = fuera del reglamento
value-not-allowed = no permitido
value-capped = con tope
value-capped-by = con tope: { $reason }
value-noise = sin efecto claro
value-beats-all = gana a todos los que caben
value-loses-to-one = pierde hasta contra uno
value-no-break-even = sin equilibrio claro
value-bargain = ganga
value-fair = precio justo
value-dear = caro

value-steps = Subir o bajar cada atributo, en cada { $troop }
value-gear = Equipo y reglas especiales, en cada { $troop }
value-worth = Valor
value-worth-in = Valor en { $enemy }
value-worth-axis = Valor, en miniaturas de { $enemy }
value-break-even = Número de equilibrio
value-win-rate = porcentaje de victorias
value-pairs = Dos subidas a la vez
value-first = Primera
value-second = Segunda
value-beyond-sum = Más allá de su suma (logit)
value-log-odds = Logit
value-noise-heading = Sin efecto claro
value-offers = Valor frente a los puntos del reglamento
value-gear-heading = Equipo
value-printed = Puntos del reglamento
value-fair-points = Valor en puntos

value-chart = Cuánto vale cada { $kind ->
    [steps] atributo
    [gear] pieza de equipo
   *[all] cambio
} para { $troop }
value-chart-enemies = A cuántos enemigos más puede enfrentarse el bando en un combate igualado, desde las { $count } miniaturas de { $enemy } sin cambios, con intervalos del 95%.
value-chart-wins = Desde un { $wins } de victorias sin cambios, con intervalos del 95%.
value-curves = El valor de { $troop } según { $family ->
    [lives] sus vidas
    [characteristics] sus características
    [skills] sus habilidades
    [endurance] su Resistencia
   *[attributes] sus atributos
}
value-curves-caption = Cambia una sola cosa cada vez. Las bandas son intervalos del 95%.
value-curves-now = { $attribute } (ahora { $level })
value-curves-axis = Miniaturas de { $enemy } que igualan
value-curves-level = Nivel
value-chart-pairs = Qué subidas se refuerzan, para { $troop }
value-chart-pairs-caption = Lo que aportan dos subidas juntas, más allá de lo que aportan por separado. Por encima de cero se refuerzan; por debajo se solapan. Los números entre paréntesis no muestran un efecto claro.
value-chart-deals = Las mejores y peores compras, para { $troop }
value-chart-deals-caption = Lo que vale cada pieza de equipo al precio habitual, menos sus puntos del reglamento. Una sustitución paga la diferencia de puntos; el equipo de serie vale lo que se pierde sin él.
value-chart-deals-axis = Valor menos coste, en puntos del reglamento
value-chart-costs = (cuesta { $points })
value-chart-offers = Valor frente a los puntos del reglamento, para { $troop }
value-chart-offers-caption = El equipo por encima de la línea da más de lo que suelen comprar sus puntos; se nombra el más alejado. Una sustitución paga la diferencia de puntos, y el equipo de serie vale lo que se pierde sin él.
value-chart-offers-axis = Puntos del reglamento, menos los de lo que sustituye
value-chart-going-rate = el precio habitual
