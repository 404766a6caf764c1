// Prints hashes of much random play, without the light and with it, and one of many patterns.
// `.ci/determinism` compares them across compilers.

#include "shared/core/Text.h"
#include "tests/shared/sim/Fingerprint.h"

#include <cstdio>

int main()
{
    using namespace weaver;
    std::printf("%s %s %s\n", formatHash(test::takeFingerprint().hash).c_str(),
                formatHash(test::takeEchoFingerprint().hash).c_str(),
                formatHash(test::takePatternFingerprint()).c_str());
}
