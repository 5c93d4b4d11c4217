#pragma once

#include "rules/notes/sheetreader.h"

namespace prdesk {

/// Where a worksheet has a bullet. What it does not say is empty.
struct SheetPlace
{
    QString category;
    QString type;
    QString subheading;
    bool leftOut = false;

    bool operator==(const SheetPlace &) const = default;
};

struct PlacedBullet
{
    QStringList keys; ///< of changes, in the order in which they landed
    QString markdown; ///< equal for texts that read alike
    SheetPlace place;
};

/// What some worksheets say, in the keys of a draft, so that versions of them can be compared.
struct SheetState
{
    QList<PlacedBullet> bullets;
    QHash<QString, qsizetype> bulletOf; ///< by the key of a change: the first that cites it
    QMap<QString, QString> texts;       ///< titles and introductions, by the key of their edit
    QMap<QString, QStringList> orders;  ///< by the key of a heading: what stands under it
    QSet<QString> categories;
    QStringList strangers; ///< cited, but not among the changes that can be listed
    QStringList uncited;

    const PlacedBullet *bulletWith(const QString &key) const;
};

class SheetInterpreter
{
public:
    SheetInterpreter(const NotesDraft &draft, NotesLanguage language);

    SheetState stateOf(const QList<Worksheet> &sheets) const;
    const NotesOutline &outline() const { return m_outline; }

private:
    void add(SheetState &state, const QString &text, const QString &fileName) const;
    std::optional<QString> categoryOf(const QString &text, const QString &fileName) const;
    SheetPlace placeOf(const QString &category, const QString &heading) const;
    SheetBullet withTitleNumbers(SheetBullet bullet) const;
    QStringList keysOf(const SheetBullet &bullet, QStringList &strangers) const;

    const NotesDraft &m_draft;
    NotesOutline m_outline;
    QHash<QString, qsizetype> m_positions; ///< by the short keys of the changes that can be listed
    /// By category: the short keys of its changes, but for those that a title names, whose mention says nothing.
    QHash<QString, QSet<QString>> m_expected;
};

} // namespace prdesk
