#include "rules/template/profiledraft.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/template/classlabels.h"
#include "rules/template/lenientforms.h"

#include <QMap>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace prdesk {

namespace {

/// The class of that name; else the only one with a word that starts like it, as "Bug fix" for "bug".
ClassValue *classLike(QList<ClassValue> &classes, const QString &name)
{
    if (const ClassValue *called = classCalled(classes, name))
        return &classes[called - classes.constData()];
    const QRegularExpression word(uR"(\b)"_s + QRegularExpression::escape(name),
                                  QRegularExpression::CaseInsensitiveOption);
    const auto isLike = [&](const ClassValue &value) {
        return std::min(name.size(), value.name.size()) > 2
               && (value.name.contains(word) || name.startsWith(value.name, Qt::CaseInsensitive));
    };
    return std::ranges::count_if(classes, isLike) == 1 ? &*std::ranges::find_if(classes, isLike) : nullptr;
}

void tieLabel(QList<ClassValue> &classes, const QString &name, const QString &label, qsizetype offered)
{
    // Only what was there before the labels is matched loosely: "api" and "api-docs" are two areas.
    QList<ClassValue> known = classes.first(offered);
    const ClassValue *like = classLike(known, name);
    if (const ClassValue *value = like ? &classes[like - known.constData()] : classCalled(classes, name))
        classes[value - classes.constData()].labels << label;
    else
        classes.append({.name = name, .labels = {label}});
}

void addLabelClasses(Taxonomy &taxonomy, const QList<Label> &labels, const Profile &general)
{
    const TemplateCues &cues = general.templates.cues;
    const auto isTypeName = [&cues](const QString &name) {
        return 2 * cues.typeWord.match(name).capturedLength() > lettersOf(name).size();
    };
    // Any family of labels that holds two kinds of change is about types: "C-bug", "topic: bug fixes".
    static const QRegularExpression family(uR"(^(\p{L}+)\s*[:：/-]\s*(.+))"_s);
    QStringList typePrefixes = general.labeling.typePrefixes;
    QMap<QString, int> kinds;
    for (const Label &label : labels) {
        const QRegularExpressionMatch match = family.match(label.name);
        if (isTypeName(match.captured(2)) && ++kinds[match.captured(1)] == 2)
            typePrefixes << match.captured(1);
    }
    const bool hasFamily = std::ranges::any_of(
        labels, [&](const Label &label) { return !afterPrefix(label.name, typePrefixes).isEmpty(); });

    const qsizetype categories = taxonomy.categories.size();
    const qsizetype types = taxonomy.types.size();
    for (const Label &label : labels) {
        const bool isBareType = isTypeName(label.name) || label.name.startsWith(u"doc", Qt::CaseInsensitive);
        if (const QString category = afterPrefix(label.name, general.labeling.categoryPrefixes); !category.isEmpty())
            tieLabel(taxonomy.categories, category, label.name, categories);
        else if (const QString type = afterPrefix(label.name, typePrefixes); !type.isEmpty())
            tieLabel(taxonomy.types, type, label.name, types);
        else if (isBareType && (classLike(taxonomy.types, label.name) || (types == 0 && !hasFamily)))
            tieLabel(taxonomy.types, label.name, label.name, types);
    }
}

/// An account is taken for a bot by its name, or because it opens many comments with the same long words.
void findBots(ProfileDraft &draft, const QList<PullRequest> &pulls, const QStringList &known)
{
    static const QRegularExpression botName(
        uR"((?i:(^|[-_])(ro)?bots?\d*([-_]|$)|[a-z]{2}bot\d*$|[-_](ci|automation)$))"_s);
    constexpr qsizetype openingLength = 40;
    constexpr qsizetype leastRepeats = 5;
    QMap<QString, QMap<QString, QSet<int>>> openings;
    QMap<QString, QSet<int>> spokeIn;
    for (const PullRequest &pull : pulls) {
        (pull.byBot ? draft.markedBots : draft.bots)
            << (pull.byBot || pull.author.contains(botName) ? pull.author : QString());
        for (const Comment &comment : pull.comments) {
            (comment.byBot ? draft.markedBots : draft.bots)
                << (comment.byBot || comment.author.contains(botName) ? comment.author : QString());
            static const QRegularExpression varying(uR"(@[\w-]+|\b[\da-f]*\d[\da-f]*\b)"_s);
            const QString opening = lettersOf(comment.body.left(8 * openingLength).remove(varying)).left(openingLength);
            spokeIn[comment.author] << pull.number;
            if (!comment.byBot && opening.size() == openingLength)
                openings[comment.author][opening] << pull.number;
        }
    }
    for (auto author = openings.cbegin(); author != openings.cend(); ++author) {
        const qsizetype enough = std::max(leastRepeats, spokeIn.value(author.key()).size() * 2 / 3);
        if (std::ranges::any_of(author.value(),
                                [enough](const QSet<int> &numbers) { return numbers.size() >= enough; }))
            draft.bots << author.key();
    }
    draft.bots.removeIf([&known](const QString &login) {
        return login.isEmpty() || isDeletedAccount(login) || known.contains(login, Qt::CaseInsensitive);
    });
    for (QStringList *logins : {&draft.bots, &draft.markedBots}) {
        logins->removeDuplicates();
        logins->sort(Qt::CaseInsensitive);
    }
}

} // namespace

QStringList ProfileDraft::requiredSections() const
{
    QStringList titles;
    for (const Section &section : sections) {
        if (section.required)
            titles << section.title;
    }
    return titles;
}

ProfileDraft draftProfile(const RepoId &repo, const Repository &repository, const Profile &general,
                          const QList<PullRequest> &pulls)
{
    const auto formsWith = [&](const TemplateHabits &habits) {
        return LenientForms(repository.pullTemplate, repository.otherTemplates, general.templates, {}, habits);
    };
    const LenientForms forms = formsWith(formsWith({}).habitsOf(pulls));
    ProfileDraft draft{.repo = repo,
                       .taxonomy = forms.taxonomy(),
                       .titleClasses = forms.readsTitles(),
                       .mergedRead =
                           static_cast<int>(std::ranges::count(pulls, PullState::Merged, &PullRequest::state))};
    for (const LenientForm &form : forms.all()) {
        for (const Field &field : form.fields()) {
            const bool isDescription = &field == &form.descriptionField();
            if (!field.heading.isEmpty()
                && std::ranges::count(draft.sections, field.title, &ProfileDraft::Section::title) == 0)
                draft.sections.append({field.title, isDescription || !field.optional, isDescription});
        }
    }
    addLabelClasses(draft.taxonomy, repository.labels, general);
    findBots(draft, pulls, general.review.bots + general.review.reviewerBots);
    return draft;
}

} // namespace prdesk
