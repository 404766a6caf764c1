#include "editor/exchange/Mapping.h"

#include "editor/exchange/Source.h"
#include "shared/core/Text.h"

#include <fmt/core.h>

namespace weaver::exchange {

Result<> Mapping::add(std::string_view setting)
{
    // The name may hold the sign too: in a diagram `=` is a character like any other.
    const std::size_t sign = setting.rfind('=');
    if (sign == std::string_view::npos || sign == 0)
        return fail({fmt::format("{} is not NAME=TYPE; write such as `Coins=shard`", mention(setting))});
    const std::string_view name = setting.substr(0, sign);
    const std::string_view word = withoutBlanks(setting.substr(sign + 1));
    const Target target = typeNamed(word);
    if (!target && !equalsIgnoringCase(word, "skip")) {
        std::vector<std::string_view> choices{"skip"};
        for (const TypeSpec& spec : allTypes())
            choices.push_back(spec.name);
        return fail(
            {fmt::format("{}: no type {}{}", mention(setting), mention(word), suggestChoice(word, choices))});
    }
    if (name == "*" && !target)
        guesses = false;
    else
        names[std::string{name}] = target;
    return {};
}

std::string_view nameOfTarget(Target target)
{
    return target ? specOf(*target).name : "skip";
}

} // namespace weaver::exchange
