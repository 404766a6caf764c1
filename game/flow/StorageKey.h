#pragma once

#include "game/flow/Store.h"
#include "shared/format/PageBundle.h"

namespace weaver {

/// The name under which a page keeps the player's texts, apart from those of every other pack on its site.
///
/// Nothing in a pack is both its own and lasting: many are called "Untitled", any level may be edited, and
/// some hosts give each upload a new address. So a pack is taken for one that this browser has seen if two of
/// three agree: the page's address, the pack's name, and most of its levels.
///
/// `site` is the store that all the site's pages share, where "packs.json" lists those seen. `address` is the
/// page's URL. The shipped game's key is always "game". A preview keeps nothing, and needs no key.
std::string storageKeyOf(const PageBundle& bundle, std::string_view address, Store& site);

} // namespace weaver
