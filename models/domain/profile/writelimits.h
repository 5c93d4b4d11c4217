#pragma once

namespace prdesk {

/// How fast the outbox may write. The defaults are github.com's published limits.
struct WriteLimits
{
    double secondsBetween = 1;
    int perMinute = 80;
    int perHour = 500;
};

} // namespace prdesk
