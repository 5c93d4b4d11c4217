#pragma once

#include "domain/result.h"

#include <QRegularExpression>
#include <QStringList>

#include <memory>

namespace prdesk {

/// One table of a profile, laid over the same table in the files that the profile includes.
///
/// A missing key gives the fallback. A wrong one does too, and is noted with its file and line, which fails the
/// load; so does a key that nothing reads. Readers of a section therefore handle no errors themselves.
class ProfileTable
{
public:
    struct Layers;
    explicit ProfileTable(std::shared_ptr<const Layers> layers);

    bool has(const char *key) const;
    QString text(const char *key, const QString &fallback = {}) const;
    /// A list of strings; a lone string is a list of one. `more_KEY` adds to an included list.
    QStringList texts(const char *key) const;
    double number(const char *key, double fallback, int least, int most) const;
    bool flag(const char *key, bool fallback = false) const;
    QDate date(const char *key) const;
    /// A missing pattern never matches.
    QRegularExpression pattern(const char *key, QRegularExpression::PatternOptions options = {}) const;
    QList<QRegularExpression> patterns(const char *key, QRegularExpression::PatternOptions options = {}) const;
    ProfileTable table(const char *key) const;
    /// An array of tables. `more_KEY` adds to an included one.
    QList<ProfileTable> tables(const char *key) const;
    /// A table of strings whose keys are free, in the order of the keys.
    QList<std::pair<QString, QString>> pairs(const char *key) const;

    /// Fails the load at this key's line, or at the table's if the key is absent.
    void reject(const char *key, const QString &why) const;

private:
    std::shared_ptr<const Layers> m_layers;
};

/// Parses a profile and what it includes, hands its root to `read`, and gives a digest of the text.
Result<QByteArray> readProfileFile(const QString &path, const std::function<void(const ProfileTable &)> &read);

} // namespace prdesk
