#pragma once

#include "domain/task.h"
#include "domain/viewedmarks.h"

namespace prdesk {

class Workspace;
struct MarkViewed;

/// As they were last fetched or set. Never touches the network.
ViewedMarks storedViewedMarks(Workspace &workspace, int number);
/// GitHub's, with those that are still on their way there. Stores them.
Result<ViewedMarks> fetchViewedMarks(Workspace &workspace, int number, const Task &task);
Result<void> markViewed(Workspace &workspace, const MarkViewed &mark);

} // namespace prdesk
