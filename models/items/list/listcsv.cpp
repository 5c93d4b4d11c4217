#include "items/list/listcsv.h"

#include "domain/tr.h"
#include "items/list/columns.h"
#include "rules/csv/csv.h"

namespace prdesk {

QByteArray listCsv(const QList<SummaryPtr> &pulls, const RepoId &repo)
{
    // Spreadsheets rest on the places of these. Any other field follows them.
    QStringList header = u"number,title,author,state,draft,category,type,labels,base,turn,reason,waits_on,"
                         u"template_errors,open_threads,ci,created,updated,closed,url"_s.split(u',');
    QList<QStringList> rows(pulls.size());
    for (int column = 0; column < ListColumnCount; ++column) {
        const ColumnSpec &spec = specOf(ListColumn(column));
        for (const CsvField &field : spec.csv) {
            if (!header.contains(field.name))
                header << field.name;
            const qsizetype place = header.indexOf(field.name);
            for (qsizetype row = 0; row < pulls.size(); ++row) {
                rows[row].resize(header.size());
                rows[row][place] = spec.isUnknown(*pulls[row]) ? QString() : field.value(*pulls[row], repo);
            }
        }
    }
    rows.prepend(header);
    return writeCsv(rows);
}

} // namespace prdesk
