## search

search-size-does-not-fit = a soup of that size cannot have the symmetry { $symmetry }; try { $width }x{ $height }
search-its-symmetry = Its symmetry is { $symmetry }.
search-soup-too-large = too large: a soup to search may cover at most { $limit } cells
search-soup-outside-grid = a soup of that size does not fit the rule's grid
search-seeds-run-out = too large: the seeds would pass 2^64 - 1; start from a smaller one
search-needs-plane = placements are found only on the unbounded plane, not on a torus or in a box
search-needs-cells = both the pattern and the piece need live cells
search-piece-must-repeat = only a still life, an oscillator or a spaceship can be left as it was; choose another piece
search-object-must-repeat = what is left must be a still life, an oscillator or a spaceship under the pattern's rule
search-pattern-too-large = too large: the pattern may have or grow to at most { $limit } cells; use a part of it, or fewer generations
search-piece-too-large = too large: this piece or object may have or grow to at most { $limit } cells
search-too-many-generations = too large: placements are followed for at most { $limit } generations
search-too-many-places = too large: there are more than { $limit } ways to put the piece down; use a smaller reach or pattern
search-too-many-collisions = too large: the two can meet in more than { $limit } ways; use a smaller reach or fewer generations

## reflection

reflection-left = Reflector, 90° to the left
reflection-right = Reflector, 90° to the right
reflection-back = Reflector, 180°
reflection-straight = Reflector, 0°
reflection-keeps-colour = The glider keeps its colour.
reflection-changes-colour = The glider changes colour.
reflection-delay = Delay { $delay }.
reflection-repeat-time = Repeat time { $time }.

## facts

facts-reflector = Reflector
facts-reflectors = Reflectors
facts-they-turn-gliders = They turn a glider, and are whole again

## library

library-named-on-wiki = The name is the one that LifeWiki records.
