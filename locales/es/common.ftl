## Listas y cantidades que comparten muchos mensajes.

list-and = { $rest } y { $last }
list-and-before-i = { $rest } e { $last }
list-or = { $rest } o { $last }
list-or-before-o = { $rest } u { $last }
battles = { $count } { $count ->
    [one] batalla
   *[other] batallas
}
