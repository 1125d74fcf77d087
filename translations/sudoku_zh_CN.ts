<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>huisu::sudoku::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>huisu::sudoku::Words</name>
    <message>
        <source>The centre: %1 × 10 = %2.</source>
        <translation>中心格：%1 × 10 = %2。</translation>
    </message>
    <message>
        <source>Ring %2: %1 × %2 = %3, making %4.</source>
        <translation>%2 分环：%1 × %2 = %3，累计 %4。</translation>
    </message>
    <message>
        <source>Cut: no digit is left for %1.</source>
        <translation>剪枝：%1已无数可填。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Cut: the digit %1 has no place left in %2.</source>
        <translation>剪枝：数字 %1 在%2中已无处可填。</translation>
    </message>
    <message>
        <source>Cut: %1 and %2 both have no other place than %3.</source>
        <translation>剪枝：%1 和 %2 都只能填在%3。</translation>
    </message>
    <message>
        <source>Cut: the three cells of %1 in %2 have fewer than three digits to share.</source>
        <translation>剪枝：%1在%2中的三格，可填的数字不足三个。</translation>
    </message>
    <message>
        <source>Cut: more than three digits must go into the three cells of %1 in %2.</source>
        <translation>剪枝：%1在%2中的三格，必须填入的数字超过三个。</translation>
    </message>
    <message>
        <source>Cut: a corner block cannot get four different digits.</source>
        <translation>剪枝：有一个角块凑不出四个不同的数字。</translation>
    </message>
    <message>
        <source>Cut: even the largest digits left score at most %1, which does not beat %2.</source>
        <translation>剪枝：即使都填剩下最大的数字，最多也只有 %1 分，超不过 %2。</translation>
    </message>
    <message>
        <source>Two endings</source>
        <translation>两种结局</translation>
    </message>
    <message>
        <source>The first completion is not the best, so the search must go on after it.</source>
        <translation>第一个解不是最优解，所以找到它之后还要继续搜索。</translation>
    </message>
    <message>
        <source>Better and better</source>
        <translation>越搜越好</translation>
    </message>
    <message>
        <source>Nine completions and many dead ends: watch the best score climb.</source>
        <translation>九个解，许多死路：看最高分怎样一步步上升。</translation>
    </message>
    <message>
        <source>No way through</source>
        <translation>此路不通</translation>
    </message>
    <message>
        <source>No givens clash, yet every branch runs dry: the answer is -1.</source>
        <translation>已知数互不冲突，但每个分支都无数可填：答案是 -1。</translation>
    </message>
    <message>
        <source>No guess needed</source>
        <translation>无需试填</translation>
    </message>
    <message>
        <source>Deductions fill at once what costs the textbook search 6,000 nodes.</source>
        <translation>朴素搜索要走 6,000 个结点，推理一步就能填完。</translation>
    </message>
    <message>
        <source>Contest size</source>
        <translation>竞赛规模</translation>
    </message>
    <message>
        <source>With 24 givens, the bound turns two million nodes into about forty.</source>
        <translation>24 个已知数：最优性剪枝把两百万个结点减到约四十个。</translation>
    </message>
    <message>
        <source>The empty grid</source>
        <translation>空盘</translation>
    </message>
    <message>
        <source>No givens at all: the bound proves that no sudoku scores more than 2906.</source>
        <translation>没有任何已知数：用上界证明任何数独都不会超过 2906 分。</translation>
    </message>
    <message>
        <source>A stubborn few</source>
        <translation>难缠的几个数</translation>
    </message>
    <message>
        <source>A few givens near the centre keep the bound too hopeful for thousands of nodes.</source>
        <translation>中心附近的几个已知数，让上界在成千上万个结点里都过于乐观。</translation>
    </message>
    <message>
        <source>This grid has no completion.</source>
        <translation>这个数独无解。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill. The best possible score is %1.</source>
        <translation>
            <numerusform>还有 %n 格未填。最高可得 %1 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>You scored %1, and no grid scores more.</source>
        <translation>你得了 %1 分，没有更高的填法了。</translation>
    </message>
    <message>
        <source>The grid is complete and scores %1, but %2 is possible.</source>
        <translation>已经填满，得 %1 分，但最高可得 %2 分。</translation>
    </message>
    <message>
        <source>No: the grid cannot be completed from here.</source>
        <translation>不能：从这里已经无法填满。</translation>
    </message>
    <message>
        <source>No: the most you can reach from here is %1, and the best is %2.</source>
        <translation>不能：从这里最多得 %1 分，而最高分是 %2。</translation>
    </message>
    <message>
        <source>Yes: %1 is still within reach.</source>
        <translation>能：仍然可以得到 %1 分。</translation>
    </message>
    <message>
        <source>Only one digit fits %1.</source>
        <translation>%1只有一个数字可填。</translation>
    </message>
    <message>
        <source>Decide %1 next.</source>
        <translation>下一步填%1。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>看看%1。</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>在%2填 %1。</translation>
    </message>
    <message>
        <source>Target sudoku</source>
        <translation>靶形数独</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and 3×3 box holds the digits 1 to 9. A cell scores its digit times its weight: **10** in the centre, then **9**, **8**, **7** and **6** ring by ring. The answer is the highest score of any completion, givens included, or -1 if there is none.</source>
        <translation>填满九宫格，使每行、每列、每个 3×3 的宫都含有数字 1 到 9。每格的得分是数字乘以分值：中心格为 **10** 分，向外各环依次为 **9**、**8**、**7**、**6** 分。答案是所有填法中的最高总分（已知数也计分）；无解时为 -1。</translation>
    </message>
    <message>
        <source>**Only 17 cells matter.** Every row, column and box adds up to 45, so a complete grid scores 2745, plus the centre, plus the four 2×2 corner blocks, plus the four corners once more.</source>
        <translation>**只有 17 格影响总分。** 每行、每列、每宫之和都是 45，所以填满后的总分等于 2745，加中心格，加四个 2×2 角块，再把四个角格多加一次。</translation>
    </message>
    <message>
        <source>**To enter a puzzle,** click a cell or move with the arrow keys, and type its digit. The cursor moves on by itself, and 0 or a full stop leaves a blank, so a grid can be typed straight through. Delete or a right-click empties a cell.</source>
        <translation>**输入题目：** 单击格子或用方向键移动，再键入数字。光标会自动后移，键入 0 或句点表示空格，因此可以一口气输完整个盘面。按 Delete 键或右击可清空一格。</translation>
    </message>
    <message>
        <source>**To play,** choose a cell and type a digit. With Pencil on, or with Shift held, digits are pencil marks; Insert switches the pencil. You win by completing the grid with the best possible score.</source>
        <translation>**自己玩：** 选中格子并键入数字。打开“铅笔”或按住 Shift 时，键入的是候选数笔记；Insert 键可开关铅笔。填满盘面并得到最高分即获胜。</translation>
    </message>
    <message>
        <source>&quot;givens&quot; must be nine lists of nine numbers from 0 to 9</source>
        <translation>&quot;givens&quot; 必须是九个列表，每个含九个 0 到 9 的数</translation>
    </message>
    <message>
        <source>Try %1 in %2.</source>
        <translation>在%2试填 %1。</translation>
    </message>
    <message>
        <source>Now rule out %1 in %2.</source>
        <translation>现在排除%2的 %1。</translation>
    </message>
    <message>
        <source>Try keeping the %1 of %2 inside its corner block, where it scores.</source>
        <translation>试把%2的 %1 放进角块，让它计分。</translation>
    </message>
    <message>
        <source>Now keep the %1 of %2 out of its corner block.</source>
        <translation>现在让%2的 %1 不进角块。</translation>
    </message>
    <message>
        <source>Backtrack: the %1 of %2 is undecided again.</source>
        <translation>回溯：%2的 %1 重新待定。</translation>
    </message>
    <message>
        <source>Backtrack: take the %1 out of %2.</source>
        <translation>回溯：撤销%2的 %1。</translation>
    </message>
    <message>
        <source>Backtrack: %1 is possible again in %2.</source>
        <translation>回溯：%2又可以填 %1 了。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>Deductions fill %n more cell(s).</source>
        <translation>
            <numerusform>推理又填出 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start from %n given(s).</source>
        <translation>
            <numerusform>从 %n 个已知数开始。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every row, column and box adds up to 45, so only the 17 framed cells can change the score.</source>
        <translation>每行、每列、每宫之和都是 45，所以只有框出的 17 格能改变总分。</translation>
    </message>
    <message>
        <source>Completion number %1 scores %2.</source>
        <translation>第 %1 个解得 %2 分。</translation>
    </message>
    <message>
        <source>The grid is complete and scores %1: the best so far.</source>
        <translation>盘面填满，得 %1 分：目前最高。</translation>
    </message>
    <message>
        <source>The grid is complete, but its %1 does not beat %2.</source>
        <translation>盘面填满，但 %1 分没有超过 %2。</translation>
    </message>
    <message>
        <source>Nothing else here can beat %1.</source>
        <translation>这里其余的分支都超不过 %1。</translation>
    </message>
    <message>
        <source>Every branch has failed: the grid has no completion.</source>
        <translation>所有分支都失败了：这个数独无解。</translation>
    </message>
    <message>
        <source>The search is over. Completions: %1, of which the best scores %2.</source>
        <translation>搜索结束。共有 %1 个解，最高 %2 分。</translation>
    </message>
    <message>
        <source>The search is over: no grid beats %1.</source>
        <translation>搜索结束：没有超过 %1 分的填法。</translation>
    </message>
    <message>
        <source>The givens clash, so there is no completion.</source>
        <translation>已知数互相冲突，所以无解。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>左上宫</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>上中宫</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>右上宫</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>左中宫</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>中宫</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>右中宫</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>左下宫</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>下中宫</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>右下宫</translation>
    </message>
    <message>
        <source>Row %1 has the digit %2 twice.</source>
        <translation>第 %1 行有两个 %2。</translation>
    </message>
    <message>
        <source>Column %1 has the digit %2 twice.</source>
        <translation>第 %1 列有两个 %2。</translation>
    </message>
    <message>
        <source>The digit %1 is twice in %2.</source>
        <translation>%2有两个 %1。</translation>
    </message>
    <message>
        <source>%1 The answer is -1 while givens clash.</source>
        <translation>%1已知数冲突时，答案是 -1。</translation>
    </message>
    <message>
        <source>Complete the sudoku so that the sum of digit × weight is as large as it can be.</source>
        <translation>填满数独，使“数字 × 分值”的总和尽可能大。</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>总分：%1</translation>
    </message>
    <message>
        <source>%1 is neither a digit from 1 to 9 nor a blank</source>
        <translation>%1 既不是 1 到 9 的数字，也不是空格标记</translation>
    </message>
    <message numerus="yes">
        <source>this line has %n cell(s), and a grid needs 81</source>
        <translation>
            <numerusform>这一行有 %n 格，而一个数独需要 81 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), and needs 9</source>
        <translation>
            <numerusform>这一行有 %n 格，应为 9 格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid that starts here has %n row(s), and needs 9</source>
        <translation>
            <numerusform>从这里开始的数独有 %n 行，应为 9 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Fullest rows first</source>
        <translation>空格少的行优先</translation>
    </message>
    <message>
        <source>Rows with the fewest blanks have the fewest ways to be filled, so they go first, unless another order picks the cell.</source>
        <translation>空格最少的行填法最少，所以先填；启用了其他搜索顺序时以后者为准。</translation>
    </message>
    <message>
        <source>Fewest candidates</source>
        <translation>候选数最少优先</translation>
    </message>
    <message>
        <source>Every blank must be filled at some time, and the one with the fewest candidates makes the fewest branches.</source>
        <translation>每个空格迟早都要填，先填候选数最少的，分支最少。</translation>
    </message>
    <message>
        <source>Naked singles</source>
        <translation>唯一候选数</translation>
    </message>
    <message>
        <source>A cell with one candidate left must take it.</source>
        <translation>只剩一个候选数的格子必须填这个数。</translation>
    </message>
    <message>
        <source>Hidden singles</source>
        <translation>唯一位置</translation>
    </message>
    <message>
        <source>Every row, column and box holds every digit, so a digit with one place left must go there.</source>
        <translation>每行、每列、每宫都含有全部数字，所以只剩一个位置的数字必须填在那里。</translation>
    </message>
    <message>
        <source>Locked candidates</source>
        <translation>区块排除</translation>
    </message>
    <message>
        <source>A digit that a box can only have in one line is nowhere else in that line, and the other way round.</source>
        <translation>某数在一宫中只能位于某行（列），则该行（列）的其他位置不能填它；反之亦然。</translation>
    </message>
    <message>
        <source>Triad counts</source>
        <translation>三格计数</translation>
    </message>
    <message>
        <source>The three cells that a line shares with a box hold exactly three different digits.</source>
        <translation>一行（列）与一宫相交的三格，恰好含有三个不同的数字。</translation>
    </message>
    <message>
        <source>Score bound</source>
        <translation>最优性剪枝</translation>
    </message>
    <message>
        <source>If the largest digits left for the 17 scoring cells do not beat the best grid, no completion does.</source>
        <translation>如果 17 个计分格都取剩下最大的数字也超不过当前最高分，那么任何填法都超不过。</translation>
    </message>
    <message>
        <source>Strike small digits</source>
        <translation>删去过小的候选数</translation>
    </message>
    <message>
        <source>A candidate that would bring the score bound down to the best score is in no better grid; this needs the bound.</source>
        <translation>会使上界降到当前最高分的候选数，不可能出现在更优的解里；需同时启用最优性剪枝。</translation>
    </message>
    <message>
        <source>Scoring cells first</source>
        <translation>计分格优先</translation>
    </message>
    <message>
        <source>Rows, columns and boxes all add up to 45, so only the centre and the four corner blocks change the score: settle their digits first, largest first.</source>
        <translation>行、列、宫之和都是 45，只有中心格和四个角块能改变总分：先确定它们的数字，从大到小尝试。</translation>
    </message>
    <message>
        <source>Trouble first</source>
        <translation>易错处优先</translation>
    </message>
    <message>
        <source>Choices that have often failed are made earlier, so the same dead end is not found again under every other choice.</source>
        <translation>经常失败的选择提前做，避免在其他每种选择之下重复走进同一条死路。</translation>
    </message>
    <message>
        <source>search(grid):</source>
        <translation>search(盘面):</translation>
    </message>
    <message>
        <source>if bound ≤ best: cut</source>
        <translation>若 上界 ≤ 最高分：剪枝</translation>
    </message>
    <message>
        <source>pick the next blank</source>
        <translation>选择下一个空格</translation>
    </message>
    <message>
        <source>for each possibility:</source>
        <translation>对每一种可能：</translation>
    </message>
    <message>
        <source>enter it, and search(grid)</source>
        <translation>填入，然后 search(盘面)</translation>
    </message>
    <message>
        <source>take it back</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>print best</source>
        <translation>输出最高分</translation>
    </message>
    <message>
        <source>Type the grid straight through, with 0 for a blank, or paste it. Delete or a right-click empties a cell.</source>
        <translation>依次键入整个盘面（0 表示空格），或直接粘贴。按 Delete 键或右击可清空一格。</translation>
    </message>
    <message>
        <source>%1, given</source>
        <translation>%1，已知数</translation>
    </message>
    <message>
        <source>%1, entered</source>
        <translation>%1，填入</translation>
    </message>
    <message>
        <source>%1, deduced</source>
        <translation>%1，推出</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>blank, candidates %1</source>
        <translation>空格，候选数 %1</translation>
    </message>
    <message>
        <source>%1, weight %2: %3, in conflict</source>
        <translation>%1，分值 %2：%3，有冲突</translation>
    </message>
    <message>
        <source>%1, weight %2: %3</source>
        <translation>%1，分值 %2：%3</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Mark candidates</source>
        <translation>标出候选数</translation>
    </message>
    <message>
        <source>Choose a cell and type a digit. Hold Shift for a pencil mark, or press Insert to switch the pencil.</source>
        <translation>选中格子并键入数字。按住 Shift 可写候选数笔记，按 Insert 键可开关铅笔。</translation>
    </message>
    <message>
        <source>scoring cells</source>
        <translation>计分格</translation>
    </message>
    <message>
        <source>%1 + these 17 + the corners again</source>
        <translation>%1 + 这 17 格 + 四个角格再加一次</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>上界</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>当前最高分</translation>
    </message>
    <message>
        <source>given</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>试填</translation>
    </message>
    <message>
        <source>deduced</source>
        <translation>推出</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>当前总分</translation>
    </message>
    <message>
        <source>Givens</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>最高可得</translation>
    </message>
    <message>
        <source>Digits too small to beat %1 are already struck.</source>
        <translation>小到无法超过 %1 分的候选数已经删去。</translation>
    </message>
    <message>
        <source>Digit with no place</source>
        <translation>数字无处可填</translation>
    </message>
    <message>
        <source>A row, column or box in which some digit fits nowhere can never be completed.</source>
        <translation>某个数字在一行、一列或一宫中无处可填，就不可能填满。</translation>
    </message>
    <message>
        <source>Triad misfit</source>
        <translation>三格矛盾</translation>
    </message>
    <message>
        <source>A triad with fewer than three candidates, or more than three digits that it must hold, can never be filled.</source>
        <translation>相交的三格候选数不足三个，或必须填入的数字超过三个，就不可能填满。</translation>
    </message>
    <message>
        <source>fill naked singles</source>
        <translation>填入唯一候选数</translation>
    </message>
    <message>
        <source>fill hidden singles</source>
        <translation>填入唯一位置的数字</translation>
    </message>
    <message>
        <source>strike locked candidates</source>
        <translation>区块排除</translation>
    </message>
    <message>
        <source>keep three digits in each triad</source>
        <translation>每三格只留三个数字</translation>
    </message>
    <message>
        <source>if a digit has no place: cut</source>
        <translation>若某数无处可填：剪枝</translation>
    </message>
    <message>
        <source>if a triad does not fit: cut</source>
        <translation>若某三格矛盾：剪枝</translation>
    </message>
    <message>
        <source>strike digits too small to win</source>
        <translation>删去过小的候选数</translation>
    </message>
    <message>
        <source>if full: best = max(best, score)</source>
        <translation>若已填满：更新最高分</translation>
    </message>
    <message>
        <source>or a scoring digit: in or out</source>
        <translation>或一个计分数字：取或不取</translation>
    </message>
    <message>
        <source>if a blank has run dry: cut</source>
        <translation>若某空格没有候选数：剪枝</translation>
    </message>
    <message>
        <source>Working out the best possible score…</source>
        <translation>正在计算最高可能得分…</translation>
    </message>
</context>
</TS>
