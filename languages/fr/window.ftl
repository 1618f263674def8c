### Model-translated from English. No native speaker has checked it.

## about

about-playground-for-game-of = Un terrain de jeu pour le jeu de la vie, inventé par John Conway en 1970.
about-hashlife-is-bill-gospers = HashLife est l'algorithme de Bill Gosper. Chaque motif de la bibliothèque indique qui l'a découvert, quand on le sait.
about-free-software-under-mit = Logiciel libre, sous licence MIT ou Apache License 2.0. La police est Inter, de Rasmus Andersson, sous SIL Open Font License.
about-licences = Licences
about-and-more = { $named } et { $others } de plus

## action

action-new = Nouveau
action-start-empty-design = Commencer une création vide
action-save-design-with-its = Enregistrer la création, avec son début, en RON
action-save-as = Enregistrer sous…
action-save-design-under-another = Enregistrer la création sous un autre nom
action-cut = Couper
action-copy-selection-as-rle = Copier la sélection en RLE, puis l'effacer
action-copy = Copier
action-copy-selection-or-everything = Copier la sélection, ou tout, en RLE
action-copy-link = Copier le lien
action-copy-address-that-holds = Copier une adresse qui contient cette création ou cette leçon, et que tout le monde peut ouvrir
action-quit = Quitter
action-close-glidery = Fermer Glidery
action-grid-lines = Quadrillage
action-draw-lines-between-cells = Tracer des lignes entre les cellules
action-plain = Uni
action-one-colour-for-every = Une seule couleur pour toutes les cellules vivantes
action-births = Naissances
action-newborn-cells-stand-out = Les cellules qui viennent de naître ressortent
action-age-and-trails = Âge et traînées
action-cells-change-colour-as = Les cellules changent de couleur avec l'âge et laissent des traînées qui s'effacent
action-reduce-flashing = Moins de clignotements
action-change-picture-at-most = Changer l'image au plus trois fois par seconde
action-dark-theme = Thème sombre
action-light-cells-on-dark = Cellules claires sur une grille sombre
action-light-theme = Thème clair
action-dark-cells-on-light = Cellules sombres sur une grille claire
action-preview-outcomes = Aperçu du résultat
action-while-placing-show-what = Pendant le placement, montrer ce que cela donnerait
action-open = Ouvrir…
action-open-pattern-file-or = Ouvrir un fichier de motif ou une leçon
action-open-clipboard = Ouvrir le presse-papiers
action-open-copied-pattern-as = Ouvrir un motif copié comme une création à part
action-paste = Coller
action-place-copied-pattern-in = Placer un motif copié, quel que soit son format
action-export = Exporter…
action-write-picture-animation-another = Écrire une image, une animation, un autre format ou la suite des populations
action-add-folder = Ajouter un dossier…
action-show-folder-of-pattern = Afficher un dossier de motifs dans la bibliothèque
action-settings = Réglages…
action-scale-memory-threads-and = Échelle, mémoire, threads et liens
action-save-to-library = Garder dans la bibliothèque…
action-keep-selection-in-library = Garder la sélection dans la bibliothèque, sous Mes motifs
action-random-soup = Soupe au hasard…
action-start-from-random-cells = Partir de cellules tirées au hasard
action-put-stamp-away-stop = Ranger le tampon, arrêter une longue tâche ou désélectionner
action-library-panel = Panneau Bibliothèque
action-show-or-hide-library = Afficher ou masquer la bibliothèque et les leçons
action-present = Présenter
action-full-screen-with-large = Plein écran en gros caractères, pour une classe
action-go-to-generation = Aller à une génération
action-jump-forwards-or-back = Sauter en avant ou en arrière
action-what-is-it = C'est quoi ?
action-look-harder-at-design = Examiner de plus près la création ou la sélection
action-edit-rule = Modifier la règle…
action-choose-named-rule-or = Choisir une règle connue, ou régler les naissances et les survies
action-worksheet = Fiche d'exercices…
action-make-page-to-print = Créer une page à imprimer, avec son corrigé
action-make-exercise-from-this = Faire un exercice de cette création…
action-write-lesson-file-for = Écrire un fichier de leçon pour ta classe
action-write-lesson = Écrire une leçon…
action-start-lesson-of-your = Commencer ta propre leçon, vide ou d'après un modèle
action-hand-out = Distribuer…
action-give-class-lesson-test = Donner à une classe une leçon, un contrôle ou un entraînement, par fichier ou par lien
action-give-your-answers-to = Donner tes réponses à ton enseignant, par fichier ou par code
action-collect-hand-ins = Ramasser les copies…
action-mark-classs-answers-and = Corriger les réponses d'une classe et voir qui a compris
action-switch-pupil = Changer d'élève…
action-keep-each-pupils-progress = Garder à part la progression de chaque élève, ou la remettre à zéro
action-experiment = Expérience…
action-run-soups-of-several = Lancer de nombreuses soupes de plusieurs densités, et tracer ce qui reste
action-rules = Les règles
action-show-rules-as-pictures = Montrer les règles en images
action-keys = Touches
action-list-keys = Afficher la liste des touches
action-about-glidery = À propos de Glidery
action-version-and-licences = La version et les licences
action-undo = Annuler
action-take-back-last-edit = Annuler la dernière modification ou simulation
action-redo = Rétablir
action-do-again-what-was = Refaire ce qui a été annulé
action-duplicate = Dupliquer
action-place-copy-of-selection = Placer un double de la sélection
action-select-all = Tout sélectionner
action-select-every-live-cell = Sélectionner toutes les cellules vivantes
action-shrink-to-its-cells = Réduire à ses cellules
action-make-selection-as-small = Resserrer la sélection autour de ses cellules vivantes
action-turn-left = Tourner à gauche
action-turn-stamp-or-selection = Tourner le tampon ou la sélection dans le sens inverse des aiguilles d'une montre
action-turn-right = Tourner à droite
action-turn-stamp-or-selection-clockwise = Tourner le tampon ou la sélection dans le sens des aiguilles d'une montre
action-flip-across = Miroir gauche-droite
action-swap-left-and-right = Échanger la gauche et la droite du tampon ou de la sélection
action-flip-up-and-down = Miroir haut-bas
action-swap-top-and-bottom = Échanger le haut et le bas du tampon ou de la sélection
action-next-phase = Phase suivante
action-advance-only-stamp-or = Avancer d'une génération le tampon ou la sélection seulement
action-clear-inside = Effacer dedans
action-kill-selected-cells = Tuer les cellules sélectionnées
action-clear-outside = Effacer dehors
action-kill-all-but-selected = Tuer toutes les cellules hors de la sélection
action-fill-at-random = Remplir au hasard
action-fill-selection-with-soup = Remplir la sélection de soupe
action-clear = Effacer
action-start-again-from-empty = Repartir d'une grille vide
action-confirm = Valider
action-place-stamp-switch-cell = Placer le tampon, changer la cellule sous le curseur, ou sinon lancer ou mettre en pause
action-left = Gauche
action-move-stamp-selection-cursor = Déplacer le tampon, la sélection, le curseur ou la vue
action-right = Droite
action-up = Haut
action-down = Bas
action-draw = Crayon
action-draw-cells-starting-on = Dessiner des cellules. Partir d'une cellule vivante efface, et Maj trace une ligne droite
action-erase = Gomme
action-erase-cells = Effacer des cellules
action-select = Sélection
action-select-rectangle-or-drag = Sélectionner un rectangle, ou faire glisser la sélection
action-pan = Main
action-drag-view-right-and = Faire glisser la vue. Les boutons droit et du milieu le font toujours
action-label = Étiquette
action-pin-text-to-cell = Épingler un texte sur une cellule, ou en modifier un
action-straight-lines = Lignes droites
action-draw-only-straight-lines = Ne tracer que des lignes droites, comme avec Maj enfoncée
action-draw-with-keys = Dessiner au clavier
action-arrows-move-cursor-and = Les flèches déplacent un curseur, et Entrée change sa cellule
action-zoom-in = Zoom avant
action-come-closer = Se rapprocher
action-zoom-out = Zoom arrière
action-see-more = Voir plus large
action-show-whole-pattern = Montrer le motif ; appuie encore pour voir aussi les vaisseaux qui l'ont quitté
action-follow = Suivre
action-keep-pattern-in-view = Garder le motif en vue quand il se déplace
action-show-each-cells-neighbour = Montrer le nombre de voisines de chaque cellule, et ce qu'elle va devenir
action-two-beats = Deux temps
action-first-step-marks-births = Le premier pas marque les naissances et les morts, le second les applique
action-play = Lancer
action-play-or-pause = Lancer ou mettre en pause
action-step = Un pas
action-one-generation-on = Avancer d'un pas
action-step-back = Pas en arrière
action-one-generation-back = Reculer d'un pas
action-back-to-start = Retour au début
action-back-to-latest-edit = Revenir à la dernière modification ; une fois de plus, à celle d'avant
action-back-to-very-first = Retour au tout début
action-back-past-every-edit = Revenir avant toutes les modifications
action-faster = Plus vite
action-run-faster = Accélérer la simulation
action-slower = Moins vite
action-run-more-slowly = Ralentir la simulation
action-forwards = En avant
action-clickers-step-forwards-through = Avancer à la télécommande, dans les générations et dans la leçon
action-backwards = En arrière
action-clickers-step-back = Reculer à la télécommande
action-check = Vérifier
action-check-your-answer-to = Vérifier ta réponse à l'exercice
action-get-hint-for-exercise = Obtenir un indice pour l'exercice

## app

app-open-pattern-or-lesson = Ouvrir un motif ou une leçon
app-add-folder-to-library = Ajouter un dossier à la bibliothèque
app-that-file-dialog-was = Cette fenêtre de fichiers ne servait plus, donc rien n'a été ouvert ni enregistré. Réessaie
app-copied-picture = Image copiée

## camera

camera-px = { $cells } par px
camera-px-cell = { $zoom } px par cellule

## clipboard

clipboard-cannot-copy = Impossible de copier
clipboard-copying = Copie en cours
clipboard-cannot-make-link = Impossible de créer un lien
clipboard-making-link = Création du lien
clipboard-copied-link = Lien copié
clipboard-copied-link-paste-it = Lien copié. Colle-le dans Glidery, ou donne l'adresse de ton site dans les Réglages pour avoir un lien cliquable
clipboard-cannot-paste = Impossible de coller
clipboard-reading-clipboard = Lecture du presse-papiers
clipboard-copied-as = Copié au format { $name } : { $cells }

## collect

collect-see-one = Voir un exemple
collect-all-questions = Toutes les questions
collect-no-answer = Pas de réponse.
collect-right = Juste
collect-wrong = Faux
collect-pupils-grid = La grille de l'élève
collect-given = Donné
collect-drawn = Dessiné
collect-answered = Réponse : { $text }
collect-commonest-mistake-by = Erreur la plus fréquente, chez { $pupils } : { $description }
collect-of-right = Réussite : { $right } sur { $total }
collect-add-files = Ajouter des fichiers…
collect-add-file = Ajouter un fichier…
collect-add-folder = Ajouter un dossier…
collect-paste-codes = Coller des codes
collect-take-every-code-in = Prendre tous les codes du texte que tu as copié
collect-or-drop-files-here = Ou dépose les fichiers ici.
collect-no-hand-ins-yet = Pas encore de copies. Si ta leçon n'est pas dans la liste ci-dessus, ouvre d'abord son fichier.
collect-collect-hand-ins = Ramasser les copies
collect-add-hand-in = Ajouter une copie
collect-add-folder-of-hand = Ajouter un dossier de copies
collect-empty-table = Vider le tableau
collect-results = { $title } - résultats
collect-pupil = Élève
collect-score = Note
collect-step-no-answer = { $pupil }, étape { $step } : pas de réponse
collect-step-wrong = { $pupil }, étape { $step } : faux
collect-step-right = { $pupil }, étape { $step } : juste

## compact-bars

compact-bars-menu = Menu
compact-bars-everything-that-glidery-can = Tout ce que Glidery sait faire
compact-bars-this-step = L'étape
compact-bars-what-step-says-and = Ce que l'étape dit et demande
compact-bars-steps = Étapes
compact-bars-steps-of-your-lesson = Les étapes de ta leçon
compact-bars-controls = Commandes
compact-bars-speed-rule-and-what = La vitesse, la règle et la nature du motif
compact-bars-patterns-and-lessons = Motifs et leçons

## coordinator

coordinator-go-back-to-start = reviens au début, ou dessine des cellules
coordinator-draw-some-cells-or = dessine des cellules, ou ouvre un motif de la bibliothèque
coordinator-scrub = Parcourir le temps
coordinator-go-to = Saut
coordinator-step = Un pas
coordinator-step-back = Pas en arrière
coordinator-back-to-start = Retour au début
coordinator-this-design-starts-at = Cette création commence à la génération { $first }
coordinator-nothing-is-alive = Rien n'est vivant : { $advice }

## course-chooser

course-chooser-practice-from-seed = Entraînement à partir d'une graine
course-chooser-lesson = Leçon
course-chooser-seed-of-questions = Graine des questions

## design

design-design = Création
design-notes-are-too-long = Les notes sont trop longues pour être modifiées ici. Elles sont gardées quand tu enregistres.
design-name = Nom
design-author = Auteur
design-notes = Notes
design-recent = Récents
design-open-recent-file = Ouvrir un fichier récent

## document

document-describe = Décrire
document-to-save-memory-timeline = Pour économiser la mémoire, la frise commence maintenant à la génération { $first }

## edit-queue

edit-queue-changed-nothing = « { $name } » n'a rien changé : { $error }

## editor

editor-title-of-step = Titre de l'étape
editor-help = Aide
editor-hint-if-they-ask = Un indice, s'ils en demandent un
editor-afterwards = Après
editor-what-you-say-once = Ce que tu dis une fois l'étape finie
editor-start-with-why-on = Activer « Pourquoi ? » au début
editor-follow-pattern = Suivre le motif
editor-generations-second = Générations par seconde
editor-write-number-above-0 = Écris un nombre supérieur à 0, ou laisse vide pour 3
editor-title-of-lesson = Titre de la leçon
editor-summary = Résumé
editor-not-ready-yet = Pas encore prête
editor-move-step-up = Monter l'étape
editor-move-step-down = Descendre l'étape
editor-see-lesson-as-pupil = Voir la leçon comme un élève, à partir de cette étape
editor-hand-out = Distribuer…
editor-close-lesson-and-go = Fermer la leçon et revenir à ta création
editor-just-explore = Explorer librement
editor-run-it = Faire tourner
editor-count-neighbours = Compter les voisines
editor-live-or-die = Vivre ou mourir ?
editor-predict-next-step = Prévoir le pas suivant
editor-say-how-it-ends = Dire comment cela finit
editor-multiple-choice = Choix multiple
editor-build-something = Construire un motif
editor-puzzle-change-few-cells = Énigme : changer des cellules
editor-puzzle-find-parent = Énigme : trouver un parent
editor-task = Tâche
editor-kind-of-task = Type de tâche
editor-to-generation = Jusqu'à la génération
editor-then-click-cell-that = Clique ensuite sur la cellule qui aura le point d'interrogation
editor-most-cells-to-change = Cellules à changer, au plus
editor-start = Début
editor-draw-cells-that-pupils = Dessine les cellules données aux élèves
editor-solution = Solution
editor-draw-one-right-answer = Dessine une bonne réponse. Les élèves ne la voient qu'avec Montre-moi
editor-what-you-say-to = Ce que tu réponds à cela
editor-it-is-right = C'est juste
editor-add-answer = Ajouter une réponse
editor-still-life = Une structure stable
editor-oscillator = Un oscillateur
editor-something-moves = Quelque chose se déplace
editor-gun = Un canon
editor-it-grows-for-ever = Il grandit sans fin
editor-part-stays-part-flies = Un bout reste, un bout vole
editor-nothing-flies-away = Rien ne s'envole
editor-it-vanishes = Il disparaît
editor-so-many-cells-vanish = Tant de cellules disparaissent
editor-it-lasts-long = Il dure longtemps
editor-goal = But
editor-cells = Cellules
editor-period = Période
editor-select-area-on-grid = Sélectionne d'abord une zone de la grille. Les élèves ne pourront changer des cellules que là
editor-frame-selection = Encadrer la sélection
editor-remove-frame = Retirer le cadre
editor-remove-answer = Retirer la réponse { $number }
editor-answer-is-right = La réponse { $number } est juste
editor-reply-to-answer = Commentaire de la réponse { $number }
editor-answer = Réponse { $number }

## edits

edits-nothing-is-selected = rien n'est sélectionné
edits-draw = Dessiner
edits-erase = Gommer
edits-place = Placer
edits-change-rule = Changer la règle
edits-label = Étiqueter
edits-select = Sélectionner
edits-clear = Effacer
edits-random-soup = Soupe au hasard
edits-open = Ouvrir
edits-move = Déplacer
edits-flip = Miroir
edits-turn = Tourner
edits-advance-selection = Avancer la sélection
edits-cut = Couper
edits-clear-inside = Effacer dedans
edits-clear-outside = Effacer dehors
edits-fill-at-random = Remplir au hasard
edits-dropped-outside-undo-takes = Perte de { $lost } hors de la { $grid }. Annuler permet de revenir en arrière
edits-design-could-then-not = la création ne pourrait plus être enregistrée. Ce serait { $value }

## exercise

exercise-exercise = Exercice
exercise-make-exercise = Créer un exercice
exercise-predict = Prévoir
exercise-pupils-paint-next-generation = Les élèves colorient la génération suivante de ces cellules
exercise-classify = Classer
exercise-pupils-say-what-these = Les élèves disent ce que ces cellules font à la fin
exercise-build = Construire
exercise-pupils-build-anything-that = Les élèves construisent un motif qui se comporte comme ces cellules
exercise-title = Titre
exercise-optional = Facultatif
exercise-save-exercise = Enregistrer l'exercice
exercise-add-more-steps = Ajouter des étapes
exercise-exercise-message = { $title } - exercice
exercise-cannot-make-it = Impossible de le créer : { $fault }

## experiment

experiment-guess-first-which-density = Devine d'abord : quelle densité laissera le plus de cellules vivantes ?
experiment-change-plan = Changer le plan
experiment-stop = Arrêter
experiment-run-it = Lancer
experiment-you-guessed-in-these = Tu as choisi { $guess }. Dans ces soupes, c'est { $best } qui en a laissé le plus.
experiment-you-guessed-and-in = Tu as choisi { $guess }, et dans ces soupes aucune densité n'a fait mieux.
experiment-random-soups-under-rule = Soupes au hasard, avec la règle { $rule }.
experiment-densities = Densités
experiment-size = Taille
experiment-generations = Générations
experiment-repeats = Essais
experiment-each-dot-is-one = Chaque point est une soupe. Un anneau est la moyenne pour sa densité.
experiment-cells-left-0-to = Cellules restantes, de 0 à { $most }
experiment-mean-cells-left = Cellules restantes en moyenne : { $means }

## export

export-pixels-cell = Pixels par cellule
export-frames = Images
export-oscillator-or-gun-loops = Un oscillateur ou un canon boucle sur sa période, et un vaisseau est suivi.
export-csv-file-with-population = Un fichier CSV avec la population de chaque génération visitée.
export-automatic = Automatique
export-grid-lines = Quadrillage
export-export-picture = Exporter une image
export-export-animation = Exporter une animation
export-export-pattern-file = Exporter un fichier de motif
export-export-populations = Exporter les populations
export-gliderys-own-which-keeps = Le format de Glidery, qui garde tout
export-for-wikis-forums-and = Pour les wikis, les forums et la plupart des programmes
export-picture-in-dots-and = Un dessin en points et en lettres
export-list-of-coordinates = Une liste de coordonnées
export-gollys-format-for-huge = Le format de Golly pour les motifs énormes
export-grid-of-0-and = Une grille de 0 et de 1, pour les tableurs et tes propres programmes
export-export = Exporter
export-picture = Image
export-png = Un PNG
export-animation = Animation
export-gif = Un GIF
export-pattern-file = Fichier de motif
export-rle-macrocell-and-others = RLE, macrocell et autres
export-populations = Populations
export-csv-table = Un tableau CSV
export-pattern = Le motif
export-every-live-cell = Toutes les cellules vivantes
export-selection = La sélection
export-only-selected-cells = Seulement les cellules sélectionnées
export-view = La vue
export-what-is-on-screen = Ce qui est à l'écran
export-of = Contenu
export-format = Format
export-compress-with-gzip = Compresser avec gzip
export-copy-picture = Copier l'image
export-cannot-copy-picture = Impossible de copier l'image : { $panicked }
export-for-other-life-programs = { $cells }, pour d'autres programmes de jeu de la vie.
export-pixels = { $frame } × { $other_frame } pixels.
export-must-be-from-1 = { $what } : écris un nombre de 1 à { $most }, ou laisse vide

## fields

fields-write-number-from-to = Écris un nombre de { $least } à { $most }

## gestures

gestures-zoom-in-to-draw = Zoome pour dessiner : les cellules sont trop petites pour être vues

## grid

grid-grid = Grille

## hand

hand-nothing-would-be-left = Il n'en resterait rien à la phase suivante

## hand-in

hand-in-hand-in = Rendre
hand-in-paste-code-into-form = Colle le code dans un formulaire ou un message, ou envoie le fichier. Les deux contiennent la même chose.
hand-in-copy-code = Copier un code
hand-in-save-your-answers = Enregistrer tes réponses
hand-in-you-have-answered-of = Réponses données : { $answered } sur { $total }.

## hand-out

hand-out-hand-out = Distribuer
hand-out-to-learn-from = Pour apprendre
hand-out-pupils-get-hints-marks = Les élèves ont les indices, la correction et Montre-moi. La première réponse à chaque question est rendue.
hand-out-as-test = En contrôle
hand-out-no-hints-no-marks = Ni indices ni correction, et une seule réponse par question. La version élève ne contient pas les solutions.
hand-out-save-your-lesson-too = Enregistre aussi ta leçon : tu en auras besoin pour ramasser les réponses
hand-out-save-pupils-copy = Enregistrer la version élève
hand-out-copy-link = Copier le lien
hand-out-for-pupils = { $title } pour les élèves

## help

help-run = Simulation
help-view = Vue
help-tools = Outils
help-stamp-and-selection = Tampon et sélection
help-learn-and-teach = Apprendre et enseigner
help-design = Création
help-zoom = Zoomer
help-wheel-pinch = Molette, pincer
help-pan = Déplacer la vue
help-right-drag-two-fingers = Clic droit, deux doigts
help-straight-line = Une ligne droite
help-shift-drag = Maj+glisser
help-move-it-or-view = Le déplacer, ou la vue
help-arrows = Flèches
help-place-and-keep-it = Placer et le garder
help-shift-click = Maj+clic
help-answer = Répondre
help-digits = Chiffres
help-switch-cell = Changer une cellule
help-arrows-enter = Flèches, Entrée
help-open-file = Ouvrir un fichier
help-drop-it-here = Dépose-le ici
help-dropping-file = Déposer un fichier
help-not-on-wayland = Pas sous Wayland
help-keys = Touches

## hints

hints-stop-this-job-esc = Arrêter cette tâche  (Échap, sauf si elle écrit un fichier)
hints-drag-to-move = glisse pour déplacer
hints-drag-to-move-turn = glisse pour déplacer · < > tourner · X Y miroir · O P phase · Suppr effacer
hints-clear = Effacer
hints-choose-cell = Choisis la cellule
hints-it-gets-question-mark = elle aura le point d'interrogation
hints-draw-with-keys = Dessiner au clavier
hints-arrows-move-enter-switches = flèches pour bouger · Entrée change la cellule · Échap termine
hints-start = Début
hints-pupils-are-given-these = ces cellules sont données aux élèves
hints-solution = Solution
hints-draw-one-right-answer = dessine une bonne réponse
hints-tap-cell-to-pin = touche une cellule pour épingler un texte, ou une étiquette pour la modifier
hints-click-cell-to-pin = clique sur une cellule pour épingler un texte, ou sur une étiquette pour la modifier
hints-labels = Étiquettes
hints-one-finger-draws = Un doigt dessine
hints-two-pan-and-zoom = deux déplacent et zooment
hints-press-space-to-play = Espace pour lancer
hints-click-to-draw-wheel = clic pour dessiner · molette pour zoomer · clic droit pour glisser
hints-moving-selection = Déplacement de la sélection
hints-let-go-to-put = relâche pour la poser · Échap annuler
hints-drag-or-tap-to = glisse ou touche pour déplacer
hints-place = Placer
hints-click-to-place-turn = clic pour placer · < > tourner · X Y miroir · O P phase · Échap annuler
hints-not-as-it-should = Ce n'est pas ce qu'il faut ?
hints-read-it-other-way = Le lire autrement
hints-glider = Un planeur
hints-each-square-is-cell = Chaque case est une cellule, vivante ou morte, et quatre règles simples décident de la suite. Appuie sur Lancer, et cette forme tire de petits planeurs comme celui-ci.
hints-new-to-life = Tu découvres le jeu ?
hints-start-lesson-one = Faire la leçon 1
hints-it-takes-five-minutes = Cela prend cinq minutes, et ta création t'attend
hints-no-thanks = Non, merci
hints-lessons-stay-beside-library = Les leçons restent à côté de la bibliothèque
hints-placing = À placer : { $name }
hints-no-preview = Pas d'aperçu : { $error }

## identity

identity-what-is-selected = La sélection, c'est quoi ?
identity-what-is-it = C'est quoi ?
identity-looking-harder = Analyse approfondie…
identity-stop = Arrêter
identity-draw-some-cells-or = Dessine des cellules, ou place un motif de la bibliothèque.
identity-its-apgcode = Son apgcode
identity-look-harder = Approfondir
identity-list-every-kind = Voir tous les types
identity-run-to-that-generation = Avancer jusqu'à cette génération
identity-outline-where-these-end = Entourer les endroits où ils finissent{"\u000A"}{ $apgcode }
identity-go-to = Aller à { $end }
identity-more = { $more } de plus
identity-and-rarer-kinds = et des types plus rares : { $more }
identity-could-not-look-at = Analyse impossible : { $error }

## legend

legend-alive-now = Vivante maintenant
legend-your-answer-alive-next = Ta réponse : vivante ensuite
legend-to-be-made = À obtenir
legend-your-cells = Tes cellules
legend-just-born = Vient de naître
legend-alive = Vivante
legend-young = Jeune
legend-old = Vieille
legend-just-died = Vient de mourir

## lesson-list

lesson-list-practice = Entraînement
lesson-list-endless-questions-same-seed = Des questions sans fin. Avec la même graine, toute la classe a les mêmes.
lesson-list-whole-number = Un nombre entier
lesson-list-practise = S'entraîner
lesson-list-start-questions = Commencer les questions
lesson-list-seed-is-whole-number = La graine est un nombre entier
lesson-list-for-teachers = Pour les enseignants
lesson-list-done = Finie
lesson-list-your-lessons = Tes leçons
lesson-list-pupil = Élève : { $name }
lesson-list-of-steps-done = Étapes faites : { $done } sur { $steps }

## library

library-name-kind-or-period = Nom, type ou période
library-search = Chercher
library-add-folder = Ajouter un dossier
library-all = Tous
library-mine = Mes motifs
library-designs-and-selections-that = Les créations et les sélections que tu enregistres apparaissent ici.
library-there-are-no-files = Il n'y a aucun fichier dans ce dossier.
library-remove-from-mine = Retirer de Mes motifs…
library-open = Ouvrir
library-place = Placer
library-open-it-as-design = L'ouvrir comme une création à part  (double-clic)
library-pick-it-up-to = Le prendre pour le poser dans cette création
library-nothing-here-matches = Rien ici ne correspond à { $query }.

## menus

menus-file = Fichier
menus-edit = Édition
menus-selection = Sélection
menus-view = Vue
menus-run = Simuler
menus-analyse = Analyse
menus-help = Aide
menus-present = Présenter
menus-open-recent = Fichiers récents
menus-edited = { $title } · modifié

## messages

messages-dismiss = Fermer
messages-dismiss-esc = Fermer  (Échap)

## new-lesson

new-lesson-write-lesson = Écrire une leçon
new-lesson-empty = Vide
new-lesson-start-with-one-empty = Commencer avec une étape vide
new-lesson-from-copy = D'après un modèle
new-lesson-start-from-lesson-which = Partir d'une leçon, qui reste telle quelle
new-lesson-this-is-pupils-copy = C'est la version élève d'un contrôle, qui ne donne pas les bonnes réponses. Utilise le fichier de l'enseignant
new-lesson-your-design-waits-behind = Ta création attend derrière l'éditeur. Une fois enregistrée, la leçon apparaît sous Leçons.
new-lesson-start-writing = Commencer

## opening

opening-opening = Ouverture
opening-cannot-open-link = Impossible d'ouvrir le lien
opening-opening-link = Ouverture du lien
opening-pattern = le motif
opening-this-pattern-is-for = Ce motif est fait pour { $theirs }, mais la création suit { $ours }. Pour garder sa règle, utilise Ouvrir dans la bibliothèque, ou Fichier > Ouvrir le presse-papiers
opening-cannot-open = Impossible d'ouvrir { $path }

## overlays

overlays-zoom-in-to-see = Zoome pour voir les nombres et les marques.
overlays-tap-cell-to-see = Touche une cellule pour voir pourquoi. Touche-la encore pour la changer.
overlays-point-at-cell-to = Pointe une cellule pour voir pourquoi.

## pace

pace-as-fast-as-possible = Le plus vite possible
pace-1-generation-s = 1 génération/s
pace-generations-s = { $rate } générations/s

## panels

panels-steps = Étapes
panels-steps-of-your-lesson = Les étapes de ta leçon
panels-patterns-to-open-or = Des motifs à ouvrir ou à placer
panels-lessons = Leçons
panels-learn-rules-or-teach = Apprendre les règles, ou les enseigner

## path

path-this-browser-keeps-copy = Ce navigateur garde déjà un fichier de ce nom
path-it-goes-to-your = Il ira dans tes téléchargements.
path-there-is-file-of = Il y a déjà un fichier de ce nom
path-type-path-or-click = Tape un chemin, ou clique pour y aller.
path-nothing-was-saved-if = Rien n'a été enregistré. Si aucune fenêtre ne s'est ouverte, désactive les fenêtres de fichiers du système dans les Réglages
path-file-name = Nom du fichier
path-path = Chemin
path-choose-in-systems-dialog = Choisis dans la fenêtre du système.
path-dropping-file-on-window = Déposer un fichier sur la fenêtre ne marche pas sous Wayland.
path-show-picker = Choisir…
path-type-path-instead = Taper plutôt un chemin
path-replace = Remplacer
path-open = Ouvrir
path-add = Ajouter
path-cannot-list-that-folder = Impossible de lire ce dossier : { $fault }

## patterns

patterns-which-pattern = Quel motif ?
patterns-place = Placer
patterns-open = Ouvrir
patterns-there-are-in-it = Il y a { $patterns } dedans.
patterns-pattern = Motif { $index }

## player

player-paused = En pause
player-playing = En marche
player-jumping = Saut
player-run = Simulation
player-stopped-at-generation = Arrêt à la génération { $generation } : { $cause }
player-your-design-is-safe = { $panicked }. Ta création est intacte : tu peux l'enregistrer ou la relancer
player-all-cells-have-died = Toutes les cellules sont mortes, à la génération { $generation }
player-going-to-generation = Saut à la génération { $target }

## prompt

prompt-text = Texte
prompt-go-to-generation = Aller à une génération
prompt-such-as-5206-100 = Par exemple 5206, +100 ou 1e9.
prompt-go = Aller
prompt-empty-text-to-remove = Efface le texte pour retirer l'étiquette.
prompt-it-is-saved-with = Elle est enregistrée avec la création.
prompt-label-this-cell = Étiqueter cette cellule
prompt-pin = Épingler
prompt-save-to-library = Garder dans la bibliothèque
prompt-give-selection-name-it = Donne un nom à la sélection. Elle sera sous Mes motifs.
prompt-keep = Garder

## pupil

pupil-switch-pupil = Changer d'élève
pupil-each-name-has-its = Chaque nom a sa progression et ses réponses sur cet appareil.
pupil-switch = Changer
pupil-reset-progress = Remettre à zéro…
pupil-all-that-was-done = Tout ce qui a été fait sans nom sera oublié, les réponses aussi. C'est définitif.
pupil-reset-progress-text = Remettre la progression à zéro ?
pupil-reset-it = Remettre à zéro
pupil-all-that-has-done = Tout ce qu'a fait { $pupil } sera oublié, les réponses aussi. C'est définitif.

## questions

questions-save-as-ron = Enregistrer en RON
questions-it-has-changes-that = Certaines modifications ne sont encore dans aucun fichier.
questions-dont-save = Ne pas enregistrer
questions-file-has-changed = Le fichier a changé
questions-save-as = Enregistrer sous…
questions-overwrite-it = L'écraser
questions-design = une création
questions-gliderys-copy-of-it = L'exemplaire gardé par Glidery sera supprimé. C'est définitif.
questions-delete-it = Supprimer
questions-restore-your-work = Récupérer ton travail ?
questions-restore = Récupérer
questions-discard-it = Le jeter
questions-not-now = Plus tard
questions-worksheet-is-ready = La fiche est prête
questions-open-it = Ouvrir
questions-exercise-is-ready = L'exercice est prêt
questions-your-answers-are-saved = Tes réponses sont enregistrées
questions-send-to-your-teacher = Envoie { $shown } à ton enseignant.
questions-give-your-class-which = Donne { $shown } à ta classe, qui l'ouvrira comme tout autre fichier. Ou essaie-le, et copie son lien.
questions-open-in-browser-and = Ouvre { $shown } dans un navigateur, et imprime la page de là.
questions-remove = Retirer { $name } ?
questions-its-file-stays-at = Son fichier reste ici : { $path }.
questions-glidery-stopped-before-lesson = Glidery s'est arrêté sans avoir enregistré la leçon { $title }. Elle a { $steps }.
questions-glidery-stopped-before-was = Glidery s'est arrêté sans avoir enregistré { $name }. Il y a { $cells }, à la génération { $generation }.
questions-something-else-has-changed = Quelque chose d'autre a modifié { $path } depuis que tu l'as ouvert ou enregistré.
questions-save = Enregistrer { $title } ?

## recovery

recovery-looking-for-unsaved-work = Recherche de travail non enregistré
recovery-cannot-look-for-unsaved = Impossible de chercher le travail non enregistré
recovery-your-unsaved-work-is = Ton travail non enregistré est de retour
recovery-cannot-discard-unsaved-work = Impossible de jeter le travail non enregistré
recovery-discarding = Suppression
recovery-autosave = Un fichier de sauvegarde automatique { $autosave }

## rule

rule-rule = La règle
rule-dead-cell-is-born = Une cellule morte naît avec
rule-birth = Naissance
rule-live-cell-survives-with = Une cellule vivante survit avec
rule-survival = Survie
rule-rule-text = Règle
rule-its-letters-say-how = Ses lettres disent comment les voisines doivent être disposées.
rule-rule-of-your-own = Une règle à toi
rule-apply = Appliquer
rule-with = { $what } avec { $neighbours }
rule-with-message = { $what } avec { $number }

## rules

rules-rules = Les règles
rules-at-each-step-every = À chaque pas, chaque cellule compte ses voisines vivantes. Regarde la cellule du milieu.

## run

run-speed = Vitesse
run-slower-and-faster-and = Moins vite et plus vite  (- et +)
run-go-to-5206-100 = Aller à 5206, +100, 1e9…
run-go-to-generation = Aller à une génération
run-jump-forwards-or-back = Sauter en avant ou en arrière  (G)
run-go = Aller
run-go-there-enter = Y aller  (Entrée)
run-reaching-s = atteint { $reached }/s
run-reaching-of-s = atteint { $reached } sur { $asked }/s

## saving

saving-deleting = Suppression
saving-cannot-delete = Impossible de supprimer { $path }
saving-removed = Retiré : { $name }
saving-is-in-library-under = { $name } est dans la bibliothèque, sous Mes motifs
saving-cannot-save-in = Impossible d'enregistrer { $name } dans { $folder }
saving-saving = Enregistrement de { $name }
saving-cannot-write = Impossible d'écrire { $path }
saving-writing = Écriture de { $path }
saving-saved-only-in-part = Fichier { $path } enregistré en partie seulement : { $warnings }
saving-saved = Fichier { $path } enregistré
saving-saving-message = Enregistrement de { $path }
saving-cannot-save = Impossible d'enregistrer { $path }

## scene

scene-untitled = Sans titre

## screen

screen-pause = Pause
screen-stop-presenting = Quitter la présentation
undo-named = Annuler : { $name }
redo-named = Rétablir : { $name }

## settings

settings-engine-memory-in-mb = Mémoire du moteur, en Mo
settings-engine-memory = Mémoire du moteur
settings-run-takes-what-it = Une simulation prend ce qu'il lui faut, et jamais plus que cela.
settings-engine-threads = Threads du moteur
settings-automatic-one-for-each = Automatique : un par cœur
settings-address-for-links = Adresse des liens
settings-where-your-glidery-site = L'adresse de ton site Glidery : https://…
settings-language = Langue
settings-as-system = Celle du système
settings-size-of-everything = Taille de l'interface
settings-on-top-of-systems = En plus de l'échelle du système
settings-scrolling-on-grid = Défilement sur la grille
settings-automatic = Automatique
settings-wheel-zooms-and-two = La molette zoome, et deux doigts sur un pavé tactile déplacent la vue
settings-zooms = Zoome
settings-scrolling-always-zooms = Le défilement zoome toujours
settings-pans = Déplace
settings-scrolling-pans-and-zooms = Le défilement déplace la vue, et ne zoome qu'avec Ctrl
settings-files = Fichiers
settings-use-systems-file-dialogs = Utiliser les fenêtres de fichiers du système
settings-folders-in-library = Dossiers de la bibliothèque
settings-take-it-out-of = Le retirer de la bibliothèque. Ses fichiers restent
settings-settings = Réglages
settings-this-window-has-room = Cette fenêtre permet { $percent } %. Agrandis-la pour aller plus loin.
settings-browser-gives-it-at = Un navigateur lui donne au plus { $automatic }.
settings-automatic-message = Automatique : { $automatic }
settings-write-number-from-up = Écris un nombre à partir de { $least }, ou laisse vide

## soup

soup-too-large-soup-may = trop grand : une soupe peut couvrir au plus 32 768 x 32 768 cellules
soup-seed-is-whole-number = la graine est un nombre entier, comme 42
soup-random-soup = Soupe au hasard
soup-size = Taille
soup-density = Densité
soup-another = Une autre
soup-pick-seed-at-random = Tirer une graine au hasard
soup-same-recipe-always-gives = La même recette donne toujours la même soupe. Elle remplace les cellules et les étiquettes ; Annuler les fait revenir.
soup-stir = Mélanger
soup-alive = { $percent } % en vie
soup-that-does-not-fit = cela ne tient pas dans la { $value }
soup-for-size = pour la taille, { $value }

## stage

stage-leave = Quitter
stage-next-lesson = Leçon suivante
stage-finish = Terminer
stage-end-this-lesson-pagedown = Terminer cette leçon  (Page suiv.)
stage-next = Suivant
stage-next-step-pagedown = L'étape suivante  (Page suiv.)
stage-previous = Précédent
stage-step-before-pageup = L'étape précédente  (Page préc.)

## stamp

stamp-selection = la sélection

## status

status-at = { $motion } à { $generation }

## step

step-leave-lesson = Quitter la leçon
step-back-to-your-design = Retour à ta création. Ta progression est gardée
step-give-this-answer = Donner cette réponse
step-your-answer-is-noted = Ta réponse est enregistrée.
step-this-is-test-you = C'est un contrôle : tu n'as droit qu'à une réponse.
step-check = Vérifier
step-show-me = Montre-moi
step-show-solution = Montrer une solution
step-try-again = Réessayer
step-start-this-step-afresh = Recommencer cette étape
step-not-this-time = Pas cette fois
step-not-yet = Pas encore
step-here-is-one-way = Voici une solution. Il y en a d'autres.
step-answer = La réponse
step-right = C'est juste !
step-give-this-answer-message = Donner cette réponse  ({ $key })
step-of = { $number } sur { $length }
step-question = question { $number }

## teaching

teaching-cannot-make-code = Impossible de créer le code
teaching-making-code = Création du code
teaching-copied-your-code-paste = Ton code est copié. Colle-le là où ton enseignant l'a demandé
teaching-code-has-over-8 = Le code a plus de 8 000 caractères, et certains programmes le coupent. Un fichier est plus sûr
teaching-cannot-try-lesson = Impossible d'essayer la leçon
teaching-checking-lesson = Vérification de la leçon

## timeline

timeline-timeline = Frise
timeline-drag-through-time-dots = Glisse dans le temps. Les points sont des modifications  (B et N : pas à pas)
timeline-population-0-to = Population, de 0 à { $most }
timeline-generation = Génération { $generation_at }

## why

why-ring-marks-birth-and = Un anneau marque une naissance, et une croix une mort. On décide d'abord pour chaque cellule, puis toutes changent en même temps.
why-apply = Appliquer
why-mark = Marquer
why-who-lives-who-dies = Qui vit, qui meurt ?
why-highlight-cells-that-it = Faire ressortir les cellules concernées
why-in-view = { $number } à l'écran

## widgets

widgets-progress = Progression

## workbench

workbench-copy = un double
workbench-back-to-start = Retour au début
workbench-step = Un pas
workbench-apply-marks = Appliquer les marques
workbench-mark-changes = Marquer les changements
workbench-there-are-no-live = Il n'y a aucune cellule vivante à placer
workbench-cannot-go-to = Impossible d'aller à { $text } : { $error }

## worksheet

worksheet-worksheet = Fiche d'exercices
worksheet-page-to-open-in = Une page à ouvrir dans un navigateur et à imprimer.
worksheet-lesson = Une leçon
worksheet-its-exercises = Ses exercices
worksheet-this-design = Cette création
worksheet-its-next-generations = Ses générations suivantes
worksheet-pupils-work-out-next = Les élèves trouvent les générations suivantes des cellules qui sont sur la grille.
worksheet-version = Version
worksheet-one-for-all = Unique
worksheet-every-pupil-gets-same = Tous les élèves ont la même fiche
worksheet-usual-sheet-marked = La fiche habituelle, marquée A
worksheet-other-questions-or-same = D'autres questions, ou les mêmes tournées et dans un autre ordre
worksheet-answers-in-file-of = Corrigé dans un fichier à part
worksheet-save-worksheet = Enregistrer la fiche
worksheet-save-answers = Enregistrer le corrigé
worksheet-answers-message = { $title } - corrigé
worksheet-worksheet-message = { $title } - fiche

## workspace

workspace-wrote = Fichier { $path } écrit
workspace-was-cancelled = Tâche annulée : { $title }
workspace-design-is-still-open = { $failure } : { $cause }. La création est toujours ouverte, et non enregistrée
workspace-cannot-keep-settings-in = Impossible de garder les réglages dans { $path } : { $error }
workspace-cannot-autosave-in-save = Sauvegarde automatique impossible dans { $folder } : { $cause }. Enregistre ta création toi-même
workspace-settings-file = Le fichier des réglages { $unreadable }

## world

world-world = Monde
world-infinite = Infini
world-grid-without-edges = Une grille sans bords
world-torus = Tore
world-what-leaves-at-one = Ce qui sort par un bord rentre par l'autre
world-box = Boîte
world-outside-its-walls-every = Hors de ses murs, toutes les cellules sont mortes
world-size-of-grid = Taille de la grille
world-cells-across-and-down = Cellules en largeur et en hauteur  (Entrée pour appliquer)
world-edges-are-walls = Les bords sont des murs
world-is-no-size = { $text } n'est pas une taille : { $advice }
