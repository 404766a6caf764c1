weaver_library(weaver_view
    PCH core
    SOURCES
        ActorLooks.cpp Camera.cpp Colours.cpp CrumbleLook.cpp Debris.cpp DrawList.cpp EchoPieceLooks.cpp
        Effects.cpp GhostLook.cpp GlRenderer.cpp ItemLooks.cpp Lettering.cpp Looks.cpp MechanismLooks.cpp
        MemoryLook.cpp PainterRenderer.cpp Picture.cpp Scene.cpp TerrainLooks.cpp Viewport.cpp
    PUBLIC weaver_qt weaver_sim Qt6::Gui
    PRIVATE Qt6::OpenGL box2d::box2d)
