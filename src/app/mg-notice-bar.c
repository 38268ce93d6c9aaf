#include "config.h"

#include "app/mg-notice-bar.h"

#include "app/dialogs/mg-alert.h"
#include "app/mg-application.h"

#include <glib/gi18n.h>

/* The bar leaves room for the page, and the rest goes into a dialog. */
#define MOST_LINES 3
#define MOST_CHARACTERS 400
/* Laying out more would stall the window, and nobody would read it. */
#define MOST_DIALOG_LINES 200
#define MOST_DIALOG_CHARACTERS 20000

struct _MgNoticeBar
{
  AdwBin parent_instance;

  char *whole_text;

  GtkWidget *more_button;
  GtkImage *icon;
  GtkLabel *heading;
  GtkLabel *text;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (MgNoticeBar, mg_notice_bar, ADW_TYPE_BIN)

static void
dismiss (GtkWidget *bar)
{
  gtk_widget_set_visible (bar, FALSE);
}

static char *
shorten (const char *text, guint n_lines, guint n_characters)
{
  const char *end = text;

  for (; *end != '\0' && n_characters > 0; end = g_utf8_next_char (end), n_characters--)
    if (*end == '\n' && --n_lines == 0)
      break;

  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? " …" : "");
}

static void
show_all (MgNoticeBar *self)
{
  g_autofree char *text = shorten (self->whole_text, MOST_DIALOG_LINES, MOST_DIALOG_CHARACTERS);
  const char *heading = gtk_label_get_text (self->heading);

  mg_alert_tell (GTK_WIDGET (self), *heading != '\0' ? heading : _ ("Remarks"), text);
}

static void
mg_notice_bar_finalize (GObject *object)
{
  g_free (MG_NOTICE_BAR (object)->whole_text);

  G_OBJECT_CLASS (mg_notice_bar_parent_class)->finalize (object);
}

static void
mg_notice_bar_class_init (MgNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_notice_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/window/mg-notice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, icon);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, heading);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, text);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, button);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, more_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, show_all);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_css_name (widget_class, "noticebar");
}

static void
mg_notice_bar_init (MgNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
mg_notice_bar_show (MgNoticeBar *self, const MgNotice *notice)
{
  g_autofree char *text = NULL;

  g_return_if_fail (MG_IS_NOTICE_BAR (self));

  g_free (self->whole_text);
  self->whole_text = g_utf8_make_valid (notice->text, -1);
  text = shorten (self->whole_text, MOST_LINES, MOST_CHARACTERS);
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (self->more_button, !g_str_equal (text, self->whole_text));

  gtk_label_set_text (self->heading, notice->heading != NULL ? notice->heading : "");
  gtk_widget_set_visible (GTK_WIDGET (self->heading), notice->heading != NULL);

  gtk_button_set_label (self->button, notice->button_label != NULL ? notice->button_label : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), notice->button_action);
  gtk_widget_set_visible (GTK_WIDGET (self->button), notice->button_label != NULL);

  gtk_image_set_from_icon_name (self->icon, notice->grave ? "dialog-warning-symbolic"
                                                          : "dialog-information-symbolic");
  if (notice->grave)
    gtk_widget_add_css_class (GTK_WIDGET (self), "grave");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "grave");

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}
