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
