#include "shared/format/JsonOutline.h"

#include "shared/core/Text.h"

#include <algorithm>

namespace weaver {
namespace {

constexpr bool isJsonSpace(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

constexpr bool isJsonSign(char letter)
{
    return letter == ',' || letter == ':' || letter == '{' || letter == '}' || letter == '[' || letter == ']';
}

std::string_view unquoted(std::string_view token)
{
    return token.size() >= 2 && token.front() == '"' ? token.substr(1, token.size() - 2) : token;
}

} // namespace

const JsonOutline::Member* JsonOutline::find(std::string_view key) const
{
    const auto found = std::ranges::find_if(
        members, [&](const Member& member) { return equalsIgnoringCase(member.key, key); });
    return found != members.end() ? &*found : nullptr;
}

std::size_t endOfJsonComment(std::string_view text, std::size_t at)
{
    return text[at + 1] == '/' ? std::min(text.find_first_of("\r\n", at), text.size())
                               : std::min(text.find("*/", at + 2), text.size() - 2) + 2;
}

std::size_t skipJsonSpace(std::string_view text, std::size_t at)
{
    while (at < text.size()) {
        if (isJsonSpace(text[at]))
            ++at;
        else if (text[at] == '/' && (text.substr(at, 2) == "//" || text.substr(at, 2) == "/*"))
            at = endOfJsonComment(text, at);
        else
            break;
    }
    return at;
}

std::size_t endOfJsonToken(std::string_view text, std::size_t at)
{
    const char first = text[at++];
    if (first == '"') {
        while (at < text.size() && text[at] != '"')
            at += text[at] == '\\' ? 2 : 1;
        return std::min(at + 1, text.size());
    }
    if (!isJsonSign(first))
        while (at < text.size() && !isJsonSign(text[at]) && !isJsonSpace(text[at]) && text[at] != '/')
            ++at;
    return at;
}

JsonOutline outlineJson(std::string_view text)
{
    JsonOutline outline;
    int depth = 0;
    std::string_view previous = " ";
    std::string_view beforePrevious = " ";
    for (std::size_t at = skipJsonSpace(text, 0); at < text.size();) {
        const std::string_view token = text.substr(at, endOfJsonToken(text, at) - at);
        const char kind = token.front();
        const char last = previous.front();
        if (kind == '}' || kind == ']') {
            const char before = beforePrevious.front();
            if (last == ',' && before != '[' && before != '{')
                outline.trailingCommas.push_back(static_cast<std::size_t>(previous.data() - text.data()));
            if (--depth == 1 && !outline.members.empty())
                outline.members.back().end = at + 1;
        } else if (depth == 1 && last == ':') {
            outline.members.push_back({unquoted(beforePrevious), unquoted(token), at});
        } else if (depth == 2 && (last == '[' || last == ',') && !outline.members.empty()) {
            ++outline.members.back().items;
        }
        if ((kind == '{' || kind == '[') && ++depth > kMostJsonNesting && !outline.tooDeep)
            outline.tooDeep = at;
        outline.valueCount += kind == '{' || kind == '[' || !isJsonSign(kind) ? 1 : 0;
        beforePrevious = previous;
        previous = token;
        at = skipJsonSpace(text, at + token.size());
    }
    return outline;
}

std::vector<JsonOutline::Member> listsNamed(std::string_view text, std::string_view key)
{
    std::vector<JsonOutline::Member> lists;
    // From the list that is being counted, or 0 outside one.
    int depth = 0;
    char last = ' ';
    std::string_view lastText;
    for (std::size_t at = skipJsonSpace(text, 0); at < text.size();) {
        const std::size_t end = endOfJsonToken(text, at);
        const char kind = text[at];
        const bool closes = kind == ']' || kind == '}';
        if (depth > 0) {
            lists.back().items += depth == 1 && !closes && (last == '[' || last == ',') ? 1 : 0;
            depth += static_cast<int>(kind == '[' || kind == '{') - static_cast<int>(closes);
        } else if (kind == '"') {
            lastText = unquoted(text.substr(at, end - at));
        } else if (kind == '[' && last == ':' && equalsIgnoringCase(lastText, key)) {
            lists.push_back({lastText, "[", at});
            depth = 1;
        }
        last = kind;
        at = skipJsonSpace(text, end);
    }
    return lists;
}

} // namespace weaver
