weaver_library(weaver_check PCH small PUBLIC weaver_audit weaver_format)
