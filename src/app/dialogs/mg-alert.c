#include "config.h"

#include "app/dialogs/mg-alert.h"

#include <glib/gi18n.h>

/* A longer text scrolls, so that the buttons stay on a small screen. */
#define LONG_BODY 400
#define LONG_BODY_HEIGHT 240
#define LONG_BODY_WIDTH 440

typedef struct
{
  GtkWidget *widget;
  MgAnswerFunc answered;
  const char *id;
} Reply;

static void
set_body (AdwMessageDialog *dialog, const char *body)
{
  g_autofree char *text = g_utf8_make_valid (body, -1);
  GtkWidget *label;

  if (strlen (text) < LONG_BODY)
    {
      adw_message_dialog_set_body (dialog, text);
      return;
    }

  label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  adw_message_dialog_set_extra_child (
    dialog,
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "height-request", LONG_BODY_HEIGHT, "width-request", LONG_BODY_WIDTH, NULL));
}

static void
deliver (gpointer data)
{
  g_autofree Reply *reply = data;
  g_autoptr (GtkWidget) widget = reply->widget;

  if (gtk_widget_get_realized (widget))
    reply->answered (widget, reply->id);
}

/* An answer may close the window, which libadwaita only survives once the dialog has gone. */
static void
on_response (GtkWidget *widget, const char *id, GObject *dialog)
{
  MgAnswerFunc answered = (MgAnswerFunc) g_object_steal_data (dialog, "answered");
  Reply *reply;

  if (answered == NULL)
    return;

  reply = g_new (Reply, 1);
  *reply = (Reply){ g_object_ref (widget), answered, g_intern_string (id) };
  g_timeout_add_once (0, deliver, reply);
}

void
mg_alert_ask (GtkWidget *widget,
              const char *heading,
              const char *body,
              const MgAnswer *answers,
              guint n_answers,
              MgAnswerFunc answered)
{
  AdwMessageDialog *dialog;

  g_return_if_fail (GTK_IS_WIDGET (widget));
  g_return_if_fail (n_answers > 0);

  dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading, NULL));
  gtk_window_set_title (GTK_WINDOW (dialog), heading);
  set_body (dialog, body);

  for (guint i = 0; i < n_answers; i++)
    {
      adw_message_dialog_add_response (dialog, answers[i].id, answers[i].label);
      adw_message_dialog_set_response_appearance (dialog, answers[i].id, answers[i].appearance);
      if (i == 0 || answers[i].appearance == ADW_RESPONSE_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, answers[i].id);
    }
  adw_message_dialog_set_close_response (dialog, answers[0].id);

  g_object_set_data (G_OBJECT (dialog), "answered", (gpointer) answered);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), widget, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
mg_alert_tell (GtkWidget *widget, const char *heading, const char *body)
{
  const MgAnswer okay = { "okay", _ ("_OK") };

  mg_alert_ask (widget, heading, body, &okay, 1, NULL);
}
