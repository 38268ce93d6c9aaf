/* A tag has no record of its own: it is the items that have it. */

#include "config.h"

#include "app/library/mg-library-forms.h"

#include <glib/gi18n.h>

#include "app/inspector/mg-record-rows.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-parts.h"
#include "app/widgets/mg-picker.h"
#include "app/widgets/mg-summary-row.h"
#include "model/mg-tag-edits.h"

static void
tag_item (MgDocument *document, const char *id, const char *tag, gboolean tagged)
{
  g_autofree char *path = mg_path_new ("items", id, NULL);
  g_autoptr (MgSubject) item = mg_subject_new (document, path);
  g_autoptr (MgBuilder) builder = mg_subject_edit (item);

  if (mg_subject_get_record (item) == NULL)
    return;

  mg_builder_tag_item (builder, id, tag, tagged);
  mg_subject_commit (item, builder, tagged ? _ ("Add Tag") : _ ("Remove Tag"), NULL);
}

static void
on_untag (GtkWidget *row)
{
  MgSection *section = MG_SECTION (gtk_widget_get_ancestor (row, MG_TYPE_SECTION));

  tag_item (mg_summary_row_get_document (row),
            mg_path_get_id (mg_subject_get_path (mg_summary_row_get_subject (row)), "items"),
            mg_section_get_detail (section), FALSE);
}

static void
list_items (MgSubject *outline, const char *tag, GPtrArray *keys)
{
  const MgLibrary *library = mg_document_get_library (mg_subject_get_document (outline));

  for (guint i = 0; i < mg_library_count (library, "items"); i++)
    if (mg_item_has_tag (mg_library_nth (library, "items", i), tag))
      g_ptr_array_add (
        keys, mg_path_new ("items", mg_record_get_id (mg_library_nth (library, "items", i)), NULL));
}

static GtkWidget *
make_item_row (MgSubject *outline, const char *tag, const char *path)
{
  GtkWidget *row = mg_record_row_new (mg_subject_get_document (outline), path, NULL);
  GtkWidget *button = mg_row_button_new ("list-remove-symbolic", _ ("Remove Tag From Item"));

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_untag), row);
  mg_summary_row_add_suffix (row, button);

  return row;
}

static void
on_item_picked (MgSection *section, const char *id)
{
  tag_item (mg_subject_get_document (mg_section_get_subject (section)), id,
            mg_section_get_detail (section), TRUE);
}

static GtkWidget *
make_item_picker (gpointer section)
{
  MgDocument *document = mg_subject_get_document (mg_section_get_subject (section));
  GtkWidget *picker = mg_picker_new (mg_offer_records (document, "items"), NULL);

  g_signal_connect_object (picker, "picked", G_CALLBACK (on_item_picked), section,
                           G_CONNECT_SWAPPED);

  return picker;
}

void
mg_form_build_tag (GtkBox *form, MgSubject *outline, const char *tag)
{
  static const MgRowSource source = { list_items, make_item_row };
  MgSection *section = mg_section_new (outline, _ ("Items"));
  GtkWidget *add = mg_row_menu_button_new ("list-add-symbolic", _ ("Tag an Item"));

  mg_menu_button_set_popover_func (GTK_MENU_BUTTON (add), make_item_picker, section);
  mg_section_add_action (section, add);
  mg_section_follow (section, &source, tag, _ ("A tag lasts as long as an item has it"));
  gtk_box_append (form, GTK_WIDGET (section));
}
