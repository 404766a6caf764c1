weaver_library(weaver_session PCH lean PUBLIC weaver_scene)
