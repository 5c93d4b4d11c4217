#pragma once

#include "domain/text.h"
#include "domain/tr.h"
#include "support/paths.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QTest>

namespace prdesk {

/// The world of fixtures/maintain/morning.mjs, and a user of it.
struct Morning
{
    explicit Morning(const QByteArray &settings = "{}") : github(optionsFor(settings)) {}

    static QStringList optionsFor(const QByteArray &settings)
    {
        qputenv("PRDESK_WORLD_SETTINGS", settings);
        return {u"--world"_s, testPath(u"fixtures/maintain/morning.mjs"_s), u"--writes-per-minute"_s, u"1000"_s};
    }

    QStringList command(const QString &words) const
    {
        return QProcess::splitCommand(words)
               << u"--json"_s << u"--profile"_s << (profile.isEmpty() ? sandbox.unpacedProfile() : profile);
    }
    Outcome run(const QString &words) const { return sandbox.run(command(words)); }
    QJsonValue onServer(int number, const QString &field) const { return github.pull(number).value(field); }
    qsizetype writes() const { return github.stats().value(u"writes").toArray().size(); }

    /// Its checks pass at once, so that nothing but the push stands in the way.
    void push(int number) const
    {
        const QJsonObject commit{{u"at"_s, isoTime(QDateTime::currentDateTimeUtc())}};
        github.patchPull(number, {{u"commits"_s, onServer(number, u"commits"_s).toArray() << commit},
                                  {u"checks"_s, QJsonArray{QJsonObject{{u"name"_s, u"Build"_s}}}}});
    }

    StandIn github;
    Sandbox sandbox;
    QString profile;
};

} // namespace prdesk
