### Model-translated from English. No native speaker has checked it.

## apgcode

apgcode-apgcode-is-cut-short = der apgcode bricht nach einem y ab
apgcode-apgcode-is-cut-short-after = der apgcode bricht nach seinem Präfix ab
apgcode-apgcode-promises-cells-but = der apgcode kündigt { $number } Zellen an, beschreibt aber { $population }
apgcode-has-no-meaning-in = { $character } hat in einem apgcode keine Bedeutung
apgcode-spells-no-cells-only = { $code } beschreibt keine Zellen: Das tun nur apgcodes, die mit xs, xp oder xq beginnen

## cells

cells-in-row-is-no = { $character } in Zeile { $number } ist keine Zelle: Punkt oder Leerzeichen heißt tot, O oder * heißt lebend

## comments

comments-viewers-script-adds-more = ein Viewer-Skript fügt mit PASTE weitere Zellen hinzu; sie wurden weggelassen
comments-text-names-rule-but = der Text nennt die Regel { $rule }, aber die Zellen wurden als Life gelesen

## detect

detect-this-is-web-page = das ist eine Webseite, kein Muster; vielleicht ist der Download fehlgeschlagen
detect-it-is-empty = der Inhalt ist leer
detect-it-holds-only-comments = es gibt darin nur Kommentare und keine Zellen

## engine

engine-system-has-no-more = das System hat keinen freien Speicher mehr
engine-hashlife-cannot-run-torus = HashLife kann keinen Torus und keine Box berechnen; nimm die Engine tiles oder die automatische Wahl
engine-some-live-cells-lie = einige lebende Zellen liegen außerhalb des Gitters der Regel
engine-too-large-pattern-does = zu groß: Das Muster passt nicht in den Rechenspeicher von { $bytes } MB, der sich in den Einstellungen oder mit --memory erhöhen lässt

## error

error-line = Zeile { $line }: { $cause }
error-line-column = Zeile { $line }, Spalte { $column }: { $cause }
error-in-row-of-list = in Zeile { $row } der Liste: { $fault }
error-it-was-saved-by = das wurde von einem neueren Glidery in Formatversion { $stated } gespeichert; dieses liest nur bis Version { $newest }, also aktualisiere es

## export

export-too-large-animation-may = zu groß: Eine Animation darf insgesamt höchstens 2^30 Pixel haben. Nimm weniger Einzelbilder oder kleinere Zellen
export-too-large-picture-would = zu groß: Das Bild hätte { $value }x{ $other_value } Pixel, erlaubt sind höchstens 8.192 pro Seite. Nimm kleinere Zellen, oder überlass Glidery ihre Größe

## fields

fields-quotation-mark-is-not = ein Anführungszeichen wird nicht geschlossen

## files

files-there-is-no-such = diese Datei oder diesen Ordner gibt es nicht
files-permission-is-denied-or = die Berechtigung fehlt, oder der Ort ist schreibgeschützt
files-disk-is-full-free = der Datenträger ist voll; schaffe Platz oder wähle einen anderen
files-that-is-folder-not = das ist ein Ordner, keine Datei
files-part-of-path-is = ein Teil des Pfads ist kein Ordner
files-could-not-be-read = { $path } konnte nicht gelesen werden: { $cause }
files-could-not-be-read-and = konnte nicht gelesen werden ({ $cause }) und wurde als { $aside } beiseitegelegt
files-is-from-later-glidery = { $value } stammt von einem neueren Glidery und bleibt diesem überlassen

## findings

findings-it-is-empty = der Inhalt ist leer
findings-some-cells-lie-outside = einige Zellen liegen außerhalb des Gitters ({ $grid }) und gingen verloren
findings-there-is-more-than = hier gibt es mehr als ein Muster ({ $number }); das erste wurde genommen
findings-or-more = { $number } oder mehr
findings-pattern = Muster { $first }
findings-there-is-more-than-one = hier gibt es mehr als ein Muster, und eines konnte nicht gelesen werden: { $error }

## grid

grid-first-row-was-taken = die erste Zeile wurde als Spaltennamen gelesen
grid-first-column-was-taken = die erste Spalte wurde als Zeilennummern gelesen
grid-rows-are-indented-unevenly = die Zeilen sind mit Tabulatoren ungleich eingerückt; schreib eine tote Zelle als Punkt
grid-is-no-cell-grid = { $field } ist keine Zelle; ein Gitter hat zwei Zeichen, etwa 0 und 1, und eine Liste hat zwei ganze Zahlen pro Zeile
grid-stated-size-does-not = die angegebene Größe, { $stated }, passt nicht zum Gelesenen: { $rows } mit je { $cells }
grid-infinite-grid = unendliches Gitter
grid-x-box = { $width }x{ $height }-Box
grid-x-torus = { $width }x{ $height }-Torus

## header

header-write-header-like-x = schreib die Kopfzeile wie x = 3, y = 3, rule = B3/S23, nicht { $line }

## job

job-work-stopped-unexpectedly-which = der Vorgang brach unerwartet ab; das ist ein Fehler in Glidery

## json

json-too-large-json-file = zu groß: Eine JSON-Datei darf höchstens 128 MB enthalten
json-this-json-holds-no = dieses JSON enthält kein Muster: Schreib eine Liste von Zeilen wie [[0, 1], [1, 1]] oder von Paaren wie [3, 4]
json-it-is-not-like = sie ist anders aufgebaut als die erste Zeile
json-these-strings-are-no = diese Zeichenketten sind keine Zeilen eines Bildes
json-json-is-damaged-or = das JSON ist beschädigt oder unvollständig: { $error }

## life1

life1-p-must-be-followed = auf #P müssen zwei ganze Zahlen folgen
life1-each-line-must-hold = jede Zeile muss zwei ganze Zahlen enthalten, x und y

## limits

limits-too-large-coordinates-must = zu groß: Koordinaten müssen innerhalb von ±2^62 bleiben
limits-too-large-generation-must = zu groß: Die Generation muss unter 2^64 bleiben
limits-too-large-file-may = zu groß: Eine Datei darf unkomprimiert höchstens 512 MB enthalten
limits-too-large-cells-listed = zu groß: Einzeln aufgeführte Zellen dürfen höchstens 2^20 Quadrate von 32x32 füllen, so wie ein Quadrat mit Seitenlänge 32.768
limits-too-large-pattern-may = zu groß: Ein Muster darf höchstens 1.310.720 verschiedene Blätter und 2^22 verschiedene Knoten haben
limits-too-large-torus-or = zu groß: Ein Torus oder eine Box darf höchstens 1.000.000 Zellen pro Seite haben

## lines

lines-generation-must-be-whole = die Generation muss eine ganze Zahl ab 0 sein

## link

link-link-has-characters-and = der Link hat { $address } Zeichen, und manche Programme schneiden Links mit über 8.000 ab. Eine Datei ist sicherer
link-glidery-has-no-pattern = Glidery hat kein Muster und keine Lektion namens { $value }
link-it-was-made-by = er stammt von einem neueren Glidery, mit Linkversion { $value }; dieses liest Version { $version }, also aktualisiere es

## macrocell

macrocell-node-is-five-whole = ein Knoten besteht aus fünf ganzen Zahlen: seiner Ebene und seinen vier Vierteln
macrocell-files-timeline-is-left = die Zeitleiste der Datei wurde weggelassen und nur ihr letzter Zustand gelesen
macrocell-leaf-node-is-at = ein Blattknoten hat höchstens 8 Zellen pro Seite
macrocell-leaf-node-must-end = ein Blattknoten muss mit $ enden; die Datei ist vielleicht unvollständig
macrocell-has-no-meaning-in = { $character } hat in einem Blattknoten keine Bedeutung
macrocell-nothing-refers-to-node = nichts verweist auf Knoten { $index }, also fehlt die Wurzel; die Datei ist unvollständig
macrocell-node-is-of-level = Knoten { $number } hat die Ebene { $found }, ein Viertel muss hier aber die Ebene { $level } haben
macrocell-node-is-used-before = Knoten { $number } wird verwendet, bevor er definiert ist

## mcell

mcell-write-board-like-board = schreib das Spielfeld wie #BOARD 100x100
mcell-it-uses-mcells-diversities = die Datei nutzt die „Diversities“ von MCell (Rauschen, Schwarze Löcher, Supernovae), die Glidery nicht unterstützt
mcell-every-line-of-mcell = jede Zeile einer MCell-Datei beginnt mit #
mcell-has-no-meaning-in = '#' hat in Lauflängendaten keine Bedeutung
mcell-its-rule-is-of = die Regel gehört zur MCell-Familie { $game }, die Glidery nicht unterstützt

## output

output-name-and-notes = Name und Notizen
output-generation = die Generation
output-position = die Position
output-labels = die Beschriftungen
output-start-that-it-was = den Start des Laufs
output-golly-cannot-read-that = Golly kann { $name } mit dieser Ausdehnung nicht lesen; nimm dafür Macrocell
output-has-no-room-for = { $name } hat keinen Platz für { $lost }; RON behält alles
output-rule = die Regel ({ $rule })
output-use-ron-or-macrocell = { $limit }. Nimm RON oder Macrocell, die Wiederholtes nur einmal speichern

## packing

packing-it-is-cut-short = der Text ist unvollständig oder beschädigt. Lass ihn dir noch einmal geben und kopiere ihn ganz
packing-too-large-link-or = zu groß: Ein Link oder Code darf höchstens 2 MB lang sein und höchstens 64 MB enthalten. Gib den Inhalt als Datei weiter

## pairs

pairs-each-line-of-list = jede Zeile einer Koordinatenliste muss zwei ganze Zahlen enthalten
pairs-state-of-cell-must = der Zustand einer Zelle muss 0 oder 1 sein
pairs-these-numbers-are-too = diese Zahlen liegen für die Zellen eines Musters zu weit auseinander; falls es Zellen sind, schreib x,y darüber
pairs-read-size-as-cell = Größe als Zelle lesen
pairs-x-was-taken-to = die erste Zahl jedes Paars wurde als x gelesen; eine Kopfzeile x,y oder row,col legt die Reihenfolge fest
pairs-swap-x-and-y = x und y tauschen
pairs-pair-at-top-and = das oberste Paar, { $x } und { $y }, wurde als Größe des Gitters gelesen
pairs-is-no-pair-of = { $line } ist kein Zahlenpaar und wurde weggelassen
pairs-stated-count-or-size = die angegebene Anzahl oder Größe, { $stated }, passt nicht zum Gelesenen: { $pairs }
pairs-columns-are-no-coordinates = die Spalten { $header } sind keine Koordinaten; falls doch, nenne sie x und y

## parse

parse-it-is-empty-life = sie ist leer; Life ist B3/S23
parse-write-births-and-survivals = schreib Geburt und Überleben wie in B3/S23
parse-write-grid-like-t80 = schreib das Gitter wie :T80,15 für einen Torus oder :P80,15 für eine Box
parse-letters-must-follow = auf „{ $number }-“ müssen Buchstaben folgen
parse-names-no-arrangement-of = { $stray } bezeichnet keine Anordnung von { $number } Nachbarn
parse-is-out-of-place = { $first } steht an der falschen Stelle; schreib es wie B3/S23
parse-did-you-mean = { $fault }; meintest du { $name }?
parse-cannot-use-rule = die Regel { $text } lässt sich nicht verwenden: { $fault }

## plaintext

plaintext-rows-are-indented-unevenly = die Zeilen sind ungleich eingerückt; schreib eine tote Zelle als Punkt, nicht als Leerzeichen
plaintext-both-o-and-o = sowohl O als auch o wurden als lebend gelesen
plaintext-zero-is-no-cell = eine Null ist keine Zelle; für eine lebende steht der Buchstabe O
plaintext-row-ends-after-count = die Zeile endet nach einer Anzahl
plaintext-is-no-cell-dot = { $character } ist keine Zelle: Ein Punkt heißt tot, O oder * heißt lebend
plaintext-was-taken-for-comment = { $comment } wurde als Kommentar gelesen und die Zeilen darum herum als ein Bild
plaintext-comment-names-rule-but = ein Kommentar nennt die Regel { $rule }, aber Plaintext wird immer als Life gelesen

## rle

rle-line-that-sets-position = eine Zeile, die Position oder Regel festlegt, muss über der Kopfzeile stehen
rle-data-has-no-header = die Daten haben keine Kopfzeile und kein „!“ am Ende, sind also vielleicht unvollständig
rle-data-has-no-closing = die Daten haben kein „!“ am Ende, füllen aber die angegebene Größe
rle-data-ends-without-its = die Daten enden ohne „!“; die Datei ist unvollständig
rle-write-position-like-pos = schreib die Position wie Pos=-3,12

## ron

ron-this-is-pupils-hand = das ist eine Abgabe, kein Muster; nimm Datei > Abgaben einsammeln oder `glidery collect`
ron-this-is-lesson-not = das ist eine Lektion, kein Muster; öffne sie im Fenster
ron-in-view-zoom-must = in view muss zoom eine Zahl über 0 sein und jedes fraction von 0 bis 1 reichen
ron-speed-must-be-number = speed muss eine Zahl über 0 sein
ron-keyframes-must-be-in = keyframes müssen aufsteigend nach Generation geordnet sein
ron-first-keyframe-must-not = der erste Keyframe darf nicht nach der Generation des Entwurfs liegen
ron-edits-between-start-and = die Änderungen zwischen dem Start und jetzt
ron-start-that-it-was = den Start des Laufs
ron-file-had-no-room = die Datei hatte keinen Platz für { $lost }

## rule

rule-classic-balanced-between-dying = Der Klassiker, im Gleichgewicht zwischen Aussterben und Explodieren.
rule-like-life-with-small = Wie Life, mit einem kleinen Muster, das sich selbst kopiert.
rule-live-and-dead-cells = Lebende und tote Zellen verhalten sich gleich.
rule-every-cell-dies-at = Jede Zelle stirbt sofort, und doch explodieren die meisten Muster.
rule-cells-are-born-as = Zellen werden wie in Life geboren und sterben nie.
rule-grows-corridors = Lässt Gänge wachsen.
rule-creeps-outwards-in-solid = Kriecht als feste Kruste nach außen.
rule-patterns-made-of-2x2 = Muster aus 2x2-Blöcken bestehen immer aus solchen Blöcken.
rule-settles-quickly-with-many = Wird schnell stabil, mit vielen langsamen Raumschiffen.
rule-dense-soups-form-diamonds = Dichte Suppen bilden Rauten mit unruhigen Rändern.
rule-half-full-soups-melt = Halb volle Suppen verschmelzen zu glatten Klecksen.
rule-every-pattern-becomes-copies = Jedes Muster wird zu Kopien seiner selbst.
rule-two-neighbours-give-birth = Zwei Nachbarn sorgen für eine Geburt, außer sie liegen Seite an Seite.
rule-close-to-life-with = Ähnlich wie Life, mit einem T-förmigen Raumschiff.

## runs

runs-data-ends-after-count = die Daten enden nach einer Anzahl; die Datei ist unvollständig
runs-count-must-be-followed = auf eine Anzahl müssen Zellen oder $ folgen
runs-count-must-be-followed-directly = auf eine Anzahl müssen direkt ihre Zellen folgen, kein Leerzeichen
runs-count-cannot-be-0 = eine Anzahl darf nicht 0 sein
runs-has-no-meaning-in = { $tag } hat in Lauflängendaten keine Bedeutung

## settings

settings-speed-scale-memory-or = Tempo, Skalierung, Speicher oder Threads liegen außerhalb des erlaubten Bereichs

## sheet

sheet-some-cells-lie-outside = einige Zellen liegen außerhalb des Gitters ({ $grid })

## soup

soup-x-soup-of-density = Eine { $width }x{ $height }-Suppe mit Dichte { $density } und Startwert { $seed }.
soup-soup = Suppe { $seed }

## squares

squares-there-is-no-node = in squares gibt es keinen Knoten { $root }
squares-node-in-squares-is = Knoten { $nodes } in squares ist beschädigt: Seine Ebene oder ein Viertel ist falsch
squares-leaf-is-damaged = Blatt { $number } ist beschädigt

## states

states-state-does-not-exist = Zustand { $state } gibt es nicht: Die Regel kennt nur tot und lebend
states-state-does-not-exist-rule = Zustand { $state } gibt es nicht: Die Regel hat { $number } Zustände
states-is-read-as-plain = { $name } wird einfach als { $rule } gelesen: Markierungen und Spuren entfallen

## store

store-this-browsers-storage-is = der Speicher dieses Browsers ist voll
store-another-tab-is-using = ein anderer Tab greift gerade darauf zu
store-this-browser-does-not = dieser Browser lässt die Seite nichts speichern

## symbols

symbols-this-is-not-pattern = das ist kein Muster, das Glidery lesen kann; schreib ein Gitter mit . und O oder mit 0 und 1
symbols-every-second-column-is = jede zweite Spalte ist leer und wurde als tote Zellen gelesen, nicht als Lücken zwischen Zellen
symbols-close-gaps = Lücken schließen
symbols-swap-alive-and-dead = Lebend und tot tauschen
symbols-rows-differ-in-length = die Zeilen sind verschieden lang; die kurzen wurden mit toten Zellen aufgefüllt
symbols-empty-lines-between-rows = die Leerzeilen dazwischen wurden übersprungen, nicht als tote Zeilen gelesen
symbols-was-taken-as-alive = { $alive } wurde als lebend gelesen und { $dead } als tot
symbols-either-or-could-be = sowohl { $symbol } als auch { $other_symbol } könnte die lebende Zelle sein; schreib die toten als Punkte
symbols-is-no-cell-grid = { $stray } ist keine Zelle: Ein Gitter hat ein Zeichen für tot und eines für lebend, dieses hat { $symbols }

## syntax

syntax-too-large-list-of = zu groß: Eine Liste von tags, labels oder keyframes darf höchstens 100.000 Einträge haben
syntax-this-is-curly-quote = das ist ein typografisches Anführungszeichen, wie Textprogramme es setzen; nimm ein gerades: "
syntax-file-ends-too-early = die Datei endet zu früh; sie ist vielleicht unvollständig
syntax-there-is-no-format = es gibt keine Formatversion 0; die erste ist 1
syntax-list-in-square-brackets = eine Liste in eckigen Klammern

## table

table-it-holds-no-cells = es gibt darin keine Zellen
table-coordinates-not-as-grid = Koordinaten, nicht als zwei Zellen breites Gitter
table-read-as-grid = Als Gitter lesen
table-grid-two-cells-wide = zwei Zellen breites Gitter, nicht als Koordinaten
table-read-as-coordinates = Als Koordinaten lesen
table-these-brackets-hold-no = diese Klammern enthalten keine Zeilen oder Zahlenpaare
table-bracket-is-not-closed = eine Klammer wird nicht geschlossen; der Text ist vielleicht unvollständig
table-two-columns-of-0 = die zwei Spalten aus 0 und 1 wurden gelesen als { $reading }

## text

text-this-is-binary-file = das ist eine Binärdatei, kein Muster
text-this-is-picture-not = das ist ein Bild, keine Musterdatei
text-utf-16-text-is = der UTF-16-Text ist beschädigt oder unvollständig
text-gzip-data-is-damaged = die gzip-Daten sind beschädigt oder unvollständig ({ $error }); hol die Datei noch einmal

## typed

typed-text-is-too-long = der Text ist zu lang, um ihn bis zum Ende nach Mustern zu durchsuchen
typed-this-is-not-pattern = das ist kein Muster, das Glidery lesen kann: { $line } passt zu keinem Format. Glidery liest RLE wie bo$2bo$3o!, Zeilen wie .O. oder 0,1,0, Paare wie 3,4, JSON, RON, Macrocell, Life 1.05 und 1.06, MCell und apgcodes
typed-lines-from-may-be = die Zeilen ab { $first_line } sind vielleicht auch Zellen, wurden aber weggelassen

## words

words-write-whole-number-such = schreib eine ganze Zahl wie 5206, 1.000.000, 1e9 oder 2^30
words-too-large-generation-must = zu groß: Die Generation muss unter 2^64 bleiben
words-write-two-numbers-above = schreib zwei Zahlen über 0, etwa 80x15
