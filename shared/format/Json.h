#pragma once

#include "shared/format/Messages.h"
#include "shared/level/Entity.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Strict reading of JSON. A reader says what it expects, and whatever does not fit ends the reading with an
// Error that has its line, column and field:
//
//     Save save;
//     const Result<> read = readJson(text, fileName, {"weaver-save", "saved game"}, [&](JsonObject& root) {
//         save.level = root.get("level").text();
//         if (const auto best = root.find("best"))
//             save.best = best->whole(0, 1000);
//         root.refuseRest();
//     });
//
// Comments and trailing commas are allowed, keys match in any letter case, and a repeated key is refused.

namespace weaver {

struct JsonDocument;
struct JsonOutline;
class JsonObject;

enum class JsonKind : std::uint8_t { Null, Flag, Number, Text, List, Object };

/// Thrown to end the reading with a message about that byte. It never leaves `readJson`.
struct JsonRefusal {
    std::size_t offset = 0;
    std::string message;
};

/// A value of the text that is being read. It, and any text that it gives, is good only inside `readJson`.
/// A function that is asked for what the value is not calls `refuse`.
class JsonValue {
public:
    JsonValue(JsonDocument& document, std::uint32_t index) : m_document(&document), m_index(index) {}

    JsonKind kind() const;
    bool isNull() const { return kind() == JsonKind::Null; }
    /// Its key as it was written, if it is a member of an object.
    std::string_view key() const;
    /// Where it begins in the text, in bytes.
    std::size_t offset() const;

    bool flag() const;
    /// Rounded to the six decimals that files hold. Both bounds are included.
    double number(double least, double most) const;
    int whole(int least, int most) const;
    std::string_view text() const;
    /// The index of its text among `choices`, in any letter case.
    std::size_t choice(std::span<const std::string_view> choices) const;
    std::vector<JsonValue> items() const;
    /// The same, for a list that may hold millions.
    void forEachItem(const std::function<void(const JsonValue&)>& visit) const;
    /// A list of exactly two, which `form` shows in the message: "[width, height]".
    std::pair<JsonValue, JsonValue> pair(std::string_view form) const;
    std::vector<std::string> texts() const;
    /// The values of an object whose keys are data, such as ids. For known keys, use `object`.
    std::vector<JsonValue> members() const;
    JsonObject object() const;
    /// As JSON text on one line, with its numbers as they were written.
    std::string json() const;

    /// The one of `values` whose `nameOf` is its text.
    template <class Value>
    Value named(std::span<const Value> values) const
    {
        std::vector<std::string_view> names;
        for (const Value value : values)
            names.push_back(nameOf(value));
        return values[choice(names)];
    }

    /// How a message calls it: "`rules.hearts`", "an entry of `inputs`".
    std::string name() const;
    /// Ends the reading: `readJson` returns this message, at this value's place.
    [[noreturn]] void refuse(const std::string& message) const;
    /// Adds a warning at this value's place.
    void warn(std::string_view rule, const std::string& message) const;

private:
    void require(JsonKind wanted, std::string_view description) const;
    std::string_view written() const;

    JsonDocument* m_document;
    std::uint32_t m_index;
};

/// An object with known keys. It remembers which were asked for, so that the rest can be told apart.
class JsonObject {
public:
    explicit JsonObject(JsonValue value);

    const JsonValue& value() const { return m_value; }

    /// The key must outlive this object.
    std::optional<JsonValue> find(std::string_view key);
    /// Refuses if it is missing.
    JsonValue get(std::string_view key);

    /// The members that nobody has asked for, to be saved again. The first ten each get a warning.
    std::vector<UnknownField> keepRest() const;
    /// For where they could not be saved again: refuses the first.
    void refuseRest() const;

private:
    struct Member {
        JsonValue value;
        std::string_view key;
        bool taken = false;
    };

    JsonValue m_value;
    std::vector<Member> m_members;
    std::vector<std::string_view> m_absent;
};

/// What a file must say that it is, in `format` and `version`.
struct JsonFormat {
    std::string_view name;
    /// For messages: "level".
    std::string_view noun;
    /// The newest that can be read.
    int version = 1;
};

/// The message for a file that states that version.
std::string fromANewerVersion(const JsonFormat& format, std::string_view version);

/// A list in the outermost object whose items are handed over while they are parsed, and then forgotten.
/// Afterwards it looks empty.
struct JsonStream {
    std::string_view key;
    /// A message about an item begins with this and the item's `id`: "entity".
    std::string_view noun;
    std::size_t mostItems = 0;
    std::function<void(JsonValue)> read;
    /// May throw a JsonRefusal before any parsing, for a limit that the count of items alone does not show.
    std::function<void(std::string_view text, const JsonOutline&)> foresee;
};

/// Parses the text, and calls `read` with its outermost object. A file of another format or a newer version
/// is refused as that, before any other complaint. Warnings are added to `warnings` in the order of the text.
Result<> readJson(std::string_view text, std::string_view fileName, const JsonFormat& format,
                  const std::function<void(JsonObject&)>& read, std::vector<Warning>* warnings = nullptr,
                  const JsonStream& stream = {});

/// The same for another program's JSON, which has no header, and whose outermost value may be of any kind.
Result<> readBareJson(std::string_view text, std::string_view fileName,
                      const std::function<void(const JsonValue&)>& read);

} // namespace weaver
