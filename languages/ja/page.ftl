## web/index.html

# "Whydoku" page
whydoku-lz2 = Whydoku
# "Main" page
main-1jo = メインメニュー
# "New" page
new-6zz = 新規
# "Games" page
games-l9p = 履歴
# "Learn" page
learn-m20 = 学ぶ
# "Share" page
share-tkd = 共有
# "More" page
more-x5h = その他
# "Board" page
board-cn6 = 盤面
# "Sudoku grid" page
sudoku-grid-le4 = ナンプレの盤面
# "Play" page
play-oas = プレイ
# "Pause" page
pause-ei6 = 一時停止
# "Zoom" page
zoom-73c = ズーム
# "More tools" page
more-tools-kh9 = その他のツール
# "Cancel" page
cancel-cff = キャンセル
# "Corner marks" page
corner-marks-f09 = 隅のメモ
# "Corner" page
corner-xts = 隅
# "Centre marks" page
centre-marks-x30 = 中央のメモ
# "Centre" page
centre-rt9 = 中央
# "Colour" page
colour-6cd = 色
# "Choose a digit, and then tap its cells" page
choose-a-52h = 数字を選んでから、入れるマスをタップします
# "Digit first" page
digit-first-1f3 = 数字優先
# "Digits" page
digits-wlq = 数字
# "Kind of rule" page
kind-of-vbz = ルールの種類
# "Erase the last figure" page
erase-the-fdm = 最後の桁を消す
# "Figures" page
figures-fif = 数値の入力
# "Undo" page
undo-c6s = 戻す
# "Redo" page
redo-awn = 進む
# "Remove" page
remove-azn = 削除
# "Add cage" page
add-cage-tpy = 追加
# "Done" page
done-mvt = 完了
# "Erase" page
erase-ece = 消す
# "Marks" page
marks-mpu = メモ
# "Auto marks" page
auto-marks-5q3 = 自動メモ
# "Auto" page
auto-jrr = 自動
# "Sums in auto marks" page
sums-in-qgg = 自動メモで合計を考慮
# "Sums" page
sums-a2s = 合計
# "Hint" page
hint-lqy = ヒント
# "What did I get wrong?" page
what-did-u4m = 間違いはどこ？
# "Why this cell?" page
why-this-f36 = このマスはなぜ？
# "Skip cell" page
skip-cell-r3d = スキップ
# "Digits are written as" page
digits-are-jmj = 数字の表記
# "Draw rules" page
draw-rules-1c9 = ルールを描く
# "Start solving" page
start-solving-8u2 = 解き始める
# "Review this game" page
review-this-wmg = ゲームを振り返る
# "New puzzle" page
new-puzzle-00c = 新しい問題
# "Another" page
another-x0q = 別の問題
# "Lesson" page
lesson-m3d = レッスン
# "My game" page
my-game-g8l = ゲームへ
# "Step" page
step-484 = ステップ
# "Close" page
close-oa2 = 閉じる
# "Explanation" page
explanation-pr9 = 解説
# "Back" page
back-7vg = 戻る
# "Skip the rest of this step" page
skip-the-1ma = このステップの残りをスキップ
# "Skip" page
skip-nje = スキップ
# "Next" page
next-13a = 次へ
# "Take a photo" page
take-a-ibu = 写真を撮る
# "Choose a picture" page
choose-a-af8 = 画像を選ぶ
# "Or paste or drop a photo or a screenshot anywhere on the page." page
or-paste-fa3 = 写真やスクリーンショットは、ページのどこにでも貼り付けたりドロップしたりできます。
# "Make one" page
make-one-81u = 問題を作る
# "Size" page
size-pcy = サイズ
# "Shape" page
shape-rx2 = 形式
# "Level or technique" page
level-or-tdw = レベルまたはテクニック
# "Generate" page
generate-3kk = 作成
# "From a newspaper or a book" page
from-a-vw0 = 新聞や本から
# "Type one in" page
type-one-5fw = 手で入力する
# "Paste a jigsaw: its cells, and then its regions." page
paste-a-v2t = ジグソーは、マス、領域の順に貼り付けてください。
# "Or paste one" page
or-paste-4a1 = 貼り付けて開く
# "81 digits, a grid, pencil marks, or a link from another site" page
digits-a-vf9 = 81個の数字、盤面、候補のメモ、ほかのサイトのリンク
# "Symbols" page
symbols-rd7 = 記号
# "Recognise them" page
recognise-them-5v4 = 自動判別
# "Numbers" page
numbers-ev3 = 数値
# "Open" page
open-m92 = 開く
# "Your picture" page
your-picture-hcn = 読み込んだ画像
# "It also has" page
it-also-szg = 追加ルール
# "no other rule" page
no-other-rwm = なし
# "two diagonals" page
two-diagonals-il0 = 2本の対角線
# "four windows" page
four-windows-9qu = 4つのウィンドウ
# "The grid in your picture" page
the-grid-hdj = 画像の中の盤面
# "The grid as it was read" page
the-grid-x9d = 読み取った盤面
# "The selected cell, enlarged" page
the-selected-m3q = 選んだマスの拡大図
# "Sum" page
sum-1ju = 合計
# "Correct the digit" page
correct-the-0hl = 数字を直す
# "Empty" page
empty-jhn = 空にする
# "Corners" page
corners-2et = 四隅
# "Read this grid" page
read-this-2yv = この盤面を読み取る
# "Paused" page
paused-kpf = 一時停止中
# "Resume" page
resume-zas = 再開
# "Your games" page
your-games-mqp = ゲームの履歴
# "Search the lessons" page
search-the-s0g = レッスンを検索
# "A link to this position" page
a-link-bmb = この局面へのリンク
# "Copy link" page
copy-link-dz1 = リンクをコピー
# "This link opens only on this machine. To send the position, use its code." page
this-link-86a = このリンクは、この端末でしか開けません。局面を送るには、コードを使ってください。
# "Its code" page
its-code-3wo = 局面のコード
# "Copy code" page
copy-code-asg = コードをコピー
# "Any whydoku reads it: paste it under New, or give it to the program." page
any-whydoku-msb = このコードは、ほかの端末のwhydokuでも開けます。「新規」で貼り付けるか、コマンドに渡してください。
# "Save" page
save-hn8 = 保存
# "PDF with a worked solution" page
pdf-with-kil = 解説付きのPDF
# "Trace as JSON" page
trace-as-t3t = 手順のJSON
# "Short solution" page
short-solution-xfw = 短い解き方
# "Full solution" page
full-solution-ggo = 詳しい解き方
# "Review my moves" page
review-my-43p = 自分の手を振り返る
# "Edit the givens" page
edit-the-1kw = 初期数字を編集
# "Draw cages and other rules" page
draw-cages-njl = ケージなどのルールを描く
# "Play this puzzle afresh" page
play-this-tu2 = この問題を最初から解く
# "Language" page
language-kdp = 言語
# "That language could not be fetched. Try again when there is a connection." page
that-language-3z6 = この言語を読み込めませんでした。接続できるときに、もう一度お試しください。
# "Marks switches the digits to pencil marks. Auto shows every candidate, and then a mark's digit strikes it out. In a killer, Sums makes Auto leave out the digits that are in no combination of their cage. Hints rely on your marks once every empty cell has some." page
marks-switches-05f = 「メモ」を押すと、数字がメモとして入ります。「自動」を押すとすべての候補が表示され、そこでメモの数字を押すと、その候補が消えます。キラーでは「合計」も押すと、ケージのどの組み合わせにもない数字は表示されなくなります。すべての空きマスにメモがあれば、ヒントはそのメモをもとにします。
# "The pencil beside the clock shows more tools. Centre writes the same marks as Marks, in the middle of the cell. Corner marks and colours are yours alone: hints do not read them, and links do not carry them. With Digit first, choose a digit and then tap its cells." page
the-pencil-116 = 時計の横の鉛筆を押すと、その他のツールが出ます。「中央」では、通常のメモをマスの中央に書けます。隅のメモと色は自分用で、ヒントには使われず、リンクにも含まれません。「数字優先」では、数字を選んでから、入れるマスをタップします。
# "Drag over cells to select several. If they see each other, a digit goes in as a mark. Pinch the grid to zoom, and then drag to move it." page
drag-over-6tx = ドラッグすると、複数のマスを選べます。それらが互いに見えるマスなら、数字はメモとして入ります。盤面はピンチで拡大でき、拡大中はドラッグで動かせます。
# "Keys" page
keys-qb7 = キー操作
# "Arrows" page
arrows-48u = 矢印キー
# "move; with Shift, select several cells" page
move-with-7ej = 移動。Shiftを押しながらだと、複数のマスを選択
# "A digit" page
a-digit-qgx = 数字キー
# "enters it; with Shift, marks it" page
enters-it-sch = 数字を入力。Shiftを押しながらだと、メモを入力
# "Space" page
space-66j = スペース
# "switches between digits and marks" page
switches-between-3d0 = 数字とメモを切り替え
# "switch to corner marks, centre marks and colours, unless the letter is a digit" page
switch-to-8qv = 隅のメモ、中央のメモ、色に切り替え（その文字を数字として使う盤面を除く）
# "pauses" page
pauses-n16 = 一時停止
# "zooms in and out" page
zooms-in-w19 = 拡大・縮小
# "switches Auto" page
switches-auto-ttw = 「自動」を切り替え
# "Delete, Backspace" page
delete-backspace-uwx = Delete、Backspace
# "erase" page
erase-e4i = 消す
# "Ctrl+Z, Ctrl+Y" page
ctrl-z-dge = Ctrl+Z、Ctrl+Y
# "undo and redo" page
undo-and-7na = 戻す、進む
# "gives a hint" page
gives-a-kra = ヒントを表示
# "looks for mistakes" page
looks-for-2e5 = 間違いを探す
# "0, Space" page
space-8td = 0、スペース
# "skip a cell, while you type the givens; Enter starts solving" page
skip-a-hm1 = 初期数字の入力中に、マスをスキップ。Enterで解き始める
# "Space, Enter" page
space-enter-icq = スペース、Enter
# "pick a cell and add the rule, while you draw rules" page
pick-a-qec = ルールを描いているときに、マスを選択、ルールを追加
# "go through an explanation; with Shift, by whole steps" page
go-through-93r = 解説を進める、戻す。Shiftを押しながらだと、1ステップずつ
# "open and close a lemma" page
open-and-0ht = 補助の推理を開く、閉じる
# "Escape" page
escape-jzm = Esc
# "closes" page
closes-5gx = 閉じる

## web/shared/say.js

# ", " page
sign-y0s = 、
# "; " page
sign-vq8 = ／
# " " page
sign-40d = { "" }
# "Fold the steps that are not needed" page
fold-the-eel = 省略可のステップを折りたたむ
# "Unfold the steps that are not needed" page
unfold-the-zjv = 省略可のステップを開く

## web/static/workers.js

# "The engine could not be loaded." page
the-engine-3ms = エンジンを読み込めませんでした。

## web/tutor/app.js

# "Thinking…" page
thinking-86o = 考えています…
# "Getting it ready…" page
getting-it-245 = 準備しています…

## web/tutor/backup-check.js

# "That is not a whole file of exported games. To open a puzzle, paste it under New." page
that-is-3pj = これは書き出したゲームのファイルではないか、一部が欠けています。問題を開くには、「新規」で貼り付けてください。
# "That file is from a newer whydoku. Update this one first." page
that-file-t6q = このファイルは、より新しいwhydokuのものです。先にwhydokuを更新してください。
# "That file is damaged, so nothing was imported." page
that-file-y5b = ファイルが壊れているため、何も読み込みませんでした。
# "Game {number} of that file is damaged, so nothing was imported." page
game-number-qgr = ファイルの{ $number }番目のゲームが壊れているため、何も読み込みませんでした。

## web/tutor/backup.js

# "This browser has no room for all of the file. Delete some games, and import it again." page
this-browser-7p0 = このブラウザには、ファイル全体を保存する空きがありません。ゲームをいくつか削除してから、もう一度読み込んでください。

## web/tutor/board.js

# "may be mistyped" page
may-be-drj = 入力ミスの可能性あり
# "no marks" page
no-marks-1wn = メモなし

## web/tutor/cages.js

# "This cage has no sum, but no digit repeats in it." page
this-cage-hmu = このケージに合計はありませんが、同じ数字は入りません。
# "The cage adds up to {total}." page
the-cage-po9 = ケージの合計は{ $total }です。
# "The cage adds up to {total}, not {sum}." page
the-cage-j7y = ケージの合計が、{ $sum }ではなく{ $total }になっています。
# "{sum} in {count} {count:cell|cells}: {ways}" page
sum-in-59v = { $count }マスで{ $sum }：{ $ways }
# "{rest} left in {count} {count:cell|cells}: {ways}" page
rest-left-d7g = 残り{ $count }マスで{ $rest }：{ $ways }
# "many combinations" page
many-combinations-v4l = 組み合わせ多数
# "no combination fits" page
no-combination-0yw = 合う組み合わせなし

## web/tutor/cell-label.js

# "Row {row}, column {column}" page
row-row-gcu = { $row }行目、{ $column }列目
# "box {number}" page
box-number-ay9 = ブロック{ $number }
# "region {number}" page
region-number-p93 = 領域{ $number }
# "cage at {cell}" page
cage-at-js3 = { $cell }のケージ
# "cage of {sum} at {cell}" page
cage-of-ndb = { $cell }のケージ（合計{ $sum }）
# "{name} of many cells" page
name-of-qrn = 多数のマスの{ $name }
# "{name} of {cells}" page
name-of-put = { $cells }の{ $name }
# "given {digit}" page
given-digit-wiu = 初期数字{ $digit }
# "empty" page
empty-rz0 = 空きマス
# "marks {digits}" page
marks-digits-m8f = メモ{ $digits }
# "not {digits}" page
not-digits-18g = 消した候補{ $digits }
# "corner marks {digits}" page
corner-marks-p9s = 隅のメモ{ $digits }
# "clashes" page
clashes-n1a = ルール違反

## web/tutor/colours.js

# "red" page
red-596 = 赤
# "orange" page
orange-wmn = オレンジ
# "yellow" page
yellow-mpo = 黄色
# "green" page
green-1ed = 緑
# "turquoise" page
turquoise-n5j = 青緑
# "blue" page
blue-avz = 青
# "purple" page
purple-kow = 紫
# "pink" page
pink-y9n = ピンク
# "grey" page
grey-fsy = 灰色

## web/tutor/course-dialog.js

# "Cross-hatching" page
cross-hatching-d8i = 行と列をたどって探す
# "One cell at a time" page
one-cell-rjm = 1マスずつ考える
# "Lines, boxes and pairs" page
lines-boxes-2l4 = 行と列、ブロック、二国同盟
# "Fish, wings and rectangles" page
fish-wings-rj6 = フィッシュ、ウイング、レクタングル
# "Chains and sets" page
chains-and-wi5 = チェーンと集合
# "Forcing chains and nets" page
forcing-chains-vfb = フォーシングチェーンとネット
# "Cages and the rule of 45" page
cages-and-juu = ケージと45の法則
# "Arrows, thermometers and other rules" page
arrows-thermometers-7kj = アロー、サーモなどのルール
# "Killer" page
killer-f51 = キラー
# "Variant" page
variant-fke = 変形ナンプレ
# "✓ Learnt" page
learnt-b7j = ✓ 習得済み
# "Found {found} of {needed}" page
found-found-eha = { $needed }回中{ $found }回発見
# "Read, not yet practised" page
read-not-cmu = 読了・未練習
# "Your last review showed that it would have helped." page
your-last-uw5 = 前回の振り返りで、これが役立つ場面がありました。
# "Start here, with cross-hatching." page
start-here-vvj = まずはここから、行と列をたどって探してみましょう。
# "It comes next on the path." page
it-comes-kmo = コースで次に学ぶテクニックです。
# "Next: {technique}" page
next-technique-r81 = 次は「{ $technique }」
# "{chapter} · {learnt} of {count} learnt" page
chapter-learnt-mg7 = { $chapter }・習得 { $learnt }/{ $count }
# "No lesson has that name." page
no-lesson-lly = その名前のレッスンはありません。

## web/tutor/course.js

# "Practise" page
practise-1pk = 練習する
# "There is no exercise." page
there-is-j4c = 練習問題はありません。
# "Try again" page
try-again-rct = もう一度
# "Next lesson" page
next-lesson-5d9 = 次のレッスン
# "✓ Learnt." page
learnt-p78 = ✓ 習得しました。
# "Found {found} of {needed} without a hint." page
found-found-wjp = ヒントなしで、必要な{ $needed }回のうち{ $found }回見つけました。
# "This browser would not save your progress. Delete some games, or export them, under Games." page
this-browser-53l = このブラウザに学習の進み具合を保存できませんでした。「履歴」でゲームをいくつか削除するか、書き出してください。

## web/tutor/deck.js

# "More help" page
more-help-0s6 = 次のヒント

## web/tutor/display.js

# "Type the givens in reading order. Skip cell or Space passes a cell, and a comma ends a number." page
type-the-ddg = 初期数字を左上から順に入力してください。「スキップ」かスペースでマスを飛ばし、カンマで数を区切ります。
# "Type the givens in reading order. Pass an empty cell with Skip cell or Space." page
type-the-11b = 初期数字を左上から順に入力してください。空きマスは「スキップ」かスペースで飛ばします。
# "Type the givens in reading order. Pass an empty cell with Skip cell, 0 or Space." page
type-the-jh2 = 初期数字を左上から順に入力してください。空きマスは「スキップ」、0、スペースのどれかで飛ばします。
# "Practice: {name}" page
practice-name-w5u = 練習：{ $name }
# "You found it. Another gives a new position." page
you-found-f3k = 正解です。「別の問題」で新しい局面に進みます。
# "Solved in {time}. Well done!" page
solved-in-84q = { $time }で解けました。お見事です！
# "The grid is full, but the digits in red clash." page
the-grid-nky = 盤面は埋まりましたが、赤い数字がルールに反しています。
# "Edit the cages" page
edit-the-o61 = ケージを編集
# "Edit the rules" page
edit-the-uob = ルールを編集
# "Not now" page
not-now-n8d = あとで

## web/tutor/engine.js

# "The server does not answer, so there is no help for now." page
the-server-t7e = サーバーが応答しないため、今はヒントや解説を出せません。

## web/tutor/games-dialog.js

# "They are kept until their room is needed." page
they-are-sbp = 空き容量が必要になるまでは残しておきます。
# "Deleted games" page
deleted-games-axa = 削除したゲーム
# "Times and hints" page
times-and-fox = タイムとヒント
# "Export and import" page
export-and-s3h = 書き出しと読み込み
# "Open now" page
open-now-2bm = プレイ中
# "Delete" page
delete-rci = 削除
# "Really delete?" page
really-delete-bv1 = 本当に削除？
# "Restore" page
restore-q2g = 復元
# "Added {count} {count:game|games}, and merged the course's progress." page
added-count-hp7 = ゲームを{ $count }件追加し、コースの進み具合を統合しました。
# "Export" page
export-g00 = 書き出す
# "Import" page
import-dpx = 読み込む
# "Your games and progress are kept only in this browser. Importing adds to them, and removes nothing." page
your-games-m2d = ゲームと学習の進み具合は、このブラウザにだけ保存されます。読み込んだ内容は追加され、今あるものは消えません。
# "{level} puzzle of {day}" page
level-puzzle-n51 = { $day }の問題（{ $level }）
# "{count} left" page
count-left-il6 = 残り{ $count }マス
# "Being typed in" page
being-typed-8sz = 入力中
# "Solved" page
solved-518 = クリア

## web/tutor/help.js

# "Your pencil marks were not checked or used, since some empty cells have none." page
your-pencil-hvw = メモのない空きマスがあるため、メモは確認も使用もしていません。
# "There are no moves to review yet." page
there-are-u2y = 振り返る手がまだありません。
# "Of your {count} moves, only {reviewed} that enter digits were reviewed." page
of-your-9nj = { $count }手のうち、数字を入れた{ $reviewed }手だけを振り返りました。
# "To practise: {techniques}." page
to-practise-puf = おすすめの練習：{ $techniques }。
# "Do it" page
do-it-m7a = 反映
# "Do all" page
do-all-kyg = すべて反映
# "{count:Take it back|Take them back}" page
count-take-g7e = { $count ->
    [1] 取り消す
   *[other] すべて取り消す
}
# "{count:Add it|Add them}" page
count-add-shl = { $count ->
    [1] 追加する
   *[other] すべて追加する
}

## web/tutor/levels.js

# "Beginner" page
beginner-wj3 = 入門
# "Easy" page
easy-8g1 = 初級
# "Medium" page
medium-3n9 = 中級
# "Hard" page
hard-hug = 上級
# "Expert" page
expert-m75 = 難問
# "Extreme" page
extreme-8xy = 超難問

## web/tutor/new-dialog.js

# "Read it as" page
read-it-jce = 読み取る形式
# "The text says" page
the-text-y5j = テキストから判別
# "Level" page
level-q7r = レベル
# "Technique" page
technique-q8w = テクニック
# "No such puzzle turned up this time. Try Generate again, or choose an easier one." page
no-such-kkr = 今回は条件に合う問題ができませんでした。もう一度「作成」を押すか、もっとやさしいものを選んでください。
# "For a jigsaw, paste its regions after its cells." page
for-a-8xg = ジグソーでは、マスのあとに領域を貼り付けてください。
# "{count} {count:given|givens}, and {rules} {rules:cage or other rule|cages or other rules}" page
count-count-8us = 初期数字{ $count }個、ケージなどのルール{ $rules }個
# "{count} {count:given|givens}: {start}…" page
count-count-j45 = 初期数字{ $count }個：{ $start }…
# "Choose one of the first {count}" page
choose-one-o8j = 最初の{ $count }問から選んでください
# "Choose one" page
choose-one-py3 = 1問選んでください

## web/tutor/notice.js

# "{clause}." page
clause-9n7 = { $clause }。

## web/tutor/offline.js

# "Update" page
update-18a = 更新
# "A new version is ready." page
a-new-ig2 = 新しいバージョンがあります。

## web/tutor/pencil.js

# "That cell has a digit. Erase it to write marks there." page
that-cell-8cv = そのマスには数字が入っています。メモを書くには、数字を消してください。
# "That digit is a given. To change it, see More." page
that-digit-wwe = それは初期数字です。「その他」から変更できます。

## web/tutor/photo-corners.js

# "First corner" page
first-corner-vl6 = 1つ目の角
# "Second corner" page
second-corner-3pb = 2つ目の角
# "Third corner" page
third-corner-8si = 3つ目の角
# "Fourth corner" page
fourth-corner-3cp = 4つ目の角

## web/tutor/photo-dialog.js

# "Drag the four handles to the corners of the grid." page
drag-the-4uw = 4つのつまみを、盤面の四隅までドラッグしてください。
# "Reading the picture…" page
reading-the-v1l = 画像を読み取っています…
# "No whole grid was found. Drag the four handles to the corners of the grid." page
no-whole-xjq = 盤面全体が見つかりませんでした。4つのつまみを、盤面の四隅までドラッグしてください。
# "Tap any cell that differs from the picture." page
tap-any-2o2 = 画像と違うマスがあれば、タップしてください。
# "Check the marked cell." page
check-the-rgq = 印の付いたマスを確認してください。
# "Check the {count} marked cells." page
check-the-7r3 = 印の付いた{ $count }マスを確認してください。
# "A cage's outline can be mended in the game, under More." page
a-cage-uoj = ケージの枠は、ゲーム中に「その他」から直せます。
# "Open it anyway" page
open-it-8el = このまま開く
# "This is not sure: {trouble}." page
this-is-zet = 読み取りが確かではありません：{ $trouble }。
# "Like this the puzzle has no solution." page
like-this-237 = このままでは、問題に解がありません。
# "Like this the puzzle has several solutions." page
like-this-896 = このままでは、問題に解が複数あります。
# "The puzzle has one solution." page
the-puzzle-g3m = この問題の解は1つです。

## web/tutor/photo-reading.js

# "No picture has been read." page
no-picture-916 = まだ画像を読み取っていません。
# "in doubt" page
in-doubt-tyd = 要確認
# "It is mine" page
it-is-oin = 自分の数字
# "It is a given" page
it-is-v7d = 初期数字
# "It is {digit}" page
it-is-a1e = { $digit }にする
# "It is empty" page
it-is-22d = 空きマスにする
# "Sum {sum}" page
sum-sum-cb7 = 合計{ $sum }
# "It is right" page
it-is-fnb = これで正しい

## web/tutor/puzzle-kinds.js

# "Diagonal" page
diagonal-nxs = 対角線
# "Windoku" page
windoku-l3a = ウィンドウ
# "Jigsaw" page
jigsaw-3jt = ジグソー
# "Latin square" page
latin-square-dfo = ラテン方陣
# "{side}x{side} {name}" page
side-x-75m = { $side }×{ $side } { $name }
# "{side}x{side} Killer" page
side-x-h3m = { $side }×{ $side } キラー
# "{side}x{side} Variant" page
side-x-x2o = { $side }×{ $side } 変形
# "{side}x{side}" page
side-x-qob = { $side }×{ $side }
# "{puzzle} {level}" page
puzzle-level-yyx = { $puzzle } { $level }

## web/tutor/redraw.js

# "The server does not answer. Your change is kept, and will be drawn when it does." page
the-server-9kn = サーバーが応答しません。変更は保存されており、応答が戻りしだい表示されます。

## web/tutor/results.js

# "Solve a puzzle, and its time shows here." page
solve-a-kb4 = 問題を解くと、タイムがここに表示されます。
# "Puzzle" page
puzzle-mgc = 問題
# "Best time" page
best-time-tpr = 最速タイム
# "Average time" page
average-time-mrw = 平均タイム
# "Hints a game" page
hints-a-ty6 = 平均ヒント数

## web/tutor/rule-advice.js

# "{count} {count:cell|cells}. Pick more, or type the sum." page
count-count-m90 = { $count }マスです。さらに選ぶか、合計を入力してください。
# "{count} {count:cell that adds|cells that add} up to {sum}." page
count-count-j98 = { $count }マスで合計{ $sum }です。
# "Now pick the cells that add up to {sum}." page
now-pick-e59 = 次に、合計が{ $sum }になるマスを選んでください。
# "The puzzle has this rule." page
the-puzzle-xaz = このルールは、すでに問題にあります。
# "Change its cells or its number, or press Remove." page
change-its-vx2 = マスか数値を変えるか、「削除」を押してください。
# "Press Add when it is complete." page
press-add-ucs = できたら「追加」を押してください。
# "{free} {free:cell has|cells have} no cage. The sums make {total} of {wanted}. Tap a cage to change it." page
free-free-r6i = ケージのないマスは{ $free }個です。合計の総和は{ $wanted }のうち{ $total }です。ケージをタップすると変更できます。
# "The line jumps from {first} to {second}." page
the-line-t70 = 線が{ $first }から{ $second }へ飛んでいます。
# "{cell} is in another cage too." page
cell-is-6rh = { $cell }は別のケージにも入っています。
# "They can make only {most}." page
they-can-hhn = 合計は最大でも{ $most }です。
# "The cage at {cell} cannot make {sum}." page
the-cage-gh4 = { $cell }のケージの合計は{ $sum }になりえません。

## web/tutor/rule-editor.js

# "Change cage" page
change-cage-gp3 = 変更
# "Change" page
change-arp = 変更
# "Add" page
add-per = 追加
# "Edit: {name}, {first} to {last}" page
edit-name-6g8 = 編集：{ $name }（{ $first }〜{ $last }）

## web/tutor/rule-kinds.js

# "Difference" page
difference-3oq = 差
# "Drag from the bulb to the tip, or tap the cells in that order." page
drag-from-lvk = 球から先端までドラッグするか、その順にマスをタップしてください。
# "Cages" page
cages-frh = ケージ
# "Tap the cells of a cage or drag over them, type its sum, and press Add cage." page
tap-the-6q0 = ケージのマスをタップかドラッグで選び、合計を入力して「追加」を押してください。
# "Cage" page
cage-q32 = ケージ
# "Lines" page
lines-hme = 線
# "Drag along the line, or tap its cells in order." page
drag-along-y48 = 線に沿ってドラッグするか、マスを順にタップしてください。
# "Thermometer" page
thermometer-4uy = サーモ
# "Slow thermometer" page
slow-thermometer-tra = スローサーモ
# "Arrow" page
arrow-b1n = アロー
# "Drag from the circle to the tip, or tap the cells in that order." page
drag-from-sa6 = 丸から先端までドラッグするか、その順にマスをタップしてください。
# "Pill arrow" page
pill-arrow-8sd = 長丸のアロー
# "Tap the tens, the units, and then the shaft's cells." page
tap-the-mew = 十の位、一の位、軸のマスの順にタップしてください。
# "Double arrow" page
double-arrow-2wi = ダブルアロー
# "Renban" page
renban-87d = 連番ライン
# "Whisper" page
whisper-ytq = ウィスパー
# "Palindrome" page
palindrome-njy = 回文ライン
# "Region-sum line" page
region-sum-c7i = リージョンサムライン
# "Between line" page
between-line-glg = ビトウィーンライン
# "Lockout line" page
lockout-line-9fl = ロックアウトライン
# "Zipper" page
zipper-8s6 = ジッパー
# "Entropic line" page
entropic-line-8ub = エントロピーライン
# "Modular line" page
modular-line-i48 = モジュラーライン
# "Parity line" page
parity-line-zl4 = パリティライン
# "Between cells" page
between-cells-jy2 = マスの間
# "Tap the two cells, or drag from one to the other." page
tap-the-8bj = 2つのマスをタップするか、一方からもう一方へドラッグしてください。
# "White dot" page
white-dot-efs = 白丸
# "Black dot" page
black-dot-wo3 = 黒丸
# "Ratio" page
ratio-pax = 比
# "Inequality" page
inequality-vxt = 不等号
# "Tap the greater cell, and then the lesser." page
tap-the-3lg = 大きいほうのマス、小さいほうのマスの順にタップしてください。
# "Tap two cells that meet only at the circle, and type its digits." page
tap-two-30w = 丸をはさんで斜めに接する2マスをタップし、丸の数字を入力してください。
# "Quadruple" page
quadruple-bfb = クアドラプル
# "Marked cells" page
marked-cells-lnf = 印の付いたマス
# "Tap a cell to mark it, and again to remove the mark." page
tap-a-rrq = マスをタップすると印が付き、もう一度タップすると消えます。
# "Odd cell" page
odd-cell-r8z = 奇数マス
# "Even cell" page
even-cell-gp4 = 偶数マス
# "Maximum" page
maximum-uda = 極大マス
# "Minimum" page
minimum-0jw = 極小マス
# "Column index" page
column-index-cnw = 列インデックス
# "Row index" page
row-index-scg = 行インデックス
# "Tap the cells of one shape, and then their twins in the same order." page
tap-the-ukw = 一方の図形のマスをタップし、次に対応するマスを同じ順にタップしてください。
# "Clone" page
clone-fpf = クローン
# "Tap the cells of one part and then of the other, and type how many the first has." page
tap-the-kts = 1つ目の部分、2つ目の部分の順にマスをタップし、1つ目のマス数を入力してください。
# "Equal sums" page
equal-sums-er4 = 等しい和
# "First part" page
first-part-bvi = 1つ目のマス数
# "Outside the grid" page
outside-the-ase = 盤面の外
# "Tap the cell beside the clue, and in a corner the next one too. Type the clue." page
tap-the-05c = 手がかりの隣のマスをタップし（角ではその次のマスも）、手がかりの数を入力してください。
# "Sandwich" page
sandwich-x8h = サンドイッチ
# "X-sum" page
x-sum-mbg = Xサム
# "Skyscraper clue" page
skyscraper-clue-6xn = ビルの手がかり
# "Number seen" page
number-seen-03z = 見える数
# "Tap the first two cells that the clue points at, and type its sum." page
tap-the-69g = 手がかりが指す最初の2マスをタップし、手がかりの合計を入力してください。
# "Little killer" page
little-killer-pzb = リトルキラー
# "The whole grid" page
the-whole-2cb = 盤面全体
# "This rule is for the whole grid. Press Add." page
this-rule-5cg = これは盤面全体のルールです。「追加」を押してください。
# "Anti-knight" page
anti-knight-ipp = アンチナイト
# "Anti-king" page
anti-king-g91 = アンチキング
# "Non-consecutive" page
non-consecutive-0ke = 非連続
# "All white dots are given" page
all-white-hpu = 白丸をすべて示す
# "All black dots are given" page
all-black-ffd = 黒丸をすべて示す
# "Every X and V is given" page
every-x-t31 = XとVをすべて示す

## web/tutor/session.js

# "There is no puzzle yet. Choose New." page
there-is-eqi = まだ問題がありません。「新規」を選んでください。
# "This browser would not save the game. Delete some under Games, or keep the address." page
this-browser-d6v = このブラウザにゲームを保存できませんでした。「履歴」でいくつか削除するか、このページのアドレスを控えてください。

## web/tutor/share-dialog.js

# "Copied" page
copied-i7u = コピーしました

## web/tutor/storage-warning.js

# "This browser has no room for your latest moves or progress, and they will go when this tab closes. Delete some games, or export them, under Games." page
this-browser-kq6 = このブラウザには最新の手や学習の進み具合を保存する空きがなく、このタブを閉じると失われます。「履歴」でゲームをいくつか削除するか、書き出してください。

## web/tutor/suggestions.js

# "Puzzles of the day" page
puzzles-of-3vf = 今日の問題
# "Needs {technique}, and otherwise only what you have learnt." page
needs-technique-9id = 「{ $technique }」のほかは、習得済みのテクニックだけで解けます。
# "Needs only what you have learnt." page
needs-only-mhl = 習得済みのテクニックだけで解けます。
# "For me" page
for-me-7u0 = おすすめ
# "✓ {level}" page
level-d9v = ✓ { $level }
# "New in this puzzle: {technique}." page
new-in-55g = この問題で新しく使うのは「{ $technique }」です。
# "No such puzzle turned up this time. Try again." page
no-such-ztw = 今回は条件に合う問題ができませんでした。もう一度試してください。
# "This puzzle needs only what you have learnt." page
this-puzzle-600 = この問題は、習得済みのテクニックだけで解けます。

## web/tutor/symbols.js

# "{first} to {last}" page
first-to-xul = { $first }〜{ $last }
