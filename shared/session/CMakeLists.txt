weaver_library(weaver_session PCH small PUBLIC weaver_scene)
