#include "editor/model/Transaction.h"

#include "editor/model/Edits.h"
#include "editor/model/ReplayEdit.h"

namespace weaver {

Transaction::Transaction(Document& document, QString text) : m_document(document), m_text(std::move(text))
{
    if (document.m_transaction != nullptr)
        document.m_transaction->rollBack();
    document.m_transaction = this;
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a field of the wrong kind, which is a bug, can throw
Transaction::~Transaction()
{
    rollBack();
}

void Transaction::update(LevelEdit edit)
{
    if (!isOpen() || m_document.m_isSignalling)
        return;
    m_document.dropWhatChangesNothing(edit);
    if (!edit.empty())
        extendInverse(m_inverse, m_document.perform(std::move(edit)));
}

void Transaction::replace(LevelEdit edit)
{
    if (!isOpen() || m_document.m_isSignalling)
        return;
    // Whatever the edit does not name goes back to how it was.
    const bool isFirst = m_inverse.empty();
    if (!isFirst)
        extendInverse(edit, m_inverse);
    update(std::move(edit));
    if (!isFirst)
        m_document.dropWhatChangesNothing(m_inverse);
}

void Transaction::commit()
{
    if (close())
        m_document.record(m_text, std::move(m_inverse), {});
}

void Transaction::commit(ReplayEdit replays)
{
    if (close())
        m_document.recordWithReplays(m_text, std::move(m_inverse), std::move(replays));
}

bool Transaction::close()
{
    if (!isOpen())
        return false;
    m_document.m_transaction = nullptr;
    m_document.dropWhatChangesNothing(m_inverse);
    return !m_inverse.empty();
}

void Transaction::rollBack()
{
    if (!isOpen())
        return;
    m_document.m_transaction = nullptr;
    if (!m_inverse.empty())
        m_document.perform(std::move(m_inverse));
}

} // namespace weaver
