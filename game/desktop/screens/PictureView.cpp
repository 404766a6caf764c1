#include "game/desktop/screens/PictureView.h"

#include "shared/qt/PainterRenderer.h"
#include "shared/qt/QtText.h"
#include "shared/qt/QtTypesetter.h"

#include <QPainter>

namespace weaver {

QSizeF sizeOf(const Card::Picture& picture, double scale)
{
    return QSizeF{picture.view.width / picture.view.height, 1} * picture.height * scale;
}

void paintPicture(QPainter& painter, const Card::Picture& picture, QPointF corner, double scale)
{
    DrawList list{qtTypesetter()};
    list.begin(picture.view);
    picture.draw(list);
    const double pixels = picture.height * scale / picture.view.height;
    paint(painter, list, {picture.view.topLeft() - Vec2{corner.x(), corner.y()} / pixels, pixels});
}

PictureView::PictureView(Card::Picture picture) : m_picture(std::move(picture))
{
    setAccessibleName(qtText(m_picture.description));
}

void PictureView::fit(double scale)
{
    m_scale = scale;
    setFixedSize(sizeOf(m_picture, scale).toSize());
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    paintPicture(painter, m_picture, {}, m_scale);
}

} // namespace weaver
