#pragma once

#include "editor/ui/actions/Shell.h"
#include "editor/ui/docks/ListDock.h"

namespace weaver {

/// The level's replays, each marked passing or failing in the level as it stands.
class ReplaysDock : public ListDock {
public:
    ReplaysDock(const Shell& shell, QMenu* playMenu);

private:
    void refresh() override;
    /// The current line's, or else the first.
    const ShelvedReplay* chosen() const;
    void watch();
    void study();
    void keep(const QString& name, const Replay& replay);
    void remove();

    Workspace& m_workspace;
};

} // namespace weaver
