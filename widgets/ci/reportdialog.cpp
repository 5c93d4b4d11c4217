#include "ci/reportdialog.h"

#include "domain/profile/profile.h"
#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/desktop.h"
#include "kit/labels.h"
#include "kit/markdownview.h"
#include "live/ci/ciresults.h"
#include "live/desk.h"
#include "rules/ci/authorreport.h"
#include "shell/shell.h"

#include <QPointer>

namespace prdesk {

ReportDialog::ReportDialog(Shell &shell, CiResults &results, const PullDetail &detail) : QDialog(&shell)
{
    const int number = detail.pull.number;
    const QString text = authorReport(detail, shell.desk().profile().ci);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Report on the CI of #%1").arg(number));
    resize(720, 560);

    auto *preview = new MarkdownView;
    preview->setAccessibleName(windowTitle());
    preview->showMarkdown(text);
    QPushButton *close = makeButton(Tr::tr("Close"));
    QPushButton *copy = makeButton(Tr::tr("Copy as Markdown"), ButtonLook::Normal, u"copy"_s);
    QPushButton *post = makeButton(Tr::tr("Post as a comment"), ButtonLook::Primary);
    QHBoxLayout *buttons = makeRow(nullptr);
    buttons->addWidget(
        new TextLabel(Tr::tr("Posting again edits the same comment."), TextRole::Muted, TextLabel::Overflow::Elide), 1);
    for (QPushButton *button : {close, copy, post})
        buttons->addWidget(button);
    QVBoxLayout *column = makeColumn(this, Space::Xl, Space::L);
    column->addWidget(preview, 1);
    column->addLayout(buttons);

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [this, &shell, text] {
        copyToClipboard(text);
        shell.announce(Tr::tr("Copied the report."));
        accept();
    });
    connect(post, &QPushButton::clicked, this, [this, &shell, &results, number, text] {
        results.postReport(number, text, [shell = QPointer(&shell), number](bool stored) {
            if (shell && stored)
                shell->announce(Tr::tr("Queued the report on #%1.").arg(number));
        });
        accept();
    });
}

} // namespace prdesk
