## El registro de un estudio, y `rerun`.

saved-cannot-record = no se pueden guardar las opciones: { $cause }
saved-missing = no se puede leer { $file }: ese archivo no existe
saved-unreadable = no se puede leer { $file }: { $cause }
saved-not-a-record = no se puede leer { $file }: no es el registro de un estudio
saved-give-folder = indica la carpeta de un informe, como las que hay en reports/
    .page = abre el study.toml de un informe
saved-bad-option = { $file }, en [study.options]: { $cause }
saved-damaged-help = deja su tabla [study] como se escribió
saved-other-engine = { $file } se libró con el motor { $then } (balazos { $version }) y este es el motor { $now }, así que la misma semilla puede dar otros números
saved-unknown-command = { $file } guarda la orden "{ $command }", que esta versión no sabe repetir
saved-unknown-command-help = instala una versión más reciente de balazos
    .page = usa una copia más reciente de esta página
saved-same = Los números son los mismos que en el estudio guardado.
saved-changes = Antes y después
saved-changes-of = Antes y después de { $settings }
saved-result = Resultado
saved-before = Antes
saved-after = Después
saved-beyond-noise = Más que azar
saved-nothing-common = Este estudio y el guardado no tienen ningún resultado en común.
saved-nothing-moved = Desde el estudio guardado, nada ha cambiado más de lo que explica el azar.
saved-moved = Desde el estudio guardado, { $moved } de { $count } { $count ->
    [one] resultado
   *[other] resultados
} { $moved ->
    [one] ha
   *[other] han
} cambiado más de lo que explica el azar.
saved-method = El cambio de un porcentaje va en puntos porcentuales. Su intervalo trata los dos estudios como independientes, así que peca de ancho; «balazos compare» los empareja batalla a batalla.
    .page = El cambio de un porcentaje va en puntos porcentuales. Su intervalo trata los dos estudios como independientes, así que peca de ancho.
