match-fresh-name = My match
