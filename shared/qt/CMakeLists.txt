weaver_library(weaver_qt PCH cold PUBLIC weaver_scene Qt6::Gui PRIVATE Qt6::OpenGL)
