## El veredicto: los costes, si dan batallas igualadas y el paso siguiente.

price-title = Cuánto debería costar cada tropa
price-troop-costs = { $troop } debería costar { $cost }
price-range = Los costes nuevos van de { $low } para { $cheapest } a { $high } para { $dearest }.
price-option-of = { $option } para { $troop }
price-change = { $name } de { $old } a { $new }
price-change-these = Cambia { $changes }.
price-change-many = Cambia { $count } costes, sobre todo { $changes }.
price-no-change = { $all ->
    [yes] Ningún coste actual está claramente mal
   *[no] De los costes que se pueden juzgar ({ $count }), ninguno está claramente mal
}.
price-untested = El estudio se detuvo antes de probar estos costes, así que no se ha escrito la hoja de tropas con ellos.
price-factions-even = Con estos costes las facciones quedan igualadas a { $points } puntos: logran del { $low } al { $high }.
price-factions-unsettled = Con estos costes las facciones logran del { $low } al { $high } a { $points } puntos: sin desequilibrio claro.
price-factions-uneven = Estos costes no igualan las facciones: a { $points } puntos logran del { $low } ({ $weakest }) al { $high } ({ $strongest }).
price-depends-on-play = Pero depende de cómo se juegue: con las mismas listas, entre jugadores hábiles logran del { $low } ({ $weakest }) al { $high } ({ $strongest }).
price-fair-fights = Con estos costes, de { $count } enfrentamientos al azar a { $points } puntos, { $close } { $close ->
    [one] salió igualado
   *[other] salieron igualados
} (del 40% al 60%).
price-no-equal-armies = Con estos costes no salen dos ejércitos iguales del tamaño habitual, así que no se han probado a ese tamaño.
price-list-too-strong = Aun así, una lista hecha para ganar logra el { $score } contra ejércitos al azar.
price-next-skilled = Para ellos, repite el cálculo con --play skilled.
    .page = Para ellos, repite el cálculo con juego hábil.
price-next-copy = Juega con el { $file } del informe{ $limits ->
    [yes] {" "}y con los límites de abajo
   *[no] {""}
}.
    .page = Juega con la hoja de tropas con costes{ $limits ->
    [yes] {" "}y con los límites de abajo
   *[no] {""}
}.
price-next-include = Para usarlos, añade con --include el costs.toml del informe{ $limits ->
    [yes] , y pon los límites de abajo
   *[no] {""}
}.
    .page = Juega con los costes de la tabla{ $limits ->
    [yes] {" "}y con los límites de abajo
   *[no] {""}
}.

## Observaciones, avisos y errores.

price-remedy = A { $points } puntos, permite como mucho { $limits }: así la mejor lista de su facción baja del { $before } al { $after } contra { $random ->
    [yes] ejércitos al azar
   *[no] las demás facciones
}.
price-other-scale = Los costes de tu hoja parecen estar en otra escala. Para juzgarlos en la suya, da como --anchor uno del que te fíes.
    .page = Los costes de tu hoja parecen estar en otra escala, así que compara sus proporciones, y no cada coste.
price-harmless = No hay coste para { $troops }, que nunca { $count ->
    [one] puede herir a nadie, o no vence
   *[other] pueden herir a nadie, o no vencen
} ni a una miniatura sola en una prueba. Una tropa necesita un arma, puntería para acertar con ella y una forma de ponerse a tiro.
price-built-ins-too = También cambian los costes de las tropas incluidas: añade costs.toml con --include después de tu hoja.
    .page = También cambian los costes de las tropas incluidas: están en el archivo costs.toml.
price-other-sizes = Las facciones quedan muy desiguales a { $sizes } puntos, donde hacen falta otros costes.
price-skilled-even = Entre jugadores hábiles las mismas listas quedan igualadas, del { $low } al { $high }. Ellos quizá encuentren otras mejores.
price-skilled-unsettled = En una prueba corta entre jugadores hábiles las mismas listas logran del { $low } al { $high }: sin desequilibrio claro. Ellos quizá encuentren otras mejores.
price-skilled-uneven = Las facciones tampoco quedan igualadas entre jugadores hábiles: las mismas listas logran del { $low } ({ $weakest }) al { $high } ({ $strongest }).
price-near-nothing = Una opción marcada con ? quizá no valga nada: las batallas no lo aclaran.
price-scale-anchor = La escala la fija { $troop } = { $cost }.
price-scale-built-in = La escala la fija { $troop } = { $cost }. Los costes igualan tus facciones entre sí, y no frente a las tropas de serie.
price-scale-kept = Se han conservado los costes actuales, que fijan la escala de los demás.
price-strongest-list = La lista más fuerte que se ha encontrado logra el { $score } contra ejércitos al azar de { $points } puntos: { $force }.
price-too-dear = En un ejército de { $points } puntos no hay sitio para { $troops }, cuyo coste sale solo de ejércitos mayores.
price-raised-pair = { $better } hasta el de { $worse }
price-raised = Una tropa nunca cuesta menos que otra a la que iguala en todo, aunque se juegue peor. Por eso ha subido el coste de { $pairs }.
price-too-few-battles = el número de batallas es por tropa, y para calcular costes hacen falta al menos { $fewest }, así que se libran esas
price-short-of-precision = el coste menos seguro solo se conoce con un margen del { $margin }, mayor que el pedido
price-out-of-reach = no se puede calcular el coste de { $troop }: ningún ejército de hasta { $room } { $room ->
    [one] miniatura
   *[other] miniaturas
} está a su altura
price-out-of-reach-help = añade una tropa de fuerza más parecida, o deja fuera esta con --without
    .page = añade una tropa de fuerza más parecida, o deja fuera esta
price-bad-anchor = el coste de referencia no puede ser { $cost }
price-free-troop = { $troop } cuesta 0, así que su ejército no tendría fin
price-free-troop-help = borra su coste para que se calcule, o deja fuera esa tropa con --without
    .page = borra su coste para que se calcule
price-anchor-and-kept = --anchor pone a { $troop } en { $cost }, pero --keep-costs conserva su coste de { $kept }
    .page = la escala pone a { $troop } en { $cost }, pero se conserva su coste de { $kept }
price-anchor-and-kept-help = quita una de las dos opciones: los costes conservados bastan para fijar la escala
price-anchor-harmless = { $troop } nunca puede herir a nadie, o no vence ni a una miniatura sola en una prueba, así que no puede fijar la escala
price-anchor-absent = { $troop } no está entre las tropas cuyo coste se calcula, así que no puede fijar la escala
price-anchor-help = elige otra referencia, como --anchor "{ $troop }=20"
    .page = deja esa tropa en el estudio, con un arma que pueda herir
price-no-copy = no hay copia con costes: { $why }
price-only-values = no se han podido poner los costes en el libro tal como está, quizá porque sus celdas están combinadas, así que la copia solo tiene los valores de las hojas visibles
price-file-title = Los costes, para --include
    .page = Los costes, en un archivo que puedes añadir
price-file-comment = Costes medidos por Balazos. No son del reglamento.

## Cómo se ha medido.

price-method-players = El reglamento no da costes a sus tropas. Estos se han medido en esta mesa, { $skilled ->
    [yes] entre jugadores hábiles
   *[no] con todas las miniaturas llevadas por el procedimiento de PNJ
}. Las personas juegan de otra forma, y otro terreno da otros costes.
price-method-fit = Los costes salen de { $count } enfrentamientos entre ejércitos legales al azar y las mejores listas. Dejan casi igualados los ejércitos al azar, igualan las mejores listas de las facciones y debilitan las listas más fuertes todo lo que eso permite. Según el ajuste, con un 10% más de puntos se gana el { $wins } de las batallas.
price-method-holds = Un coste vale entre estas tropas, en esta mesa y para ejércitos de un tamaño parecido; su intervalo no cubre cambios en nada de eso.
price-least-steady = El coste menos estable es el de { $troop }: { $usual }, pero { $other } { $when }.
price-part-without = sin { $troop }
price-part-small = en ejércitos de la mitad de tamaño
price-part-large = en ejércitos del doble de tamaño
price-method-tests = Todos los resultados son de ejércitos comprados con los costes redondeados, que luchan con dados { $unseen ->
    [yes] y en disposiciones del terreno que el ajuste no ha visto
   *[no] que el ajuste no ha visto, aunque en la única disposición del terreno que hay
}.
price-unseen-armies = Esos ejércitos { $armies ->
    [mixed] mixtos
   *[other] de una sola tropa
} de unos { $points } puntos quedan, de media, a { $distance } puntos porcentuales de una batalla igualada.
price-method-score = Un resultado son las victorias más la mitad de los empates, y el { $draws } de las batallas acabó en empate. El de una facción es el de sus mejores listas contra las de las demás. Su intervalo no cubre las listas que no se encontraron: la búsqueda de la lista más fuerte libra batallas reales, y puede encontrar más.
price-method-terms = Un coste actual es demasiado bajo o alto si se sale más de un 5% del intervalo ajustado; no se juzga ninguno que pague una regla que no se juega. El coste ingenuo es { $naive }, con las opciones gratis. Una tropa es la némesis de otra si, a igualdad de puntos, supera claramente el 60% y logra 10 puntos porcentuales más de lo que predicen sus demás batallas.

## Tablas y gráficos.

price-headline = Coste de { $name }
price-verdict = { $verdict ->
    [fair] justo
    [low] demasiado bajo
    [high] demasiado alto
   *[harmless] no hace daño
}
price-bar-note = ({ $listed } es { price-verdict })
price-at-points = { $points } puntos
price-armies-kind = { $armies ->
    [mixed] mixtos
   *[other] de una sola tropa
}
price-prices-kind = { $prices ->
    [fitted] ajustados
   *[other] ingenuos
}
price-test-label = { price-armies-kind }, { $points } puntos: costes { price-prices-kind }
price-against-random = ejércitos al azar
price-against-best = las mejores listas
price-duels-caption = Ejércitos de una sola tropa, de unos { $points } puntos, sin atender a los límites de las listas. { field-cells-caption }
price-printed = Incluida
price-cost = Coste
price-fitted = Ajustado
price-listed = Actual
price-listed-is = El actual es
price-priced-without = Calculado sin
price-options-title = Lo que sus opciones suman al coste de una miniatura
price-each-option = Cada opción
price-option = Opción
price-may-be-nothing = Quizá no valga nada
price-factions-title = La mejor lista de cada facción contra las de las demás
price-skilled-players = Jugadores hábiles
price-limits-title = Límites que logran lo que ningún coste
price-max = Máximo
price-with-limits = Con los límites
price-without-limits = Sin ellos
price-best-list-left = La mejor lista que queda
price-strongest-title = Las listas más fuertes encontradas, contra ejércitos al azar
price-depends-title = De qué depende cada coste
price-lowest = Mínimo
price-highest = Máximo
price-when = Cuándo
price-tests-title = Los costes a prueba, a igualdad de puntos
price-armies = Ejércitos
price-prices = Costes
price-matchups = Enfrentamientos
price-distance = Distancia al 50%
price-within = Entre el 40% y el 60%
price-worst = El peor
price-worst-army = Su ejército
price-worst-enemy = Su enemigo
price-test-armies-title = Todos los ejércitos de la prueba
price-army = Ejército
price-counters-title = Némesis que ningún coste arregla
price-beats = Vence a
price-duels-title = Tropa contra tropa con estos costes
price-homebrew = Casera
price-axis = Puntos por miniatura
price-chart-title = Cuánto vale cada tropa
price-chart-caption = Costes ajustados a batallas entre ejércitos al azar y las mejores listas, con intervalos del 95%.
price-band-close = Igualado: hasta el 60%
price-band-middle = Del 60% al 75%
price-band-lopsided = Desigual: más del 75%
price-fairness-title = Cuántas veces los mismos puntos dan una batalla igualada
price-fairness-caption = Enfrentamientos que el ajuste no ha visto, según las victorias y la mitad de los empates del ejército más fuerte.
