#include "results/core/archivereader.h"

#include "domain/tr.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

la_ssize_t feedArchive(archive *, void *stream, const void **buffer)
{
    const Bytes piece = static_cast<ByteStream *>(stream)->next();
    *buffer = piece.data();
    return la_ssize_t(piece.size());
}

} // namespace

bool looksLikeArchive(Bytes head)
{
    using namespace std::string_view_literals;
    constexpr std::array marks{"PK\3\4"sv, "PK\5\6"sv, "\x1F\x8B\x08"sv, "\xFD\x37zXZ\0"sv, "\x28\xB5\x2F\xFD"sv};
    constexpr size_t tarMarkOffset = 257;
    const Bytes tarMark = head.substr(std::min(head.size(), tarMarkOffset));
    return std::any_of(marks.begin(), marks.end(), [head](Bytes mark) { return head.starts_with(mark); })
           || (head.starts_with("BZh") && holds(head.substr(0, 10), "1AY&SY")) || tarMark.starts_with("ustar\0"sv)
           || tarMark.starts_with("ustar  \0"sv);
}

ArchiveReader::ArchiveReader(ByteStream &packed) : m_archive(archive_read_new(), archive_read_free)
{
    archive *reader = m_archive.get();
    archive_read_support_filter_gzip(reader);
    archive_read_support_filter_bzip2(reader);
    archive_read_support_filter_xz(reader);
    archive_read_support_filter_zstd(reader);
    archive_read_support_format_zip_streamable(reader);
    archive_read_support_format_tar(reader);
    archive_read_support_format_empty(reader);
    archive_read_support_format_raw(reader);
    if (archive_read_open(reader, &packed, nullptr, feedArchive, nullptr) != ARCHIVE_OK) {
        noteDamage();
        m_ended = true;
    }
}

bool ArchiveReader::isOneCompressedFile() const
{
    return archive_format(m_archive.get()) == ARCHIVE_FORMAT_RAW;
}

int ArchiveReader::layers() const
{
    // The count of filters includes the source itself.
    return std::max(1, archive_filter_count(m_archive.get()) - int(isOneCompressedFile()));
}

std::optional<ArchiveReader::Member> ArchiveReader::nextMember()
{
    archive_entry *entry = nullptr;
    const int status = m_ended ? ARCHIVE_EOF : archive_read_next_header(m_archive.get(), &entry);
    // A warning is about a name that the locale cannot spell, which does not matter here.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        if (status != ARCHIVE_EOF)
            noteDamage();
        m_ended = true;
        return std::nullopt;
    }
    return Member{QString::fromUtf8(archive_entry_pathname(entry)), archive_entry_size(entry)};
}

Bytes ArchiveReader::read()
{
    const void *block = nullptr;
    size_t size = 0;
    la_int64_t offset = 0;
    int status = ARCHIVE_OK;
    while (status == ARCHIVE_OK && size == 0)
        status = archive_read_data_block(m_archive.get(), &block, &size, &offset);
    if (status != ARCHIVE_OK && status != ARCHIVE_EOF)
        noteDamage();
    m_ended |= status == ARCHIVE_FATAL;
    return status == ARCHIVE_OK ? Bytes(static_cast<const char *>(block), size) : Bytes();
}

void ArchiveReader::noteDamage()
{
    if (m_damage.isEmpty())
        m_damage = QString::fromUtf8(archive_error_string(m_archive.get())).simplified();
    if (m_damage.isEmpty())
        m_damage = Tr::tr("it ends too soon");
}

} // namespace prdesk
