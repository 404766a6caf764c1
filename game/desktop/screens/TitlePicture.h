#pragma once

#include "game/flow/Card.h"

#include <QWidget>

namespace weaver {

/// Aria and Shadow, or the light, as they look in play, at the top of a card.
class TitlePicture : public QWidget {
public:
    explicit TitlePicture(Card::Picture theme);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Card::Picture m_theme;
};

} // namespace weaver
