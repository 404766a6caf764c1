#include "editor/ui/exchange/ImportDialog.h"

#include "editor/analysis/Deliver.h"
#include "editor/audit/Sentence.h"
#include "editor/exchange/ReadSource.h"
#include "editor/model/Paths.h"
#include "editor/proof/LeastJump.h"
#include "editor/proof/Solver.h"
#include "editor/tools/Words.h"
#include "editor/ui/VerdictBadge.h"
#include "editor/ui/exchange/BackgroundTask.h"
#include "editor/ui/exchange/Exports.h"
#include "editor/ui/exchange/ImportPreview.h"
#include "editor/ui/exchange/MappingMemory.h"
#include "editor/ui/exchange/MappingTable.h"
#include "shared/core/Text.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QScreen>

namespace weaver {

using exchange::Imported;
using exchange::Source;

namespace {

/// A sentence for each of the first few.
QStringList sentencesOf(std::span<const exchange::Doubt> doubts)
{
    constexpr std::size_t kMostShown = 4;
    QStringList lines;
    for (const exchange::Doubt& doubt : doubts.first(std::min(doubts.size(), kMostShown))) {
        const QString text = qtText(printable(doubt.text)).replace('`', '"');
        lines << text.left(1).toUpper() + text.mid(1) + '.';
    }
    if (doubts.size() > kMostShown)
        lines << QString{"And %1 more."}.arg(doubts.size() - kMostShown);
    return lines;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, QString path, std::function<void(Level)> takeLevel,
                           std::function<void(const QString&)> takePack)
    : QDialog(parent),
      m_path(std::move(path)),
      m_takeLevel(std::move(takeLevel)),
      m_takePack(std::move(takePack)),
      m_mapping(recallMapping(m_path)),
      m_table(new MappingTable{[this](const std::string& name, exchange::Target target) {
          m_mapping.names[name] = target;
          refresh();
      }}),
      m_preview(new ImportPreview{[this](const std::string& name) { m_table->setCurrentName(name); }})
{
    setWindowTitle("Import " + plainTitle(QFileInfo{m_path}.fileName()));
    m_levels->setObjectName("levels");
    m_verdict->setObjectName("verdict");
    m_guess->setChecked(m_mapping.guesses);
    layOut();
    resize(QSize{1240, 680}.boundedTo(screen()->availableSize() - QSize{20, 60}));

    connect(m_levels, &QComboBox::activated, this, [this] { refresh(); });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_preview->highlight(m_table->currentName()); });
    connect(m_guess, &QCheckBox::clicked, this, [this](bool guesses) {
        m_mapping.guesses = guesses;
        refresh();
    });
    connect(m_import, &QPushButton::clicked, this, [this] { importLevel(); });
    connect(m_pack, &QPushButton::clicked, this, [this] { importPack(); });
    connect(this, &QDialog::finished, this, [this] { m_worker.cancel(); });
}

void ImportDialog::layOut()
{
    auto* reset = new QPushButton{"&Forget My Choices"};
    auto* cancel = new QPushButton{"Cancel"};
    connect(reset, &QPushButton::clicked, this, [this] {
        m_mapping = {};
        m_guess->setChecked(true);
        refresh();
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    for (QPushButton* button : {reset, cancel, m_pack})
        button->setAutoDefault(false);
    m_import->setDefault(true);
    m_reason->setWordWrap(true);
    m_caution->setObjectName("caution");
    m_caution->setWordWrap(true);
    m_caution->setStyleSheet(QString{"color: %1; border: 1px solid %1; border-radius: 4px; padding: 6px"}.arg(
        theme::kWarning.name()));
    m_notes->setReadOnly(true);
    m_notes->setFrameShape(QFrame::NoFrame);
    m_notes->setFixedHeight(6 * fontMetrics().lineSpacing() + 10);

    m_notes->setAccessibleName("What else is left behind");
    m_notes->setTabChangesFocus(true);

    QLabel* help = plainLabel(
        "Say what each name of the map is. Click a line, or a thing in the preview, to see which is which.",
        "dim");
    QBoxLayout* top = makeRow({{help, 1}, {m_levels}});
    auto* verdict = new QHBoxLayout;
    verdict->addWidget(m_verdict, 0, Qt::AlignTop);
    verdict->addWidget(m_reason, 1);
    QBoxLayout* right = makeColumn({{m_preview, 1}, {verdict}, {m_notes}});
    QBoxLayout* middle = makeRow({{m_table, 6}, {right, 7}});
    QBoxLayout* buttons = makeRow({{m_guess}, {reset}});
    buttons->addStretch();
    for (QPushButton* button : {cancel, m_pack, m_import})
        buttons->addWidget(button);
    makeColumn({{top}, {m_caution}, {middle, 1}, {buttons}}, this);
    m_levels->hide();
    m_caution->hide();
    m_pack->hide();
    m_import->setFocus();
}

void ImportDialog::open()
{
    QDialog::open();
    m_preview->setMessage("Reading…");
    m_worker.post([this, path = toPath(m_path)](const std::stop_token& stop) {
        Result<Source> source = exchange::loadSource(path);
        if (!source)
            deliver(*this, stop, [this, error = source.error()] { showFailure(error); });
        else
            deliver(*this, stop, [this, shared = std::make_shared<const Source>(std::move(*source))] {
                showSource(shared);
            });
    });
}

void ImportDialog::showSource(std::shared_ptr<const Source> source)
{
    m_source = std::move(source);
    for (const exchange::SourceLevel& level : m_source->levels)
        m_levels->addItem(qtText(level.path()));
    if (m_source->levels.size() > 1) {
        m_levels->show();
        m_pack->show();
        m_import->setText("&Import This Level");
    }
    refresh();
}

void ImportDialog::refresh()
{
    if (m_source == nullptr)
        return;
    m_level.reset();
    m_import->setEnabled(true);
    showVerdict({});
    m_worker.post([this, source = m_source, index = static_cast<std::size_t>(m_levels->currentIndex()),
                   mapping = m_mapping](const std::stop_token& stop) {
        const exchange::SourceLevel& level = source->levels[index];
        Result<Imported> imported =
            source->levels.size() == 1
                ? exchange::importSource(*source, mapping)
                : exchange::importSource({source->form, source->file, {level}}, mapping);
        if (!imported) {
            deliver(*this, stop, [this, error = imported.error()] { showFailure(error); });
            return;
        }
        deliver(*this, stop, [this, made = *imported, sketch = ImportSketch{level, *imported}] {
            m_preview->setSketch(sketch);
            showImport(made);
        });
        const World world{std::move(imported->levels.front().level)};
        const Proof proof = solve(world, kDefaultSolveBudget, stop);
        deliver(*this, stop, [this, proof] { showVerdict(proof); });
        if (proof.verdict == Verdict::Solved)
            return;
        const JumpSearch jump = findLeastJump(world.level(), kDefaultJumpBudget, stop);
        const bool wins = jump.found && jump.found->win;
        if (!wins && !jump.gaveUp)
            return;
        QString words = jump.found ? "The search for a jump ran out of budget, so some jump may still win it."
                                   : "The level is too large to search for a jump that wins.";
        if (wins)
            words = qtText(sentenceOf(jump.found->describe())) + " You will be offered it.";
        deliver(*this, stop, [this, words] { m_reason->setText(m_reason->text() + ". " + words); });
    });
}

void ImportDialog::showImport(const Imported& imported)
{
    m_level = imported.levels.front().level;
    m_table->showRows(imported.rows);
    m_doubts = imported.doubts;
    m_caution->setText(sentencesOf(m_doubts).join('\n'));
    m_caution->setVisible(!m_doubts.empty());
    QStringList lines;
    for (const std::string& warning : imported.warnings)
        lines << qtText(printable(warning)).replace('`', '"') + '.';
    for (const std::string& note : imported.notes)
        lines << "Note: " + qtText(note).replace('`', '"') + '.';
    for (const auto& [what, count] : imported.losses)
        lines << QString{"Dropped: %1 (%2), %3."}.arg(qtText(printable(what.first)), QString::number(count),
                                                      qtText(what.second).replace('`', '"'));
    m_notes->setPlainText(lines.isEmpty() ? "Nothing else is left behind." : lines.join('\n'));
    if (m_wanted)
        importLevel();
}

void ImportDialog::showVerdict(const std::optional<Proof>& proof)
{
    const VerdictLook look{proof};
    m_verdict->setText(look.word);
    m_verdict->setStyleSheet("color: " + look.colour.name());
    m_reason->setText(look.detail);
}

void ImportDialog::showFailure(const Error& error)
{
    m_wanted = false;
    m_import->setEnabled(false);
    m_preview->setMessage(qtText(error.describe()));
    m_verdict->setText("Cannot import");
    m_verdict->setStyleSheet("color: " + theme::kBad.name());
    m_reason->clear();
    if (m_source == nullptr) {
        // There is no mapping to mend, so the message is all that is left to show.
        hide();
        showError(parentWidget(), "Cannot import", error);
        reject();
    }
}

bool ImportDialog::confirm(std::span<const exchange::Doubt> doubts)
{
    if (doubts.empty())
        return true;
    const std::string first = doubts.front().name;
    if (ask(this, "Import on a Weak Guess?",
            sentencesOf(doubts).join("\n\n") + "\n\nIf a guess is wrong, so is any verdict on the level. To "
                                               "settle one, choose a type in its line.",
            {"&Review", "&Import Anyway"}, 0) == 1)
        return true;
    m_table->setCurrentName(first);
    return false;
}

void ImportDialog::importLevel()
{
    m_wanted = !m_level;
    if (m_wanted || !confirm(m_doubts))
        return;
    rememberMapping(m_path, m_mapping);
    accept();
    m_takeLevel(std::move(*m_level));
}

void ImportDialog::importPack()
{
    const auto imported = std::make_shared<Imported>();
    const auto work = [imported, source = m_source, mapping = m_mapping](const std::stop_token&) -> Result<> {
        Result<Imported> made = exchange::importSource(*source, mapping);
        if (!made)
            return fail(made.error());
        *imported = std::move(*made);
        return {};
    };
    runInBackground(this, "Importing the levels", "Not imported", work, [this, imported] {
        if (confirm(imported->doubts))
            savePack(imported);
    });
}

void ImportDialog::savePack(std::shared_ptr<const Imported> imported)
{
    const QString folder = choosePackFolder(this, "Import as a Pack",
                                            QFileInfo{m_path}.absolutePath() + '/' +
                                                QFileInfo{m_path}.completeBaseName() + " pack");
    if (folder.isEmpty())
        return;
    const auto work = [imported = std::move(imported), source = m_source, path = toPath(m_path),
                       to = toPath(folder)](const std::stop_token&) {
        return exchange::saveAsPack(*imported, pathText(path.stem()), to,
                                    {.force = true, .offersForce = false, .inputs = source->files});
    };
    runInBackground(this, "Importing the pack", "Not imported", work, [this, folder] {
        rememberMapping(m_path, m_mapping);
        accept();
        m_takePack(folder);
    });
}

} // namespace weaver
