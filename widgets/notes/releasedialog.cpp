#include "notes/releasedialog.h"

#include "domain/prose.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/panels.h"
#include "live/notes/notessession.h"
#include "notes/noteseditor.h"
#include "rules/notes/progress.h"
#include "shell/dialogs/dialogparts.h"
#include "shell/shell.h"

#include <QLineEdit>
#include <QPointer>

namespace prdesk {

ReleaseDialog::ReleaseDialog(Shell &shell, NotesEditor &editor)
    : QDialog(&shell),
      m_shell(shell),
      m_editor(editor),
      m_outline(std::make_shared<const NotesOutline>(outlineOf(editor.draft(), {editor.view().language, {}}))),
      m_tag(new QLineEdit),
      m_title(new QLineEdit(m_outline->title)),
      m_facts(new TextLabel(Tr::tr("Measuring the notes…"), TextRole::Small, TextLabel::Overflow::Wrap)),
      m_banner(new Banner),
      m_send(makeButton(Tr::tr("Save draft"), ButtonLook::Primary))
{
    const QString &to = m_outline->release->to;
    m_tag->setObjectName(u"releaseTag"_s);
    m_tag->setText(editor.draft().settings.releaseTag.match(to).hasMatch() && !to.contains(u'/') ? to : QString());
    m_title->setObjectName(u"releaseTitle"_s);
    QVBoxLayout *column = startDialog(this, Tr::tr("Draft release"), 480);
    addField(
        column, Tr::tr("Tag"), m_tag,
        Tr::tr(
            "Creates or updates the draft of this tag. When you publish it on GitHub, a tag that does not exist yet is made at %1.")
            .arg(to));
    addField(column, Tr::tr("Title"), m_title);
    column->addWidget(m_facts);
    column->addWidget(m_banner);
    finishDialog(this, column, m_send);
    connect(m_tag, &QLineEdit::textChanged, this, &ReleaseDialog::enableSending);
    connect(m_send, &QPushButton::clicked, this, &ReleaseDialog::send);
    enableSending();
    editor.session().composeRelease(m_outline, [dialog = QPointer(this)](const Result<ReleaseText> &text) {
        if (dialog)
            dialog->showText(text);
    });
}

void ReleaseDialog::showText(const Result<ReleaseText> &text)
{
    m_facts->setVisible(text.has_value());
    if (!text) {
        m_banner->showMessage(Tone::Bad, text.error().message);
        return;
    }
    m_text = *text;
    const NotesProgress all = totalProgress(*m_outline);
    const int untranslated = all.untranslated + all.outdated;
    m_facts->setText(Tr::tr("%Ln bullets", nullptr, all.bullets) + u" · "_s
                     + Tr::tr("%1 of %2 characters")
                           .arg(QLocale().toString(text->body.size()), QLocale().toString(longestReleaseBody)));
    QStringList warnings{text->warning};
    if (untranslated + all.conflicts > 0)
        warnings.append(Tr::tr("Untranslated or outdated: %1. In conflict: %2.").arg(untranslated).arg(all.conflicts));
    if (m_editor.view().proposals && m_editor.proposals().first > 0)
        warnings.append(Tr::tr("The draft holds no series that you have not accepted."));
    if (const QString warning = joinSentences(warnings); !warning.isEmpty())
        m_banner->showMessage(Tone::Warning, warning);
    enableSending();
}

void ReleaseDialog::enableSending()
{
    m_send->setEnabled(m_text && !m_sending && isTagName(m_tag->text().trimmed()));
    m_send->setText(m_sending ? Tr::tr("Saving…") : Tr::tr("Save draft"));
}

void ReleaseDialog::send()
{
    ReleaseText text = m_text.value_or(ReleaseText());
    if (const QString title = m_title->text().simplified(); !title.isEmpty() && title != text.title) {
        text.title = title;
        m_editor.write(m_outline->key, m_outline->language, {title, false});
    }
    m_sending = true;
    enableSending();
    const QString tag = m_tag->text().trimmed();
    // What became of it is told even if the dialog has been closed.
    const auto done = [dialog = QPointer(this), &shell = m_shell, &editor = m_editor, outline = m_outline,
                       tag](const Result<SavedRelease> &saved) {
        if (saved) {
            editor.markExported(exportedKeys(*outline));
            shell.announce(describeRelease(*saved, tag), Tr::tr("Open on GitHub"),
                           [url = saved->url] { openLink(url); });
            if (dialog)
                dialog->accept();
        } else if (dialog) {
            dialog->m_sending = false;
            dialog->m_banner->showMessage(Tone::Bad, saved.error().message);
            dialog->enableSending();
        } else {
            shell.announce(saved.error().message);
        }
    };
    m_editor.session().saveDraftRelease(tag, m_outline->release->toOid, text, done);
}

} // namespace prdesk
