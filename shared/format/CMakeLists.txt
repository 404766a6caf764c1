weaver_library(weaver_format BATCH 12 PUBLIC weaver_sim PRIVATE nlohmann_json::nlohmann_json)
