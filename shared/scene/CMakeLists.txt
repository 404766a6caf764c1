weaver_library(weaver_scene PUBLIC weaver_sim PRIVATE box2d::box2d)
