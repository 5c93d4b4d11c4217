#pragma once

#include <QMap>
#include <QRegularExpression>
#include <QStringList>

namespace prdesk {

/// The fixed words of release notes in one language, whatever the language of the window.
struct NotesHeadings
{
    QString title;   ///< with {from} and {to}
    QString summary; ///< also with {pulls} and {contributors}
    QString highlights;
    QString changes; ///< for a repository that has no categories
    QString unclassified;
    QString untyped;
    QString commits;
    QString contributors;
    QString newcomers;
    QString leftOut;                ///< in a worksheet
    QString more;                   ///< ends a series' list, with {rest} and {all}
    QString pair;                   ///< ends a whole list, with {list} and {last}
    QString related;                ///< follows a series' list, for those of another form, with {rest}
    QString several;                ///< a series whose titles have no common frame, with {all} and {list}
    QString rest;                   ///< the bullet that gathers the rest of a heading, with {all}
    QString internal;               ///< likewise, for changes to internal paths alone
    QMap<QString, QString> classes; ///< in place of a category's or type's own name
};

struct NotesSettings
{
    NotesHeadings english;
    NotesHeadings chinese;
    QStringList calledOut; ///< types that are repeated on top
    QStringList folded;    ///< types that move to a closed section at the end
    /// A bracketed tag leaves a title if one of these matches what is inside it.
    QList<QRegularExpression> droppedTags;
    QList<QRegularExpression> droppedText; ///< removed from what is then left
    /// On the trunk, a pull request is examined as a revert or cherry-pick only if its title or body holds one.
    QStringList tellingWords;
    QRegularExpression revertTitle;
    QRegularExpression relandTitle;
    QRegularExpression partialRevert;
    QRegularExpression repeatingHeading; ///< in finished notes
    QRegularExpression releaseTag;
    /// What a description calls its line for the release notes: always, and where the template does so.
    QStringList noteNames;
    QStringList templateNoteNames;
    QRegularExpression noNote;
    QStringList minor;       ///< types whose series may gather more
    QStringList fillerWords; ///< which say nothing of what titles share
    QStringList vagueWords;  ///< which say too little to make a series by themselves
    /// These make sentences of titles.
    QList<std::pair<QRegularExpression, QString>> rewrites;
    QList<std::pair<QString, QString>> spellings; ///< of a word or a tag
    QStringList verbs;
    QStringList mendedWords; ///< which a slip of one letter is taken for
    QList<QRegularExpression> internalPaths;
};

} // namespace prdesk
