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
<context>
    <name>huisu::cryptarithm::BoardWords</name>
    <message>
        <source>column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worm-eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no digit left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::EditorTools</name>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leading zeros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worm-eaten place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type letters, digits or ? into the sum. + starts a new word and = the total. You can also paste an equation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type three words of N letters, using the first N capitals. Their length is the base. Enter goes to the next word.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::SumEditor</name>
    <message>
        <source>That does not fit: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::Words</name>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multiplication (%1) is not supported, only sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division (%1) is not supported, only sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subtraction (-) is not supported, only sums; add the word on the other side instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>powers (^) are not supported, only sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remainders (%) are not supported, only sums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comparison (%1) is not supported, only =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot stand in a sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a word is missing before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ or = is missing before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sum has only one =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a word is missing after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sum has no =</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cannot both be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word cannot start with 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 gives %2, but must give %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule is broken so far. Digits still to find: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sum has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution has these digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the digits that no letter has yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out %1 next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out this worm-eaten place next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 the digit %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %1 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum can still be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sum&apos;s &quot;%1&quot; is missing or wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cryptarithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cryptarithm: the base of an equation, from 2 to 36 (default 10).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cryptarithm: let the words of an equation start with 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cryptarithm: digits that are known from the start, as in S=9,M=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each letter stands for one digit, and different letters for different digits. Find the digits that make the sum right.

- **Equation:** any number of words on both sides, in a base from 2 to 36. A word does not start with 0 unless leading zeros are allowed. `0` to `9` stand for themselves, and `?` is a worm-eaten place that may hold any digit.
- **Contest:** two addends and their total, each of N letters, in base N. The first N capitals stand for the digits 0 to N − 1, and leading zeros are allowed.

Columns are numbered from the right.

**Editing.** Click a place and type. `+` starts a new word, `=` goes on to the total, and Backspace removes an empty word. You can also paste a whole sum, such as `SEND + MORE = MONEY`.

**Playing.** Pick a letter with the mouse or the arrow keys and type its digit, or click a digit in its card. Type 1 and then 2 for twelve. Delete erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column whose letters are all known must add up with one of the carries that can reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit or a carry is ruled out if its column stays too large or too small whatever the rest is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last letter of a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one open letter of a column keeps only the digits that make the column add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A letter with one digit left takes it, and where all digits are used, so does the only letter left for a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest digits first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless a bound below sets the order, the letter with the fewest digits left comes next; no order loses a solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole-sum bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letter with the greatest place value comes next, and gets only digits that the lighter letters can still balance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carries are chosen first, and cut when the columns would force the letters further apart than different digits can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search():</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  drop digits too large or small for a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    if a column is out of reach: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  fit the last open letter of each column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    if nothing fits: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  write in the singles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    if a digit has no letter left: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if a full column is wrong: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if the sides cannot balance: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if the digits spread too far: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if a rule is broken: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  if everything is filled in: a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  x = the next open letter, carry or place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  for each value v left for x:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    x = v; search()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>    take x back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contest&apos;s sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five letters in base 5: try a digit, check the column, take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send more money</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic. Watch how late the textbook search learns that M must be 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deduce before you guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns alone give several digits away, and few guesses are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sum with several solutions: count them and page through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worm-eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost digits come back column by column, each with its carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To prove a sum impossible, the search must see every branch fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any script will do: each character is one digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words on both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The letters with the greatest place value decide the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twenty-six letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very hard for the textbook search; choosing the carries first makes it short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It follows that %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before any guess, the columns rule out some digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a carry of %1 into column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the worm-eaten place of column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 is possible here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtrack: take back %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtrack: take back %1, to look for more solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtrack: everything after %1 has been tried, so take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: %1 letters cannot have different digits in base %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: a word starts with 0, and leading zeros are not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: no digit is left for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: every digit must be used, but no letter can be %1 any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: to fit all columns now, the letters would have to lie further apart than the digits 0 to %1 do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: whatever digit %1 gets, the lighter letters cannot make the two sides equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: column %1 gives %2, but must give %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut: no digits that are left make column %1 add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every possibility has failed: the sum has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything has been tried: this solution is the only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything has been tried: there are %1 solutions, and this is the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum is not finished: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 letters, but base %2 has too few digits for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word starts with 0, and leading zeros are not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may be a title or an addend; write + before each addend but the first, or a blank line after a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number N is missing before the three words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N must be from 1 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one word too many; the contest form has three</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letter(s), but N is %2</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>three words must follow N, but there are only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the worm-eaten places so that the sum is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each letter its own digit so that the sum is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: every column adds up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: with %2, it gives %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the letters A to %2 of base %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no digit %1 in base %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sum has at most %1 words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a word has at most %1 places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sum has at most %1 different letters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the contest form has two addends and one total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word %1 is still empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word %1 is shorter than the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not give a letter of the sum one of its digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; gives a letter a second digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base %1; in the sum, a is 10, b is 11 and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::judge::JudgeWords</name>
    <message>
        <source>There is indeed no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is -1, but there is a solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the search for the right answer was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible cause: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely cause: %1 That fits %2 of its %3 answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a right answer. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; has no .in file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 and --%2 contradict each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trivial: under 100 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy: under 10,000 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium: under a million nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard: a million nodes or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only puzzles that have a solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only puzzles that have none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only puzzles that have exactly one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the textbook search takes under 100 nodes, under 10,000, under a million, or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the textbook search takes at least this many nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the textbook search takes at most this many nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--difficulty takes trivial, easy, medium or hard, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no puzzle that grants all these wishes was found in %1 seconds, and there may be none; ask for less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Malformed output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time limit exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output limit exceeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows the end of the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integer was expected, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an executable file nor a C++ source file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program &quot;%1&quot; was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no program was named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no scratch folder can be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source file &quot;%1&quot; was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not compile:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wrote: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scratch folder cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be started: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program wrote far more than any answer needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was still running after %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program was ended by signal %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 failed. Shrinking the puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs passed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The program answered %n puzzle(s) rightly.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 failed. After %n shrinking step(s), no further step keeps the puzzle failing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 failed. Shrinking was cut short after %n step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>these wishes seem to allow only %n different puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the folder &quot;%1&quot; cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::mayan::BoardEditor</name>
    <message>
        <source>Mayan board editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::mayan::BoardPainter</name>
    <message>
        <source>%1: empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: colour %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, marked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::mayan::ColourPicker</name>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser (or the right mouse button)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Colour %1: %n block(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::mayan::DragBoard</name>
    <message>
        <source>Mayan board to play on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::mayan::RulesForm</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contest, 5×7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Box, 7×9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block may also swap with the block above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the shortest solution, not one of exactly so many moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>huisu::mayan::Words</name>
    <message>
        <source>The contest&apos;s sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three moves, with cuts and backtracking on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You cleared the board in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No moves are left, with %n block(s) on the board.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag a block to clear the board: %n move(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: the moves are used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n more move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No: too few blocks of colour %1 are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No: the board cannot be cleared in %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the %1 at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Mayan puzzle&apos;s &quot;%1&quot; is missing or out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mayan</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left only into a gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swapping a block left is the same as swapping its neighbour right, which comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One or two left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour with one or two blocks left can never make a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour must reach columns where it can vanish, and a move shifts at most two blocks by one column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two blocks share a move only if they cross between the same columns in opposite directions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board that has failed with so many moves left will fail again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last move matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move cannot clear the board unless it makes a run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One equal swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All swaps of equal colours leave the same board, so the first stands for them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One order only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves that touch different blocks and match nothing give the same board in either order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search(board, moves left):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if empty and no moves left: solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if empty or no moves left: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if a colour has 1 or 2 blocks: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the columns are too far off: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the routes need too many moves: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if this has failed before: return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each move (x, y, g) in order:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip a left swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip a last move that makes no run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip a second equal swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip a swap tried in the other order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move, then fall and clear until still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>search(new board, moves left - 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take the move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remember that this has failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mayan: the board&apos;s columns and rows (default 5x7).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mayan: a block may also swap with the block above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mayan: find the shortest solution of at most n moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mayan: the number of moves, in place of the file&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Look for a solution of exactly %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every line of %n move(s) has been tried.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Backtrack: nothing is left to try after move %1, so take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtrack: take back move %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Dead end: the board is empty with %n move(s) still to make.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dead end: the moves are used up, with %n block(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colour %1 has %n block(s) left, so it can never be cleared.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colour %1 needs at least %2 sideways moves to reach columns where it can vanish, with %n move(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, with %n move(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with %n move(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Cut: this board has failed before with %n move(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: no line of at most %n move(s) clears the board.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: no line of exactly %n move(s) clears the board.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All solutions are counted. The first is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved: the answer is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search tries moves in answer order: from the left, from the bottom, right before left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A solution: the board is empty after exactly %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The board has no blocks yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a run at %1 from the start; it stays until the first move is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Colour %1 has only %n block(s), so it can never be cleared.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board in the fewest moves, at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Clear the board in exactly %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no digit, letter or dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture has more than %1 colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has no blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of moves must come first, on a line of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture gives no number of moves, so the fewest are sought, up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of moves must be from 1 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 must end with 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle ends after %1 of its %2 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 columns; a wider board needs its size set (--size)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour is a number from 1 to %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1 has more than %2 blocks; a taller board needs its size set (--size)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture of %1 does not fit a board of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture of %1 is too large: a board has sides of at most 10, and 64 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>floating blocks have fallen into place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size takes WxH with sides of 3 to 10 and at most 64 cells, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap the %1 at %2 up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push the %1 at %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap the %1 at %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>push the %1 at %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>swap the %1 at %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish in a cascade of %1 rounds</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the colours are equal, so nothing changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2; %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
