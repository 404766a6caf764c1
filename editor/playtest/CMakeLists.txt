weaver_library(weaver_playtest PCH small PUBLIC weaver_format weaver_proof)
