## `run`: quién gana.

run-mostly-draws = La mayoría de las batallas acaba en empate: un { $wins } es para { $name } y un { $losses } para { $rival }.
run-even = Un combate igualado: un { $wins } de las batallas es para { $name } y un { $losses } para { $rival }. Juégalo tal cual.
run-too-close = No hay un favorito claro: un { $wins } de las batallas es para { $name } y un { $losses } para { $rival }. Con más batallas se sabría quién va por delante.
run-uncertain = Ventaja de tamaño incierto para { $name }: { $wins } de victorias, frente al { $losses } de { $rival }. Con más batallas se sabría cuánta.
run-slight = Ligera ventaja para { $name }: { $wins } de victorias, frente al { $losses } de { $rival }.
run-clear = Clara ventaja para { $name }: { $wins } de victorias, frente al { $losses } de { $rival }.
run-heavy = Gran ventaja para { $name }: { $wins } de victorias, frente al { $losses } de { $rival }.
run-walkover = Un paseo para { $name }: { $wins } de victorias, frente al { $losses } de { $rival }.
run-next-even = Para igualarlo, «balazos even» busca cuántas miniaturas poner.
    .page = Para igualarlo, pregunta cuántas miniaturas lo igualan.
run-next-draws = «balazos replay --find draw» muestra por qué.
    .page = Mira una para ver por qué.

run-other-layouts = Con otras disposiciones del mismo terreno, cualquiera de los dos bandos podría ir por delante.
run-always-first = El primer turno fue siempre para { $name }.
run-first-neutral = Empezar no supone una diferencia clara: { $first } de victorias para { $name } con la iniciativa, y { $second } sin ella.
run-first-helps = Empezar ayuda: { $first } de victorias para { $name } con la iniciativa, y { $second } sin ella.
run-first-hurts = Empezar perjudica: { $first } de victorias para { $name } con la iniciativa, y { $second } sin ella.
run-first-share = Ese bando la tiene en un { $share } de las batallas.
run-unplayed = solo se { $played ->
    [one] jugó
   *[other] jugaron
} { $played } de las { $layouts } disposiciones, así que el resultado depende de ese terreno
run-many-draws = un { $draws } de las batallas acabó en empate. { $cause }

run-method-side = Bando { $side }, { $name }: { $force }.
run-method = Los porcentajes son sobre todas las batallas, empates incluidos. El rango junto a un número es su intervalo del 95%: cuánto podría moverse con más batallas. Los supervivientes son la media de todas las batallas, ganadas o perdidas.
run-method-layouts = Las batallas se reparten por igual entre { $layouts } disposiciones generadas. «Porcentaje» vale para esas mismas; «En cualquier disposición» da el intervalo, más ancho, que vale para este tipo de terreno en general.

run-watch-win = Ver una victoria típica de { $name }
run-watch-loss = Ver una derrota típica de { $name }
run-side-wins = Victorias del bando { $side }
run-side-survivors = Supervivientes del bando { $side }
run-mean-length = Duración media
run-outcome = Resultado
run-winner = Ganador
run-draw = empate
run-adjusted = Sin la suerte
run-survivors = Supervivientes
run-acting-first = La iniciativa
run-acts-first = Empieza en
run-when-first = Victorias si empieza
run-when-second = Victorias si no

run-chart-outcome = Quién gana, y cuánto importa quién empieza
run-chart-outcome-caption = { $force } contra { $enemy }. Con intervalos del 95%, ganan un { $wins } y un { $losses } de las batallas.
run-chart-all = Todas las batallas
run-chart-first = Con la iniciativa para { $name }
run-chart-draws = empates ({ $rate })
run-chart-survivors = Cuántos quedan al final
run-chart-survivors-caption = Sobre todas las batallas, ganadas o perdidas. La barra del 0 es el bando aniquilado.
run-chart-survivors-axis = { $name }: supervivientes de { $figures }
run-chart-mean = media { $mean }
run-chart-length = Una batalla típica dura { $turns }
run-chart-length-cut = La mayoría de las batallas se cortó o se estancó sin ganador
run-chart-length-caption = Una activación es la actuación de una miniatura.
run-chart-length-draws = Un empate cuenta con la duración máxima permitida.
run-chart-length-axis = Duración en { $measure ->
    [activations] activaciones
   *[turns] turnos
}
run-chart-median = mediana { $length }
run-chart-most = 90% en { $length }
run-chart-share = Porcentaje de batallas
