#include "game/desktop/RepeatFilter.h"

#include "shared/play/QtKeys.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QKeyEvent>

namespace weaver {

RepeatFilter::RepeatFilter(QObject* parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool RepeatFilter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyRelease)
        m_repeats.noteRelease(keyEventOf(*static_cast<QKeyEvent*>(event)));
    if (event->type() != QEvent::KeyPress)
        return false;
    const QKeyEvent& press = *static_cast<QKeyEvent*>(event);
    const bool chooses =
        press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter || press.key() == Qt::Key_Space;
    const bool once = press.key() == Qt::Key_Escape || press.key() == Qt::Key_F11 ||
                      (chooses && qobject_cast<QAbstractButton*>(watched) != nullptr);
    return once && m_repeats.isRepeat(keyEventOf(press));
}

} // namespace weaver
