## Lugares, y el marco de todo error.

error-line = { $file }, línea { $line }, columna { $column }
error-sheet = { $file }, hoja { $sheet }
error-row = { $table }, fila { $row }
error-cell = { $table }, fila { $row }, columna { $column }
error-typed = en `{ $words }`
error-help = ayuda: { $remedy }
error-note = nota: { $note }
error-first-of = Estos son los { $listed } primeros de { $found } errores.
error-interrupted = se interrumpió antes de que hubiera un resultado que mostrar

## Lo que presenta varios avisos de una misma clase. Le sigue su lista.

warning-unknown-rules = { $count } reglas no se juegan, porque no hay ninguna definida con esos nombres. Defínelas, o consulta `balazos list traits`:
    .page = { $count } reglas no se juegan, porque no hay ninguna definida con esos nombres. Defínelas, o usa las que vienen incluidas:
warning-unplayable-rules = { $count } reglas no se pueden jugar tal como están escritas, y se omiten:
warning-idle-traits = { $count } reglas no pueden aplicarse nunca:
warning-passed-over = { $count } datos sobre las listas de ejército no se entienden, y se pasan por alto:
warning-ignored-columns = Se ignoran { $count } columnas desconocidas de la hoja de tropas:
warning-skipped-rows = { $count } filas de la hoja de tropas no definen nada, y se saltan:
warning-unplayed-types = Los tipos de { $count } armas no aportan ninguna regla; ponlas en Disparos, Pesada o Reglas especiales:
warning-harmless = { $count } tropas no pueden herir a nadie:
warning-beyond-the-book = { $count } tropas se salen del margen del reglamento, de +0 a +4. Los atributos se suman a un dado, y cuanto más altos, mejor: mover 6" viene a ser +2, y una tirada de 5+ es +2:

## Los errores del sistema operativo.

system-not-found = no existe ese archivo o esa carpeta
system-denied = no hay permiso
system-full = el disco está lleno
