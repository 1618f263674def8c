### Model-translated from English. No native speaker has checked it.

## about

about-playground-for-game-of = Ein Spielplatz für das Spiel des Lebens (Life), das John Conway 1970 erfunden hat.
about-hashlife-is-bill-gospers = HashLife ist ein Algorithmus von Bill Gosper. Bei jedem Muster in der Bibliothek steht, wer es entdeckt hat, soweit das bekannt ist.
about-free-software-under-mit = Freie Software, unter der MIT-Lizenz oder der Apache License 2.0. Die Schrift ist Inter von Rasmus Andersson, unter der SIL Open Font License.
about-licences = Lizenzen
about-and-more = { $named } und { $others } weitere

## action

action-new = Neu
action-start-empty-design = Einen leeren Entwurf beginnen
action-save-design-with-its = Den Entwurf samt Start als RON speichern
action-save-as = Speichern unter…
action-save-design-under-another = Den Entwurf unter einem anderen Namen speichern
action-cut = Ausschneiden
action-copy-selection-as-rle = Die Auswahl als RLE kopieren und leeren
action-copy = Kopieren
action-copy-selection-or-everything = Die Auswahl oder alles als RLE kopieren
action-copy-link = Link kopieren
action-copy-address-that-holds = Eine Adresse mit diesem Entwurf oder dieser Lektion kopieren, die alle öffnen können
action-quit = Beenden
action-close-glidery = Glidery schließen
action-grid-lines = Gitterlinien
action-draw-lines-between-cells = Linien zwischen den Zellen zeichnen
action-plain = Einfarbig
action-one-colour-for-every = Eine Farbe für alle lebenden Zellen
action-births = Geburten
action-newborn-cells-stand-out = Neugeborene Zellen fallen auf
action-age-and-trails = Alter und Spuren
action-cells-change-colour-as = Zellen ändern mit dem Alter die Farbe und hinterlassen verblassende Spuren
action-reduce-flashing = Weniger Flackern
action-change-picture-at-most = Das Bild höchstens dreimal pro Sekunde ändern
action-dark-theme = Dunkles Design
action-light-cells-on-dark = Helle Zellen auf dunklem Gitter
action-light-theme = Helles Design
action-dark-cells-on-light = Dunkle Zellen auf hellem Gitter
action-preview-outcomes = Ergebnisvorschau
action-while-placing-show-what = Beim Platzieren zeigen, was daraus würde
action-open = Öffnen…
action-open-pattern-file-or = Eine Musterdatei oder eine Lektion öffnen
action-open-clipboard = Zwischenablage öffnen
action-open-copied-pattern-as = Ein kopiertes Muster als eigenen Entwurf öffnen
action-paste = Einfügen
action-place-copied-pattern-in = Ein kopiertes Muster platzieren, egal in welchem Format
action-export = Exportieren…
action-write-picture-animation-another = Ein Bild, eine Animation, ein anderes Format oder den Verlauf der Population speichern
action-add-folder = Ordner hinzufügen…
action-show-folder-of-pattern = Einen Ordner mit Musterdateien in der Bibliothek zeigen
action-settings = Einstellungen…
action-scale-memory-threads-and = Skalierung, Speicher, Threads und Links
action-save-to-library = In der Bibliothek speichern…
action-keep-selection-in-library = Die Auswahl in der Bibliothek unter „Eigene“ ablegen
action-random-soup = Zufallssuppe…
action-start-from-random-cells = Mit zufälligen Zellen beginnen
action-put-stamp-away-stop = Den Stempel weglegen, einen langen Vorgang stoppen oder die Auswahl aufheben
action-library-panel = Bibliotheksleiste
action-show-or-hide-library = Bibliothek und Lektionen ein- oder ausblenden
action-present = Vorführen
action-full-screen-with-large = Vollbild mit großer Schrift, für eine Klasse
action-go-to-generation = Zu einer Generation
action-jump-forwards-or-back = Vor- oder zurückspringen
action-what-is-it = Was ist das?
action-look-harder-at-design = Den Entwurf oder die Auswahl genauer untersuchen
action-edit-rule = Regel bearbeiten…
action-choose-named-rule-or = Eine bekannte Regel wählen oder Geburt und Überleben einstellen
action-worksheet = Arbeitsblatt…
action-make-page-to-print = Eine Seite zum Drucken erstellen, mit Lösungen
action-make-exercise-from-this = Übung aus diesem Entwurf erstellen…
action-write-lesson-file-for = Eine Lektionsdatei für deine Klasse erstellen
action-write-lesson = Lektion schreiben…
action-start-lesson-of-your = Eine eigene Lektion beginnen, leer oder aus einer Kopie
action-hand-out = Austeilen…
action-give-class-lesson-test = Einer Klasse eine Lektion, einen Test oder ein Training geben, als Datei oder Link
action-give-your-answers-to = Deine Antworten der Lehrkraft geben, als Datei oder Code
action-collect-hand-ins = Abgaben einsammeln…
action-mark-classs-answers-and = Die Antworten einer Klasse bewerten und sehen, wer es verstanden hat
action-switch-pupil = Schüler/in wechseln…
action-keep-each-pupils-progress = Den Fortschritt für jedes Kind getrennt führen oder zurücksetzen
action-experiment = Experiment…
action-run-soups-of-several = Suppen verschiedener Dichte oft laufen lassen und im Diagramm zeigen, was bleibt
action-rules = Die Regeln
action-show-rules-as-pictures = Die Regeln als Bilder zeigen
action-keys = Tasten
action-list-keys = Die Tasten auflisten
action-about-glidery = Über Glidery
action-version-and-licences = Die Version und die Lizenzen
action-undo = Rückgängig
action-take-back-last-edit = Die letzte Änderung oder den letzten Lauf zurücknehmen
action-redo = Wiederholen
action-do-again-what-was = Das Zurückgenommene noch einmal tun
action-duplicate = Duplizieren
action-place-copy-of-selection = Eine Kopie der Auswahl platzieren
action-select-all = Alles auswählen
action-select-every-live-cell = Alle lebenden Zellen auswählen
action-shrink-to-its-cells = Auf Zellen verkleinern
action-make-selection-as-small = Die Auswahl so klein machen, wie ihre lebenden Zellen es erlauben
action-turn-left = Links drehen
action-turn-stamp-or-selection = Stempel oder Auswahl gegen den Uhrzeigersinn drehen
action-turn-right = Rechts drehen
action-turn-stamp-or-selection-clockwise = Stempel oder Auswahl im Uhrzeigersinn drehen
action-flip-across = Waagerecht spiegeln
action-swap-left-and-right = In Stempel oder Auswahl links und rechts tauschen
action-flip-up-and-down = Senkrecht spiegeln
action-swap-top-and-bottom = In Stempel oder Auswahl oben und unten tauschen
action-next-phase = Nächste Phase
action-advance-only-stamp-or = Nur Stempel oder Auswahl um eine Generation weiterrechnen
action-clear-inside = Innen leeren
action-kill-selected-cells = Die ausgewählten Zellen löschen
action-clear-outside = Außen leeren
action-kill-all-but-selected = Alle Zellen außer den ausgewählten löschen
action-fill-at-random = Zufällig füllen
action-fill-selection-with-soup = Die Auswahl mit Suppe füllen
action-clear = Leeren
action-start-again-from-empty = Mit einem leeren Gitter neu beginnen
action-confirm = Bestätigen
action-place-stamp-switch-cell = Den Stempel platzieren, die Zelle unter dem Cursor umschalten, sonst abspielen oder anhalten
action-left = Links
action-move-stamp-selection-cursor = Stempel, Auswahl, Cursor oder Ansicht bewegen
action-right = Rechts
action-up = Hoch
action-down = Runter
action-draw = Zeichnen
action-draw-cells-starting-on = Zellen zeichnen. Wer auf einer lebenden Zelle beginnt, radiert; Umschalt zieht eine gerade Linie
action-erase = Radieren
action-erase-cells = Zellen wegradieren
action-select = Auswählen
action-select-rectangle-or-drag = Ein Rechteck auswählen oder die Auswahl ziehen
action-pan = Schieben
action-drag-view-right-and = Die Ansicht schieben. Mit der rechten und mittleren Maustaste geht das immer
action-label = Beschriften
action-pin-text-to-cell = Einen Text an eine Zelle heften oder ändern
action-straight-lines = Gerade Linien
action-draw-only-straight-lines = Nur gerade Linien zeichnen, wie mit gedrückter Umschalttaste
action-draw-with-keys = Mit Tasten zeichnen
action-arrows-move-cursor-and = Die Pfeile bewegen einen Cursor, und Eingabe schaltet seine Zelle um
action-zoom-in = Vergrößern
action-come-closer = Näher herangehen
action-zoom-out = Verkleinern
action-see-more = Mehr sehen
action-show-whole-pattern = Das Muster zeigen; ein zweiter Druck zeigt auch die davongeflogenen Raumschiffe
action-follow = Folgen
action-keep-pattern-in-view = Das Muster im Blick behalten, wenn es wandert
action-show-each-cells-neighbour = Für jede Zelle zeigen, wie viele Nachbarn sie hat und was aus ihr wird
action-two-beats = Zwei Takte
action-first-step-marks-births = Der erste Schritt markiert Geburt und Tod, der zweite wendet die Markierungen an
action-play = Abspielen
action-play-or-pause = Abspielen oder anhalten
action-step = Schritt
action-one-generation-on = Einen Schritt weiter
action-step-back = Schritt zurück
action-one-generation-back = Einen Schritt zurück
action-back-to-start = Zurück zum Start
action-back-to-latest-edit = Zurück zur letzten Änderung; noch einmal: zur vorigen
action-back-to-very-first = Ganz zum Anfang
action-back-past-every-edit = Zurück vor alle Änderungen
action-faster = Schneller
action-run-faster = Schneller laufen lassen
action-slower = Langsamer
action-run-more-slowly = Langsamer laufen lassen
action-forwards = Vorwärts
action-clickers-step-forwards-through = Ein Schritt vorwärts mit dem Presenter, durch die Generationen und die Lektion
action-backwards = Rückwärts
action-clickers-step-back = Ein Schritt zurück mit dem Presenter
action-check = Prüfen
action-check-your-answer-to = Deine Antwort zur Übung prüfen
action-get-hint-for-exercise = Einen Tipp zur Übung bekommen

## app

app-open-pattern-or-lesson = Muster oder Lektion öffnen
app-add-folder-to-library = Ordner zur Bibliothek hinzufügen
app-that-file-dialog-was = Dieser Dateidialog war nicht mehr in Gebrauch, daher wurde nichts geöffnet oder gespeichert. Versuch es noch einmal
app-copied-picture = Bild kopiert

## camera

camera-px = { $cells } pro px
camera-px-cell = { $zoom } px pro Zelle

## clipboard

clipboard-cannot-copy = Kopieren nicht möglich
clipboard-copying = Kopieren
clipboard-cannot-make-link = Link lässt sich nicht erstellen
clipboard-making-link = Link erstellen
clipboard-copied-link = Link kopiert
clipboard-copied-link-paste-it = Link kopiert. Füge ihn in Glidery ein, oder gib in den Einstellungen die Adresse deiner Website an, um einen anklickbaren zu erhalten
clipboard-cannot-paste = Einfügen nicht möglich
clipboard-reading-clipboard = Zwischenablage lesen
clipboard-copied-as = { $cells } als { $name } kopiert

## collect

collect-see-one = Beispiel
collect-all-questions = Alle Fragen
collect-no-answer = Keine Antwort.
collect-right = Richtig
collect-wrong = Falsch
collect-pupils-grid = Das abgegebene Gitter
collect-given = Vorgegeben
collect-drawn = Gezeichnet
collect-answered = Antwort: { $text }
collect-commonest-mistake-by = Häufigster Fehler ({ $pupils }): { $description }
collect-of-right = { $right } von { $total } richtig
collect-add-files = Dateien hinzufügen…
collect-add-file = Datei hinzufügen…
collect-add-folder = Ordner hinzufügen…
collect-paste-codes = Codes einfügen
collect-take-every-code-in = Alle Codes aus dem kopierten Text übernehmen
collect-or-drop-files-here = Oder zieh die Dateien hierher.
collect-no-hand-ins-yet = Noch keine Abgaben. Wenn deine Lektion oben in der Liste fehlt, öffne zuerst ihre Datei.
collect-collect-hand-ins = Abgaben einsammeln
collect-add-hand-in = Abgabe hinzufügen
collect-add-folder-of-hand = Ordner mit Abgaben hinzufügen
collect-empty-table = Tabelle leeren
collect-results = { $title } Ergebnisse
collect-pupil = Schüler/in
collect-score = Punkte
collect-step-no-answer = { $pupil }, Schritt { $step }: keine Antwort
collect-step-wrong = { $pupil }, Schritt { $step }: falsch
collect-step-right = { $pupil }, Schritt { $step }: richtig

## compact-bars

compact-bars-menu = Menü
compact-bars-everything-that-glidery-can = Alles, was Glidery kann
compact-bars-this-step = Dieser Schritt
compact-bars-what-step-says-and = Was der Schritt sagt und fragt
compact-bars-steps = Schritte
compact-bars-steps-of-your-lesson = Die Schritte deiner Lektion
compact-bars-controls = Steuerung
compact-bars-speed-rule-and-what = Das Tempo, die Regel und was das hier ist
compact-bars-patterns-and-lessons = Muster und Lektionen

## coordinator

coordinator-go-back-to-start = geh zurück zum Start oder zeichne ein paar Zellen
coordinator-draw-some-cells-or = zeichne ein paar Zellen oder öffne ein Muster aus der Bibliothek
coordinator-scrub = Spulen
coordinator-go-to = Springen
coordinator-step = Schritt
coordinator-step-back = Schritt zurück
coordinator-back-to-start = Zurück zum Start
coordinator-this-design-starts-at = Dieser Entwurf beginnt bei Generation { $first }
coordinator-nothing-is-alive = Nichts lebt: { $advice }

## course-chooser

course-chooser-practice-from-seed = Training mit Startwert
course-chooser-lesson = Lektion
course-chooser-seed-of-questions = Startwert der Fragen

## design

design-design = Entwurf
design-notes-are-too-long = Die Notizen sind zu lang, um sie hier zu bearbeiten. Beim Speichern bleiben sie erhalten.
design-name = Name
design-author = Autor/in
design-notes = Notizen
design-recent = Zuletzt
design-open-recent-file = Eine zuletzt benutzte Datei öffnen

## document

document-describe = Beschreiben
document-to-save-memory-timeline = Um Speicher zu sparen, beginnt die Zeitleiste jetzt bei Generation { $first }

## edit-queue

edit-queue-changed-nothing = „{ $name }“ hat nichts geändert: { $error }

## editor

editor-title-of-step = Titel des Schritts
editor-help = Hilfe
editor-hint-if-they-ask = Ein Tipp, falls jemand danach fragt
editor-afterwards = Danach
editor-what-you-say-once = Was du sagst, wenn es geschafft ist
editor-start-with-why-on = Mit „Warum?“ beginnen
editor-follow-pattern = Dem Muster folgen
editor-generations-second = Generationen pro Sekunde
editor-write-number-above-0 = Schreib eine Zahl über 0, oder lass das Feld leer für 3
editor-title-of-lesson = Titel der Lektion
editor-summary = Kurzfassung
editor-not-ready-yet = Noch nicht fertig
editor-move-step-up = Schritt nach oben
editor-move-step-down = Schritt nach unten
editor-see-lesson-as-pupil = Die Lektion ab diesem Schritt so sehen wie die Klasse
editor-hand-out = Austeilen…
editor-close-lesson-and-go = Die Lektion schließen und zu deinem Entwurf zurückkehren
editor-just-explore = Nur erkunden
editor-run-it = Laufen lassen
editor-count-neighbours = Nachbarn zählen
editor-live-or-die = Leben oder sterben?
editor-predict-next-step = Nächsten Schritt vorhersagen
editor-say-how-it-ends = Sagen, wie es endet
editor-multiple-choice = Auswahlfrage
editor-build-something = Etwas bauen
editor-puzzle-change-few-cells = Rätsel: wenige Zellen ändern
editor-puzzle-find-parent = Rätsel: Vorgänger finden
editor-task = Aufgabe
editor-kind-of-task = Art der Aufgabe
editor-to-generation = Bis Generation
editor-then-click-cell-that = Klicke dann auf die Zelle, die das Fragezeichen bekommt
editor-most-cells-to-change = Erlaubte Änderungen
editor-start = Start
editor-draw-cells-that-pupils = Zeichne die Zellen, die vorgegeben sind
editor-solution = Lösung
editor-draw-one-right-answer = Zeichne eine richtige Antwort. Die Klasse sieht sie nur mit „Zeig es mir“
editor-what-you-say-to = Was du dazu sagst
editor-it-is-right = Ist richtig
editor-add-answer = Antwort hinzufügen
editor-still-life = Ein Stillleben
editor-oscillator = Ein Oszillator
editor-something-moves = Etwas bewegt sich fort
editor-gun = Eine Kanone
editor-it-grows-for-ever = Es wächst ewig
editor-part-stays-part-flies = Teils bleibt, teils fliegt es
editor-nothing-flies-away = Nichts fliegt davon
editor-it-vanishes = Es verschwindet
editor-so-many-cells-vanish = So viele Zellen verschwinden
editor-it-lasts-long = Es hält lange durch
editor-goal = Ziel
editor-cells = Zellen
editor-period = Periode
editor-select-area-on-grid = Wähle zuerst einen Bereich im Gitter aus. Die Klasse darf dann nur dort Zellen ändern
editor-frame-selection = Auswahl einrahmen
editor-remove-frame = Rahmen entfernen
editor-remove-answer = Antwort { $number } entfernen
editor-answer-is-right = Antwort { $number } ist richtig
editor-reply-to-answer = Rückmeldung zu Antwort { $number }
editor-answer = Antwort { $number }

## edits

edits-nothing-is-selected = nichts ist ausgewählt
edits-draw = Zeichnen
edits-erase = Radieren
edits-place = Platzieren
edits-change-rule = Regel ändern
edits-label = Beschriften
edits-select = Auswählen
edits-clear = Leeren
edits-random-soup = Zufallssuppe
edits-open = Öffnen
edits-move = Verschieben
edits-flip = Spiegeln
edits-turn = Drehen
edits-advance-selection = Auswahl weiterrechnen
edits-cut = Ausschneiden
edits-clear-inside = Innen leeren
edits-clear-outside = Außen leeren
edits-fill-at-random = Zufällig füllen
edits-dropped-outside-undo-takes = { $lost } außerhalb des Gitters ({ $grid }) entfernt. „Rückgängig“ nimmt das zurück
edits-design-could-then-not = der Entwurf ließe sich dann nicht speichern. Er wäre { $value }

## exercise

exercise-exercise = Übung
exercise-make-exercise = Übung erstellen
exercise-predict = Vorhersagen
exercise-pupils-paint-next-generation = Die Klasse malt die nächste Generation dieser Zellen
exercise-classify = Einordnen
exercise-pupils-say-what-these = Die Klasse sagt, was diese Zellen am Ende tun
exercise-build = Bauen
exercise-pupils-build-anything-that = Die Klasse baut etwas, das sich wie diese Zellen verhält
exercise-title = Titel
exercise-optional = Optional
exercise-save-exercise = Übung speichern
exercise-add-more-steps = Weitere Schritte
exercise-exercise-message = { $title } Übung
exercise-cannot-make-it = Erstellen nicht möglich: { $fault }

## experiment

experiment-guess-first-which-density = Rate zuerst: Bei welcher Dichte bleiben die meisten Zellen am Leben?
experiment-change-plan = Plan ändern
experiment-stop = Stopp
experiment-run-it = Starten
experiment-you-guessed-in-these = Du hast { $guess } geraten. In diesen Suppen blieb bei { $best } am meisten übrig.
experiment-you-guessed-and-in = Du hast { $guess } geraten, und in diesen Suppen blieb bei keiner Dichte mehr übrig als bei dieser.
experiment-random-soups-under-rule = Zufallssuppen mit der Regel { $rule }.
experiment-densities = Dichten
experiment-size = Größe
experiment-generations = Generationen
experiment-repeats = Durchgänge
experiment-each-dot-is-one = Jeder Punkt ist eine Suppe. Ein Ring ist der Mittelwert für seine Dichte.
experiment-cells-left-0-to = Übrige Zellen, 0 bis { $most }
experiment-mean-cells-left = Übrige Zellen im Mittel: { $means }

## export

export-pixels-cell = Pixel pro Zelle
export-frames = Einzelbilder
export-oscillator-or-gun-loops = Oszillatoren und Kanonen laufen als Schleife über ihre Periode, einem Raumschiff folgt das Bild.
export-csv-file-with-population = Eine CSV-Datei mit der Population jeder besuchten Generation.
export-automatic = Automatisch
export-grid-lines = Gitterlinien
export-export-picture = Bild exportieren
export-export-animation = Animation exportieren
export-export-pattern-file = Musterdatei exportieren
export-export-populations = Populationen exportieren
export-gliderys-own-which-keeps = Gliderys eigenes Format, das alles behält
export-for-wikis-forums-and = Für Wikis, Foren und die meisten Programme
export-picture-in-dots-and = Ein Bild aus Punkten und Buchstaben
export-list-of-coordinates = Eine Liste von Koordinaten
export-gollys-format-for-huge = Gollys Format für riesige Muster
export-grid-of-0-and = Ein Gitter aus 0 und 1, für Tabellenkalkulationen und eigene Programme
export-export = Exportieren
export-picture = Bild
export-png = Ein PNG
export-animation = Animation
export-gif = Ein GIF
export-pattern-file = Musterdatei
export-rle-macrocell-and-others = RLE, Macrocell und andere
export-populations = Populationen
export-csv-table = Eine CSV-Tabelle
export-pattern = Muster
export-every-live-cell = Alle lebenden Zellen
export-selection = Auswahl
export-only-selected-cells = Nur die ausgewählten Zellen
export-view = Ansicht
export-what-is-on-screen = Was auf dem Bildschirm zu sehen ist
export-of = Bereich
export-format = Format
export-compress-with-gzip = Mit gzip komprimieren
export-copy-picture = Bild kopieren
export-cannot-copy-picture = Das Bild lässt sich nicht kopieren: { $panicked }
export-for-other-life-programs = { $cells }, für andere Life-Programme.
export-pixels = { $frame } × { $other_frame } Pixel.
export-must-be-from-1 = { $what }: Gib 1 bis { $most } an, oder lass das Feld leer

## fields

fields-write-number-from-to = Schreib eine Zahl von { $least } bis { $most }

## gestures

gestures-zoom-in-to-draw = Vergrößere die Ansicht zum Zeichnen: Die Zellen sind zu klein

## grid

grid-grid = Gitter

## hand

hand-nothing-would-be-left = In der nächsten Phase wäre nichts davon übrig

## hand-in

hand-in-hand-in = Abgeben
hand-in-paste-code-into-form = Füge den Code in ein Formular oder eine Nachricht ein, oder schick die Datei. In beiden steht dasselbe.
hand-in-copy-code = Code kopieren
hand-in-save-your-answers = Antworten speichern
hand-in-you-have-answered-of = Du hast { $answered } von { $total } beantwortet.

## hand-out

hand-out-hand-out = Austeilen
hand-out-to-learn-from = Zum Lernen
hand-out-pupils-get-hints-marks = Es gibt Tipps, Rückmeldungen und „Zeig es mir“. Abgegeben wird die erste Antwort auf jede Frage.
hand-out-as-test = Als Test
hand-out-no-hints-no-marks = Keine Tipps, keine Rückmeldungen und nur eine Antwort pro Frage. Die Schülerfassung enthält keine Lösungen.
hand-out-save-your-lesson-too = Speichere auch deine Lektion: Du brauchst sie zum Einsammeln der Antworten
hand-out-save-pupils-copy = Schülerfassung speichern
hand-out-copy-link = Link kopieren
hand-out-for-pupils = { $title } Schülerfassung

## help

help-run = Ablauf
help-view = Ansicht
help-tools = Werkzeuge
help-stamp-and-selection = Stempel und Auswahl
help-learn-and-teach = Lernen und lehren
help-design = Entwurf
help-zoom = Zoomen
help-wheel-pinch = Mausrad, Finger spreizen
help-pan = Schieben
help-right-drag-two-fingers = Rechte Maustaste, zwei Finger
help-straight-line = Gerade Linie
help-shift-drag = Umschalt+Ziehen
help-move-it-or-view = Bewegen, auch die Ansicht
help-arrows = Pfeile
help-place-and-keep-it = Platzieren und behalten
help-shift-click = Umschalt+Klick
help-answer = Antworten
help-digits = Ziffern
help-switch-cell = Zelle umschalten
help-arrows-enter = Pfeile, Eingabe
help-open-file = Datei öffnen
help-drop-it-here = Hierher ziehen
help-dropping-file = Datei hineinziehen
help-not-on-wayland = Nicht unter Wayland
help-keys = Tasten

## hints

hints-stop-this-job-esc = Diesen Vorgang stoppen  (Esc, außer er schreibt eine Datei)
hints-drag-to-move = zum Verschieben ziehen
hints-drag-to-move-turn = zum Verschieben ziehen · < > drehen · X Y spiegeln · O P Phase · Entf leeren
hints-clear = Leeren
hints-choose-cell = Wähle die Zelle
hints-it-gets-question-mark = sie bekommt das Fragezeichen
hints-draw-with-keys = Mit Tasten zeichnen
hints-arrows-move-enter-switches = Pfeile bewegen · Eingabe schaltet die Zelle um · Esc beendet
hints-start = Start
hints-pupils-are-given-these = diese Zellen sind vorgegeben
hints-solution = Lösung
hints-draw-one-right-answer = zeichne eine richtige Antwort
hints-tap-cell-to-pin = Zelle antippen zum Beschriften, Beschriftung zum Ändern
hints-click-cell-to-pin = Zelle anklicken zum Beschriften, Beschriftung zum Ändern
hints-labels = Beschriftungen
hints-one-finger-draws = Ein Finger zeichnet
hints-two-pan-and-zoom = zwei schieben und zoomen
hints-press-space-to-play = Leertaste zum Abspielen
hints-click-to-draw-wheel = Klick zeichnet · Mausrad zoomt · rechte Maustaste schiebt
hints-moving-selection = Auswahl verschieben
hints-let-go-to-put = zum Ablegen loslassen · Esc abbrechen
hints-drag-or-tap-to = zum Verschieben ziehen oder tippen
hints-place = Platzieren
hints-click-to-place-turn = Klick platziert · < > drehen · X Y spiegeln · O P Phase · Esc abbrechen
hints-not-as-it-should = Sieht es falsch aus?
hints-read-it-other-way = Anders lesen
hints-glider = Ein Gleiter
hints-each-square-is-cell = Jedes Kästchen ist eine Zelle, lebend oder tot, und vier einfache Regeln bestimmen, wie es weitergeht. Drücke „Abspielen“, und diese Form schießt kleine Gleiter wie diesen ab.
hints-new-to-life = Neu bei Life?
hints-start-lesson-one = Lektion 1 starten
hints-it-takes-five-minutes = Sie dauert fünf Minuten, und dein Entwurf wartet
hints-no-thanks = Nein, danke
hints-lessons-stay-beside-library = Die Lektionen bleiben neben der Bibliothek
hints-placing = { $name } platzieren
hints-no-preview = Keine Vorschau: { $error }

## identity

identity-what-is-selected = Was ist ausgewählt?
identity-what-is-it = Was ist das?
identity-looking-harder = Untersuche genauer…
identity-stop = Stopp
identity-draw-some-cells-or = Zeichne ein paar Zellen oder platziere ein Muster aus der Bibliothek.
identity-its-apgcode = Sein apgcode
identity-look-harder = Genauer untersuchen
identity-list-every-kind = Alle Arten auflisten
identity-run-to-that-generation = Bis zu dieser Generation laufen lassen
identity-outline-where-these-end = Umranden, wo diese landen{"\u000A"}{ $apgcode }
identity-go-to = Zu { $end }
identity-more = { $more } weitere
identity-and-rarer-kinds = und { $more } seltenere Arten
identity-could-not-look-at = Untersuchen nicht möglich: { $error }

## legend

legend-alive-now = Lebt jetzt
legend-your-answer-alive-next = Deine Antwort: lebt danach
legend-to-be-made = Soll entstehen
legend-your-cells = Deine Zellen
legend-just-born = Neu geboren
legend-alive = Lebend
legend-young = Jung
legend-old = Alt
legend-just-died = Eben gestorben

## lesson-list

lesson-list-practice = Training
lesson-list-endless-questions-same-seed = Fragen ohne Ende. Mit demselben Startwert bekommt die ganze Klasse dieselben.
lesson-list-whole-number = Eine ganze Zahl
lesson-list-practise = Üben
lesson-list-start-questions = Mit den Fragen beginnen
lesson-list-seed-is-whole-number = Der Startwert ist eine ganze Zahl
lesson-list-for-teachers = Für Lehrkräfte
lesson-list-done = Geschafft
lesson-list-your-lessons = Deine Lektionen
lesson-list-pupil = Schüler/in: { $name }
lesson-list-of-steps-done = Schritte geschafft: { $done } von { $steps }

## library

library-name-kind-or-period = Name, Art oder Periode
library-search = Suchen
library-add-folder = Ordner hinzufügen
library-all = Alle
library-mine = Eigene
library-designs-and-selections-that = Hier erscheinen die Entwürfe und Auswahlen, die du speicherst.
library-there-are-no-files = In diesem Ordner sind keine Dateien.
library-remove-from-mine = Aus „Eigene“ entfernen…
library-open = Öffnen
library-place = Platzieren
library-open-it-as-design = Als eigenen Entwurf öffnen  (Doppelklick)
library-pick-it-up-to = Aufnehmen, um es in diesem Entwurf abzulegen
library-nothing-here-matches = Hier passt nichts zu { $query }.

## menus

menus-file = Datei
menus-edit = Bearbeiten
menus-selection = Auswahl
menus-view = Ansicht
menus-run = Ablauf
menus-analyse = Analyse
menus-help = Hilfe
menus-present = Vorführen
menus-open-recent = Zuletzt geöffnet
menus-edited = { $title } · geändert

## messages

messages-dismiss = Ausblenden
messages-dismiss-esc = Ausblenden  (Esc)

## new-lesson

new-lesson-write-lesson = Lektion schreiben
new-lesson-empty = Leer
new-lesson-start-with-one-empty = Mit einem leeren Schritt beginnen
new-lesson-from-copy = Aus einer Kopie
new-lesson-start-from-lesson-which = Von einer Lektion ausgehen, die unverändert bleibt
new-lesson-this-is-pupils-copy = Das ist die Schülerfassung eines Tests, in der die Lösungen fehlen. Nimm die Datei der Lehrkraft
new-lesson-your-design-waits-behind = Dein Entwurf wartet hinter dem Editor. Nach dem Speichern steht die Lektion unter „Lektionen“.
new-lesson-start-writing = Loslegen

## opening

opening-opening = Öffnen
opening-cannot-open-link = Der Link lässt sich nicht öffnen
opening-opening-link = Link öffnen
opening-pattern = Muster
opening-this-pattern-is-for = Dieses Muster ist für { $theirs }, aber der Entwurf läuft mit { $ours }. Um seine Regel zu behalten, nimm „Öffnen“ in der Bibliothek oder Datei > Zwischenablage öffnen
opening-cannot-open = { $path } lässt sich nicht öffnen

## overlays

overlays-zoom-in-to-see = Vergrößere die Ansicht, um Zahlen und Markierungen zu sehen.
overlays-tap-cell-to-see = Tippe auf eine Zelle, um den Grund zu sehen. Noch einmal tippen schaltet sie um.
overlays-point-at-cell-to = Zeige auf eine Zelle, um den Grund zu sehen.

## pace

pace-as-fast-as-possible = So schnell es geht
pace-1-generation-s = 1 Generation/s
pace-generations-s = { $rate } Generationen/s

## panels

panels-steps = Schritte
panels-steps-of-your-lesson = Die Schritte deiner Lektion
panels-patterns-to-open-or = Muster zum Öffnen oder Platzieren
panels-lessons = Lektionen
panels-learn-rules-or-teach = Die Regeln lernen oder lehren

## path

path-this-browser-keeps-copy = Dieser Browser hat schon eine Kopie einer Datei mit diesem Namen
path-it-goes-to-your = Die Datei landet in deinen Downloads.
path-there-is-file-of = Es gibt schon eine Datei mit diesem Namen
path-type-path-or-click = Gib einen Pfad ein, oder klick dich durch.
path-nothing-was-saved-if = Nichts wurde gespeichert. Falls kein Dialog erschien, schalte in den Einstellungen die Dateidialoge des Systems aus
path-file-name = Dateiname
path-path = Pfad
path-choose-in-systems-dialog = Wähle im Dialog des Systems.
path-dropping-file-on-window = Unter Wayland lassen sich keine Dateien ins Fenster ziehen.
path-show-picker = Auswählen…
path-type-path-instead = Lieber Pfad eingeben
path-replace = Ersetzen
path-open = Öffnen
path-add = Hinzufügen
path-cannot-list-that-folder = Dieser Ordner lässt sich nicht anzeigen: { $fault }

## patterns

patterns-which-pattern = Welches Muster?
patterns-place = Platzieren
patterns-open = Öffnen
patterns-there-are-in-it = Es enthält { $patterns }.
patterns-pattern = Muster { $index }

## player

player-paused = Angehalten
player-playing = Läuft
player-jumping = Springt
player-run = Lauf
player-stopped-at-generation = Bei Generation { $generation } gestoppt: { $cause }
player-your-design-is-safe = { $panicked }. Dein Entwurf ist sicher; du kannst ihn speichern oder wieder laufen lassen
player-all-cells-have-died = Alle Zellen sind gestorben, in Generation { $generation }
player-going-to-generation = Sprung zu Generation { $target }

## prompt

prompt-text = Text
prompt-go-to-generation = Zu einer Generation
prompt-such-as-5206-100 = Zum Beispiel 5206, +100 oder 1e9.
prompt-go = Los
prompt-empty-text-to-remove = Lösche den Text, um die Beschriftung zu entfernen.
prompt-it-is-saved-with = Der Text wird mit dem Entwurf gespeichert.
prompt-label-this-cell = Diese Zelle beschriften
prompt-pin = Anheften
prompt-save-to-library = In der Bibliothek speichern
prompt-give-selection-name-it = Gib der Auswahl einen Namen. Sie steht dann unter „Eigene“.
prompt-keep = Behalten

## pupil

pupil-switch-pupil = Schüler/in wechseln
pupil-each-name-has-its = Jeder Name hat auf diesem Gerät seinen eigenen Fortschritt und eigene Antworten.
pupil-switch = Wechseln
pupil-reset-progress = Fortschritt zurücksetzen…
pupil-all-that-was-done = Alles, was ohne Namen gemacht wurde, wird gelöscht, auch die Antworten. Das lässt sich nicht rückgängig machen.
pupil-reset-progress-text = Fortschritt zurücksetzen?
pupil-reset-it = Zurücksetzen
pupil-all-that-has-done = Alles, was { $pupil } gemacht hat, wird gelöscht, auch die Antworten. Das lässt sich nicht rückgängig machen.

## questions

questions-save-as-ron = Als RON speichern
questions-it-has-changes-that = Es gibt Änderungen, die noch in keiner Datei stehen.
questions-dont-save = Nicht speichern
questions-file-has-changed = Die Datei hat sich geändert
questions-save-as = Speichern unter…
questions-overwrite-it = Überschreiben
questions-design = ein Entwurf
questions-gliderys-copy-of-it = Gliderys Kopie davon wird gelöscht. Das lässt sich nicht rückgängig machen.
questions-delete-it = Löschen
questions-restore-your-work = Deine Arbeit wiederherstellen?
questions-restore = Wiederherstellen
questions-discard-it = Verwerfen
questions-not-now = Nicht jetzt
questions-worksheet-is-ready = Das Arbeitsblatt ist fertig
questions-open-it = Öffnen
questions-exercise-is-ready = Die Übung ist fertig
questions-your-answers-are-saved = Deine Antworten sind gespeichert
questions-send-to-your-teacher = Schick { $shown } an deine Lehrkraft.
questions-give-your-class-which = Gib deiner Klasse { $shown }; die Datei lässt sich wie jede andere öffnen. Oder probiere die Übung aus und kopiere ihren Link.
questions-open-in-browser-and = Öffne { $shown } in einem Browser und drucke von dort aus.
questions-remove = { $name } entfernen?
questions-its-file-stays-at = Die Datei bleibt unter { $path }.
questions-glidery-stopped-before-lesson = Glidery wurde beendet, bevor die Lektion { $title } gespeichert war. Sie hat { $steps }.
questions-glidery-stopped-before-was = Glidery wurde beendet, bevor { $name } gespeichert war. Der Entwurf hat { $cells }, in Generation { $generation }.
questions-something-else-has-changed = { $path } wurde anderswo geändert, seit du die Datei geöffnet oder gespeichert hast.
questions-save = { $title } speichern?

## recovery

recovery-looking-for-unsaved-work = Suche nach ungespeicherter Arbeit
recovery-cannot-look-for-unsaved = Suche nach ungespeicherter Arbeit nicht möglich
recovery-your-unsaved-work-is = Deine ungespeicherte Arbeit ist wieder da
recovery-cannot-discard-unsaved-work = Die ungespeicherte Arbeit lässt sich nicht verwerfen
recovery-discarding = Verwerfen
recovery-autosave = Eine automatische Sicherung { $autosave }

## rule

rule-rule = Die Regel
rule-dead-cell-is-born = Eine tote Zelle wird geboren bei
rule-birth = Geburt
rule-live-cell-survives-with = Eine lebende Zelle überlebt bei
rule-survival = Überleben
rule-rule-text = Regel
rule-its-letters-say-how = Ihre Buchstaben sagen, wie die Nachbarn angeordnet sein müssen.
rule-rule-of-your-own = Eine eigene Regel
rule-apply = Anwenden
rule-with = { $what }, wenn die Zelle { $neighbours } hat
rule-with-message = { $what } bei { $number }

## rules

rules-rules = Die Regeln
rules-at-each-step-every = Bei jedem Schritt zählt jede Zelle ihre lebenden Nachbarn. Achte auf die Zelle in der Mitte.

## run

run-speed = Tempo
run-slower-and-faster-and = Langsamer und schneller  (- und +)
run-go-to-5206-100 = Zu 5206, +100, 1e9…
run-go-to-generation = Zu einer Generation
run-jump-forwards-or-back = Vor- oder zurückspringen  (G)
run-go = Los
run-go-there-enter = Dorthin springen  (Eingabe)
run-reaching-s = erreicht { $reached }/s
run-reaching-of-s = erreicht { $reached } von { $asked }/s

## saving

saving-deleting = Löschen
saving-cannot-delete = { $path } lässt sich nicht löschen
saving-removed = { $name } entfernt
saving-is-in-library-under = { $name } steht in der Bibliothek unter „Eigene“
saving-cannot-save-in = { $name } lässt sich nicht in { $folder } speichern
saving-saving = { $name } speichern
saving-cannot-write = { $path } lässt sich nicht schreiben
saving-writing = { $path } schreiben
saving-saved-only-in-part = { $path } nur teilweise gespeichert: { $warnings }
saving-saved = { $path } gespeichert
saving-saving-message = { $path } speichern
saving-cannot-save = { $path } lässt sich nicht speichern

## scene

scene-untitled = Ohne Titel

## screen

screen-pause = Pause
screen-stop-presenting = Vorführen beenden
undo-named = Rückgängig: { $capitalised }
redo-named = Wiederholen: { $capitalised }

## settings

settings-engine-memory-in-mb = Rechenspeicher, in MB
settings-engine-memory = Rechenspeicher
settings-run-takes-what-it = Ein Lauf nimmt, was er braucht, aber nie mehr als das.
settings-engine-threads = Rechen-Threads
settings-automatic-one-for-each = Automatisch: einer pro Kern
settings-address-for-links = Adresse für Links
settings-where-your-glidery-site = Deine Glidery-Website: https://…
settings-language = Sprache
settings-as-system = Wie das System
settings-size-of-everything = Größe der Anzeige
settings-on-top-of-systems = Zusätzlich zur Skalierung des Systems
settings-scrolling-on-grid = Scrollen im Gitter
settings-automatic = Automatisch
settings-wheel-zooms-and-two = Ein Mausrad zoomt, zwei Finger auf dem Touchpad schieben
settings-zooms = Zoomt
settings-scrolling-always-zooms = Scrollen zoomt immer
settings-pans = Schiebt
settings-scrolling-pans-and-zooms = Scrollen schiebt und zoomt nur mit Strg
settings-files = Dateien
settings-use-systems-file-dialogs = Dateidialoge des Systems verwenden
settings-folders-in-library = Ordner in der Bibliothek
settings-take-it-out-of = Aus der Bibliothek nehmen. Die Dateien bleiben
settings-settings = Einstellungen
settings-this-window-has-room = Dieses Fenster hat Platz für { $percent } %. Vergrößere es für mehr.
settings-browser-gives-it-at = Ein Browser erlaubt höchstens { $automatic }.
settings-automatic-message = Automatisch: { $automatic }
settings-write-number-from-up = Schreib eine Zahl ab { $least }, oder lass das Feld leer

## soup

soup-too-large-soup-may = zu groß: Eine Suppe darf höchstens so viel Fläche haben wie 32.768 x 32.768 Zellen
soup-seed-is-whole-number = der Startwert ist eine ganze Zahl, etwa 42
soup-random-soup = Zufallssuppe
soup-size = Größe
soup-density = Dichte
soup-another = Würfeln
soup-pick-seed-at-random = Einen zufälligen Startwert wählen
soup-same-recipe-always-gives = Dasselbe Rezept ergibt immer dieselbe Suppe. Sie ersetzt Zellen und Beschriftungen; „Rückgängig“ holt sie zurück.
soup-stir = Umrühren
soup-alive = { $percent } % lebend
soup-that-does-not-fit = das passt nicht ins Gitter ({ $value })
soup-for-size = zur Größe: { $value }

## stage

stage-leave = Verlassen
stage-next-lesson = Nächste Lektion
stage-finish = Fertig
stage-end-this-lesson-pagedown = Diese Lektion beenden  (Bild ab)
stage-next = Weiter
stage-next-step-pagedown = Der nächste Schritt  (Bild ab)
stage-previous = Zurück
stage-step-before-pageup = Der vorige Schritt  (Bild auf)

## stamp

stamp-selection = Auswahl

## status

status-at = { $motion } bei { $generation }

## step

step-leave-lesson = Lektion verlassen
step-back-to-your-design = Zurück zu deinem Entwurf. Dein Fortschritt bleibt erhalten
step-give-this-answer = So antworten
step-your-answer-is-noted = Deine Antwort ist notiert.
step-this-is-test-you = Das ist ein Test: Du darfst nur einmal antworten.
step-check = Prüfen
step-show-me = Zeig es mir
step-show-solution = Eine Lösung zeigen
step-try-again = Noch einmal
step-start-this-step-afresh = Diesen Schritt neu beginnen
step-not-this-time = Diesmal nicht
step-not-yet = Noch nicht
step-here-is-one-way = So geht es zum Beispiel. Es gibt noch andere Wege.
step-answer = Die Antwort
step-right = Richtig!
step-give-this-answer-message = So antworten  ({ $key })
step-of = { $number } von { $length }
step-question = Frage { $number }

## teaching

teaching-cannot-make-code = Der Code lässt sich nicht erstellen
teaching-making-code = Code erstellen
teaching-copied-your-code-paste = Dein Code ist kopiert. Füge ihn dort ein, wo deine Lehrkraft es gesagt hat
teaching-code-has-over-8 = Der Code hat über 8.000 Zeichen, und manche Programme schneiden ihn dann ab. Eine Datei ist sicherer
teaching-cannot-try-lesson = Die Lektion lässt sich nicht ausprobieren
teaching-checking-lesson = Lektion prüfen

## timeline

timeline-timeline = Zeitleiste
timeline-drag-through-time-dots = Durch die Zeit ziehen. Punkte sind Änderungen  (B und N für Schritte)
timeline-population-0-to = Population, 0 bis { $most }
timeline-generation = Generation { $generation_at }

## why

why-ring-marks-birth-and = Ein Ring markiert eine Geburt, ein Kreuz einen Tod. Erst wird jede Zelle geprüft, dann ändern sich alle gleichzeitig.
why-apply = Anwenden
why-mark = Markieren
why-who-lives-who-dies = Wer lebt, wer stirbt?
why-highlight-cells-that-it = Die Zellen hervorheben, für die das gilt
why-in-view = { $number } im Bild

## widgets

widgets-progress = Fortschritt

## workbench

workbench-copy = Kopie
workbench-back-to-start = Zurück zum Start
workbench-step = Schritt
workbench-apply-marks = Markierungen anwenden
workbench-mark-changes = Änderungen markieren
workbench-there-are-no-live = Darin sind keine lebenden Zellen zum Platzieren
workbench-cannot-go-to = Sprung zu { $text } nicht möglich: { $error }

## worksheet

worksheet-worksheet = Arbeitsblatt
worksheet-page-to-open-in = Eine Seite, die du im Browser öffnen und drucken kannst.
worksheet-lesson = Eine Lektion
worksheet-its-exercises = Ihre Übungen
worksheet-this-design = Dieser Entwurf
worksheet-its-next-generations = Seine nächsten Generationen
worksheet-pupils-work-out-next = Die Klasse bestimmt die nächsten Generationen der Zellen, die jetzt im Gitter sind.
worksheet-version = Version
worksheet-one-for-all = Eine für alle
worksheet-every-pupil-gets-same = Alle bekommen dasselbe Blatt
worksheet-usual-sheet-marked = Das übliche Blatt, mit A gekennzeichnet
worksheet-other-questions-or-same = Andere Fragen, oder dieselben gedreht und in anderer Reihenfolge
worksheet-answers-in-file-of = Lösungen in eigener Datei
worksheet-save-worksheet = Arbeitsblatt speichern
worksheet-save-answers = Lösungen speichern
worksheet-answers-message = { $title } Lösungen
worksheet-worksheet-message = { $title } Arbeitsblatt

## workspace

workspace-wrote = { $path } geschrieben
workspace-was-cancelled = { $title }: abgebrochen
workspace-design-is-still-open = { $failure }: { $cause }. Der Entwurf ist noch offen und nicht gespeichert
workspace-cannot-keep-settings-in = Die Einstellungen lassen sich nicht in { $path } speichern: { $error }
workspace-cannot-autosave-in-save = Automatisches Sichern in { $folder } nicht möglich: { $cause }. Speichere deinen Entwurf selbst
workspace-settings-file = Die Einstellungsdatei { $unreadable }

## world

world-world = Welt
world-infinite = Unendlich
world-grid-without-edges = Ein Gitter ohne Ränder
world-torus = Torus
world-what-leaves-at-one = Was an einem Rand hinausgeht, kommt am anderen herein
world-box = Box
world-outside-its-walls-every = Außerhalb ihrer Wände ist jede Zelle tot
world-size-of-grid = Größe des Gitters
world-cells-across-and-down = Zellen in Breite und Höhe  (Eingabe wendet es an)
world-edges-are-walls = Ränder sind Wände
world-is-no-size = { $text } ist keine Größe: { $advice }
