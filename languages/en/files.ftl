### Why a file, a rule or a run is refused, and warnings. These begin in lower case, since they follow a colon.

## apgcode

apgcode-apgcode-is-cut-short = the apgcode is cut short after a y
apgcode-apgcode-is-cut-short-after = the apgcode is cut short after its prefix
apgcode-apgcode-promises-cells-but = the apgcode promises { $number } cells but spells { $population }
apgcode-has-no-meaning-in = { $character } has no meaning in an apgcode
apgcode-spells-no-cells-only = { $code } spells no cells: only apgcodes that start with xs, xp or xq do

## cells

cells-in-row-is-no = { $character } in row { $number } is no cell: a dot or a space is dead, and O or * is alive

## comments

comments-viewers-script-adds-more = a viewer's script adds more cells with PASTE, and those were left out
comments-text-names-rule-but = the text names the rule { $rule }, but the cells were read as Life

## detect

detect-this-is-web-page = this is a web page, not a pattern; the download may have failed
detect-it-is-empty = it is empty
detect-it-holds-only-comments = it holds only comments, and no cells

## engine

engine-system-has-no-more = the system has no more memory to give
engine-hashlife-cannot-run-torus = HashLife cannot run a torus or box; use the tile engine or the automatic choice
engine-some-live-cells-lie = some live cells lie outside the rule's grid
engine-too-large-pattern-does = too large: the pattern does not fit the engine's memory limit of { $bytes } MB, which Settings or --memory can raise

## error

error-line = line { $line }: { $cause }
error-line-column = line { $line }, column { $column }: { $cause }
error-in-row-of-list = in row { $row } of the list: { $fault }
error-it-was-saved-by = it was saved by a later Glidery, in format version { $stated }; this one reads up to version { $newest }, so update it

## export

export-too-large-animation-may = too large: an animation may have at most 2^30 pixels in all. Use fewer frames or smaller cells
export-too-large-picture-would = too large: the picture would be { $value }x{ $other_value } pixels, and a side may be at most 8,192. Use smaller cells, or leave their size to Glidery

## fields

fields-quotation-mark-is-not = a quotation mark is not closed

## files

files-there-is-no-such = there is no such file or folder
files-permission-is-denied-or = permission is denied, or the place is read-only
files-disk-is-full-free = the disk is full; free some space or choose another
files-that-is-folder-not = that is a folder, not a file
files-part-of-path-is = a part of the path is not a folder
files-could-not-be-read = { $path } could not be read: { $cause }
files-could-not-be-read-and = could not be read ({ $cause }), and was set aside as { $aside }
files-is-from-later-glidery = { $value } is from a later Glidery, and is left for that one

## findings

findings-it-is-empty = it is empty
findings-some-cells-lie-outside = some cells lie outside the { $grid } and would be lost
findings-there-is-more-than = there is more than one pattern here ({ $number }), and the first was taken
findings-or-more = { $number } or more
findings-pattern = Pattern { $first }
findings-there-is-more-than-one = there is more than one pattern here, and one could not be read: { $error }

## grid

grid-first-row-was-taken = the first row was taken for the names of the columns
grid-first-column-was-taken = the first column was taken for the numbers of the rows
grid-rows-are-indented-unevenly = the rows are indented unevenly, with tabs; write a dead cell as a dot
grid-is-no-cell-grid = { $field } is no cell; a grid has two symbols, such as 0 and 1, and a list has two whole numbers a line
grid-stated-size-does-not = the stated size, { $stated }, does not fit the { $rows } of { $cells } that were read
grid-infinite-grid = infinite grid
grid-x-box = { $width }x{ $height } box
grid-x-torus = { $width }x{ $height } torus

## header

header-write-header-like-x = write the header like x = 3, y = 3, rule = B3/S23, not { $line }

## job

job-work-stopped-unexpectedly-which = the work stopped unexpectedly, which is a fault in Glidery

## json

json-too-large-json-file = too large: a JSON file may hold at most 128 MB
json-this-json-holds-no = this JSON holds no pattern: write a list of rows such as [[0, 1], [1, 1]], or of pairs such as [3, 4]
json-it-is-not-like = it is not like the first row
json-these-strings-are-no = these strings are no rows of a picture
json-json-is-damaged-or = the JSON is damaged or cut short: { $error }

## life1

life1-p-must-be-followed = #P must be followed by two whole numbers
life1-each-line-must-hold = each line must hold two whole numbers, x and y

## limits

limits-too-large-coordinates-must = too large: coordinates must stay within ±2^62
limits-too-large-generation-must = too large: the generation must stay below 2^64
limits-too-large-file-may = too large: a file may hold at most 512 MB, uncompressed
limits-too-large-cells-listed = too large: cells listed one by one may fill at most 2^20 squares of 32x32, as a square of 32,768 a side does
limits-too-large-pattern-may = too large: a pattern may have at most 1,310,720 distinct leaves and 2^22 distinct nodes
limits-too-large-torus-or = too large: a torus or box may be at most 1,000,000 cells a side

## lines

lines-generation-must-be-whole = the generation must be a whole number, 0 or more

## link

link-link-has-characters-and = the link has { $address } characters, and some programs cut one of over 8,000 short. A file is safer
link-glidery-has-no-pattern = Glidery has no pattern or lesson called { $value }
link-it-was-made-by = it was made by a later Glidery, in link version { $value }; this one reads version { $version }, so update it

## macrocell

macrocell-node-is-five-whole = a node is five whole numbers: its level and its four quarters
macrocell-files-timeline-is-left = the file's timeline is left out, and only its last state was read
macrocell-leaf-node-is-at = a leaf node is at most 8 cells a side
macrocell-leaf-node-must-end = a leaf node must end with $; the file may be cut short
macrocell-has-no-meaning-in = { $character } has no meaning in a leaf node
macrocell-nothing-refers-to-node = nothing refers to node { $index }, so the root is missing; the file is cut short
macrocell-node-is-of-level = node { $number } is of level { $found }, but a quarter here must be of level { $level }
macrocell-node-is-used-before = node { $number } is used before it is defined

## mcell

mcell-write-board-like-board = write the board like #BOARD 100x100
mcell-it-uses-mcells-diversities = it uses MCell's diversities (noise, black holes, supernovas), which Glidery does not run
mcell-every-line-of-mcell = every line of an MCell file starts with #
mcell-has-no-meaning-in = '#' has no meaning in run-length data
mcell-its-rule-is-of = its rule is of MCell's family { $game }, which Glidery does not run

## output

output-name-and-notes = the name and notes
output-generation = the generation
output-position = the position
output-labels = the labels
output-start-that-it-was = the start that it was run from
output-golly-cannot-read-that = Golly cannot read { $name } that reaches this far; give it macrocell
output-has-no-room-for = { $name } has no room for { $lost }; RON keeps everything
output-rule = the rule ({ $rule })
output-use-ron-or-macrocell = { $limit }. Use RON or macrocell, which store what repeats only once

## packing

packing-it-is-cut-short = it is cut short or damaged. Ask for it again, and copy all of it
packing-too-large-link-or = too large: a link or a code may be at most 2 MB, and hold at most 64 MB. Share it as a file

## pairs

pairs-each-line-of-list = each line of a list of coordinates must hold two whole numbers
pairs-state-of-cell-must = the state of a cell must be 0 or 1
pairs-these-numbers-are-too = these numbers are too far apart to be the cells of a pattern; if they are cells, write x,y above them
pairs-read-size-as-cell = Read the size as a cell
pairs-x-was-taken-to = x was taken to come first in each pair; a header of x,y or row,col settles the order
pairs-swap-x-and-y = Swap x and y
pairs-pair-at-top-and = the pair at the top, { $x } and { $y }, was taken for the size of the grid
pairs-is-no-pair-of = { $line } is no pair of numbers, and was left out
pairs-stated-count-or-size = the stated count or size, { $stated }, does not fit the { $pairs }
pairs-columns-are-no-coordinates = the columns { $header } are no coordinates; if they are, call them x and y

## parse

parse-it-is-empty-life = it is empty; Life is B3/S23
parse-write-births-and-survivals = write births and survivals, as in B3/S23
parse-write-grid-like-t80 = write the grid like :T80,15 for a torus or :P80,15 for a box
parse-letters-must-follow = letters must follow "{ $number }-"
parse-names-no-arrangement-of = { $stray } names no arrangement of { $number } neighbours
parse-is-out-of-place = { $first } is out of place; write it like B3/S23
parse-did-you-mean = { $fault }; did you mean { $name }?
parse-cannot-use-rule = cannot use the rule { $text }: { $fault }

## plaintext

plaintext-rows-are-indented-unevenly = the rows are indented unevenly; write a dead cell as a dot, not a space
plaintext-both-o-and-o = both O and o were taken as alive
plaintext-zero-is-no-cell = a zero is no cell; a live one is the letter O
plaintext-row-ends-after-count = the row ends after a count
plaintext-is-no-cell-dot = { $character } is no cell: a dot is dead, and O or * is alive
plaintext-was-taken-for-comment = { $comment } was taken for a comment, and the rows round it for one picture
plaintext-comment-names-rule-but = a comment names the rule { $rule }, but plaintext is always read as Life

## rle

rle-line-that-sets-position = a line that sets the position or the rule must stand above the header
rle-data-has-no-header = the data has no header and no closing "!", so it may be cut short
rle-data-has-no-closing = the data has no closing "!", but it fills the stated size
rle-data-ends-without-its = the data ends without its closing "!"; the file is cut short
rle-write-position-like-pos = write the position like Pos=-3,12

## ron

ron-this-is-pupils-hand = this is a pupil's hand-in, not a pattern; use File > Collect hand-ins, or `glidery collect`
ron-this-is-lesson-not = this is a lesson, not a pattern; open it in the window
ron-in-view-zoom-must = in view, zoom must be a number above 0 and each fraction from 0 to 1
ron-speed-must-be-number = speed must be a number above 0
ron-keyframes-must-be-in = keyframes must be in rising order of generation
ron-first-keyframe-must-not = the first keyframe must not come after the design's generation
ron-edits-between-start-and = the edits between the start and now
ron-start-that-it-was = the start that it was run from
ron-file-had-no-room = the file had no room for { $lost }

## rule

rule-classic-balanced-between-dying = The classic, balanced between dying out and exploding.
rule-like-life-with-small = Like Life, with a small pattern that copies itself.
rule-live-and-dead-cells = Live and dead cells behave alike.
rule-every-cell-dies-at = Every cell dies at once, yet most patterns explode.
rule-cells-are-born-as = Cells are born as in Life and never die.
rule-grows-corridors = Grows corridors.
rule-creeps-outwards-in-solid = Creeps outwards in a solid crust.
rule-patterns-made-of-2x2 = Patterns made of 2x2 blocks stay made of them.
rule-settles-quickly-with-many = Settles quickly, with many slow spaceships.
rule-dense-soups-form-diamonds = Dense soups form diamonds with restless edges.
rule-half-full-soups-melt = Half-full soups melt into smooth blobs.
rule-every-pattern-becomes-copies = Every pattern becomes copies of itself.
rule-two-neighbours-give-birth = Two neighbours give birth, unless they touch side by side.
rule-close-to-life-with = Close to Life, with a T-shaped spaceship.

## runs

runs-data-ends-after-count = the data ends after a count; the file is cut short
runs-count-must-be-followed = a count must be followed by cells or by $
runs-count-must-be-followed-directly = a count must be followed directly by its cells, not by a space
runs-count-cannot-be-0 = a count cannot be 0
runs-has-no-meaning-in = { $tag } has no meaning in run-length data

## settings

settings-speed-scale-memory-or = the speed, scale, memory or threads is out of range

## sheet

sheet-some-cells-lie-outside = some cells lie outside the { $grid }

## soup

soup-x-soup-of-density = A { $width }x{ $height } soup of density { $density }, from seed { $seed }.
soup-soup = Soup { $seed }

## squares

squares-there-is-no-node = there is no node { $root } in squares
squares-node-in-squares-is = node { $nodes } in squares is damaged: its level or a quarter is wrong
squares-leaf-is-damaged = leaf { $number } is damaged

## states

states-state-does-not-exist = state { $state } does not exist: the rule has only dead and alive
states-state-does-not-exist-rule = state { $state } does not exist: the rule has { $number } states
states-is-read-as-plain = { $name } is read as plain { $rule }: its marks and trails are dropped

## store

store-this-browsers-storage-is = this browser's storage is full
store-another-tab-is-using = another tab is using it
store-this-browser-does-not = this browser does not let the page store anything

## symbols

symbols-this-is-not-pattern = this is not a pattern that Glidery reads; write a grid with . and O, or with 0 and 1
symbols-every-second-column-is = every second column is blank, and was read as dead cells, not as gaps between cells
symbols-close-gaps = Close the gaps
symbols-swap-alive-and-dead = Swap alive and dead
symbols-rows-differ-in-length = the rows differ in length, and the short ones were filled with dead cells
symbols-empty-lines-between-rows = the empty lines between the rows were passed over, not read as dead rows
symbols-was-taken-as-alive = { $alive } was taken as alive and { $dead } as dead
symbols-either-or-could-be = either { $symbol } or { $other_symbol } could be the live cell; write the dead ones as dots
symbols-is-no-cell-grid = { $stray } is no cell: a grid has one symbol for dead and one for alive, and this has { $symbols }

## syntax

syntax-too-large-list-of = too large: a list of tags, labels or keyframes may have at most 100,000 entries
syntax-this-is-curly-quote = this is a curly quote, as word processors type them; use a straight one: "
syntax-file-ends-too-early = the file ends too early; it may be cut short
syntax-there-is-no-format = there is no format version 0; the first is 1
syntax-list-in-square-brackets = a list in square brackets

## table

table-it-holds-no-cells = it holds no cells
table-coordinates-not-as-grid = coordinates, not as a grid two cells wide
table-read-as-grid = Read as a grid
table-grid-two-cells-wide = a grid two cells wide, not as coordinates
table-read-as-coordinates = Read as coordinates
table-these-brackets-hold-no = these brackets hold no rows or pairs of numbers
table-bracket-is-not-closed = a bracket is not closed; the text may be cut short
table-two-columns-of-0 = the two columns of 0 and 1 were read as { $reading }

## text

text-this-is-binary-file = this is a binary file, not a pattern
text-this-is-picture-not = this is a picture, not a pattern file
text-utf-16-text-is = the UTF-16 text is damaged or cut short
text-gzip-data-is-damaged = the gzip data is damaged or cut short ({ $error }); fetch the file again

## typed

typed-text-is-too-long = the text is too long to search for patterns to its end
typed-this-is-not-pattern = this is not a pattern that Glidery reads: { $line } fits no format. It reads RLE such as bo$2bo$3o!, rows such as .O. or 0,1,0, pairs such as 3,4, JSON, RON, macrocell, Life 1.05 and 1.06, MCell and apgcodes
typed-lines-from-may-be = the lines from { $first_line } may be cells too, but were left out

## words

words-write-whole-number-such = write a whole number such as 5206, 1,000,000, 1e9 or 2^30
words-too-large-generation-must = too large: the generation must stay below 2^64
words-write-two-numbers-above = write two numbers above 0, such as 80x15
