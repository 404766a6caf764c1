#include "shared/scene/Lettering.h"

#include "shared/core/Text.h"

#include <algorithm>
#include <map>

namespace weaver {
namespace {

constexpr Font kMeasuringFont{Face::Level, 64};
constexpr double kSignWidth = 14;
constexpr std::size_t kMostSignLines = 8;
constexpr std::size_t kMostSignCharacters = 1024;

std::string_view lastCharacter(std::string_view text)
{
    return text.substr(firstCharacters(text, characterCount(text) - 1).size());
}

WrappedText wrapSign(const Typesetter& typesetter, std::string_view text, double width)
{
    WrappedText wrapped = typesetter.wrap(text, kMeasuringFont, width * kMeasuringFont.size);
    if (wrapped.lines.size() > kMostSignLines) {
        wrapped.lines.resize(kMostSignLines);
        std::string& last = wrapped.lines.back();
        last.resize(last.size() - lastCharacter(last).size());
        last += "…";
    }
    wrapped.width /= kMeasuringFont.size;
    return wrapped;
}

/// Wraps as narrowly as takes no more lines, so that no word is left alone on the last.
WrappedText wrapEvenly(const Typesetter& typesetter, std::string_view text)
{
    constexpr double kNarrowest = 7;
    WrappedText even = wrapSign(typesetter, text, kSignWidth);
    while (even.lines.size() > 1 && even.lines.size() < kMostSignLines && even.width > kNarrowest) {
        WrappedText narrower = wrapSign(typesetter, text, even.width - 0.5);
        if (narrower.lines.size() > even.lines.size() || narrower.width >= even.width)
            break;
        even = std::move(narrower);
    }
    return even;
}

} // namespace

std::size_t characterCount(std::string_view text)
{
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

std::string_view firstCharacters(std::string_view text, std::size_t count)
{
    return {text.begin(),
            std::ranges::find_if(text, [&](char byte) { return !continuesCharacter(byte) && count-- == 0; })};
}

WrappedText wrapSignText(const Typesetter& typesetter, std::string_view text)
{
    constexpr std::size_t kMostKept = 512;
    thread_local std::map<const Typesetter*, std::map<std::string, WrappedText, std::less<>>> caches;
    auto& kept = caches[&typesetter];
    text = firstCharacters(text, kMostSignCharacters);
    if (const auto found = kept.find(text); found != kept.end())
        return found->second;
    if (kept.size() == kMostKept)
        kept.clear();
    return kept.emplace(text, wrapEvenly(typesetter, text)).first->second;
}

std::string letterOf(const Typesetter& typesetter, std::string_view name)
{
    std::string whole = typesetter.capitals(firstCharacters(name, 64));
    if (characterCount(whole) <= 2)
        return whole;
    // "gate-b" is GB, so that it differs from "gate-a". All that is not ASCII counts as a letter.
    const std::string_view last = lastCharacter(whole);
    const auto before = static_cast<unsigned char>(whole[whole.size() - last.size() - 1]);
    const bool numbered =
        before < 'A' || (before > 'Z' && before < 0x80) || (last[0] >= '0' && last[0] <= '9');
    return std::string{firstCharacters(whole, 1)}.append(numbered ? last : "");
}

} // namespace weaver
