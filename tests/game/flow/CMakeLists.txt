weaver_tests(game_tests NO_QT LINK weaver_flow NAMES KeptRunsTest MenusTest ProgressTest TwoGamesTest)
