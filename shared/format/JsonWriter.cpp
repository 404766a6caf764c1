#include "shared/format/JsonWriter.h"

#include "shared/core/Text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace weaver {

std::string jsonText(std::string_view text)
{
    // Nearly all text is ids and keys, which need no escapes.
    const auto isPlain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, isPlain))
        return std::string{'"'}.append(text) + '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonTexts(std::span<const std::string> texts)
{
    JsonListWriter list;
    for (const std::string& text : texts)
        list.text(text);
    return list.finish();
}

JsonListWriter& JsonListWriter::json(std::string_view value)
{
    separate();
    append(value);
    return *this;
}

JsonListWriter& JsonListWriter::number(double value)
{
    return json(formatNumber(value));
}

JsonListWriter& JsonListWriter::sameLine()
{
    m_sameLine = true;
    return *this;
}

void JsonListWriter::separate()
{
    const bool first = m_body.empty();
    if (m_layout == JsonLayout::Lines && (first || !m_sameLine))
        m_body += first ? "\n  " : ",\n  ";
    else if (!first)
        m_body += ", ";
    m_sameLine = false;
}

void JsonListWriter::append(std::string_view value)
{
    for (std::size_t end = value.find('\n'); end != std::string_view::npos; end = value.find('\n')) {
        m_body.append(value.substr(0, end)).append("\n  ");
        value.remove_prefix(end + 1);
    }
    m_body += value;
}

std::string JsonListWriter::enclosed(char opening, char closing) const
{
    std::string whole;
    whole.reserve(m_body.size() + 4);
    whole += opening;
    whole += m_body;
    if (m_layout == JsonLayout::Lines && !m_body.empty())
        whole += '\n';
    whole += closing;
    return whole;
}

JsonWriter& JsonWriter::json(std::string_view key, std::string_view value)
{
    m_members.separate();
    m_members.m_body.append(jsonText(key)).append(": ");
    m_members.append(value);
    return *this;
}

JsonWriter& JsonWriter::number(std::string_view key, double value)
{
    return json(key, formatNumber(value));
}

JsonWriter& JsonWriter::unknown(std::span<const UnknownField> fields)
{
    for (const UnknownField& field : fields)
        json(field.name, field.json);
    return *this;
}

JsonWriter& JsonWriter::header(std::string_view format, int version)
{
    return text("format", format).sameLine().whole("version", version);
}

JsonWriter& JsonWriter::sameLine()
{
    m_members.sameLine();
    return *this;
}

} // namespace weaver
