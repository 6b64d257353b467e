## Listas y cantidades que comparten muchos mensajes.

list-and = { $rest } y { $last }
list-and-before-i = { $rest } e { $last }
list-or = { $rest } o { $last }
list-or-before-o = { $rest } u { $last }
battles = { $count } { $count ->
    [one] batalla
   *[other] batallas
}

## Encabezados que comparten varias tablas.

heading-battles = Batallas
heading-wins = Victorias
heading-draws = Empates
heading-side = Bando
heading-troop = Tropa
heading-figures = Miniaturas
heading-enemy = Enemigo
heading-leader = Líder
heading-name = Nombre
heading-options = Opciones
heading-lists = Listas
heading-points = Puntos
heading-against = Contra
heading-change = Cambio
heading-verdict = Veredicto
heading-rate = Porcentaje
heading-measure = Medida
heading-value = Valor
