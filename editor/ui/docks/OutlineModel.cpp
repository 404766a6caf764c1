#include "editor/ui/docks/OutlineModel.h"

#include "editor/tools/Words.h"
#include "editor/ui/actions/StructureActions.h"
#include "editor/ui/look/Icons.h"
#include "editor/ui/look/Parts.h"
#include "editor/ui/look/PieceIcons.h"

#include <QFont>

namespace weaver {
namespace {

/// More pieces of a type than this, outside any group, go under a heading.
constexpr std::size_t kMostListedLoose = 20;
/// The lines of a larger level wait for the end of a drag, since they cost a pass over it.
constexpr std::size_t kMostListedLive = 10'000;

/// What a heading's line and an item's line have in common.
QVariant outlineMarkData(bool hidden, bool locked, int column, int role)
{
    const QColor off = theme::faded(theme::kDim, 70);
    if (role == Qt::ForegroundRole && hidden)
        return theme::faded(theme::kDim, 130);
    if (role == Qt::ToolTipRole && column >= OutlineModel::kHiddenColumn)
        return column == OutlineModel::kHiddenColumn ? "Hide or show" : "Lock or unlock";
    if (role == Qt::DecorationRole && column == OutlineModel::kHiddenColumn)
        return iconOf(Symbol::Eye, hidden ? off : theme::kDim);
    if (role == Qt::DecorationRole && column == OutlineModel::kLockedColumn)
        return iconOf(Symbol::Lock, locked ? theme::kWarning : off);
    return {};
}

} // namespace

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    connect(&workspace, &Workspace::levelChanged, this, [this](const Change& change) {
        const Document* document = m_workspace.document();
        m_waiting = m_waiting || change.reordered || change.fields || change.properties;
        if (m_waiting && !(document != nullptr && document->inTransaction() &&
                           document->level().entities().size() > kMostListedLive))
            refill();
    });
    // A drag that has ended is a step of the history.
    connect(&workspace, &Workspace::fileChanged, this, [this] {
        if (m_waiting)
            refill();
    });
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::marksChanged})
        connect(&workspace, signal, this, [this] { m_tallies.clear(); });
}

void OutlineModel::search(const QString& text)
{
    m_search = text.trimmed();
    refill();
}

const OutlineModel::Section& OutlineModel::sectionOn(int line) const
{
    return *std::prev(std::ranges::upper_bound(m_sections, line, {}, &Section::firstLine));
}

bool OutlineModel::isHeading(int line) const
{
    return line < sectionOn(line).firstItemLine();
}

Pick OutlineModel::pickOn(int line) const
{
    const Section& section = sectionOn(line);
    const auto& [patterns, rows] = section.items;
    const auto index = static_cast<std::size_t>(line - section.firstItemLine());
    return index < patterns.size() ? Pick{.pattern = patterns[index]} : Pick{rows[index - patterns.size()]};
}

OutlineItems OutlineModel::itemsOn(int first, int last) const
{
    OutlineItems items;
    for (int line = first; line <= std::min(last, rowCount({}) - 1); ++line) {
        if (isHeading(line)) {
            const auto& [patterns, rows] = sectionOn(line).items;
            items.patterns.insert(items.patterns.end(), patterns.begin(), patterns.end());
            items.rows.insert(items.rows.end(), rows.begin(), rows.end());
        } else if (Pick pick = pickOn(line); pick.row != kNoRow) {
            items.rows.push_back(pick.row);
        } else {
            items.patterns.push_back(std::move(pick.pattern));
        }
    }
    return items;
}

int OutlineModel::lineOf(const Pick& pick) const
{
    for (const Section& section : m_sections) {
        const auto& [patterns, rows] = section.items;
        const auto pattern = std::ranges::find(patterns, pick.pattern);
        const auto row = std::ranges::lower_bound(rows, pick.row);
        if (pattern == patterns.end() && (row == rows.end() || *row != pick.row))
            continue;
        const auto index = (pattern - patterns.begin()) + (pick.row != kNoRow ? row - rows.begin() : 0);
        return section.open ? section.firstItemLine() + static_cast<int>(index) : section.firstLine;
    }
    return -1;
}

void OutlineModel::toggle(int line)
{
    if (!isHeading(line))
        return;
    if (const Heading& heading = sectionOn(line).heading; m_open.erase(heading) == 0)
        m_open.insert(heading);
    refill();
}

const OutlineModel::Tally& OutlineModel::tallyOf(const Section& section) const
{
    const auto [place, isNew] = m_tallies.try_emplace(section.firstLine);
    Tally& tally = place->second;
    if (!isNew)
        return tally;
    const Document& document = *m_workspace.document();
    const auto count = [&](const Pick& pick, const std::string& id) {
        tally.selected += isSelected(document, pick) ? 1 : 0;
        for (const Mark mark : {Mark::Hidden, Mark::Locked})
            tally.marked[static_cast<std::size_t>(mark)] += document.has(mark, id) ? 1 : 0;
    };
    for (const std::string& id : section.items.patterns)
        count({.pattern = id}, id);
    for (const Row row : section.items.rows)
        if (row < document.level().entities().size())
            count({row}, document.entity(row).id);
    return tally;
}

bool OutlineModel::allHave(Mark mark, int line) const
{
    if (const Section& section = sectionOn(line); isHeading(line))
        return tallyOf(section).marked[static_cast<std::size_t>(mark)] == section.items.size();
    const Document& document = *m_workspace.document();
    const Pick pick = pickOn(line);
    return document.has(mark, pick.row != kNoRow ? document.entity(pick.row).id : pick.pattern);
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_sections.empty() ? 0 : m_sections.back().endLine();
}

int OutlineModel::columnCount(const QModelIndex& /*parent*/) const
{
    return kLockedColumn + 1;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (m_workspace.document() == nullptr || !index.isValid())
        return {};
    const Section& section = sectionOn(index.row());
    if (isHeading(index.row()))
        return headingData(section, index.column(), role);
    // A member's icon is one step in from its heading's.
    const int iconColumn = section.hasHeading() ? kNameColumn : kFoldColumn;
    if (role == Qt::DecorationRole && index.column() <= kNameColumn && index.column() != iconColumn)
        return {};
    return pickData(pickOn(index.row()), index.column(), role);
}

QVariant OutlineModel::headingData(const Section& section, int column, int role) const
{
    const auto& [group, type] = section.heading;
    const Tally& tally = tallyOf(section);
    const std::size_t size = section.items.size();
    const QString name = qtText(type ? specOf(*type).label : std::string_view{group});
    if (role == Qt::BackgroundRole && tally.selected > 0)
        return theme::faded(theme::kChosen, tally.selected == size ? 255 : 110);
    if (role == Qt::DecorationRole && column == kFoldColumn)
        return iconOf(section.open ? Symbol::Down : Symbol::Right, theme::kText);
    if (role == Qt::DisplayRole && column == kNameColumn)
        return name + "  ·  " + counted(size, "piece");
    if (role == Qt::EditRole)
        return name;
    if (role == Qt::ToolTipRole && column == kNameColumn)
        return type ? "All of this type that are in no group" : "A group. Double-click to rename it";
    if (role == Qt::FontRole && !type) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    const auto [hidden, locked] = tally.marked;
    return outlineMarkData(hidden == size, locked == size, column, role);
}

QVariant OutlineModel::pickData(const Pick& pick, int column, int role) const
{
    const Document& document = *m_workspace.document();
    const Pattern* pattern = pick.row == kNoRow ? findPattern(document.level(), pick.pattern) : nullptr;
    const Entity* entity =
        pick.row < document.level().entities().size() ? &document.entity(pick.row) : nullptr;
    // Between a change and its signal, the lines may be those of another level.
    if (pattern == nullptr && entity == nullptr)
        return {};
    const std::string& id = entity != nullptr ? entity->id : pattern->id;
    if (role == Qt::BackgroundRole && isSelected(document, pick))
        return theme::kChosen;
    if (role == Qt::DisplayRole && column == kNameColumn)
        return entity != nullptr ? captionOf(*entity) + "  ·  " + numberPair(entity->rect.x, entity->rect.y)
                                 : captionOf(*pattern) + "  ·  " +
                                       numberPair(pattern->origin.first, pattern->origin.second);
    if (role == Qt::ToolTipRole && column == kNameColumn)
        return plainTip(qtText(id));
    if (role == Qt::DecorationRole && column <= kNameColumn)
        return entity != nullptr ? iconOf(entity->type) : iconOf(pattern->kind);
    return outlineMarkData(document.has(Mark::Hidden, id), document.has(Mark::Locked, id), column, role);
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    const bool isName = index.column() == kNameColumn && isHeading(index.row()) &&
                        !sectionOn(index.row()).heading.first.empty();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isName);
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const Heading heading = sectionOn(index.row()).heading;
    if (m_open.contains(heading))
        m_open.insert({value.toString().trimmed().toStdString(), std::nullopt});
    // Later, since the rename resets the model, and the view is still closing its editor.
    QMetaObject::invokeMethod(
        this, [this, from = heading.first, to = value.toString()] { renameGroup(m_workspace, from, to); },
        Qt::QueuedConnection);
    return true;
}

bool OutlineModel::matches(const Entity& entity) const
{
    const auto holds = [&](std::string_view text) {
        return qtText(text).contains(m_search, Qt::CaseInsensitive);
    };
    return m_search.isEmpty() || holds(specOf(entity.type).label) || holds(entity.id) ||
           std::ranges::any_of(entity.stated, [&](const StatedField& field) {
               const auto* text = std::get_if<std::string>(&field.value);
               return text != nullptr && holds(*text);
           });
}

bool OutlineModel::matches(const Pattern& pattern) const
{
    const QString words = "pattern " + labelOf(pattern.kind) + ' ' + qtText(pattern.id) + ' ' +
                          qtText(pattern.note) + ' ' + qtText(pattern.outlineGroup);
    return words.contains(m_search, Qt::CaseInsensitive) ||
           std::ranges::any_of(pattern.items, [&](const Entity& item) { return matches(item); });
}

std::vector<OutlineModel::Section> OutlineModel::sectionsOf(const Level& level) const
{
    const bool searching = !m_search.isEmpty();
    const std::span<const Entity> entities = level.entities();
    std::map<std::string, OutlineItems> groups;
    OutlineItems loose;
    std::vector<OutlineItems> ofType(allTypes().size());
    for (const Pattern& pattern : level.properties().patterns)
        if (matches(pattern))
            (searching || pattern.outlineGroup.empty() ? loose : groups[pattern.outlineGroup])
                .patterns.push_back(pattern.id);
    for (Row row = 0; row < entities.size(); ++row) {
        const Entity& entity = entities[row];
        if (searching) {
            if (matches(entity))
                loose.rows.push_back(row);
        } else if (entity.stated.empty() || entity.text(Field::OutlineGroup).empty()) {
            ofType[static_cast<std::size_t>(entity.type)].rows.push_back(row);
        } else {
            groups[entity.text(Field::OutlineGroup)].rows.push_back(row);
        }
    }
    for (OutlineItems& items : ofType) {
        if (items.size() <= kMostListedLoose) {
            const auto added = loose.rows.insert(loose.rows.end(), items.rows.begin(), items.rows.end());
            std::ranges::inplace_merge(loose.rows, added);
            items = {};
        }
    }

    std::vector<Section> sections;
    const auto add = [&](Heading heading, OutlineItems& items) {
        const bool open = heading == Heading{} || m_open.contains(heading);
        if (items.size() > 0)
            sections.push_back({std::move(heading), std::move(items),
                                sections.empty() ? 0 : sections.back().endLine(), open});
    };
    for (auto& [name, items] : groups)
        add({name, std::nullopt}, items);
    add({}, loose);
    for (const TypeSpec& spec : allTypes())
        add({"", spec.type}, ofType[static_cast<std::size_t>(spec.type)]);
    return sections;
}

void OutlineModel::refill()
{
    const Document* document = m_workspace.document();
    std::vector<Section> sections =
        document != nullptr ? sectionsOf(document->level()) : std::vector<Section>{};
    m_tallies.clear();
    m_waiting = false;
    if (sections == m_sections)
        return;
    beginResetModel();
    m_sections = std::move(sections);
    endResetModel();
}

} // namespace weaver
