#pragma once

#include "shared/scene/EchoLooks.h"

#include <QWidget>

#include <vector>

namespace weaver {

/// The HUD's row for the light: a slot for each ghost that there can be, and the time. It counts in tenths of
/// a second, and repaints only when one of them has changed.
class EchoGauges : public QWidget {
public:
    explicit EchoGauges(QWidget* parent);

    /// `ticks` is how long the level has been played.
    void follow(const World& world, const State& state, Tick ticks);

    /// Oldest first.
    const std::vector<GhostFacts>& ghosts() const { return m_ghosts; }
    /// "1:07.2"
    const QString& time() const { return m_time; }

    void setScale(double scale) { m_scale = scale; }
    /// In less width it leaves out its labels.
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<GhostFacts> m_ghosts;
    QString m_time;
    double m_scale = 1;
};

} // namespace weaver
