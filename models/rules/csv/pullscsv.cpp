#include "rules/csv/pullscsv.h"

#include "domain/names.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/csv/csv.h"

namespace prdesk {

QByteArray pullsCsv(const QList<SummaryPtr> &pulls, const RepoId &repo)
{
    QList<QStringList> rows{u"number,title,author,state,draft,category,type,labels,base,turn,reason,waits_on,"
                            u"template_errors,open_threads,ci,created,updated,closed,url"_s.split(u',')};
    const auto time = [](const QDateTime &at) { return at.isValid() ? isoTime(at) : QString(); };
    for (const SummaryPtr &pull : pulls) {
        rows.append({QString::number(pull->number), inertLine(pull->title), pull->author, nameOf(pull->state),
                     pull->draft ? u"true"_s : u"false"_s, pull->classes.categories.join(u", "),
                     pull->classes.types.join(u", "), pull->labels.join(u", "), pull->base, nameOf(pull->turn.who),
                     nameOf(pull->turn.reason), (pull->turn.logins + pull->turn.teams).join(u", "),
                     pull->errorRules.join(u", "), pull->listedOnly ? QString() : QString::number(pull->openThreads),
                     pull->listedOnly ? QString() : nameOf(pull->ci), time(pull->createdAt), time(pull->updatedAt),
                     time(pull->closedAt), repo.pullUrl(pull->number)});
    }
    return writeCsv(rows);
}

} // namespace prdesk
