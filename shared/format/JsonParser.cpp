#include "shared/core/Text.h"
#include "shared/format/JsonDocument.h"
#include "shared/format/JsonOutline.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace weaver {
namespace {

/// What JSON's grammar allows at some point of the text.
enum class Expected : std::uint8_t { Value, Key, Colon, CommaOrBrace, CommaOrBracket, End };

/// Says in a designer's words what is wrong with the token at `at`.
std::string explainSyntax(std::string_view text, std::size_t at, Expected expected, bool overflows)
{
    const std::string_view token = at < text.size() ? text.substr(at, endOfJsonToken(text, at) - at) : "";
    const bool isText = token.starts_with('"');
    if (expected == Expected::End && !token.empty())
        return fmt::format("{} comes after the end of the outermost object; remove it", mention(token));
    if (isText && std::ranges::any_of(token, [](unsigned char letter) { return letter < ' '; }))
        return R"(this text holds a line break or a tab; close its quote, or write \n or \t)";
    const bool isBrokenText = isText && !nlohmann::json::accept(token);
    if (token.empty() || (isBrokenText && at + token.size() == text.size()))
        return "the file ends too early: it is cut short, or lacks a closing quote or bracket";
    if (isBrokenText)
        return R"(this text holds a broken escape or character; write a backslash as \\)";
    if (overflows)
        return fmt::format("the number {} is too large", mention(token));
    if (token.starts_with("<<<<<<<") || token.starts_with("=======") || token.starts_with(">>>>>>>"))
        return "a merge conflict was left here; keep one side and remove the markers";
    if (token.starts_with('\'') || token.starts_with("“") || token.starts_with("‘") || token.starts_with("„"))
        return "text needs straight double quotes (\")";
    if (token.starts_with('#'))
        return "a comment begins with //, not with #";
    if (token.starts_with("\xc2\xa0"))
        return "a no-break space; use a plain one";
    if (expected == Expected::Colon)
        return fmt::format("expected `:` before {}", mention(token));
    if (expected == Expected::Key && token.front() >= '0' && token.front() <= '9')
        return fmt::format("expected a key, but found {}; a fraction is written with a point",
                           mention(token));
    if (expected == Expected::Key)
        return fmt::format("expected a key in double quotes, but found {}", mention(token));
    if (expected != Expected::Value)
        return fmt::format("expected `,` or `{}` before {}", expected == Expected::CommaOrBrace ? '}' : ']',
                           mention(token));
    return fmt::format(
        "{} is not a value; write a number such as 0.5, true, false, null, or text in double quotes",
        mention(token));
}

/// Takes nlohmann's events, and follows them through the text to learn where each value begins.
class DocumentBuilder final : public nlohmann::json::json_sax_t {
public:
    DocumentBuilder(JsonDocument& document, std::string_view text, const JsonStream& stream)
        : m_document(document), m_text(text), m_stream(stream)
    {
    }

    bool null() override { return addScalar(JsonKind::Null); }
    bool boolean(bool /*value*/) override { return addScalar(JsonKind::Flag); }
    // A number is read from the text when it is asked for, so that no locale and no conversion touches it.
    bool number_integer(number_integer_t /*value*/) override { return addScalar(JsonKind::Number); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return addScalar(JsonKind::Number); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override
    {
        return addScalar(JsonKind::Number);
    }
    bool string(string_t& value) override { return addScalar(JsonKind::Text, value); }
    bool binary(binary_t& /*value*/) override { return false; }

    bool key(string_t& value) override
    {
        add(JsonKind::Text, value);
        m_afterKey = true;
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonKind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        // In `01`, `1.5.2` or `trueish` the parser takes a value and objects to the rest.
        const char first = m_cursor > 0 ? m_text[m_lastToken] : '"';
        if (position <= m_cursor && (first == '-' || (first >= '0' && first <= '9')))
            throw JsonRefusal{m_lastToken, "this is not a number; write one such as 7 or 0.5"};
        if (position <= m_cursor && first >= 'a' && first <= 'z')
            throw JsonRefusal{m_lastToken, explainSyntax(m_text, m_lastToken, Expected::Value, false)};

        const bool inObject = m_open != JsonNode::kNone && m_document.nodes[m_open].kind == JsonKind::Object;
        std::size_t at = skipJsonSpace(m_text, m_cursor);
        Expected expected = inObject && !m_afterKey ? Expected::Key : Expected::Value;
        if (m_open == JsonNode::kNone)
            expected = m_cursor > 0 ? Expected::End : Expected::Value;
        else if (m_text.substr(at).starts_with(m_afterKey ? ':' : ',') && first != '{' && first != '[')
            at = skipJsonSpace(m_text, at + 1);
        else if (first != '{' && first != '[')
            expected = m_afterKey ? Expected::Colon
                       : inObject ? Expected::CommaOrBrace
                                  : Expected::CommaOrBracket;
        constexpr int kNumberOverflowId = 406;
        throw JsonRefusal{at, explainSyntax(m_text, at, expected, error.id == kNumberOverflowId)};
    }

private:
    std::uint32_t nextToken()
    {
        std::size_t at = skipJsonSpace(m_text, m_cursor);
        if (at < m_text.size() && (m_text[at] == ',' || m_text[at] == ':'))
            at = skipJsonSpace(m_text, at + 1);
        m_cursor = at < m_text.size() ? endOfJsonToken(m_text, at) : at;
        m_lastToken = at;
        m_afterKey = false;
        return static_cast<std::uint32_t>(at);
    }

    std::uint32_t add(JsonKind kind, std::string_view text = {})
    {
        const auto start = static_cast<std::uint32_t>(m_document.strings.size());
        m_document.strings += text;
        m_document.nodes.push_back(
            {nextToken(), m_open, static_cast<std::uint32_t>(m_document.strings.size()), start, kind});
        return static_cast<std::uint32_t>(m_document.nodes.size() - 1);
    }

    bool addScalar(JsonKind kind, std::string_view text = {}) { return finish(add(kind, text)); }

    bool open(JsonKind kind)
    {
        const std::uint32_t index = add(kind);
        if (kind == JsonKind::List && m_open == 0 && m_stream.read && m_streamedList == 0 &&
            equalsIgnoringCase(m_document.textOf(index - 1), m_stream.key))
            m_streamedList = index;
        m_open = index;
        return true;
    }

    bool close()
    {
        nextToken();
        const std::uint32_t index = m_open;
        JsonNode& node = m_document.nodes[index];
        node.end = static_cast<std::uint32_t>(m_document.nodes.size());
        m_open = node.parent;
        if (node.kind == JsonKind::Object)
            refuseRepeatedKeys(index);
        return finish(index);
    }

    bool finish(std::uint32_t index)
    {
        if (m_streamedList == 0 || m_open != m_streamedList)
            return true;
        m_document.streamed = index;
        m_document.streamedId = idOf(index);
        m_stream.read({m_document, index});
        m_document.streamedId = {};
        m_document.streamed = JsonNode::kNone;
        m_document.strings.resize(m_document.nodes[index].textStart);
        m_document.nodes.resize(index);
        return true;
    }

    /// The text of the value's `id`, or nothing.
    std::string_view idOf(std::uint32_t index) const
    {
        if (m_document.nodes[index].kind == JsonKind::Object)
            for (std::uint32_t at = index + 1; at < m_document.after(index); at = m_document.after(at + 1))
                if (equalsIgnoringCase(m_document.textOf(at), "id") &&
                    m_document.nodes[at + 1].kind == JsonKind::Text)
                    return m_document.textOf(at + 1);
        return {};
    }

    void refuseRepeatedKeys(std::uint32_t object)
    {
        m_keys.clear();
        for (std::uint32_t at = object + 1; at < m_document.nodes.size(); at = m_document.after(at + 1))
            m_keys.emplace_back(m_document.textOf(at), at);
        std::ranges::sort(m_keys);
        if (const auto repeat = std::ranges::adjacent_find(m_keys, {}, &Key::first); repeat != m_keys.end())
            throw JsonRefusal{m_document.nodes[std::next(repeat)->second].offset,
                              fmt::format("the key {} is repeated; keep one", mention(repeat->first))};
    }

    using Key = std::pair<std::string_view, std::uint32_t>;

    JsonDocument& m_document;
    std::string_view m_text;
    const JsonStream& m_stream;
    /// Where the last token that was taken begins and ends.
    std::size_t m_lastToken = 0;
    std::size_t m_cursor = 0;
    bool m_afterKey = false;
    std::uint32_t m_open = JsonNode::kNone;
    std::uint32_t m_streamedList = 0;
    std::vector<Key> m_keys;
};

} // namespace

void parseJson(JsonDocument& document, const JsonOutline& outline, const JsonStream& stream)
{
    // nlohmann takes no trailing comma. A space in its place keeps every offset.
    std::string_view text = document.text;
    std::string mended;
    if (!outline.trailingCommas.empty()) {
        mended = text;
        for (const std::size_t comma : outline.trailingCommas)
            mended[comma] = ' ';
        text = mended;
    }
    // It would take a NUL for the end of the file.
    if (const std::size_t nul = text.find('\0'); nul != std::string_view::npos)
        throw JsonRefusal{nul, "a NUL byte: the text is damaged"};

    // Growing by doubling would, for a moment, need three times the room.
    if (!stream.read)
        document.nodes.reserve(outline.valueCount);
    document.streamedNoun = stream.noun;
    DocumentBuilder builder{document, text, stream};
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder, nlohmann::json::input_format_t::json,
                              /*strict=*/true, /*ignore_comments=*/true);
}

} // namespace weaver
