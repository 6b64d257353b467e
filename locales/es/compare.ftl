## `compare`: qué hace cada cambio.

compare-title = { $name }: qué hace cada cambio
compare-named = «{ $name }»
compare-rise = Con { $variant }, las victorias de { $side } suben del { $before } al { $after }{ $anywhere ->
    [yes] .
   *[no] , en estas disposiciones del terreno.
}
compare-fall = Con { $variant }, las victorias de { $side } bajan del { $before } al { $after }{ $anywhere ->
    [yes] .
   *[no] , en estas disposiciones del terreno.
}
compare-all-idle = Ninguna batalla cambió: las victorias de { $side } siguen en el { $wins }. Comprueba que cada ajuste es nuevo y que afecta a estas fuerzas.
compare-unclear = Ningún cambio mueve con claridad el { $wins } de victorias de { $side }. Con más batallas podría verse un efecto pequeño.

compare-turned = El otro bando pasa a ser el favorito con { $variants }.
compare-same-favourite = El favorito es el mismo bando en todas las variantes.
compare-idle = Ninguna batalla cambió con { $variants }. Comprueba que el ajuste es nuevo y que afecta a estas fuerzas.
compare-tie = { $first } frente a { $second }
compare-ties = Sin diferencia clara: { $pairs }.
compare-many-ties = Hay { $count } parejas de variantes sin diferencia clara: mira pairs.csv.
compare-context = Con { $variant }, el enfrentamiento es: { $context }.
compare-note = Con { $variant }: { $note }
compare-method = Los cambios se dan en puntos porcentuales de las victorias del primer bando. Cada intervalo va por separado: de veinte cambios que no hacen nada, uno parecerá hacer algo.

compare-variant = Variante
compare-pairs = Las variantes entre sí
compare-better = mejor
compare-worse = peor
compare-better-here = mejor en estas disposiciones
compare-worse-here = peor en estas disposiciones
compare-chart = Qué supone cada cambio para { $side }
compare-chart-caption = Frente al enfrentamiento sin cambios, con los mismos dados e intervalos del 95%.
compare-chart-shares = Quién gana en cada variante
compare-chart-shares-caption = Porcentajes sobre todas las batallas.

compare-bad-count = no se pueden comparar { $given } variantes
compare-bad-count-help = indica entre 1 y { $most }, o usa `balazos sweep` para un rango de valores
    .page = indica entre 1 y { $most }
compare-bad-name = una variante no puede llamarse `{ $name }`
compare-bad-name-help = da a cada una su propio nombre, que no sea `{ $baseline }`: "NOMBRE: RUTA=VALOR"
    .page = da a cada una su propio nombre, que no sea `{ $baseline }`
