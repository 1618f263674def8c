### Model-translated from English. No native speaker has checked it.

language-name = Español
language-origin = Esta traducción la hizo un modelo de lenguaje y puede tener errores.
digit-group-separator = {"\u202F"}
decimal-mark = ,
quoted = «{ $text }»
by = por
and = y
or = o
there-are-no-live = no hay células vivas sobre las que preguntar
key-ctrl = Ctrl
key-shift = Mayús
key-space = Espacio
key-backspace = Retroceso
key-delete = Supr
key-enter = Intro
key-escape = Esc
key-page-up = RePág
key-page-down = AvPág
next-generation = Generación siguiente
cancelled = cancelado
clipboard-holds-no-text = No hay texto en el portapapeles. Copia antes un patrón
cancel = Cancelar
rules = Reglas
close = Cerrar
export-csv = Exportar CSV…
save-table = Guardar la tabla
seed = Semilla
looking = Analizando…
what-you-tell-class = Lo que le dices a la clase
hint = Pista
make-it = Crear
pupils-read = Los estudiantes leen: { $question }
experiment = Experimento
your-name = Tu nombre
save-file = Guardar archivo…
save = Guardar
remove = Quitar
try-it = Probar
size-of-soup = Tamaño de la sopa
seed-of-soup = Semilla de la sopa
library = Biblioteca
generation = Generación
population = Población
fit = Encajar
step = Paso { $number }
hand-in = Entregar…
why = ¿Por qué?

## Numbers of things. Each goes into many sentences.

count-cells =
    { $count ->
        [one] { $count } célula
       *[other] { $count } células
    }
count-generations =
    { $count ->
        [one] { $count } generación
       *[other] { $count } generaciones
    }
count-hand-ins =
    { $count ->
        [one] { $count } entrega
       *[other] { $count } entregas
    }
count-live-neighbours =
    { $count ->
        [one] { $count } vecina viva
       *[other] { $count } vecinas vivas
    }
count-objects =
    { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    }
count-pairs =
    { $count ->
        [one] { $count } par
       *[other] { $count } pares
    }
count-patterns =
    { $count ->
        [one] { $count } patrón
       *[other] { $count } patrones
    }
count-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
count-rows =
    { $count ->
        [one] { $count } fila
       *[other] { $count } filas
    }
count-steps =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
