## Límites, en palabras que una hoja de tropas vuelve a leer.

input-or-more = { $min } o más
input-exactly = exactamente { $min }
input-between = { $min } a { $max }
input-ratio = { $so_many } por cada { $per }
input-ratio-of-figures = { $ratio } miniaturas
input-squad = ninguna o al menos { $least }
input-at-most = máx. { $max }
input-all-or-none = todos o ninguno
input-additional = adicional
input-replaces = sustituye a { $name }
input-any-number = cualquiera

## Límites y opciones que no se entienden.

input-faction-split = { $phrase } se lee como las facciones { $factions }; si es una sola, escríbela con guiones
input-factions-alike = { $first } y { $second } se leen como dos facciones; si son la misma, escríbelas igual
input-nothing-to-replace = { $troop } no puede llevar { $option }, porque no tiene { $old } que sustituir
input-too-many-lists = hay más listas que el límite de { $limit }
input-list-name = el nombre de una lista
input-list-is-troop = { $name } es el nombre de una tropa y también de una lista
input-list-is-troop-help = cambia el nombre de la lista
input-too-many-options = una tropa tiene más opciones que el límite de { $limit }
input-too-many-options-help = divídela en dos tropas
input-option-limit-help = escribe, por ejemplo, max = 2, per = 10 o per = "2 por cada 10"
input-replaces-what = una opción solo puede sustituir a un arma o a una pieza de armadura
input-replaces-what-help = pon las dos opciones en un grupo, para que cada miniatura lleve solo una
input-option-limit = una opción no se puede limitar a { $text }
input-option-remark-help = escribe, por ejemplo, (máx. 2), (1 por cada 10) o (todos)
input-troop-limit-help = escribe, por ejemplo, 3, "0-3", "1+" o "1 por cada 10 orcos"
input-no-such-tag = ninguna tropa tiene el nombre o la etiqueta { $name }
input-tag-ratio = una etiqueta no se puede limitar a tantas por cada tantas
input-tag-ratio-help = escríbelo en el max de cada tropa

## Por qué una lista no es legal. Cada motivo sigue al nombre de la lista y a dos puntos.

input-cannot-field = { $troop } no puede jugar, porque { $why }
input-rival-options = { $troop } puede llevar { $first } o { $second }, pero no las dos cosas
input-only-once = { $troop } solo puede llevar { $option } una vez
input-none-left = a { $troop } no le queda { $old } que sustituir por { $option }
input-no-room = a { $troop } no le cabe { $option } junto a sus otras opciones
input-too-many-guns = { $troop } lleva { $names }, y su máximo de armas a distancia es { $most }
input-idle-refund = { $troop } recupera puntos por { $option }, que no cambia nada
input-costs-nothing = { $figure } debe costar algo
input-tag-count = tiene { $figures } con la etiqueta { $tag }, y debe tener { $limit }
input-not-of-faction = { $name } no puede llevar { $troops }
input-mixed-factions = las demás tropas no son de la misma facción que { $troops }
input-too-few = tiene { $count } { $troop }, y necesita { $least }
input-too-many = tiene { $count } { $troop }, y puede tener { $most }
input-short-squad = tiene { $count } { $troop }, y debe tener 0 o al menos { $squad }
input-over-ratio = tiene { $count } { $troop }, y puede tener { $most } ({ $ratio })
input-too-many-take = tiene { $count } { $troop } con { $copies } { $option }, y puede tener { $most } ({ $limit })
input-not-all-take = tiene { $count } { $troop }, y deben llevar { $option } todas esas miniaturas o ninguna
input-over-points = se pasa en { $over } de los { $limit } puntos
input-unpriced = no se puede comprar con puntos { $unpriced }, porque no hay coste
input-not-a-troop = { $name } no es ninguna de las tropas
input-more-than-twice = { $troop } lleva { $name } más de dos veces
input-troop-too-many-options = { $troop } tiene más opciones que el límite de { $limit }
input-may-not-take = { $troop } no puede llevar { $options }
input-changes-profile = cambia { $keys } de { $troop }
