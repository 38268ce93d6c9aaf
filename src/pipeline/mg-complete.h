/* Runs every generator in turn: Fill, the world if the outline has one, and layout. */

#pragma once

#include "generate/fill/mg-fill.h"

G_BEGIN_DECLS

/* Regrows the world, if there is one, to fit the chart and the pins. Returns a new reference. */
MgOutline *
mg_regrow (MgOutline *outline, GPtrArray *packs, GCancellable *cancellable, GError **error);

/* Fill and then the world, but not layout. Arguments and result are as for mg_fill(). */
MgOutline *mg_generate (MgOutline *outline,
                        GPtrArray *packs,
                        const MgFillOptions *options,
                        MgFillReport *report,
                        GCancellable *cancellable,
                        GError **error);

/* Likewise, with layout. */
MgOutline *mg_complete (MgOutline *outline,
                        GPtrArray *packs,
                        const MgFillOptions *options,
                        MgFillReport *report,
                        GCancellable *cancellable,
                        GError **error);

G_END_DECLS
