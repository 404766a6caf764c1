#pragma once

#include "shared/session/RepeatDetector.h"

#include <QObject>

namespace weaver {

/// Keeps a held Esc, Enter or Space from working one card after another. It watches the whole program.
class RepeatFilter : public QObject {
public:
    explicit RepeatFilter(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    RepeatDetector m_repeats;
};

} // namespace weaver
