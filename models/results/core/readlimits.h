#pragma once

#include <QtGlobal>

/// The limits that docs/result-formats.md states.
namespace prdesk::readlimits {

constexpr qint64 mebibyte = qint64(1) << 20;

constexpr qint64 unpackedBytes = 8192 * mebibyte;
/// Real logs pack to a fiftieth at best. The ratio is judged only past `unjudgedBytes`.
constexpr qint64 packingRatio = 500;
constexpr qint64 unjudgedBytes = 128 * mebibyte;
constexpr int nesting = 5;
constexpr qint64 members = 100'000;

/// The rest of a longer line is passed over.
constexpr qint64 keptLineBytes = mebibyte;
constexpr qint64 lineBytes = 256 * mebibyte;
constexpr qint64 jsonBytes = 256 * mebibyte;
constexpr qint64 xmlBytes = 1024 * mebibyte;
/// Of tests, and of benchmarks, in one log.
constexpr qint64 results = 500'000;
/// Of tests that a runner counts without naming.
constexpr qint64 unnamedTests = 250'000;

} // namespace prdesk::readlimits
