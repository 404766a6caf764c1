#include "editor/ui/look/PieceIcons.h"

#include "shared/qt/Picture.h"

#include <QPixmapCache>

namespace weaver {

QIcon iconOf(EntityType type)
{
    QIcon icon;
    for (const int pixels : {32, 64}) {
        const QString key = QString{"piece-%1-%2"}.arg(static_cast<int>(type)).arg(pixels);
        QPixmap picture;
        if (!QPixmapCache::find(key, &picture)) {
            picture = QPixmap::fromImage(typePicture(type, pixels));
            QPixmapCache::insert(key, picture);
        }
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace weaver
