#pragma once

#include <QTextEdit>

#include <functional>

namespace weaver {

/// A field for a few sentences of plain text. It has no undo of its own: Ctrl+Z is the level's.
class ProseEdit : public QTextEdit {
public:
    /// Called as the designer types. All that is typed in one visit has the same merge key.
    using OnEdit = std::function<void(const std::string& text, const QString& mergeKey)>;

    ProseEdit(const QString& placeholder, OnEdit onEdit);

    /// Makes it as high as its text, so that it never scrolls.
    void fitToText();
    /// Does not count as an edit. The cursor stays if the text is the same.
    void showText(const std::string& text);

protected:
    bool event(QEvent* event) override;

private:
    QString m_mergeKey;
    bool m_showing = false;
};

} // namespace weaver
