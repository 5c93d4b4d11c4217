#pragma once

#include "domain/profile/labelingsettings.h"

#include <vector>

namespace prdesk {

struct Example;

struct HintVote
{
    int classIndex = 0;
    double strength = 0; ///< a title tag is 1
    QString evidence;
};

/// The profile's hints for a list of classes. Each class's own name is a hint too.
class HintBook
{
public:
    HintBook() = default;
    HintBook(const QStringList &classes, const QList<ClassHint> &hints);

    /// At most one vote from the title and one from the paths for each class.
    std::vector<HintVote> votes(const Example &example) const;

private:
    void voteByPaths(const QStringList &files, std::vector<HintVote> &votes) const;

    QList<ClassHint> m_hints; ///< one a class, with tags and words in the form in which they are looked for
};

} // namespace prdesk
