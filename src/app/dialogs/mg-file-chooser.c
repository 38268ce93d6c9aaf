#include "config.h"

#include "app/dialogs/mg-file-chooser.h"

#include <glib/gi18n.h>

static void
on_response (GtkWidget *widget, int response, GtkFileChooser *chooser)
{
  MgFileChosenFunc chosen = (MgFileChosenFunc) g_object_get_data (G_OBJECT (chooser), "chosen");
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (chooser);
  g_object_set_data (G_OBJECT (widget), "mg-file-chooser", NULL);

  if (gtk_widget_get_root (widget) != NULL)
    chosen (widget, file);
}

static void
add_filters (GtkFileChooser *chooser, const MgFileRequest *request)
{
  g_autoptr (GtkFileFilter) wanted = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (wanted, request->filter_name);
  for (guint i = 0; request->extensions[i] != NULL; i++)
    gtk_file_filter_add_suffix (wanted, request->extensions[i]);
  gtk_file_chooser_add_filter (chooser, wanted);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

void
mg_choose_file (GtkWidget *widget, const MgFileRequest *request, MgFileChosenFunc chosen)
{
  g_autoptr (GFile) folder = NULL;
  GtkFileChooser *chooser;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (request != NULL && chosen != NULL);

  chooser = GTK_FILE_CHOOSER (gtk_file_chooser_native_new (
    request->title, GTK_WINDOW (gtk_widget_get_root (widget)),
    request->save_as != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
    NULL));

  if (request->extensions != NULL)
    add_filters (chooser, request);
  if (request->beside != NULL && (folder = g_file_get_parent (request->beside)) != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  if (request->save_as != NULL)
    gtk_file_chooser_set_current_name (chooser, request->save_as);

  /* GTK keeps no reference to a native dialog, so the widget holds it until it is answered. */
  g_object_set_data_full (G_OBJECT (widget), "mg-file-chooser", chooser, g_object_unref);
  g_object_set_data (G_OBJECT (chooser), "chosen", (gpointer) chosen);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_response), widget,
                           G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
