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
        <translation>画题</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>演示</translation>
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
        <source>Watch from here</source>
        <translation>从这里开始演示</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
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
        <source>Compare techniques…</source>
        <translation>比较剪枝与优化…</translation>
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
    <message>
        <source>Try it</source>
        <translation>自己玩</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>My program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>入门课</translation>
    </message>
    <message>
        <source>Add to lesson</source>
        <translation>加入课程</translation>
    </message>
    <message>
        <source>Next stop</source>
        <translation>下一站</translation>
    </message>
    <message>
        <source>Previous stop</source>
        <translation>上一站</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>导出讲义…</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Undo my mistake</source>
        <translation>撤销走错的几步</translation>
    </message>
    <message>
        <source>Next example</source>
        <translation>下一个示例</translation>
    </message>
    <message>
        <source>Replay the answer</source>
        <translation>回放答案</translation>
    </message>
    <message>
        <source>Step over this branch</source>
        <translation>跳过这个分支</translation>
    </message>
    <message>
        <source>Step out of this branch</source>
        <translation>跳出这个分支</translation>
    </message>
    <message>
        <source>Run to the next dead end or pruning</source>
        <translation>运行到下一处死路或剪枝</translation>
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
    <message>
        <source>As a contest program prints it:</source>
        <translation>竞赛程序的输出格式：</translation>
    </message>
</context>
<context>
    <name>huisu::Banner</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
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
    <name>huisu::CodePanel</name>
    <message>
        <source>Code</source>
        <translation>代码</translation>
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
        <translation>比较剪枝与优化</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>剪枝与优化</translation>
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
    <message>
        <source>What to compare</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Add the techniques one at a time</source>
        <translation>从零开始，逐项加入</translation>
    </message>
    <message>
        <source>Leave out each of the current ones</source>
        <translation>从当前组合中逐项去掉</translation>
    </message>
    <message>
        <source>%1  →  %2</source>
        <translation>%1  →  %2</translation>
    </message>
    <message>
        <source>under 1 ms</source>
        <translation>不足 1 毫秒</translation>
    </message>
    <message>
        <source>Every run is on one thread. The bars are to scale, and an amber one hit the limit.</source>
        <translation>每次都用单线程运行。条形按实际比例绘制，橙色表示到了时限。</translation>
    </message>
    <message>
        <source>Positions tried</source>
        <translation>试过的局面数</translation>
    </message>
    <message>
        <source>Against the row above</source>
        <translation>与上一行相比</translation>
    </message>
    <message>
        <source>Against no pruning</source>
        <translation>与不剪枝相比</translation>
    </message>
    <message>
        <source>Against all of them</source>
        <translation>与全部开启相比</translation>
    </message>
</context>
<context>
    <name>huisu::DestinationField</name>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
</context>
<context>
    <name>huisu::Document</name>
    <message>
        <source>%1 — %2</source>
        <translation>%1——%2</translation>
    </message>
</context>
<context>
    <name>huisu::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索过程</translation>
    </message>
    <message>
        <source>The search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>文件(&amp;F)：</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>正在求解…</translation>
    </message>
    <message>
        <source>No preview: %1.</source>
        <translation>无法预览：%1。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 was written. %2</source>
        <translation>已写入 %1。%2</translation>
    </message>
    <message>
        <source>%1 already exists, and will be replaced.</source>
        <translation>%1 已存在，将被替换。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>课程</translation>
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
        <source>Puzzles (%1);;All files (*)</source>
        <translation>题目 (%1);;所有文件 (*)</translation>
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
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>%1 has changed on disk since this window opened or saved it. Replacing it loses those changes.</source>
        <translation>本窗口打开或保存 %1 之后，磁盘上的这个文件又被改动过。覆盖它会丢失那些改动。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Read with these rules: %1.</source>
        <translation>已按以下规则读入：%1。</translation>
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
        <source>this is a program, not a puzzle. To test it, choose it in My program</source>
        <translation>这是程序，不是题目。要测试它，请在“我的程序”里选择它</translation>
    </message>
    <message>
        <source>The text may mean something else. Check it on the right.</source>
        <translation>这段文字可能另有含义，请在右侧核对。</translation>
    </message>
    <message>
        <source>Save the changes to the lesson &quot;%1&quot;?</source>
        <translation>要保存对课程“%1”的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the changes to the puzzle &quot;%1&quot;?</source>
        <translation>要保存对题目“%1”的修改吗？</translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy a puzzle&apos;s text first.</source>
        <translation>剪贴板是空的。请先复制题目的文字。</translation>
    </message>
    <message>
        <source>Open a puzzle or a lesson</source>
        <translation>打开题目或课程</translation>
    </message>
</context>
<context>
    <name>huisu::FindingsView</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>Your output</source>
        <translation>你的输出</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Following its search…</source>
        <translation>正在跟踪它的搜索…</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>看这一步</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>看这一行</translation>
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
    <name>huisu::GenerateDialog</name>
    <message>
        <source>A&amp;nother</source>
        <translation>换一个(&amp;N)</translation>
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
    <message>
        <source>&amp;Write tests</source>
        <translation>写出测试数据(&amp;W)</translation>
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
        <translation>常规搜索的结点数：%1。</translation>
    </message>
    <message>
        <source>Nodes of the textbook search: at least %1.</source>
        <translation>常规搜索的结点数：至少 %1。</translation>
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
</context>
<context>
    <name>huisu::Help</name>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Step back or forward, when watching</source>
        <translation>演示时后退或前进一步</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>退出全屏演示</translation>
    </message>
    <message>
        <source>The keys for drawing and playing each puzzle are with its rules (F1).</source>
        <translation>画题和试玩各种题目的按键，见该题的规则（F1）。</translation>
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

画一道题，看回溯搜索把它解开，再导出解答。

以 MIT 许可证发布的自由软件，基于 Qt %2。</translation>
    </message>
    <message>
        <source>About Huisu</source>
        <translation>关于回溯</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>运行或暂停</translation>
    </message>
</context>
<context>
    <name>huisu::IcicleView</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Whole search</source>
        <translation>搜索全貌</translation>
    </message>
    <message>
        <source>a choice, as wide as the positions under it</source>
        <translation>一个选择，下面的局面越多就越宽</translation>
    </message>
    <message>
        <source>current path</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>many choices, too narrow to draw</source>
        <translation>许多选择，太窄画不下</translation>
    </message>
    <message>
        <source>a solution</source>
        <translation>一个解</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 层</translation>
    </message>
</context>
<context>
    <name>huisu::LessonCard</name>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 站，共 %2 站</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一站</translation>
    </message>
    <message>
        <source>Watch the search run on. You need not read every step: it will pause by itself.</source>
        <translation>看搜索继续往下走。不必每一步都读，它会自己停下来。</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳过这段</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The board now shows something other than the lesson.</source>
        <translation>棋盘上现在不是课程的内容。</translation>
    </message>
    <message>
        <source>Click your answer here, or its badge in the tree.</source>
        <translation>在这里点选答案，或点击树中带字母的圆标。</translation>
    </message>
    <message>
        <source>Return to it</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>已讲完</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>huisu::LessonPanel</name>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>各站</translation>
    </message>
    <message>
        <source>What the learner does at this stop</source>
        <translation>学生在这一站做什么</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>上移这一站</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>下移这一站</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>删除这一站</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Show this step</source>
        <translation>展示这一步</translation>
    </message>
    <message>
        <source>Ask: which choice is next?</source>
        <translation>提问：下一个试什么？</translation>
    </message>
    <message>
        <source>Ask: where does it go back?</source>
        <translation>提问：回溯到哪里？</translation>
    </message>
    <message>
        <source>Let them try the puzzle</source>
        <translation>让学生自己试试</translation>
    </message>
    <message>
        <source>Your note, which learners read first</source>
        <translation>你的讲解（学生先读到它）</translation>
    </message>
    <message>
        <source>Ask: does it give up here?</source>
        <translation>提问：会在这里放弃吗？</translation>
    </message>
    <message>
        <source>Compare the techniques that are on</source>
        <translation>比较已开启的各项优化</translation>
    </message>
</context>
<context>
    <name>huisu::LessonSession</name>
    <message>
        <source>Well done: that was the whole course. Now pick one of the Examples, or draw a puzzle, and press Watch.</source>
        <translation>很好，入门课学完了！现在可以从“示例”中挑一道题，或自己画一道，再点“演示”。</translation>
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
        <translation>最快的搜索，%1 毫秒</translation>
    </message>
    <message>
        <source>%1[*] — Huisu</source>
        <translation>%1[*] — 回溯</translation>
    </message>
</context>
<context>
    <name>huisu::MarkedText</name>
    <message>
        <source>on the board</source>
        <translation>已放上盘面</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>another puzzle</source>
        <translation>另一道题</translation>
    </message>
    <message>
        <source>The text that was read</source>
        <translation>读入的文字</translation>
    </message>
    <message>
        <source>title, comment or frame</source>
        <translation>标题、注释或边框</translation>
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
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
</context>
<context>
    <name>huisu::OptionsBar</name>
    <message>
        <source>&amp;Dark colours</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>From &amp;step:</source>
        <translation>起始步(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>标题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Most nodes:</source>
        <translation>结点上限(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Most steps:</source>
        <translation>步数上限(&amp;M)：</translation>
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
    <name>huisu::PlanDialog</name>
    <message>
        <source>How to test my program</source>
        <translation>如何测试我的程序</translation>
    </message>
    <message>
        <source>A .cpp file, or a command</source>
        <translation>.cpp 文件或一条命令</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Whichever it solves</source>
        <translation>它会解哪种就测哪种</translation>
    </message>
    <message>
        <source>A folder of .in files, in place of random puzzles</source>
        <translation>用一个装有 .in 文件的文件夹代替随机数据</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Program:</source>
        <translation>程序(&amp;P)：</translation>
    </message>
    <message>
        <source>Co&amp;mpiler:</source>
        <translation>编译器(&amp;M)：</translation>
    </message>
    <message>
        <source>Time &amp;limit:</source>
        <translation>时间限制(&amp;L)：</translation>
    </message>
    <message>
        <source>P&amp;uzzle:</source>
        <translation>题目(&amp;U)：</translation>
    </message>
    <message>
        <source>&amp;Runs:</source>
        <translation>组数(&amp;R)：</translation>
    </message>
    <message>
        <source>S&amp;eed:</source>
        <translation>随机种子(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>huisu::PlayPanel</name>
    <message>
        <source>Can I still win?</source>
        <translation>还能赢吗？</translation>
    </message>
    <message>
        <source>First hint: where to look.</source>
        <translation>第一条提示会告诉你该看哪里。</translation>
    </message>
    <message>
        <source>Next hint: which one.</source>
        <translation>下一条提示会指出是哪一个。</translation>
    </message>
    <message>
        <source>Next hint: the move itself.</source>
        <translation>下一条提示会告诉你具体怎么走。</translation>
    </message>
    <message>
        <source>Next hint: make the move for me.</source>
        <translation>再按一次就替你走这一步。</translation>
    </message>
</context>
<context>
    <name>huisu::PlaySession</name>
    <message>
        <source>Not known: the search was cut short. Hint thinks for longer.</source>
        <translation>还不知道：搜索没有做完。点“提示”会再多想一会儿。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>“Undo my mistake” takes back what went wrong.</source>
        <translation>用“撤销走错的几步”可以退回去。</translation>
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
    <name>huisu::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>huisu::ProgramPanel</name>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>Puzzles that your program was run on</source>
        <translation>你的程序运行过的题目</translation>
    </message>
    <message>
        <source>Drop your .cpp or .c file on this window, as you would hand it in.

Huisu tests it, finds the smallest puzzle that it gets wrong, and shows your program&apos;s own search, step by step. Save the file again, and it is tested again.

The program runs with your own rights, so choose only one that you trust.</source>
        <translation>把要提交的 .cpp 或 .c 文件原样拖到这个窗口里。

回溯会对拍，找出它做错的最小数据，再一步步演示你的程序自己的搜索。每次保存文件，都会重新测试。

程序以你的权限运行，请只选择信得过的程序。</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>重新测试</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Copy the input</source>
        <translation>复制输入</translation>
    </message>
    <message>
        <source>Open this puzzle</source>
        <translation>打开这道题</translation>
    </message>
    <message>
        <source>Choose your program</source>
        <translation>选择你的程序</translation>
    </message>
    <message>
        <source>C and C++ (%1);;All files (*)</source>
        <translation>C 和 C++ (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Click to run</source>
        <translation>点击运行</translation>
    </message>
    <message>
        <source>At this step, the program has come to line %1.</source>
        <translation>这一步，程序运行到第 %1 行。</translation>
    </message>
</context>
<context>
    <name>huisu::ProgramSession</name>
    <message>
        <source>Stopped. %1</source>
        <translation>已停止。%1</translation>
    </message>
    <message>
        <source>Failure %1</source>
        <translation>错误 %1</translation>
    </message>
    <message>
        <source>A puzzle of the contest&apos;s size</source>
        <translation>竞赛规模的题目</translation>
    </message>
    <message>
        <source>It would fail on a large one.</source>
        <translation>但它过不了大数据。</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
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
        <source>The drawn puzzle</source>
        <translation>画好的题目</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>It could not be tested.</source>
        <translation>无法测试这个程序。</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Hard ones may take it too long.</source>
        <translation>遇到难题仍可能超时。</translation>
    </message>
    <message>
        <source>The program passed its tests, but fails on the drawn puzzle.</source>
        <translation>程序通过了测试，但过不了画好的题目。</translation>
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
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>剪枝与优化</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Line up again</source>
        <translation>重新比赛</translation>
    </message>
    <message>
        <source>Positions tried: %1</source>
        <translation>已试 %1 个局面</translation>
    </message>
</context>
<context>
    <name>huisu::ReadingPanel</name>
    <message>
        <source>What Huisu read</source>
        <translation>读到了什么</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Choose what you meant:</source>
        <translation>请选择你的本意：</translation>
    </message>
    <message>
        <source>More warnings: %1.</source>
        <translation>另有 %1 条警告。</translation>
    </message>
    <message>
        <source>Keep the board as it was</source>
        <translation>保留原来的盘面</translation>
    </message>
    <message>
        <source>As Huisu read it</source>
        <translation>按现在的读法</translation>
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
    <name>huisu::SearchSide</name>
    <message>
        <source>Whole search</source>
        <translation>搜索全貌</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Each node is a position. Point at one to see its board.</source>
        <translation>每个节点是一个局面，鼠标指上去可以看它的盘面。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>huisu::SourceView</name>
    <message>
        <source>Your program&apos;s source</source>
        <translation>你的程序的源代码</translation>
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
        <source>Steps a second: %1</source>
        <translation>每秒 %1 步</translation>
    </message>
</context>
<context>
    <name>huisu::StoryCard</name>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Reason %1 of %2: %3</source>
        <translation>第 %1 条理由（共 %2 条）：%3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step forward or back to go through the reasons.</source>
        <translation>按前进、后退，逐条查看理由。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>What was deduced or skipped here, one reason at a time</source>
        <translation>逐条查看这里推出了什么、跳过了什么</translation>
    </message>
    <message>
        <source>Tried</source>
        <translation>尝试</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>出错</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Why? See the working</source>
        <translation>为什么？看推理过程</translation>
    </message>
</context>
<context>
    <name>huisu::TechniquesPanel</name>
    <message>
        <source>Visit and count every solution</source>
        <translation>访问并统计每一个解</translation>
    </message>
    <message>
        <source>Uses so far: %1.</source>
        <translation>已用次数：%1。</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>剪枝与优化</translation>
    </message>
    <message>
        <source>Find all</source>
        <translation>找全部解</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>See what each technique saves on this puzzle</source>
        <translation>看看每项剪枝与优化在这道题上省下多少</translation>
    </message>
</context>
<context>
    <name>huisu::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Depth over the whole search. Ticks are solutions, diamonds new bests, and flags the stops of the lesson. Drag to go to any step.</source>
        <translation>整个搜索过程中的深度。短线是解，菱形是新的最优解，小旗是课程的各站。拖动可跳到任意一步。</translation>
    </message>
</context>
<context>
    <name>huisu::Tr</name>
    <message>
        <source>solve puzzles from files or standard input</source>
        <translation>求解文件或标准输入中的题目</translation>
    </message>
    <message>
        <source>list a puzzle&apos;s techniques</source>
        <translation>列出一种题目的剪枝与优化</translation>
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
        <source>%1 of %2 answered, %3 nodes, %4 s (Ctrl-C stops)</source>
        <translation>已完成 %1 / %2 题，%3 个结点，%4 秒（按 Ctrl-C 停止）</translation>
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
        <translation>列出一种题目的剪枝与优化：名称、使用它的策略，以及它为什么正确。</translation>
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
        <source>standard output cannot be written</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>the output would replace the puzzle&apos;s own file</source>
        <translation>输出会覆盖题目文件本身</translation>
    </message>
    <message>
        <source>the kind of puzzle; otherwise it is detected</source>
        <translation>题目的种类；不指定则自动识别</translation>
    </message>
    <message>
        <source>turn one technique on; &quot;huisu-cli techniques&quot; lists them</source>
        <translation>开启一项剪枝或优化；“huisu-cli techniques”会列出所有剪枝与优化</translation>
    </message>
    <message>
        <source>turn one technique off</source>
        <translation>关闭一项剪枝或优化</translation>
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
        <source>the name &quot;%1&quot; must end with one of: %2</source>
        <translation>文件名“%1”的扩展名必须是下列之一：%2</translation>
    </message>
    <message>
        <source>--from needs --content search</source>
        <translation>--from 须与 --content search 一起使用</translation>
    </message>
    <message>
        <source>--cap needs --content search or --content tree</source>
        <translation>--cap 须与 --content search 或 --content tree 一起使用</translation>
    </message>
    <message>
        <source>warning: the first of %1 puzzles is exported; --pick chooses another</source>
        <translation>警告：共有 %1 道题，只导出第一道；可用 --pick 另选</translation>
    </message>
    <message>
        <source>Solving: %1 nodes (Ctrl-C cancels)</source>
        <translation>正在求解：%1 个结点（按 Ctrl-C 取消）</translation>
    </message>
    <message>
        <source>Exporting: %1% (Ctrl-C cancels)</source>
        <translation>正在导出：%1%（按 Ctrl-C 取消）</translation>
    </message>
    <message>
        <source>write OUT and exit; its extension picks the format: .out .txt .json .png .svg .pdf .gif .html .jsonl .dot</source>
        <translation>写入 OUT 后退出；格式由扩展名决定：.out .txt .json .png .svg .pdf .gif .html .jsonl .dot</translation>
    </message>
    <message>
        <source>the first step of the search to export</source>
        <translation>从搜索的第几步开始导出</translation>
    </message>
    <message>
        <source>the most steps or nodes to export</source>
        <translation>最多导出多少步或多少个结点</translation>
    </message>
    <message>
        <source>which puzzle of a file of many to export</source>
        <translation>文件中有多道题时，导出第几道</translation>
    </message>
    <message>
        <source>the title on the export</source>
        <translation>导出内容的标题</translation>
    </message>
    <message>
        <source>the colours of exported pictures</source>
        <translation>导出图片的配色</translation>
    </message>
    <message>
        <source>--export needs exactly one puzzle file</source>
        <translation>--export 需要恰好一个题目文件</translation>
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
        <translation>常规搜索结点数：%1</translation>
    </message>
    <message>
        <source>textbook nodes: at least %1</source>
        <translation>常规搜索结点数：至少 %1</translation>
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
    <message>
        <source>--%1 needs a puzzle file</source>
        <translation>--%1 需要一个题目文件</translation>
    </message>
    <message>
        <source>--%1 needs --export</source>
        <translation>--%1 须与 --export 一起使用</translation>
    </message>
    <message>
        <source>the window opens one file at a time</source>
        <translation>窗口一次只能打开一个文件</translation>
    </message>
    <message>
        <source>Draw a puzzle, watch the backtracking search solve it, and export the solution.
Without a file, the window opens on an example.</source>
        <translation>画一道题，看回溯搜索把它解开，再导出解答。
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
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>no puzzle that grants all these wishes was found in %1 seconds, and there may be none; ask for less</source>
        <translation>%1 秒内没有找到满足全部要求的题目，也可能根本不存在；请放宽要求</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 需要一个 %2 到 %3 的整数，不能是“%4”</translation>
    </message>
    <message>
        <source>%1 has no technique &quot;%2&quot;; it has %3</source>
        <translation>%1 没有“%2”这项剪枝或优化；可选的有 %3</translation>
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
    <message>
        <source>a test holds one puzzle, and a second starts here</source>
        <translation>一个测试点只能有一道题，而这里开始了第二道</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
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
        <source>the folder &quot;%1&quot; cannot be made</source>
        <translation>无法创建文件夹“%1”</translation>
    </message>
    <message>
        <source>the document&apos;s &quot;%1&quot; must be true or false, without quotes</source>
        <translation>文档中的“%1”应为 true 或 false，且不加引号</translation>
    </message>
    <message>
        <source>the document&apos;s &quot;%1&quot; must be a whole number, without quotes</source>
        <translation>文档中的“%1”应为整数，且不加引号</translation>
    </message>
    <message>
        <source>the document&apos;s &quot;%1&quot; must be text in quotes</source>
        <translation>文档中的“%1”应为带引号的文本</translation>
    </message>
    <message>
        <source>the document&apos;s &quot;%1&quot; must be a list in [ ]</source>
        <translation>文档中的“%1”应为 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>the document&apos;s &quot;%1&quot; must be an object in { }</source>
        <translation>文档中的“%1”应为 { } 括起的对象</translation>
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
        <translation>常规搜索的结点数不到 100、不到一万、不到一百万，或者更多</translation>
    </message>
    <message>
        <source>the textbook search takes at least this many nodes</source>
        <translation>常规搜索至少需要这么多结点</translation>
    </message>
    <message>
        <source>the textbook search takes at most this many nodes</source>
        <translation>常规搜索至多需要这么多结点</translation>
    </message>
    <message>
        <source>--difficulty takes trivial, easy, medium or hard, not &quot;%1&quot;</source>
        <translation>--difficulty 应为 trivial、easy、medium 或 hard，而不是“%1”</translation>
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
        <source>The program was ended by signal %1 (%2).</source>
        <translation>程序被信号 %1（%2）终止。</translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation>程序以退出状态 %1 结束。</translation>
    </message>
    <message numerus="yes">
        <source>these wishes seem to allow only %n different puzzle(s)</source>
        <translation>
            <numerusform>满足这些要求的不同题目似乎只有 %n 道</numerusform>
        </translation>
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
        <source>The contest&apos;s sample</source>
        <translation>竞赛样例</translation>
    </message>
    <message>
        <source>Send more money</source>
        <translation>多寄点钱</translation>
    </message>
    <message>
        <source>The classic. Watch how late the textbook search learns that M must be 1.</source>
        <translation>经典题。看看常规搜索多晚才发现 M 必须是 1。</translation>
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
        <translation>对常规搜索非常难；先枚举进位，搜索就很短。</translation>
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
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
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
        <source>No rule is broken so far. Digits still to find: %1.</source>
        <translation>目前没有违反规则。还有 %1 个数字待填。</translation>
    </message>
    <message>
        <source>No solution has these digits.</source>
        <translation>按已填的数字无解。</translation>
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
        <translation>接下来先求 %1。</translation>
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
        <source>a carry of %1 into column %2</source>
        <translation>向第 %2 列进位 %1</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>接着试“%1”。</translation>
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
        <source>Give each letter its own digit so that the sum is right.</source>
        <translation>相同字母填相同数字，不同字母填不同数字，使算式成立。</translation>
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
        <source>, </source>
        <extracomment>Between the items of a list.</extracomment>
        <translation>，</translation>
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
        <source>A digit or a carry is ruled out if its column stays too large or too small whatever the rest is.</source>
        <translation>如果无论其余各位取什么，这一列都偏大或偏小，就排除这个数字或进位。</translation>
    </message>
    <message>
        <source>The one open letter of a column keeps only the digits that make the column add up.</source>
        <translation>一列只剩一个字母未定时，只保留使这一列成立的数字。</translation>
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
        <source>The letter with the greatest place value comes next, and gets only digits that the lighter letters can still balance.</source>
        <translation>先搜位值最大的字母，只尝试位值较小的字母还能配平的数字。</translation>
    </message>
    <message>
        <source>Carries are chosen first, and cut when the columns would force the letters further apart than different digits can be.</source>
        <translation>先枚举进位；若各列迫使字母的取值比互不相同的数字还要分散，就剪枝。</translation>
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
        <source>comparison (%1) is not supported, only =</source>
        <translation>不支持比较（%1），只支持 =</translation>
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
        <source>a word is missing after %1</source>
        <translation>%1 后面缺少一个数</translation>
    </message>
    <message>
        <source>the sum has no =</source>
        <translation>算式中没有 =</translation>
    </message>
    <message>
        <source>the sum&apos;s &quot;%1&quot; is missing or wrong</source>
        <translation>算式的“%1”缺失或有误</translation>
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
        <source>Move %1, &quot;%2&quot;, is illegal: %3</source>
        <translation>第 %1 次移动“%2”不合法：%3</translation>
    </message>
    <message>
        <source>The output ends after %1 of its %2 moves.</source>
        <translation>应输出 %2 次移动，却只有 %1 次移动。</translation>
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
        <translation>第 %1 次移动之后棋盘已空，后面却还有移动。</translation>
    </message>
    <message>
        <source>The board is cleared too early: after move %1, and it must take exactly %2.</source>
        <translation>棋盘清空得太早：第 %1 次移动就已清空，而题目要求恰好 %2 次移动。</translation>
    </message>
    <message numerus="yes">
        <source>These moves clear the board, but it can be done in %n move(s).</source>
        <translation>
            <numerusform>这些移动清空了棋盘，但 %n 次移动就够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>a move is three numbers, and the output ends within one.</source>
        <translation>每次移动是三个数，输出却在一次移动的中间结束了。</translation>
    </message>
    <message>
        <source>Mayan: the number of moves, from 1 to 20; for N up to 8, no shorter solution exists</source>
        <translation>Mayan：移动次数，1 到 20；N 不超过 8 时不存在更短的解</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>移动次数：</translation>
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
        <translation>最少移动次数</translation>
    </message>
    <message>
        <source>It answers as if swapping equal colours were not a move.</source>
        <translation>程序似乎没有把交换同色方块算作一次移动。</translation>
    </message>
    <message>
        <source>It answers as if clearing the board before the last move were a solution.</source>
        <translation>程序似乎把提前清空棋盘也当成了解。</translation>
    </message>
    <message>
        <source>It answers as if it missed a row of blocks that ends at the right edge.</source>
        <translation>程序似乎漏掉了紧贴右边界的一横排方块。</translation>
    </message>
    <message>
        <source>It answers as if blocks matched before the moved block has fallen.</source>
        <translation>程序似乎在被移动的方块落下之前就判断了消除。</translation>
    </message>
    <message>
        <source>It answers as if a move had one round of elimination, with no cascade.</source>
        <translation>程序似乎每次移动只消除一轮，没有连锁消除。</translation>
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
        <source>First steps</source>
        <translation>入门</translation>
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
        <source>A move to spare</source>
        <translation>多出的一次移动</translation>
    </message>
    <message>
        <source>One move would do, but two must be made: swapping equal colours spends one.</source>
        <translation>移动一次就够，却必须移动两次：交换同色方块可以用掉一次移动。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Three moves would do, but proving that two cannot takes the whole tree.</source>
        <translation>三次移动可以清空，但要证明两次移动不行，得搜完整棵树。</translation>
    </message>
    <message>
        <source>Counting columns</source>
        <translation>按列计数</translation>
    </message>
    <message>
        <source>Move the Box</source>
        <translation>Move the Box</translation>
    </message>
    <message>
        <source>With vertical moves and the fewest moves, the search deepens one move at a time.</source>
        <translation>允许上下交换并求最少移动次数，搜索逐层加深（迭代加深）。</translation>
    </message>
    <message>
        <source>Eight moves deep</source>
        <translation>八次移动</translation>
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
        <translation>用**恰好**给定的移动次数清空棋盘。

- 每次移动把一个方块向右或向左拖动一格。目标位置有方块时两者交换；目标位置为空时方块下落，原来压在它上面的方块也随之下落。
- 然后，横向或纵向连续三个及以上的同色方块全部同时消除。方块继续下落，如此反复，直到无法消除为止。
- 交换两个同色方块也算一次移动。提前清空棋盘不算解。
- 一次移动记作 `x y g`：x、y 是列号和行号，左下角为 0；g 为 1 表示向右，-1 表示向左，允许上下交换时 2 表示向上。答案是按此顺序最靠前的解。
- 勾选“求最少移动次数”后，答案改为最短的解。

**绘制。** 选一种颜色，单击或拖动即可放置方块，右键擦除。使用键盘时，方向键移动光标，1 到 9 和 A 到 F 放置颜色 1 到 15，0 跳到下一列，Enter 放置所选颜色，Delete 擦除，+ 和 - 调整移动次数。

**游玩。** 拖动方块，或先单击方块再单击相邻的格子。使用键盘时，方向键移动光标，Shift 加方向键拖动方块。提前清空棋盘同样获胜。</translation>
    </message>
    <message>
        <source>Mayan: the number of moves, in place of the file&apos;s.</source>
        <translation>Mayan：移动次数，代替文件中给出的移动次数。</translation>
    </message>
    <message numerus="yes">
        <source>You cleared the board in %n move(s).</source>
        <translation>
            <numerusform>你用 %n 次移动清空了棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No moves are left, with %n block(s) on the board.</source>
        <translation>
            <numerusform>移动次数已用完，棋盘上还剩 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have won.</source>
        <translation>你已获胜。</translation>
    </message>
    <message>
        <source>No: the moves are used up.</source>
        <translation>不能：移动次数已用完。</translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n more move(s).</source>
        <translation>
            <numerusform>能，再移动 %n 次即可。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No: the board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>不能：%n 次移动之内无法清空棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for a solution of exactly %n move(s).</source>
        <translation>
            <numerusform>寻找恰好 %n 次移动的解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the board in the fewest moves, at most %1.</source>
        <translation>用最少的移动次数清空棋盘，至多 %1 次。</translation>
    </message>
    <message numerus="yes">
        <source>Clear the board in exactly %n move(s).</source>
        <translation>
            <numerusform>恰好移动 %n 次，清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is a run at %1 from the start; it stays until the first move is made.</source>
        <translation>%1 处一开始就有可消除的方块，它们会保留到第一次移动之后。</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 次移动：%2</translation>
    </message>
    <message>
        <source>The board is empty.</source>
        <translation>棋盘已清空。</translation>
    </message>
    <message>
        <source>Swapping a block left is the same as swapping its neighbour right, which comes first.</source>
        <translation>把方块向左交换，等同于把左边的方块向右交换，而后者顺序更靠前。</translation>
    </message>
    <message>
        <source>A colour must reach columns where it can vanish, and a move shifts at most two blocks by one column.</source>
        <translation>每种颜色都必须移到能够消除的列上，而一次移动至多让两个方块各移动一列。</translation>
    </message>
    <message>
        <source>A board that has failed with so many moves left will fail again.</source>
        <translation>同一局面在剩余移动次数相同时失败过，就还会失败。</translation>
    </message>
    <message>
        <source>All swaps of equal colours leave the same board, so the first stands for them all.</source>
        <translation>所有同色交换得到的局面都相同，试第一个就够了。</translation>
    </message>
    <message>
        <source>Two moves that touch different blocks and match nothing give the same board in either order.</source>
        <translation>两次移动若涉及不同的方块且都不产生消除，无论先后，得到的局面都相同。</translation>
    </message>
    <message>
        <source>the Mayan puzzle&apos;s &quot;%1&quot; is missing or out of range</source>
        <translation>Mayan 题目的“%1”缺失或超出范围</translation>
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
        <translation>移动次数必须写在最前面，并单独占一行</translation>
    </message>
    <message>
        <source>the number of moves must be from 1 to %1, not %2</source>
        <translation>移动次数必须在 1 到 %1 之间，而不是 %2</translation>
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
        <source>Mayan: the board&apos;s columns and rows (default 5x7).</source>
        <translation>Mayan：棋盘的列数和行数（默认 5x7）。</translation>
    </message>
    <message>
        <source>Mayan: a block may also swap with the block above it.</source>
        <translation>Mayan：方块也可以与它上方的方块交换。</translation>
    </message>
    <message>
        <source>Mayan: find the shortest solution of at most n moves.</source>
        <translation>Mayan：求不超过 n 次移动的最短解。</translation>
    </message>
    <message>
        <source>--size takes WxH with sides of 3 to 10 and at most 64 cells, not &quot;%1&quot;</source>
        <translation>--size 的格式是 WxH，边长 3 到 10，至多 64 格，而不是“%1”</translation>
    </message>
    <message>
        <source>there is no puzzle &quot;%1&quot;; there are %2</source>
        <translation>没有“%1”这种题目；可选的有 %2</translation>
    </message>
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
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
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
        <source>Decide %1 next.</source>
        <translation>接下来填%1。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>看看%1。</translation>
    </message>
    <message>
        <source>Write %1 in %2.</source>
        <translation>在%2填 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Start from %n given(s).</source>
        <translation>
            <numerusform>从 %n 个已知数开始。</numerusform>
        </translation>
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
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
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
        <source>The centre: %1 × 10 = %2.</source>
        <translation>中心格：%1 × 10 = %2。</translation>
    </message>
    <message>
        <source>Ring %2: %1 × %2 = %3, making %4.</source>
        <translation>%2 分环：%1 × %2 = %3，累计 %4。</translation>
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
        <source>Every blank must be filled at some time, and the one with the fewest candidates makes the fewest branches.</source>
        <translation>每个空格迟早都要填，先填候选数最少的，分支最少。</translation>
    </message>
    <message>
        <source>A cell with one candidate left must take it.</source>
        <translation>只剩一个候选数的格子必须填这个数。</translation>
    </message>
    <message>
        <source>Every row, column and box holds every digit, so a digit with one place left must go there.</source>
        <translation>每行、每列、每宫都含有全部数字，所以只剩一个位置的数字必须填在那里。</translation>
    </message>
    <message>
        <source>A digit that a box can only have in one line is nowhere else in that line, and the other way round.</source>
        <translation>某数在一宫中只能位于某行（列），则该行（列）的其他位置不能填它；反之亦然。</translation>
    </message>
    <message>
        <source>The three cells that a line shares with a box hold exactly three different digits.</source>
        <translation>一行（列）与一宫相交的三格，恰好含有三个不同的数字。</translation>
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
        <source>Choices that have often failed are made earlier, so the same dead end is not found again under every other choice.</source>
        <translation>经常失败的选择提前做，避免在其他每种选择之下重复走进同一条死路。</translation>
    </message>
    <message>
        <source>%1 The answer is -1 while givens clash.</source>
        <translation>%1已知数冲突时，答案是 -1。</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>总分：%1</translation>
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
        <source>Contest size</source>
        <translation>竞赛规模</translation>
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
        <source>Target sudoku</source>
        <translation>靶形数独</translation>
    </message>
    <message>
        <source>Fill the grid so that every row, column and 3×3 box holds the digits 1 to 9. A cell scores its digit times its weight: **10** in the centre, then **9**, **8**, **7** and **6** ring by ring. The answer is the highest score of any completion, givens included, or -1 if there is none.</source>
        <translation>填满九宫格，使每行、每列、每个 3×3 的宫都含有数字 1 到 9。每格的得分是数字乘以分值：中心格为 **10** 分，向外各环依次为 **9**、**8**、**7**、**6** 分。答案是所有填法中的最高总分（已知数也计分）；无解时为 -1。</translation>
    </message>
    <message>
        <source>**To enter a puzzle,** click a cell or move with the arrow keys, and type its digit. The cursor moves on by itself, and 0 or a full stop leaves a blank, so a grid can be typed straight through. Delete or a right-click empties a cell.</source>
        <translation>**输入题目：** 单击格子或用方向键移动，再键入数字。光标会自动后移，键入 0 或句点表示空格，因此可以一口气输完整个盘面。按 Delete 键或右击可清空一格。</translation>
    </message>
    <message>
        <source>**To play,** choose a cell and type a digit. With Pencil on, or with Shift held, digits are pencil marks; Insert switches the pencil. You win by completing the grid with the best possible score.</source>
        <translation>**自己玩：** 选中格子并键入数字。打开“笔记”或按住 Shift 时，键入的是候选数笔记；Insert 键可开关笔记。填满盘面并得到最高分即获胜。</translation>
    </message>
    <message>
        <source>&quot;givens&quot; must be nine lists of nine numbers from 0 to 9</source>
        <translation>&quot;givens&quot; 必须是九个列表，每个含九个 0 到 9 的数</translation>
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
        <source>Current techniques</source>
        <translation>当前的组合</translation>
    </message>
    <message>
        <source>Without: %1</source>
        <translation>去掉：%1</translation>
    </message>
    <message>
        <source>Textbook</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Not this time. Undo, or restart.</source>
        <translation>这次没有成功。可以撤销，或者重新开始。</translation>
    </message>
    <message>
        <source>Solving with the fast techniques…</source>
        <translation>正在用全部优化求解…</translation>
    </message>
    <message>
        <source>Searching from your position in the game.</source>
        <translation>正在从你试玩到的局面开始搜索。</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Step %1 · nodes %2 · depth %3</source>
        <translation>第 %1 步 · 结点 %2 · 深度 %3</translation>
    </message>
    <message>
        <source>The printer reported an error.</source>
        <translation>打印机报告了错误。</translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation>正在打印…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>the picture could not be encoded</source>
        <translation>图片编码失败</translation>
    </message>
    <message>
        <source>Contest text</source>
        <translation>竞赛格式文本</translation>
    </message>
    <message>
        <source>The output that the contest&apos;s judge expects.</source>
        <translation>评测系统要求的输出。</translation>
    </message>
    <message>
        <source>Readable text</source>
        <translation>易读文本</translation>
    </message>
    <message>
        <source>The solution drawn and told in plain text.</source>
        <translation>用纯文本画出并讲解答案。</translation>
    </message>
    <message>
        <source>The answer, for other programs to read.</source>
        <translation>供其他程序读取的答案。</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>The solution on one sheet, for slides and messages.</source>
        <translation>一张图展示完整的解，适合放进幻灯片或发给别人。</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>The solution on one sheet, sharp at any size.</source>
        <translation>一张图展示完整的解，任意缩放都清晰。</translation>
    </message>
    <message>
        <source>The puzzle on a page of its own, then the steps and the answer.</source>
        <translation>题目单独一页，之后是步骤和答案。</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>The solution, played in a loop.</source>
        <translation>循环播放解题过程。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>One file that steps through the solution with buttons and arrow keys, offline.</source>
        <translation>单个文件，无需联网，用按钮或方向键逐步查看解题过程。</translation>
    </message>
    <message>
        <source>Animated GIF of a stretch</source>
        <translation>搜索片段的 GIF 动画</translation>
    </message>
    <message>
        <source>These steps of the search, played in a loop.</source>
        <translation>循环播放搜索中的这几步。</translation>
    </message>
    <message>
        <source>Steps as JSON Lines</source>
        <translation>JSON Lines 格式的步骤</translation>
    </message>
    <message>
        <source>One line for each step of the search, for other programs to read.</source>
        <translation>搜索的每一步占一行，供其他程序读取。</translation>
    </message>
    <message>
        <source>SVG picture of the tree</source>
        <translation>搜索树的 SVG 图片</translation>
    </message>
    <message>
        <source>The tree as a graph, for Graphviz to lay out.</source>
        <translation>图形式的搜索树，供 Graphviz 排版。</translation>
    </message>
    <message>
        <source>the GIF could not be encoded</source>
        <translation>GIF 编码失败</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Printing could not be started.</source>
        <translation>无法开始打印。</translation>
    </message>
    <message>
        <source>the export was cancelled, and nothing was written</source>
        <translation>导出已取消，未写入任何内容</translation>
    </message>
    <message>
        <source>the search ends at step %1, so it has no step %2</source>
        <translation>搜索在第 %1 步结束，没有第 %2 步</translation>
    </message>
    <message>
        <source>The cap on steps, %1, was reached: the search goes on beyond them.</source>
        <translation>已达到 %1 步的上限，其后的搜索未导出。</translation>
    </message>
    <message>
        <source>The cap on nodes, %1, was reached: the search goes on beyond them.</source>
        <translation>已达到 %1 个结点的上限，其后的搜索未导出。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The whole search tree. Nodes: %1.</source>
        <translation>完整的搜索树，共 %1 个结点。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the tag of this language in HTML</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>First</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>The arrow keys, Home and End work too.</source>
        <translation>也可以使用方向键、Home 键和 End 键。</translation>
    </message>
    <message>
        <source>Contest output</source>
        <translation>竞赛格式的输出</translation>
    </message>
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
        <translation>空格</translation>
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
        <translation>笔记</translation>
    </message>
    <message>
        <source>Mark candidates</source>
        <translation>标出候选数</translation>
    </message>
    <message>
        <source>Choose a cell and type a digit. Hold Shift for a pencil mark, or press Insert to switch the pencil.</source>
        <translation>选中格子并键入数字。按住 Shift 可写候选数笔记，按 Insert 键可开关笔记。</translation>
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
        <source>Best so far</source>
        <translation>已找到的最高分</translation>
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
        <source>Score</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Score so far</source>
        <translation>已填格的得分</translation>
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
        <source>with %1 cells, the picture is too large for %2; export it as PNG, PDF or text</source>
        <translation>这幅图有 %1 个格子，导出为 %2 太大了；请改用 PNG、PDF 或文本</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill.</source>
        <translation>
            <numerusform>还有 %n 格未填。</numerusform>
        </translation>
    </message>
    <message>
        <source>--step opens the search at rest, and --watch runs it</source>
        <translation>--step 让搜索停在某一步，而 --watch 让它运行</translation>
    </message>
    <message>
        <source>--step needs a whole number from 0 up, not &quot;%1&quot;</source>
        <translation>--step 需要一个非负整数，而不是“%1”</translation>
    </message>
    <message>
        <source>--%1 opens the window, and --export does not</source>
        <translation>--%1 会打开窗口，而 --export 不会</translation>
    </message>
    <message>
        <source>open the search at rest on step N, numbered as in the JSON Lines export</source>
        <translation>打开搜索并停在第 N 步，编号与导出的 JSON Lines 相同</translation>
    </message>
    <message>
        <source>Everything after it has been searched. Positions: %1; solutions among them: %2.</source>
        <translation>它后面已经全部搜完：共 %1 个局面，其中有 %2 个解。</translation>
    </message>
    <message>
        <source>Every choice after it has failed. Positions tried: %1.</source>
        <translation>它后面的每种选择都失败了，共试了 %1 个局面。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>不剪枝</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>No other choice is left, so the search ends.</source>
        <translation>没有别的选择了，搜索结束。</translation>
    </message>
    <message>
        <source>Take back %1.</source>
        <translation>撤销“%1”。</translation>
    </message>
    <message>
        <source>Take it back.</source>
        <translation>撤销这次选择。</translation>
    </message>
    <message>
        <source>The search ends.</source>
        <translation>搜索结束。</translation>
    </message>
    <message>
        <source>Check this position.</source>
        <translation>检查这个局面。</translation>
    </message>
    <message>
        <source>No word starts with 0.</source>
        <translation>最高位不能是 0。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1 (carry)</source>
        <translation>%1（进位）</translation>
    </message>
    <message>
        <source>%1: write %2</source>
        <translation>%1，写 %2</translation>
    </message>
    <message>
        <source>%1: write %2, carry %3</source>
        <translation>%1，写 %2 进 %3</translation>
    </message>
    <message>
        <source>Column %1 adds %2 above the line, and %3 below it.</source>
        <translation>第 %1 列横线上面是 %2，下面是 %3。</translation>
    </message>
    <message>
        <source>Column %1 adds %2, and the answer has %3 there.</source>
        <translation>第 %1 列要算 %2，横线下面是 %3。</translation>
    </message>
    <message>
        <source>no digit</source>
        <translation>空的</translation>
    </message>
    <message>
        <source>But this is the leftmost column, so it may carry nothing.</source>
        <translation>可这已是最左一列，不能再进位。</translation>
    </message>
    <message>
        <source>But column %1 needs a carry of %2.</source>
        <translation>可第 %1 列需要的进位是 %2。</translation>
    </message>
    <message>
        <source>But the answer&apos;s %1 can only be %2.</source>
        <translation>可和里的 %1 只能是 %2。</translation>
    </message>
    <message>
        <source>But the answer has %1 there.</source>
        <translation>可是横线下面写的是 %1。</translation>
    </message>
    <message>
        <source>%1 (carrying %2)</source>
        <translation>%1（进 %2）</translation>
    </message>
    <message>
        <source>To give %1 below the line, it must make %2.</source>
        <translation>横线下要写 %1，这一列就得加出 %2。</translation>
    </message>
    <message>
        <source>That makes %1.</source>
        <translation>加起来是 %1。</translation>
    </message>
    <message>
        <source>That makes at least %1, and at most %2.</source>
        <translation>加起来最少是 %1，最多是 %2。</translation>
    </message>
    <message>
        <source>Whatever digit %1 is, that does not add up.</source>
        <translation>无论 %1 取几都对不上。</translation>
    </message>
    <message>
        <source>That works only with %1 = %2.</source>
        <translation>只有 %1 = %2 才对得上。</translation>
    </message>
    <message>
        <source>That works only with %1 = %2, as %3.</source>
        <translation>只有 %1 = %2 才对得上：%3。</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>；或</translation>
    </message>
    <message>
        <source>No digit is left for %1.</source>
        <translation>%1 没有数字可填了。</translation>
    </message>
    <message>
        <source>The other letters have taken them all.</source>
        <translation>数字全被别的字母占了。</translation>
    </message>
    <message>
        <source>%1 = %2 was ruled out earlier, by another column.</source>
        <translation>%1 = %2 此前已被别的列排除。</translation>
    </message>
    <message>
        <source>Column %1 does not add up.</source>
        <translation>第 %1 列对不上。</translation>
    </message>
    <message>
        <source>Column %1 cannot add up with the digits that its letters have left.</source>
        <translation>用各字母剩下的数字，第 %1 列怎么也对不上。</translation>
    </message>
    <message>
        <source>%1 letters cannot have different digits in base %2.</source>
        <translation>%2 进制的数字不够分给 %1 个字母。</translation>
    </message>
    <message>
        <source>No letter can be %1 any more.</source>
        <translation>没有哪个字母还能取 %1。</translation>
    </message>
    <message>
        <source>No digits can fit all the columns at once.</source>
        <translation>没有哪组数字能让所有列同时对上。</translation>
    </message>
    <message>
        <source>No digit that is left for %1 lets the whole sum come out.</source>
        <translation>%1 剩下的数字都不能让整个算式成立。</translation>
    </message>
    <message>
        <source>%1 is taken by %2</source>
        <translation>%1 已经被字母 %2 用了</translation>
    </message>
    <message>
        <source>%1 starts a word, so it cannot be 0</source>
        <translation>%1 在最高位，不能是 0</translation>
    </message>
    <message>
        <source>But %1.</source>
        <translation>可是 %1。</translation>
    </message>
    <message>
        <source>By place value, the top less the bottom is %1, with any written digits. It must be 0.</source>
        <translation>按数位展开，横线上减去横线下是 %1（再算上已写出的数字），它必须等于 0。</translation>
    </message>
    <message>
        <source>The known letters make %1, and all else but %2 can add from %3 to %4.</source>
        <translation>已知的字母合计 %1；除 %2 以外，其余部分在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>So %1×%2 must lie between %3 and %4.</source>
        <translation>所以 %1×%2 必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>So %1 = %2.</source>
        <translation>所以 %1 = %2。</translation>
    </message>
    <message>
        <source>It is the only digit left on the card of %1.</source>
        <translation>%1 的卡片上只剩这一个数字。</translation>
    </message>
    <message>
        <source>There are as many letters as digits, so some letter is %1. Only the card of %2 still has it.</source>
        <translation>字母和数字一样多，总有一个字母是 %1，而只有 %2 的卡片上还有它。</translation>
    </message>
    <message>
        <source>For %1, only %2 is tried.</source>
        <translation>%1 只需要试 %2。</translation>
    </message>
    <message>
        <source>For the carry into column %1, only %2 is tried.</source>
        <translation>进到第 %1 列的进位只需要试 %2。</translation>
    </message>
    <message>
        <source>With any other value, no digits fit all the columns.</source>
        <translation>取别的值，就没有哪组数字能让所有列都对上。</translation>
    </message>
    <message>
        <source>The carry into column %1 must be %2.</source>
        <translation>进到第 %1 列的进位只能是 %2。</translation>
    </message>
    <message>
        <source>%1 can only be %2.</source>
        <translation>%1只能是 %2。</translation>
    </message>
    <message>
        <source>No column forces a digit yet. The search finds that this one leads to a solution.</source>
        <translation>目前还没有哪一列能直接推出数字。搜索发现，填这个数字能得到解。</translation>
    </message>
    <message>
        <source>Next comes the letter with the greatest place value.</source>
        <translation>接下来先定数位最高、分量最重的字母。</translation>
    </message>
    <message>
        <source>Next comes the letter with the fewest digits left, largest digit first.</source>
        <translation>接下来先定可选数字最少的字母，从大到小试。</translation>
    </message>
    <message>
        <source>Letters are taken column by column from the right, largest digit first.</source>
        <translation>从最右一列起逐列定字母，数字从大到小试。</translation>
    </message>
    <message>
        <source>Suppose %1.</source>
        <translation>假设 %1。</translation>
    </message>
    <message>
        <source>%1 (by column %2)</source>
        <translation>%1（看第 %2 列）</translation>
    </message>
    <message numerus="yes">
        <source>That forces the digits of %n letter(s).</source>
        <translation>
            <numerusform>可以推出 %n 个字母的数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>That forces %1.</source>
        <translation>可以推出 %1。</translation>
    </message>
    <message>
        <source>Column %1 adds up.</source>
        <translation>第 %1 列对上了。</translation>
    </message>
    <message>
        <source>The search guesses one digit at a time, and takes back what fails.</source>
        <translation>搜索每次猜一个数字，走不通就退回来。</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>试 %1：%2</translation>
    </message>
    <message>
        <source>Carry into column %1</source>
        <translation>第 %1 列的进位</translation>
    </message>
    <message>
        <source>carry %1</source>
        <translation>进 %1</translation>
    </message>
    <message>
        <source>Lost digit %1</source>
        <translation>虫蚀位 %1</translation>
    </message>
    <message>
        <source>%1 for lost digit %2 from the right</source>
        <translation>右起第 %2 个空格填 %1</translation>
    </message>
    <message>
        <source>Letter %1</source>
        <translation>字母 %1</translation>
    </message>
    <message>
        <source>Column %1, with %2: %3.</source>
        <translation>第 %1 列，%2：%3。</translation>
    </message>
    <message>
        <source>Too large or too small</source>
        <translation>逐列估上下界</translation>
    </message>
    <message>
        <source>Only one digit left</source>
        <translation>只剩一个数字</translation>
    </message>
    <message>
        <source>Weigh the whole sum</source>
        <translation>按位权估上下界</translation>
    </message>
    <message>
        <source>Fit all columns at once</source>
        <translation>各列联立</translation>
    </message>
    <message>
        <source>The %1 blocks need more than %2 sideways steps to line up.</source>
        <translation>%1方块要排成一线，得横移 %2 格以上。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocks need at least %n sideways step(s) to line up.</source>
        <translation>
            <numerusform>%1方块要排成一线，至少得横移 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes a colour only one step nearer to lining up, and only %n move(s) are left.</source>
        <translation>
            <numerusform>一次移动最多让一种颜色靠近一格，而移动只剩 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The colours need %1 sideways steps in all. A move makes two at most, and only %n move(s) are left.</source>
        <translation>
            <numerusform>各颜色一共得横移 %1 格。一次移动最多完成两格，而移动只剩 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The colours need %1 sideways steps in all. Two steps share a move only where they cross each other, so %n move(s) are too few.</source>
        <translation>
            <numerusform>各颜色一共得横移 %1 格。只有迎面对换的两格才能合用一次移动，所以 %n 次不够。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board is empty too early: %n more move(s) must be made, and there is nothing to move.</source>
        <translation>
            <numerusform>棋盘空得太早了：还必须移动 %n 次，却已没有方块可动。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was the last move, and %n block(s) are still on the board.</source>
        <translation>
            <numerusform>这已是最后一次移动，棋盘上却还剩 %n 个方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 has only %n block(s) left. It takes three to vanish, so the board can never be emptied.</source>
        <translation>
            <numerusform>%1方块只剩 %n 个。凑够三个才能消除，所以棋盘永远清不空了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search has had this very board before, also with %n move(s) left. Everything failed from it then, and would fail again.</source>
        <translation>
            <numerusform>这个棋盘之前搜到过，当时也剩 %n 次移动。那次怎么走都不行，再搜一遍也一样。</numerusform>
        </translation>
    </message>
    <message>
        <source>It got there then by moving: %1.</source>
        <translation>那次的走法是：%1。</translation>
    </message>
    <message>
        <source>; then </source>
        <translation>；再</translation>
    </message>
    <message>
        <source>That empties the board.</source>
        <translation>这样棋盘就清空了。</translation>
    </message>
    <message numerus="yes">
        <source>From there, %n more move(s) can empty the board.</source>
        <translation>
            <numerusform>之后再移动 %n 次就能清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move the %1 in column %2, row %3.</source>
        <translation>移动第 %2 列第 %3 行的%1方块。</translation>
    </message>
    <message>
        <source>The search tries the moves in order: column by column from the left, each from the bottom up.</source>
        <translation>搜索按顺序尝试各种移动：从左到右逐列，每列从下到上。</translation>
    </message>
    <message>
        <source>Before move %1</source>
        <translation>第 %1 次移动前</translation>
    </message>
    <message numerus="yes">
        <source>The board is empty after exactly %n move(s): a solution.</source>
        <translation>
            <numerusform>恰好移动 %n 次后棋盘清空：这是一个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only one move was left, and even the best of them leaves %n block(s).</source>
        <translation>
            <numerusform>只剩一次移动，而其中最好的一种也还剩 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of them led on, but every way from there failed (the triangles in the tree).</source>
        <translation>其中 %1 种还能往下走，但后面全都失败了（见树中的三角形）。</translation>
    </message>
    <message>
        <source>%1 of them emptied the board too early.</source>
        <translation>其中 %1 种让棋盘空得太早。</translation>
    </message>
    <message>
        <source>%1 of them left only one or two blocks of a colour.</source>
        <translation>其中 %1 种让某种颜色只剩一两个。</translation>
    </message>
    <message>
        <source>%1 of them left the colours too far apart.</source>
        <translation>其中 %1 种让同色方块离得太远。</translation>
    </message>
    <message>
        <source>%1 of them gave a board that had failed before.</source>
        <translation>其中 %1 种走到了之前失败过的棋盘。</translation>
    </message>
    <message>
        <source>Every move from there is skipped, so nothing can follow it.</source>
        <translation>接下来的移动全被跳过，无路可走。</translation>
    </message>
    <message numerus="yes">
        <source>The %n move(s) that can follow it have all been tried (✕), and all failed.</source>
        <translation>
            <numerusform>接下来可走的 %n 种移动都试过了（✕），全部失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to before move %1</source>
        <translation>退回到第 %1 次移动之前</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>After move %1 of %2</source>
        <translation>第 %1 次移动后（共 %2 次）</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>移动次数</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 次移动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solving it in %n move(s)</source>
        <translation>
            <numerusform>只移动 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 次移动</translation>
    </message>
    <message>
        <source>red %1</source>
        <translation>红色（%1）</translation>
    </message>
    <message>
        <source>blue %1</source>
        <translation>蓝色（%1）</translation>
    </message>
    <message>
        <source>yellow %1</source>
        <translation>黄色（%1）</translation>
    </message>
    <message>
        <source>green %1</source>
        <translation>绿色（%1）</translation>
    </message>
    <message>
        <source>pink %1</source>
        <translation>粉色（%1）</translation>
    </message>
    <message>
        <source>sky-blue %1</source>
        <translation>天蓝（%1）</translation>
    </message>
    <message>
        <source>purple %1</source>
        <translation>紫色（%1）</translation>
    </message>
    <message>
        <source>orange %1</source>
        <translation>橙色（%1）</translation>
    </message>
    <message>
        <source>grey %1</source>
        <translation>灰色（%1）</translation>
    </message>
    <message>
        <source>maroon %1</source>
        <translation>紫红（%1）</translation>
    </message>
    <message>
        <source>lime %1</source>
        <translation>草绿（%1）</translation>
    </message>
    <message>
        <source>teal %1</source>
        <translation>墨绿（%1）</translation>
    </message>
    <message>
        <source>brown %1</source>
        <translation>棕色（%1）</translation>
    </message>
    <message>
        <source>lilac %1</source>
        <translation>浅紫（%1）</translation>
    </message>
    <message>
        <source>cream %1</source>
        <translation>米色（%1）</translation>
    </message>
    <message>
        <source>Move %1: swap the %2 in column %3, row %4 with the %5 above it.</source>
        <translation>第 %1 次移动：把第 %3 列第 %4 行的%2方块与上面的%5方块交换。</translation>
    </message>
    <message>
        <source>Move %1: swap the %2 in column %3, row %4 with the %5 on its right.</source>
        <translation>第 %1 次移动：把第 %3 列第 %4 行的%2方块与右边的%5方块交换。</translation>
    </message>
    <message>
        <source>Move %1: swap the %2 in column %3, row %4 with the %5 on its left.</source>
        <translation>第 %1 次移动：把第 %3 列第 %4 行的%2方块与左边的%5方块交换。</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish in %1 rounds, as falling blocks make new lines.</source>
        <translation>
            <numerusform>方块下落引起连锁，%1 轮共消除 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing vanishes.</source>
        <translation>没有方块消除。</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) are skipped without being tried.</source>
        <translation>
            <numerusform>有 %n 种移动不用试，直接跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>After any of them, the colours would need more sideways steps than the moves left can make.</source>
        <translation>走了其中任何一种，各颜色要横移的格数都会多到剩下的移动完不成。</translation>
    </message>
    <message>
        <source>Each swaps two blocks that are alike, and changes nothing. One such move is enough to try, and a shortest solution needs none.</source>
        <translation>它们都是交换两个同色方块，棋盘不变。这样的移动试一种就够了，求最短解时一种也不用试。</translation>
    </message>
    <message>
        <source>The search has already made each of them before the last move. The order makes no difference, so the board would be the same.</source>
        <translation>它们都已经在上一次移动之前试过了。先后顺序不影响结果，得到的棋盘一样。</translation>
    </message>
    <message numerus="yes">
        <source>The computer has quickly played out the last %n move(s) without showing them, and these do not empty the board. This cannot be checked by eye: switch the technique off to watch it.</source>
        <translation>
            <numerusform>计算机已在后台把最后 %n 次移动很快算完，这些走法都清不空棋盘。这一点无法用眼睛验证：关掉这项优化就能看到全过程。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dragging a block left onto its neighbour is the same swap as dragging that neighbour right, which is tried.</source>
        <translation>把方块向左与邻居交换，等于把邻居向右交换，而那一种会试。</translation>
    </message>
    <message>
        <source>Skip mirrored swaps</source>
        <translation>跳过对称交换</translation>
    </message>
    <message>
        <source>Colours too far apart</source>
        <translation>同色相距太远</translation>
    </message>
    <message>
        <source>Remember failed boards</source>
        <translation>记住失败局面</translation>
    </message>
    <message>
        <source>Play out the last moves</source>
        <translation>最后三次直接算</translation>
    </message>
    <message>
        <source>Skip reordered moves</source>
        <translation>不试颠倒的顺序</translation>
    </message>
    <message>
        <source>In some of them, an earlier deduction or choice ruled it out.</source>
        <translation>其中有些格子，是之前的推理或假设把它排除的。</translation>
    </message>
    <message>
        <source>Only %1 fits %2.</source>
        <translation>%2只能填 %1。</translation>
    </message>
    <message>
        <source>In %1, the only place for %2 is %3.</source>
        <translation>在%1里，%2 只能放在%3。</translation>
    </message>
    <message>
        <source>In %1, the %2 must be in one of the three framed cells. So the other cells of their line and their box cannot have it.</source>
        <translation>在%1里，%2 只能在框出的三格之中，所以同一行（列）、同一宫的其他格都不能填它。</translation>
    </message>
    <message>
        <source>The three framed cells must hold %1. That leaves no room for another digit, and none of these for the rest of their line and their box.</source>
        <translation>框出的三格必须填 %1。所以这三格容不下别的数字，同一行（列）、同一宫的其他格也不能再填这些数字。</translation>
    </message>
    <message>
        <source>With any of the crossed-out digits, the score could no longer beat %1.</source>
        <translation>只要用了任何一个划掉的数字，得分就不可能超过 %1。</translation>
    </message>
    <message>
        <source>The three framed cells need three different digits, but have fewer to choose from.</source>
        <translation>框出的三格需要三个不同的数字，可供选的却不到三个。</translation>
    </message>
    <message>
        <source>%1 all have no other place than the three framed cells: one digit too many.</source>
        <translation>%1 都只能放进框出的三格，放不下。</translation>
    </message>
    <message>
        <source>A 2×2 corner cannot get four different digits any more.</source>
        <translation>有一个 2×2 角块已经凑不出四个不同的数字。</translation>
    </message>
    <message>
        <source>Even the largest digits left score at most %1, which does not beat the best so far, %2.</source>
        <translation>就算都填剩下的最大数字，最多也只有 %1 分，超不过目前最高的 %2 分。</translation>
    </message>
    <message>
        <source>its row has %1</source>
        <translation>同行已有 %1</translation>
    </message>
    <message>
        <source>its column has %1</source>
        <translation>同列已有 %1</translation>
    </message>
    <message>
        <source>its box has %1</source>
        <translation>同宫已有 %1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>An earlier deduction or choice ruled out %1.</source>
        <translation>%1 已被之前的推理或假设排除。</translation>
    </message>
    <message>
        <source>The digit of %1 can be worked out.</source>
        <translation>%1的数字可以推出来。</translation>
    </message>
    <message>
        <source>No cell is forced yet. The search finds that this digit keeps the best score within reach.</source>
        <translation>目前没有哪一格能直接推出。搜索发现，填这个数字仍能拿到最高分。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2填 %1</translation>
    </message>
    <message>
        <source>; and </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Cells that have often failed come first.</source>
        <translation>经常失败的格子先填。</translation>
    </message>
    <message>
        <source>Next comes the empty cell that the fewest digits fit.</source>
        <translation>接下来先填可选数字最少的空格。</translation>
    </message>
    <message>
        <source>The fullest rows come first, each from the left.</source>
        <translation>空格最少的行先填，每行从左到右。</translation>
    </message>
    <message>
        <source>Cells are filled row by row, from the left.</source>
        <translation>逐行从左到右填。</translation>
    </message>
    <message>
        <source>It clashes with nothing in its row, column or box.</source>
        <translation>它与同行、同列、同宫的数字都不冲突。</translation>
    </message>
    <message>
        <source>the grid is full, and scores %1.</source>
        <translation>盘面填满，得 %1 分。</translation>
    </message>
    <message>
        <source>The choices that are left after it are skipped.</source>
        <translation>它后面剩下的选择都被跳过。</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>非 %1</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>Top left 2×2</source>
        <translation>左上 2×2</translation>
    </message>
    <message>
        <source>Top right 2×2</source>
        <translation>右上 2×2</translation>
    </message>
    <message>
        <source>Bottom left 2×2</source>
        <translation>左下 2×2</translation>
    </message>
    <message>
        <source>Bottom right 2×2</source>
        <translation>右下 2×2</translation>
    </message>
    <message>
        <source>the top left 2×2 corner</source>
        <translation>左上角的 2×2</translation>
    </message>
    <message>
        <source>the top right 2×2 corner</source>
        <translation>右上角的 2×2</translation>
    </message>
    <message>
        <source>the bottom left 2×2 corner</source>
        <translation>左下角的 2×2</translation>
    </message>
    <message>
        <source>the bottom right 2×2 corner</source>
        <translation>右下角的 2×2</translation>
    </message>
    <message>
        <source>Tightest cell first</source>
        <translation>候选最少的格优先</translation>
    </message>
    <message>
        <source>Only digit for a cell</source>
        <translation>唯一候选数</translation>
    </message>
    <message>
        <source>Only place for a digit</source>
        <translation>唯一位置</translation>
    </message>
    <message>
        <source>Locked in a line</source>
        <translation>区块排除</translation>
    </message>
    <message>
        <source>Three cells, three digits</source>
        <translation>三格定三数</translation>
    </message>
    <message>
        <source>Three cells clash</source>
        <translation>三格矛盾</translation>
    </message>
    <message>
        <source>The three cells that a line shares with a box can never be filled if they have fewer than three candidates, or must hold more than three digits.</source>
        <translation>一行（列）与一宫相交的三格，若候选数不足三个，或必须放下三个以上的数字，就永远填不出来。</translation>
    </message>
    <message>
        <source>Cannot beat the best</source>
        <translation>最优性剪枝</translation>
    </message>
    <message>
        <source>Complete the sudoku with the highest score.</source>
        <translation>填完这个数独，让总分最高。</translation>
    </message>
    <message>
        <source>%1× fewer</source>
        <translation>只剩 1/%1</translation>
    </message>
    <message>
        <source>%1× more</source>
        <translation>增为 %1 倍</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少%1</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>nearly the same</source>
        <translation>几乎相同</translation>
    </message>
    <message>
        <source>The tree as the window draws it, on one page.</source>
        <translation>与窗口中画法相同的搜索树，一页放下。</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>推出的</translation>
    </message>
    <message>
        <source>being taken back</source>
        <translation>正在撤销</translation>
    </message>
    <message>
        <source>where it fails</source>
        <translation>出问题的地方</translation>
    </message>
    <message>
        <source>column adds up</source>
        <translation>这一列对上了</translation>
    </message>
    <message>
        <source>on a letter&apos;s card: still possible</source>
        <translation>字母卡片上：还能取的数字</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>不能取</translation>
    </message>
    <message>
        <source>the move</source>
        <translation>这次移动</translation>
    </message>
    <message>
        <source>the move that is taken back</source>
        <translation>要撤销的移动</translation>
    </message>
    <message>
        <source>a step that a colour needs</source>
        <translation>这种颜色必须横移的一格</translation>
    </message>
    <message>
        <source>the blocks in question</source>
        <translation>有问题的方块</translation>
    </message>
    <message>
        <source>Best grid so far</source>
        <translation>目前最好的填法</translation>
    </message>
    <message>
        <source>Ring weights</source>
        <translation>靶环分值</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>得分上界</translation>
    </message>
    <message>
        <source>none yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>this step</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>the cells in question</source>
        <translation>有问题的格子</translation>
    </message>
    <message>
        <source>a digit that is in the way</source>
        <translation>挡路的数字</translation>
    </message>
    <message>
        <source>has failed there, or cannot go there</source>
        <translation>填不了，或试过不行</translation>
    </message>
    <message>
        <source>current path</source>
        <translation>当前路径</translation>
    </message>
    <message>
        <source>not tried yet</source>
        <translation>还没试</translation>
    </message>
    <message>
        <source>tried before</source>
        <translation>已试过</translation>
    </message>
    <message>
        <source>%1 choices, with %2 positions in all</source>
        <translation>%1 个选择，共 %2 个局面</translation>
    </message>
    <message>
        <source>%1: a dead end</source>
        <translation>%1：死路</translation>
    </message>
    <message>
        <source>%1: pruned by “%2”</source>
        <translation>%1：被“%2”剪掉</translation>
    </message>
    <message>
        <source>%1: a solution</source>
        <translation>%1：一个解</translation>
    </message>
    <message>
        <source>%1: on the current path. Positions so far: %2</source>
        <translation>%1：在当前路径上，已搜 %2 个局面</translation>
    </message>
    <message>
        <source>%1: finished. Positions: %2. A right click opens or closes it.</source>
        <translation>%1：已搜完，共 %2 个局面。右键可展开或收起。</translation>
    </message>
    <message>
        <source>%1 to try</source>
        <translation>%1 种待试</translation>
    </message>
    <message>
        <source>choice %1 of %2</source>
        <translation>第 %1 种，共 %2 种</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
    <message>
        <source>Try %1, the first of %2 choices that are left.</source>
        <translation>还剩 %2 种选择，先试“%1”。</translation>
    </message>
    <message>
        <source>No other choice is left here, so go back one more level.</source>
        <translation>这一层没有别的选择了，再往回退一层。</translation>
    </message>
    <message>
        <source>In base %1, the digits are 0 to %2, and a column carries 1 for every %1.</source>
        <translation>每一位是 0 到 %2 中的一个数字，每一列满 %1 进 1。</translation>
    </message>
    <message>
        <source>A word may start with 0.</source>
        <translation>最高位可以是 0。</translation>
    </message>
    <message>
        <source>A move swaps a block with a neighbour, or pushes it sideways into a gap. Blocks fall, and three or more alike in a row or column vanish.</source>
        <translation>一次移动：把方块与相邻方块交换，或移到旁边的空格。方块会下落，横竖连续三个或更多同色就消除。</translation>
    </message>
    <message>
        <source>A move swaps a block with its left or right neighbour, or pushes it into a gap. Blocks fall, and three or more alike in a row or column vanish.</source>
        <translation>一次移动：把方块与左右相邻的方块交换，或移到旁边的空格。方块会下落，横竖连续三个或更多同色就消除。</translation>
    </message>
    <message>
        <source>the upward move from column %1, row %2</source>
        <translation>第 %1 列第 %2 行向上移</translation>
    </message>
    <message>
        <source>the rightward move from column %1, row %2</source>
        <translation>第 %1 列第 %2 行向右移</translation>
    </message>
    <message>
        <source>the leftward move from column %1, row %2</source>
        <translation>第 %1 列第 %2 行向左移</translation>
    </message>
    <message>
        <source>Write %1, the only digit that fits there.</source>
        <translation>%1（没有别的数可填）。</translation>
    </message>
    <message numerus="yes">
        <source>That forces %n more cell(s) (underlined).</source>
        <translation>
            <numerusform>又能确定 %n 个格子（带下划线）。</numerusform>
        </translation>
    </message>
    <message>
        <source>That forces %1 (underlined).</source>
        <translation>可以推出%1（带下划线）。</translation>
    </message>
    <message>
        <source>failed, or ruled out</source>
        <translation>试过不行，或已排除</translation>
    </message>
    <message>
        <source>a move here was tried, and failed</source>
        <translation>这里的移动试过了，不行</translation>
    </message>
    <message>
        <source>a move that is skipped as needless</source>
        <translation>不必试、直接跳过的移动</translation>
    </message>
    <message>
        <source>just forced</source>
        <translation>刚推出的</translation>
    </message>
    <message>
        <source>small: digits that fit</source>
        <translation>小字：能填的数字</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>not searched</source>
        <translation>不再搜索</translation>
    </message>
    <message numerus="yes">
        <source>saves %1 position(s)</source>
        <translation>
            <numerusform>少搜了 %1 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>saves over %1 positions</source>
        <translation>少搜了 %1 个以上的局面</translation>
    </message>
    <message>
        <source>Levels %1–%2</source>
        <translation>第 %1–%2 层</translation>
    </message>
    <message>
        <source>So this puzzle has no solution, and the search ends.</source>
        <translation>搜索结束：这道题无解。</translation>
    </message>
    <message>
        <source>the carry (%1)</source>
        <translation>进位（%1）</translation>
    </message>
    <message>
        <source>That leaves only %1.</source>
        <translation>于是只能是 %1。</translation>
    </message>
    <message>
        <source>Then every digit that is left for %1 has been tried, and has failed.</source>
        <translation>轮到 %1：它能取的数字都试过了，全不行。</translation>
    </message>
    <message>
        <source>Then every carry into column %1 has been tried, and has failed.</source>
        <translation>轮到第 %1 列的进位：每一种都试过了，全不行。</translation>
    </message>
    <message>
        <source>It is the starting board, and every shorter solution has been ruled out.</source>
        <translation>这就是开局的棋盘，而更短的解都已排除。</translation>
    </message>
    <message>
        <source>Look for a place for %1 in %2.</source>
        <translation>在%2里给 %1 找位置。</translation>
    </message>
    <message>
        <source>Then only %1 fits %2. It has been tried and has failed, so nothing is left.</source>
        <translation>轮到%2：只能填 %1，试过了，不行。</translation>
    </message>
    <message>
        <source>%1 more to try</source>
        <translation>还剩 %1 种</translation>
    </message>
    <message>
        <source>failed branch (positions tried in it)</source>
        <translation>失败的分支（数字是其中的局面数）</translation>
    </message>
    <message>
        <source>branch with solutions (positions in it)</source>
        <translation>有解的分支（数字是其中的局面数）</translation>
    </message>
    <message>
        <source>%1 each have no other place than %2, but only one fits in.</source>
        <translation>%1 都只能放在%2，可一格只能放一个。</translation>
    </message>
    <message>
        <source>the best grid that follows scores %1.</source>
        <translation>往下能填满整个盘面，最高得 %1 分。</translation>
    </message>
    <message>
        <source>To beat the best score, %1, the search must now look elsewhere.</source>
        <translation>要超过目前最高的 %1 分，只能去别处找。</translation>
    </message>
    <message>
        <source>the set of techniques to search with</source>
        <translation>搜索所用的剪枝与优化组合</translation>
    </message>
    <message>
        <source>Then only %1 fits %2. Each has been tried and has failed, so nothing is left.</source>
        <translation>轮到%2：只能填 %1，试过了，都不行。</translation>
    </message>
    <message>
        <source>Row %1, column %2
has failed with</source>
        <translation>第 %1 行第 %2 列
试过但不行的数：</translation>
    </message>
    <message numerus="yes">
        <source>Without “%1”, the search would try %2 more position(s) here.</source>
        <translation>
            <numerusform>如果不用“%1”这条剪枝，这里还要多搜 %2 个局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without “%1”, the search would try over %2 more positions here.</source>
        <translation>如果不用“%1”这条剪枝，这里还要多搜 %2 个以上的局面。</translation>
    </message>
    <message>
        <source>A box with a ? is a lost digit, and may be any.</source>
        <translation>带 ? 的方框是缺掉的数字，可以和别的数字重复。</translation>
    </message>
    <message>
        <source>Even a full grid is taken back, in case another scores more.</source>
        <translation>别的填法得分可能更高，所以填满了也要撤销。</translation>
    </message>
    <message>
        <source>With %1 in that cell: %2</source>
        <translation>如果填 %1，%2</translation>
    </message>
    <message>
        <source>branches to come</source>
        <translation>还没试的分支</translation>
    </message>
    <message>
        <source>earlier branches</source>
        <translation>搜过的分支</translation>
    </message>
    <message>
        <source>to come</source>
        <translation>没试的</translation>
    </message>
    <message>
        <source>earlier</source>
        <translation>搜过的</translation>
    </message>
    <message>
        <source>stops here</source>
        <translation>到这里走不通</translation>
    </message>
    <message>
        <source>%1 of %1 tried</source>
        <translation>%1 种都试过了</translation>
    </message>
    <message>
        <source>1000 k M G T P E</source>
        <extracomment>How much larger each unit of large numbers is than the one before, and then the units.</extracomment>
        <translation>10000 万 亿 万亿 亿亿</translation>
    </message>
    <message>
        <source>Start from the puzzle as it is given.</source>
        <translation>先不做假设，只看题目本身。</translation>
    </message>
    <message>
        <source>this follows: %1</source>
        <translation>那么%1</translation>
    </message>
    <message>
        <source>the carry that a right sum must have there</source>
        <translation>要使算式成立，这里的进位只能是它</translation>
    </message>
    <message>
        <source>a cell whose digits have all been searched</source>
        <translation>各种填法都已搜完的格子</translation>
    </message>
    <message>
        <source>runs out of digits</source>
        <translation>没有数字可填的格子</translation>
    </message>
    <message>
        <source>column %1, row %2 ↑</source>
        <translation>第 %1 列第 %2 行上移</translation>
    </message>
    <message>
        <source>column %1, row %2 →</source>
        <translation>第 %1 列第 %2 行右移</translation>
    </message>
    <message>
        <source>column %1, row %2 ←</source>
        <translation>第 %1 列第 %2 行左移</translation>
    </message>
    <message>
        <source>Suppose %1.</source>
        <comment>a digit in a cell</comment>
        <translation>假设%1。</translation>
    </message>
    <message>
        <source>there is only %1 to add</source>
        <translation>这一列只有 %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>，</translation>
    </message>
    <message>
        <source>every way on has failed. Here is how one ended: %1</source>
        <translation>往后怎么填都失败。比如接着填下去，%1</translation>
    </message>
    <message>
        <source>They are alike, so this only uses up a move.</source>
        <translation>两块同色，棋盘不变，只是用掉一次移动。</translation>
    </message>
    <message>
        <source>skipped: another swap of equal blocks gives the same board</source>
        <translation>跳过：同色交换结果都一样，只试第一处</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 个解</translation>
    </message>
    <message>
        <source>The technique “%1” found this.</source>
        <translation>这里用的是“%1”这条剪枝。</translation>
    </message>
    <message>
        <source>A colour cannot make three</source>
        <translation>某种颜色凑不够三块</translation>
    </message>
    <message>
        <source>That cell was stuck even before this choice, but the search had not looked at it yet.</source>
        <translation>其实在这次选择之前，那一格就没数可填了，只是程序还没检查到它。</translation>
    </message>
    <message>
        <source>With %1, for example: %2</source>
        <translation>以 %1 为例：%2</translation>
    </message>
    <message>
        <source>%1 dead ends</source>
        <translation>%1 条死路</translation>
    </message>
    <message>
        <source>%1 branches</source>
        <translation>%1 个分支</translation>
    </message>
    <message>
        <source>follow your program&apos;s search, and say where it goes wrong</source>
        <translation>跟踪你的程序的搜索，指出它在哪里出错</translation>
    </message>
    <message>
        <source>check takes the files INPUT, OUTPUT and perhaps ANSWER and REPORT</source>
        <translation>check 需要文件 INPUT 和 OUTPUT，还可以加上 ANSWER 和 REPORT</translation>
    </message>
    <message>
        <source>is accepted, as by testlib, and ignored</source>
        <translation>和 testlib 一样接受此选项，但不起作用</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>compiles a source file; by default $CXX or g++, with -O2</source>
        <translation>用来编译源文件；默认为 $CXX 或 g++，加 -O2</translation>
    </message>
    <message>
        <source>On the slowest of them: %1</source>
        <translation>其中最慢的一组：%1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The way there, to line %1: %2</source>
        <translation>到达第 %1 行的路径：%2</translation>
    </message>
    <message>
        <source>Compiles your C or C++ file, runs it on the puzzle in INPUT, and follows its search.
Exit status: 0 right and by the rules, 1 a wrong answer or a broken rule, 2 bad usage or no compilation, 3 stopped, 4 right but not followed.</source>
        <translation>编译你的 C 或 C++ 文件，用 INPUT 里的题目运行它，并跟踪它的搜索。
退出码：0 答案正确且符合规则，1 答案错误或违反规则，2 用法有误或编译失败，3 被中止，4 答案正确但无法跟踪。</translation>
    </message>
    <message>
        <source>text is the default; json is one object</source>
        <translation>默认为 text；json 输出一个对象</translation>
    </message>
    <message>
        <source>--watch and --step open Huisu&apos;s own search, and --program that of your program</source>
        <translation>--watch 和 --step 打开的是回溯自己的搜索，--program 打开的是你的程序的搜索</translation>
    </message>
    <message>
        <source>test your C or C++ file, and show its own search of the puzzle</source>
        <translation>测试你的 C 或 C++ 文件，并演示它自己对这道题的搜索</translation>
    </message>
    <message>
        <source>The position was not restored: %1 is left over from a branch that has ended.</source>
        <translation>没有恢复现场：%1 是已经结束的分支留下的。</translation>
    </message>
    <message>
        <source>The position was not restored: %1 has been erased, though it still holds here.</source>
        <translation>没有恢复现场：%1 在这里仍然有效，却被清掉了。</translation>
    </message>
    <message>
        <source>A function ends at line %1 without returning its value, which can crash with -O2.</source>
        <translation>有个函数在第 %1 行结束时没有返回值，开 -O2 后可能崩溃。</translation>
    </message>
    <message>
        <source>The compiler warns of line %1: %2</source>
        <translation>编译器对第 %1 行给出警告：%2</translation>
    </message>
    <message>
        <source>The contest&apos;s own tests would let this mistake pass.</source>
        <translation>竞赛的官方数据查不出这个错误。</translation>
    </message>
    <message>
        <source>only puzzles that a right textbook solver answers within the contest&apos;s time limit</source>
        <translation>只出正确的朴素解法能在竞赛时限内解出的题</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be run, and Huisu compiles only C and C++. For another language, give the command that runs your program, as in &quot;python3 solver.py&quot;: it is then tested, but its search is not followed</source>
        <translation>“%1”无法运行，而回溯只能编译 C 和 C++。其他语言请给出运行程序的命令，例如“python3 solver.py”：这样可以测试，但不能跟踪搜索</translation>
    </message>
    <message>
        <source>a judge takes one source file, and so does Huisu. Put the code into one file, or compile it yourself and name the executable</source>
        <translation>评测系统只接受一个源文件，回溯也一样。请把代码合并到一个文件里，或者自己编译后给出可执行文件</translation>
    </message>
    <message>
        <source>the stack overflows, as it does where a recursion never ends</source>
        <translation>栈溢出，常见于递归停不下来</translation>
    </message>
    <message>
        <source>it reaches outside an array</source>
        <translation>数组越界</translation>
    </message>
    <message>
        <source>it uses memory that is not its own</source>
        <translation>访问了不属于它的内存</translation>
    </message>
    <message>
        <source>it divides by zero</source>
        <translation>除以零</translation>
    </message>
    <message>
        <source>it aborts, as after a failed assertion or an exception</source>
        <translation>程序中止，常见于断言失败或抛出异常</translation>
    </message>
    <message>
        <source>the function that begins here ends without returning its value</source>
        <translation>从这里开始的函数结束时没有返回值</translation>
    </message>
    <message>
        <source>The sanitizers find a fault at line %1: %2.</source>
        <translation>运行时检查（sanitizer）在第 %1 行发现错误：%2。</translation>
    </message>
    <message numerus="yes">
        <source>The folder also holds %n older test(s), which a judge would run too: %1</source>
        <translation>
            <numerusform>文件夹里还有 %n 组旧数据，评测系统也会运行它们：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the line “// huisu: digit[y]” at the top of your search function, with your own expression for the digit of letter y (A is 0), or -1 where it has none.</source>
        <translation>请在搜索函数的开头加一行“// huisu: digit[y]”，并换成你自己的表达式：字母 y（A 为 0）的数字，还没填则为 -1。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>%1 and %2 both have the digit %3, and yet your program prints an answer from here.</source>
        <translation>%1 和 %2 都是 %3，可你的程序还是在这里输出了答案。</translation>
    </message>
    <message>
        <source>Column %1 does not add up, and yet your program prints an answer from here.</source>
        <translation>第 %1 列对不上，可你的程序还是在这里输出了答案。</translation>
    </message>
    <message>
        <source>Add the line “// huisu: board[x][y]” at the top of your search function, with your own expression for the colour in column x and row y, both from 0.</source>
        <translation>请在搜索函数的开头加一行“// huisu: board[x][y]”，并换成你自己的表达式：第 x 列第 y 行（都从 0 开始）的颜色。</translation>
    </message>
    <message>
        <source>Your program takes this for a solution, but the board is empty after move %1, and it must take exactly %2.</source>
        <translation>你的程序把这当成了解，但第 %1 次移动后盘面就空了，而题目要求恰好 %2 次。</translation>
    </message>
    <message>
        <source>Your program takes this for a solution, but the board is not empty.</source>
        <translation>你的程序把这当成了解，但盘面还没有清空。</translation>
    </message>
    <message>
        <source>The board is not restored after this move, so the moves that should follow it are lost.</source>
        <translation>这次移动之后没有恢复盘面，所以本该接着尝试的移动都漏掉了。</translation>
    </message>
    <message>
        <source>Never searched</source>
        <translation>从未搜到</translation>
    </message>
    <message>
        <source>It answers as if it tried a block&apos;s move to the left before its move to the right.</source>
        <translation>程序似乎先尝试把方块向左移，再尝试向右移。</translation>
    </message>
    <message>
        <source>After this move, the marked blocks should have fallen.</source>
        <translation>这次移动之后，标出的方块应该下落。</translation>
    </message>
    <message numerus="yes">
        <source>After this move, the %n marked block(s) should have vanished.</source>
        <translation>
            <numerusform>这次移动之后，标出的 %n 个方块应该消除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After this move, %n block(s) have vanished that should have stayed.</source>
        <translation>
            <numerusform>这次移动之后，有 %n 个不该消除的方块被消除了。</numerusform>
        </translation>
    </message>
    <message>
        <source>After this move, the wrong blocks have vanished.</source>
        <translation>这次移动之后，消除的方块不对。</translation>
    </message>
    <message>
        <source>The board was not restored after the move before, so this move starts from the wrong one.</source>
        <translation>上一次移动之后没有恢复盘面，所以这次移动是从错误的盘面开始的。</translation>
    </message>
    <message>
        <source>Your program counts a move here, but its board has not changed, and no swap of equal blocks is possible.</source>
        <translation>你的程序在这里算了一次移动，但盘面没有变，也没有同色方块可以交换。</translation>
    </message>
    <message>
        <source>No legal move gives the board that your program searches here.</source>
        <translation>任何合法的移动都得不到你的程序在这里搜索的盘面。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>按规则应为</translation>
    </message>
    <message>
        <source>The nearest legal one is shown. %1</source>
        <translation>图中是最接近的合法移动。%1</translation>
    </message>
    <message>
        <source>By the rules: %1</source>
        <translation>按规则：%1</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>输入的盘面</translation>
    </message>
    <message>
        <source>Your program starts its search from another board than the input.</source>
        <translation>你的程序开始搜索时的盘面和输入不一样。</translation>
    </message>
    <message>
        <source>Add the line “// huisu: grid[x][y]” at the top of your search function, with your own expression for the digit in row x and column y, both from 0, or 0 for a blank.</source>
        <translation>请在搜索函数的开头加一行“// huisu: grid[x][y]”，并换成你自己的表达式：第 x 行第 y 列（都从 0 开始）的数字，空格为 0。</translation>
    </message>
    <message>
        <source>The grid scores %1.</source>
        <translation>这个盘面得 %1 分。</translation>
    </message>
    <message>
        <source>That leads to the best grid, which scores %1.</source>
        <translation>这样能得到最优解，得 %1 分。</translation>
    </message>
    <message>
        <source>And yet your program goes on from here.</source>
        <translation>可你的程序还是从这里往下搜了。</translation>
    </message>
    <message>
        <source>The answer lies below this position, but your program returns at line %1.</source>
        <translation>答案就在这个局面下面，你的程序却在第 %1 行返回了。</translation>
    </message>
    <message>
        <source>The answer goes on with %1.</source>
        <translation>答案的下一步是 %1。</translation>
    </message>
    <message>
        <source>The answer lies below this position, but your program takes it back without searching on.</source>
        <translation>答案就在这个局面下面，你的程序却没有往下搜就撤销了它。</translation>
    </message>
    <message>
        <source>From here the answer goes on with %1, which your program never tries.</source>
        <translation>从这里起，答案的下一步是 %1，你的程序却从没试过。</translation>
    </message>
    <message>
        <source>It stops once it has found another solution, after %1.</source>
        <translation>它在 %1 之后找到另一个解，就停下了。</translation>
    </message>
    <message>
        <source>It ends before it comes to that.</source>
        <translation>还没试到这一步，程序就结束了。</translation>
    </message>
    <message>
        <source>No function of it called itself on Huisu&apos;s sample puzzles, and only a recursive search can be followed.</source>
        <translation>在回溯的样例上，它没有任何函数调用自身，而只有递归的搜索才能跟踪。</translation>
    </message>
    <message>
        <source>The board that its line “// huisu:” names does not follow the search.</source>
        <translation>“// huisu:”这一行指明的盘面没有随着搜索变化。</translation>
    </message>
    <message>
        <source>Your program went on, but Huisu records no more than this.</source>
        <translation>你的程序还在继续，但回溯只记录到这里。</translation>
    </message>
    <message>
        <source>Your program crashes while it is at this position.</source>
        <translation>你的程序在这个局面崩溃了。</translation>
    </message>
    <message>
        <source>Your program was still at this position when it was stopped.</source>
        <translation>你的程序被中止时还停在这个局面。</translation>
    </message>
    <message>
        <source>Line %1 opens “%2”. A judge gives the puzzle on standard input or in %3.</source>
        <translation>第 %1 行打开了“%2”。评测系统通过标准输入或 %3 给出题目。</translation>
    </message>
    <message>
        <source>Line %1 opens “%2”. A judge takes the answer from standard output or %3.</source>
        <translation>第 %1 行打开了“%2”。评测系统从标准输出或 %3 读取答案。</translation>
    </message>
    <message>
        <source>Its search cannot be followed.</source>
        <translation>无法跟踪它的搜索。</translation>
    </message>
    <message>
        <source>Huisu needs its C or C++ source file for that.</source>
        <translation>跟踪需要它的 C 或 C++ 源文件。</translation>
    </message>
    <message>
        <source>This puzzle is not in the contest&apos;s form, for which the program is written.</source>
        <translation>程序是按竞赛原题写的，而这道题不是竞赛原题的形式。</translation>
    </message>
    <message>
        <source>Too much of what Huisu takes for its position makes no sense.</source>
        <translation>回溯认作局面的那些数据，有太多讲不通。</translation>
    </message>
    <message>
        <source>Huisu&apos;s recorder does not compile:</source>
        <translation>回溯的记录器编译失败：</translation>
    </message>
    <message>
        <source>Your program tries %1.</source>
        <translation>你的程序尝试 %1。</translation>
    </message>
    <message>
        <source>Line %1 calls %2() for this position.</source>
        <translation>第 %1 行为这个局面调用了 %2()。</translation>
    </message>
    <message>
        <source>Your program starts from this position.</source>
        <translation>你的程序从这个局面开始。</translation>
    </message>
    <message>
        <source>Your program makes this position near line %1.</source>
        <translation>你的程序在第 %1 行附近得到这个局面。</translation>
    </message>
    <message>
        <source>It returns at line %1.</source>
        <translation>它在第 %1 行返回。</translation>
    </message>
    <message>
        <source>It has nothing more to try from here.</source>
        <translation>它在这里没有别的可试了。</translation>
    </message>
    <message>
        <source>It tries nothing from here.</source>
        <translation>它在这里什么也没试。</translation>
    </message>
    <message>
        <source>It does not search on from here.</source>
        <translation>它没有从这里往下搜。</translation>
    </message>
    <message>
        <source>This position is a solution.</source>
        <translation>这个局面是一个解。</translation>
    </message>
    <message>
        <source>Your program&apos;s search ends here.</source>
        <translation>你的程序的搜索到此结束。</translation>
    </message>
    <message>
        <source>It tries nothing else.</source>
        <translation>它不再尝试别的。</translation>
    </message>
    <message>
        <source>It goes back further.</source>
        <translation>它继续往回退。</translation>
    </message>
    <message>
        <source>It tries %1.</source>
        <translation>它尝试 %1。</translation>
    </message>
    <message>
        <source>The search goes wrong at depth %1. %2</source>
        <translation>搜索在第 %1 层出错。%2</translation>
    </message>
    <message>
        <source>The search keeps to the rules up to the crash.</source>
        <translation>直到崩溃为止，搜索都符合规则。</translation>
    </message>
    <message>
        <source>The search keeps to the rules.</source>
        <translation>搜索符合规则。</translation>
    </message>
    <message>
        <source>The search keeps to the rules as far as it was recorded: %1 positions.</source>
        <translation>在记录下的 %1 个局面里，搜索都符合规则。</translation>
    </message>
    <message>
        <source>The search keeps to the rules, and Huisu cannot tell where it loses the answer.</source>
        <translation>搜索符合规则，回溯看不出它在哪里漏掉了答案。</translation>
    </message>
    <message>
        <source>Your program calls %1() at least %2 times.</source>
        <translation>你的程序至少调用了 %1() %2 次。</translation>
    </message>
    <message>
        <source>This position is the answer, but your program returns at line %1 and never prints it.</source>
        <translation>这个局面就是答案，你的程序却在第 %1 行返回，没有输出它。</translation>
    </message>
    <message>
        <source>Solves every puzzle in the files, or in standard input once it closes, and prints the answers in order.
Exit status: 0 all answered, 2 bad input or usage, 3 stopped by a limit.</source>
        <translation>求解文件中的每一道题，或在标准输入结束后求解其中的题，并按顺序输出答案。
退出码：0 全部完成，2 输入或用法有误，3 因达到限制而停止。</translation>
    </message>
    <message>
        <source>these lines can also be read as a %1 puzzle (--puzzle %2)</source>
        <translation>这几行也可以读作一道“%1”题（--puzzle %2）</translation>
    </message>
    <message>
        <source>As a %1 puzzle</source>
        <translation>读作“%1”题</translation>
    </message>
    <message>
        <source>a file holds one kind of puzzle, so every %1 puzzle from here on is passed over; move it to a file of its own, or ask for it (--puzzle %2)</source>
        <translation>一个文件只放一种题，因此从这里起的“%1”题都被跳过；请把它们另存为一个文件，或指定要读这种题（--puzzle %2）</translation>
    </message>
    <message>
        <source>%1 is part of no puzzle, and is passed over with any such lines below it; write # before a comment</source>
        <translation>%1 不属于任何一道题，它和下面同类的行都被跳过；注释前请写 #</translation>
    </message>
    <message>
        <source>this is a picture, and Huisu reads only text; type the puzzle, or draw it in the editor</source>
        <translation>这是一张图片，而回溯只读文字；请键入题目，或在编辑器里画出来</translation>
    </message>
    <message>
        <source>these three words have no signs; for a sum, write %1 + %2 = %3</source>
        <translation>这三个词之间没有运算符；如果是加法，请写成 %1 + %2 = %3</translation>
    </message>
    <message>
        <source>As a sum</source>
        <translation>读作加法</translation>
    </message>
    <message>
        <source>I is read as the capital of i, and ı and İ as letters of their own; write a Turkish sum all in one case</source>
        <translation>I 被当作 i 的大写，ı 和 İ 各算一个单独的字母；土耳其语算式请全用大写或全用小写</translation>
    </message>
    <message>
        <source>this &quot;%1&quot; (U+%2) only looks like &quot;%3&quot;, and is not read as one; if you mean &quot;%3&quot;, type that</source>
        <translation>这个“%1”（U+%2）只是看起来像“%3”，不会被当作后者；如果你想写“%3”，请重新键入</translation>
    </message>
    <message>
        <source>With %1 in its place</source>
        <translation>换成 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as part of the sum, in which every letter is a digit; put other words on a line of their own</source>
        <translation>“%1”被读作算式的一部分，而算式里每个字都代表一个数字；其他文字请另起一行</translation>
    </message>
    <message>
        <source>Without &quot;%1&quot;</source>
        <translation>去掉“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as the number of the puzzle, not as a digit of its first word; put a space after it</source>
        <translation>“%1”被读作题号，而不是第一个数的一位；请在它后面加一个空格</translation>
    </message>
    <message>
        <source>With &quot;%1&quot; as a digit</source>
        <translation>把“%1”当作一位数字</translation>
    </message>
    <message>
        <source>the last &quot;?&quot; is read as one worm-eaten digit; leave out a question mark, or write □ for a lost digit</source>
        <translation>末尾的“?”被读作一位被虫蛀掉的数字；如果是问号请去掉，蛀掉的数字可写作 □</translation>
    </message>
    <message>
        <source>%1 is read as a sum of its own, not as a digit that is known (--given %1)</source>
        <translation>%1 被读作另一道算式，而不是已知的数字（--given %1）</translation>
    </message>
    <message>
        <source>With %1 known</source>
        <translation>已知 %1</translation>
    </message>
    <message>
        <source>the text speaks of base %1, but sums are read in base %2 unless the base is set (--base %1)</source>
        <translation>文中提到 %1 进制，但不设置进制时，算式按 %2 进制读取（--base %1）</translation>
    </message>
    <message>
        <source>In base %1</source>
        <translation>按 %1 进制</translation>
    </message>
    <message>
        <source>%1 is a vowel sign or an accent, which may or may not have a digit of its own; write one plain letter for each digit</source>
        <translation>%1 是元音符号或重音符号，无法确定它是否单独代表一个数字；请每个数字写一个普通字母</translation>
    </message>
    <message>
        <source>Every word is an addend</source>
        <translation>每个词都是加数</translation>
    </message>
    <message>
        <source>The first word is a title</source>
        <translation>第一个词是标题</translation>
    </message>
    <message>
        <source>%1 may be a title or an addend; line the words up on the right, or write + before each addend but the first, or a blank line after a title</source>
        <translation>%1 可能是标题，也可能是加数；请把各数右对齐，或在第一个加数之后的每个加数前写 +，或在标题后空一行</translation>
    </message>
    <message>
        <source>no sign says what to do, so the words are added, though the length of %1 does not fit a sum</source>
        <translation>没有运算符，因此按加法读取，但 %1 的位数不像是它们的和</translation>
    </message>
    <message>
        <source>A board of 7 columns may be from Move the Box, where blocks also swap vertically and moves may be left over (--vertical --fewest).</source>
        <translation>7 列的盘面可能来自 Move the Box：那个游戏的方块还能上下交换，步数也可以有剩余（--vertical --fewest）。</translation>
    </message>
    <message>
        <source>-1 is no colour; write 0 or a dot for an empty cell, and number the colours from 1</source>
        <translation>-1 不是颜色；空格子请写 0 或点，颜色从 1 开始编号</translation>
    </message>
    <message>
        <source>this row is read as part of the picture above it; to start another, write its number of moves first</source>
        <translation>这一行被读作上面那幅图的一部分；要开始另一道题，请先写它的移动次数</translation>
    </message>
    <message>
        <source>spaces are read as empty cells, on a board of %1 columns; write a dot for each empty cell</source>
        <translation>空格被读作空格子，盘面按 %1 列计；请给每个空格子写一个点</translation>
    </message>
    <message>
        <source>the spaces in these rows are not read as empty cells; write a dot for each empty cell</source>
        <translation>这几行里的空格没有被读作空格子；请给每个空格子写一个点</translation>
    </message>
    <message>
        <source>Spaces are empty cells</source>
        <translation>把空格当作空格子</translation>
    </message>
    <message>
        <source>the picture gives no number of moves, so the fewest are sought, up to %1; write the number alone on the line above it</source>
        <translation>图中没有给出移动次数，因此求最少移动次数，至多 %1 次；请在图的上方单独一行写出次数</translation>
    </message>
    <message>
        <source>each 0 is read as the end of a column; for a picture of the board, write a dot for each empty cell</source>
        <translation>每个 0 都被读作一列的结尾；如果这是盘面的图，请给每个空格子写一个点</translation>
    </message>
    <message>
        <source>As a picture</source>
        <translation>读作盘面的图</translation>
    </message>
    <message>
        <source>this block floats; a picture lists its rows from the top, and the contest&apos;s form ends each column with one 0</source>
        <translation>这个方块悬空了；图要从最上面一行写起，竞赛格式则是每列以一个 0 结尾</translation>
    </message>
    <message>
        <source>these rows are neither columns, each ended by 0, nor a picture, whose rows are equally long and run from the top down</source>
        <translation>这几行既不是以 0 结尾的列，也不是从上到下、各行等长的图</translation>
    </message>
    <message>
        <source>these are the 7 columns of Move the Box, which needs its rules set (--size 7x9 --vertical --fewest)</source>
        <translation>这是 Move the Box 的 7 列盘面，需要设置它的规则（--size 7x9 --vertical --fewest）</translation>
    </message>
    <message>
        <source>By the rules of Move the Box</source>
        <translation>按 Move the Box 的规则</translation>
    </message>
    <message>
        <source>this number of moves is read with the board below it; write a blank line between two puzzles</source>
        <translation>这个移动次数被算给了它下面的盘面；两道题之间请空一行</translation>
    </message>
    <message>
        <source>the text to the right of the grid&apos;s frame is passed over</source>
        <translation>边框右侧的文字已跳过</translation>
    </message>
    <message>
        <source>The puzzle is not finished: %1.</source>
        <translation>算式还没有写完：%1。</translation>
    </message>
    <message>
        <source>Each letter stands for one digit, and different letters for different digits. Find the digits that make the calculation right.

- **Equation:** words joined by + − × ÷ and brackets, in a base from 2 to 36. A division leaves no remainder, and `&amp;` joins equations that share their letters. A word does not start with 0 unless leading zeros are allowed. `0` to `9` stand for themselves, and `?` is a worm-eaten place that may hold any digit.
- **Long multiplication and long division:** written out as at school, with the same letters and places. A digit 0 of the multiplier or the quotient has no rows.
- **Contest:** two addends and their total, each of N letters, in base N. The first N capitals stand for the digits 0 to N − 1, and leading zeros are allowed.

Columns are numbered from the right.

**Editing.** Choose the form, click a place and type. A sign starts a new word, `=` goes on to the result, and Backspace removes an empty word. You can also paste a whole sum, such as `SEND + MORE = MONEY`.

**Playing.** Pick a letter with the mouse or the arrow keys and type its digit, or click a digit in its card. Type 1 and then 2 for twelve. Delete erases.</source>
        <translation>每个字母代表一个数字，不同的字母代表不同的数字。请找出使算式成立的数字。

- **等式**：用 + − × ÷ 和括号连接的数，进制为 2 到 36。除法必须整除，`&amp;` 可以连接共用字母的几个等式。除非允许前导零，多位数不能以 0 开头。`0` 到 `9` 代表它们本身，`?` 是虫蚀位，可以是任何数字。
- **乘法竖式和除法竖式**：照课本的写法，字母和虫蚀位的规则相同。乘数或商中的 0 不占行。
- **竞赛题**：两个加数与它们的和，各有 N 个字母，N 进制。前 N 个大写字母分别代表 0 到 N − 1，允许前导零。

列从右往左编号。

**画题。** 选好形式，单击某一位后直接输入。按运算符开始下一个数，按 `=` 转到结果，按退格键删除空的数。也可以粘贴整个算式，如 `SEND + MORE = MONEY`。

**游玩。** 用鼠标或方向键选中字母后输入它的数字，或单击字母卡片中的数字。要输入十二，先按 1 再按 2。按 Delete 擦除。</translation>
    </message>
    <message>
        <source>The calculation is right.</source>
        <translation>算式成立。</translation>
    </message>
    <message>
        <source>A difference</source>
        <translation>减法</translation>
    </message>
    <message>
        <source>Guess the last digits, and the last digit of the result follows.</source>
        <translation>先猜末位，结果的末位就随之确定。</translation>
    </message>
    <message>
        <source>Times four, backwards</source>
        <translation>乘四倒过来</translation>
    </message>
    <message>
        <source>The last digits and the size of the product leave one way.</source>
        <translation>末位和乘积的大小只留下一条路。</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>乘法竖式</translation>
    </message>
    <message>
        <source>Only two numbers are guessed. Each row must end rightly and have the right length.</source>
        <translation>只需猜两个数。每一行的末位和位数都必须对得上。</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>除法竖式</translation>
    </message>
    <message>
        <source>Guess the divisor and the quotient, and see where the rows disagree.</source>
        <translation>猜除数和商，看看哪一行对不上。</translation>
    </message>
    <message>
        <source>The Solitary Seven</source>
        <translation>孤独的 7</translation>
    </message>
    <message>
        <source>Odling&apos;s division shows one digit. The lengths of its rows give all the others.</source>
        <translation>Odling 的除法只露出一个数字，其余的都能从各行的位数推出来。</translation>
    </message>
    <message>
        <source>The Seven Sevens</source>
        <translation>七个 7</translation>
    </message>
    <message>
        <source>Berwick&apos;s division: bounds on each number leave little to guess.</source>
        <translation>Berwick 的除法：算出每个数的范围，要猜的就很少了。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 是 %2。</translation>
    </message>
    <message>
        <source>So far, %1 is known to be %2.</source>
        <translation>到目前为止，已知%1是 %2。</translation>
    </message>
    <message>
        <source>What is brought down is %1.</source>
        <translation>落下来的是 %1。</translation>
    </message>
    <message>
        <source>The other side is %1.</source>
        <translation>另一边是 %1。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 is at least %2.</source>
        <translation>%1 至少是 %2。</translation>
    </message>
    <message>
        <source>%1 is at most %2.</source>
        <translation>%1 至多是 %2。</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>But %1 is %2.</source>
        <translation>可是%1为 %2。</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1必须是 %2。</translation>
    </message>
    <message>
        <source>The division does not come out.</source>
        <translation>除不尽。</translation>
    </message>
    <message>
        <source>%1 is no whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>The two sides cannot be equal.</source>
        <translation>两边不可能相等。</translation>
    </message>
    <message>
        <source>But the rest of the calculation needs %1.</source>
        <translation>可是算式的其余部分要求它为 %1。</translation>
    </message>
    <message>
        <source>%1 would be too long.</source>
        <translation>%1的位数太多。</translation>
    </message>
    <message>
        <source>%1 would be too short.</source>
        <translation>%1的位数不够。</translation>
    </message>
    <message>
        <source>%1 would be too large.</source>
        <translation>%1太大了。</translation>
    </message>
    <message>
        <source>%1 would be too small.</source>
        <translation>%1太小了。</translation>
    </message>
    <message>
        <source>So %1 is %2.</source>
        <translation>所以%1是 %2。</translation>
    </message>
    <message>
        <source>%1 comes out wrong.</source>
        <translation>%1算出来对不上。</translation>
    </message>
    <message>
        <source>So %1 ends in %2.</source>
        <translation>所以%1的末尾是 %2。</translation>
    </message>
    <message>
        <source>The last digits disagree.</source>
        <translation>末尾的数字对不上。</translation>
    </message>
    <message>
        <source>But the rest of the calculation needs it to end in %1.</source>
        <translation>可是算式的其余部分要求它的末尾是 %1。</translation>
    </message>
    <message>
        <source>But %1 ends in %2.</source>
        <translation>可是 %1 的末尾是 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 must end alike.</source>
        <translation>%1 和 %2 的末尾必须相同。</translation>
    </message>
    <message numerus="yes">
        <source>With each digit that is left, their last %n digit(s) would differ.</source>
        <translation>
            <numerusform>剩下的数字无论填哪个，它们的末 %n 位都不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>With %1, the last digits give %2.</source>
        <translation>填 %1 时，只算末尾就是 %2。</translation>
    </message>
    <message>
        <source>%1 cannot be %2.</source>
        <translation>%1不能是 %2。</translation>
    </message>
    <message>
        <source>What is left must be less than the divisor. It is %1, and the divisor is %2.</source>
        <translation>余下的数必须小于除数。它是 %1，而除数是 %2。</translation>
    </message>
    <message>
        <source>Too much would be left over.</source>
        <translation>余下的数会太大。</translation>
    </message>
    <message>
        <source>It has no row of its own, and only a digit 0 has none.</source>
        <translation>它没有对应的行，而只有 0 才不占行。</translation>
    </message>
    <message>
        <source>It has a row of its own, and a digit 0 would have none.</source>
        <translation>它有对应的行，而 0 是不占行的。</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>0 不能作除数。</translation>
    </message>
    <message>
        <source>Bring down %1.</source>
        <translation>把 %1 落下来。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>假设%1是 %2。</translation>
    </message>
    <message>
        <source>More digits follow from these.</source>
        <translation>由此还能算出更多数字。</translation>
    </message>
    <message>
        <source>Next comes the first open digit of a number, since it tells most of its size.</source>
        <translation>接下来猜某个数还空着的最高位，因为它最能决定大小。</translation>
    </message>
    <message>
        <source>Next comes the place with the fewest digits left.</source>
        <translation>接下来猜剩余数字最少的那一位。</translation>
    </message>
    <message>
        <source>Only the divisor and the quotient are guessed, from the left. The rows are worked out.</source>
        <translation>只猜除数和商，从左往右。各行都是算出来的。</translation>
    </message>
    <message>
        <source>The numbers to calculate with are guessed from the right. The results are worked out.</source>
        <translation>从右往左猜参加运算的数。结果是算出来的。</translation>
    </message>
    <message>
        <source>It failed further down: see the tree.</source>
        <translation>在更深处失败了，见搜索树。</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%2填 %1</translation>
    </message>
    <message>
        <source>the start of %1</source>
        <translation>%1的前几位</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>%1的末几位</translation>
    </message>
    <message>
        <source>the middle of %1</source>
        <translation>%1的中间几位</translation>
    </message>
    <message>
        <source>the first digit of %1</source>
        <translation>%1的首位</translation>
    </message>
    <message>
        <source>the last digit of %1</source>
        <translation>%1的个位</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>This puzzle has no solution.</source>
        <translation>这道题无解。</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>算式已解出。</translation>
    </message>
    <message>
        <source>Look at what is framed.</source>
        <translation>看看框出来的部分。</translation>
    </message>
    <message>
        <source>The puzzle can still be solved.</source>
        <translation>算式仍然有解。</translation>
    </message>
    <message>
        <source>Every possibility has failed: the puzzle has no solution.</source>
        <translation>所有可能都已失败：算式无解。</translation>
    </message>
    <message>
        <source>Fill in the missing digits so that the calculation is right.</source>
        <translation>补上缺少的数字，使算式成立。</translation>
    </message>
    <message>
        <source>Give each letter its own digit so that the calculation is right.</source>
        <translation>相同字母填相同数字，不同字母填不同数字，使算式成立。</translation>
    </message>
    <message>
        <source>Solved: the calculation is right.</source>
        <translation>已解出：算式成立。</translation>
    </message>
    <message>
        <source>%1 may end a title or divide; write / for a division</source>
        <translation>%1 可能是标题的结尾，也可能是除号；除号请写 /</translation>
    </message>
    <message>
        <source>powers (%1) are not supported</source>
        <translation>不支持乘方（%1）</translation>
    </message>
    <message>
        <source>remainders (%1) are supported only in a long division</source>
        <translation>只有除法竖式才支持余数（%1）</translation>
    </message>
    <message>
        <source>%1 has no partner, or holds only one word</source>
        <translation>%1 没有配对的括号，或者括号里只有一个数</translation>
    </message>
    <message>
        <source>a sum has only one =; join two equations with &amp;&amp;</source>
        <translation>一个算式只能有一个 =；两个等式请用 &amp;&amp; 连接</translation>
    </message>
    <message>
        <source>there are more rows than %1 has digits</source>
        <translation>行数比 %1 的位数还多</translation>
    </message>
    <message>
        <source>%1 has more digits than there are rows, so each row must end exactly under its own digit</source>
        <translation>%1 的位数比行数多，因此每一行的末位必须正好对准它所对应的那一位</translation>
    </message>
    <message>
        <source>the remainder is missing under the last rule; write 0 if there is none</source>
        <translation>最后一条横线下面缺少余数；整除时请写 0</translation>
    </message>
    <message>
        <source>this row must end in the same column as the one under it</source>
        <translation>这一行的末位必须和它下面一行对齐</translation>
    </message>
    <message>
        <source>every * is read as a worm-eaten place, since not all can multiply; write ? for a lost digit, and × for a product</source>
        <translation>有的 * 不可能是乘号，因此所有 * 都被读作虫蚀位；缺掉的数字请写 ?，乘号请写 ×</translation>
    </message>
    <message>
        <source>a bracket must hold more than one word</source>
        <translation>括号里必须不止一个数</translation>
    </message>
    <message>
        <source>a bracket has no partner</source>
        <translation>有一个括号没有配对</translation>
    </message>
    <message>
        <source>a row is missing; only a digit 0 has none</source>
        <translation>缺少一行；只有数字 0 才不占行</translation>
    </message>
    <message>
        <source>%1 is still empty</source>
        <translation>%1还是空的</translation>
    </message>
    <message>
        <source>only a plain sum may have more than %1 words or rows</source>
        <translation>只有纯加法才能超过 %1 个数或行</translation>
    </message>
    <message>
        <source>product</source>
        <translation>积</translation>
    </message>
    <message>
        <source>the product</source>
        <translation>积</translation>
    </message>
    <message>
        <source>top number</source>
        <translation>被乘数</translation>
    </message>
    <message>
        <source>the top number</source>
        <translation>被乘数</translation>
    </message>
    <message>
        <source>multiplier</source>
        <translation>乘数</translation>
    </message>
    <message>
        <source>the multiplier</source>
        <translation>乘数</translation>
    </message>
    <message>
        <source>quotient</source>
        <translation>商</translation>
    </message>
    <message>
        <source>the quotient</source>
        <translation>商</translation>
    </message>
    <message>
        <source>divisor</source>
        <translation>除数</translation>
    </message>
    <message>
        <source>the divisor</source>
        <translation>除数</translation>
    </message>
    <message>
        <source>dividend</source>
        <translation>被除数</translation>
    </message>
    <message>
        <source>the dividend</source>
        <translation>被除数</translation>
    </message>
    <message>
        <source>remainder</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>the remainder</source>
        <translation>余数</translation>
    </message>
    <message>
        <source>these columns go on past one total; write each calculation by itself, or join them with &amp;&amp;</source>
        <translation>这个竖式在结果之后还有内容；请把每道算式分开写，或用 &amp;&amp; 连接</translation>
    </message>
    <message>
        <source>these columns have no sign and go on past one total; a long multiplication needs a ×, a long division a ) after its divisor, and two sums a blank line between them</source>
        <translation>这个竖式没有运算符，而且在结果之后还有内容；乘法竖式需要 ×，除法竖式的除数后面需要 )，两道加法之间需要空一行</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>Check as you go</source>
        <translation>边填边检查</translation>
    </message>
    <message>
        <source>A column whose letters are all known must add up, and in other arithmetic the last digits and the size of each result must fit.</source>
        <translation>字母都已确定的一列必须加得对；在其他运算里，每个结果的末尾和大小都必须对得上。</translation>
    </message>
    <message>
        <source>%1 ÷ %2, rounded up to %3</source>
        <translation>%1 ÷ %2，向上取整得 %3</translation>
    </message>
    <message>
        <source>%1 ÷ %2, rounded down to %3</source>
        <translation>%1 ÷ %2，向下取整得 %3</translation>
    </message>
    <message>
        <source>No whole number fits for %1.</source>
        <translation>%1没有合适的整数。</translation>
    </message>
    <message>
        <source>All in all, %1 must be %2.</source>
        <translation>综合起来，%1必须是 %2。</translation>
    </message>
    <message>
        <source>empty for 0</source>
        <translation>是 0 就留空</translation>
    </message>
    <message>
        <source>Each row is the top number times one digit of the multiplier. Only a 0 gets no row.</source>
        <translation>用乘数的每一位去乘上面的数，各写一行；只有 0 不占行。</translation>
    </message>
    <message>
        <source>Each digit of the quotient times the divisor is written below and subtracted. Only a 0 gets no row.</source>
        <translation>用商的每一位乘除数，积写在下面，再相减；只有 0 不占行。</translation>
    </message>
    <message>
        <source>Brackets come first, then × and ÷.</source>
        <translation>先算括号，再算 × 和 ÷。</translation>
    </message>
    <message>
        <source>A division leaves no remainder.</source>
        <translation>除法必须整除。</translation>
    </message>
    <message>
        <source>A number may start with 0.</source>
        <translation>最高位可以是 0。</translation>
    </message>
    <message>
        <source>No number starts with 0.</source>
        <translation>最高位不能是 0。</translation>
    </message>
    <message numerus="yes">
        <source>But it must fit in the first %n place(s) of %1; the rest is brought down.</source>
        <translation>
            <numerusform>可是差只能占%1的前 %n 格，后面的是落下来的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But %1 has room for only %n digit(s).</source>
        <translation>
            <numerusform>可是%1只有 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But %1 must have %n digit(s).</source>
        <translation>
            <numerusform>可是%1应该是 %n 位数。</numerusform>
        </translation>
    </message>
    <message>
        <source>But %1 must be %2.</source>
        <translation>可是%1应该是 %2。</translation>
    </message>
    <message>
        <source>But that digit was ruled out earlier.</source>
        <translation>可是这个数字前面已经排除了。</translation>
    </message>
    <message>
        <source>But no number starts with 0.</source>
        <translation>可是最高位不能是 0。</translation>
    </message>
    <message>
        <source>%1 would have to be %2.</source>
        <translation>%1只能是 %2。</translation>
    </message>
    <message>
        <source>But %1 must look like %2.</source>
        <translation>可是%1应该是 %2 的样子。</translation>
    </message>
    <message>
        <source>The digits that followed from it go with it.</source>
        <translation>由它算出的数字也要一并擦掉。</translation>
    </message>
    <message>
        <source>More digits follow. “Why?” shows them one at a time.</source>
        <translation>还能推出更多数字，点“为什么？”可以逐个查看。</translation>
    </message>
    <message>
        <source>the difference in %1</source>
        <translation>%1里的差</translation>
    </message>
    <message>
        <source>digit %1 from the left of %2</source>
        <translation>%2从左数第 %1 位</translation>
    </message>
    <message>
        <source>Every %1 is one and the same digit. Write ? for lost digits that may differ.</source>
        <translation>每个 %1 都是同一个数字。可以各不相同的缺少的数字请写 ?。</translation>
    </message>
    <message>
        <source>A division is read as leaving no remainder. For one that does, write a long division.</source>
        <translation>除法被当作整除。有余数的除法请写成竖式。</translation>
    </message>
    <message>
        <source>A * is read as a product, and each ? as one digit.</source>
        <translation>* 被读作乘号，每个 ? 只代表一位数字。</translation>
    </message>
    <message>
        <source>That is false, whatever the letters are.</source>
        <translation>无论字母取什么，这都不成立。</translation>
    </message>
    <message>
        <source>But %1 and %2 cannot have the same digit.</source>
        <translation>但 %1 和 %2 不能是同一个数字。</translation>
    </message>
    <message>
        <source>But the left side is a multiple of %1, and %2 is not.</source>
        <translation>但左边是 %1 的倍数，而 %2 不是。</translation>
    </message>
    <message>
        <source>But with different digits from those that are left, the left side is at least %1 and at most %2.</source>
        <translation>但从剩下的数字中取互不相同的值，左边至少是 %1，至多是 %2。</translation>
    </message>
    <message>
        <source>Column %1 cannot add up with these carries.</source>
        <translation>按这些进位，第 %1 列不可能成立。</translation>
    </message>
    <message>
        <source>Columns %1 cannot all add up with these carries.</source>
        <translation>按这些进位，第 %1 列不可能同时成立。</translation>
    </message>
    <message>
        <source>With its carries and the known digits, the column comes down to %1.</source>
        <translation>代入进位和已知的数字，这一列化为 %1。</translation>
    </message>
    <message>
        <source>With its carries and the known digits, each column is an equation. Adding and subtracting them so that letters cancel leads to %1.</source>
        <translation>代入进位和已知的数字，每一列都是一个等式。把它们相加减、消去字母，得到 %1。</translation>
    </message>
    <message>
        <source>On the way, an equation could hold only with the smallest or the largest digit left for %1, so that was filled in.</source>
        <translation>其间有等式只在 %1 取剩下的最小或最大数字时才成立，所以已把它代入。</translation>
    </message>
    <message>
        <source>The computer solved all the columns together, allowing fractions. Even the best fit needs digits that lie further apart than real ones can, or gives some letter a number that it cannot have. This cannot be checked by eye.</source>
        <translation>计算机把所有列联立起来解（允许取小数），发现即使最接近的解，各数字也分得比实际可能的更开，或者某个字母得到了它不能取的数。这一点无法用眼睛验证。</translation>
    </message>
    <message>
        <source>Next comes the letter or carry that the columns pin down most, or that tells most about the rest.</source>
        <translation>接下来选被各列限制得最紧，或最能确定其余部分的字母或进位。</translation>
    </message>
    <message>
        <source>Combine columns</source>
        <translation>各列相加减</translation>
    </message>
    <message>
        <source>Columns with known carries are added and subtracted until letters cancel. What is left must be possible, which A = B or 2×A = 7 is not.</source>
        <translation>把进位已知的各列相加减，消去字母。剩下的等式必须能成立，而 A = B 或 2×A = 7 就不能。</translation>
    </message>
    <message>
        <source>this %1 is read as a letter; if it is a sign, write %2</source>
        <translation>这个 %1 被读作字母；如果它是运算符，请写 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as part of a difference; put other words on a line of their own</source>
        <translation>“%1”被读作减法算式的一部分；其他文字请另起一行</translation>
    </message>
    <message>
        <source>these equations are solved apart; join them with &amp;&amp; if their shapes stand for the same digits</source>
        <translation>这几个等式是分别求解的；如果相同的图形代表相同的数字，请用 &amp;&amp; 连接</translation>
    </message>
    <message>
        <source>As one puzzle</source>
        <translation>读作一道题</translation>
    </message>
    <message>
        <source>write ? or □ for a lost digit, not empty brackets</source>
        <translation>缺少的数字请写 ? 或 □，不要写空括号</translation>
    </message>
    <message>
        <source>a digit 0 has no row of its own; leave the row out</source>
        <translation>数字 0 不占行；请去掉这一行</translation>
    </message>
    <message>
        <source>at most %1 brackets stand in a row</source>
        <translation>连续的括号至多 %1 个</translation>
    </message>
    <message>
        <source>this row may belong to a %1 puzzle next to this one; write a blank line between two puzzles</source>
        <translation>这一行可能属于紧挨着的一道%1；请在两道题之间空一行</translation>
    </message>
    <message>
        <source>there is no lesson to export; a .huisu document can hold one</source>
        <translation>没有可导出的课程；课程保存在 .huisu 文档中</translation>
    </message>
    <message>
        <source>what to export: .gif can hold the search, .svg the tree, and .pdf and .html a lesson</source>
        <translation>导出什么：.gif 可以是搜索过程，.svg 可以是搜索树，.pdf 和 .html 可以是课程</translation>
    </message>
    <message>
        <source>stop %1 of the lesson: %2</source>
        <translation>课程第 %1 站：%2</translation>
    </message>
    <message>
        <source>Which choice does the search try next?</source>
        <translation>接下来，搜索会试哪个选择？</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>The search has found its solution, and ends.</source>
        <translation>搜索已经找到解，到此结束。</translation>
    </message>
    <message>
        <source>No position on the path has a choice left to try, so the search ends.</source>
        <translation>路径上的每个局面都没有可试的选择了，所以搜索结束。</translation>
    </message>
    <message>
        <source>Does the search give up this branch now? If so, why?</source>
        <translation>搜索现在会放弃这个分支吗？如果会，为什么？</translation>
    </message>
    <message>
        <source>Nothing that the search checks rules this position out, so it goes on, even if it must come back later.</source>
        <translation>搜索所做的检查都不能排除这个局面，所以它继续往下走，哪怕以后还得退回来。</translation>
    </message>
    <message>
        <source>yes, it is pruned by “%1”</source>
        <translation>会，被“%1”剪掉</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>A computer has no hunches. It searches: it just tries a digit, starting with the largest. Here it has chosen A = 9. The bubbles are its choices, drawn as an upside-down tree.</source>
        <translation>计算机没有直觉，它靠搜索：从最大的数字开始，一个一个试。这里它选了 A = 9。那些小圈就是它的各个选择，画成一棵倒着的树。</translation>
    </message>
    <message>
        <source>B = 1 has failed too, and it was the last bubble in its row. So with A = 9, no digit works for B.</source>
        <translation>B = 1 也失败了，而它是这一层的最后一个小圈。所以 A = 9 时，B 取哪个数字都不行。</translation>
    </message>
    <message>
        <source>Part 5 of 6: remembering failures
First meet a new puzzle. A move swaps a block with its left or right neighbour: drag it there. Three alike in a line vanish, and the blocks above fall. Can you empty this board in one move?</source>
        <translation>第 5 部分（共 6 部分）：记住失败
先认识一种新题。一次移动是把一个方块和它左边或右边的方块交换：把它拖过去就行。三个相同的方块连成一线就会消失，上面的方块随之落下。你能一步清空这个棋盘吗？</translation>
    </message>
    <message>
        <source>Backtracking in ten minutes</source>
        <translation>十分钟学会回溯</translation>
    </message>
    <message>
        <source>%1: the start</source>
        <translation>%1：起点</translation>
    </message>
    <message>
        <source>%1: a choice at depth %2</source>
        <translation>%1：第 %2 层的选择</translation>
    </message>
    <message>
        <source>%1: a solution at depth %2</source>
        <translation>%1：第 %2 层的解</translation>
    </message>
    <message>
        <source>%1: back from depth %2</source>
        <translation>%1：从第 %2 层回溯</translation>
    </message>
    <message>
        <source>%1: the end</source>
        <translation>%1：结束</translation>
    </message>
    <message>
        <source>%1: a game to try</source>
        <translation>%1：自己试试</translation>
    </message>
    <message>
        <source>%1: a comparison</source>
        <translation>%1：比较</translation>
    </message>
    <message>
        <source>The search no longer visits the place of this stop. The nearest step is shown instead.</source>
        <translation>搜索已不再经过这一站的位置，现在显示的是离它最近的一步。</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Positions that the search tries</source>
        <translation>搜索试过的局面数</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>PDF worksheet</source>
        <translation>PDF 练习单</translation>
    </message>
    <message>
        <source>Each stop with its rules, board, tree and question, and the answers at the end.</source>
        <translation>每一站的规则、棋盘、搜索树和问题，答案附在最后。</translation>
    </message>
    <message>
        <source>Web page of the lesson</source>
        <translation>课程网页</translation>
    </message>
    <message>
        <source>One file that steps through the lesson and asks its questions, offline and on a phone too.</source>
        <translation>单个文件，逐步演示课程并提问，可离线使用，手机上也能看。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Solve it yourself.</source>
        <translation>请你自己解一解。</translation>
    </message>
    <message>
        <source>Steps left out before this one: %1.</source>
        <translation>此前省略了 %1 步。</translation>
    </message>
    <message>
        <source>The search runs on, one step at a time.</source>
        <translation>搜索继续，一次走一步。</translation>
    </message>
    <message>
        <source>See what the search does.</source>
        <translation>看看搜索是怎么做的。</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 站，共 %2 站</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳过这段</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>(%1) %2</source>
        <translation>（%1）%2</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>its puzzle is too large for a page</source>
        <translation>题目太大，一页放不下</translation>
    </message>
    <message>
        <source>this number may be the moves of a second picture, whose rows are read with the first; write a blank line between two puzzles</source>
        <translation>这个数可能是第二幅图的步数，而那幅图的各行被当成了第一幅的一部分；请在两道题之间空一行</translation>
    </message>
    <message>
        <source>There is a question under the pictures.</source>
        <translation>图的下面有一个问题。</translation>
    </message>
    <message>
        <source>Nothing has failed, so the search goes one level deeper in the tree. It takes the choices there from left to right, and the first is %1.</source>
        <translation>还没有失败，所以搜索再往下走一层。那一层的选择从左到右依次尝试，第一个是 %1。</translation>
    </message>
    <message>
        <source>The search takes back only %1. The next choice at that level of the tree is %2.</source>
        <translation>搜索只撤销 %1。同一层的下一个选择是 %2。</translation>
    </message>
    <message>
        <source>The search takes back %1, and no choice is left at that level of the tree. It goes on up to the nearest level that has one: it takes back %2 too, and tries %3.</source>
        <translation>搜索撤销 %1 后，那一层已没有选择。它继续往上退，直到还有选择的那一层：再撤销 %2，然后试 %3。</translation>
    </message>
    <message>
        <source>no, nothing rules it out</source>
        <translation>不会，没有理由排除它</translation>
    </message>
    <message>
        <source>yes, it is a dead end: nothing can be tried next</source>
        <translation>会，这是死路：下一步没有可试的了</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not quite. You chose: %1.</source>
        <translation>不对。你选的是：%1。</translation>
    </message>
    <message>
        <source>This simple search checks only when every letter has a digit. The sum is wrong, and no letter is left to fill: a dead end. So it takes back its latest choice. That is backtracking.</source>
        <translation>这种最简单的搜索要等每个字母都有了数字才检查。算式不成立，也没有字母可填了：这是一条死路。于是它撤销最近的一次选择。这就叫回溯。</translation>
    </message>
    <message>
        <source>Part 2 of 6: the tree
Each choice leads to a new position of the puzzle, and gets a bubble. The blue line shows the choices on the board now. Dashed bubbles wait their turn, and a red cross is a dead end. A = 9 and everything under it is one branch.</source>
        <translation>第 2 部分（共 6 部分）：搜索树
每做一次选择就得到一个新局面，画成一个小圈。蓝线连起目前已做的选择，虚线圈还没轮到，红叉是死路。A = 9 连同它下面的一切，就是一个分支。</translation>
    </message>
    <message>
        <source>Part 4 of 6: the order of choices
In a sudoku, each row, column and 3×3 box holds 1 to 9 once. The shading and the scores do not matter yet. This search fills cells from left to right, and has just guessed a 4 in row 1. Next comes row 1, column 7: check the digits 1 to 9 for that cell.</source>
        <translation>第 4 部分（共 6 部分）：选择的顺序
数独的每行、每列和每个 3×3 的宫里，1 到 9 各出现一次。底色和分数先不用管。这个搜索从左到右填格子，刚在第 1 行猜了一个 4。接下来轮到第 1 行第 7 列：请把 1 到 9 逐个对照一下。</translation>
    </message>
    <message>
        <source>No branch is left, so 2860 is the best. That is backtracking: try a choice, and take it back when it fails. To make it fast, prune early, choose in a good order, remember failures, and skip what cannot beat your best.</source>
        <translation>所有分支都处理完了，2860 就是最高分。这就是回溯：试一个选择，失败了就撤销。想让它快起来，就要尽早剪枝、安排好顺序、记住失败，并跳过不可能更优的分支。</translation>
    </message>
    <message>
        <source>One solution; there may be others.</source>
        <translation>这是一个解，也可能还有别的解。</translation>
    </message>
    <message>
        <source>%1: a question at depth %2</source>
        <translation>%1：第 %2 层的问题</translation>
    </message>
    <message>
        <source>Found: 5 + 5 + 5 = 15, and the search stops. It misses no solution, since it tries the branches in turn until one works. But it tried 46 positions, and most were hopeless from the start.</source>
        <translation>找到了：5 + 5 + 5 = 15，搜索到此停下。它会一个分支一个分支地试，直到成功，所以不会漏掉解。但它试了 46 个局面，其中大多数一开始就毫无希望。</translation>
    </message>
    <message>
        <source>Part 3 of 6: pruning
We start again, and save work. To prune is to give up a hopeless branch early. After A = 9 there are still 8 digits to try for B. But the search now uses “Check as you go”: it adds up a column as soon as its digits are known. Add up column 1 yourself.</source>
        <translation>第 3 部分（共 6 部分）：剪枝
我们从头再来，这次省点力气。一个分支已经没希望了，就提前放弃，这叫剪枝。A = 9 之后，B 还有 8 个数字可以试。不过现在搜索用上了“边填边检查”：一列的数字一填齐，就马上验算。请你自己算一算第 1 列。</translation>
    </message>
    <message>
        <source>these cells decide which full grid wins</source>
        <translation>这些格子决定哪种填法得分更高</translation>
    </message>
    <message>
        <source>The program has crashed with code %1: %2.</source>
        <translation>程序崩溃，代码为 %1：%2。</translation>
    </message>
    <message>
        <source>a DLL that it needs is missing</source>
        <translation>缺少它需要的 DLL</translation>
    </message>
    <message>
        <source>The program has crashed with code %1.</source>
        <translation>程序崩溃，代码为 %1。</translation>
    </message>
    <message>
        <source>That needs GCC 6 or later, and this compiler is older. Red Panda C++ and MSYS2 come with a newer one.</source>
        <translation>这需要 GCC 6 或更高版本，而当前编译器较旧。小熊猫 C++ 和 MSYS2 自带较新的编译器。</translation>
    </message>
    <message>
        <source>It crashes at line %1, or soon after it.</source>
        <translation>程序在第 %1 行或稍后的地方崩溃。</translation>
    </message>
    <message>
        <source>%1, once more</source>
        <translation>再试一次：%1</translation>
    </message>
    <message>
        <source>a first guess</source>
        <translation>先猜一个</translation>
    </message>
    <message>
        <source>none: the search ends</source>
        <translation>都不是：搜索结束</translation>
    </message>
    <message>
        <source>Check whether this can still work.</source>
        <translation>检查这样还行不行得通。</translation>
    </message>
    <message>
        <source>Solve it yourself. Press Hint if you are stuck.</source>
        <translation>自己动手试试，卡住了可以点“提示”。</translation>
    </message>
    <message>
        <source>Solved, from your position in the game.</source>
        <translation>已从你当前的局面解出。</translation>
    </message>
    <message>
        <source>There is no way to win from your position in the game. To solve the whole puzzle, go to Draw and press Solve.</source>
        <translation>从你当前的局面已经赢不了。要解整道题，请回到“画题”再点“求解”。</translation>
    </message>
    <message>
        <source>Press Space to watch the search, F9 to solve at once, or F3 to try it yourself.</source>
        <translation>按空格键演示搜索，按 F9 直接求解，或按 F3 自己玩。</translation>
    </message>
    <message>
        <source>%1 pruned</source>
        <translation>%1 个被剪掉</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 层</translation>
    </message>
    <message numerus="yes">
        <source>pruned (ruled out early) by “%1”: %2 time(s)</source>
        <translation>
            <numerusform>被“%1”剪掉（提前排除）：共 %2 次</numerusform>
        </translation>
    </message>
    <message>
        <source>no other to try</source>
        <translation>没有别的可试</translation>
    </message>
    <message>
        <source>Runs your program, or a .cpp file, on random puzzles, and shrinks those that it gets wrong.
Exit status: 0 all right, 1 a failure was found and saved, 2 bad usage, 3 stopped.</source>
        <translation>用随机题目对拍你的程序或 .cpp 文件，并把做错的题缩到最小。
退出状态：0 全部正确，1 找到并保存了反例，2 用法有误，3 已停止。</translation>
    </message>
    <message>
        <source>an argument is missing; write the command as in &quot;huisu-cli %1&quot;</source>
        <translation>缺少参数；命令应写成“huisu-cli %1”这样</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>the compiler &quot;%1&quot; was not found. Install one, and start Huisu again; on Windows, Red Panda C++ and MSYS2 come with one</source>
        <translation>找不到编译器“%1”。请安装编译器后重新启动回溯；在 Windows 上，小熊猫 C++ 和 MSYS2 都自带编译器</translation>
    </message>
    <message>
        <source>Likely cause: %1 It did so on %2 of %3 puzzles that test this.</source>
        <translation>可能的原因：%1在能看出这一点的 %3 道题中，有 %2 道如此。</translation>
    </message>
    <message>
        <source>Looking for other failures: puzzle %1 of %2…</source>
        <translation>正在查找其他错误：第 %1 题，共 %2 题…</translation>
    </message>
    <message>
        <source>Puzzle %1 failed. Making it smaller…</source>
        <translation>第 %1 题出错。正在缩小题目…</translation>
    </message>
    <message>
        <source>%1 of %2 puzzles passed…</source>
        <translation>已通过 %1 题，共 %2 题…</translation>
    </message>
    <message numerus="yes">
        <source>Puzzle %1 failed, and was made smaller in %n step(s). One step more, and this failure is gone.</source>
        <translation>
            <numerusform>第 %1 题出错，题目已缩小 %n 步。再缩小一步，这个错误就不再出现。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Puzzle %1 failed. Making it smaller was cut short after %n step(s).</source>
        <translation>
            <numerusform>第 %1 题出错。缩小 %n 步后提前结束。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program answered %n easy puzzle(s) correctly.</source>
        <translation>
            <numerusform>程序答对了 %n 道简单题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of failure found.</source>
        <translation>
            <numerusform>发现 %n 种错误。</numerusform>
        </translation>
    </message>
    <message>
        <source>The program had not ended after %1 s, and was stopped.</source>
        <translation>程序运行 %1 秒后仍未结束，已被终止。</translation>
    </message>
    <message>
        <source>It takes %1 ms of CPU time and %2 MB, which is over the contest&apos;s limits of %3 s and %4 MB.</source>
        <translation>它用了 %1 毫秒 CPU 时间和 %2 MB 内存，超过了竞赛的 %3 秒、%4 MB 限制。</translation>
    </message>
    <message>
        <source>It takes %1 ms of CPU time and %2 MB; the contest allows %3 s and %4 MB.</source>
        <translation>它用了 %1 毫秒 CPU 时间和 %2 MB 内存；竞赛的限制是 %3 秒、%4 MB。</translation>
    </message>
    <message>
        <source>Part 1 of 6: trying and taking back
A and B stand for two different digits, and BA is a number of two digits. Can you find them? Click a letter and type a digit.</source>
        <translation>第 1 部分（共 6 部分）：尝试与撤销
A 和 B 代表两个不同的数字，BA 是一个两位数。你能把它们找出来吗？点一个字母，再输入数字。</translation>
    </message>
    <message>
        <source>That check cuts our small sum from 46 positions to 14. Here is a larger sum, SEND + MORE = MONEY, and the chart shows what the check does for it. The answer stays the same, since only hopeless branches are pruned.</source>
        <translation>这项检查让刚才的小算式从 46 个局面减到 14 个。现在换一道更大的算式 SEND + MORE = MONEY，图中是这项检查为它省下的局面。答案不变，因为剪掉的都是没有希望的分支。</translation>
    </message>
    <message>
        <source>That guess was needless. “Tightest cell first” always fills the cell with the fewest options, and so guesses little. Here it soon comes to row 1, column 7, where only the 4 fits. The chart shows what this order alone saves.</source>
        <translation>刚才那一猜是多余的。哪个格子能填的数字最少，就先填哪个，这样猜得最少。这种顺序叫“候选最少的格优先”。这一次它很快就轮到第 1 行第 7 列，那里只能填 4。图中显示，光是换个顺序就能省下多少。</translation>
    </message>
    <message>
        <source>Now the search must prove that another board cannot be emptied in four moves. Ignore the tree for once. Look at the board under “After move 2”, and remember it: blue, red, red on top of red, blue, blue. Everything from there will fail, and the search will note that board down.</source>
        <translation>现在搜索要证明，另一个棋盘用四次移动是清不空的。这次不用看树，只看“第 2 次移动后”下面的棋盘，记住它：上行蓝红红，下行红蓝蓝。从这里出发的走法都会失败，搜索会把这个棋盘记下来。</translation>
    </message>
    <message>
        <source>The search uses “Remember failed boards”. It has noted that blue, red, red on top of red, blue, blue fails with two moves left. This time it made the same two moves in the opposite order. Look at the board under “After move 2”.</source>
        <translation>搜索用上了“记住失败局面”。它已经记下：上行蓝红红、下行红蓝蓝时，再走两步是清不空的。这一次，它走了同样的两步，只是顺序相反。请看“第 2 次移动后”下面的棋盘。</translation>
    </message>
    <message>
        <source>Part 6 of 6: bounding the best
This sudoku can be finished in several ways. Each full grid gets a score, and we want the highest. The first one scores 2852. Another may be better, so the search goes on.</source>
        <translation>第 6 部分（共 6 部分）：最优性剪枝
这道数独有好几种填法。每种填法都有一个得分，我们要找得分最高的。第一种得 2852 分。也许还有更好的，所以搜索继续。</translation>
    </message>
    <message>
        <source>The search went back, and chose the 9 in the bottom row. It works out a bound: a score that no way of finishing this grid can exceed. “Cannot beat the best” prunes a branch unless its bound is above the best score so far. Compare “At most” with “Best so far”.</source>
        <translation>搜索退了回去，在最下面一行选了 9。它算出一个上界：这张表不管怎么填完，得分都不会超过它。如果上界不比目前最高分高，“最优性剪枝”就剪掉这个分支。请比较“得分上界”和“已找到的最高分”。</translation>
    </message>
    <message>
        <source>That bound was above 2852, so the search went on, and found a better grid with 2860. The search is now in another branch. Its bound, 2745 plus the five purple labels, is only 2853. So it prunes the branch without finishing the grid.</source>
        <translation>那个上界高于 2852，所以搜索继续，并找到了更好的填法，得 2860 分。现在搜索来到另一个分支。它的上界是 2745 加上五个紫色标签，只有 2853。所以不必填完，直接剪掉这个分支。</translation>
    </message>
    <message>
        <source>%1: a branch given up at depth %2</source>
        <translation>%1：在第 %2 层放弃分支</translation>
    </message>
    <message>
        <source>Check the copy, box by box. Rows are not filled up with zeros, and a digit 0 has no row.</source>
        <translation>请逐格核对有没有抄错。各行末尾不补 0；乘数里的 0 不占行。</translation>
    </message>
    <message>
        <source>Check the copy, box by box. Each row ends under its digit of the quotient, and a digit 0 has no rows.</source>
        <translation>请逐格核对有没有抄错。每行的末位对准商的那一位；商里的 0 不占行。</translation>
    </message>
    <message>
        <source>A first sum</source>
        <translation>第一道算式</translation>
    </message>
    <message>
        <source>Four letters: try a digit, check the column, take it back.</source>
        <translation>四个字母：试填数字，检验这一列，不行就回溯。</translation>
    </message>
    <message>
        <source>Five letters in base 5, where a column carries at 5.</source>
        <translation>五进制下的五个字母，每一列满 5 进 1。</translation>
    </message>
    <message>
        <source>%1 ends in %2, since %3.</source>
        <translation>%1 的末尾是 %2，因为 %3。</translation>
    </message>
    <message>
        <source>Trying them out shows that %1 leads to a solution.</source>
        <translation>逐个试下去，填 %1 能得到解。</translation>
    </message>
    <message>
        <source>Next place (varies)</source>
        <translation>下一位（各不相同）</translation>
    </message>
    <message>
        <source>the tens digit of %1</source>
        <translation>%1的十位</translation>
    </message>
    <message>
        <source>the hundreds digit of %1</source>
        <translation>%1的百位</translation>
    </message>
    <message>
        <source>Click a box and type its digit.</source>
        <translation>单击一个空格，再输入数字。</translation>
    </message>
    <message>
        <source>Click a letter and type its digit.</source>
        <translation>单击一个字母，再输入它的数字。</translation>
    </message>
    <message>
        <source>Work out this box next.</source>
        <translation>接下来先求这个空格。</translation>
    </message>
    <message>
        <source>No other letter can be %1 now.</source>
        <translation>其他字母就不能再是 %1 了。</translation>
    </message>
    <message>
        <source>No other digit follows from that yet.</source>
        <translation>暂时还推不出别的数字。</translation>
    </message>
    <message>
        <source>Next letter (varies)</source>
        <translation>下一个字母（各不相同）</translation>
    </message>
    <message>
        <source>Fill in the missing digits so that the sum is right.</source>
        <translation>补上缺少的数字，使算式成立。</translation>
    </message>
    <message>
        <source>These moves clear the board, and are the first solution in the contest’s order.</source>
        <translation>这些移动清空了棋盘，且字典序最小。</translation>
    </message>
    <message>
        <source>These moves clear the board, but are not the first solution in the contest’s order: move %1 should be &quot;%2&quot;, not &quot;%3&quot;.</source>
        <translation>这些移动清空了棋盘，但字典序不是最小：第 %1 次移动应为“%2”，而不是“%3”。</translation>
    </message>
    <message>
        <source>It answers as if it erased only one of two lines that cross, instead of marking all lines before erasing any.</source>
        <translation>程序似乎只消除了交叉的两排中的一排，而没有先标记所有的排再一起消除。</translation>
    </message>
    <message>
        <source>It answers as if only three blocks of a longer line vanished.</source>
        <translation>程序似乎只消除了更长的一排中的三个方块。</translation>
    </message>
    <message>
        <source>It answers as if it missed a vertical line that ends in the top row.</source>
        <translation>程序似乎漏掉了顶到最上一行的一竖排方块。</translation>
    </message>
    <message numerus="yes">
        <source>Clear the board in at most %n move(s).</source>
        <translation>
            <numerusform>最多移动 %n 次，清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Two moves, found after some twenty dead ends and one pruning.</source>
        <translation>两次移动就能解开，途中有二十来条死路和一次剪枝。</translation>
    </message>
    <message>
        <source>Crossing lines</source>
        <translation>交叉消除</translation>
    </message>
    <message>
        <source>One swap, and every fall makes the next line of three.</source>
        <translation>只交换一次，每次下落都引出下一次消除。</translation>
    </message>
    <message>
        <source>With three moves, the textbook search already tries hundreds of positions.</source>
        <translation>只有三次移动，常规搜索就已经要试几百个局面。</translation>
    </message>
    <message>
        <source>The fast techniques need a handful of positions where the textbook needs thousands.</source>
        <translation>常规搜索要试几千个局面，最快的搜索只要十几个。</translation>
    </message>
    <message>
        <source>Over 400,000 positions with the fast techniques, and out of the textbook&apos;s reach.</source>
        <translation>最快的搜索也要试四十多万个局面，常规搜索无能为力。</translation>
    </message>
    <message>
        <source>Seen before: failed</source>
        <translation>以前搜过，失败了</translation>
    </message>
    <message numerus="yes">
        <source>Drag a block. You have %n move(s) left.</source>
        <translation>
            <numerusform>拖动一个方块。还可以移动 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>No: the %1 has fewer than three blocks left.</source>
        <translation>不能：%1方块只剩不到三个。</translation>
    </message>
    <message>
        <source>It can in %1: set Moves to that in Draw.</source>
        <translation>%1 次可以：请在“画题”里修改“移动次数”。</translation>
    </message>
    <message numerus="yes">
        <source>Impossible: the board cannot be cleared in at most %n move(s).</source>
        <translation>
            <numerusform>无解：不超过 %n 次移动无法清空棋盘。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: the board cannot be cleared in exactly %n move(s).</source>
        <translation>
            <numerusform>无解：恰好 %n 次移动无法清空棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>All solutions are counted. The first is: %1.</source>
        <translation>所有解已统计完毕。第一个解是：%1。</translation>
    </message>
    <message>
        <source>Solved by moving: %1.</source>
        <translation>已解出，走法是：%1。</translation>
    </message>
    <message>
        <source>As output, with 1 for right, -1 for left and 2 for up, that is %1.</source>
        <translation>按输出格式（1 向右，-1 向左，2 向上）写作 %1。</translation>
    </message>
    <message>
        <source>As output, with 1 for right and -1 for left, that is %1.</source>
        <translation>按输出格式（1 向右，-1 向左）写作 %1。</translation>
    </message>
    <message>
        <source>Move %1: push the %2 in column %3, row %4 into the gap on its right.</source>
        <translation>第 %1 次移动：把第 %3 列第 %4 行的%2方块移到右边的空格。</translation>
    </message>
    <message>
        <source>Move %1: push the %2 in column %3, row %4 into the gap on its left.</source>
        <translation>第 %1 次移动：把第 %3 列第 %4 行的%2方块移到左边的空格。</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) line up and vanish.</source>
        <translation>
            <numerusform>同色连成一排，消掉 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>The board has no blocks yet. Pick a colour and click the board, from the bottom row up.</source>
        <translation>棋盘上还没有方块。选一种颜色，从最下面一行起点击棋盘。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 has only %n block(s), and it takes three to vanish.</source>
        <translation>
            <numerusform>%1方块只有 %n 个，要三个才能消除。</numerusform>
        </translation>
    </message>
    <message>
        <source>A colour with one or two blocks left can never make three in a line.</source>
        <translation>某种颜色只剩一两个方块时，永远无法消除。</translation>
    </message>
    <message>
        <source>Too far apart, finer count</source>
        <translation>相距太远（细算）</translation>
    </message>
    <message>
        <source>One move helps two colours only if it swaps their blocks, each the way that it must go, so they often need more moves than it seems.</source>
        <translation>只有交换两种颜色的方块，且各自都朝着该去的方向，一次移动才能同时帮到两种颜色，所以需要的次数常比看上去多。</translation>
    </message>
    <message>
        <source>The last three moves are played out at once, and the very last cannot clear the board unless it lines blocks up.</source>
        <translation>最后三次移动直接算完；最后一次若不产生消除，就不可能清空棋盘。</translation>
    </message>
    <message>
        <source>Try one swap of equal blocks</source>
        <translation>同色交换只试一种</translation>
    </message>
    <message>
        <source>In %1, for example: %2, and the corner cell’s %3 again, make %4.</source>
        <translation>以%1 为例：%2，再加一次角上的 %3，等于 %4。</translation>
    </message>
    <message>
        <source>%1 cannot go elsewhere in that box.</source>
        <translation>%1 在这一宫里没有别的位置。</translation>
    </message>
    <message>
        <source>Any full grid scores %1 + its purple cells, the four corners twice (Help shows why).</source>
        <translation>填满后的得分 = %1 + 紫框内的数字，四个角算两次（原因见“帮助”）。</translation>
    </message>
    <message>
        <source>With the most that each frame can add: %1 = %2.</source>
        <translation>每个紫框都按最多算：%1 = %2。</translation>
    </message>
    <message>
        <source>In the way: %1.</source>
        <translation>挡住它的数字：%1。</translation>
    </message>
    <message>
        <source>Full grids differ in score only by their purple cells (Help shows why), so those are settled first.</source>
        <translation>各种填法的得分只差在紫框里的格子上（原因见“帮助”），所以先定它们。</translation>
    </message>
    <message>
        <source>Next cell (varies)</source>
        <translation>下一格（各不相同）</translation>
    </message>
    <message>
        <source>Often-failed cells first</source>
        <translation>常失败的格优先</translation>
    </message>
    <message>
        <source>Deductions fill at once what costs the textbook search 6,000 positions.</source>
        <translation>常规搜索要试 6,000 个局面，推理一步就能填完。</translation>
    </message>
    <message>
        <source>With 24 givens, the bound turns two million positions into about forty.</source>
        <translation>24 个已知数：最优性剪枝把两百万个局面减到约四十个。</translation>
    </message>
    <message>
        <source>A few givens near the centre keep the bound too hopeful for thousands of positions.</source>
        <translation>中心附近的几个已知数，让上界在成千上万个局面里都过于乐观。</translation>
    </message>
    <message>
        <source>**Only 17 cells matter:** the centre and the four 2×2 corners, which the search frames in purple. A full grid scores 2745, plus their digits, plus the four corner cells once more.</source>
        <translation>**只有 17 格影响总分：** 中心格和四个 2×2 角块，搜索时用紫框标出。填满后的总分等于 2745，加上这些格里的数字，再把四个角格多加一次。</translation>
    </message>
    <message>
        <source>**Why 2745?** Count each corner box 4 times, each side box 6 times and the centre box 9 times; then rows and columns 2 and 8 once, and rows and columns 3 and 7 twice. That is 61 boxes, rows and columns, each of which adds up to 45, and 61 × 45 = 2745. Every cell has now been counted as often as its weight, but for the 17: those are 1 short, and the four corner cells 2.</source>
        <translation>**为什么是 2745？** 把角上的四宫各算 4 遍，边上的四宫各算 6 遍，中间一宫算 9 遍；再把第 2、8 行和第 2、8 列各算 1 遍，第 3、7 行和第 3、7 列各算 2 遍。一共算了 61 个宫、行或列，每个的和都是 45，61 × 45 = 2745。这时每一格被算的遍数正好等于它的分值，只有那 17 格例外：它们少算了 1 遍，其中四个角格少算了 2 遍。</translation>
    </message>
    <message>
        <source>Without optimisation, as it is followed here, the program answers correctly. So it does something that C++ leaves undefined.</source>
        <translation>这里跟踪时没有开优化，程序的答案是对的。可见它有未定义行为。</translation>
    </message>
    <message>
        <source>Mend this and save the file, and it is tested again.</source>
        <translation>改正后保存文件，就会重新测试。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” would stop here, and save %2 position(s).</source>
        <translation>
            <numerusform>用“%1”就能在这里停下，省掉 %2 个局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>“%1” would save %2% of its positions.</source>
        <translation>加上“%1”，能省掉 %2% 的局面。</translation>
    </message>
    <message>
        <source>“%1” would save at least %2% of the recorded positions.</source>
        <translation>加上“%1”，记录下的局面至少能省掉 %2%。</translation>
    </message>
    <message>
        <source>Positions that Huisu tries: %1 with its textbook search, and %2 with its fast one.</source>
        <translation>回溯试过的局面数：“常规”搜索 %1 个，“最快”搜索 %2 个。</translation>
    </message>
    <message>
        <source>%1 has failed:</source>
        <translation>%1 运行失败：</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>供打印的 PDF</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>vanishes after the move</source>
        <translation>移动后会消除</translation>
    </message>
    <message>
        <source>%1, found</source>
        <translation>%1，搜索所得</translation>
    </message>
    <message>
        <source>found by the search</source>
        <translation>搜索找到的</translation>
    </message>
    <message>
        <source>faded: no part of this reason</source>
        <translation>变淡的数字与这条理由无关</translation>
    </message>
    <message>
        <source>No single digit for %1 suits all these columns.</source>
        <translation>%1 没法同时满足这几列。</translation>
    </message>
    <message>
        <source>No digit fits %1.</source>
        <translation>%1已经没有数字可填。</translation>
    </message>
    <message>
        <source>Each row, column and 3×3 box holds 1 to 9 once. A cell scores its digit × the weight of its ring: 6 at the edge, up to 10 in the centre.</source>
        <translation>每行、每列、每个 3×3 宫里 1 到 9 各一次。每格得分 = 数字 × 靶环分值（最外圈 6，靶心 10）。</translation>
    </message>
    <message>
        <source>dead ends so far: %1</source>
        <translation>目前的死路：%1 处</translation>
    </message>
    <message>
        <source>choices left out by “%1”: %2</source>
        <translation>被“%1”略去的选择：%2 个</translation>
    </message>
    <message>
        <source>choices left out by the techniques: %1</source>
        <translation>被各项剪枝略去的选择：%1 个</translation>
    </message>
    <message>
        <source>The search can go no deeper here. Which choice, if any, does it replace with a new one?</source>
        <translation>搜索在这里无法再往下走了。它会把哪个选择换成新的，还是就此结束？</translation>
    </message>
    <message>
        <source>%1 (its other digits are ruled out)</source>
        <translation>%1（其他数字都已排除）</translation>
    </message>
    <message>
        <source>Last letter of a column</source>
        <translation>一列只差一个字母</translation>
    </message>
    <message numerus="yes">
        <source>Your program prints the score of this grid, but %n cell(s) are still blank.</source>
        <translation>
            <numerusform>你的程序输出的是这个盘面的得分，可是还有 %n 格没有填。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1() calls itself, but Huisu finds no position in memory that changes with it. A search that is a loop cannot be followed.</source>
        <translation>%1() 是递归的，但回溯在内存里找不到随它变化的局面。用循环写成的搜索无法跟踪。</translation>
    </message>
    <message>
        <source>It crashes before its search begins.</source>
        <translation>搜索还没开始，程序就崩溃了。</translation>
    </message>
    <message>
        <source>The search reaches the answer, but the program prints something else.</source>
        <translation>搜索搜到了答案，但程序输出的不是它。</translation>
    </message>
    <message>
        <source>There is no solution and the search reaches none, but the program does not print just -1.</source>
        <translation>此题无解，搜索也没有搜到解，但程序输出的不是单独一个 -1。</translation>
    </message>
    <message>
        <source>%1 levels, not drawn</source>
        <translation>连续 %1 层（已折叠）</translation>
    </message>
    <message>
        <source>each level down is one more choice</source>
        <translation>每往下一层，就是多做一次选择</translation>
    </message>
    <message>
        <source>solutions so far: %1</source>
        <translation>已找到 %1 个解</translation>
    </message>
    <message>
        <source>Then only %1 fits %2. That has led to a full grid, and nothing is left to try.</source>
        <translation>轮到%2：只能填 %1。往下的各种填法都已搜完，其中有能填满的。</translation>
    </message>
    <message numerus="yes">
        <source>Your program calls %1() %2 time(s).</source>
        <translation>
            <numerusform>你的程序调用了 %1() %2 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 position(s)</source>
        <translation>
            <numerusform>%1 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 = %2 would give the right last digit.</source>
        <translation>%1 = %2 时，和的末位是对的。</translation>
    </message>
    <message>
        <source>Each empty cell there already has the digit %1 in its row, column or box.</source>
        <translation>其中每个空格都被同行、同列或同宫的某个 %1 挡住了。</translation>
    </message>
    <message>
        <source>Each other empty cell there already has the digit %1 in its row, column or box.</source>
        <translation>其余空格都被同行、同列或同宫的某个 %1 挡住了。</translation>
    </message>
    <message>
        <source>There is no place left for the digit %1 in %2, which must have it.</source>
        <translation>%2里必须有一个 %1，可已经没有地方放了。</translation>
    </message>
    <message>
        <source>None could help, since column %1 is already wrong.</source>
        <translation>取哪个都没用，因为第 %1 列已经错了。</translation>
    </message>
    <message>
        <source>There are as many letters as digits, so every digit must be used. But no card has the digit %1 left.</source>
        <translation>字母和数字一样多，每个数字都得用上，可没有一张卡片还剩 %1。</translation>
    </message>
    <message>
        <source>The grid is complete, but its %1 only ties with the best so far.</source>
        <translation>盘面填满，但 %1 分只是和目前的最高分打平。</translation>
    </message>
</context>
<context>
    <name>huisu::Transport</name>
    <message>
        <source>Run to the next use of</source>
        <translation>运行到某项剪枝下次起作用</translation>
    </message>
    <message>
        <source>Go to step</source>
        <translation>跳到第几步</translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation>第几步：</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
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
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>下一个解</translation>
    </message>
    <message>
        <source>Trying a choice, judging it and taking it back are a step each. Only the try makes a new position.</source>
        <translation>尝试一个选择、判断它、撤销它，各算一步。只有尝试才产生新的局面。</translation>
    </message>
    <message>
        <source>Positions tried: %1</source>
        <translation>已试 %1 个局面</translation>
    </message>
    <message>
        <source>Taller: deeper. Green: a solution. ◆: a new best.</source>
        <translation>柱子越高搜得越深，绿色是解，◆ 是新的最高分</translation>
    </message>
    <message>
        <source>Taller: deeper in the tree. Green: a solution.</source>
        <translation>柱子越高搜得越深，绿色标记是解</translation>
    </message>
    <message>
        <source>Next dead end</source>
        <translation>下一处死路</translation>
    </message>
</context>
<context>
    <name>huisu::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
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
    <message>
        <source>Within the contest&apos;s time for a textbook solver</source>
        <translation>朴素解法能在竞赛时限内通过</translation>
    </message>
</context>
<context>
    <name>huisu::Workspace</name>
    <message>
        <source>The search cannot go on: %1.</source>
        <translation>搜索无法继续：%1。</translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::EditorTools</name>
    <message>
        <source>Base %1</source>
        <translation>%1 进制</translation>
    </message>
    <message>
        <source>Leading zeros</source>
        <translation>允许前导零</translation>
    </message>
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
        <source>Add word</source>
        <translation>添加一个数</translation>
    </message>
    <message>
        <source>Remove word</source>
        <translation>删除这个数</translation>
    </message>
    <message>
        <source>Type three words of N letters, using the first N capitals. Their length is the base. Enter goes to the next word.</source>
        <translation>用前 N 个大写字母输入三个 N 位数，位数就是进制。按回车转到下一个数。</translation>
    </message>
    <message>
        <source>Long multiplication</source>
        <translation>乘法竖式</translation>
    </message>
    <message>
        <source>Long division</source>
        <translation>除法竖式</translation>
    </message>
    <message>
        <source>Type digits, letters or ? for a lost digit. Enter goes to the next row. Each digit of the multiplier gets a row; leave it empty for a 0.</source>
        <translation>输入数字或字母，空格用问号表示。按回车转到下一行。乘数的每一位都有一行；那一位是 0 就留空。</translation>
    </message>
    <message>
        <source>Type digits, letters or ? for a lost digit. Start with the quotient; Enter goes on. Each of its digits gets two rows; leave them empty for a 0.</source>
        <translation>输入数字或字母，空格用问号表示。先写商，按回车继续。商的每一位都有两行；那一位是 0 就留空。</translation>
    </message>
    <message>
        <source>Type letters, digits or ?. Each of + − * / starts a new word, = the result and &amp; another equation. Brackets work too.</source>
        <translation>输入字母、数字或 ?。按 + − * / 开始下一个数，按 = 转到结果，按 &amp; 再加一个等式。也可以用括号。</translation>
    </message>
    <message>
        <source>Lost digit (?)</source>
        <translation>空格（?）</translation>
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
        <source>%1 board</source>
        <translation>%1 棋盘</translation>
    </message>
    <message>
        <source>Vertical moves</source>
        <translation>允许上下交换</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>求最少移动次数</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>移动次数</translation>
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
        <source>Move the Box, 7×9</source>
        <translation>Move the Box，7×9</translation>
    </message>
    <message>
        <source>A block may also swap with the block above it.</source>
        <translation>方块也可以与它上方的方块交换。</translation>
    </message>
    <message>
        <source>Find the shortest solution, not one of exactly so many moves.</source>
        <translation>求最短的解，而不是恰好用完移动次数的解。</translation>
    </message>
    <message>
        <source>Contest rules, 5×7</source>
        <translation>竞赛规则，5×7</translation>
    </message>
</context>
<context>
    <name>huisu::sudoku::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
</TS>
