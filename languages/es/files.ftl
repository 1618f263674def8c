### Model-translated from English. No native speaker has checked it.

## apgcode

apgcode-apgcode-is-cut-short = el apgcode está cortado después de una y
apgcode-apgcode-is-cut-short-after = el apgcode está cortado después de su prefijo
apgcode-apgcode-promises-cells-but = el apgcode anuncia { $number } células, pero describe { $population }
apgcode-has-no-meaning-in = { $character } no significa nada en un apgcode
apgcode-spells-no-cells-only = { $code } no describe células: solo lo hacen los apgcodes que empiezan por xs, xp o xq

## cells

cells-in-row-is-no = { $character }, en la fila { $number }, no es una célula: un punto o un espacio es una muerta, y O o * es una viva

## comments

comments-viewers-script-adds-more = un script de visor añade más células con PASTE, y esas se omitieron
comments-text-names-rule-but = el texto menciona la regla { $rule }, pero las células se leyeron como Life

## detect

detect-this-is-web-page = esto es una página web, no un patrón; puede que la descarga haya fallado
detect-it-is-empty = está vacío
detect-it-holds-only-comments = solo contiene comentarios, y ninguna célula

## engine

engine-system-has-no-more = el sistema no tiene más memoria disponible
engine-hashlife-cannot-run-torus = HashLife no puede ejecutar un toro ni una caja; usa el motor de mosaicos (tile) o la elección automática
engine-some-live-cells-lie = algunas células vivas quedan fuera de la cuadrícula de la regla
engine-too-large-pattern-does = demasiado grande: el patrón supera el límite de memoria del motor, de { $bytes } MB, que puedes subir en Ajustes o con --memory

## error

error-line = línea { $line }: { $cause }
error-line-column = línea { $line }, columna { $column }: { $cause }
error-in-row-of-list = en la fila { $row } de la lista: { $fault }
error-it-was-saved-by = lo guardó un Glidery más reciente, con la versión { $stated } del formato; este lee hasta la versión { $newest }, así que actualízalo

## export

export-too-large-animation-may = demasiado grande: una animación puede tener como máximo 2^30 píxeles en total. Usa menos fotogramas o células más pequeñas
export-too-large-picture-would = demasiado grande: la imagen tendría { $value }x{ $other_value } píxeles, y el máximo por lado es 8 192. Usa células más pequeñas o deja que Glidery elija su tamaño

## fields

fields-quotation-mark-is-not = hay unas comillas sin cerrar

## files

files-there-is-no-such = no existe ese archivo o carpeta
files-permission-is-denied-or = no hay permiso, o la ubicación es de solo lectura
files-disk-is-full-free = el disco está lleno; libera espacio o elige otro
files-that-is-folder-not = eso es una carpeta, no un archivo
files-part-of-path-is = una parte de la ruta no es una carpeta
files-could-not-be-read = { $path } no se pudo leer: { $cause }
files-could-not-be-read-and = no se pudo leer ({ $cause }) y se apartó como { $aside }
files-is-from-later-glidery = { $value } es de un Glidery más reciente, y se deja para esa versión

## findings

findings-it-is-empty = está vacío
findings-some-cells-lie-outside = algunas células quedan fuera del mundo ({ $grid }) y se perderían
findings-there-is-more-than = aquí hay más de un patrón ({ $number }), y se tomó el primero
findings-or-more = { $number } o más
findings-pattern = Patrón { $first }
findings-there-is-more-than-one = aquí hay más de un patrón, y uno no se pudo leer: { $error }

## grid

grid-first-row-was-taken = la primera fila se tomó como los nombres de las columnas
grid-first-column-was-taken = la primera columna se tomó como los números de las filas
grid-rows-are-indented-unevenly = las filas tienen sangrías desiguales, con tabulaciones; escribe cada célula muerta como un punto
grid-is-no-cell-grid = { $field } no es una célula; una cuadrícula tiene dos símbolos, como 0 y 1, y una lista tiene dos números enteros por línea
grid-stated-size-does-not = el tamaño indicado, { $stated }, no coincide con lo leído: { $rows } de { $cells }
grid-infinite-grid = cuadrícula infinita
grid-x-box = caja de { $width }x{ $height }
grid-x-torus = toro de { $width }x{ $height }

## header

header-write-header-like-x = escribe el encabezado como x = 3, y = 3, rule = B3/S23, no como { $line }

## job

job-work-stopped-unexpectedly-which = la tarea se detuvo de forma inesperada, por un error de Glidery

## json

json-too-large-json-file = demasiado grande: un archivo JSON puede contener como máximo 128 MB
json-this-json-holds-no = este JSON no contiene ningún patrón: escribe una lista de filas, como [[0, 1], [1, 1]], o de pares, como [3, 4]
json-it-is-not-like = no es como la primera fila
json-these-strings-are-no = estas cadenas no son filas de un dibujo
json-json-is-damaged-or = el JSON está dañado o incompleto: { $error }

## life1

life1-p-must-be-followed = después de #P deben ir dos números enteros
life1-each-line-must-hold = cada línea debe contener dos números enteros, x e y

## limits

limits-too-large-coordinates-must = demasiado grande: las coordenadas deben estar dentro de ±2^62
limits-too-large-generation-must = demasiado grande: la generación debe ser menor que 2^64
limits-too-large-file-may = demasiado grande: un archivo puede contener como máximo 512 MB, sin comprimir
limits-too-large-cells-listed = demasiado grande: las células enumeradas una a una pueden ocupar como máximo 2^20 cuadrados de 32x32, igual que un cuadrado de 32 768 de lado
limits-too-large-pattern-may = demasiado grande: un patrón puede tener como máximo 1 310 720 hojas distintas y 2^22 nodos distintos
limits-too-large-torus-or = demasiado grande: un toro o una caja puede tener como máximo 1 000 000 de células de lado

## lines

lines-generation-must-be-whole = la generación debe ser un número entero, 0 o mayor

## link

link-link-has-characters-and = el enlace tiene { $address } caracteres, y algunos programas cortan los de más de 8 000. Un archivo es más seguro
link-glidery-has-no-pattern = Glidery no tiene ningún patrón ni lección con el nombre { $value }
link-it-was-made-by = lo creó un Glidery más reciente, con la versión de enlace { $value }; este lee la versión { $version }, así que actualízalo

## macrocell

macrocell-node-is-five-whole = un nodo consta de cinco números enteros: su nivel y sus cuatro cuadrantes
macrocell-files-timeline-is-left = se omitió la línea de tiempo del archivo, y solo se leyó su último estado
macrocell-leaf-node-is-at = un nodo hoja tiene como máximo 8 células de lado
macrocell-leaf-node-must-end = un nodo hoja debe terminar en $; puede que el archivo esté incompleto
macrocell-has-no-meaning-in = { $character } no significa nada en un nodo hoja
macrocell-nothing-refers-to-node = nada hace referencia al nodo { $index }, así que falta la raíz; el archivo está incompleto
macrocell-node-is-of-level = el nodo { $number } es de nivel { $found }, pero aquí un cuadrante debe ser de nivel { $level }
macrocell-node-is-used-before = el nodo { $number } se usa antes de definirse

## mcell

mcell-write-board-like-board = escribe el tablero como #BOARD 100x100
mcell-it-uses-mcells-diversities = usa las «diversities» de MCell (ruido, agujeros negros, supernovas), que Glidery no ejecuta
mcell-every-line-of-mcell = todas las líneas de un archivo MCell empiezan por #
mcell-has-no-meaning-in = '#' no significa nada en datos RLE
mcell-its-rule-is-of = su regla es de la familia { $game } de MCell, que Glidery no ejecuta

## output

output-name-and-notes = el nombre y las notas
output-generation = la generación
output-position = la posición
output-labels = las etiquetas
output-start-that-it-was = el inicio desde el que se ejecutó
output-golly-cannot-read-that = Golly no puede leer un archivo { $name } que llegue tan lejos; usa macrocell
output-has-no-room-for = { $name } no tiene espacio para { $lost }; RON lo conserva todo
output-rule = la regla ({ $rule })
output-use-ron-or-macrocell = { $limit }. Usa RON o macrocell, que guardan una sola vez lo que se repite

## packing

packing-it-is-cut-short = está incompleto o dañado. Pídelo de nuevo y cópialo entero
packing-too-large-link-or = demasiado grande: un enlace o un código puede ocupar como máximo 2 MB y contener como máximo 64 MB. Compártelo como archivo

## pairs

pairs-each-line-of-list = cada línea de una lista de coordenadas debe contener dos números enteros
pairs-state-of-cell-must = el estado de una célula debe ser 0 o 1
pairs-these-numbers-are-too = estos números están demasiado separados para ser las células de un patrón; si lo son, escribe x,y encima
pairs-read-size-as-cell = Leer el tamaño como célula
pairs-x-was-taken-to = se supuso que x va primero en cada par; un encabezado x,y o row,col fija el orden
pairs-swap-x-and-y = Intercambiar x e y
pairs-pair-at-top-and = el primer par, { $x } y { $y }, se tomó como el tamaño de la cuadrícula
pairs-is-no-pair-of = { $line } no es un par de números, y se omitió
pairs-stated-count-or-size = la cantidad o el tamaño que se indica, { $stated }, no coincide con lo leído: { $pairs }
pairs-columns-are-no-coordinates = las columnas { $header } no son coordenadas; si lo son, llámalas x e y

## parse

parse-it-is-empty-life = está vacía; Life es B3/S23
parse-write-births-and-survivals = escribe los nacimientos y las supervivencias, como en B3/S23
parse-write-grid-like-t80 = escribe la cuadrícula como :T80,15 para un toro o :P80,15 para una caja
parse-letters-must-follow = después de «{ $number }-» deben ir letras
parse-names-no-arrangement-of = { $stray } no corresponde a ninguna disposición con ese número de vecinas ({ $number })
parse-is-out-of-place = { $first } está fuera de lugar; escríbela como B3/S23
parse-did-you-mean = { $fault }; ¿quisiste decir { $name }?
parse-cannot-use-rule = no se puede usar la regla { $text }: { $fault }

## plaintext

plaintext-rows-are-indented-unevenly = las filas tienen sangrías desiguales; escribe cada célula muerta como un punto, no como un espacio
plaintext-both-o-and-o = tanto O como o se tomaron como células vivas
plaintext-zero-is-no-cell = un cero no es una célula; una viva es la letra O
plaintext-row-ends-after-count = la fila termina después de una cantidad
plaintext-is-no-cell-dot = { $character } no es una célula: un punto es una muerta, y O o * es una viva
plaintext-was-taken-for-comment = { $comment } se tomó como un comentario, y las filas que lo rodean, como un solo dibujo
plaintext-comment-names-rule-but = un comentario menciona la regla { $rule }, pero el formato plaintext siempre se lee como Life

## rle

rle-line-that-sets-position = una línea que fije la posición o la regla debe ir antes del encabezado
rle-data-has-no-header = los datos no tienen encabezado ni «!» final, así que pueden estar incompletos
rle-data-has-no-closing = los datos no tienen «!» final, pero llenan el tamaño indicado
rle-data-ends-without-its = los datos terminan sin su «!» final; el archivo está incompleto
rle-write-position-like-pos = escribe la posición como Pos=-3,12

## ron

ron-this-is-pupils-hand = esto es la entrega de un estudiante, no un patrón; usa Archivo > Recoger entregas, o `glidery collect`
ron-this-is-lesson-not = esto es una lección, no un patrón; ábrela en la ventana
ron-in-view-zoom-must = en view, zoom debe ser un número mayor que 0, y cada fraction debe ir de 0 a 1
ron-speed-must-be-number = speed debe ser un número mayor que 0
ron-keyframes-must-be-in = los keyframes deben ir en orden creciente de generación
ron-first-keyframe-must-not = el primer keyframe no puede ser posterior a la generación del diseño
ron-edits-between-start-and = las ediciones entre el inicio y ahora
ron-start-that-it-was = el inicio desde el que se ejecutó
ron-file-had-no-room = el archivo no tenía espacio para { $lost }

## rule

rule-classic-balanced-between-dying = La clásica, en equilibrio entre extinguirse y explotar.
rule-like-life-with-small = Como Life, con un pequeño patrón que se copia a sí mismo.
rule-live-and-dead-cells = Las células vivas y las muertas se comportan igual.
rule-every-cell-dies-at = Todas las células mueren enseguida, pero casi todos los patrones explotan.
rule-cells-are-born-as = Las células nacen como en Life y nunca mueren.
rule-grows-corridors = Forma pasillos.
rule-creeps-outwards-in-solid = Se extiende despacio como una costra sólida.
rule-patterns-made-of-2x2 = Los patrones hechos de bloques de 2x2 siguen hechos de bloques.
rule-settles-quickly-with-many = Se estabiliza pronto, y tiene muchas naves lentas.
rule-dense-soups-form-diamonds = Las sopas densas forman rombos de bordes inquietos.
rule-half-full-soups-melt = Las sopas medio llenas se funden en manchas suaves.
rule-every-pattern-becomes-copies = Todo patrón se convierte en copias de sí mismo.
rule-two-neighbours-give-birth = Dos vecinas causan un nacimiento, salvo que se toquen por un lado.
rule-close-to-life-with = Parecida a Life, con una nave en forma de T.

## runs

runs-data-ends-after-count = los datos terminan después de una cantidad; el archivo está incompleto
runs-count-must-be-followed = después de una cantidad deben ir células o $
runs-count-must-be-followed-directly = justo después de una cantidad deben ir sus células, no un espacio
runs-count-cannot-be-0 = una cantidad no puede ser 0
runs-has-no-meaning-in = { $tag } no significa nada en datos RLE

## settings

settings-speed-scale-memory-or = el valor de speed, scale, memory o threads está fuera de rango

## sheet

sheet-some-cells-lie-outside = algunas células quedan fuera del mundo ({ $grid })

## soup

soup-x-soup-of-density = Una sopa de { $width }x{ $height } y densidad { $density }, con la semilla { $seed }.
soup-soup = Sopa { $seed }

## squares

squares-there-is-no-node = no hay ningún nodo { $root } en squares
squares-node-in-squares-is = el nodo { $nodes } de squares está dañado: su nivel o un cuadrante es incorrecto
squares-leaf-is-damaged = la hoja { $number } está dañada

## states

states-state-does-not-exist = el estado { $state } no existe: la regla solo tiene células muertas y vivas
states-state-does-not-exist-rule = el estado { $state } no existe: la regla tiene { $number } estados
states-is-read-as-plain = { $name } se lee como { $rule } normal: sus marcas y rastros se descartan

## store

store-this-browsers-storage-is = el almacenamiento de este navegador está lleno
store-another-tab-is-using = otra pestaña lo está usando
store-this-browser-does-not = este navegador no deja que la página guarde nada

## symbols

symbols-this-is-not-pattern = esto no es un patrón que Glidery pueda leer; escribe una cuadrícula con . y O, o con 0 y 1
symbols-every-second-column-is = una de cada dos columnas está en blanco, y se leyó como células muertas, no como huecos entre células
symbols-close-gaps = Cerrar los huecos
symbols-swap-alive-and-dead = Intercambiar vivas y muertas
symbols-rows-differ-in-length = las filas tienen distinta longitud, y las cortas se completaron con células muertas
symbols-empty-lines-between-rows = las líneas vacías entre las filas se omitieron, en vez de leerse como filas muertas
symbols-was-taken-as-alive = { $alive } se tomó como célula viva y { $dead } como muerta
symbols-either-or-could-be = tanto { $symbol } como { $other_symbol } podrían ser la célula viva; escribe las muertas como puntos
symbols-is-no-cell-grid = { $stray } no es una célula: una cuadrícula tiene un símbolo para las muertas y otro para las vivas, y esta tiene { $symbols }

## syntax

syntax-too-large-list-of = demasiado grande: una lista de tags, labels o keyframes puede tener como máximo 100 000 elementos
syntax-this-is-curly-quote = estas son comillas curvas, como las de los procesadores de texto; usa las rectas: "
syntax-file-ends-too-early = el archivo termina antes de tiempo; puede que esté incompleto
syntax-there-is-no-format = no existe la versión 0 del formato; la primera es la 1
syntax-list-in-square-brackets = una lista entre corchetes

## table

table-it-holds-no-cells = no contiene células
table-coordinates-not-as-grid = coordenadas, no como una cuadrícula de dos células de ancho
table-read-as-grid = Leer como cuadrícula
table-grid-two-cells-wide = una cuadrícula de dos células de ancho, no como coordenadas
table-read-as-coordinates = Leer como coordenadas
table-these-brackets-hold-no = estos corchetes no contienen filas ni pares de números
table-bracket-is-not-closed = hay un corchete sin cerrar; puede que el texto esté incompleto
table-two-columns-of-0 = las dos columnas de 0 y 1 se leyeron como { $reading }

## text

text-this-is-binary-file = esto es un archivo binario, no un patrón
text-this-is-picture-not = esto es una imagen, no un archivo de patrón
text-utf-16-text-is = el texto UTF-16 está dañado o incompleto
text-gzip-data-is-damaged = los datos gzip están dañados o incompletos ({ $error }); vuelve a descargar el archivo

## typed

typed-text-is-too-long = el texto es demasiado largo para buscar patrones hasta el final
typed-this-is-not-pattern = esto no es un patrón que Glidery pueda leer: { $line } no encaja en ningún formato. Lee RLE como bo$2bo$3o!, filas como .O. o 0,1,0, pares como 3,4, JSON, RON, macrocell, Life 1.05 y 1.06, MCell y apgcodes
typed-lines-from-may-be = las líneas a partir de { $first_line } también podrían ser células, pero se omitieron

## words

words-write-whole-number-such = escribe un número entero, como 5206, 1 000 000, 1e9 o 2^30
words-too-large-generation-must = demasiado grande: la generación debe ser menor que 2^64
words-write-two-numbers-above = escribe dos números mayores que 0, como 80x15
