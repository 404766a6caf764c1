weaver_library(weaver_desktop PCH widgets PUBLIC weaver_disk weaver_flow weaver_play)
weaver_program(weaver-shadow SOURCES main.cpp PRIVATE weaver_desktop)
