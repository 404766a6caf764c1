#pragma once

#include "shared/core/Result.h"
#include "shared/level/Catalogue.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace weaver::exchange {

/// What a name becomes. None drops it.
using Target = std::optional<EntityType>;

/// What the designer says that the names of a source become. The rest is guessed.
struct Mapping {
    /// `*` stands for all that has no other match, but in a diagram it is that character.
    std::map<std::string, Target, std::less<>> names;
    bool guesses = true;

    /// Takes "NAME=TYPE" or "NAME=skip". "*=skip" turns guessing off.
    Result<> add(std::string_view setting);

    bool operator==(const Mapping&) const = default;
};

/// A type's name, or "skip".
std::string_view nameOfTarget(Target target);

} // namespace weaver::exchange
