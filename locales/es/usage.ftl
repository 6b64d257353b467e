## Errores en las palabras de una orden.

usage-no-command = falta la orden
usage-unknown-command = no hay ninguna orden llamada "{ $word }"
usage-unexpected = aquí no se espera "{ $word }"
usage-missing = hay que indicar { $arguments }
    .page = a esta pregunta le falta algo: { $arguments }
usage-no-value = { $argument } necesita un valor
usage-bad-value = "{ $value }" no vale para { $argument }
usage-repeated = { $argument } solo se puede indicar una vez
usage-conflict = { $argument } no se puede usar con { $others }
usage-not-unicode = una de las palabras no es texto Unicode
usage-unreadable = no se entiende la orden
usage-did-you-mean = ¿querías decir { $names }?
usage-choose = escribe { $values }
usage-see-help = mira `{ $command } --help`
    .page = revisa los ajustes de la pregunta

## Cómo debe ser un valor.

usage-whole-number = escribe un número entero, sin signo ni separadores
usage-between = escribe un número entero entre { $low } y { $high }
usage-count = escribe un número entero, como 250000, 250k, 1M o 1e6
usage-battles = se pueden librar de 1 a { $most } batallas
usage-range = escribe un rango, como 45%..55%
usage-empty-range = el rango está vacío: pon primero el extremo menor
usage-percentage = escribe un porcentaje entre 0% y 100%, como 65%
usage-percent-sign = añade el signo %: { $number }%
usage-precision = la precisión va del 0,001% al 25%, como 0,1%
usage-points = escribe un número de puntos, como 160
usage-anchor = escribe una tropa y su coste, como marine=20
usage-path-not-unicode = la ruta { $path } no es Unicode
usage-no-built-in = no hay nada incluido que se llame "{ $name }"
usage-no-adjusted = `{ $command }` no puede descontar la suerte
usage-no-adjusted-help = quita --estimate
    .page = cuenta las victorias
usage-whole-campaign = la ficha de una campaña incluye a todos los que luchan en ella
usage-whole-campaign-help = quita --only, --without y --no-printed
    .page = no elijas tropas
usage-no-expert = el juego experto es demasiado lento para este estudio
usage-no-expert-help = usa --play skilled; solo `run`, `compare`, `even` y `replay` admiten el juego experto
    .page = elige el juego hábil
