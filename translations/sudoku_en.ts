<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>huisu::sudoku::Words</name>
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
</context>
</TS>
