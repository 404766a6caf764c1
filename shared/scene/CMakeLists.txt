weaver_library(weaver_scene PCH core PUBLIC weaver_sim Qt6::Gui PRIVATE box2d::box2d)
