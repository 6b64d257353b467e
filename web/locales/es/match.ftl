match-fresh-name = Mi enfrentamiento
