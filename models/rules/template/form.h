#pragma once

#include "rules/template/outline.h"
#include "rules/template/vocabulary.h"

namespace prdesk {

/// A section of a template, ready to be looked for.
struct Field : TemplateSection
{
    QString name;  ///< see headingName()
    QString title; ///< see headingTitle()
    QStringList otherNames;
    Vocabulary vocabulary;

    /// Whether the checker takes all that is written here for a list of values.
    bool isList() const { return !values.isEmpty() && !anywhere; }
    bool isNeededOn(const QString &base) const;
};

/// The headings that a pull request into that branch needs.
QStringList headingsOn(const QList<Field> &fields, const QString &base);

/// A generation of the template, ready to be laid over a body.
struct Form
{
    Form(const TemplateGeneration &generation, const TemplateSettings &settings, const Taxonomy &taxonomy);

    const Field *fieldFor(TemplateSection::Role role) const;
    /// How many of its headings a body has.
    int fit(const Outline &outline) const;

    QDate from;
    QList<Field> fields;
    bool checked = false;
    bool seesComments = false;
    std::optional<DevLinkRule> devLink;
};

/// A section as it stands in a body.
struct Section
{
    const Field *field = nullptr;
    Heading heading;
    TextSpan content; ///< up to the next section of the template
    TextSpan answer;  ///< the start of `content`, up to a heading of any kind
};

/// The sections of a form that a body has, in the body's order.
QList<Section> sectionsOf(const Outline &outline, const Form &form);
const Section *sectionFor(const QList<Section> &sections, const Field *field);

} // namespace prdesk
