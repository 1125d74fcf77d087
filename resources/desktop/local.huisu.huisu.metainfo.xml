<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.huisu.huisu</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Huisu</name>
  <name xml:lang="zh-CN">回溯</name>
  <summary>Watch a backtracking search solve a puzzle</summary>
  <summary xml:lang="zh-CN">观看回溯搜索如何解题</summary>
  <description>
    <p>
      Draw a Mayan board, a cryptarithm or a target sudoku, and watch the search solve it step by step, with the
      search tree and the reason for every cut. Rewind it, switch prunings off to see what each buys, and export
      the solution as text, pictures, a handout or an animation.
    </p>
    <p xml:lang="zh-CN">
      画出 Mayan 游戏、虫食算或靶形数独，逐步观看搜索过程、搜索树和每次剪枝的理由。可以回退，可以关闭剪枝以比较效果，还可以把答案导出为文本、图片、讲义或动画。
    </p>
    <p>Huisu also checks and stress-tests your own solver, and gives hints when you play a puzzle yourself.</p>
    <p xml:lang="zh-CN">它还能检查你的答案、与你的程序对拍，并在你自己解题时给出提示。</p>
  </description>
  <launchable type="desktop-id">huisu.desktop</launchable>
  <provides>
    <binary>huisu</binary>
    <binary>huisu-cli</binary>
    <mediatype>application/x-huisu</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
