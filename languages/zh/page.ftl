## web/index.html

# "Whydoku" page
whydoku-lz2 = Whydoku
# "Main" page
main-1jo = 主菜单
# "New" page
new-6zz = 新题
# "Games" page
games-l9p = 记录
# "Learn" page
learn-m20 = 学习
# "Share" page
share-tkd = 分享
# "More" page
more-x5h = 更多
# "Board" page
board-cn6 = 盘面
# "Sudoku grid" page
sudoku-grid-le4 = 数独盘面
# "Play" page
play-oas = 开始
# "Pause" page
pause-ei6 = 暂停
# "Zoom" page
zoom-73c = 缩放
# "More tools" page
more-tools-kh9 = 更多工具
# "Cancel" page
cancel-cff = 取消
# "Corner marks" page
corner-marks-f09 = 角标
# "Corner" page
corner-xts = 角标
# "Centre marks" page
centre-marks-x30 = 居中候选数
# "Centre" page
centre-rt9 = 居中
# "Colour" page
colour-6cd = 涂色
# "Choose a digit, and then tap its cells" page
choose-a-52h = 先选数字，再点要填的格子
# "Digit first" page
digit-first-1f3 = 先选数字
# "Digits" page
digits-wlq = 数字
# "Kind of rule" page
kind-of-vbz = 规则种类
# "Erase the last figure" page
erase-the-fdm = 删除最后一位
# "Figures" page
figures-fif = 数字键盘
# "Undo" page
undo-c6s = 撤销
# "Redo" page
redo-awn = 重做
# "Remove" page
remove-azn = 移除
# "Add cage" page
add-cage-tpy = 添加框
# "Done" page
done-mvt = 完成
# "Erase" page
erase-ece = 擦除
# "Marks" page
marks-mpu = 候选
# "Auto marks" page
auto-marks-5q3 = 自动标候选数
# "Auto" page
auto-jrr = 自动
# "Sums in auto marks" page
sums-in-qgg = 自动标候选数时考虑框的和
# "Sums" page
sums-a2s = 求和
# "Hint" page
hint-lqy = 提示
# "What did I get wrong?" page
what-did-u4m = 我哪里错了？
# "Why this cell?" page
why-this-f36 = 讲解这一格
# "Skip cell" page
skip-cell-r3d = 跳过此格
# "Digits are written as" page
digits-are-jmj = 数字的写法
# "Draw rules" page
draw-rules-1c9 = 绘制规则
# "Start solving" page
start-solving-8u2 = 开始解题
# "Review this game" page
review-this-wmg = 复盘本局
# "New puzzle" page
new-puzzle-00c = 新题目
# "Another" page
another-x0q = 再来一题
# "Lesson" page
lesson-m3d = 课程
# "My game" page
my-game-g8l = 回到我的题
# "Step" page
step-484 = 步骤
# "Close" page
close-oa2 = 关闭
# "Explanation" page
explanation-pr9 = 讲解
# "Back" page
back-7vg = 上一步
# "Skip the rest of this step" page
skip-the-1ma = 跳过这一步的剩余部分
# "Skip" page
skip-nje = 跳过
# "Next" page
next-13a = 下一步
# "Take a photo" page
take-a-ibu = 拍照
# "Choose a picture" page
choose-a-af8 = 选择图片
# "Or paste or drop a photo or a screenshot anywhere on the page." page
or-paste-fa3 = 也可以把照片或截图粘贴、拖放到页面的任何位置。
# "Make one" page
make-one-81u = 出一道题
# "Size" page
size-pcy = 大小
# "Shape" page
shape-rx2 = 类型
# "Level or technique" page
level-or-tdw = 难度或技巧
# "Generate" page
generate-3kk = 生成
# "From a newspaper or a book" page
from-a-vw0 = 报刊或书上的题
# "Type one in" page
type-one-5fw = 手动输入
# "Paste a jigsaw: its cells, and then its regions." page
paste-a-v2t = 粘贴锯齿数独时，先写格子，再写宫的划分。
# "Or paste one" page
or-paste-4a1 = 或者粘贴一道题
# "81 digits, a grid, pencil marks, or a link from another site" page
digits-a-vf9 = 81个数字、盘面、候选数，或其他网站的链接
# "Symbols" page
symbols-rd7 = 符号
# "Recognise them" page
recognise-them-5v4 = 自动识别
# "Numbers" page
numbers-ev3 = 数字
# "Open" page
open-m92 = 打开
# "Your picture" page
your-picture-hcn = 你的图片
# "It also has" page
it-also-szg = 附加规则
# "no other rule" page
no-other-rwm = 没有其他规则
# "two diagonals" page
two-diagonals-il0 = 两条对角线
# "four windows" page
four-windows-9qu = 四个窗口
# "The grid in your picture" page
the-grid-hdj = 图片里的盘面
# "The grid as it was read" page
the-grid-x9d = 识别出的盘面
# "The selected cell, enlarged" page
the-selected-m3q = 所选格子的放大图
# "Sum" page
sum-1ju = 和
# "Correct the digit" page
correct-the-0hl = 改正数字
# "Empty" page
empty-jhn = 空格
# "Corners" page
corners-2et = 调整四角
# "Read this grid" page
read-this-2yv = 识别这个盘面
# "Paused" page
paused-kpf = 已暂停
# "Resume" page
resume-zas = 继续
# "Your games" page
your-games-mqp = 你的解题记录
# "Search the lessons" page
search-the-s0g = 搜索课程
# "A link to this position" page
a-link-bmb = 当前盘面的链接
# "Copy link" page
copy-link-dz1 = 复制链接
# "This link opens only on this machine. To send the position, use its code." page
this-link-86a = 这个链接只能在本机打开。要把盘面发给别人，请用盘面代码。
# "Its code" page
its-code-3wo = 盘面代码
# "Copy code" page
copy-code-asg = 复制代码
# "Any whydoku reads it: paste it under New, or give it to the program." page
any-whydoku-msb = 任何一份whydoku都能读取这段代码：粘贴到“新题”里，或交给命令行程序。
# "Save" page
save-hn8 = 保存
# "PDF with a worked solution" page
pdf-with-kil = 带详解的PDF
# "Trace as JSON" page
trace-as-t3t = JSON格式的解题记录
# "Short solution" page
short-solution-xfw = 简短解法
# "Full solution" page
full-solution-ggo = 完整解法
# "Review my moves" page
review-my-43p = 复盘我的操作
# "Edit the givens" page
edit-the-1kw = 编辑已知数
# "Draw cages and other rules" page
draw-cages-njl = 绘制虚线框和其他规则
# "Play this puzzle afresh" page
play-this-tu2 = 重做这道题
# "Language" page
language-kdp = 语言
# "That language could not be fetched. Try again when there is a connection." page
that-language-3z6 = 无法下载该语言。请在恢复连接后重试。
# "Marks switches the digits to pencil marks. Auto shows every candidate, and then a mark's digit strikes it out. In a killer, Sums makes Auto leave out the digits that are in no combination of their cage. Hints rely on your marks once every empty cell has some." page
marks-switches-05f = 点“候选”后，数字键改为标候选数。“自动”会显示所有候选数，这时再标某个候选数，就是把它删去。在杀手数独里打开“求和”，“自动”就会略去所在框的各种组合都用不到的数字。每个空格都标有候选数之后，提示就会以你标的为准。
# "The pencil beside the clock shows more tools. Centre writes the same marks as Marks, in the middle of the cell. Corner marks and colours are yours alone: hints do not read them, and links do not carry them. With Digit first, choose a digit and then tap its cells." page
the-pencil-116 = 点计时器旁的铅笔可以显示更多工具。“居中”标的候选数与“候选”相同，只是写在格子正中。角标和涂色只给你自己看：提示不会参考它们，链接里也不包含它们。打开“先选数字”后，先选一个数字，再点要填的格子。
# "Drag over cells to select several. If they see each other, a digit goes in as a mark. Pinch the grid to zoom, and then drag to move it." page
drag-over-6tx = 拖过几个格子可以同时选中它们；如果它们互相可见，输入的数字会标为候选数。双指可以缩放盘面，放大后拖动即可移动。
# "Keys" page
keys-qb7 = 快捷键
# "Arrows" page
arrows-48u = 方向键
# "move; with Shift, select several cells" page
move-with-7ej = 移动；同时按Shift可以多选
# "A digit" page
a-digit-qgx = 数字键
# "enters it; with Shift, marks it" page
enters-it-sch = 填入数字；同时按Shift则标为候选数
# "Space" page
space-66j = 空格键
# "switches between digits and marks" page
switches-between-3d0 = 在填数字和标候选数之间切换
# "switch to corner marks, centre marks and colours, unless the letter is a digit" page
switch-to-8qv = 切换到角标、居中候选数和涂色（该字母用作数字时除外）
# "pauses" page
pauses-n16 = 暂停
# "zooms in and out" page
zooms-in-w19 = 放大、缩小
# "switches Auto" page
switches-auto-ttw = 打开或关闭“自动”
# "Delete, Backspace" page
delete-backspace-uwx = Delete、Backspace
# "erase" page
erase-e4i = 擦除
# "Ctrl+Z, Ctrl+Y" page
ctrl-z-dge = Ctrl+Z、Ctrl+Y
# "undo and redo" page
undo-and-7na = 撤销、重做
# "gives a hint" page
gives-a-kra = 给出提示
# "looks for mistakes" page
looks-for-2e5 = 检查错误
# "0, Space" page
space-8td = 0、空格键
# "skip a cell, while you type the givens; Enter starts solving" page
skip-a-hm1 = 输入已知数时跳过一格；按回车键开始解题
# "Space, Enter" page
space-enter-icq = 空格键、回车键
# "pick a cell and add the rule, while you draw rules" page
pick-a-qec = 绘制规则时，分别用来选格和添加规则
# "go through an explanation; with Shift, by whole steps" page
go-through-93r = 逐段查看讲解；同时按Shift则整步切换
# "open and close a lemma" page
open-and-0ht = 展开、收起辅助推理
# "Escape" page
escape-jzm = Esc
# "closes" page
closes-5gx = 关闭

## web/shared/say.js

# ", " page
sign-y0s = 、
# "; " page
sign-vq8 = ；
# " " page
sign-40d = { "" }
# "Fold the steps that are not needed" page
fold-the-eel = 折叠非必需的步骤
# "Unfold the steps that are not needed" page
unfold-the-zjv = 展开非必需的步骤

## web/static/workers.js

# "The engine could not be loaded." page
the-engine-3ms = 解题引擎加载失败。

## web/tutor/app.js

# "Thinking…" page
thinking-86o = 正在思考…
# "Getting it ready…" page
getting-it-245 = 正在准备…

## web/tutor/backup-check.js

# "That is not a whole file of exported games. To open a puzzle, paste it under New." page
that-is-3pj = 这不是完整的记录导出文件。要打开一道题，请把它粘贴到“新题”里。
# "That file is from a newer whydoku. Update this one first." page
that-file-t6q = 这个文件来自较新版本的whydoku，请先更新本程序。
# "That file is damaged, so nothing was imported." page
that-file-y5b = 文件已损坏，没有导入任何内容。
# "Game {number} of that file is damaged, so nothing was imported." page
game-number-qgr = 文件里的第{ $number }局已损坏，没有导入任何内容。

## web/tutor/backup.js

# "This browser has no room for all of the file. Delete some games, and import it again." page
this-browser-7p0 = 浏览器的空间存不下整个文件。请删除一些记录，再重新导入。

## web/tutor/board.js

# "may be mistyped" page
may-be-drj = 可能输错了
# "no marks" page
no-marks-1wn = 没有候选数

## web/tutor/cages.js

# "This cage has no sum, but no digit repeats in it." page
this-cage-hmu = 这个框没有标和，但框内数字不能重复。
# "The cage adds up to {total}." page
the-cage-po9 = 框里的数字之和是{ $total }。
# "The cage adds up to {total}, not {sum}." page
the-cage-j7y = 框里的数字之和是{ $total }，而不是{ $sum }。
# "{sum} in {count} {count:cell|cells}: {ways}" page
sum-in-59v = { $count }格和为{ $sum }：{ $ways }
# "{rest} left in {count} {count:cell|cells}: {ways}" page
rest-left-d7g = 剩下{ $count }格，和为{ $rest }：{ $ways }
# "many combinations" page
many-combinations-v4l = 组合很多
# "no combination fits" page
no-combination-0yw = 没有可行的组合

## web/tutor/cell-label.js

# "Row {row}, column {column}" page
row-row-gcu = 第{ $row }行第{ $column }列
# "box {number}" page
box-number-ay9 = 第{ $number }宫
# "region {number}" page
region-number-p93 = 第{ $number }宫
# "cage at {cell}" page
cage-at-js3 = { $cell }处的框
# "cage of {sum} at {cell}" page
cage-of-ndb = { $cell }处和为{ $sum }的框
# "{name} of many cells" page
name-of-qrn = 涉及多格的{ $name }
# "{name} of {cells}" page
name-of-put = { $cells }上的{ $name }
# "given {digit}" page
given-digit-wiu = 已知数{ $digit }
# "empty" page
empty-rz0 = 空格
# "marks {digits}" page
marks-digits-m8f = 候选数{ $digits }
# "not {digits}" page
not-digits-18g = 不是{ $digits }
# "corner marks {digits}" page
corner-marks-p9s = 角标{ $digits }
# "clashes" page
clashes-n1a = 有冲突

## web/tutor/colours.js

# "red" page
red-596 = 红色
# "orange" page
orange-wmn = 橙色
# "yellow" page
yellow-mpo = 黄色
# "green" page
green-1ed = 绿色
# "turquoise" page
turquoise-n5j = 青色
# "blue" page
blue-avz = 蓝色
# "purple" page
purple-kow = 紫色
# "pink" page
pink-y9n = 粉色
# "grey" page
grey-fsy = 灰色

## web/tutor/course-dialog.js

# "Cross-hatching" page
cross-hatching-d8i = 排除法
# "One cell at a time" page
one-cell-rjm = 逐格推敲
# "Lines, boxes and pairs" page
lines-boxes-2l4 = 区块与数对
# "Fish, wings and rectangles" page
fish-wings-rj6 = 鱼、Wing与矩形
# "Chains and sets" page
chains-and-wi5 = 链与待定数组
# "Forcing chains and nets" page
forcing-chains-vfb = 强制链与强制网
# "Cages and the rule of 45" page
cages-and-juu = 虚线框与45法则
# "Arrows, thermometers and other rules" page
arrows-thermometers-7kj = 箭头、温度计及其他规则
# "Killer" page
killer-f51 = 杀手数独
# "Variant" page
variant-fke = 变型数独
# "✓ Learnt" page
learnt-b7j = ✓ 已掌握
# "Found {found} of {needed}" page
found-found-eha = 已找到{ $found }/{ $needed }次
# "Read, not yet practised" page
read-not-cmu = 已读，还没练习
# "Your last review showed that it would have helped." page
your-last-uw5 = 从上次复盘看，这个技巧本可以帮到你。
# "Start here, with cross-hatching." page
start-here-vvj = 从这里开始，先学排除法。
# "It comes next on the path." page
it-comes-kmo = 按学习顺序，接下来就是它。
# "Next: {technique}" page
next-technique-r81 = 下一课：{ $technique }
# "{chapter} · {learnt} of {count} learnt" page
chapter-learnt-mg7 = { $chapter } · 已掌握{ $learnt }/{ $count }
# "No lesson has that name." page
no-lesson-lly = 没有叫这个名字的课程。

## web/tutor/course.js

# "Practise" page
practise-1pk = 练习
# "There is no exercise." page
there-is-j4c = 暂无练习题。
# "Try again" page
try-again-rct = 再试一次
# "Next lesson" page
next-lesson-5d9 = 下一课
# "✓ Learnt." page
learnt-p78 = ✓ 已掌握。
# "Found {found} of {needed} without a hint." page
found-found-wjp = 不靠提示已找到{ $found }次，共需{ $needed }次。
# "This browser would not save your progress. Delete some games, or export them, under Games." page
this-browser-53l = 浏览器未能保存你的进度。请在“记录”里删除或导出一些记录。

## web/tutor/deck.js

# "More help" page
more-help-0s6 = 更多提示

## web/tutor/display.js

# "Type the givens in reading order. Skip cell or Space passes a cell, and a comma ends a number." page
type-the-ddg = 从左到右、从上到下输入已知数。点“跳过此格”或按空格键可以跳过一格，输完一个数按逗号。
# "Type the givens in reading order. Pass an empty cell with Skip cell or Space." page
type-the-11b = 从左到右、从上到下输入已知数。遇到空格，点“跳过此格”或按空格键。
# "Type the givens in reading order. Pass an empty cell with Skip cell, 0 or Space." page
type-the-jh2 = 从左到右、从上到下输入已知数。遇到空格，点“跳过此格”，或按0、空格键。
# "Practice: {name}" page
practice-name-w5u = 练习：{ $name }
# "You found it. Another gives a new position." page
you-found-f3k = 找到了！点“再来一题”换一个盘面。
# "Solved in {time}. Well done!" page
solved-in-84q = 解出来了，用时{ $time }。真棒！
# "The grid is full, but the digits in red clash." page
the-grid-nky = 盘面已经填满，但红色的数字有冲突。
# "Edit the cages" page
edit-the-o61 = 编辑虚线框
# "Edit the rules" page
edit-the-uob = 编辑规则
# "Not now" page
not-now-n8d = 暂时不用

## web/tutor/engine.js

# "The server does not answer, so there is no help for now." page
the-server-t7e = 服务器没有响应，暂时无法提供帮助。

## web/tutor/games-dialog.js

# "They are kept until their room is needed." page
they-are-sbp = 它们会保留到需要腾出空间时为止。
# "Deleted games" page
deleted-games-axa = 已删除的记录
# "Times and hints" page
times-and-fox = 用时与提示
# "Export and import" page
export-and-s3h = 导出与导入
# "Open now" page
open-now-2bm = 当前这局
# "Delete" page
delete-rci = 删除
# "Really delete?" page
really-delete-bv1 = 确定删除？
# "Restore" page
restore-q2g = 恢复
# "Added {count} {count:game|games}, and merged the course's progress." page
added-count-hp7 = 已添加{ $count }局，并合并了课程进度。
# "Export" page
export-g00 = 导出
# "Import" page
import-dpx = 导入
# "Your games and progress are kept only in this browser. Importing adds to them, and removes nothing." page
your-games-m2d = 你的记录和进度只保存在这个浏览器里。导入只会添加，不会删除任何内容。
# "{level} puzzle of {day}" page
level-puzzle-n51 = { $day }的每日一题（{ $level }）
# "{count} left" page
count-left-il6 = 还剩{ $count }格
# "Being typed in" page
being-typed-8sz = 正在输入
# "Solved" page
solved-518 = 已解出

## web/tutor/help.js

# "Your pencil marks were not checked or used, since some empty cells have none." page
your-pencil-hvw = 有些空格还没标候选数，所以没有检查、也没有使用你标的候选数。
# "There are no moves to review yet." page
there-are-u2y = 还没有可以复盘的操作。
# "Of your {count} moves, only {reviewed} that enter digits were reviewed." page
of-your-9nj = 在你的{ $count }次操作中，只复盘了填数字的{ $reviewed }次。
# "To practise: {techniques}." page
to-practise-puf = 建议练习：{ $techniques }。
# "Do it" page
do-it-m7a = 应用
# "Do all" page
do-all-kyg = 全部应用
# "{count:Take it back|Take them back}" page
count-take-g7e = { $count ->
    [1] 撤回
   *[other] 全部撤回
}
# "{count:Add it|Add them}" page
count-add-shl = { $count ->
    [1] 补上
   *[other] 全部补上
}

## web/tutor/levels.js

# "Beginner" page
beginner-wj3 = 入门
# "Easy" page
easy-8g1 = 简单
# "Medium" page
medium-3n9 = 中等
# "Hard" page
hard-hug = 困难
# "Expert" page
expert-m75 = 专家
# "Extreme" page
extreme-8xy = 极难

## web/tutor/new-dialog.js

# "Read it as" page
read-it-jce = 读取方式
# "The text says" page
the-text-y5j = 按文本所写
# "Level" page
level-q7r = 难度
# "Technique" page
technique-q8w = 技巧
# "No such puzzle turned up this time. Try Generate again, or choose an easier one." page
no-such-kkr = 这次没能生成这样的题。请再点一次“生成”，或选简单一些的。
# "For a jigsaw, paste its regions after its cells." page
for-a-8xg = 锯齿数独请在格子后面粘贴宫的划分。
# "{count} {count:given|givens}, and {rules} {rules:cage or other rule|cages or other rules}" page
count-count-8us = { $count }个已知数，{ $rules }个虚线框或其他规则
# "{count} {count:given|givens}: {start}…" page
count-count-j45 = { $count }个已知数：{ $start }…
# "Choose one of the first {count}" page
choose-one-o8j = 从前{ $count }道题中选一道
# "Choose one" page
choose-one-py3 = 选一道题

## web/tutor/notice.js

# "{clause}." page
clause-9n7 = { $clause }。

## web/tutor/offline.js

# "Update" page
update-18a = 更新
# "A new version is ready." page
a-new-ig2 = 新版本已就绪。

## web/tutor/pencil.js

# "That cell has a digit. Erase it to write marks there." page
that-cell-8cv = 这一格已有数字，擦除后才能标候选数。
# "That digit is a given. To change it, see More." page
that-digit-wwe = 这是已知数。要修改，请打开“更多”。

## web/tutor/photo-corners.js

# "First corner" page
first-corner-vl6 = 第一个角
# "Second corner" page
second-corner-3pb = 第二个角
# "Third corner" page
third-corner-8si = 第三个角
# "Fourth corner" page
fourth-corner-3cp = 第四个角

## web/tutor/photo-dialog.js

# "Drag the four handles to the corners of the grid." page
drag-the-4uw = 把四个控制点拖到盘面的四个角上。
# "Reading the picture…" page
reading-the-v1l = 正在识别图片…
# "No whole grid was found. Drag the four handles to the corners of the grid." page
no-whole-xjq = 没有找到完整的盘面。请把四个控制点拖到盘面的四个角上。
# "Tap any cell that differs from the picture." page
tap-any-2o2 = 哪一格与图片不符，就点哪一格。
# "Check the marked cell." page
check-the-rgq = 请核对标出的那一格。
# "Check the {count} marked cells." page
check-the-7r3 = 请核对标出的{ $count }格。
# "A cage's outline can be mended in the game, under More." page
a-cage-uoj = 虚线框的轮廓可以在开始后到“更多”里修改。
# "Open it anyway" page
open-it-8el = 仍然打开
# "This is not sure: {trouble}." page
this-is-zet = 结果不一定可靠：{ $trouble }。
# "Like this the puzzle has no solution." page
like-this-237 = 照这样，题目无解。
# "Like this the puzzle has several solutions." page
like-this-896 = 照这样，题目有多个解。
# "The puzzle has one solution." page
the-puzzle-g3m = 这道题有唯一解。

## web/tutor/photo-reading.js

# "No picture has been read." page
no-picture-916 = 还没有识别任何图片。
# "in doubt" page
in-doubt-tyd = 存疑
# "It is mine" page
it-is-oin = 是我填的
# "It is a given" page
it-is-v7d = 是已知数
# "It is {digit}" page
it-is-a1e = 是{ $digit }
# "It is empty" page
it-is-22d = 是空格
# "Sum {sum}" page
sum-sum-cb7 = 和为{ $sum }
# "It is right" page
it-is-fnb = 没错

## web/tutor/puzzle-kinds.js

# "Diagonal" page
diagonal-nxs = 对角线
# "Windoku" page
windoku-l3a = 窗口
# "Jigsaw" page
jigsaw-3jt = 锯齿
# "Latin square" page
latin-square-dfo = 拉丁方
# "{side}x{side} {name}" page
side-x-75m = { $side }×{ $side }{ $name }
# "{side}x{side} Killer" page
side-x-h3m = { $side }×{ $side }杀手数独
# "{side}x{side} Variant" page
side-x-x2o = { $side }×{ $side }变型数独
# "{side}x{side}" page
side-x-qob = { $side }×{ $side }
# "{puzzle} {level}" page
puzzle-level-yyx = { $puzzle } { $level }

## web/tutor/redraw.js

# "The server does not answer. Your change is kept, and will be drawn when it does." page
the-server-9kn = 服务器没有响应。你的改动已保留，恢复连接后就会显示。

## web/tutor/results.js

# "Solve a puzzle, and its time shows here." page
solve-a-kb4 = 解完一道题，用时就会显示在这里。
# "Puzzle" page
puzzle-mgc = 题目
# "Best time" page
best-time-tpr = 最快用时
# "Average time" page
average-time-mrw = 平均用时
# "Hints a game" page
hints-a-ty6 = 每局提示次数

## web/tutor/rule-advice.js

# "{count} {count:cell|cells}. Pick more, or type the sum." page
count-count-m90 = 已选{ $count }格。可以继续选，或输入和。
# "{count} {count:cell that adds|cells that add} up to {sum}." page
count-count-j98 = { $count }格，和为{ $sum }。
# "Now pick the cells that add up to {sum}." page
now-pick-e59 = 现在选出和为{ $sum }的格子。
# "The puzzle has this rule." page
the-puzzle-xaz = 题目已有这条规则。
# "Change its cells or its number, or press Remove." page
change-its-vx2 = 可以修改它的格子或数值，也可以点“移除”。
# "Press Add when it is complete." page
press-add-ucs = 完成后点“添加”。
# "{free} {free:cell has|cells have} no cage. The sums make {total} of {wanted}. Tap a cage to change it." page
free-free-r6i = 还有{ $free }格不在框里。各框的和目前共{ $total }，全盘应为{ $wanted }。点一个框可以修改它。
# "The line jumps from {first} to {second}." page
the-line-t70 = 线从{ $first }跳到了{ $second }。
# "{cell} is in another cage too." page
cell-is-6rh = { $cell }还属于另一个框。
# "They can make only {most}." page
they-can-hhn = 这些格子的和最大只能是{ $most }。
# "The cage at {cell} cannot make {sum}." page
the-cage-gh4 = { $cell }处的框的和不可能是{ $sum }。

## web/tutor/rule-editor.js

# "Change cage" page
change-cage-gp3 = 修改框
# "Change" page
change-arp = 修改
# "Add" page
add-per = 添加
# "Edit: {name}, {first} to {last}" page
edit-name-6g8 = 编辑：{ $name }，{ $first }至{ $last }

## web/tutor/rule-kinds.js

# "Difference" page
difference-3oq = 差
# "Drag from the bulb to the tip, or tap the cells in that order." page
drag-from-lvk = 从圆泡拖到末端，或按这个顺序点各格。
# "Cages" page
cages-frh = 虚线框
# "Tap the cells of a cage or drag over them, type its sum, and press Add cage." page
tap-the-6q0 = 点选或拖过框里的格子，输入和，再点“添加框”。
# "Cage" page
cage-q32 = 虚线框
# "Lines" page
lines-hme = 线
# "Drag along the line, or tap its cells in order." page
drag-along-y48 = 沿着线拖动，或按顺序点各格。
# "Thermometer" page
thermometer-4uy = 温度计
# "Slow thermometer" page
slow-thermometer-tra = 慢温度计
# "Arrow" page
arrow-b1n = 箭头
# "Drag from the circle to the tip, or tap the cells in that order." page
drag-from-sa6 = 从圆圈拖到箭尖，或按这个顺序点各格。
# "Pill arrow" page
pill-arrow-8sd = 两位数箭头
# "Tap the tens, the units, and then the shaft's cells." page
tap-the-mew = 依次点十位、个位，再点箭身的各格。
# "Double arrow" page
double-arrow-2wi = 双箭头
# "Renban" page
renban-87d = 连续线
# "Whisper" page
whisper-ytq = 耳语线
# "Palindrome" page
palindrome-njy = 回文线
# "Region-sum line" page
region-sum-c7i = 等和线
# "Between line" page
between-line-glg = 区间线
# "Lockout line" page
lockout-line-9fl = 封锁线
# "Zipper" page
zipper-8s6 = 拉链线
# "Entropic line" page
entropic-line-8ub = 熵线
# "Modular line" page
modular-line-i48 = 同余线
# "Parity line" page
parity-line-zl4 = 奇偶线
# "Between cells" page
between-cells-jy2 = 格子之间
# "Tap the two cells, or drag from one to the other." page
tap-the-8bj = 点这两格，或从一格拖到另一格。
# "White dot" page
white-dot-efs = 白点
# "Black dot" page
black-dot-wo3 = 黑点
# "Ratio" page
ratio-pax = 倍数
# "Inequality" page
inequality-vxt = 不等号
# "Tap the greater cell, and then the lesser." page
tap-the-3lg = 先点较大的格子，再点较小的。
# "Tap two cells that meet only at the circle, and type its digits." page
tap-two-30w = 点选隔着圆圈斜对的两格，再输入圆圈里的数字。
# "Quadruple" page
quadruple-bfb = 四格提示
# "Marked cells" page
marked-cells-lnf = 带标记的格子
# "Tap a cell to mark it, and again to remove the mark." page
tap-a-rrq = 点一下格子加上标记，再点一下去掉。
# "Odd cell" page
odd-cell-r8z = 奇数格
# "Even cell" page
even-cell-gp4 = 偶数格
# "Maximum" page
maximum-uda = 极大格
# "Minimum" page
minimum-0jw = 极小格
# "Column index" page
column-index-cnw = 列索引
# "Row index" page
row-index-scg = 行索引
# "Tap the cells of one shape, and then their twins in the same order." page
tap-the-ukw = 先点一块图形的各格，再按同样的顺序点它们的对应格。
# "Clone" page
clone-fpf = 克隆区
# "Tap the cells of one part and then of the other, and type how many the first has." page
tap-the-kts = 先点一部分的格子，再点另一部分的，然后输入第一部分的格数。
# "Equal sums" page
equal-sums-er4 = 等和区
# "First part" page
first-part-bvi = 第一部分的格数
# "Outside the grid" page
outside-the-ase = 盘面之外
# "Tap the cell beside the clue, and in a corner the next one too. Type the clue." page
tap-the-05c = 点紧挨提示数的格子；如果它在角上，再点下一格。然后输入提示数。
# "Sandwich" page
sandwich-x8h = 三明治
# "X-sum" page
x-sum-mbg = 前X数和
# "Skyscraper clue" page
skyscraper-clue-6xn = 摩天楼提示数
# "Number seen" page
number-seen-03z = 看到的个数
# "Tap the first two cells that the clue points at, and type its sum." page
tap-the-69g = 点提示所指的前两格，再输入和。
# "Little killer" page
little-killer-pzb = 小杀手
# "The whole grid" page
the-whole-2cb = 整个盘面
# "This rule is for the whole grid. Press Add." page
this-rule-5cg = 这条规则适用于整个盘面，点“添加”即可。
# "Anti-knight" page
anti-knight-ipp = 无马
# "Anti-king" page
anti-king-g91 = 无缘
# "Non-consecutive" page
non-consecutive-0ke = 不连续
# "All white dots are given" page
all-white-hpu = 白点全标
# "All black dots are given" page
all-black-ffd = 黑点全标
# "Every X and V is given" page
every-x-t31 = XV全标

## web/tutor/session.js

# "There is no puzzle yet. Choose New." page
there-is-eqi = 还没有题目，请点“新题”。
# "This browser would not save the game. Delete some under Games, or keep the address." page
this-browser-d6v = 浏览器未能保存本局。请在“记录”里删除一些记录，或把网址存下来。

## web/tutor/share-dialog.js

# "Copied" page
copied-i7u = 已复制

## web/tutor/storage-warning.js

# "This browser has no room for your latest moves or progress, and they will go when this tab closes. Delete some games, or export them, under Games." page
this-browser-kq6 = 浏览器已没有空间保存你最新的操作和进度，关闭这个标签页后它们就会丢失。请在“记录”里删除或导出一些记录。

## web/tutor/suggestions.js

# "Puzzles of the day" page
puzzles-of-3vf = 每日一题
# "Needs {technique}, and otherwise only what you have learnt." page
needs-technique-9id = 需要用到{ $technique }，其余都是你已掌握的技巧。
# "Needs only what you have learnt." page
needs-only-mhl = 只需要你已掌握的技巧。
# "For me" page
for-me-7u0 = 为我推荐
# "✓ {level}" page
level-d9v = ✓ { $level }
# "New in this puzzle: {technique}." page
new-in-55g = 这道题的新技巧：{ $technique }。
# "No such puzzle turned up this time. Try again." page
no-such-ztw = 这次没能生成这样的题，请再试一次。
# "This puzzle needs only what you have learnt." page
this-puzzle-600 = 这道题只需要你已掌握的技巧。

## web/tutor/symbols.js

# "{first} to {last}" page
first-to-xul = { $first }至{ $last }
