#include "rules/query/completion.h"

#include "domain/profile/taxonomy.h"
#include "domain/text.h"
#include "rules/query/needle.h"
#include "rules/query/qualifiers.h"
#include "rules/query/tokens.h"

namespace prdesk {

namespace {

/// Gathers what begins with the typed text, and after it what only holds it.
class Shortlist
{
public:
    explicit Shortlist(const QString &typed) : m_typed(typed) {}

    void offer(const QString &label, const QString &detail, const QString &otherName = {})
    {
        if (m_starting.size() >= most || (!m_typed.isIn(label) && !m_typed.isIn(otherName)))
            return;
        const bool starts = m_typed.starts(label) || m_typed.starts(otherName);
        (starts ? m_starting : m_holding).append({inertLine(label), detail, quotedQueryValue(label)});
    }

    void offerNames(const QStringList &names)
    {
        for (const QString &name : names)
            offer(name, {});
    }

    void offerClasses(const QList<ClassValue> &classes)
    {
        for (const ClassValue &value : classes)
            offer(value.name, value.chinese, value.chinese);
    }

    QList<Completion> starting() const { return m_starting; }
    QList<Completion> all() const { return (m_starting + m_holding).mid(0, most); }

private:
    static constexpr qsizetype most = 50;

    Needle m_typed;
    QList<Completion> m_starting;
    QList<Completion> m_holding;
};

QList<Completion> completeQualifier(const QString &typed)
{
    Shortlist list(typed);
    for (const Qualifier &qualifier : queryQualifiers())
        list.offer(qualifier.name + u':', qualifier.meaning);
    return list.starting();
}

QList<Completion> completeValue(const Qualifier &qualifier, const QString &typed, const Taxonomy &taxonomy,
                                const QueryVocabulary &vocabulary)
{
    Shortlist list(typed);
    for (const Keyword &keyword : qualifier.keywords)
        list.offer(keyword.name, keyword.meaning);
    switch (qualifier.values) {
    case Qualifier::Values::Categories:
        list.offerClasses(taxonomy.categories);
        break;
    case Qualifier::Values::Types:
        list.offerClasses(taxonomy.types);
        break;
    case Qualifier::Values::Logins:
        list.offerNames(vocabulary.logins);
        break;
    case Qualifier::Values::Labels:
        list.offerNames(vocabulary.labels);
        break;
    case Qualifier::Values::Branches:
        list.offerNames(vocabulary.branches);
        break;
    case Qualifier::Values::Operators:
        list.offerNames(vocabulary.operators);
        break;
    case Qualifier::Values::None:
    case Qualifier::Values::Text:
        break;
    }
    return list.all();
}

} // namespace

Completions completeQuery(const QString &text, qsizetype cursor, const Taxonomy &taxonomy,
                          const QueryVocabulary &vocabulary)
{
    cursor = std::clamp<qsizetype>(cursor, 0, text.size());
    for (const QueryToken &token : tokenizeQuery(text)) {
        if (cursor < token.start || cursor > token.values.last().end)
            continue;
        const QueryValue &first = token.values.first();
        if (token.qualifier.isEmpty() || cursor < first.start) {
            const qsizetype end = token.qualifier.isEmpty() ? token.values.last().end : first.start;
            return {token.start, end - token.start, completeQualifier(text.sliced(token.start, cursor - token.start))};
        }
        const QList<Qualifier> qualifiers = queryQualifiers();
        const auto qualifier = std::ranges::find(qualifiers, token.qualifier, &Qualifier::name);
        if (qualifier == qualifiers.end())
            return {.start = cursor};
        const QueryValue &value = *std::ranges::lower_bound(token.values, cursor, {}, &QueryValue::end);
        const QString typed = value.text.left(std::max<qsizetype>(0, cursor - value.start - (value.quoted ? 1 : 0)));
        return {value.start, value.end - value.start, completeValue(*qualifier, typed, taxonomy, vocabulary)};
    }
    return {cursor, 0, completeQualifier({})};
}

} // namespace prdesk
