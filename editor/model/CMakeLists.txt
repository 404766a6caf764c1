weaver_library(weaver_model MOC PCH core
    SOURCES
        Document.cpp DocumentFile.cpp DocumentSelection.cpp Edits.cpp Instances.cpp LinkIndex.cpp Paths.cpp
        PlaceIndex.cpp Prefabs.cpp
        Recovery.cpp
        ReplayShelf.cpp Templates.cpp Transaction.cpp Worker.cpp
    PUBLIC weaver_io Qt6::Gui Threads::Threads)
