#pragma once

#include "shared/level/Level.h"

#include <utility>

namespace weaver {

/// "on", "2.5", "[3, -1]", "`gold`" or "none". Unlike a message, it never cuts a text short.
std::string valueText(const FieldValue& value);

/// Gathers phrases for the ways in which two versions of one thing differ. Each call adds nothing if its two
/// values are the same.
class ChangeWords {
public:
    void add(std::string phrase) { m_phrases.push_back(std::move(phrase)); }
    /// "speed from 2 to 3", "latch turned on"
    void value(std::string_view name, const FieldValue& before, const FieldValue& after);
    /// "note added: `Mind the gap`", "note removed"
    void prose(std::string_view name, const std::string& before, const std::string& after);
    /// "now uses `key`", "no longer uses `gate`"
    void list(std::string_view verb, std::vector<std::string> before, std::vector<std::string> after);
    /// "moved 2 tiles right", "resized from 2 × 1 to 3 × 1"
    void place(const TileRect& before, const TileRect& after);
    /// All but the id and the comments.
    void entity(const Entity& before, const Entity& after);
    void unknown(const std::vector<UnknownField>& before, const std::vector<UnknownField>& after);
    void comments(const std::vector<Comment>& before, const std::vector<Comment>& after);

    std::vector<std::string> take() { return std::exchange(m_phrases, {}); }

private:
    std::vector<std::string> m_phrases;
};

/// What a piece that was added or removed is like: its place, its size and its stated fields.
std::string traitsText(const Entity& entity);

} // namespace weaver
