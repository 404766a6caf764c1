#include "editor/tools/Placement.h"
#include "editor/tools/Words.h"
#include "editor/ui/docks/Docks.h"
#include "editor/ui/intent/IntentEdits.h"
#include "editor/ui/intent/RoomForm.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/Theme.h"
#include "shared/sim/RoomStart.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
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

/// The level's rooms, one at a time. It adds, orders and removes them.
class RoomsDock : public QDockWidget {
public:
    explicit RoomsDock(Workspace& workspace)
        : QDockWidget("Rooms"),
          m_workspace(workspace),
          m_earlier(iconButton(iconOf(Symbol::Up), "Move Room Up", [this] { shift(-1); })),
          m_later(iconButton(iconOf(Symbol::Down), "Move Room Down", [this] { shift(1); }))
    {
        m_lostRooms->setObjectName("lost rooms");
        m_lostRooms->setWordWrap(true);
        m_lostRooms->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_lostRooms->setStyleSheet("color: " + theme::kWarning.name());
        QBoxLayout* column = makeColumn({{makeChooser()}, {makeScrollingForm(), 1}}, m_roomPage);
        column->setContentsMargins({});
        column->setSpacing(4);
        m_emptyPage = makeEmptyPage();
        auto* page = new QWidget;
        QBoxLayout* both = makeColumn({{m_emptyPage}, {m_roomPage, 1}, {m_lostRooms}}, page);
        both->setContentsMargins(10, 4, 8, 6);
        setWidget(page);

        // A drag changes only the places in captions, and they can wait for its end.
        m_settled.setSingleShot(true);
        m_settled.setInterval(std::chrono::milliseconds{200});
        connect(&m_settled, &QTimer::timeout, this, &RoomsDock::refresh);
        connect(&workspace, &Workspace::levelChanged, this,
                [this](const Change& change) { change.properties ? refresh() : m_settled.start(); });
        connect(&workspace, &Workspace::selectionChanged, this, &RoomsDock::followSelection);
        connect(&workspace, &Workspace::renameRequested, this, [this] {
            if (m_workspace.document()->selectionSize() > 0)
                return;
            show();
            raise();
            m_form->focusName();
        });
        connect(&workspace, &Workspace::replaysChanged, this, &RoomsDock::warnOfLostRooms);
        refresh();
    }

private:
    QWidget* makeEmptyPage()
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
        QBoxLayout* column = makeColumn({{help}, {first}, {m_split}}, page);
        column->setContentsMargins(0, 4, 0, 0);
        column->addStretch();
        return page;
    }

    /// The form scrolls in a short window, so that it does not push the other panels out.
    QWidget* makeScrollingForm()
    {
        auto* scroll = new QScrollArea;
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroll->setWidgetResizable(true);
        scroll->setWidget(m_form);
        return scroll;
    }

    QLayout* makeChooser()
    {
        connect(m_chooser, &QComboBox::activated, this, [this](int row) {
            m_current = row;
            refresh();
            pointOutArea();
        });
        QBoxLayout* row =
            makeRow({{m_chooser, 1},
                     {iconButton(iconOf(Symbol::Play, theme::kCyan), "Play Room", [this] { play(); })},
                     {iconButton(iconOf(Symbol::Plus, theme::kCyan), "Add Room", [this] { add(); })},
                     {m_earlier},
                     {m_later},
                     {iconButton(iconOf(Symbol::Trash, theme::kDim), "Remove Room", [this] { remove(); })}});
        row->setSpacing(1);
        return row;
    }

    const Room& current() const
    {
        return m_workspace.document()->level().properties().rooms.at(static_cast<std::size_t>(m_current));
    }

    void pointOutArea()
    {
        m_workspace.document()->selectRoom(static_cast<std::size_t>(m_current));
        if (current().area)
            emit m_workspace.revealRequested(rectOf(*current().area));
    }

    /// Shows the room whose area was pressed on the canvas.
    void followSelection()
    {
        const Document* document = m_workspace.document();
        if (const auto room = document != nullptr ? document->selectedRoom() : std::nullopt) {
            m_current = static_cast<int>(*room);
            refresh();
            raise();
        }
    }

    /// Keeps the canvas's handles on the room that shows, after the list has changed.
    void reselect()
    {
        if (m_workspace.document()->selectedRoom())
            m_workspace.document()->selectRoom(static_cast<std::size_t>(m_current));
    }

    void play()
    {
        const Replay run{.room = current().name};
        const std::shared_ptr<const World> world = m_workspace.current()->analyst().worldNow();
        std::vector<std::string> faults = Playback{*world, run}.result().misfits;
        if (roomNamed(m_workspace.document()->level().properties(), run.room) != &current())
            faults = {"it needs a name of its own"};
        if (faults.empty())
            emit m_workspace.takeOverRequested(run);
        else
            showError(this, "The room cannot be played", {faults.front()});
    }

    void add()
    {
        editProperties(m_workspace, "Add Room", [this](LevelProperties& level) {
            const bool follows = !level.rooms.empty() && level.rooms.back().to != "goal";
            m_current = static_cast<int>(level.rooms.size());
            level.rooms.push_back({newRoomName(level.rooms), follows ? level.rooms.back().to : "start"});
        });
        reselect();
        m_form->focusName();
    }

    void addForEachCheckpoint()
    {
        std::vector<std::string> ends = checkpointsOf(m_workspace.document()->level());
        ends.emplace_back("goal");
        editProperties(m_workspace, "Add Rooms", [&](LevelProperties& level) {
            for (const std::string& to : ends)
                level.rooms.push_back(
                    {newRoomName(level.rooms), level.rooms.empty() ? "start" : level.rooms.back().to, to});
        });
    }

    void shift(int by)
    {
        editProperties(m_workspace, "Move Room", [&](LevelProperties& level) {
            std::iter_swap(level.rooms.begin() + m_current, level.rooms.begin() + m_current + by);
            m_current += by;
        });
        reselect();
    }

    void remove()
    {
        editProperties(m_workspace, "Remove Room", [this](LevelProperties& level) {
            level.rooms.erase(level.rooms.begin() + m_current);
        });
        reselect();
    }

    /// A stored replay names its room, so removing the room breaks it.
    void warnOfLostRooms()
    {
        OpenLevel* open = m_workspace.current();
        m_lostRooms->setText(open != nullptr ? warningOfLostRooms(*open) : QString{});
        m_lostRooms->setVisible(!m_lostRooms->text().isEmpty());
    }

    void refresh()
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

    Workspace& m_workspace;
    /// The index of the room that shows.
    int m_current = 0;
    QTimer m_settled;
    QWidget* m_emptyPage = nullptr;
    QWidget* m_roomPage = new QWidget;
    QPushButton* m_split = new QPushButton{"One Room for Each Checkpoint"};
    QComboBox* m_chooser = makeNarrowCombo("room");
    QToolButton* m_earlier;
    QToolButton* m_later;
    RoomForm* m_form = new RoomForm{m_workspace};
    QLabel* m_lostRooms = plainLabel();
};

} // namespace

QDockWidget* makeRoomsDock(Workspace& workspace)
{
    return new RoomsDock{workspace};
}

} // namespace weaver
