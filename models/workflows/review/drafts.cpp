#include "workflows/review/drafts.h"

#include "domain/tr.h"
#include "store/database.h"
#include "store/records.h"
#include "workflows/workspace.h"

namespace prdesk {

namespace {

const auto draftRecords = u"draft"_s;
constexpr QChar beforeWindow = u'\x1f';

QString placeOfDraft(const QString &key)
{
    return key.section(beforeWindow, 0, 0);
}

} // namespace

Result<StoredDrafts> loadDrafts(Workspace &workspace)
{
    return Records(workspace.userData()).all<QString>(draftRecords);
}

QMap<QString, QString> draftsByPlace(const StoredDrafts &drafts)
{
    QMap<QString, QString> texts;
    for (auto draft = drafts.begin(); draft != drafts.end(); ++draft) {
        QString &text = texts[placeOfDraft(draft.key())];
        if (draft->startsWith(text))
            text = *draft;
        else if (!text.startsWith(*draft))
            text += u"\n\n"_s + *draft;
    }
    return texts;
}

Result<void> saveDraft(Workspace &workspace, const QString &place, const QString &window, const QString &text,
                       const StoredDrafts &shown)
{
    Records records(workspace.userData());
    return workspace.userData().transaction([&]() -> Result<void> {
        for (auto draft = shown.begin(); draft != shown.end(); ++draft) {
            if (placeOfDraft(draft.key()) == place
                && records.get<QString>(draftRecords, draft.key()).value_or({}) == *draft)
                PRDESK_TRY(records.remove(draftRecords, draft.key()));
        }
        const QString key = place + beforeWindow + window;
        return text.isEmpty() ? records.remove(draftRecords, key) : records.put(draftRecords, key, text);
    });
}

} // namespace prdesk
