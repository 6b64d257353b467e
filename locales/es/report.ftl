## Lo que tiene todo informe, en la terminal, la página y el resumen.

report-partial = PARCIAL: interrumpido tras { $count } { $count ->
    [one] batalla
   *[other] batallas
}.
report-effort = { $count } { $count ->
    [one] batalla
   *[other] batallas
}, semilla { $seed }{ $adjusted ->
    [yes] , descontada la suerte.
   *[no] .
}
report-details = Cómo se ha medido
report-details-hint = Añade --details para ver cómo se ha medido.
    .page = El informe dice cómo se ha medido.
report-warning = Aviso:
report-results = Resultados
report-interval = (intervalo 95%)
report-flag = { $flag ->
    [yes] sí
   *[no] no
}
report-more-rows = … y { $count } { $count ->
    [one] fila
   *[other] filas
} más en { $file }.csv
report-download = Descargar:
report-rerun = «balazos rerun study.toml» vuelve a dar los mismos números.
    .page = El archivo study.toml guarda la pregunta, para poder repetirla.
report-back = Volver al informe
report-scroll = Desliza a un lado para ver el resto de la mesa.
report-heat-axes = { $scale }. Filas: { $down }. Columnas: { $across }. Desliza a un lado para ver más columnas.
