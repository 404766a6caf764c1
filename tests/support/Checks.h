#pragma once

#include "shared/core/Result.h"

#include <QTest>

#include <string>
#include <string_view>

/// Fails the test, and shows the text, unless it holds `part`.
#define QVERIFY_HAS(text, part)                                                                              \
    do {                                                                                                     \
        const std::string& shownText = (text);                                                               \
        QVERIFY2(shownText.find(part) != std::string::npos, shownText.c_str());                              \
    } while (false)

#ifdef QT_VERSION
/// Lets QCOMPARE show a std::string.
template <>
inline char* QTest::toString(const std::string& text)
{
    return qstrdup(text.c_str());
}
#endif

namespace weaver::test {

/// The text with the first `from` replaced. It must be there.
inline std::string replaced(std::string text, std::string_view from, std::string_view to)
{
    return text.replace(text.find(from), from.size(), to);
}

/// The error as a user sees it, or "no error".
template <class Value>
std::string complaintOf(const Result<Value>& result)
{
    return result ? "no error" : result.error().describe();
}

} // namespace weaver::test
