### Model-translated from English. No native speaker has checked it.

## about

about-playground-for-game-of = Un espacio para explorar el Juego de la Vida, que John Conway ideó en 1970.
about-hashlife-is-bill-gospers = HashLife es un algoritmo de Bill Gosper. Cada patrón de la biblioteca indica quién lo descubrió, si se sabe.
about-free-software-under-mit = Software libre, con licencia MIT o Apache License 2.0. La tipografía es Inter, de Rasmus Andersson, con licencia SIL Open Font License.
about-licences = Licencias
about-and-more = { $named } y { $others } más

## action

action-new = Nuevo
action-start-empty-design = Empezar un diseño vacío
action-save-design-with-its = Guardar el diseño, con su inicio, como RON
action-save-as = Guardar como…
action-save-design-under-another = Guardar el diseño con otro nombre
action-cut = Cortar
action-copy-selection-as-rle = Copiar la selección como RLE y borrarla
action-copy = Copiar
action-copy-selection-or-everything = Copiar la selección, o todo, como RLE
action-copy-link = Copiar enlace
action-copy-address-that-holds = Copiar una dirección con este diseño o lección, para que cualquiera la abra
action-quit = Salir
action-close-glidery = Cerrar Glidery
action-grid-lines = Líneas de cuadrícula
action-draw-lines-between-cells = Dibujar líneas entre las células
action-plain = Un color
action-one-colour-for-every = El mismo color para todas las células vivas
action-births = Nacimientos
action-newborn-cells-stand-out = Las células recién nacidas destacan
action-age-and-trails = Edad y rastros
action-cells-change-colour-as = Las células cambian de color con la edad y dejan rastros que se desvanecen
action-reduce-flashing = Reducir destellos
action-change-picture-at-most = Cambiar la imagen como máximo tres veces por segundo
action-dark-theme = Tema oscuro
action-light-cells-on-dark = Células claras en una cuadrícula oscura
action-light-theme = Tema claro
action-dark-cells-on-light = Células oscuras en una cuadrícula clara
action-preview-outcomes = Prever resultados
action-while-placing-show-what = Al colocar algo, mostrar qué pasaría
action-open = Abrir…
action-open-pattern-file-or = Abrir un archivo de patrón o una lección
action-open-clipboard = Abrir el portapapeles
action-open-copied-pattern-as = Abrir un patrón copiado como diseño aparte
action-paste = Pegar
action-place-copied-pattern-in = Colocar un patrón copiado, en cualquier formato
action-export = Exportar…
action-write-picture-animation-another = Guardar una imagen, una animación, otro formato o la serie de poblaciones
action-add-folder = Añadir carpeta…
action-show-folder-of-pattern = Mostrar una carpeta de patrones en la biblioteca
action-settings = Ajustes…
action-scale-memory-threads-and = Escala, memoria, hilos y enlaces
action-save-to-library = Guardar en la biblioteca…
action-keep-selection-in-library = Guardar la selección en la biblioteca, en «Míos»
action-random-soup = Sopa al azar…
action-start-from-random-cells = Empezar con células al azar
action-put-stamp-away-stop = Dejar el sello, detener una tarea larga o anular la selección
action-library-panel = Panel de biblioteca
action-show-or-hide-library = Mostrar u ocultar la biblioteca y las lecciones
action-present = Presentar
action-full-screen-with-large = Pantalla completa con letra grande, para una clase
action-go-to-generation = Ir a una generación
action-jump-forwards-or-back = Saltar adelante o atrás
action-what-is-it = ¿Qué es?
action-look-harder-at-design = Analizar a fondo el diseño o la selección
action-edit-rule = Editar la regla…
action-choose-named-rule-or = Elegir una regla con nombre, o cambiar nacimientos y supervivencias
action-worksheet = Ficha…
action-make-page-to-print = Crear una página para imprimir, con respuestas
action-make-exercise-from-this = Crear un ejercicio con este diseño…
action-write-lesson-file-for = Crear un archivo de lección para tu clase
action-write-lesson = Escribir una lección…
action-start-lesson-of-your = Empezar tu propia lección, vacía o desde una copia
action-hand-out = Repartir…
action-give-class-lesson-test = Dar a una clase una lección, un examen o una práctica, como archivo o enlace
action-give-your-answers-to = Dar tus respuestas a tu docente, como archivo o código
action-collect-hand-ins = Recoger entregas…
action-mark-classs-answers-and = Corregir las respuestas de una clase y ver quién lo entendió
action-switch-pupil = Cambiar de estudiante…
action-keep-each-pupils-progress = Separar el progreso de cada estudiante, o borrarlo
action-experiment = Experimento…
action-run-soups-of-several = Ejecutar muchas veces sopas de varias densidades y ver en un gráfico lo que queda
action-rules = Las reglas
action-show-rules-as-pictures = Mostrar las reglas con dibujos
action-keys = Teclas
action-list-keys = Ver la lista de teclas
action-about-glidery = Acerca de Glidery
action-version-and-licences = La versión y las licencias
action-undo = Deshacer
action-take-back-last-edit = Anular la última edición o ejecución
action-redo = Rehacer
action-do-again-what-was = Volver a hacer lo que se deshizo
action-duplicate = Duplicar
action-place-copy-of-selection = Colocar una copia de la selección
action-select-all = Seleccionar todo
action-select-every-live-cell = Seleccionar todas las células vivas
action-shrink-to-its-cells = Ajustar a sus células
action-make-selection-as-small = Reducir la selección tanto como permitan sus células vivas
action-turn-left = Girar a la izquierda
action-turn-stamp-or-selection = Girar el sello o la selección en sentido antihorario
action-turn-right = Girar a la derecha
action-turn-stamp-or-selection-clockwise = Girar el sello o la selección en sentido horario
action-flip-across = Voltear en horizontal
action-swap-left-and-right = Intercambiar izquierda y derecha en el sello o la selección
action-flip-up-and-down = Voltear en vertical
action-swap-top-and-bottom = Intercambiar arriba y abajo en el sello o la selección
action-next-phase = Fase siguiente
action-advance-only-stamp-or = Avanzar una generación solo el sello o la selección
action-clear-inside = Vaciar dentro
action-kill-selected-cells = Matar las células seleccionadas
action-clear-outside = Vaciar fuera
action-kill-all-but-selected = Matar todas las células menos las seleccionadas
action-fill-at-random = Rellenar al azar
action-fill-selection-with-soup = Rellenar la selección con sopa
action-clear = Vaciar
action-start-again-from-empty = Empezar de nuevo con la cuadrícula vacía
action-confirm = Confirmar
action-place-stamp-switch-cell = Colocar el sello, cambiar la célula bajo el cursor o, si no, iniciar o pausar
action-left = Izquierda
action-move-stamp-selection-cursor = Mover el sello, la selección, el cursor o la vista
action-right = Derecha
action-up = Arriba
action-down = Abajo
action-draw = Dibujar
action-draw-cells-starting-on = Dibujar células. Si empiezas en una viva, borras; con Mayús, trazas una recta
action-erase = Borrar
action-erase-cells = Borrar células
action-select = Seleccionar
action-select-rectangle-or-drag = Seleccionar un rectángulo o arrastrar la selección
action-pan = Desplazar
action-drag-view-right-and = Arrastrar la vista. Los botones derecho y central siempre lo hacen
action-label = Etiqueta
action-pin-text-to-cell = Fijar un texto a una célula, o cambiarlo
action-straight-lines = Líneas rectas
action-draw-only-straight-lines = Dibujar solo líneas rectas, como al mantener Mayús
action-draw-with-keys = Dibujar con teclas
action-arrows-move-cursor-and = Las flechas mueven un cursor, e Intro cambia su célula
action-zoom-in = Acercar
action-come-closer = Ver más de cerca
action-zoom-out = Alejar
action-see-more = Ver más
action-show-whole-pattern = Mostrar el patrón; pulsa otra vez para ver también las naves que se han ido
action-follow = Seguir
action-keep-pattern-in-view = Mantener el patrón a la vista mientras se mueve
action-show-each-cells-neighbour = Mostrar cuántas vecinas tiene cada célula y qué le pasará
action-two-beats = Dos tiempos
action-first-step-marks-births = El primer paso marca los nacimientos y las muertes, y el segundo los aplica
action-play = Iniciar
action-play-or-pause = Iniciar o pausar
action-step = Paso
action-one-generation-on = Avanzar un paso
action-step-back = Paso atrás
action-one-generation-back = Retroceder un paso
action-back-to-start = Volver al inicio
action-back-to-latest-edit = Volver a la última edición; si repites, a la anterior
action-back-to-very-first = Volver al principio de todo
action-back-past-every-edit = Volver a antes de todas las ediciones
action-faster = Más rápido
action-run-faster = Avanzar más rápido
action-slower = Más lento
action-run-more-slowly = Avanzar más despacio
action-forwards = Adelante
action-clickers-step-forwards-through = Avanzar con un control de presentaciones, por las generaciones y la lección
action-backwards = Atrás
action-clickers-step-back = Retroceder con un control de presentaciones
action-check = Comprobar
action-check-your-answer-to = Comprobar tu respuesta al ejercicio
action-get-hint-for-exercise = Pedir una pista para el ejercicio

## app

app-open-pattern-or-lesson = Abrir un patrón o una lección
app-add-folder-to-library = Añadir una carpeta a la biblioteca
app-that-file-dialog-was = Ese diálogo de archivos ya no estaba en uso, así que no se abrió ni se guardó nada. Inténtalo de nuevo
app-copied-picture = Se copió la imagen

## camera

camera-px = { $cells } por px
camera-px-cell = { $zoom } px por célula

## clipboard

clipboard-cannot-copy = No se puede copiar
clipboard-copying = Copiando
clipboard-cannot-make-link = No se puede crear un enlace
clipboard-making-link = Creando el enlace
clipboard-copied-link = Se copió el enlace
clipboard-copied-link-paste-it = Se copió el enlace. Pégalo en Glidery, o indica la dirección de tu sitio en Ajustes para crear uno que se abra con un clic
clipboard-cannot-paste = No se puede pegar
clipboard-reading-clipboard = Leyendo el portapapeles
clipboard-copied-as = Copiaste { $cells } como { $name }

## collect

collect-see-one = Ver un caso
collect-all-questions = Todas las preguntas
collect-no-answer = Sin respuesta.
collect-right = Bien
collect-wrong = Mal
collect-pupils-grid = La cuadrícula del estudiante
collect-given = Dadas
collect-drawn = Dibujadas
collect-answered = Respondió: { $text }
collect-commonest-mistake-by = Error más común, de { $pupils }: { $description }
collect-of-right = { $right } de { $total } bien
collect-add-files = Añadir archivos…
collect-add-file = Añadir archivo…
collect-add-folder = Añadir carpeta…
collect-paste-codes = Pegar códigos
collect-take-every-code-in = Tomar todos los códigos del texto que copiaste
collect-or-drop-files-here = O suelta aquí los archivos.
collect-no-hand-ins-yet = Aún no hay entregas. Si tu lección no está en la lista de arriba, abre antes su archivo.
collect-collect-hand-ins = Recoger entregas
collect-add-hand-in = Añadir una entrega
collect-add-folder-of-hand = Añadir una carpeta de entregas
collect-empty-table = Vaciar la tabla
collect-results = Resultados de { $title }
collect-pupil = Estudiante
collect-score = Puntos
collect-step-no-answer = { $pupil }, paso { $step }: sin respuesta
collect-step-wrong = { $pupil }, paso { $step }: mal
collect-step-right = { $pupil }, paso { $step }: bien

## compact-bars

compact-bars-menu = Menú
compact-bars-everything-that-glidery-can = Todo lo que Glidery puede hacer
compact-bars-this-step = Este paso
compact-bars-what-step-says-and = Lo que dice y pide el paso
compact-bars-steps = Pasos
compact-bars-steps-of-your-lesson = Los pasos de tu lección
compact-bars-controls = Controles
compact-bars-speed-rule-and-what = La velocidad, la regla y qué es esto
compact-bars-patterns-and-lessons = Patrones y lecciones

## coordinator

coordinator-go-back-to-start = vuelve al inicio o dibuja algunas células
coordinator-draw-some-cells-or = dibuja algunas células o abre un patrón de la biblioteca
coordinator-scrub = Recorrer el tiempo
coordinator-go-to = Ir a
coordinator-step = Paso
coordinator-step-back = Paso atrás
coordinator-back-to-start = Volver al inicio
coordinator-this-design-starts-at = Este diseño empieza en la generación { $first }
coordinator-nothing-is-alive = No hay nada vivo: { $advice }

## course-chooser

course-chooser-practice-from-seed = Práctica con una semilla
course-chooser-lesson = Lección
course-chooser-seed-of-questions = Semilla de las preguntas

## design

design-design = Diseño
design-notes-are-too-long = Las notas son demasiado largas para editarlas aquí. Se conservan al guardar.
design-name = Nombre
design-author = Autor
design-notes = Notas
design-recent = Recientes
design-open-recent-file = Abrir un archivo reciente

## document

document-describe = Describir
document-to-save-memory-timeline = Para ahorrar memoria, la línea de tiempo empieza ahora en la generación { $first }

## edit-queue

edit-queue-changed-nothing = «{ $name }» no cambió nada: { $error }

## editor

editor-title-of-step = Título del paso
editor-help = Ayuda
editor-hint-if-they-ask = Una pista, por si la piden
editor-afterwards = Después
editor-what-you-say-once = Lo que dices cuando terminan
editor-start-with-why-on = Empezar con «¿Por qué?»
editor-follow-pattern = Seguir el patrón
editor-generations-second = Generaciones por segundo
editor-write-number-above-0 = Escribe un número mayor que 0, o déjalo vacío para usar 3
editor-title-of-lesson = Título de la lección
editor-summary = Resumen
editor-not-ready-yet = Aún falta algo
editor-move-step-up = Subir el paso
editor-move-step-down = Bajar el paso
editor-see-lesson-as-pupil = Ver la lección como un estudiante, desde este paso
editor-hand-out = Repartir…
editor-close-lesson-and-go = Cerrar la lección y volver a tu diseño
editor-just-explore = Solo explorar
editor-run-it = Ejecutar
editor-count-neighbours = Contar las vecinas
editor-live-or-die = ¿Vive o muere?
editor-predict-next-step = Predecir el paso siguiente
editor-say-how-it-ends = Decir cómo termina
editor-multiple-choice = Opción múltiple
editor-build-something = Construir algo
editor-puzzle-change-few-cells = Reto: cambiar unas células
editor-puzzle-find-parent = Reto: encontrar un padre
editor-task = Tarea
editor-kind-of-task = Tipo de tarea
editor-to-generation = Hasta la generación
editor-then-click-cell-that = Luego haz clic en la célula que llevará el signo de interrogación
editor-most-cells-to-change = Máximo de cambios
editor-start = Inicio
editor-draw-cells-that-pupils = Dibuja las células que reciben los estudiantes
editor-solution = Solución
editor-draw-one-right-answer = Dibuja una respuesta correcta. Los estudiantes solo la ven con «Muéstrame»
editor-what-you-say-to = Lo que contestas a eso
editor-it-is-right = Es correcta
editor-add-answer = Añadir respuesta
editor-still-life = Una vida estática
editor-oscillator = Un oscilador
editor-something-moves = Algo se mueve
editor-gun = Un cañón
editor-it-grows-for-ever = Crece sin fin
editor-part-stays-part-flies = Parte queda, parte vuela
editor-nothing-flies-away = Nada se va volando
editor-it-vanishes = Desaparece
editor-so-many-cells-vanish = N células desaparecen
editor-it-lasts-long = Dura mucho
editor-goal = Objetivo
editor-cells = Células
editor-period = Periodo
editor-select-area-on-grid = Selecciona antes una zona de la cuadrícula. Los estudiantes solo podrán cambiar células en ella
editor-frame-selection = Enmarcar la selección
editor-remove-frame = Quitar el marco
editor-remove-answer = Quitar la respuesta { $number }
editor-answer-is-right = La respuesta { $number } es correcta
editor-reply-to-answer = Comentario a la respuesta { $number }
editor-answer = Respuesta { $number }

## edits

edits-nothing-is-selected = no hay nada seleccionado
edits-draw = Dibujar
edits-erase = Borrar
edits-place = Colocar
edits-change-rule = Cambiar la regla
edits-label = Etiquetar
edits-select = Seleccionar
edits-clear = Vaciar
edits-random-soup = Sopa al azar
edits-open = Abrir
edits-move = Mover
edits-flip = Voltear
edits-turn = Girar
edits-advance-selection = Avanzar la selección
edits-cut = Cortar
edits-clear-inside = Vaciar dentro
edits-clear-outside = Vaciar fuera
edits-fill-at-random = Rellenar al azar
edits-dropped-outside-undo-takes = Se descartó lo que quedaba fuera del mundo ({ $grid }): { $lost }. «Deshacer» lo recupera
edits-design-could-then-not = el diseño ya no se podría guardar. Sería { $value }

## exercise

exercise-exercise = Ejercicio
exercise-make-exercise = Crear un ejercicio
exercise-predict = Predecir
exercise-pupils-paint-next-generation = Los estudiantes pintan la generación siguiente de estas células
exercise-classify = Clasificar
exercise-pupils-say-what-these = Los estudiantes dicen qué hacen estas células al final
exercise-build = Construir
exercise-pupils-build-anything-that = Los estudiantes construyen algo que se comporte como estas células
exercise-title = Título
exercise-optional = Opcional
exercise-save-exercise = Guardar el ejercicio
exercise-add-more-steps = Añadir más pasos
exercise-exercise-message = Ejercicio de { $title }
exercise-cannot-make-it = No se puede crear: { $fault }

## experiment

experiment-guess-first-which-density = Adivina primero: ¿qué densidad dejará más células vivas?
experiment-change-plan = Cambiar el plan
experiment-stop = Detener
experiment-run-it = Ejecutar
experiment-you-guessed-in-these = Elegiste { $guess }. En estas sopas, la que más dejó fue { $best }.
experiment-you-guessed-and-in = Elegiste { $guess }, y en estas sopas ninguna densidad dejó más.
experiment-random-soups-under-rule = Sopas al azar, con la regla { $rule }.
experiment-densities = Densidades
experiment-size = Tamaño
experiment-generations = Generaciones
experiment-repeats = Repeticiones
experiment-each-dot-is-one = Cada punto es una sopa. Un anillo es el promedio de su densidad.
experiment-cells-left-0-to = Células que quedan, de 0 a { $most }
experiment-mean-cells-left = Promedio de células que quedan: { $means }

## export

export-pixels-cell = Píxeles por célula
export-frames = Fotogramas
export-oscillator-or-gun-loops = Un oscilador o un cañón se repite según su periodo, y a una nave se la sigue.
export-csv-file-with-population = Un archivo CSV con la población de cada generación visitada.
export-automatic = Automático
export-grid-lines = Líneas de cuadrícula
export-export-picture = Exportar una imagen
export-export-animation = Exportar una animación
export-export-pattern-file = Exportar un archivo de patrón
export-export-populations = Exportar las poblaciones
export-gliderys-own-which-keeps = El de Glidery, que lo conserva todo
export-for-wikis-forums-and = Para wikis, foros y la mayoría de los programas
export-picture-in-dots-and = Un dibujo con puntos y letras
export-list-of-coordinates = Una lista de coordenadas
export-gollys-format-for-huge = El formato de Golly para patrones enormes
export-grid-of-0-and = Una cuadrícula de 0 y 1, para hojas de cálculo y tus propios programas
export-export = Exportar
export-picture = Imagen
export-png = Un PNG
export-animation = Animación
export-gif = Un GIF
export-pattern-file = Patrón
export-rle-macrocell-and-others = RLE, macrocell y otros
export-populations = Poblaciones
export-csv-table = Una tabla CSV
export-pattern = El patrón
export-every-live-cell = Todas las células vivas
export-selection = La selección
export-only-selected-cells = Solo las células seleccionadas
export-view = La vista
export-what-is-on-screen = Lo que hay en la pantalla
export-of = Contenido
export-format = Formato
export-compress-with-gzip = Comprimir con gzip
export-copy-picture = Copiar la imagen
export-cannot-copy-picture = No se puede copiar la imagen: { $panicked }
export-for-other-life-programs = { $cells }, para otros programas de Life.
export-pixels = { $frame } × { $other_frame } píxeles.
export-must-be-from-1 = { $what }: escribe un número de 1 a { $most }, o déjalo vacío

## fields

fields-write-number-from-to = Escribe un número de { $least } a { $most }

## gestures

gestures-zoom-in-to-draw = Acércate para dibujar: las células son tan pequeñas que no se ven

## grid

grid-grid = Cuadrícula

## hand

hand-nothing-would-be-left = No quedaría nada en la fase siguiente

## hand-in

hand-in-hand-in = Entregar
hand-in-paste-code-into-form = Pega el código en un formulario o un mensaje, o envía el archivo. Los dos contienen lo mismo.
hand-in-copy-code = Copiar código
hand-in-save-your-answers = Guardar tus respuestas
hand-in-you-have-answered-of = Has respondido { $answered } de { $total }.

## hand-out

hand-out-hand-out = Repartir
hand-out-to-learn-from = Para aprender
hand-out-pupils-get-hints-marks = Los estudiantes tienen pistas, corrección y «Muéstrame». Se entrega la primera respuesta a cada pregunta.
hand-out-as-test = Como examen
hand-out-no-hints-no-marks = Sin pistas ni corrección, y con una sola respuesta por pregunta. La copia para estudiantes no lleva soluciones.
hand-out-save-your-lesson-too = Guarda también tu lección: la necesitarás para recoger las respuestas
hand-out-save-pupils-copy = Guardar copia para estudiantes
hand-out-copy-link = Copiar enlace
hand-out-for-pupils = { $title } para estudiantes

## help

help-run = Ejecutar
help-view = Ver
help-tools = Herramientas
help-stamp-and-selection = Sello y selección
help-learn-and-teach = Aprender y enseñar
help-design = Diseño
help-zoom = Zoom
help-wheel-pinch = Rueda, pellizco
help-pan = Desplazar
help-right-drag-two-fingers = Botón derecho, dos dedos
help-straight-line = Una línea recta
help-shift-drag = Mayús+arrastrar
help-move-it-or-view = Moverlo, o mover la vista
help-arrows = Flechas
help-place-and-keep-it = Colocar sin soltarlo
help-shift-click = Mayús+clic
help-answer = Responder
help-digits = Números
help-switch-cell = Cambiar una célula
help-arrows-enter = Flechas, Intro
help-open-file = Abrir un archivo
help-drop-it-here = Suéltalo aquí
help-dropping-file = Soltar un archivo
help-not-on-wayland = No en Wayland
help-keys = Teclas

## hints

hints-stop-this-job-esc = Detener esta tarea  (Esc, salvo que escriba un archivo)
hints-drag-to-move = arrastra para mover
hints-drag-to-move-turn = arrastra para mover · < > girar · X Y voltear · O P fase · Supr vaciar
hints-clear = Vaciar
hints-choose-cell = Elige la célula
hints-it-gets-question-mark = llevará el signo de interrogación
hints-draw-with-keys = Dibujar con teclas
hints-arrows-move-enter-switches = las flechas mueven · Intro cambia la célula · Esc termina
hints-start = Inicio
hints-pupils-are-given-these = los estudiantes reciben estas células
hints-solution = Solución
hints-draw-one-right-answer = dibuja una respuesta correcta
hints-tap-cell-to-pin = toca una célula para fijar un texto, o una etiqueta para cambiarla
hints-click-cell-to-pin = haz clic en una célula para fijar un texto, o en una etiqueta para cambiarla
hints-labels = Etiquetas
hints-one-finger-draws = Un dedo dibuja
hints-two-pan-and-zoom = dos desplazan y hacen zoom
hints-press-space-to-play = Pulsa Espacio para iniciar
hints-click-to-draw-wheel = clic dibuja · rueda hace zoom · botón derecho desplaza
hints-moving-selection = Moviendo la selección
hints-let-go-to-put = suelta para colocarla · Esc cancelar
hints-drag-or-tap-to = arrastra o toca para mover
hints-place = Colocar
hints-click-to-place-turn = clic para colocar · < > girar · X Y voltear · O P fase · Esc cancelar
hints-not-as-it-should = ¿No se ve como debería?
hints-read-it-other-way = Leerlo de la otra forma
hints-glider = Un planeador
hints-each-square-is-cell = Cada casilla es una célula, viva o muerta, y cuatro reglas sencillas deciden qué pasa después. Pulsa «Iniciar» y esta figura lanzará pequeños planeadores como este.
hints-new-to-life = ¿Es tu primera vez?
hints-start-lesson-one = Ir a la lección 1
hints-it-takes-five-minutes = Son cinco minutos, y tu diseño te espera
hints-no-thanks = No, gracias
hints-lessons-stay-beside-library = Las lecciones siguen junto a la biblioteca
hints-placing = Colocando { $name }
hints-no-preview = Sin vista previa: { $error }

## identity

identity-what-is-selected = ¿Qué es la selección?
identity-what-is-it = ¿Qué es?
identity-looking-harder = Analizando a fondo…
identity-stop = Detener
identity-draw-some-cells-or = Dibuja algunas células o coloca un patrón de la biblioteca.
identity-its-apgcode = Su apgcode
identity-look-harder = Analizar a fondo
identity-list-every-kind = Ver todos los tipos
identity-run-to-that-generation = Avanzar hasta esa generación
identity-outline-where-these-end = Señalar dónde acaban{"\u000A"}{ $apgcode }
identity-go-to = Ir a { $end }
identity-more = { $more } más
identity-and-rarer-kinds = y tipos más raros: { $more }
identity-could-not-look-at = No se pudo analizar: { $error }

## legend

legend-alive-now = Viva ahora
legend-your-answer-alive-next = Tu respuesta: viva después
legend-to-be-made = Objetivo
legend-your-cells = Tus células
legend-just-born = Recién nacida
legend-alive = Viva
legend-young = Joven
legend-old = Vieja
legend-just-died = Recién muerta

## lesson-list

lesson-list-practice = Práctica
lesson-list-endless-questions-same-seed = Preguntas sin fin. Con la misma semilla, toda la clase recibe las mismas.
lesson-list-whole-number = Un número entero
lesson-list-practise = Practicar
lesson-list-start-questions = Empezar las preguntas
lesson-list-seed-is-whole-number = La semilla es un número entero
lesson-list-for-teachers = Para docentes
lesson-list-done = Hecha
lesson-list-your-lessons = Tus lecciones
lesson-list-pupil = Estudiante: { $name }
lesson-list-of-steps-done = Pasos hechos: { $done } de { $steps }

## library

library-name-kind-or-period = Nombre, tipo o periodo
library-search = Buscar
library-add-folder = Añadir carpeta
library-all = Todos
library-mine = Míos
library-designs-and-selections-that = Aquí aparecen los diseños y las selecciones que guardes.
library-there-are-no-files = No hay archivos en esta carpeta.
library-remove-from-mine = Quitar de «Míos»…
library-open = Abrir
library-place = Colocar
library-open-it-as-design = Abrirlo como diseño aparte  (doble clic)
library-pick-it-up-to = Tomarlo para colocarlo en este diseño
library-nothing-here-matches = Aquí nada coincide con { $query }.

## menus

menus-file = Archivo
menus-edit = Editar
menus-selection = Selección
menus-view = Ver
menus-run = Ejecutar
menus-analyse = Analizar
menus-help = Ayuda
menus-present = Presentar
menus-open-recent = Abrir reciente
menus-edited = { $title } · con cambios

## messages

messages-dismiss = Cerrar
messages-dismiss-esc = Cerrar  (Esc)

## new-lesson

new-lesson-write-lesson = Escribir una lección
new-lesson-empty = Vacía
new-lesson-start-with-one-empty = Empezar con un paso vacío
new-lesson-from-copy = Desde una copia
new-lesson-start-from-lesson-which = Partir de una lección, que se queda como está
new-lesson-this-is-pupils-copy = Esta es la copia de un examen para estudiantes, que no dice qué es correcto. Usa el archivo del docente
new-lesson-your-design-waits-behind = Tu diseño te espera detrás del editor. Una vez guardada, la lección aparece en «Lecciones».
new-lesson-start-writing = Empezar a escribir

## opening

opening-opening = Abriendo
opening-cannot-open-link = No se puede abrir el enlace
opening-opening-link = Abriendo el enlace
opening-pattern = el patrón
opening-this-pattern-is-for = Este patrón es para { $theirs }, pero el diseño usa { $ours }. Para conservar su regla, usa «Abrir» en la biblioteca, o Archivo > Abrir el portapapeles
opening-cannot-open = No se puede abrir { $path }

## overlays

overlays-zoom-in-to-see = Acércate para ver los números y las marcas.
overlays-tap-cell-to-see = Toca una célula para ver por qué. Tócala otra vez para cambiarla.
overlays-point-at-cell-to = Señala una célula para ver por qué.

## pace

pace-as-fast-as-possible = Lo más rápido posible
pace-1-generation-s = 1 generación/s
pace-generations-s = { $rate } generaciones/s

## panels

panels-steps = Pasos
panels-steps-of-your-lesson = Los pasos de tu lección
panels-patterns-to-open-or = Patrones para abrir o colocar
panels-lessons = Lecciones
panels-learn-rules-or-teach = Aprende las reglas, o enséñalas

## path

path-this-browser-keeps-copy = Este navegador ya guarda una copia de un archivo con ese nombre
path-it-goes-to-your = Irá a tus descargas.
path-there-is-file-of = Ya hay un archivo con ese nombre
path-type-path-or-click = Escribe una ruta o llega a ella con clics.
path-nothing-was-saved-if = No se guardó nada. Si no apareció ningún diálogo, desactiva los diálogos de archivos del sistema en Ajustes
path-file-name = Nombre del archivo
path-path = Ruta
path-choose-in-systems-dialog = Elige en el diálogo del sistema.
path-dropping-file-on-window = En Wayland no se puede soltar un archivo en la ventana.
path-show-picker = Elegir…
path-type-path-instead = Escribir una ruta
path-replace = Reemplazar
path-open = Abrir
path-add = Añadir
path-cannot-list-that-folder = No se puede mostrar esa carpeta: { $fault }

## patterns

patterns-which-pattern = ¿Qué patrón?
patterns-place = Colocar
patterns-open = Abrir
patterns-there-are-in-it = Contiene { $patterns }.
patterns-pattern = Patrón { $index }

## player

player-paused = En pausa
player-playing = En marcha
player-jumping = Saltando
player-run = Ejecutar
player-stopped-at-generation = Se detuvo en la generación { $generation }: { $cause }
player-your-design-is-safe = { $panicked }. Tu diseño está a salvo, y puedes guardarlo o ejecutarlo de nuevo
player-all-cells-have-died = Todas las células murieron en la generación { $generation }
player-going-to-generation = Yendo a la generación { $target }

## prompt

prompt-text = Texto
prompt-go-to-generation = Ir a una generación
prompt-such-as-5206-100 = Por ejemplo, 5206, +100 o 1e9.
prompt-go = Ir
prompt-empty-text-to-remove = Borra el texto para quitar la etiqueta.
prompt-it-is-saved-with = Se guarda con el diseño.
prompt-label-this-cell = Etiquetar esta célula
prompt-pin = Fijar
prompt-save-to-library = Guardar en la biblioteca
prompt-give-selection-name-it = Ponle un nombre a la selección. Estará en «Míos».
prompt-keep = Guardar

## pupil

pupil-switch-pupil = Cambiar de estudiante
pupil-each-name-has-its = Cada nombre tiene su propio progreso y sus respuestas en este equipo.
pupil-switch = Cambiar
pupil-reset-progress = Borrar el progreso…
pupil-all-that-was-done = Se borrará todo lo hecho sin nombre, también las respuestas. No se puede deshacer.
pupil-reset-progress-text = ¿Borrar el progreso?
pupil-reset-it = Borrarlo
pupil-all-that-has-done = Se borrará todo lo que ha hecho { $pupil }, también las respuestas. No se puede deshacer.

## questions

questions-save-as-ron = Guardar como RON
questions-it-has-changes-that = Tiene cambios que aún no están en ningún archivo.
questions-dont-save = No guardar
questions-file-has-changed = El archivo ha cambiado
questions-save-as = Guardar como…
questions-overwrite-it = Sobrescribir
questions-design = un diseño
questions-gliderys-copy-of-it = Se eliminará la copia que guarda Glidery. No se puede deshacer.
questions-delete-it = Eliminar
questions-restore-your-work = ¿Recuperar tu trabajo?
questions-restore = Recuperar
questions-discard-it = Descartar
questions-not-now = Ahora no
questions-worksheet-is-ready = La ficha está lista
questions-open-it = Abrir
questions-exercise-is-ready = El ejercicio está listo
questions-your-answers-are-saved = Tus respuestas están guardadas
questions-send-to-your-teacher = Envía { $shown } a tu docente.
questions-give-your-class-which = Dale a tu clase { $shown }, que se abre como cualquier otro archivo. O pruébalo y copia su enlace.
questions-open-in-browser-and = Abre { $shown } en un navegador e imprímelo desde allí.
questions-remove = ¿Quitar { $name }?
questions-its-file-stays-at = Su archivo se queda en { $path }.
questions-glidery-stopped-before-lesson = Glidery se cerró antes de guardar la lección { $title }. Tiene { $steps }.
questions-glidery-stopped-before-was = Glidery se cerró antes de guardar { $name }. Tiene { $cells }, en la generación { $generation }.
questions-something-else-has-changed = Algo externo ha cambiado { $path } desde que lo abriste o guardaste.
questions-save = ¿Guardar { $title }?

## recovery

recovery-looking-for-unsaved-work = Buscando trabajo sin guardar
recovery-cannot-look-for-unsaved = No se puede buscar trabajo sin guardar
recovery-your-unsaved-work-is = Se recuperó tu trabajo sin guardar
recovery-cannot-discard-unsaved-work = No se puede descartar el trabajo sin guardar
recovery-discarding = Descartando
recovery-autosave = Un archivo de autoguardado { $autosave }

## rule

rule-rule = La regla
rule-dead-cell-is-born = Una célula muerta nace con
rule-birth = Nacimiento
rule-live-cell-survives-with = Una célula viva sobrevive con
rule-survival = Supervivencia
rule-rule-text = Regla
rule-its-letters-say-how = Sus letras dicen cómo deben estar dispuestas las vecinas.
rule-rule-of-your-own = Una regla propia
rule-apply = Aplicar
rule-with = { $what } con { $neighbours }
rule-with-message = { $what } con { $number }

## rules

rules-rules = Las reglas
rules-at-each-step-every = En cada paso, cada célula cuenta sus vecinas vivas. Fíjate en la célula del centro.

## run

run-speed = Velocidad
run-slower-and-faster-and = Más lento y más rápido  (- y +)
run-go-to-5206-100 = Ir a 5206, +100, 1e9…
run-go-to-generation = Ir a una generación
run-jump-forwards-or-back = Saltar adelante o atrás  (G)
run-go = Ir
run-go-there-enter = Ir allí  (Intro)
run-reaching-s = alcanza { $reached }/s
run-reaching-of-s = alcanza { $reached } de { $asked }/s

## saving

saving-deleting = Eliminando
saving-cannot-delete = No se puede eliminar { $path }
saving-removed = Se quitó { $name }
saving-is-in-library-under = { $name } está en la biblioteca, en «Míos»
saving-cannot-save-in = No se puede guardar { $name } en { $folder }
saving-saving = Guardando { $name }
saving-cannot-write = No se puede escribir { $path }
saving-writing = Escribiendo { $path }
saving-saved-only-in-part = { $path } se guardó solo en parte: { $warnings }
saving-saved = Se guardó { $path }
saving-saving-message = Guardando { $path }
saving-cannot-save = No se puede guardar { $path }

## scene

scene-untitled = Sin título

## screen

screen-pause = Pausa
screen-stop-presenting = Dejar de presentar
undo-named = Deshacer: { $name }
redo-named = Rehacer: { $name }

## settings

settings-engine-memory-in-mb = Memoria del motor, en MB
settings-engine-memory = Memoria del motor
settings-run-takes-what-it = Una ejecución usa la que necesita, y nunca más que esto.
settings-engine-threads = Hilos del motor
settings-automatic-one-for-each = Automático: uno por núcleo
settings-address-for-links = Dirección para enlaces
settings-where-your-glidery-site = Dónde está tu sitio de Glidery: https://…
settings-language = Idioma
settings-as-system = El del sistema
settings-size-of-everything = Tamaño de todo
settings-on-top-of-systems = Además de la escala del sistema
settings-scrolling-on-grid = La rueda en la cuadrícula
settings-automatic = Automático
settings-wheel-zooms-and-two = La rueda hace zoom, y dos dedos en el panel táctil desplazan
settings-zooms = Hace zoom
settings-scrolling-always-zooms = La rueda o los dos dedos siempre hacen zoom
settings-pans = Desplaza
settings-scrolling-pans-and-zooms = La rueda o los dos dedos desplazan, y solo hacen zoom con Ctrl
settings-files = Archivos
settings-use-systems-file-dialogs = Usar los diálogos de archivos del sistema
settings-folders-in-library = Carpetas de la biblioteca
settings-take-it-out-of = Quitarla de la biblioteca. Sus archivos se conservan
settings-settings = Ajustes
settings-this-window-has-room = En esta ventana cabe hasta un { $percent }%. Agrándala para tener más.
settings-browser-gives-it-at = Un navegador le da como máximo { $automatic }.
settings-automatic-message = Automático: { $automatic }
settings-write-number-from-up = Escribe un número a partir de { $least }, o déjalo vacío

## soup

soup-too-large-soup-may = demasiado grande: una sopa puede cubrir hasta 32 768 x 32 768 células
soup-seed-is-whole-number = la semilla es un número entero, como 42
soup-random-soup = Sopa al azar
soup-size = Tamaño
soup-density = Densidad
soup-another = Otra
soup-pick-seed-at-random = Elegir una semilla al azar
soup-same-recipe-always-gives = La misma receta da siempre la misma sopa. Reemplaza las células y las etiquetas; «Deshacer» las recupera.
soup-stir = Mezclar
soup-alive = { $percent }% vivas
soup-that-does-not-fit = eso no cabe en el mundo ({ $value })
soup-for-size = para el tamaño, { $value }

## stage

stage-leave = Salir
stage-next-lesson = Siguiente lección
stage-finish = Terminar
stage-end-this-lesson-pagedown = Terminar esta lección  (AvPág)
stage-next = Siguiente
stage-next-step-pagedown = El paso siguiente  (AvPág)
stage-previous = Anterior
stage-step-before-pageup = El paso anterior  (RePág)

## stamp

stamp-selection = la selección

## status

status-at = { $motion } en { $generation }

## step

step-leave-lesson = Salir de la lección
step-back-to-your-design = Volver a tu diseño. Tu progreso se conserva
step-give-this-answer = Dar esta respuesta
step-your-answer-is-noted = Tu respuesta quedó anotada.
step-this-is-test-you = Esto es un examen: solo puedes responder una vez.
step-check = Comprobar
step-show-me = Muéstrame
step-show-solution = Mostrar una solución
step-try-again = Reintentar
step-start-this-step-afresh = Empezar este paso de nuevo
step-not-this-time = Esta vez no
step-not-yet = Todavía no
step-here-is-one-way = Esta es una forma. Hay otras.
step-answer = La respuesta
step-right = ¡Correcto!
step-give-this-answer-message = Dar esta respuesta  ({ $key })
step-of = { $number } de { $length }
step-question = pregunta { $number }

## teaching

teaching-cannot-make-code = No se puede crear el código
teaching-making-code = Creando el código
teaching-copied-your-code-paste = Se copió tu código. Pégalo donde te haya dicho tu docente
teaching-code-has-over-8 = El código tiene más de 8 000 caracteres, y algunos programas lo cortan. Un archivo es más seguro
teaching-cannot-try-lesson = No se puede probar la lección
teaching-checking-lesson = Comprobando la lección

## timeline

timeline-timeline = Línea de tiempo
timeline-drag-through-time-dots = Arrastra para recorrer el tiempo. Los puntos son ediciones  (B y N dan un paso)
timeline-population-0-to = Población, de 0 a { $most }
timeline-generation = Generación { $generation_at }

## why

why-ring-marks-birth-and = Un anillo marca un nacimiento, y una cruz, una muerte. Primero se revisa cada célula, y luego cambian todas a la vez.
why-apply = Aplicar
why-mark = Marcar
why-who-lives-who-dies = ¿Quién vive y quién muere?
why-highlight-cells-that-it = Resaltar las células a las que se aplica
why-in-view = { $number } a la vista

## widgets

widgets-progress = Progreso

## workbench

workbench-copy = una copia
workbench-back-to-start = Volver al inicio
workbench-step = Paso
workbench-apply-marks = Aplicar las marcas
workbench-mark-changes = Marcar los cambios
workbench-there-are-no-live = No tiene células vivas que colocar
workbench-cannot-go-to = No se puede ir a { $text }: { $error }

## worksheet

worksheet-worksheet = Ficha
worksheet-page-to-open-in = Una página para abrir en un navegador e imprimir.
worksheet-lesson = Una lección
worksheet-its-exercises = Sus ejercicios
worksheet-this-design = Este diseño
worksheet-its-next-generations = Sus generaciones siguientes
worksheet-pupils-work-out-next = Los estudiantes calculan las generaciones siguientes de las células que hay ahora en la cuadrícula.
worksheet-version = Versión
worksheet-one-for-all = Una para todos
worksheet-every-pupil-gets-same = Todos los estudiantes reciben la misma ficha
worksheet-usual-sheet-marked = La ficha normal, marcada con una A
worksheet-other-questions-or-same = Otras preguntas, o las mismas giradas y en otro orden
worksheet-answers-in-file-of = Respuestas en un archivo aparte
worksheet-save-worksheet = Guardar la ficha
worksheet-save-answers = Guardar las respuestas
worksheet-answers-message = Respuestas de { $title }
worksheet-worksheet-message = Ficha de { $title }

## workspace

workspace-wrote = Se escribió { $path }
workspace-was-cancelled = Se canceló: { $title }
workspace-design-is-still-open = { $failure }: { $cause }. El diseño sigue abierto y sin guardar
workspace-cannot-keep-settings-in = No se pueden guardar los ajustes en { $path }: { $error }
workspace-cannot-autosave-in-save = No se puede autoguardar en { $folder }: { $cause }. Guarda tú el diseño
workspace-settings-file = El archivo de ajustes { $unreadable }

## world

world-world = Mundo
world-infinite = Infinito
world-grid-without-edges = Una cuadrícula sin bordes
world-torus = Toro
world-what-leaves-at-one = Lo que sale por un borde entra por el otro
world-box = Caja
world-outside-its-walls-every = Fuera de sus paredes, todas las células están muertas
world-size-of-grid = Tamaño de la cuadrícula
world-cells-across-and-down = Células de ancho y de alto  (Intro lo aplica)
world-edges-are-walls = Los bordes son paredes
world-is-no-size = { $text } no es un tamaño: { $advice }
