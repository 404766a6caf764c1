weaver_tests(audit_tests NO_QT LINK weaver_diff weaver_known_levels NAMES DiffTest)
