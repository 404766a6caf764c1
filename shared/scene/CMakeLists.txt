weaver_library(weaver_scene PCH lean PUBLIC weaver_sim PRIVATE box2d::box2d)
