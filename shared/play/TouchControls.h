#pragma once

#include "shared/sim/Input.h"

#include <QWidget>

#include <optional>
#include <vector>

namespace weaver {

/// The circles over the play area. It only draws them and says what is where: a child widget would get no
/// touches from a parent that accepts them.
class TouchControls : public QWidget {
public:
    explicit TouchControls(QWidget* parent);

    /// Which of Swap, Act and Mirror do anything in this level. The others get no circle.
    void offer(Input buttons, const QString& actLabel);
    const QString& actLabel() const { return m_actLabel; }

    /// What fingers at these places hold. It lights those circles.
    Input press(const std::vector<QPointF>& fingers);

    /// Empty for a button that has no circle.
    QRectF circleOf(Button button) const;
    QRectF pauseCircle() const;
    /// A centred part of the area whose foot is clear of the circles.
    QRect clearArea() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double radius() const;
    std::optional<Button> buttonAt(QPointF place) const;

    Input m_offered{Button::Swap, Button::Act, Button::Mirror};
    QString m_actLabel;
    Input m_held;
};

} // namespace weaver
