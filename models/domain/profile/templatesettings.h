#pragma once

#include <QDate>
#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <optional>

namespace prdesk {

struct TemplateSection
{
    enum class Role { Other, Category, Type, Description };

    QString heading; ///< as the checker wants it: "### Description"
    Role role = Role::Other;
    QStringList values; ///< none for free text
    QList<std::pair<QString, QString>> aliases;
    std::optional<QRegularExpression> bases; ///< the base branches that need it, if not all
    bool optional = false;
    bool oneLine = false;  ///< the answer stands on the heading's line, and what follows is a legend
    bool anywhere = false; ///< the checker is content with a value anywhere below the heading
    QString needsApproval; ///< a value that makes the checker wait for approvals
    bool ticks = false;    ///< the values are a task list
    QString placeholder;   ///< text that the template itself puts here
};

/// The link to the original that a pull request to a release branch must give.
struct DevLinkRule
{
    QRegularExpression bases;
    QString label; ///< "devPR:"
    QString url;   ///< up to the number
};

struct TemplateGeneration
{
    QDate from;
    QList<TemplateSection> sections;
    bool checked = true;
    bool seesComments = false; ///< its checker removes the template's hints, but not the author's comments
    std::optional<DevLinkRule> devLink;
};

struct TemplateComment
{
    QString opening;
    QString closing;
    QHash<QString, QString> requests; ///< by rule
};

/// The words by which a template that no generation describes is understood.
struct TemplateCues
{
    QRegularExpression type;       ///< a question for the type
    QRegularExpression category;   ///< a question for the category
    QRegularExpression typeWord;   ///< a word that names a kind of change, and never a part of a project
    QRegularExpression weakType;   ///< a whole name that may be either
    QRegularExpression checklist;  ///< a heading over things to do or to confirm
    QRegularExpression statement;  ///< an item that is confirmed, not chosen
    QRegularExpression prune;      ///< a request to keep some lines of a list
    QRegularExpression title;      ///< talk of the pull request's title
    QRegularExpression titleBlank; ///< what stands for the author's own words in the form of a title
    QRegularExpression required;   ///< in a heading
    QRegularExpression yes;
    QStringList typeCommands;
    QStringList categoryCommands;
    QStringList conventionalTypes;
};

struct TemplateSettings
{
    QString checker;                       ///< empty when nothing enforces the template
    QList<TemplateGeneration> generations; ///< oldest first
    QStringList exempt;                    ///< logins

    QStringList categoryHeadings;
    QStringList typeHeadings;
    QStringList descriptionHeadings;
    QRegularExpression optionalSection;
    QList<QRegularExpression> hints;
    QList<QRegularExpression> tickets;
    TemplateCues cues;
    std::optional<QStringList> requiredSections; ///< in place of what the template and history say
    QStringList ignoredClasses;                  ///< that the template lists
    bool titleClasses = false;                   ///< titles declare classes, even if the template does not say so

    /// Each captures the number of the original.
    QList<QRegularExpression> cherryPickBodies;
    QList<QRegularExpression> cherryPickTitles;
    QList<QRegularExpression> cherryPickBranches;

    TemplateComment comment;
};

} // namespace prdesk
