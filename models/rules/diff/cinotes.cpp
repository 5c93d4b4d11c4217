#include "rules/diff/cinotes.h"

#include "domain/tr.h"
#include "rules/diff/patch.h"

#include <QHash>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace prdesk {
namespace {

class CiNoteFinder
{
public:
    explicit CiNoteFinder(const QList<FileChange> &files)
    {
        for (const FileChange &file : files)
            m_files.insert(file.path, &file);
    }

    /// Of several places in one file the last counts, which in a traceback is the deepest.
    void read(const QString &output, const QString &message, const QString &job)
    {
        // Python's tracebacks; then GCC, Clang, pytest and GoogleTest; then NVCC and MSVC.
        static const QRegularExpression place(
            uR"re((?|File "([^"\n]++)", line (\d{1,8})[^\n]*+(?:\n {4,}+([^\n]++))?)re"
            uR"re(|(?<![\w./\\+-])([\w./\\+-]++)(?|:(\d{1,8})(?::\d++)?+:|\((\d{1,8})(?:,\d+)?\) ?:)(?! (?:warning|note)\b)))re"_s);
        QMap<QString, int> lines;
        for (const QRegularExpressionMatch &match : place.globalMatch(output)) {
            const FileChange *file = fileNamed(match.captured(1));
            const int line = match.capturedView(2).toInt();
            if (file && line > 0 && agrees(*file, line, match.captured(3).trimmed()))
                lines.insert(file->path, line);
        }
        for (const auto &[path, line] : lines.asKeyValueRange()) {
            CiNote &note = m_notes.try_emplace({path, line}, CiNote{path, line}).first->second;
            (note.messages << message).removeDuplicates();
            (note.jobs << job).removeDuplicates();
        }
    }

    QList<CiNote> notes() const
    {
        QList<CiNote> notes;
        for (const auto &[place, note] : m_notes)
            notes << note;
        return notes;
    }

private:
    /// Logs put the checkout's folder in front. A bare name at the end of a path could be any file of that name.
    const FileChange *fileNamed(QString printed) const
    {
        printed.replace(u'\\', u'/');
        if (printed.startsWith(u"./"))
            printed.remove(0, 2);
        while (!m_files.contains(printed) && printed.count(u'/') > 1)
            printed.remove(0, printed.indexOf(u'/') + 1);
        return m_files.value(printed);
    }

    /// CI may have built a merge with the base branch, whose lines have other numbers.
    static bool agrees(const FileChange &file, int number, const QString &quoted)
    {
        if (quoted.isEmpty())
            return true;
        const QList<DiffLine> lines = parsePatch(file.patch);
        const auto line = std::ranges::find(lines, number, &DiffLine::newNumber);
        return line == lines.end() || line->text.trimmed() == quoted;
    }

    QHash<QString, const FileChange *> m_files;
    std::map<std::pair<QString, int>, CiNote> m_notes;
};

bool failsWithoutTheChange(std::optional<TestVerdict> verdict)
{
    return verdict == TestVerdict::Trunk || verdict == TestVerdict::Widespread;
}

} // namespace

QList<CiNote> ciNotes(const CiFindings &findings, const QList<FileChange> &files)
{
    static const QRegularExpression leadingPlace(uR"(^\S+[\d)] ?: +)"_s);
    CiNoteFinder finder(files);
    for (const JudgedCheck &check : findings.checks) {
        for (const JudgedCause &judged : check.causes) {
            if (!failsWithoutTheChange(judged.verdict))
                finder.read(judged.cause.text, QString(judged.cause.text).remove(leadingPlace), check.check.name);
        }
    }
    for (const JudgedTest &test : findings.tests) {
        const TestResult &result = test.result;
        if (result.status != TestStatus::Failed || failsWithoutTheChange(test.verdict))
            continue;
        const QString reason = result.message.section(u'\n', 0, 0, QString::SectionSkipEmpty);
        finder.read(result.message + u'\n' + result.excerpt,
                    reason.isEmpty() ? Tr::tr("%1 failed").arg(result.name)
                                     : Tr::tr("%1 failed: %2").arg(result.name, reason),
                    test.job);
    }
    return finder.notes();
}

} // namespace prdesk
