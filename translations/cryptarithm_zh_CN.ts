<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>huisu::cryptarithm::BoardWords</name>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>carry</source>
        <translation>进位</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>worm-eaten</source>
        <translation>虫蚀位</translation>
    </message>
    <message>
        <source>%1 has no digit left</source>
        <translation>%1 已无数字可填</translation>
    </message>
    <message>
        <source>%1 can be %2</source>
        <translation>%1 可以是 %2</translation>
    </message>
    <message>
        <source>Word %1, column %2: %3</source>
        <translation>第 %1 个数，第 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::EditorTools</name>
    <message>
        <source>Form</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Contest</source>
        <translation>竞赛题</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>等式</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>进制</translation>
    </message>
    <message>
        <source>Leading zeros</source>
        <translation>允许前导零</translation>
    </message>
    <message>
        <source>Add word</source>
        <translation>添加一个数</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>删除这个数</translation>
    </message>
    <message>
        <source>Worm-eaten place</source>
        <translation>虫蚀位</translation>
    </message>
    <message>
        <source>Type letters, digits or ? into the sum. + starts a new word and = the total. You can also paste an equation.</source>
        <translation>在竖式中直接输入字母、数字或 ?。按 + 开始下一个数，按 = 转到和。也可以粘贴整个等式。</translation>
    </message>
    <message>
        <source>Type three words of N letters, using the first N capitals. Their length is the base. Enter goes to the next word.</source>
        <translation>用前 N 个大写字母输入三个 N 位数，位数就是进制。按回车转到下一个数。</translation>
    </message>
    <message>
        <source>Base %1</source>
        <translation>%1 进制</translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::SumEditor</name>
    <message>
        <source>That does not fit: %1.</source>
        <translation>无法输入：%1。</translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::Words</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>multiplication (%1) is not supported, only sums</source>
        <translation>不支持乘法（%1），只支持加法</translation>
    </message>
    <message>
        <source>division (%1) is not supported, only sums</source>
        <translation>不支持除法（%1），只支持加法</translation>
    </message>
    <message>
        <source>subtraction (-) is not supported, only sums; add the word on the other side instead</source>
        <translation>不支持减法（-），只支持加法；请把减数移到等号另一边</translation>
    </message>
    <message>
        <source>remainders (%) are not supported, only sums</source>
        <translation>不支持取余（%），只支持加法</translation>
    </message>
    <message>
        <source>comparison (%1) is not supported, only =</source>
        <translation>不支持比较（%1），只支持 =</translation>
    </message>
    <message>
        <source>%1 cannot stand in a sum</source>
        <translation>算式中不能出现 %1</translation>
    </message>
    <message>
        <source>%1 is not a letter</source>
        <translation>%1 不是字母</translation>
    </message>
    <message>
        <source>a word is missing before %1</source>
        <translation>%1 前面缺少一个数</translation>
    </message>
    <message>
        <source>+ or = is missing before %1</source>
        <translation>%1 前面缺少 + 或 =</translation>
    </message>
    <message>
        <source>a sum has only one =</source>
        <translation>一个算式只能有一个 =</translation>
    </message>
    <message>
        <source>a word is missing after %1</source>
        <translation>%1 后面缺少一个数</translation>
    </message>
    <message>
        <source>the sum has no =</source>
        <translation>算式中没有 =</translation>
    </message>
    <message>
        <source>%1 and %2 cannot both be %3.</source>
        <translation>%1 和 %2 不能都是 %3。</translation>
    </message>
    <message>
        <source>A word cannot start with 0.</source>
        <translation>多位数不能以 0 开头。</translation>
    </message>
    <message>
        <source>Column %1 gives %2, but must give %3.</source>
        <translation>第 %1 列得 %2，但应得 %3。</translation>
    </message>
    <message>
        <source>No rule is broken so far. Digits still to find: %1.</source>
        <translation>目前没有违反规则。还有 %1 个数字待填。</translation>
    </message>
    <message>
        <source>This sum has no solution.</source>
        <translation>这个算式无解。</translation>
    </message>
    <message>
        <source>No solution has these digits.</source>
        <translation>按已填的数字无解。</translation>
    </message>
    <message>
        <source>The sum is solved.</source>
        <translation>算式已解出。</translation>
    </message>
    <message>
        <source>Look at the digits that no letter has yet.</source>
        <translation>看看哪些数字还没有被字母用到。</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>看第 %1 列。</translation>
    </message>
    <message>
        <source>Work out %1 next.</source>
        <translation>下一步先求 %1。</translation>
    </message>
    <message>
        <source>Work out this worm-eaten place next.</source>
        <translation>下一步先求这个虫蚀位。</translation>
    </message>
    <message>
        <source>Give %1 the digit %2.</source>
        <translation>令 %1 = %2。</translation>
    </message>
    <message>
        <source>Write %1 there.</source>
        <translation>在这里填 %1。</translation>
    </message>
    <message>
        <source>The sum can still be solved.</source>
        <translation>算式仍然有解。</translation>
    </message>
    <message>
        <source>the sum&apos;s &quot;%1&quot; is missing or wrong</source>
        <translation>算式的“%1”缺失或有误</translation>
    </message>
    <message>
        <source>Cryptarithm</source>
        <translation>虫食算</translation>
    </message>
    <message>
        <source>Cryptarithm: the base of an equation, from 2 to 36 (default 10).</source>
        <translation>虫食算：等式的进制，2 到 36（默认为 10）。</translation>
    </message>
    <message>
        <source>Cryptarithm: let the words of an equation start with 0.</source>
        <translation>虫食算：允许等式中的数以 0 开头。</translation>
    </message>
    <message>
        <source>Cryptarithm: digits that are known from the start, as in S=9,M=1.</source>
        <translation>虫食算：事先已知的数字，如 S=9,M=1。</translation>
    </message>
    <message>
        <source>Each letter stands for one digit, and different letters for different digits. Find the digits that make the sum right.

- **Equation:** any number of words on both sides, in a base from 2 to 36. A word does not start with 0 unless leading zeros are allowed. `0` to `9` stand for themselves, and `?` is a worm-eaten place that may hold any digit.
- **Contest:** two addends and their total, each of N letters, in base N. The first N capitals stand for the digits 0 to N − 1, and leading zeros are allowed.

Columns are numbered from the right.

**Editing.** Click a place and type. `+` starts a new word, `=` goes on to the total, and Backspace removes an empty word. You can also paste a whole sum, such as `SEND + MORE = MONEY`.

**Playing.** Pick a letter with the mouse or the arrow keys and type its digit, or click a digit in its card. Type 1 and then 2 for twelve. Delete erases.</source>
        <translation>每个字母代表一个数字，不同的字母代表不同的数字。请找出使算式成立的数字。

- **等式**：等号两边都可以有任意多个数，进制为 2 到 36。除非允许前导零，多位数不能以 0 开头。`0` 到 `9` 代表它们本身，`?` 是虫蚀位，可以是任何数字。
- **竞赛题**：两个加数与它们的和，各有 N 个字母，N 进制。前 N 个大写字母分别代表 0 到 N − 1，允许前导零。

列从右往左编号。

**编辑。** 单击某一位后直接输入。按 `+` 开始下一个数，按 `=` 转到和，按退格键删除空的数。也可以粘贴整个算式，如 `SEND + MORE = MONEY`。

**游玩。** 用鼠标或方向键选中字母后输入它的数字，或单击字母卡片中的数字。要输入十二，先按 1 再按 2。按 Delete 擦除。</translation>
    </message>
    <message>
        <source>Column check</source>
        <translation>逐列检验</translation>
    </message>
    <message>
        <source>A column whose letters are all known must add up with one of the carries that can reach it.</source>
        <translation>某一列的字母全部已知时，它必须在某个可能的进位下成立。</translation>
    </message>
    <message>
        <source>Column bounds</source>
        <translation>列的上下界</translation>
    </message>
    <message>
        <source>A digit or a carry is ruled out if its column stays too large or too small whatever the rest is.</source>
        <translation>如果无论其余各位取什么，这一列都偏大或偏小，就排除这个数字或进位。</translation>
    </message>
    <message>
        <source>Last letter of a column</source>
        <translation>一列的最后一个字母</translation>
    </message>
    <message>
        <source>The one open letter of a column keeps only the digits that make the column add up.</source>
        <translation>一列只剩一个字母未定时，只保留使这一列成立的数字。</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>唯一候选</translation>
    </message>
    <message>
        <source>A letter with one digit left takes it, and where all digits are used, so does the only letter left for a digit.</source>
        <translation>只剩一个数字的字母就取这个数字；所有数字都要用到时，只剩一个字母可用的数字就归这个字母。</translation>
    </message>
    <message>
        <source>Fewest digits first</source>
        <translation>候选最少者优先</translation>
    </message>
    <message>
        <source>Unless a bound below sets the order, the letter with the fewest digits left comes next; no order loses a solution.</source>
        <translation>若下面的界没有规定顺序，就先搜候选数字最少的字母；任何顺序都不会漏解。</translation>
    </message>
    <message>
        <source>Whole-sum bound</source>
        <translation>整式上下界</translation>
    </message>
    <message>
        <source>The letter with the greatest place value comes next, and gets only digits that the lighter letters can still balance.</source>
        <translation>先搜位值最大的字母，只尝试位值较小的字母还能配平的数字。</translation>
    </message>
    <message>
        <source>Spread of the digits</source>
        <translation>数字的离散度</translation>
    </message>
    <message>
        <source>Carries are chosen first, and cut when the columns would force the letters further apart than different digits can be.</source>
        <translation>先枚举进位；若各列迫使字母的取值比互不相同的数字还要分散，就剪枝。</translation>
    </message>
    <message>
        <source>search():</source>
        <translation>search():</translation>
    </message>
    <message>
        <source>The contest&apos;s sample</source>
        <translation>竞赛样例</translation>
    </message>
    <message>
        <source>Five letters in base 5: try a digit, check the column, take it back.</source>
        <translation>五进制下的五个字母：试填数字，检验这一列，再回溯。</translation>
    </message>
    <message>
        <source>Send more money</source>
        <translation>多寄点钱</translation>
    </message>
    <message>
        <source>The classic. Watch how late the textbook search learns that M must be 1.</source>
        <translation>经典题。看看教科书式搜索多晚才发现 M 必须是 1。</translation>
    </message>
    <message>
        <source>Deduce before you guess</source>
        <translation>先推理，再试填</translation>
    </message>
    <message>
        <source>The columns alone give several digits away, and few guesses are left.</source>
        <translation>单凭各列就能推出好几个数字，剩下要试的很少。</translation>
    </message>
    <message>
        <source>Seven answers</source>
        <translation>七个答案</translation>
    </message>
    <message>
        <source>A sum with several solutions: count them and page through them.</source>
        <translation>有多个解的算式：数一数有几个，再逐个翻看。</translation>
    </message>
    <message>
        <source>Worm-eaten</source>
        <translation>虫蚀的算式</translation>
    </message>
    <message>
        <source>Lost digits come back column by column, each with its carry.</source>
        <translation>被虫蚀掉的数字连同进位，一列一列地找回来。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>To prove a sum impossible, the search must see every branch fail.</source>
        <translation>要证明算式无解，搜索必须看到每个分支都失败。</translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <translation>汉字算式</translation>
    </message>
    <message>
        <source>Any script will do: each character is one digit.</source>
        <translation>任何文字都可以：每个汉字代表一个数字。</translation>
    </message>
    <message>
        <source>Words on both sides</source>
        <translation>两边都有多个数</translation>
    </message>
    <message>
        <source>The letters with the greatest place value decide the most.</source>
        <translation>位值最大的字母最有决定性。</translation>
    </message>
    <message>
        <source>Twenty-six letters</source>
        <translation>二十六个字母</translation>
    </message>
    <message>
        <source>Very hard for the textbook search; choosing the carries first makes it short.</source>
        <translation>对教科书式搜索非常难；先枚举进位，搜索就很短。</translation>
    </message>
    <message>
        <source>%1 It follows that %2.</source>
        <translation>%1由此推出 %2。</translation>
    </message>
    <message>
        <source>Before any guess, the columns rule out some digits.</source>
        <translation>还没有试填，各列就已排除了一些数字。</translation>
    </message>
    <message>
        <source>a carry of %1 into column %2</source>
        <translation>向第 %2 列进位 %1</translation>
    </message>
    <message>
        <source>%1 in the worm-eaten place of column %2</source>
        <translation>第 %2 列的虫蚀位填 %1</translation>
    </message>
    <message>
        <source>Only %1 is possible here.</source>
        <translation>这里只有一种可能：%1。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>尝试：%1。</translation>
    </message>
    <message>
        <source>Backtrack: take back %1.</source>
        <translation>回溯：撤销“%1”。</translation>
    </message>
    <message>
        <source>Backtrack: take back %1, to look for more solutions.</source>
        <translation>回溯：撤销“%1”，继续寻找其他解。</translation>
    </message>
    <message>
        <source>Backtrack: everything after %1 has been tried, so take it back.</source>
        <translation>回溯：“%1”之后的分支都已试过，撤销它。</translation>
    </message>
    <message>
        <source>Cut: %1 letters cannot have different digits in base %2.</source>
        <translation>剪枝：%2 进制下，%1 个字母不可能取互不相同的数字。</translation>
    </message>
    <message>
        <source>Cut: a word starts with 0, and leading zeros are not allowed.</source>
        <translation>剪枝：有多位数以 0 开头，而前导零是不允许的。</translation>
    </message>
    <message>
        <source>Cut: no digit is left for %1.</source>
        <translation>剪枝：%1 已无数字可填。</translation>
    </message>
    <message>
        <source>Cut: every digit must be used, but no letter can be %1 any more.</source>
        <translation>剪枝：每个数字都必须用到，但已经没有字母可以是 %1。</translation>
    </message>
    <message>
        <source>Cut: to fit all columns now, the letters would have to lie further apart than the digits 0 to %1 do.</source>
        <translation>剪枝：此时要让各列都成立，字母的取值必须比 0 到 %1 这些数字还要分散。</translation>
    </message>
    <message>
        <source>Cut: whatever digit %1 gets, the lighter letters cannot make the two sides equal.</source>
        <translation>剪枝：无论 %1 取哪个数字，位值较小的字母都无法使两边相等。</translation>
    </message>
    <message>
        <source>Cut: column %1 gives %2, but must give %3.</source>
        <translation>剪枝：第 %1 列得 %2，但应得 %3。</translation>
    </message>
    <message>
        <source>Cut: no digits that are left make column %1 add up.</source>
        <translation>剪枝：剩下的数字都不能使第 %1 列成立。</translation>
    </message>
    <message>
        <source>Every possibility has failed: the sum has no solution.</source>
        <translation>所有可能都已失败：算式无解。</translation>
    </message>
    <message>
        <source>Everything has been tried: this solution is the only one.</source>
        <translation>所有可能都已试过：这是唯一解。</translation>
    </message>
    <message>
        <source>Everything has been tried: there are %1 solutions, and this is the first.</source>
        <translation>所有可能都已试过：共有 %1 个解，这是第一个。</translation>
    </message>
    <message>
        <source>The sum is not finished: %1.</source>
        <translation>算式还没有写完：%1。</translation>
    </message>
    <message>
        <source>There are %1 letters, but base %2 has too few digits for them.</source>
        <translation>共有 %1 个字母，%2 进制的数字不够用。</translation>
    </message>
    <message>
        <source>A word starts with 0, and leading zeros are not allowed.</source>
        <translation>有多位数以 0 开头，而前导零是不允许的。</translation>
    </message>
    <message>
        <source>%1 may be a title or an addend; write + before each addend but the first, or a blank line after a title</source>
        <translation>%1 可能是标题，也可能是加数；请在第一个加数之后的每个加数前写 +，或在标题后空一行</translation>
    </message>
    <message>
        <source>the number N is missing before the three words</source>
        <translation>三个字符串前面缺少整数 N</translation>
    </message>
    <message>
        <source>N must be from 1 to %1, not %2</source>
        <translation>N 必须在 1 到 %1 之间，而不是 %2</translation>
    </message>
    <message>
        <source>%1 is one word too many; the contest form has three</source>
        <translation>%1 是多余的；竞赛题只有三个字符串</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letter(s), but N is %2</source>
        <translation>
            <numerusform>%1 有 %n 个字母，但 N 是 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>three words must follow N, but there are only %1</source>
        <translation>N 后面应有三个字符串，但只有 %1 个</translation>
    </message>
    <message>
        <source>Fill in the worm-eaten places so that the sum is right.</source>
        <translation>填出虫蚀位，使算式成立。</translation>
    </message>
    <message>
        <source>Give each letter its own digit so that the sum is right.</source>
        <translation>给每个字母填上互不相同的数字，使算式成立。</translation>
    </message>
    <message>
        <source>Base %1. %2</source>
        <translation>%1 进制。%2</translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation>已解出：%1。</translation>
    </message>
    <message>
        <source>Solved: every column adds up.</source>
        <translation>已解出：每一列都成立。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1，以及另外 %2 个</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>第 %1 列：%2。</translation>
    </message>
    <message>
        <source>Column %1: with %2, it gives %3.</source>
        <translation>第 %1 列：代入 %2，得 %3。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the letters A to %2 of base %3</source>
        <translation>“%1”不是 %3 进制所用的字母 A 到 %2</translation>
    </message>
    <message>
        <source>there is no digit %1 in base %2</source>
        <translation>%2 进制中没有数字 %1</translation>
    </message>
    <message>
        <source>a sum has at most %1 words</source>
        <translation>一个算式最多有 %1 个数</translation>
    </message>
    <message>
        <source>a word has at most %1 places</source>
        <translation>一个数最多有 %1 位</translation>
    </message>
    <message>
        <source>a sum has at most %1 different letters</source>
        <translation>一个算式最多有 %1 个不同的字母</translation>
    </message>
    <message>
        <source>the contest form has two addends and one total</source>
        <translation>竞赛题应有两个加数和一个和</translation>
    </message>
    <message>
        <source>word %1 is still empty</source>
        <translation>第 %1 个数还是空的</translation>
    </message>
    <message>
        <source>word %1 is shorter than the others</source>
        <translation>第 %1 个数比其他的短</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not give a letter of the sum one of its digits</source>
        <translation>“%1”没有给算式中的字母指定合法的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives a letter a second digit</source>
        <translation>“%1”给同一个字母指定了第二个数字</translation>
    </message>
    <message>
        <source>Base %1; in the sum, a is 10, b is 11 and so on.</source>
        <translation>%1 进制；算式中 a 表示 10，b 表示 11，依此类推。</translation>
    </message>
    <message>
        <source>Base %1.</source>
        <translation>%1 进制。</translation>
    </message>
    <message>
        <source>powers (%1) are not supported, only sums</source>
        <translation>不支持乘方（%1），只支持加法</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>，</translation>
    </message>
    <message>
        <source>narrow by each column&apos;s bounds</source>
        <translation>排除对某一列来说过大或过小的数字</translation>
    </message>
    <message>
        <source>if out of reach: return</source>
        <translation>若某一列无法凑出：返回</translation>
    </message>
    <message>
        <source>fit each column&apos;s last letter</source>
        <translation>筛选每一列最后一个未定的字母</translation>
    </message>
    <message>
        <source>if nothing fits: return</source>
        <translation>若没有数字合适：返回</translation>
    </message>
    <message>
        <source>write in the singles</source>
        <translation>填入唯一候选</translation>
    </message>
    <message>
        <source>if a digit is left out: return</source>
        <translation>若某个数字没有字母可用：返回</translation>
    </message>
    <message>
        <source>if a column is wrong: return</source>
        <translation>若已填满的列不成立：返回</translation>
    </message>
    <message>
        <source>if sides can&apos;t balance: return</source>
        <translation>若等号两边无法配平：返回</translation>
    </message>
    <message>
        <source>if digits spread too far: return</source>
        <translation>若数字过于分散：返回</translation>
    </message>
    <message>
        <source>if a rule is broken: return</source>
        <translation>若违反规则：返回</translation>
    </message>
    <message>
        <source>if all is filled: a solution</source>
        <translation>若全部填完：得到一个解</translation>
    </message>
    <message>
        <source>x = next letter, carry or place</source>
        <translation>x = 下一个未定的字母、进位或虫蚀位</translation>
    </message>
    <message>
        <source>for each value v left for x:</source>
        <translation>对 x 的每个候选值 v：</translation>
    </message>
    <message>
        <source>x = v; search()</source>
        <translation>x = v; search()</translation>
    </message>
    <message>
        <source>take x back</source>
        <translation>撤销 x</translation>
    </message>
</context>
</TS>
