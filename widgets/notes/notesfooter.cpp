#include "notes/notesfooter.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"
#include "rules/notes/progress.h"

namespace prdesk {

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
    const NotesProgress tally = totalProgress(outline);
    qsizetype commits = 0;
    QStringList unclassified;
    for (const Bullet *bullet : outline.listed()) {
        const bool lacksClass = (bullet->category.isEmpty() && !taxonomy.categories.isEmpty())
                                || (bullet->type.isEmpty() && !taxonomy.types.isEmpty());
        for (const Change *change : bullet->changes) {
            if (change->number == 0)
                ++commits;
            else if (lacksClass)
                unclassified.append(change->key);
        }
    }
    const QLocale locale;
    m_account->setText(QStringList{Tr::tr("%Ln commits in the range", nullptr, outline.release->commitCount),
                                   Tr::tr("%Ln pull requests listed", nullptr, tally.pulls),
                                   Tr::tr("%Ln bullets", nullptr, tally.bullets),
                                   Tr::tr("%1 left out").arg(locale.toString(outline.omitted().size())),
                                   Tr::tr("%1 without a pull request").arg(locale.toString(commits))}
                           .join(u" · "));
    const auto offer = [&](QPushButton *button, const QString &text, qsizetype count) {
        button->setText(text.arg(locale.toString(count)));
        button->setVisible(count > 0);
    };
    offer(m_conflicts, Tr::tr("%1 in conflict"), tally.conflicts);
    offer(m_untranslated, Tr::tr("%1 to translate"), tally.untranslated + tally.outdated);
    offer(m_new, Tr::tr("%1 new since the last export"), tally.fresh);
    offer(m_unclassified, Tr::tr("Label %1 unclassified"), unclassified.size());
    m_unclassifiedQuery = unclassified.join(u',');
}

} // namespace prdesk
