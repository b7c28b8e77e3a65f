## web/index.html

# "Whydoku" page
whydoku-lz2 = Whydoku
# "Main" page
main-1jo = Menu principal
# "New" page
new-6zz = Nouveau
# "Games" page
games-l9p = Parties
# "Learn" page
learn-m20 = Cours
# "Share" page
share-tkd = Partager
# "More" page
more-x5h = Plus
# "Board" page
board-cn6 = Grille de jeu
# "Sudoku grid" page
sudoku-grid-le4 = Grille de sudoku
# "Play" page
play-oas = Jouer
# "Pause" page
pause-ei6 = Pause
# "Zoom" page
zoom-73c = Zoom
# "More tools" page
more-tools-kh9 = Autres outils
# "Cancel" page
cancel-cff = Arrêter
# "Corner marks" page
corner-marks-f09 = Notes en coin
# "Corner" page
corner-xts = Coin
# "Centre marks" page
centre-marks-x30 = Notes au centre
# "Centre" page
centre-rt9 = Centre
# "Colour" page
colour-6cd = Couleur
# "Choose a digit, and then tap its cells" page
choose-a-52h = Choisissez un chiffre, puis touchez ses cases
# "Digit first" page
digit-first-1f3 = Chiffre d’abord
# "Digits" page
digits-wlq = Chiffres
# "Kind of rule" page
kind-of-vbz = Type de règle
# "Erase the last figure" page
erase-the-fdm = Effacer le dernier chiffre
# "Figures" page
figures-fif = Pavé numérique
# "Undo" page
undo-c6s = Annuler
# "Redo" page
redo-awn = Rétablir
# "Remove" page
remove-azn = Retirer
# "Add cage" page
add-cage-tpy = Créer la cage
# "Done" page
done-mvt = Fini
# "Erase" page
erase-ece = Effacer
# "Marks" page
marks-mpu = Notes
# "Auto marks" page
auto-marks-5q3 = Notes auto
# "Auto" page
auto-jrr = Auto
# "Sums in auto marks" page
sums-in-qgg = Sommes dans les notes auto
# "Sums" page
sums-a2s = Sommes
# "Hint" page
hint-lqy = Indice
# "What did I get wrong?" page
what-did-u4m = Mes erreurs ?
# "Why this cell?" page
why-this-f36 = Pourquoi cette case ?
# "Skip cell" page
skip-cell-r3d = Sauter
# "Digits are written as" page
digits-are-jmj = Écriture des chiffres
# "Draw rules" page
draw-rules-1c9 = Tracer les règles
# "Start solving" page
start-solving-8u2 = Commencer
# "Review this game" page
review-this-wmg = Bilan de la partie
# "New puzzle" page
new-puzzle-00c = Nouvelle grille
# "Another" page
another-x0q = Un autre
# "Lesson" page
lesson-m3d = Leçon
# "My game" page
my-game-g8l = Ma partie
# "Step" page
step-484 = Étape
# "Close" page
close-oa2 = Fermer
# "Explanation" page
explanation-pr9 = Explication
# "Back" page
back-7vg = Précédent
# "Skip the rest of this step" page
skip-the-1ma = Passer le reste de cette étape
# "Skip" page
skip-nje = Passer
# "Next" page
next-13a = Suivant
# "Take a photo" page
take-a-ibu = Prendre une photo
# "Choose a picture" page
choose-a-af8 = Choisir une image
# "Or paste or drop a photo or a screenshot anywhere on the page." page
or-paste-fa3 = Vous pouvez aussi coller ou déposer une photo ou une capture d’écran n’importe où sur la page.
# "Make one" page
make-one-81u = Créer une grille
# "Size" page
size-pcy = Taille
# "Shape" page
shape-rx2 = Type
# "Level or technique" page
level-or-tdw = Niveau ou technique
# "Generate" page
generate-3kk = Générer
# "From a newspaper or a book" page
from-a-vw0 = Grille de journal ou de livre
# "Type one in" page
type-one-5fw = Saisir une grille
# "Paste a jigsaw: its cells, and then its regions." page
paste-a-v2t = Collez un sudoku irrégulier : ses cases, puis ses régions.
# "Or paste one" page
or-paste-4a1 = Ou coller une grille
# "81 digits, a grid, pencil marks, or a link from another site" page
digits-a-vf9 = 81 chiffres, une grille, des candidats ou un lien d’un autre site
# "Symbols" page
symbols-rd7 = Symboles
# "Recognise them" page
recognise-them-5v4 = Automatique
# "Numbers" page
numbers-ev3 = Nombres
# "Open" page
open-m92 = Ouvrir
# "Your picture" page
your-picture-hcn = Votre image
# "It also has" page
it-also-szg = Règle en plus
# "no other rule" page
no-other-rwm = aucune
# "two diagonals" page
two-diagonals-il0 = deux diagonales
# "four windows" page
four-windows-9qu = quatre fenêtres
# "The grid in your picture" page
the-grid-hdj = La grille sur votre image
# "The grid as it was read" page
the-grid-x9d = La grille telle qu’elle a été lue
# "The selected cell, enlarged" page
the-selected-m3q = La case sélectionnée, agrandie
# "Sum" page
sum-1ju = Somme
# "Correct the digit" page
correct-the-0hl = Corriger le chiffre
# "Empty" page
empty-jhn = Vide
# "Corners" page
corners-2et = Coins
# "Read this grid" page
read-this-2yv = Lire cette grille
# "Paused" page
paused-kpf = En pause
# "Resume" page
resume-zas = Reprendre
# "Your games" page
your-games-mqp = Vos parties
# "Search the lessons" page
search-the-s0g = Chercher une leçon
# "A link to this position" page
a-link-bmb = Un lien vers cette position
# "Copy link" page
copy-link-dz1 = Copier le lien
# "This link opens only on this machine. To send the position, use its code." page
this-link-86a = Ce lien ne s’ouvre que sur cet appareil. Pour envoyer la position, utilisez son code.
# "Its code" page
its-code-3wo = Code de la position
# "Copy code" page
copy-code-asg = Copier le code
# "Any whydoku reads it: paste it under New, or give it to the program." page
any-whydoku-msb = Pour l’ouvrir dans whydoku, collez-le dans « Nouveau », ou donnez-le au programme.
# "Save" page
save-hn8 = Enregistrer
# "PDF with a worked solution" page
pdf-with-kil = PDF avec solution détaillée
# "Trace as JSON" page
trace-as-t3t = Trace en JSON
# "Short solution" page
short-solution-xfw = Solution abrégée
# "Full solution" page
full-solution-ggo = Solution complète
# "Review my moves" page
review-my-43p = Bilan de mes coups
# "Edit the givens" page
edit-the-1kw = Modifier les chiffres donnés
# "Draw cages and other rules" page
draw-cages-njl = Tracer des cages et d’autres règles
# "Play this puzzle afresh" page
play-this-tu2 = Recommencer cette grille
# "Language" page
language-kdp = Langue
# "That language could not be fetched. Try again when there is a connection." page
that-language-3z6 = Cette langue n’a pas pu être téléchargée. Réessayez une fois la connexion rétablie.
# "Marks switches the digits to pencil marks. Auto shows every candidate, and then a mark's digit strikes it out. In a killer, Sums makes Auto leave out the digits that are in no combination of their cage. Hints rely on your marks once every empty cell has some." page
marks-switches-05f = Avec « Notes », les chiffres s’inscrivent comme candidats. « Auto » affiche tous les candidats ; pour en rayer un, tapez son chiffre. Dans un killer, « Sommes » écarte en plus les chiffres qui ne figurent dans aucune combinaison de leur cage. Les indices s’appuient sur vos notes dès que chaque case vide en a.
# "The pencil beside the clock shows more tools. Centre writes the same marks as Marks, in the middle of the cell. Corner marks and colours are yours alone: hints do not read them, and links do not carry them. With Digit first, choose a digit and then tap its cells." page
the-pencil-116 = Le crayon à côté du chronomètre affiche d’autres outils. « Centre » écrit les mêmes candidats que « Notes », au milieu de la case. Les notes en coin et les couleurs ne sont que pour vous : les indices n’en tiennent pas compte, et les liens ne les transmettent pas. Avec « Chiffre d’abord », choisissez un chiffre, puis touchez ses cases.
# "Drag over cells to select several. If they see each other, a digit goes in as a mark. Pinch the grid to zoom, and then drag to move it." page
drag-over-6tx = Glissez sur des cases pour en sélectionner plusieurs. Si elles se voient, un chiffre s’y inscrit comme note. Pincez la grille pour zoomer, puis faites-la glisser pour la déplacer.
# "Keys" page
keys-qb7 = Touches
# "Arrows" page
arrows-48u = Flèches
# "move; with Shift, select several cells" page
move-with-7ej = déplacent la sélection ; avec Maj, sélectionnent plusieurs cases
# "A digit" page
a-digit-qgx = Un chiffre
# "enters it; with Shift, marks it" page
enters-it-sch = s’inscrit dans la case ; avec Maj, comme note
# "Space" page
space-66j = Espace
# "switches between digits and marks" page
switches-between-3d0 = bascule entre chiffres et notes
# "switch to corner marks, centre marks and colours, unless the letter is a digit" page
switch-to-8qv = passent aux notes en coin, aux notes au centre et aux couleurs, sauf si la lettre sert de chiffre
# "pauses" page
pauses-n16 = met en pause
# "zooms in and out" page
zooms-in-w19 = agrandit et réduit
# "switches Auto" page
switches-auto-ttw = active ou désactive « Auto »
# "Delete, Backspace" page
delete-backspace-uwx = Suppr, Retour arrière
# "erase" page
erase-e4i = effacent
# "Ctrl+Z, Ctrl+Y" page
ctrl-z-dge = Ctrl+Z, Ctrl+Y
# "undo and redo" page
undo-and-7na = annulent et rétablissent
# "gives a hint" page
gives-a-kra = donne un indice
# "looks for mistakes" page
looks-for-2e5 = cherche les erreurs
# "0, Space" page
space-8td = 0, Espace
# "skip a cell, while you type the givens; Enter starts solving" page
skip-a-hm1 = sautent une case pendant la saisie des chiffres donnés ; Entrée lance la partie
# "Space, Enter" page
space-enter-icq = Espace, Entrée
# "pick a cell and add the rule, while you draw rules" page
pick-a-qec = choisissent une case et créent la règle, quand vous tracez des règles
# "go through an explanation; with Shift, by whole steps" page
go-through-93r = parcourent une explication ; avec Maj, par étapes entières
# "open and close a lemma" page
open-and-0ht = déplient et replient un raisonnement intermédiaire
# "Escape" page
escape-jzm = Échap
# "closes" page
closes-5gx = ferme

## web/shared/say.js

# ", " page
sign-y0s = { ", " }
# "; " page
sign-vq8 = { "\u00A0; " }
# " " page
sign-40d = { " " }
# "Fold the steps that are not needed" page
fold-the-eel = Replier les étapes facultatives
# "Unfold the steps that are not needed" page
unfold-the-zjv = Déplier les étapes facultatives

## web/static/workers.js

# "The engine could not be loaded." page
the-engine-3ms = Le moteur n’a pas pu être chargé.

## web/tutor/app.js

# "Thinking…" page
thinking-86o = Réflexion…
# "Getting it ready…" page
getting-it-245 = Préparation…

## web/tutor/backup-check.js

# "That is not a whole file of exported games. To open a puzzle, paste it under New." page
that-is-3pj = Ce n’est pas un fichier complet de parties exportées. Pour ouvrir une grille, collez-la dans « Nouveau ».
# "That file is from a newer whydoku. Update this one first." page
that-file-t6q = Ce fichier vient d’une version plus récente de whydoku. Mettez d’abord la vôtre à jour.
# "That file is damaged, so nothing was imported." page
that-file-y5b = Ce fichier est endommagé : rien n’a été importé.
# "Game {number} of that file is damaged, so nothing was imported." page
game-number-qgr = La partie { $number } de ce fichier est endommagée : rien n’a été importé.

## web/tutor/backup.js

# "This browser has no room for all of the file. Delete some games, and import it again." page
this-browser-7p0 = Ce navigateur manque de place pour le fichier entier. Supprimez des parties, puis importez-le de nouveau.

## web/tutor/board.js

# "may be mistyped" page
may-be-drj = erreur de saisie possible
# "no marks" page
no-marks-1wn = aucune note

## web/tutor/cages.js

# "This cage has no sum, but no digit repeats in it." page
this-cage-hmu = Cette cage n’a pas de somme, mais aucun chiffre ne s’y répète.
# "The cage adds up to {total}." page
the-cage-po9 = La cage totalise { $total }.
# "The cage adds up to {total}, not {sum}." page
the-cage-j7y = La cage totalise { $total }, au lieu de { $sum }.
# "{sum} in {count} {count:cell|cells}: {ways}" page
sum-in-59v = { $sum } en { $count } { $count ->
    [one] case
   *[other] cases
} : { $ways }
# "{rest} left in {count} {count:cell|cells}: {ways}" page
rest-left-d7g = Reste { $rest } en { $count } { $count ->
    [one] case
   *[other] cases
} : { $ways }
# "many combinations" page
many-combinations-v4l = nombreuses combinaisons
# "no combination fits" page
no-combination-0yw = aucune combinaison ne convient

## web/tutor/cell-label.js

# "Row {row}, column {column}" page
row-row-gcu = Ligne { $row }, colonne { $column }
# "box {number}" page
box-number-ay9 = bloc { $number }
# "region {number}" page
region-number-p93 = région { $number }
# "cage at {cell}" page
cage-at-js3 = cage en { $cell }
# "cage of {sum} at {cell}" page
cage-of-ndb = cage de { $sum } en { $cell }
# "{name} of many cells" page
name-of-qrn = { $name } sur de nombreuses cases
# "{name} of {cells}" page
name-of-put = { $name } en { $cells }
# "given {digit}" page
given-digit-wiu = chiffre donné { $digit }
# "empty" page
empty-rz0 = vide
# "marks {digits}" page
marks-digits-m8f = notes { $digits }
# "not {digits}" page
not-digits-18g = pas { $digits }
# "corner marks {digits}" page
corner-marks-p9s = notes en coin { $digits }
# "clashes" page
clashes-n1a = en conflit

## web/tutor/colours.js

# "red" page
red-596 = rouge
# "orange" page
orange-wmn = orange
# "yellow" page
yellow-mpo = jaune
# "green" page
green-1ed = vert
# "turquoise" page
turquoise-n5j = turquoise
# "blue" page
blue-avz = bleu
# "purple" page
purple-kow = violet
# "pink" page
pink-y9n = rose
# "grey" page
grey-fsy = gris

## web/tutor/course-dialog.js

# "Cross-hatching" page
cross-hatching-d8i = Balayage
# "One cell at a time" page
one-cell-rjm = Une case à la fois
# "Lines, boxes and pairs" page
lines-boxes-2l4 = Lignes, colonnes, blocs et paires
# "Fish, wings and rectangles" page
fish-wings-rj6 = Poissons, wings et rectangles
# "Chains and sets" page
chains-and-wi5 = Chaînes et ensembles
# "Forcing chains and nets" page
forcing-chains-vfb = Chaînes forcées et réseaux
# "Cages and the rule of 45" page
cages-and-juu = Cages et règle des 45
# "Arrows, thermometers and other rules" page
arrows-thermometers-7kj = Flèches, thermomètres et autres règles
# "Killer" page
killer-f51 = Killer
# "Variant" page
variant-fke = Variante
# "✓ Learnt" page
learnt-b7j = ✓ Acquis
# "Found {found} of {needed}" page
found-found-eha = Trouvé : { $found } sur { $needed }
# "Read, not yet practised" page
read-not-cmu = Lu, pas encore pratiqué
# "Your last review showed that it would have helped." page
your-last-uw5 = D’après votre dernier bilan, cette technique aurait été utile.
# "Start here, with cross-hatching." page
start-here-vvj = Commencez ici, par le balayage.
# "It comes next on the path." page
it-comes-kmo = C’est la suite du parcours.
# "Next: {technique}" page
next-technique-r81 = Prochaine leçon : { $technique }
# "{chapter} · {learnt} of {count} learnt" page
chapter-learnt-mg7 = { $chapter } · acquis : { $learnt } sur { $count }
# "No lesson has that name." page
no-lesson-lly = Aucune leçon ne porte ce nom.

## web/tutor/course.js

# "Practise" page
practise-1pk = S’exercer
# "There is no exercise." page
there-is-j4c = Il n’y a pas d’exercice.
# "Try again" page
try-again-rct = Réessayer
# "Next lesson" page
next-lesson-5d9 = Leçon suivante
# "✓ Learnt." page
learnt-p78 = ✓ Acquis.
# "Found {found} of {needed} without a hint." page
found-found-wjp = Trouvé sans indice : { $found } sur { $needed }.
# "This browser would not save your progress. Delete some games, or export them, under Games." page
this-browser-53l = Ce navigateur a refusé d’enregistrer votre progression. Supprimez ou exportez des parties dans « Parties ».

## web/tutor/deck.js

# "More help" page
more-help-0s6 = Aide +

## web/tutor/display.js

# "Type the givens in reading order. Skip cell or Space passes a cell, and a comma ends a number." page
type-the-ddg = Saisissez les chiffres donnés dans l’ordre de lecture. « Sauter » ou Espace passe une case, et une virgule termine un nombre.
# "Type the givens in reading order. Pass an empty cell with Skip cell or Space." page
type-the-11b = Saisissez les chiffres donnés dans l’ordre de lecture. Passez une case vide avec « Sauter » ou Espace.
# "Type the givens in reading order. Pass an empty cell with Skip cell, 0 or Space." page
type-the-jh2 = Saisissez les chiffres donnés dans l’ordre de lecture. Passez une case vide avec « Sauter », 0 ou Espace.
# "Practice: {name}" page
practice-name-w5u = Exercice : { $name }
# "You found it. Another gives a new position." page
you-found-f3k = Vous avez trouvé. « Un autre » donne une nouvelle position.
# "Solved in {time}. Well done!" page
solved-in-84q = Grille résolue en { $time }. Bravo !
# "The grid is full, but the digits in red clash." page
the-grid-nky = La grille est complète, mais les chiffres en rouge sont en conflit.
# "Edit the cages" page
edit-the-o61 = Modifier les cages
# "Edit the rules" page
edit-the-uob = Modifier les règles
# "Not now" page
not-now-n8d = Plus tard

## web/tutor/engine.js

# "The server does not answer, so there is no help for now." page
the-server-t7e = Le serveur ne répond pas : l’aide est indisponible pour le moment.

## web/tutor/games-dialog.js

# "They are kept until their room is needed." page
they-are-sbp = Elles sont conservées tant qu’il y a de la place.
# "Deleted games" page
deleted-games-axa = Parties supprimées
# "Times and hints" page
times-and-fox = Temps et indices
# "Export and import" page
export-and-s3h = Exporter et importer
# "Open now" page
open-now-2bm = En cours
# "Delete" page
delete-rci = Supprimer
# "Really delete?" page
really-delete-bv1 = Confirmer ?
# "Restore" page
restore-q2g = Restaurer
# "Added {count} {count:game|games}, and merged the course's progress." page
added-count-hp7 = { $count } { $count ->
    [one] partie ajoutée
   *[other] parties ajoutées
}, et progression du cours fusionnée.
# "Export" page
export-g00 = Exporter
# "Import" page
import-dpx = Importer
# "Your games and progress are kept only in this browser. Importing adds to them, and removes nothing." page
your-games-m2d = Vos parties et votre progression ne sont conservées que dans ce navigateur. L’importation les complète, sans rien supprimer.
# "{level} puzzle of {day}" page
level-puzzle-n51 = Grille du { $day } ({ $level })
# "{count} left" page
count-left-il6 = { $count } à placer
# "Being typed in" page
being-typed-8sz = En cours de saisie
# "Solved" page
solved-518 = Résolu

## web/tutor/help.js

# "Your pencil marks were not checked or used, since some empty cells have none." page
your-pencil-hvw = Vos notes n’ont été ni vérifiées ni utilisées, car certaines cases vides n’en ont pas.
# "There are no moves to review yet." page
there-are-u2y = Il n’y a pas encore de coups à examiner.
# "Of your {count} moves, only {reviewed} that enter digits were reviewed." page
of-your-9nj = Sur vos { $count } coups, le bilan n’en examine que { $reviewed }, qui placent des chiffres.
# "To practise: {techniques}." page
to-practise-puf = À travailler : { $techniques }.
# "Do it" page
do-it-m7a = Jouer
# "Do all" page
do-all-kyg = Tout jouer
# "{count:Take it back|Take them back}" page
count-take-g7e = { $count ->
    [one] L’annuler
   *[other] Les annuler
}
# "{count:Add it|Add them}" page
count-add-shl = { $count ->
    [one] L’ajouter
   *[other] Les ajouter
}

## web/tutor/levels.js

# "Beginner" page
beginner-wj3 = Débutant
# "Easy" page
easy-8g1 = Facile
# "Medium" page
medium-3n9 = Moyen
# "Hard" page
hard-hug = Difficile
# "Expert" page
expert-m75 = Expert
# "Extreme" page
extreme-8xy = Extrême

## web/tutor/new-dialog.js

# "Read it as" page
read-it-jce = Lire comme
# "The text says" page
the-text-y5j = Selon le texte
# "Level" page
level-q7r = Niveau
# "Technique" page
technique-q8w = Technique
# "No such puzzle turned up this time. Try Generate again, or choose an easier one." page
no-such-kkr = Aucune grille de ce genre n’a été trouvée cette fois. Appuyez de nouveau sur « Générer », ou choisissez un niveau plus facile.
# "For a jigsaw, paste its regions after its cells." page
for-a-8xg = Pour un sudoku irrégulier, collez ses régions après ses cases.
# "{count} {count:given|givens}, and {rules} {rules:cage or other rule|cages or other rules}" page
count-count-8us = { $count } { $count ->
    [one] chiffre donné
   *[other] chiffres donnés
}, et { $rules } { $rules ->
    [one] cage ou autre règle
   *[other] cages ou autres règles
}
# "{count} {count:given|givens}: {start}…" page
count-count-j45 = { $count } { $count ->
    [one] chiffre donné
   *[other] chiffres donnés
} : { $start }…
# "Choose one of the first {count}" page
choose-one-o8j = Choisissez parmi les { $count } premières
# "Choose one" page
choose-one-py3 = Choisissez-en une

## web/tutor/notice.js

# "{clause}." page
clause-9n7 = { $clause }.

## web/tutor/offline.js

# "Update" page
update-18a = Mettre à jour
# "A new version is ready." page
a-new-ig2 = Une nouvelle version est prête.

## web/tutor/pencil.js

# "That cell has a digit. Erase it to write marks there." page
that-cell-8cv = Cette case contient un chiffre. Effacez-le pour y écrire des notes.
# "That digit is a given. To change it, see More." page
that-digit-wwe = C’est un chiffre donné. Pour le modifier, allez dans « Plus ».

## web/tutor/photo-corners.js

# "First corner" page
first-corner-vl6 = Premier coin
# "Second corner" page
second-corner-3pb = Deuxième coin
# "Third corner" page
third-corner-8si = Troisième coin
# "Fourth corner" page
fourth-corner-3cp = Quatrième coin

## web/tutor/photo-dialog.js

# "Drag the four handles to the corners of the grid." page
drag-the-4uw = Faites glisser les quatre poignées sur les coins de la grille.
# "Reading the picture…" page
reading-the-v1l = Lecture de l’image…
# "No whole grid was found. Drag the four handles to the corners of the grid." page
no-whole-xjq = Aucune grille entière n’a été trouvée. Faites glisser les quatre poignées sur les coins de la grille.
# "Tap any cell that differs from the picture." page
tap-any-2o2 = Touchez toute case qui diffère de l’image.
# "Check the marked cell." page
check-the-rgq = Vérifiez la case signalée.
# "Check the {count} marked cells." page
check-the-7r3 = Vérifiez les { $count } cases signalées.
# "A cage's outline can be mended in the game, under More." page
a-cage-uoj = Le contour d’une cage peut se corriger en cours de partie, dans « Plus ».
# "Open it anyway" page
open-it-8el = Ouvrir quand même
# "This is not sure: {trouble}." page
this-is-zet = Lecture incertaine : { $trouble }.
# "Like this the puzzle has no solution." page
like-this-237 = Telle quelle, la grille n’a pas de solution.
# "Like this the puzzle has several solutions." page
like-this-896 = Telle quelle, la grille a plusieurs solutions.
# "The puzzle has one solution." page
the-puzzle-g3m = La grille a une solution unique.

## web/tutor/photo-reading.js

# "No picture has been read." page
no-picture-916 = Aucune image n’a été lue.
# "in doubt" page
in-doubt-tyd = lecture incertaine
# "It is mine" page
it-is-oin = De ma main
# "It is a given" page
it-is-v7d = Chiffre donné
# "It is {digit}" page
it-is-a1e = C’est { $digit }
# "It is empty" page
it-is-22d = C’est vide
# "Sum {sum}" page
sum-sum-cb7 = Somme { $sum }
# "It is right" page
it-is-fnb = C’est juste

## web/tutor/puzzle-kinds.js

# "Diagonal" page
diagonal-nxs = Diagonal
# "Windoku" page
windoku-l3a = Windoku
# "Jigsaw" page
jigsaw-3jt = Irrégulier
# "Latin square" page
latin-square-dfo = Carré latin
# "{side}x{side} {name}" page
side-x-75m = { $name } { $side }x{ $side }
# "{side}x{side} Killer" page
side-x-h3m = Killer { $side }x{ $side }
# "{side}x{side} Variant" page
side-x-x2o = Variante { $side }x{ $side }
# "{side}x{side}" page
side-x-qob = { $side }x{ $side }
# "{puzzle} {level}" page
puzzle-level-yyx = { $puzzle } · { $level }

## web/tutor/redraw.js

# "The server does not answer. Your change is kept, and will be drawn when it does." page
the-server-9kn = Le serveur ne répond pas. Votre modification est conservée, et s’affichera dès qu’il répondra.

## web/tutor/results.js

# "Solve a puzzle, and its time shows here." page
solve-a-kb4 = Résolvez une grille, et votre temps s’affichera ici.
# "Puzzle" page
puzzle-mgc = Grille
# "Best time" page
best-time-tpr = Meilleur temps
# "Average time" page
average-time-mrw = Temps moyen
# "Hints a game" page
hints-a-ty6 = Indices par partie

## web/tutor/rule-advice.js

# "{count} {count:cell|cells}. Pick more, or type the sum." page
count-count-m90 = { $count } { $count ->
    [one] case
   *[other] cases
}. Choisissez-en d’autres, ou saisissez la somme.
# "{count} {count:cell that adds|cells that add} up to {sum}." page
count-count-j98 = { $count } { $count ->
    [one] case qui fait
   *[other] cases qui font
} { $sum }.
# "Now pick the cells that add up to {sum}." page
now-pick-e59 = Choisissez maintenant les cases qui font { $sum }.
# "The puzzle has this rule." page
the-puzzle-xaz = Cette règle figure déjà dans la grille.
# "Change its cells or its number, or press Remove." page
change-its-vx2 = Modifiez ses cases ou son nombre, ou appuyez sur « Retirer ».
# "Press Add when it is complete." page
press-add-ucs = Appuyez sur « Créer » quand la règle est complète.
# "{free} {free:cell has|cells have} no cage. The sums make {total} of {wanted}. Tap a cage to change it." page
free-free-r6i = { $free } { $free ->
    [one] case
   *[other] cases
} sans cage. Les sommes font { $total } sur { $wanted }. Touchez une cage pour la modifier.
# "The line jumps from {first} to {second}." page
the-line-t70 = Le tracé saute de { $first } à { $second }.
# "{cell} is in another cage too." page
cell-is-6rh = { $cell } est aussi dans une autre cage.
# "They can make only {most}." page
they-can-hhn = La somme ne peut pas dépasser { $most }.
# "The cage at {cell} cannot make {sum}." page
the-cage-gh4 = La cage en { $cell } ne peut pas totaliser { $sum }.

## web/tutor/rule-editor.js

# "Change cage" page
change-cage-gp3 = Modifier
# "Change" page
change-arp = Modifier
# "Add" page
add-per = Créer
# "Edit: {name}, {first} to {last}" page
edit-name-6g8 = Modifier : { $name }, de { $first } à { $last }

## web/tutor/rule-kinds.js

# "Difference" page
difference-3oq = Différence
# "Drag from the bulb to the tip, or tap the cells in that order." page
drag-from-lvk = Glissez du réservoir au sommet, ou touchez les cases dans cet ordre.
# "Cages" page
cages-frh = Cages
# "Tap the cells of a cage or drag over them, type its sum, and press Add cage." page
tap-the-6q0 = Touchez les cases d’une cage ou glissez dessus, saisissez sa somme, puis appuyez sur « Créer la cage ».
# "Cage" page
cage-q32 = Cage
# "Lines" page
lines-hme = Tracés
# "Drag along the line, or tap its cells in order." page
drag-along-y48 = Glissez le long du tracé, ou touchez ses cases dans l’ordre.
# "Thermometer" page
thermometer-4uy = Thermomètre
# "Slow thermometer" page
slow-thermometer-tra = Thermomètre lent
# "Arrow" page
arrow-b1n = Flèche
# "Drag from the circle to the tip, or tap the cells in that order." page
drag-from-sa6 = Glissez du cercle à la pointe, ou touchez les cases dans cet ordre.
# "Pill arrow" page
pill-arrow-8sd = Flèche à capsule
# "Tap the tens, the units, and then the shaft's cells." page
tap-the-mew = Touchez les dizaines, les unités, puis les cases de la tige.
# "Double arrow" page
double-arrow-2wi = Double flèche
# "Renban" page
renban-87d = Renban
# "Whisper" page
whisper-ytq = Murmure
# "Palindrome" page
palindrome-njy = Palindrome
# "Region-sum line" page
region-sum-c7i = Ligne à sommes égales
# "Between line" page
between-line-glg = Ligne d’encadrement
# "Lockout line" page
lockout-line-9fl = Ligne d’exclusion
# "Zipper" page
zipper-8s6 = Fermeture éclair
# "Entropic line" page
entropic-line-8ub = Ligne entropique
# "Modular line" page
modular-line-i48 = Ligne modulaire
# "Parity line" page
parity-line-zl4 = Ligne de parité
# "Between cells" page
between-cells-jy2 = Entre les cases
# "Tap the two cells, or drag from one to the other." page
tap-the-8bj = Touchez les deux cases, ou glissez de l’une à l’autre.
# "White dot" page
white-dot-efs = Point blanc
# "Black dot" page
black-dot-wo3 = Point noir
# "Ratio" page
ratio-pax = Rapport
# "Inequality" page
inequality-vxt = Inégalité
# "Tap the greater cell, and then the lesser." page
tap-the-3lg = Touchez la case du plus grand chiffre, puis celle du plus petit.
# "Tap two cells that meet only at the circle, and type its digits." page
tap-two-30w = Touchez deux cases qui ne se rejoignent qu’au cercle, puis saisissez ses chiffres.
# "Quadruple" page
quadruple-bfb = Quadruple
# "Marked cells" page
marked-cells-lnf = Cases marquées
# "Tap a cell to mark it, and again to remove the mark." page
tap-a-rrq = Touchez une case pour la marquer, et de nouveau pour retirer la marque.
# "Odd cell" page
odd-cell-r8z = Case impaire
# "Even cell" page
even-cell-gp4 = Case paire
# "Maximum" page
maximum-uda = Maximum
# "Minimum" page
minimum-0jw = Minimum
# "Column index" page
column-index-cnw = Index de colonne
# "Row index" page
row-index-scg = Index de ligne
# "Tap the cells of one shape, and then their twins in the same order." page
tap-the-ukw = Touchez les cases d’une forme, puis leurs jumelles dans le même ordre.
# "Clone" page
clone-fpf = Clone
# "Tap the cells of one part and then of the other, and type how many the first has." page
tap-the-kts = Touchez les cases d’une partie, puis celles de l’autre, et saisissez le nombre de cases de la première.
# "Equal sums" page
equal-sums-er4 = Sommes égales
# "First part" page
first-part-bvi = Première partie
# "Outside the grid" page
outside-the-ase = Hors de la grille
# "Tap the cell beside the clue, and in a corner the next one too. Type the clue." page
tap-the-05c = Touchez la case voisine de l’indice et, dans un coin, la suivante aussi. Saisissez l’indice.
# "Sandwich" page
sandwich-x8h = Sandwich
# "X-sum" page
x-sum-mbg = Somme X
# "Skyscraper clue" page
skyscraper-clue-6xn = Indice de gratte-ciel
# "Number seen" page
number-seen-03z = Visibles
# "Tap the first two cells that the clue points at, and type its sum." page
tap-the-69g = Touchez les deux premières cases que l’indice désigne, puis saisissez sa somme.
# "Little killer" page
little-killer-pzb = Little killer
# "The whole grid" page
the-whole-2cb = Toute la grille
# "This rule is for the whole grid. Press Add." page
this-rule-5cg = Cette règle vaut pour toute la grille. Appuyez sur « Créer ».
# "Anti-knight" page
anti-knight-ipp = Anti-cavalier
# "Anti-king" page
anti-king-g91 = Anti-roi
# "Non-consecutive" page
non-consecutive-0ke = Non consécutif
# "All white dots are given" page
all-white-hpu = Tous les points blancs sont indiqués
# "All black dots are given" page
all-black-ffd = Tous les points noirs sont indiqués
# "Every X and V is given" page
every-x-t31 = Tous les X et les V sont indiqués

## web/tutor/session.js

# "There is no puzzle yet. Choose New." page
there-is-eqi = Il n’y a pas encore de grille. Choisissez « Nouveau ».
# "This browser would not save the game. Delete some under Games, or keep the address." page
this-browser-d6v = Ce navigateur a refusé d’enregistrer la partie. Supprimez-en dans « Parties », ou conservez l’adresse.

## web/tutor/share-dialog.js

# "Copied" page
copied-i7u = Copié

## web/tutor/storage-warning.js

# "This browser has no room for your latest moves or progress, and they will go when this tab closes. Delete some games, or export them, under Games." page
this-browser-kq6 = Ce navigateur n’a plus de place pour vos derniers coups ou votre progression, qui seront perdus à la fermeture de cet onglet. Supprimez ou exportez des parties dans « Parties ».

## web/tutor/suggestions.js

# "Puzzles of the day" page
puzzles-of-3vf = Grilles du jour
# "Needs {technique}, and otherwise only what you have learnt." page
needs-technique-9id = Fait appel à la technique « { $technique } » et, pour le reste, à vos seuls acquis.
# "Needs only what you have learnt." page
needs-only-mhl = Ne fait appel qu’à vos acquis.
# "For me" page
for-me-7u0 = Pour moi
# "✓ {level}" page
level-d9v = ✓ { $level }
# "New in this puzzle: {technique}." page
new-in-55g = Nouveau dans cette grille : { $technique }.
# "No such puzzle turned up this time. Try again." page
no-such-ztw = Aucune grille de ce genre n’a été trouvée cette fois. Réessayez.
# "This puzzle needs only what you have learnt." page
this-puzzle-600 = Cette grille ne fait appel qu’à vos acquis.

## web/tutor/symbols.js

# "{first} to {last}" page
first-to-xul = { $first } à { $last }
