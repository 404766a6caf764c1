#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/look/Icons.h"

#include <QAbstractButton>

namespace weaver {

/// How a verdict is shown, wherever it is. With no proof yet, it is "Checking".
struct VerdictLook {
    explicit VerdictLook(const std::optional<Proof>& proof);

    QString word = "Checking";
    QString detail;
    Symbol symbol = Symbol::Clock;
    QColor colour = theme::kDim;
};

/// Whether the level as it stands can be won. A click watches the route, or shows what is in the way.
class VerdictBadge : public QAbstractButton {
public:
    explicit VerdictBadge(Workspace& workspace);

    QSize sizeHint() const override { return {200, 30}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const std::optional<Proof>& proof() const;
    void follow();

    Workspace& m_workspace;
    QTimer m_due;
};

} // namespace weaver
