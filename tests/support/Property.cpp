#include "tests/support/Property.h"

#include <QByteArray>

namespace weaver::test {

void seedProperties()
{
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
}

} // namespace weaver::test
