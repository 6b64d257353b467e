## Archivos que no se leen como hojas de tropas.

form-file-markup = esto es una página web o un archivo XML, y no se lee como hoja de tropas
form-file-markup-help = ábrelo con una hoja de cálculo y guárdalo como XLSX, ODS o CSV
form-file-locked = esta hoja de cálculo tiene contraseña o está en el antiguo formato XLS
form-file-locked-help = guárdala como XLSX, ODS o CSV, sin contraseña

## Cambios que se rechazan.

form-no-room = No hay bastantes filas antes de los siguientes encabezados, y aquí no se mueven las filas de un libro. Usa el botón de fila nueva, o inserta filas con tu hoja de cálculo.
form-misplaced = Con ese cambio la hoja se leería de otra manera, así que no se ha hecho. Prueba con otro nombre, o hazlo en la cuadrícula.
form-bad-name = Hace falta un nombre, sin comas, puntos y comas ni signos de sumar.
form-name-taken = Ya existe { $name }. Elige otro nombre.

## Lo que se escribe en las celdas. El lector de hojas de tropas debe entenderlo todo.

form-cell-flag = { $flag ->
    [yes] sí
   *[no] no
}
form-cell-none = ninguna
form-cell-or = o
form-cell-max = máx { $most }
form-cell-per = { $some } de cada { $every }
form-cell-all = todos
form-cell-additional = adicional
form-cell-replaces = sustituye a { $name }
form-names-troop = Tropa
form-names-fighter = Luchador
form-names-weapon = Arma
form-names-arm = Arma
form-names-rule = Regla
form-names-armour = Armadura

## Los nombres de las claves que los juegos no nombran.

form-label-based_on = Basada en
form-label-cost = Coste
form-label-faction = Facción
form-label-options = Opciones
form-label-min = Mínimo
form-label-max = Máximo
form-label-squad = Tamaño de escuadra
form-label-damage = Daño
form-label-to_hit = Al impactar
form-label-piercing = Perforación
form-label-evasion = Evasión
form-label-courage = Coraje
form-label-reroll_hit = Repite disparo
form-label-reroll_save = Repite salvación
form-label-reroll_melee = Repite combate
form-label-critical = Crítico
form-label-critical_on = Crítico con
form-label-invulnerable = Invulnerable
form-label-ward = Protección
form-label-revives_on = Se levanta con
form-label-tough = Duro
form-label-overheats_on = Sobrecalienta con
form-label-uses = Usos
form-label-picks_target = Elige objetivo
form-label-indirect = Indirecto
form-label-scouts = Infiltrar
form-label-when = Cuando
form-label-within = A menos de
form-label-beyond = Desde
form-label-against = Contra
form-label-friends = Amigos
form-label-friends_within = Amigos a
form-label-aura = Aura
form-label-affects = Afecta a
form-label-only = Solo
form-label-x = Por defecto
form-label-spare = Repuesto
form-label-armour = Armadura
form-label-endurance = Resistencia
form-label-style = Estilo
form-label-approach = Avance
form-label-aim = Apuntar
form-label-beast = Bestia
form-label-durability = Res
form-label-skill = Competencia
form-label-effects = Efectos
form-label-reach = Alcance empuñada
form-label-range = Alcance
form-label-defences = Defensas
form-label-absorbs = Absorción
form-label-grip = Agarre
form-label-sidearm = Secundaria
form-label-covers = Cubre
form-label-partly_covers = Cubre en parte
form-label-kind = Tipo

## Qué significa cada clave, en las fichas que no tienen un texto propio.

form-any-based_on = Lo que dejes vacío se toma de aquí.
form-any-cost = Los puntos que suma a la miniatura que lo lleve como opción.
form-any-faction = Un ejército es de una sola facción. Si son varias, sepáralas con /.
form-any-options = Lo que una miniatura puede comprar además de lo que lleva.
form-any-min = Las que debe tener, como poco, un ejército de su facción.
form-any-max = Las que caben en un ejército: 3, o según otra tropa, como «1 por cada 10 Cultista».
form-any-squad = Un ejército no tiene ninguna, o tiene al menos estas.

## Tropas.

form-troop-movement = Camina un dado más esto, en pulgadas. El reglamento da de +0 a +4.
form-troop-shooting = Un disparo acierta si un dado más esto llega a 7. El reglamento da de +0 a +4.
form-troop-save = Se salva de un disparo si un dado más esto llega a 7; a cubierto suma 2. Cuanto más, mejor.
form-troop-melee = Se suma a su dado en el cuerpo a cuerpo, donde cae quien saca menos. Las armas suman hasta +2 más.
form-troop-lives = Cae cuando ha fallado tantas tiradas para salvarse.
form-troop-weapons = Las que lleva toda miniatura. Van incluidas en su coste.
form-troop-traits = Reglas caseras: ninguna está en el reglamento.
form-troop-mount = { $western ->
    [yes] A caballo suma +6 en vez de sus Piernas.
   *[no] En vez de su Movimiento: +6 a caballo, +8 en moto y +8 con retropropulsores, que lo sobrevuelan todo.
}
form-troop-hero = Tras su acción tiene un disparo o una carga más.
form-troop-psyker = Con un 6 (5+ a menos de 10") quita una vida a un enemigo a menos de 25", sin salvación.
form-troop-fires_all = Dispara todas sus armas en una acción, no solo la mejor.
form-troop-heavy_version = La tropa cuyos atributos toma si recupera un arma pesada.
form-troop-tags = Palabras tuyas, como vehículo o élite, a las que pueden referirse reglas y límites.
form-troop-cost = Puntos por miniatura. Si lo dejas vacío, puedes pedir que se calcule.

## Armas.

form-weapon-ranged = Dispara.
form-weapon-melee = Se suma al dado de quien la lleva en el cuerpo a cuerpo. Entre todas las armas, +2 como mucho.
form-weapon-damage = Vidas que pierde quien no se salva: un número, o dados como D3.
form-weapon-max_range = Solo dispara a menos de estas pulgadas. Escribe «ilimitado» si no hay límite.
form-weapon-range_step = Tiene -1 al disparar por cada tantas pulgadas.
form-weapon-shots = En una acción: un número, o dados como D3.
form-weapon-blast = Alcanza también a quien esté a estas pulgadas o menos del objetivo.
form-weapon-to_hit = Se suma a cada una de sus tiradas de disparo.
form-weapon-piercing = Se resta a la tirada del objetivo para salvarse.
form-weapon-ignores_cover = El objetivo no suma nada por estar a cubierto.
form-weapon-traits = Reglas caseras que van con el arma.
form-weapon-heavy = Un PJ puede recuperarla de un caído.
form-weapon-fixed = Quien la lleva nunca se mueve ni carga.
form-weapon-aims = Apuntar da su bonificación.
form-weapon-reloads = Un PJ puede quedarse sin munición.
form-weapon-blast_out_of_sight = La explosión alcanza también a quien el tirador no ve.

## Reglas.

form-rule-movement = Se suma a cada dado de movimiento.
form-rule-shooting = Se suma a sus tiradas de disparo.
form-rule-save = Se suma a sus tiradas para salvarse.
form-rule-melee = Se suma a su dado en el cuerpo a cuerpo.
form-rule-evasion = Se resta a la tirada de quien le dispara.
form-rule-piercing = Se resta a las tiradas para salvarse de sus disparos.
form-rule-damage = Vidas que pierde quien no se salva de sus disparos: un número, o dados como D3.
form-rule-reroll_hit = Repite una vez la tirada de disparo.
form-rule-reroll_save = Repite una vez la tirada para salvarse.
form-rule-reroll_melee = Repite su dado en el cuerpo a cuerpo.
form-rule-critical = Un acierto con un 6 en el dado no permite salvarse, o cuenta doble.
form-rule-critical_on = El resultado mínimo del dado, de 1 a 6, para que un acierto sea crítico.
form-rule-invulnerable = Se salva con este resultado o más, de 2 a 6, sean cuales sean los modificadores.
form-rule-ward = Anula cada punto de daño con este resultado o más, de 2 a 6.
form-rule-revives_on = Una vez por batalla se levanta con este resultado o más, de 2 a 6.
form-rule-tough = Si pierde un cuerpo a cuerpo, pierde tantas vidas como el daño del vencedor, no todas.
form-rule-overheats_on = Con este resultado o menos en el dado, el tirador pierde una vida.
form-rule-uses = El arma solo dispara estas veces por batalla.
form-rule-picks_target = Dispara al enemigo más fuerte, no al más próximo.
form-rule-indirect = No necesita ver a su objetivo.
form-rule-scouts = Se despliega hasta estas pulgadas por delante de su zona.
form-rule-courage = Se suma a sus tiradas de moral, si el enfrentamiento las tiene.
form-rule-when = Solo al cargar, al sufrir una carga, al apuntar, a cubierto o con heridas.
form-rule-within = Solo en disparos a menos de estas pulgadas.
form-rule-beyond = Solo en disparos a estas pulgadas o más.
form-rule-against = Solo contra una tropa con este nombre o esta etiqueta.
form-rule-friends = Solo con al menos estos aliados cerca.
form-rule-friends_within = A cuántas pulgadas deben estar esos aliados.
form-rule-aura = La regla es para los demás aliados a estas pulgadas o menos, no para quien la tiene.
form-rule-affects = Si el aura es para los aliados o para los enemigos.
form-rule-only = El aura es solo para las tropas con este nombre o esta etiqueta.
form-rule-traits = Otras reglas que van con esta, con sus mismas condiciones.
form-rule-tags = Las recibe la tropa que tenga la regla.
form-rule-x = Si un efecto se escribe como X, cada tropa puede dar su número. Este vale para la que no lo dé.

## La arena.

form-fighter-strength = Para las presas y para desempalar. El reglamento da de 20 a 80 a cada característica.
form-fighter-constitution = Con el Tamaño da la resistencia, y el estrangulamiento la consume.
form-fighter-size = Con la Constitución da la resistencia.
form-fighter-dexterity = Para actuar antes y para librarse de una red.
form-fighter-agility = Para actuar antes.
form-fighter-intelligence = No influye en el combate.
form-fighter-brawl = Su porcentaje con puños, garras y dientes.
form-fighter-blade = Su porcentaje con espadas y dagas.
form-fighter-blunt = Su porcentaje con garrotes y mazas.
form-fighter-polearm = Su porcentaje con lanzas y tridentes.
form-fighter-two_handed = Su porcentaje con armas a dos manos.
form-fighter-throw = Su porcentaje con lo que arroja.
form-fighter-parry = Su porcentaje para detener un golpe con un arma o un escudo.
form-fighter-dodge = Su porcentaje para apartarse de un golpe.
form-fighter-weapons = Las que quepan en dos manos, escudos incluidos, y hasta tres armas naturales.
form-fighter-spare = Hasta cuatro armas al cinto.
form-fighter-armour = Un casco y las demás piezas que quieras. La de una extremidad va a la derecha, y la segunda a la izquierda.
form-fighter-endurance = El daño que lo deja fuera de combate. Si está vacía, la quinta parte de Constitución más Tamaño.
form-fighter-style = Cuántos puntos de acción reserva para defenderse.
form-fighter-approach = El luchador cauto se queda fuera de la carga enemiga hasta que puede golpear bien.
form-fighter-aim = Cuándo elige la localización del golpe.
form-fighter-beast = No tiene manos, y usa las localizaciones de las bestias.
form-fighter-cost = { form-troop-cost }
form-arm-damage = Dados, como D6+2. Con «ninguno» solo sirve en un especial.
form-arm-durability = Lo que aguanta antes de romperse. Si no tiene, ni detiene ni se rompe.
form-arm-skill = Aquella con la que se usa; añade Arrojar si está hecha para lanzarse.
form-arm-effects = Lo que puede hacer en un especial.
form-arm-reach = A cuántos hexágonos golpea empuñada; lo normal es 1.
form-arm-range = A cuántos hexágonos se arroja; lo normal es 3, si es de una mano.
form-arm-defences = Detenciones o esquivas gratis por turno, que la convierten en escudo.
form-arm-absorbs = Armadura para la mano que la empuña.
form-arm-grip = Si está vacío, depende de la competencia.
form-arm-sidearm = Como opción, va al cinto si las dos manos están ocupadas.
form-armour-absorbs = Daño que resta a cada golpe.
form-armour-covers = Dónde protege siempre.
form-armour-partly_covers = Dónde protege una de cada tres veces.
form-armour-kind = Si está vacío, depende de la primera parte que cubre.

## Palabras entre las que elegir.

form-word-reroll-ones = Los 1
form-word-reroll-failures = Todos los fallos
form-word-melee-ones = Los 1
form-word-melee-best = El mejor de dos dados
form-word-critical-no-save = Sin salvación
form-word-critical-extra-hit = Un impacto extra
form-word-when-charging = Al cargar
form-word-when-charged = Al sufrir una carga
form-word-when-aimed = En un disparo apuntado
form-word-when-in-cover = A cubierto
form-word-when-wounded = Con heridas
form-word-affects-friends = Aliados
form-word-affects-enemies = Enemigos
form-word-style-aggressive = Agresivo: ninguno
form-word-style-balanced = Equilibrado: uno
form-word-style-defensive = Defensivo: dos
form-word-style-adaptive = Adaptable
form-word-approach-wary = Cauto
form-word-approach-rush = Directo
form-word-aim-adaptive = Cuando compensa
form-word-aim-never = Nunca
form-word-aim-always = Siempre
form-word-effect-impale = Empalar
form-word-effect-push = Empujar
form-word-effect-hold = Presa
form-word-effect-strangle = Estrangular
form-word-effect-knock-down = Derribo
form-word-effect-bleed = Desangro
form-word-grip-natural = Natural
form-word-grip-worn = Ceñida
form-word-grip-one-hand = Una mano
form-word-grip-two-hands = Dos manos
form-word-kind-helmet = Casco
form-word-kind-limb = Una extremidad
form-word-kind-body = Ambos lados del cuerpo
form-word-part-head = Cabeza
form-word-part-face = Cara
form-word-part-neck = Cuello
form-word-part-upper-arm = Brazo
form-word-part-forearm = Antebrazo
form-word-part-hand = Mano
form-word-part-chest = Pecho
form-word-part-abdomen = Abdomen
form-word-part-groin = Entrepierna
form-word-part-thigh = Muslo
form-word-part-shin = Pierna
form-word-part-foot = Pie
