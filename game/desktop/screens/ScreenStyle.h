#pragma once

#include <QString>

namespace weaver {

/// The style sheet of the cards. A widget picks its part by object name: `card`, `title`, `heading`,
/// `section`, `body`, `notice`, `link` or `small`.
QString screenStyle(double scale);

} // namespace weaver
