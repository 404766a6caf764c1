#pragma once

#include <rapidcheck.h>

#include <string>
#include <utility>

namespace weaver::test {

/// Makes RapidCheck use one fixed seed, unless RC_PARAMS in the environment says otherwise.
void seedProperties();

/// Checks a RapidCheck property on 100 seeded cases, and prints the smallest one that fails.
/// Use as `QVERIFY(holds("what must be true", [] { RC_ASSERT(...); }))`.
template <class Property>
[[nodiscard]] bool holds(const std::string& description, Property&& property)
{
    seedProperties();
    return rc::check(description, std::forward<Property>(property));
}

} // namespace weaver::test
