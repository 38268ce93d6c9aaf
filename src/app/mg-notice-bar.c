#include "config.h"

#include "app/mg-notice-bar.h"

#include "app/mg-application.h"

/* Laying out more would stall the window, and nobody would read it. */
#define MOST_CHARACTERS 8000

struct _MgNoticeBar
{
  AdwBin parent_instance;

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

static void
mg_notice_bar_class_init (MgNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/window/mg-notice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, icon);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, heading);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, text);
  gtk_widget_class_bind_template_child (widget_class, MgNoticeBar, button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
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

  text = g_utf8_make_valid (notice->text, -1);
  if (g_utf8_strlen (text, -1) > MOST_CHARACTERS + (glong) strlen ("…"))
    g_strlcpy (g_utf8_offset_to_pointer (text, MOST_CHARACTERS), "…", sizeof "…");
  gtk_label_set_text (self->text, text);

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
