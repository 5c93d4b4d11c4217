#include "domain/tr.h"
#include "rules/ci/wording.h"

namespace prdesk {

QString causeTitle(Cause::Kind kind)
{
    switch (kind) {
    case Cause::Kind::Build:
        return Tr::tr("The build failed");
    case Cause::Kind::Link:
        return Tr::tr("Linking failed");
    case Cause::Kind::Crash:
        return Tr::tr("A program crashed");
    case Cause::Kind::Timeout:
        return Tr::tr("It ran out of time");
    case Cause::Kind::OutOfMemory:
        return Tr::tr("It ran out of memory");
    case Cause::Kind::Import:
        return Tr::tr("An import failed");
    case Cause::Kind::Lint:
        return Tr::tr("A linter objects");
    case Cause::Kind::Infrastructure:
        return Tr::tr("The infrastructure failed");
    case Cause::Kind::Cancelled:
        return Tr::tr("It was cancelled");
    case Cause::Kind::Other:
        break;
    }
    return Tr::tr("A step failed");
}

QString gapSentence(const Gap &gap)
{
    switch (gap.kind) {
    case Gap::Kind::UnfinishedRunner:
        return Tr::tr("A test runner started, and never came to its summary.");
    case Gap::Kind::UnnamedFailures:
        return Tr::tr("A summary counts more failures than the log names.");
    case Gap::Kind::UnreadOutput:
        return Tr::tr("The step also ran something that prdesk cannot read, which may have failed.");
    case Gap::Kind::Cut:
        return Tr::tr("Part of the output was not read.");
    case Gap::Kind::UnexplainedStep:
        break;
    }
    return Tr::tr("A step failed, and nothing known says why.");
}

} // namespace prdesk
