#include "editor/ui/intent/Controls.h"

#include <QComboBox>
#include <QEvent>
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

} // namespace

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

} // namespace weaver
