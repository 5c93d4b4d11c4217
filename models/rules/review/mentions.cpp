#include "rules/review/mentions.h"

#include "domain/text.h"
#include "domain/tr.h"

#include <QRegularExpression>

namespace prdesk {

QString mentionBeingTyped(const QString &text)
{
    // \w is ASCII here, since Chinese puts no space before a mention.
    static const QRegularExpression mention(uR"((?<![\w/&#@])(@[\w/-]*|#[\p{L}\d_]*)\z)"_s);
    constexpr qsizetype longest = 100;
    return text.count(u'`') % 2 == 1 ? QString() : mention.match(text.right(longest)).captured(1);
}

QStringList completionsOfMention(const QString &typed, const PullSummary *pull, const QStringList &others,
                                 const QList<SummaryPtr> &rows)
{
    constexpr qsizetype most = 6;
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
    for (const SummaryPtr &row : rows) {
        if (found.size() >= most)
            break;
        if (person)
            offerPerson(row->author);
        else if (byNumber ? QString::number(row->number).startsWith(word)
                          : row->title.contains(word, Qt::CaseInsensitive))
            found << u"#%1 %2"_s.arg(QString::number(row->number), inertLine(row->title));
    }
    return found.mid(0, most);
}

} // namespace prdesk
