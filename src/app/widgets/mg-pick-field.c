#include "config.h"

#include "app/widgets/mg-fields.h"

#include <glib/gi18n.h>

#include "app/widgets/mg-item-picker.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-vocabulary.h"
#include "model/mg-references.h"
#include "model/mg-text.h"

struct _MgPickField
{
  MgFormField parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (MgPickField, mg_pick_field, MG_TYPE_FORM_FIELD)

/* GNOME's palette, which reads well in light and in dark. */
static const MgChoice colors[] = {
  { "#3584e4", N_ ("Blue") },   { "#2ec27e", N_ ("Green") }, { "#f5c211", N_ ("Yellow") },
  { "#ff7800", N_ ("Orange") }, { "#e01b24", N_ ("Red") },   { "#9141ac", N_ ("Purple") },
  { "#986a44", N_ ("Brown") },  { "#77767b", N_ ("Gray") },  { NULL },
};

static gboolean
is_named (const MgMember *member, const char *name)
{
  return member->kind == MG_VALUE_ID && g_str_equal (member->name, name);
}

gboolean
mg_pick_field_can_edit (const MgMember *member)
{
  return member->kind == MG_VALUE_CHOICE || member->kind == MG_VALUE_COLOR ||
         (member->kind == MG_VALUE_ID && member->refers_to != NULL) ||
         is_named (member, "setting") || is_named (member, "slot") ||
         is_named (member, "terrain") || is_named (member, "kind");
}

static GPtrArray *
offer_choices (const MgChoice *choices)
{
  GPtrArray *offers = mg_offers_new ();

  for (const MgChoice *choice = choices; choice->name != NULL; choice++)
    {
      MgOffer *offer = mg_offer_new (choice->name, _ (choice->label), NULL);

      offer->color = choices == colors ? choice->name : NULL;
      g_ptr_array_add (offers, offer);
    }

  return offers;
}

static GPtrArray *
offer_children (MgDocument *document, const MgRecord *parent, const char *list)
{
  GPtrArray *offers = mg_offers_new ();

  for (guint i = 0; parent != NULL && i < mg_record_count (parent, list); i++)
    g_ptr_array_add (offers, mg_offer_record (document, mg_record_nth (parent, list, i)));

  return offers;
}

/* Where another member names what holds the list, as a trigger names the stage of its entrance,
 * only what that holds is offered. */
static GPtrArray *
offer_references (MgSubject *subject, const char *list)
{
  MgDocument *document = mg_subject_get_document (subject);
  const MgOutline *outline = mg_document_get_outline (document);
  const MgRecordType *type = mg_subject_get_record_type (subject);
  const MgRecord *record = mg_subject_get_record (subject);
  const char *last = strrchr (list, '/');
  g_autofree char *outer = last != NULL ? g_strndup (list, last - list) : NULL;

  for (guint i = 0; outer != NULL && record != NULL && i < type->n_members; i++)
    {
      const MgMember *sibling = &type->members[i];
      const char *id = sibling->kind == MG_VALUE_ID && g_strcmp0 (sibling->refers_to, outer) == 0
                         ? mg_record_get_text (record, sibling->name)
                         : NULL;
      g_autofree char *path = id != NULL ? mg_outline_find_path (outline, outer, id) : NULL;

      if (path != NULL)
        return offer_children (document, mg_outline_lookup (outline, path), last + 1);
    }

  return mg_offer_records (document, list);
}

static GPtrArray *
offer_values (MgSubject *subject, const MgMember *member)
{
  MgDocument *document = mg_subject_get_document (subject);
  gboolean is_need = mg_subject_get_record_type (subject) == &mg_need_type;

  if (member->kind == MG_VALUE_CHOICE)
    return offer_choices (member->choices);
  if (member->kind == MG_VALUE_COLOR)
    return offer_choices (colors);
  if (is_named (member, "setting"))
    return mg_offer_settings (document, NULL);
  if (is_named (member, "slot"))
    return offer_children (document, mg_subject_get_template (subject),
                           is_need ? "needs" : "gives");

  if (member->refers_to != NULL)
    return offer_references (subject, member->refers_to);

  return mg_offer_known_words (mg_subject_get_record_type (subject), member);
}

static char *
label_new_color (const char *name)
{
  GdkRGBA rgba;

  return gdk_rgba_parse (&rgba, name) ? g_strdup_printf (_ ("Use the Color “%s”"), name) : NULL;
}

static char *
label_new_setting (const char *name)
{
  return *name != '\0' ? g_strdup_printf (_ ("New Setting “%s”"), name) : NULL;
}

static char *
label_new_word (const char *name)
{
  return *name != '\0' ? g_strdup_printf (_ ("Use “%s”"), name) : NULL;
}

static void
on_picked (MgFormField *self, const char *id)
{
  mg_form_field_emit_edited (self, id != NULL ? g_variant_new_string (id) : NULL);
}

static void
on_created (MgFormField *self, const char *name)
{
  g_autofree char *id = mg_form_field_get_member (self)->kind == MG_VALUE_ID
                          ? mg_id_from_text (name, mg_form_field_get_member (self)->name)
                          : g_strdup (name);

  on_picked (self, id);
}

static GtkWidget *
make_picker (gpointer self)
{
  MgSubject *subject = mg_form_field_get_subject (self);
  const MgMember *member = mg_form_field_get_member (self);
  GVariant *value = mg_form_field_get_value (self);
  GPtrArray *offers;
  GtkWidget *picker;

  if (mg_subject_get_record_type (subject) == &mg_give_type && is_named (member, "item") &&
      !mg_subject_is_several (subject))
    return mg_item_picker_new (mg_subject_get_document (subject), mg_subject_get_path (subject));

  offers = offer_values (subject, member);
  if ((value != NULL || mg_subject_is_several (subject)) && member->kind != MG_VALUE_CHOICE &&
      (member->flags & MG_MEMBER_REQUIRED) == 0)
    g_ptr_array_insert (offers, 0, mg_offer_new (NULL, _ ("Leave Open"), NULL));

  picker = mg_picker_new (offers, value != NULL ? g_variant_get_string (value, NULL) : NULL);
  if (member->kind == MG_VALUE_COLOR)
    mg_picker_allow_new (MG_PICKER (picker), _ ("Name or #rrggbb"), label_new_color);
  else if (is_named (member, "setting"))
    mg_picker_allow_new (MG_PICKER (picker), _ ("Find or name a setting"), label_new_setting);
  else if (is_named (member, "terrain") || is_named (member, "kind"))
    mg_picker_allow_new (MG_PICKER (picker), _ ("Find or type a word"), label_new_word);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (picker, "created", G_CALLBACK (on_created), self, G_CONNECT_SWAPPED);

  return picker;
}

static GtkWidget *
mg_pick_field_build (MgFormField *field)
{
  MgPickField *self = MG_PICK_FIELD (field);
  GtkMenuButton *button;

  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                              "single-line-mode", TRUE, NULL);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "has-frame", FALSE,
                         "always-show-arrow", TRUE, "halign", GTK_ALIGN_START, NULL);
  mg_menu_button_set_popover_func (button, make_picker, self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (button));

  return GTK_WIDGET (button);
}

static char *
name_value (MgFormField *self, const char *id)
{
  MgDocument *document = mg_subject_get_document (mg_form_field_get_subject (self));
  const MgMember *member = mg_form_field_get_member (self);

  if (member->kind == MG_VALUE_CHOICE)
    return g_strdup (mg_name_choice (member, id));
  if (member->kind == MG_VALUE_COLOR)
    return g_strdup (
      mg_name_choice (&(MgMember){ .kind = MG_VALUE_CHOICE, .choices = colors }, id));
  if (is_named (member, "setting"))
    return mg_name_reference (document, "settings", id);

  return member->refers_to != NULL ? mg_name_reference (document, member->refers_to, id)
                                   : g_strdup (id);
}

static void
mg_pick_field_refresh (MgFormField *field, GVariant *fallback, const char *placeholder)
{
  GtkLabel *label = MG_PICK_FIELD (field)->label;
  GVariant *value = mg_form_field_get_value (field);
  GVariant *shown = value != NULL ? value : fallback;
  const char *id = shown != NULL ? g_variant_get_string (shown, NULL) : NULL;
  g_autofree char *name = id != NULL ? name_value (field, id) : g_strdup (placeholder);

  mg_label_set_swatched (label, name,
                         mg_form_field_get_member (field)->kind == MG_VALUE_COLOR ? id : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (field))),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
  mg_widget_set_css_class (label, "dim-label", value == NULL);
}

static void
mg_pick_field_class_init (MgPickFieldClass *klass)
{
  MG_FORM_FIELD_CLASS (klass)->build = mg_pick_field_build;
  MG_FORM_FIELD_CLASS (klass)->refresh = mg_pick_field_refresh;
}

static void
mg_pick_field_init (MgPickField *self)
{
}
