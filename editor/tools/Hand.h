#pragma once

#include "editor/tools/Gesture.h"

#include <memory>

namespace weaver {

/// Holds the gesture that is under way on one document, and drops it when anything else changes the level.
class Hand {
public:
    explicit Hand(Document& document);
    ~Hand();
    Hand(const Hand&) = delete;
    Hand& operator=(const Hand&) = delete;

    void begin(std::unique_ptr<Gesture> gesture, const Pointer& pointer);
    /// These three do nothing while it is empty.
    void move(const Pointer& pointer);
    /// Returns the gesture's notice.
    QString release(const Pointer& pointer);
    void cancel() { m_gesture.reset(); }

    /// Null while it is empty.
    const Feedback* feedback() const { return m_gesture ? &m_gesture->feedback() : nullptr; }

private:
    std::unique_ptr<Gesture> m_gesture;
    bool m_isMoving = false;
    QMetaObject::Connection m_onInterrupt;
};

} // namespace weaver
