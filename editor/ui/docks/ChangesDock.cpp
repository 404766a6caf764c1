#include "editor/analysis/BackgroundReview.h"
#include "editor/audit/Sentence.h"
#include "editor/report/diff/ReviewMarkdown.h"
#include "editor/report/diff/ReviewPicture.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/docks/ListDock.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QLabel>

namespace weaver {
namespace {

QColor colourOfTrend(Trend trend)
{
    constexpr std::array kByTrend{theme::kDim, theme::kGood, theme::kBad, theme::kText};
    return kByTrend[static_cast<std::size_t>(trend)];
}

/// What the unsaved edits did: the same review as `weaver diff`, against the saved file. It works only while
/// it is in view.
class ChangesDock : public ListDock {
public:
    explicit ChangesDock(const Shell& shell)
        : ListDock("Changes", {}), m_workspace(shell.workspace), m_tabs(shell.tabs)
    {
        auto* grid = new QGridLayout{m_figures};
        grid->setContentsMargins(9, 5, 6, 5);
        grid->setHorizontalSpacing(8);
        grid->setVerticalSpacing(0);
        for (int row = 0; auto& cells : m_cells) {
            for (int column = 0; QLabel * &cell : cells) {
                cell = plainLabel();
                cell->setWordWrap(column > 0);
                grid->addWidget(cell, row, column, Qt::AlignTop);
                grid->setColumnStretch(column, column > 0 ? 1 : 0);
                ++column;
            }
            ++row;
        }
        m_figures->setObjectName("figures");
        m_figures->setStyleSheet(
            QString{"#figures { border-bottom: 1px solid %1; }"}.arg(theme::kLine.name()));
        static_cast<QBoxLayout*>(widget()->layout())->insertWidget(0, m_figures);
        const auto review = [this]() -> const Review& { return *m_background.review(); };
        addCommand(
            m_buttons, "Copy Markdown", {},
            [review] { QApplication::clipboard()->setText(qtText(exchange::formatReview(review()))); },
            iconOf(Symbol::Copy));
        addCommand(
            m_buttons, "Copy Picture", {},
            [review] { QApplication::clipboard()->setImage(exchange::renderReview(review())); },
            iconOf(Symbol::Camera));

        connect(this, &QDockWidget::visibilityChanged, this, [this](bool inView) {
            if (std::exchange(m_inView, inView) != inView)
                restart(true);
        });
        connect(&m_workspace, &Workspace::currentChanged, this, [this] { restart(true); });
        for (const auto signal : {&Workspace::fileChanged, &Workspace::replaysChanged})
            connect(&m_workspace, signal, this, [this] { restart(false); });
        connect(&m_workspace, &Workspace::levelChanged, this, [this] { restart(false); });
        connect(&m_workspace, &Workspace::analysisChanged, this, [this] { refreshSoon(); });
        const auto followReview = [this] {
            for (QAction* action : m_buttons->actions())
                action->setEnabled(m_background.isFinished());
            refreshSoon();
        };
        connect(&m_background, &BackgroundReview::changed, this, followReview);
        followReview();
        connect(m_list, &QListWidget::itemClicked, this, [this] {
            if (const auto line = currentLine();
                line && *line < m_targets.size() && m_workspace.document() != nullptr)
                m_workspace.pointOut(m_targets[*line].ids, m_targets[*line].place);
        });
    }

private:
    /// What a click on a line shows.
    struct Target {
        std::vector<std::string> ids;
        std::optional<Box> place;
    };

    void restart(bool forgets)
    {
        m_isDue = true;
        if (m_inView || forgets)
            m_background.stop(forgets);
    }

    void refresh() override
    {
        OpenLevel* open = m_workspace.current();
        if (m_inView && m_isDue && open != nullptr && open->analyst().analysis().world) {
            m_isDue = false;
            m_background.compare(open->file().source(), open->analyst().analysis(), open->file().replays());
        }
        const std::shared_ptr<const Review> review = m_background.review();
        if (review && review == m_shown)
            return;
        m_shown = review;
        const bool compares = review && review->before.world;
        if (std::exchange(m_workspace.shownDiff,
                          compares ? std::shared_ptr<const LevelDiff>{review, &review->diff} : nullptr) ||
            compares)
            if (m_tabs.canvas() != nullptr)
                m_tabs.canvas()->update();

        const bool differs = compares && !review->diff.differences.empty();
        setEmptyText(!review ? "Comparing…"
                     : review->before.error
                         ? qtText("The saved file cannot be read: " + review->before.error->describe())
                     : compares ? "No change since the level was saved."
                                : "The level has not been saved yet.");
        m_figures->setVisible(differs);
        m_buttons->setVisible(differs);
        m_targets.clear();
        showLines(differs ? linesOf(*review) : std::vector<Line>{});
        if (differs)
            showFigures(*review);
    }

    void showFigures(const Review& review)
    {
        std::vector<Comparison> rows = review.comparisons();
        rows.insert(rows.begin(), {"", "Saved", "Now"});
        rows.resize(m_cells.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const Comparison& one = rows[row];
            const auto [name, before, after] = m_cells[row];
            name->setText(qtText(one.name));
            before->setText(qtText(one.before));
            after->setText(qtText(one.after));
            before->setObjectName("saved " + name->text());
            after->setObjectName("now " + name->text());
            for (QLabel* cell : m_cells[row]) {
                cell->setStyleSheet(
                    "color: " + colourOfTrend(cell == after ? one.trend : Trend::Same).name() +
                    (row == 0 ? "; font-weight: bold" : ""));
                cell->setVisible(!one.after.empty());
            }
        }
    }

    std::vector<Line> linesOf(const Review& review)
    {
        constexpr std::size_t kMostLines = 200;
        constexpr std::array kSymbols{Symbol::Plus, Symbol::Trash, Symbol::Pencil};
        std::vector<Line> lines;
        for (const Consequence& one : review.consequences()) {
            lines.push_back({iconOf(one.trend == Trend::Better ? Symbol::Check : Symbol::Warning,
                                    colourOfTrend(one.trend)),
                             qtText(sentenceOf(one.title)).chopped(1), qtText(one.message)});
            m_targets.push_back({one.entities});
            if (one.place)
                m_targets.back().place = Box::standingAt(*one.place, kUnitsPerTile, kUnitsPerTile);
        }
        const std::vector<Difference>& all = review.diff.differences;
        for (const Difference& one : std::span{all}.first(std::min(all.size(), kMostLines))) {
            lines.push_back(
                {iconOf(kSymbols[static_cast<std::size_t>(one.kind)], exchange::colourOf(one.kind)),
                 qtText(sentenceOf(std::string{nameOf(one.kind)} + ' ' + one.subject)).chopped(1),
                 qtText(one.describeDetails())});
            Target& target = m_targets.emplace_back();
            if (one.part == Difference::Part::Piece || one.part == Difference::Part::Pattern)
                target.ids = {one.id};
            for (const std::vector<Box>* boxes : {&one.before, &one.after})
                for (const Box& box : *boxes)
                    target.place = target.place.value_or(box).united(box);
        }
        if (all.size() > kMostLines)
            lines.push_back({iconOf(Symbol::Info, theme::kDim), qtText("And more: " + review.summary())});
        return lines;
    }

    Workspace& m_workspace;
    LevelTabs& m_tabs;
    QFrame* m_figures = new QFrame;
    /// A heading, and a row for each Comparison.
    std::array<std::array<QLabel*, 3>, 7> m_cells{};
    std::vector<Target> m_targets;
    std::shared_ptr<const Review> m_shown;
    bool m_inView = false;
    /// The level, its file or its replays have changed since the last comparison began.
    bool m_isDue = true;
    BackgroundReview m_background;
};

} // namespace

QDockWidget* makeChangesDock(const Shell& shell, QMenu* playMenu)
{
    auto* dock = new ChangesDock{shell};
    shell.needLevel(addCommand(playMenu, "Re&view Changes", Qt::CTRL | Qt::SHIFT | Qt::Key_D, [dock] {
        dock->show();
        dock->raise();
    }));
    return dock;
}

} // namespace weaver
