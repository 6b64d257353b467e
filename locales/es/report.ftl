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
report-range = { $low } a { $high }
report-out-of = de
report-too-large = { $name } (demasiado grande para esta página: está en la carpeta del informe)
    .page = { $name } (demasiado grande para esta página)
report-credit = Simulado con balazos { $version }, una herramienta no oficial. Los intervalos son del 95%.
report-print-hint = Para tenerlo en papel o en PDF, imprímelo desde el navegador (Ctrl+P).

## Sus archivos.

report-cannot-write = no se puede escribir { $file }.csv: { $error }
report-cannot-draw = no se puede dibujar un gráfico: { $error }
report-cannot-record = no se puede guardar el estudio: { $error }
report-newer-format = { $origin } tiene el formato { $format }, y esta versión lee hasta el formato { $most }
report-newer-format-help = instala una versión más reciente de Balazos
report-not-a-record = { $origin } no es el registro de un estudio: { $error }
report-not-a-record-help = indica una carpeta escrita por Balazos, con su study.toml tal como quedó

## Gráficos.

plot-within-noise = puede ser azar
plot-first-bars = Se muestran las primeras { $shown } barras de { $count }.
plot-binned = { $axis }, { $width } por barra
plot-open-ended = { $axis } (última barra: { $from } o más)
plot-undrawn-letters = En esta imagen faltan letras o están desordenadas. Abre { $svg } para leerlas.

## La leyenda de un mapa.

map-solid = macizo
map-obstacle = obstáculo
map-rough = abrupto
map-pit = pozo
map-exit = salida
map-marker = marcador
map-near-marker = su radio
map-zone = zona de { $side }
