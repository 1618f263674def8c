### The window: its menus, panels, dialogs and messages.

## about

about-playground-for-game-of = A playground for the Game of Life, which John Conway devised in 1970.
about-hashlife-is-bill-gospers = HashLife is Bill Gosper's algorithm. Each pattern in the library names its discoverer, where that is known.
about-free-software-under-mit = Free software, under the MIT licence or the Apache License 2.0. The typeface is Inter, by Rasmus Andersson, under the SIL Open Font License.
about-licences = Licences
about-and-more = { $named } and { $others } more

## action

action-new = New
action-start-empty-design = Start an empty design
action-save-design-with-its = Save the design, with its start, as RON
action-save-as = Save as…
action-save-design-under-another = Save the design under another name
action-cut = Cut
action-copy-selection-as-rle = Copy the selection as RLE, and clear it
action-copy = Copy
action-copy-selection-or-everything = Copy the selection, or everything, as RLE
action-copy-link = Copy link
action-copy-address-that-holds = Copy an address that holds this design or lesson, for anyone to open
action-quit = Quit
action-close-glidery = Close Glidery
action-grid-lines = Grid lines
action-draw-lines-between-cells = Draw lines between the cells
action-plain = Plain
action-one-colour-for-every = One colour for every live cell
action-births = Births
action-newborn-cells-stand-out = Newborn cells stand out
action-age-and-trails = Age and trails
action-cells-change-colour-as = Cells change colour as they age, and leave fading trails
action-reduce-flashing = Reduce flashing
action-change-picture-at-most = Change the picture at most three times a second
action-dark-theme = Dark theme
action-light-cells-on-dark = Light cells on a dark grid
action-light-theme = Light theme
action-dark-cells-on-light = Dark cells on a light grid
action-preview-outcomes = Preview outcomes
action-while-placing-show-what = While placing, show what would come of it
action-open = Open…
action-open-pattern-file-or = Open a pattern file or a lesson
action-open-clipboard = Open the clipboard
action-open-copied-pattern-as = Open a copied pattern as a design of its own
action-paste = Paste
action-place-copied-pattern-in = Place a copied pattern, in any format
action-export = Export…
action-write-picture-animation-another = Write a picture, an animation, another format or the population series
action-add-folder = Add a folder…
action-show-folder-of-pattern = Show a folder of pattern files in the library
action-settings = Settings…
action-scale-memory-threads-and = Scale, memory, threads and links
action-save-to-library = Save to the library…
action-keep-selection-in-library = Keep the selection in the library, under Mine
action-random-soup = Random soup…
action-start-from-random-cells = Start from random cells
action-put-stamp-away-stop = Put the stamp away, stop a long job, or deselect
action-library-panel = Library panel
action-show-or-hide-library = Show or hide the library and the lessons
action-present = Present
action-full-screen-with-large = Full screen with large type, for a class
action-go-to-generation = Go to a generation
action-jump-forwards-or-back = Jump forwards or back
action-what-is-it = What is it?
action-look-harder-at-design = Look harder at the design or selection
action-edit-rule = Edit the rule…
action-choose-named-rule-or = Choose a named rule, or switch births and survivals
action-worksheet = Worksheet…
action-make-page-to-print = Make a page to print, with answers
action-make-exercise-from-this = Make an exercise from this design…
action-write-lesson-file-for = Write a lesson file for your class
action-write-lesson = Write a lesson…
action-start-lesson-of-your = Start a lesson of your own, empty or from a copy
action-hand-out = Hand out…
action-give-class-lesson-test = Give a class a lesson, a test or practice, as a file or a link
action-give-your-answers-to = Give your answers to your teacher, as a file or a code
action-collect-hand-ins = Collect hand-ins…
action-mark-classs-answers-and = Mark a class's answers, and see who understood
action-switch-pupil = Switch pupil…
action-keep-each-pupils-progress = Keep each pupil's progress apart, or reset it
action-experiment = Experiment…
action-run-soups-of-several = Run soups of several densities many times, and plot what is left
action-rules = The rules
action-show-rules-as-pictures = Show the rules as pictures
action-keys = Keys
action-list-keys = List the keys
action-about-glidery = About Glidery
action-version-and-licences = The version and the licences
action-undo = Undo
action-take-back-last-edit = Take back the last edit or run
action-redo = Redo
action-do-again-what-was = Do again what was undone
action-duplicate = Duplicate
action-place-copy-of-selection = Place a copy of the selection
action-select-all = Select all
action-select-every-live-cell = Select every live cell
action-shrink-to-its-cells = Shrink to its cells
action-make-selection-as-small = Make the selection as small as its live cells allow
action-turn-left = Turn left
action-turn-stamp-or-selection = Turn the stamp or selection anticlockwise
action-turn-right = Turn right
action-turn-stamp-or-selection-clockwise = Turn the stamp or selection clockwise
action-flip-across = Flip across
action-swap-left-and-right = Swap left and right in the stamp or selection
action-flip-up-and-down = Flip up and down
action-swap-top-and-bottom = Swap top and bottom in the stamp or selection
action-next-phase = Next phase
action-advance-only-stamp-or = Advance only the stamp or selection, by one generation
action-clear-inside = Clear inside
action-kill-selected-cells = Kill the selected cells
action-clear-outside = Clear outside
action-kill-all-but-selected = Kill all but the selected cells
action-fill-at-random = Fill at random
action-fill-selection-with-soup = Fill the selection with soup
action-clear = Clear
action-start-again-from-empty = Start again from an empty grid
action-confirm = Confirm
action-place-stamp-switch-cell = Place the stamp, switch the cell under the cursor, or else play or pause
action-left = Left
action-move-stamp-selection-cursor = Move the stamp, selection, cursor or view
action-right = Right
action-up = Up
action-down = Down
action-draw = Draw
action-draw-cells-starting-on = Draw cells. Starting on a live cell erases, and Shift draws a straight line
action-erase = Erase
action-erase-cells = Erase cells
action-select = Select
action-select-rectangle-or-drag = Select a rectangle, or drag the selection
action-pan = Pan
action-drag-view-right-and = Drag the view. The right and middle buttons always do
action-label = Label
action-pin-text-to-cell = Pin a text to a cell, or change one
action-straight-lines = Straight lines
action-draw-only-straight-lines = Draw only straight lines, as with Shift held
action-draw-with-keys = Draw with the keys
action-arrows-move-cursor-and = The arrows move a cursor, and Enter switches its cell
action-zoom-in = Zoom in
action-come-closer = Come closer
action-zoom-out = Zoom out
action-see-more = See more
action-show-whole-pattern = Show the pattern; press again for the spaceships that have left it too
action-follow = Follow
action-keep-pattern-in-view = Keep the pattern in view as it moves
action-show-each-cells-neighbour = Show each cell's neighbour count, and what will become of it
action-two-beats = Two beats
action-first-step-marks-births = The first step marks the births and deaths, and the second applies them
action-play = Play
action-play-or-pause = Play or pause
action-step = Step
action-one-generation-on = One step on
action-step-back = Step back
action-one-generation-back = One step back
action-back-to-start = Back to the start
action-back-to-latest-edit = Back to the latest edit; again, to the one before
action-back-to-very-first = Back to the very first
action-back-past-every-edit = Back past every edit
action-faster = Faster
action-run-faster = Run faster
action-slower = Slower
action-run-more-slowly = Run more slowly
action-forwards = Forwards
action-clickers-step-forwards-through = A clicker's step forwards, through the generations and the lesson
action-backwards = Backwards
action-clickers-step-back = A clicker's step back
action-check = Check
action-check-your-answer-to = Check your answer to the exercise
action-get-hint-for-exercise = Get a hint for the exercise

## app

app-open-pattern-or-lesson = Open a pattern or a lesson
app-add-folder-to-library = Add a folder to the library
app-that-file-dialog-was = That file dialog was no longer in use, so nothing was opened or saved. Try again
app-copied-picture = Copied the picture

## camera

camera-px = { $cells } a px
camera-px-cell = { $zoom } px a cell

## clipboard

clipboard-cannot-copy = Cannot copy
clipboard-copying = Copying
clipboard-cannot-make-link = Cannot make a link
clipboard-making-link = Making the link
clipboard-copied-link = Copied the link
clipboard-copied-link-paste-it = Copied the link. Paste it into Glidery, or give your site's address in Settings to make one to click
clipboard-cannot-paste = Cannot paste
clipboard-reading-clipboard = Reading the clipboard
clipboard-copied-as = Copied { $cells } as { $name }

## collect

collect-see-one = See one
collect-all-questions = All questions
collect-no-answer = No answer.
collect-right = Right
collect-wrong = Wrong
collect-pupils-grid = The pupil's grid
collect-given = Given
collect-drawn = Drawn
collect-answered = Answered: { $text }
collect-commonest-mistake-by = Commonest mistake, by { $pupils }: { $description }
collect-of-right = { $right } of { $total } right
collect-add-files = Add files…
collect-add-file = Add a file…
collect-add-folder = Add a folder…
collect-paste-codes = Paste codes
collect-take-every-code-in = Take every code in the text that you have copied
collect-or-drop-files-here = Or drop the files here.
collect-no-hand-ins-yet = No hand-ins yet. If your lesson is not in the list above, open its file first.
collect-collect-hand-ins = Collect hand-ins
collect-add-hand-in = Add a hand-in
collect-add-folder-of-hand = Add a folder of hand-ins
collect-empty-table = Empty the table
collect-results = { $title } results
collect-pupil = Pupil
collect-score = Score
collect-step-no-answer = { $pupil }, step { $step }: no answer
collect-step-wrong = { $pupil }, step { $step }: wrong
collect-step-right = { $pupil }, step { $step }: right

## compact-bars

compact-bars-menu = Menu
compact-bars-everything-that-glidery-can = Everything that Glidery can do
compact-bars-this-step = This step
compact-bars-what-step-says-and = What the step says and asks
compact-bars-steps = Steps
compact-bars-steps-of-your-lesson = The steps of your lesson
compact-bars-controls = Controls
compact-bars-speed-rule-and-what = The speed, the rule, and what this is
compact-bars-patterns-and-lessons = Patterns and lessons

## coordinator

coordinator-go-back-to-start = go back to the start, or draw some cells
coordinator-draw-some-cells-or = draw some cells, or open a pattern from the library
coordinator-scrub = Scrub
coordinator-go-to = Go to
coordinator-step = Step
coordinator-step-back = Step back
coordinator-back-to-start = Back to the start
coordinator-this-design-starts-at = This design starts at generation { $first }
coordinator-nothing-is-alive = Nothing is alive: { $advice }

## course-chooser

course-chooser-practice-from-seed = Practice from a seed
course-chooser-lesson = Lesson
course-chooser-seed-of-questions = Seed of the questions

## design

design-design = Design
design-notes-are-too-long = The notes are too long to edit here. They are kept when you save.
design-name = Name
design-author = Author
design-notes = Notes
design-recent = Recent
design-open-recent-file = Open a recent file

## document

document-describe = Describe
document-to-save-memory-timeline = To save memory, the timeline now starts at generation { $first }

## edit-queue

edit-queue-changed-nothing = { $name } changed nothing: { $error }

## editor

editor-title-of-step = Title of the step
editor-help = Help
editor-hint-if-they-ask = A hint, if they ask for one
editor-afterwards = Afterwards
editor-what-you-say-once = What you say once it is done
editor-start-with-why-on = Start with Why? on
editor-follow-pattern = Follow the pattern
editor-generations-second = Generations a second
editor-write-number-above-0 = Write a number above 0, or leave it empty for 3
editor-title-of-lesson = Title of the lesson
editor-summary = Summary
editor-not-ready-yet = Not ready yet
editor-move-step-up = Move the step up
editor-move-step-down = Move the step down
editor-see-lesson-as-pupil = See the lesson as a pupil will, from this step
editor-hand-out = Hand out…
editor-close-lesson-and-go = Close the lesson, and go back to your design
editor-just-explore = Just explore
editor-run-it = Run it
editor-count-neighbours = Count the neighbours
editor-live-or-die = Live or die?
editor-predict-next-step = Predict the next step
editor-say-how-it-ends = Say how it ends
editor-multiple-choice = Multiple choice
editor-build-something = Build something
editor-puzzle-change-few-cells = Puzzle: change a few cells
editor-puzzle-find-parent = Puzzle: find a parent
editor-task = Task
editor-kind-of-task = Kind of task
editor-to-generation = To generation
editor-then-click-cell-that = Then click the cell that gets the question mark
editor-most-cells-to-change = Most cells to change
editor-start = Start
editor-draw-cells-that-pupils = Draw the cells that pupils are given
editor-solution = Solution
editor-draw-one-right-answer = Draw one right answer. Pupils see it only with Show me
editor-what-you-say-to = What you say to that
editor-it-is-right = It is right
editor-add-answer = Add an answer
editor-still-life = A still life
editor-oscillator = An oscillator
editor-something-moves = Something moves
editor-gun = A gun
editor-it-grows-for-ever = It grows for ever
editor-part-stays-part-flies = Part stays, part flies
editor-nothing-flies-away = Nothing flies away
editor-it-vanishes = It vanishes
editor-so-many-cells-vanish = So many cells vanish
editor-it-lasts-long = It lasts long
editor-goal = Goal
editor-cells = Cells
editor-period = Period
editor-select-area-on-grid = Select an area on the grid first. Pupils may then change cells only there
editor-frame-selection = Frame the selection
editor-remove-frame = Remove the frame
editor-remove-answer = Remove answer { $number }
editor-answer-is-right = Answer { $number } is right
editor-reply-to-answer = Reply to answer { $number }
editor-answer = Answer { $number }

## edits

edits-nothing-is-selected = nothing is selected
edits-draw = Draw
edits-erase = Erase
edits-place = Place
edits-change-rule = Change the rule
edits-label = Label
edits-select = Select
edits-clear = Clear
edits-random-soup = Random soup
edits-open = Open
edits-move = Move
edits-flip = Flip
edits-turn = Turn
edits-advance-selection = Advance the selection
edits-cut = Cut
edits-clear-inside = Clear inside
edits-clear-outside = Clear outside
edits-fill-at-random = Fill at random
edits-dropped-outside-undo-takes = Dropped { $lost } outside the { $grid }. Undo takes that back
edits-design-could-then-not = the design could then not be saved. It would be { $value }

## exercise

exercise-exercise = Exercise
exercise-make-exercise = Make an exercise
exercise-predict = Predict
exercise-pupils-paint-next-generation = Pupils paint the next generation of these cells
exercise-classify = Classify
exercise-pupils-say-what-these = Pupils say what these cells do in the end
exercise-build = Build
exercise-pupils-build-anything-that = Pupils build anything that behaves as these cells do
exercise-title = Title
exercise-optional = Optional
exercise-save-exercise = Save the exercise
exercise-add-more-steps = Add more steps
exercise-exercise-message = { $title } exercise
exercise-cannot-make-it = Cannot make it: { $fault }

## experiment

experiment-guess-first-which-density = Guess first: which density will leave the most cells alive?
experiment-change-plan = Change the plan
experiment-stop = Stop
experiment-run-it = Run it
experiment-you-guessed-in-these = You guessed { $guess }. In these soups, { $best } left the most.
experiment-you-guessed-and-in = You guessed { $guess }, and in these soups no density left more.
experiment-random-soups-under-rule = Random soups, under the rule { $rule }.
experiment-densities = Densities
experiment-size = Size
experiment-generations = Generations
experiment-repeats = Repeats
experiment-each-dot-is-one = Each dot is one soup. A ring is the mean for its density.
experiment-cells-left-0-to = Cells left, 0 to { $most }
experiment-mean-cells-left = Mean cells left: { $means }

## export

export-pixels-cell = Pixels a cell
export-frames = Frames
export-oscillator-or-gun-loops = An oscillator or gun loops on its period, and a spaceship is followed.
export-csv-file-with-population = A CSV file with the population of each generation that was visited.
export-automatic = Automatic
export-grid-lines = Grid lines
export-export-picture = Export a picture
export-export-animation = Export an animation
export-export-pattern-file = Export a pattern file
export-export-populations = Export the populations
export-gliderys-own-which-keeps = Glidery's own, which keeps everything
export-for-wikis-forums-and = For wikis, forums and most programs
export-picture-in-dots-and = A picture in dots and letters
export-list-of-coordinates = A list of coordinates
export-gollys-format-for-huge = Golly's format for huge patterns
export-grid-of-0-and = A grid of 0 and 1, for spreadsheets and your own programs
export-export = Export
export-picture = Picture
export-png = A PNG
export-animation = Animation
export-gif = A GIF
export-pattern-file = Pattern file
export-rle-macrocell-and-others = RLE, macrocell and others
export-populations = Populations
export-csv-table = A CSV table
export-pattern = The pattern
export-every-live-cell = Every live cell
export-selection = The selection
export-only-selected-cells = Only the selected cells
export-view = The view
export-what-is-on-screen = What is on the screen
export-of = Of
export-format = Format
export-compress-with-gzip = Compress with gzip
export-copy-picture = Copy the picture
export-cannot-copy-picture = Cannot copy the picture: { $panicked }
export-for-other-life-programs = { $cells }, for other Life programs.
export-pixels = { $frame } × { $other_frame } pixels.
export-must-be-from-1 = { $what } must be from 1 to { $most }, or left empty

## fields

fields-write-number-from-to = Write a number from { $least } to { $most }

## gestures

gestures-zoom-in-to-draw = Zoom in to draw: the cells are too small to see

## grid

grid-grid = Grid

## hand

hand-nothing-would-be-left = Nothing would be left of it in the next phase

## hand-in

hand-in-hand-in = Hand in
hand-in-paste-code-into-form = Paste the code into a form or a message, or send the file. Both hold the same.
hand-in-copy-code = Copy a code
hand-in-save-your-answers = Save your answers
hand-in-you-have-answered-of = You have answered { $answered } of { $total }.

## hand-out

hand-out-hand-out = Hand out
hand-out-to-learn-from = To learn from
hand-out-pupils-get-hints-marks = Pupils get hints, marks and Show me. The first answer to each question is handed in.
hand-out-as-test = As a test
hand-out-no-hints-no-marks = No hints, no marks, and one answer to each question. The pupils' copy holds no solutions.
hand-out-save-your-lesson-too = Save your lesson too: you will need it to collect the answers
hand-out-save-pupils-copy = Save the pupils' copy
hand-out-copy-link = Copy link
hand-out-for-pupils = { $title } for pupils

## help

help-run = Run
help-view = View
help-tools = Tools
help-stamp-and-selection = Stamp and selection
help-learn-and-teach = Learn and teach
help-design = Design
help-zoom = Zoom
help-wheel-pinch = Wheel, pinch
help-pan = Pan
help-right-drag-two-fingers = Right-drag, two fingers
help-straight-line = A straight line
help-shift-drag = Shift+drag
help-move-it-or-view = Move it, or the view
help-arrows = Arrows
help-place-and-keep-it = Place and keep it
help-shift-click = Shift+click
help-answer = Answer
help-digits = Digits
help-switch-cell = Switch a cell
help-arrows-enter = Arrows, Enter
help-open-file = Open a file
help-drop-it-here = Drop it here
help-dropping-file = Dropping a file
help-not-on-wayland = Not on Wayland
help-keys = Keys

## hints

hints-stop-this-job-esc = Stop this job  (Esc, unless it writes a file)
hints-drag-to-move = drag to move
hints-drag-to-move-turn = drag to move · < > turn · X Y flip · O P phase · Del clear
hints-clear = Clear
hints-choose-cell = Choose the cell
hints-it-gets-question-mark = it gets the question mark
hints-draw-with-keys = Draw with the keys
hints-arrows-move-enter-switches = arrows move · Enter switches the cell · Esc ends
hints-start = Start
hints-pupils-are-given-these = pupils are given these cells
hints-solution = Solution
hints-draw-one-right-answer = draw one right answer
hints-tap-cell-to-pin = tap a cell to pin a text, or a label to change it
hints-click-cell-to-pin = click a cell to pin a text, or a label to change it
hints-labels = Labels
hints-one-finger-draws = One finger draws
hints-two-pan-and-zoom = two pan and zoom
hints-press-space-to-play = Press Space to play
hints-click-to-draw-wheel = click to draw · wheel to zoom · right-drag to pan
hints-moving-selection = Moving the selection
hints-let-go-to-put = let go to put it down · Esc cancel
hints-drag-or-tap-to = drag or tap to move it
hints-place = Place
hints-click-to-place-turn = click to place · < > turn · X Y flip · O P phase · Esc cancel
hints-not-as-it-should = Not as it should be?
hints-read-it-other-way = Read it the other way
hints-glider = A glider
hints-each-square-is-cell = Each square is a cell, alive or dead, and four simple rules decide what happens next. Press Play, and this shape shoots out little gliders like this one.
hints-new-to-life = New to Life?
hints-start-lesson-one = Start lesson one
hints-it-takes-five-minutes = It takes five minutes, and your design waits
hints-no-thanks = No, thanks
hints-lessons-stay-beside-library = The lessons stay beside the library
hints-placing = Placing { $name }
hints-no-preview = No preview: { $error }

## identity

identity-what-is-selected = What is selected?
identity-what-is-it = What is it?
identity-looking-harder = Looking harder…
identity-stop = Stop
identity-draw-some-cells-or = Draw some cells, or place a pattern from the library.
identity-its-apgcode = Its apgcode
identity-look-harder = Look harder
identity-list-every-kind = List every kind
identity-run-to-that-generation = Run to that generation
identity-outline-where-these-end = Outline where these end up{"\u000A"}{ $apgcode }
identity-go-to = Go to { $end }
identity-more = { $more } more
identity-and-rarer-kinds = and { $more } rarer kinds
identity-could-not-look-at = Could not look at it: { $error }

## legend

legend-alive-now = Alive now
legend-your-answer-alive-next = Your answer: alive next
legend-to-be-made = To be made
legend-your-cells = Your cells
legend-just-born = Just born
legend-alive = Alive
legend-young = Young
legend-old = Old
legend-just-died = Just died

## lesson-list

lesson-list-practice = Practice
lesson-list-endless-questions-same-seed = Endless questions. The same seed gives a whole class the same ones.
lesson-list-whole-number = A whole number
lesson-list-practise = Practise
lesson-list-start-questions = Start the questions
lesson-list-seed-is-whole-number = The seed is a whole number
lesson-list-for-teachers = For teachers
lesson-list-done = Done
lesson-list-your-lessons = Your lessons
lesson-list-pupil = Pupil: { $name }
lesson-list-of-steps-done = { $done } of { $steps } steps done

## library

library-name-kind-or-period = Name, kind or period
library-search = Search
library-add-folder = Add a folder
library-all = All
library-mine = Mine
library-designs-and-selections-that = The designs and selections that you save appear here.
library-there-are-no-files = There are no files in this folder.
library-remove-from-mine = Remove from Mine…
library-open = Open
library-place = Place
library-open-it-as-design = Open it as a design of its own  (double-click)
library-pick-it-up-to = Pick it up, to put down in this design
library-nothing-here-matches = Nothing here matches { $query }.

## menus

menus-file = File
menus-edit = Edit
menus-selection = Selection
menus-view = View
menus-run = Run
menus-analyse = Analyse
menus-help = Help
menus-present = Present
menus-open-recent = Open recent
menus-edited = { $title } · edited

## messages

messages-dismiss = Dismiss
messages-dismiss-esc = Dismiss  (Esc)

## new-lesson

new-lesson-write-lesson = Write a lesson
new-lesson-empty = Empty
new-lesson-start-with-one-empty = Start with one empty step
new-lesson-from-copy = From a copy
new-lesson-start-from-lesson-which = Start from a lesson, which stays as it is
new-lesson-this-is-pupils-copy = This is the pupils' copy of a test, which does not say what is right. Use the teacher's file
new-lesson-your-design-waits-behind = Your design waits behind the editor. Once saved, the lesson is listed under Lessons.
new-lesson-start-writing = Start writing

## opening

opening-opening = Opening
opening-cannot-open-link = Cannot open the link
opening-opening-link = Opening the link
opening-pattern = the pattern
opening-this-pattern-is-for = This pattern is for { $theirs }, but the design runs { $ours }. To keep its rule, use Open in the library, or File > Open the clipboard
opening-cannot-open = Cannot open { $path }

## overlays

overlays-zoom-in-to-see = Zoom in to see the counts and marks.
overlays-tap-cell-to-see = Tap a cell to see why. Tap it again to switch it.
overlays-point-at-cell-to = Point at a cell to see why.

## pace

pace-as-fast-as-possible = As fast as possible
pace-1-generation-s = 1 generation/s
pace-generations-s = { $rate } generations/s

## panels

panels-steps = Steps
panels-steps-of-your-lesson = The steps of your lesson
panels-patterns-to-open-or = Patterns to open or place
panels-lessons = Lessons
panels-learn-rules-or-teach = Learn the rules, or teach them

## path

path-this-browser-keeps-copy = This browser keeps a copy of a file of that name already
path-it-goes-to-your = It goes to your downloads.
path-there-is-file-of = There is a file of that name already
path-type-path-or-click = Type a path, or click your way there.
path-nothing-was-saved-if = Nothing was saved. If no dialog came up, switch off the system's file dialogs in Settings
path-file-name = File name
path-path = Path
path-choose-in-systems-dialog = Choose in the system's dialog.
path-dropping-file-on-window = Dropping a file on the window does not work on Wayland.
path-show-picker = Choose…
path-type-path-instead = Type a path instead
path-replace = Replace
path-open = Open
path-add = Add
path-cannot-list-that-folder = Cannot list that folder: { $fault }

## patterns

patterns-which-pattern = Which pattern?
patterns-place = Place
patterns-open = Open
patterns-there-are-in-it = There are { $patterns } in it.
patterns-pattern = Pattern { $index }

## player

player-paused = Paused
player-playing = Playing
player-jumping = Jumping
player-run = Run
player-stopped-at-generation = Stopped at generation { $generation }: { $cause }
player-your-design-is-safe = { $panicked }. Your design is safe, and can be saved or run again
player-all-cells-have-died = All cells have died, at generation { $generation }
player-going-to-generation = Going to generation { $target }

## prompt

prompt-text = Text
prompt-go-to-generation = Go to a generation
prompt-such-as-5206-100 = Such as 5206, +100 or 1e9.
prompt-go = Go
prompt-empty-text-to-remove = Empty the text to remove the label.
prompt-it-is-saved-with = It is saved with the design.
prompt-label-this-cell = Label this cell
prompt-pin = Pin
prompt-save-to-library = Save to the library
prompt-give-selection-name-it = Give the selection a name. It will be under Mine.
prompt-keep = Keep

## pupil

pupil-switch-pupil = Switch pupil
pupil-each-name-has-its = Each name has its own progress and answers on this machine.
pupil-switch = Switch
pupil-reset-progress = Reset the progress…
pupil-all-that-was-done = All that was done without a name is forgotten, the answers too. That cannot be undone.
pupil-reset-progress-text = Reset the progress?
pupil-reset-it = Reset it
pupil-all-that-has-done = All that { $pupil } has done is forgotten, the answers too. That cannot be undone.

## questions

questions-save-as-ron = Save as RON
questions-it-has-changes-that = It has changes that are in no file yet.
questions-dont-save = Don't save
questions-file-has-changed = The file has changed
questions-save-as = Save as…
questions-overwrite-it = Overwrite it
questions-design = a design
questions-gliderys-copy-of-it = Glidery's copy of it will be deleted. That cannot be undone.
questions-delete-it = Delete it
questions-restore-your-work = Restore your work?
questions-restore = Restore
questions-discard-it = Discard it
questions-not-now = Not now
questions-worksheet-is-ready = The worksheet is ready
questions-open-it = Open it
questions-exercise-is-ready = The exercise is ready
questions-your-answers-are-saved = Your answers are saved
questions-send-to-your-teacher = Send { $shown } to your teacher.
questions-give-your-class-which = Give your class { $shown }, which they open like any other file. Or try it, and copy its link.
questions-open-in-browser-and = Open { $shown } in a browser, and print it from there.
questions-remove = Remove { $name }?
questions-its-file-stays-at = Its file stays at { $path }.
questions-glidery-stopped-before-lesson = Glidery stopped before the lesson { $title } was saved. It has { $steps }.
questions-glidery-stopped-before-was = Glidery stopped before { $name } was saved. It has { $cells }, at generation { $generation }.
questions-something-else-has-changed = Something else has changed { $path } since you opened or saved it.
questions-save = Save { $title }?

## recovery

recovery-looking-for-unsaved-work = Looking for unsaved work
recovery-cannot-look-for-unsaved = Cannot look for unsaved work
recovery-your-unsaved-work-is = Your unsaved work is back
recovery-cannot-discard-unsaved-work = Cannot discard the unsaved work
recovery-discarding = Discarding
recovery-autosave = An autosave { $autosave }

## rule

rule-rule = The rule
rule-dead-cell-is-born = A dead cell is born with
rule-birth = Birth
rule-live-cell-survives-with = A live cell survives with
rule-survival = Survival
rule-rule-text = Rule
rule-its-letters-say-how = Its letters say how the neighbours must be arranged.
rule-rule-of-your-own = A rule of your own
rule-apply = Apply
rule-with = { $what } with { $neighbours }
rule-with-message = { $what } with { $number }

## rules

rules-rules = The rules
rules-at-each-step-every = At each step, every cell counts its live neighbours. Watch the cell in the middle.

## run

run-speed = Speed
run-slower-and-faster-and = Slower and faster  (- and +)
run-go-to-5206-100 = Go to 5206, +100, 1e9…
run-go-to-generation = Go to a generation
run-jump-forwards-or-back = Jump forwards or back  (G)
run-go = Go
run-go-there-enter = Go there  (Enter)
run-reaching-s = reaching { $reached }/s
run-reaching-of-s = reaching { $reached } of { $asked }/s

## saving

saving-deleting = Deleting
saving-cannot-delete = Cannot delete { $path }
saving-removed = Removed { $name }
saving-is-in-library-under = { $name } is in the library, under Mine
saving-cannot-save-in = Cannot save { $name } in { $folder }
saving-saving = Saving { $name }
saving-cannot-write = Cannot write { $path }
saving-writing = Writing { $path }
saving-saved-only-in-part = Saved { $path } only in part: { $warnings }
saving-saved = Saved { $path }
saving-saving-message = Saving { $path }
saving-cannot-save = Cannot save { $path }

## scene

scene-untitled = Untitled

## screen

screen-pause = Pause
screen-stop-presenting = Stop presenting
# $name is what was done, in lower case. $capitalised may be used in its place.
undo-named = Undo { $name }
redo-named = Redo { $name }

## settings

settings-engine-memory-in-mb = Engine memory, in MB
settings-engine-memory = Engine memory
settings-run-takes-what-it = A run takes what it needs, and never more than this.
settings-engine-threads = Engine threads
settings-automatic-one-for-each = Automatic: one for each core
settings-address-for-links = Address for links
settings-where-your-glidery-site = Where your Glidery site is: https://…
settings-language = Language
settings-as-system = As the system
settings-size-of-everything = Size of everything
settings-on-top-of-systems = On top of the system's own scale
settings-scrolling-on-grid = Scrolling on the grid
settings-automatic = Automatic
settings-wheel-zooms-and-two = A wheel zooms, and two fingers on a touchpad pan
settings-zooms = Zooms
settings-scrolling-always-zooms = Scrolling always zooms
settings-pans = Pans
settings-scrolling-pans-and-zooms = Scrolling pans, and zooms only with Ctrl
settings-files = Files
settings-use-systems-file-dialogs = Use the system's file dialogs
settings-folders-in-library = Folders in the library
settings-take-it-out-of = Take it out of the library. Its files stay
settings-settings = Settings
settings-this-window-has-room = This window has room for { $percent }%. Enlarge it for more.
settings-browser-gives-it-at = A browser gives it at most { $automatic }.
settings-automatic-message = Automatic: { $automatic }
settings-write-number-from-up = Write a number from { $least } up, or leave it empty

## soup

soup-too-large-soup-may = too large: a soup may cover as much as 32,768 x 32,768 cells
soup-seed-is-whole-number = the seed is a whole number, such as 42
soup-random-soup = Random soup
soup-size = Size
soup-density = Density
soup-another = Another
soup-pick-seed-at-random = Pick a seed at random
soup-same-recipe-always-gives = The same recipe always gives the same soup. It replaces the cells and labels; Undo brings them back.
soup-stir = Stir
soup-alive = { $percent }% alive
soup-that-does-not-fit = that does not fit the { $value }
soup-for-size = for the size, { $value }

## stage

stage-leave = Leave
stage-next-lesson = Next lesson
stage-finish = Finish
stage-end-this-lesson-pagedown = End this lesson  (PageDown)
stage-next = Next
stage-next-step-pagedown = The next step  (PageDown)
stage-previous = Previous
stage-step-before-pageup = The step before  (PageUp)

## stamp

stamp-selection = the selection

## status

status-at = { $motion } at { $generation }

## step

step-leave-lesson = Leave the lesson
step-back-to-your-design = Back to your design. Your progress is kept
step-give-this-answer = Give this answer
step-your-answer-is-noted = Your answer is noted.
step-this-is-test-you = This is a test: you have one answer.
step-check = Check
step-show-me = Show me
step-show-solution = Show a solution
step-try-again = Try again
step-start-this-step-afresh = Start this step afresh
step-not-this-time = Not this time
step-not-yet = Not yet
step-here-is-one-way = Here is one way. There are others.
step-answer = The answer
step-right = Right!
step-give-this-answer-message = Give this answer  ({ $key })
step-of = { $number } of { $length }
step-question = question { $number }

## teaching

teaching-cannot-make-code = Cannot make the code
teaching-making-code = Making the code
teaching-copied-your-code-paste = Copied your code. Paste it where your teacher has asked
teaching-code-has-over-8 = The code has over 8,000 characters, and some programs cut that short. A file is safer
teaching-cannot-try-lesson = Cannot try the lesson
teaching-checking-lesson = Checking the lesson

## timeline

timeline-timeline = Timeline
timeline-drag-through-time-dots = Drag through time. Dots are edits  (B and N step)
timeline-population-0-to = Population, 0 to { $most }
timeline-generation = Generation { $generation_at }

## why

why-ring-marks-birth-and = A ring marks a birth and a cross a death. Every cell is judged first, and then all change together.
why-apply = Apply
why-mark = Mark
why-who-lives-who-dies = Who lives, who dies?
why-highlight-cells-that-it = Highlight the cells that it applies to
why-in-view = { $number } in view

## widgets

widgets-progress = Progress

## workbench

workbench-copy = a copy
workbench-back-to-start = Back to the start
workbench-step = Step
workbench-apply-marks = Apply the marks
workbench-mark-changes = Mark the changes
workbench-there-are-no-live = There are no live cells in it to place
workbench-cannot-go-to = Cannot go to { $text }: { $error }

## worksheet

worksheet-worksheet = Worksheet
worksheet-page-to-open-in = A page to open in a browser and print.
worksheet-lesson = A lesson
worksheet-its-exercises = Its exercises
worksheet-this-design = This design
worksheet-its-next-generations = Its next generations
worksheet-pupils-work-out-next = Pupils work out the next generations of the cells that are on the grid now.
worksheet-version = Version
worksheet-one-for-all = One for all
worksheet-every-pupil-gets-same = Every pupil gets the same sheet
worksheet-usual-sheet-marked = The usual sheet, marked A
worksheet-other-questions-or-same = Other questions, or the same ones turned round and in another order
worksheet-answers-in-file-of = Answers in a file of their own
worksheet-save-worksheet = Save the worksheet
worksheet-save-answers = Save the answers
worksheet-answers-message = { $title } answers
worksheet-worksheet-message = { $title } worksheet

## workspace

workspace-wrote = Wrote { $path }
workspace-was-cancelled = { $title } was cancelled
workspace-design-is-still-open = { $failure }: { $cause }. The design is still open, and unsaved
workspace-cannot-keep-settings-in = Cannot keep the settings in { $path }: { $error }
workspace-cannot-autosave-in-save = Cannot autosave in { $folder }: { $cause }. Save your design yourself
workspace-settings-file = The settings file { $unreadable }

## world

world-world = World
world-infinite = Infinite
world-grid-without-edges = A grid without edges
world-torus = Torus
world-what-leaves-at-one = What leaves at one edge comes in at the other
world-box = Box
world-outside-its-walls-every = Outside its walls, every cell is dead
world-size-of-grid = Size of the grid
world-cells-across-and-down = Cells across and down  (Enter applies it)
world-edges-are-walls = Edges are walls
world-is-no-size = { $text } is no size: { $advice }
