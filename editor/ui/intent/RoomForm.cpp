#include "editor/ui/intent/RoomForm.h"

#include "editor/tools/Words.h"
#include "editor/ui/docks/NameEdit.h"
#include "editor/ui/intent/AreaRow.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/StartRow.h"
#include "editor/ui/intent/UsesList.h"
#include "shared/format/LevelJson.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace weaver {
namespace {

constexpr std::size_t kMostCheckpointsOffered = 200;

/// `word` is "start" or "goal".
void listEnds(QComboBox* combo, const Level& level, std::vector<std::string> ids, const char* word,
              const std::string& chosen)
{
    if (chosen != word && std::ranges::count(ids, chosen) == 0)
        ids.push_back(chosen);
    combo->clear();
    combo->addItem(word, word);
    for (const std::string& id : ids)
        combo->addItem(captionOfId(level, id), qtText(id));
    combo->setCurrentIndex(combo->findData(qtText(chosen)));
}

} // namespace

RoomForm::RoomForm(Workspace& workspace)
    : m_workspace(workspace),
      m_name(new NameEdit{workspace, "room name", roomRenamer([this] { return m_index; })}),
      m_area(new AreaRow{workspace,
                         [this](const std::optional<TileRect>& area) {
                             edit(area ? "Set Area" : "Remove Area", [&](Room& room) { room.area = area; });
                         }}),
      m_start(new StartRow{workspace,
                           [this](const QString& label, const std::optional<Snapshot>& start) {
                               edit(label, [&](Room& room) { room.start = start; });
                           }}),
      m_uses(new UsesList{workspace, [this](const std::vector<std::string>& uses) {
                              edit("Set Uses", [&](Room& room) { room.needs.uses = uses; });
                          }})
{
    QBoxLayout* column = makeColumn({{makeForm()}, {m_uses, 1}}, this);
    column->setContentsMargins({});
    column->setSpacing(2);
}

QLayout* RoomForm::makeForm()
{
    m_name->setToolTip(plainTip("Stored replays and waivers follow a rename."));
    for (const auto& [combo, end] : {std::pair{m_from, &Room::from}, std::pair{m_to, &Room::to}})
        connect(combo, &QComboBox::activated, this, [this, combo, end] {
            edit("Set Room's End", [&](Room& room) {
                room.*end = combo->currentData().toString().toStdString();
                // `from` supplies the checkpoint, and a stated one would now conflict with it.
                if (room.start && end == &Room::from)
                    room.start->checkpoint.clear();
            });
        });
    m_arrive->addItems({"any arrives", "all arrive"});
    m_arrive->setToolTip(
        plainTip("Whether one actor at the end wins the room, or all must be there together."));
    connect(m_arrive, &QComboBox::activated, this, [this](int row) {
        edit("Set Who Arrives", [&](Room& room) { room.arrive = row == 0 ? Arrive::Any : Arrive::All; });
    });

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(3);
    int line = 0;
    for (const auto& [label, field] :
         std::initializer_list<std::pair<const char*, QWidget*>>{{"Name", m_name},
                                                                 {"From", m_from},
                                                                 {"To", m_to},
                                                                 {"Won if", m_arrive},
                                                                 {"Area", m_area},
                                                                 {"Start", m_start}}) {
        grid->addWidget(plainLabel(label, "dim"), line, 0);
        grid->addWidget(field, line++, 1, 1, 2);
    }
    QLabel* needs = plainLabel("Needs", "dim");
    needs->setToolTip(plainTip("The least count of each action that a win is meant to take."));
    grid->addWidget(needs, line, 0);
    for (int index = 0; const auto& action : kCountedActions) {
        const auto count = action.second;
        QSpinBox* box = m_counts.at(static_cast<std::size_t>(index)) = new QSpinBox;
        const QString name = qtText(action.first);
        box->setObjectName("needs " + name);
        box->setRange(0, kMostNeededActions);
        box->setPrefix(name + ": ");
        box->setKeyboardTracking(false);
        ignoreTheWheel(box);
        connect(box, &QSpinBox::valueChanged, this, [this, count](int least) {
            edit("Set Needs", [&](Room& room) { room.needs.*count = least; });
        });
        grid->addWidget(box, line + index / 2, 1 + index % 2);
        grid->setColumnStretch(1 + index++ % 2, 1);
    }
    return grid;
}

void RoomForm::edit(const QString& label, const std::function<void(Room&)>& change)
{
    const Document* document = m_workspace.document();
    if (document == nullptr || m_index >= document->level().properties().rooms.size())
        return;
    editProperties(m_workspace, label, [&](LevelProperties& level) { change(level.rooms.at(m_index)); });
}

void RoomForm::focusName()
{
    m_name->startEditing();
}

void RoomForm::showRoom(std::size_t index)
{
    const Document* document = m_workspace.document();
    if (document == nullptr || index >= document->level().properties().rooms.size())
        return;
    m_index = index;
    const Level& level = document->level();
    const Room& room = level.properties().rooms[index];
    m_name->showName(room.name);
    std::vector<std::string> checkpoints = checkpointsOf(level);
    checkpoints.resize(std::min(checkpoints.size(), kMostCheckpointsOffered));
    listEnds(m_from, level, checkpoints, "start", room.from);
    listEnds(m_to, level, checkpoints, "goal", room.to);
    m_arrive->setCurrentIndex(room.arrive == Arrive::All ? 1 : 0);
    m_area->showRoom(index);
    m_start->showRoom(index);
    for (std::size_t action = 0; action < kCountedActions.size(); ++action) {
        const QSignalBlocker quiet{m_counts[action]};
        m_counts[action]->setValue(room.needs.*kCountedActions[action].second);
    }
    m_uses->showUses(level, room.needs.uses);
}

} // namespace weaver
