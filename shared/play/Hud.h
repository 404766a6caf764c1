#pragma once

#include "shared/sim/State.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace weaver {

struct HudFacts {
    QString levelName;
    int hearts = 0;
    /// None in a level that counts no hearts.
    std::optional<int> mostHearts;
    int keys = 0;
    int collectibles = 0;
    Actor active = Actor::Aria;
    Realm realm = Realm::Normal;
    QString hints;

    bool operator==(const HudFacts&) const = default;
};

/// The translucent panel at the upper left. It repaints only when a fact changes.
class Hud : public QWidget {
public:
    explicit Hud(QWidget* parent);

    void setFacts(const HudFacts& facts);
    const HudFacts& facts() const { return m_facts; }
    /// Sizes itself for a play area, so as to be no wider than `mostWidth`.
    void fit(double scale, int mostWidth);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Words {
        QPointF baseline;
        QString text;
        QFont font;
        QRgb colour;
    };

    void arrange();
    /// Returns the width that it takes.
    double addWords(QPointF baseline, const QString& text, const QFont& font, QRgb colour);
    int heartsDrawn() const;

    HudFacts m_facts;
    double m_scale = 1;
    int m_mostWidth = 1280;
    std::vector<Words> m_words;
    QPointF m_firstHeart;
};

} // namespace weaver
