#include "shared/core/Decimal.h"
#include "shared/core/Text.h"
#include "shared/format/JsonDocument.h"
#include "shared/format/JsonOutline.h"
#include "shared/format/JsonWriter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace weaver {
namespace {

std::string aboutStreamed(const JsonDocument& document, const std::string& message)
{
    return document.streamedId.empty()
               ? message
               : fmt::format("{} {}: {}", document.streamedNoun, mention(document.streamedId), message);
}

double parseNumber(std::string_view written)
{
    // The parser has refused what is too large, and what is too small to hold stays 0.
    double number = 0;
    readDecimal(written, number);
    return number;
}

bool spellsA(JsonKind kind, std::string_view text)
{
    if (kind == JsonKind::Flag)
        return text == "true" || text == "false";
    return kind == JsonKind::Number && !text.empty() &&
           text.find_first_not_of("-.0123456789") == std::string_view::npos;
}

} // namespace

JsonKind JsonValue::kind() const
{
    return m_document->nodes[m_index].kind;
}

std::string_view JsonValue::key() const
{
    const std::uint32_t parent = m_document->nodes[m_index].parent;
    const bool isMember = parent != JsonNode::kNone && m_document->nodes[parent].kind == JsonKind::Object;
    return isMember ? m_document->textOf(m_index - 1) : std::string_view{};
}

std::size_t JsonValue::offset() const
{
    return m_document->nodes[m_index].offset;
}

std::string_view JsonValue::written() const
{
    return m_document->text.substr(offset(), endOfJsonToken(m_document->text, offset()) - offset());
}

void JsonValue::require(JsonKind wanted, std::string_view description) const
{
    if (kind() == wanted)
        return;
    const std::string found = kind() == JsonKind::List     ? "a list"
                              : kind() == JsonKind::Object ? "an object"
                                                           : mention(written());
    const char* mend = "";
    if (kind() == JsonKind::Text && spellsA(wanted, text()))
        mend = "; write it without quotes";
    else if (kind() == JsonKind::Number && wanted == JsonKind::Text)
        mend = "; put it in quotes";
    else if (isNull() && !key().empty())
        mend = "; give it a value, or leave it out if it is optional";
    refuse(fmt::format("{} must be {}, not {}{}", name(), description, found, mend));
}

bool JsonValue::flag() const
{
    require(JsonKind::Flag, "true or false");
    return written() == "true";
}

double JsonValue::number(double least, double most) const
{
    require(JsonKind::Number, "a number");
    const double exact = parseNumber(written());
    // Float noise just past a bound is forgiven, but only a number near the bounds is safe to round.
    const double rounded = exact > least - 1 && exact < most + 1 ? tidy(exact) : exact;
    if (rounded < tidy(least) || rounded > tidy(most))
        refuse(fmt::format("{} is {}, outside its limits of {} to {}", name(), mention(written()),
                           formatNumber(least), formatNumber(most)));
    return rounded;
}

int JsonValue::whole(int least, int most) const
{
    require(JsonKind::Number, "a whole number");
    const double value = number(least, most);
    if (value != std::floor(value))
        refuse(fmt::format("{} must be a whole number, not {}", name(), mention(written())));
    return static_cast<int>(value);
}

std::string_view JsonValue::text() const
{
    require(JsonKind::Text, "text");
    return m_document->textOf(m_index);
}

std::size_t JsonValue::choice(std::span<const std::string_view> choices) const
{
    const std::string_view word = text();
    for (std::size_t index = 0; index < choices.size(); ++index)
        if (equalsIgnoringCase(choices[index], word))
            return index;
    refuse(fmt::format("{} cannot be {}{}", name(), mention(word), suggestChoice(word, choices)));
}

std::vector<JsonValue> JsonValue::items() const
{
    std::vector<JsonValue> values;
    forEachItem([&](const JsonValue& item) { values.push_back(item); });
    return values;
}

void JsonValue::forEachItem(const std::function<void(const JsonValue&)>& visit) const
{
    require(JsonKind::List, "a list in [ ]");
    for (std::uint32_t at = m_index + 1; at < m_document->after(m_index); at = m_document->after(at))
        visit({*m_document, at});
}

std::pair<JsonValue, JsonValue> JsonValue::pair(std::string_view form) const
{
    require(JsonKind::List, form);
    const std::vector<JsonValue> both = items();
    if (both.size() != 2)
        refuse(fmt::format("{} must be {}, not a list of {}", name(), form, both.size()));
    return {both[0], both[1]};
}

std::vector<std::string> JsonValue::texts() const
{
    std::vector<std::string> all;
    for (const JsonValue& item : items())
        all.emplace_back(item.text());
    return all;
}

std::vector<JsonValue> JsonValue::members() const
{
    require(JsonKind::Object, "an object in { }");
    std::vector<JsonValue> values;
    values.reserve(std::min(8U, m_document->after(m_index) - m_index));
    for (std::uint32_t at = m_index + 1; at < m_document->after(m_index); at = m_document->after(at + 1))
        values.emplace_back(*m_document, at + 1);
    return values;
}

JsonObject JsonValue::object() const
{
    return JsonObject{*this};
}

std::string JsonValue::json() const
{
    if (!m_document->nodes[m_index].isContainer())
        return kind() == JsonKind::Text ? jsonText(text()) : std::string{written()};
    if (kind() == JsonKind::List) {
        JsonListWriter list;
        forEachItem([&](const JsonValue& item) { list.json(item.json()); });
        return list.finish();
    }
    JsonWriter writer;
    for (const JsonValue& member : members())
        writer.json(member.key(), member.json());
    return writer.finish();
}

std::string JsonValue::name() const
{
    std::string path;
    for (std::uint32_t at = m_index; at != 0 && at != m_document->streamed;) {
        const std::uint32_t parent = m_document->nodes[at].parent;
        if (m_document->nodes[parent].kind == JsonKind::Object)
            path.insert(
                0, fmt::format("{}{}", m_document->textOf(at - 1).substr(0, 80), path.empty() ? "" : "."));
        at = parent;
    }
    const std::uint32_t parent = m_document->nodes[m_index].parent;
    if (parent == JsonNode::kNone)
        return "the file";
    if (m_index == m_document->streamed)
        return fmt::format("this {}", m_document->streamedNoun);
    return (m_document->nodes[parent].kind == JsonKind::List ? "an entry of " : "") + mention(path);
}

void JsonValue::refuse(const std::string& message) const
{
    throw JsonRefusal{offset(), aboutStreamed(*m_document, message)};
}

void JsonValue::warn(std::string_view rule, const std::string& message) const
{
    m_document->notes.push_back({offset(),
                                 {.rule = std::string{rule},
                                  .message = aboutStreamed(*m_document, message),
                                  .entity = std::string{m_document->streamedId}}});
}

JsonObject::JsonObject(JsonValue value) : m_value(value)
{
    const std::vector<JsonValue> members = value.members();
    m_members.reserve(members.size());
    m_absent.reserve(8);
    for (const JsonValue& member : members)
        m_members.push_back({member, member.key()});
}

std::optional<JsonValue> JsonObject::find(std::string_view key)
{
    std::optional<JsonValue> found;
    for (Member& member : m_members) {
        if (member.key.size() != key.size() || !equalsIgnoringCase(member.key, key))
            continue;
        if (found)
            member.value.refuse(fmt::format("the key {} is repeated as {}; keep one", mention(found->key()),
                                            mention(member.key)));
        member.taken = true;
        found = member.value;
    }
    if (!found)
        m_absent.push_back(key);
    return found;
}

JsonValue JsonObject::get(std::string_view key)
{
    if (const auto found = find(key))
        return *found;
    for (const Member& member : m_members)
        if (!member.taken && closestWord(member.key, {&key, 1}))
            member.value.refuse(fmt::format("`{0}` is missing, and there is a field {1}; did you mean `{0}`?",
                                            key, mention(member.key)));
    m_value.refuse(fmt::format("{} has no `{}`; add it", m_value.name(), key));
}

std::vector<UnknownField> JsonObject::keepRest() const
{
    constexpr std::size_t kMostWarned = 10;
    std::vector<UnknownField> rest;
    for (const Member& member : m_members) {
        if (member.taken)
            continue;
        if (rest.size() < kMostWarned)
            member.value.warn("unknown-field",
                              fmt::format("the unknown field {} is kept, but does nothing{}",
                                          member.value.name(), didYouMean(member.key, m_absent)));
        else if (rest.size() == kMostWarned)
            member.value.warn("unknown-field", "more unknown fields follow here; they are kept too");
        rest.push_back({std::string{member.key}, member.value.json()});
    }
    return rest;
}

void JsonObject::refuseRest() const
{
    for (const Member& member : m_members)
        if (!member.taken)
            member.value.refuse(
                fmt::format("no field {}{}", member.value.name(),
                            m_absent.empty() ? "; remove it" : suggestChoice(member.key, m_absent)));
}

} // namespace weaver
