#include "config.h"

#include "app/widgets/mg-variable-rows.h"

#include <glib/gi18n.h>

#include "app/stages/mg-board-preview.h"
#include "app/widgets/mg-form-field.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-pin-toggle.h"
#include "app/widgets/mg-provenance.h"
#include "app/widgets/mg-summary-row.h"
#include "app/widgets/mg-value-editor.h"
#include "app/widgets/mg-value-form.h"
#include "app/widgets/mg-value-text.h"
#include "generate/mg-rolls.h"
#include "model/mg-pins.h"
#include "model/mg-variables.h"

/* Up to here all of an outline's variables are rolled well within a keystroke. */
#define MOST_PUZZLES_ROLLED 500

G_DECLARE_FINAL_TYPE (MgVariableRow, mg_variable_row, MG, VARIABLE_ROW, MgSummaryRow)

struct _MgVariableRow
{
  MgSummaryRow parent_instance;

  MgProvenance *provenance;
  MgPinToggle *pin;
  MgState state;

  /* Made when it is unfolded. */
  MgValueEditor *editor;
  GtkWidget *removal;
};

G_DEFINE_FINAL_TYPE (MgVariableRow, mg_variable_row, MG_TYPE_SUMMARY_ROW)

static GVariant *
dup_entry_over (MgSubject *subject, const MgRecord *template, const char *member, const char *key)
{
  const MgRecord *record = mg_subject_get_record (subject);
  g_autoptr (GVariant) entries =
    record != NULL ? mg_record_dup_entries (record, template, member) : NULL;

  return entries != NULL ? g_variant_lookup_value (entries, key, NULL) : NULL;
}

GVariant *
mg_subject_dup_own_entry (MgSubject *subject, const char *member, const char *key)
{
  return dup_entry_over (subject, NULL, member, key);
}

GVariant *
mg_subject_dup_entry (MgSubject *subject, const char *member, const char *key)
{
  return dup_entry_over (subject, mg_subject_get_template (subject), member, key);
}

void
mg_list_entry_names (MgSubject *subject, const char *member, GPtrArray *keys)
{
  g_autoptr (GVariant) entries = mg_record_dup_entries (mg_subject_get_record (subject),
                                                        mg_subject_get_template (subject), member);
  g_autoptr (GPtrArray) listed = g_ptr_array_copy (keys, NULL, NULL);
  GVariantIter iter;
  const char *name;

  g_ptr_array_set_free_func (listed, NULL);
  g_variant_iter_init (&iter, entries);
  while (g_variant_iter_next (&iter, "{&sv}", &name, NULL))
    if (!g_ptr_array_find_with_equal_func (listed, name, g_str_equal, NULL))
      g_ptr_array_add (keys, g_strdup (name));
}

/* A template, of puzzles or of items, holds possible values and is never rolled itself. */
static gboolean
is_rolled (const MgRecord *record)
{
  const MgRecordType *type = mg_record_get_record_type (record);

  return type == &mg_puzzle_type ||
         (type == &mg_item_type && mg_record_get_integer (record, "stock") <= 1);
}

static void
mg_variable_row_refresh (MgSummaryRow *row, const MgRecord *record)
{
  MgVariableRow *self = MG_VARIABLE_ROW (row);
  MgSubject *subject = mg_summary_row_get_subject (self);
  const char *name = mg_summary_row_get_key (self);
  g_autoptr (GVariant) own = mg_subject_dup_own_entry (subject, "vars", name);
  g_autoptr (GVariant) written = mg_subject_dup_entry (subject, "vars", name);
  g_autoptr (GVariant) values = mg_record_dup_variables (record, mg_subject_get_template (subject));
  g_autoptr (GVariant) value = g_variant_lookup_value (values, name, NULL);
  g_autofree char *text = NULL;

  if (written == NULL)
    return;

  if (mg_variable_is_generator (written))
    self->state = value != NULL ? MG_STATE_GENERATED : MG_STATE_OPEN;
  else
    self->state = own != NULL ? MG_STATE_PINNED : MG_STATE_OPEN;

  text = value != NULL && mg_value_get_form (written) != MG_FORM_BOARD
           ? mg_value_to_text (value)
           : mg_value_describe (written);
  mg_summary_row_set_text (self, name, *text != '\0' ? text : NULL);
  mg_pin_toggle_set_state (self->pin, self->state, name);
  gtk_widget_set_visible (GTK_WIDGET (self->pin),
                          !mg_subject_is_in_library (subject) || self->state == MG_STATE_GENERATED);
  mg_provenance_set_generated (self->provenance,
                               mg_variable_is_generator (written) && is_rolled (record));

  if (self->editor != NULL)
    {
      mg_value_editor_show (self->editor, written);
      gtk_widget_set_visible (self->removal, own != NULL);
    }
}

/* So that a title or a script shows at once what a new generator comes to. A board is too slow to
 * roll on every key, and its preview rolls it. */
static MgOutline *
seal_and_roll (MgSubject *subject, MgBuilder *builder, GVariant *variable)
{
  g_autoptr (MgOutline) outline = mg_builder_seal (builder);
  MgOutline *rolled = NULL;

  if (variable != NULL && mg_variable_is_generator (variable) &&
      mg_value_get_form (variable) != MG_FORM_BOARD &&
      mg_subject_get_record_type (subject) != &mg_template_type &&
      mg_record_count (outline, "puzzles") <= MOST_PUZZLES_ROLLED)
    rolled = mg_outline_roll_variables (
      outline, mg_document_get_library (mg_subject_get_document (subject)), NULL, NULL);

  return rolled != NULL ? rolled : g_steal_pointer (&outline);
}

static void
pin_variable (MgSubject *subject, const char *name, GVariant *value, const char *label)
{
  g_autoptr (MgBuilder) builder = mg_subject_edit (subject);
  g_autofree char *part = value != NULL ? g_strconcat ("vars.", name, NULL) : NULL;
  g_autoptr (MgOutline) outline = NULL;

  mg_builder_pin_entry (builder, mg_subject_get_path (subject), "vars", name, value);
  outline = seal_and_roll (subject, builder, value);
  mg_subject_commit (subject, outline, label, part);
}

static void
unpin_variable (MgVariableRow *self, const char *label)
{
  MgSubject *subject = mg_summary_row_get_subject (self);
  g_autoptr (MgBuilder) builder = mg_subject_edit (subject);

  mg_builder_unpin_entry (builder, mg_subject_get_path (subject), "vars",
                          mg_summary_row_get_key (self));
  mg_subject_commit (subject, builder, label, NULL);
}

static void
on_edited (MgVariableRow *self, GVariant *value)
{
  pin_variable (mg_summary_row_get_subject (self), mg_summary_row_get_key (self), value,
                _ ("Change Variable"));
}

static void
on_remove (MgVariableRow *self)
{
  unpin_variable (self, _ ("Remove Variable"));
}

static void
on_pin_clicked (MgVariableRow *self)
{
  if (self->state == MG_STATE_PINNED)
    unpin_variable (self, _ ("Unpin Variable"));
  else
    pin_variable (mg_summary_row_get_subject (self), mg_summary_row_get_key (self), NULL,
                  _ ("Pin Variable"));
}

static void
mg_variable_row_unfold (MgSummaryRow *row)
{
  MgVariableRow *self = MG_VARIABLE_ROW (row);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->editor = mg_value_editor_new (mg_summary_row_get_key (self));
  g_signal_connect_swapped (self->editor, "edited", G_CALLBACK (on_edited), self);
  mg_end_merge_on_leave (self->editor, mg_summary_row_get_document (self));
  gtk_box_append (box, GTK_WIDGET (self->editor));
  gtk_box_append (
    box, mg_board_preview_new (mg_summary_row_get_subject (self), mg_summary_row_get_key (self)));
  mg_summary_row_add_row (self, mg_plain_row_new (GTK_WIDGET (box)));
  self->removal = mg_summary_row_add_removal (self, _ ("Remove Variable"), G_CALLBACK (on_remove));
}

static void
mg_variable_row_class_init (MgVariableRowClass *klass)
{
  MG_SUMMARY_ROW_CLASS (klass)->refresh = mg_variable_row_refresh;
  MG_SUMMARY_ROW_CLASS (klass)->unfold = mg_variable_row_unfold;
}

static void
mg_variable_row_init (MgVariableRow *self)
{
}

static GtkWidget *
make_row (MgSubject *subject, const char *member, const char *name)
{
  MgVariableRow *self = mg_summary_row_new (mg_variable_row_get_type (), subject, name);

  self->provenance = mg_provenance_new (subject, "vars", name, name);
  self->pin = MG_PIN_TOGGLE (mg_pin_toggle_new ());
  g_signal_connect_swapped (self->pin, "clicked", G_CALLBACK (on_pin_clicked), self);
  mg_summary_row_add_suffix (self, GTK_WIDGET (self->provenance));
  mg_summary_row_add_suffix (self, GTK_WIDGET (self->pin));

  return GTK_WIDGET (self);
}

static void
on_add (gpointer section, const char *text)
{
  MgSubject *subject = mg_section_get_subject (section);
  g_autofree char *name = mg_id_from_name (text);
  g_autoptr (GVariant) present = mg_subject_dup_entry (subject, "vars", name);
  g_autoptr (GVariant) empty = mg_value_convert (NULL, MG_FORM_TEXT);
  MgVariableRow *row;

  if (present == NULL)
    pin_variable (subject, name, empty, _ ("Add Variable"));
  mg_document_end_merge (mg_subject_get_document (subject));

  row = MG_VARIABLE_ROW (mg_section_find_row (section, name));
  if (row != NULL)
    {
      mg_summary_row_unfold (row);
      gtk_widget_grab_focus (GTK_WIDGET (row->editor));
    }
}

GtkWidget *
mg_variables_section_new (MgSubject *subject)
{
  static const MgRowSource source = { mg_list_entry_names, make_row };
  MgSection *section = mg_section_new (subject, _ ("Variables"));
  GtkWidget *add = mg_row_menu_button_new ("list-add-symbolic", _ ("Add Variable"));

  mg_menu_button_ask_name (GTK_MENU_BUTTON (add), _ ("Name of the variable"), on_add, section);
  mg_section_add_action (section, add);
  mg_section_follow (section, &source, "vars", _ ("Values for placeholders and for the game"));

  return GTK_WIDGET (section);
}
