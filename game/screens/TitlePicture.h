#pragma once

#include <QWidget>

namespace weaver {

/// Aria and Shadow, as they look in play, at the top of a card.
class TitlePicture : public QWidget {
public:
    /// With `shards`, they stand between some.
    explicit TitlePicture(bool shards);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_shards;
};

} // namespace weaver
