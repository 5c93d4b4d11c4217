#include "shell/dialogs/dialogparts.h"

#include "domain/tr.h"
#include "kit/controls.h"
#include "kit/labels.h"

namespace prdesk {

QVBoxLayout *startDialog(QDialog *dialog, const QString &title, int width)
{
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout *column = makeColumn(dialog, Space::Xxl, Space::S);
    column->setSizeConstraint(QLayout::SetFixedSize);
    auto *heading = new TextLabel(title, TextRole::Title);
    heading->setFixedWidth(width - 2 * Space::Xxl);
    column->addWidget(heading);
    return column;
}

QWidget *makeHint(const QString &text)
{
    return new TextLabel(text, TextRole::Small, TextLabel::Overflow::Wrap);
}

void addField(QVBoxLayout *column, const QString &name, QWidget *control, const QString &hint)
{
    control->setAccessibleName(name);
    column->addSpacing(Space::M);
    column->addWidget(new TextLabel(name, TextRole::Strong));
    column->addWidget(control);
    if (!hint.isEmpty())
        column->addWidget(makeHint(hint));
}

QHBoxLayout *finishDialog(QDialog *dialog, QVBoxLayout *column, QPushButton *primary)
{
    QPushButton *cancel = makeButton(primary ? Tr::tr("Cancel") : Tr::tr("Close"));
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout *row = makeRow(nullptr);
    column->addSpacing(Space::L);
    column->addLayout(row);
    row->addStretch();
    row->addWidget(cancel);
    if (primary)
        row->addWidget(primary);
    (primary ? primary : cancel)->setDefault(true);
    return row;
}

} // namespace prdesk
