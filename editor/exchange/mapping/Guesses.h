#pragma once

#include "editor/exchange/Mapping.h"
#include "editor/exchange/Source.h"

namespace weaver::exchange {

/// What a kind becomes if the mapping says nothing of it.
struct Guess {
    Target target;
    /// Why, with no capital or full stop.
    std::string reason;
    /// The name of the kind's own that it rests on. Empty if that is its layer.
    std::string name;
    /// What its pieces begin with.
    std::vector<StatedField> fields;
    /// It is no guess: the map is one that we exported.
    bool certain = false;
    /// Little speaks for it. With no target: the kind may well be ground or a danger after all.
    bool isWeak = false;
    /// It is a ledge that stands in for a ladder.
    bool isLadder = false;
    /// The label, mark or file that sets it apart from other kinds of that name. May be empty.
    std::string detail;
};

/// One for each kind of the level.
std::vector<Guess> guessMap(const SourceLevel& level);
std::vector<Guess> guessDiagram(const SourceLevel& level);

} // namespace weaver::exchange
