#pragma once

#include "shared/level/Entity.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

// Writes JSON in the order in which it is given, with no float noise, whatever the locale:
//
//     JsonWriter{}.text("name", "Relay").json("at",
//     JsonListWriter{}.number(2).number(0.35).finish()).finish()

namespace weaver {

enum class JsonLayout : std::uint8_t {
    OneLine,
    Lines, ///< One member or item a line. A value of several lines is indented to match.
};

/// A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(std::string_view text);
/// A list of strings, on one line.
std::string jsonTexts(std::span<const std::string> texts);

class JsonListWriter {
public:
    explicit JsonListWriter(JsonLayout layout = JsonLayout::OneLine) : m_layout(layout) {}

    /// `value` is JSON text already.
    JsonListWriter& json(std::string_view value);
    JsonListWriter& text(std::string_view value) { return json(jsonText(value)); }
    JsonListWriter& number(double value);
    /// Keeps the next item on the line of the last.
    JsonListWriter& sameLine();

    std::string finish() const { return enclosed('[', ']'); }

private:
    friend class JsonWriter;

    void separate();
    void append(std::string_view value);
    std::string enclosed(char opening, char closing) const;

    JsonLayout m_layout;
    bool m_sameLine = false;
    std::string m_body;
};

/// Writes an object.
class JsonWriter {
public:
    explicit JsonWriter(JsonLayout layout = JsonLayout::OneLine) : m_members(layout) {}

    /// `value` is JSON text already.
    JsonWriter& json(std::string_view key, std::string_view value);
    JsonWriter& text(std::string_view key, std::string_view value) { return json(key, jsonText(value)); }
    /// To six decimals.
    JsonWriter& number(std::string_view key, double value);
    JsonWriter& whole(std::string_view key, std::int64_t value) { return json(key, std::to_string(value)); }
    JsonWriter& flag(std::string_view key, bool value) { return json(key, value ? "true" : "false"); }
    JsonWriter& unknown(std::span<const UnknownField> fields);
    /// `format` and `version`, with which each file begins.
    JsonWriter& header(std::string_view format, int version);
    /// Keeps the next member on the line of the last.
    JsonWriter& sameLine();

    /// With no line break after it.
    std::string finish() const { return m_members.enclosed('{', '}'); }

private:
    JsonListWriter m_members;
};

} // namespace weaver
