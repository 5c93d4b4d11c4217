#include "rules/review/mentions.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

QString mentionBeingTyped(const QString &text)
{
    // \w is ASCII here, since Chinese puts no space before a mention.
    static const QRegularExpression mention(uR"((?<![\w/&#@])(@[\w/-]*|#[\p{L}\d_]*)\z)"_s);
    constexpr qsizetype longest = 100;
    return text.count(u'`') % 2 == 1 ? QString() : mention.match(text.right(longest)).captured(1);
}

QString numberedTitle(int number, const QString &title)
{
    return u"#%1 %2"_s.arg(QString::number(number), inertLine(title));
}

QStringList completionsOfMention(const QString &typed, const PullSummary *pull, const QStringList &others,
                                 const QList<SummaryPtr> &rows)
{
    constexpr qsizetype most = 6;
    constexpr qsizetype mostWithIssues = 10;
    const QString word = typed.mid(1);
    const bool person = typed.startsWith(u'@');
    QStringList found;
    const auto offerPerson = [&](const QString &login) {
        if (login.startsWith(word, Qt::CaseInsensitive) && !isDeletedAccount(login) && !found.contains(u'@' + login))
            found << u'@' + login;
    };
    if (person) {
        const QStringList involved =
            pull ? QStringList{pull->author} + pull->reviewers + pull->commenters + pull->requested : QStringList();
        std::ranges::for_each(involved + others, offerPerson);
    }
    const bool byNumber = word.isEmpty() || word.toInt() > 0;
    // First, or Enter after a whole number would take a longer one.
    const auto exact = person ? rows.end() : std::ranges::find(rows, word.toInt(), &PullSummary::number);
    if (exact != rows.end())
        found << numberedTitle((*exact)->number, (*exact)->title);
    for (const SummaryPtr &row : rows) {
        if (found.size() >= most)
            break;
        if (person)
            offerPerson(row->author);
        else if (byNumber ? row->number != word.toInt() && QString::number(row->number).startsWith(word)
                          : row->title.contains(word, Qt::CaseInsensitive))
            found << numberedTitle(row->number, row->title);
    }
    if (person)
        return found.mid(0, most);
    // Last, so that their late arrival moves nothing.
    for (const QString &issue : others) {
        if ((byNumber ? issue.startsWith(typed) : issue.contains(word, Qt::CaseInsensitive)) && !found.contains(issue))
            found << issue;
    }
    return found.mid(0, mostWithIssues);
}

} // namespace prdesk
