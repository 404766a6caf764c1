#include "shared/scene/SignText.h"

#include "shared/core/Text.h"

#include <algorithm>

namespace weaver {
namespace {

/// Whether the first byte of the text, if any, would make a key's name part of a longer word, as in
/// "W-shaped".
bool joinsWord(std::string_view text)
{
    if (text.empty())
        return false;
    const auto byte = static_cast<unsigned char>(text.front());
    const unsigned small = byte | 0x20U;
    // Of UTF-8's leading bytes, these begin the accented letters, Greek and Cyrillic.
    return (small >= 'a' && small <= 'z') || (byte >= '0' && byte <= '9') || byte == '-' || byte == '_' ||
           (byte >= 0xc3 && byte <= 0xd4);
}

bool startsSentence(std::string_view before)
{
    const std::size_t last = before.find_last_not_of(' ');
    return last == std::string_view::npos ||
           std::string_view{".!?\n"}.find(before[last]) != std::string_view::npos;
}

} // namespace

std::string startingASentence(std::string_view name)
{
    return name.starts_with("the ") ? "T" + std::string{name.substr(1)} : std::string{name};
}

std::string signText(const Entity& sign, const ControlNames* names)
{
    const std::string& text = sign.text(Field::Text);
    if (names == nullptr || !sign.flag(Field::NamesKeys))
        return text;
    using enum Control;
    const auto of = [&](Control control) { return std::string_view{names->each[indexOf(control)]}; };
    const std::array<std::pair<std::string_view, std::string_view>, 10> words{{{"Arrows / A D", names->move},
                                                                               {"A D", names->move},
                                                                               {"W", of(Jump)},
                                                                               {"Space", of(Swap)},
                                                                               {"F", of(Act)},
                                                                               {"M", of(Mirror)},
                                                                               {"R", of(Respawn)},
                                                                               {"L", of(Look)},
                                                                               {"H", of(Hint)},
                                                                               {"Esc", names->pause}}};
    std::string said;
    bool inWord = false;
    for (std::string_view rest = text; !rest.empty();) {
        const auto word = std::ranges::find_if(words, [&](const auto& one) {
            return !inWord && rest.starts_with(one.first) && !joinsWord(rest.substr(one.first.size()));
        });
        if (word == words.end()) {
            const std::size_t length = characterLength(rest);
            inWord = joinsWord(rest);
            said += rest.substr(0, length);
            rest.remove_prefix(length);
            continue;
        }
        said += startsSentence(said) ? startingASentence(word->second) : std::string{word->second};
        rest.remove_prefix(word->first.size());
    }
    return said;
}

} // namespace weaver
