#include "rules/versions/diffwording.h"

#include "domain/text.h"
#include "domain/tr.h"
#include "rules/ci/blame.h"
#include "rules/versions/textdiff.h"

namespace prdesk {

namespace {

/// Quoted as git does, so that no name can pass for a line of the diff.
QString gitPath(const QString &path)
{
    if (inertLine(path) == path && !path.contains(u'"') && !path.contains(u'\\'))
        return path;
    QString quoted;
    for (const char byte : path.toUtf8()) {
        if (byte == '"' || byte == '\\')
            quoted += u'\\';
        const bool plain = byte >= ' ' && byte <= '~';
        quoted += plain ? QString(QLatin1Char(byte)) : QString::asprintf("\\%03o", uchar(byte));
    }
    return u'"' + quoted + u'"';
}

QString unifiedFile(const FileChange &file, FileNote note)
{
    const bool added = file.status == u"added";
    const bool removed = file.status == u"removed";
    const bool moved = !file.previousPath.isEmpty();
    if (file.patch.isEmpty() && !(note == FileNote::SameText && (added || removed || moved)))
        return {};
    const QString before = gitPath(u"a/"_s + oldPathOf(file));
    const QString after = gitPath(u"b/"_s + file.path);
    QString text = u"diff --git %1 %2\n"_s.arg(before, after);
    if (added || removed)
        text += added ? u"new file mode 100644\n"_s : u"deleted file mode 100644\n"_s;
    if (moved) {
        text += u"%1 from %2\n%1 to %3\n"_s.arg(file.status == u"copied" ? u"copy"_s : u"rename"_s,
                                                gitPath(file.previousPath), gitPath(file.path));
    }
    if (file.patch.isEmpty())
        return text;
    const auto side = [](bool absent, const QString &name) {
        return absent ? u"/dev/null"_s : name.contains(u' ') ? name + u'\t' : name;
    };
    text += u"--- %1\n+++ %2\n"_s.arg(side(added, before), side(removed, after)) + file.patch;
    return text.endsWith(u'\n') ? text : text + u'\n';
}

} // namespace

bool lacksPatch(const PullDiff &diff, const FileChange &file)
{
    return file.patch.isEmpty() && diff.notes.value(file.path) == FileNote::None;
}

QString noteText(FileNote note)
{
    switch (note) {
    case FileNote::None:
        return {};
    case FileNote::Binary:
        return Tr::tr("A binary file changed.");
    case FileNote::TooLarge:
        return Tr::tr("This file changed, but is too large to compare.");
    case FileNote::SameText:
        return Tr::tr("No line changed: the file is empty, or has a new name or mode.");
    case FileNote::Conflict:
        return Tr::tr("The earlier version conflicts with the base branch here, so some of that branch's changes may "
                      "show, or may have been undone. Read this file in all changes too.");
    case FileNote::Whole:
        return Tr::tr("Its versions could not be read, so what is new in it cannot be told apart.");
    }
    return {};
}

QStringList caveatsOf(const PullDiff &diff)
{
    QStringList caveats;
    if (!diff.problem.isEmpty())
        caveats << Tr::tr("This is the diff of an earlier commit, %1. %2").arg(shortCommit(diff.head), diff.problem);
    if (diff.rewritten)
        caveats << Tr::tr("GitHub no longer has commit %1, so this shows all changes.").arg(shortCommit(diff.since));
    if (diff.cutShort)
        caveats << Tr::tr("GitHub lists only some of the changed files. The rest are missing here.");
    return caveats;
}

QString unifiedDiff(const PullDiff &diff)
{
    // `git apply` passes over what comes before the first header, but refuses all if a binary file has one.
    QString binaries;
    QString text;
    for (const FileChange &file : diff.files) {
        const FileNote note = diff.notes.value(file.path);
        if (note == FileNote::Binary)
            binaries += u"Binary files %1 and %2 differ\n"_s.arg(gitPath(u"a/"_s + oldPathOf(file)),
                                                                 gitPath(u"b/"_s + file.path));
        text += unifiedFile(file, note);
    }
    return binaries + text;
}

} // namespace prdesk
