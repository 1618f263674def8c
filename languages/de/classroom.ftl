### Model-translated from English. No native speaker has checked it.

## checking

checking-give-only-one-of = gib nur eines von cells, pattern und soup an
checking-speed-must-be-number = speed muss eine Zahl über 0 sein
checking-multiple-choice-needs-from = eine Auswahlfrage braucht 2 bis 9 Antworten, davon mindestens eine mit Right
checking-this-pattern-has-no = dieses Muster hat kein eindeutiges Ende, nach dem man fragen könnte: Es ist leer, oder sein Ende ist unbekannt
checking-it-has-no-solution = es gibt noch keine Lösung; zeichne eine für „Zeig es mir“
checking-solution-lies-outside-grid = die Lösung liegt außerhalb des Gitters
checking-cells-meet-goal-already = die Zellen erfüllen das Ziel schon ohne jede Änderung
checking-lessons-experiment-has-2 = ein Experiment in einer Lektion hat 2 bis 9 Dichten und höchstens 100 Suppen, 128 Zellen pro Seite und 1.000 Generationen
checking-in-step = im Schritt { $title }: { $fault }
checking-solution-is-not-right = die Lösung ist nicht richtig; die Rückmeldung wäre: { $reply }
checking-solution-is-not-pupil = die Lösung ergibt nicht { $goal }; die Rückmeldung wäre: { $reply }
checking-too-large-with-its = zu groß: Ein Schritt dieser Art darf mit Rand höchstens { $side } Zellen pro Seite haben
checking-cell-lies-outside = eine Zelle liegt außerhalb des Gitters ({ $grid })
checking-soups-sides-are-from = die Seiten einer Suppe reichen von 1 bis { $largest_start }, ihre Dichte von 0 bis 1
checking-library-has-no-pattern = in der Bibliothek gibt es kein Muster namens { $name }

## class

class-in-test-these-cells = In einem Test lassen sich diese Zellen nicht ändern
class-answer-question-first-then = Beantworte zuerst die Frage; dann kannst du zeichnen
class-run = Lauf
class-cannot-check-it = Prüfen nicht möglich: { $cause }

## collection

collection-paste = Eingefügter Text { $number }

## course

course-untitled-lesson = Lektion ohne Titel
course-practice-seed = Training · Startwert { $seed }
course-lesson = Lektion { $number } · { $title }

## destiny

destiny-never-changes = Ändert sich nie
destiny-comes-to-rest = Kommt zur Ruhe
destiny-keeps-repeating = Wiederholt sich
destiny-flies-away = Fliegt davon
destiny-vanishes = Verschwindet
destiny-grows-for-ever = Wächst ewig
destiny-part-stays-part-flies = Teils bleibt, teils fliegt es
destiny-it-never-changes = Es ändert sich nie.
destiny-it-stays-where-it = Es bleibt, wo es ist, und schießt ewig Raumschiffe ab.
destiny-it-travels-and-grows = Es wandert und wächst ewig.
destiny-it-grows-for-ever = Es wächst ewig.
destiny-it-is-still-changing = In Generation { $number } ändert es sich immer noch.
destiny-it-settles-at-generation = Es wird in Generation { $lifespan } stabil, und etwas fliegt davon.
destiny-it-changes-until-generation = Es ändert sich bis Generation { $lifespan } und wiederholt sich erst dann, jeweils nach { $period }.
destiny-it-changes-at-first = Es ändert sich zuerst und kommt in Generation { $lifespan } zur Ruhe.
destiny-it-vanishes-at-generation = Es verschwindet in Generation { $lifespan }.
destiny-it-comes-back-in = Es kehrt nach { $period } an einer neuen Stelle wieder.
destiny-it-comes-back-in-same = Es kehrt nach { $period } an derselben Stelle wieder.

## editor

editor-add-step = Schritt hinzufügen
editor-copy-step = Schritt kopieren
editor-delete-step = Schritt löschen
editor-move-step = Schritt verschieben
editor-describe = Beschreiben
editor-change-step = Schritt ändern
editor-choose-cell = Zelle wählen
editor-draw = Zeichnen

## experiment

experiment-give-densities-from-0 = gib Dichten von 0 bis 1 an, etwa 0.1, 0.25 oder 10%, 25%
experiment-each-density-needs-at = jede Dichte braucht mindestens 1 Durchgang
experiment-too-large-experiment-may = zu groß: Ein Experiment darf höchstens 100.000 Suppen haben
experiment-too-large-last-seed = zu groß: Der letzte Startwert muss unter 2^64 bleiben
experiment-soups-do-not-fit = die Suppen passen nicht ins Gitter ({ $grid })

## file

file-lesson-has-from-1 = eine Lektion hat 1 bis { $most_steps } Schritte

## goal

goal-something-that-moves = etwas, das sich fortbewegt
goal-gun-that-shoots-for = eine Kanone, die ewig schießt
goal-pattern-that-grows-for = ein Muster, das ewig wächst
goal-pattern-of-which-one = ein Muster, von dem ein Teil bleibt und ein anderer davonfliegt
goal-pattern-from-which-nothing = ein Muster, von dem nichts davonfliegt
goal-pattern-that-vanishes = ein Muster, das verschwindet
goal-grid-is-empty-draw = Das Gitter ist leer. Zeichne zuerst ein paar Zellen.
goal-it-has-name = { $sentence } Es hat einen Namen: { $name }.
goal-yours-has-and-it = Dein Muster hat { $given }, es braucht aber genau { $cells }.
goal-pattern-of-that-vanishes = ein Muster aus { $cells }, das verschwindet
goal-pattern-of-that-has = ein Muster aus { $cells }, das in Generation { $at } noch nicht stabil ist
goal-oscillator-of-period = einen Oszillator mit Periode { $period }
goal-still-life-of = ein Stillleben aus { $cells }

## hand-in

hand-in-it-is-no-hand = das ist keine Abgabe: Es enthält keinen Code und beginnt nicht mit `HandIn(`
hand-in-it-has-no-pupils = der Name fehlt
hand-in-steps-and-choices-count = Schritte und Antworten zählen ab 1, hier steht aber eine 0
hand-in-too-large-drawing-may = zu groß: Eine Zeichnung darf höchstens 20.000 Zellen haben
hand-in-cannot-be-read = nicht lesbar: { $cause }
hand-in-code = { $source }, Code { $number }
hand-in-it-answers-step-twice = Schritt { $step } ist doppelt beantwortet
hand-in-too-large-pupils-name = zu groß: Ein Name darf höchstens { $longest_name } Zeichen haben

## marking

marking-it-survives = Sie überlebt
marking-it-dies = Sie stirbt
marking-it-is-born = Sie wird geboren
marking-it-stays-dead = Sie bleibt tot
marking-another-density-did-better = Eine andere Dichte war besser. Das Diagramm zeigt, welche.
marking-that-is-too-many = Das sind zu viele. Acht Zellen berühren sie. Zähle davon nur die lebenden.
marking-there-are-more-go = Es sind mehr. Geh alle acht Zellen durch, die sie berühren, auch die Ecken.
marking-cell-has-only-eight = Eine Zelle hat nur acht Nachbarn.
marking-some-cells-lie-outside = Einige Zellen liegen außerhalb des Gitters.
marking-you-have-changed-cell = Du hast eine Zelle außerhalb des Rahmens geändert.
marking-one-step-later-yours = Einen Schritt später sieht dein Muster genau so aus.
marking-every-cell-is-right = Jede Zelle stimmt.
marking-you-have-filled-in = Du hast noch nichts ausgemalt, aber einige Zellen werden leben.
marking-take-one-step-is = Mach einen Schritt. Ist jede Zelle noch genau da, wo sie war?
marking-take-one-step-does = Mach einen Schritt. Ändert sich überhaupt etwas?
marking-let-it-run-in = Lass es laufen. Bleibt am Ende ein Teil da, während ein anderer wegfliegt?
marking-some-of-it-does = Für einen Teil stimmt das. Schau weiter außen: Fliegt etwas weg?
marking-let-it-run-for = Lass es länger laufen. Bleibt irgendwann etwas übrig, das ganz stillsteht?
marking-it-does-come-back = Es bekommt wirklich wieder dieselbe Form. Aber ist es an derselben Stelle?
marking-let-it-run-does = Lass es laufen. Zeigt es immer wieder dieselben paar Formen, ohne Ende?
marking-let-it-run-does-all = Lass es laufen. Verlässt alles die Stelle, an der es begonnen hat?
marking-let-it-run-and = Lass es laufen und achte auf die Population. Sinkt sie irgendwann auf 0?
marking-let-it-run-and-watch = Lass es laufen und achte auf die Population. Steigt sie immer weiter?
marking-one-step-later-yours-has = Einen Schritt später hat dein Muster { $missing } zu wenig und { $extra } zu viel. Mach einen Schritt und sieh nach.
marking-you-have-changed-and = Du hast { $cells } geändert, darfst aber nur { $most } ändern.
marking-it-has = Sie hat { $neighbours }.
marking-cells-are-wrong =
    { $count ->
        [one] { $count } Zelle ist falsch.
       *[other] { $count } Zellen sind falsch.
    }

## mistake

mistake-counting-cell-itself = Die Zelle selbst mitgezählt
mistake-leaving-out-corners = Die Ecken ausgelassen
mistake-forgetting-that-edges-are = Vergessen, dass die Ränder verbunden sind
mistake-birth-with-two-neighbours = Eine Geburt mit zwei Nachbarn
mistake-changing-cells-one-at = Die Zellen nacheinander geändert
mistake-forgetting-births = Die Geburten vergessen
mistake-forgetting-deaths = Das Sterben vergessen
mistake-did-you-count-cell = Hast du die Zelle selbst mitgezählt? Eine Zelle ist nicht ihr eigener Nachbar.
mistake-cells-that-touch-it = Zellen, die sie nur an einer Ecke berühren, sind auch Nachbarn.
mistake-edges-are-joined-here = Hier sind die Ränder verbunden: Suche auch auf der anderen Seite nach Nachbarn.
mistake-two-neighbours-keep-live = Zwei Nachbarn halten eine Zelle am Leben, aber für eine Geburt sind das zu wenige.
mistake-that-is-what-comes = Das kommt heraus, wenn man die Zellen nacheinander ändert. Zähle nur im alten Gitter: Alle ändern sich gleichzeitig.
mistake-deaths-are-right-now = Die sterbenden Zellen stimmen. Suche jetzt tote Zellen, die geboren werden.
mistake-births-are-right-now = Die Geburten stimmen. Suche jetzt lebende Zellen, die sterben.

## practice

practice-count = Zählen
practice-go-round-eight-cells = Geh die acht Zellen durch, die sie berühren, auch die Ecken.
practice-predict = Vorhersagen
practice-judge-each-live-cell = Prüfe zuerst jede lebende Zelle. Suche dann tote Zellen mit genau 3 Nachbarn.
practice-live-or-die = Leben oder sterben?
practice-live-cell-needs-2 = Eine lebende Zelle braucht 2 oder 3 Nachbarn. Eine tote braucht genau 3.

## results

results-too-large-table-may = zu groß: Eine Tabelle darf höchstens 5.000 Abgaben haben
results-this-is-pupils-copy = das ist die Schülerfassung eines Tests, in der die Lösungen fehlen. Nimm die Datei der Lehrkraft
results-this-lesson-asks-no = diese Lektion stellt keine Fragen
results-drawing = Eine Zeichnung. { $reply }
results-answering = Die Antwort { $answer }
results-worded-differently = { $pupil } hat eine anders formulierte Fassung beantwortet. Die Abgabe ist bewertet, aber prüfe, ob es diese Lektion ist
results-has-also-handed-in = { $pupil } hat auch andere Antworten abgegeben, in { $earlier }. Beide Abgaben sind aufgeführt
results-it-repeats-hand-in = das wiederholt die Abgabe von { $pupil } aus { $earlier } und zählt nur einmal
results-it-cannot-be-marked = Bewerten nicht möglich: { $cause }
results-gives-answer-to-step = { $pupil } gibt zu Schritt { $step } eine Antwort, die nicht zu Schritt { $step } dieser Lektion passt
results-has-answered-another-lesson = { $pupil } hat eine andere Lektion oder eine andere Version dieser Lektion bearbeitet, mit dem Titel { $lesson }

## step

step-take-one-step = Mach einen Schritt.
step-how-many-live-neighbours = Wie viele lebende Nachbarn hat die Zelle mit dem Fragezeichen?
step-what-happens-to-cell = Was passiert mit der Zelle mit dem Fragezeichen?
step-fill-in-every-cell = Male jede Zelle aus, die in der nächsten Generation lebt.
step-what-does-it-do = Was macht das Muster am Ende?
step-draw-cells-that-turn = Zeichne Zellen, aus denen in einem Schritt die vorgegebenen werden.
step-which-density-leaves-most = Bei welcher Dichte leben in Generation { $number } die meisten Zellen?
step-change-at-most-to = Ändere höchstens { $cells } und baue so { $goal }.
step-change-at-most-inside = Ändere höchstens { $cells } im Rahmen und baue so { $goal }.
step-build = Baue { $goal }.
step-run-it-to-generation = Lass es bis Generation { $number } laufen.

## worksheet

worksheet-this-grid-is-too = Dieses Gitter ist zu groß zum Drucken. Sieh es dir am Bildschirm an.
worksheet-this-lesson-has-no = diese Lektion hat keinen Schritt mit einer Frage zum Drucken
worksheet-this-is-pupils-copy = das ist die Schülerfassung eines Tests, in der die Lösungen fehlen. Nimm die Datei der Lehrkraft
worksheet-game-of-life = Das Spiel des Lebens
worksheet-name = Name:
worksheet-shaded-cell-is-alive = Eine ausgemalte Zelle lebt. Ihre Nachbarn sind die acht Zellen, die sie an einer Seite oder Ecke berühren. Zähle nur im alten Gitter: Alle Zellen ändern sich gleichzeitig.
worksheet-this-grid-is-torus = Dieses Gitter ist ein Torus: Jeder Rand ist mit dem Rand gegenüber verbunden.
worksheet-this-grid-is-box = Dieses Gitter ist eine Box: Alles außerhalb ist für immer tot.
worksheet-answers = Lösungen: { $title }
worksheet-too-large-worksheets-grid = zu groß: Das Gitter eines Arbeitsblatts darf höchstens { $widest } Zellen pro Seite haben; nimm ein kleineres Muster
worksheet-work-out-each-generation = Bestimme jede Generation aus der vorigen und male ihre lebenden Zellen aus.
worksheet-what-happens-next = Wie geht es weiter?
worksheet-answer = Antwort:
worksheet-now = Jetzt
worksheet-yours = Dein Muster
worksheet-room-to-try = Platz zum Probieren
worksheet-one-of-right-answers = Eine der richtigen Antworten
worksheet-one-step-later = Einen Schritt später
worksheet-generation = Generation { $number }
worksheet-on-average = { $density }: im Mittel { $cells }
