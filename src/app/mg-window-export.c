/* Exporting, and doing so again with one key. */

#include "config.h"

#include "app/dialogs/mg-export-dialog.h"
#include "app/dialogs/mg-file-chooser.h"
#include "app/mg-generators.h"
#include "app/mg-window-private.h"
#include "pipeline/mg-export.h"

#include <glib/gi18n.h>

typedef struct
{
  MgWindow *window; /* for the main thread alone */
  GFile *file;
  MgExportOptions options;
  char *map;
} Export;

/* As a job it waits for a Fill that is under way. The outline comes back as it was. */
static MgOutline *
write_export (MgJob *job, GError **error)
{
  const Export *export = job->data;
  g_auto (MgFillReport) report = { NULL };
  g_autofree char *path = g_file_get_parse_name (export->file);
  g_autofree char *name = g_path_get_basename (path);
  gboolean written = mg_export (job->outline, job->packs, export->file, &export->options, &report,
                                job->cancellable, error);

  g_ptr_array_add (job->notices, g_strdup_printf (_ ("Exported “%s”"), name));
  mg_job_add_report (job, &report);

  return written ? mg_record_ref (job->outline) : NULL;
}

static gboolean
resume_closing (gpointer window)
{
  mg_window_resume_closing (window);

  return G_SOURCE_REMOVE;
}

static void
end_export (gpointer data)
{
  Export *export = data;

  export->window->n_exports--;
  g_idle_add_full (G_PRIORITY_DEFAULT, resume_closing, export->window, g_object_unref);
  g_object_unref (export->file);
  g_free (export->map);
  g_free (export);
}

/* The map that the selection lies in, or NULL for the first. */
static char *
dup_selected_map (MgDocument *document)
{
  static const char prefix[] = "world/maps/";
  const char *path = mg_document_get_selection (document)[0];

  if (path == NULL || !g_str_has_prefix (path, prefix))
    return NULL;

  path += strlen (prefix);

  return g_strndup (path, strcspn (path, "/"));
}

static void
export_to (MgWindow *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  Export *export;

  if (!mg_storage_check_target (self->storage, file, FALSE, &error) ||
      mg_export_format_for_file (file, &error) == NULL)
    {
      mg_window_show_refusal (self, _ ("Export"), error->message);
      return;
    }

  export = g_new (Export, 1);
  *export = (Export){ g_object_ref (self), g_object_ref (file), { .draft = self->export_draft } };
  export->options.map = export->map = dup_selected_map (self->document);
  self->n_exports++;
  g_set_object (&self->export_file, file);

  gtk_widget_set_visible (GTK_WIDGET (self->notice_bar), FALSE);
  mg_document_run (self->document, _ ("Export"), write_export, export, end_export);
}

static void
on_file_chosen (GtkWidget *window, GFile *file)
{
  if (file != NULL)
    export_to (MG_WINDOW (window), file);
}

static void
on_format_accepted (MgWindow *self, const MgExportFormat *format, gboolean draft)
{
  const MgOrigin *origin = mg_storage_get_origin (self->storage);
  GFile *home = origin->file != NULL ? origin->file : origin->source;
  g_autofree char *extension = g_strconcat (".", format->suffix, NULL);
  g_autofree char *name = mg_storage_suggest_name (self->storage, extension);
  const MgFileRequest request = {
    .title = _ ("Export"),
    .save_as = name,
    .beside = self->export_file != NULL ? self->export_file : home,
    .filter_name = _ (format->label),
    .extensions = (const char *const[]){ format->suffix, NULL },
  };

  self->export_draft = draft;
  mg_choose_file (GTK_WIDGET (self), &request, on_file_chosen);
}

static void
choose_format (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWindow *dialog = mg_export_dialog_new (window, MG_WINDOW (window)->export_draft);

  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_format_accepted), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}

static void
export_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  MgWindow *self = window;

  if (self->export_file != NULL)
    export_to (self, self->export_file);
  else
    choose_format (NULL, NULL, self);
}

void
mg_window_add_export_actions (MgWindow *self)
{
  static const GActionEntry actions[] = {
    { "export", choose_format },
    { "export-again", export_again },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
