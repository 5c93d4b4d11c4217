#include "items/notes/outlinemodel.h"

#include "domain/tr.h"
#include "items/notes/bulletphrases.h"

#include <QMimeData>

#include <algorithm>
#include <array>

namespace prdesk {
namespace {

QString placeId(const OutlineModel::Place &place)
{
    const NotesSection &section = *place.section;
    if (place.bullet && !section.repeats() && !place.bullet->omission)
        return place.bullet->key;
    const QString id = QString::number(static_cast<int>(section.kind)) + u'\t' + section.name;
    if (place.bullet)
        return id + u"\t\t"_s + place.bullet->key;
    return place.group ? id + (place.group->isSubheading ? u"\t+"_s : u"\t-"_s) + place.group->name : id;
}

/// Reverted and released changes are facts of the range, which no edit alters.
bool isEditable(const Bullet &bullet)
{
    return !bullet.changes.first()->omission;
}

/// Nothing if the word names no state.
std::optional<bool> isInState(const Bullet &bullet, const QString &word)
{
    if (!word.startsWith(u"is:", Qt::CaseInsensitive))
        return std::nullopt;
    const std::array<std::pair<QStringView, bool>, 8> states{{{u"new", bullet.isNew},
                                                              {u"todo", !bullet.done && !bullet.omission},
                                                              {u"minor", bullet.isMinor()},
                                                              {u"series", bullet.isSeries},
                                                              {u"proposed", bullet.proposed},
                                                              {u"untranslated", bullet.untranslated || bullet.outdated},
                                                              {u"outdated", bullet.outdated},
                                                              {u"conflict", bullet.contested}}};
    for (const auto &[name, holds] : states) {
        if (name.compare(QStringView(word).sliced(3), Qt::CaseInsensitive) == 0)
            return holds;
    }
    return std::nullopt;
}

bool takesDrops(const OutlineModel::Place &place)
{
    switch (place.section->kind) {
    case NotesSection::Kind::Commits:
        return place.bullet != nullptr;
    case NotesSection::Kind::Omitted:
        return !place.bullet;
    case NotesSection::Kind::Unclassified:
        return place.group != nullptr;
    default:
        return true;
    }
}

} // namespace

void OutlineModel::setOutline(std::shared_ptr<const NotesOutline> outline)
{
    rearrange(std::move(outline));
}

void OutlineModel::setFilter(const QString &text)
{
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    m_reworded.clear();
    rearrange(m_outline);
}

void OutlineModel::rearrange(std::shared_ptr<const NotesOutline> outline)
{
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QStringList ids;
    for (const QModelIndex &index : before)
        ids.append(nodeAt(index).id);

    m_outline = std::move(outline);
    buildNodes();

    QModelIndexList after;
    for (const QString &id : std::as_const(ids))
        after.append(indexOfId(id));
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

void OutlineModel::buildNodes()
{
    m_nodes.assign(1, {});
    m_nodeById.clear();
    if (!m_outline)
        return;
    for (const NotesSection &section : m_outline->sections) {
        int sectionNode = 0;
        for (const NotesGroup &group : section.groups) {
            int groupNode = 0;
            for (const Bullet &bullet : group.bullets) {
                if (!passesFilter(bullet) && !m_reworded.contains(bullet.key))
                    continue;
                if (sectionNode == 0)
                    sectionNode = addNode(0, {&section});
                if (groupNode == 0)
                    groupNode = group.heading.isEmpty() ? sectionNode : addNode(sectionNode, {&section, &group});
                for (int node = addNode(groupNode, {&section, &group, &bullet}); node != 0;
                     node = m_nodes[node].parent) {
                    m_nodes[node].count += bullet.changes.size();
                    m_nodes[node].bullets += 1;
                    m_nodes[node].done += bullet.done ? 1 : 0;
                }
            }
        }
    }
}

int OutlineModel::addNode(int parent, const Place &place)
{
    const int node = static_cast<int>(m_nodes.size());
    const int row = static_cast<int>(m_nodes[parent].children.size());
    m_nodes[parent].children.append(node);
    m_nodes.push_back({place, placeId(place), parent, row, 0, {}});
    m_nodeById.insert(m_nodes.back().id, node);
    return node;
}

bool OutlineModel::passesFilter(const Bullet &bullet) const
{
    return std::ranges::all_of(m_words, [&](const QString &word) {
        if (const std::optional<bool> holds = isInState(bullet, word))
            return *holds;
        const auto holds = [&](const QString &text) { return text.contains(word, Qt::CaseInsensitive); };
        return holds(bullet.text) || std::ranges::any_of(bullet.changes, [&](const Change *change) {
                   return holds(change->title) || holds(change->author) || holds(change->reference());
               });
    });
}

OutlineModel::Place OutlineModel::placeAt(const QModelIndex &index) const
{
    return nodeAt(index).place;
}

QModelIndex OutlineModel::indexOf(const Place &place) const
{
    return place.section ? indexOfId(placeId(place)) : QModelIndex();
}

QModelIndex OutlineModel::indexOfId(const QString &id) const
{
    const int node = m_nodeById.value(id);
    return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, static_cast<quintptr>(node));
}

Bullets OutlineModel::bulletsAt(const QModelIndexList &indexes) const
{
    Bullets bullets;
    QSet<QString> seen;
    for (const QModelIndex &index : indexes) {
        QList<const Node *> pending{&nodeAt(index)};
        while (index.isValid() && !pending.isEmpty()) {
            const Node *node = pending.takeFirst();
            for (const int child : node->children)
                pending.append(&m_nodes[child]);
            if (const Bullet *bullet = node->place.bullet;
                bullet && isEditable(*bullet) && !seen.contains(bullet->key)) {
                seen.insert(bullet->key);
                bullets.append(bullet);
            }
        }
    }
    return bullets;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex &parent) const
{
    const QList<int> &children = nodeAt(parent).children;
    if (column != 0 || row < 0 || row >= children.size())
        return {};
    return createIndex(row, 0, static_cast<quintptr>(children[row]));
}

QModelIndex OutlineModel::parent(const QModelIndex &child) const
{
    const int node = nodeAt(child).parent;
    return node == 0 ? QModelIndex() : createIndex(m_nodes[node].row, 0, static_cast<quintptr>(node));
}

int OutlineModel::rowCount(const QModelIndex &parent) const
{
    return static_cast<int>(nodeAt(parent).children.size());
}

QVariant OutlineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Node &node = nodeAt(index);
    const Place &place = node.place;
    switch (role) {
    case Qt::EditRole:
        return place.bullet ? editableMarkdown(place.bullet->wording()) : QString();
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return place.bullet ? place.bullet->text : place.group ? place.group->heading : place.section->heading;
    case Qt::AccessibleDescriptionRole:
        return place.bullet ? spokenState(*place.bullet)
                            : Tr::tr("Pull requests: %1. Bullets: %2. Reworded or accepted: %3.")
                                  .arg(node.count)
                                  .arg(node.bullets)
                                  .arg(node.done);
    case IdRole:
        return node.id;
    case CountRole:
        return node.count;
    case BulletsRole:
        return node.bullets;
    case DoneRole:
        return node.done;
    case ContestedRole:
        return place.group ? place.group->contested : place.section->contested;
    default:
        return {};
    }
}

bool OutlineModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const std::shared_ptr<const NotesOutline> keepAlive = m_outline;
    m_reworded.insert(placeAt(index).bullet->key);
    if (value != data(index, Qt::EditRole))
        emit reworded(*placeAt(index).bullet, value.toString());
    return true;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Place &place = nodeAt(index).place;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    flags.setFlag(Qt::ItemNeverHasChildren, place.bullet != nullptr);
    flags.setFlag(Qt::ItemIsEditable, place.bullet && !place.bullet->omission);
    flags.setFlag(Qt::ItemIsDragEnabled, place.bullet && isEditable(*place.bullet));
    flags.setFlag(Qt::ItemIsDropEnabled, takesDrops(place));
    return flags;
}

QStringList OutlineModel::mimeTypes() const
{
    return {u"application/x-prdesk-bullets"_s};
}

QMimeData *OutlineModel::mimeData(const QModelIndexList &indexes) const
{
    QStringList ids;
    for (const QModelIndex &index : indexes)
        ids.append(nodeAt(index).id);
    auto *data = new QMimeData;
    data->setData(mimeTypes().first(), ids.join(u'\n').toUtf8());
    return data;
}

bool OutlineModel::canDropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent) const
{
    return data->hasFormat(mimeTypes().first()) && flags(parent).testFlag(Qt::ItemIsDropEnabled);
}

bool OutlineModel::dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                                const QModelIndex &parent)
{
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    QModelIndexList indexes;
    for (const QString &id : QString::fromUtf8(data->data(mimeTypes().first())).split(u'\n'))
        indexes.append(indexOfId(id));
    const std::shared_ptr<const NotesOutline> keepAlive = m_outline;
    emit dropped(bulletsAt(indexes), placeAt(parent));
    // Or the view would go on to remove the rows that were dragged.
    return false;
}

} // namespace prdesk
