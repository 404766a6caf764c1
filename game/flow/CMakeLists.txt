weaver_library(weaver_flow PCH small PUBLIC weaver_format weaver_session)
