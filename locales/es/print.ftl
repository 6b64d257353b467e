## Un suplemento o una ficha de escenario.

print-for-game = para { $game }
print-supplement = El suplemento tiene { $troops } { $troops ->
    [one] tropa
   *[other] tropas
} en { $chapters } { $chapters ->
    [one] capítulo
   *[other] capítulos
}. Abre la página del informe en un navegador e imprímela.
    .page = El suplemento tiene { $troops } { $troops ->
    [one] tropa
   *[other] tropas
} en { $chapters } { $chapters ->
    [one] capítulo
   *[other] capítulos
}, y está listo para imprimir.
print-handout = La ficha tiene la mesa, las fuerzas y las reglas de { battles }. Abre la página del informe en un navegador e imprímela.
    .page = La ficha tiene la mesa, las fuerzas y las reglas de { battles }, y está lista para imprimir.
print-no-troops = no hay tropas que imprimir
print-no-cost = falta el coste de { $troops }; `balazos price` lo calcula
    .page = falta el coste de { $troops }; pregunta cuánto debería costar cada tropa
print-other-troops = Otras tropas
print-forces = Fuerzas
print-house-rules = Reglas caseras
print-not-legal = No es legal: { $faults }.
print-not-played = Ninguna batalla simulada juega esta regla.
print-footer-not-played = † Ninguna batalla simulada juega esta regla, así que ni las probabilidades ni los costes la tienen en cuenta.
print-footer-costs = Cada coste es el de una miniatura con el equipo de su perfil; cada opción suma el suyo. Los costes, las opciones, las reglas especiales y las reglas caseras no son de ningún reglamento.
print-footer-homebrew = Los puntos, las misiones, las reglas especiales y las reglas caseras no son de ningún reglamento.
print-force = { $side }: { $points } puntos
print-campaign = Los jugadores llevan a su banda, { $band }, por estas batallas en orden. Cada ficha la muestra tal como empieza, así que arrastra sus bajas y su experiencia de una a otra.
print-repeated = Libra esta batalla { $times } veces seguidas.

## Reglas caseras. La que no tiene nombre aquí va por su clave.

print-rule-name = { $key ->
    [morale] Moral
    [six_always_hits] Un 6 siempre acierta
    [hit_target] Tirada para acertar
    [save_target] Tirada para salvarse
    [cover_bonus] Cobertura
    [aim_bonus] Apuntar
    [leader_ends_battle] El líder
    [blast_roll] Explosiones
    [initiative] Activación
    [max_turns] Duración de la batalla
    [default_skill] Competencia por defecto
    [endurance_divisor] Divisor de la Resistencia
    [action_points] Puntos de Acción
    [order] Orden de actuación
    [defend_all_round] Defensa por flancos y espalda
    [rounding] Redondeo
    [lost_limb] Miembro perdido
    [held] Presa
    [locations] Localizaciones
    [called_shots] Elegir la localización
    [keep_back] Acciones reservadas
    [criticals] Críticos
    [fumbles] Pifias
   *[other] { $words }
}
print-rule-morale = Cuando un bando empieza un turno con la mitad de sus miniaturas o menos, cada uno de sus PNJs lanza 1D6 y suma su coraje. Con menos de { $value }, huye y queda eliminado.
print-rule-six-hits = Un 6 en el dado acierta, sean cuales sean los modificadores, a cualquier distancia dentro del alcance del arma.
print-rule-hit = Un disparo necesita sumar { $value }, en vez de { $usual }.
print-rule-save = Para salvarse hay que sumar { $value }, en vez de { $usual }.
print-rule-cover = La cobertura suma { $value } para salvarse, en vez de { $usual }.
print-rule-aim = Apuntar suma { $value } al disparo, en vez de { $usual }.
print-rule-leader = Los PJs siguen luchando tras la muerte de su líder.
print-rule-blast = Tira por separado para acertar a cada miniatura de una explosión, según su propia distancia.
print-rule-fair-initiative = Ambos bandos tienen la misma probabilidad de empezar. Tras cada turno, el siguiente es del otro bando si sale 3+.
print-rule-written-initiative = Tira por cada turno como dice el reglamento, haya o no bando de PJs.
print-rule-length = Una batalla sin misión acaba en empate tras el { $arena ->
   *[either] turno
} { $value }.
print-rule-other = Vale { $value }, en vez de { $usual }.
print-rule-new = Vale { $value }.
