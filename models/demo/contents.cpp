#include "demo/contents.h"

#include "demo/shapes.h"
#include "domain/tr.h"

#include <algorithm>

namespace prdesk::demo {

namespace {

QString baseOid(const Pull &pull, Stage stage)
{
    return oidOf(pull.nodeId + (stage == Stage::OldBase && pull.isRebased() ? u"old base"_s : u"base"_s));
}

/// The script gives only a stretch of each file. The rest is its filler for that kind of file, over and over.
QString fillerFor(const World &world, const QString &path, int firstLine, int count)
{
    const QList<const Entry *> fillers = world.script.all(u"filler");
    const auto fits = std::ranges::find_if(
        fillers, [&path](const Entry *filler) { return filler->words().contains(path.section(u'.', -1)); });
    const QStringList &lines = (fits == fillers.end() ? fillers.last() : *fits)->lines;
    QString text;
    for (int index = 0; index < count; ++index) {
        const QString serial = QString::number((firstLine + index) / lines.size() + 1);
        text += QString(lines[index % lines.size()]).replace(u"{}"_s, serial) + u'\n';
    }
    return text;
}

QJsonValue blobNode(const World &world, const QString &oid, const QString &path)
{
    constexpr int linesBelow = 36;
    const std::optional<StagedCommit> commit = stagedCommit(world, oid);
    if (!commit)
        return {};
    const auto file = std::ranges::find(commit->pull->stagedFiles, path, &StagedFile::path);
    if (file == commit->pull->stagedFiles.end())
        return {};
    QString text = fillerFor(world, path, 0, file->firstLine - 1) + file->textAt(commit->stage);
    if (file->lines.isEmpty())
        text = fillerFor(world, path, 0, commit->stage < Stage::FirstCommit ? linesBelow : linesBelow + 12);
    else if (file->firstLine > 1)
        text += fillerFor(world, path, file->firstLine + linesBelow, linesBelow);
    if (text.isEmpty())
        return {};
    return QJsonObject{{u"byteSize"_s, text.toUtf8().size()}, {u"text"_s, text}};
}

} // namespace

std::optional<StagedCommit> stagedCommit(const World &world, const QString &oid)
{
    for (const Pull &pull : world.pulls) {
        if (oid == pull.firstOid)
            return StagedCommit{&pull, Stage::FirstCommit};
        if (std::ranges::count(pull.commits, oid, &Commit::oid) > 0)
            return StagedCommit{&pull, Stage::Head};
        for (const Stage stage : {Stage::Base, Stage::OldBase}) {
            if (oid == baseOid(pull, stage))
                return StagedCommit{&pull, stage};
        }
    }
    return std::nullopt;
}

QString mergeBaseOf(const StagedCommit &commit)
{
    return baseOid(*commit.pull, baseOfStage(commit.stage));
}

QJsonObject answerBlobs(const World &world, const QJsonObject &variables)
{
    QJsonObject blobs;
    for (auto variable = variables.begin(); variable != variables.end(); ++variable) {
        if (const QString name = variable->toString(); variable.key().startsWith(u"file"))
            blobs[variable.key()] = blobNode(world, name.section(u':', 0, 0), name.section(u':', 1));
    }
    return only("repository", blobs);
}

} // namespace prdesk::demo
