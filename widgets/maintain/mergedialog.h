#pragma once

#include "domain/merge.h"
#include "domain/result.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace prdesk {

class Banner;
class Maintaining;
class TextLabel;

/// Looks at a pull request anew, lists what blocks it, and merges it. It deletes itself when it closes.
class MergeDialog : public QDialog
{
    Q_OBJECT

public:
    /// `seen` has the number, title, base and the head that the user looked at.
    MergeDialog(Maintaining &maintaining, const MergeOffer &seen, QWidget *parent);

    /// Not while a merge is on its way, whose outcome would go untold.
    void reject() override;

signals:
    void merged(const prdesk::MergeResult &result);
    /// The user wants to see what was pushed.
    void diffWanted();

private:
    QLayout *buildButtons();
    void look();
    void showOffer(const MergeOffer &offer);
    void showFailure(const Error &error);
    void showChoice();
    MergeChoice choice() const;
    void merge();

    enum class Stage { Looking, Choosing, Merging, Failed };

    Maintaining &m_maintaining;
    QString m_seenHead;
    MergeOffer m_offer;
    Stage m_stage = Stage::Looking;
    TextLabel *m_what;
    Banner *m_status;
    Banner *m_notes;
    QComboBox *m_method;
    QLineEdit *m_headline;
    QPlainTextEdit *m_body;
    QCheckBox *m_automatic;
    QCheckBox *m_override;
    QPushButton *m_cancel;
    QPushButton *m_merge;
};

} // namespace prdesk
