#include "game/desktop/screens/LevelTile.h"

#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Colours.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace weaver {
namespace {

// In pixels, at scale 1.
constexpr double kTilePadding = 13;
constexpr double kNameSize = 17;
constexpr double kStatusSize = 14;
constexpr double kStatusRow = 26;

/// By Card::Standing.
constexpr std::array kStandingColours{colour::kMuted, colour::kCyan, colour::kGreen, colour::kGold};

/// Breaks the text into lines, and returns their height.
double wrapInto(QTextLayout& layout, double width)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

} // namespace

LevelTile::LevelTile(const Card::Tile& tile)
    : QPushButton(QString::fromStdString(tile.name)), m_standing(tile.standing)
{
    // An ampersand in the name must not become a shortcut.
    setShortcut({});
    setAccessibleDescription(QString::fromStdString(tile.status));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void LevelTile::fit(double scale)
{
    m_scale = scale;
    QTextLayout name{text(), qtFont({Face::Bold, kNameSize * scale})};
    setMinimumHeight(
        qCeil(wrapInto(name, width() - 2 * kTilePadding * scale) + (2 * kTilePadding + kStatusRow) * scale));
}

void LevelTile::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen{QColor{colour::kCyan}, 3} : QPen{Qt::NoPen});
    painter.setBrush(QColor{hasFocus() ? colour::kCardEdge : colour::kWall});
    painter.drawRoundedRect(QRectF{rect()}.adjusted(1.5, 1.5, -1.5, -1.5), 12 * m_scale, 12 * m_scale);

    const double padding = kTilePadding * m_scale;
    const QRectF inside = QRectF{rect()}.adjusted(padding, padding, -padding, -padding);
    QTextLayout name{text(), qtFont({Face::Bold, kNameSize * m_scale})};
    wrapInto(name, inside.width());
    painter.setPen(QColor{colour::kWhite});
    name.draw(&painter, inside.topLeft());

    painter.setFont(qtFont({Face::Plain, kStatusSize * m_scale}));
    painter.setPen(QColor{kStandingColours[static_cast<std::size_t>(m_standing)]});
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom, accessibleDescription());
}

} // namespace weaver
