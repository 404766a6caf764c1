#include "shared/qt/QtTypesetter.h"

#include "shared/qt/QtText.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextLayout>

namespace weaver {
namespace {

class QtTypesetter : public Typesetter {
public:
    TextSize measure(std::string_view text, Font font) const override
    {
        const QFontMetricsF metrics{qtFont(font)};
        return {metrics.horizontalAdvance(qtText(text)), metrics.ascent(), metrics.descent()};
    }

    WrappedText wrap(std::string_view text, Font font, double width) const override
    {
        QTextLayout layout{qtText(text).replace(u'\n', QChar::LineSeparator), qtFont(font)};
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);

        WrappedText wrapped;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            wrapped.lines.push_back(
                layout.text().mid(line.textStart(), line.textLength()).trimmed().toStdString());
            wrapped.width = std::max(wrapped.width, line.naturalTextWidth());
        }
        layout.endLayout();
        return wrapped;
    }

    std::string elided(std::string_view text, Font font, double width) const override
    {
        return QFontMetricsF{qtFont(font)}.elidedText(qtText(text), Qt::ElideRight, width).toStdString();
    }

    std::string capitals(std::string_view text) const override
    {
        return qtText(text).toUpper().toStdString();
    }
};

} // namespace

QFont qtFont(Font font)
{
    QFont made = QGuiApplication::font();
    made.setPixelSize(qRound(font.size));
    made.setBold(font.face != Face::Plain);
    made.setStyleStrategy(QFont::NoSubpixelAntialias);
    // Unhinted text keeps its proportions at every size, so it always fits its board.
    if (font.face == Face::Level)
        made.setHintingPreference(QFont::PreferNoHinting);
    return made;
}

const Typesetter& qtTypesetter()
{
    static const QtTypesetter typesetter;
    return typesetter;
}

} // namespace weaver
