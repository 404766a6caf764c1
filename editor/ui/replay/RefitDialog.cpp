#include "editor/ui/replay/RefitDialog.h"

#include "editor/model/Paths.h"
#include "editor/proof/Parallel.h"
#include "editor/refit/Refit.h"
#include "editor/replay/RecordedTrail.h"
#include "editor/tools/Words.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/replay/TrailsPreview.h"
#include "shared/core/StableSort.h"
#include "shared/disk/LevelFile.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

namespace weaver {
namespace {

struct SuiteRefit {
    struct Entry {
        ShelvedReplay shelved;
        Refit refit;
    };

    std::shared_ptr<const World> world;
    /// Those that failed come first, and the unchanged last.
    std::vector<Entry> entries;

    std::ptrdiff_t count(RefitResult result) const
    {
        return std::ranges::count(entries, result, [](const Entry& entry) { return entry.refit.result; });
    }
};

void refitEntries(SuiteRefit& suite, const QString& savedPath, const std::stop_token& stop)
{
    std::optional<World> saved;
    if (Result<LoadedLevel> loaded = savedPath.isEmpty() ? fail({}) : loadLevel(toPath(savedPath)))
        saved.emplace(std::move(loaded->level));
    forEachInParallel(suite.entries.size(), stop, [&](std::size_t index) {
        auto& [shelved, refit] = suite.entries[index];
        refit = shelved.replay ? refitReplay(*suite.world, *shelved.replay,
                                             {.before = saved ? &*saved : nullptr, .stop = stop})
                               : Refit{.result = RefitResult::Failed,
                                       .reason = "it cannot be read: " + shelved.error.describe()};
    });
    stableSort(suite.entries, std::greater{},
               [](const SuiteRefit::Entry& entry) { return entry.refit.result; });
}

QString replaysText(std::ptrdiff_t count)
{
    return count == 1 ? "1 replay" : QString::number(count) + " replays";
}

class RefitDialog : public QDialog {
public:
    RefitDialog(const SuiteRefit& suite, QWidget* parent)
        : QDialog(parent), m_suite(suite), m_preview(new TrailsPreview{suite.world})
    {
        setWindowTitle("Refit All");
        resize(1000, 560);
        auto* list = new QListWidget;
        list->setFixedWidth(300);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list->setTextElideMode(Qt::ElideMiddle);
        for (const auto& [shelved, refit] : suite.entries) {
            const bool isLeft = refit.result == RefitResult::Unchanged;
            const QIcon icon =
                refit.result == RefitResult::Failed
                    ? iconOf(Symbol::Cross, theme::kBad)
                    : iconOf(isLeft ? Symbol::Check : Symbol::Restart, isLeft ? theme::kDim : theme::kGood);
            (new QListWidgetItem{icon, shelved.name, list})
                ->setForeground(isLeft ? theme::kDim : theme::kText);
        }
        m_reason->setObjectName("reason");
        m_reason->setWordWrap(true);
        m_reason->setAlignment(Qt::AlignTop);
        m_reason->setMinimumHeight(3 * fontMetrics().lineSpacing());
        connect(list, &QListWidget::currentRowChanged, this, &RefitDialog::showEntry);

        const std::ptrdiff_t refitted = suite.count(RefitResult::Refitted);
        const std::ptrdiff_t failed = suite.count(RefitResult::Failed);
        QLabel* tally = plainLabel(
            QString{"%1 refitted  ·  %2 unchanged"}.arg(refitted).arg(suite.count(RefitResult::Unchanged)) +
                (failed > 0 ? QString{"  ·  %1 cannot be refitted, and will stay as recorded"}.arg(failed)
                            : QString{}),
            "dim");
        tally->setObjectName("tally");
        auto* buttons =
            new QDialogButtonBox{refitted > 0 ? QDialogButtonBox::Cancel : QDialogButtonBox::Close};
        if (refitted > 0)
            buttons->addButton("Refit " + replaysText(refitted), QDialogButtonBox::AcceptRole)
                ->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        makeColumn({{makeRow({{list}, {makeColumn({{m_preview, 1}, {m_reason}}), 1}}), 1},
                    {makeRow({{tally, 1}, {buttons}})}},
                   this);
        list->setCurrentRow(0);
        list->setFocus();
    }

private:
    void showEntry(int row)
    {
        if (row < 0)
            return;
        const auto& [shelved, refit] = m_suite.entries[static_cast<std::size_t>(row)];
        const World& world = *m_suite.world;
        const Replay none;
        const Replay& old = shelved.replay ? *shelved.replay : none;
        m_preview->showTrails(recordedTrail(old, world.rules().actors),
                              world.actors().empty() ? Trail{}
                                                     : trailOf(world, refit.replay ? *refit.replay : old),
                              refit.result != RefitResult::Failed, refit.place);
        m_reason->setText(shelved.name +
                          (refit.result == RefitResult::Unchanged ? " passes, and plays as it was recorded."
                           : refit.replay                         ? ": " + qtText(refit.reason) + '.'
                                          : " cannot be refitted: " + qtText(refit.reason) + '.'));
    }

    const SuiteRefit& m_suite;
    TrailsPreview* m_preview;
    QLabel* m_reason = plainLabel();
};

void offerRefits(const Shell& shell, Document& document, const SuiteRefit& suite)
{
    if (suite.count(RefitResult::Unchanged) == std::ssize(suite.entries)) {
        emit shell.workspace.announced(
            "Every replay passes and plays as it was recorded, so none needs a refit.");
        return;
    }
    const QPointer<Document> alive{&document};
    if (RefitDialog{suite, &shell.window}.exec() != QDialog::Accepted || !alive)
        return;
    ReplayEdit edit;
    for (const auto& [shelved, refit] : suite.entries)
        if (refit.replay)
            edit.swaps.push_back(
                {shelved.name, shelved.replay, std::make_shared<const Replay>(*refit.replay)});
    const QString what = replaysText(std::ssize(edit.swaps));
    document.applyWithReplays("Refit " + what, {}, std::move(edit));
    emit shell.workspace.announced("Refitted " + what + ". Saving the level writes them.");
}

} // namespace

void refitAll(const Shell& shell)
{
    OpenLevel* open = shell.workspace.current();
    open->document().interrupt();
    const auto suite = std::make_shared<SuiteRefit>(SuiteRefit{open->analyst().worldNow()});
    for (const ShelvedReplay& shelved : open->file().replays().all())
        suite->entries.push_back({shelved});
    runInBackground(
        &shell.window, "Refitting the replays", "Not refitted",
        [suite, saved = open->file().source()](const std::stop_token& stop) {
            refitEntries(*suite, saved, stop);
            return Result<>{};
        },
        [shell, suite, document = QPointer{&open->document()}, revision = open->analyst().revision()] {
            // The designer may have gone on meanwhile.
            if (!document || shell.workspace.document() != document)
                emit shell.workspace.announced("Nothing was refitted, since another level is in front now.");
            else if (shell.workspace.current()->analyst().revision() != revision)
                refitAll(shell);
            else
                offerRefits(shell, *document, *suite);
        });
}

} // namespace weaver
