weaver_library(weaver_scene BATCH 32 PCH lean PUBLIC weaver_sim PRIVATE box2d::box2d)
