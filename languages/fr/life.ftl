### Model-translated from English. No native speaker has checked it.

## catalogue

catalogue-every-pattern = Tous les motifs
catalogue-designs-and-selections-that = Les créations et les sélections que tu as enregistrées

## describe

describe-grows-linearly = Croissance linéaire
describe-seems-to-grow-linearly = Croissance linéaire probable
describe-grows-quadratically = Croissance quadratique
describe-seems-to-grow-quadratically = Croissance quadratique probable
describe-nothing-lives = Rien ne vit
describe-still-life = Structure stable
describe-objects-that-never-meet = Objets qui ne se rencontrent jamais
describe-too-large-to-tell = Trop grand pour le dire
describe-not-identified = Non identifié
describe-it-had-not-been = À ce stade, rien ne prouvait que le motif se stabilise ou se répète.
describe-north = vers le nord
describe-north-east = vers le nord-est
describe-east = vers l'est
describe-south-east = vers le sud-est
describe-south = vers le sud
describe-south-west = vers le sud-ouest
describe-west = vers l'ouest
describe-north-west = vers le nord-ouest
describe-object-of = Objet de { $cells }
describe-spaceship-period = Vaisseau, période { $period }
describe-oscillator-period = Oscillateur, période { $period }
describe-still-life-of-cells = Structure stable de { $cells } cellules
describe-ends-as-in = Finit avec { $cells } en { $objects }.
describe-ends-as = Finit avec { $cells }.
describe-flies-at-and-sends = Vole { $direction } à { $speed } et envoie { $emits } à chaque période.
describe-flies-at-leaves-trail = Vole { $direction } à { $speed }, laisse une traînée et envoie { $emits } à chaque période.
describe-flies-at-and-leaves = Vole { $direction } à { $speed } et laisse une traînée.
describe-sends-in-each-period = Envoie { $emits } à chaque période.
describe-flies-with-period-and = Vole { $direction }, avec une période de { $period } et { $cells }.
describe-heat-that-many-cells = { $cells }. Chaleur { $heat } : c'est le nombre de cellules qui changent par génération.
describe-that-never-change = { $cells }, sans aucun changement.
describe-to = { $least } à { $cells }
describe-unknown-after = Inconnu après { $generations }
describe-settles-at-generation = Se stabilise à la génération { $lifespan }
describe-settles-at-generation-period = Se stabilise à la génération { $lifespan }, période { $period }
describe-vanishes-at-generation = Disparaît à la génération { $lifespan }
describe-rake-period = Râteau, période { $period }
describe-puffer-period = Puffeur, période { $period }
describe-gun-period = Canon, période { $period }
describe-spaceship = Vaisseau, { $speed }
describe-this-was-checked-for = Vérifié sur { $generations }. Aucun canon ni puffeur trouvé ne l'explique à lui seul.
describe-this-is-estimate-from = C'est une estimation d'après sa population au début, sur { $generations }.
describe-seems-to-grow-linearly-period = Croissance linéaire probable, période { $period }
describe-grows-linearly-period = Croissance linéaire, période { $period }
emission = { $count } × { $capitalised } { $direction }

## facts

facts-still-life = Structure stable
facts-still-lifes = Structures stables
facts-oscillator = Oscillateur
facts-oscillators = Oscillateurs
facts-spaceship = Vaisseau
facts-spaceships = Vaisseaux
facts-gun = Canon
facts-guns = Canons
facts-puffer = Puffeur
facts-puffers = Puffeurs
facts-methuselah = Mathusalem
facts-methuselahs = Mathusalems
facts-grows-for-ever = Grandit sans fin
facts-growth = Croissance
facts-they-never-change = Elles ne changent jamais
facts-they-repeat-on-spot = Ils se répètent sur place
facts-they-repeat-and-move = Ils se répètent en se déplaçant
facts-they-send-out-spaceships = Ils envoient des vaisseaux sans fin
facts-they-move-and-leave = Ils se déplacent et laissent une traînée
facts-they-are-small-yet = Ils sont petits, mais très longs à se stabiliser
facts-they-grow-for-ever = Ils grandissent sans fin
facts-diagonal = { $speed } en diagonale
facts-generations = { $lifespan } générations
facts-period = période { $period }

## library

library-in = { $kind } · dans { $rule }

## preview

preview-outcome = Résultat : { $outcome }
preview-estimate-from-nearby-cells = Estimation, d'après les seules cellules proches : { $outcome }

## shelves

shelves-lesson = Leçon
shelves-cannot-be-opened = Impossible à ouvrir
shelves-mb-file = Fichier de { $length } Mo

## source

source-spaceship = vaisseau

## why

why-in-this-arrangement = {" "}dans cette disposition
why-too-few = , c'est trop peu
why-too-many = , c'est trop
why-underpopulation = Sous-population
why-survival = Survie
why-overpopulation = Surpopulation
why-reproduction = Reproduction
why-born = Naît
why-survives = Survit
why-dies = Meurt
why-any-other-arrangement = toute autre disposition
why-never-happens-in-this = N'arrive jamais avec cette règle
why-any-neighbours = peu importe les voisines
why-exactly-1-neighbour = exactement 1 voisine
why-neighbours = { $numbers } voisines
why-or-more = { $first } ou plus
why-exactly-neighbours = exactement { $only } voisines
why-neighbours-arranged-as = voisines disposées selon { $letters }
why-alive-dies = Vivante, { $neighbours } : meurt
why-alive-lives = Vivante, { $neighbours } : survit
why-dead-is-born = Morte, { $neighbours } : naît
why-not = , et non { $needed }
why-exactly = exactement { $number }
why-only = seulement { $number }
why-sentence-born =
    { $count ->
        [one] Cette cellule morte a *{ $amount }* voisine vivante{ $aside }, donc elle *naît*.
       *[other] Cette cellule morte a *{ $amount }* voisines vivantes{ $aside }, donc elle *naît*.
    }
why-sentence-survives =
    { $count ->
        [one] Cette cellule vivante a *{ $amount }* voisine vivante{ $aside }, donc elle *survit*.
       *[other] Cette cellule vivante a *{ $amount }* voisines vivantes{ $aside }, donc elle *survit*.
    }
why-sentence-dies =
    { $count ->
        [one] Cette cellule vivante a *{ $amount }* voisine vivante{ $aside }, donc elle *meurt*.
       *[other] Cette cellule vivante a *{ $amount }* voisines vivantes{ $aside }, donc elle *meurt*.
    }
why-sentence-stays-dead =
    { $count ->
        [one] Cette cellule morte a *{ $amount }* voisine vivante{ $aside }, donc elle *reste morte*.
       *[other] Cette cellule morte a *{ $amount }* voisines vivantes{ $aside }, donc elle *reste morte*.
    }
why-no = zéro
