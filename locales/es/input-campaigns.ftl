## Archivos de campaña.

input-one-game-help = una campaña es de un solo juego, el que indica `rules` al principio de su archivo
input-arena-campaign = Ludi Gladiatorum no tiene campañas
input-arena-campaign-help = son de 6 Balazos y de 60.000 Balazos
input-chapter-not-scenario = { $file } no es un escenario
input-chapter-not-scenario-help = un escenario tiene dos tablas [[side]]; las tropas solas van en include
input-chapter-other-game = { $file } es de { $game }
input-set-side-help = escribe, por ejemplo, band.play, band.doctrine o scenario.2.enemy.cultist.count
input-set-battles-help = `campaigns` es el número de veces que se juega
input-set-file-help = indica el archivo del escenario en la propia campaña
input-not-in-campaign = esto no se puede ajustar en una campaña
input-no-enemy = este escenario no tiene enemigo
input-no-enemy-help = añade una línea como enemy = "5 bueno", o indica un escenario con file = "..."
input-band-is-player = la banda es siempre el bando del jugador
input-band-is-player-help = quita esta clave
input-the-band = La banda
input-band-cells = este escenario tiene { $cells } { $cells ->
    [one] casilla
   *[other] casillas
} para una banda de { $placed }
input-band-cells-help = en el [[scenario]] de la campaña, pon en `at` una casilla por cada PJ, o at = [] para desplegar en la zona
input-not-campaign = esto no es una campaña
input-not-campaign-help = una campaña tiene una tabla [band] y varias [[scenario]], que pueden nombrar archivos de escenario; `balazos list campaigns` muestra algunas que copiar con `balazos new ARCHIVO --from NOMBRE`
    .page = una campaña tiene una tabla [band] y varias [[scenario]]; parte de una de las incluidas
input-campaign-player = --player no sirve en una campaña
    .page = en una campaña no se elige el bando del jugador
input-campaign-player-help = quítalo: la banda es siempre el bando del jugador
input-no-band = esta campaña no tiene banda
input-no-band-help = añade una tabla [band], con una línea como force = "4 bueno"
input-own-tables = cada escenario en su mesa
input-campaign-mission = misión casera en { $scenario }: { $terms }
input-scenario-brackets = empieza cada batalla con [[scenario]], entre corchetes dobles
input-no-scenarios = esta campaña no tiene escenarios
input-too-many-battles = esta campaña tiene más batallas que el límite de { $limit }
input-same-everywhere = { $key } es igual en todos los escenarios
input-same-everywhere-help = empieza la RUTA por { $key }
input-scenario-path-help = escribe, por ejemplo, scenario.2.enemy o scenario.2.table.terrain
input-scenario-number = el número del escenario
input-no-such-scenario = no existe el escenario { $name }
input-several-scenarios = hay varios escenarios que se llaman { $name }
input-give-number = indica su número
input-or-number = { $remedy } (también vale su número)
input-band-too-large = la banda tiene más PJ que el límite de { $limit }
input-two-games = este escenario es de { $own }, y el primero, de { $other }
input-band-differs = aquí la banda no es la misma que en el primer escenario
input-band-differs-help = un escenario cambia una tropa de la banda: haz ese cambio al principio de la campaña, o ponle otro nombre a la tropa del enemigo
