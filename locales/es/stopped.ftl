## Un estudio interrumpido.

stopped-partial = interrumpido: estos resultados son parciales y solo cubren las batallas terminadas, así que pueden faltar algunas disposiciones del terreno
stopped-title = { $name }: un estudio sin terminar
stopped-verdict = El estudio se detuvo antes de tener respuesta. Estas son las probabilidades de los enfrentamientos que había probado; al mejor de muchos resultados aproximados le favorecen sus dados.
stopped-fought = Lo que se había librado
stopped-match = Enfrentamiento
stopped-wins = Gana el bando { $side }
