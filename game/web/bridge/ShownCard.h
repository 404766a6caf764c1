#pragma once

#include "game/flow/Card.h"

namespace weaver {

/// A card as JSON for the page, whose types are in page/cards/Card.ts. The JSON refers to each callback and
/// picture by its index in one of the lists here.
struct ShownCard {
    explicit ShownCard(const Card& card);

    /// What can change while the card is shown: the choices, the keys and the notices.
    std::string stateJson(const Card& card) const;

    std::vector<CardAction> actions;
    std::vector<Card::Choice> choices;
    std::vector<Card::KeySlot> keySlots;
    std::vector<Card::Entry> entries;
    std::vector<Card::Picture> pictures;
    std::string json;
};

} // namespace weaver
