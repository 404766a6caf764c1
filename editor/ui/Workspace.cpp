#include "editor/ui/Workspace.h"

#include "editor/tools/Placement.h"
#include "editor/tools/Selection.h"

#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace weaver {
namespace {

/// It belongs to the level and the selection that it was typed for, so call this before either changes.
void enterWhatIsHalfTyped()
{
    const QPointer field = QApplication::focusWidget();
    if (!field || !(field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox")))
        return;
    field->clearFocus();
    if (field)
        field->setFocus();
}

} // namespace

OpenLevel& Workspace::add(std::unique_ptr<DocumentFile> file)
{
    OpenLevel& open = *m_levels.emplace_back(std::make_unique<OpenLevel>(std::move(file)));
    emit added(&open);
    setCurrent(&open);
    return open;
}

void Workspace::setCurrent(OpenLevel* open)
{
    if (open == m_current)
        return;
    enterWhatIsHalfTyped();
    if (m_current != nullptr)
        m_current->document().interrupt();
    m_current = open;
    m_relay = std::make_unique<QObject>();
    if (open != nullptr) {
        const auto relay = [this](auto* sender, auto signal, void (Workspace::*ours)()) {
            connect(sender, signal, m_relay.get(), [this, ours] { (this->*ours)(); });
        };
        connect(document(), &Document::changed, m_relay.get(),
                [this](const Change& change) { emit levelChanged(change); });
        relay(document(), &Document::selectionChanged, &Workspace::selectionChanged);
        relay(document(), &Document::marksChanged, &Workspace::marksChanged);
        relay(&open->analyst(), &Analyst::changed, &Workspace::analysisChanged);
        relay(&open->prover(), &BackgroundProver::changed, &Workspace::analysisChanged);
        relay(&open->file().replays(), &ReplayShelf::changed, &Workspace::replaysChanged);
        relay(&open->file(), &DocumentFile::statusChanged, &Workspace::fileChanged);
    }
    emit currentChanged();
    emit levelChanged({.reordered = true, .fields = true, .properties = true, .resized = true});
    emit selectionChanged();
    emit marksChanged();
    emit replaysChanged();
    emit analysisChanged();
    emit fileChanged();
}

void Workspace::remove(OpenLevel& open)
{
    const auto place = std::ranges::find(m_levels, &open, &std::unique_ptr<OpenLevel>::get);
    if (&open == m_current) {
        const auto neighbour = place == m_levels.begin() ? place + 1 : place - 1;
        setCurrent(neighbour != m_levels.end() ? neighbour->get() : nullptr);
    }
    emit aboutToRemove(&open);
    m_levels.erase(place);
}

void Workspace::pointOut(std::span<const std::string> ids, const std::optional<Box>& place)
{
    // The ids may be those of a finding, which an edit drops.
    const std::vector<std::string> kept{ids.begin(), ids.end()};
    const std::optional<Box> where = place;
    enterWhatIsHalfTyped();
    document()->selectIds(kept);
    if (where || document()->selectionSize() > 0)
        emit revealRequested(where ? rectOf(*where) : boundsOfSelection(*document()));
}

void Workspace::setTool(Tool tool)
{
    m_tool = std::move(tool);
    emit toolChanged();
}

} // namespace weaver
