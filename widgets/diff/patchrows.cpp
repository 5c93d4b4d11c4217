#include "diff/patchrows.h"

#include <algorithm>

namespace prdesk {
namespace {

using RowKind = PatchRow::Kind;

class FileLayout
{
public:
    FileLayout(QList<PatchRow> &rows, const PatchFile &file, int index)
        : m_rows(rows), m_file(file), m_index(index), m_placed(file.cards.size(), false)
    {}

    void add(RowKind kind, int item = -1) { m_rows.append({.kind = kind, .file = m_index, .item = item}); }

    void addLines(PatchStyle style)
    {
        const QList<ShownLine> &lines = m_file.lines;
        const bool paired = style.sideBySide && m_file.change.status != u"added" && m_file.change.status != u"removed";
        for (int line = 0; line < lines.size();) {
            if (paired && lines[line].isChange()) {
                line = addPairedChange(line);
                continue;
            }
            if (lines[line].kind != DiffLine::Kind::Hunk)
                addCode(paired ? RowKind::CodePair : RowKind::Code, line, line);
            else if (!style.excerpt || (line > 0 && line < lines.size() - 1))
                add(RowKind::Gap, line);
            ++line;
        }
    }

    void addUnplacedCards()
    {
        for (int card = 0; card < m_file.cards.size(); ++card) {
            if (!m_placed[card])
                add(RowKind::Card, card);
        }
    }

private:
    /// Versions of one line share a row, and the others fill the rows between. Returns where the change ends.
    int addPairedChange(int start)
    {
        const QList<ShownLine> &lines = m_file.lines;
        const auto is = [&lines](int line, DiffLine::Kind kind) {
            return line < lines.size() && lines[line].kind == kind;
        };
        int removed = start;
        int added = start;
        while (is(added, DiffLine::Kind::Removed))
            ++added;
        const int middle = added;
        while (removed < middle || is(added, DiffLine::Kind::Added)) {
            const bool hasOld = removed < middle;
            const bool hasNew = is(added, DiffLine::Kind::Added);
            const bool together = hasOld && lines[removed].partner == added;
            const int left = together || (hasOld && lines[removed].partner < 0) ? removed++ : -1;
            const int right = together || (hasNew && lines[added].partner < 0) ? added++ : -1;
            addCode(RowKind::CodePair, left, right);
        }
        return added;
    }

    void addCode(RowKind kind, int oldItem, int item)
    {
        const qsizetype row = m_rows.size();
        m_rows.append({.kind = kind, .file = m_index, .item = item, .oldItem = oldItem});
        for (int index = 0; index < m_file.cards.size(); ++index) {
            const PatchCard &card = m_file.cards[index];
            const int line = card.onOldSide ? oldItem : item;
            const int number = line < 0         ? 0
                               : card.onOldSide ? m_file.lines[line].oldNumber
                                                : m_file.lines[line].newNumber;
            if (number == 0 || number < card.lines.first || number > card.lines.last)
                continue;
            (card.onOldSide && kind == RowKind::CodePair ? m_rows[row].oldMark : m_rows[row].mark) = card.tone;
            if (number == card.lines.last && !card.key.isEmpty()) {
                m_placed[index] = true;
                add(RowKind::Card, index);
            }
        }
    }

    QList<PatchRow> &m_rows;
    const PatchFile &m_file;
    int m_index;
    QList<bool> m_placed;
};

} // namespace

QList<PatchRow> layOutPatch(const QList<PatchFile> &files, PatchStyle style)
{
    QList<PatchRow> rows;
    for (int index = 0; index < files.size(); ++index) {
        const PatchFile &file = files[index];
        FileLayout layout(rows, file, index);
        if (style.excerpt) {
            layout.addLines(style);
            continue;
        }
        layout.add(RowKind::Heading);
        if (file.folded)
            continue;
        if (!file.notice.isEmpty())
            layout.add(RowKind::Notice);
        layout.addLines(style);
        layout.addUnplacedCards();
        layout.add(RowKind::Margin);
    }
    return rows;
}

std::pair<int, int> rowsOfFile(const QList<PatchRow> &rows, int file)
{
    const auto startOf = [&rows](int index) {
        return int(std::ranges::lower_bound(rows, index, {}, &PatchRow::file) - rows.begin());
    };
    return {startOf(file), startOf(file + 1)};
}

RowIdentity identityOf(const QList<PatchFile> &files, const PatchRow &row)
{
    const PatchFile &file = files[row.file];
    RowIdentity identity{.path = file.change.path, .kind = row.kind};
    if (row.kind == RowKind::Card) {
        const PatchCard &card = file.cards[row.item];
        identity.card = card.key;
        (card.onOldSide ? identity.oldNumber : identity.newNumber) = card.lines.last;
    } else if (row.kind == RowKind::Gap) {
        identity.newNumber = file.lines[row.item].hidden.first;
    } else if (row.isCode()) {
        identity.newNumber = row.item < 0 ? 0 : file.lines[row.item].newNumber;
        identity.oldNumber = row.oldItem < 0 ? 0 : file.lines[row.oldItem].oldNumber;
    }
    return identity;
}

int findRow(const QList<PatchFile> &files, const QList<PatchRow> &rows, const RowIdentity &wanted)
{
    const auto file = std::ranges::find(files, wanted.path, [](const PatchFile &each) { return each.change.path; });
    const auto [first, end] = rowsOfFile(rows, int(file - files.begin()));
    if (first == end)
        return 0;
    const QList<PatchRow> within = rows.sliced(first, end - first);
    const auto isSame = [&](const PatchRow &row) {
        return row.kind == wanted.kind
               && (row.kind == RowKind::Card ? file->cards[row.item].key == wanted.card
                                             : wanted.oldNumber + wanted.newNumber == 0);
    };
    const auto reaches = [&](const PatchRow &row) {
        if (!row.isCode() && row.kind != RowKind::Gap)
            return false;
        const RowIdentity found = identityOf(files, row);
        return wanted.newNumber > 0 ? found.newNumber >= wanted.newNumber : found.oldNumber >= wanted.oldNumber;
    };
    auto found = std::ranges::find_if(within, isSame);
    if (found == within.end())
        found = std::ranges::find_if(within, reaches);
    return first + (found == within.end() ? 0 : int(found - within.begin()));
}

} // namespace prdesk
