#pragma once

#include "results/core/bytestream.h"

#include <memory>

struct archive;

namespace prdesk {

/// Whether these first bytes open a zip or tar archive, or gzip, bzip2, xz or zstd data.
bool looksLikeArchive(Bytes head);

/// Walks the files of an archive as they stream by. Nothing is written to disk, so names are only ever text.
class ArchiveReader
{
public:
    struct Member
    {
        QString name;
        qint64 declaredSize = 0;
    };

    explicit ArchiveReader(ByteStream &packed);

    /// Known after the first member.
    bool isOneCompressedFile() const;
    /// How many wrappings this reader takes off: two for a compressed tar.
    int layers() const;
    std::optional<Member> nextMember();
    /// The next piece of the member; empty at its end.
    Bytes read();
    /// What is wrong with the archive; empty if nothing was.
    QString damage() const { return m_damage; }

private:
    void noteDamage();

    std::unique_ptr<archive, int (*)(archive *)> m_archive;
    QString m_damage;
    bool m_ended = false;
};

} // namespace prdesk
