#pragma once

#include <QStringList>

namespace prdesk::demo {

/// One line of the demo's data, with what is indented below it. docs/demo.md describes the format.
struct Entry
{
    QString key;
    QString rest;
    QStringList lines;    ///< the quoted lines below it
    qsizetype anchor = 0; ///< how many of its parent's quoted lines came before it
    std::vector<Entry> children;

    QString word(qsizetype index) const { return rest.section(u' ', index, index); }
    QStringList words() const { return rest.split(u' ', Qt::SkipEmptyParts); }
    /// The words from this one on, and then the quoted lines.
    QString text(qsizetype firstWord = 0) const;

    QList<const Entry *> all(QStringView childKey) const;
    /// The first child with this key, and this first word if one is given; or else an empty entry.
    const Entry &child(QStringView childKey, QStringView firstWord = {}) const;
    bool has(QStringView childKey) const { return !child(childKey).key.isEmpty(); }
};

Entry parseScript(const QString &text);

/// The seconds in an age such as "90m", "5h" or "2.5d".
qint64 secondsOf(const QString &age);

/// A number in [0, 1) that looks random, but depends on nothing except the seed.
double chanceOf(const QString &seed);
/// A commit id that is the same for the same seed.
QString oidOf(const QString &seed);

} // namespace prdesk::demo
