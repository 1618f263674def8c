## search

search-size-does-not-fit = una sopa de ese tamaño no puede tener la simetría { $symmetry }; prueba con { $width }x{ $height }
search-its-symmetry = Su simetría es { $symmetry }.
search-soup-too-large = demasiado grande: una sopa de la búsqueda puede cubrir como máximo { $limit } células
search-soup-outside-grid = una sopa de ese tamaño no cabe en la cuadrícula de la regla
search-seeds-run-out = demasiado grande: las semillas pasarían de 2^64 - 1; empieza por una menor
search-needs-plane = las colocaciones solo se buscan en el plano sin límites, no en un toro ni en una caja
search-needs-cells = tanto el patrón como la pieza necesitan células vivas
search-piece-must-repeat = solo una vida estática, un oscilador o una nave puede quedar como estaba; elige otra pieza
search-object-must-repeat = lo que queda debe ser una vida estática, un oscilador o una nave con la regla del patrón
search-pattern-too-large = demasiado grande: el patrón puede tener o alcanzar como máximo { $limit } células; usa una parte o menos generaciones
search-piece-too-large = demasiado grande: esta pieza u objeto puede tener o alcanzar como máximo { $limit } células
search-too-many-generations = demasiado grande: las colocaciones se siguen como máximo { $limit } generaciones
search-too-many-places = demasiado grande: hay más de { $limit } maneras de colocar la pieza; usa un alcance o un patrón menor
search-too-many-collisions = demasiado grande: los dos pueden encontrarse de más de { $limit } maneras; usa un alcance menor o menos generaciones

## reflection

reflection-left = Reflector, 90° a la izquierda
reflection-right = Reflector, 90° a la derecha
reflection-back = Reflector, 180°
reflection-straight = Reflector, 0°
reflection-keeps-colour = El planeador conserva su color.
reflection-changes-colour = El planeador cambia de color.
reflection-delay = Retardo { $delay }.
reflection-repeat-time = Tiempo de repetición { $time }.

## facts

facts-reflector = Reflector
facts-reflectors = Reflectores
facts-they-turn-gliders = Desvían un planeador y quedan intactos

## library

library-named-on-wiki = El nombre es el que recoge LifeWiki.
