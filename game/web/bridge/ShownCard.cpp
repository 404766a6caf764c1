#include "game/web/bridge/ShownCard.h"

#include "game/web/bridge/BrowserKeys.h"
#include "shared/format/JsonWriter.h"

#include <array>

namespace weaver {
namespace {

/// By Card::Style and by Card::Standing.
constexpr std::array kStyleNames{"title", "heading", "section", "words", "body", "print"};
constexpr std::array kStandingNames{"waiting", "up-next", "cleared", "broken"};

/// Turns each part into JSON, and keeps its callbacks in the ShownCard.
struct PartWriter {
    ShownCard& shown;

    template <class Item>
    static std::string keep(std::vector<Item>& list, const Item& item)
    {
        list.push_back(item);
        return std::to_string(list.size() - 1);
    }

    static JsonWriter part(std::string_view kind) { return JsonWriter{}.text("kind", kind); }

    template <class Item>
    std::string list(const std::vector<Item>& items)
    {
        JsonListWriter written;
        for (const Item& item : items)
            written.json(json(item));
        return written.finish();
    }

    template <class... Kind>
    std::string json(const std::variant<Kind...>& any)
    {
        return std::visit([this](const auto& one) { return this->json(one); }, any);
    }

    std::string json(const CardAction& action) { return action ? keep(shown.actions, action) : "null"; }

    static std::string json(const Card::Text& text)
    {
        return part("text")
            .text("text", text.text)
            .text("style", kStyleNames.at(static_cast<std::size_t>(text.style)))
            .flag("leads", text.leads)
            .finish();
    }

    std::string json(const Card::Offer& offer)
    {
        return part("offer")
            .text("label", offer.label)
            .json("action", json(offer.action))
            .flag("small", offer.small)
            .flag("focused", offer.focused)
            .finish();
    }

    std::string json(const Card::Picture& picture)
    {
        return part("picture")
            .json("index", keep(shown.pictures, picture))
            .number("width", picture.height * picture.view.width / picture.view.height)
            .whole("height", picture.height)
            .text("description", picture.description)
            .finish();
    }

    std::string json(const Card::Header& header)
    {
        return part("header").text("title", header.title).json("button", json(header.button)).finish();
    }

    std::string json(const Card::Entry& entry)
    {
        return part("entry")
            .json("index", keep(shown.entries, entry))
            .text("placeholder", entry.placeholder)
            .json("submit", json(entry.submit))
            .finish();
    }

    std::string json(const Card::Tabs& tabs)
    {
        return part("tabs")
            .json("offers", list(tabs.offers))
            .whole("current", static_cast<int>(tabs.current))
            .finish();
    }

    std::string json(const Card::Tile& tile)
    {
        return JsonWriter{}
            .text("name", tile.name)
            .whole("number", tile.number)
            .text("standing", kStandingNames.at(static_cast<std::size_t>(tile.standing)))
            .text("status", tile.status)
            .json("action", json(tile.action))
            .flag("focused", tile.focused)
            .json("medals", tile.medals ? json(*tile.medals) : "null")
            .finish();
    }

    std::string json(const Card::Caption& caption)
    {
        return JsonWriter{}
            .json("picture", json(caption.picture))
            .text("name", caption.name)
            .text("text", caption.text)
            .finish();
    }

    static std::string json(const Card::Figure& figure)
    {
        return JsonWriter{}
            .text("label", figure.label)
            .text("value", figure.value)
            .text("note", figure.note)
            .finish();
    }

    std::string json(const Card::Choice& choice)
    {
        return part("choice")
            .json("index", keep(shown.choices, choice))
            .json("labels", jsonTexts(choice.labels))
            .flag("focused", choice.focused)
            .finish();
    }

    std::string json(const Card::KeySlot& slot)
    {
        return part("key").json("index", keep(shown.keySlots, slot)).finish();
    }

    std::string json(const Card::Row& row)
    {
        return JsonWriter{}.text("label", row.label).json("controls", list(row.controls)).finish();
    }

    std::string json(const Card::Group& group)
    {
        return JsonWriter{}.text("title", group.title).json("rows", list(group.rows)).finish();
    }

    template <class Item>
    std::string several(std::string_view kind, const std::vector<Item>& items)
    {
        return part(kind).json("items", list(items)).finish();
    }

    std::string json(const std::vector<Card::Tile>& tiles) { return several("tiles", tiles); }
    std::string json(const std::vector<Card::Caption>& captions) { return several("captions", captions); }
    std::string json(const std::vector<Card::Figure>& figures) { return several("figures", figures); }
    std::string json(const std::vector<Card::Group>& groups) { return several("groups", groups); }
};

} // namespace

ShownCard::ShownCard(const Card& card)
{
    PartWriter writer{*this};
    JsonWriter root;
    root.text("name", card.name).whole("width", card.width).json("parts", writer.list(card.parts));
    root.json("links", writer.list(card.links)).json("back", writer.json(card.back));
    json = root.json("state", stateJson(card)).finish();
}

std::string ShownCard::stateJson(const Card& card) const
{
    JsonListWriter chosen;
    for (const Card::Choice& choice : choices)
        chosen.number(choice.chosen());
    JsonListWriter keys;
    for (const Card::KeySlot& slot : keySlots)
        keys.text(browserKeyLabel(slot.key()));
    return JsonWriter{}
        .json("chosen", chosen.finish())
        .json("keys", keys.finish())
        .json("notices", jsonTexts(card.notices))
        .finish();
}

} // namespace weaver
