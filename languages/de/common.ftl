### Model-translated from English. No native speaker has checked it.

language-name = Deutsch
language-origin = Diese Übersetzung stammt von einem Sprachmodell und kann Fehler enthalten.
digit-group-separator = .
decimal-mark = ,
quoted = „{ $text }“
by = mal
and = und
or = oder
there-are-no-live = es gibt keine lebenden Zellen, nach denen man fragen könnte
key-ctrl = Strg
key-shift = Umschalt
key-space = Leertaste
key-backspace = Rücktaste
key-delete = Entf
key-enter = Eingabe
key-escape = Esc
key-page-up = Bild auf
key-page-down = Bild ab
next-generation = Nächste Generation
cancelled = abgebrochen
clipboard-holds-no-text = Die Zwischenablage enthält keinen Text. Kopiere zuerst ein Muster
cancel = Abbrechen
rules = Regeln
close = Schließen
export-csv = CSV exportieren…
save-table = Tabelle speichern
seed = Startwert
looking = Untersuche…
what-you-tell-class = Was du der Klasse sagst
hint = Tipp
make-it = Erstellen
pupils-read = Die Klasse liest: { $question }
experiment = Experiment
your-name = Dein Name
save-file = Datei speichern…
save = Speichern
remove = Entfernen
try-it = Ausprobieren
size-of-soup = Größe der Suppe
seed-of-soup = Startwert der Suppe
library = Bibliothek
generation = Generation
population = Population
fit = Einpassen
step = Schritt { $number }
hand-in = Abgeben…
why = Warum?

## Numbers of things. Each goes into many sentences.

count-cells =
    { $count ->
        [one] { $count } Zelle
       *[other] { $count } Zellen
    }
count-generations =
    { $count ->
        [one] { $count } Generation
       *[other] { $count } Generationen
    }
count-hand-ins =
    { $count ->
        [one] { $count } Abgabe
       *[other] { $count } Abgaben
    }
count-live-neighbours =
    { $count ->
        [one] { $count } lebenden Nachbarn
       *[other] { $count } lebende Nachbarn
    }
count-objects =
    { $count ->
        [one] { $count } Objekt
       *[other] { $count } Objekte
    }
count-pairs =
    { $count ->
        [one] { $count } Paar
       *[other] { $count } Paare
    }
count-patterns =
    { $count ->
        [one] { $count } Muster
       *[other] { $count } Muster
    }
count-pupils =
    { $count ->
        [one] { $count } Schüler/in
       *[other] { $count } Schüler/innen
    }
count-rows =
    { $count ->
        [one] { $count } Zeile
       *[other] { $count } Zeilen
    }
count-steps =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }
