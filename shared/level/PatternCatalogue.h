#pragma once

#include "shared/level/Pattern.h"

// Each kind of pattern and each option is described here, once. The reader, the writer, the schema and the
// editor's palette and inspector are made from these rows.

namespace weaver {

constexpr std::size_t kMostPatterns = 10'000;
constexpr std::size_t kMostExclusions = 100;

/// What one number means where an option is a pair.
enum class Shorthand : std::uint8_t { None, Both, FromZero };

/// Describes a member of Pattern that holds one value. The lists (items, exclusions, sources) have no such
/// row.
struct PatternOption {
    /// Its name, kind, limits and help. `spec.field` is unused.
    FieldSpec spec;
    FieldValue (*get)(const Pattern&) = nullptr;
    void (*set)(Pattern&, const FieldValue&) = nullptr;
    bool required = false;
    bool whole = false;
    /// How a message shows a pair: "[x, y]".
    std::string_view form;
    Shorthand shorthand = Shorthand::None;
};

struct PatternSpec {
    PatternKind kind;
    std::string_view name;
    std::string_view label;
    std::string_view help;
    /// In the order in which a file holds them.
    std::vector<PatternOption> options;
    /// It takes a seed, exclusions and a choice of items, and keeps out of solids.
    bool random = false;
};

std::span<const PatternSpec> allPatternKinds();
const PatternSpec& specOf(PatternKind kind);

} // namespace weaver
