#pragma once

#include "domain/classes.h"
#include "domain/discussion.h"
#include "domain/findings.h"
#include "domain/repository.h"
#include "domain/turn.h"
#include "domain/violation.h"
#include "domain/write.h"

#include <QStringList>

namespace prdesk {

// The names of enumerators, in their order. Scripts, queries and stored data rely on them: never change one.
const QStringList &namesOf(PullState);
const QStringList &namesOf(PullRequest::Depth);
const QStringList &namesOf(Mergeable);
const QStringList &namesOf(ReviewState);
const QStringList &namesOf(TimelineEvent::Kind);
const QStringList &namesOf(Check::Source);
const QStringList &namesOf(CheckState);
const QStringList &namesOf(CiState);
const QStringList &namesOf(Severity);
const QStringList &namesOf(DiscussionKind);
const QStringList &namesOf(DiscussionState);
const QStringList &namesOf(Turn::Who);
const QStringList &namesOf(Turn::Reason);
const QStringList &namesOf(TestStatus);
const QStringList &namesOf(TestVerdict);
const QStringList &namesOf(BenchmarkVerdict);
const QStringList &namesOf(Gate::Kind);
const QStringList &namesOf(Availability);
const QStringList &namesOf(Write::Kind);
const QStringList &namesOf(OutboxEntry::State);
const QStringList &namesOf(Permission);
const QStringList &namesOf(ClassSource);

template<typename Enum>
QString nameOf(Enum value)
{
    return namesOf(value).at(static_cast<qsizetype>(value));
}

template<typename Enum>
std::optional<Enum> enumNamed(const QString &name)
{
    const qsizetype index = namesOf(Enum{}).indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace prdesk
