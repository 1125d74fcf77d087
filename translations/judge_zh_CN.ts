<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>huisu::CheckDialog</name>
    <message>
        <source>The output to check</source>
        <translation>要检查的输出</translation>
    </message>
    <message>
        <source>Check an answer</source>
        <translation>检查答案</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>输出(&amp;O)</translation>
    </message>
    <message>
        <source>Paste your program&apos;s output here.</source>
        <translation>把程序的输出粘贴到这里。</translation>
    </message>
    <message>
        <source>Open a &amp;file…</source>
        <translation>打开文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Paste an output for this puzzle, and see it replayed to the first place where it goes wrong.</source>
        <translation>粘贴这道题的一份输出，即可看它回放到第一个出错的地方。</translation>
    </message>
    <message>
        <source>Working out the right answer…</source>
        <translation>正在求正确答案…</translation>
    </message>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>The output, replayed</source>
        <translation>输出的回放</translation>
    </message>
</context>
<context>
    <name>huisu::Comparison</name>
    <message>
        <source>The right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Your program&apos;s output</source>
        <translation>你的程序的输出</translation>
    </message>
</context>
<context>
    <name>huisu::GenerateDialog</name>
    <message>
        <source>A&amp;nother</source>
        <translation>换一个(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Write tests</source>
        <translation>写出测试数据(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open this puzzle</source>
        <translation>打开这道题(&amp;O)</translation>
    </message>
    <message>
        <source>New random puzzle</source>
        <translation>随机出题</translation>
    </message>
    <message>
        <source>A folder for the .in and .out files</source>
        <translation>存放 .in 和 .out 文件的文件夹</translation>
    </message>
    <message>
        <source>&amp;Puzzle:</source>
        <translation>题型(&amp;P)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>A graded suite of &amp;tests:</source>
        <translation>一组由易到难的测试点(&amp;T)：</translation>
    </message>
    <message>
        <source>S&amp;ave in:</source>
        <translation>保存到(&amp;A)：</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>This puzzle can be solved.</source>
        <translation>这道题有解。</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>Nodes of the textbook search: %1.</source>
        <translation>教科书式搜索的结点数：%1。</translation>
    </message>
    <message>
        <source>Nodes of the textbook search: at least %1.</source>
        <translation>教科书式搜索的结点数：至少 %1。</translation>
    </message>
    <message>
        <source>Name a folder for the tests.</source>
        <translation>请指定存放测试数据的文件夹。</translation>
    </message>
    <message>
        <source>Writing the tests…</source>
        <translation>正在写出测试数据…</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s) to %1.</source>
        <translation>
            <numerusform>已把 %n 个测试点写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>They catch every usual mistake.</source>
        <translation>它们能卡掉每一种常见错误。</translation>
    </message>
    <message numerus="yes">
        <source>%n usual mistake(s) may pass them.</source>
        <translation>
            <numerusform>有 %n 种常见错误可能卡不掉。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in this folder will be replaced.</source>
        <translation>
            <numerusform>此文件夹中的 %n 个文件将被替换。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>huisu::JudgeAppWords</name>
    <message>
        <source>check takes the files INPUT, OUTPUT and perhaps ANSWER</source>
        <translation>check 需要文件 INPUT、OUTPUT，以及可选的 ANSWER</translation>
    </message>
    <message>
        <source>Judges OUTPUT as an answer to the puzzle in INPUT, by testlib&apos;s protocol, and says where it goes wrong.
Exit status: 0 right, 1 wrong, 2 malformed, 3 bad INPUT, ANSWER or usage.</source>
        <translation>按 testlib 的约定，判定 OUTPUT 是不是 INPUT 中题目的答案，并指出错在哪里。
退出状态：0 正确，1 错误，2 格式错误，3 INPUT、ANSWER 或用法有误。</translation>
    </message>
    <message>
        <source>--%1 is for %2, not for %3</source>
        <translation>--%1 用于 %2，不能用于 %3</translation>
    </message>
    <message>
        <source>textbook nodes: %1</source>
        <translation>教科书式搜索结点数：%1</translation>
    </message>
    <message>
        <source>textbook nodes: at least %1</source>
        <translation>教科书式搜索结点数：至少 %1</translation>
    </message>
    <message>
        <source>note: no test is aimed at this mistake: %1</source>
        <translation>注意：没有测试点针对这种错误：%1</translation>
    </message>
    <message>
        <source>Prints a random puzzle, or writes a suite of tests with their answers, graded from trivial to hard and aimed at the usual mistakes.</source>
        <translation>输出一道随机题目，或写出一组带答案的测试点：由易到难，并针对各种常见错误。</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzles; by default a new one, which is printed</source>
        <translation>相同的种子生成相同的题目；默认新取一个并打印出来</translation>
    </message>
    <message>
        <source>write K tests, as PUZZLE01.in, PUZZLE01.out and so on</source>
        <translation>写出 K 个测试点，文件名为 PUZZLE01.in、PUZZLE01.out 等</translation>
    </message>
    <message>
        <source>the folder for the tests; by default the current one</source>
        <translation>存放测试点的文件夹；默认为当前文件夹</translation>
    </message>
    <message>
        <source>name one puzzle: %1</source>
        <translation>请指定一种题型：%1</translation>
    </message>
    <message>
        <source>--seed takes a whole number from 0 up, not &quot;%1&quot;</source>
        <translation>--seed 需要一个非负整数，而不是“%1”</translation>
    </message>
    <message>
        <source>for each run; by default %1</source>
        <translation>每次运行的时限；默认为 %1</translation>
    </message>
    <message>
        <source>compiles a .cpp file; by default $CXX or g++, with -O2</source>
        <translation>用来编译 .cpp 文件；默认为 $CXX 或 g++，并加 -O2</translation>
    </message>
    <message>
        <source>name the program after &quot;--&quot;, as in &quot;-- ./solver&quot; or &quot;-- solver.cpp&quot;</source>
        <translation>请在“--”之后指定程序，例如“-- ./solver”或“-- solver.cpp”</translation>
    </message>
    <message>
        <source>Input (%1):</source>
        <translation>输入（%1）：</translation>
    </message>
    <message>
        <source>Right answer (%1):</source>
        <translation>正确答案（%1）：</translation>
    </message>
    <message>
        <source>The program&apos;s output (%1):</source>
        <translation>程序的输出（%1）：</translation>
    </message>
    <message>
        <source>Runs your program, or a .cpp file, on random puzzles, and shrinks the first that it gets wrong.
Exit status: 0 all right, 1 a failure was found and saved, 2 bad usage, 3 stopped.</source>
        <translation>用随机题目对拍你的程序或 .cpp 文件，并把第一道做错的题缩到最小。
退出状态：0 全部正确，1 找到并保存了反例，2 用法有误，3 已停止。</translation>
    </message>
    <message>
        <source>chooses the puzzles; by default 1</source>
        <translation>决定生成哪些题目；默认为 1</translation>
    </message>
    <message>
        <source>how many puzzles; by default %1</source>
        <translation>题目的数量；默认为 %1</translation>
    </message>
    <message>
        <source>the folder for the failure; by default the current one</source>
        <translation>存放反例的文件夹；默认为当前文件夹</translation>
    </message>
    <message>
        <source>Runs your program, or a .cpp file, on every .in file of a folder, with a verdict and a time for each.
Exit status: 0 all right, 1 the program failed a test, 2 a faulty test or bad usage, 3 stopped.</source>
        <translation>用文件夹中的每个 .in 文件评测你的程序或 .cpp 文件，逐个给出结果和用时。
退出状态：0 全部正确，1 有测试点未通过，2 测试数据或用法有误，3 已停止。</translation>
    </message>
</context>
<context>
    <name>huisu::ReplayView</name>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
</context>
<context>
    <name>huisu::TestDialog</name>
    <message>
        <source>The compiler&apos;s messages</source>
        <translation>编译器的信息</translation>
    </message>
    <message>
        <source>&amp;Open this puzzle</source>
        <translation>打开这道题(&amp;O)</translation>
    </message>
    <message>
        <source>Test my program</source>
        <translation>对拍我的程序</translation>
    </message>
    <message>
        <source>Name your program and press Start. Huisu looks for the smallest puzzle that it gets wrong.</source>
        <translation>指定你的程序，然后按“开始”。Huisu 会找出它做错的最小的题目。</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试点</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Your program gets each puzzle on standard input and as the contest&apos;s input file, such as mayan.in.
It may answer on standard output or in the contest&apos;s output file.

It runs in a scratch folder with your own rights, so test only programs that you trust.</source>
        <translation>每道题既从标准输入给出，也写成比赛的输入文件，例如 mayan.in。
程序可以把答案写到标准输出，也可以写到比赛的输出文件。

程序以你的权限在临时文件夹中运行，请只测试你信任的程序。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>已停止。%1</translation>
    </message>
    <message>
        <source>It is saved as failing.in.</source>
        <translation>已保存为 failing.in。</translation>
    </message>
    <message>
        <source>Faulty test</source>
        <translation>数据有误</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在评测…</translation>
    </message>
</context>
<context>
    <name>huisu::TestForm</name>
    <message>
        <source>A .cpp file, or a command</source>
        <translation>.cpp 文件或一条命令</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Random puzzles</source>
        <translation>随机题目</translation>
    </message>
    <message>
        <source>A folder of tests</source>
        <translation>测试数据文件夹</translation>
    </message>
    <message>
        <source>A folder of .in files</source>
        <translation>含有 .in 文件的文件夹</translation>
    </message>
    <message>
        <source>Co&amp;mpiler:</source>
        <translation>编译器(&amp;M)：</translation>
    </message>
    <message>
        <source>Time &amp;limit:</source>
        <translation>时限(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程序(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Test on:</source>
        <translation>数据(&amp;T)：</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题型</translation>
    </message>
    <message>
        <source>&amp;Runs:</source>
        <translation>次数(&amp;R)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>种子(&amp;E)：</translation>
    </message>
    <message>
        <source>S&amp;ave in:</source>
        <translation>保存到(&amp;A)：</translation>
    </message>
</context>
<context>
    <name>huisu::WishForm</name>
    <message>
        <source>Sol&amp;utions:</source>
        <translation>解(&amp;U)：</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>至少一个</translation>
    </message>
    <message>
        <source>Exactly one</source>
        <translation>恰好一个</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::ExamWords</name>
    <message>
        <source>&quot;%1&quot; was expected, not %2.</source>
        <translation>这里应为“%1”，而不是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>a number of %n digit(s) was expected, not %1.</source>
        <translation>
            <numerusform>这里应为一个 %n 位数，而不是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 follows the end of the equation.</source>
        <translation>算式结束后多出了 %1。</translation>
    </message>
    <message>
        <source>the output ends within the equation.</source>
        <translation>输出在算式的中间结束了。</translation>
    </message>
    <message>
        <source>%1 is given as %2, which is no digit in base %3.</source>
        <translation>%1 取了 %2，而它不是 %3 进制的数字。</translation>
    </message>
    <message>
        <source>The puzzle&apos;s digit %1 is changed to %2.</source>
        <translation>题目中的数字 %1 被改成了 %2。</translation>
    </message>
    <message>
        <source>%1 is %2 in one place and %3 in another.</source>
        <translation>%1 在一处是 %2，在另一处却是 %3。</translation>
    </message>
    <message>
        <source>Every column adds up.</source>
        <translation>每一列都成立。</translation>
    </message>
    <message>
        <source>The digit %1 is used twice, for %2 and for %3.</source>
        <translation>数字 %1 用了两次：%2 和 %3。</translation>
    </message>
    <message>
        <source>Word %1 starts with 0.</source>
        <translation>第 %1 个数以 0 开头。</translation>
    </message>
    <message>
        <source>Column %1 from the right, the top one, leaves a carry: %2.</source>
        <translation>右起第 %1 列是最高位，却还有进位：%2。</translation>
    </message>
    <message>
        <source>Column %1 from the right does not add up: %2.</source>
        <translation>右起第 %1 列不成立：%2。</translation>
    </message>
    <message>
        <source>The output ends after %1 of its %2 digits.</source>
        <translation>应输出 %2 个数字，却只有 %1 个。</translation>
    </message>
    <message>
        <source>cryptarithm: the base, which is the contest&apos;s N</source>
        <translation>虫食算：进制，即比赛中的 N</translation>
    </message>
    <message>
        <source>Base:</source>
        <translation>进制：</translation>
    </message>
    <message>
        <source>cryptarithm: make an equation with this many addends, by default in base 10</source>
        <translation>虫食算：生成有这么多个加数的算式，默认为十进制</translation>
    </message>
    <message>
        <source>Addends, for an equation:</source>
        <translation>加数个数（算式）：</translation>
    </message>
    <message>
        <source>cryptarithm: an equation&apos;s words may start with 0</source>
        <translation>虫食算：算式中的数可以以 0 开头</translation>
    </message>
    <message>
        <source>An equation may have leading zeros</source>
        <translation>算式可以有前导零</translation>
    </message>
    <message>
        <source>It answers as if a carry out of the top column were allowed.</source>
        <translation>程序似乎允许最高位再向上进位。</translation>
    </message>
    <message>
        <source>It answers as if it cut the top column at a + b + 1 ≥ N while its carry is unknown.</source>
        <translation>程序似乎在进位未知时，就按 a + b + 1 ≥ N 对最高位剪枝。</translation>
    </message>
    <message>
        <source>It answers as if leading zeros were banned.</source>
        <translation>程序似乎禁止了前导零。</translation>
    </message>
    <message>
        <source>It answers as if two letters could share a digit.</source>
        <translation>程序似乎允许两个字母取同一个数字。</translation>
    </message>
</context>
<context>
    <name>huisu::judge::JudgeWords</name>
    <message>
        <source>There is indeed no solution.</source>
        <translation>确实无解。</translation>
    </message>
    <message>
        <source>The output is -1, but there is a solution: %1</source>
        <translation>输出为 -1，但其实有解：%1</translation>
    </message>
    <message>
        <source>the search for the right answer was stopped</source>
        <translation>求正确答案的搜索已停止</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>输出为空。</translation>
    </message>
    <message>
        <source>Possible cause: %1</source>
        <translation>可能的原因：%1</translation>
    </message>
    <message>
        <source>Likely cause: %1 That fits %2 of its %3 answers.</source>
        <translation>很可能的原因：%1它的 %3 次回答中有 %2 次与此相符。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%n 个测试点中通过了 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a right answer. %2</source>
        <translation>%1 不是正确答案。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder</source>
        <translation>“%1”不是文件夹</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; has no .in file</source>
        <translation>文件夹“%1”中没有 .in 文件</translation>
    </message>
    <message>
        <source>--%1 and --%2 contradict each other</source>
        <translation>--%1 与 --%2 互相矛盾</translation>
    </message>
    <message>
        <source>Trivial: under 100 nodes</source>
        <translation>入门：不到 100 个结点</translation>
    </message>
    <message>
        <source>Easy: under 10,000 nodes</source>
        <translation>简单：不到一万个结点</translation>
    </message>
    <message>
        <source>Medium: under a million nodes</source>
        <translation>中等：不到一百万个结点</translation>
    </message>
    <message>
        <source>Hard: a million nodes or more</source>
        <translation>困难：一百万个结点以上</translation>
    </message>
    <message>
        <source>only puzzles that have a solution</source>
        <translation>只生成有解的题目</translation>
    </message>
    <message>
        <source>only puzzles that have none</source>
        <translation>只生成无解的题目</translation>
    </message>
    <message>
        <source>only puzzles that have exactly one</source>
        <translation>只生成恰有一个解的题目</translation>
    </message>
    <message>
        <source>the textbook search takes under 100 nodes, under 10,000, under a million, or more</source>
        <translation>教科书式搜索的结点数不到 100、不到一万、不到一百万，或者更多</translation>
    </message>
    <message>
        <source>the textbook search takes at least this many nodes</source>
        <translation>教科书式搜索至少需要这么多结点</translation>
    </message>
    <message>
        <source>the textbook search takes at most this many nodes</source>
        <translation>教科书式搜索至多需要这么多结点</translation>
    </message>
    <message>
        <source>--difficulty takes trivial, easy, medium or hard, not &quot;%1&quot;</source>
        <translation>--difficulty 应为 trivial、easy、medium 或 hard，而不是“%1”</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>no puzzle that grants all these wishes was found in %1 seconds, and there may be none; ask for less</source>
        <translation>%1 秒内没有找到满足全部要求的题目，也可能根本不存在；请放宽要求</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答案正确</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Malformed output</source>
        <translation>输出格式错误</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>运行时错误</translation>
    </message>
    <message>
        <source>Time limit exceeded</source>
        <translation>超出时间限制</translation>
    </message>
    <message>
        <source>Output limit exceeded</source>
        <translation>超出输出限制</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 follows the end of the answer.</source>
        <translation>答案结束后多出了 %1。</translation>
    </message>
    <message>
        <source>an integer was expected, not %1.</source>
        <translation>这里应为整数，而不是 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an executable file nor a C++ source file</source>
        <translation>“%1”既不是可执行文件，也不是 C++ 源文件</translation>
    </message>
    <message>
        <source>the program &quot;%1&quot; was not found</source>
        <translation>找不到程序“%1”</translation>
    </message>
    <message>
        <source>no program was named</source>
        <translation>没有指定程序</translation>
    </message>
    <message>
        <source>no scratch folder can be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>the source file &quot;%1&quot; was not found</source>
        <translation>找不到源文件“%1”</translation>
    </message>
    <message>
        <source>%1 does not compile:</source>
        <translation>%1 编译失败：</translation>
    </message>
    <message>
        <source>It wrote: %1</source>
        <translation>它输出了：%1</translation>
    </message>
    <message>
        <source>the scratch folder cannot be written: %1</source>
        <translation>无法写入临时文件夹：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be started: %2</source>
        <translation>无法启动“%1”：%2</translation>
    </message>
    <message>
        <source>The program wrote far more than any answer needs.</source>
        <translation>程序的输出远远超过任何答案所需。</translation>
    </message>
    <message>
        <source>The program was still running after %1 s.</source>
        <translation>程序运行 %1 秒后仍未结束。</translation>
    </message>
    <message>
        <source>The program was ended by signal %1 (%2).</source>
        <translation>程序被信号 %1（%2）终止。</translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation>程序以退出状态 %1 结束。</translation>
    </message>
    <message>
        <source>Run %1 failed. Shrinking the puzzle…</source>
        <translation>第 %1 次对拍出错。正在缩小题目…</translation>
    </message>
    <message>
        <source>%1 of %2 runs passed…</source>
        <translation>已通过 %1 次，共 %2 次…</translation>
    </message>
    <message numerus="yes">
        <source>The program answered %n puzzle(s) rightly.</source>
        <translation>
            <numerusform>程序答对了 %n 道题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 failed. After %n shrinking step(s), no further step keeps the puzzle failing.</source>
        <translation>
            <numerusform>第 %1 次对拍出错。题目缩小了 %n 步，再缩小任何一步都不再出错。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 failed. Shrinking was cut short after %n step(s).</source>
        <translation>
            <numerusform>第 %1 次对拍出错。缩小 %n 步后提前结束。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>these wishes seem to allow only %n different puzzle(s)</source>
        <translation>
            <numerusform>满足这些要求的不同题目似乎只有 %n 道</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::mayan::ExamWords</name>
    <message>
        <source>Move %1, &quot;%2&quot;, is illegal: %3</source>
        <translation>第 %1 步“%2”不合法：%3</translation>
    </message>
    <message>
        <source>The output ends after %1 of its %2 moves.</source>
        <translation>应输出 %2 步，却只有 %1 步。</translation>
    </message>
    <message numerus="yes">
        <source>The board is not cleared: it still has %n block(s).</source>
        <translation>
            <numerusform>棋盘没有清空：还剩 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>its direction is not 1, -1 or 2.</source>
        <translation>方向不是 1、-1 或 2。</translation>
    </message>
    <message>
        <source>its direction is neither 1 nor -1.</source>
        <translation>方向既不是 1 也不是 -1。</translation>
    </message>
    <message>
        <source>that cell is off the board, whose columns and rows count from 0.</source>
        <translation>这个格子在棋盘之外；行和列都从 0 数起。</translation>
    </message>
    <message>
        <source>that cell is empty.</source>
        <translation>这个格子是空的。</translation>
    </message>
    <message>
        <source>it drags the block off the board.</source>
        <translation>它把方块拖出了棋盘。</translation>
    </message>
    <message>
        <source>there is no block above to swap with.</source>
        <translation>上方没有可以交换的方块。</translation>
    </message>
    <message>
        <source>The board is empty after move %1, and yet more moves follow.</source>
        <translation>第 %1 步之后棋盘已空，后面却还有移动。</translation>
    </message>
    <message>
        <source>The board is cleared too early: after move %1, and it must take exactly %2.</source>
        <translation>棋盘清空得太早：第 %1 步就已清空，而题目要求恰好 %2 步。</translation>
    </message>
    <message>
        <source>These moves clear the board, and come first in order.</source>
        <translation>这些移动清空了棋盘，且字典序最小。</translation>
    </message>
    <message numerus="yes">
        <source>These moves clear the board, but it can be done in %n move(s).</source>
        <translation>
            <numerusform>这些移动清空了棋盘，但 %n 步就够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>These moves clear the board, but are not the first in order: move %1 should be &quot;%2&quot;, not &quot;%3&quot;.</source>
        <translation>这些移动清空了棋盘，但字典序不是最小：第 %1 步应为“%2”，而不是“%3”。</translation>
    </message>
    <message>
        <source>a move is three numbers, and the output ends within one.</source>
        <translation>每一步是三个数，输出却在一步的中间结束了。</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>步数：</translation>
    </message>
    <message>
        <source>Mayan: the number of blocks</source>
        <translation>Mayan：方块的个数</translation>
    </message>
    <message>
        <source>Blocks:</source>
        <translation>方块数：</translation>
    </message>
    <message>
        <source>Mayan: the most colours to use</source>
        <translation>Mayan：最多使用的颜色数</translation>
    </message>
    <message>
        <source>Colours, at most:</source>
        <translation>最多颜色数：</translation>
    </message>
    <message>
        <source>Board size:</source>
        <translation>棋盘大小：</translation>
    </message>
    <message>
        <source>Vertical moves</source>
        <translation>允许竖直移动</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>It answers as if swapping equal colours were not a move.</source>
        <translation>程序似乎没有把交换同色方块算作一步。</translation>
    </message>
    <message>
        <source>It answers as if clearing the board before the last move were a solution.</source>
        <translation>程序似乎把提前清空棋盘也当成了解。</translation>
    </message>
    <message>
        <source>It answers as if one run were removed before the run that crosses it is marked.</source>
        <translation>程序似乎先消除了一排方块，才去标记与它交叉的另一排。</translation>
    </message>
    <message>
        <source>It answers as if only three blocks of a longer run vanished.</source>
        <translation>程序似乎只消除了更长的一排中的三个方块。</translation>
    </message>
    <message>
        <source>It answers as if it missed a row of blocks that ends at the right edge.</source>
        <translation>程序似乎漏掉了紧贴右边界的一横排方块。</translation>
    </message>
    <message>
        <source>It answers as if it missed a vertical run that ends in the top row.</source>
        <translation>程序似乎漏掉了顶到最上一行的一竖排方块。</translation>
    </message>
    <message>
        <source>It answers as if blocks matched before the moved block has fallen.</source>
        <translation>程序似乎在被移动的方块落下之前就判断了消除。</translation>
    </message>
    <message>
        <source>It answers as if a move had one round of elimination, with no cascade.</source>
        <translation>程序似乎每一步只消除一轮，没有连锁消除。</translation>
    </message>
    <message>
        <source>It answers as if it did not read the 0 that ends a full column.</source>
        <translation>程序似乎没有读入满列末尾的 0。</translation>
    </message>
    <message>
        <source>It answers as if columns and rows counted from 1.</source>
        <translation>程序似乎把行和列从 1 数起。</translation>
    </message>
    <message>
        <source>Mayan: the number of moves, from 1 to 20; for N up to 8, no shorter solution exists</source>
        <translation>Mayan：步数，1 到 20；N 不超过 8 时不存在更短的解</translation>
    </message>
</context>
<context>
    <name>huisu::sudoku::ExamWords</name>
    <message>
        <source>The grid has no completion.</source>
        <translation>这个数独无法填完。</translation>
    </message>
    <message>
        <source>The score %1 is unreachable, and the answer is -1. %2</source>
        <translation>得分 %1 无法达到，答案是 -1。%2</translation>
    </message>
    <message>
        <source>%1 is the best score, and this grid reaches it.</source>
        <translation>%1 是最高分，这种填法可以达到。</translation>
    </message>
    <message>
        <source>%1 is the best score.</source>
        <translation>%1 是最高分。</translation>
    </message>
    <message>
        <source>The score %1 is too low: this grid scores %2: %3</source>
        <translation>得分 %1 太低：这种填法可得 %2 分：%3</translation>
    </message>
    <message>
        <source>The score %1 is unreachable: the best is %2.</source>
        <translation>得分 %1 无法达到：最高分是 %2。</translation>
    </message>
    <message>
        <source>sudoku: the number of givens</source>
        <translation>靶形数独：已知数的个数</translation>
    </message>
    <message>
        <source>Givens:</source>
        <translation>已知数：</translation>
    </message>
    <message>
        <source>no sudoku with fewer than %1 givens has exactly one completion</source>
        <translation>已知数少于 %1 个的数独不可能有唯一解</translation>
    </message>
    <message>
        <source>an unsolvable sudoku is made with at least %1 givens</source>
        <translation>生成无解的数独至少需要 %1 个已知数</translation>
    </message>
    <message>
        <source>It answers as if it stopped at the first completion.</source>
        <translation>程序似乎找到第一种填法就停止了。</translation>
    </message>
    <message>
        <source>It answers as if the givens did not count towards the score.</source>
        <translation>程序似乎没有把已知数计入得分。</translation>
    </message>
    <message>
        <source>It answers as if 0, and not -1, stood for no solution.</source>
        <translation>程序似乎在无解时输出 0，而不是 -1。</translation>
    </message>
    <message>
        <source>It answers as if it did not check the givens against each other.</source>
        <translation>程序似乎没有检查已知数之间是否冲突。</translation>
    </message>
</context>
</TS>
