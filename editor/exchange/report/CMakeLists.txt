weaver_library(weaver_report
    SOURCES
        DesignReport.cpp DesignSections.cpp Markdown.cpp MeasuredSections.cpp Pacing.cpp PackExport.cpp Render.cpp
        Study.cpp
    PUBLIC weaver_audit weaver_exchange weaver_view)
