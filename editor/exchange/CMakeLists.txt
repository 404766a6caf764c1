weaver_library(weaver_exchange
    SOURCES
        ForeignDiagram.cpp Import.cpp Mapping.cpp PackFolder.cpp ReadSource.cpp Reading.cpp Source.cpp
        ldtk/LdtkLevel.cpp ldtk/LdtkProject.cpp
        mapping/CellPieces.cpp mapping/Choices.cpp mapping/DiagramGuesses.cpp mapping/Links.cpp
        mapping/MapGuesses.cpp mapping/ObjectPieces.cpp mapping/Steps.cpp mapping/Vocabulary.cpp
        tiled/CellData.cpp tiled/Element.cpp tiled/JsonElement.cpp tiled/Objects.cpp tiled/Properties.cpp
        tiled/TiledExport.cpp tiled/TiledMap.cpp tiled/Tilesets.cpp tiled/XmlElement.cpp
    PUBLIC weaver_io
    PRIVATE Qt6::Core ZLIB::ZLIB PkgConfig::zstd)
target_compile_definitions(weaver_exchange PRIVATE ZLIB_CONST)
weaver_add_folders(report)
