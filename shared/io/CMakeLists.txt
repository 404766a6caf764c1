weaver_library(weaver_io
    SOURCES
        BugReport.cpp Diagram.cpp DiagramLegend.cpp DiagramRows.cpp DiagramWriter.cpp Encoding.cpp EntityJson.cpp
        Files.cpp Json.cpp JsonHeader.cpp JsonOutline.cpp JsonParser.cpp JsonValue.cpp JsonWriter.cpp
        LevelFile.cpp LevelJson.cpp LevelSchema.cpp Messages.cpp PackFile.cpp ReplayFile.cpp SnapshotJson.cpp
        TrackJson.cpp
        Clipping.cpp EntityFields.cpp IntentJson.cpp PatternJson.cpp
    PUBLIC weaver_sim
    PRIVATE Qt6::Core nlohmann_json::nlohmann_json)
