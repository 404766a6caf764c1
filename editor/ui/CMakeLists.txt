weaver_library(weaver_editor_ui MOC PCH widgets
    SOURCES
        CommandPalette.cpp FirstScreen.cpp LevelTabs.cpp MainWindow.cpp ResizeDialog.cpp StartDialog.cpp
        TestPlayWindow.cpp VerdictBadge.cpp Workspace.cpp
        actions/EditActions.cpp actions/FileActions.cpp actions/PlayActions.cpp actions/Shell.cpp
        actions/ToolActions.cpp actions/ViewActions.cpp
        canvas/ArcsOverlay.cpp canvas/CameraOverlay.cpp canvas/Canvas.cpp canvas/CanvasOverlay.cpp
        canvas/CanvasPainting.cpp canvas/GestureOverlay.cpp canvas/GridOverlay.cpp canvas/LinksOverlay.cpp canvas/Overview.cpp
        canvas/PiecesOverlay.cpp canvas/PlayheadOverlay.cpp canvas/ReachOverlay.cpp canvas/SelectionOverlay.cpp
        canvas/ShrinesOverlay.cpp canvas/SlackOverlay.cpp canvas/TrailOverlay.cpp
        docks/DockLayout.cpp docks/FieldEditor.cpp docks/InspectorDock.cpp docks/LevelPage.cpp
        docks/ListDock.cpp docks/NumberEdit.cpp docks/OutlineDock.cpp docks/OutlineModel.cpp
        docks/PackDock.cpp docks/PaletteDock.cpp docks/ProblemsDock.cpp docks/ReplaysDock.cpp
        docks/StampButton.cpp
        look/Icons.cpp look/Parts.cpp look/PieceIcons.cpp look/Theme.cpp
        replay/BenchBar.cpp replay/BenchDock.cpp replay/StateView.cpp replay/TimelinePainter.cpp
        replay/TimelineView.cpp replay/Transport.cpp
    PUBLIC weaver_replay weaver_tools weaver_play)
weaver_add_folders(exchange intent patterns)

weaver_program(weaver-editor PCH widgets SOURCES main.cpp PRIVATE weaver_editor_ui)
