#pragma once

#include "shared/core/Result.h"

#include <QBoxLayout>
#include <QIcon>
#include <QKeySequence>

#include <functional>

class QAction;
class QComboBox;
class QLabel;
class QToolButton;

// Small pieces of interface that are the same everywhere.

namespace weaver {

/// A label that never reads a designer's text as markup. `role` is "dim", "heading" or empty.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// Text made safe for a tooltip, and for a menu, tab or button.
QString plainTip(const QString& text);
QString plainCaption(QString text);

/// Adds an action to a menu or a toolbar. Its tooltip names its shortcut.
QAction* addCommand(QWidget* to, const QString& text, const QKeySequence& shortcut, std::function<void()> run,
                    const QIcon& icon = {});

/// Says what failed, and the error's place and cause.
void showError(QWidget* parent, const QString& what, const Error& error);

/// Returns the index of the chosen answer. The first is the default, and Esc gives `escape`.
int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
        int escape);

/// Both have Cancel as the default. `inTheWay` is a sentence that says what would be replaced.
bool confirmReplace(QWidget* parent, const QString& inTheWay);
bool confirmDelete(QWidget* parent, const QString& title, const QString& name);

/// A button that shows only its icon, with the text as its tooltip and name.
QToolButton* iconButton(const QIcon& icon, const QString& text, std::function<void()> run);

/// One that a long item does not widen, and that ignores the wheel.
QComboBox* makeNarrowCombo(const QString& name);

/// The wheel then scrolls the panel, and does not change the value of a field that passes under the pointer.
void ignoreTheWheel(QWidget* field);

/// A widget or a layout, and its share of the spare room.
struct LayoutItem {
    QObject* content = nullptr;
    int stretch = 0;
};

/// With a `parent`, the result is that widget's layout.
QBoxLayout* makeRow(std::initializer_list<LayoutItem> items, QWidget* parent = nullptr);
QBoxLayout* makeColumn(std::initializer_list<LayoutItem> items, QWidget* parent = nullptr);

} // namespace weaver
