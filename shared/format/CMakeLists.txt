weaver_library(weaver_format PUBLIC weaver_sim PRIVATE nlohmann_json::nlohmann_json)
