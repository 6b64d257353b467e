## La línea que dice para qué vale un resultado: reglas, mesa, nivel de juego y reglas caseras.

context-play = { $level ->
    [procedure] por el procedimiento
    [skilled] con juego hábil
   *[expert] con juego experto
}
context-player = { $name } como bando del jugador, { $own }; el enemigo, { $enemy }
context-npcs = ambos bandos por el procedimiento de PNJ
context-same-play = sin PJ; ambos bandos { $play }
context-mixed-play = sin PJ; el bando 1 { $first } y el bando 2 { $second }
context-homebrew = añadidos caseros: { $rules }
context-mission = misión casera: { $terms }
