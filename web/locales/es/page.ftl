close = Cerrar
search = Buscar
search-nothing = No hay nada con ese nombre.
remove = Quitar { $name }
removed = Se ha quitado { $name }.
too-slow = Esto tarda demasiado en leerse.
file-replaced = Se usa el nuevo { $name }. El que tenías se guarda como { $old }, y queda apartado.
