#include "editor/ui/intent/StartRow.h"

#include "editor/analysis/Deliver.h"
#include "editor/proof/StartWords.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "shared/qt/QtText.h"

#include <QLabel>
#include <QToolButton>

namespace weaver {

StartRow::StartRow(Workspace& workspace, OnEdit onEdit)
    : m_workspace(workspace),
      m_onEdit(std::move(onEdit)),
      m_words(plainLabel()),
      m_note(plainLabel()),
      m_fill(iconButton({}, "From route", [this] { fill(); })),
      m_clear(iconButton(iconOf(Symbol::Trash, theme::kDim), "Clear Start",
                         [this] { m_onEdit("Clear Start", std::nullopt); })),
      m_row(makeRow({{m_words, 1}, {m_fill}, {m_clear}})),
      m_column(makeColumn({{m_row}, {m_note}}, this))
{
    m_words->setObjectName("room start");
    m_note->setObjectName("start note");
    m_note->setStyleSheet("color: " + theme::kWarning.name());
    m_note->hide();
    for (QLabel* label : {m_words, m_note}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    m_fill->setText("From route");
    m_fill->setToolButtonStyle(Qt::ToolButtonTextOnly);
    m_fill->setStyleSheet("color: " + theme::kCyan.name());
    m_fill->setToolTip("Start in the state in which the level's winning route enters this room");
    m_row->insertStretch(1);
    m_row->setSpacing(2);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);

    connect(&workspace, &Workspace::levelChanged, this, &StartRow::giveUp);
    connect(&workspace, &Workspace::analysisChanged, this, [this] {
        showWords();
        if (m_waitsForVerdict)
            fill();
    });
}

const Room* StartRow::room() const
{
    const Document* document = m_workspace.document();
    return document != nullptr && m_index < document->level().properties().rooms.size()
               ? &document->level().properties().rooms[m_index]
               : nullptr;
}

void StartRow::showRoom(std::size_t index)
{
    if (std::exchange(m_index, index) != index) {
        giveUp();
        m_words->clear();
    }
    showWords();
}

void StartRow::showWords()
{
    if (room() == nullptr)
        return;
    m_clear->setEnabled(room()->start.has_value());
    // After an edit the old words stand until the World is built.
    if (!room()->start)
        setWords("nothing taken or set");
    else if (const auto& world = m_workspace.current()->analyst().analysis().world)
        setWords(qtText(describeStart(*world, *room())));
}

void StartRow::setWords(const QString& words)
{
    constexpr qsizetype kMostBesideTheButtons = 22;
    m_words->setText(words);
    const bool beside = words.size() <= kMostBesideTheButtons;
    if (beside == (m_row->indexOf(m_words) >= 0))
        return;
    (beside ? m_column : m_row)->removeWidget(m_words);
    if (beside)
        m_row->insertWidget(0, m_words, 1);
    else
        m_column->insertWidget(0, m_words);
}

void StartRow::fill()
{
    if (room() == nullptr)
        return;
    if (room()->from == "start") {
        say("This room begins where the level does, so the route brings nothing into it.");
        return;
    }
    OpenLevel& open = *m_workspace.current();
    const std::shared_ptr<const World> world = open.analyst().analysis().world;
    const std::optional<Proof>& proof = open.prover().proving().proof;
    m_waitsForVerdict = !world || !proof;
    if (m_waitsForVerdict) {
        say("Waiting for the level's route…");
        return;
    }
    if (!proof->route) {
        say((proof->verdict == Verdict::Unsolvable
                 ? "There is no route: " + qtText(proof->reason)
                 : "No route is known. Win the level in test play, and keep the run") +
            '.');
        return;
    }
    m_worker.post([this, world, proof = *proof, asked = *room(),
                   replays = keptReplaysOf(open.file().replays())](const std::stop_token& stop) {
        const CheckSources sources{.replays = replays};
        deliver(*this, stop,
                [this, start = startFromRoutes(*world, asked, knownWinsOf(proof, sources), stop)] {
                    take(start);
                });
    });
}

void StartRow::take(const Result<Snapshot>& start)
{
    if (!start) {
        say("Not filled: " + qtText(start.error().message) + '.');
        return;
    }
    const std::optional<Snapshot> stated = *start == Snapshot{} ? std::nullopt : std::optional{*start};
    const bool same = stated == room()->start;
    m_onEdit("Fill Start", stated);
    say(!stated ? "The route enters with nothing taken or set." : same ? "The route enters just so." : "");
}

void StartRow::giveUp()
{
    m_worker.cancel();
    m_waitsForVerdict = false;
    say({});
}

void StartRow::say(const QString& note)
{
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
}

} // namespace weaver
