## `tune`: el cambio en una tropa que da el resultado buscado.

tune-title = { $name }: ajustar { $troop } para { $goal }
tune-no-need = No hace falta cambiar nada: ya hay un { $wins } de victorias para { $side }.
tune-maybe-no-need = Puede que no haga falta cambiar nada: ya hay un { $wins } de victorias para { $side }.
tune-found = Para { $goal }, haz este cambio en { $troop }: { $changes }.
tune-promising = Para { $goal }, prueba este cambio en { $troop }: { $changes }.
tune-not-found = Con { $most ->
    [one] un retoque
   *[other] hasta { $most } retoques
} en { $troop } no se logró { $goal }. Lo más cercano es: { $changes }.
tune-idle = Ninguno de los retoques permitidos cambió nada.
tune-effect = Lleva las victorias de { $side } del { $before } al { $after }.
tune-next-battles = Con más batallas se sabría si se acerca lo suficiente.
tune-next-more = Permite más con --max-changes o --tolerance, o cambia el número de miniaturas con «balazos even».
    .page = Permite más retoques, o pregunta cuántas miniaturas lo igualan.

tune-tolerance = «En la meta» es a { $tolerance } puntos porcentuales o menos. Van primero los cambios más pequeños que la alcanzan.
tune-rough = los intervalos son más anchos que la tolerancia, así que un cambio puede estar en la meta por suerte. Pide más batallas con --battles.
    .page = los intervalos son más anchos que la tolerancia, así que un cambio puede estar en la meta por suerte. Pide más batallas.
tune-method = Se tantea cada retoque por separado, y después las combinaciones que más deberían acercarse: { $count } en total. La mejor de muchas pruebas sale favorecida por el azar, así que solo se muestran las finalistas, jugadas otra vez con dados nuevos. Un retoque es subir o bajar un atributo dentro de lo que da el reglamento, o una pieza de equipo.
tune-paste-troop = { $changes }: pégalo en el escenario, o cópialo a la fila de la tropa en tu hoja de tropas
tune-paste-side = { $changes }: pégalo en el escenario en lugar del bando { $side }

tune-edits = Retoques
tune-on-target = en la meta
tune-just-on-target = en la meta por poco
tune-just-misses = falla por poco
tune-misses = falla
tune-chart = Cambios en { $troop } que buscan { $goal }
tune-chart-caption = Los finalistas con dados nuevos, con intervalos del 95%.
tune-chart-target = meta

tune-bad-changes = --max-changes debe estar entre 1 y { $most }
    .page = el número de retoques debe estar entre 1 y { $most }
tune-bad-tolerance = --tolerance debe estar entre el 0,001% y el 25%
    .page = la tolerancia debe estar entre el 0,001% y el 25%
tune-bad-only = --only `{ $word }` no es nada que esta tropa pueda cambiar
    .page = `{ $word }` no es nada que esta tropa pueda cambiar
tune-bad-only-help = indica `attributes`, `gear`, una pieza de equipo, o algo de entre { $keys }; `traits` necesita --traits si el enfrentamiento no tiene reglas especiales
    .page = indica `attributes`, `gear`, una pieza de equipo, o algo de entre { $keys }
tune-unwritable = no se pudo escribir en TOML el escenario ajustado
