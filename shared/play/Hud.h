#pragma once

#include "shared/play/HudFacts.h"

#include <QWidget>

#include <vector>

namespace weaver {

class EchoGauges;

/// The translucent panel at the upper left. It repaints only when a fact changes.
class Hud : public QWidget {
public:
    explicit Hud(QWidget* parent);

    void setFacts(const HudFacts& facts);
    const HudFacts& facts() const { return m_facts; }
    /// Shown in a level with the light.
    EchoGauges& echoes() const { return *m_echoes; }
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
    /// Lays out the figures in rows under the baseline at `pen`, and moves it to the last. Returns their
    /// width.
    double addFigures(QPointF& pen, double room);
    /// Returns the width that it takes.
    double addWords(QPointF baseline, const QString& text, const QFont& font, QRgb colour);
    int heartsDrawn() const;

    EchoGauges* m_echoes;
    HudFacts m_facts;
    double m_scale = 1;
    int m_mostWidth = 1280;
    std::vector<Words> m_words;
    QPointF m_firstHeart;
};

} // namespace weaver
