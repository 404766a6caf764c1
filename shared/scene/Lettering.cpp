#include "shared/scene/Lettering.h"

#include <QGuiApplication>
#include <QTextLayout>

#include <map>
#include <string>

namespace weaver {
namespace {

constexpr int kMeasuringSize = 64;
constexpr double kSignWidth = 14;
constexpr qsizetype kMostSignLines = 8;
constexpr std::size_t kMostSignBytes = 1024;

WrappedText wrap(QString text, double width)
{
    text.replace(u'\n', QChar::LineSeparator);
    QTextLayout layout{text, levelFont(kMeasuringSize)};
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);

    WrappedText wrapped;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        if (wrapped.lines.size() == kMostSignLines) {
            wrapped.lines.back().back() = u'…';
            break;
        }
        line.setLineWidth(width * kMeasuringSize);
        const QString words = text.mid(line.textStart(), line.textLength()).trimmed();
        wrapped.lines.append(words.isEmpty() ? QStringLiteral(" ") : words);
        wrapped.width = std::max(wrapped.width, line.naturalTextWidth() / kMeasuringSize);
    }
    layout.endLayout();
    return wrapped;
}

/// As narrow as takes no more lines, so that no word is left alone on the last.
WrappedText wrapEvenly(const QString& text)
{
    constexpr double kNarrowest = 7;
    WrappedText even = wrap(text, kSignWidth);
    while (even.lines.size() > 1 && even.lines.size() < kMostSignLines && even.width > kNarrowest) {
        WrappedText narrower = wrap(text, even.width - 0.5);
        if (narrower.lines.size() > even.lines.size() || narrower.width >= even.width)
            break;
        even = std::move(narrower);
    }
    return even;
}

} // namespace

QFont levelFont(int pixelSize)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setBold(true);
    // Unhinted text keeps its proportions at every size, so it always fits its board.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

WrappedText wrapSignText(std::string_view text)
{
    constexpr std::size_t kMostKept = 512;
    thread_local std::map<std::string, WrappedText, std::less<>> kept;
    text = text.substr(0, kMostSignBytes);
    if (const auto found = kept.find(text); found != kept.end())
        return found->second;
    if (kept.size() == kMostKept)
        kept.clear();
    return kept.emplace(text, wrapEvenly(QString::fromUtf8(QByteArrayView{text}))).first->second;
}

QString letterOf(std::string_view name)
{
    QString whole = QString::fromUtf8(QByteArrayView{name.substr(0, 64)}).toUpper();
    if (whole.size() <= 2)
        return whole;
    // "gate-b" is GB, so that it differs from "gate-a".
    const QChar beforeLast = whole[whole.size() - 2];
    const bool numbered = !beforeLast.isLetter() || whole.back().isDigit();
    return numbered ? whole.left(1) + whole.back() : whole.left(whole.front().isHighSurrogate() ? 2 : 1);
}

} // namespace weaver
