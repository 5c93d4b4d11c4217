#include "notes/notesfooter.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"

namespace prdesk {
namespace {

struct NotesTally
{
    qsizetype pulls = 0;
    qsizetype commits = 0;
    qsizetype fresh = 0;
    int bullets = 0;
    int conflicts = 0;
    int untranslated = 0;     ///< or outdated
    QStringList unclassified; ///< as "#123"
};

NotesTally tallyOf(const NotesOutline &outline, const Taxonomy &taxonomy)
{
    NotesTally tally;
    for (const Bullet *bullet : outline.listed()) {
        const bool lacksClass = (bullet->category.isEmpty() && !taxonomy.categories.isEmpty())
                                || (bullet->type.isEmpty() && !taxonomy.types.isEmpty());
        ++tally.bullets;
        tally.conflicts += bullet->contested ? 1 : 0;
        tally.untranslated += bullet->untranslated || bullet->outdated ? 1 : 0;
        tally.fresh += bullet->isNew ? 1 : 0;
        for (const Change *change : bullet->changes) {
            ++(change->number != 0 ? tally.pulls : tally.commits);
            if (lacksClass && change->number != 0)
                tally.unclassified.append(change->key);
        }
    }
    return tally;
}

} // namespace

NotesFooter::NotesFooter()
    : m_account(new TextLabel({}, TextRole::Small, TextLabel::Overflow::Elide)),
      m_conflicts(makeButton({}, ButtonLook::Flat, u"conflict"_s)),
      m_untranslated(makeButton({}, ButtonLook::Flat, u"filter"_s)),
      m_new(makeButton({}, ButtonLook::Flat, u"filter"_s)),
      m_unclassified(makeButton({}, ButtonLook::Flat, u"category"_s))
{
    m_account->setMinimumHeight(ControlHeight);
    QHBoxLayout *row = makeRow(this);
    row->setContentsMargins(Space::L, Space::Xs, Space::M, Space::Xs);
    row->addWidget(m_account, 1);
    for (const auto &[button, filter] :
         {std::pair(m_conflicts, u"is:conflict"_s), std::pair(m_untranslated, u"is:untranslated"_s),
          std::pair(m_new, u"is:new"_s)}) {
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, text = filter] { emit filterRequested(text); });
    }
    row->addWidget(m_unclassified);
    connect(m_unclassified, &QPushButton::clicked, this, [this] { emit labelingRequested(m_unclassifiedQuery); });
}

void NotesFooter::setOutline(const NotesOutline &outline, const Taxonomy &taxonomy)
{
    const NotesTally tally = tallyOf(outline, taxonomy);
    const QLocale locale;
    m_account->setText(QStringList{Tr::tr("%Ln commits in the range", nullptr, outline.release->commitCount),
                                   Tr::tr("%Ln pull requests listed", nullptr, tally.pulls),
                                   Tr::tr("%Ln bullets", nullptr, tally.bullets),
                                   Tr::tr("%1 left out").arg(locale.toString(outline.omitted().size())),
                                   Tr::tr("%1 without a pull request").arg(locale.toString(tally.commits))}
                           .join(u" · "));
    m_conflicts->setText(Tr::tr("%1 in conflict").arg(locale.toString(tally.conflicts)));
    m_conflicts->setVisible(tally.conflicts > 0);
    m_untranslated->setText(Tr::tr("%1 to translate").arg(locale.toString(tally.untranslated)));
    m_untranslated->setVisible(tally.untranslated > 0);
    m_new->setText(Tr::tr("%1 new since the last export").arg(locale.toString(tally.fresh)));
    m_new->setVisible(tally.fresh > 0);
    m_unclassified->setText(Tr::tr("Label %1 unclassified").arg(locale.toString(tally.unclassified.size())));
    m_unclassified->setVisible(!tally.unclassified.isEmpty());
    m_unclassifiedQuery = tally.unclassified.join(u',');
}

} // namespace prdesk
