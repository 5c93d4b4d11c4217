#pragma once

#include "domain/repository.h"

#include <QAbstractButton>

namespace prdesk {

inline constexpr int TopBarHeight = 48;

/// The head of the sidebar: the repository's name, which opens the switcher.
class RepositoryButton : public QAbstractButton
{
    Q_OBJECT

public:
    RepositoryButton(const RepoId &repo, bool demo, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_owner;
};

} // namespace prdesk
