## El editor.

roster-layout = Cómo se muestra la hoja de tropas
roster-layout-form = Fichas
roster-layout-grid = Cuadrícula
roster-gone = Esa hoja de tropas ya no está.
roster-overlap = { $other } también tiene { $names }. Si los dos archivos dan un valor, se juega el de { $later }.
roster-set-aside = Dejar de usar { $name }
roster-new-file = mis-tropas.csv

## La primera línea de una hoja de tropas nueva. Una hoja de cálculo española la separa por los puntos y comas.

roster-new-headings = Nombre;Basada en

## El archivo tal como llegó.

roster-loss-workbook = Estos cambios no caben en { $name } tal como está: afectan a celdas combinadas, a los encabezados de una tabla de Excel o a una fórmula matricial. Van en una copia, { $copy }, con los valores de sus hojas visibles y sin fórmulas ni formato. Tu original se conserva, y Deshacer vuelve a él.
roster-loss-encoding = Estos cambios no caben en { $name } tal como se guardó, quizá por una letra que su codificación no tiene. Van en una copia en UTF-8, { $copy }. Tu original se conserva.
roster-values-suffix = valores
roster-stale = { $count ->
    [one] La fórmula de { $cells } no se puede calcular aquí, y su último resultado podría ser falso.
   *[other] Las fórmulas de { $cells } no se pueden calcular aquí, y sus últimos resultados podrían ser falsos.
} Descarga el libro, guárdalo desde tu hoja de cálculo y vuelve a abrirlo; o escribe un valor en lugar de la fórmula.
roster-formulas-replaced = { $count ->
    [one] En { $name }, un valor ha sustituido a la fórmula de { $cells }.
   *[other] En { $name }, unos valores han sustituido a las fórmulas de { $cells }.
}
roster-more-cells = { $count } más

## La lista.

roster-all-troop = Tropas
roster-all-fighter = Luchadores
roster-all-weapon = Tus armas
roster-all-rule = Tus reglas
roster-all-armour = Tus armaduras
roster-all-arm = Tus armas
roster-invent-troop = Inventar una tropa
roster-invent-fighter = Inventar un luchador
roster-invent-weapon = Inventar un arma
roster-invent-rule = Inventar una regla
roster-invent-armour = Inventar una armadura
roster-invent-arm = Inventar un arma
roster-new-troop = Nueva tropa
roster-new-fighter = Nuevo luchador
roster-new-weapon = Nueva arma
roster-new-rule = Nueva regla
roster-new-armour = Nueva armadura
roster-new-arm = Nueva arma
roster-row-troop = + Fila para una tropa
roster-row-fighter = + Fila para un luchador
roster-row-weapon = + Fila para un arma
roster-row-rule = + Fila para una regla
roster-row-armour = + Fila para una armadura
roster-row-arm = + Fila para un arma
roster-first-effect = Inventar una regla: ¿qué hace?
roster-points = { $cost ->
    [one] 1 punto
   *[other] { $cost } puntos
}
roster-has-mistake = Tiene un error.
roster-has-warning = Abre su ficha para ver un aviso.

## Una ficha.

roster-form = Ficha
roster-back = Volver a la lista
roster-back-to = Volver a { $name }
roster-delete = Borrar
roster-name = Nombre
roster-skipped = Con solo un nombre, esta fila se toma por un título. Dale una base o algún valor.
roster-group-profile = Perfil
roster-group-skills = Competencias, en %
roster-group-fire = Al disparar
roster-group-effects = Qué hace
roster-group-condition = Cuándo y para quién
roster-group-kit = Qué tiene
roster-group-army = En un ejército
roster-group-limits = Cuántas en un ejército
roster-group-more = Más
roster-add-effects = + Añadir un efecto
roster-add-condition = + Añadir una condición o un aura
roster-raise = Subir { $label }
roster-lower = Bajar { $label }
roster-inherited = ({ $value })
roster-field-formula = ƒ Sale de la fórmula { $formula }. Si lo cambias aquí, la sustituyes.
roster-add = + Añadir
roster-add-to = Añadir a { $label }
roster-own = De tu invención
roster-built-in = De serie
roster-not-played = No se entiende, así que no se juega.
roster-number-of = Número de { $name }

## Opciones.

roster-option-cost = Puntos
roster-cost-of = Puntos de { $name }
roster-or = o, en su lugar:
roster-alternative = + O, en su lugar…
roster-alternative-to = En lugar de { $name }
roster-limits = Sin límites
roster-limit-max = { $max } como mucho
roster-limit-per = { $some } de cada { $every }
roster-limit-all = Todas o ninguna
roster-limit-replaces = Sustituye a { $name }
roster-limit-added = Adicional
roster-option-max = Máximo por ejército
roster-option-per = { $some } de cada
roster-option-all = La llevan todas sus miniaturas, o ninguna
roster-option-replaces = Sustituye a
roster-replaces-usual = Lo habitual (un arma de fuego a otra)
roster-replaces-nothing = Nada

## La cuadrícula.

roster-paste = Puedes pegar un bloque de celdas de una hoja de cálculo.
roster-formulas = Las celdas con ƒ son fórmulas, y siguen tus cambios. Si escribes en una, la sustituyes.
roster-keep-value = Sustituirla por su último resultado, { $value }
roster-insert-row = Insertar una fila bajo la fila { $row }
roster-remove-row = Quitar la fila { $row }
roster-empty-row = Vaciar la fila { $row }
roster-row-removed = Se ha quitado lo que había en la fila { $row }.
roster-more-rows = Mostrar más filas
