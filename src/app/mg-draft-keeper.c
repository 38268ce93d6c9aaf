#include "config.h"

#include "app/mg-draft-keeper.h"

#include <glib/gi18n.h>

/* Counted from the first change, so that steady typing does not put the draft off. */
#define DELAY_MS 2000

struct _MgDraftKeeper
{
  GObject parent_instance;

  MgDocument *document;
  MgOrigin origin;
  MgSavedDraft *draft;
  guint timeout;
  gboolean on_disk;
  gboolean failing;
};

G_DEFINE_FINAL_TYPE (MgDraftKeeper, mg_draft_keeper, G_TYPE_OBJECT)

static void
on_written (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MgDraftKeeper) self = user_data;
  g_autoptr (GError) error = NULL;

  if (!mg_saved_draft_write_finish (result, &error) && !self->failing)
    mg_document_toast (self->document,
                       _ ("Unsaved changes will not outlive a crash, as no draft can be kept.\n%s"),
                       error->message);
  self->failing = error != NULL;
}

static void
write_draft (gpointer data)
{
  MgDraftKeeper *self = data;

  self->timeout = 0;
  self->on_disk = TRUE;
  mg_saved_draft_write_async (self->draft, mg_document_get_outline (self->document), &self->origin,
                              on_written, g_object_ref (self));
}

static void
discard_draft (MgDraftKeeper *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->on_disk)
    mg_saved_draft_discard (self->draft);
  self->on_disk = FALSE;
}

static void
on_document_changed (MgDraftKeeper *self, MgChange what)
{
  if (!mg_document_is_modified (self->document))
    discard_draft (self);
  else if (self->timeout == 0 && (!self->on_disk || (what & MG_CHANGE_OUTLINE) != 0))
    self->timeout = g_timeout_add_once (DELAY_MS, write_draft, self);
}

static void
mg_draft_keeper_finalize (GObject *object)
{
  MgDraftKeeper *self = MG_DRAFT_KEEPER (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_object (&self->document);
  g_clear_pointer (&self->draft, mg_saved_draft_unref);
  mg_origin_clear (&self->origin);

  G_OBJECT_CLASS (mg_draft_keeper_parent_class)->finalize (object);
}

static void
mg_draft_keeper_class_init (MgDraftKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mg_draft_keeper_finalize;
}

static void
mg_draft_keeper_init (MgDraftKeeper *self)
{
}

MgDraftKeeper *
mg_draft_keeper_new (MgDocument *document, const MgOrigin *origin, MgSavedDraft *draft)
{
  MgDraftKeeper *self;

  g_return_val_if_fail (MG_IS_DOCUMENT (document), NULL);

  self = g_object_new (MG_TYPE_DRAFT_KEEPER, NULL);
  self->document = g_object_ref (document);
  self->draft = draft != NULL ? mg_saved_draft_ref (draft) : mg_saved_draft_new ();
  self->on_disk = draft != NULL;
  mg_origin_copy (&self->origin, origin);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
mg_draft_keeper_set_origin (MgDraftKeeper *self, const MgOrigin *origin)
{
  g_return_if_fail (MG_IS_DRAFT_KEEPER (self));

  mg_origin_copy (&self->origin, origin);
  on_document_changed (self, MG_CHANGE_OUTLINE);
}

void
mg_draft_keeper_discard (MgDraftKeeper *self)
{
  g_return_if_fail (MG_IS_DRAFT_KEEPER (self));

  g_signal_handlers_disconnect_by_data (self->document, self);
  discard_draft (self);
}

void
mg_draft_keeper_leave (MgDraftKeeper *self)
{
  g_return_if_fail (MG_IS_DRAFT_KEEPER (self));

  g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (mg_document_is_modified (self->document))
    write_draft (self);
}
