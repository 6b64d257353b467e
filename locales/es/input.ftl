## Reglas y celdas que no se juegan.

input-rule-unplayable = la regla { $rule } de { $owner } no se juega: { $why }
input-rule-unknown = la regla { $rule } de { $owner } no se juega, porque no hay ninguna definida con ese nombre; defínela, o consulta `balazos list traits`
    .page = la regla { $rule } de { $owner } no se juega, porque no hay ninguna definida con ese nombre; defínela, o usa una de las incluidas
input-rule-misspelt = la regla { $rule } de { $owner } no se juega, porque no hay ninguna definida con ese nombre; { $hint } Si no, defínela
input-rule-of = { $rule } de { $owner }
input-rule-of-because = { $rule } de { $owner } ({ $why })
input-tag-add = añádela a las etiquetas de una tropa
input-tag-missing = { $label } no puede aplicarse nunca: ninguna tropa tiene la etiqueta o el nombre { $tag }; { $help }
input-tag-missing-item = { $label } (ninguna tropa tiene la etiqueta o el nombre { $tag }; { $help })
input-passed-over = se pasa por alto { $text }: { $why }

## Tropas, equipo y reglas por su nombre. $noun es una etiqueta: troop, fighter, weapon, trait, gear, limit o armour piece.

input-the-item = { $noun ->
    [troop] la tropa
    [fighter] el luchador
    [weapon] el arma
    [trait] la regla
    [gear] el equipo
    [limit] el límite
   *[other] la pieza de armadura
}
input-an-item = { $noun ->
    [troop] una tropa
    [fighter] un luchador
    [weapon] un arma
    [trait] una regla
    [limit] un límite
   *[other] una pieza de armadura
}
input-items = { $noun ->
    [troop] tropas
    [fighter] luchadores
    [weapon] armas
    [trait] reglas
    [limit] límites
   *[other] piezas de armadura
}
input-no-section = { $game } no tiene { $section }
input-unknown-item = no se conoce { input-the-item } { $name }
input-other-game = eso es de { $other }, y esto es { $game }; para ese juego usa --rules { $key }, o rules = "{ $key }" en un archivo
    .page = eso es de { $other }, y esto es { $game }; elige ese juego
input-circular-base = based_on es circular: { $chain }
input-circular-base-help = cambia el based_on de alguno de esos nombres
input-deep-base = based_on encadena más niveles que el límite de { $limit }
input-deep-base-help = usa una base más cercana al principio de la cadena
input-new-item-needs = para crear { input-an-item } hace falta based_on, o bien { $keys }
input-hint-or-else = { $likely } Si no, { $remedy }
input-new-item-lacks = { input-the-item } { $name } no existía, y no tiene { $lacking }
input-alias-taken = { $alias } ya es el nombre de otra cosa
input-alias-taken-help = quita o cambia este alias
input-item-name = el nombre de { input-an-item }
input-two-items = hay dos { input-items } con el nombre { $name }
input-two-items-help = las mayúsculas y las tildes no distinguen los nombres: cambia uno
input-too-many-items = hay más de { $limit } { input-items }, que es el límite
input-too-many-items-help = divide la hoja de tropas, e incluye solo la parte que estudias
input-did-you-mean = ¿querías decir { $name }?
input-no-choices = no hay nada entre lo que elegir
input-choose-from = elige entre { $names }

## Archivos.

input-built-in-file = { $name } (incluido)
input-not-text = esto no es un archivo de texto sin formato
input-not-text-help = guarda un escenario como texto sin formato en UTF-8, y una hoja de tropas como CSV, XLSX u ODS
input-file-too-large = no se puede leer { $file }: supera el límite de { $limit } MB
input-file-is-folder = no se puede leer { $file }: es una carpeta, no un archivo
input-file-denied = no se puede leer { $file }: no hay permiso
input-file-denied-help = cierra cualquier programa que lo tenga abierto, o comprueba quién puede leerlo
input-file-unreadable = no se puede leer { $file }; el sistema dice: { $detail }
input-file-missing = no hay ningún archivo ni nada incluido que se llame "{ $file }"
input-file-missing-help = comprueba la ruta, o { $choices }
    .page = añade un archivo con ese nombre, o { $choices }
input-file-empty = este archivo está vacío
input-file-empty-help = `balazos new` escribe uno del que partir
    .page = parte de uno de los ejemplos
input-cannot-record = no se pueden guardar los datos de entrada: { $error }
input-backslash = una barra invertida del nombre de este archivo se lee como un tabulador o algo parecido
input-backslash-help = escribe / en lugar de \ en el nombre de un archivo
input-wanted-file = el nombre de un archivo entre comillas
input-circular-include = include es circular: { $chain }
input-too-many-includes = se incluyen demasiados archivos: el límite es de { $files }, en { $depth } niveles

## TOML.

input-whole-file = el archivo
input-newer-format = el formato { $format } es más nuevo que este balazos, que lee el formato { $limit }
input-newer-format-help = instala un balazos más reciente
    .page = ábrelo en una copia más reciente de esta página
input-not-toml = esto no es TOML válido
input-not-toml-because = esto no es TOML válido (en inglés: { $detail })
input-toml-help = el texto va entre comillas, y entre los elementos de unos corchetes o llaves van comas
input-toml-curly-quotes = usa comillas rectas ("), no las tipográficas de un procesador de textos
input-toml-twice = si esta clave o tabla está dos veces, quita una; si no, cierra el corchete o las comillas que quedan abiertos más arriba
input-toml-unpaired = cierra todas las comillas, corchetes y llaves que se abren, aquí y justo encima
input-toml-unquoted = el texto va entre comillas, como en terrain = "dense", y los números no llevan comas
input-toml-no-key = una línea tiene la forma clave = valor, y un comentario empieza por #
input-number-too-large = { $key } es un número demasiado grande
input-too-long = { $key } supera el límite de { $limit } { $unit ->
    [bytes] bytes
    [items] elementos
   *[other] claves
}

## Valores. Lo que se pide sigue a «debe ser».

input-expected = { $in_cell ->
    [yes] el valor
   *[no] `{ $key }`
} debe ser { $wanted }, no { $found }
input-wanted-text = un texto
input-wanted-line = un texto de { $limit } caracteres como mucho
input-wanted-name = un texto de 1 a { $limit } caracteres
input-wanted-whole = un número entero de { $least } a { $most }
input-decimal-or-thousands = { $text } podría llevar decimales o millares
input-decimal-or-thousands-help = escribe los millares sin separador, y como mucho dos decimales
input-wanted-number = un número de { $least } a { $most }
input-wanted-flag = true o false (sí o no)
input-wanted-list = una lista entre corchetes
input-wanted-table = una tabla de claves y valores
input-wanted-battles = un número entero de 1 a { $limit }, como 250000 o "250k"
input-wanted-amount = un número entero de 1 a { $limit }, o unos dados como D3 o 2D6+1 que no sumen más
input-unknown-value = { $key } no admite el valor { $word }
input-unknown-key = no se conoce la clave { $key }
input-key-of-top = va al principio del archivo, antes de la primera línea entre corchetes
input-key-of-skirmish = solo 6 Balazos y 60.000 Balazos tienen esta clave, { $key }; allí { $key ->
    [traits] {""}[traits.NOMBRE] define una regla para una tropa, un arma o una entrada
    [tags] va en una tropa o en una entrada
    [mission] {""}[mission] es una tabla aparte
   *[other] va en un bando, una tropa o una entrada
}
input-key-missing = falta { $key }
input-key-twice = { $key } aparece dos veces
input-remove-one = deja solo uno

## Enfrentamientos y ajustes.

input-too-many-words = un enfrentamiento es un escenario o dos fuerzas, no { $count } palabras
input-too-many-words-help = pon cada fuerza entre comillas: "5 marine" "20 cultist"
    .page = pon una fuerza en cada bando
input-not-scenario = esto no es un escenario, que es un archivo TOML
input-not-scenario-help = una hoja de tropas va tras --include, con dos fuerzas que combatan: "5 marine" "8 mi-tropa" --include ARCHIVO
    .page = añádelo como hoja de tropas, y elige dos fuerzas que combatan
input-is-campaign = esto es una campaña, no un escenario
input-is-campaign-help = juégala con `balazos campaign`
    .page = juégala como campaña
input-no-sides = este escenario no tiene bandos
input-no-sides-help = añade dos tablas [[side]], cada una con su force; un archivo que solo tiene tropas va tras --include
    .page = añade dos tablas [[side]], cada una con su force; o añade el archivo como hoja de tropas
input-one-force = { $force } es una sola fuerza, y una batalla necesita dos
input-one-force-help = añade el otro bando: "5 marine" "20 cultist"
    .page = pon una fuerza en cada bando
input-file-as-force = { $word } es un archivo, pero dos palabras se leen como dos fuerzas
    .page = { $word } es un archivo, no una fuerza
input-file-as-force-help = indica un solo archivo de escenario; una hoja de tropas va tras --include, y una lista, en un archivo .txt
    .page = escribe una fuerza, como "5 marine"
input-game-guessed = Se juega a { $title }, el juego al que pertenecen estas tropas.
input-cannot-set = { $key } no se puede ajustar
input-cannot-set-file-help = para añadir un archivo, usa --include ARCHIVO
    .page = añade el propio archivo
input-cannot-set-costs-help = escríbelo al principio de un archivo TOML, y añade este con --include
    .page = escríbelo al principio del escenario
input-new-trait-help = { $remedy } (para crearla, dásela además a una tropa o a un arma)
input-new-item-help = { $remedy } (si el nombre es nuevo, ajusta también su based_on)
input-idle-change = ninguna miniatura de esta batalla es { $troop } ni se basa en esa tropa.
input-setting-help = escribe RUTA=VALOR, como en troops.marine.save=4
input-setting-no-equals = falta el =
input-setting-no-path = esto no es una RUTA
input-setting-no-value = no hay ningún valor tras el =
input-setting-unpaired = los corchetes o las comillas del valor no casan
input-path-short = esta RUTA no llega hasta una clave
input-path-short-help = escribe, por ejemplo, side.1.force o side.2.cultist.count
input-side-name-shared = los dos bandos se llaman así
input-side-name-shared-help = usa side.1 o side.2
input-no-such-side = no existe el bando { $name }
input-add-key-help = añade la clave que quieres cambiar, como en { $troop }.count
input-entry-number = el número de la entrada
input-side-has = tiene { $names }
input-side-lacks = ese bando no tiene { $name }
input-several-entries = ese bando tiene { $count } entradas de { $name }
input-several-entries-help = di cuál hay que contar: escribe { $paths } en su lugar

## Bandos y fuerzas.

input-at-count = at no tiene { $in_hexes ->
    [yes] un hexágono por luchador
   *[no] una casilla por miniatura
}: tiene { $places } para { $count }
input-at-count-help = pon { $in_hexes ->
    [yes] un hexágono por luchador
   *[no] una casilla por miniatura
}, o at = [] para desplegar en la zona
input-detail-off = sin { $key }
input-detail-empty = sin { $key }
input-detail-arrives = refuerzos
input-detail-tactics = tácticas propias
input-open-count = solo `even` puede calcular una cantidad ?
    .page = una cantidad ? solo sirve para buscar un combate igualado
input-open-count-help = pon un número
input-no-figures = { $side } no tiene miniaturas
input-no-figures-help = cada bando necesita al menos una
input-too-many-figures = un bando tiene { $figures } miniaturas; el límite es { $limit }
input-side-brackets = empieza cada uno de los dos bandos con [[side]], entre corchetes dobles
input-two-sides = un escenario tiene dos bandos, no { $count }
input-side-numbered = { $name } (bando { $number })
input-too-many-entries = un bando tiene más entradas que el límite de { $limit }
input-too-many-entries-help = reúne las miniaturas iguales en una sola entrada, con su count
input-force-and-figures = un bando lleva force o figures, no las dos claves
input-no-force = un bando no tiene fuerza
input-no-force-help = un escenario tiene dos tablas [[side]], cada una con una línea como force = "5 marine"
input-entry-key = una entrada no lleva { $key }
input-entry-troop-help = indica su tropa con troop = "..."
input-entry-lacks = esta entrada no tiene troop, y tampoco trae { $lacking }
input-count-and-points = una entrada lleva count o points, no las dos claves
input-unpriced-option = no hay coste para { $options }, así que no se puede comprar con puntos
input-unpriced-option-help = pon un número de miniaturas, o un coste como en --set "options.{ $first }=5"; `balazos price --gear` calcula uno
    .page = pon un número de miniaturas, o dale un coste a { $first }
input-unpriced-troop = una tropa sin coste no se puede comprar con puntos
input-unpriced-troop-help = dale un coste; `balazos price` calcula uno
    .page = dale un coste, o calcúlalo primero
input-buys-nothing = { $budget } puntos no compran nada: una miniatura cuesta { $cost }
input-buys-too-many = { $budget } puntos compran { $count } miniaturas; el límite es { $limit }
input-cannot-share = { $gear } no se puede repartir entre { $count } { $name }
input-cannot-share-help = pon en líneas distintas las miniaturas con distinto equipo
input-namesakes = { $factions } tienen cada una su tropa con ese nombre
input-namesakes-help = di primero la facción, como en { $force }
input-list-in-itself = esta lista se contiene a sí misma, o contiene demasiadas
input-list-in-itself-help = unas listas pueden ir dentro de otras hasta { $limit } niveles
input-no-gear = no hay equipo tras "with" o "con"
input-no-gear-help = escribe, por ejemplo, "marine con pistol"
input-gear-as-troop = { $name } es equipo, no una tropa
input-gear-as-troop-help = el equipo va tras "con", entre comas: "marine con pistol, melee-weapon"
input-list-as-troop = { $name } es una lista, que no admite cantidad ni equipo
input-list-as-troop-help = escribe solo su nombre, o únela a otras con +
input-no-troop = en esta fuerza falta una tropa
input-no-troop-help = una fuerza se escribe así: "4 marine + marine-heavy con flamer"
