page-title = Balazos: un simulador de equilibrio
footer = Simulador no oficial de 6 Balazos y 60.000 Balazos, de José Manuel Ordás Miguélez, y de Ludi Gladiatorum, de Doors Under Mountain. Nada de lo que abras o escribas sale de este dispositivo.
views = Vistas
view-match = Enfrentamiento
view-questions = Preguntas
view-troops = Tus tropas
undo = Deshacer
redo = Rehacer
close = Cerrar
search = Buscar
search-nothing = No hay nada con ese nombre.
remove = Quitar { $name }
removed = Se ha quitado { $name }.
drop = Suelta una hoja de tropas, un escenario o tu trabajo guardado
text-line = Línea { $line }: { $mistake }

too-slow = Esto tarda demasiado en leerse.
engine-unsupported = Este navegador no puede ejecutar el simulador. Usa un Chrome, Edge, Firefox o Safari de 2023 o posterior.
engine-failed = El simulador ha fallado, quizá por falta de memoria. Prueba con una mesa más pequeña o con menos miniaturas. ({ $cause })

files-none = Aún no tienes tropas propias para { $game }. Inventa una, o suelta aquí una hoja de cálculo (XLSX, ODS o CSV) con una tropa en cada fila. Después podrás ponerlas en la mesa y calcular su coste.
files-invent = Inventar una tropa
files-open = Abrir un archivo…
files-example = Abrir un ejemplo
files-rosters = Hojas de tropas
files-campaigns = Campañas
files-used-in = Se usa en
files-set-aside = Ningún juego
files-not-in-use = Estas tropas no se están usando en { $game }.
files-download = Descargar
files-original = Descargar el original
files-remove = Quitar
files-as-read = Cómo se ha leído
files-questions = Preguntas sobre tus tropas
files-to-questions = Costes, equilibrio, listas e impresión
file-replaced = Se usa el nuevo { $name }. El que tenías se guarda como { $old }, y queda apartado.
file-other-game = { $name } es de { $game }, así que la página ha pasado a ese juego. Tus otros enfrentamientos se conservan.
file-unknown-kind = { $name } no es una hoja de tropas, un escenario ni un trabajo guardado. Guarda la hoja de tropas como XLSX, ODS o CSV.

share = Guardar
share-title = Guardar y compartir
work-all = Todo tu trabajo
work-kept = Este navegador conserva tus enfrentamientos y archivos sobre la marcha, pero puede olvidarlos. Un archivo es seguro, y se abre en cualquier copia de esta página.
work-save = Guardarlo todo en un archivo
work-open = Abrir un trabajo guardado…
work-failed = Este navegador no puede conservar tus últimos cambios: su almacenamiento está lleno o desactivado. Guarda tu trabajo antes de cerrar la página.
work-opened = Se ha añadido { $name } a tu trabajo: { $matches ->
    [one] 1 enfrentamiento
   *[other] { $matches } enfrentamientos
} y { $files ->
    [one] 1 archivo
   *[other] { $files } archivos
}.
work-unreadable = { $name } está dañado, o no se guardó con esta página.
work-too-new = Esto se hizo con un Balazos más reciente. Consigue la última página para abrirlo.
work-old-unreadable = No se ha podido leer el trabajo que guardó una versión anterior de esta página. Se ha dejado como estaba.

link-share = Compartir este enfrentamiento
link-holds = El enlace contiene el enfrentamiento y todas las celdas visibles de las hojas de tropas que usa.
link-from-disk = Empieza por la ruta de esta página en tu dispositivo, así que quien lo reciba necesita una copia de la página y pegar el enlace aquí abajo.
link-own = Enlace a este enfrentamiento
link-copy = Copiar
link-copied = Copiado
link-not-copied = El navegador no ha querido copiarlo. Selecciona el enlace y cópialo tú.
link-too-large = Tus hojas de tropas son demasiado grandes para un enlace. Envía el archivo guardado.
link-open-title = Abrir el enlace de otra persona
link-paste = Pégalo aquí
link-pattern = Un enlace completo hecho con esta página
link-open = Abrir
link-damaged = Este enlace está dañado o incompleto. Pídelo otra vez y cópialo entero.
link-banner = Esta es tu copia del enfrentamiento de un enlace. Sus hojas de tropas se guardan aparte de las tuyas.
link-adopt = Juntarlo con lo mío
link-leave = Volver a lo mío
