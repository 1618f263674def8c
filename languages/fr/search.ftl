## search

search-size-does-not-fit = une soupe de cette taille ne peut pas avoir la symétrie { $symmetry } ; essaie { $width }x{ $height }
search-its-symmetry = Sa symétrie est { $symmetry }.
search-soup-too-large = trop grand : une soupe de la recherche peut couvrir au plus { $limit } cellules
search-soup-outside-grid = une soupe de cette taille ne tient pas dans la grille de la règle
search-seeds-run-out = trop grand : les graines dépasseraient 2^64 - 1 ; pars d'une graine plus petite
search-needs-plane = les placements ne se cherchent que sur le plan illimité, pas sur un tore ni dans une boîte
search-needs-cells = le motif et la pièce doivent tous deux avoir des cellules vivantes
search-piece-must-repeat = seuls une structure stable, un oscillateur ou un vaisseau peuvent rester intacts ; choisis une autre pièce
search-object-must-repeat = ce qui reste doit être une structure stable, un oscillateur ou un vaisseau selon la règle du motif
search-pattern-too-large = trop grand : le motif peut avoir ou atteindre au plus { $limit } cellules ; prends-en une partie, ou moins de générations
search-piece-too-large = trop grand : cette pièce ou cet objet peut avoir ou atteindre au plus { $limit } cellules
search-too-many-generations = trop grand : les placements sont suivis pendant au plus { $limit } générations
search-too-many-places = trop grand : il y a plus de { $limit } façons de poser la pièce ; réduis la portée ou le motif
search-too-many-collisions = trop grand : les deux peuvent se rencontrer de plus de { $limit } façons ; réduis la portée ou les générations

## reflection

reflection-left = Réflecteur, 90° à gauche
reflection-right = Réflecteur, 90° à droite
reflection-back = Réflecteur, 180°
reflection-straight = Réflecteur, 0°
reflection-keeps-colour = Le planeur garde sa couleur.
reflection-changes-colour = Le planeur change de couleur.
reflection-delay = Retard { $delay }.
reflection-repeat-time = Temps de répétition { $time }.

## facts

facts-reflector = Réflecteur
facts-reflectors = Réflecteurs
facts-they-turn-gliders = Ils dévient un planeur et restent intacts

## library

library-named-on-wiki = Le nom est celui que donne LifeWiki.
