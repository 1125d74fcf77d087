<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>huisu::cryptarithm::Words</name>
    <message numerus="yes">
        <source>%1 has %n letter(s), but N is %2</source>
        <translation>
            <numerusform>%1 has %n letter, but N is %2</numerusform>
            <numerusform>%1 has %n letters, but N is %2</numerusform>
        </translation>
    </message>
</context>
</TS>
