/* The generators as jobs of a document; each is one undo step. */

#pragma once

#include "app/mg-document.h"
#include "generate/fill/mg-fill.h"

G_BEGIN_DECLS

void mg_document_fill (MgDocument *self);
void mg_document_reroll (MgDocument *self);
void mg_document_arrange (MgDocument *self);

/* These work on the selected puzzles. */
void mg_document_reroll_selection (MgDocument *self);
void mg_document_arrange_selection (MgDocument *self);
void mg_document_keep_selection (MgDocument *self);

/* For a job that calls Fill: passes on what it noticed, and the puzzles in conflict. */
void mg_job_add_report (MgJob *job, const MgFillReport *report);

G_END_DECLS
