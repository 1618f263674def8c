### Model-translated from English. No native speaker has checked it.

## checking

checking-give-only-one-of = indica solo uno de los campos cells, pattern y soup
checking-speed-must-be-number = speed debe ser un número mayor que 0
checking-multiple-choice-needs-from = una pregunta de opción múltiple necesita de 2 a 9 respuestas, y al menos una debe ser correcta (Right)
checking-this-pattern-has-no = este patrón no tiene un único final por el que preguntar: está vacío o su final se desconoce
checking-it-has-no-solution = aún no tiene solución; dibuja una para «Muéstrame»
checking-solution-lies-outside-grid = la solución queda fuera de la cuadrícula
checking-cells-meet-goal-already = las células ya cumplen el objetivo sin cambiar nada
checking-lessons-experiment-has-2 = el experimento de una lección tiene de 2 a 9 densidades y, como máximo, 100 sopas, 128 células de lado y 1 000 generaciones
checking-in-step = en el paso { $title }: { $fault }
checking-solution-is-not-right = la solución no es correcta; a un estudiante se le diría: { $reply }
checking-solution-is-not-pupil = la solución no es { $goal }; a un estudiante se le diría: { $reply }
checking-too-large-with-its = demasiado grande: con su margen, un paso de este tipo puede tener como máximo { $side } células de lado
checking-cell-lies-outside = una célula queda fuera del mundo ({ $grid })
checking-soups-sides-are-from = los lados de una sopa van de 1 a { $largest_start }, y su densidad, de 0 a 1
checking-library-has-no-pattern = la biblioteca no tiene ningún patrón llamado { $name }

## class

class-in-test-these-cells = En un examen, estas células no se pueden cambiar
class-answer-question-first-then = Responde primero a la pregunta; después podrás dibujar
class-run = Ejecutar
class-cannot-check-it = No se puede comprobar: { $cause }

## collection

collection-paste = Texto pegado { $number }

## course

course-untitled-lesson = Lección sin título
course-practice-seed = Práctica · semilla { $seed }
course-lesson = Lección { $number } · { $title }

## destiny

destiny-never-changes = Nunca cambia
destiny-comes-to-rest = Acaba quieto
destiny-keeps-repeating = Se repite siempre
destiny-flies-away = Se va volando
destiny-vanishes = Desaparece
destiny-grows-for-ever = Crece sin fin
destiny-part-stays-part-flies = Parte queda, parte vuela
destiny-it-never-changes = Nunca cambia.
destiny-it-stays-where-it = Se queda donde está y lanza naves sin fin.
destiny-it-travels-and-grows = Viaja y crece sin fin.
destiny-it-grows-for-ever = Crece sin fin.
destiny-it-is-still-changing = En la generación { $number } todavía sigue cambiando.
destiny-it-settles-at-generation = Se estabiliza en la generación { $lifespan }, y algo se va volando.
destiny-it-changes-until-generation = Cambia hasta la generación { $lifespan }, y solo entonces se repite tras { $period }.
destiny-it-changes-at-first = Al principio cambia, y se queda quieto en la generación { $lifespan }.
destiny-it-vanishes-at-generation = Desaparece en la generación { $lifespan }.
destiny-it-comes-back-in = Vuelve a aparecer en otro lugar tras { $period }.
destiny-it-comes-back-in-same = Vuelve a aparecer en el mismo lugar tras { $period }.

## editor

editor-add-step = Añadir un paso
editor-copy-step = Copiar el paso
editor-delete-step = Eliminar el paso
editor-move-step = Mover el paso
editor-describe = Describir
editor-change-step = Cambiar el paso
editor-choose-cell = Elegir la célula
editor-draw = Dibujar

## experiment

experiment-give-densities-from-0 = indica densidades de 0 a 1, como 0.1, 0.25, o bien 10%, 25%
experiment-each-density-needs-at = cada densidad necesita al menos 1 repetición
experiment-too-large-experiment-may = demasiado grande: un experimento puede tener como máximo 100 000 sopas
experiment-too-large-last-seed = demasiado grande: la última semilla debe ser menor que 2^64
experiment-soups-do-not-fit = las sopas no caben en el mundo ({ $grid })

## file

file-lesson-has-from-1 = una lección tiene de 1 a { $most_steps } pasos

## goal

goal-something-that-moves = algo que se mueva
goal-gun-that-shoots-for = un cañón que dispare sin fin
goal-pattern-that-grows-for = un patrón que crezca sin fin
goal-pattern-of-which-one = un patrón en el que una parte se quede y otra se vaya volando
goal-pattern-from-which-nothing = un patrón del que nada se vaya volando
goal-pattern-that-vanishes = un patrón que desaparezca
goal-grid-is-empty-draw = La cuadrícula está vacía. Dibuja primero algunas células.
goal-it-has-name = { $sentence } Tiene nombre: { $name }.
goal-yours-has-and-it = El tuyo tiene { $given }, y necesita exactamente { $cells }.
goal-pattern-of-that-vanishes = un patrón de { $cells } que desaparezca
goal-pattern-of-that-has = un patrón de { $cells } que aún no se haya estabilizado en la generación { $at }
goal-oscillator-of-period = un oscilador de periodo { $period }
goal-still-life-of = una vida estática de { $cells }

## hand-in

hand-in-it-is-no-hand = no es una entrega: no contiene ningún código ni empieza por `HandIn(`
hand-in-it-has-no-pupils = le falta el nombre del estudiante
hand-in-steps-and-choices-count = los pasos y las opciones se cuentan desde 1, y contiene un 0
hand-in-too-large-drawing-may = demasiado grande: un dibujo puede tener como máximo 20 000 células
hand-in-cannot-be-read = no se puede leer: { $cause }
hand-in-code = { $source }, código { $number }
hand-in-it-answers-step-twice = responde dos veces al paso { $step }
hand-in-too-large-pupils-name = demasiado grande: el nombre de un estudiante puede tener como máximo { $longest_name } caracteres

## marking

marking-it-survives = Sobrevive
marking-it-dies = Muere
marking-it-is-born = Nace
marking-it-stays-dead = Sigue muerta
marking-another-density-did-better = A otra densidad le fue mejor. El gráfico muestra a cuál.
marking-that-is-too-many = Son demasiadas. De las ocho células que la tocan, cuenta solo las vivas.
marking-there-are-more-go = Hay más. Recorre las ocho células que la tocan, también las de las esquinas.
marking-cell-has-only-eight = Una célula solo tiene ocho vecinas.
marking-some-cells-lie-outside = Algunas células quedan fuera de la cuadrícula.
marking-you-have-changed-cell = Cambiaste una célula fuera del marco.
marking-one-step-later-yours = Un paso después, el tuyo queda justo así.
marking-every-cell-is-right = Todas las células están bien.
marking-you-have-filled-in = Aún no has rellenado nada, y algunas células estarán vivas.
marking-take-one-step-is = Avanza un paso. ¿Sigue cada célula justo donde estaba?
marking-take-one-step-does = Avanza un paso. ¿Cambia algo?
marking-let-it-run-in = Déjalo avanzar. Al final, ¿una parte se queda y otra se va?
marking-some-of-it-does = Una parte sí. Mira más lejos: ¿hay algo que se vaya?
marking-let-it-run-for = Déjalo avanzar más tiempo. ¿Llega a quedar algo totalmente quieto?
marking-it-does-come-back = Sí que vuelve a tener la misma forma. Pero ¿está en el mismo lugar?
marking-let-it-run-does = Déjalo avanzar. ¿Repite las mismas formas una y otra vez, para siempre?
marking-let-it-run-does-all = Déjalo avanzar. ¿Se va todo del lugar donde empezó?
marking-let-it-run-and = Déjalo avanzar y mira la población. ¿Llega alguna vez a 0?
marking-let-it-run-and-watch = Déjalo avanzar y mira la población. ¿Sube sin parar?
marking-one-step-later-yours-has = Un paso después, el tuyo tiene { $missing } de menos y { $extra } de más. Avanza un paso y compruébalo.
marking-you-have-changed-and = Cambiaste { $cells }, y solo puedes cambiar { $most }.
marking-it-has = Tiene { $neighbours }.
marking-cells-are-wrong =
    { $count ->
        [one] { $count } célula está mal.
       *[other] { $count } células están mal.
    }

## mistake

mistake-counting-cell-itself = Contar la propia célula
mistake-leaving-out-corners = No contar las esquinas
mistake-forgetting-that-edges-are = Olvidar que los bordes están unidos
mistake-birth-with-two-neighbours = Un nacimiento con dos vecinas
mistake-changing-cells-one-at = Cambiar las células una por una
mistake-forgetting-births = Olvidar los nacimientos
mistake-forgetting-deaths = Olvidar las muertes
mistake-did-you-count-cell = ¿Contaste la propia célula? Una célula no es vecina de sí misma.
mistake-cells-that-touch-it = Las células que solo la tocan por una esquina también son vecinas.
mistake-edges-are-joined-here = Aquí los bordes están unidos: busca vecinas también en el lado opuesto.
mistake-two-neighbours-keep-live = Con dos vecinas, una célula viva sigue viva, pero son pocas para que nazca una.
mistake-that-is-what-comes = Eso pasa al cambiar las células una por una. Cuenta solo en la cuadrícula de antes: todas cambian a la vez.
mistake-deaths-are-right-now = Las muertes están bien. Ahora busca las células muertas que nacen.
mistake-births-are-right-now = Los nacimientos están bien. Ahora busca las células vivas que mueren.

## practice

practice-count = Cuenta
practice-go-round-eight-cells = Recorre las ocho células que la tocan, también las de las esquinas.
practice-predict = Predice
practice-judge-each-live-cell = Revisa primero cada célula viva. Luego busca células muertas con exactamente 3 vecinas.
practice-live-or-die = ¿Vive o muere?
practice-live-cell-needs-2 = Una célula viva necesita 2 o 3 vecinas. Una muerta necesita exactamente 3.

## results

results-too-large-table-may = demasiado grande: una tabla puede tener como máximo 5 000 entregas
results-this-is-pupils-copy = esta es la copia de un examen para estudiantes, que no dice qué es correcto. Usa el archivo del docente
results-this-lesson-asks-no = esta lección no tiene preguntas
results-drawing = Un dibujo. { $reply }
results-answering = Responder { $answer }
results-worded-differently = { $pupil } respondió a una copia redactada de otra forma. Se ha corregido, pero comprueba que sea esta lección
results-has-also-handed-in = { $pupil } también entregó otras respuestas, en { $earlier }. Aparecen las dos entregas
results-it-repeats-hand-in = repite la entrega de { $pupil } que está en { $earlier }, y se cuenta una sola vez
results-it-cannot-be-marked = no se puede corregir: { $cause }
results-gives-answer-to-step = { $pupil } da en el paso { $step } una respuesta que el paso { $step } de esta lección no admite
results-has-answered-another-lesson = { $pupil } respondió a otra lección, o a otra versión de esta, llamada { $lesson }

## step

step-take-one-step = Avanza un paso.
step-how-many-live-neighbours = ¿Cuántas vecinas vivas tiene la célula con el signo de interrogación?
step-what-happens-to-cell = ¿Qué le pasa a la célula con el signo de interrogación?
step-fill-in-every-cell = Rellena todas las células que estarán vivas en la generación siguiente.
step-what-does-it-do = ¿Qué hace al final?
step-draw-cells-that-turn = Dibuja células que se conviertan en las dadas en un paso.
step-which-density-leaves-most = ¿Qué densidad deja más células vivas en la generación { $number }?
step-change-at-most-to = Cambia como máximo { $cells } para conseguir { $goal }.
step-change-at-most-inside = Cambia como máximo { $cells } dentro del marco para conseguir { $goal }.
step-build = Construye { $goal }.
step-run-it-to-generation = Hazlo avanzar hasta la generación { $number }.

## worksheet

worksheet-this-grid-is-too = Esta cuadrícula es demasiado grande para imprimirla. Mírala en la pantalla.
worksheet-this-lesson-has-no = esta lección no tiene ningún paso con una pregunta que imprimir
worksheet-this-is-pupils-copy = esta es la copia de un examen para estudiantes, que no dice qué es correcto. Usa el archivo del docente
worksheet-game-of-life = El Juego de la Vida
worksheet-name = Nombre:
worksheet-shaded-cell-is-alive = Una célula sombreada está viva. Sus vecinas son las ocho células que la tocan, por un lado o por una esquina. Cuenta solo en la cuadrícula de antes: todas las células cambian a la vez.
worksheet-this-grid-is-torus = Esta cuadrícula es un toro: cada borde está unido al opuesto.
worksheet-this-grid-is-box = Esta cuadrícula es una caja: todo lo de fuera está muerto para siempre.
worksheet-answers = Respuestas: { $title }
worksheet-too-large-worksheets-grid = demasiado grande: la cuadrícula de una ficha puede tener como máximo { $widest } células de lado; usa un patrón más pequeño
worksheet-work-out-each-generation = Calcula cada generación a partir de la anterior y sombrea sus células vivas.
worksheet-what-happens-next = ¿Qué pasa después?
worksheet-answer = Respuesta:
worksheet-now = Ahora
worksheet-yours = El tuyo
worksheet-room-to-try = Espacio para probar
worksheet-one-of-right-answers = Una de las respuestas correctas
worksheet-one-step-later = Un paso después
worksheet-generation = Generación { $number }
worksheet-on-average = { $density }: { $cells } en promedio
