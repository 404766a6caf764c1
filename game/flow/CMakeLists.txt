weaver_library(weaver_flow PCH widgets PUBLIC weaver_disk weaver_play)
