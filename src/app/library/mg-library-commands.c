/* The buttons of the library's page: new, import, duplicate, merge, rename, revert and delete. */

#include "config.h"

#include "app/library/mg-library-page-private.h"

#include <glib/gi18n.h>

#include "app/dialogs/mg-file-chooser.h"
#include "app/library/mg-library-forms.h"
#include "app/widgets/mg-member-row.h"
#include "app/widgets/mg-names.h"
#include "app/widgets/mg-picker.h"
#include "formats/import/mg-import.h"
#include "formats/mg-text-file.h"
#include "model/mg-library-edits.h"
#include "model/mg-pins.h"
#include "model/mg-tag-edits.h"
#include "model/mg-text.h"

static const char *
get_chosen (MgLibraryPage *self)
{
  return self->chosen[self->shelf];
}

static const char *
get_naming_member (MgLibraryPage *self)
{
  return self->shelf == MG_SHELF_TEMPLATES ? "title" : "name";
}

/* An id of a pack's would hide its entry, which a new entry is not meant to do. */
static char *
make_id (MgLibraryPage *self, const char *hint)
{
  const MgLibrary *library = mg_document_get_library (self->document);
  g_autofree char *stem = mg_id_from_text (hint, "entry");
  char *id = g_strdup (stem);

  for (guint n = 2; mg_library_find (library, mg_library_page_get_list (self), id) != NULL; n++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%u", stem, n);
    }

  return id;
}

/* Takes the draft, which has no id yet. */
static void
add_entry (MgLibraryPage *self, MgRecord *entry, const char *hint, const char *label)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *id = make_id (self, hint);
  GtkWidget *row;

  mg_record_set_text (entry, "id", MG_LAYER_PINNED, id);
  mg_record_set_generated (entry, FALSE);
  mg_record_append (builder, mg_library_page_get_list (self), entry);
  mg_builder_claim_references (builder, entry);
  mg_document_commit (self->document, builder, label, NULL);

  mg_library_page_show (self, self->shelf, id);
  row = mg_member_row_find (GTK_WIDGET (self->viewport), mg_subject_get_path (self->subject),
                            get_naming_member (self));
  mg_member_row_start_editing (MG_MEMBER_ROW (row));
}

static gboolean
check_tag (MgLibraryPage *self, const char *tag)
{
  g_autoptr (GError) error = NULL;

  if (!mg_tag_validate (tag, &error))
    mg_document_toast (self->document, "%s", error->message);

  return error == NULL;
}

static void
on_new (gpointer page, const char *name)
{
  MgLibraryPage *self = page;
  g_autofree char *id = mg_id_from_name (name);
  g_autofree char *tag = mg_text_fold (id);
  MgRecord *entry;

  if (self->shelf == MG_SHELF_TAGS)
    {
      if (check_tag (self, tag))
        mg_library_page_show (self, MG_SHELF_TAGS, tag);
      return;
    }

  entry = mg_record_new (
    mg_record_type_find (&mg_outline_type, mg_library_page_get_list (self))->type, NULL);
  mg_record_set_text (entry, get_naming_member (self), MG_LAYER_PINNED, name);
  add_entry (self, entry, name, _ ("Add to Library"));
}

static void
on_duplicate (MgLibraryPage *self)
{
  MgRecord *copy = mg_record_copy (mg_subject_get_record (self->subject));

  add_entry (self, copy, get_chosen (self), _ ("Duplicate"));
}

static void
on_delete (MgLibraryPage *self)
{
  g_autoptr (MgBuilder) builder = NULL;

  if (self->shelf != MG_SHELF_TAGS)
    {
      mg_subject_delete (self->subject, _ ("Delete From Library"));
      return;
    }

  builder = mg_document_edit (self->document);
  mg_builder_rename_tag (builder, get_chosen (self), NULL);
  mg_document_commit (self->document, builder, _ ("Delete Tag"), NULL);
  mg_library_page_show (self, MG_SHELF_TAGS, NULL);
}

static const MgRecord *
find_original (MgLibraryPage *self)
{
  const char *list = mg_library_page_get_list (self);
  const MgRecord *pack = mg_find_pack_with (self->document, list, get_chosen (self));

  return pack != NULL ? mg_record_find (pack, list, get_chosen (self)) : NULL;
}

static gboolean
has_id (const MgRecord *record, gpointer id)
{
  return g_str_equal (mg_record_get_id (record), id);
}

/* The entry stays the designer's, as pins may name it. */
static void
on_revert (MgLibraryPage *self)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);

  mg_record_remove (builder, mg_library_page_get_list (self), has_id, self->chosen[self->shelf]);
  mg_builder_adopt (builder, find_original (self));
  mg_builder_claim (builder, mg_subject_get_path (self->subject));
  mg_document_commit (self->document, builder, _ ("Revert to Pack"), NULL);
}

static void
on_merge (MgLibraryPage *self, const char *into)
{
  const MgRecord *survivor =
    mg_library_find (mg_document_get_library (self->document), "items", into);
  g_autoptr (MgBuilder) builder = mg_subject_edit (self->subject);

  if (survivor == NULL)
    return;

  mg_builder_adopt (builder, survivor);
  mg_builder_merge_items (builder, get_chosen (self), into);
  mg_document_commit (self->document, builder, _ ("Merge Items"), NULL);
  mg_library_page_show (self, MG_SHELF_ITEMS, into);
}

/* Namesakes come first: an imported chart often has several. */
static GtkWidget *
make_merge_picker (gpointer page)
{
  MgLibraryPage *self = page;
  g_autoptr (GPtrArray) all = mg_offer_records (self->document, "items");
  GPtrArray *offers = mg_offers_new ();
  GtkWidget *picker;

  for (guint i = 0; i < all->len; i++)
    {
      MgOffer *offer = all->pdata[i];
      gboolean is_namesake = g_str_equal (offer->title, gtk_label_get_text (self->title));
      g_autofree char *detail = g_strdup_printf ("#%s · %s", offer->id, offer->detail);

      if (!g_str_equal (offer->id, get_chosen (self)))
        g_ptr_array_insert (offers, is_namesake ? 0 : -1,
                            mg_offer_new (offer->id, offer->title, detail));
    }

  picker = mg_picker_new (offers, NULL);
  g_signal_connect_object (picker, "picked", G_CALLBACK (on_merge), self, G_CONNECT_SWAPPED);

  return picker;
}

static void
on_rename_tag (MgLibraryPage *self, const char *name)
{
  g_autoptr (MgBuilder) builder = mg_document_edit (self->document);
  g_autofree char *tag = mg_id_from_name (name);
  g_autofree char *folded = mg_text_fold (tag);

  if (!check_tag (self, tag))
    return;

  mg_builder_rename_tag (builder, get_chosen (self), tag);
  mg_document_commit (self->document, builder, _ ("Rename Tag"), NULL);
  mg_library_page_show (self, MG_SHELF_TAGS, folded);
}

static char *
label_renaming (const char *name)
{
  return *name != '\0' ? g_strdup_printf (_ ("Rename to “%s”"), name) : NULL;
}

static GtkWidget *
make_rename_picker (gpointer self)
{
  GtkWidget *picker = mg_picker_new (NULL, NULL);

  mg_picker_allow_new (MG_PICKER (picker), _ ("New name"), label_renaming);
  g_signal_connect_object (picker, "created", G_CALLBACK (on_rename_tag), self, G_CONNECT_SWAPPED);

  return picker;
}

static MgOutline *
import_items (MgJob *job, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (job->data);
  g_autoptr (GBytes) bytes = mg_file_read (job->data, job->cancellable, error);
  g_autoptr (MgBuilder) builder = mg_outline_edit (job->outline);
  guint n_added;

  if (bytes == NULL || !mg_import_items (builder, bytes, name, job->notices, error))
    return NULL;

  n_added = mg_record_count (builder, "items") - mg_record_count (job->outline, "items");
  g_ptr_array_insert (
    job->notices, 0,
    g_strdup_printf (ngettext ("Imported %u new item", "Imported %u new items", n_added), n_added));

  return mg_builder_seal (builder);
}

static void
on_import_chosen (GtkWidget *page, GFile *file)
{
  if (file != NULL)
    mg_document_run (MG_LIBRARY_PAGE (page)->document, _ ("Import Items"), import_items,
                     g_object_ref (file), g_object_unref);
}

static void
on_import (MgLibraryPage *self)
{
  static const char *const extensions[] = { "csv", "tsv", NULL };

  mg_choose_file (GTK_WIDGET (self),
                  &(MgFileRequest){ .title = _ ("Import Items"),
                                    .filter_name = _ ("Spreadsheets as CSV"),
                                    .extensions = extensions },
                  on_import_chosen);
}

void
mg_library_page_bind_commands (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, new_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, merge_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, rename_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, duplicate_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, revert_button);
  gtk_widget_class_bind_template_child (widget_class, MgLibraryPage, delete_button);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, on_duplicate);
  gtk_widget_class_bind_template_callback (widget_class, on_revert);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
}

void
mg_library_page_init_commands (MgLibraryPage *self)
{
  mg_menu_button_ask_name (self->new_button, _ ("Name"), on_new, self);
  mg_menu_button_set_popover_func (self->merge_button, make_merge_picker, self);
  mg_menu_button_set_popover_func (self->rename_button, make_rename_picker, self);
}

static gboolean
differs_from (const MgRecord *entry, const MgRecord *original)
{
  return original != NULL && !mg_record_is_generated (entry) && !mg_record_equal (entry, original);
}

/* What a pack has cannot be taken away; only the outline's copy of it can. */
void
mg_library_page_update_commands (MgLibraryPage *self)
{
  const char *list = mg_library_page_get_list (self);
  gboolean is_entry = self->shelf < MG_SHELF_TAGS;
  gboolean is_own_tag = self->shelf == MG_SHELF_TAGS &&
                        mg_find_pack_with (self->document, list, get_chosen (self)) == NULL;
  const MgRecord *held =
    is_entry ? mg_record_find (mg_document_get_outline (self->document), list, get_chosen (self))
             : NULL;

  gtk_widget_set_visible (self->duplicate_button, is_entry);
  gtk_widget_set_visible (GTK_WIDGET (self->merge_button),
                          held != NULL && self->shelf == MG_SHELF_ITEMS);
  gtk_widget_set_visible (GTK_WIDGET (self->rename_button), is_own_tag);
  gtk_widget_set_visible (self->revert_button,
                          held != NULL && differs_from (held, find_original (self)));
  gtk_widget_set_visible (self->delete_button, held != NULL || is_own_tag);
}
