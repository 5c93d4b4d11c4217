#include "dashboard/digestdialog.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/markdownview.h"
#include "kit/panels.h"
#include "live/digest/digests.h"
#include "shell/shell.h"

#include <QFileDialog>

namespace prdesk {

DigestDialog::DigestDialog(Shell &shell)
    : QDialog(&shell),
      m_shell(shell),
      m_language(new SegmentedSwitch({u"English"_s, u"中文"_s})),
      m_banner(new Banner),
      m_preview(new MarkdownView),
      m_copy(makeButton(Tr::tr("Copy as Markdown"), ButtonLook::Primary)),
      m_save(makeButton(Tr::tr("Save…"), ButtonLook::Normal, u"download"_s))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Weekly digest"));
    resize(820, 600);
    m_preview->setAccessibleName(windowTitle());
    m_preview->setPlaceholderText(Tr::tr("Writing the digest…"));
    m_language->setAccessibleName(Tr::tr("Language"));
    m_language->setCurrentIndex(QLocale().language() == QLocale::Chinese ? 1 : 0);
    m_copy->setDefault(true);

    QPushButton *close = makeButton(Tr::tr("Close"));
    QHBoxLayout *buttons = makeRow(nullptr);
    buttons->addWidget(m_language);
    buttons->addStretch(1);
    for (QPushButton *button : {close, m_save, m_copy})
        buttons->addWidget(button);
    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::L);
    column->addWidget(m_banner);
    column->addWidget(m_preview, 1);
    column->addLayout(buttons);

    connect(m_language, &SegmentedSwitch::currentChanged, this, &DigestDialog::showDigest);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &DigestDialog::chooseFile);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        copyToClipboard(markdown());
        m_shell.announce(Tr::tr("Copied the digest."));
        accept();
    });
    showDigest();
    writeWeeklyDigest(shell.desk(), this, [this](const Result<QStringList> &texts) {
        if (!texts) {
            m_preview->setPlaceholderText({});
            m_banner->showMessage(Tone::Bad, texts.error().message);
            return;
        }
        m_texts = *texts;
        showDigest();
    });
}

QString DigestDialog::markdown() const
{
    return m_texts.value(m_language->currentIndex());
}

void DigestDialog::showDigest()
{
    m_preview->showMarkdown(markdown());
    m_copy->setEnabled(!m_texts.isEmpty());
    m_save->setEnabled(!m_texts.isEmpty());
}

void DigestDialog::chooseFile()
{
    auto *dialog = new QFileDialog(this, windowTitle(), {}, u"Markdown (*.md)"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(u"md"_s);
    dialog->selectFile(u"digest-%1.md"_s.arg(QDate::currentDate().toString(Qt::ISODate)));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        saveDigest(m_shell.desk(), path, markdown(), this, [this, path](const Result<void> &saved) {
            if (!saved) {
                m_banner->showMessage(Tone::Bad, saved.error().message);
                return;
            }
            m_shell.announce(Tr::tr("Exported to %1.").arg(QFileInfo(path).fileName()));
            accept();
        });
    });
    dialog->open();
}

} // namespace prdesk
