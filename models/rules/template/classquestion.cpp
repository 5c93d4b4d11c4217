#include "rules/template/classquestion.h"

#include "domain/tr.h"
#include "rules/template/commandquestion.h"
#include "rules/template/listitem.h"

#include <QRegularExpression>

#include <algorithm>

namespace prdesk {

namespace {

using QuestionRole = TemplateSection::Role;
using QuestionStyle = ClassQuestion::Style;

/// Something that may be a question, with the words that introduce it.
struct Candidate
{
    ClassQuestion question;
    QString heading;
    QString lead;              ///< the line above it
    bool first = true;         ///< in its section, so that the heading is about it
    bool offersChoice = false; ///< its values follow "Choose one", so they are more than examples
    double typeScore = 0;
    double categoryScore = 0;
};

class QuestionFinder
{
public:
    QuestionFinder(const BodyText &text, const TemplateSettings &settings, const Taxonomy &taxonomy)
        : m_text(text),
          m_settings(settings),
          m_cues(settings.cues),
          m_taxonomy(taxonomy),
          m_uncommented(QString(text.raw()).replace(u"<!--"_s, u"    "_s).replace(u"-->"_s, u"   "_s))
    {}

    QList<ClassQuestion> find(const QList<TemplatePart> &parts)
    {
        const auto commands = [&](QuestionRole role) {
            return commandQuestion(m_text, m_uncommented.raw(), parts, role, m_cues);
        };
        const ClassQuestion typeCommands = commands(QuestionRole::Type);
        m_hasTypeCommands = !typeCommands.values.isEmpty();
        for (qsizetype place = 0; place < parts.size(); ++place) {
            m_blank = {.question = {.section = place}, .heading = parts[place].heading.of(m_text.visible()).toString()};
            const qsizetype before = m_candidates.size();
            findHinted(parts[place]);
            findLists(parts[place].content, true);
            findFields(parts[place].content);
            if (m_candidates.size() == before)
                findLists(parts[place].content, false);
            if (m_candidates.size() == before)
                findExamples(parts[place]);
            if (m_candidates.size() == before)
                findTags(parts[place]);
        }
        QList<ClassQuestion> questions = bestQuestions();
        questions << typeCommands << commands(QuestionRole::Category);
        for (ClassQuestion &question : questions) {
            const bool isType = question.role == QuestionRole::Type;
            const QList<ClassValue> &classes = isType ? m_taxonomy.types : m_taxonomy.categories;
            question.vocabulary = Vocabulary({.values = question.values},
                                             question.role == QuestionRole::Other ? QList<ClassValue>() : classes);
        }
        return questions;
    }

private:
    void findHinted(const TemplatePart &part)
    {
        Candidate candidate = m_blank;
        candidate.question.style = QuestionStyle::Hinted;
        candidate.question.values = hintedValues(part.content.of(m_text.raw()).toString());
        if (!part.heading.isEmpty())
            weigh(candidate);
    }

    void findLists(TextSpan span, bool shown)
    {
        Candidate list = m_blank;
        ListItem opening;
        QStringList &values = list.question.values;
        const auto finish = [&] {
            if (values.isEmpty())
                return;
            list.question.style = opening.hasBox() ? QuestionStyle::Ticks : QuestionStyle::Prune;
            list.question.shown = shown;
            const bool isList = values.size() > 1;
            weigh(list);
            list.first = list.first && !isList;
            list.lead = list.question.lines.last();
            values.clear();
            list.question.lines.clear();
        };
        // A list in a longer comment is advice, unless the heading asks for a class.
        const bool isAsked = !shown && (asksForType(m_blank.heading) || asksForCategory(m_blank.heading));
        for (const TextSpan &whole : itemsIn(isAsked ? m_uncommented : m_text, span)) {
            const QStringView line = whole.of(shown ? m_text.visible() : m_uncommented.raw());
            ListItem item = listItemOf(line);
            if (item.text.startsWith(u'/') || item.text.startsWith(u"`/"))
                continue;
            // Kinds may be listed without bullets.
            if (isAsked && item.mark == ListItem::Mark::None && isKind(optionName(item.text)))
                item.mark = ListItem::Mark::Bullet;
            const bool isDetail = shown && !values.isEmpty() && item.indent > opening.indent + 1;
            // Boxes under a lone item are its options, but under "Bug fix" they are what to do for one.
            const bool isOption = item.hasBox() && values.size() == 1 && !(opening.hasBox() && isKind(values.first()));
            if (lettersOf(item.text).isEmpty() || (isDetail && !isOption))
                continue;
            if (item.mark == ListItem::Mark::None || item.hasBox() != opening.hasBox() || isDetail)
                finish();
            if (item.mark == ListItem::Mark::None) {
                list.lead = item.text;
            } else if (const QString name = optionName(item.text); !name.isEmpty()) {
                opening = values.isEmpty() ? item : opening;
                values << name;
                list.question.lines << line.trimmed().toString();
            }
        }
        finish();
    }

    void findFields(TextSpan span)
    {
        static const QRegularExpression yesOrNo(uR"(^\W*(y(es)?\W+no?|no?\W+y(es)?|no|是\W*否)\W*$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        Candidate table = m_blank;
        table.question.style = QuestionStyle::YesNo;
        for (const TextSpan &whole : m_text.linesIn(span)) {
            const QString line = whole.of(m_text.prose()).toString();
            const LabelledLine field = labelledLineOf(line);
            const QString answer = field.answer.of(line).toString();
            if (field.label.isEmpty() || listItemOf(line).hasBox())
                continue;
            const QString name = rowName(field.label);
            if (answer.contains(yesOrNo) || (answer.isEmpty() && field.label.endsWith(u'?'))) {
                if (!name.contains(m_cues.statement) && wordCount(name) <= 4)
                    table.question.values << name;
            } else if (wordCount(field.label) <= 4 && (asksForType(field.label) || asksForCategory(field.label))) {
                Candidate candidate = m_blank;
                candidate.heading = field.label;
                candidate.question.style = QuestionStyle::Field;
                candidate.question.labels = {field.label};
                candidate.question.values = inlineOptions(line.mid(field.answer.start));
                if (const QList<TextSpan> hints = m_text.commentsIn(whole); answer.isEmpty() && !hints.isEmpty())
                    candidate.question.values = inlineOptions(m_text.commentText(hints.first()));
                weigh(candidate);
            }
        }
        weigh(table);
    }

    /// "What kind of change is it? (bug fix, feature, …)"
    void findExamples(const TemplatePart &part)
    {
        static const QRegularExpression bracketed(uR"([(（]([^)）]+)[)）])"_s);
        QStringList sources{bracketed.match(m_blank.heading).captured(1)};
        for (const TextSpan &line : m_text.linesIn(part.content))
            sources << bracketed.match(line.of(m_uncommented.raw()).toString()).captured(1)
                    << line.of(m_uncommented.raw()).toString();
        Candidate candidate = m_blank;
        candidate.question.style = QuestionStyle::Open;
        for (const QString &source : std::as_const(sources)) {
            if (!candidate.question.values.isEmpty())
                break;
            candidate.question.values = inlineOptions(source);
            candidate.offersChoice = source.contains(m_cues.prune);
        }
        if (!part.heading.isEmpty() && !m_hasTypeCommands)
            weigh(candidate);
    }

    /// "[ADDED|FIXED] Message", or "Begin with [FEATURE] or [BUGFIX]", where that is no rule for the title.
    void findTags(const TemplatePart &part)
    {
        static const QRegularExpression bracketed(uR"(\[(\p{Lu}{2,}(?: ?[|/] ?\p{Lu}{2,})*)\](?![(:]))"_s);
        const QString said = TextSpan{part.heading.start, part.content.end}.of(m_text.raw()).toString();
        if (part.heading.isEmpty() || !said.contains(m_cues.typeWord) || said.contains(m_cues.title))
            return;
        QList<QStringList> lists(1);
        for (const QRegularExpressionMatch &match : bracketed.globalMatch(said)) {
            if (const QStringList options = inlineOptions(match.captured(1)); options.isEmpty())
                lists.first() << match.captured(1);
            else
                lists << options;
        }
        lists.first().removeDuplicates();
        for (const QStringList &values : std::as_const(lists)) {
            if (values.size() < 3)
                continue;
            Candidate candidate = m_blank;
            candidate.question.style = QuestionStyle::Tags;
            candidate.question.values = values;
            // A change that users never see has no entry.
            candidate.question.certain = false;
            (values.filter(m_cues.typeWord).isEmpty() ? candidate.categoryScore : candidate.typeScore) = 0.5;
            m_candidates << candidate;
        }
    }

    static bool holdsHeading(const QString &words, const QStringList &headings)
    {
        const QString name = lettersOf(optionName(words));
        return std::ranges::any_of(headings, [&name](const QString &heading) { return lettersOf(heading) == name; });
    }
    bool isKind(const QString &name) const
    {
        return wordCount(name) <= 3 && (name.contains(m_cues.typeWord) || name.contains(m_cues.weakType));
    }
    bool asksForType(const QString &words) const
    {
        return words.contains(m_cues.type) || holdsHeading(words, m_settings.typeHeadings);
    }
    bool asksForCategory(const QString &words) const
    {
        return words.contains(m_cues.category) || holdsHeading(words, m_settings.categoryHeadings);
    }

    void weigh(Candidate candidate)
    {
        ClassQuestion &question = candidate.question;
        const QStringList &values = question.values;
        if (values.size() < 2)
            return;
        const auto shareOf = [&values](const auto &test) {
            return static_cast<double>(std::ranges::count_if(values, test)) / static_cast<double>(values.size());
        };
        const auto matching = [&shareOf](const QRegularExpression &cue) {
            return shareOf([&cue](const QString &value) { return value.contains(cue); });
        };
        const auto isAmong = [&shareOf](const QList<ClassValue> &classes) {
            return shareOf([&classes](const QString &value) { return classCalled(classes, value) != nullptr; }) > 0.5;
        };
        const auto says = [&candidate](const auto &test) {
            return test(candidate.lead) || (candidate.first && test(candidate.heading));
        };
        const auto isUnder = [&](const QRegularExpression &cue) {
            return says([&cue](const QString &words) { return words.contains(cue); });
        };
        const double kinds = matching(m_cues.typeWord);
        const bool manyKinds = kinds * static_cast<double>(values.size()) > 1.5;
        const bool terse = shareOf([](const QString &value) { return wordCount(value) <= 4; }) > 0.5;
        const bool confirmed = matching(m_cues.statement) >= 0.5;
        // Under "## Feature" stands what to do for a feature.
        const bool forOneKind = wordCount(candidate.heading) <= 2 && candidate.heading.contains(m_cues.typeWord);
        const bool chores = forOneKind || candidate.heading.contains(m_cues.checklist) || isUnder(m_cues.checklist);
        const bool typeNamed = says([this](const QString &words) { return asksForType(words); });
        const bool categoryNamed = says([this](const QString &words) { return asksForCategory(words); });
        const bool bullets = question.style == QuestionStyle::Prune;
        if (bullets && (!terse || (isUnder(m_cues.title) && !isUnder(m_cues.prune))))
            return;

        bool isType = false;
        if (question.style == QuestionStyle::YesNo)
            isType = kinds > 0 && (manyKinds || !chores);
        else if (question.style == QuestionStyle::Open)
            isType = typeNamed && kinds > 0;
        else if (typeNamed)
            isType = manyKinds
                     || (!confirmed && !isUnder(m_cues.checklist) && (kinds > 0 || !bullets || isUnder(m_cues.prune)));
        else if (categoryNamed)
            isType = manyKinds || kinds > 0.3;
        else if (bullets)
            isType = manyKinds && (isUnder(m_cues.prune) || !question.shown);
        else
            isType =
                !confirmed && (chores ? kinds >= 0.5 && terse : manyKinds || (terse && kinds > 0 && values.size() > 2));

        if (isAmong(m_taxonomy.categories)) {
            candidate.categoryScore = 3;
        } else if (isAmong(m_taxonomy.types)) {
            candidate.typeScore = 5;
        } else {
            candidate.typeScore = isType ? 1 + (typeNamed ? 1 : 0) + 2 * kinds : 0;
            const bool listsAreas = terse && !confirmed && question.style != QuestionStyle::YesNo
                                    && (question.style != QuestionStyle::Open || candidate.offersChoice)
                                    && (!bullets || isUnder(m_cues.prune));
            candidate.categoryScore = categoryNamed && listsAreas ? 1 : 0;
        }
        question.certain = (typeNamed || categoryNamed || manyKinds) && question.style != QuestionStyle::Open;
        if (candidate.typeScore + candidate.categoryScore > 0 || question.style == QuestionStyle::Hinted)
            m_candidates << candidate;
    }

    QList<ClassQuestion> bestQuestions()
    {
        QList<ClassQuestion> questions;
        for (const auto score : {&Candidate::typeScore, &Candidate::categoryScore}) {
            const auto best = std::ranges::max_element(m_candidates, {}, score);
            if (best == m_candidates.end() || (*best).*score == 0)
                continue;
            questions << best->question;
            questions.last().role = score == &Candidate::typeScore ? QuestionRole::Type : QuestionRole::Category;
            m_candidates.erase(best);
        }
        for (const Candidate &candidate : std::as_const(m_candidates)) {
            if (candidate.question.style == QuestionStyle::Hinted)
                questions << candidate.question;
        }
        return questions;
    }

    const BodyText &m_text;
    const TemplateSettings &m_settings;
    const TemplateCues &m_cues;
    const Taxonomy &m_taxonomy;
    BodyText m_uncommented; ///< with the comments' text, but not their marks
    bool m_hasTypeCommands = false;
    Candidate m_blank; ///< for the section being read
    QList<Candidate> m_candidates;
};

} // namespace

QList<ClassQuestion> findClassQuestions(const BodyText &text, const QList<TemplatePart> &parts,
                                        const TemplateSettings &settings, const Taxonomy &taxonomy)
{
    return QuestionFinder(text, settings, taxonomy).find(parts);
}

} // namespace prdesk
