#pragma once

#include "shared/core/Random.h"

#include <string>

namespace weaver::fuzz {

/// Damages text in a way that mostly keeps it well formed, so that the damage gets past the syntax and into
/// the reader: a number becomes an extreme one, a quoted word becomes another, or a line goes or is repeated.
std::string mutated(std::string text, Random& random);

} // namespace weaver::fuzz
