// Prints one hash of much random play. `.ci/determinism` compares it across compilers.

#include "shared/core/Text.h"
#include "tests/shared/sim/Fingerprint.h"

#include <cstdio>

int main()
{
    std::puts(weaver::formatHash(weaver::test::takeFingerprint().hash).c_str());
}
