### Model-translated from English. No native speaker has checked it.

## catalogue

catalogue-every-pattern = Alle Muster
catalogue-designs-and-selections-that = Deine gespeicherten Entwürfe und Auswahlen

## describe

describe-grows-linearly = Wächst linear
describe-seems-to-grow-linearly = Scheint linear zu wachsen
describe-grows-quadratically = Wächst quadratisch
describe-seems-to-grow-quadratically = Scheint quadratisch zu wachsen
describe-nothing-lives = Nichts lebt
describe-still-life = Stillleben
describe-objects-that-never-meet = Objekte, die sich nie treffen
describe-too-large-to-tell = Zu groß zum Bestimmen
describe-not-identified = Nicht erkannt
describe-it-had-not-been = Bis dahin war nicht bewiesen, dass es stabil wird oder sich wiederholt.
describe-north = Norden
describe-north-east = Nordosten
describe-east = Osten
describe-south-east = Südosten
describe-south = Süden
describe-south-west = Südwesten
describe-west = Westen
describe-north-west = Nordwesten
describe-object-of = Objekt aus { $cells }
describe-spaceship-period = Raumschiff, Periode { $period }
describe-oscillator-period = Oszillator, Periode { $period }
describe-still-life-of-cells = Stillleben aus { $cells } Zellen
describe-ends-as-in = Endet mit { $cells } ({ $objects }).
describe-ends-as = Endet mit { $cells }.
describe-flies-at-and-sends = Fliegt mit { $speed } nach { $direction } und schickt in jeder Periode { $emits }.
describe-flies-at-leaves-trail = Fliegt mit { $speed } nach { $direction }, hinterlässt eine Spur und schickt in jeder Periode { $emits }.
describe-flies-at-and-leaves = Fliegt mit { $speed } nach { $direction } und hinterlässt eine Spur.
describe-sends-in-each-period = Schickt in jeder Periode { $emits }.
describe-flies-with-period-and = Fliegt nach { $direction }, mit Periode { $period } und { $cells }.
describe-heat-that-many-cells = { $cells }. Hitze { $heat }: So viele Zellen ändern sich pro Generation.
describe-that-never-change = { $cells }, für immer unverändert.
describe-to = { $least } bis { $cells }
describe-unknown-after = Unbekannt nach { $generations }
describe-settles-at-generation = Stabil ab Generation { $lifespan }
describe-settles-at-generation-period = Stabil ab Generation { $lifespan }, Periode { $period }
describe-vanishes-at-generation = Verschwindet in Generation { $lifespan }
describe-rake-period = Rechen, Periode { $period }
describe-puffer-period = Puffer, Periode { $period }
describe-gun-period = Kanone, Periode { $period }
describe-spaceship = Raumschiff, { $speed }
describe-this-was-checked-for = Das wurde { $generations } lang geprüft. Es fand sich keine einzelne Kanone und kein Puffer als Ursache.
describe-this-is-estimate-from = Das ist eine Schätzung anhand der Population, { $generations } lang ab dem Start beobachtet.
describe-seems-to-grow-linearly-period = Scheint linear zu wachsen, Periode { $period }
describe-grows-linearly-period = Wächst linear, Periode { $period }
emission = { $count } × { $capitalised } nach { $direction }

## facts

facts-still-life = Stillleben
facts-still-lifes = Stillleben
facts-oscillator = Oszillator
facts-oscillators = Oszillatoren
facts-spaceship = Raumschiff
facts-spaceships = Raumschiffe
facts-gun = Kanone
facts-guns = Kanonen
facts-puffer = Puffer
facts-puffers = Puffer
facts-methuselah = Methusalem
facts-methuselahs = Methusalems
facts-grows-for-ever = Wächst ewig
facts-growth = Wachstum
facts-they-never-change = Sie ändern sich nie
facts-they-repeat-on-spot = Sie wiederholen sich auf der Stelle
facts-they-repeat-and-move = Sie wiederholen sich und wandern dabei
facts-they-send-out-spaceships = Sie schicken ewig Raumschiffe los
facts-they-move-and-leave = Sie wandern und hinterlassen eine Spur
facts-they-are-small-yet = Sie sind klein, werden aber erst sehr spät stabil
facts-they-grow-for-ever = Sie wachsen ewig
facts-diagonal = { $speed } diagonal
facts-generations = { $lifespan } Generationen
facts-period = Periode { $period }

## library

library-in = { $kind } · in { $rule }

## preview

preview-outcome = Ergebnis: { $outcome }
preview-estimate-from-nearby-cells = Schätzung, nur aus den nahen Zellen: { $outcome }

## shelves

shelves-lesson = Lektion
shelves-cannot-be-opened = Lässt sich nicht öffnen
shelves-mb-file = Datei, { $length } MB

## source

source-spaceship = Raumschiff

## why

why-in-this-arrangement = {" "}in dieser Anordnung
why-too-few = , zu wenige
why-too-many = , zu viele
why-underpopulation = Unterbevölkerung
why-survival = Überleben
why-overpopulation = Überbevölkerung
why-reproduction = Fortpflanzung
why-born = Wird geboren
why-survives = Überlebt
why-dies = Stirbt
why-any-other-arrangement = jede andere Anordnung
why-never-happens-in-this = Kommt in dieser Regel nie vor
why-any-neighbours = beliebig viele Nachbarn
why-exactly-1-neighbour = genau 1 Nachbar
why-neighbours = { $numbers } Nachbarn
why-or-more = { $first } oder mehr
why-exactly-neighbours = genau { $only } Nachbarn
why-neighbours-arranged-as = Nachbarn angeordnet wie { $letters }
why-alive-dies = Lebend, { $neighbours }: stirbt
why-alive-lives = Lebend, { $neighbours }: überlebt
why-dead-is-born = Tot, { $neighbours }: wird geboren
why-not = , nicht { $needed }
why-exactly = genau { $number }
why-only = nur { $number }
why-sentence-born =
    { $count ->
        [one] Diese tote Zelle hat *{ $amount }* lebenden Nachbarn{ $aside }, also wird sie *geboren*.
       *[other] Diese tote Zelle hat *{ $amount }* lebende Nachbarn{ $aside }, also wird sie *geboren*.
    }
why-sentence-survives =
    { $count ->
        [one] Diese lebende Zelle hat *{ $amount }* lebenden Nachbarn{ $aside }, also *überlebt* sie.
       *[other] Diese lebende Zelle hat *{ $amount }* lebende Nachbarn{ $aside }, also *überlebt* sie.
    }
why-sentence-dies =
    { $count ->
        [one] Diese lebende Zelle hat *{ $amount }* lebenden Nachbarn{ $aside }, also *stirbt* sie.
       *[other] Diese lebende Zelle hat *{ $amount }* lebende Nachbarn{ $aside }, also *stirbt* sie.
    }
why-sentence-stays-dead =
    { $count ->
        [one] Diese tote Zelle hat *{ $amount }* lebenden Nachbarn{ $aside }, also *bleibt sie tot*.
       *[other] Diese tote Zelle hat *{ $amount }* lebende Nachbarn{ $aside }, also *bleibt sie tot*.
    }
why-no = keinerlei
