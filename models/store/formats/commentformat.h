#pragma once

#include "domain/linecomment.h"

namespace prdesk {

// How unsent comments on lines are stored; see store/codec.h. Every later release must read these names.

void describe(QuotedCode &code, auto &&field)
{
    field("lines", code.lines);
    field("above", code.above);
    field("below", code.below);
}

void describe(LineComment &comment, auto &&field)
{
    field("path", comment.at.path);
    field("line", comment.at.line);
    field("startLine", comment.at.startLine);
    field("onOldSide", comment.at.onOldSide);
    field("body", comment.body);
    field("code", comment.code);
}

void describe(PendingComment &comment, auto &&field)
{
    describe(static_cast<LineComment &>(comment), field);
    field("id", comment.id);
    field("number", comment.number);
    field("commit", comment.commit);
}

} // namespace prdesk
