#pragma once

#include "rules/template/lenientform.h"

namespace prdesk {

/// All of a repository's own templates, and the classes that titles and commands declare beside them.
class LenientForms
{
public:
    /// `taxonomy` is the profile's.
    LenientForms(const QString &ownTemplate, const QStringList &otherTemplates, const TemplateSettings &settings,
                 const Taxonomy &taxonomy, const TemplateHabits &habits);

    /// The default one, which may be empty, is first.
    const QList<LenientForm> &all() const { return m_forms; }
    /// The profile's classes, the templates' and those of habit.
    const Taxonomy &taxonomy() const { return m_taxonomy; }
    bool readsTitles() const { return m_readsTitles; }

    /// The template that a body fits best, and the body laid over it.
    std::pair<const LenientForm *, LenientForm::Reading> fit(const QString &body) const;
    Classes declared(const QString &body) const;
    Classes declaredByTitle(const QString &title) const;
    QList<Violation> check(const PullRequest &pull) const;

    /// What these pull requests show. Classes that were learned before are kept, since older ones still have them.
    TemplateHabits habitsOf(const QList<PullRequest> &pulls) const;

private:
    void learnSections(const QList<PullRequest> &pulls, TemplateHabits &habits) const;
    void learnTitles(const QList<PullRequest> &pulls, TemplateHabits &habits) const;

    TemplateCues m_cues;
    QList<LenientForm> m_forms;
    Taxonomy m_listed; ///< without the classes of habit
    Taxonomy m_taxonomy;
    TemplateHabits m_habits;
    bool m_asksForTitles = false;
    bool m_readsTitles = false;
};

} // namespace prdesk
