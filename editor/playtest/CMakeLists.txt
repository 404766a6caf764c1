weaver_library(weaver_playtest PCH lean PUBLIC weaver_format weaver_proof)
