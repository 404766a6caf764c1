#pragma once

#include "shared/scene/DrawList.h"
#include "shared/session/KeyBindings.h"

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace weaver {

/// What a button does. It may replace the card that holds it, so a shell must call a copy.
using CardAction = std::function<void()>;

/// The usual values of Card::width.
constexpr int kNarrowCard = 400;
constexpr int kWideCard = 560;

/// What a menu says and offers. All its text is plain. The focus starts on the part that is `focused`, or
/// else on the first that can take it.
struct Card {
    /// `Print` is small, for a long text such as a licence.
    enum class Style : std::uint8_t { Title, Heading, Section, Words, Body, Print };
    enum class Standing : std::uint8_t { Waiting, UpNext, Cleared, Broken };

    /// It wraps, and keeps its line breaks.
    struct Text {
        std::string text;
        Style style = Style::Body;
        /// It heads the parts below it, so it stands at the left instead of the centre.
        bool leads = false;
    };

    /// A button. It is disabled if it has no action.
    struct Offer {
        std::string label;
        CardAction action;
        bool small = false;
        bool focused = false;
    };

    /// Shapes on a clear ground. A shell begins a list with `view`, calls `draw`, and renders the list. One
    /// that is a part by itself is an ornament, which a low window leaves out.
    struct Picture {
        /// In tiles.
        Rect view;
        /// In pixels, in a window of 1280 by 720. Its width follows from `view`.
        int height = 0;
        std::function<void(DrawList&)> draw;
        /// What it tells that the text beside it does not, for a screen reader.
        std::string description;
    };

    /// A picture, with a name and a sentence beside it. Either may be empty.
    struct Caption {
        Picture picture;
        std::string name;
        std::string text;
    };

    /// A large value under its label, and above a note.
    struct Figure {
        std::string label;
        std::string value;
        std::string note;
    };

    /// Small buttons in a row that wraps. The one at `current` names what the card shows below.
    struct Tabs {
        std::vector<Offer> offers;
        std::size_t current = 0;
    };

    /// A heading, with a button beside it.
    struct Header {
        std::string title;
        Offer button;
    };

    /// A line to type in.
    struct Entry {
        std::string placeholder;
        std::function<void(const std::string&)> typed;
        /// What Enter does.
        CardAction submit;
    };

    /// A level: its number and name, above a line that says how it stands and ends in its medals.
    struct Tile {
        std::string name;
        Standing standing = Standing::Waiting;
        std::string status;
        CardAction action;
        bool focused = false;
        int number = 0;
        std::optional<Picture> medals;
    };

    /// One of a list of values, by its index.
    struct Choice {
        std::vector<std::string> labels;
        std::function<int()> chosen;
        std::function<void(int)> choose;
        bool focused = false;
    };

    /// A key that the player can replace by pressing another.
    struct KeySlot {
        std::function<Key()> key;
        std::function<void(Key)> bind;
    };

    struct Row {
        std::string label;
        std::vector<std::variant<Choice, KeySlot, Offer>> controls;
    };

    struct Group {
        std::string title;
        std::vector<Row> rows;
    };

    /// Tiles and captions fill a grid, figures share a row, and groups stand side by side where there is
    /// room.
    using Part = std::variant<Text, Picture, Offer, Header, Entry, Tabs, std::vector<Tile>,
                              std::vector<Caption>, std::vector<Figure>, std::vector<Group>>;

    /// The card's kind, which the player does not see: "main-menu".
    std::string name;
    /// In pixels, in a window of 1280 by 720.
    int width = 0;
    /// From the top down.
    std::vector<Part> parts;
    /// What Esc and the east button do, if anything.
    CardAction back;
    /// Small buttons below the card.
    std::vector<Offer> links;
    /// Warnings and errors, shown at the foot of the card.
    std::vector<std::string> notices;
};

} // namespace weaver
