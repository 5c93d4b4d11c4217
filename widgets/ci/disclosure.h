#pragma once

#include "kit/pills.h"

#include <functional>

class QAbstractButton;
class QVBoxLayout;

namespace prdesk {

/// An outlined row that opens to show more. Its body is built when it is first opened.
class Disclosure : public QWidget
{
    Q_OBJECT

public:
    struct Heading
    {
        QString title;
        QString note;
        QList<Pill> pills;
    };

    Disclosure(const Heading &heading, std::function<void(QVBoxLayout *body)> fill, QWidget *parent = nullptr);

    QAbstractButton *header() const { return m_header; }
    bool isOpen() const;
    void setOpen(bool open);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QAbstractButton *m_header;
    QWidget *m_body;
    std::function<void(QVBoxLayout *)> m_fill;
};

} // namespace prdesk
