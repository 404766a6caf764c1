# Does moc's job for a test that is built without Qt: cmake -DSOURCE=NameTest.cpp -DOUTPUT=NameTest.moc -P ListSlots.cmake

cmake_path(GET SOURCE STEM class)
file(READ ${SOURCE} text)
string(REGEX REPLACE ".*\nprivate slots:" "" text "${text}")
string(REGEX REPLACE "\n(private:|};).*" "" text "${text}")
string(REGEX MATCHALL "\n    void [A-Za-z0-9_]+" slots "${text}")
list(TRANSFORM slots REPLACE "\n    void (.+)" "{\"\\1\", [this] { \\1() }},")
list(JOIN slots "\n" slots)
string(REPLACE "() }" "(); }" slots "${slots}")
file(WRITE ${OUTPUT} "std::vector<QTest::Slot> ${class}::allSlots()\n{\nreturn {\n${slots}\n};\n}\n")
