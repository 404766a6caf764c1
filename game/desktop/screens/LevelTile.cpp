#include "game/desktop/screens/LevelTile.h"

#include "game/desktop/screens/PictureView.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"
#include "shared/scene/Colours.h"

#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace weaver {
namespace {

// In pixels, at scale 1.
constexpr double kTilePadding = 10;
constexpr double kNameSize = 15;
constexpr double kStatusSize = 13;
constexpr double kStatusRow = 20;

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

LevelTile::LevelTile(const Card::Tile& tile) : QPushButton(qtText(tile.name)), m_tile(tile)
{
    // An ampersand in the name must not become a shortcut.
    setShortcut({});
    setAccessibleName(QString{"%1. %2"}.arg(tile.number).arg(text()));
    setAccessibleDescription(
        qtText(tile.medals ? tile.status + ". " + tile.medals->description : tile.status));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

double LevelTile::numberWidth() const
{
    return qtTypesetter().measure(std::to_string(m_tile.number), {Face::Plain, kNameSize * m_scale}).width +
           7 * m_scale;
}

void LevelTile::fit(double scale)
{
    m_scale = scale;
    QTextLayout name{text(), qtFont({Face::Bold, kNameSize * scale})};
    const double nameHeight = wrapInto(name, width() - 2 * kTilePadding * scale - numberWidth());
    setMinimumHeight(qCeil(nameHeight + (2 * kTilePadding + kStatusRow) * scale));
}

void LevelTile::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen{QColor{colour::kCyan}, 3} : QPen{Qt::NoPen});
    painter.setBrush(QColor{hasFocus() ? colour::kCardEdge : colour::kWall});
    painter.drawRoundedRect(QRectF{rect()}.adjusted(1.5, 1.5, -1.5, -1.5), 12 * m_scale, 12 * m_scale);

    const double padding = kTilePadding * m_scale;
    QRectF inside = QRectF{rect()}.adjusted(padding, padding, -padding, -padding);
    painter.setFont(qtFont({Face::Plain, kNameSize * m_scale}));
    painter.setPen(QColor{colour::kMuted});
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, QString::number(m_tile.number));
    QTextLayout name{text(), qtFont({Face::Bold, kNameSize * m_scale})};
    wrapInto(name, inside.width() - numberWidth());
    painter.setPen(QColor{colour::kWhite});
    name.draw(&painter, inside.topLeft() + QPointF{numberWidth(), 0});

    if (m_tile.medals) {
        const QSizeF size = sizeOf(*m_tile.medals, m_scale);
        inside.setRight(inside.right() - size.width());
        paintPicture(painter, *m_tile.medals, inside.bottomRight() - QPointF{0, size.height() - m_scale},
                     m_scale);
    }
    painter.setFont(qtFont({Face::Plain, kStatusSize * m_scale}));
    painter.setPen(QColor{kStandingColours[static_cast<std::size_t>(m_tile.standing)]});
    // The time is at its end, and matters most.
    painter.drawText(
        inside, Qt::AlignLeft | Qt::AlignBottom,
        painter.fontMetrics().elidedText(qtText(m_tile.status), Qt::ElideLeft, qCeil(inside.width())));
}

} // namespace weaver
