#include "rules/query/query.h"

#include "domain/blocks.h"
#include "domain/prefetch.h"
#include "domain/text.h"
#include "domain/tr.h"
#include "rules/query/pulllink.h"
#include "rules/query/qualifiers.h"
#include "rules/query/tokens.h"
#include "rules/template/vocabulary.h"

namespace prdesk {

namespace {

// Room for every number of a large repository, which other pages pass as "#1,#2,…".
constexpr qsizetype longestQuery = 1000000;
constexpr qsizetype mostTests = 500;

struct Clause
{
    bool negated = false;
    std::vector<Predicate> alternatives;

    bool admits(const PullSummary &pull, const QueryContext &context) const
    {
        return negated != std::ranges::any_of(alternatives, [&](const Predicate &test) { return test(pull, context); });
    }
};

/// A word that was cut short means what it begins, however many edits away that is.
QString likeliest(const QString &word, const QStringList &candidates)
{
    const QStringList containing = candidates.filter(word, Qt::CaseInsensitive);
    return nearest(word, containing.isEmpty() ? candidates : containing);
}

Error unknownValue(const Qualifier &qualifier, const QString &value, const QStringList &candidates)
{
    if (candidates.isEmpty()) {
        return {Error::Kind::BadInput,
                Tr::tr("This repository has no values for “%1:”. A profile can name some.").arg(qualifier.name)};
    }
    return {Error::Kind::BadInput,
            Tr::tr("“%1” is not a value of “%2:”. Did you mean %3?")
                .arg(inertLine(value), qualifier.name, queryTerm(qualifier.name, likeliest(value, candidates)))};
}

Result<Predicate> readQualified(const Qualifier &qualifier, const QString &value, const Taxonomy &taxonomy)
{
    QStringList candidates;
    for (const Keyword &keyword : qualifier.keywords) {
        if (keyword.test && keyword.name.compare(value, Qt::CaseInsensitive) == 0)
            return keyword.test;
        candidates.append(keyword.name);
    }
    if (qualifier.values == Qualifier::Values::Categories || qualifier.values == Qualifier::Values::Types) {
        const QList<ClassValue> &classes =
            qualifier.values == Qualifier::Values::Types ? taxonomy.types : taxonomy.categories;
        if (const ClassValue *named = classCalled(classes, value))
            return qualifier.read(named->name);
        for (const ClassValue &one : classes)
            candidates += {one.name, one.chinese};
        candidates.removeAll(QString());
    } else if (qualifier.read) {
        return qualifier.read(value);
    }
    return unknownValue(qualifier, value, candidates);
}

Result<Clause> readClause(const QueryToken &token, const QList<Qualifier> &qualifiers, const Taxonomy &taxonomy)
{
    const auto qualifier = std::ranges::find(qualifiers, token.qualifier, &Qualifier::name);
    if (qualifier == qualifiers.end()) {
        QStringList names;
        for (const Qualifier &one : qualifiers)
            names.append(one.name);
        return Error{
            Error::Kind::BadInput,
            Tr::tr("There is no qualifier “%1:”. Did you mean “%2:”? To search for the text, put it in quotes.")
                .arg(token.qualifier, likeliest(token.qualifier, names))};
    }
    Clause clause{.negated = token.negated};
    for (const QueryValue &value : token.values) {
        if (value.text.isEmpty())
            continue;
        const Result<Predicate> test = readQualified(*qualifier, value.text, taxonomy);
        PRDESK_TRY(test);
        clause.alternatives.push_back(*test);
    }
    if (clause.alternatives.empty())
        return Error{Error::Kind::BadInput,
                     Tr::tr("“%1:” needs a value, with no space before it.").arg(token.qualifier)};
    return clause;
}

/// The number of "#123", or 0.
int pullNumberIn(const QueryValue &value)
{
    return value.quoted || !value.text.startsWith(u'#') ? 0 : std::max(0, QStringView(value.text).sliced(1).toInt());
}

/// In quotes, a link is text to look for.
std::optional<PullLink> pullLinkIn(const QueryValue &value)
{
    return value.quoted ? std::nullopt : parsePullLink(value.text);
}

bool namesPull(const QueryValue &value)
{
    return pullNumberIn(value) > 0 || pullLinkIn(value);
}

Clause readFreeText(const QueryToken &token, QStringList &words)
{
    Clause clause{.negated = token.negated};
    QSet<int> numbers;
    for (const QueryValue &value : token.values) {
        if (const int number = pullNumberIn(value)) {
            numbers.insert(number);
        } else if (const std::optional<PullLink> link = pullLinkIn(value)) {
            clause.alternatives.emplace_back([name = link->repo.fullName(), linked = link->number](
                                                 const PullSummary &pull, const QueryContext &context) {
                return pull.number == linked && context.repoNames.contains(name, Qt::CaseInsensitive);
            });
        } else if (!value.text.isEmpty()) {
            clause.alternatives.push_back(hasWord(value.text));
            words.append(value.text);
        }
    }
    if (!numbers.isEmpty())
        clause.alternatives.emplace_back([numbers](auto &pull, auto &) { return numbers.contains(pull.number); });
    return clause;
}

bool isStateValue(const QueryValue &value)
{
    static const QStringList states{u"open"_s, u"closed"_s, u"merged"_s, u"unmerged"_s, u"pr"_s};
    return states.contains(value.text, Qt::CaseInsensitive);
}

/// Whether a term lifts the default of open pull requests only.
bool givesState(const QueryToken &token)
{
    if (token.qualifier == u"is")
        return std::ranges::any_of(token.values, isStateValue);
    if (token.qualifier.isEmpty())
        return !token.negated && std::ranges::any_of(token.values, namesPull);
    return !token.negated && (token.qualifier == u"merged" || token.qualifier == u"closed");
}

bool admitsOnlyOpen(const QueryToken &token, const Clause &clause)
{
    return token.qualifier == u"is" && std::ranges::all_of(token.values, isStateValue)
           && !clause.admits({.state = PullState::Merged}, {}) && !clause.admits({.state = PullState::Closed}, {});
}

/// Waiting for memory is most of a search through text, so each level of the coming rows is asked for ahead of time.
Q_ALWAYS_INLINE void prefetchText(const QList<SummaryPtr> &pulls, qsizetype index, bool titles, bool paths)
{
    constexpr qsizetype stride = 6;
    if (index + 3 * stride >= pulls.size())
        return;
    prefetch(pulls[index + 3 * stride].get());
    if (titles)
        prefetchString(pulls[index + stride]->title);
    if (paths) {
        prefetch(&pulls[index + 3 * stride]->files);
        const QStringList &files = pulls[index + 2 * stride]->files;
        prefetch(files.constData());
        prefetch(files.constData() + files.size() / 2);
        prefetch(files.constData() + files.size());
        for (const QString &file : pulls[index + stride]->files)
            prefetchString(file);
    }
}

} // namespace

struct Query::Terms
{
    std::vector<Clause> clauses;
    QStringList words;
    bool namesState = false;
    bool onlyOpen = true;
    bool readsPaths = false;
};

Query::Query() : m_terms(std::make_shared<const Terms>()) {}

Result<Query> Query::parse(const QString &text, const Taxonomy &taxonomy)
{
    if (text.size() > longestQuery)
        return Error{Error::Kind::BadInput, Tr::tr("A query may have at most %1 characters.").arg(longestQuery)};

    const QList<Qualifier> qualifiers = queryQualifiers();
    const QList<QueryToken> tokens = tokenizeQuery(text);
    qsizetype tests = tokens.size();
    for (const QueryToken &token : tokens)
        tests += token.values.size() - 1 - std::ranges::count_if(token.values.sliced(1), pullNumberIn);
    if (tests > mostTests)
        return Error{Error::Kind::BadInput, Tr::tr("A query may have at most %1 words and values.").arg(mostTests)};

    const bool namesState = std::ranges::any_of(tokens, givesState);
    Terms terms{.namesState = namesState, .onlyOpen = !namesState};
    std::vector<Clause> freeText; // tested last, since it costs most
    for (const QueryToken &token : tokens) {
        if (token.qualifier.isEmpty()) {
            if (Clause clause = readFreeText(token, terms.words); !clause.alternatives.empty())
                freeText.push_back(std::move(clause));
            continue;
        }
        const Result<Clause> clause = readClause(token, qualifiers, taxonomy);
        PRDESK_TRY(clause);
        terms.onlyOpen = terms.onlyOpen || admitsOnlyOpen(token, *clause);
        terms.readsPaths = terms.readsPaths || token.qualifier == u"path";
        terms.clauses.push_back(*clause);
    }
    terms.clauses.insert(terms.clauses.end(), freeText.begin(), freeText.end());
    terms.words.removeDuplicates();

    Query query;
    query.m_terms = std::make_shared<const Terms>(std::move(terms));
    return query;
}

QStringList Query::words() const
{
    return m_terms->words;
}

bool Query::onlyOpen() const
{
    return m_terms->onlyOpen;
}

bool Query::namesState() const
{
    return m_terms->namesState;
}

bool Query::matches(const PullSummary &pull, const QueryContext &context) const
{
    return (!m_terms->onlyOpen || pull.state == PullState::Open)
           && std::ranges::all_of(m_terms->clauses, [&](const Clause &clause) { return clause.admits(pull, context); });
}

QList<bool> Query::matchEach(const QList<SummaryPtr> &pulls, const QueryContext &context) const
{
    QList<bool> matching(pulls.size());
    forEachBlock(pulls.size(), [&, verdicts = matching.data()](qsizetype first, qsizetype end) {
        for (qsizetype index = first; index < end; ++index) {
            prefetchText(pulls, index, !m_terms->words.isEmpty(), m_terms->readsPaths);
            verdicts[index] = matches(*pulls[index], context);
        }
    });
    return matching;
}

QList<SummaryPtr> Query::filter(const QList<SummaryPtr> &pulls, const QueryContext &context) const
{
    const QList<bool> matching = matchEach(pulls, context);
    QList<SummaryPtr> kept;
    for (qsizetype index = 0; index < pulls.size(); ++index) {
        if (matching[index])
            kept.append(pulls[index]);
    }
    return kept;
}

QString queryTerm(const QString &qualifier, const QString &value)
{
    return qualifier + u':' + quotedQueryValue(value);
}

} // namespace prdesk
