odds = Probabilidades
odds-battles = { $battles ->
    [one] 1 batalla
   *[other] { $battles } batallas
}{ $state ->
    [running] {" "}por ahora
    [stopped] , sin terminar
   *[done] {""}
}
odds-draws = { $draws } de empates
odds-none = No se ha librado ninguna batalla.
odds-mistake = Sin probabilidades: { $mistake }
pin = Fijar
pin-again = Fijar estas
pin-about = Deja estas probabilidades a la vista, y mira qué les hace cada cambio.
pin-remove = Soltar
pinned-waiting = Fijado en { $was }: { $first } contra { $second }
pinned-change = { $call ->
    [up] Sube del { $was } al { $now }.
    [down] Baja del { $was } al { $now }.
   *[unclear] Del { $was } al { $now }, que puede ser suerte.
} Fijado: { $first } contra { $second }

questions-more = Más preguntas…
ask = Preguntar
question-run = ¿Quién gana?
about-run = Las probabilidades, las bajas y cuánto dura.
question-even = ¿Cuántos lo igualan?
about-even = Busca la cantidad que iguala el enfrentamiento, o que da la probabilidad de ganar que quieras.
question-replay = Ver una batalla
about-replay = Una batalla sobre su mapa, dado a dado. Cada vez es otra.
question-tactics = ¿Aguanta el buen juego?
about-tactics = Repite el enfrentamiento con las mejores tácticas de cada bando, y con juego hábil.
question-value = ¿Cuánto vale cada atributo?
about-value = Da a una tropa un paso más de cada atributo, y cada pieza de equipo, de uno en uno.
question-tune = ¿Qué retoque lo iguala?
about-tune = Busca los mínimos cambios en una tropa que igualan el enfrentamiento.
question-sweep = ¿Cómo cambian las probabilidades?
about-sweep = Las probabilidades con más o menos miniaturas, otro terreno o más tiempo.
question-odds = Un solo ataque
about-odds = Las probabilidades exactas de un disparo, una carga o un golpe, sin tirar dados.
question-handout = Imprimir el escenario
about-handout = Una hoja para la mesa: la misión, el mapa, las fuerzas y sus reglas.
question-campaign = ¿Hasta dónde llega una banda?
about-campaign = Juega muchas veces una campaña entera. Para cambiarla, ábrela en Tus tropas.
question-any = Otra cosa
about-any = Cualquier orden del programa Balazos.
question-price = ¿Cuánto deben costar?
about-price = Calcula el coste de tus tropas en la escala de las de serie, con batallas entre ejércitos mixtos.
question-factions = ¿Están equilibradas las facciones?
about-factions = Busca la mejor lista de cada facción y las enfrenta entre sí.
question-army = La mejor lista
about-army = Busca el ejército legal más fuerte para esos puntos.
question-matrix = ¿Quién gana a quién?
about-matrix = Enfrenta cada tropa a todas las demás, a igualdad de puntos.
question-print = Imprimir
about-print = Las páginas de un suplemento: perfiles, costes, opciones y reglas.
about-match = { $name } ({ $first } contra { $second })
about-built-in = las tropas de serie de { $game }

obstacle-expert = El juego experto es demasiado lento para esta pregunta. Pon el nivel de juego en Hábil.
obstacle-nothing-to-vary = Este enfrentamiento tiene un mapa dibujado y casillas fijas para todas sus miniaturas, así que no hay nada que variar.
obstacle-own-profiles = Hace falta en cada bando una tropa que no tenga atributos ni reglas propios en este enfrentamiento.
obstacle-factions = Hacen falta al menos dos facciones. Da una facción a cada una de tus tropas, o abre un ejemplo.

option-battles = Batallas
option-level = Nivel de juego
option-level-skilled = Hábil (tarda minutos)
option-care = Precisión
care-quick = Rápida
care-full = Completa, más lenta
option-count = Cantidad que buscar
option-row = { $count } × { $name } ({ $side })
option-target = % de victorias de { $side }
option-target-fair = igualado
option-troop = Tropa
option-troop-of = { $name } ({ $side })
option-show = Mostrar
replay-typical = Una típica
replay-win = Una victoria de { $side }
replay-draw = Un empate
replay-watch = Ver
option-setting = Qué variar
sweep-count = La cantidad de { $row }
option-attacker = Una de estas
option-defender = Contra una de estas
option-campaign = Campaña
option-price = Calcular
price-troops = Todas las tropas
price-missing = Las que no tienen coste
price-gear = Tropas y opciones
option-table = Mesa
option-table-usual = La habitual
option-table-match = La de { $name }
option-points = Puntos
option-points-usual = habitual
option-faction = Facción
option-faction-any = Cualquiera
option-against = Contra
against-strongest = Las listas más fuertes
against-random = Ejércitos al azar
any-command = Orden
any-files = El enfrentamiento que ves se llama { $file }, y tus archivos van por su propio nombre.
any-unclosed = Faltan unas comillas de cierre.
any-help = Qué admite esta orden

answer = Respuesta
answer-outdated = Esta respuesta es para { $about }, antes de tus últimos cambios. Vuelve a preguntar para ponerla al día.
answer-other-language = Vuelve a preguntar para tener esta respuesta en español.
answer-stopped = Se ha detenido antes de que hubiera nada que contar.
answer-command = Lo mismo con el programa Balazos
progress = Progreso
progress-setting-up = Preparando la mesa…
progress-battles = { $fought } de { $expected } batallas.
left-seconds = Quedan unos { $seconds } segundos.
left-minutes = Quedan unos { $minutes } minutos.
left-hours = Quedan unas { $hours } horas.
stop = Detener
stop-now = Detener sin informe
report = Informe
report-save = Guardar este informe

count-take = Poner { $count } × { $name }
count-taken = El enfrentamiento tiene ahora { $count } × { $name } en lugar de { $old }.
costs-use = Usar estos costes
costs-used = Estos costes ya están en { $files }.
costs-unchanged = Tus tropas ya tienen estos costes.
list = Lista
list-field = Jugarla como bando { $number }
list-fielded = La lista es ahora el bando { $number } de { $name }.
print-prepare = Preparar las páginas
print = Imprimir estas páginas
