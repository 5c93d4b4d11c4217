#pragma once

#include "domain/classes.h"

#include <QHash>

#include <optional>

namespace prdesk {

struct Taxonomy;

/// Decides between the places that a pull request's classes may come from.
class ClassSources
{
public:
    explicit ClassSources(const Taxonomy &taxonomy);

    /// The category and the type each come from the first argument that has one.
    Classes choose(const Assignment &given, const Classes &body, const QStringList &labels,
                   const std::optional<Classes> &original) const;

private:
    QHash<QString, QString> m_categoryByLabel;
    QHash<QString, QString> m_typeByLabel;
};

} // namespace prdesk
