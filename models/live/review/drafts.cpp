#include "live/review/drafts.h"

#include "live/desk.h"
#include "workflows/review/drafts.h"

namespace prdesk {

Drafts::Drafts(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk)
{
    const auto load = [](Workspace &workspace, const Task &) { return loadDrafts(workspace); };
    desk.run(Jobs::Lane::Ordered, this, load, [this](Result<QMap<QString, QString>> stored) {
        if (!stored) {
            emit m_desk.failed(stored.error());
            return;
        }
        stored->insert(m_texts);
        m_texts = *stored;
        emit changed();
    });
}

void Drafts::setText(const QString &place, const QString &text)
{
    if (m_texts.value(place) == text)
        return;
    m_texts.insert(place, text);
    m_desk.change([place, text](Workspace &workspace) { return saveDraft(workspace, place, text); });
    emit changed();
}

} // namespace prdesk
