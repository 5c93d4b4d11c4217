#include "rules/template/lenientforms.h"

#include "domain/tr.h"
#include "rules/template/titleclasses.h"

#include <QMap>

#include <algorithm>

namespace prdesk {

namespace {

/// Fewer merged pull requests show no habit.
constexpr int leastMerged = 8;
/// A section is required when this share of them has filled it in.
constexpr double requiredShare = 0.85;
constexpr qsizetype mostLearnedClasses = 60;

void addOffered(Taxonomy &taxonomy, const Classes &offered, const QStringList &ignored)
{
    const auto add = [&](QList<ClassValue> &classes, const QStringList &names, const QList<ClassValue> &others) {
        for (const QString &name : names) {
            const bool isOther = std::ranges::count(others, name, &ClassValue::name) > 0;
            if (!classCalled(classes, name) && !isOther && !ignored.contains(name, Qt::CaseInsensitive))
                classes.append({.name = name});
        }
    };
    // The profile may have filed a class under the other facet.
    const Taxonomy before = taxonomy;
    add(taxonomy.types, offered.types, before.categories);
    add(taxonomy.categories, offered.categories, before.types);
}

QStringList canonicalNames(const QStringList &written, const QList<ClassValue> &classes)
{
    QStringList names;
    for (const QString &name : written) {
        if (const ClassValue *value = classCalled(classes, name); value && !names.contains(value->name))
            names << value->name;
    }
    return names;
}

void learnClass(QStringList &learned, const QString &name, const QList<ClassValue> &listed)
{
    if (learned.size() < mostLearnedClasses && !classCalled(listed, name)
        && !learned.contains(name, Qt::CaseInsensitive))
        learned << name;
}

} // namespace

LenientForms::LenientForms(const QString &ownTemplate, const QStringList &otherTemplates,
                           const TemplateSettings &settings, const Taxonomy &taxonomy, const TemplateHabits &habits)
    : m_cues(settings.cues), m_listed(taxonomy), m_habits(habits), m_asksForTitles(settings.titleClasses)
{
    constexpr qsizetype mostTemplates = 20;
    constexpr qsizetype longestTemplate = 65'536;
    for (const QString &file : (QStringList{ownTemplate} + otherTemplates).mid(0, mostTemplates)) {
        m_forms << LenientForm(file.left(longestTemplate), settings, taxonomy, habits);
        addOffered(m_listed, m_forms.last().offered(), settings.ignoredClasses);
        m_asksForTitles = m_asksForTitles || m_forms.last().asksForTitles();
    }
    m_taxonomy = m_listed;
    addOffered(m_taxonomy, {habits.categories, habits.types}, settings.ignoredClasses);
    m_readsTitles = m_asksForTitles || !habits.types.isEmpty();
}

std::pair<const LenientForm *, LenientForm::Reading> LenientForms::fit(const QString &body) const
{
    std::pair best(&m_forms.first(), m_forms.first().read(body));
    qsizetype bestLikeness = m_forms.size() > 1 ? best.first->likeness(best.second) : 0;
    for (qsizetype i = 1; i < m_forms.size(); ++i) {
        LenientForm::Reading reading = m_forms[i].read(body);
        if (const qsizetype likeness = m_forms[i].likeness(reading); likeness > bestLikeness) {
            bestLikeness = likeness;
            best = {&m_forms[i], std::move(reading)};
        }
    }
    return best;
}

Classes LenientForms::declared(const QString &body) const
{
    const auto [form, reading] = fit(body);
    const QStringList categories = form->answer(reading, TemplateSection::Role::Category);
    const QStringList types = form->answer(reading, TemplateSection::Role::Type);
    Classes classes{canonicalNames(categories, m_taxonomy.categories), canonicalNames(types, m_taxonomy.types)};
    for (const QString &name : types) {
        if (!classCalled(m_taxonomy.types, name))
            classes.categories << canonicalNames({name}, m_taxonomy.categories);
    }
    for (const QString &name : categories) {
        if (!classCalled(m_taxonomy.categories, name))
            classes.types << canonicalNames({name}, m_taxonomy.types);
    }
    return classes;
}

Classes LenientForms::declaredByTitle(const QString &title) const
{
    if (!m_readsTitles)
        return {};
    const TitlePrefix prefix = titlePrefixOf(title);
    const QStringList words = QStringList{prefix.type} + prefix.tags;
    return {canonicalNames(prefix.scopes + words, m_taxonomy.categories), canonicalNames(words, m_taxonomy.types)};
}

QList<Violation> LenientForms::check(const PullRequest &pull) const
{
    // A program writes in its own form, and reads no requests.
    if (pull.byBot && !pull.body.trimmed().isEmpty())
        return {};
    const auto [form, reading] = fit(pull.body);
    Classes classified = declaredByTitle(pull.title);
    classified.categories << form->answer(reading, TemplateSection::Role::Category);
    classified.types << form->answer(reading, TemplateSection::Role::Type);
    return form->check(pull, reading, classified);
}

TemplateHabits LenientForms::habitsOf(const QList<PullRequest> &pulls) const
{
    TemplateHabits habits;
    for (const QString &name : m_habits.categories)
        learnClass(habits.categories, name, m_listed.categories);
    for (const QString &name : m_habits.types)
        learnClass(habits.types, name, m_listed.types);
    learnSections(pulls, habits);
    learnTitles(pulls, habits);
    for (QStringList *names : {&habits.filledSections, &habits.skippedSections, &habits.categories, &habits.types})
        names->sort();
    return habits;
}

void LenientForms::learnSections(const QList<PullRequest> &pulls, TemplateHabits &habits) const
{
    QMap<QString, std::pair<int, int>> counts; // filled, and could have been
    for (const PullRequest &pull : pulls) {
        const auto [form, reading] = fit(pull.body);
        for (const QString &name : form->answer(reading, TemplateSection::Role::Category))
            learnClass(habits.categories, name, m_listed.categories + m_listed.types);
        for (const QString &name : form->answer(reading, TemplateSection::Role::Type))
            learnClass(habits.types, name, m_listed.categories + m_listed.types);
        if (pull.state != PullState::Merged || pull.byBot)
            continue;
        for (qsizetype place = 1; place < form->fields().size(); ++place) {
            auto &[filled, total] = counts[form->fields()[place].name];
            filled += form->isFilled(reading, place) ? 1 : 0;
            ++total;
        }
    }
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
        const auto [filled, total] = entry.value();
        // A margin keeps a section near the line from having every row judged anew at each sync.
        const double needed = requiredShare - (m_habits.filledSections.contains(entry.key()) ? 0.05 : 0);
        if (total >= leastMerged && filled >= needed * total)
            habits.filledSections << entry.key();
        else if (total >= leastMerged && 2 * filled < total)
            habits.skippedSections << entry.key();
    }
}

void LenientForms::learnTitles(const QList<PullRequest> &pulls, TemplateHabits &habits) const
{
    QStringList types;
    QMap<QString, int> scopes;
    qsizetype typed = 0;
    for (const PullRequest &pull : pulls) {
        const TitlePrefix prefix = titlePrefixOf(pull.title);
        QStringList words = QStringList{prefix.type} + prefix.tags;
        words.removeIf([this](const QString &word) {
            return !m_cues.conventionalTypes.contains(word, Qt::CaseInsensitive)
                   && m_cues.typeWord.match(word).capturedLength() != std::max<qsizetype>(1, word.size());
        });
        if (words.isEmpty())
            continue;
        typed += pull.byBot ? 0 : 1;
        types << words;
        for (const QString &scope : prefix.scopes)
            ++scopes[scope.toLower()];
    }
    // Beside types that are asked for in another way, these would be second names for the same things.
    const bool isCustom = typed > 0 && 4 * typed >= pulls.size() && m_listed.types.isEmpty();
    const bool isAsked = m_asksForTitles && std::ranges::any_of(types, [this](const QString &name) {
                             return classCalled(m_listed.types, name) != nullptr
                                    && m_cues.conventionalTypes.contains(name, Qt::CaseInsensitive);
                         });
    if (!isCustom && !isAsked)
        return;
    for (const QString &name : std::as_const(types))
        learnClass(habits.types, m_cues.conventionalTypes.contains(name.toLower()) ? name.toLower() : name,
                   m_listed.types);
    for (auto scope = scopes.cbegin(); scope != scopes.cend() && m_listed.categories.isEmpty(); ++scope) {
        if (scope.value() >= 3)
            learnClass(habits.categories, scope.key(), m_listed.categories);
    }
}

} // namespace prdesk
