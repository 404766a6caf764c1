#pragma once

#include <QWidget>

namespace weaver {

/// Aria and Shadow, or the light, as they look in play, at the top of a card.
class TitlePicture : public QWidget {
public:
    enum class Theme : std::uint8_t { Pair, PairWithShards, Light };

    explicit TitlePicture(Theme theme);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Theme m_theme;
};

} // namespace weaver
