#pragma once

#include "editor/analysis/Analyst.h"

namespace weaver {

namespace playtest {
struct Playtest;
struct Progress;
struct RunSet;
} // namespace playtest

/// The players' runs that are open beside one level. It reads and plays them off the interface's thread.
///
/// After an edit the runs are of an earlier version. It then keeps what they showed there, so that the
/// designer can work with that in view. It moves on to the level as it stands once any run is of that.
class OpenPlaytest : public QObject {
    Q_OBJECT

public:
    explicit OpenPlaytest(const Analyst& analyst);

    /// Files or folders. All that have been added are read afresh.
    void add(const QStringList& paths);
    /// Opens with the runs of the other's result, and plays them in this one's level.
    void shareRunsOf(const OpenPlaytest& other);
    void close();

    bool isOpen() const { return !m_paths.isEmpty(); }
    /// What it is busy with, or nothing.
    const QString& progress() const { return m_progress; }
    /// Null until the first is ready. It stays while the next is worked out.
    const std::shared_ptr<const playtest::Playtest>& result() const { return m_result; }

    /// These two need a result.
    bool isOfEarlierVersion() const;
    const Level& levelAsPlayed() const;

    /// An index of the result's spots.
    std::optional<std::size_t> chosenSpot() const { return m_chosenSpot; }
    void chooseSpot(std::optional<std::size_t> spot);

signals:
    /// It has been opened or closed, or has another result, chosen spot or version of the level.
    void changed();
    void progressed();
    /// On the canvas.
    void spotClicked(std::size_t spot);

private:
    void follow();
    void post(const Worker::Job& job);
    /// On the thread.
    void report(const playtest::Progress& progress, const std::stop_token& stop);

    const Analyst& m_analyst;
    QStringList m_paths;
    QString m_progress;
    /// Null while the files are being read.
    std::shared_ptr<const playtest::RunSet> m_set;
    /// What the last study was begun on.
    std::shared_ptr<const playtest::RunSet> m_studiedSet;
    std::shared_ptr<const World> m_studiedWorld;
    std::shared_ptr<const Level> m_studiedWritten;
    Hash m_hashNow = 0;
    std::shared_ptr<const playtest::Playtest> m_result;
    /// The result's level, if that has patterns.
    std::shared_ptr<const Level> m_written;
    std::optional<std::size_t> m_chosenSpot;
    /// Made when it is first needed, as most levels have no playtest.
    std::optional<Worker> m_worker;
};

} // namespace weaver
