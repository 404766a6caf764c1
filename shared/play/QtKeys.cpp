#include "shared/play/QtKeys.h"

#include <QKeyEvent>
#include <QKeySequence>

namespace weaver {

static_assert(Key::kEscape == Qt::Key_Escape && Key::kLeft == Qt::Key_Left && Key::kUp == Qt::Key_Up &&
              Key::kRight == Qt::Key_Right && Key::kUnknown == Qt::Key_unknown);

KeyEvent keyEventOf(const QKeyEvent& event)
{
    return {{event.nativeScanCode(), event.key()},
            event.type() == QEvent::KeyPress,
            event.isAutoRepeat(),
            event.timestamp()};
}

std::string keyLabel(Key key)
{
    if (key.symbol >= Qt::Key_Left && key.symbol <= Qt::Key_Down)
        return std::array{"←", "↑", "→", "↓"}[static_cast<std::size_t>(key.symbol - Qt::Key_Left)];
    if (key.symbol == 0 || key.symbol == Key::kUnknown)
        return key.place == 0 ? "" : "Key " + std::to_string(key.place);
    return QKeySequence{key.symbol}.toString(QKeySequence::NativeText).toStdString();
}

} // namespace weaver
