## Todo `--help`. Cada mensaje se busca por el nombre de una orden, un argumento o un encabezado.

help-default = { $text } [por defecto: { $value }]
help-heading-usage = Uso
help-heading-arguments = Argumentos
help-heading-options = Opciones
help-heading-scenario = Escenario
help-heading-battles = Batallas
help-heading-output = Salida
help-heading-compare = Comparar dos fuerzas
help-heading-invent = Inventar una tropa
help-heading-balance = Equilibrar un suplemento
help-heading-solo = Ajustar la dificultad de una partida en solitario
help-heading-tools = Archivos y herramientas

## Lo que representa a un valor.

help-value-command = ORDEN
help-value-options = OPCIONES
help-value-match = ENFRENTAMIENTO
help-value-roster = HOJA
help-value-file = ARCHIVO
help-value-dir = CARPETA
help-value-name = NOMBRE
help-value-level = NIVEL
help-value-kind = TIPO
help-value-what = QUÉ
help-value-text = TEXTO
help-value-percent = PORCENTAJE
help-value-low-high = MÍN..MÁX
help-value-force = FUERZA
help-value-troop = TROPA
help-value-troops = TROPAS
help-value-traits = REGLAS
help-value-troop-cost = TROPA=COSTE
help-value-path-value = RUTA=VALOR
help-value-path-values = RUTA=VALORES
help-value-name-force = NOMBRE: FUERZA
help-value-name-path-value = NOMBRE: RUTA=VALOR; ...
help-value-shell = INTÉRPRETE

## Argumentos que comparten varias órdenes. El mensaje propio de una orden prevalece sobre estos.

help-argument-help = Muestra la ayuda
help-argument-version = Muestra la versión
help-argument-lang = Inglés (English) o español [por defecto: el idioma del sistema]
help-argument-words = Un archivo de escenario, el nombre de uno incluido o dos fuerzas como "5 marines" "20 cultistas" [por defecto: marines-vs-cultists]
help-argument-roster = Tus tropas: una hoja de cálculo (CSV, TSV, XLSX u ODS) o un archivo TOML
help-argument-only = Solo estas tropas, como marine,cultista
help-argument-without = Deja fuera estas tropas
help-argument-no-printed = Deja fuera las tropas incluidas
help-argument-side = El bando de la tropa, si la tienen los dos
help-argument-traits = Reglas que probar a darle: `all` (todas) o nombres como "protección(5),duro" [por defecto: unas pocas, si el enfrentamiento tiene reglas especiales]
help-argument-tactics = Juega cada tropa por el procedimiento de PNJ, o busca antes las tácticas que le convienen [por defecto: `procedure`]
help-argument-rules = El juego: 60000-balazos (por defecto), 6-balazos o ludi-gladiatorum
help-argument-player = Hace del bando 1 o 2 el del jugador, con las reglas del libro para los PJ
help-argument-play = Cómo juegan los dos bandos: `procedure` (el procedimiento de PNJ), `skilled` (hábil) o `expert` (experto) [por defecto: hábil el bando del jugador; los demás, por el procedimiento]
help-argument-include = Añade una hoja de tropas, o un archivo TOML con tropas, armas, reglas caseras y mesa (se puede repetir)
help-argument-set = Cambia cualquier clave del escenario, como troops.marine.save=4 (se puede repetir)
help-argument-battles = Cuántas batallas librar (de cada variante): 1000000, 1e6, 1M o 250k
help-argument-precision = O sigue hasta conocer el resultado principal con este margen, como 0,1%
help-argument-estimate = Cuenta las victorias, o les descuenta la suerte de los dados, lo que pide menos batallas [por defecto: `counted` en `run`; si no, `adjusted`]
help-argument-seed = Los dados: la misma semilla da los mismos números
help-argument-threads = Cuántos hilos usar; los números no dependen de ello [por defecto: todos los núcleos]
help-argument-out = La carpeta del informe [por defecto: reports/<nombre>-<orden>-<huella>]
help-argument-no-report = No escribe la carpeta del informe
help-argument-details = Muestra también cómo se ha medido la respuesta
help-argument-json = Muestra un objeto JSON en lugar del texto
help-argument-quiet = No muestra el progreso, solo el resultado y los avisos

## Cada orden: qué hace, sus argumentos propios y lo que les sigue.

help-about-help = Muestra la ayuda de una orden

help-about-balazos = Libra millones de batallas de mesa para decir quién gana y qué igualaría las fuerzas. Juega a 6 Balazos, 60.000 Balazos y Ludi Gladiatorum, y no es oficial.
help-after-balazos =
    Ejemplos:
      balazos run
      balazos run "4 marines + marine con arma pesada" "20 cultistas"
      balazos even "5 marines" "? cultistas"
      balazos list

    `balazos ORDEN --help` tiene más ejemplos. La misma entrada y la misma semilla dan siempre los mismos números.

help-about-run = ¿Quién gana, cuántas veces, en cuánto tiempo y con qué bajas?
help-argument-run-expect = Termina con estado 1 si el porcentaje de victorias del primer bando queda fuera de este rango, como 45%..55%
help-after-run =
    Ejemplos:
      balazos run
      balazos run "4 marines + marine con arma pesada" "20 cultistas" --battles 100k
      balazos run marines-vs-cultists --player 1 --set table.terrain=dense
      balazos run --estimate adjusted --precision 0.1%
      balazos run "5 marines" "5 marines" --precision 0.5% --expect 45%..55%

help-about-replay = ¿Qué pasó en una batalla, dado a dado?
help-argument-replay-battle = Esta batalla del mismo ENFRENTAMIENTO y la misma semilla, contando desde 0
help-argument-replay-find = O busca una victoria (`win`), derrota (`loss`) o empate (`draw`) típicos del primer bando; `typical` es una batalla con el resultado más común
help-after-replay =
    Ejemplos:
      balazos replay marines-vs-cultists --find loss
      balazos replay "5 marines" "20 cultistas" --battle 41 --seed 7

    Se imprime el relato, y report.html, en la carpeta del informe, reproduce la batalla sobre su mapa.

help-about-odds = ¿Qué probabilidad exacta tiene un disparo, carga, poder o golpe?
help-argument-odds-first = Una tropa con su equipo, o una fuerza: "marine con pistola"
help-argument-odds-second = Su rival
help-argument-odds-out = Escribe además una carpeta de informe, con las tablas en CSV
help-after-odds =
    Ejemplos:
      balazos odds marine cultista
      balazos odds "marine con lanzallamas" exterminador --json
      balazos odds "4 marines + exterminador" "20 cultistas"
      balazos odds bueno mediocre --player 1
      balazos odds mirmillón tracio

help-about-compare = ¿Qué efecto tiene cada uno de estos cambios?
help-argument-compare-variant = Un nombre y lo que cambia, como "veteranos: troops.marine.shooting=2; troops.marine.save=4" (se puede repetir)
help-after-compare =
    Ejemplos:
      balazos compare marines-vs-cultists --variant "duros: troops.marine.save=4"
      balazos compare --variant "más: side.2.cultist.count=24" --variant "despejada: table.terrain=open"
      balazos compare --player 1 --variant "quietos: side.1.doctrine=hold"

help-about-tactics = ¿Cómo debe jugar cada bando, y cambia eso el veredicto?
help-after-tactics =
    Ejemplos:
      balazos tactics marines-vs-cultists
      balazos tactics "5 marines" "25 cultistas" --player 1
      balazos tactics retiarius-vs-secutor

    Cada bando se prueba por el procedimiento de PNJ, con las mejores tácticas y con juego hábil, diga lo que diga --play. Aquí --battles y --precision son los de cada porcentaje publicado, y la búsqueda crece con ellos.

help-about-value = ¿Cuánto vale cada atributo y cada pieza de equipo?
help-argument-value-troop = La tropa que valorar [por defecto: la más numerosa del primer bando, o del jugador]
help-argument-value-enemy = El enemigo cuyo número mide el valor [por defecto: el más numeroso]
help-after-value =
    Ejemplos:
      balazos value marines-vs-cultists --troop marine
      balazos value "20 cultistas" "5 marines" --troop cultista

help-about-tune = ¿Qué pequeño cambio en mi tropa alcanza el objetivo?
help-argument-tune-troop = La tropa que cambiar [por defecto: la más numerosa del primer bando, o del jugador]
help-argument-tune-target = Las victorias del bando de la tropa sobre todas las batallas, como 65% [por defecto: una lucha igualada, con tantas victorias como derrotas]
help-argument-tune-tolerance = A qué distancia del objetivo se da por bueno
help-argument-tune-max-changes = El máximo de cambios a la vez, de 1 a 8: cada uno es un paso de un atributo o una pieza de equipo
help-argument-tune-only = Cambia solo esto: `attributes` (atributos), `gear` (equipo), `traits` (reglas) o nombres como `save,shooting,pistol`
help-after-tune =
    Ejemplos:
      balazos tune marines-vs-cultists --troop marine --target 50%
      balazos tune "5 marines" "30 cultistas" --troop marine --only attributes

help-about-price = ¿Cuánto debe costar cada tropa?
help-argument-price-anchor = El coste que fija la escala [por defecto: marine=20; bueno=20 en 6 Balazos; mirmillón=20 en la arena]
help-argument-price-keep-costs = Conserva los costes que ya hay y calcula solo los que faltan
help-argument-price-gear = Calcula también el coste de cada opción que puede tomar una tropa
help-argument-price-points = Los puntos de tu ejército habitual; también se prueban la mitad y el doble [por defecto: lo que cuestan 8 marines]
help-after-price =
    Ejemplos:
      balazos price mis-tropas.csv
      balazos price mis-tropas.csv --gear
      balazos price mis-tropas.xlsx --keep-costs
      balazos price mis-tropas.csv --anchor cultista=10 --points 500
      balazos price --rules 6-balazos

    Junto a una hoja de tropas, las incluidas conservan su coste y fijan la escala. Aquí --battles cuenta por cada tropa (por defecto 20k) y --precision es una proporción de cada coste.

help-about-matrix = ¿Qué tropa, lista o facción gana a cuál?
help-argument-matrix-by = Qué se enfrenta: tropas, listas con nombre o facciones con sus mejores listas [por defecto: `troop`]
help-argument-matrix-army = Una lista que participa, en lugar de las que nombran los archivos (se puede repetir)
help-argument-matrix-points = Igualdad de puntos: más o menos estos por bando [por defecto: lo que cuestan 8 marines]
help-argument-matrix-figures = Igualdad de miniaturas: estas por bando
help-after-matrix =
    Ejemplos:
      balazos matrix
      balazos matrix mis-tropas.csv --no-printed --points 300
      balazos matrix mis-tropas.csv --by faction --points 200
      balazos matrix --army "Élite: 8 marine" --army "Horda: 29 cultistas"
      balazos matrix --rules ludi-gladiatorum --figures 1

    Las tropas se enfrentan a igualdad de puntos si todas tienen coste y, si no, a igualdad de miniaturas; también participan las incluidas. Las listas y las facciones se enfrentan por el procedimiento de PNJ y, otra vez, con juego hábil. Aquí --battles y --precision (por defecto 1%, o 2% con juego hábil) son los de cada emparejamiento.

help-about-army = ¿Cuáles son las listas legales más fuertes a tantos puntos?
help-argument-army-points = Lo máximo que puede costar una lista [por defecto: lo que cuesta la fuerza a batir, u 8 marines]
help-argument-army-faction = Solo listas de esta facción
help-argument-army-against = La fuerza o la lista a batir, o `random` para ejércitos al azar [por defecto: las listas más fuertes]
help-after-army =
    Ejemplos:
      balazos army --points 200
      balazos army mis-tropas.csv --points 200 --faction Orkos
      balazos army mis-tropas.csv --against "10 marine"
      balazos army costes/priced.csv --against random

    Las listas se hacen con las tropas de la hoja o, si no hay hoja, con las incluidas. Aquí --battles (por defecto 8192) son las batallas que confirman cada lista, y la búsqueda crece con ellas.

help-about-print = Prepara para imprimir un suplemento o la ficha de un escenario
help-argument-print-roster = Una hoja de tropas, un escenario o una campaña, o el nombre de uno incluido
help-argument-print-title = Cómo se titula [por defecto: su propio nombre]
help-after-print =
    Ejemplos:
      balazos print costes/priced.csv --title "Los Yermos de Ceniza" --out suplemento
      balazos print --rules 6-balazos
      balazos print last-stand
      balazos print road-to-sonora

help-about-even = ¿Cuántos hacen una lucha igualada, o la que yo quiero?
help-argument-even-target = Las victorias del primer bando sobre todas las batallas, como 65% [por defecto: una lucha igualada, con tantas victorias como derrotas]
help-argument-even-troop = De qué tropa buscar el número, si ninguna fuerza lleva "?" [por defecto: la más numerosa del segundo bando, o de los PNJ]
help-after-even =
    Ejemplos:
      balazos even "5 marines" "? cultistas"
      balazos even "5 marines" "? cultistas" --player 1 --target 65%
      balazos even marines-vs-cultists --troop marine

help-about-sweep = ¿Cómo cambian las probabilidades con uno o dos ajustes?
help-argument-sweep-vary = Un ajuste y sus valores: 10..30, 10..30:5 (de 5 en 5) o a,b,c. Una vez da una curva; dos, un mapa de calor
help-after-sweep =
    Ejemplos:
      balazos sweep marines-vs-cultists --vary side.2.cultist.count=10..30
      balazos sweep --vary table.terrain=open,light,medium,dense
      balazos sweep --vary side.2.cultist.count=10..40:5 --vary troops.marine.save=0..4

help-about-campaign = ¿Gana la banda, cuánto dura y cómo mejora?
help-argument-campaign-file = Un archivo de campaña, o el nombre de una incluida (mira `balazos list campaigns`)
help-argument-campaign-battles = Cuántas veces jugar la campaña entera: 100000, 1e5 o 100k [por defecto: 50k por el procedimiento de PNJ, y menos con juego hábil]
help-after-campaign =
    Ejemplos:
      balazos campaign road-to-sonora
      balazos campaign hive-purge --campaigns 10k --set band.play=procedure
      balazos new mi-campana.toml --from road-to-sonora
      balazos campaign mi-campana.toml --set "scenario.2.enemy=6 mediocre"

help-about-new = Escribe un escenario o una hoja de tropas para empezar
help-argument-new-file = Un archivo nuevo: .toml para un escenario, o .xlsx o .csv para una hoja de tropas [por defecto: muestra un escenario]
help-argument-new-from = Copia un escenario, una campaña o una hoja de tropas de los incluidos (mira `balazos list`)
help-after-new =
    Ejemplos:
      balazos new mi-batalla.toml
      balazos new mis-tropas.xlsx
      balazos new mi-tiroteo.toml --rules 6-balazos
      balazos new mi-escuadra.toml --from last-stand
      balazos new mi-campana.toml --from road-to-sonora

help-about-check = ¿Está bien mi escenario o mi hoja, y es legal mi lista?
help-argument-check-words = Un escenario, una hoja de tropas, una campaña o un archivo de tropas; o una o dos fuerzas
help-argument-check-points = Lo máximo que puede costar una lista legal
help-argument-check-quiet = Muestra solo los avisos y los errores
help-after-check =
    Ejemplos:
      balazos check mi-batalla.toml
      balazos check mis-tropas.xlsx
      balazos check "5 marines" "3 berserker" --include homebrew
      balazos check "4 marine + marine con retropropulsor" --points 100

help-about-list = Muestra los escenarios, tropas, armas y reglas incluidos
help-argument-list-what = Solo `scenarios` (escenarios), `campaigns` (campañas), `rosters` (hojas de tropas), `troops` (tropas), `weapons` (armas), `traits` (reglas), `armour` (armaduras) u `options` (opciones)
help-after-list =
    Ejemplos:
      balazos list
      balazos list scenarios
      balazos list weapons --rules 6-balazos
      balazos list traits
      balazos list troops --include homebrew

help-about-rerun = Repite un estudio guardado y muestra qué ha cambiado
help-argument-rerun-folder = La carpeta de un informe, o su study.toml
help-argument-rerun-set = Cambia cualquier clave del escenario y da una tabla del antes y el después (se puede repetir)
help-argument-rerun-estimate = Cuenta las victorias, o les descuenta la suerte de los dados [por defecto: como el estudio guardado]
help-argument-rerun-seed = Otros dados que los del estudio guardado
help-after-rerun =
    Ejemplos:
      balazos run --battles 50k --out primer-intento
      balazos rerun primer-intento
      balazos rerun primer-intento --set troops.marine.save=4

help-about-bench = ¿Qué velocidad tiene este ordenador?
help-argument-bench-words = Un archivo de escenario, el nombre de uno incluido o dos fuerzas
help-after-bench =
    Ejemplos:
      balazos bench
      balazos bench marines-vs-cultists --threads 4

help-about-completions = Genera el autocompletado para un intérprete de órdenes
help-argument-completions-shell = bash, zsh, fish, powershell o elvish
help-after-completions =
    Ejemplos:
      mkdir -p ~/.local/share/bash-completion/completions
      balazos completions bash > ~/.local/share/bash-completion/completions/balazos
      mkdir -p ~/.config/fish/completions
      balazos completions fish > ~/.config/fish/completions/balazos.fish
      balazos completions powershell | Out-String | Invoke-Expression

    En PowerShell dura hasta que se cierra la ventana. Para conservarlo, pon la línea en tu perfil.
