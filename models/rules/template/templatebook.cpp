#include "rules/template/templatebook.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "rules/template/classlabels.h"
#include "rules/template/classsources.h"
#include "rules/template/edits.h"
#include "rules/template/inspection.h"
#include "rules/template/lenientforms.h"
#include "rules/template/request.h"

#include <QCryptographicHash>

namespace prdesk {

namespace {

using SectionRole = TemplateSection::Role;

void addUnknownClasses(QList<ClassValue> &classes, const QStringList &values)
{
    for (const QString &value : values) {
        if (!classCalled(classes, value))
            classes.append({.name = value});
    }
}

} // namespace

struct TemplateBook::Data
{
    Data(const Profile &profile, const QString &ownTemplate, const QStringList &otherTemplates,
         const TemplateHabits &habits);

    /// Null where bodies are held to a checker's rules.
    const LenientForms *judge() const { return lenient && settings.checker.isEmpty() ? &*lenient : nullptr; }
    bool isExempt(const PullRequest &pull) const { return settings.exempt.contains(pull.author, Qt::CaseInsensitive); }
    QStringList declared(const Outline &outline, SectionRole role) const;
    const Form *formOn(QDate day) const;
    const Form *formFor(const PullRequest &pull, const Outline &outline) const;
    bool isOutdated(const Outline &outline, const Form &form) const;
    QList<Violation> check(const PullRequest &pull, const Outline &outline, const Form *form, int original) const;
    QString withClasses(const QString &body, const Form &form, SectionRole role, const QStringList &classes) const;

    TemplateSettings settings;
    Taxonomy taxonomy;
    OwnTemplate own;
    QList<Form> forms; ///< oldest first; the repository's own, which has no date, is last
    KnownHeadings known;
    /// Absent where the profile lists generations.
    std::optional<LenientForms> lenient;
    ClassLabels labels;
};

TemplateBook::Data::Data(const Profile &profile, const QString &ownTemplate, const QStringList &otherTemplates,
                         const TemplateHabits &habits)
    : settings(profile.templates), taxonomy(profile.taxonomy), labels({}, {})
{
    if (settings.generations.isEmpty())
        taxonomy = lenient.emplace(ownTemplate, otherTemplates, settings, taxonomy, habits).taxonomy();
    if (!judge())
        own = readOwnTemplate(ownTemplate, settings, taxonomy);
    for (const TemplateSection &section : std::as_const(own.generation.sections)) {
        if (section.role == SectionRole::Category)
            addUnknownClasses(taxonomy.categories, section.values);
        else if (section.role == SectionRole::Type)
            addUnknownClasses(taxonomy.types, section.values);
    }
    labels = ClassLabels(taxonomy, profile.labeling);
    for (const TemplateGeneration &generation : std::as_const(settings.generations))
        forms.append(Form(generation, settings, taxonomy));
    if (!own.generation.sections.isEmpty())
        forms.append(Form(own.generation, settings, taxonomy));

    for (const Form &form : std::as_const(forms)) {
        for (const Field &field : form.fields) {
            known.exact.append(field.heading);
            known.names.append(field.name);
            known.otherNames += field.otherNames;
        }
    }
    known.exact.removeDuplicates();
    known.names.removeDuplicates();
    known.otherNames.removeDuplicates();
}

QStringList TemplateBook::Data::declared(const Outline &outline, SectionRole role) const
{
    for (auto form = forms.rbegin(); form != forms.rend(); ++form) {
        const Field *field = form->fieldFor(role);
        const QList<Section> sections = field ? sectionsOf(outline, *form) : QList<Section>();
        const Section *section = sectionFor(sections, field);
        if (!section)
            continue;
        QStringList names;
        for (const Answer &answer : field->vocabulary.read(outline.text(), outline.text().prose(), section->answer)) {
            if (!answer.className.isEmpty() && !names.contains(answer.className))
                names.append(answer.className);
        }
        return names;
    }
    return {};
}

const Form *TemplateBook::Data::formOn(QDate day) const
{
    if (settings.generations.isEmpty() || day >= settings.generations.last().from)
        return forms.isEmpty() ? nullptr : &forms.last();
    const Form *current = nullptr;
    for (const Form &form : forms) {
        if (form.from.isValid() && form.from <= day)
            current = &form;
    }
    return current;
}

const Form *TemplateBook::Data::formFor(const PullRequest &pull, const Outline &outline) const
{
    if (pull.state == PullState::Open || !pull.createdAt.isValid())
        return forms.isEmpty() ? nullptr : &forms.last();

    // The form of the day on which it was opened, unless a later one fits better.
    const QDate opened = pull.createdAt.toUTC().date();
    const Form *best = nullptr;
    int bestFit = 0;
    for (const Form &form : forms) {
        const int fit = form.fit(outline);
        if ((form.from.isValid() && form.from <= opened) || fit > bestFit) {
            best = &form;
            bestFit = fit;
        }
    }
    return best;
}

bool TemplateBook::Data::isOutdated(const Outline &outline, const Form &form) const
{
    const int fit = form.fit(outline);
    if (fit == form.fields.size())
        return false;
    return std::any_of(forms.constData(), &form, [&](const Form &older) {
        const auto isNewAndUsed = [&](const Field &field) {
            return std::ranges::count(older.fields, field.name, &Field::name) == 0
                   && outline.find(field.name, field.heading);
        };
        const int olderFit = older.fit(outline);
        return olderFit > std::max(fit, 1) && std::ranges::none_of(form.fields, isNewAndUsed);
    });
}

QList<Violation> TemplateBook::Data::check(const PullRequest &pull, const Outline &outline, const Form *form,
                                           int original) const
{
    if (!form || isExempt(pull))
        return {};
    if (!isOutdated(outline, *form))
        return inspect({pull, outline, *form, settings, own, original});
    return {{.rule = u"outdated-template"_s,
             .severity = form->checked ? Severity::Error : Severity::Warning,
             .line = outline.text().lineAt(outline.nextHeading(0)),
             .message = Tr::tr("This is an older template. The headings are now: %1.")
                            .arg(headingsOn(form->fields, pull.base).join(u", "))}};
}

QString TemplateBook::Data::withClasses(const QString &body, const Form &form, SectionRole role,
                                        const QStringList &classes) const
{
    const Field *field = form.fieldFor(role);
    if (!field || classes.isEmpty())
        return body;
    QStringList values;
    for (const QString &name : classes)
        values.append(field->vocabulary.lookUp(name).value);
    const Outline outline(body, known);
    if (values.contains(QString()) || declared(outline, role) == classes)
        return body;
    const QList<Section> sections = sectionsOf(outline, form);
    const Section *section = sectionFor(sections, field);
    return applyEdit(body, section ? replaceValues(outline.text(), *section, values)
                                   : insertSection(outline.text(), form, sections, *field, values));
}

TemplateBook::TemplateBook(const Profile &profile, const QString &ownTemplate, const QStringList &otherTemplates,
                           const TemplateHabits &habits)
    : m_data(std::make_shared<const Data>(profile, ownTemplate, otherTemplates, habits))
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QStringList &part : {QStringList{ownTemplate}, otherTemplates, habits.filledSections,
                                    habits.skippedSections, habits.categories, habits.types})
        hash.addData(part.join(QChar::Null).toUtf8() + '\1');
    m_digest = hash.result();
}

const Taxonomy &TemplateBook::taxonomy() const
{
    return m_data->taxonomy;
}

Classes TemplateBook::declared(const QString &body) const
{
    Classes classes = m_data->lenient ? m_data->lenient->declared(body) : Classes();
    if (!m_data->forms.isEmpty()) {
        const Outline outline(body, m_data->known);
        if (classes.categories.isEmpty())
            classes.categories = m_data->declared(outline, SectionRole::Category);
        if (classes.types.isEmpty())
            classes.types = m_data->declared(outline, SectionRole::Type);
    }
    classes.categorySource = classes.categories.isEmpty() ? ClassSource::None : ClassSource::Body;
    classes.typeSource = classes.types.isEmpty() ? ClassSource::None : ClassSource::Body;
    return classes;
}

Classes TemplateBook::classify(const PullRequest &pull, const std::optional<Assignment> &assignment,
                               const std::optional<Classes> &original) const
{
    return chooseClasses({.assigned = assignment.value_or(Assignment()),
                          .body = declared(pull.body),
                          .labels = labelled(pull.labels),
                          .title = m_data->lenient ? m_data->lenient->declaredByTitle(pull.title) : Classes(),
                          .original = original.value_or(Classes())});
}

Classes TemplateBook::labelled(const QStringList &labels) const
{
    return m_data->labels.read(labels);
}

const LenientForms *TemplateBook::lenientForms() const
{
    return m_data->lenient ? &*m_data->lenient : nullptr;
}

int TemplateBook::cherryPickOf(const PullRequest &pull) const
{
    const auto numberIn = [&pull](const QString &text, const QList<QRegularExpression> &patterns) {
        for (const QRegularExpression &pattern : patterns) {
            if (const int number = pattern.match(text).capturedView(1).toInt(); number > 0 && number != pull.number)
                return number;
        }
        return 0;
    };
    const TemplateSettings &settings = m_data->settings;
    if (const int number = numberIn(BodyText(pull.body).prose(), settings.cherryPickBodies))
        return number;
    if (const int number = numberIn(pull.title, settings.cherryPickTitles))
        return number;
    return numberIn(pull.head, settings.cherryPickBranches);
}

QList<Violation> TemplateBook::check(const PullRequest &pull) const
{
    if (const LenientForms *judge = m_data->judge())
        return m_data->isExempt(pull) ? QList<Violation>() : judge->check(pull);
    const Outline outline(pull.body, m_data->known);
    return m_data->check(pull, outline, m_data->formFor(pull, outline), cherryPickOf(pull));
}

QList<Violation> TemplateBook::checkOn(const PullRequest &pull, QDate day) const
{
    if (m_data->judge())
        return check(pull);
    return m_data->check(pull, Outline(pull.body, m_data->known), m_data->formOn(day), cherryPickOf(pull));
}

QString TemplateBook::mend(const PullRequest &pull, const std::optional<Assignment> &assignment) const
{
    if (const LenientForms *judge = m_data->judge()) {
        const Assignment given = assignment.value_or(Assignment());
        const LenientForm *form = judge->fit(pull.body).first;
        return form->withClasses(form->withClasses(pull.body, SectionRole::Type, given.types), SectionRole::Category,
                                 given.categories);
    }
    const Form *form = m_data->formFor(pull, Outline(pull.body, m_data->known));
    if (!form)
        return pull.body;
    QString body = pull.body;
    if (assignment) {
        body = m_data->withClasses(body, *form, SectionRole::Type, assignment->types);
        body = m_data->withClasses(body, *form, SectionRole::Category, assignment->categories);
    }

    // One fix at a time, since they may overlap. A section has at most two, and the whole body three more.
    const int original = cherryPickOf(pull);
    for (qsizetype round = 0; round < 2 * form->fields.size() + 3; ++round) {
        const QList<Violation> violations = m_data->check(pull, Outline(body, m_data->known), form, original);
        const auto fixable = std::ranges::find_if(violations, [](const Violation &one) { return one.fix.has_value(); });
        if (fixable == violations.end())
            break;
        body = applyEdit(body, fixable->fix.value_or(TextEdit()));
    }
    return body;
}

QString TemplateBook::requestComment(const PullRequest &pull) const
{
    if (const LenientForms *judge = m_data->judge())
        return wordRequest(pull, check(pull), judge->fit(pull.body).first->fields(), {}, m_data->settings.comment);
    const Outline outline(pull.body, m_data->known);
    const Form *form = m_data->formFor(pull, outline);
    if (!form)
        return {};
    return wordRequest(pull, m_data->check(pull, outline, form, cherryPickOf(pull)), form->fields, form->devLink,
                       m_data->settings.comment);
}

} // namespace prdesk
