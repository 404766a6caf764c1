#include "editor/ui/pack/OverviewWindow.h"

#include "editor/exchange/OutputRule.h"
#include "editor/model/Paths.h"
#include "editor/report/pack/DifficultyPlot.h"
#include "editor/report/pack/PackReport.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/look/Parts.h"
#include "shared/qt/QtText.h"

#include <QFileDialog>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QToolBar>
#include <QToolTip>

namespace weaver {

class OverviewWindow::Plot : public QWidget {
public:
    explicit Plot(OverviewWindow& owner) : m_owner(owner)
    {
        setObjectName("plot");
        setAccessibleName("Difficulty along the pack");
        setFixedHeight(216);
        setMouseTracking(true);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const std::optional<PackRow> row = m_owner.m_list->chosen();
        QPainter painter{this};
        plot().paint(painter, m_hovered || !row ? m_hovered : row->level);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const std::optional<std::size_t> index = plot().levelAt(event->position());
        if (std::exchange(m_hovered, index) == index)
            return;
        setCursor(index ? Qt::PointingHandCursor : Qt::ArrowCursor);
        QString tip;
        if (index) {
            const LevelSummary& level = *m_owner.m_overview.levels[*index].summary;
            tip = QString::number(*index + 1) + ". " + qtText(level.title()) + "\nDifficulty " +
                  (level.difficulty() ? QString::number(*level.difficulty(), 'f', 1) : "unknown");
        }
        QToolTip::showText(event->globalPosition().toPoint(), plainTip(tip), this);
        update();
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        if (const auto index = plot().levelAt(event->position());
            index && event->button() == Qt::LeftButton) {
            m_owner.m_list->choose({*index});
            m_owner.openLevel(*index);
        }
    }

    void leaveEvent(QEvent* /*event*/) override
    {
        m_hovered.reset();
        update();
    }

private:
    DifficultyPlot plot() const { return {m_owner.m_overview, rect()}; }

    OverviewWindow& m_owner;
    std::optional<std::size_t> m_hovered;
};

OverviewWindow::OverviewWindow(QWidget* mainWindow, OpenPack& pack, PackSurvey& survey)
    : QWidget(mainWindow, Qt::Window),
      m_pack(pack),
      m_survey(survey),
      m_list(new OverviewList{pack, survey, m_overview}),
      m_actions(pack, survey, *m_list),
      m_plot(new Plot{*this}),
      m_name(plainLabel()),
      m_summary(plainLabel({}, "dim")),
      m_progress(plainLabel({}, "dim")),
      m_write(new QPushButton{"&Write Report…"})
{
    setObjectName("overview");
    setAttribute(Qt::WA_QuitOnClose, false);
    setMinimumSize(880, 480);
    resize(QSize{1180, 760}.boundedTo(screen()->availableSize() - QSize{0, 30}));
    m_name->setStyleSheet("font-size: 22px; color: " + theme::kCyan.name());
    for (QLabel* label : {m_name, m_summary})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_write->setToolTip("The same as Markdown with pictures, once every level has been measured");
    auto* buttons = new QToolBar;
    buttons->setIconSize({17, 17});
    buttons->setStyleSheet("QToolBar { border: none; }");
    m_actions.addTo(*buttons);

    QBoxLayout* titles = makeColumn({{m_name}, {m_summary}});
    titles->setSpacing(0);
    QBoxLayout* head = makeRow({{titles, 1}, {m_progress}, {buttons}, {m_write}});
    head->setContentsMargins(16, 10, 14, 2);
    head->setSpacing(12);
    QBoxLayout* column = makeColumn({{head}, {m_plot}, {m_list->makeHeading()}, {m_list, 1}}, this);
    column->setContentsMargins({});
    column->setSpacing(0);
    m_list->setFocus();

    m_due.setSingleShot(true);
    connect(&m_due, &QTimer::timeout, this, [this] { refresh(); });
    connect(&survey, &PackSurvey::packChanged, this, [this] { refresh(); });
    connect(&survey, &PackSurvey::levelChanged, this, [this] {
        // A refresh looks at every level, so a long pack has fewer of them.
        if (isVisible() && !m_due.isActive())
            m_due.start(40 + static_cast<int>(m_overview.levels.size() / 2));
    });
    connect(m_list, &PackList::levelClicked, this, [this](std::size_t index) { openLevel(index); });
    connect(m_list, &QListWidget::currentRowChanged, m_plot, qOverload<>(&QWidget::update));
    connect(m_write, &QPushButton::clicked, this, [this] { writeReport(); });
    connect(&pack.workspace(), &Workspace::openRequested, this, [this, mainWindow] {
        if (isActiveWindow()) {
            mainWindow->raise();
            mainWindow->activateWindow();
        }
    });
    refresh();
}

void OverviewWindow::showEvent(QShowEvent* /*event*/)
{
    m_survey.setOverviewShown(true);
    refresh();
}

void OverviewWindow::hideEvent(QHideEvent* /*event*/)
{
    m_survey.setOverviewShown(false);
}

void OverviewWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Close))
        close();
}

void OverviewWindow::refresh()
{
    m_overview = m_survey.overview();
    const std::size_t count = m_overview.levels.size();
    const auto measured = std::ranges::count_if(m_overview.levels, [](const PackOverview::Entry& level) {
        return level.summary->measures.has_value();
    });
    const auto checked = std::ranges::count_if(
        m_overview.levels, [](const PackOverview::Entry& level) { return level.summary->isChecked; });
    const QString name = count == 0 ? "No pack is open" : qtText(m_overview.name).simplified();
    m_name->setText(name.isEmpty() ? "Untitled pack" : name);
    setWindowTitle(plainTitle(m_name->text()) + " - Pack Overview");
    const std::optional<Error>& trouble = m_pack.document().trouble();
    m_summary->setText(trouble      ? qtText(trouble->describe())
                       : count == 0 ? ""
                                    : qtText(m_overview.describe()));
    m_progress->setText(std::cmp_less(checked, count) ? QString{"Checked %1 of %2"}.arg(checked).arg(count)
                        : std::cmp_less(measured, count)
                            ? QString{"Measured %1 of %2"}.arg(measured).arg(count)
                            : "");
    m_write->setEnabled(count > 0 && m_progress->text().isEmpty());
    m_plot->update();
    m_list->viewport()->update();
}

void OverviewWindow::openLevel(std::size_t index)
{
    emit m_pack.workspace().openRequested(fromPath(m_overview.levels[index].summary->path));
}

void OverviewWindow::writeReport()
{
    // The thread gets summaries of its own, which later edits leave alone.
    PackOverview overview = m_overview;
    for (PackOverview::Entry& level : overview.levels)
        level.summary = std::make_shared<const LevelSummary>(*level.summary);
    QFileDialog dialog{this, "Write the Pack's Report", fromPath(m_pack.document().folder()) + " report.md",
                       "Markdown (*.md)"};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("md");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    const auto work = [overview = std::move(overview), path](const std::stop_token& /*stop*/) -> Result<> {
        // The designer has confirmed the document's name, but not those of its pictures.
        if (Result<> allowed =
                exchange::OutputRule{.offersForce = false}.allowsPicturesOf(toPath(path), true);
            !allowed)
            return allowed;
        const auto written = writePackReport(overview, toPath(path));
        return written ? Result<>{} : fail(written.error());
    };
    runInBackground(this, "Writing the Report", "Not written", work,
                    [this, path] { m_progress->setText("Wrote " + QFileInfo{path}.fileName()); });
}

} // namespace weaver
