#include "config.h"

#include "app/mg-welcome-page.h"

#include "app/mg-application.h"
#include "app/mg-settings.h"

#include <glib/gi18n.h>

#define SAMPLE_URI(name) "resource://" MG_RESOURCE_PATH "/samples/" name ".macguffin"

struct _MgWelcomePage
{
  AdwBin parent_instance;

  GtkListBox *samples;
  GtkListBox *recent_files;
  GtkWidget *recent_group;
};

G_DEFINE_FINAL_TYPE (MgWelcomePage, mg_welcome_page, ADW_TYPE_BIN)

static const struct
{
  const char *uri, *title, *summary;
} samples[] = {
  { SAMPLE_URI ("lighthouse"), N_ ("The Dark Lighthouse"),
    N_ ("A small outline with gaps: press Fill") },
  { SAMPLE_URI ("moon"), N_ ("Putting Back the Moon"),
    N_ ("A heist in three acts, written in this editor") },
  { SAMPLE_URI ("larkreach"), N_ ("The Ghost of Larkreach"),
    N_ ("Grown from one seed, with a world map") },
};

/* Lighter than an AdwActionRow, which matters for the first frame. */
static void
add_row (GtkListBox *list, const char *uri, const char *title, const char *subtitle)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", subtitle, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.open-uri");
  gtk_list_box_append (list, row);
}

static void
add_recent_file (MgWelcomePage *self, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);

  add_row (self->recent_files, uri, name, folder);
}

static void
update_recent_files (MgWelcomePage *self)
{
  g_auto (GStrv) uris = g_settings_get_strv (mg_settings_get (), "recent-files");
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->recent_files, 0)) != NULL)
    gtk_list_box_remove (self->recent_files, GTK_WIDGET (row));

  for (guint i = 0; uris[i] != NULL; i++)
    add_recent_file (self, uris[i]);
  gtk_widget_set_visible (self->recent_group, uris[0] != NULL);
}

static void
mg_welcome_page_class_init (MgWelcomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/window/mg-welcome-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWelcomePage, samples);
  gtk_widget_class_bind_template_child (widget_class, MgWelcomePage, recent_files);
  gtk_widget_class_bind_template_child (widget_class, MgWelcomePage, recent_group);
  gtk_widget_class_set_css_name (widget_class, "welcomepage");
}

static void
mg_welcome_page_init (MgWelcomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    add_row (self->samples, samples[i].uri, _ (samples[i].title), _ (samples[i].summary));

  g_signal_connect_object (mg_settings_get (), "changed::recent-files",
                           G_CALLBACK (update_recent_files), self, G_CONNECT_SWAPPED);
  update_recent_files (self);
}
