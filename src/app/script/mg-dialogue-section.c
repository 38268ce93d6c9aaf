#include "config.h"

#include "app/script/mg-dialogue-section.h"

#include <glib/gi18n.h>

#include "app/mg-application.h"
#include "app/script/mg-script-field.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-pin-toggle.h"
#include "app/widgets/mg-variable-rows.h"
#include "model/mg-pins.h"

static const struct
{
  const char *name, *label, *occasion;
} known_scripts[] = {
  { "locked", N_ ("Locked"), N_ ("when met too early") },
  { "solved", N_ ("Solved"), N_ ("on solving it") },
  { "hint", N_ ("Hint"), N_ ("on request") },
};

G_DECLARE_FINAL_TYPE (MgScriptRow, mg_script_row, MG, SCRIPT_ROW, GtkListBoxRow)

struct _MgScriptRow
{
  GtkListBoxRow parent_instance;

  GtkBox *column;
  GtkLabel *title, *occasion;
  MgPinToggle *pin;
  GtkWidget *remove;

  MgSubject *subject;
  char *name;
  gboolean is_known;
  MgFormField *field;
};

G_DEFINE_FINAL_TYPE (MgScriptRow, mg_script_row, GTK_TYPE_LIST_BOX_ROW)

static gboolean
template_has_script (MgScriptRow *self)
{
  const MgRecord *template = mg_subject_get_template (self->subject);
  GVariant *scripts = template != NULL ? mg_record_get (template, "dialogue") : NULL;

  return scripts != NULL && g_variant_lookup (scripts, self->name, "&s", NULL);
}

static void
refresh (gpointer widget, MgChange what)
{
  MgScriptRow *self = widget;
  g_autoptr (GVariant) own = mg_subject_dup_own_entry (self->subject, "dialogue", self->name);
  g_autoptr (GVariant) script = mg_subject_dup_entry (self->subject, "dialogue", self->name);
  gboolean removable = !self->is_known && !template_has_script (self);
  MgState state = script != NULL ? MG_STATE_GENERATED : MG_STATE_OPEN;

  mg_form_field_show (self->field, script, NULL, NULL);
  mg_pin_toggle_set_state (self->pin, own != NULL ? MG_STATE_PINNED : state,
                           gtk_label_get_text (self->title));
  gtk_widget_set_visible (GTK_WIDGET (self->pin),
                          !removable && !mg_subject_is_in_library (self->subject));
  gtk_widget_set_visible (self->remove, removable);
}

static void
pin_script (MgSubject *subject, const char *name, GVariant *script, const char *label)
{
  g_autoptr (MgBuilder) builder = mg_subject_edit (subject);

  mg_builder_pin_entry (builder, mg_subject_get_path (subject), "dialogue", name, script);
  mg_subject_commit (subject, builder, label, NULL);
}

static void
on_edited (MgScriptRow *self, GVariant *script)
{
  const char *path = mg_subject_get_path (self->subject);
  g_autofree char *part = g_strconcat ("dialogue.", self->name, NULL);
  g_autoptr (MgBuilder) builder = mg_subject_edit (self->subject);

  /* Otherwise an empty script stays: it silences the template's, or keeps its own name. */
  if (*g_variant_get_string (script, NULL) == '\0' && self->is_known && !template_has_script (self))
    mg_builder_unpin_entry (builder, path, "dialogue", self->name);
  else
    mg_builder_pin_entry (builder, path, "dialogue", self->name, script);

  mg_subject_commit (self->subject, builder, _ ("Write Dialogue"), part);
}

static void
on_remove (MgScriptRow *self)
{
  g_autoptr (MgBuilder) builder = mg_subject_edit (self->subject);

  mg_builder_unpin_entry (builder, mg_subject_get_path (self->subject), "dialogue", self->name);
  mg_subject_commit (self->subject, builder, _ ("Remove Script"), NULL);
}

static void
on_pin_clicked (MgScriptRow *self)
{
  g_autoptr (GVariant) own = mg_subject_dup_own_entry (self->subject, "dialogue", self->name);

  if (own != NULL)
    on_remove (self);
  else if (template_has_script (self))
    pin_script (self->subject, self->name, NULL, _ ("Pin Script"));
  else
    mg_form_field_activate (self->field);
}

static gboolean
mg_script_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_SCRIPT_ROW (widget)->field));
}

static void
mg_script_row_finalize (GObject *object)
{
  MgScriptRow *self = MG_SCRIPT_ROW (object);

  g_clear_object (&self->subject);
  g_free (self->name);

  G_OBJECT_CLASS (mg_script_row_parent_class)->finalize (object);
}

static void
mg_script_row_class_init (MgScriptRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_script_row_finalize;
  widget_class->grab_focus = mg_script_row_grab_focus;

  g_type_ensure (MG_TYPE_PIN_TOGGLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/script/mg-script-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgScriptRow, column);
  gtk_widget_class_bind_template_child (widget_class, MgScriptRow, title);
  gtk_widget_class_bind_template_child (widget_class, MgScriptRow, occasion);
  gtk_widget_class_bind_template_child (widget_class, MgScriptRow, pin);
  gtk_widget_class_bind_template_child (widget_class, MgScriptRow, remove);
  gtk_widget_class_bind_template_callback (widget_class, on_pin_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
mg_script_row_init (MgScriptRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
make_row (MgSubject *subject, const char *member, const char *name)
{
  MgScriptRow *self = g_object_new (mg_script_row_get_type (), NULL);
  const char *label = name;

  for (guint i = 0; i < G_N_ELEMENTS (known_scripts); i++)
    if (g_str_equal (known_scripts[i].name, name))
      {
        self->is_known = TRUE;
        label = _ (known_scripts[i].label);
        gtk_label_set_text (self->occasion, _ (known_scripts[i].occasion));
      }

  self->subject = g_object_ref (subject);
  self->name = g_strdup (name);
  self->field =
    mg_form_field_new (MG_TYPE_SCRIPT_FIELD, subject,
                       mg_record_type_find (mg_subject_get_record_type (subject), member), label);
  g_signal_connect_swapped (self->field, "edited", G_CALLBACK (on_edited), self);
  gtk_label_set_text (self->title, label);
  gtk_box_append (self->column, GTK_WIDGET (self->field));

  mg_document_watch (mg_subject_get_document (subject), self,
                     MG_CHANGE_OUTLINE | MG_CHANGE_ADVENTURE, refresh);

  return GTK_WIDGET (self);
}

static void
list_scripts (MgSubject *subject, const char *member, GPtrArray *keys)
{
  for (guint i = 0; i < G_N_ELEMENTS (known_scripts); i++)
    g_ptr_array_add (keys, g_strdup (known_scripts[i].name));
  mg_list_entry_names (subject, member, keys);
}

static void
on_add (gpointer section, const char *text)
{
  g_autofree char *name = mg_id_from_name (text);
  GtkWidget *row;

  if (mg_section_find_row (section, name) == NULL)
    pin_script (mg_section_get_subject (section), name, g_variant_new_string (""),
                _ ("Add Script"));

  if ((row = mg_section_find_row (section, name)) != NULL)
    gtk_widget_grab_focus (row);
}

GtkWidget *
mg_dialogue_section_new (MgSubject *subject)
{
  static const MgRowSource source = { list_scripts, make_row };
  MgSection *section = mg_section_new (subject, _ ("Dialogue"));
  GtkWidget *add = mg_row_menu_button_new ("list-add-symbolic", _ ("Add Script"));

  mg_menu_button_ask_name (GTK_MENU_BUTTON (add), _ ("Name of the script"), on_add, section);
  mg_section_add_action (section, add);
  mg_section_follow (section, &source, "dialogue", NULL);
  gtk_box_append (
    GTK_BOX (section),
    mg_caption_new (_ ("Write “Name: words” for speech, “->” before a choice, and “{” "
                       "for an item or a variable."),
                    "dim-label"));

  return GTK_WIDGET (section);
}
