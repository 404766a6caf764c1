#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/look/Icons.h"

#include <QAbstractButton>

class QPushButton;

namespace weaver {

/// How a verdict is shown, wherever it is. With no proof yet, it is "Checking".
struct VerdictLook {
    explicit VerdictLook(const std::optional<Proof>& proof);

    QString word = "Checking";
    QString detail;
    Symbol symbol = Symbol::Clock;
    QColor colour = theme::kDim;
};

/// "Too high by 0.89 tiles", "Stays locked". Empty for the kinds that have no place.
QString captionOf(const Blocker& blocker);

/// Whether the level as it stands can be won. A click watches the route, or shows what is in the way.
/// While there is something to mend, it has a button for that.
class VerdictBadge : public QAbstractButton {
public:
    explicit VerdictBadge(Workspace& workspace);

    QSize sizeHint() const override { return {200, 30}; }

    /// Plays the route, or else the furthest attempt.
    void watch();
    /// Zooms to the blocker, or to the end of the furthest attempt.
    void pointOut();
    /// Searches for mends of the gravest finding.
    void mend();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Proving& proving() const;
    std::optional<MendRequest> mendRequest() const;
    void refresh();

    Workspace& m_workspace;
    QPushButton* m_mend;
    QTimer m_due;
};

} // namespace weaver
