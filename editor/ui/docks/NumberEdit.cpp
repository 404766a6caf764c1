#include "editor/ui/docks/NumberEdit.h"

#include "editor/tools/Words.h"
#include "shared/core/Text.h"

#include <QKeyEvent>
#include <QStyle>
#include <QToolTip>

namespace weaver {

NumberEdit::NumberEdit(double least, double most, std::function<void(double)> onEntered)
    : m_least(least), m_most(most), m_onEntered(std::move(onEntered))
{
    setPlaceholderText("mixed");
    setMinimumWidth(40);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified())
            enter();
    });
}

void NumberEdit::showValue(std::optional<double> value)
{
    const QString shown = value ? qtText(formatNumber(*value)) : QString{};
    if (shown != text())
        setText(shown);
    markWrong(false);
}

void NumberEdit::keyPressEvent(QKeyEvent* event)
{
    const auto value = typed();
    if (value && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        showValue(std::clamp(*value + (event->key() == Qt::Key_Up ? 1 : -1), m_least, m_most));
        enter();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

std::optional<double> NumberEdit::typed() const
{
    bool isNumber = false;
    const double value = text().replace(',', '.').toDouble(&isNumber);
    return isNumber && value >= m_least && value <= m_most ? std::optional{value} : std::nullopt;
}

void NumberEdit::enter()
{
    setModified(false);
    const auto value = typed();
    markWrong(!value);
    if (value)
        m_onEntered(*value);
    else
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           "Enter a number from " + numberPair(m_least, m_most, " to ") + '.', this);
}

void NumberEdit::markWrong(bool wrong)
{
    if (property("wrong").toBool() == wrong)
        return;
    setProperty("wrong", wrong);
    style()->polish(this);
}

} // namespace weaver
