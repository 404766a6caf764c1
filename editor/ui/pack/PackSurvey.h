#pragma once

#include "editor/report/pack/PackOverview.h"
#include "editor/ui/pack/OpenPack.h"

#include <list>
#include <set>

namespace weaver {

/// Keeps a summary of each level of the open pack up to date, off the interface's thread. A level that is
/// open is taken from its tab, saved or not, and any other from its files. It works only while a view wants
/// it.
class PackSurvey : public QObject {
    Q_OBJECT

public:
    explicit PackSurvey(OpenPack& pack);

    /// The panel wants pictures and checks; the overview wants the measures too.
    void setPanelShown(bool shown);
    void setOverviewShown(bool shown);

    const LevelSummary& summary(std::size_t index) const { return *m_order[index]->summary; }
    PackOverview overview() const;
    /// Whether all that is wanted has been found.
    bool isFinished() const;

signals:
    /// The order has changed, or it is another pack. `concerned` is as for PackDocument::changed.
    void packChanged(std::optional<weaver::PackRow> concerned);
    void levelChanged(std::size_t index);

private:
    enum class Stage : std::uint8_t { Sketch, Check, Measure, Done };

    struct Entry {
        std::shared_ptr<LevelSummary> summary;
        /// Where the pack lists it.
        std::vector<std::size_t> indexes;
        bool isSketched = false;
        /// The sizes and times of its files when it was read.
        std::string stamp;
        OpenLevel* tab = nullptr;
        /// Whether it was last taken from a tab with unsaved edits.
        bool isAheadOfDisk = false;
    };

    /// A thread, and the level that it is working on.
    struct Lane {
        /// One lane only sketches, so that a picture never waits for a search.
        bool sketches = false;
        Entry* entry = nullptr;
        Worker worker;
    };

    bool isWanted() const { return m_panelShown || m_overviewShown; }
    void followPack(std::optional<PackRow> concerned);
    void watch(OpenLevel& open);
    void followTabs();
    void release(Entry& entry);
    void lookAtDisk();
    void restart();
    void forget(Entry& entry);
    /// Tells the views, and queues the level's next stage.
    void advance(Entry& entry);
    Stage stageOf(const Entry& entry) const;
    void enqueue(const Entry& entry);
    void startIdleLanes();
    void start(Lane& lane, Entry& entry);

    OpenPack& m_pack;
    bool m_panelShown = false;
    bool m_overviewShown = false;
    std::map<std::filesystem::path, Entry> m_entries;
    /// In the pack's order.
    std::vector<Entry*> m_order;
    /// The levels that wait for a sketch, and for a search, each as a rank and an index.
    std::array<std::set<std::pair<int, std::size_t>>, 2> m_due;
    std::map<OpenLevel*, Entry*> m_tabs;
    /// The tabs whose level or replays have changed since they were last followed.
    std::set<OpenLevel*> m_edited;
    QTimer m_tabsDue;
    QTimer m_diskDue;
    Worker m_diskWorker;
    std::list<Lane> m_lanes;
};

} // namespace weaver
