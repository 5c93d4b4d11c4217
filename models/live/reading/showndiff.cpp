#include "live/reading/showndiff.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "live/desk.h"
#include "live/review/reviewing.h"
#include "rules/diff/generatedfiles.h"

#include <algorithm>
#include <utility>

namespace prdesk {
namespace {

QStringList linesOfText(QString text)
{
    text.replace(u"\r\n"_s, u"\n"_s);
    return text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n');
}

QList<ShownLine> linesToShow(const FileChange &file, const Surroundings &surroundings, WhiteSpace whiteSpace)
{
    return shownLines(file.path, borrowPatchLines(file.patch), surroundings, whiteSpace);
}

} // namespace

ShownDiff::ShownDiff(Desk &desk, Reviewing &reviewing, QObject *parent)
    : QObject(parent), m_desk(desk), m_reviewing(reviewing)
{}

void ShownDiff::follow(const DetailPtr &detail)
{
    m_newest = detail;
    const PullRequest &pull = detail->pull;
    if (!m_pinned || m_pinned->pull.number != pull.number)
        return catchUp({});
    const QString shownHead = m_whole ? m_whole->head : m_pinned->pull.headOid;
    const bool sameCode =
        m_pinned->pull.base == pull.base && (pull.headOid == shownHead || pull.headOid == m_pinned->pull.headOid);
    if (!sameCode && m_files.isEmpty())
        return catchUp(m_range);
    if (sameCode) {
        m_pinned = detail;
        findCiNotes();
    }
    emit changed();
}

void ShownDiff::catchUp(const DiffRange &range)
{
    m_pinned = m_newest;
    m_whole.reset();
    setRange(range);
}

void ShownDiff::setRange(const DiffRange &range)
{
    m_range = range;
    m_loading = std::make_unique<QObject>();
    m_diff.reset();
    m_files.clear();
    m_ciNotes.clear();
    m_problem.clear();
    emit replaced();
    load();
}

void ShownDiff::load()
{
    if (m_whole && m_range == DiffRange())
        return prepare(*m_whole);
    // Comments and viewed marks are about the whole diff, whichever part of it is shown.
    m_reviewing.loadDiff(m_pinned, m_whole ? m_range : DiffRange(), m_loading.get(),
                         [this](const Result<PullDiff> &diff) {
                             if (!diff)
                                 return fail(diff.error());
                             if (m_whole)
                                 return prepare(*diff);
                             m_whole = *diff;
                             load();
                         });
}

void ShownDiff::fail(const Error &error)
{
    m_problem = error.message;
    emit replaced();
}

void ShownDiff::prepare(PullDiff diff)
{
    // So that the files of a folder are together, as in the tree.
    std::ranges::sort(diff.files, {}, &FileChange::path);
    const auto work = [diff, whiteSpace = m_whiteSpace,
                       patterns = m_desk.profile().review.generatedFiles](const Task &) {
        const GeneratedFiles generated(patterns);
        QList<ShownFile> files;
        for (const FileChange &file : diff.files)
            files.append({.lines = linesToShow(file, {}, whiteSpace), .generated = generated.includes(file)});
        return files;
    };
    m_desk.jobs().run(Jobs::Lane::Quick, m_loading.get(), work,
                      [this, diff, used = m_whiteSpace](const QList<ShownFile> &files) {
                          if (used != m_whiteSpace)
                              return prepare(diff);
                          m_diff = diff;
                          m_files = files;
                          emit replaced();
                          findCiNotes();
                          readAttributes();
                      });
}

/// Of the base branch, since an author could otherwise fold their own files away.
void ShownDiff::readAttributes()
{
    m_reviewing.loadText(
        m_pinned->pull.baseOid, u".gitattributes"_s, m_loading.get(), [this](const Result<FileText> &file) {
            if (!file || !file->text.contains(u"linguist-generated"))
                return;
            const auto work = [files = m_diff->files, patterns = m_desk.profile().review.generatedFiles,
                               text = file->text](const Task &) {
                const GeneratedFiles generated(patterns, text);
                QList<bool> verdicts;
                for (const FileChange &change : files)
                    verdicts << generated.includes(change);
                return verdicts;
            };
            m_desk.jobs().run(Jobs::Lane::Quick, m_loading.get(), work, [this](const QList<bool> &verdicts) {
                for (qsizetype index = 0; index < m_files.size(); ++index)
                    m_files[index].generated = verdicts[index];
                emit changed();
            });
        });
}

void ShownDiff::findCiNotes()
{
    m_findingNotes.cancel();
    if (!m_diff || m_diff->head != m_pinned->pull.headOid)
        return;
    const auto find = [detail = m_pinned, files = m_diff->files](const Task &) {
        return prdesk::ciNotes(detail->findings, files);
    };
    m_findingNotes = m_desk.jobs().run(Jobs::Lane::Quick, m_loading.get(), find, [this](const QList<CiNote> &notes) {
        if (std::exchange(m_ciNotes, notes) != notes)
            emit changed();
    });
}

const FileChange *ShownDiff::inWholeDiff(const QString &path) const
{
    if (!m_whole)
        return nullptr;
    const auto file = std::ranges::find(m_whole->files, path, &FileChange::path);
    return file == m_whole->files.end() ? nullptr : &*file;
}

void ShownDiff::setWhiteSpace(WhiteSpace whiteSpace)
{
    if (std::exchange(m_whiteSpace, whiteSpace) == whiteSpace || !m_diff)
        return;
    const auto work = [changes = m_diff->files, files = m_files, whiteSpace](const Task &) {
        QList<QList<ShownLine>> lines;
        for (qsizetype index = 0; index < files.size(); ++index)
            lines << linesToShow(changes[index], files[index].surroundings, whiteSpace);
        return lines;
    };
    m_desk.jobs().run(Jobs::Lane::Quick, m_loading.get(), work,
                      [this, whiteSpace, before = m_files](const QList<QList<ShownLine>> &lines) {
                          if (whiteSpace != m_whiteSpace)
                              return;
                          for (qsizetype index = 0; index < m_files.size(); ++index) {
                              // A file that was renewed meanwhile is already right.
                              if (m_files[index].lines.isSharedWith(before[index].lines))
                                  m_files[index].lines = lines[index];
                          }
                          emit changed();
                      });
}

void ShownDiff::renewLines(int file)
{
    m_files[file].lines = linesToShow(m_diff->files.at(file), m_files[file].surroundings, m_whiteSpace);
    setFetching(file, false);
}

void ShownDiff::setFetching(int file, bool fetching)
{
    m_files[file].fetching = fetching;
    emit changed();
}

void ShownDiff::reveal(int file, LineRange lines)
{
    Surroundings &surroundings = m_files[file].surroundings;
    surroundings.revealed << lines;
    if (surroundings.text)
        return renewLines(file);
    if (m_files[file].fetching)
        return;
    setFetching(file, true);
    m_reviewing.loadText(
        m_diff->head, m_diff->files.at(file).path, m_loading.get(), [this, file](const Result<FileText> &text) {
            if (text && text->kind == FileText::Kind::Text) {
                m_files[file].surroundings.text = linesOfText(text->text);
            } else {
                m_files[file].surroundings = {};
                emit m_desk.failed(
                    text ? Error{Error::Kind::NotFound,
                                 Tr::tr("GitHub does not give the text of this file. Open it in the browser.")}
                         : text.error());
            }
            renewLines(file);
        });
}

void ShownDiff::toggleWholeFile(int file)
{
    const QList<ShownLine> &lines = m_files.at(file).lines;
    if (std::ranges::find(lines, DiffLine::Kind::Hunk, &ShownLine::kind) != lines.end())
        return reveal(file, WholeFile);
    m_files[file].surroundings.revealed.clear();
    renewLines(file);
}

void ShownDiff::fetchPatch(int file)
{
    const QString path = m_diff->files.at(file).path;
    setFetching(file, true);
    m_reviewing.loadPatches(m_pinned, *m_diff, {path}, m_loading.get(),
                            [this, file, path](const Result<PullDiff> &patched) {
                                if (patched) {
                                    m_diff->files[file] = patched->files.value(file);
                                    m_diff->notes.insert(path, patched->notes.value(path));
                                } else {
                                    emit m_desk.failed(patched.error());
                                }
                                renewLines(file);
                            });
}

} // namespace prdesk
