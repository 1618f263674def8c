### Questions, marking, hand-ins and worksheets.

## checking

checking-give-only-one-of = give only one of cells, pattern and soup
checking-speed-must-be-number = speed must be a number above 0
checking-multiple-choice-needs-from = a multiple choice needs from 2 to 9 answers, and at least one that is Right
checking-this-pattern-has-no = this pattern has no single ending to ask for: it is empty, or its ending is unknown
checking-it-has-no-solution = it has no solution yet; draw one, for "Show me"
checking-solution-lies-outside-grid = the solution lies outside the grid
checking-cells-meet-goal-already = the cells meet the goal already, with nothing changed
checking-lessons-experiment-has-2 = a lesson's experiment has 2 to 9 densities, and at most 100 soups, 128 cells a side and 1,000 generations
checking-in-step = in the step { $title }: { $fault }
checking-solution-is-not-right = the solution is not right; a pupil would be told: { $reply }
checking-solution-is-not-pupil = the solution is not { $goal }; a pupil would be told: { $reply }
checking-too-large-with-its = too large: with its margin, this kind of step may be at most { $side } cells a side
checking-cell-lies-outside = a cell lies outside the { $grid }
checking-soups-sides-are-from = a soup's sides are from 1 to { $largest_start }, and its density from 0 to 1
checking-library-has-no-pattern = the library has no pattern called { $name }

## class

class-in-test-these-cells = In a test, these cells cannot be changed
class-answer-question-first-then = Answer the question first; then you can draw
class-run = Run
class-cannot-check-it = Cannot check it: { $cause }

## collection

collection-paste = Paste { $number }

## course

course-untitled-lesson = Untitled lesson
course-practice-seed = Practice · seed { $seed }
course-lesson = Lesson { $number } · { $title }

## destiny

destiny-never-changes = Never changes
destiny-comes-to-rest = Comes to rest
destiny-keeps-repeating = Keeps repeating
destiny-flies-away = Flies away
destiny-vanishes = Vanishes
destiny-grows-for-ever = Grows for ever
destiny-part-stays-part-flies = Part stays, part flies
destiny-it-never-changes = It never changes.
destiny-it-stays-where-it = It stays where it is, and shoots out spaceships for ever.
destiny-it-travels-and-grows = It travels, and grows for ever.
destiny-it-grows-for-ever = It grows for ever.
destiny-it-is-still-changing = It is still changing at generation { $number }.
destiny-it-settles-at-generation = It settles at generation { $lifespan }, with something flying away.
destiny-it-changes-until-generation = It changes until generation { $lifespan }, and only then repeats after { $period }.
destiny-it-changes-at-first = It changes at first, and comes to rest at generation { $lifespan }.
destiny-it-vanishes-at-generation = It vanishes at generation { $lifespan }.
destiny-it-comes-back-in = It comes back in a new place after { $period }.
destiny-it-comes-back-in-same = It comes back in the same place after { $period }.

## editor

editor-add-step = Add a step
editor-copy-step = Copy the step
editor-delete-step = Delete the step
editor-move-step = Move the step
editor-describe = Describe
editor-change-step = Change the step
editor-choose-cell = Choose the cell
editor-draw = Draw

## experiment

experiment-give-densities-from-0 = give densities from 0 to 1, such as 0.1, 0.25, or as 10%, 25%
experiment-each-density-needs-at = each density needs at least 1 repeat
experiment-too-large-experiment-may = too large: an experiment may have at most 100,000 soups
experiment-too-large-last-seed = too large: the last seed must stay below 2^64
experiment-soups-do-not-fit = the soups do not fit the { $grid }

## file

file-lesson-has-from-1 = a lesson has from 1 to { $most_steps } steps

## goal

goal-something-that-moves = something that moves
goal-gun-that-shoots-for = a gun that shoots for ever
goal-pattern-that-grows-for = a pattern that grows for ever
goal-pattern-of-which-one = a pattern of which one part stays and another flies away
goal-pattern-from-which-nothing = a pattern from which nothing flies away
goal-pattern-that-vanishes = a pattern that vanishes
goal-grid-is-empty-draw = The grid is empty. Draw some cells first.
goal-it-has-name = { $sentence } It has a name: { $name }.
goal-yours-has-and-it = Yours has { $given }, and it needs exactly { $cells }.
goal-pattern-of-that-vanishes = a pattern of { $cells } that vanishes
goal-pattern-of-that-has = a pattern of { $cells } that has not settled by generation { $at }
goal-oscillator-of-period = an oscillator of period { $period }
goal-still-life-of = a still life of { $cells }

## hand-in

hand-in-it-is-no-hand = it is no hand-in: it holds no code, and does not begin with `HandIn(`
hand-in-it-has-no-pupils = it has no pupil's name
hand-in-steps-and-choices-count = steps and choices count from 1, and it has a 0
hand-in-too-large-drawing-may = too large: a drawing may have at most 20,000 cells
hand-in-cannot-be-read = it cannot be read: { $cause }
hand-in-code = { $source }, code { $number }
hand-in-it-answers-step-twice = it answers step { $step } twice
hand-in-too-large-pupils-name = too large: a pupil's name may have at most { $longest_name } characters

## marking

marking-it-survives = It survives
marking-it-dies = It dies
marking-it-is-born = It is born
marking-it-stays-dead = It stays dead
marking-another-density-did-better = Another density did better. The plot shows which.
marking-that-is-too-many = That is too many. Count only the live cells among the eight that touch it.
marking-there-are-more-go = There are more. Go round all eight cells that touch it, corners too.
marking-cell-has-only-eight = A cell has only eight neighbours.
marking-some-cells-lie-outside = Some cells lie outside the grid.
marking-you-have-changed-cell = You have changed a cell outside the frame.
marking-one-step-later-yours = One step later, yours is just that.
marking-every-cell-is-right = Every cell is right.
marking-you-have-filled-in = You have filled in nothing yet, and some cells will be alive.
marking-take-one-step-is = Take one step. Is every cell just where it was?
marking-take-one-step-does = Take one step. Does anything change at all?
marking-let-it-run-in = Let it run. In the end, does one part stay while another leaves?
marking-some-of-it-does = Some of it does. Look further out: does anything leave?
marking-let-it-run-for = Let it run for longer. Is there ever something left that stands quite still?
marking-it-does-come-back = It does come back to the same shape. But is it in the same place?
marking-let-it-run-does = Let it run. Does it go round and round the same few shapes, for ever?
marking-let-it-run-does-all = Let it run. Does all of it leave the place where it began?
marking-let-it-run-and = Let it run and watch the population. Does it ever reach 0?
marking-let-it-run-and-watch = Let it run and watch the population. Does it keep on rising?
marking-one-step-later-yours-has = One step later, yours has { $missing } missing and { $extra } too many. Take a step and see.
marking-you-have-changed-and = You have changed { $cells }, and may change only { $most }.
marking-it-has = It has { $neighbours }.
marking-cells-are-wrong =
    { $count ->
        [one] { $count } cell is wrong.
       *[other] { $count } cells are wrong.
    }

## mistake

mistake-counting-cell-itself = Counting the cell itself
mistake-leaving-out-corners = Leaving out the corners
mistake-forgetting-that-edges-are = Forgetting that the edges are joined
mistake-birth-with-two-neighbours = A birth with two neighbours
mistake-changing-cells-one-at = Changing cells one at a time
mistake-forgetting-births = Forgetting the births
mistake-forgetting-deaths = Forgetting the deaths
mistake-did-you-count-cell = Did you count the cell itself? A cell is not its own neighbour.
mistake-cells-that-touch-it = Cells that touch it only at a corner are neighbours too.
mistake-edges-are-joined-here = The edges are joined here: look for neighbours on the far side too.
mistake-two-neighbours-keep-live = Two neighbours keep a live cell alive, but they are too few for a birth.
mistake-that-is-what-comes = That is what comes of changing the cells one at a time. Count on the old grid only: all change together.
mistake-deaths-are-right-now = The deaths are right. Now look for dead cells that are born.
mistake-births-are-right-now = The births are right. Now look for live cells that die.

## practice

practice-count = Count
practice-go-round-eight-cells = Go round the eight cells that touch it, corners too.
practice-predict = Predict
practice-judge-each-live-cell = Judge each live cell first. Then look for dead cells with exactly 3 neighbours.
practice-live-or-die = Live or die?
practice-live-cell-needs-2 = A live cell needs 2 or 3 neighbours. A dead one needs exactly 3.

## results

results-too-large-table-may = too large: a table may have at most 5,000 hand-ins
results-this-is-pupils-copy = this is the pupils' copy of a test, which does not say what is right. Use the teacher's file
results-this-lesson-asks-no = this lesson asks no questions
results-drawing = A drawing. { $reply }
results-answering = Answering { $answer }
results-worded-differently = { $pupil } answered a copy that is worded differently. It is marked, but check that it is this lesson
results-has-also-handed-in = { $pupil } has also handed in other answers, in { $earlier }. Both are listed
results-it-repeats-hand-in = it repeats the hand-in of { $pupil } from { $earlier }, and is counted once
results-it-cannot-be-marked = it cannot be marked: { $cause }
results-gives-answer-to-step = { $pupil } gives an answer to step { $step } that this lesson's step { $step } cannot take
results-has-answered-another-lesson = { $pupil } has answered another lesson, or another version of this one, called { $lesson }

## step

step-take-one-step = Take one step.
step-how-many-live-neighbours = How many live neighbours has the cell with the question mark?
step-what-happens-to-cell = What happens to the cell with the question mark?
step-fill-in-every-cell = Fill in every cell that is alive in the next generation.
step-what-does-it-do = What does it do in the end?
step-draw-cells-that-turn = Draw cells that turn into the given ones in one step.
step-which-density-leaves-most = Which density leaves the most cells alive at generation { $number }?
step-change-at-most-to = Change at most { $cells }, to make { $goal }.
step-change-at-most-inside = Change at most { $cells } inside the frame, to make { $goal }.
step-build = Build { $goal }.
step-run-it-to-generation = Run it to generation { $number }.

## worksheet

worksheet-this-grid-is-too = This grid is too large to print. Look at it on the screen.
worksheet-this-lesson-has-no = this lesson has no step with a question to print
worksheet-this-is-pupils-copy = this is the pupils' copy of a test, which does not say what is right. Use the teacher's file
worksheet-game-of-life = The Game of Life
worksheet-name = Name:
worksheet-shaded-cell-is-alive = A shaded cell is alive. Its neighbours are the eight cells that touch it, at a side or a corner. Count on the old grid only: all cells change together.
worksheet-this-grid-is-torus = This grid is a torus: each edge is joined to the opposite one.
worksheet-this-grid-is-box = This grid is a box: everything outside it is dead for ever.
worksheet-answers = Answers: { $title }
worksheet-too-large-worksheets-grid = too large: a worksheet's grid may be at most { $widest } cells a side; use a smaller pattern
worksheet-work-out-each-generation = Work out each generation from the one before it, and shade its live cells.
worksheet-what-happens-next = What happens next?
worksheet-answer = Answer:
worksheet-now = Now
worksheet-yours = Yours
worksheet-room-to-try = Room to try
worksheet-one-of-right-answers = One of the right answers
worksheet-one-step-later = One step later
worksheet-generation = Generation { $number }
worksheet-on-average = { $density }: { $cells } on average
