target_sources(weaver_editor_ui PRIVATE
    ExclusionRows.cpp ItemRows.cpp PatternActions.cpp PatternIcons.cpp PatternPage.cpp PatternsOverlay.cpp)
