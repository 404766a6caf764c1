#include "tests/fuzz/Mutations.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace weaver::fuzz {
namespace {

constexpr auto kExtremes =
    std::to_array<std::string_view>({"0",           "1",          "-1",
                                     "-0",          "2",          "3",
                                     "7",           "0.5",        "0.001",
                                     "0.0000004",   "0.999999",   "60",
                                     "99",          "180",        "256",
                                     "-16384",      "16383",      "16384",
                                     "32768",       "65536",      "1000000",
                                     "5184000",     "499999999",  "2147483647",
                                     "-2147483648", "4294967295", "9223372036854775807",
                                     "1e18",        "1e308",      "1e-320",
                                     "null",        "true",       "[]",
                                     "{}"});

struct Stretch {
    std::size_t start = 0;
    std::size_t size = 0;
};

std::size_t anywhereIn(std::string_view text, Random& random)
{
    return random.next() % (text.size() + 1);
}

Stretch anyNumber(std::string_view text, Random& random)
{
    constexpr std::string_view kSigns = "-.0123456789";
    const std::size_t digit =
        std::min(text.find_first_of("0123456789", anywhereIn(text, random)), text.size());
    const std::size_t start = text.substr(0, digit).find_last_not_of(kSigns) + 1;
    return {start, std::min(text.find_first_not_of(kSigns, digit), text.size()) - start};
}

/// What lies between one `mark` and the next, which is included.
Stretch anyStretch(std::string_view text, char mark, Random& random)
{
    const std::size_t start = text.substr(0, anywhereIn(text, random)).rfind(mark) + 1;
    const std::size_t end = text.find(mark, start);
    return {start, end == std::string_view::npos ? text.size() - start : end + 1 - start};
}

} // namespace

std::string mutated(std::string text, Random& random)
{
    if (random.oneIn(2)) {
        const Stretch number = anyNumber(text, random);
        return text.replace(number.start, number.size, kExtremes[random.next() % kExtremes.size()]);
    }
    const char mark = std::array{'\n', '\n', '"', ','}[random.next() % 4];
    const Stretch one = anyStretch(text, mark, random);
    const Stretch other = anyStretch(text, mark, random);
    const std::string copy = text.substr(other.start, other.size);
    if (mark == '"')
        return text.replace(one.start, one.size, copy);
    return random.oneIn(2) ? text.erase(one.start, one.size) : text.insert(one.start, copy);
}

} // namespace weaver::fuzz
