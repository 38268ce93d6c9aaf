#include "config.h"

#include "app/widgets/mg-member-row.h"

#include <glib/gi18n.h>

#include "app/mg-application.h"
#include "app/widgets/mg-fields.h"
#include "app/widgets/mg-pin-toggle.h"
#include "app/widgets/mg-provenance.h"
#include "app/widgets/mg-value-text.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"

struct _MgMemberRow
{
  GtkListBoxRow parent_instance;

  GtkBox *line, *column;
  GtkLabel *title;
  MgPinToggle *pin;

  MgSubject *subject;
  const MgMember *member;
  MgFormField *field;
  MgProvenance *provenance;
};

G_DEFINE_FINAL_TYPE (MgMemberRow, mg_member_row, GTK_TYPE_LIST_BOX_ROW)

/* What the subject's records have in common. */
typedef struct
{
  GVariant *value;
  MgState state; /* the least of their states */
  gboolean mixed;
} Reading;

static Reading
read_member (MgMemberRow *self)
{
  MgDocument *document = mg_subject_get_document (self->subject);
  const char *const *paths = mg_subject_get_paths (self->subject);
  Reading reading = { .state = MG_STATE_PINNED };

  for (guint i = 0; paths[i] != NULL && !reading.mixed; i++)
    {
      const MgRecord *record = mg_document_lookup (document, paths[i]);
      GVariant *value = record != NULL ? mg_record_get (record, self->member->name) : NULL;
      MgState state =
        value != NULL ? mg_record_get_state (record, self->member->name) : MG_STATE_OPEN;

      if (i > 0 && !mg_value_equal (value, reading.value))
        reading = (Reading){ .state = MG_STATE_OPEN, .mixed = TRUE };
      else
        reading = (Reading){ value, MIN (state, reading.state) };
    }

  return reading;
}

static const char *
word_open (MgMemberRow *self)
{
  const MgMember *member = self->member;
  const MgRecord *record = mg_subject_get_record (self->subject);

  if (g_str_equal (member->name, "template") && record != NULL && mg_puzzle_is_own (record))
    return _ ("None: written by hand");
  if (g_str_equal (member->name, "limit"))
    return _ ("No limit");
  if (member->kind == MG_VALUE_DOMAIN || g_str_equal (member->name, "settings"))
    return C_ ("open value", "Any");
  if ((member->flags & MG_MEMBER_GENERABLE) != 0 || member->kind == MG_VALUE_INTEGER ||
      member->kind == MG_VALUE_NUMBER)
    return C_ ("open value", "Open");

  return C_ ("open value", "None");
}

static void
refresh (gpointer widget, MgChange what)
{
  MgMemberRow *self = widget;
  Reading reading = read_member (self);
  g_autoptr (GVariant) fallback = reading.value == NULL && !reading.mixed
                                    ? mg_subject_dup_default (self->subject, self->member)
                                    : NULL;

  mg_form_field_show (self->field, reading.value, fallback,
                      reading.mixed ? _ ("Several values") : word_open (self));
  mg_pin_toggle_set_state (self->pin, reading.state, gtk_label_get_text (self->title));
  mg_provenance_set_generated (self->provenance, reading.state == MG_STATE_GENERATED);
}

static void
adopt_entry (MgMemberRow *self, MgBuilder *builder, GVariant *id)
{
  const char *list = self->member->refers_to;
  const MgRecord *entry;

  if (self->member->kind != MG_VALUE_ID || list == NULL ||
      mg_record_type_find (&mg_pack_type, list) == NULL)
    return;

  entry = mg_library_find (mg_document_get_library (mg_subject_get_document (self->subject)), list,
                           g_variant_get_string (id, NULL));
  if (entry != NULL)
    mg_builder_adopt (builder, entry);
}

static void
on_edited (MgMemberRow *self, GVariant *value)
{
  /* Translators: the name of an undo step; %s is a field such as “Title”. */
  g_autofree char *label = g_strdup_printf (_ ("Change %s"), gtk_label_get_text (self->title));
  g_autoptr (MgBuilder) builder = NULL;

  if (value == NULL && (self->member->flags & MG_MEMBER_REQUIRED) != 0)
    return;

  builder = mg_subject_edit (self->subject);
  if (value != NULL)
    adopt_entry (self, builder, value);

  for (const char *const *path = mg_subject_get_paths (self->subject); *path != NULL; path++)
    if (value != NULL)
      mg_builder_pin (builder, *path, self->member->name, value);
    else
      mg_builder_clear (builder, *path, self->member->name);

  mg_subject_commit (self->subject, builder, label,
                     MG_FORM_FIELD_GET_CLASS (self->field)->is_typed ? self->member->name : NULL);
}

static void
on_pin_clicked (MgMemberRow *self)
{
  Reading reading = read_member (self);
  gboolean pinning = reading.state != MG_STATE_PINNED;
  const char *title = gtk_label_get_text (self->title);
  g_autofree char *label =
    pinning ? g_strdup_printf (_ ("Pin %s"), title) : g_strdup_printf (_ ("Unpin %s"), title);
  g_autoptr (GVariant) fallback = NULL;
  g_autoptr (MgBuilder) builder = NULL;

  if (reading.value == NULL && !reading.mixed &&
      (fallback = mg_subject_dup_default (self->subject, self->member)) == NULL)
    {
      mg_form_field_activate (self->field);
      return;
    }

  builder = mg_subject_edit (self->subject);
  for (const char *const *path = mg_subject_get_paths (self->subject); *path != NULL; path++)
    if (pinning)
      mg_builder_pin (builder, *path, self->member->name, fallback);
    else
      mg_builder_unpin (builder, *path, self->member->name);

  mg_subject_commit (self->subject, builder, label, NULL);
}

/* A click beside the field is meant for the field. */
static void
on_released (MgMemberRow *self, int n_presses, double x, double y)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (target == GTK_WIDGET (self) || target == GTK_WIDGET (self->line) ||
      target == GTK_WIDGET (self->column) || target == GTK_WIDGET (self->title) ||
      target == GTK_WIDGET (self->field))
    mg_form_field_activate (self->field);
}

static gboolean
mg_member_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MG_MEMBER_ROW (widget)->field));
}

static void
mg_member_row_finalize (GObject *object)
{
  g_clear_object (&MG_MEMBER_ROW (object)->subject);

  G_OBJECT_CLASS (mg_member_row_parent_class)->finalize (object);
}

static void
mg_member_row_class_init (MgMemberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mg_member_row_finalize;
  widget_class->grab_focus = mg_member_row_grab_focus;

  g_type_ensure (MG_TYPE_PIN_TOGGLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MG_RESOURCE_PATH "/widgets/mg-member-row.ui");
  gtk_widget_class_bind_template_child (widget_class, MgMemberRow, line);
  gtk_widget_class_bind_template_child (widget_class, MgMemberRow, column);
  gtk_widget_class_bind_template_child (widget_class, MgMemberRow, title);
  gtk_widget_class_bind_template_child (widget_class, MgMemberRow, pin);
  gtk_widget_class_bind_template_callback (widget_class, on_pin_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
mg_member_row_init (MgMemberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

gboolean
mg_member_is_plain (const MgMember *member)
{
  return member->label != NULL && !mg_member_has_children (member) &&
         member->kind != MG_VALUE_VARIABLES && member->kind != MG_VALUE_SCRIPTS;
}

static GType
choose_field_type (const MgMember *member)
{
  if (member->kind == MG_VALUE_BOOLEAN)
    return MG_TYPE_SWITCH_FIELD;
  if (member->kind == MG_VALUE_TEXTS || g_str_equal (member->name, "notes"))
    return MG_TYPE_NOTES_FIELD;

  return mg_pick_field_can_edit (member) ? MG_TYPE_PICK_FIELD : MG_TYPE_LINE_FIELD;
}

/* In the library only a slot's "keep" differs by being open: it then follows the item. */
static gboolean
can_be_open (MgSubject *subject, const MgMember *member)
{
  return (member->flags & MG_MEMBER_REQUIRED) == 0 &&
         (!mg_subject_is_in_library (subject) || g_str_equal (member->name, "keep"));
}

GtkWidget *
mg_member_row_new_full (MgSubject *subject, const char *name, const char *label, GType field_type)
{
  const MgMember *member = mg_record_type_find (mg_subject_get_record_type (subject), name);
  MgMemberRow *self;

  g_return_val_if_fail (member != NULL && (label != NULL || member->label != NULL), NULL);

  if (label == NULL)
    label = _ (member->label);

  self = g_object_new (MG_TYPE_MEMBER_ROW, NULL);
  self->subject = g_object_ref (subject);
  self->member = member;
  self->field = mg_form_field_new (field_type != 0 ? field_type : choose_field_type (member),
                                   subject, member, label);
  self->provenance = mg_provenance_new (subject, member->name, NULL, label);
  g_signal_connect_swapped (self->field, "edited", G_CALLBACK (on_edited), self);

  gtk_label_set_text (self->title, label);
  gtk_widget_set_visible (GTK_WIDGET (self->pin), can_be_open (subject, member));
  gtk_box_insert_child_after (self->line, GTK_WIDGET (self->provenance), GTK_WIDGET (self->column));
  if (member->kind == MG_VALUE_BOOLEAN)
    {
      gtk_widget_set_css_classes (GTK_WIDGET (self->title), (const char *[]){ NULL });
      gtk_box_insert_child_after (self->line, GTK_WIDGET (self->field), GTK_WIDGET (self->column));
    }
  else
    gtk_box_append (self->column, GTK_WIDGET (self->field));

  mg_document_watch (mg_subject_get_document (subject), self,
                     MG_CHANGE_OUTLINE | MG_CHANGE_ADVENTURE, refresh);

  return GTK_WIDGET (self);
}

GtkWidget *
mg_member_row_new (MgSubject *subject, const char *member)
{
  return mg_member_row_new_full (subject, member, NULL, 0);
}

void
mg_member_row_start_editing (MgMemberRow *self)
{
  g_return_if_fail (MG_IS_MEMBER_ROW (self));

  refresh (self, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->field));
}

GtkWidget *
mg_member_row_find (GtkWidget *widget, const char *path, const char *member)
{
  GtkWidget *found = NULL;

  if (MG_IS_MEMBER_ROW (widget))
    return g_str_equal (MG_MEMBER_ROW (widget)->member->name, member) &&
               g_str_equal (mg_subject_get_path (MG_MEMBER_ROW (widget)->subject), path)
             ? widget
             : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = mg_member_row_find (child, path, member);

  return found;
}
