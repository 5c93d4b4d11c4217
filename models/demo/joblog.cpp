#include "demo/joblog.h"

#include "domain/tr.h"

namespace prdesk::demo {

namespace {

/// The snippet that `words` begins with, with the other words in place of {1}, {2} and so on.
QString snippet(const Entry &script, const QStringList &words)
{
    QString text = script.child(u"snippet", words.value(0)).text(1);
    for (qsizetype index = 1; index < words.size(); ++index)
        text.replace(u"{%1}"_s.arg(index), words[index]);
    return text + u'\n';
}

QString ctestOutput(const Job &job, const Entry &script)
{
    QStringList subjects = script.child(u"tested").words();
    for (const Entry *failure : job.story->all(u"test"))
        subjects.append(failure->word(0));
    subjects.removeDuplicates();
    subjects.sort();

    QString output = u"Test project /work/build\n"_s;
    QStringList failed;
    for (qsizetype index = 0; index < subjects.size(); ++index) {
        const QString name = QString(job.kind->child(u"tests").rest).replace(u"{}"_s, subjects[index]);
        const QString id = QString::number(100 + 37 * index);
        const Entry &failure = job.story->child(u"test", subjects[index]);
        const bool passed = failure.key.isEmpty();
        output += u"      Start %1: %2\n%3/%4 Test #%1: %5%6 %7 sec\n"_s.arg(
            id, name, QString::number(index + 1).rightJustified(2), QString::number(subjects.size()),
            (name + u' ').leftJustified(40, u'.'), passed ? u"   Passed "_s : u"***Failed "_s,
            QString::number(2 + 30 * chanceOf(name), 'f', 2).rightJustified(6));
        if (passed)
            continue;
        failed.append(u"\t%1 - %2 (Failed)\n"_s.arg(id, name));
        output += snippet(script, failure.words().mid(1))
                      .replace(u"{test}"_s, name)
                      .replace(u"{}"_s, subjects[index])
                      .replace(u"{place}"_s, job.kind->child(u"place").rest);
    }
    output += u"\n%1% tests passed, %2 tests failed out of %3\n\nTotal Test time (real) = 241.07 sec\n"_s.arg(
        QString::number(100 * (subjects.size() - failed.size()) / subjects.size()), QString::number(failed.size()),
        QString::number(subjects.size()));
    return failed.isEmpty() ? output : output + u"\nThe following tests FAILED:\n"_s + failed.join(QString());
}

QString benchmarkOutput(const Job &job)
{
    constexpr int repetitions = 7;
    const QString rule = QString(78, u'-') + u'\n';
    QString output = rule + u"Benchmark"_s.leftJustified(44) + u"Time             CPU   Iterations\n"_s + rule;
    for (const Entry *benchmark : job.kind->all(u"benchmark") + job.story->all(u"benchmark")) {
        const QString name = benchmark->word(0);
        const auto swing = [&](int repetition) {
            const double chance = chanceOf(job.commit + name + QString::number(repetition));
            return benchmark->word(2).toDouble() / 100 * (2 * chance - 1);
        };
        const double change = job.story->child(u"slower", name).word(1).toDouble() / 100;
        const double median = benchmark->word(1).toDouble() * (1 + change) * (1 + swing(-1) / 2);
        for (int repetition = 0; repetition < repetitions; ++repetition) {
            const QString time = QString::number(median * (1 + swing(repetition)), 'f', 1).rightJustified(12);
            output += u"%1%2 us %2 us         2000\n"_s.arg(name.leftJustified(33), time);
        }
    }
    return output;
}

} // namespace

QByteArray logOf(const Job &job, const Entry &script)
{
    const QString command = job.kind->child(u"run").rest;
    QString output =
        u"##[group]Run %1\n\x1b[36;1m%1\x1b[0m\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n"_s.arg(command);
    if (job.kind->has(u"tests") && !job.story->has(u"untested"))
        output += ctestOutput(job, script);
    if (job.kind->has(u"benchmark"))
        output += benchmarkOutput(job);
    for (const Entry *printed : job.story->all(u"print"))
        output += snippet(script, printed->words());
    if (job.outcome == u"FAILURE")
        output += u"##[error]Process completed with exit code %1.\n"_s.arg(
            job.story->word(2).isEmpty() ? u"8"_s : job.story->word(2));

    const QByteArray stamp = job.startedAt.toString(Qt::ISODate).chopped(1).toLatin1() + ".0000000Z ";
    return stamp + output.chopped(1).toUtf8().replace('\n', '\n' + stamp) + '\n';
}

} // namespace prdesk::demo
