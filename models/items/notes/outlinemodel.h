#pragma once

#include "rules/notes/outline.h"

#include <QAbstractItemModel>

#include <vector>

namespace prdesk {

/// Sections, their groups and their bullets. It changes nothing itself: edits and drops come out as signals.
class OutlineModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    /// What a row stands for: its section always, and its group and bullet as far as it has them.
    struct Place
    {
        const NotesSection *section = nullptr;
        const NotesGroup *group = nullptr;
        const Bullet *bullet = nullptr;
    };

    enum Role {
        IdRole = Qt::UserRole, ///< the same for the same row in any outline
        CountRole,             ///< of the changes under a heading
        BulletsRole,
        DoneRole,      ///< how many of those
        ContestedRole, ///< whether a worksheet conflicts with a heading or its introduction
    };

    using QAbstractItemModel::QAbstractItemModel;

    /// Rows keep their identity wherever they move to, so that selection and expansion survive.
    void setOutline(std::shared_ptr<const NotesOutline> outline);
    /// Keeps the bullets whose wording, title, author or number holds each word. `is:new` and its like
    /// keep those in that state.
    void setFilter(const QString &text);

    Place placeAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Place &place) const;
    /// The bullets at or under these rows, each once.
    Bullets bulletsAt(const QModelIndexList &indexes) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    // The pointers last until the outline is replaced, so connect directly.
    void reworded(const prdesk::Bullet &bullet, const QString &text);
    void dropped(const prdesk::Bullets &bullets, const prdesk::OutlineModel::Place &target);

private:
    struct Node
    {
        Place place;
        QString id;
        int parent = 0;
        int row = 0;
        qsizetype count = 0;
        QList<int> children;
        int bullets = 0;
        int done = 0;
    };

    void rearrange(std::shared_ptr<const NotesOutline> outline);
    void buildNodes();
    int addNode(int parent, const Place &place);
    bool passesFilter(const Bullet &bullet) const;
    const Node &nodeAt(const QModelIndex &index) const { return m_nodes[index.isValid() ? index.internalId() : 0]; }
    QModelIndex indexOfId(const QString &id) const;

    std::shared_ptr<const NotesOutline> m_outline;
    QStringList m_words;
    /// These stay until the filter changes. A view whose row vanishes under its editor cannot edit again.
    QSet<QString> m_reworded;
    std::vector<Node> m_nodes = std::vector<Node>(1); ///< the root first
    QHash<QString, int> m_nodeById;
};

} // namespace prdesk
