#include "demo/stagedfile.h"

#include "domain/tr.h"

namespace prdesk::demo {

namespace {

bool isInStage(const QString &line, Stage stage)
{
    if (line.startsWith(u'-') || line.startsWith(u'+'))
        return line.startsWith(u'+') == (stage >= Stage::FirstCommit);
    if (line.startsWith(u'{') || line.startsWith(u'}'))
        return line.startsWith(u'}') == (baseOfStage(stage) == Stage::Base);
    if (line.startsWith(u'<'))
        return stage == Stage::FirstCommit;
    return !line.startsWith(u'>') || stage == Stage::Head;
}

FileChange diffOf(const StagedFile &file, Stage from, Stage to, qsizetype shownLines)
{
    FileChange change{.path = file.path};
    int kept = 0;
    QString body;
    for (qsizetype index = 0; index < file.lines.size(); ++index) {
        const bool before = isInStage(file.lines[index], from);
        const bool after = isInStage(file.lines[index], to);
        if (!before && !after)
            continue;
        ++(before == after ? kept : after ? change.additions : change.deletions);
        if (index < shownLines)
            body += (before == after ? u"\n "_s : after ? u"\n+"_s : u"\n-"_s) + file.lines[index].mid(1);
    }
    const int oldCount = kept + change.deletions;
    change.status = oldCount == 0 && file.firstLine == 1 ? u"added"_s : u"modified"_s;
    change.patch = QString::asprintf("@@ -%d,%d +%d,%d @@", file.firstLine - (oldCount == 0 ? 1 : 0), oldCount,
                                     file.firstLine, kept + change.additions)
                   + body;
    return change;
}

} // namespace

std::optional<FileChange> StagedFile::change(Stage from, Stage to) const
{
    if (lines.isEmpty())
        return from < Stage::FirstCommit ? std::optional(FileChange{.path = path, .status = u"modified"_s})
                                         : std::nullopt;
    const FileChange change = diffOf(*this, from, to, lines.size());
    return change.additions + change.deletions > 0 ? std::optional(change) : std::nullopt;
}

QString StagedFile::textAt(Stage stage) const
{
    QString text;
    for (const QString &line : lines) {
        if (isInStage(line, stage))
            text += line.mid(1) + u'\n';
    }
    return text;
}

int StagedFile::numberAt(qsizetype index, Stage stage) const
{
    const auto isThere = [stage](const QString &line) { return isInStage(line, stage); };
    if (index < 0 || !isThere(lines[index]))
        return 0;
    return firstLine + int(std::count_if(lines.begin(), lines.begin() + index, isThere));
}

QString StagedFile::hunkTo(qsizetype index, Stage stage) const
{
    return diffOf(*this, baseOfStage(stage), stage, index + 1).patch;
}

qsizetype StagedFile::indexOf(int number, Stage stage) const
{
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (numberAt(index, stage) == number)
            return index;
    }
    return -1;
}

} // namespace prdesk::demo
