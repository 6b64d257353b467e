## Hojas de cálculo que no se pueden leer.

input-open-quote = aquí se abren unas comillas que no se cierran
input-open-quote-help = ciérralas, o quítalas
input-cell-date = esta celda contiene una fecha o una hora ({ $text })
input-cell-date-help = las hojas de cálculo convierten en fecha lo que parece 1/2 o 3-4: da formato de texto a la celda, y vuelve a escribirlo
    .page = las hojas de cálculo convierten en fecha lo que parece 1/2 o 3-4: vuelve a escribirlo
input-cell-error = esta celda contiene el error { $text }
input-cell-error-help = corrige su fórmula, o escribe el valor
input-cell-uncalculated = esta fórmula no se ha calculado nunca
input-cell-uncalculated-help = abre el archivo en una hoja de cálculo, recalcúlalo (Ctrl+Alt+F9 en Excel, Ctrl+Mayús+F9 en LibreOffice) y guárdalo
input-uncalculated = (una fórmula sin calcular)
input-sheet-too-large = la hoja { $name } es demasiado grande para una hoja de tropas
input-sheet-too-large-help = el límite es de { $rows } filas de { $columns } columnas; borra cualquier celda suelta que quede más allá, u oculta la hoja
input-roster-too-large = esto es demasiado grande para una hoja de tropas
input-roster-too-large-help = el límite es de { $rows } filas de { $columns } columnas
input-damaged = esta hoja de cálculo no se puede leer: está dañada, tiene contraseña o es otra clase de archivo
input-damaged-help = vuelve a guardarla como XLSX, ODS o CSV
input-unpacked-too-large = descomprimido, esto supera el límite de { $limit } MB

## Encabezados.

input-headings-doubtful = estos encabezados no bastan para distinguir tropas de { $gear ->
    [weapons] armas
    [traits] reglas
    [limits] límites
   *[other] armaduras
}: { $unknown }
input-headings-doubtful-help = { $headings }; si no son tropas, escribe { $gear } sobre sus nombres
input-read-for = se ha leído para { $game }
input-no-troops = no hay tropas bajo los encabezados
input-no-headings = no se ha encontrado ninguna fila de encabezados
input-no-headings-because = no se ha encontrado ninguna fila de encabezados: { $unknown }
input-no-headings-help = { $headings }; `balazos new tropas.xlsx` escribe una hoja de tropas de la que partir
    .page = { $headings }; o parte de la hoja de tropas de ejemplo
input-headings-unknown = { $game }, el juego que se ha probado, no conoce { $headings }
input-troop-headings = las tropas tienen una columna llamada Nombre (o name) y cualquiera de { $keys }; --rules elige otro juego
    .page = las tropas tienen una columna llamada Nombre (o name) y cualquiera de { $keys }; cada juego tiene las suyas
input-column-twice = esta columna y la columna { $column } ({ $heading }) dan las dos { $key }
input-column-twice-help = quita una, o cámbiale el nombre
input-column-twice-read = { $problem }; donde las dos tienen algo, se lee aquella.
input-column-hidden = esta columna está oculta, y se lee de todos modos.
input-column-no-heading = esta columna no tiene encabezado, y se ignora.
input-heading-misspelt = no se conoce el encabezado { $heading }
input-heading-misspelt-help = ¿querías decir { $meant }? Si no, ponle a la columna un encabezado que se le parezca menos
input-column-ignored = esta columna no se conoce, y se ignora.
input-column-ignored-hint = esta columna no se conoce, y se ignora; { $hint }

## Filas y celdas.

input-sheet-ignored = { $file }: la hoja { $sheet } no tiene fila de encabezados, y se ignora.
input-two-rows = { input-two-items }; mira también la fila { $row }
input-two-rows-on-sheets = { input-two-items }; mira también la hoja { $sheet }, fila { $row }
input-two-rows-help = cambia un nombre, o quita una fila
input-hidden-sheets = { $file }: { $count } { $count ->
    [one] hoja oculta queda
   *[other] hojas ocultas quedan
} sin leer.
input-hidden-rows = { $file }: { $count } { $count ->
    [one] fila oculta o filtrada queda
   *[other] filas ocultas o filtradas quedan
} fuera; para que se lea una fila, muéstrala o quita el filtro.
input-more-notes = Se ignoran { $more } filas, columnas u hojas más de esa hoja de tropas.
input-tactics-unplayed = las tácticas { $tactics } no se juegan; escríbelas como "charge never, move hold, deploy back".
input-row-skipped = la fila de { $text } no es { input-an-item }, y se salta.
input-no-name = { input-the-item } de esta fila no tiene nombre
input-no-name-help = ponle nombre, o vacía la fila
input-row-too-long = esta fila tiene más celdas que encabezados
input-row-too-long-help = pon entre comillas la celda que contenga el separador, o une las armas con +
input-does-not-shoot = { $name } no tiene disparo ni arma, así que no dispara.
input-usual-gun = { $name } no indica ningún arma, así que lleva el arma de fuego normal; escribe ninguna para quitársela.
input-type-unplayed = el tipo { $kind } no aporta ninguna regla; ponlas en Disparos, Pesada o Reglas especiales.
input-may-shoot = nada dice si { $name } dispara
input-may-shoot-help = en Alcance escribe sus pulgadas, o cualquiera; o Cuerpo a cuerpo, si no dispara
input-plus-pierces = ningún arma tiene FP negativo, así que uno positivo perfora; si un positivo mejora la salvación, escribe en negativo los que perforan.
input-plus-helps-save = otras armas perforan con FP negativo, así que esta suma { $ap } a la salvación de su blanco.
