weaver_library(weaver_editor_ui BATCH 29 MOC PCH widgets PUBLIC weaver_play weaver_replay weaver_report weaver_tools)
weaver_program(weaver-editor SOURCES main.cpp PRIVATE weaver_editor_ui)
