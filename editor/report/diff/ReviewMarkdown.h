#pragma once

#include "editor/diff/Review.h"

namespace weaver::exchange {

/// The review as the text of a pull request. `picture` is the path by which it shows its picture, or empty.
std::string formatReview(const Review& review, const std::filesystem::path& picture = {});

} // namespace weaver::exchange
