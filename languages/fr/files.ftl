### Model-translated from English. No native speaker has checked it.

## apgcode

apgcode-apgcode-is-cut-short = l'apgcode est tronqué après un y
apgcode-apgcode-is-cut-short-after = l'apgcode est tronqué après son préfixe
apgcode-apgcode-promises-cells-but = l'apgcode annonce { $number } cellules mais en décrit { $population }
apgcode-has-no-meaning-in = { $character } n'a pas de sens dans un apgcode
apgcode-spells-no-cells-only = { $code } ne décrit aucune cellule : seuls les apgcodes qui commencent par xs, xp ou xq le font

## cells

cells-in-row-is-no = { $character }, à la ligne { $number }, n'est pas une cellule : un point ou une espace est une cellule morte, et O ou * une vivante

## comments

comments-viewers-script-adds-more = un script de visionneuse ajoute d'autres cellules avec PASTE, et elles ont été ignorées
comments-text-names-rule-but = le texte cite la règle { $rule }, mais les cellules ont été lues avec la règle Life

## detect

detect-this-is-web-page = c'est une page web, pas un motif ; le téléchargement a peut-être échoué
detect-it-is-empty = c'est vide
detect-it-holds-only-comments = il n'y a que des commentaires, et aucune cellule

## engine

engine-system-has-no-more = le système n'a plus de mémoire à donner
engine-hashlife-cannot-run-torus = HashLife ne sait pas simuler un tore ou une boîte ; utilise le moteur à tuiles ou le choix automatique
engine-some-live-cells-lie = des cellules vivantes sont hors de la grille de la règle
engine-too-large-pattern-does = trop grand : le motif dépasse la limite de mémoire du moteur, { $bytes } Mo, que tu peux augmenter dans les Réglages ou avec --memory

## error

error-line = ligne { $line } : { $cause }
error-line-column = ligne { $line }, colonne { $column } : { $cause }
error-in-row-of-list = à la ligne { $row } de la liste : { $fault }
error-it-was-saved-by = le fichier vient d'un Glidery plus récent, en version de format { $stated } ; celui-ci lit jusqu'à la version { $newest }, donc mets-le à jour

## export

export-too-large-animation-may = trop grand : une animation peut avoir au plus 2^30 pixels en tout. Prends moins d'images ou des cellules plus petites
export-too-large-picture-would = trop grand : l'image ferait { $value }x{ $other_value } pixels, et un côté peut en faire au plus 8 192. Prends des cellules plus petites, ou laisse Glidery choisir leur taille

## fields

fields-quotation-mark-is-not = un guillemet n'est pas fermé

## files

files-there-is-no-such = ce fichier ou ce dossier n'existe pas
files-permission-is-denied-or = l'accès est refusé, ou l'emplacement est en lecture seule
files-disk-is-full-free = le disque est plein ; libère de la place ou choisis-en un autre
files-that-is-folder-not = c'est un dossier, pas un fichier
files-part-of-path-is = une partie du chemin n'est pas un dossier
files-could-not-be-read = { $path } n'a pas pu être lu : { $cause }
files-could-not-be-read-and = n'a pas pu être lu ({ $cause }), et a été mis de côté sous le nom { $aside }
files-is-from-later-glidery = { $value } vient d'un Glidery plus récent, et lui est laissé

## findings

findings-it-is-empty = c'est vide
findings-some-cells-lie-outside = des cellules sont hors de la { $grid } et seraient perdues
findings-there-is-more-than = il y a plusieurs motifs ici ({ $number }), et le premier a été pris
findings-or-more = { $number } ou plus
findings-pattern = Motif { $first }
findings-there-is-more-than-one = il y a plusieurs motifs ici, et l'un d'eux n'a pas pu être lu : { $error }

## grid

grid-first-row-was-taken = la première ligne a été prise pour les noms des colonnes
grid-first-column-was-taken = la première colonne a été prise pour les numéros des lignes
grid-rows-are-indented-unevenly = les lignes ont des retraits inégaux, avec des tabulations ; écris un point pour une cellule morte
grid-is-no-cell-grid = { $field } n'est pas une cellule ; une grille a deux symboles, comme 0 et 1, et une liste a deux nombres entiers par ligne
grid-stated-size-does-not = la taille annoncée, { $stated }, ne correspond pas à ce qui a été lu : { $rows } de { $cells }
grid-infinite-grid = grille infinie
grid-x-box = grille en boîte de { $width }x{ $height }
grid-x-torus = grille en tore de { $width }x{ $height }

## header

header-write-header-like-x = écris l'en-tête sous la forme x = 3, y = 3, rule = B3/S23, et non { $line }

## job

job-work-stopped-unexpectedly-which = le travail s'est arrêté de façon inattendue, ce qui est un défaut de Glidery

## json

json-too-large-json-file = trop grand : un fichier JSON peut contenir au plus 128 Mo
json-this-json-holds-no = ce JSON ne contient aucun motif : écris une liste de lignes comme [[0, 1], [1, 1]], ou de paires comme [3, 4]
json-it-is-not-like = elle ne ressemble pas à la première ligne
json-these-strings-are-no = ces chaînes ne sont pas les lignes d'un dessin
json-json-is-damaged-or = le JSON est abîmé ou tronqué : { $error }

## life1

life1-p-must-be-followed = #P doit être suivi de deux nombres entiers
life1-each-line-must-hold = chaque ligne doit contenir deux nombres entiers, x et y

## limits

limits-too-large-coordinates-must = trop grand : les coordonnées ne doivent pas dépasser ±2^62
limits-too-large-generation-must = trop grand : la génération doit rester inférieure à 2^64
limits-too-large-file-may = trop grand : un fichier peut contenir au plus 512 Mo, une fois décompressé
limits-too-large-cells-listed = trop grand : des cellules listées une par une peuvent remplir au plus 2^20 carrés de 32x32, comme le fait un carré de 32 768 de côté
limits-too-large-pattern-may = trop grand : un motif peut avoir au plus 1 310 720 feuilles distinctes et 2^22 nœuds distincts
limits-too-large-torus-or = trop grand : un tore ou une boîte peut faire au plus 1 000 000 de cellules de côté

## lines

lines-generation-must-be-whole = la génération doit être un nombre entier, 0 ou plus

## link

link-link-has-characters-and = le lien a { $address } caractères, et certains programmes coupent ceux de plus de 8 000. Un fichier est plus sûr
link-glidery-has-no-pattern = Glidery n'a ni motif ni leçon du nom de { $value }
link-it-was-made-by = il vient d'un Glidery plus récent, en version de lien { $value } ; celui-ci lit la version { $version }, donc mets-le à jour

## macrocell

macrocell-node-is-five-whole = un nœud est fait de cinq nombres entiers : son niveau et ses quatre quarts
macrocell-files-timeline-is-left = la frise du fichier est ignorée, et seul son dernier état a été lu
macrocell-leaf-node-is-at = une feuille fait au plus 8 cellules de côté
macrocell-leaf-node-must-end = une feuille doit finir par $ ; le fichier est peut-être tronqué
macrocell-has-no-meaning-in = { $character } n'a pas de sens dans une feuille
macrocell-nothing-refers-to-node = rien ne renvoie au nœud { $index }, donc la racine manque ; le fichier est tronqué
macrocell-node-is-of-level = le nœud { $number } est de niveau { $found }, mais ici un quart doit être de niveau { $level }
macrocell-node-is-used-before = le nœud { $number } est utilisé avant d'être défini

## mcell

mcell-write-board-like-board = écris le plateau sous la forme #BOARD 100x100
mcell-it-uses-mcells-diversities = le fichier utilise les « diversities » de MCell (bruit, trous noirs, supernovas), que Glidery ne simule pas
mcell-every-line-of-mcell = chaque ligne d'un fichier MCell commence par #
mcell-has-no-meaning-in = '#' n'a pas de sens dans des données RLE
mcell-its-rule-is-of = sa règle est de la famille { $game } de MCell, que Glidery ne simule pas

## output

output-name-and-notes = le nom et les notes
output-generation = la génération
output-position = la position
output-labels = les étiquettes
output-start-that-it-was = le début de la simulation
output-golly-cannot-read-that = Golly ne peut pas lire un fichier { $name } qui s'étend aussi loin ; donne-lui du macrocell
output-has-no-room-for = le format { $name } n'a pas de place pour { $lost } ; RON garde tout
output-rule = la règle ({ $rule })
output-use-ron-or-macrocell = { $limit }. Utilise RON ou macrocell, qui ne stockent qu'une fois ce qui se répète

## packing

packing-it-is-cut-short = il est tronqué ou abîmé. Redemande-le, et copie-le en entier
packing-too-large-link-or = trop grand : un lien ou un code peut faire au plus 2 Mo, et contenir au plus 64 Mo. Partage plutôt un fichier

## pairs

pairs-each-line-of-list = chaque ligne d'une liste de coordonnées doit contenir deux nombres entiers
pairs-state-of-cell-must = l'état d'une cellule doit être 0 ou 1
pairs-these-numbers-are-too = ces nombres sont trop éloignés pour être les cellules d'un motif ; si ce sont des cellules, écris x,y au-dessus
pairs-read-size-as-cell = Lire la taille comme une cellule
pairs-x-was-taken-to = le premier nombre de chaque paire a été pris pour x ; un en-tête x,y ou row,col fixe l'ordre
pairs-swap-x-and-y = Échanger x et y
pairs-pair-at-top-and = la paire du haut, { $x } et { $y }, a été prise pour la taille de la grille
pairs-is-no-pair-of = la ligne { $line } n'est pas une paire de nombres, et a été ignorée
pairs-stated-count-or-size = le nombre ou la taille annoncés, { $stated }, ne correspondent pas à ce qui a été lu : { $pairs }
pairs-columns-are-no-coordinates = les colonnes { $header } ne sont pas des coordonnées ; si elles en sont, appelle-les x et y

## parse

parse-it-is-empty-life = elle est vide ; le jeu de la vie s'écrit B3/S23
parse-write-births-and-survivals = écris les naissances et les survies, comme dans B3/S23
parse-write-grid-like-t80 = écris la grille sous la forme :T80,15 pour un tore ou :P80,15 pour une boîte
parse-letters-must-follow = des lettres doivent suivre « { $number }- »
parse-names-no-arrangement-of = { $stray } ne désigne aucune disposition pour ce nombre de voisines ({ $number })
parse-is-out-of-place = { $first } n'est pas à sa place ; écris la règle sous la forme B3/S23
parse-did-you-mean = { $fault } ; voulais-tu dire { $name } ?
parse-cannot-use-rule = impossible d'utiliser la règle { $text } : { $fault }

## plaintext

plaintext-rows-are-indented-unevenly = les lignes ont des retraits inégaux ; écris un point pour une cellule morte, pas une espace
plaintext-both-o-and-o = O et o ont tous deux été pris pour des cellules vivantes
plaintext-zero-is-no-cell = un zéro n'est pas une cellule ; une cellule vivante s'écrit avec la lettre O
plaintext-row-ends-after-count = la ligne s'arrête après un nombre
plaintext-is-no-cell-dot = { $character } n'est pas une cellule : un point est une cellule morte, et O ou * une vivante
plaintext-was-taken-for-comment = { $comment } a été pris pour un commentaire, et les lignes autour pour un seul dessin
plaintext-comment-names-rule-but = un commentaire cite la règle { $rule }, mais le format plaintext est toujours lu avec la règle Life

## rle

rle-line-that-sets-position = une ligne qui fixe la position ou la règle doit être au-dessus de l'en-tête
rle-data-has-no-header = les données n'ont ni en-tête ni « ! » final, donc elles sont peut-être tronquées
rle-data-has-no-closing = les données n'ont pas de « ! » final, mais elles remplissent la taille annoncée
rle-data-ends-without-its = les données s'arrêtent sans leur « ! » final ; le fichier est tronqué
rle-write-position-like-pos = écris la position sous la forme Pos=-3,12

## ron

ron-this-is-pupils-hand = c'est la copie d'un élève, pas un motif ; utilise Fichier > Ramasser les copies, ou `glidery collect`
ron-this-is-lesson-not = c'est une leçon, pas un motif ; ouvre-la dans la fenêtre
ron-in-view-zoom-must = dans view, zoom doit être un nombre supérieur à 0 et chaque fraction aller de 0 à 1
ron-speed-must-be-number = speed doit être un nombre supérieur à 0
ron-keyframes-must-be-in = les keyframes doivent être en ordre croissant de génération
ron-first-keyframe-must-not = la première keyframe ne doit pas venir après la génération de la création
ron-edits-between-start-and = les modifications entre le début et maintenant
ron-start-that-it-was = le début de la simulation
ron-file-had-no-room = le fichier n'avait pas de place pour { $lost }

## rule

rule-classic-balanced-between-dying = La règle classique, en équilibre entre extinction et explosion.
rule-like-life-with-small = Comme Life, avec un petit motif qui se copie lui-même.
rule-live-and-dead-cells = Les cellules vivantes et mortes se comportent de la même façon.
rule-every-cell-dies-at = Chaque cellule meurt aussitôt, et pourtant la plupart des motifs explosent.
rule-cells-are-born-as = Les cellules naissent comme dans Life et ne meurent jamais.
rule-grows-corridors = Fait pousser des couloirs.
rule-creeps-outwards-in-solid = S'étend lentement en une croûte compacte.
rule-patterns-made-of-2x2 = Les motifs faits de blocs 2x2 le restent.
rule-settles-quickly-with-many = Se stabilise vite, avec beaucoup de vaisseaux lents.
rule-dense-soups-form-diamonds = Les soupes denses forment des losanges aux bords agités.
rule-half-full-soups-melt = Les soupes à moitié pleines fondent en taches lisses.
rule-every-pattern-becomes-copies = Chaque motif devient des copies de lui-même.
rule-two-neighbours-give-birth = Deux voisines donnent une naissance, sauf si elles sont côte à côte.
rule-close-to-life-with = Proche de Life, avec un vaisseau en forme de T.

## runs

runs-data-ends-after-count = les données s'arrêtent après un nombre ; le fichier est tronqué
runs-count-must-be-followed = un nombre doit être suivi de cellules ou de $
runs-count-must-be-followed-directly = un nombre doit être suivi directement de ses cellules, pas d'une espace
runs-count-cannot-be-0 = un nombre de répétitions ne peut pas être 0
runs-has-no-meaning-in = { $tag } n'a pas de sens dans des données RLE

## settings

settings-speed-scale-memory-or = la vitesse, l'échelle, la mémoire ou le nombre de threads est hors limites

## sheet

sheet-some-cells-lie-outside = des cellules sont hors de la { $grid }

## soup

soup-x-soup-of-density = Une soupe de { $width }x{ $height }, de densité { $density }, issue de la graine { $seed }.
soup-soup = Soupe { $seed }

## squares

squares-there-is-no-node = il n'y a pas de nœud { $root } dans squares
squares-node-in-squares-is = le nœud { $nodes } de squares est abîmé : son niveau ou l'un de ses quarts est faux
squares-leaf-is-damaged = la feuille { $number } est abîmée

## states

states-state-does-not-exist = l'état { $state } n'existe pas : la règle n'a que des cellules mortes ou vivantes
states-state-does-not-exist-rule = l'état { $state } n'existe pas : la règle a { $number } états
states-is-read-as-plain = { $name } est lu comme la simple règle { $rule } : ses marques et ses traînées sont ignorées

## store

store-this-browsers-storage-is = le stockage de ce navigateur est plein
store-another-tab-is-using = un autre onglet l'utilise
store-this-browser-does-not = ce navigateur ne laisse rien stocker à la page

## symbols

symbols-this-is-not-pattern = ce n'est pas un motif que Glidery sait lire ; écris une grille avec . et O, ou avec 0 et 1
symbols-every-second-column-is = une colonne sur deux est vide, et a été lue comme des cellules mortes, pas comme des espaces entre les cellules
symbols-close-gaps = Retirer les espaces
symbols-swap-alive-and-dead = Échanger vivantes et mortes
symbols-rows-differ-in-length = les lignes n'ont pas la même longueur, et les plus courtes ont été complétées par des cellules mortes
symbols-empty-lines-between-rows = les lignes vides ont été sautées, et non lues comme des lignes de cellules mortes
symbols-was-taken-as-alive = { $alive } a été pris pour une cellule vivante et { $dead } pour une morte
symbols-either-or-could-be = la cellule vivante pourrait être { $symbol } ou { $other_symbol } ; écris des points pour les mortes
symbols-is-no-cell-grid = { $stray } n'est pas une cellule : une grille a un symbole pour les mortes et un pour les vivantes, et celle-ci a { $symbols }

## syntax

syntax-too-large-list-of = trop grand : une liste tags, labels ou keyframes peut avoir au plus 100 000 entrées
syntax-this-is-curly-quote = c'est un guillemet courbe, comme ceux des traitements de texte ; utilise un guillemet droit : "
syntax-file-ends-too-early = le fichier s'arrête trop tôt ; il est peut-être tronqué
syntax-there-is-no-format = il n'y a pas de version de format 0 ; la première est la 1
syntax-list-in-square-brackets = une liste entre crochets

## table

table-it-holds-no-cells = il n'y a aucune cellule
table-coordinates-not-as-grid = des coordonnées, et non comme une grille de deux cellules de large
table-read-as-grid = Lire comme une grille
table-grid-two-cells-wide = une grille de deux cellules de large, et non comme des coordonnées
table-read-as-coordinates = Lire comme des coordonnées
table-these-brackets-hold-no = ces crochets ne contiennent ni lignes ni paires de nombres
table-bracket-is-not-closed = un crochet n'est pas fermé ; le texte est peut-être tronqué
table-two-columns-of-0 = les deux colonnes de 0 et de 1 ont été lues comme { $reading }

## text

text-this-is-binary-file = c'est un fichier binaire, pas un motif
text-this-is-picture-not = c'est une image, pas un fichier de motif
text-utf-16-text-is = le texte UTF-16 est abîmé ou tronqué
text-gzip-data-is-damaged = les données gzip sont abîmées ou tronquées ({ $error }) ; récupère à nouveau le fichier

## typed

typed-text-is-too-long = le texte est trop long pour y chercher des motifs jusqu'au bout
typed-this-is-not-pattern = ce n'est pas un motif que Glidery sait lire : { $line } ne correspond à aucun format. Il lit le RLE comme bo$2bo$3o!, les lignes comme .O. ou 0,1,0, les paires comme 3,4, JSON, RON, macrocell, Life 1.05 et 1.06, MCell et les apgcodes
typed-lines-from-may-be = les lignes à partir de { $first_line } sont peut-être aussi des cellules, mais elles ont été ignorées

## words

words-write-whole-number-such = écris un nombre entier comme 5206, 1,000,000, 1e9 ou 2^30
words-too-large-generation-must = trop grand : la génération doit rester inférieure à 2^64
words-write-two-numbers-above = écris deux nombres supérieurs à 0, comme 80x15
