#pragma once

#include <QStringList>

#include <vector>

namespace prdesk {

struct Example;

/// Each block is scaled to a length of its own, so that a long list of files cannot drown the title.
enum class FeatureBlock : quint8 { Words, Characters, Tags, Lead, Folders, PathWords, Author };
inline constexpr size_t featureBlockCount = 7;

struct Feature
{
    quint64 key = 0; ///< a hash that is the same on every run and machine
    quint16 count = 1;
    quint16 origin = 0; ///< in Features::origins
    FeatureBlock block = FeatureBlock::Words;
};

struct Features
{
    std::vector<Feature> items; ///< each key once
    QStringList origins;        ///< the words and folders that they came from
};

Features featuresOf(const Example &example);
/// As if neither its paths nor its author were known.
Features titleFeaturesOf(const Example &example);

/// The words of a text, in lower case. A run of Chinese characters is one word.
QStringList titleWords(const QString &text);
/// What a title holds in brackets, as lower-case letters and digits: "[Auto Parallel+PIR]" has two tags.
QStringList titleTags(const QString &title);

} // namespace prdesk
