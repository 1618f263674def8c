### Model-translated from English. No native speaker has checked it.

## checking

checking-give-only-one-of = donne un seul des champs cells, pattern et soup
checking-speed-must-be-number = speed doit être un nombre supérieur à 0
checking-multiple-choice-needs-from = un choix multiple demande de 2 à 9 réponses, dont au moins une marquée Right
checking-this-pattern-has-no = ce motif n'a pas de fin précise à demander : il est vide, ou sa fin est inconnue
checking-it-has-no-solution = il n'y a pas encore de solution ; dessines-en une, pour « Montre-moi »
checking-solution-lies-outside-grid = la solution sort de la grille
checking-cells-meet-goal-already = les cellules atteignent déjà le but, sans rien changer
checking-lessons-experiment-has-2 = l'expérience d'une leçon a de 2 à 9 densités, et au plus 100 soupes, 128 cellules de côté et 1 000 générations
checking-in-step = à l'étape { $title } : { $fault }
checking-solution-is-not-right = la solution n'est pas juste ; un élève lirait : { $reply }
checking-solution-is-not-pupil = la solution n'est pas { $goal } ; un élève lirait : { $reply }
checking-too-large-with-its = trop grand : avec sa marge, ce type d'étape peut faire au plus { $side } cellules de côté
checking-cell-lies-outside = une cellule est hors de la { $grid }
checking-soups-sides-are-from = les côtés d'une soupe vont de 1 à { $largest_start }, et sa densité de 0 à 1
checking-library-has-no-pattern = la bibliothèque n'a aucun motif nommé { $name }

## class

class-in-test-these-cells = Dans un contrôle, on ne peut pas changer ces cellules
class-answer-question-first-then = Réponds d'abord à la question ; ensuite, tu pourras dessiner
class-run = Simulation
class-cannot-check-it = Impossible de vérifier : { $cause }

## collection

collection-paste = Collage { $number }

## course

course-untitled-lesson = Leçon sans titre
course-practice-seed = Entraînement · graine { $seed }
course-lesson = Leçon { $number } · { $title }

## destiny

destiny-never-changes = Ne change jamais
destiny-comes-to-rest = Finit immobile
destiny-keeps-repeating = Se répète sans fin
destiny-flies-away = S'envole
destiny-vanishes = Disparaît
destiny-grows-for-ever = Grandit sans fin
destiny-part-stays-part-flies = Un bout reste, un bout vole
destiny-it-never-changes = Il ne change jamais.
destiny-it-stays-where-it = Il reste sur place et tire des vaisseaux sans fin.
destiny-it-travels-and-grows = Il voyage et grandit sans fin.
destiny-it-grows-for-ever = Il grandit sans fin.
destiny-it-is-still-changing = Il change encore à la génération { $number }.
destiny-it-settles-at-generation = Il se stabilise à la génération { $lifespan }, et quelque chose s'envole.
destiny-it-changes-until-generation = Il change jusqu'à la génération { $lifespan }, et ensuite seulement il se répète au bout de { $period }.
destiny-it-changes-at-first = Il change d'abord, puis devient immobile à la génération { $lifespan }.
destiny-it-vanishes-at-generation = Il disparaît à la génération { $lifespan }.
destiny-it-comes-back-in = Il revient à un autre endroit après { $period }.
destiny-it-comes-back-in-same = Il revient au même endroit après { $period }.

## editor

editor-add-step = Ajouter une étape
editor-copy-step = Copier l'étape
editor-delete-step = Supprimer l'étape
editor-move-step = Déplacer l'étape
editor-describe = Décrire
editor-change-step = Modifier l'étape
editor-choose-cell = Choisir la cellule
editor-draw = Dessiner

## experiment

experiment-give-densities-from-0 = donne des densités de 0 à 1, comme 0.1, 0.25, ou bien 10%, 25%
experiment-each-density-needs-at = il faut au moins 1 essai par densité
experiment-too-large-experiment-may = trop grand : une expérience peut avoir au plus 100 000 soupes
experiment-too-large-last-seed = trop grand : la dernière graine doit rester inférieure à 2^64
experiment-soups-do-not-fit = les soupes ne tiennent pas dans la { $grid }

## file

file-lesson-has-from-1 = une leçon a de 1 à { $most_steps } étapes

## goal

goal-something-that-moves = quelque chose qui se déplace
goal-gun-that-shoots-for = un canon qui tire sans fin
goal-pattern-that-grows-for = un motif qui grandit sans fin
goal-pattern-of-which-one = un motif dont un bout reste et un autre s'envole
goal-pattern-from-which-nothing = un motif d'où rien ne s'envole
goal-pattern-that-vanishes = un motif qui disparaît
goal-grid-is-empty-draw = La grille est vide. Dessine d'abord des cellules.
goal-it-has-name = { $sentence } Il a un nom : { $name }.
goal-yours-has-and-it = Ton motif a { $given }, et il lui faut exactement { $cells }.
goal-pattern-of-that-vanishes = un motif de { $cells } qui disparaît
goal-pattern-of-that-has = un motif de { $cells } qui ne s'est pas encore stabilisé à la génération { $at }
goal-oscillator-of-period = un oscillateur de période { $period }
goal-still-life-of = une structure stable de { $cells }

## hand-in

hand-in-it-is-no-hand = ce n'est pas une copie : le texte ne contient aucun code et ne commence pas par `HandIn(`
hand-in-it-has-no-pupils = il manque le nom de l'élève
hand-in-steps-and-choices-count = les étapes et les choix se comptent à partir de 1, et il y a un 0
hand-in-too-large-drawing-may = trop grand : un dessin peut avoir au plus 20 000 cellules
hand-in-cannot-be-read = lecture impossible : { $cause }
hand-in-code = { $source }, code { $number }
hand-in-it-answers-step-twice = la copie répond deux fois à l'étape { $step }
hand-in-too-large-pupils-name = trop long : le nom d'un élève peut avoir au plus { $longest_name } caractères

## marking

marking-it-survives = Elle survit
marking-it-dies = Elle meurt
marking-it-is-born = Elle naît
marking-it-stays-dead = Elle reste morte
marking-another-density-did-better = Une autre densité a fait mieux. Le graphique montre laquelle.
marking-that-is-too-many = C'est trop. Compte seulement les cellules vivantes parmi les huit qui la touchent.
marking-there-are-more-go = Il y en a plus. Fais le tour des huit cellules qui la touchent, coins compris.
marking-cell-has-only-eight = Une cellule n'a que huit voisines.
marking-some-cells-lie-outside = Des cellules sont hors de la grille.
marking-you-have-changed-cell = Tu as changé une cellule hors du cadre.
marking-one-step-later-yours = Un pas plus tard, ton motif donne exactement cela.
marking-every-cell-is-right = Toutes les cellules sont justes.
marking-you-have-filled-in = Tu n'as encore rien colorié, et certaines cellules seront vivantes.
marking-take-one-step-is = Avance d'un pas. Chaque cellule est-elle toujours à sa place ?
marking-take-one-step-does = Avance d'un pas. Est-ce que quelque chose change ?
marking-let-it-run-in = Laisse tourner. À la fin, un bout reste-t-il pendant qu'un autre s'en va ?
marking-some-of-it-does = C'est vrai pour un bout. Regarde plus loin : est-ce que quelque chose s'en va ?
marking-let-it-run-for = Laisse tourner plus longtemps. Finit-il par rester quelque chose qui ne bouge plus du tout ?
marking-it-does-come-back = Il reprend bien la même forme. Mais est-il au même endroit ?
marking-let-it-run-does = Laisse tourner. Repasse-t-il sans fin par les mêmes formes ?
marking-let-it-run-does-all = Laisse tourner. Est-ce que tout le motif quitte son point de départ ?
marking-let-it-run-and = Laisse tourner et regarde la population. Finit-elle par tomber à 0 ?
marking-let-it-run-and-watch = Laisse tourner et regarde la population. Monte-t-elle sans arrêt ?
marking-one-step-later-yours-has = Un pas plus tard, ton motif a { $missing } en moins et { $extra } en trop. Avance d'un pas pour voir.
marking-you-have-changed-and = Tu as changé { $cells }, mais tu ne peux en changer que { $most }.
marking-it-has = Elle a { $neighbours }.
marking-cells-are-wrong =
    { $count ->
        [one] { $count } cellule est fausse.
       *[other] { $count } cellules sont fausses.
    }

## mistake

mistake-counting-cell-itself = Compter la cellule elle-même
mistake-leaving-out-corners = Oublier les coins
mistake-forgetting-that-edges-are = Oublier que les bords sont reliés
mistake-birth-with-two-neighbours = Une naissance avec deux voisines
mistake-changing-cells-one-at = Changer les cellules une par une
mistake-forgetting-births = Oublier les naissances
mistake-forgetting-deaths = Oublier les morts
mistake-did-you-count-cell = As-tu compté la cellule elle-même ? Une cellule n'est pas sa propre voisine.
mistake-cells-that-touch-it = Les cellules qui la touchent seulement par un coin sont aussi ses voisines.
mistake-edges-are-joined-here = Ici, les bords sont reliés : cherche aussi des voisines de l'autre côté.
mistake-two-neighbours-keep-live = Deux voisines gardent une cellule en vie, mais c'est trop peu pour une naissance.
mistake-that-is-what-comes = Voilà ce qui arrive quand on change les cellules une par une. Compte seulement sur l'ancienne grille : toutes changent en même temps.
mistake-deaths-are-right-now = Les morts sont justes. Cherche maintenant les cellules mortes qui naissent.
mistake-births-are-right-now = Les naissances sont justes. Cherche maintenant les cellules vivantes qui meurent.

## practice

practice-count = Compter
practice-go-round-eight-cells = Fais le tour des huit cellules qui la touchent, coins compris.
practice-predict = Prévoir
practice-judge-each-live-cell = Regarde d'abord chaque cellule vivante. Puis cherche les cellules mortes qui ont exactement 3 voisines.
practice-live-or-die = Vivre ou mourir ?
practice-live-cell-needs-2 = Il faut 2 ou 3 voisines à une cellule vivante. Il en faut exactement 3 à une cellule morte.

## results

results-too-large-table-may = trop grand : un tableau peut avoir au plus 5 000 copies
results-this-is-pupils-copy = c'est la version élève d'un contrôle, qui ne donne pas les bonnes réponses. Utilise le fichier de l'enseignant
results-this-lesson-asks-no = cette leçon ne pose aucune question
results-drawing = Un dessin. { $reply }
results-answering = Répondre { $answer }
results-worded-differently = { $pupil } a répondu à une version formulée autrement. La copie est corrigée, mais vérifie que c'est bien cette leçon
results-has-also-handed-in = { $pupil } a aussi rendu d'autres réponses, dans { $earlier }. Les deux copies sont dans la liste
results-it-repeats-hand-in = c'est un double de la copie rendue par { $pupil } dans { $earlier }, qui ne compte qu'une fois
results-it-cannot-be-marked = impossible de corriger la copie : { $cause }
results-gives-answer-to-step = { $pupil } donne à l'étape { $step } une réponse que l'étape { $step } de cette leçon n'accepte pas
results-has-answered-another-lesson = { $pupil } a répondu à une autre leçon, ou à une autre version de celle-ci, nommée { $lesson }

## step

step-take-one-step = Avance d'un pas.
step-how-many-live-neighbours = Combien de voisines vivantes a la cellule au point d'interrogation ?
step-what-happens-to-cell = Qu'arrive-t-il à la cellule au point d'interrogation ?
step-fill-in-every-cell = Colorie toutes les cellules qui seront vivantes à la génération suivante.
step-what-does-it-do = Que fait ce motif à la fin ?
step-draw-cells-that-turn = Dessine des cellules qui donnent le motif montré en une étape.
step-which-density-leaves-most = Quelle densité laisse le plus de cellules vivantes à la génération { $number } ?
step-change-at-most-to = Change au plus { $cells } pour obtenir { $goal }.
step-change-at-most-inside = Change au plus { $cells } dans le cadre pour obtenir { $goal }.
step-build = Construis { $goal }.
step-run-it-to-generation = Avance jusqu'à la génération { $number }.

## worksheet

worksheet-this-grid-is-too = Cette grille est trop grande pour être imprimée. Regarde-la à l'écran.
worksheet-this-lesson-has-no = cette leçon n'a aucune étape avec une question à imprimer
worksheet-this-is-pupils-copy = c'est la version élève d'un contrôle, qui ne donne pas les bonnes réponses. Utilise le fichier de l'enseignant
worksheet-game-of-life = Le jeu de la vie
worksheet-name = Nom :
worksheet-shaded-cell-is-alive = Une cellule coloriée est vivante. Ses voisines sont les huit cellules qui la touchent, par un côté ou par un coin. Compte seulement sur l'ancienne grille : toutes les cellules changent en même temps.
worksheet-this-grid-is-torus = Cette grille est un tore : chaque bord est relié au bord opposé.
worksheet-this-grid-is-box = Cette grille est une boîte : tout ce qui est dehors est mort pour toujours.
worksheet-answers = Corrigé : { $title }
worksheet-too-large-worksheets-grid = trop grand : la grille d'une fiche peut faire au plus { $widest } cellules de côté ; prends un motif plus petit
worksheet-work-out-each-generation = Trouve chaque génération à partir de celle d'avant, et colorie ses cellules vivantes.
worksheet-what-happens-next = Que se passe-t-il ensuite ?
worksheet-answer = Réponse :
worksheet-now = Maintenant
worksheet-yours = Ton motif
worksheet-room-to-try = Brouillon
worksheet-one-of-right-answers = Une des bonnes réponses
worksheet-one-step-later = Un pas plus tard
worksheet-generation = Génération { $number }
worksheet-on-average = { $density } : { $cells } en moyenne
