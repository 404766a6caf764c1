# The benchmark uses it too.
weaver_library(weaver_flawed_levels SOURCES FlawedLevel.cpp Spoilers.cpp PUBLIC weaver_mend weaver_known_levels)

weaver_tests(mend_tests NO_QT LINK weaver_flawed_levels NAMES MendTest)
