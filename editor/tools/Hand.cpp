#include "editor/tools/Hand.h"

#include <QScopedValueRollback>

namespace weaver {

Hand::Hand(Document& document)
    : m_onInterrupt(QObject::connect(&document, &Document::interrupted, [this] { cancel(); }))
{
}

Hand::~Hand()
{
    QObject::disconnect(m_onInterrupt);
}

void Hand::begin(std::unique_ptr<Gesture> gesture, const Pointer& pointer)
{
    m_gesture = std::move(gesture);
    move(pointer);
}

void Hand::move(const Pointer& pointer)
{
    // A step of the gesture may lay the window out anew, which moves the level under the pointer.
    if (!m_gesture || m_isMoving)
        return;
    const QScopedValueRollback moving{m_isMoving, true};
    m_gesture->update(pointer);
}

QString Hand::release(const Pointer& pointer)
{
    // It leaves the hand first, because finishing may change the level, which empties the hand.
    if (const auto gesture = std::move(m_gesture)) {
        gesture->update(pointer);
        gesture->finish(pointer);
        return gesture->feedback().notice;
    }
    return {};
}

} // namespace weaver
