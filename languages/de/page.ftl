## web/index.html

# "Whydoku" page
whydoku-lz2 = Whydoku
# "Main" page
main-1jo = Hauptmenü
# "New" page
new-6zz = Neu
# "Games" page
games-l9p = Spiele
# "Learn" page
learn-m20 = Lernen
# "Share" page
share-tkd = Teilen
# "More" page
more-x5h = Mehr
# "Board" page
board-cn6 = Spielfeld
# "Sudoku grid" page
sudoku-grid-le4 = Sudoku-Gitter
# "Play" page
play-oas = Spielen
# "Pause" page
pause-ei6 = Pause
# "Zoom" page
zoom-73c = Zoom
# "More tools" page
more-tools-kh9 = Weitere Werkzeuge
# "Cancel" page
cancel-cff = Abbrechen
# "Corner marks" page
corner-marks-f09 = Ecknotizen
# "Corner" page
corner-xts = Ecke
# "Centre marks" page
centre-marks-x30 = Notizen in der Mitte
# "Centre" page
centre-rt9 = Mitte
# "Colour" page
colour-6cd = Farbe
# "Choose a digit, and then tap its cells" page
choose-a-52h = Wähle eine Ziffer und tippe dann auf ihre Felder
# "Digit first" page
digit-first-1f3 = Ziffer zuerst
# "Digits" page
digits-wlq = Ziffern
# "Kind of rule" page
kind-of-vbz = Art der Regel
# "Erase the last figure" page
erase-the-fdm = Letzte Ziffer löschen
# "Figures" page
figures-fif = Zifferntasten
# "Undo" page
undo-c6s = Rückgängig
# "Redo" page
redo-awn = Vor
# "Remove" page
remove-azn = Entfernen
# "Add cage" page
add-cage-tpy = Setzen
# "Done" page
done-mvt = Fertig
# "Erase" page
erase-ece = Löschen
# "Marks" page
marks-mpu = Notizen
# "Auto marks" page
auto-marks-5q3 = Auto-Notizen
# "Auto" page
auto-jrr = Auto
# "Sums in auto marks" page
sums-in-qgg = Summen in den Auto-Notizen
# "Sums" page
sums-a2s = Summen
# "Hint" page
hint-lqy = Tipp
# "What did I get wrong?" page
what-did-u4m = Was ist falsch?
# "Why this cell?" page
why-this-f36 = Warum dieses Feld?
# "Skip cell" page
skip-cell-r3d = Auslassen
# "Digits are written as" page
digits-are-jmj = Schreibweise der Ziffern
# "Draw rules" page
draw-rules-1c9 = Regeln zeichnen
# "Start solving" page
start-solving-8u2 = Loslegen
# "Review this game" page
review-this-wmg = Spiel auswerten
# "New puzzle" page
new-puzzle-00c = Neues Rätsel
# "Another" page
another-x0q = Noch eine
# "Lesson" page
lesson-m3d = Lektion
# "My game" page
my-game-g8l = Mein Spiel
# "Step" page
step-484 = Schritt
# "Close" page
close-oa2 = Schließen
# "Explanation" page
explanation-pr9 = Erklärung
# "Back" page
back-7vg = Zurück
# "Skip the rest of this step" page
skip-the-1ma = Den Rest dieses Schritts überspringen
# "Skip" page
skip-nje = Skip
# "Next" page
next-13a = Weiter
# "Take a photo" page
take-a-ibu = Foto aufnehmen
# "Choose a picture" page
choose-a-af8 = Bild wählen
# "Or paste or drop a photo or a screenshot anywhere on the page." page
or-paste-fa3 = Du kannst ein Foto oder einen Screenshot auch irgendwo auf der Seite einfügen oder ablegen.
# "Make one" page
make-one-81u = Rätsel erzeugen
# "Size" page
size-pcy = Größe
# "Shape" page
shape-rx2 = Art
# "Level or technique" page
level-or-tdw = Stufe oder Technik
# "Generate" page
generate-3kk = Erzeugen
# "From a newspaper or a book" page
from-a-vw0 = Aus einer Zeitung oder einem Buch
# "Type one in" page
type-one-5fw = Rätsel abtippen
# "Paste a jigsaw: its cells, and then its regions." page
paste-a-v2t = Füge ein Chaos-Sudoku als Text ein: erst seine Felder, dann seine Gebiete.
# "Or paste one" page
or-paste-4a1 = Oder als Text einfügen
# "81 digits, a grid, pencil marks, or a link from another site" page
digits-a-vf9 = 81 Ziffern, ein Gitter, Notizen oder ein Link von einer anderen Website
# "Symbols" page
symbols-rd7 = Symbole
# "Recognise them" page
recognise-them-5v4 = Erkennen
# "Numbers" page
numbers-ev3 = Zahlen
# "Open" page
open-m92 = Öffnen
# "Your picture" page
your-picture-hcn = Dein Bild
# "It also has" page
it-also-szg = Außerdem hat es
# "no other rule" page
no-other-rwm = keine weitere Regel
# "two diagonals" page
two-diagonals-il0 = zwei Diagonalen
# "four windows" page
four-windows-9qu = vier Fenster
# "The grid in your picture" page
the-grid-hdj = Das Gitter in deinem Bild
# "The grid as it was read" page
the-grid-x9d = Das Gitter, wie es gelesen wurde
# "The selected cell, enlarged" page
the-selected-m3q = Das gewählte Feld, vergrößert
# "Sum" page
sum-1ju = Summe
# "Correct the digit" page
correct-the-0hl = Ziffer korrigieren
# "Empty" page
empty-jhn = Leer
# "Corners" page
corners-2et = Ecken
# "Read this grid" page
read-this-2yv = Dieses Gitter lesen
# "Paused" page
paused-kpf = Pausiert
# "Resume" page
resume-zas = Fortsetzen
# "Your games" page
your-games-mqp = Deine Spiele
# "Search the lessons" page
search-the-s0g = Lektionen durchsuchen
# "A link to this position" page
a-link-bmb = Ein Link zu dieser Stellung
# "Copy link" page
copy-link-dz1 = Link kopieren
# "This link opens only on this machine. To send the position, use its code." page
this-link-86a = Dieser Link funktioniert nur auf diesem Gerät. Um die Stellung zu verschicken, nimm ihren Code.
# "Its code" page
its-code-3wo = Code der Stellung
# "Copy code" page
copy-code-asg = Code kopieren
# "Any whydoku reads it: paste it under New, or give it to the program." page
any-whydoku-msb = Mit dem Code öffnest du die Stellung überall, wo whydoku läuft: Füge ihn unter „Neu“ ein oder übergib ihn dem Programm.
# "Save" page
save-hn8 = Speichern
# "PDF with a worked solution" page
pdf-with-kil = PDF mit Lösungsweg
# "Trace as JSON" page
trace-as-t3t = Lösungsweg als JSON
# "Short solution" page
short-solution-xfw = Kurzer Lösungsweg
# "Full solution" page
full-solution-ggo = Ganzer Lösungsweg
# "Review my moves" page
review-my-43p = Meine Züge auswerten
# "Edit the givens" page
edit-the-1kw = Vorgaben bearbeiten
# "Draw cages and other rules" page
draw-cages-njl = Käfige und andere Regeln zeichnen
# "Play this puzzle afresh" page
play-this-tu2 = Dieses Rätsel neu beginnen
# "Language" page
language-kdp = Sprache
# "That language could not be fetched. Try again when there is a connection." page
that-language-3z6 = Diese Sprache konnte nicht geladen werden. Versuche es erneut, sobald eine Verbindung besteht.
# "Marks switches the digits to pencil marks. Auto shows every candidate, and then a mark's digit strikes it out. In a killer, Sums makes Auto leave out the digits that are in no combination of their cage. Hints rely on your marks once every empty cell has some." page
marks-switches-05f = „Notizen“ stellt die Zifferntasten auf Notizen um. „Auto“ zeigt alle Kandidaten; einen davon streichst du dann, indem du seine Ziffer als Notiz eingibst. In einem Killer-Sudoku sorgt „Summen“ dafür, dass „Auto“ die Ziffern weglässt, die in keiner Kombination ihres Käfigs vorkommen. Tipps stützen sich auf deine Notizen, sobald jedes leere Feld welche hat.
# "The pencil beside the clock shows more tools. Centre writes the same marks as Marks, in the middle of the cell. Corner marks and colours are yours alone: hints do not read them, and links do not carry them. With Digit first, choose a digit and then tap its cells." page
the-pencil-116 = Der Stift neben der Uhr zeigt weitere Werkzeuge. „Mitte“ schreibt dieselben Notizen wie „Notizen“, nur in die Mitte des Feldes. Ecknotizen und Farben sind nur für dich: Tipps beachten sie nicht, und Links enthalten sie nicht. Mit „Ziffer zuerst“ wählst du eine Ziffer und tippst dann auf ihre Felder.
# "Drag over cells to select several. If they see each other, a digit goes in as a mark. Pinch the grid to zoom, and then drag to move it." page
drag-over-6tx = Ziehe über Felder, um mehrere auszuwählen. Sehen sie sich, wird eine Ziffer als Notiz eingetragen. Zoome das Gitter mit zwei Fingern und ziehe dann, um es zu verschieben.
# "Keys" page
keys-qb7 = Tasten
# "Arrows" page
arrows-48u = Pfeiltasten
# "move; with Shift, select several cells" page
move-with-7ej = bewegen die Auswahl; mit Umschalt wählen sie mehrere Felder
# "A digit" page
a-digit-qgx = Eine Ziffer
# "enters it; with Shift, marks it" page
enters-it-sch = wird eingetragen; mit Umschalt als Notiz
# "Space" page
space-66j = Leertaste
# "switches between digits and marks" page
switches-between-3d0 = wechselt zwischen Ziffern und Notizen
# "switch to corner marks, centre marks and colours, unless the letter is a digit" page
switch-to-8qv = wechseln zu Ecknotizen, Notizen in der Mitte und Farben, sofern der Buchstabe keine Ziffer ist
# "pauses" page
pauses-n16 = pausiert
# "zooms in and out" page
zooms-in-w19 = vergrößert und verkleinert
# "switches Auto" page
switches-auto-ttw = schaltet „Auto“ ein und aus
# "Delete, Backspace" page
delete-backspace-uwx = Entf, Rücktaste
# "erase" page
erase-e4i = löschen
# "Ctrl+Z, Ctrl+Y" page
ctrl-z-dge = Strg+Z, Strg+Y
# "undo and redo" page
undo-and-7na = machen rückgängig und stellen wieder her
# "gives a hint" page
gives-a-kra = gibt einen Tipp
# "looks for mistakes" page
looks-for-2e5 = sucht nach Fehlern
# "0, Space" page
space-8td = 0, Leertaste
# "skip a cell, while you type the givens; Enter starts solving" page
skip-a-hm1 = lassen beim Eintippen der Vorgaben ein Feld aus; die Eingabetaste startet das Spiel
# "Space, Enter" page
space-enter-icq = Leertaste, Eingabe
# "pick a cell and add the rule, while you draw rules" page
pick-a-qec = wählen beim Zeichnen von Regeln ein Feld und setzen die Regel
# "go through an explanation; with Shift, by whole steps" page
go-through-93r = blättern durch eine Erklärung; mit Umschalt um ganze Schritte
# "open and close a lemma" page
open-and-0ht = öffnen und schließen eine Nebenüberlegung
# "Escape" page
escape-jzm = Esc
# "closes" page
closes-5gx = schließt

## web/shared/say.js

# ", " page
sign-y0s = { ", " }
# "; " page
sign-vq8 = { "; " }
# " " page
sign-40d = { " " }
# "Fold the steps that are not needed" page
fold-the-eel = Nicht nötige Schritte einklappen
# "Unfold the steps that are not needed" page
unfold-the-zjv = Nicht nötige Schritte ausklappen

## web/static/workers.js

# "The engine could not be loaded." page
the-engine-3ms = Das Lösungsprogramm konnte nicht geladen werden.

## web/tutor/app.js

# "Thinking…" page
thinking-86o = Wird berechnet …
# "Getting it ready…" page
getting-it-245 = Wird vorbereitet …

## web/tutor/backup-check.js

# "That is not a whole file of exported games. To open a puzzle, paste it under New." page
that-is-3pj = Das ist keine vollständige Datei mit exportierten Spielen. Um ein Rätsel zu öffnen, füge es unter „Neu“ ein.
# "That file is from a newer whydoku. Update this one first." page
that-file-t6q = Diese Datei stammt aus einer neueren Version von whydoku. Aktualisiere zuerst deine Version.
# "That file is damaged, so nothing was imported." page
that-file-y5b = Diese Datei ist beschädigt, daher wurde nichts importiert.
# "Game {number} of that file is damaged, so nothing was imported." page
game-number-qgr = Spiel { $number } in dieser Datei ist beschädigt, daher wurde nichts importiert.

## web/tutor/backup.js

# "This browser has no room for all of the file. Delete some games, and import it again." page
this-browser-7p0 = Dieser Browser hat nicht genug Platz für die ganze Datei. Lösche einige Spiele und importiere sie noch einmal.

## web/tutor/board.js

# "may be mistyped" page
may-be-drj = vielleicht falsch eingegeben
# "no marks" page
no-marks-1wn = keine Notizen

## web/tutor/cages.js

# "This cage has no sum, but no digit repeats in it." page
this-cage-hmu = Dieser Käfig hat keine Summe, aber keine Ziffer wiederholt sich darin.
# "The cage adds up to {total}." page
the-cage-po9 = Der Käfig ergibt { $total }.
# "The cage adds up to {total}, not {sum}." page
the-cage-j7y = Der Käfig ergibt { $total } statt { $sum }.
# "{sum} in {count} {count:cell|cells}: {ways}" page
sum-in-59v = { $sum } in { $count } { $count ->
    [one] Feld
   *[other] Feldern
}: { $ways }
# "{rest} left in {count} {count:cell|cells}: {ways}" page
rest-left-d7g = Noch { $rest } in { $count } { $count ->
    [one] Feld
   *[other] Feldern
}: { $ways }
# "many combinations" page
many-combinations-v4l = viele Kombinationen
# "no combination fits" page
no-combination-0yw = keine Kombination passt

## web/tutor/cell-label.js

# "Row {row}, column {column}" page
row-row-gcu = Zeile { $row }, Spalte { $column }
# "box {number}" page
box-number-ay9 = Block { $number }
# "region {number}" page
region-number-p93 = Gebiet { $number }
# "cage at {cell}" page
cage-at-js3 = Käfig bei { $cell }
# "cage of {sum} at {cell}" page
cage-of-ndb = Käfig mit Summe { $sum } bei { $cell }
# "{name} of many cells" page
name-of-qrn = { $name } über viele Felder
# "{name} of {cells}" page
name-of-put = { $name } bei { $cells }
# "given {digit}" page
given-digit-wiu = Vorgabe { $digit }
# "empty" page
empty-rz0 = leer
# "marks {digits}" page
marks-digits-m8f = Notizen { $digits }
# "not {digits}" page
not-digits-18g = nicht { $digits }
# "corner marks {digits}" page
corner-marks-p9s = Ecknotizen { $digits }
# "clashes" page
clashes-n1a = Konflikt

## web/tutor/colours.js

# "red" page
red-596 = rot
# "orange" page
orange-wmn = orange
# "yellow" page
yellow-mpo = gelb
# "green" page
green-1ed = grün
# "turquoise" page
turquoise-n5j = türkis
# "blue" page
blue-avz = blau
# "purple" page
purple-kow = violett
# "pink" page
pink-y9n = rosa
# "grey" page
grey-fsy = grau

## web/tutor/course-dialog.js

# "Cross-hatching" page
cross-hatching-d8i = Scannen
# "One cell at a time" page
one-cell-rjm = Feld für Feld
# "Lines, boxes and pairs" page
lines-boxes-2l4 = Reihen, Blöcke und Paare
# "Fish, wings and rectangles" page
fish-wings-rj6 = Fische, Wings und Rechtecke
# "Chains and sets" page
chains-and-wi5 = Ketten und Almost Locked Sets
# "Forcing chains and nets" page
forcing-chains-vfb = Forcing Chains und Forcing Nets
# "Cages and the rule of 45" page
cages-and-juu = Käfige und die 45er-Regel
# "Arrows, thermometers and other rules" page
arrows-thermometers-7kj = Pfeile, Thermometer und andere Regeln
# "Killer" page
killer-f51 = Killer
# "Variant" page
variant-fke = Varianten
# "✓ Learnt" page
learnt-b7j = ✓ Gelernt
# "Found {found} of {needed}" page
found-found-eha = { $found } von { $needed } gefunden
# "Read, not yet practised" page
read-not-cmu = Gelesen, noch nicht geübt
# "Your last review showed that it would have helped." page
your-last-uw5 = Laut deiner letzten Auswertung hätte dir diese Technik geholfen.
# "Start here, with cross-hatching." page
start-here-vvj = Beginne hier: Beim Scannen suchst du das Gitter nach einer Ziffer ab.
# "It comes next on the path." page
it-comes-kmo = Das ist die nächste Lektion im Kurs.
# "Next: {technique}" page
next-technique-r81 = Als Nächstes: { $technique }
# "{chapter} · {learnt} of {count} learnt" page
chapter-learnt-mg7 = { $chapter } · { $learnt } von { $count } gelernt
# "No lesson has that name." page
no-lesson-lly = Keine Lektion heißt so.

## web/tutor/course.js

# "Practise" page
practise-1pk = Üben
# "There is no exercise." page
there-is-j4c = Es gibt keine Übung.
# "Try again" page
try-again-rct = Noch einmal
# "Next lesson" page
next-lesson-5d9 = Nächste Lektion
# "✓ Learnt." page
learnt-p78 = ✓ Gelernt.
# "Found {found} of {needed} without a hint." page
found-found-wjp = { $found } von { $needed } ohne Tipp gefunden.
# "This browser would not save your progress. Delete some games, or export them, under Games." page
this-browser-53l = Dieser Browser hat deinen Fortschritt nicht gespeichert. Lösche oder exportiere einige Spiele unter „Spiele“.

## web/tutor/deck.js

# "More help" page
more-help-0s6 = Mehr

## web/tutor/display.js

# "Type the givens in reading order. Skip cell or Space passes a cell, and a comma ends a number." page
type-the-ddg = Tippe die Vorgaben in Leserichtung ein. „Auslassen“ oder die Leertaste überspringt ein Feld, und ein Komma beendet eine Zahl.
# "Type the givens in reading order. Pass an empty cell with Skip cell or Space." page
type-the-11b = Tippe die Vorgaben in Leserichtung ein. Überspringe ein leeres Feld mit „Auslassen“ oder der Leertaste.
# "Type the givens in reading order. Pass an empty cell with Skip cell, 0 or Space." page
type-the-jh2 = Tippe die Vorgaben in Leserichtung ein. Überspringe ein leeres Feld mit „Auslassen“, 0 oder der Leertaste.
# "Practice: {name}" page
practice-name-w5u = Übung: { $name }
# "You found it. Another gives a new position." page
you-found-f3k = Gefunden! „Noch eine“ bringt eine neue Stellung.
# "Solved in {time}. Well done!" page
solved-in-84q = Gelöst in { $time }. Gut gemacht!
# "The grid is full, but the digits in red clash." page
the-grid-nky = Das Gitter ist voll, aber die roten Ziffern widersprechen sich.
# "Edit the cages" page
edit-the-o61 = Käfige bearbeiten
# "Edit the rules" page
edit-the-uob = Regeln bearbeiten
# "Not now" page
not-now-n8d = Jetzt nicht

## web/tutor/engine.js

# "The server does not answer, so there is no help for now." page
the-server-t7e = Der Server antwortet nicht, daher gibt es vorerst keine Hilfe.

## web/tutor/games-dialog.js

# "They are kept until their room is needed." page
they-are-sbp = Sie bleiben erhalten, bis ihr Platz gebraucht wird.
# "Deleted games" page
deleted-games-axa = Gelöschte Spiele
# "Times and hints" page
times-and-fox = Zeiten und Tipps
# "Export and import" page
export-and-s3h = Export und Import
# "Open now" page
open-now-2bm = Gerade geöffnet
# "Delete" page
delete-rci = Löschen
# "Really delete?" page
really-delete-bv1 = Wirklich löschen?
# "Restore" page
restore-q2g = Zurückholen
# "Added {count} {count:game|games}, and merged the course's progress." page
added-count-hp7 = { $count } { $count ->
    [one] Spiel
   *[other] Spiele
} hinzugefügt und den Kursfortschritt zusammengeführt.
# "Export" page
export-g00 = Exportieren
# "Import" page
import-dpx = Importieren
# "Your games and progress are kept only in this browser. Importing adds to them, and removes nothing." page
your-games-m2d = Deine Spiele und dein Fortschritt liegen nur in diesem Browser. Ein Import ergänzt sie und entfernt nichts.
# "{level} puzzle of {day}" page
level-puzzle-n51 = Rätsel vom { $day } ({ $level })
# "{count} left" page
count-left-il6 = Noch { $count } { $count ->
    [one] Feld
   *[other] Felder
}
# "Being typed in" page
being-typed-8sz = Wird eingetippt
# "Solved" page
solved-518 = Gelöst

## web/tutor/help.js

# "Your pencil marks were not checked or used, since some empty cells have none." page
your-pencil-hvw = Deine Notizen wurden weder geprüft noch benutzt, da manche leeren Felder keine haben.
# "There are no moves to review yet." page
there-are-u2y = Es gibt noch keine Züge zum Auswerten.
# "Of your {count} moves, only {reviewed} that enter digits were reviewed." page
of-your-9nj = Von deinen { $count } Zügen wurden nur { $reviewed } ausgewertet, die Ziffern eintragen.
# "To practise: {techniques}." page
to-practise-puf = Zum Üben: { $techniques }.
# "Do it" page
do-it-m7a = Anwenden
# "Do all" page
do-all-kyg = Alle
# "{count:Take it back|Take them back}" page
count-take-g7e = Beheben
# "{count:Add it|Add them}" page
count-add-shl = Ergänzen

## web/tutor/levels.js

# "Beginner" page
beginner-wj3 = Anfänger
# "Easy" page
easy-8g1 = Leicht
# "Medium" page
medium-3n9 = Mittel
# "Hard" page
hard-hug = Schwer
# "Expert" page
expert-m75 = Experte
# "Extreme" page
extreme-8xy = Extrem

## web/tutor/new-dialog.js

# "Read it as" page
read-it-jce = Lesen als
# "The text says" page
the-text-y5j = Wie im Text
# "Level" page
level-q7r = Stufe
# "Technique" page
technique-q8w = Technik
# "No such puzzle turned up this time. Try Generate again, or choose an easier one." page
no-such-kkr = Diesmal fand sich kein solches Rätsel. Drücke noch einmal „Erzeugen“ oder wähle ein leichteres.
# "For a jigsaw, paste its regions after its cells." page
for-a-8xg = Füge bei einem Chaos-Sudoku nach den Feldern die Gebiete ein.
# "{count} {count:given|givens}, and {rules} {rules:cage or other rule|cages or other rules}" page
count-count-8us = { $count } { $count ->
    [one] Vorgabe
   *[other] Vorgaben
} und { $rules } { $rules ->
    [one] Käfig oder andere Regel
   *[other] Käfige oder andere Regeln
}
# "{count} {count:given|givens}: {start}…" page
count-count-j45 = { $count } { $count ->
    [one] Vorgabe
   *[other] Vorgaben
}: { $start }…
# "Choose one of the first {count}" page
choose-one-o8j = Wähle eines der ersten { $count } Rätsel
# "Choose one" page
choose-one-py3 = Wähle ein Rätsel

## web/tutor/notice.js

# "{clause}." page
clause-9n7 = { $clause }.

## web/tutor/offline.js

# "Update" page
update-18a = Aktualisieren
# "A new version is ready." page
a-new-ig2 = Eine neue Version ist bereit.

## web/tutor/pencil.js

# "That cell has a digit. Erase it to write marks there." page
that-cell-8cv = In diesem Feld steht eine Ziffer. Lösche sie, um dort Notizen zu schreiben.
# "That digit is a given. To change it, see More." page
that-digit-wwe = Diese Ziffer ist eine Vorgabe. Ändern kannst du sie unter „Mehr“.

## web/tutor/photo-corners.js

# "First corner" page
first-corner-vl6 = Erste Ecke
# "Second corner" page
second-corner-3pb = Zweite Ecke
# "Third corner" page
third-corner-8si = Dritte Ecke
# "Fourth corner" page
fourth-corner-3cp = Vierte Ecke

## web/tutor/photo-dialog.js

# "Drag the four handles to the corners of the grid." page
drag-the-4uw = Ziehe die vier Griffe auf die Ecken des Gitters.
# "Reading the picture…" page
reading-the-v1l = Das Bild wird gelesen …
# "No whole grid was found. Drag the four handles to the corners of the grid." page
no-whole-xjq = Es wurde kein ganzes Gitter gefunden. Ziehe die vier Griffe auf die Ecken des Gitters.
# "Tap any cell that differs from the picture." page
tap-any-2o2 = Tippe auf jedes Feld, das vom Bild abweicht.
# "Check the marked cell." page
check-the-rgq = Prüfe das markierte Feld.
# "Check the {count} marked cells." page
check-the-7r3 = Prüfe die { $count } markierten Felder.
# "A cage's outline can be mended in the game, under More." page
a-cage-uoj = Den Umriss eines Käfigs kannst du im Spiel unter „Mehr“ korrigieren.
# "Open it anyway" page
open-it-8el = Trotzdem öffnen
# "This is not sure: {trouble}." page
this-is-zet = Das ist unsicher, denn { $trouble }.
# "Like this the puzzle has no solution." page
like-this-237 = So hat das Rätsel keine Lösung.
# "Like this the puzzle has several solutions." page
like-this-896 = So hat das Rätsel mehrere Lösungen.
# "The puzzle has one solution." page
the-puzzle-g3m = Das Rätsel hat genau eine Lösung.

## web/tutor/photo-reading.js

# "No picture has been read." page
no-picture-916 = Es wurde noch kein Bild gelesen.
# "in doubt" page
in-doubt-tyd = unsicher
# "It is mine" page
it-is-oin = Von mir
# "It is a given" page
it-is-v7d = Vorgabe
# "It is {digit}" page
it-is-a1e = Es ist { $digit }
# "It is empty" page
it-is-22d = Es ist leer
# "Sum {sum}" page
sum-sum-cb7 = Summe { $sum }
# "It is right" page
it-is-fnb = Stimmt so

## web/tutor/puzzle-kinds.js

# "Diagonal" page
diagonal-nxs = Diagonal
# "Windoku" page
windoku-l3a = Windoku
# "Jigsaw" page
jigsaw-3jt = Chaos
# "Latin square" page
latin-square-dfo = Lateinisches Quadrat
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
the-server-9kn = Der Server antwortet nicht. Deine Änderung bleibt erhalten und wird gezeichnet, sobald er antwortet.

## web/tutor/results.js

# "Solve a puzzle, and its time shows here." page
solve-a-kb4 = Löse ein Rätsel, dann steht hier deine Zeit.
# "Puzzle" page
puzzle-mgc = Rätsel
# "Best time" page
best-time-tpr = Bestzeit
# "Average time" page
average-time-mrw = Mittlere Zeit
# "Hints a game" page
hints-a-ty6 = Tipps pro Spiel

## web/tutor/rule-advice.js

# "{count} {count:cell|cells}. Pick more, or type the sum." page
count-count-m90 = { $count } { $count ->
    [one] Feld
   *[other] Felder
}. Wähle weitere oder gib die Summe ein.
# "{count} {count:cell that adds|cells that add} up to {sum}." page
count-count-j98 = { $count } { $count ->
    [one] Feld
   *[other] Felder
} mit der Summe { $sum }.
# "Now pick the cells that add up to {sum}." page
now-pick-e59 = Wähle jetzt die Felder, die zusammen { $sum } ergeben.
# "The puzzle has this rule." page
the-puzzle-xaz = Das Rätsel hat diese Regel.
# "Change its cells or its number, or press Remove." page
change-its-vx2 = Ändere die Felder oder die Zahl, oder drücke „Entfernen“.
# "Press Add when it is complete." page
press-add-ucs = Drücke „Setzen“, wenn die Regel vollständig ist.
# "{free} {free:cell has|cells have} no cage. The sums make {total} of {wanted}. Tap a cage to change it." page
free-free-r6i = { $free } { $free ->
    [one] Feld hat
   *[other] Felder haben
} keinen Käfig. Die Summen ergeben { $total } von { $wanted }. Tippe auf einen Käfig, um ihn zu ändern.
# "The line jumps from {first} to {second}." page
the-line-t70 = Die Linie springt von { $first } nach { $second }.
# "{cell} is in another cage too." page
cell-is-6rh = { $cell } liegt auch in einem anderen Käfig.
# "They can make only {most}." page
they-can-hhn = Mehr als { $most } ist hier nicht möglich.
# "The cage at {cell} cannot make {sum}." page
the-cage-gh4 = Der Käfig bei { $cell } kann nicht { $sum } ergeben.

## web/tutor/rule-editor.js

# "Change cage" page
change-cage-gp3 = Ändern
# "Change" page
change-arp = Ändern
# "Add" page
add-per = Setzen
# "Edit: {name}, {first} to {last}" page
edit-name-6g8 = Bearbeiten: { $name }, { $first } bis { $last }

## web/tutor/rule-kinds.js

# "Difference" page
difference-3oq = Differenz
# "Drag from the bulb to the tip, or tap the cells in that order." page
drag-from-lvk = Ziehe von der Kugel zur Spitze oder tippe die Felder in dieser Reihenfolge an.
# "Cages" page
cages-frh = Käfige
# "Tap the cells of a cage or drag over them, type its sum, and press Add cage." page
tap-the-6q0 = Tippe die Felder eines Käfigs an oder ziehe darüber, gib seine Summe ein und drücke „Setzen“.
# "Cage" page
cage-q32 = Käfig
# "Lines" page
lines-hme = Linien
# "Drag along the line, or tap its cells in order." page
drag-along-y48 = Ziehe die Linie entlang oder tippe ihre Felder der Reihe nach an.
# "Thermometer" page
thermometer-4uy = Thermometer
# "Slow thermometer" page
slow-thermometer-tra = Langsames Thermometer
# "Arrow" page
arrow-b1n = Pfeil
# "Drag from the circle to the tip, or tap the cells in that order." page
drag-from-sa6 = Ziehe vom Kreis zur Spitze oder tippe die Felder in dieser Reihenfolge an.
# "Pill arrow" page
pill-arrow-8sd = Pfeil mit Oval
# "Tap the tens, the units, and then the shaft's cells." page
tap-the-mew = Tippe die Zehner an, die Einer und dann die Felder des Schafts.
# "Double arrow" page
double-arrow-2wi = Doppelpfeil
# "Renban" page
renban-87d = Renban-Linie
# "Whisper" page
whisper-ytq = Flüsterlinie
# "Palindrome" page
palindrome-njy = Palindrom
# "Region-sum line" page
region-sum-c7i = Regionssummenlinie
# "Between line" page
between-line-glg = Between-Linie
# "Lockout line" page
lockout-line-9fl = Lockout-Linie
# "Zipper" page
zipper-8s6 = Reißverschluss
# "Entropic line" page
entropic-line-8ub = Entropielinie
# "Modular line" page
modular-line-i48 = Modulo-Linie
# "Parity line" page
parity-line-zl4 = Paritätslinie
# "Between cells" page
between-cells-jy2 = Zwischen Feldern
# "Tap the two cells, or drag from one to the other." page
tap-the-8bj = Tippe die beiden Felder an oder ziehe vom einen zum anderen.
# "White dot" page
white-dot-efs = Weißer Punkt
# "Black dot" page
black-dot-wo3 = Schwarzer Punkt
# "Ratio" page
ratio-pax = Verhältnis
# "Inequality" page
inequality-vxt = Ungleichung
# "Tap the greater cell, and then the lesser." page
tap-the-3lg = Tippe erst das Feld mit der größeren Ziffer an, dann das mit der kleineren.
# "Tap two cells that meet only at the circle, and type its digits." page
tap-two-30w = Tippe zwei Felder an, die sich nur am Kreis berühren, und gib seine Ziffern ein.
# "Quadruple" page
quadruple-bfb = Quadrupel
# "Marked cells" page
marked-cells-lnf = Markierte Felder
# "Tap a cell to mark it, and again to remove the mark." page
tap-a-rrq = Tippe ein Feld an, um es zu markieren, und noch einmal, um die Markierung zu entfernen.
# "Odd cell" page
odd-cell-r8z = Ungerades Feld
# "Even cell" page
even-cell-gp4 = Gerades Feld
# "Maximum" page
maximum-uda = Maximum
# "Minimum" page
minimum-0jw = Minimum
# "Column index" page
column-index-cnw = Spaltenindex
# "Row index" page
row-index-scg = Zeilenindex
# "Tap the cells of one shape, and then their twins in the same order." page
tap-the-ukw = Tippe die Felder einer Form an und dann ihre Gegenstücke in derselben Reihenfolge.
# "Clone" page
clone-fpf = Klon
# "Tap the cells of one part and then of the other, and type how many the first has." page
tap-the-kts = Tippe die Felder des einen Teils an, dann die des anderen, und gib ein, wie viele der erste hat.
# "Equal sums" page
equal-sums-er4 = Gleiche Summen
# "First part" page
first-part-bvi = Erster Teil
# "Outside the grid" page
outside-the-ase = Am Rand des Gitters
# "Tap the cell beside the clue, and in a corner the next one too. Type the clue." page
tap-the-05c = Tippe das Feld neben dem Hinweis an, in einer Ecke auch das nächste. Gib den Hinweis ein.
# "Sandwich" page
sandwich-x8h = Sandwich
# "X-sum" page
x-sum-mbg = X-Summe
# "Skyscraper clue" page
skyscraper-clue-6xn = Hochhaus-Hinweis
# "Number seen" page
number-seen-03z = Sichtbar
# "Tap the first two cells that the clue points at, and type its sum." page
tap-the-69g = Tippe die ersten beiden Felder an, auf die der Hinweis zeigt, und gib seine Summe ein.
# "Little killer" page
little-killer-pzb = Little Killer
# "The whole grid" page
the-whole-2cb = Das ganze Gitter
# "This rule is for the whole grid. Press Add." page
this-rule-5cg = Diese Regel gilt für das ganze Gitter. Drücke „Setzen“.
# "Anti-knight" page
anti-knight-ipp = Anti-Springer
# "Anti-king" page
anti-king-g91 = Anti-König
# "Non-consecutive" page
non-consecutive-0ke = Nichtnachbar
# "All white dots are given" page
all-white-hpu = Alle weißen Punkte sind eingezeichnet
# "All black dots are given" page
all-black-ffd = Alle schwarzen Punkte sind eingezeichnet
# "Every X and V is given" page
every-x-t31 = Alle X und V sind eingezeichnet

## web/tutor/session.js

# "There is no puzzle yet. Choose New." page
there-is-eqi = Es gibt noch kein Rätsel. Wähle „Neu“.
# "This browser would not save the game. Delete some under Games, or keep the address." page
this-browser-d6v = Dieser Browser hat das Spiel nicht gespeichert. Lösche einige unter „Spiele“ oder bewahre die Adresse auf.

## web/tutor/share-dialog.js

# "Copied" page
copied-i7u = Kopiert

## web/tutor/storage-warning.js

# "This browser has no room for your latest moves or progress, and they will go when this tab closes. Delete some games, or export them, under Games." page
this-browser-kq6 = Dieser Browser hat keinen Platz für deine letzten Züge oder deinen Fortschritt, und sie gehen verloren, wenn dieser Tab geschlossen wird. Lösche oder exportiere einige Spiele unter „Spiele“.

## web/tutor/suggestions.js

# "Puzzles of the day" page
puzzles-of-3vf = Rätsel des Tages
# "Needs {technique}, and otherwise only what you have learnt." page
needs-technique-9id = Verlangt die Technik „{ $technique }“ und sonst nur, was du gelernt hast.
# "Needs only what you have learnt." page
needs-only-mhl = Verlangt nur, was du gelernt hast.
# "For me" page
for-me-7u0 = Für mich
# "✓ {level}" page
level-d9v = ✓ { $level }
# "New in this puzzle: {technique}." page
new-in-55g = Neu in diesem Rätsel: { $technique }.
# "No such puzzle turned up this time. Try again." page
no-such-ztw = Diesmal fand sich kein solches Rätsel. Versuche es noch einmal.
# "This puzzle needs only what you have learnt." page
this-puzzle-600 = Dieses Rätsel verlangt nur, was du gelernt hast.

## web/tutor/symbols.js

# "{first} to {last}" page
first-to-xul = { $first } bis { $last }
