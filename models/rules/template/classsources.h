#pragma once

#include "domain/classes.h"

namespace prdesk {

/// What each place says of one pull request's classes, strongest first.
struct ClassOffers
{
    Assignment assigned;
    Classes body;
    Classes labels;
    Classes title;
    Classes original; ///< of a cherry-pick
};

/// The category and the type each come from the first place that has one.
Classes chooseClasses(const ClassOffers &offers);

} // namespace prdesk
