#pragma once

#include "editor/analysis/Analyst.h"
#include "editor/diff/Review.h"

namespace weaver {

/// Compares a level with its saved file, off the interface's thread. The differences come at once, and what
/// the searches say follows once the level has been left alone for a moment.
class BackgroundReview : public QObject {
    Q_OBJECT

public:
    /// Null until the first differences are known. Its versions lack their assessments until those are.
    const std::shared_ptr<const Review>& review() const { return m_review; }
    /// Whether `review` is of what was last asked, and whole.
    bool isFinished() const { return m_isFinished; }

    /// The analysis must have its World. With no `savedPath`, the level is new.
    void compare(const QString& savedPath, const Analysis& analysis, const ReplayShelf& shelf);
    /// Ends the work. With `forgets`, the review is dropped too.
    void stop(bool forgets);

signals:
    void changed();

private:
    /// On the thread. It keeps what is known of a file that has not changed.
    const LevelVersion& readSaved(const std::string& path, const std::vector<KeptReplay>& replays);

    std::shared_ptr<const Review> m_review;
    bool m_isFinished = false;
    /// Only the thread uses it.
    LevelVersion m_saved;
    Worker m_worker;
};

} // namespace weaver
