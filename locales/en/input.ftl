## Rules and cells that are not played.

input-rule-unplayable = { $owner }'s { $rule } is not played: { $why }
input-rule-unknown = { $owner }'s { $rule } is not played, since no trait has that name; define it, or see `balazos list traits`
    .page = { $owner }'s { $rule } is not played, since no trait has that name; define it, or use a built-in trait
input-rule-misspelt = { $owner }'s { $rule } is not played, since no trait has that name; { $hint } If not, define it
input-rule-of = { $owner }'s { $rule }
input-rule-of-because = { $owner }'s { $rule } ({ $why })
input-tag-add = add it to a troop's tags
input-tag-missing = { $label } can never apply: no troop has the tag or name { $tag }; { $help }
input-tag-missing-item = { $label } (no troop has the tag or name { $tag }; { $help })
input-passed-over = { $text } is passed over: { $why }
