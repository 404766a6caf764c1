#include "game/desktop/screens/KeyButton.h"

#include "shared/play/QtKeys.h"

#include <QKeyEvent>

namespace weaver {

KeyButton::KeyButton(Card::KeySlot slot) : m_slot(std::move(slot))
{
    setObjectName("small");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, [this] { setWaiting(!m_waiting); });
}

bool KeyButton::take(PadCommand /*command*/)
{
    const bool wasWaiting = m_waiting;
    setWaiting(false);
    return wasWaiting;
}

void KeyButton::setWaiting(bool waiting)
{
    m_waiting = waiting;
    setText(waiting                 ? QStringLiteral("Press…")
            : m_slot.key().isNone() ? QStringLiteral("–")
                                    : QString::fromStdString(keyLabel(m_slot.key())).replace(u'&', "&&"));
}

bool KeyButton::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        setWaiting(false);
    if (!m_waiting || event->type() != QEvent::KeyPress)
        return QPushButton::event(event);

    const QKeyEvent& press = *static_cast<QKeyEvent*>(event);
    setWaiting(false);
    if (press.key() != Qt::Key_Escape)
        m_slot.bind(press.key() == Qt::Key_Backspace ? Key{} : keyEventOf(press).key);
    return true;
}

} // namespace weaver
