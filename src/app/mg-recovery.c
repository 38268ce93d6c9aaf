#include "config.h"

#include "app/mg-recovery.h"

#include "app/dialogs/mg-alert.h"
#include "app/mg-application.h"
#include "model/mg-text.h"

#include <glib/gi18n.h>

#define MOST_NAMES 4

/* The draft takes the place of a window that shows the same file as it was last saved. */
static void
recover (MgApplication *application, MgSavedDraft *draft)
{
  MgWindow *window = mg_application_find_vacant_window (application);
  MgWindow *older = NULL;
  MgOrigin origin = { NULL };

  mg_saved_draft_read_origin (draft, &origin);
  if (origin.file != NULL)
    older = mg_application_find_window (application, origin.file);
  mg_origin_clear (&origin);

  mg_window_recover (window, draft);
  gtk_window_present (GTK_WINDOW (window));
  if (older != NULL)
    gtk_window_close (GTK_WINDOW (older));
}

static void
on_answered (GtkWidget *window, const char *answer)
{
  g_autoptr (GPtrArray) drafts = g_object_steal_data (G_OBJECT (window), "mg-drafts");

  for (guint i = 0; i < drafts->len; i++)
    if (g_str_equal (answer, "recover"))
      recover (MG_APPLICATION (g_application_get_default ()), drafts->pdata[i]);
    else if (g_str_equal (answer, "discard"))
      mg_saved_draft_discard (drafts->pdata[i]);
}

static char *
list_names (const GPtrArray *drafts)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  MgOrigin origin = { NULL };

  for (guint i = 0; i < drafts->len; i++)
    {
      mg_saved_draft_read_origin (drafts->pdata[i], &origin);
      g_ptr_array_add (names,
                       g_strdup (origin.name != NULL ? origin.name : _ ("Untitled Outline")));
    }
  mg_origin_clear (&origin);

  return mg_text_quote_list (names, MOST_NAMES);
}

void
mg_recovery_offer (GtkWindow *window)
{
  const MgAnswer answers[] = {
    { "later", _ ("_Later") },
    { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
    { "recover", _ ("_Recover"), ADW_RESPONSE_SUGGESTED },
  };
  g_autoptr (GPtrArray) drafts = mg_saved_draft_find_orphans ();
  g_autofree char *names = NULL;
  g_autofree char *body = NULL;

  if (drafts->len == 0)
    return;

  names = list_names (drafts);
  /* Translators: %s is a list of one or more quoted names. */
  body = g_strdup_printf (_ ("Macguffin ended before the changes to %s were saved."), names);

  g_object_set_data_full (G_OBJECT (window), "mg-drafts", g_steal_pointer (&drafts),
                          (GDestroyNotify) g_ptr_array_unref);
  mg_alert_ask (GTK_WIDGET (window), _ ("Recover Unsaved Work?"), body, answers,
                G_N_ELEMENTS (answers), on_answered);
}
