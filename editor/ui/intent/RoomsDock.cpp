#include "editor/ui/intent/RoomsDock.h"

#include "editor/tools/Words.h"
#include "editor/ui/intent/Controls.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/RoomForm.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace weaver {
namespace {

/// Names each room that a stored replay plays and the level does not have. Empty if there is none.
QString warningOfLostRooms(OpenLevel& open)
{
    constexpr qsizetype kMostNamed = 3;
    constexpr qsizetype kMostLetters = 40;
    const std::vector<Room>& rooms = open.document().level().properties().rooms;
    std::size_t stranded = 0;
    QStringList names;
    for (const ShelvedReplay& one : open.file().replays().all()) {
        if (!one.replay || one.replay->room.empty() ||
            std::ranges::count(rooms, one.replay->room, &Room::name) > 0)
            continue;
        ++stranded;
        names << '"' + qtText(one.replay->room).left(kMostLetters) + '"';
    }
    if (stranded == 0)
        return {};
    names.removeDuplicates();
    return counted(stranded, "stored replay") + " will fail, as no room is named " +
           names.mid(0, kMostNamed).join(" or ") + (names.size() > kMostNamed ? "…" : ".");
}

} // namespace

RoomsDock::RoomsDock(Workspace& workspace)
    : QDockWidget("Rooms"),
      m_workspace(workspace),
      m_roomPage(new QWidget),
      m_split(new QPushButton{"One Room for Each Checkpoint"}),
      m_chooser(makeNarrowCombo("room")),
      m_earlier(iconButton(iconOf(Symbol::Up), "Move Room Up", [this] { shift(-1); })),
      m_later(iconButton(iconOf(Symbol::Down), "Move Room Down", [this] { shift(1); })),
      m_form(new RoomForm{workspace}),
      m_lostRooms(plainLabel())
{
    m_lostRooms->setObjectName("lost rooms");
    m_lostRooms->setWordWrap(true);
    m_lostRooms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_lostRooms->setStyleSheet("color: " + theme::kWarning.name());
    auto* column = new QVBoxLayout{m_roomPage};
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(makeChooser());
    column->addWidget(m_form, 1);
    m_emptyPage = makeEmptyPage();
    auto* page = new QWidget;
    auto* both = new QVBoxLayout{page};
    both->setContentsMargins(10, 4, 8, 6);
    both->addWidget(m_emptyPage);
    both->addWidget(m_roomPage, 1);
    both->addWidget(m_lostRooms);
    setWidget(page);

    // A drag changes only the places in captions, and they can wait for its end.
    m_settled.setSingleShot(true);
    m_settled.setInterval(std::chrono::milliseconds{200});
    connect(&m_settled, &QTimer::timeout, this, &RoomsDock::refresh);
    connect(&workspace, &Workspace::levelChanged, this,
            [this](const Change& change) { change.properties ? refresh() : m_settled.start(); });
    connect(&workspace, &Workspace::replaysChanged, this, &RoomsDock::warnOfLostRooms);
    refresh();
}

QWidget* RoomsDock::makeEmptyPage()
{
    QLabel* help =
        plainLabel("With no list, the level is one room. List rooms to say what a win of each has to "
                   "need, and the editor looks for wins that do without.",
                   "dim");
    help->setWordWrap(true);
    auto* first = new QPushButton{"Add a Room"};
    first->setObjectName("first room");
    m_split->setObjectName("split into rooms");
    connect(first, &QPushButton::clicked, this, &RoomsDock::add);
    connect(m_split, &QPushButton::clicked, this, &RoomsDock::addForEachCheckpoint);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout{page};
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(help);
    column->addWidget(first);
    column->addWidget(m_split);
    column->addStretch();
    return page;
}

QLayout* RoomsDock::makeChooser()
{
    connect(m_chooser, &QComboBox::activated, this, [this](int row) {
        m_current = row;
        refresh();
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(m_chooser, 1);
    row->addWidget(iconButton(iconOf(Symbol::Plus, theme::kCyan), "Add Room", [this] { add(); }));
    row->addWidget(m_earlier);
    row->addWidget(m_later);
    row->addWidget(iconButton(iconOf(Symbol::Trash, theme::kDim), "Remove Room", [this] { remove(); }));
    return row;
}

void RoomsDock::add()
{
    editProperties(m_workspace, "Add Room", [this](LevelProperties& level) {
        const bool follows = !level.rooms.empty() && level.rooms.back().to != "goal";
        m_current = static_cast<int>(level.rooms.size());
        level.rooms.push_back({newRoomName(level.rooms), follows ? level.rooms.back().to : "start"});
    });
    m_form->focusName();
}

void RoomsDock::addForEachCheckpoint()
{
    std::vector<std::string> ends = checkpointsOf(m_workspace.document()->level());
    ends.emplace_back("goal");
    editProperties(m_workspace, "Add Rooms", [&](LevelProperties& level) {
        for (const std::string& to : ends)
            level.rooms.push_back(
                {newRoomName(level.rooms), level.rooms.empty() ? "start" : level.rooms.back().to, to});
    });
}

void RoomsDock::shift(int by)
{
    editProperties(m_workspace, "Move Room", [&](LevelProperties& level) {
        std::iter_swap(level.rooms.begin() + m_current, level.rooms.begin() + m_current + by);
        m_current += by;
    });
}

void RoomsDock::remove()
{
    editProperties(m_workspace, "Remove Room",
                   [this](LevelProperties& level) { level.rooms.erase(level.rooms.begin() + m_current); });
}

void RoomsDock::warnOfLostRooms()
{
    OpenLevel* open = m_workspace.current();
    m_lostRooms->setText(open != nullptr ? warningOfLostRooms(*open) : QString{});
    m_lostRooms->setVisible(!m_lostRooms->text().isEmpty());
}

void RoomsDock::refresh()
{
    warnOfLostRooms();
    static const Level none;
    const Document* document = m_workspace.document();
    widget()->setEnabled(document != nullptr);
    const Level& level = document != nullptr ? document->level() : none;
    const std::vector<Room>& rooms = level.properties().rooms;
    m_split->setEnabled(document != nullptr && document->holds(EntityType::Checkpoint));
    const int count = static_cast<int>(rooms.size());
    m_current = std::max(std::min(m_current, count - 1), 0);
    m_emptyPage->setVisible(rooms.empty());
    m_roomPage->setVisible(!rooms.empty());
    if (rooms.empty())
        return;

    QStringList titles;
    for (const Room& room : rooms)
        titles << QString{"%1 of %2: "}.arg(titles.size() + 1).arg(count) + qtText(room.name);
    m_chooser->clear();
    m_chooser->addItems(titles);
    m_chooser->setCurrentIndex(m_current);
    m_earlier->setEnabled(m_current > 0);
    m_later->setEnabled(m_current + 1 < count);
    m_form->showRoom(static_cast<std::size_t>(m_current));
}

} // namespace weaver
