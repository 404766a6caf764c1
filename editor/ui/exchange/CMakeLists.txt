target_sources(weaver_editor_ui PRIVATE
    BackgroundTask.cpp Exports.cpp ImportDialog.cpp ImportPreview.cpp MappingMemory.cpp MappingTable.cpp)
target_link_libraries(weaver_editor_ui PUBLIC weaver_report)
