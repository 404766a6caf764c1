#pragma once

#include "game/flow/Card.h"

#include <QWidget>

namespace weaver {

/// The picture's size at that scale.
QSizeF sizeOf(const Card::Picture& picture, double scale);
void paintPicture(QPainter& painter, const Card::Picture& picture, QPointF corner, double scale);

/// Shows a card's picture.
class PictureView : public QWidget {
public:
    explicit PictureView(Card::Picture picture);

    void fit(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Card::Picture m_picture;
    double m_scale = 1;
};

} // namespace weaver
