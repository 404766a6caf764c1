#include "editor/ui/look/Parts.h"

#include <QAction>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace weaver {
namespace {

class WheelFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
};

QBoxLayout* filled(QBoxLayout* box, std::initializer_list<LayoutItem> items)
{
    for (const auto& [content, stretch] : items) {
        if (auto* widget = qobject_cast<QWidget*>(content))
            box->addWidget(widget, stretch);
        else
            box->addLayout(qobject_cast<QLayout*>(content), stretch);
    }
    return box;
}

} // namespace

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

QToolButton* iconButton(const QIcon& icon, const QString& text, std::function<void()> run)
{
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setIconSize({15, 15});
    button->setText(text);
    button->setToolTip(text);
    button->setObjectName(text);
    QObject::connect(button, &QToolButton::clicked, button, std::move(run));
    return button;
}

QComboBox* makeNarrowCombo(const QString& name)
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    ignoreTheWheel(combo);
    return combo;
}

void ignoreTheWheel(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelFilter{field});
}

QBoxLayout* makeRow(std::initializer_list<LayoutItem> items, QWidget* parent)
{
    return filled(new QHBoxLayout{parent}, items);
}

QBoxLayout* makeColumn(std::initializer_list<LayoutItem> items, QWidget* parent)
{
    return filled(new QVBoxLayout{parent}, items);
}

} // namespace weaver
