<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>huisu::GenerateDialog</name>
    <message numerus="yes">
        <source>Wrote %n test(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n test to %1.</numerusform>
            <numerusform>Wrote %n tests to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n usual mistake(s) may pass them.</source>
        <translation>
            <numerusform>%n usual mistake may pass them.</numerusform>
            <numerusform>%n usual mistakes may pass them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) in this folder will be replaced.</source>
        <translation>
            <numerusform>%n file in this folder will be replaced.</numerusform>
            <numerusform>%n files in this folder will be replaced.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::cryptarithm::ExamWords</name>
    <message numerus="yes">
        <source>a number of %n digit(s) was expected, not %1.</source>
        <translation>
            <numerusform>a number of %n digit was expected, not %1.</numerusform>
            <numerusform>a number of %n digits was expected, not %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::judge::JudgeWords</name>
    <message numerus="yes">
        <source>%1 of %n test(s) passed.</source>
        <translation>
            <numerusform>%1 of %n test passed.</numerusform>
            <numerusform>%1 of %n tests passed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program answered %n puzzle(s) rightly.</source>
        <translation>
            <numerusform>The program answered %n puzzle rightly.</numerusform>
            <numerusform>The program answered %n puzzles rightly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 failed. After %n shrinking step(s), no further step keeps the puzzle failing.</source>
        <translation>
            <numerusform>Run %1 failed. After %n shrinking step, no further step keeps the puzzle failing.</numerusform>
            <numerusform>Run %1 failed. After %n shrinking steps, no further step keeps the puzzle failing.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Run %1 failed. Shrinking was cut short after %n step(s).</source>
        <translation>
            <numerusform>Run %1 failed. Shrinking was cut short after %n step.</numerusform>
            <numerusform>Run %1 failed. Shrinking was cut short after %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>these wishes seem to allow only %n different puzzle(s)</source>
        <translation>
            <numerusform>these wishes seem to allow only %n different puzzle</numerusform>
            <numerusform>these wishes seem to allow only %n different puzzles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::mayan::ExamWords</name>
    <message numerus="yes">
        <source>The board is not cleared: it still has %n block(s).</source>
        <translation>
            <numerusform>The board is not cleared: it still has %n block.</numerusform>
            <numerusform>The board is not cleared: it still has %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These moves clear the board, but it can be done in %n move(s).</source>
        <translation>
            <numerusform>These moves clear the board, but it can be done in %n move.</numerusform>
            <numerusform>These moves clear the board, but it can be done in %n moves.</numerusform>
        </translation>
    </message>
</context>
</TS>
