#include "rules/notes/sheetmerge.h"

#include "domain/tr.h"
#include "rules/notes/bullets.h"
#include "rules/notes/headingkeys.h"

#include <algorithm>
#include <utility>

namespace prdesk {
namespace {

enum class SheetChange { None, Theirs, Conflict };

/// `known` are the values that the worksheet's owner started from.
template<typename T>
SheetChange sheetChange(const T &theirs, const T &ours, const QList<T> &known)
{
    if (theirs == ours || known.contains(theirs))
        return SheetChange::None;
    return known.contains(ours) ? SheetChange::Theirs : SheetChange::Conflict;
}

/// Equal for paragraphs that differ only in how an editor wraps and escapes them.
QString proseSignature(const QString &markdown)
{
    QString signature;
    QString style;
    for (const TextRun &run : runsOfParagraphs(markdown)) {
        const QString own =
            u'\t' + QString::number(run.code * 8 + run.bold * 4 + run.italic * 2 + run.struck) + run.url;
        signature += (std::exchange(style, own) == own ? QString() : own) + QString(run.text).remove(u' ');
    }
    return signature;
}

QString describePlace(const SheetPlace &place)
{
    QStringList parts{place.category, place.leftOut ? Tr::tr("Left out") : place.type + place.subheading};
    parts.removeAll(QString());
    return parts.join(u" / ");
}

class SheetMerger
{
public:
    SheetMerger(NotesDraft &draft, NotesLanguage language, const SheetState &written, const ReturnedSheet &returned,
                SheetImport &result)
        : m_draft(draft), m_language(language), m_file(returned.sheet.name), m_result(result), m_written(written)
    {
        const SheetInterpreter interpreter(draft, language);
        m_outline = interpreter.outline();
        m_theirs = interpreter.stateOf({returned.sheet});
        m_ours = interpreter.stateOf(worksheetsOf(draft, language));
        if (!returned.lastImported.isEmpty())
            m_last = interpreter.stateOf({{m_file, returned.lastImported}});
        for (const Bullet *bullet : m_outline.listed() + m_outline.omitted()) {
            for (const Change *change : bullet->changes) {
                m_bulletOf.insert(change->key, bullet);
                m_keyOf.insert(change->key, bullet->key);
            }
        }
    }

    void merge()
    {
        for (const PlacedBullet &bullet : std::as_const(m_theirs.bullets))
            mergeBullet(bullet);
        for (auto text = m_theirs.texts.cbegin(); text != m_theirs.texts.cend(); ++text)
            mergeText(text.key(), *text);
        for (auto order = m_theirs.orders.cbegin(); order != m_theirs.orders.cend(); ++order)
            mergeOrder(order.key(), *order);
    }

private:
    template<typename Alter>
    void alter(const QStringList &keys, Alter change)
    {
        const NoteEdits patch = patchOf(m_draft.edits, keys, change);
        applyPatch(m_draft.edits, patch);
        m_result.patch.insert(patch);
    }

    template<typename T>
    QList<T> known(const QString &key, T PlacedBullet::*field) const
    {
        QList<T> values;
        for (const SheetState *state : {&m_written, &m_last}) {
            if (const PlacedBullet *bullet = state->bulletWith(key))
                values.append(bullet->*field);
        }
        return values;
    }

    /// What has joined a series since the worksheet was written does not count.
    bool isRegroupedHere(const QString &key) const
    {
        const PlacedBullet *ours = m_ours.bulletWith(key);
        if (!ours || !m_written.bulletWith(key))
            return false;
        QStringList keys = ours->keys;
        keys.removeIf([&](const QString &part) {
            return !m_written.bulletWith(part) && m_draft.edits.value(part).group.isEmpty();
        });
        return !known(key, &PlacedBullet::keys).contains(keys);
    }

    bool isRewordedHere(const QString &key) const
    {
        const PlacedBullet *ours = m_ours.bulletWith(key);
        return ours && m_bulletOf[key]->reworded && !known(key, &PlacedBullet::markdown).contains(ours->markdown);
    }

    void keepBoth(const QString &key, const SheetConflict &conflict)
    {
        m_result.conflicts.append(conflict);
        alter({key}, [&](NoteEdit &edit) {
            edit.rivals[nameOf(m_language)].append(conflict.theirs);
            edit.rivals[nameOf(m_language)].removeDuplicates();
        });
    }

    void mergeBullet(const PlacedBullet &theirs)
    {
        const QString &lead = theirs.keys.first();
        const PlacedBullet *found = m_ours.bulletWith(lead);
        if (!found)
            return;
        const PlacedBullet ours = *found;
        const bool regrouped = theirs.keys != ours.keys && !known(lead, &PlacedBullet::keys).contains(theirs.keys);
        const bool reworded = !theirs.markdown.isEmpty() && theirs.markdown != ours.markdown
                              && !known(lead, &PlacedBullet::markdown).contains(theirs.markdown);
        const auto isTaken = [&](const QString &key) {
            return m_claimed.contains(key) || (theirs.keys != ours.keys && isRegroupedHere(key))
                   || (isRewordedHere(key) && (reworded || m_ours.bulletWith(key)->markdown != theirs.markdown));
        };
        if ((regrouped || reworded) && std::ranges::any_of(theirs.keys, isTaken)) {
            const QString key = m_keyOf[lead];
            const QString stored = m_draft.edits.value(key).wordingIn(m_language).text;
            keepBoth(key, {m_file, theirs.keys, stored.isEmpty() ? m_bulletOf[lead]->text : stored,
                           editableMarkdown({theirs.markdown, true})});
            return;
        }
        if (regrouped)
            regroup(theirs.keys);
        if (regrouped || reworded) {
            m_claimed.unite({theirs.keys.begin(), theirs.keys.end()});
            reword(theirs, reworded);
        }
        m_result.taken += move(theirs, ours) || regrouped || reworded ? 1 : 0;
    }

    void reword(const PlacedBullet &theirs, bool reworded)
    {
        const QString &lead = theirs.keys.first();
        const Bullet &before = *m_bulletOf[lead];
        const QString key = m_keyOf[lead];
        const Change *change = *std::ranges::find(before.changes, lead, &Change::key);
        // A bullet that makes its own text goes on doing so while nobody touches it.
        const bool generated = !before.reworded && (before.isSeries || before.isGathered());
        if (theirs.markdown.isEmpty() || (!reworded && generated && (key == before.key || key == lead)))
            return;
        const bool isTitle = key == lead && theirs.markdown == markdownLiteral(change->line(m_tidied)).simplified();
        alter({key}, [&](NoteEdit &edit) {
            edit.setWording(m_language, isTitle ? Wording() : wordingOf(theirs.markdown));
            if (reworded)
                edit.rivals.remove(nameOf(m_language));
        });
    }

    /// Whether no other bullet of the worksheet has more of a merged one, or as much and comes first.
    bool isHeirOf(const Bullet &merged, const QStringList &keys) const
    {
        QMap<qsizetype, int> shares;
        for (const Change *change : merged.changes) {
            if (m_theirs.bulletOf.contains(change->key))
                ++shares[m_theirs.bulletOf[change->key]];
        }
        return m_theirs.bullets[std::max_element(shares.cbegin(), shares.cend()).key()].keys == keys;
    }

    /// Makes one bullet of exactly these changes.
    void regroup(const QStringList &keys)
    {
        const Bullet &lead = *m_bulletOf[keys.first()];
        const NotesLanguage twin = otherLanguage(m_language);
        const bool inherits = lead.isMerged() && keys.size() > 1 && isHeirOf(lead, keys);
        const QString target = keys.size() == 1 ? keys.first()
                               : inherits       ? lead.key
                                                : unusedKey(m_draft.edits, u"group:"_s + keys.first());
        QList<Wording> twins;
        bool pinned = false;
        for (const QString &key : keys) {
            if (const Bullet &source = *m_bulletOf[key]; !source.isMerged() || isHeirOf(source, keys)) {
                twins.append(m_draft.edits.value(source.key).wordingIn(twin));
                pinned = pinned || source.pinned;
            }
        }
        if (inherits) {
            for (const Change *change : lead.changes) {
                if (!keys.contains(change->key) && m_keyOf[change->key] == lead.key
                    && m_written.bulletWith(change->key))
                    putInGroup({change->key}, {});
            }
        }
        putInGroup(keys, keys.size() == 1 ? QString() : target);
        alter({target}, [&](NoteEdit &edit) {
            const Wording joined = joinedWording(twins, twin);
            if (const Wording own = edit.wordingIn(twin);
                joined != own && !joined.text.isEmpty() && (keys.size() > 1 || own.text.isEmpty()))
                edit.setWording(twin, joined);
            edit.category = lead.category == lead.changes.first()->categories.value(0) && keys.size() == 1
                                ? edit.category
                                : lead.category;
            edit.type = lead.type == lead.changes.first()->types.value(0) && keys.size() == 1 ? edit.type : lead.type;
            edit.subheading = lead.subheading;
            edit.pinned = edit.pinned || pinned;
        });
    }

    void putInGroup(const QStringList &keys, const QString &group)
    {
        alter(keys, [&](NoteEdit &edit) {
            edit.group = group;
            edit.alone = edit.alone || group.isEmpty();
        });
        for (const QString &key : keys)
            m_keyOf.insert(key, group.isEmpty() ? key : group);
    }

    bool move(const PlacedBullet &theirs, const PlacedBullet &ours)
    {
        const QString &lead = theirs.keys.first();
        const SheetPlace &place = theirs.place;
        QList<SheetPlace> before = known(lead, &PlacedBullet::place);
        if (before.isEmpty())
            before.append(ours.place);
        const SheetChange change =
            m_theirs.categories.isEmpty() ? SheetChange::None : sheetChange(place, ours.place, before);
        if (change == SheetChange::Conflict)
            m_result.conflicts.append({m_file, theirs.keys, describePlace(ours.place), describePlace(place)});
        if (change != SheetChange::Theirs)
            return false;
        alter(theirs.keys, [&](NoteEdit &edit) { edit.excluded = place.leftOut; });
        if (!place.leftOut) {
            alter({m_keyOf[lead]}, [&](NoteEdit &edit) {
                if (!place.category.isEmpty() && place.category != m_bulletOf[lead]->category)
                    edit.category = place.category;
                if (!place.type.isEmpty() && place.type != m_bulletOf[lead]->type)
                    edit.type = place.type;
                edit.subheading = place.subheading;
                edit.rank = 0;
            });
        }
        return true;
    }

    void mergeText(const QString &key, const QString &theirs)
    {
        const bool isIntro = key.endsWith(introKey({}));
        const QString ours = m_ours.texts.value(key, m_draft.edits.value(key).wordingIn(m_language).text);
        QStringList before{proseSignature(m_written.texts.value(key, isIntro ? QString() : theirs))};
        if (m_last.texts.contains(key))
            before.append(proseSignature(m_last.texts[key]));
        const SheetChange change = sheetChange(proseSignature(theirs), proseSignature(ours), before);
        if (change == SheetChange::Conflict)
            keepBoth(key, {m_file, {}, ours, theirs});
        if (change != SheetChange::Theirs)
            return;
        ++m_result.taken;
        alter({key}, [&](NoteEdit &edit) { edit.setWording(m_language, {theirs, isIntro}); });
        const QString heading = key.chopped(isIntro ? introKey({}).size() : 0);
        if (!theirs.isEmpty() && !m_theirs.orders.contains(heading) && !m_ours.orders.contains(heading))
            m_result.warnings.append(
                Tr::tr("%1: “%2” is kept, but shows only once its heading has a bullet.").arg(m_file, theirs.left(60)));
    }

    void mergeOrder(const QString &heading, QStringList theirs)
    {
        theirs.removeDuplicates();
        const auto agrees = [&](const SheetState &state) {
            QStringList other = state.orders.value(heading);
            other.removeIf([&](const QString &key) { return !theirs.contains(key); });
            return other == theirs;
        };
        if (agrees(m_written) || agrees(m_last) || agrees(m_ours))
            return;
        QStringList keys;
        for (const QString &key : std::as_const(theirs))
            keys.append(m_keyOf.value(key, key));
        keys.removeDuplicates();
        // An order that changes only by what came into it has been counted.
        m_result.taken += std::ranges::is_permutation(theirs, m_written.orders.value(heading)) ? 1 : 0;
        alter(keys, [rank = 0](NoteEdit &edit) mutable { edit.rank = ++rank; });
    }

    NotesDraft &m_draft;
    bool m_tidied = isTidied(m_draft);
    NotesLanguage m_language;
    QString m_file;
    SheetImport &m_result;
    const SheetState &m_written;
    SheetState m_last;
    SheetState m_ours;
    SheetState m_theirs;
    NotesOutline m_outline;
    QHash<QString, const Bullet *> m_bulletOf; ///< by the key of a change, as it was before this worksheet
    QHash<QString, QString> m_keyOf;           ///< likewise, the key of its bullet by now
    QSet<QString> m_claimed;                   ///< changes that this worksheet has worded
};

} // namespace

void mergeWorksheet(NotesDraft &draft, NotesLanguage language, const SheetState &written, const ReturnedSheet &returned,
                    SheetImport &result)
{
    SheetMerger(draft, language, written, returned, result).merge();
}

} // namespace prdesk
