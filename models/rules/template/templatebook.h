#pragma once

#include "domain/classes.h"
#include "domain/pullrequest.h"
#include "domain/templatehabits.h"
#include "domain/violation.h"

#include <memory>

namespace prdesk {

class LenientForms;
struct Profile;
struct Taxonomy;

/// A repository's templates: the profile's generations, with the repository's own file as the current one.
/// Immutable, cheap to copy, and safe to share between threads.
class TemplateBook
{
public:
    /// `ownTemplate` is the text of PULL_REQUEST_TEMPLATE.md, or empty. `otherTemplates` are those in its folder.
    TemplateBook(const Profile &profile, const QString &ownTemplate, const QStringList &otherTemplates = {},
                 const TemplateHabits &habits = {});

    /// Of the templates and the habits: verdicts stay the same while this and the profile do.
    const QByteArray &digest() const { return m_digest; }

    /// The profile's categories and types, and those that only the repository's template names.
    const Taxonomy &taxonomy() const;

    /// What was made of the repository's own templates; null where the profile lists their generations.
    const LenientForms *lenientForms() const;

    /// What a body declares, read leniently.
    Classes declared(const QString &body) const;
    /// What labels declare.
    Classes labelled(const QStringList &labels) const;
    /// From the first of: the assignment, the body, the labels, the title, the original of a cherry-pick.
    Classes classify(const PullRequest &pull, const std::optional<Assignment> &assignment,
                     const std::optional<Classes> &original) const;
    /// The pull request that this one is a cherry-pick of, or 0.
    int cherryPickOf(const PullRequest &pull) const;

    /// An open pull request is judged by the current template, a closed one by the one that it was written to.
    QList<Violation> check(const PullRequest &pull) const;
    /// Judges by the template that was current on that day.
    QList<Violation> checkOn(const PullRequest &pull, QDate day) const;
    /// The body with every certain fix applied, and the assigned classes written in.
    QString mend(const PullRequest &pull, const std::optional<Assignment> &assignment) const;
    /// A polite comment that asks the author for what has no certain fix; empty when there is nothing to ask.
    QString requestComment(const PullRequest &pull) const;

private:
    struct Data;
    std::shared_ptr<const Data> m_data;
    QByteArray m_digest;
};

} // namespace prdesk
