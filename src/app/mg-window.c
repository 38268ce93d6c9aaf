/* The window's frame, and how it shows the state of its document. */

#include "config.h"

#include "app/mg-welcome-page.h"
#include "app/mg-window-private.h"
#include "formats/mg-outline-file.h"

#include <glib/gi18n.h>

/* Work that ends sooner would only make the progress note flicker. */
#define PROGRESS_DELAY_MS 100
/* A toast cuts a longer text short, so that goes into the notice bar. */
#define MOST_TOAST_CHARACTERS 70

G_DEFINE_FINAL_TYPE (MgWindow, mg_window, ADW_TYPE_APPLICATION_WINDOW)

MgApplication *
mg_window_get_app (MgWindow *self)
{
  return MG_APPLICATION (g_application_get_default ());
}

void
mg_window_enable_action (MgWindow *self, const char *name, gboolean enabled)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), name);

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), enabled);
}

static void
set_busy (MgWindow *self, gboolean busy)
{
  GApplication *application = g_application_get_default ();

  /* Without a session bus there is nobody to tell, and GLib logs a critical as it tries. */
  if (self->busy == busy || g_application_get_dbus_connection (application) == NULL)
    return;

  self->busy = busy;
  if (busy)
    g_application_mark_busy (application);
  else
    g_application_unmark_busy (application);
}

static void
show_progress (gpointer data)
{
  MgWindow *self = data;

  self->progress_timeout = 0;
  gtk_widget_set_visible (self->progress, TRUE);
}

static void
update_progress (MgWindow *self, const char *label)
{
  if (label == NULL)
    {
      g_clear_handle_id (&self->progress_timeout, g_source_remove);
      gtk_widget_set_visible (self->progress, FALSE);
      return;
    }

  gtk_label_set_text (self->progress_label, label);
  if (self->progress_timeout == 0 && !gtk_widget_get_visible (self->progress))
    self->progress_timeout = g_timeout_add_once (PROGRESS_DELAY_MS, show_progress, self);
}

static void
update_title (MgWindow *self)
{
  const char *mark = mg_document_is_modified (self->document) ? "• " : "";
  const char *name = mg_storage_get_name (self->storage);
  g_autofree char *title = g_strconcat (mark, name, NULL);

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) == 0)
    return;

  gtk_window_set_title (GTK_WINDOW (self), title);

  /* The header has little room, and only another kind of file needs its extension. */
  if (g_str_has_suffix (title, MG_OUTLINE_SUFFIX))
    *strrchr (title, '.') = '\0';
  gtk_label_set_text (self->name_label, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name_label), name);
}

static void
show_vacancy (MgWindow *self)
{
  if (self->opening == NULL && adw_bin_get_child (self->welcome) == NULL)
    adw_bin_set_child (self->welcome, g_object_new (MG_TYPE_WELCOME_PAGE, NULL));

  gtk_stack_set_visible_child_name (self->stack, self->opening != NULL ? "opening" : "welcome");
  set_busy (self, self->opening != NULL);
}

void
mg_window_update_status (MgWindow *self)
{
  const char *job;

  if (self->document == NULL)
    {
      show_vacancy (self);
      return;
    }

  job = mg_document_get_job_label (self->document);
  update_title (self);
  update_progress (self, job);
  set_busy (self, job != NULL || self->opening != NULL || mg_window_is_writing (self) ||
                    !mg_document_is_settled (self->document));
}

static void
on_toast_dismissed (MgWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_object (&self->toast);
}

static void
on_toast (MgWindow *self, const char *text)
{
  g_autofree char *markup = NULL;

  if (strchr (text, '\n') != NULL || g_utf8_strlen (text, -1) > MOST_TOAST_CHARACTERS)
    {
      mg_notice_bar_show (self->notice_bar, &(MgNotice){ .text = text });
      return;
    }

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);

  markup = g_markup_escape_text (text, -1);
  g_set_object (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
}

void
mg_window_show_refusal (MgWindow *self, const char *label, const char *message)
{
  /* Translators: %s is a command, such as “Fill” or “Export”. */
  g_autofree char *heading = g_strdup_printf (_ ("“%s” Could Not Be Done"), label);

  self->closing = MG_CLOSING_NO;
  mg_notice_bar_show (self->notice_bar, &(MgNotice){ heading, message, .grave = TRUE });
}

static void
cancel_work (MgWindow *self)
{
  g_cancellable_cancel (self->opening);
  if (self->document != NULL)
    mg_document_cancel_jobs (self->document);
}

void
mg_window_set_storage (MgWindow *self, MgStorage *storage)
{
  g_assert (self->storage == NULL);

  self->storage = g_object_ref (storage);
  self->document = mg_storage_get_document (storage);
  g_signal_connect_object (self->storage, "changed", G_CALLBACK (mg_window_update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (mg_window_update_status), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "toast", G_CALLBACK (on_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "refused", G_CALLBACK (mg_window_show_refusal), self,
                           G_CONNECT_SWAPPED);

  mg_window_add_save_actions (self);
  mg_window_add_edit_actions (self);
  mg_window_add_generate_actions (self);
  mg_window_add_export_actions (self);

  adw_split_button_set_menu_model (self->fill_button, self->fill_menu);
  gtk_widget_set_visible (self->start_tools, TRUE);
  gtk_widget_set_visible (self->end_tools, TRUE);
  gtk_stack_set_visible_child_name (self->title_stack, "switcher");
  mg_window_fill_panes (self);
  adw_bin_set_child (self->welcome, NULL);
  mg_window_update_status (self);
}

static void
stop_working (MgWindow *self, gboolean keep_draft)
{
  mg_window_remember_panes (self);
  g_cancellable_cancel (self->opening);

  if (self->storage != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->storage, self);
      g_signal_handlers_disconnect_by_data (self->document, self);
      mg_storage_close (self->storage, keep_draft);
    }
  update_progress (self, NULL);
  set_busy (self, FALSE);
}

static gboolean
mg_window_close_request (GtkWindow *window)
{
  if (!mg_window_prepare_to_close (MG_WINDOW (window)))
    return GDK_EVENT_STOP;

  stop_working (MG_WINDOW (window), FALSE);

  return GTK_WINDOW_CLASS (mg_window_parent_class)->close_request (window);
}

void
mg_window_abandon (MgWindow *self)
{
  g_return_if_fail (MG_IS_WINDOW (self));

  if (self->document != NULL)
    mg_document_finish_typing (self->document);
  stop_working (self, TRUE);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
show_shortcuts (GtkWidget *window, const char *action, GVariant *parameter)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource (MG_RESOURCE_PATH "/dialogs/mg-shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "shortcuts"));

  gtk_window_set_transient_for (shortcuts, GTK_WINDOW (window));
  gtk_window_present (shortcuts);
}

static void
mg_window_realize (GtkWidget *widget)
{
  mg_window_update_status (MG_WINDOW (widget));

  GTK_WIDGET_CLASS (mg_window_parent_class)->realize (widget);
}

static void
mg_window_finalize (GObject *object)
{
  MgWindow *self = MG_WINDOW (object);

  g_clear_object (&self->storage);
  g_clear_object (&self->opening);
  g_clear_object (&self->opening_file);
  g_clear_object (&self->export_file);
  g_clear_object (&self->toast);

  G_OBJECT_CLASS (mg_window_parent_class)->finalize (object);
}

static void
mg_window_class_init (MgWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mg_window_close_request;
  widget_class->realize = mg_window_realize;

  g_type_ensure (MG_TYPE_NOTICE_BAR);
  g_type_ensure (MG_TYPE_PANE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/window/mg-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MgWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, welcome);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, title_stack);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, name_label);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, start_tools);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, end_tools);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, sidebar_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, inspector_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, fill_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, fill_menu);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, primary_menu);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, notice_bar);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, disk_bar);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, progress);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, progress_label);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, sidebar_paned);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, inspector_paned);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, MgWindow, inspector);
  gtk_widget_class_bind_template_callback (widget_class, cancel_work);
  gtk_widget_class_install_action (widget_class, "win.show-shortcuts", NULL, show_shortcuts);
}

/* Building a menu takes a good part of the time to the first frame, so it waits for its first use.
 */
static void
build_menu (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static void
mg_window_init (MgWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_menu_button_set_create_popup_func (self->menu_button, build_menu, self->primary_menu, NULL);
  mg_window_add_open_actions (self);
  mg_window_restore_panes (self);
}

MgWindow *
mg_window_new (GtkApplication *application)
{
  MgWindow *self = g_object_new (MG_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* A question in one window must not block the others. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  return self;
}
