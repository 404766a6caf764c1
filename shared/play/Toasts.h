#pragma once

#include "shared/sim/Events.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace weaver {

/// Brief messages, stacked at the bottom centre. They age by ticks, so a pause keeps them.
class Toasts : public QWidget {
public:
    explicit Toasts(QWidget* parent);

    /// One that has an event as its `topic` replaces the last of that topic.
    void post(const QString& text, std::optional<EventKind> topic = std::nullopt);
    void advance();
    void clear();

    /// Oldest first.
    QStringList texts() const;
    /// Keeps to the bottom centre of this part of its parent.
    void fit(double scale, const QRect& area);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Toast {
        QString text;
        std::optional<EventKind> topic;
        Tick ticksLeft;
    };

    QSize sizeOf(const Toast& toast) const;
    void arrange();

    std::vector<Toast> m_toasts;
    double m_scale = 1;
    QRect m_area;
};

} // namespace weaver
