<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
<context>
    <name>huisu::mayan::Words</name>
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
        <source>Colour %1 has only %n block(s), so it can never be cleared.</source>
        <translation>
            <numerusform>Colour %1 has only %n block, so it can never be cleared.</numerusform>
            <numerusform>Colour %1 has only %n blocks, so it can never be cleared.</numerusform>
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
</context>
</TS>
