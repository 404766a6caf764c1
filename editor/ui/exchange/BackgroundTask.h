#pragma once

#include "shared/core/Result.h"

#include <QString>

#include <functional>
#include <stop_token>

class QWidget;

namespace weaver {

/// Runs `work` on a thread of its own, and returns at once. If it lasts, a small window says `doing` and
/// offers Cancel. Afterwards, on the interface's thread, `done` is called or the error is shown under the
/// title `failure`. Neither happens if it was cancelled, or if `parent` has gone.
void runInBackground(QWidget* parent, const QString& doing, const QString& failure,
                     std::function<Result<>(const std::stop_token&)> work, std::function<void()> done);

} // namespace weaver
