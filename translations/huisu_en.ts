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
        <source>Clear the board in exactly %n move(s).</source>
        <translation>
            <numerusform>Clear the board in exactly %n move.</numerusform>
            <numerusform>Clear the board in exactly %n moves.</numerusform>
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
    <message numerus="yes">
        <source>That forces the digits of %n letter(s).</source>
        <translation>
            <numerusform>That forces the digits of %n letter.</numerusform>
            <numerusform>That forces the digits of %n letters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocks need at least %n sideways step(s) to line up.</source>
        <translation>
            <numerusform>The %1 blocks need at least %n sideways step to line up.</numerusform>
            <numerusform>The %1 blocks need at least %n sideways steps to line up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A move takes a colour only one step nearer to lining up, and only %n move(s) are left.</source>
        <translation>
            <numerusform>A move takes a colour only one step nearer to lining up, and only %n move is left.</numerusform>
            <numerusform>A move takes a colour only one step nearer to lining up, and only %n moves are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The colours need %1 sideways steps in all. A move makes two at most, and only %n move(s) are left.</source>
        <translation>
            <numerusform>The colours need %1 sideways steps in all. A move makes two at most, and only %n move is left.</numerusform>
            <numerusform>The colours need %1 sideways steps in all. A move makes two at most, and only %n moves are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The colours need %1 sideways steps in all. Two steps share a move only where they cross each other, so %n move(s) are too few.</source>
        <translation>
            <numerusform>The colours need %1 sideways steps in all. Two steps share a move only where they cross each other, so %n move is too few.</numerusform>
            <numerusform>The colours need %1 sideways steps in all. Two steps share a move only where they cross each other, so %n moves are too few.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board is empty too early: %n more move(s) must be made, and there is nothing to move.</source>
        <translation>
            <numerusform>The board is empty too early: %n more move must be made, and there is nothing to move.</numerusform>
            <numerusform>The board is empty too early: %n more moves must be made, and there is nothing to move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That was the last move, and %n block(s) are still on the board.</source>
        <translation>
            <numerusform>That was the last move, and %n block is still on the board.</numerusform>
            <numerusform>That was the last move, and %n blocks are still on the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 has only %n block(s) left. It takes three to vanish, so the board can never be emptied.</source>
        <translation>
            <numerusform>The %1 has only %n block left. It takes three to vanish, so the board can never be emptied.</numerusform>
            <numerusform>The %1 has only %n blocks left. It takes three to vanish, so the board can never be emptied.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search has had this very board before, also with %n move(s) left. Everything failed from it then, and would fail again.</source>
        <translation>
            <numerusform>The search has had this very board before, also with %n move left. Everything failed from it then, and would fail again.</numerusform>
            <numerusform>The search has had this very board before, also with %n moves left. Everything failed from it then, and would fail again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From there, %n more move(s) can empty the board.</source>
        <translation>
            <numerusform>From there, %n more move can empty the board.</numerusform>
            <numerusform>From there, %n more moves can empty the board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board is empty after exactly %n move(s): a solution.</source>
        <translation>
            <numerusform>The board is empty after exactly %n move: a solution.</numerusform>
            <numerusform>The board is empty after exactly %n moves: a solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only one move was left, and even the best of them leaves %n block(s).</source>
        <translation>
            <numerusform>Only one move was left, and even the best of them leaves %n block.</numerusform>
            <numerusform>Only one move was left, and even the best of them leaves %n blocks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n move(s) that can follow it have all been tried (✕), and all failed.</source>
        <translation>
            <numerusform>The %n move that can follow it has been tried (✕), and failed.</numerusform>
            <numerusform>The %n moves that can follow it have all been tried (✕), and all failed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>solving it in %n move(s)</source>
        <translation>
            <numerusform>solving it in %n move</numerusform>
            <numerusform>solving it in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) vanish in %1 rounds, as falling blocks make new lines.</source>
        <translation>
            <numerusform>%n block vanishes in %1 rounds, as falling blocks make new lines.</numerusform>
            <numerusform>%n blocks vanish in %1 rounds, as falling blocks make new lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) are skipped without being tried.</source>
        <translation>
            <numerusform>%n move is skipped without being tried.</numerusform>
            <numerusform>%n moves are skipped without being tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer has quickly played out the last %n move(s) without showing them, and these do not empty the board. This cannot be checked by eye: switch the technique off to watch it.</source>
        <translation>
            <numerusform>The computer has quickly played out the last %n move without showing them, and these do not empty the board. This cannot be checked by eye: switch the technique off to watch it.</numerusform>
            <numerusform>The computer has quickly played out the last %n moves without showing them, and these do not empty the board. This cannot be checked by eye: switch the technique off to watch it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That forces %n more cell(s) (underlined).</source>
        <translation>
            <numerusform>That forces %n more cell (underlined).</numerusform>
            <numerusform>That forces %n more cells (underlined).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>saves %1 position(s)</source>
        <translation>
            <numerusform>saves %1 position</numerusform>
            <numerusform>saves %1 positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Without “%1”, the search would try %2 more position(s) here.</source>
        <translation>
            <numerusform>Without “%1”, the search would try %2 more position here.</numerusform>
            <numerusform>Without “%1”, the search would try %2 more positions here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The folder also holds %n older test(s), which a judge would run too: %1</source>
        <translation>
            <numerusform>The folder also holds %n older test, which a judge would run too: %1</numerusform>
            <numerusform>The folder also holds %n older tests, which a judge would run too: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After this move, the %n marked block(s) should have vanished.</source>
        <translation>
            <numerusform>After this move, the marked block should have vanished.</numerusform>
            <numerusform>After this move, the %n marked blocks should have vanished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After this move, %n block(s) have vanished that should have stayed.</source>
        <translation>
            <numerusform>After this move, %n block has vanished that should have stayed.</numerusform>
            <numerusform>After this move, %n blocks have vanished that should have stayed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With each digit that is left, their last %n digit(s) would differ.</source>
        <translation>
            <numerusform>With each digit that is left, their last digits would differ.</numerusform>
            <numerusform>With each digit that is left, their last %n digits would differ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But it must fit in the first %n place(s) of %1; the rest is brought down.</source>
        <translation>
            <numerusform>But it must fit in the first place of %1; the rest is brought down.</numerusform>
            <numerusform>But it must fit in the first %n places of %1; the rest is brought down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But %1 has room for only %n digit(s).</source>
        <translation>
            <numerusform>But %1 has room for only %n digit.</numerusform>
            <numerusform>But %1 has room for only %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>But %1 must have %n digit(s).</source>
        <translation>
            <numerusform>But %1 must have %n digit.</numerusform>
            <numerusform>But %1 must have %n digits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>pruned (ruled out early) by “%1”: %2 time(s)</source>
        <translation>
            <numerusform>pruned (ruled out early) by “%1”: %2 time</numerusform>
            <numerusform>pruned (ruled out early) by “%1”: %2 times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Puzzle %1 failed, and was made smaller in %n step(s). One step more, and this failure is gone.</source>
        <translation>
            <numerusform>Puzzle %1 failed, and was made smaller in %n step. One step more, and this failure is gone.</numerusform>
            <numerusform>Puzzle %1 failed, and was made smaller in %n steps. One step more, and this failure is gone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Puzzle %1 failed. Making it smaller was cut short after %n step(s).</source>
        <translation>
            <numerusform>Puzzle %1 failed. Making it smaller was cut short after %n step.</numerusform>
            <numerusform>Puzzle %1 failed. Making it smaller was cut short after %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program answered %n easy puzzle(s) correctly.</source>
        <translation>
            <numerusform>The program answered %n easy puzzle correctly.</numerusform>
            <numerusform>The program answered %n easy puzzles correctly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s) of failure found.</source>
        <translation>
            <numerusform>%n kind of failure found.</numerusform>
            <numerusform>%n kinds of failure found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear the board in at most %n move(s).</source>
        <translation>
            <numerusform>Clear the board in at most %n move.</numerusform>
            <numerusform>Clear the board in at most %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drag a block. You have %n move(s) left.</source>
        <translation>
            <numerusform>Drag a block. You have %n move left.</numerusform>
            <numerusform>Drag a block. You have %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: the board cannot be cleared in at most %n move(s).</source>
        <translation>
            <numerusform>Impossible: the board cannot be cleared in at most %n move.</numerusform>
            <numerusform>Impossible: the board cannot be cleared in at most %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Impossible: the board cannot be cleared in exactly %n move(s).</source>
        <translation>
            <numerusform>Impossible: the board cannot be cleared in exactly %n move.</numerusform>
            <numerusform>Impossible: the board cannot be cleared in exactly %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) line up and vanish.</source>
        <translation>
            <numerusform>%n block lines up and vanishes.</numerusform>
            <numerusform>%n blocks line up and vanish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 has only %n block(s), and it takes three to vanish.</source>
        <translation>
            <numerusform>The %1 has only %n block, and it takes three to vanish.</numerusform>
            <numerusform>The %1 has only %n blocks, and it takes three to vanish.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” would stop here, and save %2 position(s).</source>
        <translation>
            <numerusform>“%1” would stop here, and save %2 position.</numerusform>
            <numerusform>“%1” would stop here, and save %2 positions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your program prints the score of this grid, but %n cell(s) are still blank.</source>
        <translation>
            <numerusform>Your program prints the score of this grid, but %n cell is still blank.</numerusform>
            <numerusform>Your program prints the score of this grid, but %n cells are still blank.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your program calls %1() %2 time(s).</source>
        <translation>
            <numerusform>Your program calls %1() %2 time.</numerusform>
            <numerusform>Your program calls %1() %2 times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 position(s)</source>
        <translation>
            <numerusform>%1 position</numerusform>
            <numerusform>%1 positions</numerusform>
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
