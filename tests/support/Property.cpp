#include "tests/support/Property.h"

#include <cstdlib>

namespace weaver::test {

void seedProperties()
{
#ifdef _WIN32
    if (std::getenv("RC_PARAMS") == nullptr)
        _putenv("RC_PARAMS=seed=1");
#else
    setenv("RC_PARAMS", "seed=1", /*overwrite=*/0);
#endif
}

} // namespace weaver::test
