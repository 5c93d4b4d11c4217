#include "workflows/review/drafts.h"

#include "domain/tr.h"
#include "store/records.h"
#include "workflows/workspace.h"

namespace prdesk {

Result<QMap<QString, QString>> loadDrafts(Workspace &workspace)
{
    return Records(workspace.userData()).all<QString>(u"draft"_s);
}

Result<void> saveDraft(Workspace &workspace, const QString &place, const QString &text)
{
    Records records(workspace.userData());
    return text.isEmpty() ? records.remove(u"draft"_s, place) : records.put(u"draft"_s, place, text);
}

} // namespace prdesk
