#pragma once

#include "editor/analysis/BackgroundProver.h"
#include "editor/mend/Mend.h"

namespace weaver {

/// A mend, with what the canvas draws of it.
struct Proposal {
    /// One piece that it changes. One that is added has no `before`, and one that is removed no `after`.
    struct Outline {
        std::optional<Box> before;
        std::optional<Box> after;
    };

    Mend mend;
    /// A moving platform's is its whole path.
    std::vector<Outline> outlines;
    /// Of its route, in the mended level.
    Trail trail;
};

/// A search for mends of the level as it stands.
struct Mending {
    /// The best first.
    std::vector<Proposal> proposals;
    /// The index of the one whose route is shown.
    std::optional<std::size_t> pointed;
    /// How it ended, in sentences for the designer. None while it runs.
    std::optional<std::string> outcome;
    /// False if it ended because there is nothing to mend.
    bool hasFault = true;
};

/// Searches for mends when it is asked to, off the interface's thread. Any change to the level, its replays
/// or its locks ends the search and drops what it found, so a proposal always fits the level.
class BackgroundMender : public QObject {
    Q_OBJECT

public:
    BackgroundMender(Document& document, const Analyst& analyst, BackgroundProver& prover,
                     const ReplayShelf& shelf);

    /// None unless it has been asked.
    const std::optional<Mending>& mending() const { return m_mending; }

    /// It fills in the request's replays, and the pieces to keep.
    void start(MendRequest request);
    void dismiss();
    void pointAt(std::optional<std::size_t> index);
    /// Makes that proposal's edit as one undo step.
    void apply(std::size_t index);

signals:
    void started();
    void changed();

private:
    std::vector<std::string> lockedIds() const;
    void show(Mending found);

    Document& m_document;
    const Analyst& m_analyst;
    BackgroundProver& m_prover;
    const ReplayShelf& m_shelf;
    std::optional<Mending> m_mending;
    std::vector<std::string> m_kept;
    Worker m_worker;
};

/// What to ask for to cure the gravest of the findings, or else a route that is too tight. None if there is
/// nothing of either.
std::optional<MendRequest> gravestMendRequest(const CheckReport& report, const Proving& proving);

} // namespace weaver
