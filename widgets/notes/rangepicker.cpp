#include "notes/rangepicker.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "live/notes/notessession.h"

namespace prdesk {

RangePicker::RangePicker(NotesSession &session)
    : m_session(session),
      m_from(new RefButton(Tr::tr("The last release"))),
      m_to(new RefButton(Tr::tr("The new release")))
{
    m_from->setObjectName(u"notesFrom"_s);
    m_to->setObjectName(u"notesTo"_s);
    QHBoxLayout *row = makeRow(this);
    for (const auto &[label, button] : {std::pair(Tr::tr("From"), m_from), std::pair(Tr::tr("to"), m_to)}) {
        row->addWidget(new TextLabel(label, TextRole::Muted));
        row->addWidget(button);
        connect(button, &RefButton::refPicked, this, &RangePicker::picked);
    }
}

void RangePicker::restore(const NotesBookmark &bookmark, const RepoRefs &refs)
{
    setChoices(refs);
    if (!bookmark.from.isEmpty())
        pick(bookmark.from, bookmark.to);
    fetchRefs();
}

void RangePicker::fetchRefs()
{
    m_session.fetchRefs([this](const Result<RepoRefs> &refs) {
        if (refs)
            setChoices(*refs);
        if (!from().isEmpty() || !to().isEmpty())
            return;
        if (!refs)
            emit failed(refs.error());
        else if (refs->tags.size() > 1)
            pick(refs->tags[1], refs->tags[0]);
        else
            pick(refs->tags.value(0), refs->trunk);
    });
}

void RangePicker::pick(const QString &from, const QString &to)
{
    m_from->setRef(from);
    m_to->setRef(to);
    emit picked();
}

void RangePicker::setChoices(const RepoRefs &refs)
{
    m_from->setChoices(refs);
    m_to->setChoices(refs);
}

} // namespace prdesk
