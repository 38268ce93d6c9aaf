/* The form of any record, made from its table. */

#include "config.h"

#include "app/inspector/mg-forms.h"

#include <glib/gi18n.h>

#include "app/inspector/mg-record-rows.h"
#include "app/script/mg-dialogue-section.h"
#include "app/script/mg-script-field.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-summary-row.h"
#include "app/widgets/mg-variable-rows.h"
#include "model/mg-pins.h"

#define SECTION_SPACING 16

GtkBox *
mg_form_new (void)
{
  GtkWidget *form = gtk_box_new (GTK_ORIENTATION_VERTICAL, SECTION_SPACING);

  gtk_widget_add_css_class (form, "form");

  return GTK_BOX (form);
}

MgSection *
mg_form_add_members (GtkBox *form,
                     MgSubject *subject,
                     const char *title,
                     const char *const *members)
{
  MgSection *section = mg_section_new (subject, title);

  mg_section_add_members (section, members);
  gtk_box_append (form, GTK_WIDGET (section));

  return section;
}

GtkWidget *
mg_form_make_row (MgSubject *subject, const MgMember *member)
{
  return mg_member_row_new_full (subject, member->name, NULL,
                                 g_str_equal (member->name, "script") ? MG_TYPE_SCRIPT_FIELD : 0);
}

/* A slot has no other place to be edited, while the parts of a world have pages of their own. */
static GtkWidget *
make_child_row (MgSubject *parent, const char *list, const char *id)
{
  g_autoptr (MgSubject) child = mg_subject_new_child (parent, list, id);

  return mg_subject_is_in_library (child)
           ? mg_child_row_new (child)
           : mg_record_row_new (mg_subject_get_document (child), mg_subject_get_path (child), NULL);
}

static void
on_add_child (gpointer section, const char *name)
{
  const MgMember *list = g_object_get_data (section, "list");
  g_autoptr (MgSubject) parent = g_object_ref (mg_section_get_subject (section));
  g_autoptr (MgBuilder) builder = mg_subject_edit (parent);
  MgRecord *draft = mg_builder_edit (builder, mg_subject_get_path (parent));
  g_autofree char *id = NULL;
  g_autoptr (MgSubject) child = NULL;

  if (draft == NULL)
    return;

  id = list->type == &mg_slot_type ? mg_puzzle_make_port_id (draft, name)
                                   : mg_record_make_id (draft, list->name, name);
  child = mg_subject_new_child (parent, list->name, id);
  mg_record_add (draft, list->name, id);
  mg_builder_claim (builder, mg_subject_get_path (child));
  if (mg_record_type_find (list->type, "name") != NULL)
    mg_builder_pin_text (builder, mg_subject_get_path (child), "name", name);
  mg_subject_commit (parent, builder, _ ("Add"), NULL);

  if (mg_subject_is_in_library (child))
    {
      GtkWidget *row = mg_section_find_row (section, id);

      mg_summary_row_unfold (row);
      gtk_widget_grab_focus (mg_member_row_find (row, mg_subject_get_path (child), "domain"));
    }
  else
    mg_document_select (mg_subject_get_document (child), mg_subject_get_path (child));
}

/* Whether an id is all that a new record needs. */
static gboolean
can_start_empty (const MgRecordType *type)
{
  for (guint i = 0; i < type->n_members; i++)
    if ((type->members[i].flags & MG_MEMBER_REQUIRED) != 0 &&
        !g_str_equal (type->members[i].name, "id"))
      return FALSE;

  return TRUE;
}

static GtkWidget *
new_list_section (MgSubject *subject, const MgMember *list)
{
  static const MgRowSource source = { mg_list_child_ids, make_child_row };
  MgSection *section = mg_section_new (subject, _ (list->label));

  if (can_start_empty (list->type))
    {
      /* Translators: %s is the heading of a list, such as “Needs”. */
      g_autofree char *label = g_strdup_printf (_ ("Add to %s"), _ (list->label));
      GtkWidget *add = mg_row_menu_button_new ("list-add-symbolic", label);

      g_object_set_data (G_OBJECT (section), "list", (gpointer) list);
      mg_menu_button_ask_name (GTK_MENU_BUTTON (add), _ ("Name"), on_add_child, section);
      mg_section_add_action (section, add);
    }
  mg_section_follow (section, &source, list->name, C_ ("list", "None"));

  return GTK_WIDGET (section);
}

static void
add_compound (GtkBox *form, MgSubject *subject, const MgMember *member)
{
  g_autoptr (MgSubject) child = NULL;

  switch (member->kind)
    {
    case MG_VALUE_VARIABLES:
      gtk_box_append (form, mg_variables_section_new (subject));
      break;
    case MG_VALUE_SCRIPTS:
      gtk_box_append (form, mg_dialogue_section_new (subject));
      break;
    case MG_VALUE_LIST:
      gtk_box_append (form, new_list_section (subject, member));
      break;
    default:
      child = mg_subject_new_child (subject, member->name, NULL);
      mg_form_add_members (form, child, _ (member->label), NULL);
    }
}

void
mg_form_build_record (GtkBox *form, MgSubject *subject)
{
  const MgRecordType *type = mg_subject_get_record_type (subject);
  MgSection *plain = mg_section_new (subject, NULL);

  gtk_box_append (form, GTK_WIDGET (plain));
  for (const MgMember *member = type->members; member < type->members + type->n_members; member++)
    if (mg_member_is_plain (member))
      mg_section_add_row (plain, mg_form_make_row (subject, member));
    else if (member->label != NULL && !mg_subject_is_several (subject))
      add_compound (form, subject, member);
}

void
mg_form_unfold (GtkWidget *form, const char *path)
{
  if (MG_IS_SUMMARY_ROW (form))
    {
      if (mg_summary_row_get_key (form) == NULL &&
          g_str_equal (mg_subject_get_path (mg_summary_row_get_subject (form)), path))
        mg_summary_row_unfold (form);
      return;
    }

  for (GtkWidget *child = gtk_widget_get_first_child (form); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mg_form_unfold (child, path);
}
