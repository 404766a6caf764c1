#pragma once

#include "editor/exchange/Source.h"

namespace weaver::exchange {

/// What the properties of a tile, an object or a layer say that it is.
class Clues {
public:
    Clues() = default;
    explicit Clues(const SourceProperties& properties);

    /// Adds what a template, a tile or a class says, but for the properties that are stated here.
    Clues& inherit(const Clues& base);

    SourceMark mark() const;
    /// Sets the kind's mark and adds to its tags. A property that would mark it, but is empty, is a loss.
    void describe(SourceKind& kind, Losses& losses) const;

    /// Makes the empty properties that would mark it as solid do so.
    void countEmptyAsSolid();
    bool hasEmptySolid() const;

    bool operator==(const Clues&) const = default;

private:
    struct Clue {
        /// Of the property.
        std::string name;
        /// None if its value is false.
        SourceMark mark = SourceMark::None;
        /// What it would mark, if its value is empty.
        SourceMark unset = SourceMark::None;
        /// Its value, if that names what the thing is.
        std::string tag;

        bool operator==(const Clue&) const = default;
    };

    void add(const std::string& name, std::string_view value);

    std::vector<Clue> m_clues;
};

/// Adds a tag to the kind, unless it has that name already or has many.
void addTag(SourceKind& kind, std::string_view tag);

} // namespace weaver::exchange
