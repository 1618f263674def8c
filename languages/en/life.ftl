### What is said of patterns and rules.

## catalogue

catalogue-every-pattern = Every pattern
catalogue-designs-and-selections-that = The designs and selections that you saved

## describe

describe-grows-linearly = Grows linearly
describe-seems-to-grow-linearly = Seems to grow linearly
describe-grows-quadratically = Grows quadratically
describe-seems-to-grow-quadratically = Seems to grow quadratically
describe-nothing-lives = Nothing lives
describe-still-life = Still life
describe-objects-that-never-meet = Objects that never meet
describe-too-large-to-tell = Too large to tell
describe-not-identified = Not identified
describe-it-had-not-been = It had not been proved to settle or repeat by then.
describe-north = north
describe-north-east = north-east
describe-east = east
describe-south-east = south-east
describe-south = south
describe-south-west = south-west
describe-west = west
describe-north-west = north-west
describe-object-of = Object of { $cells }
describe-spaceship-period = Spaceship, period { $period }
describe-oscillator-period = Oscillator, period { $period }
describe-still-life-of-cells = Still life of { $cells } cells
describe-ends-as-in = Ends as { $cells } in { $objects }.
describe-ends-as = Ends as { $cells }.
describe-flies-at-and-sends = Flies { $direction } at { $speed }, and sends { $emits } in each period.
describe-flies-at-leaves-trail = Flies { $direction } at { $speed }, leaves a trail, and sends { $emits } in each period.
describe-flies-at-and-leaves = Flies { $direction } at { $speed } and leaves a trail.
describe-sends-in-each-period = Sends { $emits } in each period.
describe-flies-with-period-and = Flies { $direction }, with period { $period } and { $cells }.
describe-heat-that-many-cells = { $cells }. Heat { $heat }: that many cells change in a generation.
describe-that-never-change = { $cells } that never change.
describe-to = { $least } to { $cells }
describe-unknown-after = Unknown after { $generations }
describe-settles-at-generation = Settles at generation { $lifespan }
describe-settles-at-generation-period = Settles at generation { $lifespan }, period { $period }
describe-vanishes-at-generation = Vanishes at generation { $lifespan }
describe-rake-period = Rake, period { $period }
describe-puffer-period = Puffer, period { $period }
describe-gun-period = Gun, period { $period }
describe-spaceship = Spaceship, { $speed }
describe-this-was-checked-for = This was checked for { $generations }. No single gun or puffer was found to account for it.
describe-this-is-estimate-from = This is an estimate from its population in the first { $generations }.
describe-seems-to-grow-linearly-period = Seems to grow linearly, period { $period }
describe-grows-linearly-period = Grows linearly, period { $period }
# $name is a spaceship's English name in lower case. $capitalised may be used in its place.
emission =
    { $count ->
        [one] { $count } { $name } { $direction }
       *[other] { $count } { $name }s { $direction }
    }

## facts

facts-still-life = Still life
facts-still-lifes = Still lifes
facts-oscillator = Oscillator
facts-oscillators = Oscillators
facts-spaceship = Spaceship
facts-spaceships = Spaceships
facts-gun = Gun
facts-guns = Guns
facts-puffer = Puffer
facts-puffers = Puffers
facts-methuselah = Methuselah
facts-methuselahs = Methuselahs
facts-grows-for-ever = Grows for ever
facts-growth = Growth
facts-they-never-change = They never change
facts-they-repeat-on-spot = They repeat on the spot
facts-they-repeat-and-move = They repeat, and move as they do
facts-they-send-out-spaceships = They send out spaceships for ever
facts-they-move-and-leave = They move, and leave a trail
facts-they-are-small-yet = They are small, yet take very long to settle
facts-they-grow-for-ever = They grow for ever
facts-diagonal = { $speed } diagonal
facts-generations = { $lifespan } generations
facts-period = period { $period }

## library

library-in = { $kind } · in { $rule }

## preview

preview-outcome = Outcome: { $outcome }
preview-estimate-from-nearby-cells = Estimate, from the nearby cells alone: { $outcome }

## shelves

shelves-lesson = Lesson
shelves-cannot-be-opened = Cannot be opened
shelves-mb-file = { $length } MB file

## source

source-spaceship = spaceship

## why

why-in-this-arrangement = {" "}in this arrangement
why-too-few = , too few
why-too-many = , too many
why-underpopulation = Underpopulation
why-survival = Survival
why-overpopulation = Overpopulation
why-reproduction = Reproduction
why-born = Born
why-survives = Survives
why-dies = Dies
why-any-other-arrangement = any other arrangement
why-never-happens-in-this = Never happens in this rule
why-any-neighbours = any neighbours
why-exactly-1-neighbour = exactly 1 neighbour
why-neighbours = { $numbers } neighbours
why-or-more = { $first } or more
why-exactly-neighbours = exactly { $only } neighbours
why-neighbours-arranged-as = neighbours arranged as { $letters }
why-alive-dies = Alive, { $neighbours }: dies
why-alive-lives = Alive, { $neighbours }: lives
why-dead-is-born = Dead, { $neighbours }: is born
why-not = , not { $needed }
why-exactly = exactly { $number }
why-only = only { $number }
# $amount is the count in words, such as "only 1", and $aside is empty or one of the asides, such as ", too few".
# The count comes first and the fate second, each between asterisks.
why-sentence-born =
    { $count ->
        [one] This dead cell has *{ $amount }* live neighbour{ $aside }, so it is *born*.
       *[other] This dead cell has *{ $amount }* live neighbours{ $aside }, so it is *born*.
    }
why-sentence-survives =
    { $count ->
        [one] This live cell has *{ $amount }* live neighbour{ $aside }, so it *survives*.
       *[other] This live cell has *{ $amount }* live neighbours{ $aside }, so it *survives*.
    }
why-sentence-dies =
    { $count ->
        [one] This live cell has *{ $amount }* live neighbour{ $aside }, so it *dies*.
       *[other] This live cell has *{ $amount }* live neighbours{ $aside }, so it *dies*.
    }
why-sentence-stays-dead =
    { $count ->
        [one] This dead cell has *{ $amount }* live neighbour{ $aside }, so it *stays dead*.
       *[other] This dead cell has *{ $amount }* live neighbours{ $aside }, so it *stays dead*.
    }
why-no = no
