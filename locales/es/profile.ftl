## Tropas, equipo, reglas y listas en tablas.

profile-section = { $section ->
    [troops] Tropas
    [weapons] Armas
    [armour] Armaduras
   *[traits] Reglas especiales
}
profile-fought = Los perfiles que lucharon
profile-their-gear = Sus { $section ->
    [armour] armaduras
   *[weapons] armas
}
profile-traits = Reglas especiales, tal como se juegan
profile-limits = Límites por etiqueta
profile-no-cost = { $option } (falta su coste)
profile-numbered-cost = { $option } ({ $cost } pts.)
profile-not-legal = La lista { $name } no es legal: { $faults }.
profile-no-total = La lista { $name } no tiene total, porque falta el coste de { $options }.

## Columnas, por su clave en CSV. Las de un perfil de escaramuza están en rules.ftl.

profile-column-name = Nombre
profile-column-cost = Coste
profile-column-faction = Facción
profile-column-per_army = Por ejército
profile-column-range = Alcance
profile-column-special = Especial
profile-column-tactics = Tácticas
profile-column-number = Número
profile-column-meaning = Significado
profile-column-also_called = Otros nombres
profile-column-from = Archivo
profile-column-of = Tropa o arma
profile-column-rule = Regla
profile-column-rules = Reglas
profile-column-description = Descripción
profile-column-may-take = Puede llevar
profile-column-tag = Etiqueta
profile-column-legal = Legal
profile-column-battle = Batalla
profile-column-side = Bando
profile-column-figures = Miniaturas
profile-column-troop = Tropa
profile-column-notes = Notas
profile-column-characteristics = Características
profile-column-endurance = Resistencia
profile-column-style = Estilo
profile-column-skills = Competencias
profile-column-kit = Equipo
profile-column-kit_points = Pts. de equipo
profile-column-skill = Comp.
profile-column-damage = Daño
profile-column-res = Res
profile-column-hands = Manos
profile-column-reach = Alcance empuñada
profile-column-throw = Alcance arrojada
profile-column-effects = Especial
profile-column-kind = Tipo
profile-column-absorbs = Absorción
profile-column-covers = Cubre
