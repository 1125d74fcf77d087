<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>huisu::mayan::BoardEditor</name>
    <message>
        <source>Mayan board editor</source>
        <translation>Mayan 棋盘编辑器</translation>
    </message>
</context>
<context>
    <name>huisu::mayan::BoardPainter</name>
    <message>
        <source>%1: empty</source>
        <translation>%1：空</translation>
    </message>
    <message>
        <source>%1: colour %2</source>
        <translation>%1：颜色 %2</translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation>%1，已标记</translation>
    </message>
</context>
<context>
    <name>huisu::mayan::ColourPicker</name>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Eraser (or the right mouse button)</source>
        <translation>橡皮（也可用鼠标右键）</translation>
    </message>
    <message numerus="yes">
        <source>Colour %1: %n block(s)</source>
        <translation>
            <numerusform>颜色 %1：%n 个方块</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::mayan::DragBoard</name>
    <message>
        <source>Mayan board to play on</source>
        <translation>Mayan 游戏棋盘</translation>
    </message>
</context>
<context>
    <name>huisu::mayan::RulesForm</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Contest, 5×7</source>
        <translation>竞赛原题，5×7</translation>
    </message>
    <message>
        <source>Move the Box, 7×9</source>
        <translation>Move the Box，7×9</translation>
    </message>
    <message>
        <source>Vertical moves</source>
        <translation>允许上下交换</translation>
    </message>
    <message>
        <source>A block may also swap with the block above it.</source>
        <translation>方块也可以与它上方的方块交换。</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>求最少步数</translation>
    </message>
    <message>
        <source>Find the shortest solution, not one of exactly so many moves.</source>
        <translation>求最短的解，而不是恰好用完步数的解。</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>%1 棋盘</translation>
    </message>
</context>
<context>
    <name>huisu::mayan::Words</name>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Two moves, found after a few dead ends, one cut and some backtracking.</source>
        <translation>只需两步：经过几条死路、一次剪枝和若干次回溯就能找到。</translation>
    </message>
    <message>
        <source>Crossing runs</source>
        <translation>交叉消除</translation>
    </message>
    <message>
        <source>A row and a column that share a block vanish at the same time.</source>
        <translation>共用一个方块的一行和一列会同时消除。</translation>
    </message>
    <message>
        <source>A cascade</source>
        <translation>连锁消除</translation>
    </message>
    <message>
        <source>One swap, and every fall makes the next run.</source>
        <translation>只交换一次，每次下落都引出下一次消除。</translation>
    </message>
    <message>
        <source>A move to spare</source>
        <translation>多出的一步</translation>
    </message>
    <message>
        <source>One move would do, but two must be made: swapping equal colours spends one.</source>
        <translation>一步就够，却必须走两步：交换同色方块可以用掉一步。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Three moves would do, but proving that two cannot takes the whole tree.</source>
        <translation>三步可以清空，但要证明两步不行，得搜完整棵树。</translation>
    </message>
    <message>
        <source>The contest&apos;s sample</source>
        <translation>竞赛样例</translation>
    </message>
    <message>
        <source>With three moves, the textbook search already tries hundreds of lines.</source>
        <translation>只有三步，教科书式搜索就已经要尝试数百种走法。</translation>
    </message>
    <message>
        <source>Counting columns</source>
        <translation>按列计数</translation>
    </message>
    <message>
        <source>The fast techniques need a handful of nodes where the textbook needs thousands.</source>
        <translation>教科书式搜索要几千个结点，快速搜索只要十几个。</translation>
    </message>
    <message>
        <source>Move the Box</source>
        <translation>Move the Box</translation>
    </message>
    <message>
        <source>With vertical moves and the fewest moves, the search deepens one move at a time.</source>
        <translation>允许上下交换并求最少步数，搜索逐步加深（迭代加深）。</translation>
    </message>
    <message>
        <source>Eight moves deep</source>
        <translation>八步深搜</translation>
    </message>
    <message>
        <source>Over 400,000 nodes with every technique on, and out of the textbook&apos;s reach.</source>
        <translation>开启全部技巧仍需四十多万个结点，教科书式搜索无能为力。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared the board in %n move(s).</source>
        <translation>
            <numerusform>你用 %n 步清空了棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No moves are left, with %n block(s) on the board.</source>
        <translation>
            <numerusform>步数已用完，棋盘上还剩 %n 个方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag a block to clear the board: %n move(s) left.</source>
        <translation>
            <numerusform>拖动方块来清空棋盘：还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>你已获胜。</translation>
    </message>
    <message>
        <source>No: the moves are used up.</source>
        <translation>不能：步数已用完。</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n more move(s).</source>
        <translation>
            <numerusform>能，再走 %n 步即可。</numerusform>
        </translation>
    </message>
    <message>
        <source>No: too few blocks of colour %1 are left.</source>
        <translation>不能：颜色 %1 剩下的方块太少。</translation>
    </message>
    <message numerus="yes">
        <source>No: the board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>不能：%n 步之内无法清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>看看第 %1 列。</translation>
    </message>
    <message>
        <source>Move the %1 at %2.</source>
        <translation>移动 %2 处的 %1 号方块。</translation>
    </message>
    <message>
        <source>the Mayan puzzle&apos;s &quot;%1&quot; is missing or out of range</source>
        <translation>Mayan 题目的“%1”缺失或超出范围</translation>
    </message>
    <message>
        <source>Mayan</source>
        <translation>Mayan 游戏</translation>
    </message>
    <message>
        <source>Empty the board in **exactly** the given number of moves.

- A move drags a block one cell right or left. Onto another block, the two swap. Into a gap, it falls, and so do the blocks that stood on it.
- Then every row or column of three or more blocks of one colour vanishes, all at once. Blocks fall, and this repeats until nothing matches.
- Swapping two equal blocks spends a move. Clearing the board too early is no solution.
- A move is written `x y g`: column and row from 0 at the bottom left, then 1 for right, -1 for left, or 2 for up where vertical moves are allowed. The answer is the first solution in that order.
- With *Fewest moves*, the answer is the shortest solution instead.

**Drawing.** Pick a colour, then click or drag to paint; the right button erases. By keyboard, the arrows move the cursor, 1 to 9 and A to F place colours 1 to 15, 0 goes on to the next column, Enter places the picked colour, Delete erases, and + and - change the number of moves.

**Playing.** Drag a block, or click it and then its neighbour. By keyboard, the arrows move the cursor, and Shift with an arrow drags the block. Clearing the board with moves to spare wins.</source>
        <translation>用**恰好**给定的步数清空棋盘。

- 每一步把一个方块向右或向左拖动一格。目标位置有方块时两者交换；目标位置为空时方块下落，原来压在它上面的方块也随之下落。
- 然后，横向或纵向连续三个及以上的同色方块全部同时消除。方块继续下落，如此反复，直到无法消除为止。
- 交换两个同色方块也算一步。提前清空棋盘不算解。
- 一步记作 `x y g`：x、y 是列号和行号，左下角为 0；g 为 1 表示向右，-1 表示向左，允许上下交换时 2 表示向上。答案是按此顺序最靠前的解。
- 勾选“求最少步数”后，答案改为最短的解。

**绘制。** 选一种颜色，单击或拖动即可放置方块，右键擦除。使用键盘时，方向键移动光标，1 到 9 和 A 到 F 放置颜色 1 到 15，0 跳到下一列，Enter 放置所选颜色，Delete 擦除，+ 和 - 调整步数。

**游玩。** 拖动方块，或先单击方块再单击相邻的格子。使用键盘时，方向键移动光标，Shift 加方向键拖动方块。提前清空棋盘同样获胜。</translation>
    </message>
    <message>
        <source>Left only into a gap</source>
        <translation>只向空位左移</translation>
    </message>
    <message>
        <source>Swapping a block left is the same as swapping its neighbour right, which comes first.</source>
        <translation>把方块向左交换，等同于把左边的方块向右交换，而后者顺序更靠前。</translation>
    </message>
    <message>
        <source>One or two left</source>
        <translation>只剩一两个</translation>
    </message>
    <message>
        <source>A colour with one or two blocks left can never make a run.</source>
        <translation>某种颜色只剩一两个方块时，永远无法消除。</translation>
    </message>
    <message>
        <source>Column bound</source>
        <translation>列计数下界</translation>
    </message>
    <message>
        <source>A colour must reach columns where it can vanish, and a move shifts at most two blocks by one column.</source>
        <translation>每种颜色都必须移到能够消除的列上，而一步至多让两个方块各移动一列。</translation>
    </message>
    <message>
        <source>Shared moves</source>
        <translation>共用一步</translation>
    </message>
    <message>
        <source>Two blocks share a move only if they cross between the same columns in opposite directions.</source>
        <translation>两个方块只有在相同的两列之间反向移动，才能共用一步。</translation>
    </message>
    <message>
        <source>Failed positions</source>
        <translation>失败局面判重</translation>
    </message>
    <message>
        <source>A board that has failed with so many moves left will fail again.</source>
        <translation>同一局面在剩余步数相同时失败过，就还会失败。</translation>
    </message>
    <message>
        <source>Last three moves</source>
        <translation>最后三步</translation>
    </message>
    <message>
        <source>The last three moves are played out at once, and the very last cannot clear the board unless it makes a run.</source>
        <translation>最后三步一次算完；最后一步若不产生消除，就不可能清空棋盘。</translation>
    </message>
    <message>
        <source>One equal swap</source>
        <translation>同色交换只试一次</translation>
    </message>
    <message>
        <source>All swaps of equal colours leave the same board, so the first stands for them all.</source>
        <translation>所有同色交换得到的局面都相同，试第一个就够了。</translation>
    </message>
    <message>
        <source>One order only</source>
        <translation>只试一种顺序</translation>
    </message>
    <message>
        <source>Two moves that touch different blocks and match nothing give the same board in either order.</source>
        <translation>两步若涉及不同的方块且都不产生消除，无论先后，得到的局面都相同。</translation>
    </message>
    <message>
        <source>search(board, n):</source>
        <translation>搜索(棋盘, n)：</translation>
    </message>
    <message>
        <source>if empty and n = 0: solved</source>
        <translation>若已清空且 n = 0：找到解</translation>
    </message>
    <message>
        <source>if empty or n = 0: return</source>
        <translation>若已清空或 n = 0：返回</translation>
    </message>
    <message>
        <source>if a colour has 1 or 2: return</source>
        <translation>若某色只剩 1 或 2 个：返回</translation>
    </message>
    <message>
        <source>if columns too far off: return</source>
        <translation>若各列相差太远：返回</translation>
    </message>
    <message>
        <source>if routes need over n: return</source>
        <translation>若移动路线超过 n 步：返回</translation>
    </message>
    <message>
        <source>if failed before: return</source>
        <translation>若此前失败过：返回</translation>
    </message>
    <message>
        <source>if n ≤ 3 cannot clear: return</source>
        <translation>若 n ≤ 3 且无法清空：返回</translation>
    </message>
    <message>
        <source>for each move (x, y, g):</source>
        <translation>枚举每一步 (x, y, g)：</translation>
    </message>
    <message>
        <source>skip a left swap</source>
        <translation>跳过向左的交换</translation>
    </message>
    <message>
        <source>skip a second equal swap</source>
        <translation>跳过重复的同色交换</translation>
    </message>
    <message>
        <source>skip a second order</source>
        <translation>跳过另一种顺序</translation>
    </message>
    <message>
        <source>move, fall and clear</source>
        <translation>移动、下落、消除</translation>
    </message>
    <message>
        <source>search(new board, n - 1)</source>
        <translation>搜索(新棋盘, n - 1)</translation>
    </message>
    <message>
        <source>take the move back</source>
        <translation>撤销这一步（回溯）</translation>
    </message>
    <message>
        <source>remember this failure</source>
        <translation>记下这个失败局面</translation>
    </message>
    <message>
        <source>Mayan: the board&apos;s columns and rows (default 5x7).</source>
        <translation>Mayan：棋盘的列数和行数（默认 5x7）。</translation>
    </message>
    <message>
        <source>Mayan: a block may also swap with the block above it.</source>
        <translation>Mayan：方块也可以与它上方的方块交换。</translation>
    </message>
    <message>
        <source>Mayan: find the shortest solution of at most n moves.</source>
        <translation>Mayan：求不超过 n 步的最短解。</translation>
    </message>
    <message>
        <source>Mayan: the number of moves, in place of the file&apos;s.</source>
        <translation>Mayan：步数，代替文件中给出的步数。</translation>
    </message>
    <message numerus="yes">
        <source>Look for a solution of exactly %n move(s).</source>
        <translation>
            <numerusform>寻找恰好 %n 步的解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every line of %n move(s) has been tried.</source>
        <translation>
            <numerusform>所有 %n 步的走法都已试过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Backtrack: take back move %1.</source>
        <translation>回溯：撤销第 %1 步。</translation>
    </message>
    <message>
        <source>Backtrack: the techniques rule out every move after move %1, so take it back.</source>
        <translation>回溯：第 %1 步之后的走法全被剪枝排除，撤销这一步。</translation>
    </message>
    <message>
        <source>Backtrack: everything after move %1 has been tried, so take it back.</source>
        <translation>回溯：第 %1 步之后的走法都已试过，撤销这一步。</translation>
    </message>
    <message numerus="yes">
        <source>Dead end: the board is empty with %n move(s) still to make.</source>
        <translation>
            <numerusform>死路：棋盘已清空，但还有 %n 步没有走。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dead end: the moves are used up, with %n block(s) left.</source>
        <translation>
            <numerusform>死路：步数已用完，还剩 %n 个方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colour %1 has %n block(s) left, so it can never be cleared.</source>
        <translation>
            <numerusform>剪枝：颜色 %1 只剩 %n 个方块，永远无法消除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colour %1 needs at least %2 sideways moves to reach columns where it can vanish, with %n move(s) left.</source>
        <translation>
            <numerusform>剪枝：颜色 %1 至少要横移 %2 步才能到达可以消除的列，但只剩 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, with %n move(s) left.</source>
        <translation>
            <numerusform>剪枝：颜色 %1 一共至少要横移 %2 格，每步至多两格，但只剩 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with %n move(s) left.</source>
        <translation>
            <numerusform>剪枝：颜色 %1 一共要横移 %2 格，其中能共用一步的太少，而只剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>Cut: this board has failed before with %n move(s) left.</source>
        <translation>
            <numerusform>剪枝：这个局面在剩 %n 步时已经失败过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: no line of at most %n move(s) clears the board.</source>
        <translation>
            <numerusform>无解：不超过 %n 步的走法都无法清空棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: no line of exactly %n move(s) clears the board.</source>
        <translation>
            <numerusform>无解：恰好 %n 步的走法都无法清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>All solutions are counted. The first is %1.</source>
        <translation>所有解已统计完毕。第一个解是 %1。</translation>
    </message>
    <message>
        <source>Solved: the answer is %1.</source>
        <translation>已解出：答案是 %1。</translation>
    </message>
    <message>
        <source>The search tries moves in answer order: from the left, from the bottom, right before left.</source>
        <translation>搜索按答案的顺序尝试每一步：从左到右，从下到上，先右移后左移。</translation>
    </message>
    <message numerus="yes">
        <source>A solution: the board is empty after exactly %n move(s).</source>
        <translation>
            <numerusform>找到一个解：恰好 %n 步后棋盘清空。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has no blocks yet.</source>
        <translation>棋盘上还没有方块。</translation>
    </message>
    <message>
        <source>There is a run at %1 from the start; it stays until the first move is made.</source>
        <translation>%1 处一开始就有可消除的方块，它们会保留到走完第一步。</translation>
    </message>
    <message numerus="yes">
        <source>Colour %1 has only %n block(s), so it can never be cleared.</source>
        <translation>
            <numerusform>颜色 %1 只有 %n 个方块，永远无法消除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board in the fewest moves, at most %1.</source>
        <translation>用最少的步数清空棋盘，至多 %1 步。</translation>
    </message>
    <message numerus="yes">
        <source>Clear the board in exactly %n move(s).</source>
        <translation>
            <numerusform>用恰好 %n 步清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘已清空。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>%1 is no digit, letter or dot</source>
        <translation>%1 不是数字、字母或点</translation>
    </message>
    <message>
        <source>the picture has more than %1 colours</source>
        <translation>图中的颜色超过 %1 种</translation>
    </message>
    <message>
        <source>the board has no blocks</source>
        <translation>棋盘上没有方块</translation>
    </message>
    <message>
        <source>the number of moves must come first, on a line of its own</source>
        <translation>步数必须写在最前面，并单独占一行</translation>
    </message>
    <message>
        <source>the picture gives no number of moves, so the fewest are sought, up to %1</source>
        <translation>图中没有给出步数，因此求最少步数，至多 %1 步</translation>
    </message>
    <message>
        <source>the number of moves must be from 1 to %1, not %2</source>
        <translation>步数必须在 1 到 %1 之间，而不是 %2</translation>
    </message>
    <message>
        <source>column %1 must end with 0</source>
        <translation>第 %1 列必须以 0 结尾</translation>
    </message>
    <message>
        <source>the puzzle ends after %1 of its %2 columns</source>
        <translation>题目应有 %2 列，但只给出了 %1 列</translation>
    </message>
    <message>
        <source>there are more than %1 columns; a wider board needs its size set (--size)</source>
        <translation>列数超过 %1；更宽的棋盘需要指定尺寸（--size）</translation>
    </message>
    <message>
        <source>a colour is a number from 1 to %1, not %2</source>
        <translation>颜色应是 1 到 %1 的整数，而不是 %2</translation>
    </message>
    <message>
        <source>column %1 has more than %2 blocks; a taller board needs its size set (--size)</source>
        <translation>第 %1 列的方块超过 %2 个；更高的棋盘需要指定尺寸（--size）</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>这一行有 %1 格，但第一行有 %2 格</translation>
    </message>
    <message>
        <source>a picture of %1 does not fit a board of %2</source>
        <translation>%1 的图与 %2 的棋盘不符</translation>
    </message>
    <message>
        <source>a picture of %1 is too large: a board has sides of at most 10, and 64 cells</source>
        <translation>%1 的图太大：棋盘的边长至多为 10，且至多 64 格</translation>
    </message>
    <message>
        <source>floating blocks have fallen into place</source>
        <translation>悬空的方块已落下</translation>
    </message>
    <message>
        <source>--size takes WxH with sides of 3 to 10 and at most 64 cells, not &quot;%1&quot;</source>
        <translation>--size 的格式是 WxH，边长 3 到 10，至多 64 格，而不是“%1”</translation>
    </message>
    <message>
        <source>swap the %1 at %2 up</source>
        <translation>把 %2 处的 %1 号方块向上交换</translation>
    </message>
    <message>
        <source>push the %1 at %2 right</source>
        <translation>把 %2 处的 %1 号方块向右推入空位</translation>
    </message>
    <message>
        <source>swap the %1 at %2 right</source>
        <translation>把 %2 处的 %1 号方块向右交换</translation>
    </message>
    <message>
        <source>push the %1 at %2 left</source>
        <translation>把 %2 处的 %1 号方块向左推入空位</translation>
    </message>
    <message>
        <source>swap the %1 at %2 left</source>
        <translation>把 %2 处的 %1 号方块向左交换</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish in a cascade of %1 rounds</source>
        <translation>
            <numerusform>连锁 %1 轮，共消除 %n 个方块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish</source>
        <translation>
            <numerusform>消除 %n 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>the colours are equal, so nothing changes</source>
        <translation>颜色相同，局面不变</translation>
    </message>
    <message>
        <source>nothing matches</source>
        <translation>没有消除</translation>
    </message>
    <message>
        <source>Move %1: %2; %3.</source>
        <translation>第 %1 步：%2；%3。</translation>
    </message>
</context>
</TS>
