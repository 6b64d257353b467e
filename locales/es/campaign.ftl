## La respuesta.

campaign-battle = la batalla { $number } ({ $name })
campaign-won = { $band }: se gana el { $won } de las campañas, con el líder vivo.
campaign-never-ends = El líder no murió nunca. Para una campaña más difícil, añade enemigos.
campaign-one-battle = El líder muere en el { $share }. Para facilitarla, quita enemigos.
campaign-ends-at = El líder cae sobre todo en { $battle }, que acaba con el { $share } de ellas. Para cambiar la dificultad, empieza por el enemigo de esa batalla.
campaign-ends-at-two = El líder cae más o menos tanto en { $battle }, un { $share }, como en { $other }, un { $other_share }. Para cambiar la dificultad, empieza por esos enemigos.
campaign-ends-anywhere = Ninguna batalla destaca como la más mortal. Para cambiar la dificultad, cambia la banda.
campaign-completed = El líder sobrevive a { $battles ->
    [1] la batalla
    [2] las dos batallas
   *[other] las { $battles } batallas
} en el { $rate } de las campañas, gane quien gane la última.
campaign-average = En una campaña media la banda libra { $fights } batallas, gana { $wins } y entierra a { $deaths } de los suyos.
campaign-drawn = el { $rate } de las veces en { $battle }
campaign-many-draws = hay muchos empates, y tras un empate la banda sigue adelante: { $battles }. Busca tropas que no puedan moverse o impactar, órdenes de mantener la posición, un muro entre los bandos o demasiado pocos turnos

## Método.

campaign-method-ending = Una campaña termina cuando muere su líder, en la batalla o por sus heridas. Una batalla perdida o empatada con el líder vivo no la termina. Se gana si el líder llega vivo al final y la banda gana la última batalla. «Ganada», «Muertes» y «Riesgo» se refieren a las campañas que llegan a esa batalla; «Acaba aquí» y «Siguen», a todas.
campaign-method-samples = Se { $count ->
    [one] jugó { $count } campaña
   *[other] jugaron { $count } campañas
}, y cada una es una muestra. El margen junto a un número es su intervalo del 95%. Con terreno generado vale para estas mismas disposiciones; otras mostrarían cuánto influyen.
campaign-method-band = Cada miembro de la primera banda muere, sigue vivo cuando muere el líder, o llega al final. El puesto de un PJ muerto pasa a otro nuevo con el mismo perfil inicial. «Muertes» cuenta a todos los que mueren en ese puesto. Los atributos son la media de quien lo ocupa al final de una campaña completada.
campaign-method-no-growth = En 60.000 Balazos los atributos no mejoran nunca.

## Tablas.

campaign-campaigns-won = Campañas ganadas
campaign-campaigns-completed = Campañas completadas
campaign-battles-survived = Batallas superadas con vida
campaign-battles-won = Batallas ganadas
campaign-deaths = Muertes
campaign-scenarios = Los escenarios
campaign-scenario = Escenario
campaign-allies = Aliados
campaign-table = Mesa
campaign-profile = Perfil
campaign-by-battle = Batalla a batalla; Riesgo, Ganada y Muertes son de las campañas que llegan a ella
campaign-campaigns = Campañas
campaign-fought = Libradas
campaign-still-going = Siguen
campaign-ends-here = Acaba aquí
campaign-risk = Riesgo
campaign-battle-won = Ganada
campaign-battle-drawn = Empatada
campaign-start = P{ $movement } G{ $shooting } O{ $save }
campaign-band = { $grows ->
    [yes] Qué es de la primera banda, y con qué atributos se completa una campaña
   *[no] Qué es de la primera banda
}
campaign-deaths-in-place = Muertes, con reemplazos
campaign-alive-if-completed = Vive, si se completa
campaign-dies = Muere
campaign-outlives-leader = Sobrevive al líder
campaign-sees-the-end = Llega al final
campaign-starts-as = Empieza con
campaign-totals = Totales de una campaña
campaign-growth = Mejora
campaign-battles-fought = Batallas libradas
campaign-who = Quién
campaign-attribute = Atributo
campaign-mean = Media

## Gráficos.

campaign-survival-title = Se gana el { $won } de las campañas, y el líder sobrevive al { $completed }
campaign-survival-caption = De { $count } campañas, la parte cuyo líder sigue vivo tras cada batalla, con su franja del 95%.
campaign-campaigns-going = Campañas que siguen
campaign-leader-alive = Líder vivo
campaign-bar-risk = (riesgo { $risk })
campaign-endings-caption = Dónde muere el líder, con intervalos del 95%. El riesgo es la probabilidad de morir ahí para un líder que llega tan lejos.
campaign-endings-shown = Estas son las { $count } batallas que acaban con más campañas.
campaign-endings-title = Qué batalla acaba con la campaña
campaign-share-of-all = Parte de todas las campañas
campaign-mean-of = media { $mean }
campaign-totals-title = Las victorias, y lo que cuestan
campaign-totals-caption = De todas las campañas, completadas o no. Las muertes son de PJ, incluidos el líder y los reemplazos.
campaign-deaths-in-band = Muertes en la banda
campaign-growth-title = { $is_leader ->
    [yes] Cómo mejora el líder
   *[no] Cómo mejora el resto de la banda
}
campaign-growth-caption = { $is_leader ->
    [yes] Los atributos medios del líder
   *[no] Los atributos medios de los demás PJ, incluidos los reemplazos,
} en las campañas que siguen tras cada batalla, con franjas del 95%.
