weaver_library(weaver_format BATCH 18 PCH lean PUBLIC weaver_sim PRIVATE nlohmann_json::nlohmann_json)
