## Lo que ambos juegos dicen de las tropas y de sus cambios.

game-no-traits = este juego no tiene reglas especiales
game-no-traits-help = quita --traits
    .page = pregunta sin reglas especiales
game-naive-arena = resistencia + puntos de equipo
game-campaign-battle = batalla { $number }: { $first } contra { $second }
game-without = sin { $gear }
game-in-place-of = en vez de { $gear }
game-trait = regla
game-second = { $weapon } en cada mano
game-swap-for = en vez de { $gear }
game-caveat-skirmish = El equipo se valora tal como lo usa el procedimiento de PNJ, y un buen jugador puede sacarle más partido. Un arma de disparo sustituye a la de la tropa, y una pesada le da su perfil con arma pesada.
game-caveat-arena = El equipo se valora tal como lo usa el procedimiento de los luchadores, que es nuestro y no del reglamento. Un arma nueva se usa con la competencia de la que sustituye, y una pieza de armadura vale más allí donde el enemigo apuntaría.
game-find-draw = «balazos replay --find draw» muestra uno.
    .page = Mira un empate para ver por qué.
game-cap-fixed = nunca se mueve
game-cap-mount = su montura marca el paso
game-cap-no-gun = no tiene arma de disparo
game-cap-six-hits = un 6 siempre acierta
game-cap-never-hits = nunca puede acertar
game-cap-one-fails = un 1 siempre falla
game-cap-cover = no gana nada a cubierto
game-cap-open = no pierde nada al descubierto
game-cap-melee = las armas suman +2 como mucho
game-heavy-gained = perfil con arma pesada
game-heavy-lacking = no tiene perfil con arma pesada
game-heavy-kept = conserva su perfil con arma pesada

## Órdenes a una tropa, según la clave y el valor de una táctica.

advice-charge-procedure = cargar según el procedimiento de PNJ
advice-charge-never = no cargar nunca
advice-charge-advantage = no cargar con desventaja
advice-charge-always = cargar siempre
advice-move-advance = avanzar
advice-move-hold = mantener la posición
advice-move-cover = ponerse a cubierto
advice-move-kite = disparar y retroceder
advice-move-rush = correr a cargar
advice-deploy-random = desplegarse en cualquier sitio
advice-deploy-front = desplegarse delante
advice-deploy-back = desplegarse detrás
advice-deploy-cover = desplegarse a cubierto
advice-deploy-together = desplegarse en grupo
advice-deploy-spread = desplegarse en orden abierto
advice-deploy-line = desplegarse en línea
advice-deploy-behind = desplegarse tras un compañero
advice-objective-play = ir a por la misión
advice-objective-ignore = ignorar la misión
advice-style-adaptive = defenderse cuando compense
advice-style-aggressive = luchar con estilo agresivo
advice-style-balanced = luchar con estilo equilibrado
advice-style-defensive = luchar a la defensiva
advice-approach-wary = guardar las distancias hasta poder golpear bien
advice-approach-rush = lanzarse al ataque
advice-aim-adaptive = elegir localización cuando compense
advice-aim-never = no elegir nunca localización
advice-aim-always = elegir siempre localización

## Lo que se dice a los jugadores para montar un escenario en una mesa de verdad.

setup-allies = Aliados, que actúan como PNJ.
setup-wipe-out = Misión: eliminar al enemigo.
setup-no-player = Ningún bando usa las reglas de los PJ.
setup-last-fighter = Gana el bando del último luchador que quede en pie.
setup-leader = { $count ->
    [one] El líder.
   *[other] Una de estas miniaturas es el líder.
}
setup-target = { $count ->
    [one] El objetivo.
   *[other] Una de estas miniaturas es el objetivo.
}
setup-arrive = Refuerzos: llegan en el turno { $turn }.
setup-arrive-on-roll = Refuerzos: a partir del turno { $turn }, llegan con { $on }+ en 1D6.
setup-reinforcements = Los refuerzos entran por la zona de su bando, salvo que el mapa les dé un sitio.
setup-mission = Misión: { $mission }. Cuentan los turnos de ambos bandos.
setup-markers = Controla un marcador el bando que tenga más miniaturas en pie cerca de él. La igualdad es empate, y eliminar al enemigo también da la victoria.
setup-prevent = El otro bando gana si lo impide. Eliminar al enemigo también da la victoria.
setup-player = El bando de los PJ es { $side }.
setup-size = La mesa mide { $width }" por { $depth }".
setup-example = Este terreno es solo un ejemplo de su clase.
setup-arena-size = La arena mide { $hexes } hexágonos de ancho.
setup-on-the-sand = En la arena: { $name }.
setup-pits = Los pozos tienen { $depth } m de profundidad.
setup-place = Se coloca en el { $number } del mapa.

## Las mesas de los juegos de escaramuzas.

skirmish-table = mesa de { $width }x{ $depth }, { $layouts ->
    [one] terreno { $terrain }
   *[other] terreno { $terrain }, { $layouts } disposiciones
}
skirmish-map = mapa dibujado de { $width }x{ $depth }
terrain-open = despejado
terrain-light = ligero
terrain-medium = medio
terrain-dense = denso

## Su parte del informe de un enfrentamiento.

game-hits = Impactos
game-kills = Bajas
game-survives = Sobrevive
skirmish-troops = Lo que hace una miniatura en una batalla, de media
skirmish-count = Número
skirmish-shots = Disparos
skirmish-charges = Cargas
skirmish-powers = Poderes
skirmish-friendly-kills = Fuego amigo
skirmish-hit-rate = Acierto
skirmish-fates = Qué es de cada PJ
skirmish-unhurt = Ileso
skirmish-wounded = Herido
skirmish-recovers = Se recupera
skirmish-dies-of-wounds = Muere después
skirmish-killed = Muere
skirmish-lives = Vive
skirmish-falls = Dónde caen las miniaturas
skirmish-falls-caption = Cuanto más fuerte es el color, más miniaturas de ese bando cayeron ahí.
skirmish-method-flees = Una miniatura que huye no es una baja de nadie, ni cuenta como superviviente.
skirmish-falls-layout = Esta es la primera de las { $layouts } disposiciones.
skirmish-falls-zone = Cuenta las batallas con { $side } en la zona de arriba (A).
skirmish-method-wounded = Un PJ herido acaba la batalla en pie, con una herida en el brazo o en la pierna. El que cae gravemente herido se recupera o muere después.
skirmish-method-hits = Un impacto es un disparo exitoso, antes de que el objetivo tire para salvarse. Las bajas son los enemigos eliminados de cualquier modo; el fuego amigo, los compañeros eliminados por el área de sus disparos. Una miniatura sobrevive si acaba la batalla en pie o sin haber llegado.
skirmish-share = Parte de las batallas
skirmish-losses = Cómo se perdieron las batallas
skirmish-lost-by = Causa
skirmish-wins = Cómo se ganó la misión
skirmish-won-by = Gana por
skirmish-method-escapes = Una miniatura que escapa cuenta como superviviente.
skirmish-won-wiped-out = eliminar al enemigo
skirmish-won-leader = matar al líder
skirmish-won-survived = sobrevivir
skirmish-won-escaped = escapar
skirmish-won-too-few = no dejar bastantes para escapar
skirmish-won-target = eliminar al objetivo
skirmish-won-time = agotar el tiempo
skirmish-won-markers = controlar más marcadores
skirmish-lost-wiped-out = aniquilación
skirmish-lost-leader = muerte del líder
skirmish-defeat = La derrota de { $side } llega por la muerte del líder en el { $leader } de las batallas, y por la aniquilación del bando en el { $wiped_out }.
skirmish-draws-markers = Los bandos controlaban tantos marcadores el uno como el otro al acabar el último turno. Un número impar de marcadores, más turnos o un radio mayor pueden decidir más batallas.
skirmish-draws-stalemate = La mayoría acabaron en punto muerto, sin nadie capaz de alcanzar o acertar a un enemigo. Busca tropas que no puedan moverse o acertar, la orden de mantener la posición o un muro entre los bandos.
skirmish-draws-time = La mayoría seguían sin decidirse tras { $turns } { $turns ->
    [one] turno
   *[other] turnos
}. Sube max_turns.
    .page = La mayoría seguían sin decidirse tras { $turns } { $turns ->
    [one] turno
   *[other] turnos
}. Permite más turnos.

## La parte de la arena en el informe de un enfrentamiento.

bouts-fighters = Lo que hace un luchador en un combate, de media
bouts-fighter = Luchador
bouts-kit-points = Puntos de equipo
bouts-attacks = Ataques
bouts-defences = Defensas
bouts-saves = Paradas
bouts-damage = Daño
bouts-losses = Cómo se perdieron los combates
bouts-last-fighter = Su último luchador cae por
bouts-count = Combates
bouts-share = Parte de los combates
bouts-endings-caption = Qué acabó con el último luchador del bando perdedor, con intervalos del 95%.
bouts-wounds = Heridas por localización
bouts-location = Localización
bouts-hits-taken = Impactos recibidos
bouts-share-of-hits = Parte de sus impactos
bouts-endurance-lost = Resistencia perdida por combate
bouts-absorbed = Absorción por combate
bouts-wounds-axis = Parte de los impactos que recibe el bando
bouts-wounds-caption = Impactos por localización, incluidas las elegidas: los luchadores apuntan a un hueco de la armadura cuando les compensa.
bouts-happenings = Acciones y efectos
bouts-a-fighter = Un luchador
bouts-times = Veces
bouts-a-bout = Por combate
bouts-usual-ending = El { $share } de los combates acaban por { $cause }
bouts-most-hit = La localización con más impactos: { $location }
bouts-draws = Seguían sin decidirse tras { $rounds } { $rounds ->
    [one] turno
   *[other] turnos
}. Busca luchadores que no puedan atravesar la armadura del otro o que no lleguen a encontrarse, o sube max_turns.
    .page = Seguían sin decidirse tras { $rounds } { $rounds ->
    [one] turno
   *[other] turnos
}. Busca luchadores que no puedan atravesar la armadura del otro o que no lleguen a encontrarse.
bouts-method-hits = Un impacto es un ataque que gana la tirada enfrentada, y una parada, una defensa que frena uno que habría impactado. La baja se anota al último enemigo que dañó al luchador.
bouts-method-house = El reglamento da las acciones, las localizaciones, las armas, las armaduras y los efectos. La Resistencia, los puntos de acción, el orden de juego, el encaramiento, los críticos, las pifias, los luchadores incluidos y sus tácticas son reglas caseras nuestras: con otras saldrían otras probabilidades.
