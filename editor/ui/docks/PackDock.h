#pragma once

#include "editor/ui/actions/Shell.h"
#include "editor/ui/docks/ListDock.h"
#include "shared/disk/PackFile.h"

namespace weaver {

/// The pack in the current level's folder: its levels in order, each with a picture and its report.
class PackDock : public ListDock {
public:
    PackDock(const Shell& shell, QMenu* playMenu);

private:
    /// What was found of one level's file.
    struct Survey {
        QString title;
        QIcon picture;
        /// None until it has been checked.
        std::optional<CheckReport> report;
        /// The sizes and times of its files when it was read.
        QStringList stamp;
    };

    /// With `finished` false, more findings may come.
    static Line lineOf(const CheckReport& report, bool finished);

    void refresh() override;
    void followFile();
    void reload();
    void survey();
    /// Reads the pack again first, so that a change made elsewhere is not written over.
    void edit(const std::function<void(std::vector<PackLevel>&)>& change);
    void addCurrentLevel();
    void moveCurrentLine(int by);
    void removeCurrentLine();
    void playPack();

    Workspace& m_workspace;
    /// Of the current level, or empty.
    QString m_folder;
    Result<Pack> m_pack;
    std::map<QString, Survey> m_surveys;
    bool m_shown = false;
    Worker m_worker;
};

} // namespace weaver
