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

## find

action-find-placements = Trouver des placements…
action-find-where-piece-must = Trouve où mettre une pièce pour manger, dévier ou détruire quelque chose
action-search-soups = Fouiller des soupes…
action-run-many-soups-and = Fais tourner beaucoup de soupes aléatoires et compte les objets qu'elles laissent
find-placements = Placements
find-soups = Soupes
find-back-to-library = Retour à la bibliothèque
find-name-in-library = Un nom de la bibliothèque
find-stamp-in-hand = Le tampon en main
find-done-after = après { $generations } gén.
find-answer-number = Placement { $number }
find-piece-eats = Elle mange ce qui arrive
find-piece-turns = Elle dévie les planeurs
find-all-vanishes = Tout disparaît
find-object-is-left = Il ne reste que ceci :
find-leaves-named = Il ne reste que { $name }
find-piece = Pièce
find-piece-to-place = Pièce à placer
find-what-should-happen = Ce qui doit arriver
find-object-to-leave = Objet qui doit rester
find-reach = Portée
find-reach-in-cells = Portée, en cellules
find-generations-to-follow = Générations à suivre
find-selection = La sélection
find-try-near-it = Essayer autour
find-piece-is-tried-near = Toute la création tourne, et la pièce est essayée près de la sélection
find-only-its-cells = Ses cellules seules
find-other-cells-are-left = Les cellules hors de la sélection sont ignorées par la recherche
find-find = Trouver
find-every-position-is-tried = Chaque position, orientation et phase à portée est essayée.
find-select-to-narrow = Chaque position, orientation et phase à portée est essayée. Sélectionne un endroit pour n'essayer que là.
find-placements-found =
    { $count ->
        [one] { $count } placement
       *[other] { $count } placements
    }
find-stopped-early = La recherche a été arrêtée : il peut y en avoir d'autres.
find-none-works = Aucun ne marche. Essaie une autre pièce, plus de portée ou plus de générations.
find-new-search = Autre recherche
find-design-has-changed = Ils valent pour la création telle qu'elle était. Annule le changement, ou cherche à nouveau.
find-symmetry = Symétrie
find-symmetry-of-soups = Symétrie des soupes
find-rule = Règle
find-rule-of-soups = Règle des soupes
find-first-seed = Première graine
find-seed-of-first-soup = Graine de la première soupe
find-no-symmetry = aucune
find-half-turn = demi-tour
find-quarter-turn = quart de tour
find-one-mirror = un miroir
find-two-mirrors = deux miroirs
find-four-mirrors = quatre miroirs
find-start = Lancer la recherche
find-back-to-findings = Retour aux trouvailles
find-each-soup-is-run = Chaque soupe tourne jusqu'à se stabiliser, et ce qui reste est compté. La recherche continue jusqu'à ce que tu la suspendes.
find-soups-done =
    { $count ->
        [one] { $count } soupe
       *[other] { $count } soupes
    }
find-a-second = { $number }/s
find-pause = Suspendre
find-go-on = Reprendre
find-objects = Objets
find-rarest-first = Ce que les soupes ont laissé, du plus rare au plus courant
find-longest-lived = Les plus longues
find-soups-that-took-longest = Les soupes qui ont mis le plus longtemps à se stabiliser
find-unsettled = { $number } sans fin
find-soups-that-were-given = Les soupes abandonnées. Rien n'y est compté
find-filter = Filtrer les objets
find-name-or-apgcode = Nom ou apgcode
find-settles-at = Se stabilise à { $generation }
find-was-given-up = Pas stabilisée à temps
find-soup-number = Soupe { $seed }
find-open-its-soup = Ouvrir la soupe { $seed }, la première à en avoir produit
find-objects-counted =
    { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }
identity-in-your-files = Il est dans tes fichiers sous le nom { $name }.
