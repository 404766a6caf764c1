#include "shared/core/Text.h"
#include "shared/format/JsonDocument.h"
#include "shared/format/JsonOutline.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace weaver {
namespace {

/// Says in a designer's words what is wrong at `at`, given the parser's own account.
std::string explainSyntax(std::string_view text, std::size_t at, std::string_view account)
{
    const auto says = [&](std::string_view words) {
        return account.substr(0, account.find("; last read")).find(words) != std::string_view::npos;
    };
    if (at >= text.size() || says("missing closing quote"))
        return "the file ends too early: it is cut short, or lacks a closing quote or bracket";
    const std::string_view token = text.substr(at, endOfJsonToken(text, at) - at);
    if (account.ends_with("expected end of input"))
        return fmt::format("{} comes after the end of the outermost object; remove it", mention(token));
    if (says("number overflow"))
        return fmt::format("the number {} is too large", mention(token));
    if (says("control character"))
        return R"(this text holds a line break or a tab; close its quote, or write \n or \t)";
    if (says("invalid string"))
        return R"(this text holds a broken escape or character; write a backslash as \\)";
    if (token.starts_with("<<<<<<<") || token.starts_with("=======") || token.starts_with(">>>>>>>"))
        return "a merge conflict was left here; keep one side and remove the markers";
    if (token.starts_with('\'') || token.starts_with("“") || token.starts_with("‘") || token.starts_with("„"))
        return "text needs straight double quotes (\")";
    if (token.starts_with('#'))
        return "a comment begins with //, not with #";
    if (token.starts_with("\xc2\xa0"))
        return "a no-break space; use a plain one";
    if (says("object separator"))
        return fmt::format("expected `:` before {}", mention(token));
    if (says("object key") && token.front() >= '0' && token.front() <= '9')
        return fmt::format("expected a key, but found {}; a fraction is written with a point",
                           mention(token));
    if (says("object key"))
        return fmt::format("expected a key in double quotes, but found {}", mention(token));
    if (says("parsing object") || says("parsing array"))
        return fmt::format("expected `,` or `{}` before {}", says("parsing object") ? '}' : ']',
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
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return open(JsonKind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonKind::List); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        // The parser's position is the end of what it read. The start of that token is the better place.
        std::size_t at = skipJsonSpace(m_text, m_cursor);
        if (at + 1 < position && at < m_text.size() && (m_text[at] == ',' || m_text[at] == ':'))
            at = skipJsonSpace(m_text, at + 1);
        // In `01` or `1.5.2` the parser takes a number and objects to the rest.
        if (position <= m_cursor && m_document.nodes.back().kind == JsonKind::Number)
            throw JsonRefusal{m_document.nodes.back().offset,
                              "this is not a number; write one such as 7 or 0.5"};
        throw JsonRefusal{at, explainSyntax(m_text, at, error.what())};
    }

private:
    std::uint32_t nextToken()
    {
        std::size_t at = skipJsonSpace(m_text, m_cursor);
        if (at < m_text.size() && (m_text[at] == ',' || m_text[at] == ':'))
            at = skipJsonSpace(m_text, at + 1);
        m_cursor = at < m_text.size() ? endOfJsonToken(m_text, at) : at;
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
    std::size_t m_cursor = 0;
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
