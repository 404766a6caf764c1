weaver_tests(audit_tests NO_QT LINK weaver_check NAMES CheckTest RoomsTest)
