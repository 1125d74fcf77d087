<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>huisu::GenerateDialog</name>
    <message numerus="yes">
        <source>%n file(s) in this folder will be replaced.</source>
        <translation>
            <numerusform>%n file in this folder will be replaced.</numerusform>
            <numerusform>%n files in this folder will be replaced.</numerusform>
        </translation>
    </message>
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
</context>
<context>
    <name>huisu::Tr</name>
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
    <message numerus="yes">
        <source>a number of %n digit(s) was expected, not %1.</source>
        <translation>
            <numerusform>a number of %n digit was expected, not %1.</numerusform>
            <numerusform>a number of %n digits was expected, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n letter(s), but N is %2</source>
        <translation>
            <numerusform>%1 has %n letter, but N is %2</numerusform>
            <numerusform>%1 has %n letters, but N is %2</numerusform>
        </translation>
    </message>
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
    <message numerus="yes">
        <source>Dead end: the board is empty with %n move(s) still to make.</source>
        <translation>
            <numerusform>Dead end: the board is empty with %n move still to make.</numerusform>
            <numerusform>Dead end: the board is empty with %n moves still to make.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dead end: the moves are used up, with %n block(s) left.</source>
        <translation>
            <numerusform>Dead end: the moves are used up, with %n block left.</numerusform>
            <numerusform>Dead end: the moves are used up, with %n blocks left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colour %1 has %n block(s) left, so it can never be cleared.</source>
        <translation>
            <numerusform>Cut: colour %1 has %n block left, so it can never be cleared.</numerusform>
            <numerusform>Cut: colour %1 has %n blocks left, so it can never be cleared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colour %1 needs at least %2 sideways moves to reach columns where it can vanish, with %n move(s) left.</source>
        <translation>
            <numerusform>Cut: colour %1 needs at least %2 sideways moves to reach columns where it can vanish, with %n move left.</numerusform>
            <numerusform>Cut: colour %1 needs at least %2 sideways moves to reach columns where it can vanish, with %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, with %n move(s) left.</source>
        <translation>
            <numerusform>Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, with %n move left.</numerusform>
            <numerusform>Cut: colours %1 need at least %2 sideways steps in all, and a move makes only two, with %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with %n move(s) left.</source>
        <translation>
            <numerusform>Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with %n move left.</numerusform>
            <numerusform>Cut: colours %1 need %2 sideways steps, and too few of them can share a move, with %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut: this board has failed before with %n move(s) left.</source>
        <translation>
            <numerusform>Cut: this board has failed before with %n move left.</numerusform>
            <numerusform>Cut: this board has failed before with %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You cleared the board in %n move(s).</source>
        <translation>
            <numerusform>You cleared the board in %n move.</numerusform>
            <numerusform>You cleared the board in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No moves are left, with %n block(s) on the board.</source>
        <translation>
            <numerusform>No moves are left, with %n block on the board.</numerusform>
            <numerusform>No moves are left, with %n blocks on the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag a block to clear the board: %n move(s) left.</source>
        <translation>
            <numerusform>Drag a block to clear the board: %n move left.</numerusform>
            <numerusform>Drag a block to clear the board: %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Yes, in %n more move(s).</source>
        <translation>
            <numerusform>Yes, in %n more move.</numerusform>
            <numerusform>Yes, in %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No: the board cannot be cleared in %n move(s).</source>
        <translation>
            <numerusform>No: the board cannot be cleared in %n move.</numerusform>
            <numerusform>No: the board cannot be cleared in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for a solution of exactly %n move(s).</source>
        <translation>
            <numerusform>Look for a solution of exactly %n move.</numerusform>
            <numerusform>Look for a solution of exactly %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every line of %n move(s) has been tried.</source>
        <translation>
            <numerusform>Every line of %n move has been tried.</numerusform>
            <numerusform>Every line of %n moves has been tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: no line of at most %n move(s) clears the board.</source>
        <translation>
            <numerusform>Impossible: no line of at most %n move clears the board.</numerusform>
            <numerusform>Impossible: no line of at most %n moves clears the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: no line of exactly %n move(s) clears the board.</source>
        <translation>
            <numerusform>Impossible: no line of exactly %n move clears the board.</numerusform>
            <numerusform>Impossible: no line of exactly %n moves clears the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A solution: the board is empty after exactly %n move(s).</source>
        <translation>
            <numerusform>A solution: the board is empty after exactly %n move.</numerusform>
            <numerusform>A solution: the board is empty after exactly %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish in a cascade of %1 rounds</source>
        <translation>
            <numerusform>%n block vanishes in a cascade of %1 rounds</numerusform>
            <numerusform>%n blocks vanish in a cascade of %1 rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish</source>
        <translation>
            <numerusform>%n block vanishes</numerusform>
            <numerusform>%n blocks vanish</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board in exactly %n move(s).</source>
        <translation>
            <numerusform>Clear the board in exactly %n move.</numerusform>
            <numerusform>Clear the board in exactly %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Colour %1 has only %n block(s), so it can never be cleared.</source>
        <translation>
            <numerusform>Colour %1 has only %n block, so it can never be cleared.</numerusform>
            <numerusform>Colour %1 has only %n blocks, so it can never be cleared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill. The best possible score is %1.</source>
        <translation>
            <numerusform>%n cell to fill. The best possible score is %1.</numerusform>
            <numerusform>%n cells to fill. The best possible score is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deductions fill %n more cell(s).</source>
        <translation>
            <numerusform>Deductions fill %n more cell.</numerusform>
            <numerusform>Deductions fill %n more cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start from %n given(s).</source>
        <translation>
            <numerusform>Start from %n given.</numerusform>
            <numerusform>Start from %n givens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this line has %n cell(s), and a grid needs 81</source>
        <translation>
            <numerusform>this line has %n cell, and a grid needs 81</numerusform>
            <numerusform>this line has %n cells, and a grid needs 81</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n cell(s), and needs 9</source>
        <translation>
            <numerusform>this row has %n cell, and needs 9</numerusform>
            <numerusform>this row has %n cells, and needs 9</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the grid that starts here has %n row(s), and needs 9</source>
        <translation>
            <numerusform>the grid that starts here has %n row, and needs 9</numerusform>
            <numerusform>the grid that starts here has %n rows, and needs 9</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) to fill.</source>
        <translation>
            <numerusform>%n cell to fill.</numerusform>
            <numerusform>%n cells to fill.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>huisu::mayan::ColourPicker</name>
    <message numerus="yes">
        <source>Colour %1: %n block(s)</source>
        <translation>
            <numerusform>Colour %1: %n block</numerusform>
            <numerusform>Colour %1: %n blocks</numerusform>
        </translation>
    </message>
</context>
</TS>
