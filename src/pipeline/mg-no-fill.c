/* Lets the programs link until Fill has its code. */

#include "config.h"

#include "generate/fill/mg-fill.h"

__attribute__ ((weak)) MgOutline *
mg_fill (MgOutline *outline,
         GPtrArray *packs,
         const MgFillOptions *options,
         MgFillReport *report,
         GCancellable *cancellable,
         GError **error)
{
  g_set_error_literal (error, MG_ERROR, MG_ERROR_INVALID, "Fill is not built yet");
  return NULL;
}

__attribute__ ((weak)) void
mg_fill_report_clear (MgFillReport *report)
{
}
