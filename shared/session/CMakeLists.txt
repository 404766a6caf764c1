weaver_library(weaver_session PCH core PUBLIC weaver_scene)
