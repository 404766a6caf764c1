#pragma once

#include "shared/level/Comment.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Carries comments from the JSON text that was read to the text that is saved. A reader finds them, and hands
// those of a list's items to the items, so that they follow an item that is moved, copied or removed. A
// writer gathers them again and puts them into its finished text.

namespace weaver {

/// The comments of JSON text, in order, with paths from its outermost value.
std::vector<Comment> commentsOf(std::string_view json);

/// Puts comments into text from a JsonWriter. One whose value is gone stands before the nearest enclosing
/// value.
std::string withComments(std::string json, std::span<const Comment> comments);

/// Moves each comment on an item of the list at `path` to that item, as `items` holds them in the file's
/// order.
template <class Items>
void handOutComments(std::vector<Comment>& comments, const std::vector<std::string>& path, Items& items)
{
    std::vector<Comment> rest;
    for (Comment& comment : comments) {
        std::size_t index = items.size();
        const auto [unmatched, step] = std::ranges::mismatch(path, comment.path);
        if (unmatched == path.end() && step != comment.path.end())
            std::from_chars(step->data(), step->data() + step->size(), index);
        if (index < items.size())
            comment.path.erase(comment.path.begin(), step + 1);
        (index < items.size() ? items[index].comments : rest).push_back(std::move(comment));
    }
    comments = std::move(rest);
}

/// The reverse: adds the comments of `items`, which are written as the list at `path`.
template <class Items>
void gatherComments(std::vector<Comment>& comments, const std::vector<std::string>& path, const Items& items)
{
    for (std::size_t index = 0; index < items.size(); ++index) {
        for (const Comment& comment : items[index].comments) {
            std::vector<std::string>& whole = comments.emplace_back(comment).path;
            whole.insert(whole.begin(), std::to_string(index));
            whole.insert(whole.begin(), path.begin(), path.end());
        }
    }
}

} // namespace weaver
