## web/index.html

# "Whydoku" page
whydoku-lz2 = Whydoku
# "Main" page
main-1jo = Menú principal
# "New" page
new-6zz = Nuevo
# "Games" page
games-l9p = Partidas
# "Learn" page
learn-m20 = Curso
# "Share" page
share-tkd = Enviar
# "More" page
more-x5h = Más
# "Board" page
board-cn6 = Tablero
# "Sudoku grid" page
sudoku-grid-le4 = Tablero de sudoku
# "Play" page
play-oas = Jugar
# "Pause" page
pause-ei6 = Pausa
# "Zoom" page
zoom-73c = Zoom
# "More tools" page
more-tools-kh9 = Más herramientas
# "Cancel" page
cancel-cff = Cancelar
# "Corner marks" page
corner-marks-f09 = Notas en las esquinas
# "Corner" page
corner-xts = Esquina
# "Centre marks" page
centre-marks-x30 = Notas en el centro
# "Centre" page
centre-rt9 = Centro
# "Colour" page
colour-6cd = Color
# "Choose a digit, and then tap its cells" page
choose-a-52h = Elige un número y después toca sus casillas
# "Digit first" page
digit-first-1f3 = Fijar número
# "Digits" page
digits-wlq = Números
# "Kind of rule" page
kind-of-vbz = Tipo de regla
# "Erase the last figure" page
erase-the-fdm = Borrar la última cifra
# "Figures" page
figures-fif = Cifras
# "Undo" page
undo-c6s = Deshacer
# "Redo" page
redo-awn = Rehacer
# "Remove" page
remove-azn = Quitar
# "Add cage" page
add-cage-tpy = Añadir
# "Done" page
done-mvt = Listo
# "Erase" page
erase-ece = Borrar
# "Marks" page
marks-mpu = Notas
# "Auto marks" page
auto-marks-5q3 = Notas automáticas
# "Auto" page
auto-jrr = Auto
# "Sums in auto marks" page
sums-in-qgg = Sumas en las notas automáticas
# "Sums" page
sums-a2s = Sumas
# "Hint" page
hint-lqy = Pista
# "What did I get wrong?" page
what-did-u4m = ¿Hay errores?
# "Why this cell?" page
why-this-f36 = Explicar casilla
# "Skip cell" page
skip-cell-r3d = Saltar
# "Digits are written as" page
digits-are-jmj = Los números se escriben como
# "Draw rules" page
draw-rules-1c9 = Dibujar reglas
# "Start solving" page
start-solving-8u2 = Empezar
# "Review this game" page
review-this-wmg = Repasar la partida
# "New puzzle" page
new-puzzle-00c = Nuevo sudoku
# "Another" page
another-x0q = Otro
# "Lesson" page
lesson-m3d = Lección
# "My game" page
my-game-g8l = Mi partida
# "Step" page
step-484 = Paso
# "Close" page
close-oa2 = Cerrar
# "Explanation" page
explanation-pr9 = Explicación
# "Back" page
back-7vg = Atrás
# "Skip the rest of this step" page
skip-the-1ma = Saltar el resto de este paso
# "Skip" page
skip-nje = Saltar
# "Next" page
next-13a = Siguiente
# "Take a photo" page
take-a-ibu = Tomar una foto
# "Choose a picture" page
choose-a-af8 = Elegir una imagen
# "Or paste or drop a photo or a screenshot anywhere on the page." page
or-paste-fa3 = También puedes pegar o soltar una foto o una captura de pantalla en cualquier parte de la página.
# "Make one" page
make-one-81u = Crear un sudoku
# "Size" page
size-pcy = Tamaño
# "Shape" page
shape-rx2 = Tipo
# "Level or technique" page
level-or-tdw = Nivel o técnica
# "Generate" page
generate-3kk = Generar
# "From a newspaper or a book" page
from-a-vw0 = De un periódico o un libro
# "Type one in" page
type-one-5fw = Copiar a mano
# "Paste a jigsaw: its cells, and then its regions." page
paste-a-v2t = Pega un sudoku irregular: sus casillas y después sus regiones.
# "Or paste one" page
or-paste-4a1 = O pégalo como texto
# "81 digits, a grid, pencil marks, or a link from another site" page
digits-a-vf9 = 81 números, un tablero, candidatos o un enlace de otro sitio
# "Symbols" page
symbols-rd7 = Símbolos
# "Recognise them" page
recognise-them-5v4 = Detectar
# "Numbers" page
numbers-ev3 = Números
# "Open" page
open-m92 = Abrir
# "Your picture" page
your-picture-hcn = Tu imagen
# "It also has" page
it-also-szg = Además tiene
# "no other rule" page
no-other-rwm = nada más
# "two diagonals" page
two-diagonals-il0 = dos diagonales
# "four windows" page
four-windows-9qu = cuatro ventanas
# "The grid in your picture" page
the-grid-hdj = El tablero de tu imagen
# "The grid as it was read" page
the-grid-x9d = El tablero tal como se ha leído
# "The selected cell, enlarged" page
the-selected-m3q = La casilla seleccionada, ampliada
# "Sum" page
sum-1ju = Suma
# "Correct the digit" page
correct-the-0hl = Corregir el número
# "Empty" page
empty-jhn = Vaciar
# "Corners" page
corners-2et = Esquinas
# "Read this grid" page
read-this-2yv = Leer este tablero
# "Paused" page
paused-kpf = En pausa
# "Resume" page
resume-zas = Continuar
# "Your games" page
your-games-mqp = Tus partidas
# "Search the lessons" page
search-the-s0g = Buscar en las lecciones
# "A link to this position" page
a-link-bmb = Un enlace a esta posición
# "Copy link" page
copy-link-dz1 = Copiar enlace
# "This link opens only on this machine. To send the position, use its code." page
this-link-86a = Este enlace solo funciona en este dispositivo. Para enviar la posición, usa el código.
# "Its code" page
its-code-3wo = Código de la posición
# "Copy code" page
copy-code-asg = Copiar código
# "Any whydoku reads it: paste it under New, or give it to the program." page
any-whydoku-msb = El código abre esta posición dondequiera que se use whydoku: pégalo en «Nuevo» o pásaselo al programa.
# "Save" page
save-hn8 = Guardar
# "PDF with a worked solution" page
pdf-with-kil = PDF con la solución explicada
# "Trace as JSON" page
trace-as-t3t = Pasos en JSON
# "Short solution" page
short-solution-xfw = Solución abreviada
# "Full solution" page
full-solution-ggo = Solución completa
# "Review my moves" page
review-my-43p = Repasar mis jugadas
# "Edit the givens" page
edit-the-1kw = Editar los números iniciales
# "Draw cages and other rules" page
draw-cages-njl = Dibujar jaulas y otras reglas
# "Play this puzzle afresh" page
play-this-tu2 = Empezar este sudoku de nuevo
# "Language" page
language-kdp = Idioma
# "That language could not be fetched. Try again when there is a connection." page
that-language-3z6 = No se ha podido descargar ese idioma. Vuelve a intentarlo cuando haya conexión.
# "Marks switches the digits to pencil marks. Auto shows every candidate, and then a mark's digit strikes it out. In a killer, Sums makes Auto leave out the digits that are in no combination of their cage. Hints rely on your marks once every empty cell has some." page
marks-switches-05f = Con «Notas», los números se anotan como candidatos. «Auto» muestra todos los candidatos; para tachar uno, anota ese número. En un killer, «Sumas» hace que «Auto» omita los números que no están en ninguna combinación de su jaula. Las pistas se basan en tus notas en cuanto todas las casillas vacías tienen alguna.
# "The pencil beside the clock shows more tools. Centre writes the same marks as Marks, in the middle of the cell. Corner marks and colours are yours alone: hints do not read them, and links do not carry them. With Digit first, choose a digit and then tap its cells." page
the-pencil-116 = El lápiz junto al reloj muestra más herramientas. «Centro» escribe las mismas notas que «Notas», en medio de la casilla. Las notas en las esquinas y los colores son solo para ti: las pistas no los leen y los enlaces no los incluyen. Con «Fijar número», elige un número y después toca sus casillas.
# "Drag over cells to select several. If they see each other, a digit goes in as a mark. Pinch the grid to zoom, and then drag to move it." page
drag-over-6tx = Arrastra sobre las casillas para seleccionar varias. Si se ven entre sí, el número se escribe como nota. Pellizca el tablero para ampliarlo, y después arrástralo para moverlo.
# "Keys" page
keys-qb7 = Teclas
# "Arrows" page
arrows-48u = Flechas
# "move; with Shift, select several cells" page
move-with-7ej = mueven la selección; con Mayús, seleccionan varias casillas
# "A digit" page
a-digit-qgx = Un número
# "enters it; with Shift, marks it" page
enters-it-sch = lo escribe; con Mayús, lo anota
# "Space" page
space-66j = Espacio
# "switches between digits and marks" page
switches-between-3d0 = alterna entre números y notas
# "switch to corner marks, centre marks and colours, unless the letter is a digit" page
switch-to-8qv = pasan a las notas en las esquinas, las notas en el centro y los colores, salvo que la letra sea un número del tablero
# "pauses" page
pauses-n16 = pone en pausa
# "zooms in and out" page
zooms-in-w19 = amplía y reduce
# "switches Auto" page
switches-auto-ttw = activa o desactiva «Auto»
# "Delete, Backspace" page
delete-backspace-uwx = Supr, Retroceso
# "erase" page
erase-e4i = borran
# "Ctrl+Z, Ctrl+Y" page
ctrl-z-dge = Ctrl+Z, Ctrl+Y
# "undo and redo" page
undo-and-7na = deshacen y rehacen
# "gives a hint" page
gives-a-kra = da una pista
# "looks for mistakes" page
looks-for-2e5 = busca errores
# "0, Space" page
space-8td = 0, Espacio
# "skip a cell, while you type the givens; Enter starts solving" page
skip-a-hm1 = saltan una casilla mientras escribes los números iniciales; con Intro empiezas a resolver
# "Space, Enter" page
space-enter-icq = Espacio, Intro
# "pick a cell and add the rule, while you draw rules" page
pick-a-qec = eligen una casilla y añaden la regla mientras dibujas reglas
# "go through an explanation; with Shift, by whole steps" page
go-through-93r = recorren una explicación; con Mayús, por pasos enteros
# "open and close a lemma" page
open-and-0ht = abren y cierran un razonamiento auxiliar
# "Escape" page
escape-jzm = Esc
# "closes" page
closes-5gx = cierra

## web/shared/say.js

# ", " page
sign-y0s = { ", " }
# "; " page
sign-vq8 = { "; " }
# " " page
sign-40d = { " " }
# "Fold the steps that are not needed" page
fold-the-eel = Ocultar los pasos prescindibles
# "Unfold the steps that are not needed" page
unfold-the-zjv = Mostrar los pasos prescindibles

## web/static/workers.js

# "The engine could not be loaded." page
the-engine-3ms = No se ha podido cargar el motor.

## web/tutor/app.js

# "Thinking…" page
thinking-86o = Pensando…
# "Getting it ready…" page
getting-it-245 = Preparándolo…

## web/tutor/backup-check.js

# "That is not a whole file of exported games. To open a puzzle, paste it under New." page
that-is-3pj = Eso no es un archivo completo de partidas exportadas. Para abrir un sudoku, pégalo en «Nuevo».
# "That file is from a newer whydoku. Update this one first." page
that-file-t6q = Ese archivo es de una versión más reciente de whydoku. Actualiza primero la tuya.
# "That file is damaged, so nothing was imported." page
that-file-y5b = Ese archivo está dañado, así que no se ha importado nada.
# "Game {number} of that file is damaged, so nothing was imported." page
game-number-qgr = La partida { $number } de ese archivo está dañada, así que no se ha importado nada.

## web/tutor/backup.js

# "This browser has no room for all of the file. Delete some games, and import it again." page
this-browser-7p0 = En este navegador no cabe todo el archivo. Elimina algunas partidas y vuelve a importarlo.

## web/tutor/board.js

# "may be mistyped" page
may-be-drj = puede estar mal escrito
# "no marks" page
no-marks-1wn = sin notas

## web/tutor/cages.js

# "This cage has no sum, but no digit repeats in it." page
this-cage-hmu = Esta jaula no tiene suma, pero en ella no se repite ningún número.
# "The cage adds up to {total}." page
the-cage-po9 = La jaula suma { $total }.
# "The cage adds up to {total}, not {sum}." page
the-cage-j7y = La jaula suma { $total }, y no { $sum }.
# "{sum} in {count} {count:cell|cells}: {ways}" page
sum-in-59v = { $sum } en { $count } { $count ->
    [one] casilla
   *[other] casillas
}: { $ways }
# "{rest} left in {count} {count:cell|cells}: {ways}" page
rest-left-d7g = Falta sumar { $rest } en { $count } { $count ->
    [one] casilla
   *[other] casillas
}: { $ways }
# "many combinations" page
many-combinations-v4l = muchas combinaciones
# "no combination fits" page
no-combination-0yw = no encaja ninguna combinación

## web/tutor/cell-label.js

# "Row {row}, column {column}" page
row-row-gcu = Fila { $row }, columna { $column }
# "box {number}" page
box-number-ay9 = caja { $number }
# "region {number}" page
region-number-p93 = región { $number }
# "cage at {cell}" page
cage-at-js3 = jaula de { $cell }
# "cage of {sum} at {cell}" page
cage-of-ndb = jaula de suma { $sum } de { $cell }
# "{name} of many cells" page
name-of-qrn = { $name } de muchas casillas
# "{name} of {cells}" page
name-of-put = { $name } de { $cells }
# "given {digit}" page
given-digit-wiu = número inicial { $digit }
# "empty" page
empty-rz0 = vacía
# "marks {digits}" page
marks-digits-m8f = notas { $digits }
# "not {digits}" page
not-digits-18g = tachados { $digits }
# "corner marks {digits}" page
corner-marks-p9s = notas en las esquinas { $digits }
# "clashes" page
clashes-n1a = en conflicto

## web/tutor/colours.js

# "red" page
red-596 = rojo
# "orange" page
orange-wmn = naranja
# "yellow" page
yellow-mpo = amarillo
# "green" page
green-1ed = verde
# "turquoise" page
turquoise-n5j = turquesa
# "blue" page
blue-avz = azul
# "purple" page
purple-kow = morado
# "pink" page
pink-y9n = rosa
# "grey" page
grey-fsy = gris

## web/tutor/course-dialog.js

# "Cross-hatching" page
cross-hatching-d8i = Barrido de filas y columnas
# "One cell at a time" page
one-cell-rjm = Casilla a casilla
# "Lines, boxes and pairs" page
lines-boxes-2l4 = Líneas, cajas y pares
# "Fish, wings and rectangles" page
fish-wings-rj6 = Peces, wings y rectángulos
# "Chains and sets" page
chains-and-wi5 = Cadenas y conjuntos
# "Forcing chains and nets" page
forcing-chains-vfb = Cadenas y redes forzadas
# "Cages and the rule of 45" page
cages-and-juu = Jaulas y la regla del 45
# "Arrows, thermometers and other rules" page
arrows-thermometers-7kj = Flechas, termómetros y otras reglas
# "Killer" page
killer-f51 = Killer
# "Variant" page
variant-fke = Variantes
# "✓ Learnt" page
learnt-b7j = ✓ Aprendida
# "Found {found} of {needed}" page
found-found-eha = Aciertos: { $found } de { $needed }
# "Read, not yet practised" page
read-not-cmu = Leída, aún sin practicar
# "Your last review showed that it would have helped." page
your-last-uw5 = Según tu último repaso, esta técnica te habría ayudado.
# "Start here, with cross-hatching." page
start-here-vvj = Empieza aquí, con el barrido de filas y columnas.
# "It comes next on the path." page
it-comes-kmo = Es la siguiente del curso.
# "Next: {technique}" page
next-technique-r81 = Siguiente: { $technique }
# "{chapter} · {learnt} of {count} learnt" page
chapter-learnt-mg7 = { $chapter } · aprendidas: { $learnt } de { $count }
# "No lesson has that name." page
no-lesson-lly = Ninguna lección se llama así.

## web/tutor/course.js

# "Practise" page
practise-1pk = Practicar
# "There is no exercise." page
there-is-j4c = No hay ningún ejercicio.
# "Try again" page
try-again-rct = Reintentar
# "Next lesson" page
next-lesson-5d9 = Siguiente lección
# "✓ Learnt." page
learnt-p78 = ✓ Técnica aprendida.
# "Found {found} of {needed} without a hint." page
found-found-wjp = Aciertos sin pistas: { $found } de { $needed }.
# "This browser would not save your progress. Delete some games, or export them, under Games." page
this-browser-53l = Este navegador no ha podido guardar tu progreso. Elimina algunas partidas, o expórtalas, en «Partidas».

## web/tutor/deck.js

# "More help" page
more-help-0s6 = Más ayuda

## web/tutor/display.js

# "Type the givens in reading order. Skip cell or Space passes a cell, and a comma ends a number." page
type-the-ddg = Escribe los números iniciales en orden de lectura. Con «Saltar» o Espacio pasas una casilla, y con una coma terminas un número.
# "Type the givens in reading order. Pass an empty cell with Skip cell or Space." page
type-the-11b = Escribe los números iniciales en orden de lectura. Pasa las casillas vacías con «Saltar» o Espacio.
# "Type the givens in reading order. Pass an empty cell with Skip cell, 0 or Space." page
type-the-jh2 = Escribe los números iniciales en orden de lectura. Pasa las casillas vacías con «Saltar», 0 o Espacio.
# "Practice: {name}" page
practice-name-w5u = Práctica: { $name }
# "You found it. Another gives a new position." page
you-found-f3k = Lo has encontrado. Pulsa «Otro» para ver una posición nueva.
# "Solved in {time}. Well done!" page
solved-in-84q = Resuelto en { $time }. ¡Muy bien!
# "The grid is full, but the digits in red clash." page
the-grid-nky = El tablero está lleno, pero los números en rojo están en conflicto.
# "Edit the cages" page
edit-the-o61 = Editar las jaulas
# "Edit the rules" page
edit-the-uob = Editar las reglas
# "Not now" page
not-now-n8d = Ahora no

## web/tutor/engine.js

# "The server does not answer, so there is no help for now." page
the-server-t7e = El servidor no responde, así que de momento no hay ayuda.

## web/tutor/games-dialog.js

# "They are kept until their room is needed." page
they-are-sbp = Se conservan hasta que haga falta su espacio.
# "Deleted games" page
deleted-games-axa = Partidas eliminadas
# "Times and hints" page
times-and-fox = Tiempos y pistas
# "Export and import" page
export-and-s3h = Exportar e importar
# "Open now" page
open-now-2bm = Abierta ahora
# "Delete" page
delete-rci = Eliminar
# "Really delete?" page
really-delete-bv1 = ¿Eliminarla?
# "Restore" page
restore-q2g = Recuperar
# "Added {count} {count:game|games}, and merged the course's progress." page
added-count-hp7 = Se { $count ->
    [one] ha añadido { $count } partida
   *[other] han añadido { $count } partidas
} y se ha combinado el progreso del curso.
# "Export" page
export-g00 = Exportar
# "Import" page
import-dpx = Importar
# "Your games and progress are kept only in this browser. Importing adds to them, and removes nothing." page
your-games-m2d = Tus partidas y tu progreso solo se guardan en este navegador. Al importar se añade lo nuevo y no se quita nada.
# "{level} puzzle of {day}" page
level-puzzle-n51 = Sudoku del { $day }: { $level }
# "{count} left" page
count-left-il6 = { $count ->
    [one] Falta { $count } casilla
   *[other] Faltan { $count } casillas
}
# "Being typed in" page
being-typed-8sz = A medio escribir
# "Solved" page
solved-518 = Resuelto

## web/tutor/help.js

# "Your pencil marks were not checked or used, since some empty cells have none." page
your-pencil-hvw = Tus notas no se han comprobado ni usado, porque algunas casillas vacías no tienen ninguna.
# "There are no moves to review yet." page
there-are-u2y = Todavía no hay jugadas que repasar.
# "Of your {count} moves, only {reviewed} that enter digits were reviewed." page
of-your-9nj = De tus { $count } jugadas, solo se { $reviewed ->
    [one] ha repasado { $reviewed } que coloca un número
   *[other] han repasado { $reviewed } que colocan números
}.
# "To practise: {techniques}." page
to-practise-puf = Para practicar: { $techniques }.
# "Do it" page
do-it-m7a = Aplicar
# "Do all" page
do-all-kyg = Todo
# "{count:Take it back|Take them back}" page
count-take-g7e = Corregir
# "{count:Add it|Add them}" page
count-add-shl = Añadir

## web/tutor/levels.js

# "Beginner" page
beginner-wj3 = Principiante
# "Easy" page
easy-8g1 = Fácil
# "Medium" page
medium-3n9 = Medio
# "Hard" page
hard-hug = Difícil
# "Expert" page
expert-m75 = Experto
# "Extreme" page
extreme-8xy = Extremo

## web/tutor/new-dialog.js

# "Read it as" page
read-it-jce = Leer como
# "The text says" page
the-text-y5j = Según el texto
# "Level" page
level-q7r = Nivel
# "Technique" page
technique-q8w = Técnica
# "No such puzzle turned up this time. Try Generate again, or choose an easier one." page
no-such-kkr = Esta vez no ha salido ningún sudoku así. Pulsa «Generar» otra vez o elige uno más fácil.
# "For a jigsaw, paste its regions after its cells." page
for-a-8xg = Si es un sudoku irregular, pega sus regiones después de sus casillas.
# "{count} {count:given|givens}, and {rules} {rules:cage or other rule|cages or other rules}" page
count-count-8us = { $count } { $count ->
    [one] número inicial
   *[other] números iniciales
} y { $rules } { $rules ->
    [one] jaula u otra regla
   *[other] jaulas u otras reglas
}
# "{count} {count:given|givens}: {start}…" page
count-count-j45 = { $count } { $count ->
    [one] número inicial
   *[other] números iniciales
}: { $start }…
# "Choose one of the first {count}" page
choose-one-o8j = Elige uno de los { $count } primeros
# "Choose one" page
choose-one-py3 = Elige uno

## web/tutor/notice.js

# "{clause}." page
clause-9n7 = { $clause }.

## web/tutor/offline.js

# "Update" page
update-18a = Actualizar
# "A new version is ready." page
a-new-ig2 = Hay una versión nueva lista.

## web/tutor/pencil.js

# "That cell has a digit. Erase it to write marks there." page
that-cell-8cv = Esa casilla tiene un número. Bórralo para escribir notas en ella.
# "That digit is a given. To change it, see More." page
that-digit-wwe = Ese es un número inicial. Para cambiarlo, ve a «Más».

## web/tutor/photo-corners.js

# "First corner" page
first-corner-vl6 = Primera esquina
# "Second corner" page
second-corner-3pb = Segunda esquina
# "Third corner" page
third-corner-8si = Tercera esquina
# "Fourth corner" page
fourth-corner-3cp = Cuarta esquina

## web/tutor/photo-dialog.js

# "Drag the four handles to the corners of the grid." page
drag-the-4uw = Arrastra los cuatro puntos hasta las esquinas del tablero.
# "Reading the picture…" page
reading-the-v1l = Leyendo la imagen…
# "No whole grid was found. Drag the four handles to the corners of the grid." page
no-whole-xjq = No se ha encontrado ningún tablero entero. Arrastra los cuatro puntos hasta las esquinas del tablero.
# "Tap any cell that differs from the picture." page
tap-any-2o2 = Toca cualquier casilla que no coincida con la imagen.
# "Check the marked cell." page
check-the-rgq = Comprueba la casilla señalada.
# "Check the {count} marked cells." page
check-the-7r3 = Comprueba las { $count } casillas señaladas.
# "A cage's outline can be mended in the game, under More." page
a-cage-uoj = El contorno de una jaula se puede corregir durante la partida, en «Más».
# "Open it anyway" page
open-it-8el = Abrir igualmente
# "This is not sure: {trouble}." page
this-is-zet = La lectura no es segura: { $trouble }.
# "Like this the puzzle has no solution." page
like-this-237 = Así, el sudoku no tiene solución.
# "Like this the puzzle has several solutions." page
like-this-896 = Así, el sudoku tiene varias soluciones.
# "The puzzle has one solution." page
the-puzzle-g3m = El sudoku tiene solución única.

## web/tutor/photo-reading.js

# "No picture has been read." page
no-picture-916 = No se ha leído ninguna imagen.
# "in doubt" page
in-doubt-tyd = dudosa
# "It is mine" page
it-is-oin = Es mío
# "It is a given" page
it-is-v7d = Es inicial
# "It is {digit}" page
it-is-a1e = Es { $digit }
# "It is empty" page
it-is-22d = Está vacía
# "Sum {sum}" page
sum-sum-cb7 = Suma { $sum }
# "It is right" page
it-is-fnb = Está bien

## web/tutor/puzzle-kinds.js

# "Diagonal" page
diagonal-nxs = Diagonal
# "Windoku" page
windoku-l3a = Windoku
# "Jigsaw" page
jigsaw-3jt = Irregular
# "Latin square" page
latin-square-dfo = Cuadrado latino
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
the-server-9kn = El servidor no responde. Tu cambio se conserva, y se dibujará cuando responda.

## web/tutor/results.js

# "Solve a puzzle, and its time shows here." page
solve-a-kb4 = Resuelve un sudoku y su tiempo aparecerá aquí.
# "Puzzle" page
puzzle-mgc = Sudoku
# "Best time" page
best-time-tpr = Mejor tiempo
# "Average time" page
average-time-mrw = Tiempo medio
# "Hints a game" page
hints-a-ty6 = Pistas por partida

## web/tutor/rule-advice.js

# "{count} {count:cell|cells}. Pick more, or type the sum." page
count-count-m90 = { $count } { $count ->
    [one] casilla
   *[other] casillas
}. Elige más o escribe la suma.
# "{count} {count:cell that adds|cells that add} up to {sum}." page
count-count-j98 = { $count } { $count ->
    [one] casilla que suma
   *[other] casillas que suman
} { $sum }.
# "Now pick the cells that add up to {sum}." page
now-pick-e59 = Ahora elige las casillas que suman { $sum }.
# "The puzzle has this rule." page
the-puzzle-xaz = El sudoku ya tiene esta regla.
# "Change its cells or its number, or press Remove." page
change-its-vx2 = Cambia sus casillas o su número, o pulsa «Quitar».
# "Press Add when it is complete." page
press-add-ucs = Pulsa «Añadir» cuando esté completa.
# "{free} {free:cell has|cells have} no cage. The sums make {total} of {wanted}. Tap a cage to change it." page
free-free-r6i = { $free } { $free ->
    [one] casilla no tiene
   *[other] casillas no tienen
} jaula. Las sumas dan { $total } de { $wanted }. Toca una jaula para cambiarla.
# "The line jumps from {first} to {second}." page
the-line-t70 = La línea salta de { $first } a { $second }.
# "{cell} is in another cage too." page
cell-is-6rh = { $cell } está también en otra jaula.
# "They can make only {most}." page
they-can-hhn = Como mucho pueden sumar { $most }.
# "The cage at {cell} cannot make {sum}." page
the-cage-gh4 = La jaula de { $cell } no puede sumar { $sum }.

## web/tutor/rule-editor.js

# "Change cage" page
change-cage-gp3 = Cambiar
# "Change" page
change-arp = Cambiar
# "Add" page
add-per = Añadir
# "Edit: {name}, {first} to {last}" page
edit-name-6g8 = Editar: { $name }, de { $first } a { $last }

## web/tutor/rule-kinds.js

# "Difference" page
difference-3oq = Diferencia
# "Drag from the bulb to the tip, or tap the cells in that order." page
drag-from-lvk = Arrastra desde el bulbo hasta la punta, o toca las casillas en ese orden.
# "Cages" page
cages-frh = Jaulas
# "Tap the cells of a cage or drag over them, type its sum, and press Add cage." page
tap-the-6q0 = Toca las casillas de una jaula o arrastra sobre ellas, escribe su suma y pulsa «Añadir».
# "Cage" page
cage-q32 = Jaula
# "Lines" page
lines-hme = Líneas
# "Drag along the line, or tap its cells in order." page
drag-along-y48 = Arrastra a lo largo de la línea, o toca sus casillas en orden.
# "Thermometer" page
thermometer-4uy = Termómetro
# "Slow thermometer" page
slow-thermometer-tra = Termómetro lento
# "Arrow" page
arrow-b1n = Flecha
# "Drag from the circle to the tip, or tap the cells in that order." page
drag-from-sa6 = Arrastra desde el círculo hasta la punta, o toca las casillas en ese orden.
# "Pill arrow" page
pill-arrow-8sd = Flecha con óvalo
# "Tap the tens, the units, and then the shaft's cells." page
tap-the-mew = Toca las decenas, las unidades y después las casillas del cuerpo.
# "Double arrow" page
double-arrow-2wi = Flecha doble
# "Renban" page
renban-87d = Renban
# "Whisper" page
whisper-ytq = Línea de susurros
# "Palindrome" page
palindrome-njy = Palíndromo
# "Region-sum line" page
region-sum-c7i = Línea de suma por regiones
# "Between line" page
between-line-glg = Línea de intermedios
# "Lockout line" page
lockout-line-9fl = Línea de exclusión
# "Zipper" page
zipper-8s6 = Cremallera
# "Entropic line" page
entropic-line-8ub = Línea entrópica
# "Modular line" page
modular-line-i48 = Línea modular
# "Parity line" page
parity-line-zl4 = Línea de paridad
# "Between cells" page
between-cells-jy2 = Entre casillas
# "Tap the two cells, or drag from one to the other." page
tap-the-8bj = Toca las dos casillas, o arrastra de una a otra.
# "White dot" page
white-dot-efs = Punto blanco
# "Black dot" page
black-dot-wo3 = Punto negro
# "Ratio" page
ratio-pax = Razón
# "Inequality" page
inequality-vxt = Desigualdad
# "Tap the greater cell, and then the lesser." page
tap-the-3lg = Toca la casilla mayor y después la menor.
# "Tap two cells that meet only at the circle, and type its digits." page
tap-two-30w = Toca dos casillas que solo se junten en el círculo, y escribe los números de este.
# "Quadruple" page
quadruple-bfb = Cuádruple
# "Marked cells" page
marked-cells-lnf = Casillas señaladas
# "Tap a cell to mark it, and again to remove the mark." page
tap-a-rrq = Toca una casilla para señalarla, y otra vez para quitar la señal.
# "Odd cell" page
odd-cell-r8z = Casilla impar
# "Even cell" page
even-cell-gp4 = Casilla par
# "Maximum" page
maximum-uda = Máximo
# "Minimum" page
minimum-0jw = Mínimo
# "Column index" page
column-index-cnw = Índice de columna
# "Row index" page
row-index-scg = Índice de fila
# "Tap the cells of one shape, and then their twins in the same order." page
tap-the-ukw = Toca las casillas de una figura, y después sus gemelas en el mismo orden.
# "Clone" page
clone-fpf = Clon
# "Tap the cells of one part and then of the other, and type how many the first has." page
tap-the-kts = Toca las casillas de una parte y después las de la otra, y escribe cuántas tiene la primera.
# "Equal sums" page
equal-sums-er4 = Sumas iguales
# "First part" page
first-part-bvi = Primera parte
# "Outside the grid" page
outside-the-ase = Fuera del tablero
# "Tap the cell beside the clue, and in a corner the next one too. Type the clue." page
tap-the-05c = Toca la casilla junto a la pista y, si es una esquina, también la siguiente. Escribe la pista.
# "Sandwich" page
sandwich-x8h = Sándwich
# "X-sum" page
x-sum-mbg = Suma X
# "Skyscraper clue" page
skyscraper-clue-6xn = Pista de rascacielos
# "Number seen" page
number-seen-03z = Visibles
# "Tap the first two cells that the clue points at, and type its sum." page
tap-the-69g = Toca las dos primeras casillas a las que apunta la pista, y escribe su suma.
# "Little killer" page
little-killer-pzb = Little killer
# "The whole grid" page
the-whole-2cb = Todo el tablero
# "This rule is for the whole grid. Press Add." page
this-rule-5cg = Esta regla es para todo el tablero. Pulsa «Añadir».
# "Anti-knight" page
anti-knight-ipp = Anticaballo
# "Anti-king" page
anti-king-g91 = Antirrey
# "Non-consecutive" page
non-consecutive-0ke = No consecutivos
# "All white dots are given" page
all-white-hpu = Se muestran todos los puntos blancos
# "All black dots are given" page
all-black-ffd = Se muestran todos los puntos negros
# "Every X and V is given" page
every-x-t31 = Se muestran todas las X y V

## web/tutor/session.js

# "There is no puzzle yet. Choose New." page
there-is-eqi = Todavía no hay ningún sudoku. Pulsa «Nuevo».
# "This browser would not save the game. Delete some under Games, or keep the address." page
this-browser-d6v = Este navegador no ha podido guardar la partida. Elimina algunas en «Partidas», o guarda la dirección.

## web/tutor/share-dialog.js

# "Copied" page
copied-i7u = Copiado

## web/tutor/storage-warning.js

# "This browser has no room for your latest moves or progress, and they will go when this tab closes. Delete some games, or export them, under Games." page
this-browser-kq6 = En este navegador no caben tus últimas jugadas o tu progreso, y se perderán al cerrar esta pestaña. Elimina algunas partidas, o expórtalas, en «Partidas».

## web/tutor/suggestions.js

# "Puzzles of the day" page
puzzles-of-3vf = Sudokus del día
# "Needs {technique}, and otherwise only what you have learnt." page
needs-technique-9id = Requiere la técnica «{ $technique }»; todo lo demás ya lo has aprendido.
# "Needs only what you have learnt." page
needs-only-mhl = Solo requiere técnicas que ya has aprendido.
# "For me" page
for-me-7u0 = Para mí
# "✓ {level}" page
level-d9v = ✓ { $level }
# "New in this puzzle: {technique}." page
new-in-55g = Novedad en este sudoku: «{ $technique }».
# "No such puzzle turned up this time. Try again." page
no-such-ztw = Esta vez no ha salido ningún sudoku así. Inténtalo de nuevo.
# "This puzzle needs only what you have learnt." page
this-puzzle-600 = Este sudoku solo requiere técnicas que ya has aprendido.

## web/tutor/symbols.js

# "{first} to {last}" page
first-to-xul = De { $first } a { $last }
