weaver_tests(game_tests NO_QT LINK weaver_flow
    NAMES HintsTest KeptRunsTest MenusTest ProgressTest SettingsTest StorageKeyTest TwoGamesTest)
