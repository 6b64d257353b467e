## Lo que solo dice el programa: su consola, su barra de progreso y su carpeta de informes.

cli-error = error:
cli-warning = aviso:
cli-note = nota:
cli-cannot-print = no se puede escribir en la salida estándar: { $cause }
cli-fought = { battles } en { $time }
cli-setting-up = ; preparando { $next } de { $total }
cli-time-left = ; tiempo restante: { $time }
cli-many-battles = este estudio es grande: unas { battles }, que pueden llevar horas. { cli-stop-or-shrink }
cli-long-wait = este estudio es grande: quedan cerca de { $time }. { cli-stop-or-shrink }
cli-stop-or-shrink = Ctrl-C lo detiene; pide menos --battles, una --precision menos fina o menos variantes.
cli-report-at = Informe: { $page }
cli-would-replace = el informe sustituiría a { $file }, que es tuyo o se ha editado
cli-would-replace-help = indica otra carpeta con --out, o mueve ese archivo
cli-other-study = { $folder } contiene el informe de otro estudio, hecho con `balazos { $command }`
cli-other-study-help = indica otra carpeta con --out, como { $example }
cli-not-a-folder = { $path } no es una carpeta
cli-cannot-report = no se puede escribir el informe en { $folder }: { $cause }
cli-unfit-folder-help = indica otra carpeta con --out, o usa --no-report
cli-failed-save-help = cierra los programas que tengan abiertos sus archivos, libera espacio o indica otra carpeta con --out
cli-in-the-way = { $file } estorba
cli-cannot-replace = { $file } no se puede sustituir, así que no se ha cambiado nada: { $cause }
cli-unexpected-rate = el primer bando ganó el { $rate } de las batallas, fuera de lo esperado: del { $low } al { $high }

## `new`

cli-new-sheet = Tropas
cli-new-unsaved = Para guardarlo, indica un archivo: balazos new mi-batalla.toml
cli-new-written = Se ha escrito { $file }. Edítalo y prueba: balazos check "{ $file }"
cli-new-wrong-kind = esto no se puede escribir como archivo .{ $extension }
cli-new-wrong-kind-help = un escenario es .toml y una hoja de tropas es .xlsx o .csv, que luego puedes guardar como .ods desde tu hoja de cálculo
cli-new-exists = { $file } ya existe, y se deja como está
cli-new-exists-help = elige otro nombre
cli-new-cannot-write = no se puede escribir { $file }: { $cause }

## `bench`

cli-bench-debug = esta es una compilación de depuración, mucho más lenta; compila con --release
cli-bench-measuring = Midiendo. No uses el ordenador durante unos segundos.
cli-bench-one-thread = Con un hilo
cli-bench-adjusted = Un porcentaje de victorias a ±{ $margin }, sin la suerte
cli-bench-counted = Un porcentaje de victorias a ±{ $margin }, contado
cli-bench-battles-a-second = Batallas por segundo
cli-bench-activations-a-second = Activaciones por segundo
cli-bench-battle = Una batalla
cli-bench-floor = Suelo de dados (300 dados)
cli-bench-floors = Una batalla, en suelos de dados
cli-bench-set-up = Preparación de { $count } { $count ->
    [one] disposición
   *[other] disposiciones
}
cli-bench-set-up-time = { $time } ms, tanto como { battles }
cli-bench-whole-runs = Ejecuciones enteras, con su preparación
cli-bench-threads = Hilos
cli-bench-speedup = Veces un hilo
