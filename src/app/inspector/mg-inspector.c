#include "config.h"

#include "app/inspector/mg-inspector-private.h"

#include <glib/gi18n.h>

#include "app/inspector/mg-forms.h"
#include "app/inspector/mg-record-rows.h"
#include "app/mg-application.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"

G_DEFINE_FINAL_TYPE (MgInspector, mg_inspector, GTK_TYPE_BOX)

enum
{
  PROP_DOCUMENT = 1,
};

enum
{
  TAB_PUZZLE,
  TAB_DIALOGUE,
  TAB_DETAILS,
  N_TABS,
};

static const MgFormFunc tab_forms[N_TABS] = {
  mg_form_build_puzzle,
  mg_form_build_dialogue,
  mg_form_build_details,
};

/* Of a mixed selection, the puzzles are shown, or else those of the first kind. A port is shown
 * within its puzzle. */
static MgSubject *
find_subject (MgDocument *document)
{
  const char *const *selection = mg_document_get_selection (document);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const MgRecordType *type = selection[0] != NULL ? mg_path_get_record_type (selection[0]) : NULL;
  g_autofree char *parent = NULL;

  for (guint i = 0; selection[i] != NULL; i++)
    if (mg_path_get_id (selection[i], "puzzles") != NULL)
      g_ptr_array_add (paths, (gpointer) selection[i]);

  if (paths->len > 0)
    return mg_subject_new_several (document, (const char *const *) paths->pdata);
  if (type == NULL)
    return mg_subject_new (document, "");
  if (type == &mg_need_type || type == &mg_give_type)
    return mg_subject_new (document, parent = mg_path_dup_parent (selection[0]));

  for (guint i = 0; selection[i] != NULL; i++)
    if (mg_path_get_record_type (selection[i]) == type)
      g_ptr_array_add (paths, (gpointer) selection[i]);

  return mg_subject_new_several (document, (const char *const *) paths->pdata);
}

static gboolean
shows_one_puzzle (MgInspector *self)
{
  return mg_subject_get_record_type (self->subject) == &mg_puzzle_type &&
         !mg_subject_is_several (self->subject);
}

static MgFormFunc
choose_form (MgInspector *self)
{
  const MgRecordType *type = mg_subject_get_record_type (self->subject);

  if (type == &mg_puzzle_type)
    return shows_one_puzzle (self) ? tab_forms[self->tab] : mg_form_build_puzzles;
  if (type == &mg_link_type && !mg_subject_is_several (self->subject))
    return mg_form_build_link;

  return type == &mg_outline_type ? mg_form_build_outline : mg_form_build_record;
}

static void
build_form (MgInspector *self)
{
  GtkBox *form = mg_form_new ();
  gboolean had_focus = mg_widget_holds_focus (self->viewport);

  if (mg_subject_get_record (self->subject) != NULL)
    choose_form (self) (form, self->subject);
  mg_widget_close_popovers (self->viewport);
  gtk_viewport_set_child (self->viewport, GTK_WIDGET (form));
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)), 0);

  /* GTK would do this after the next frame, and lose every key until then. */
  if (had_focus)
    gtk_widget_child_focus (GTK_WIDGET (self->viewport), GTK_DIR_TAB_FORWARD);
}

static char *
name_several (MgSubject *subject)
{
  guint count = g_strv_length ((char **) mg_subject_get_paths (subject));

  if (mg_subject_get_record_type (subject) == &mg_puzzle_type)
    return g_strdup_printf (ngettext ("%u Puzzle", "%u Puzzles", count), count);

  return g_strdup_printf (ngettext ("%u Selected", "%u Selected", count), count);
}

static char *
name_subject (MgInspector *self, const MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;

  if (mg_subject_is_several (self->subject))
    return name_several (self->subject);
  if (type == &mg_outline_type && mg_record_get_text (record, "title") == NULL)
    return g_strdup (_ ("Untitled"));
  if (type == &mg_puzzle_type && mg_record_get (record, "title") == NULL &&
      mg_record_get (record, "template") == NULL)
    return g_strdup (_ ("Blank Puzzle"));
  if (type != &mg_link_type)
    return mg_name_record (self->document, record);

  from = mg_name_reference (self->document, "puzzles", mg_record_get_text (record, "from"));
  to = mg_name_reference (self->document, "puzzles", mg_record_get_text (record, "to"));

  return g_strdup_printf ("%s → %s", from, to);
}

static void
update_heading (MgInspector *self)
{
  const MgRecord *record = mg_subject_get_record (self->subject);
  const MgRecordType *type = mg_subject_get_record_type (self->subject);
  g_autofree char *title = record != NULL ? name_subject (self, record) : NULL;

  mg_label_show (self->kind, mg_name_record_type (type));
  mg_label_show (self->title, title);
  gtk_widget_set_visible (self->back,
                          g_str_has_prefix (mg_subject_get_path (self->subject), "world"));
  gtk_widget_set_visible (self->menu_button, type != &mg_outline_type);
  gtk_widget_set_visible (self->puzzle_buttons, type == &mg_puzzle_type);
  gtk_widget_set_visible (self->tabs, shows_one_puzzle (self));
  mg_inspector_update_actions (self);
}

static void
choose_tab (MgInspector *self, guint tab)
{
  GtkWidget *button = gtk_widget_get_first_child (self->tabs);

  for (guint i = 0; i < tab; i++)
    button = gtk_widget_get_next_sibling (button);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);
}

static void
on_tab_toggled (MgInspector *self, GtkWidget *button)
{
  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)) || self->subject == NULL)
    return;

  for (self->tab = 0; (button = gtk_widget_get_prev_sibling (button)) != NULL;)
    self->tab++;
  build_form (self);
}

static void
follow_selection (MgInspector *self)
{
  g_autoptr (MgSubject) subject = find_subject (self->document);
  const char *first = mg_document_get_selection (self->document)[0];

  g_clear_handle_id (&self->rebuild_id, g_source_remove);
  if (self->subject == NULL ||
      !g_strv_equal (mg_subject_get_paths (subject), mg_subject_get_paths (self->subject)))
    {
      g_set_object (&self->subject, subject);
      build_form (self);
    }

  if (shows_one_puzzle (self) && mg_document_count_selected (self->document) == 1 &&
      !g_str_equal (first, mg_subject_get_path (subject)))
    {
      choose_tab (self, TAB_PUZZLE);
      mg_form_unfold (GTK_WIDGET (self->viewport), first);
    }
  update_heading (self);
}

static void
on_idle (gpointer self)
{
  MG_INSPECTOR (self)->rebuild_id = 0;
  follow_selection (self);
}

/* The form waits for idle time, so that the chart answers a click first, and a selection that
 * changes with every move of the pointer is not built each time. */
static void
on_document_changed (gpointer widget, MgChange what)
{
  MgInspector *self = widget;

  if (self->subject == NULL)
    follow_selection (self);
  else if ((what & MG_CHANGE_SELECTION) != 0 && self->rebuild_id == 0)
    self->rebuild_id = g_idle_add_once (on_idle, self);
  else if (self->rebuild_id == 0)
    update_heading (self);
}

static GtkWidget *
find_row (MgInspector *self, const char *path, const char *member)
{
  GtkWidget *form = GTK_WIDGET (self->viewport);
  const MgRecord *record = mg_document_lookup (self->document, path);
  g_autofree char *give = NULL;
  GtkWidget *row;

  if (record != NULL && mg_record_get_record_type (record) == &mg_link_type)
    path = give = mg_link_dup_port_path (record, "gives");

  row = mg_member_row_find (form, path, member);
  for (guint tab = 0; row == NULL && shows_one_puzzle (self) && tab < N_TABS; tab++)
    {
      choose_tab (self, (TAB_PUZZLE + N_TABS - tab) % N_TABS);
      row = mg_member_row_find (form, path, member);
    }

  return row;
}

static void
on_edit_requested (MgInspector *self, const char *path, const char *member)
{
  GtkWidget *row = NULL;

  follow_selection (self);
  if (shows_one_puzzle (self) && g_strcmp0 (member, "dialogue") == 0)
    choose_tab (self, TAB_DIALOGUE);
  else if (member != NULL)
    row = find_row (self, path, member);

  if (row != NULL)
    mg_member_row_start_editing (MG_MEMBER_ROW (row));
  else
    gtk_widget_child_focus (GTK_WIDGET (self->viewport), GTK_DIR_TAB_FORWARD);
}

static void
mg_inspector_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  MgInspector *self = MG_INSPECTOR (object);

  self->document = g_value_dup_object (value);
  mg_document_watch (self->document, self,
                     MG_CHANGE_SELECTION | MG_CHANGE_OUTLINE | MG_CHANGE_ADVENTURE,
                     on_document_changed);
  g_signal_connect_object (self->document, "edit-requested", G_CALLBACK (on_edit_requested), self,
                           G_CONNECT_SWAPPED);
}

static void
mg_inspector_dispose (GObject *object)
{
  MgInspector *self = MG_INSPECTOR (object);

  g_clear_handle_id (&self->rebuild_id, g_source_remove);
  g_clear_object (&self->subject);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (mg_inspector_parent_class)->dispose (object);
}

static void
mg_inspector_class_init (MgInspectorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = mg_inspector_set_property;
  object_class->dispose = mg_inspector_dispose;

  g_object_class_install_property (
    object_class, PROP_DOCUMENT,
    g_param_spec_object ("document", NULL, NULL, MG_TYPE_DOCUMENT,
                         G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/inspector/mg-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, MgInspector, kind);
  gtk_widget_class_bind_template_child (widget_class, MgInspector, title);
  gtk_widget_class_bind_template_child (widget_class, MgInspector, back);
  gtk_widget_class_bind_template_child (widget_class, MgInspector, puzzle_buttons);
  gtk_widget_class_bind_template_child (widget_class, MgInspector, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MgInspector, tabs);
  gtk_widget_class_bind_template_child (widget_class, MgInspector, viewport);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_toggled);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  mg_inspector_install_actions (widget_class);
}

static void
mg_inspector_init (MgInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
