#include "editor/ui/look/Parts.h"

#include <QAction>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>

namespace weaver {

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

QAction* addCommand(QWidget* to, const QString& text, const QKeySequence& shortcut, std::function<void()> run,
                    const QIcon& icon)
{
    auto* action = new QAction{icon, text, to};
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(action->toolTip() + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, to, std::move(run));
    to->addAction(action);
    return action;
}

void showError(QWidget* parent, const QString& what, const Error& error)
{
    QMessageBox box{QMessageBox::Warning, what, QString::fromStdString(error.describe()), QMessageBox::Ok,
                    parent};
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
}

int ask(QWidget* parent, const QString& title, const QString& question, const QStringList& answers,
        int escape)
{
    QMessageBox box{QMessageBox::NoIcon, title, question, QMessageBox::NoButton, parent};
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, QMessageBox::ActionRole);
    box.setDefaultButton(buttons.first());
    box.setEscapeButton(buttons[escape]);
    box.exec();
    const auto chosen = buttons.indexOf(static_cast<QPushButton*>(box.clickedButton()));
    return static_cast<int>(chosen >= 0 ? chosen : escape);
}

bool confirmReplace(QWidget* parent, const QString& inTheWay)
{
    return ask(parent, "Replace?", inTheWay, {"&Cancel", "&Replace"}, 0) == 1;
}

bool confirmDelete(QWidget* parent, const QString& title, const QString& name)
{
    return ask(parent, title, "Delete " + name + "? This cannot be undone.", {"&Cancel", "&Delete"}, 0) == 1;
}

} // namespace weaver
