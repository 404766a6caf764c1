#include "shared/core/Partition.h"
#include "shared/core/SpatialIndex.h"
#include "shared/core/StableSort.h"
#include "shared/level/PaintingParts.h"

#include <map>
#include <tuple>

namespace weaver::painting {
namespace {

/// What a part carries besides its type and worlds, as a text. It is empty for plain ground.
std::string baggageOf(const Part& part, const Mentions& mentions)
{
    std::string text;
    if (part.source == nullptr)
        return text;
    const auto add = [&](std::string_view name, const std::string& value) {
        text += std::to_string(name.size()) + ' ' + std::to_string(value.size()) + ' ';
        text.append(name).append(value);
    };
    for (const auto& [field, value] : part.source->stated)
        if (const auto* words = std::get_if<std::string>(&value);
            field != Field::World && words != nullptr && !words->empty())
            add(specOf(field).name, *words);
    for (const auto& [name, json] : part.source->unknown)
        add(name, json);
    if (const auto listed = mentions.lists.find(part.source->id); listed != mentions.lists.end())
        text += listed->second;
    return text;
}

/// Crumble counts its tiles from its own corner, so off the grid a merge would move them.
bool isMergeable(const Part& part)
{
    const auto onGrid = [](Unit edge) { return edge % kUnitsPerTile == 0; };
    const auto& [left, top, right, bottom] = part.box;
    return part.type != EntityType::Crumble ||
           std::ranges::all_of(std::array{left, top, right, bottom}, onGrid);
}

bool holdsAName(const Part& part, const Mentions& mentions)
{
    return part.keepsId && mentions.isNamed(*part.source);
}

/// Gives each id, largest piece first, to the free box that overlaps its piece most.
std::vector<Part> inheritIds(std::vector<Part> old, std::span<const Box> boxes)
{
    std::vector<Part> made;
    made.reserve(boxes.size());
    // The old parts all carry the same, so any of them can lend its fields.
    for (const Box& box : boxes)
        made.push_back({box, old.front().type, old.front().worlds, old.front().source});
    std::erase_if(old, [](const Part& part) { return !part.keepsId; });
    if (old.empty())
        return made;

    SpatialIndex index;
    for (SpatialIndex::Item item = 0; item < boxes.size(); ++item)
        index.place(item, boxes[item]);
    stableSort(old, std::ranges::greater{}, [](const Part& part) { return areaOf(part.box); });
    std::size_t free = made.size();
    for (const Part& part : old) {
        if (free == 0)
            break;
        Part* best = nullptr;
        const auto shared = [&](const Part& one) { return areaOf(intersection(one.box, part.box)); };
        for (const SpatialIndex::Item item : index.itemsIn(part.box))
            if (!made[item].keepsId && (best == nullptr || shared(made[item]) > shared(*best)))
                best = &made[item];
        if (best != nullptr) {
            best->source = part.source;
            best->keepsId = true;
            best->changed = part.changed || best->box != part.box;
            --free;
        }
    }
    return made;
}

/// Cuts the union of parts that are all alike anew, if that makes them fewer.
std::vector<Part> recut(std::vector<Part> alike)
{
    const auto isOfFirstPiece = [&](const Part& part) { return part.source == alike.front().source; };
    if (std::ranges::none_of(alike, &Part::changed) || std::ranges::all_of(alike, isOfFirstPiece))
        return alike;
    std::vector<Box> boxes;
    boxes.reserve(alike.size());
    for (const Part& part : alike)
        boxes.push_back(part.box);
    const std::optional<Region> whole = Region::unionOf(std::move(boxes), kMostUnionSteps);
    if (!whole)
        return alike;
    boxes = fewestBoxes(*whole);
    if (boxes.size() >= alike.size() || !std::ranges::all_of(boxes, isLegalSize))
        return alike;
    return inheritIds(std::move(alike), boxes);
}

/// Lets each piece that could not be recut with the rest grow over the parts that continue it exactly.
class Growth {
public:
    Growth(std::vector<Part>& parts, const Mentions& mentions) : m_parts(parts), m_mentions(mentions) {}

    void run()
    {
        std::vector<Part*> hosts;
        for (Part& part : m_parts)
            if (part.keepsId && isMergeable(part) &&
                (holdsAName(part, m_mentions) || !baggageOf(part, m_mentions).empty()))
                hosts.push_back(&part);
        if (hosts.empty())
            return;
        for (Part& part : m_parts)
            if (part.changed && isMergeable(part) && !holdsAName(part, m_mentions)) {
                m_byTopLeft.push_back({{part.box.top, part.box.left}, &part});
                m_byBottomRight.push_back({{part.box.bottom, part.box.right}, &part});
            }
        std::ranges::sort(m_byTopLeft);
        std::ranges::sort(m_byBottomRight);
        for (Part* host : hosts)
            while (host->box != Box{} && growOnce(*host))
                host->changed = true;
        std::erase_if(m_parts, [](const Part& part) { return part.box == Box{}; });
    }

private:
    /// As y and x.
    using Place = std::pair<Unit, Unit>;
    using Guests = std::vector<std::pair<Place, Part*>>;

    bool growOnce(Part& host)
    {
        const auto [left, top, right, bottom] = host.box;
        return take(host, m_byTopLeft, {top, right}) || take(host, m_byBottomRight, {bottom, left}) ||
               (!liesInRows(host.type) &&
                (take(host, m_byTopLeft, {bottom, left}) || take(host, m_byBottomRight, {top, right})));
    }

    bool take(Part& host, const Guests& guests, Place corner)
    {
        for (const auto& [place, guest] :
             std::ranges::equal_range(guests, corner, {}, &Guests::value_type::first)) {
            const Box both = host.box.united(guest->box);
            if (guest->box != Box{} && guest->type == host.type && guest->worlds == host.worlds &&
                !host.box.overlaps(guest->box) && areaOf(both) == areaOf(host.box) + areaOf(guest->box) &&
                isLegalSize(both) && welcomes(host, *guest)) {
                host.box = both;
                guest->box = {};
                return true;
            }
        }
        return false;
    }

    /// Fresh paint takes on any fields, but joins no mirror or waiver.
    bool welcomes(const Part& host, const Part& guest) const
    {
        if (guest.source == nullptr)
            return !m_mentions.lists.contains(host.source->id);
        return baggageOf(host, m_mentions) == baggageOf(guest, m_mentions);
    }

    std::vector<Part>& m_parts;
    const Mentions& m_mentions;
    Guests m_byTopLeft;
    Guests m_byBottomRight;
};

} // namespace

void mergeParts(std::vector<Part>& parts, const Mentions& mentions)
{
    using Likeness = std::tuple<EntityType, Worlds, Unit, Unit, std::string>;
    std::map<Likeness, std::vector<Part>> groups;
    std::vector<Part> merged;
    for (const Part& part : parts) {
        const Box row = liesInRows(part.type) ? part.box : Box{};
        if (isMergeable(part) && !holdsAName(part, mentions))
            groups[{part.type, part.worlds, row.top, row.bottom, baggageOf(part, mentions)}].push_back(part);
        else
            merged.push_back(part);
    }
    for (auto& [likeness, alike] : groups) {
        const std::vector<Part> fewer = recut(std::move(alike));
        merged.insert(merged.end(), fewer.begin(), fewer.end());
    }
    parts = std::move(merged);
    Growth{parts, mentions}.run();
}

} // namespace weaver::painting
