#include "items/notes/outlinemodel.h"
#include "support/noteshistory.h"
#include "support/registry.h"

#include <QAbstractItemModelTester>
#include <QItemSelectionModel>
#include <QMimeData>

namespace prdesk {

class OutlineModelTest : public QObject
{
    Q_OBJECT

    NotesDraft m_draft;
    std::unique_ptr<OutlineModel> m_model;

    void showDraft() { m_model->setOutline(std::make_shared<const NotesOutline>(outlineOf(m_draft, {}))); }

    QModelIndex find(const QString &text) const
    {
        return m_model->match(m_model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
            .value(0);
    }

private slots:
    void init()
    {
        m_draft = NotesHistory()
                      .squash(1, u"Alpha"_s)
                      .squash(2, u"形状推导"_s)
                      .squash(3, u"Gamma"_s)
                      .squash(4, u"Revert #3"_s)
                      .commit(u"Bump"_s)
                      .draft();
        m_draft.settings.english.classes.clear();
        m_model = std::make_unique<OutlineModel>();
        new QAbstractItemModelTester(m_model.get(), m_model.get());
        showDraft();
    }

    void selectionFollowsAMovedEntry()
    {
        QItemSelectionModel selection(m_model.get());
        selection.select(find(u"Alpha"_s), QItemSelectionModel::Select);
        QCOMPARE(find(u"CINN"_s).data(OutlineModel::CountRole).toInt(), 2);
        applyPatch(m_draft.edits, moveBullets({}, m_model->bulletsAt(selection.selectedIndexes()), u"Inference"_s, {}));
        showDraft();
        QCOMPARE(selection.selectedIndexes(), QModelIndexList{find(u"Alpha"_s)});
        QCOMPARE(find(u"Alpha"_s).parent().parent().data().toString(), u"Inference"_s);
        QCOMPARE(find(u"CINN"_s).data(OutlineModel::CountRole).toInt(), 1);

        m_model->setOutline(nullptr);
        QVERIFY(!selection.hasSelection());
    }

    void theFilterDropsEmptyHeadings()
    {
        m_model->setFilter(u"形状 #2"_s);
        QCOMPARE(m_model->rowCount(), 1);
        QCOMPARE(m_model->bulletsAt({m_model->index(0, 0)}).size(), 1);
        m_model->setFilter({});
        QCOMPARE(m_model->rowCount(), 3);
    }

    void revertsCannotBeEdited()
    {
        QVERIFY(!m_model->setData(find(u"Gamma"_s), u"Back"_s, Qt::EditRole));
        QVERIFY(m_model->bulletsAt({find(u"Left out"_s)}).isEmpty());
    }

    void aDropNamesItsEntriesAndPlace()
    {
        QStringList drops;
        connect(m_model.get(), &OutlineModel::dropped, this,
                [&](const Bullets &bullets, const OutlineModel::Place &target) {
                    drops.append(bullets.first()->text + u" to "_s + target.section->name + u'/' + target.group->name);
                });
        const std::unique_ptr<QMimeData> data(m_model->mimeData({find(u"Bump"_s)}));
        m_model->dropMimeData(data.get(), Qt::MoveAction, -1, -1, find(u"Bug fixes"_s));
        m_model->dropMimeData(data.get(), Qt::MoveAction, -1, -1, find(u"Gamma"_s));
        QCOMPARE(drops, QStringList{u"Bump to CINN/Bug fixes"_s});
    }
};

PRDESK_TEST(OutlineModelTest)

} // namespace prdesk

#include "tst_outlinemodel.moc"
