#include "editor/ui/pack/PackSurvey.h"

#include "editor/analysis/Deliver.h"
#include "editor/report/CheckFile.h"
#include "shared/disk/ReplayFile.h"

#include <fmt/core.h>

namespace weaver {
namespace {

/// Changes whenever the level's file or one of its replays does.
std::string stampOf(const std::filesystem::path& level)
{
    std::vector<Warning> skipped;
    std::vector<std::filesystem::path> files = storedReplaysOf(level, &skipped);
    files.push_back(level);
    std::string stamp;
    for (const Warning& warning : skipped)
        stamp += warning.message;
    for (std::error_code ignored; const std::filesystem::path& file : files)
        stamp +=
            fmt::format("{} {} {}/", pathText(file.filename()), std::filesystem::file_size(file, ignored),
                        std::filesystem::last_write_time(file, ignored).time_since_epoch().count());
    return stamp;
}

} // namespace

PackSurvey::PackSurvey(OpenPack& pack) : m_pack(pack)
{
    m_tabsDue.setSingleShot(true);
    m_tabsDue.setInterval(std::chrono::milliseconds{50});
    connect(&m_tabsDue, &QTimer::timeout, this, &PackSurvey::followTabs);
    // A watcher would need a watch for each level and each folder of replays, and still miss a network drive.
    m_diskDue.setSingleShot(true);
    connect(&m_diskDue, &QTimer::timeout, this, &PackSurvey::lookAtDisk);

    connect(&pack, &OpenPack::changed, this, &PackSurvey::followPack);
    connect(&pack.workspace(), &Workspace::added, this, [this](OpenLevel* open) { watch(*open); });
    connect(&pack.workspace(), &Workspace::aboutToRemove, this, [this](OpenLevel* open) {
        for (QObject* part : std::array<QObject*, 4>{&open->analyst(), &open->prover(), &open->file(),
                                                     &open->file().replays()})
            part->disconnect(this);
        if (const auto tab = m_tabs.extract(open); !tab.empty())
            release(*tab.mapped());
        m_edited.erase(open);
        startIdleLanes();
    });
}

void PackSurvey::setPanelShown(bool shown)
{
    if (std::exchange(m_panelShown, shown) != shown)
        restart();
}

void PackSurvey::setOverviewShown(bool shown)
{
    if (std::exchange(m_overviewShown, shown) != shown)
        restart();
}

PackOverview PackSurvey::overview() const
{
    std::vector<std::shared_ptr<const LevelSummary>> summaries;
    summaries.reserve(m_order.size());
    for (const Entry* entry : m_order)
        summaries.push_back(entry->summary);
    return {m_pack.pack(), summaries};
}

bool PackSurvey::isFinished() const
{
    return m_edited.empty() && std::ranges::all_of(m_order, [this](const Entry* entry) {
               return stageOf(*entry) == Stage::Done;
           });
}

void PackSurvey::followPack(std::optional<PackRow> concerned)
{
    for (Entry* entry : std::exchange(m_order, {}))
        entry->indexes.clear();
    for (const PackLevel& level : m_pack.pack().levels) {
        Entry& entry = m_entries[level.path];
        if (!entry.summary)
            entry.summary = std::make_shared<LevelSummary>(LevelSummary{level.path});
        entry.indexes.push_back(m_order.size());
        m_order.push_back(&entry);
    }
    m_due = {};
    emit packChanged(concerned);
    restart();
}

void PackSurvey::watch(OpenLevel& open)
{
    const auto followSoon = [this] {
        if (!m_tabsDue.isActive())
            m_tabsDue.start();
    };
    const auto edited = [this, &open, followSoon] {
        m_edited.insert(&open);
        followSoon();
    };
    connect(&open.analyst(), &Analyst::outdated, this, edited);
    connect(&open.file().replays(), &ReplayShelf::changed, this, edited);
    connect(&open.analyst(), &Analyst::changed, this, followSoon);
    connect(&open.prover(), &BackgroundProver::changed, this, followSoon);
    connect(&open.file(), &DocumentFile::statusChanged, this, followSoon);
    followSoon();
}

void PackSurvey::followTabs()
{
    if (!isWanted())
        return;
    for (const auto& open : m_pack.workspace().levels()) {
        const auto found = m_entries.find(pathInPack(open->file().source()));
        Entry* entry = found != m_entries.end() && !found->second.indexes.empty() ? &found->second : nullptr;
        if (const auto old = m_tabs.find(open.get()); old != m_tabs.end() && old->second != entry)
            release(*m_tabs.extract(old).mapped());
        const bool edited = m_edited.erase(open.get()) > 0;
        if (entry == nullptr || (entry->tab != nullptr && entry->tab != open.get()))
            continue;
        m_tabs[open.get()] = entry;
        const bool isNew = std::exchange(entry->tab, open.get()) == nullptr;
        entry->isAheadOfDisk = open->file().isModified();
        if (edited || (isNew && (entry->isAheadOfDisk || entry->stamp != stampOf(entry->summary->path))))
            forget(*entry);
        // The report of its files stands until the tab that has just opened them has a whole one.
        if (open->isChecked() || !entry->summary->isChecked) {
            entry->summary->check = open->report();
            entry->summary->isChecked = open->isChecked();
        }
        advance(*entry);
    }
    startIdleLanes();
}

void PackSurvey::release(Entry& entry)
{
    entry.tab = nullptr;
    if (std::exchange(entry.isAheadOfDisk, false) || !entry.summary->isChecked || entry.stamp.empty())
        forget(entry);
    advance(entry);
}

void PackSurvey::lookAtDisk()
{
    if (m_pack.document().reload())
        return;
    std::vector<std::pair<Entry*, std::filesystem::path>> levels;
    for (Entry* entry : m_order)
        if (entry->isSketched)
            levels.emplace_back(entry, entry->summary->path);
    m_diskWorker.post([this, levels = std::move(levels)](const std::stop_token& stop) {
        std::vector<std::pair<Entry*, std::string>> stamps;
        for (const auto& [entry, path] : levels)
            if (!stop.stop_requested())
                stamps.emplace_back(entry, stampOf(path));
        deliver(*this, stop, [this, stamps = std::move(stamps)] {
            for (const auto& [entry, stamp] : stamps) {
                if (entry->tab == nullptr && entry->isSketched && entry->stamp != stamp) {
                    forget(*entry);
                    advance(*entry);
                }
            }
            startIdleLanes();
            m_diskDue.start(std::chrono::seconds{1});
        });
    });
}

void PackSurvey::restart()
{
    for (Lane& lane : m_lanes) {
        if (lane.entry != nullptr &&
            (!isWanted() || lane.entry->indexes.empty() || stageOf(*lane.entry) == Stage::Done)) {
            lane.worker.cancel();
            lane.entry = nullptr;
        }
    }
    m_due = {};
    m_diskWorker.cancel();
    m_diskDue.stop();
    if (!isWanted())
        return;
    constexpr unsigned kMostLanes = 5;
    while (m_lanes.size() < std::clamp(std::thread::hardware_concurrency(), 2U, kMostLanes))
        m_lanes.emplace_back();
    m_lanes.front().sketches = true;
    for (const Entry* entry : m_order)
        enqueue(*entry);
    followTabs();
    m_diskDue.start(0);
}

void PackSurvey::forget(Entry& entry)
{
    for (Lane& lane : m_lanes) {
        if (lane.entry == &entry) {
            lane.worker.cancel();
            lane.entry = nullptr;
        }
    }
    // The picture stays until the next is drawn, so that it does not flicker in a drag.
    entry.isSketched = false;
    entry.stamp.clear();
    entry.summary->check = {};
    entry.summary->isChecked = false;
    entry.summary->measures.reset();
}

void PackSurvey::advance(Entry& entry)
{
    enqueue(entry);
    for (const std::size_t index : entry.indexes)
        emit levelChanged(index);
}

PackSurvey::Stage PackSurvey::stageOf(const Entry& entry) const
{
    return !entry.isSketched                             ? Stage::Sketch
           : !entry.summary->isChecked                   ? Stage::Check
           : !entry.summary->measures && m_overviewShown ? Stage::Measure
                                                         : Stage::Done;
}

void PackSurvey::enqueue(const Entry& entry)
{
    // The levels that are open come first, and then every verdict before any measure.
    if (const Stage stage = stageOf(entry); stage != Stage::Done && !entry.indexes.empty())
        m_due[stage == Stage::Sketch ? 0 : 1].emplace(entry.tab != nullptr ? -1 : static_cast<int>(stage),
                                                      entry.indexes.front());
}

void PackSurvey::startIdleLanes()
{
    for (Lane& lane : m_lanes) {
        auto& due = m_due[lane.sketches ? 0 : 1];
        while (isWanted() && lane.entry == nullptr && !due.empty()) {
            Entry& entry = *m_order[due.extract(due.begin()).value().second];
            const Stage stage = stageOf(entry);
            // A tab does its own check, and builds its own World. It is queued again when it has.
            const bool waitsForTab =
                entry.tab != nullptr && (stage == Stage::Check || !entry.tab->analyst().analysis().world ||
                                         m_edited.contains(entry.tab));
            if (stage != Stage::Done && (stage == Stage::Sketch) == lane.sketches && !waitsForTab &&
                std::ranges::count(m_lanes, &entry, &Lane::entry) == 0)
                start(lane, entry);
        }
    }
}

void PackSurvey::start(Lane& lane, Entry& entry)
{
    const Stage stage = stageOf(entry);
    const auto world = entry.tab != nullptr ? entry.tab->analyst().analysis().world : nullptr;
    CheckSources sources;
    if (world && stage == Stage::Measure)
        sources.replays = keptReplaysOf(entry.tab->file().replays());
    lane.entry = &entry;
    lane.worker.post([this, &lane, &entry, stage, world, sources, path = entry.summary->path,
                      check = entry.summary->check](const std::stop_token& stop) mutable {
        const auto finish = [&](std::function<void(LevelSummary&)> store) {
            deliver(*this, stop, [this, &lane, &entry, store = std::move(store)] {
                store(*entry.summary);
                lane.entry = nullptr;
                advance(entry);
                startIdleLanes();
            });
        };
        if (stage == Stage::Sketch) {
            const std::string stamp = world ? "" : stampOf(path);
            finish([&entry, stamp,
                    sketch = world ? sketchLevel(*world) : sketchLevelFile(path)](LevelSummary& level) {
                level.sketch = sketch;
                entry.stamp = stamp;
                entry.isSketched = true;
            });
        } else if (stage == Stage::Check) {
            finish([report = checkLevelFile(path, kStandardEffort, stop).report](LevelSummary& level) {
                level.check = report;
                level.isChecked = true;
            });
        } else {
            sources.stop = stop;
            finish([measures = world ? measureLevel(*world, sources, check.proof.value_or(Proof{}))
                                     : measureLevelFile(path, check, {}, stop)](LevelSummary& level) {
                level.measures = measures;
            });
        }
    });
}

} // namespace weaver
