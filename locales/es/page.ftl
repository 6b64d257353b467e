page-mend-the-text = El texto del enfrentamiento tiene un error, que hay que corregir antes de poder elegir nada.
