/* The document's outline, history and signals. */

#include "config.h"

#include "app/mg-document-private.h"
#include "formats/mg-packs.h"

G_DEFINE_FINAL_TYPE (MgDocument, mg_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
mg_document_finalize (GObject *object)
{
  MgDocument *self = MG_DOCUMENT (object);

  g_clear_pointer (&self->history, mg_history_free);
  g_clear_pointer (&self->saved, mg_record_unref);
  g_clear_pointer (&self->unarranged, mg_record_unref);
  g_clear_pointer (&self->packs, g_ptr_array_unref);
  g_clear_pointer (&self->pack_names, g_strfreev);
  g_clear_pointer (&self->library, mg_library_free);
  g_clear_pointer (&self->adventure, mg_adventure_unref);
  g_clear_pointer (&self->report, mg_report_unref);
  g_clear_pointer (&self->selected, g_hash_table_unref);
  g_clear_pointer (&self->selection, g_ptr_array_unref);
  g_clear_pointer (&self->lit, g_hash_table_unref);
  g_clear_pointer (&self->play_states, g_hash_table_unref);

  G_OBJECT_CLASS (mg_document_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType parameter, guint n_parameters)
{
  return g_signal_new (name, MG_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_parameters, parameter, parameter);
}

static void
mg_document_class_init (MgDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_document_finalize;

  changed_signal = add_signal ("changed", G_TYPE_UINT, 1);
  add_signal ("reveal", G_TYPE_STRING, 1);
  add_signal ("edit-requested", G_TYPE_STRING, 2);
  add_signal ("finish-typing", G_TYPE_NONE, 0);
  add_signal ("show-pane", G_TYPE_STRING, 1);
  add_signal ("toast", G_TYPE_STRING, 1);
  add_signal ("refused", G_TYPE_STRING, 2);
}

static void
mg_document_init (MgDocument *self)
{
  self->selection = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->selected = g_hash_table_new (g_str_hash, g_str_equal);
}

MgDocument *
mg_document_new (const MgOutline *outline, GPtrArray *packs)
{
  MgDocument *self;

  g_return_val_if_fail (outline != NULL, NULL);

  self = g_object_new (MG_TYPE_DOCUMENT, NULL);
  self->pack_names = mg_outline_dup_pack_names (outline);
  self->packs = packs != NULL ? g_ptr_array_ref (packs) : mg_outline_load_packs (outline, NULL);
  self->adventure = mg_settle_outline ((MgOutline *) outline, self->packs, NULL);
  self->report = mg_report_new (self->adventure);
  self->history = mg_history_new (self->adventure->outline);
  self->saved = mg_record_ref (self->adventure->outline);

  return self;
}

void
mg_document_emit_changed (MgDocument *self, MgChange what)
{
  if (what != 0)
    g_signal_emit (self, changed_signal, 0, what);
}

MgOutline *
mg_document_get_outline (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return mg_history_get_outline (self->history);
}

MgAdventure *
mg_document_get_adventure (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return self->adventure;
}

MgReport *
mg_document_get_report (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return self->report;
}

GPtrArray *
mg_document_get_packs (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return self->packs;
}

MgLibrary *
mg_document_get_library (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  if (self->library == NULL)
    self->library = mg_library_new (mg_document_get_outline (self), self->packs);

  return self->library;
}

gboolean
mg_document_is_settled (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), FALSE);

  return self->adventure->outline == mg_document_get_outline (self);
}

static MgChange
follow_pack_names (MgDocument *self)
{
  MgOutline *outline = mg_document_get_outline (self);
  g_auto (GStrv) names = mg_outline_dup_pack_names (outline);
  g_autoptr (GPtrArray) notices = NULL;

  if (self->pack_names != NULL &&
      g_strv_equal ((const char *const *) names, (const char *const *) self->pack_names))
    return 0;

  g_strfreev (self->pack_names);
  self->pack_names = g_steal_pointer (&names);

  notices = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_unref (self->packs);
  self->packs = mg_outline_load_packs (outline, notices);
  for (guint i = 0; i < notices->len; i++)
    mg_document_toast (self, "%s", (const char *) notices->pdata[i]);

  return MG_CHANGE_PACKS;
}

static void
follow_outline (MgDocument *self)
{
  MgChange what = MG_CHANGE_OUTLINE | MG_CHANGE_STATUS;

  self->revision++;
  mg_document_interrupt_job (self);
  g_clear_pointer (&self->unarranged, mg_record_unref);
  g_clear_pointer (&self->library, mg_library_free);
  what |= follow_pack_names (self);
  what |= mg_document_settle (self);
  what |= mg_document_prune_selection (self);
  mg_document_emit_changed (self, what);
}

void
mg_document_reload_packs (MgDocument *self)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  g_clear_pointer (&self->pack_names, g_strfreev);
  follow_outline (self);
}

MgBuilder *
mg_document_edit (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return mg_outline_edit (mg_document_get_outline (self));
}

void
mg_document_commit (MgDocument *self, MgBuilder *builder, const char *label, const char *merge_key)
{
  g_autoptr (MgOutline) outline = NULL;

  g_return_if_fail (MG_IS_DOCUMENT (self));
  g_return_if_fail (builder != NULL && label != NULL);

  outline = mg_builder_seal (builder);
  if (mg_record_equal (outline, mg_document_get_outline (self)))
    return;

  mg_history_push (self->history, outline, label, merge_key);
  follow_outline (self);
}

void
mg_document_amend (MgDocument *self, MgBuilder *builder)
{
  g_autoptr (MgOutline) outline = NULL;

  g_return_if_fail (MG_IS_DOCUMENT (self));
  g_return_if_fail (builder != NULL);

  outline = mg_builder_seal (builder);
  if (mg_record_equal (outline, mg_document_get_outline (self)))
    return;

  mg_history_amend (self->history, outline);
  follow_outline (self);
}

void
mg_document_end_merge (MgDocument *self)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  mg_history_end_merge (self->history);
}

void
mg_document_finish_typing (MgDocument *self)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  g_signal_emit_by_name (self, "finish-typing");
}

const char *
mg_document_get_undo_label (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return mg_history_get_undo_label (self->history);
}

const char *
mg_document_get_redo_label (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), NULL);

  return mg_history_get_redo_label (self->history);
}

void
mg_document_undo (MgDocument *self)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  /* A job that has not finished is the latest thing that the designer asked for. */
  if (mg_document_get_job_label (self) != NULL)
    mg_document_cancel_jobs (self);
  else if (mg_history_undo (self->history))
    follow_outline (self);
}

void
mg_document_redo (MgDocument *self)
{
  g_return_if_fail (MG_IS_DOCUMENT (self));

  if (mg_history_redo (self->history))
    follow_outline (self);
}

gboolean
mg_document_is_modified (MgDocument *self)
{
  g_return_val_if_fail (MG_IS_DOCUMENT (self), FALSE);

  return self->saved != mg_document_get_outline (self);
}

void
mg_document_set_saved (MgDocument *self, const MgOutline *outline)
{
  MgOutline *before;

  g_return_if_fail (MG_IS_DOCUMENT (self));

  /* The layout of what was being saved may have arrived meanwhile. */
  if (outline != NULL && outline == self->unarranged)
    outline = mg_document_get_outline (self);

  before = self->saved;
  self->saved = outline != NULL ? mg_record_ref (outline) : NULL;
  g_clear_pointer (&before, mg_record_unref);

  /* Further typing must not swallow the step that the file holds. */
  mg_history_end_merge (self->history);
  mg_document_emit_changed (self, MG_CHANGE_STATUS);
}
