#pragma once

#include "domain/tr.h"
#include "store/codec.h"
#include "support/sandbox.h"
#include "support/standin.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace prdesk {

/// Objects are compared on the keys that `expected` gives, at any depth; lists must be equally long.
inline bool agreesWith(const QJsonValue &found, const QJsonValue &expected)
{
    if (expected.isObject()) {
        return std::ranges::all_of(expected.toObject().keys(),
                                   [&](const QString &key) { return agreesWith(found[key], expected[key]); });
    }
    if (!expected.isArray())
        return found == expected;
    const qsizetype size = expected.toArray().size();
    bool agrees = found.isArray() && found.toArray().size() == size;
    for (qsizetype index = 0; index < size; ++index)
        agrees = agrees && agreesWith(found[index], expected[index]);
    return agrees;
}

/// Serves a world, runs `sync --all --results all` and `show N`, and gives a line for each `expect` of a pull request
/// that does not hold. Besides the keys of `show --json`, an `expect` may have `turnIsNot`, `listed` (a discussion is
/// open) and `clean` (there is no violation). `options` go to both commands, as `-R` must for another repository.
inline QStringList unmetExpectations(const QString &worldFile, const QStringList &options = {})
{
    const StandIn github({u"--world"_s, worldFile});
    const Sandbox sandbox;
    const Outcome synced = sandbox.run(QStringList{u"sync"_s, u"--all"_s, u"--results"_s, u"all"_s} + options);
    if (synced.exitCode != 0)
        return {u"The sync failed: "_s + QString::fromUtf8(synced.err)};
    const QJsonObject pulls = github.expected().value(u"pulls").toObject();
    if (pulls.isEmpty())
        return {u"The world expects nothing."_s};

    QStringList unmet;
    for (const QString &number : pulls.keys()) {
        const Outcome outcome = sandbox.run(QStringList{u"show"_s, number, u"--json"_s} + options);
        if (outcome.exitCode != 0) {
            unmet << u"#%1: %2"_s.arg(number, QString::fromUtf8(outcome.err));
            continue;
        }
        QJsonObject shown = outcome.json().toObject();
        shown.insert(u"turnIsNot", shown.value(u"turn"));
        shown.insert(u"listed", shown.value(u"threads")[u"open"].toInt() > 0);
        shown.insert(u"clean", shown.value(u"violations").toArray().isEmpty());
        const QJsonObject expected = pulls[number].toObject();
        for (const QString &key : expected.keys()) {
            if (agreesWith(shown.value(key), expected[key]) == (key == u"turnIsNot")) {
                unmet << u"#%1 %2: expected %3, found %4"_s.arg(number, key,
                                                                QString::fromUtf8(toJsonText(expected[key])),
                                                                QString::fromUtf8(toJsonText(shown.value(key))));
            }
        }
    }
    return unmet;
}

} // namespace prdesk
