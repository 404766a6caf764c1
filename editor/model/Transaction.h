#pragma once

#include "editor/model/Document.h"

namespace weaver {

/// Edits that show at once and become one undo step. What is not committed is rolled back.
/// A document has one at a time, and must outlive it.
class Transaction {
public:
    Transaction(Document& document, QString text);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Applies the edit on top of the earlier ones. After a commit or a rollback it does nothing.
    void update(LevelEdit edit);
    /// Applies an edit of the level as it was at the start, in place of the earlier ones. Only what differs
    /// from those is changed.
    void replace(LevelEdit edit);
    /// The edit that gives the level as it was at the start.
    const LevelEdit& inverse() const { return m_inverse; }
    /// Makes no step if the level is as it was.
    void commit();
    /// The same, and the stored replays change with it. See `Document::applyWithReplays`.
    void commit(ReplayEdit replays);
    void rollBack();

private:
    friend class Document;

    bool isOpen() const { return m_document.m_transaction == this; }
    /// Ends it, and returns whether it has changed the level.
    bool close();

    Document& m_document;
    QString m_text;
    LevelEdit m_inverse;
};

} // namespace weaver
