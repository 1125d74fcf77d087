<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>huisu::DestinationField</name>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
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
        <source>&amp;File:</source>
        <translation>文件(&amp;F)：</translation>
    </message>
</context>
<context>
    <name>huisu::ExportWords</name>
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
        <source>what to export: .gif can hold the search, and .svg the tree</source>
        <translation>导出的内容：.gif 也可以是搜索过程，.svg 也可以是搜索树</translation>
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
        <source>Print</source>
        <translation>打印</translation>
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
        <source>PDF handout</source>
        <translation>PDF 讲义</translation>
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
        <source>The nodes in the order of the search, with the reason for each cut.</source>
        <translation>按搜索顺序排列的结点，并注明每次剪枝的理由。</translation>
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
        <source>Dead end</source>
        <translation>死路</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>已搜完</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪枝</translation>
    </message>
    <message>
        <source>Leads to a solution</source>
        <translation>通向解</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未搜完</translation>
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
    <name>huisu::PreviewPane</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
</TS>
