weaver_tests(proof_tests NO_QT
    LINK weaver_proof weaver_known_levels
    NAMES FineModelTest ImpossibilityTest SoundnessOfEchoesTest SoundnessOfFineModelTest SoundnessOfRoomsTest SoundnessTest)
