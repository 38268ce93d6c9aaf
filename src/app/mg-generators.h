/* The generators as jobs of a document; each is one undo step. */

#pragma once

#include "app/mg-document.h"

G_BEGIN_DECLS

void mg_document_fill (MgDocument *self);
void mg_document_reroll (MgDocument *self);
void mg_document_arrange (MgDocument *self);

/* These work on the selected puzzles. */
void mg_document_reroll_selection (MgDocument *self);
void mg_document_arrange_selection (MgDocument *self);
void mg_document_keep_selection (MgDocument *self);

G_END_DECLS
