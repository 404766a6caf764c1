#pragma once

#include "game/flow/Store.h"
#include "shared/format/JsonComments.h"

#include <fmt/core.h>

#include <vector>

namespace weaver {

/// A value that is kept for the player as one text of a Store, which other games may be changing too.
/// A change is an edit of what the text holds when it is written, so it undoes nobody else's. One that cannot
/// be written holds in memory and is tried again with the next. A text that cannot be read is renamed.
template <class Value>
class Kept {
public:
    using Edit = std::function<void(Value&)>;

    struct Form {
        /// The text's name, less ".json", and what messages call it.
        std::string stem;
        std::string noun;
        std::function<Result<Value>(std::string_view text, std::string_view fileName)> parse;
        /// If it returns nothing, the text is removed.
        std::function<std::string(const Value&)> format;
    };

    /// Trouble with reading is added to `notices`.
    Kept(Store& store, Form form, std::vector<std::string>& notices)
        : m_store(store), m_form(std::move(form)), m_name(m_form.stem + ".json"), m_notices(notices)
    {
        reload();
    }

    /// As it was last read or changed.
    const Value& value() const { return m_value; }

    /// Whether no change is waiting to be written.
    bool isWritten() const { return m_unwritten.empty(); }

    /// Takes in what other games have written.
    const Value& reload()
    {
        if (const Result<> read = load();
            !read && !m_store.whileLocked(m_name, [&] { return loadOrSetAside(); }))
            notice(read.error(), "left as it is");
        return m_value;
    }

    /// Makes a change that is written with the next.
    void changeLater(Edit edit) { m_unwritten.emplace_back(std::move(edit))(m_value); }

    Result<> change(Edit edit)
    {
        changeLater(std::move(edit));
        const Result<> written = m_store.whileLocked(m_name, [&] {
            const Result<> read = loadOrSetAside();
            const std::string text = m_form.format(m_value);
            return !read          ? read
                   : text.empty() ? m_store.remove(m_name)
                                  : m_store.write(m_name, withComments(text, m_comments));
        });
        if (!written)
            return fail(
                {fmt::format("Your {} could not be written: {}", m_form.noun, written.error().describe())});
        m_unwritten.clear();
        return {};
    }

private:
    /// If it fails, the value stays as it was.
    Result<> load()
    {
        Result<Value> stored = Value{};
        if (m_store.has(m_name)) {
            const Result<std::string> text = m_store.read(m_name);
            stored = text ? m_form.parse(*text, m_name) : fail(text.error());
            if (stored)
                m_comments = commentsOf(*text);
        }
        if (!stored)
            return fail(stored.error());
        m_value = std::move(*stored);
        for (const Edit& edit : m_unwritten)
            edit(m_value);
        return {};
    }

    /// It needs the lock, or it might rename a good text that another game has just written.
    Result<> loadOrSetAside()
    {
        const Result<> read = load();
        if (read)
            return {};
        std::string aside;
        for (int number = 1; aside.empty() || m_store.has(aside); ++number)
            aside = fmt::format("{}.damaged-{}.json", m_form.stem, number);
        if (!m_store.rename(m_name, aside))
            return fail({"a file that could not be read is in the way", m_store.placeOf(m_name)});
        notice(read.error(), "kept as " + m_store.placeOf(aside));
        // What was read before is the only good copy now, so it is written back with the next change.
        m_unwritten.emplace_back([this, known = m_value](Value& value) {
            if (!m_store.has(m_name))
                value = known;
        });
        return {};
    }

    void notice(const Error& cause, const std::string& fate)
    {
        m_notices.push_back(fmt::format("Your {} could not be read ({}). The file has been {}.", m_form.noun,
                                        cause.describe(), fate));
    }

    Store& m_store;
    Form m_form;
    std::string m_name;
    std::vector<std::string>& m_notices;
    Value m_value;
    std::vector<Comment> m_comments;
    std::vector<Edit> m_unwritten;
};

} // namespace weaver
