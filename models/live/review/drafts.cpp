#include "live/review/drafts.h"

#include "domain/tr.h"
#include "live/desk.h"
#include "workflows/review/drafts.h"

#include <QUuid>

namespace prdesk {

Drafts::Drafts(Desk &desk, QObject *parent) : QObject(parent), m_desk(desk), m_window(QUuid::createUuid().toString())
{
    const auto load = [](Workspace &workspace, const Task &) { return loadDrafts(workspace); };
    desk.run(Jobs::Lane::Ordered, this, load, [this](const Result<StoredDrafts> &stored) {
        if (!stored) {
            emit m_desk.failed(stored.error());
            return;
        }
        m_loaded = *stored;
        // Whatever has been typed already joins what was stored for its place.
        StoredDrafts all = m_loaded;
        all.insert(m_texts);
        m_texts = draftsByPlace(all);
        emit changed();
    });
}

void Drafts::setText(const QString &place, const QString &text)
{
    if (m_texts.value(place) == text)
        return;
    m_texts.insert(place, text);
    m_desk.change([place, window = m_window, text, shown = m_loaded](Workspace &workspace) {
        return saveDraft(workspace, place, window, text, shown);
    });
    emit changed();
}

void Drafts::append(const QString &place, const QString &more)
{
    const QString typed = text(place);
    setText(place, typed.isEmpty() || more.isEmpty() ? typed + more : typed + u"\n\n"_s + more);
}

} // namespace prdesk
