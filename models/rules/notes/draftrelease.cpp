#include "rules/notes/draftrelease.h"

#include "domain/tr.h"
#include "rules/notes/document.h"

#include <QRegularExpression>

namespace prdesk {

Result<ReleaseText> releaseTextOf(const NotesOutline &outline)
{
    // GitHub shows the title itself.
    const auto bodyWith = [&](Citing citing) { return notesMarkdown(outline, citing).section(u"\n\n"_s, 1); };
    const QLocale locale;
    ReleaseText text{outline.title, bodyWith(Citing::Links), {}};
    const bool shortened = text.body.size() > longestReleaseBody;
    if (shortened)
        text.body = bodyWith(Citing::Numbers);
    const QString size = Tr::tr("The notes have %1 characters, and GitHub's limit for a release is %2.")
                             .arg(locale.toString(text.body.size()), locale.toString(longestReleaseBody));
    if (text.body.size() > longestReleaseBody)
        return Error{Error::Kind::BadInput, size + u' ' + Tr::tr("Fold series or exclude entries, and try again.")};
    if (shortened)
        text.warning = size + u' ' + Tr::tr("To fit, they cite bare numbers, of which GitHub makes links.");
    else if (text.body.size() > longestReleaseBody * 4 / 5)
        text.warning = size;
    return text;
}

bool isTagName(const QString &name)
{
    static const QRegularExpression forbidden(
        uR"([\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{|//|/\.|\A[-./]|(?:[./]|\.lock)\z)"_s);
    return !name.isEmpty() && name.size() <= 255 && !name.contains(forbidden);
}

QString describeRelease(const SavedRelease &saved, const QString &tag)
{
    QString text =
        (saved.created ? Tr::tr("Created the draft release %1.") : Tr::tr("Updated the draft release %1.")).arg(tag);
    if (!saved.backup.isEmpty())
        text += u' ' + Tr::tr("It had been edited on GitHub; that text is kept in %1.").arg(saved.backup);
    return text;
}

} // namespace prdesk
