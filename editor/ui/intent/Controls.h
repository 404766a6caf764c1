#pragma once

#include <functional>

class QComboBox;
class QIcon;
class QString;
class QToolButton;
class QWidget;

namespace weaver {

/// A button that shows only its icon, with the text as its tooltip and name.
QToolButton* iconButton(const QIcon& icon, const QString& text, std::function<void()> run);

/// One that a long item does not widen, and that ignores the wheel.
QComboBox* makeNarrowCombo(const QString& name);

/// The wheel then scrolls the panel, and does not change the value of a field that passes under the pointer.
void ignoreTheWheel(QWidget* field);

} // namespace weaver
