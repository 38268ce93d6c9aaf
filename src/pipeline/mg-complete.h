/* Runs every generator in turn: Fill, the world if the outline has one, and layout. */

#pragma once

#include "generate/fill/mg-fill.h"

G_BEGIN_DECLS

/* Arguments and result are as for mg_fill(). */
MgOutline *mg_complete (MgOutline *outline,
                        GPtrArray *packs,
                        const MgFillOptions *options,
                        MgFillReport *report,
                        GCancellable *cancellable,
                        GError **error);

G_END_DECLS
