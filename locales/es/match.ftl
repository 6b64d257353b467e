## Lo que comparten los estudios de un enfrentamiento.

match-side = el bando { $number }
match-as-it-stands = sin cambios
match-unchanged = el enfrentamiento sin cambios
match-goal-fair = un combate igualado
match-goal-target = un { $rate } de victorias para { $side }
match-turns = { $count } { $count ->
    [one] turno
   *[other] turnos
}
match-rounds = { $count } { $count ->
    [one] turno
   *[other] turnos
}

match-key = { $key ->
    [max_turns] el límite de turnos
    [terrain] terreno
    [table] mesa
    [width] ancho
    [depth] fondo
    [layouts] disposiciones
    [deployment] despliegue
    [count] número
    [force] fuerza
    [play] juego
    [doctrine] doctrina
    [tactics] tácticas
    [turns] turnos
    [movement] { rules-key-movement }
    [shooting] { rules-key-shooting }
    [save] { rules-key-save }
    [melee] { rules-key-melee }
    [lives] { rules-key-lives }
    [weapons] armas
    [traits] reglas
    [cost] coste
   *[other] { $words }
}
match-path-of = { $key } de { $owner }
match-path-side = { $key } del bando { $side }
match-path-mission = la misión
match-path-mission-key = { $key } de la misión
match-path-trait = el número de { $name }
match-setting = { $path } en { $value }
match-setting-terrain = terreno { $value ->
    [open] { terrain-open }
    [light] { terrain-light }
    [medium] { terrain-medium }
    [dense] { terrain-dense }
   *[other] { $value }
}
match-setting-count = { $count } { $troop } en el bando { $side }
match-setting-traits = { $traits } en { $owner }
match-setting-no-traits = { $owner } sin reglas especiales
match-against = { $edit }, contra { $enemy }

match-fairest = Para el más igualado de estos combates, elige { $choice }: { $wins } de victorias para { $side }.
match-fairest-unsure = El combate más igualado parece darse con { $choice } ({ $wins } de victorias para { $side }), pero { $rivals ->
    [one] otro puede
   *[other] otros { $rivals } pueden
} acercarse igual.
match-all-draws = Todas las batallas acabaron en empate: «balazos replay --find draw» muestra por qué.
    .page = Todas las batallas acabaron en empate: mira una para ver por qué.
match-try-skilled = Aquí ambos bandos siguen el procedimiento de PNJ, y unos buenos jugadores pueden cambiar mucho el resultado. Añade --play skilled para ver cuánto.
    .page = Aquí ambos bandos siguen el procedimiento de PNJ, y unos buenos jugadores pueden cambiar mucho el resultado. Repite la pregunta con juego hábil para ver cuánto.
match-length = La mitad de las batallas dura como mucho { $half }, y nueve de cada diez, { $most }.
match-length-some-cut = La mitad de las batallas dura como mucho { $half }, pero un { $draws } quedó sin ganador: se cortaron tras { $limit } o se estancaron antes.
match-length-unknown = No se puede saber cuánto dura una batalla, porque un { $draws } quedó sin ganador: se cortaron tras { $limit } o se estancaron antes.
match-entries-left = No se cambia lo que tiene otro perfil u otro equipo que «{ $edited }»: { $left }.

match-draws-mission = un { $draws } de las batallas acaba en empate ({ $name }): los bandos terminan con los mismos marcadores. «balazos replay --find draw» muestra una.
    .page = un { $draws } de las batallas acaba en empate ({ $name }): los bandos terminan con los mismos marcadores.
match-draws = un { $draws } de las batallas acaba en empate ({ $name }). Lo más probable es que los bandos no puedan alcanzarse o herirse, o que max_turns sea muy bajo: «balazos replay --find draw» muestra una.
    .page = un { $draws } de las batallas acaba en empate ({ $name }). Lo más probable es que los bandos no puedan alcanzarse o herirse, o que tengan pocos turnos.
match-warning-with = con { $variant }: { $warning }
match-lopsided = el combate está muy desigualado, y los cambios parecen pequeños cuando ya está decidido. Iguálalo con «balazos even» y repite la pregunta.
    .page = el combate está muy desigualado, y los cambios parecen pequeños cuando ya está decidido. Iguálalo primero y repite la pregunta.
match-few-layouts = esa precisión solo vale en estas disposiciones del terreno. En otras, el margen llega a { $margin } puntos porcentuales; para reducirlo, añade disposiciones, como en --set table.layouts=256.
    .page = esa precisión solo vale en estas disposiciones del terreno. En otras, el margen llega a { $margin } puntos porcentuales; con más disposiciones se reduciría.

match-method-paired = Todas las variantes se juegan con los mismos dados y disposiciones del terreno, así que sus diferencias se conocen mejor que sus porcentajes. Los intervalos son del 95% y valen para estas disposiciones; los marcados «en cualquier disposición» cuentan también con otro terreno generado.
match-method-adjusted = En los resultados se descuenta la suerte: se resta lo que cada tirada dio de más sobre su probabilidad exacta, lo que no altera las probabilidades y estrecha sus intervalos. Por eso un porcentaje puede no ser justo sus victorias entre sus batallas, ni una diferencia la de dos porcentajes. Si un resultado no gana con ello, solo se cuenta, como todos con --estimate counted.
    .page = En los resultados se descuenta la suerte: se resta lo que cada tirada dio de más sobre su probabilidad exacta, lo que no altera las probabilidades y estrecha sus intervalos. Por eso un porcentaje puede no ser justo sus victorias entre sus batallas, ni una diferencia la de dos porcentajes.

match-odds-for = Resultados para { $side }
match-wins-for = Victorias de { $side }
match-losses = Derrotas
match-win-rate = Porcentaje de victorias
match-wins-change = Cambio en victorias
match-wins-change-axis = Cambio en las victorias (puntos porcentuales)
match-across-layouts = En cualquier disposición
match-usual-turns = Turnos habituales
match-most-turns = 9 de cada 10 en
match-too-close = sin diferencia clara
match-no-effect = sin efecto
match-settings = Ajustes

match-no-side = no hay bando { $side }
match-no-side-help = los bandos son el 1 y el 2
match-no-troop = no hay `{ $word }` en este enfrentamiento
match-no-troop-on-side = no hay `{ $word }` en el bando { $side }
match-no-troop-near = ¿querías decir `{ $label }`?
match-no-troop-help = elige entre { $labels }
match-no-figures = esa tropa no tiene miniaturas en este enfrentamiento
match-no-figures-help = dale al menos una
match-fixed-count = el número de `{ $troop }` no puede variar
match-fixed-count-help = quita sus casillas de `at` o haz sitio en su zona de despliegue
match-in-variant = en la variante `{ $name }`
match-mixed-games = estas variantes mezclan Ludi Gladiatorum con un juego de escaramuzas
match-mixed-games-help = no comparten dados ni miniaturas, así que estudia cada juego por separado
match-bad-target = no se puede buscar un { $rate } de victorias
match-bad-target-help = indica un porcentaje de victorias entre el 0,1% y el 99,9%, como --target 65%
    .page = indica un porcentaje de victorias entre el 0,1% y el 99,9%, como 65%
match-too-large = este estudio es demasiado grande: unas { $variants } variantes de { $each } batallas cada una, y el límite es de { $limit } batallas en total
match-too-large-help = pide menos variantes, menos batallas (--battles) o menos precisión (--precision)
    .page = pide menos variantes o menos batallas
