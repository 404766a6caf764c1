#pragma once

// The part of Qt Test that the NO_QT tests use, for a build on a machine that has no Qt.

#include <fmt/core.h>

#include <algorithm>
#include <any>
#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

class QObject {};

namespace QTest {

struct Slot {
    std::string name;
    std::function<void()> call;
};

/// A row of a test's table.
struct Row {
    std::string name;
    std::vector<std::any> cells;

    template <class Value>
    Row& operator<<(Value value)
    {
        cells.emplace_back(std::move(value));
        return *this;
    }
};

void nameColumn(const char* name);
Row& newRow(const char* name);
const std::any& cell(const char* column);

template <class Value>
void addColumn(const char* name)
{
    nameColumn(name);
}

/// Fails the running test.
void fail(std::string_view what, const char* file, int line);

/// Runs the slots as Qt Test does, and returns the program's exit status.
int run(const std::vector<Slot>& all);

/// Equality as QCOMPARE has it: C strings by their text, and floating-point numbers to within rounding.
template <class Actual, class Expected>
bool same(const Actual& actual, const Expected& expected)
{
    if constexpr (std::is_convertible_v<Actual, const char*> &&
                  std::is_convertible_v<Expected, const char*>) {
        return std::string_view{actual} == expected;
    } else if constexpr (std::is_floating_point_v<Actual> && std::is_same_v<Actual, Expected>) {
        const double tolerance = std::is_same_v<Actual, float> ? 1e-5 : 1e-12;
        const double scale =
            std::abs(expected) <= tolerance ? 1 : std::min(std::abs(actual), std::abs(expected));
        return actual == expected || std::abs(actual - expected) <= tolerance * scale;
    } else {
        return actual == expected;
    }
}

template <class Value>
std::string shown(const Value& value)
{
    if constexpr (std::is_arithmetic_v<Value> || std::is_convertible_v<Value, std::string_view>)
        return fmt::format("{}", value);
    else
        return "?";
}

template <class Actual, class Expected>
bool compare(const Actual& actual, const Expected& expected, const char* what, const char* file, int line)
{
    if (same(actual, expected))
        return true;
    fail(fmt::format("{} is {}, not {}", what, shown(actual), shown(expected)), file, line);
    return false;
}

} // namespace QTest

// ListSlots.cmake writes `allSlots` where moc would have written its own code.
#define Q_OBJECT                                                                                             \
public:                                                                                                      \
    std::vector<QTest::Slot> allSlots();                                                                     \
                                                                                                             \
private:
#define slots

#define QVERIFY2(statement, message)                                                                         \
    do {                                                                                                     \
        if (!(statement)) {                                                                                  \
            QTest::fail(message, __FILE__, __LINE__);                                                        \
            return;                                                                                          \
        }                                                                                                    \
    } while (false)
#define QVERIFY(statement) QVERIFY2(statement, #statement)
#define QFAIL(message) QVERIFY2(false, message)
#define QSKIP(message) return fmt::print("SKIP: {}\n", message)
#define QCOMPARE(actual, expected)                                                                           \
    do {                                                                                                     \
        if (!QTest::compare(actual, expected, #actual, __FILE__, __LINE__))                                  \
            return;                                                                                          \
    } while (false)
#define QFETCH(Type, name) Type name = std::any_cast<Type>(QTest::cell(#name))
#define QTEST_APPLESS_MAIN(Test)                                                                             \
    int main()                                                                                               \
    {                                                                                                        \
        Test test;                                                                                           \
        return QTest::run(test.allSlots());                                                                  \
    }
