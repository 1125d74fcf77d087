<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>huisu::Actions</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Examples…</source>
        <translation>示例…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Clear the board</source>
        <translation>清空盘面</translation>
    </message>
    <message>
        <source>Paste a puzzle</source>
        <translation>粘贴题目</translation>
    </message>
    <message>
        <source>Copy the puzzle</source>
        <translation>复制题目</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>New random puzzle…</source>
        <translation>随机出题…</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Back to winnable</source>
        <translation>退回到能赢的局面</translation>
    </message>
    <message>
        <source>Watch from here</source>
        <translation>从这里观看搜索</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Step over the subtree</source>
        <translation>跳过这棵子树</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>跳出当前子树</translation>
    </message>
    <message>
        <source>Run to the next cut</source>
        <translation>运行到下一次剪枝</translation>
    </message>
    <message>
        <source>Run to the next solution</source>
        <translation>运行到下一个解</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Run to the end</source>
        <translation>运行到结束</translation>
    </message>
    <message>
        <source>Go to step…</source>
        <translation>跳到第几步…</translation>
    </message>
    <message>
        <source>Bookmark this step</source>
        <translation>为这一步加书签</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Memory cap…</source>
        <translation>内存上限…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>全屏演示</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Compare techniques…</source>
        <translation>比较各项技巧…</translation>
    </message>
    <message>
        <source>Race two searches…</source>
        <translation>两种搜索赛跑…</translation>
    </message>
    <message>
        <source>Check an answer…</source>
        <translation>检查答案…</translation>
    </message>
    <message>
        <source>Test my program…</source>
        <translation>对拍我的程序…</translation>
    </message>
    <message>
        <source>Rules of this puzzle</source>
        <translation>本题规则</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>About Huisu</source>
        <translation>关于回溯</translation>
    </message>
</context>
<context>
    <name>huisu::AnswerPanel</name>
    <message>
        <source>The solution, step by step</source>
        <translation>解的各个步骤</translation>
    </message>
    <message>
        <source>Which solution to show</source>
        <translation>显示第几个解</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Count on</source>
        <translation>继续计数</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>The answer appears here when a search ends.</source>
        <translation>搜索结束后，答案会显示在这里。</translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>正在统计解的个数…</translation>
    </message>
    <message>
        <source>Solutions: at least %1. Counting stops at %2.</source>
        <translation>至少有 %1 个解。最多数到 %2。</translation>
    </message>
</context>
<context>
    <name>huisu::AppWords</name>
    <message>
        <source>solve puzzles from files or standard input</source>
        <translation>求解文件或标准输入中的题目</translation>
    </message>
    <message>
        <source>list a puzzle&apos;s techniques</source>
        <translation>列出一种题目的搜索技巧</translation>
    </message>
    <message>
        <source>judge an answer, and say where it goes wrong</source>
        <translation>评判一个答案，并指出错在哪里</translation>
    </message>
    <message>
        <source>find the smallest puzzle that your program gets wrong</source>
        <translation>对拍：找出让你的程序出错的最小数据</translation>
    </message>
    <message>
        <source>run your program on a folder of tests</source>
        <translation>用一个文件夹里的测试点评测你的程序</translation>
    </message>
    <message>
        <source>make a random puzzle or a suite of tests</source>
        <translation>生成一道随机题或一套测试数据</translation>
    </message>
    <message>
        <source>Commands, each with a --help of its own:</source>
        <translation>命令（每个命令都有自己的 --help）：</translation>
    </message>
    <message>
        <source>a command is needed.</source>
        <translation>需要一个命令。</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1 of %2 answered, %3 nodes, %4 s (Ctrl-C stops)</source>
        <translation>已完成 %1 / %2 题，%3 个结点，%4 秒（按 Ctrl-C 停止）</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>Solves every puzzle in the files, or in standard input, and prints the answers in order.
Exit status: 0 all answered, 2 bad input or usage, 3 stopped by a limit.</source>
        <translation>求解文件或标准输入中的每一道题，并按顺序输出答案。
退出码：0 全部完成，2 输入或用法有误，3 因达到限制而停止。</translation>
    </message>
    <message>
        <source>the form of the answers; by default contest</source>
        <translation>答案的格式，默认为 contest</translation>
    </message>
    <message>
        <source>write the answers there</source>
        <translation>把答案写入该文件</translation>
    </message>
    <message>
        <source>print nodes, cuts and time on standard error</source>
        <translation>在标准错误上输出结点数、剪枝次数和用时</translation>
    </message>
    <message>
        <source>Lists a puzzle&apos;s techniques: the name, the strategies that use it, and why it is sound.</source>
        <translation>列出一种题目的搜索技巧：名称、使用它的策略，以及它为什么正确。</translation>
    </message>
    <message>
        <source>name one puzzle, as in &quot;huisu-cli techniques mayan&quot;</source>
        <translation>请指定一种题目，例如“huisu-cli techniques mayan”</translation>
    </message>
    <message>
        <source>the language of messages, in place of the system&apos;s</source>
        <translation>消息所用的语言，代替系统语言</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 请参阅 --help。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;</source>
        <translation>--%1 的取值为 %2，不能是“%3”</translation>
    </message>
    <message>
        <source>Usage: %1 %2</source>
        <translation>用法：%1 %2</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds above 0, not &quot;%2&quot;</source>
        <translation>--%1 需要一个大于 0 的秒数，不能是“%2”</translation>
    </message>
    <message>
        <source>the kind of puzzle; otherwise it is detected</source>
        <translation>题目的种类；不指定则自动识别</translation>
    </message>
    <message>
        <source>the set of techniques to search with</source>
        <translation>搜索所用的技巧组合</translation>
    </message>
    <message>
        <source>turn one technique on; &quot;huisu-cli techniques&quot; lists them</source>
        <translation>开启一项技巧；“huisu-cli techniques”会列出所有技巧</translation>
    </message>
    <message>
        <source>turn one technique off</source>
        <translation>关闭一项技巧</translation>
    </message>
    <message>
        <source>count the solutions</source>
        <translation>统计解的个数</translation>
    </message>
    <message>
        <source>stop the search of each puzzle after this long</source>
        <translation>每道题的搜索时限</translation>
    </message>
    <message>
        <source>how many threads to use; by default one for each core</source>
        <translation>使用的线程数，默认每个核心一个</translation>
    </message>
    <message>
        <source>the cap on the search&apos;s tables; by default %1</source>
        <translation>搜索用表的内存上限，默认为 %1</translation>
    </message>
    <message>
        <source>leave the processor&apos;s BMI2 and AVX2 unused</source>
        <translation>不使用处理器的 BMI2 和 AVX2 指令</translation>
    </message>
    <message>
        <source>the window opens one file at a time</source>
        <translation>窗口一次只能打开一个文件</translation>
    </message>
    <message>
        <source>Draw a puzzle, watch the backtracking search solve it, and export the solution.
Without a file, the window opens on an example.</source>
        <translation>画一道题，观看回溯搜索把它解开，再导出解答。
不指定文件时，窗口会打开一个示例。</translation>
    </message>
    <message>
        <source>start the animated search at once</source>
        <translation>立即开始播放搜索动画</translation>
    </message>
    <message>
        <source>there is no display to open the window on; --export works without one</source>
        <translation>没有可用的显示器，无法打开窗口；--export 不需要显示器</translation>
    </message>
    <message>
        <source>the output would replace the puzzle&apos;s own file</source>
        <translation>输出会覆盖题目文件本身</translation>
    </message>
    <message>
        <source>--watch opens the window, and --export does not</source>
        <translation>--watch 会打开窗口，不能与 --export 一起使用</translation>
    </message>
    <message>
        <source>--%1 needs a puzzle file</source>
        <translation>--%1 需要一个题目文件</translation>
    </message>
    <message>
        <source>--%1 needs --export</source>
        <translation>--%1 须与 --export 一起使用</translation>
    </message>
</context>
<context>
    <name>huisu::BoardView</name>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
</context>
<context>
    <name>huisu::BookmarksPanel</name>
    <message>
        <source>Bookmarks and new bests</source>
        <translation>书签和新的最优解</translation>
    </message>
    <message>
        <source>Click to go there. Type to rename a bookmark.</source>
        <translation>单击即可跳转。直接输入可以给书签改名。</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>删除书签</translation>
    </message>
    <message>
        <source>First solution, at step %1</source>
        <translation>第一个解，在第 %1 步</translation>
    </message>
    <message>
        <source>New best %1, at step %2</source>
        <translation>新的最高分 %1，在第 %2 步</translation>
    </message>
</context>
<context>
    <name>huisu::CatalogueWords</name>
    <message>
        <source>there is no puzzle &quot;%1&quot;; there are %2</source>
        <translation>没有“%1”这种题目；可选的有 %2</translation>
    </message>
    <message>
        <source>a test holds one puzzle, and a second starts here</source>
        <translation>一个测试点只能有一道题，而这里开始了第二道</translation>
    </message>
    <message>
        <source>the document&apos;s &quot;%1&quot; is missing or damaged</source>
        <translation>文档中的“%1”缺失或已损坏</translation>
    </message>
    <message>
        <source>the document is not valid JSON: %1</source>
        <translation>文档不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>this is JSON, but not a Huisu document</source>
        <translation>这是 JSON，但不是回溯的文档</translation>
    </message>
    <message>
        <source>the document has format version %1, and this Huisu reads versions up to %2; a newer Huisu will open it</source>
        <translation>文档的格式版本为 %1，而本程序最高只能读取版本 %2；请用更新版本的回溯打开</translation>
    </message>
    <message>
        <source>the input is empty</source>
        <translation>输入为空</translation>
    </message>
    <message>
        <source>this does not look like any puzzle that Huisu knows</source>
        <translation>这不像是回溯认识的任何一种题目</translation>
    </message>
    <message>
        <source>no %1 puzzle was found</source>
        <translation>没有找到%1题目</translation>
    </message>
    <message>
        <source>the document&apos;s puzzle is %1, not %2</source>
        <translation>文档中的题目是 %1，而不是 %2</translation>
    </message>
    <message>
        <source>a document keeps its own rules, which --%1 would change</source>
        <translation>文档自带规则，不能用 --%1 更改</translation>
    </message>
</context>
<context>
    <name>huisu::CodePanel</name>
    <message>
        <source>Pseudo-code</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Stack of choices</source>
        <translation>选择栈</translation>
    </message>
</context>
<context>
    <name>huisu::CompareDialog</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Compare techniques</source>
        <translation>比较各项技巧</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>结点数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Every run is on one thread. The bars are on a logarithmic scale.</source>
        <translation>每次运行都只用一个线程。条形图采用对数刻度。</translation>
    </message>
    <message>
        <source>Limit for each run:</source>
        <translation>每次运行的时限：</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Export as CSV</source>
        <translation>导出为 CSV</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
</context>
<context>
    <name>huisu::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1——%2</translation>
    </message>
</context>
<context>
    <name>huisu::FileCommands</name>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved the puzzle&apos;s text as %1. Only a .huisu file keeps all of it.</source>
        <translation>已把题目文本保存为 %1。只有 .huisu 文件才能保存全部内容。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>Puzzles (%1);;All files (*)</source>
        <translation>题目 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a puzzle</source>
        <translation>打开题目</translation>
    </message>
    <message>
        <source>Save the puzzle</source>
        <translation>保存题目</translation>
    </message>
    <message>
        <source>Huisu documents (*.huisu)</source>
        <translation>回溯文档 (*.huisu)</translation>
    </message>
    <message>
        <source>Contest input (*.in)</source>
        <translation>竞赛输入文件 (*.in)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>还没有文件</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Read with these rules: %1.</source>
        <translation>已按以下规则读入：%1。</translation>
    </message>
</context>
<context>
    <name>huisu::Gallery</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
</context>
<context>
    <name>huisu::Help</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Step back or forward, when watching</source>
        <translation>观看时后退或前进一步</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>退出全屏演示</translation>
    </message>
    <message>
        <source>The keys for drawing and playing each puzzle are with its rules (F1).</source>
        <translation>编辑和试玩各种题目的按键，见该题的规则（F1）。</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source># Huisu %1

Draw a puzzle, watch the backtracking search solve it, and export the solution.

Free software under the MIT licence, built with Qt %2.</source>
        <translation># 回溯 Huisu %1

画一道题，观看回溯搜索把它解开，再导出解答。

以 MIT 许可证发布的自由软件，基于 Qt %2。</translation>
    </message>
    <message>
        <source>About Huisu</source>
        <translation>关于回溯</translation>
    </message>
</context>
<context>
    <name>huisu::IoWords</name>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>the input is larger than the limit of %1 MB</source>
        <translation>输入超过了 %1 MB 的上限</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 characters</source>
        <translation>这一行超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>this is not a text file: it holds the control character %1</source>
        <translation>这不是文本文件：其中含有控制字符 %1</translation>
    </message>
    <message>
        <source>the input has more than the limit of %1 lines</source>
        <translation>输入超过了 %1 行的上限</translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; cannot be made</source>
        <translation>无法创建文件夹“%1”</translation>
    </message>
</context>
<context>
    <name>huisu::MainWindow</name>
    <message>
        <source>Huisu did not close properly last time. Your unsaved work is back.</source>
        <translation>回溯上次没有正常关闭。未保存的内容已经恢复。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Fast search, %1 ms</source>
        <translation>快速搜索，%1 毫秒</translation>
    </message>
    <message>
        <source>%1[*] — Huisu</source>
        <translation>%1[*] — 回溯</translation>
    </message>
</context>
<context>
    <name>huisu::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
</context>
<context>
    <name>huisu::Panels</name>
    <message>
        <source>Close the panel</source>
        <translation>关闭面板</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
</context>
<context>
    <name>huisu::PathField</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>huisu::PlayPanel</name>
    <message>
        <source>Can I still win?</source>
        <translation>还能赢吗？</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Next: where to look.</source>
        <translation>下一条：该看哪里。</translation>
    </message>
    <message>
        <source>Next: which one.</source>
        <translation>下一条：是哪一个。</translation>
    </message>
    <message>
        <source>Next: the move itself.</source>
        <translation>下一条：具体怎么走。</translation>
    </message>
    <message>
        <source>Next: make the move for me.</source>
        <translation>下一条：替我走这一步。</translation>
    </message>
</context>
<context>
    <name>huisu::PlaySession</name>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Not this time. Undo, or restart.</source>
        <translation>这次没有成功。可以撤销，或者重新开始。</translation>
    </message>
</context>
<context>
    <name>huisu::Preferences</name>
    <message>
        <source>Language / 语言</source>
        <translation>语言 / Language</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Memory cap</source>
        <translation>内存上限</translation>
    </message>
    <message>
        <source>Megabytes for the search&apos;s tables.
At the cap a search slows down and stays exact.</source>
        <translation>搜索用表最多占用多少 MB。
达到上限后搜索会变慢，但结果依然准确。</translation>
    </message>
</context>
<context>
    <name>huisu::PuzzlePicker</name>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Choose one of %1 puzzles</source>
        <translation>从 %1 道题中选择一道</translation>
    </message>
</context>
<context>
    <name>huisu::PuzzleWords</name>
    <message>
        <source>%1 has no technique &quot;%2&quot;; it has %3</source>
        <translation>%1 没有“%2”这项技巧；可选的有 %3</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 需要一个 %2 到 %3 的整数，不能是“%4”</translation>
    </message>
    <message>
        <source>Proved impossible: there is no solution.</source>
        <translation>已证明无解。</translation>
    </message>
    <message>
        <source>Stopped. Solutions: at least %1.</source>
        <translation>已停止。至少有 %1 个解。</translation>
    </message>
    <message>
        <source>There is exactly one solution.</source>
        <translation>解是唯一的。</translation>
    </message>
    <message>
        <source>There are %1 solutions.</source>
        <translation>共有 %1 个解。</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>已解出。</translation>
    </message>
    <message>
        <source>Stopped. This is the best so far, and is not proved to be the best.</source>
        <translation>已停止。这是目前最好的解，尚未证明它最优。</translation>
    </message>
    <message>
        <source>Stopped before an answer was found.</source>
        <translation>已停止，尚未得出答案。</translation>
    </message>
    <message>
        <source>Invalid: %1</source>
        <translation>无效：%1</translation>
    </message>
    <message>
        <source>Current techniques</source>
        <translation>当前的技巧</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>去掉：%1</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
</context>
<context>
    <name>huisu::RaceDialog</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Race two searches</source>
        <translation>两种搜索赛跑</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Nodes %1</source>
        <translation>结点 %1</translation>
    </message>
</context>
<context>
    <name>huisu::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>每秒 %1 步</translation>
    </message>
</context>
<context>
    <name>huisu::TechniquesPanel</name>
    <message>
        <source>Textbook</source>
        <translation>教科书</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>所有解</translation>
    </message>
    <message>
        <source>Visit and count every solution</source>
        <translation>访问并统计每一个解</translation>
    </message>
    <message>
        <source>Deductions made</source>
        <translation>推理次数</translation>
    </message>
    <message>
        <source>Branches cut</source>
        <translation>剪枝次数</translation>
    </message>
</context>
<context>
    <name>huisu::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Depth over the whole search. Ticks are solutions, and diamonds new bests. Drag to go to any step.</source>
        <translation>整个搜索过程的深度。短线是解，菱形是新的最优解。拖动即可跳到任意一步。</translation>
    </message>
</context>
<context>
    <name>huisu::Transport</name>
    <message>
        <source>Run to the next use of</source>
        <translation>运行到下一次使用</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>跳到第几步</translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation>步数：</translation>
    </message>
    <message>
        <source>Nodes %1</source>
        <translation>结点 %1</translation>
    </message>
    <message>
        <source>Cuts %1</source>
        <translation>剪枝 %1</translation>
    </message>
    <message>
        <source>Solutions %1</source>
        <translation>解 %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Step %1 of more than %2</source>
        <translation>第 %1 步，共 %2 步以上</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>深度 %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Press Space to watch the search, or F9 to solve at once.</source>
        <translation>按空格键观看搜索，或按 F9 直接求解。</translation>
    </message>
</context>
<context>
    <name>huisu::TreePanel</name>
    <message>
        <source>open</source>
        <translation>搜索中</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>exhausted</source>
        <translation>已搜完</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>显示整棵树</translation>
    </message>
    <message>
        <source>Follow the search</source>
        <translation>跟随搜索</translation>
    </message>
</context>
<context>
    <name>huisu::TreePicture</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>%1: on the current path. Nodes so far: %2</source>
        <translation>%1：在当前路径上。目前有 %2 个结点</translation>
    </message>
    <message>
        <source>%1: exhausted. Nodes: %2</source>
        <translation>%1：已搜完。共 %2 个结点</translation>
    </message>
    <message>
        <source>%1: a solution</source>
        <translation>%1：一个解</translation>
    </message>
    <message>
        <source>%1: leads to a solution. Nodes: %2</source>
        <translation>%1：通向一个解。共 %2 个结点</translation>
    </message>
    <message>
        <source>%1: a dead end by the rules</source>
        <translation>%1：按规则走不通</translation>
    </message>
    <message>
        <source>%1: cut by technique %2, %3</source>
        <translation>%1：被第 %2 项技巧“%3”剪枝</translation>
    </message>
</context>
<context>
    <name>huisu::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>The search tree grows here as you watch.</source>
        <translation>观看搜索时，搜索树会在这里生长。</translation>
    </message>
</context>
<context>
    <name>huisu::Workspace</name>
    <message>
        <source>Solving with the fast techniques…</source>
        <translation>正在用快速技巧求解…</translation>
    </message>
    <message>
        <source>Searching from your position in the game.</source>
        <translation>正在从你试玩到的局面开始搜索。</translation>
    </message>
</context>
</TS>
