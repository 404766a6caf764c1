#include "editor/ui/look/PieceIcons.h"

#include "editor/ui/look/Theme.h"
#include "shared/qt/Picture.h"

#include <QPainter>
#include <QPixmapCache>

namespace weaver {
namespace {

/// In a square of 20.
QList<QPointF> dotsOf(PatternKind kind)
{
    // clang-format off
    switch (kind) {
    case PatternKind::Ring: return {{10, 3}, {15, 5}, {17, 10}, {15, 15}, {10, 17}, {5, 15}, {3, 10}, {5, 5}};
    case PatternKind::Grid: return {{4, 4}, {10, 4}, {16, 4}, {4, 10}, {10, 10}, {16, 10}, {4, 16}, {10, 16}, {16, 16}};
    case PatternKind::Line: return {{3, 16}, {7.7, 12}, {12.3, 8}, {17, 4}};
    case PatternKind::Scatter: return {{3, 5}, {11, 2.5}, {17.5, 7}, {9, 10}, {2.5, 14}, {16, 15}, {8.5, 17.5}};
    case PatternKind::Cluster: return {{10, 10}, {6, 8}, {10.5, 5.5}, {14, 9}, {12.5, 13.5}, {7.5, 13.5}};
    case PatternKind::Mirror: break;
    }
    // clang-format on
    return {{6, 5}, {2.5, 10}, {6, 15}, {14, 5}, {17.5, 10}, {14, 15}};
}

QPixmap pictureOf(PatternKind kind, int pixels)
{
    QPixmap picture{pixels, pixels};
    picture.fill(Qt::transparent);
    QPainter painter{&picture};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels / 20.0, pixels / 20.0);
    if (kind == PatternKind::Mirror)
        painter.fillRect(QRectF{9.5, 1, 1, 18}, theme::kDim);
    painter.setPen(Qt::NoPen);
    painter.setBrush(kPatternTint);
    for (const QPointF dot : dotsOf(kind))
        painter.drawEllipse(dot, 1.7, 1.7);
    return picture;
}

template <class Draw>
QIcon cachedIcon(const QString& name, int side, Draw draw)
{
    QIcon icon;
    for (const int pixels : {side, 2 * side}) {
        const QString key = name + '-' + QString::number(pixels);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = draw(pixels);
            QPixmapCache::insert(key, picture);
        }
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace

QIcon iconOf(EntityType type)
{
    return cachedIcon("piece-" + QString::number(static_cast<int>(type)), 32,
                      [type](int pixels) { return QPixmap::fromImage(typePicture(type, pixels)); });
}

QIcon iconOf(PatternKind kind)
{
    return cachedIcon("pattern-" + QString::number(static_cast<int>(kind)), 20,
                      [kind](int pixels) { return pictureOf(kind, pixels); });
}

} // namespace weaver
