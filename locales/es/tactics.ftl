## `tactics` y `--tactics best`: cómo jugar un enfrentamiento.

tactics-title = { $name }: cómo jugarlo mejor
tactics-verdict = Con el mejor juego encontrado para ambos bandos, las victorias de { $side } son un { $after }, frente al { $before } { $written ->
    [yes] de las tácticas del escenario.
   *[no] del procedimiento de PNJ.
}
tactics-unchanged = No se encontró una forma de jugar que mejore claramente a ningún bando. Sigue { $written ->
    [yes] las tácticas del escenario, que dan
   *[no] el procedimiento de PNJ, que da
} un { $wins } de victorias para { $side }.
tactics-needs-skill = Eso exige juego hábil; si ambos siguen tácticas fijas, son un { $wins }.
tactics-orders = Tácticas para { $side }: { $plan }.
tactics-orders-first = Tácticas para { $side }, sobre todo: { $plan }.
tactics-orders-usual = Tácticas para { $side }, lo más a menudo: { $plan }.

tactics-reply = Si el bando de { $enemy } no se adapta, las mejores tácticas para { $own } son: { $plan }. Eso da un { $wins } de victorias para { $side }.
tactics-no-reply = Si el bando de { $enemy } no se adapta, no se encontraron tácticas que mejoren claramente a { $own }.
tactics-strongest = El mejor juego encontrado es, para { $first }: { $first_plan }. Para { $second }: { $second_plan }.
tactics-mixed = Ningún plan es seguro contra todas las respuestas, así que varía el tuyo: elígelo en secreto y al azar. En los detalles está con qué frecuencia jugar cada uno.
tactics-not-perfect = Esto es lo mejor que se encontró, no un juego perfecto. Un buen jugador puede hacerlo mejor.
tactics-unsettled = los bandos seguían encontrando mejores respuestas al acabar la búsqueda, así que el resultado con las mejores tácticas puede desviarse más de lo que dice su intervalo.
tactics-draws = hasta un { $draws } de las batallas acaba en empate. La búsqueda cuenta un empate como media victoria, así que un bando puede estar jugando a empatar.

tactics-method-mix = En las mejores tácticas fijas, { $side } en el { $share } de las batallas: { $plan }.
tactics-method-strongest-mix = En el mejor juego, { $side } en el { $share } de las batallas: { $plan }.
tactics-method-search = Las tácticas se buscaron tropa por tropa, y solo se conservaron las que ganaban claramente medio punto porcentual. Los resultados salen de otros dados y de todas las disposiciones. Los intervalos son del 95% y valen para estas disposiciones y estas tácticas.
tactics-method-both = Las mejores tácticas fijas salen de añadir por turnos la mejor respuesta de cada bando, hasta que ninguno gana un punto porcentual. Un consejo vale los puntos porcentuales que su bando perdería sin él, contando victorias y la mitad de los empates. Los consejos se apoyan entre sí, así que sus valores no tienen por qué sumarse. Si uno resultó perjudicial, se quitó.
tactics-method-strongest = Para el mejor juego, cada bando elige entre el juego hábil y los planes que encontró la búsqueda. No se buscan tácticas contra un enemigo hábil.

tactics-row-written = tácticas del escenario
tactics-row-procedure = el procedimiento de PNJ
tactics-row-best = mejores tácticas de { $side }
tactics-row-both-best = mejores tácticas de ambos
tactics-row-skilled = { $side } con juego hábil
tactics-row-both-skilled = ambos con juego hábil
tactics-row-strongest = el mejor juego encontrado
tactics-enemy-written = las tácticas del escenario
tactics-enemy-fixed = las mejores tácticas fijas
tactics-enemy-strongest = el mejor juego
tactics-play = Juego
tactics-advice-table = Cuánto vale cada consejo
tactics-advice = Consejo
tactics-worth = Mejora en victorias
tactics-watch = Ver una batalla típica con el mejor juego encontrado
tactics-chart = Quién gana, según lo bien que juegue cada bando
tactics-chart-caption = Porcentajes sobre todas las batallas. Nada de esto es juego perfecto.
tactics-chart-worth = Cuánto vale cada consejo contra { $enemy }
tactics-chart-worth-caption = Lo que perdería su bando sin él, con intervalos del 95%.
tactics-chart-worth-axis = Mejora en victorias (puntos porcentuales)

tactics-plan-skilled = juego hábil
tactics-plan-written = mantén las tácticas del escenario
tactics-plan-procedure = sigue el procedimiento de PNJ
tactics-others = los demás
tactics-leader = el líder
tactics-on-side = { $troop } en el bando { $side }

tactics-given = Las tácticas que se dieron a cada tropa
tactics-given-heading = Tácticas
tactics-more = { $count } más
tactics-sold-short = El procedimiento de PNJ desaprovecha a { $troops }: contra él, otras tácticas ganan más de un punto porcentual. Son las mejores de las tácticas disponibles, no un juego perfecto.
tactics-none-short = No se vio que ninguna tropa gane más de un punto porcentual con las tácticas disponibles.
tactics-method-given = Las tácticas de cada tropa son las mejores que encontró una búsqueda contra enemigos que siguen el procedimiento de PNJ, y después se dieron a todas las tropas a la vez. No son un juego perfecto. La mejora cuenta victorias y la mitad de los empates contra esos enemigos, con dados distintos de los de la búsqueda.

tactics-no-procedure = las tácticas son órdenes para el procedimiento de PNJ, que aquí no sigue ningún bando
tactics-no-procedure-help = quita --tactics best, o bien --play
    .page = haz que un bando siga el procedimiento de PNJ, o prescinde de las mejores tácticas
tactics-no-mix = el cálculo no encontró ninguna mezcla de tácticas
