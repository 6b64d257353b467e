## Las probabilidades exactas de un ataque.

odds-title = { $first } contra { $second }
odds-context = { $game }; probabilidades exactas en cualquier mesa
odds-too-many = el bando { $side } tiene { $count } tropas, y odds admite { $most } como mucho
odds-too-many-help = pregunta por menos; `balazos run` admite cualquier fuerza
    .page = pregunta por menos
odds-troop = tropa
odds-target = objetivo
odds-weapon = arma
odds-hits = acierta
odds-puts-out = elimina

## 6 Balazos y 60.000 Balazos.

odds-as-player = { $name } como PJ
odds-both-npcs = ambos PNJ
odds-homebrew = añadidos caseros: reglas especiales
odds-shot = El mejor disparo de { $name } quita una vida { $shot } de las veces.
odds-shot-and-charge = El mejor disparo de { $name } quita una vida { $shot } de las veces, y su carga gana { $charge }.
odds-no-shot = Para { $name } no hay disparo posible.
odds-only-charge = Para { $name } no hay disparo posible, y su carga gana { $charge }.
odds-best-volley = La mejor descarga de { $force } causa { $mean } bajas de media, y al menos una el { $any } de las veces.
odds-deadliest = La descarga más mortífera del bando { $side } es la de { $force } contra { $target }, con { $mean } bajas de media.
odds-no-volley = El bando { $side } no puede disparar.
odds-headline-shot = bando { $side }: mejor disparo
odds-headline-charge = bando { $side }: carga
odds-pair = { $troop } contra { $target }
odds-side = bando { $side }
odds-one-shot = Un disparo: { $who }
odds-one-power = Un poder psíquico: { $who }
odds-one-charge = Una carga: quien pierde { $is_final ->
    [yes] queda eliminado
   *[no] puede seguir en pie
}
odds-one-volley = Una descarga: { $force } con { $weapon }, { $aimed ->
    [yes] apuntando
   *[no] sin apuntar
}; distancia: { $range }
odds-best-volleys = La mejor descarga de cada tropa del bando { $side }
odds-range-any = cualquiera
odds-range-under = menos de { $under }"
odds-range-from = { $from }" o más
odds-range-between = de { $from }" a menos de { $under }"
odds-aimed = apunta
odds-range = distancia
odds-in-cover = a cubierto
odds-is-put-out = cae
odds-takes-a-life = quita una vida
odds-mean-lives = vidas de media
odds-against = contra
odds-exactly = exactamente
odds-or-more = o más
odds-mean-kills = bajas de media
odds-one-or-more = 1 o más
odds-charger = carga
odds-melee = combate
odds-wins = gana
odds-overheats = se recalienta
odds-kills = bajas
odds-figures = miniaturas
odds-uncounted = { $name }: reglas que no se cuentan: { $rules }.
odds-uncounted-aura = un aura para sus compañeros
odds-uncounted-friends = necesita compañeros cerca
odds-uncounted-wounds = solo con heridas
odds-uncounted-cover = solo al atacar desde cobertura
odds-uncounted-elsewhere = no cambia ninguna de estas tiradas
odds-volley-left-out = { $name }: se omite una descarga con demasiados resultados para calcularla; pon menos miniaturas.
odds-volley-leaves-out = Las descargas no cuentan las áreas de efecto, el disparo adicional de un héroe ni las armas que se quedan sin munición.
odds-luck = { $name }: { $lives ->
    [one] un disparo solo le quita la vida si la tirada de Potra es de 1 o 2.
   *[other] tira Potra antes de perder su última vida por un disparo.
}
odds-hero = { $name }: héroe, con una carga o un disparo sin apuntar adicional tras su acción.
odds-volley-assumes = En una descarga cada miniatura hace una acción de disparo desde la misma distancia, y dispara contra un objetivo hasta eliminarlo.
odds-any-number = Un objetivo sin un número mayor que 1 vale por tantos como disparos haya.
odds-one-figure = Salvo las descargas, todo es para una sola miniatura.
odds-lives = { $name }: { $lives } vidas.
odds-fires-all = { $name }: dispara con todas sus armas en una acción.
odds-more-in-files = --out o --json dan cada disparo por separado, y la probabilidad de cada número de bajas.
    .page = Los archivos CSV dan la probabilidad de cada número de bajas.
odds-counted = { $name }: reglas que se cuentan, donde se aplican: { $rules }.
odds-alone = Las dos miniaturas están ilesas y solas, y solo el objetivo de un disparo puede estar a cubierto.
odds-overheating = { $name }: «se recalienta» es la probabilidad de que el disparo le cueste una vida. Una descarga no cuenta los disparos que se pierden así.
odds-gun-shots = { $shots } disparos por acción
odds-gun-blast = un impacto afecta también a quien esté a { $inches }" o menos
odds-gun-ignores-cover = ignora la cobertura
odds-gun-fixed = quien la lleva no se mueve ni carga

## Ludi Gladiatorum.

odds-wounds = hiere
odds-damage = daño
odds-maims = mutila
odds-plain = normal
odds-thrown = arrojada
odds-from-behind = por la espalda
odds-aimed-at = eligiendo { $location }
odds-attack = ataque
odds-defence = defensa
odds-no-defence = ninguna
odds-skill = comp.
odds-special = especial
odds-critical = crítico
odds-one-attack = Un ataque: { $troop } contra { $target }
odds-side-attacks = Un ataque: bando { $side }
odds-headline-hit = bando { $side }: impacto
odds-blow = Con { $weapon }, { $troop } supera la { $parry ->
    [yes] detención
   *[no] esquiva
} de { $target } el { $hit } de las veces, y le quita { $damage } de sus { $endurance } de Resistencia por ataque.
odds-shield = Con { $weapon } se detiene o se esquiva gratis { $count ->
    [one] una vez
   *[other] { $count } veces
} por turno.
odds-harmless = Con { $weapon } no se hace daño, y hace falta un éxito especial.
odds-reach = Con { $weapon } se golpea hasta a { $hexes } hexágonos.
odds-two-weapons = { $name } lleva dos armas, así que tiene un ataque o una detención extra por turno, con -20%.
odds-one-at-a-time = Los luchadores atacan de uno en uno, así que estas son las probabilidades de uno contra uno, sean cuantos sean.
odds-arena-assumes = Los dos luchadores están ilesos y en pie. Cada número es por ataque realizado, impacte o no; los especiales incluyen los críticos.
