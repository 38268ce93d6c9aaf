#include "config.h"

#include "model/mg-proposal.h"

void
mg_record_propose (MgRecord *record, const char *member, GVariant *value)
{
  g_autoptr (GVariant) owned = value != NULL ? g_variant_ref_sink (value) : NULL;
  gboolean pinned = mg_record_get_state (record, member) == MG_STATE_PINNED;

  mg_record_set (record, member, MG_LAYER_AUTO, pinned ? NULL : owned);
}

void
mg_record_propose_text (MgRecord *record, const char *member, const char *text)
{
  mg_record_propose (record, member, text != NULL ? g_variant_new_string (text) : NULL);
}
