#include "notes/foldingbanner.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "kit/keymap.h"
#include "notes/noteseditor.h"
#include "notes/outlinepane.h"
#include "rules/notes/bullets.h"

#include <QTimer>

namespace prdesk {

FoldingBanner::FoldingBanner(NotesEditor &editor, OutlinePane &outline) : m_editor(editor), m_outline(outline)
{
    setFlush(true);
}

void FoldingBanner::follow()
{
    const auto [series, pulls] = m_editor.proposals();
    if (series > 0 && !m_declined)
        offerSeries(series, pulls);
    else if (m_editor.view().proposals) // Later, for the edit that left none is still under way.
        QTimer::singleShot(0, this, [this] { review(false); });
    else if (!m_declined && m_editor.outline() && isTidied(m_editor.draft()))
        offerGathering();
    else
        hide();
}

void FoldingBanner::offerSeries(int series, int pulls)
{
    const bool reviewing = m_editor.view().proposals;
    const QString count =
        Tr::tr("%Ln pull requests could fold into %1 series.", nullptr, pulls).arg(QLocale().toString(series));
    const QString keys = Tr::tr("%1 accepts one, Enter rewords it, and %2 splits it.")
                             .arg(keyText(KeyScope::Notes, Qt::Key_A), keyText(KeyScope::Notes, Qt::SHIFT | Qt::Key_M));
    showMessage(Tone::Accent, reviewing ? joinSentences({count, keys}) : count);
    if (!reviewing)
        addButton(Tr::tr("Look through"), [this] { review(true); });
    addButton(Tr::tr("Accept all"), [this] {
        m_editor.acceptAll();
        m_outline.setFocus();
    });
    addButton(Tr::tr("Not now"), [this, reviewing] {
        m_declined = !reviewing;
        review(false);
    });
}

void FoldingBanner::offerGathering()
{
    Bullets minor = m_editor.outline()->listed();
    minor.removeIf([](const Bullet *bullet) { return !bullet->isMinor(); });
    const NoteEdits patch = gatherBullets(m_editor.draft().edits, minor, m_editor.draft().settings.calledOut);
    minor.removeIf([&](const Bullet *bullet) { return !patch.contains(bullet->key); });
    if (minor.size() < 2) {
        hide();
        return;
    }
    showMessage(Tone::Accent, Tr::tr("%Ln bullets touch only tests and tooling, or have titles that tell nothing.",
                                     nullptr, minor.size()));
    addButton(Tr::tr("Look through"), [this] { m_outline.showOnly(u"is:minor"_s); });
    addButton(Tr::tr("Gather them"), [this, minor] {
        m_editor.gather(minor);
        review(false);
    });
    addButton(Tr::tr("Not now"), [this] {
        m_declined = true;
        review(false);
    });
}

void FoldingBanner::review(bool reviewing)
{
    NotesView view = m_editor.view();
    view.proposals = reviewing;
    m_editor.setView(view);
    m_outline.showOnly(reviewing ? u"is:proposed"_s : QString());
    m_outline.setFocus();
}

} // namespace prdesk
